"""A brief becomes prose."""
