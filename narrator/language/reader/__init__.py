"""The built-in reader: a player's line becomes one `Reading`."""

from narrator.language.reader.line import read_line
from narrator.language.reader.target import likeness

__all__ = ["likeness", "read_line"]
