"""One roll of any game, for a GM who runs the evening themselves."""
