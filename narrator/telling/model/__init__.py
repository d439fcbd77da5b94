"""A model as the narrator: its prompts, and what is done with its replies."""
