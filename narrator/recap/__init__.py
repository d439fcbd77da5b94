"""A save or a table's log becomes one `Film`, and a writer prints it. Start at `api`."""
