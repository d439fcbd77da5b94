"""Real dice as a table types them: `1 2 3 6`, `1,2,3,6`, `1236`, or `3 successes 1 six`."""

import re
from collections.abc import Mapping

from rules import limits
from rules.dice import Pool, Throw
from rules.errors import Refused, Unreadable, within

_TOKEN = re.compile(r"-?\d{1,100}|[^\W\d_]+|[^\s,;+/\[\]()]")


def looks_like_dice(text: str) -> bool:
    """Whether a piped line answers a throw. No action is a few words that start with a number."""
    return re.match(r"[\s\[(]*-?\d", text) is not None and len(re.findall(r"[^\W\d_]+", text)) <= 3


def read_faces(text: str, sides: int = 6) -> tuple[int, ...]:
    tokens = _tokens(text)
    if len(tokens) == 1 and sides < 10 and tokens[0].isdecimal() and "0" not in tokens[0]:
        tokens = list(tokens[0])
    if not tokens or not all(token.removeprefix("-").isdecimal() for token in tokens):
        raise Unreadable(f"'{text[:40]}' is not a list of dice. Type the faces, as in 1,2,3,6.")
    within("The number of dice", len(tokens), 1, limits.DICE)
    # The tenth side of most d10s shows a nought.
    faces = [10 if token == "0" and sides == 10 else int(token) for token in tokens]
    return tuple(within(f"A face of a d{sides}", face, 1, sides) for face in faces)


def read_throw(text: str, pool: Pool) -> Throw:
    """Faces if there is one for each die; otherwise the totals, named or in order."""
    tokens = _tokens(text)
    names = [tally.name for tally in pool.tallies]
    if names and any(token.isalpha() for token in tokens):
        return from_totals(pool, _named_totals(tokens, names))
    numbers = all(token.isdecimal() for token in tokens)
    as_totals = len(tokens) != pool.count or "0" in tokens
    if numbers and len(tokens) == len(names) and as_totals and len(tokens[0]) != pool.count > 1:
        return from_totals(pool, dict(zip(names, map(int, tokens), strict=True)))
    if tokens == ["0"] and len(names) == 1 and pool.sides < 10:
        return from_totals(pool, {})
    faces = read_faces(text, pool.sides)
    if len(faces) != pool.count:
        raise Refused(f"This roll needs {pool.count} {_dice(pool)}, and that is {len(faces)}.")
    return Throw(faces)


def from_totals(pool: Pool, totals: Mapping[str, int]) -> Throw:
    """A throw whose faces stand in for the totals."""
    faces = [
        tally.face
        for tally in pool.tallies
        for _ in range(within(tally.name, totals.get(tally.name, 0), 0, pool.count))
    ]
    spare = pool.count - len(faces)
    if spare < 0 or (spare and pool.rest is None):
        raise Refused(f"Those totals add up to {len(faces)}, from {pool.count} {_dice(pool)}.")
    return Throw((*[pool.rest or 0] * spare, *faces), tallied=True)


def _named_totals(tokens: list[str], names: list[str]) -> dict[str, int]:
    words = ["0" if token == "no" else token for token in tokens if token != "and"]
    example = ", ".join(f"1 {name}" for name in names)
    totals = {}
    for number, word in zip(words[::2], [*words[1::2], ""], strict=False):
        word = "six" if word.startswith("threat") and "sixes" in names else word
        meant = [name for name in names if word and name.startswith(word)]
        if not number.isdecimal() or not meant or meant[0] in totals:
            raise Unreadable(f"Type the faces, or totals such as '{example}'.")
        totals[meant[0]] = int(number)
    return totals


def _tokens(text: str) -> list[str]:
    if len(text) > limits.ACTION_CHARACTERS:
        raise Refused(f"That is too long to be dice: the limit is {limits.DICE} of them.")
    return _TOKEN.findall(text.casefold().replace("，", ","))


def _dice(pool: Pool) -> str:
    return "die" if pool.count == 1 else "dice"
