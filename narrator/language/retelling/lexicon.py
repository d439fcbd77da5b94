"""The reteller's word lists."""

from pathlib import Path

from narrator.language.wordlists import WordLists

_FOLDER = Path(__file__).parent
_LISTS = WordLists(*(_FOLDER / "data").glob("*.txt"), _FOLDER.parent / "data" / "nouns.txt")
entries, listing, pairs = _LISTS.entries, _LISTS.listing, _LISTS.pairs
