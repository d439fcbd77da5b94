"""Cinematic narration for martial-arts roleplaying."""
