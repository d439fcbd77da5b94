"""Readers of heroes and movies that are typed as plain text, as on an index card or a forum."""

from pathlib import Path

from narrator.language.wordlists import WordLists

WORDS = WordLists(Path(__file__).with_name("words.txt"))
