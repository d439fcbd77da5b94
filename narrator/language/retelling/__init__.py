"""Puts a player's own line into the third person. `retell.retell` is the way in."""
