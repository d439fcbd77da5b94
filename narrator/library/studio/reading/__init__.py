"""Reading a premise, with no model. `reader.read_premise` is the way in."""
