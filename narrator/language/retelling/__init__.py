"""A player's own words, put into the third person and the present tense."""
