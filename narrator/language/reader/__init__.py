"""The built-in reader: a player's line becomes one `Reading`.

The modules that need numpy, which is slow to import, are imported on first use.
"""

from narrator.language.reader.likeness import likeness, meaning, similarity
from narrator.language.reader.line import guess, labels, read_line
from narrator.language.reader.staging import staged

__all__ = ["guess", "labels", "likeness", "meaning", "read_line", "similarity", "staged"]
