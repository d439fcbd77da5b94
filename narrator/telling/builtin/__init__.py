"""The built-in narrator: read the action, plan the beats, choose a line for each, realise it."""
