"""The word classes and the patterns in `data/`, read on first use."""

from collections import defaultdict
from functools import cache, lru_cache
from pathlib import Path

_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("ied", "y"), ("ed", ""), ("ed", "e"))


@cache
def sections(files: str) -> dict[str, list[str]]:
    """The lines under each `[heading]` of the data files that a glob names."""
    found: dict[str, list[str]] = {}
    lines: list[str] = []
    for file in sorted((Path(__file__).parent / "data").glob(files)):
        for line in file.read_text(encoding="utf-8").splitlines():
            if line.startswith("["):
                lines = found.setdefault(line.strip("[]"), [])
            elif line and not line.startswith("#"):
                lines.append(line)
    return found


@lru_cache(maxsize=8192)
def tags_of(word: str) -> frozenset[str]:
    """The word, whatever it may be a form of, and the classes of all of those."""
    forms = {word, *_stems(word)}
    classes = (name for form in forms for name in _classes().get(form, ()))
    shape = ("*", "*ed") if word.endswith("ed") else ("*",)
    return frozenset((*forms, *classes, *shape, f"={word}", *_classes().get(f"={word}", ())))


def _stems(word: str) -> list[str]:
    if word in _irregular():
        return [_irregular()[word]]
    stems = [
        word.removesuffix(ending) + instead
        for ending, instead in (*_ENDINGS, ("ing", ""), ("ing", "e"))
        if word.endswith(ending)
    ]
    undoubled = [stem[:-1] for stem in stems if stem[-1:] == stem[-2:-1]]
    return [stem for stem in stems + undoubled if len(stem) > 2]


@cache
def _irregular() -> dict[str, str]:
    groups = (
        group.split("/") for line in sections("grammar.txt")["forms"] for group in line.split()
    )
    return {form: stem for stem, *forms in groups for form in forms}


@cache
def _classes() -> dict[str, list[str]]:
    classes = defaultdict(list)
    for name, lines in sections("*.txt").items():
        if name.isupper():
            for word in " ".join(lines).split():
                classes[word].append(name)
    return classes
