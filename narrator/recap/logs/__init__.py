"""Games played elsewhere: text to posts, posts to a table, the table to a film."""
