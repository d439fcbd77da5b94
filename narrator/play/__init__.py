"""The game in progress: it takes a player's words, rolls, saves and then tells."""
