"""The save, the story that it folds into, its notes, and the brief that a narrator is given."""
