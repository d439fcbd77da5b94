"""Narration by a language model, which may fail in any way without harming the game."""
