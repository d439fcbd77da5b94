"""The one format for word lists, and its loader.

A file is a run of `[name]` or `[group kind]` headings, each followed by entries parted by white
space. An underscore in an entry stands for a space, and `a/b` pairs two forms. A line that starts
with `#` is a comment.
"""

import re
from functools import cached_property
from pathlib import Path


class WordLists:
    """The lists in some files, read on first use. An unknown name raises `KeyError`."""

    def __init__(self, *files: Path) -> None:
        self._files = files
        self._sets: dict[str, frozenset[str]] = {}
        self._pairs: dict[str, dict[str, str]] = {}

    def entries(self, name: str) -> tuple[str, ...]:
        """A list's entries, in the file's order."""
        return tuple(entry.replace("_", " ") for entry in self._bodies[name].split())

    def listing(self, name: str) -> frozenset[str]:
        """A list's entries, for looking words up in."""
        if name not in self._sets:
            self._sets[name] = frozenset(self.entries(name))
        return self._sets[name]

    def pairs(self, name: str) -> dict[str, str]:
        """Each `a/b` entry of a list, as a to b."""
        if name not in self._pairs:
            self._pairs[name] = dict(entry.split("/") for entry in self.entries(name))
        return self._pairs[name]

    def names(self) -> list[str]:
        """Every heading, in the file's order."""
        return list(self._bodies)

    def kinds(self, group: str) -> list[str]:
        """The kind in each `[group kind]` heading, in the file's order; "" for `[group]` itself."""
        headings = (name.partition(" ") for name in self._bodies)
        return [kind for its_group, _, kind in headings if its_group == group]

    @cached_property
    def _bodies(self) -> dict[str, str]:
        text = "\n".join(file.read_text(encoding="utf-8") for file in self._files)
        _, *parts = re.split(r"(?m)^\[(.+?)\]", re.sub(r"(?m)^#.*", "", text))
        return dict(zip(parts[::2], parts[1::2], strict=True))
