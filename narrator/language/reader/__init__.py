"""The built-in reader: a player's line becomes one `Reading`."""

from narrator.language.reader.line import read_line

__all__ = ["read_line"]
