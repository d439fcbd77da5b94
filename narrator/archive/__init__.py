"""The save: its records, its file, and the story that they fold into."""
