"""Real dice as a table types them: `1 2 3 6`, `1236`, `2d6 (1, 6)` or `1 success 1 six`."""

import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches

from narrator.language.inflection import number_values
from rules import limits
from rules.dice import Pool, Throw
from rules.errors import Refused, Unreadable, within

_TOKEN = re.compile(r"(?<!\d)-?\d{1,100}|\d{1,100}|[^\W\d_]+|[^\s,;:=+/.!\[\]()-]")
_SIGNS = str.maketrans({"，": ",", **{pips: f" {n} " for n, pips in enumerate("⚀⚁⚂⚃⚄⚅", 1)}})
# As a bot prints a throw: "5d6 (1, 2, 3, 4, 5) = 15", "@Bo Result: 2d10+2 [7, 3]", "[4, 6] 2d6".
_NOTATION = re.compile(r"(?i)(?<![^\W\d])\d{0,3}d\d{1,3}(?!\d)\w*")
_CAPTION = re.compile(r"(?i)@\S+|\b(?:result|total|roll(?:s|ed)?|request)\b")
_BRACKETED = re.compile(r"[(\[{]([^()\[\]{}]+)[)\]}]")
_LONGEST = 5 * limits.DICE  # characters
_FILLERS = frozenset({"and", "with", "i", "got", "rolled"})
_NOUGHTS = ("no", "none", "nothing", "zero")
# What a table calls a total when the game has none of that name.
_ALSO = {"threats": "sixes", "hits": "successes", "failed": "hits", "fails": "hits"}
_BLOCKED = "blocked"  # the dice that are not hits
_TOTALS = (*_ALSO, *_ALSO.values(), _BLOCKED, "blocks", "misses", "all")


def looks_like_dice(text: str, pool: Pool | None = None) -> bool:
    """Whether a line is mostly numbers and the names of totals, unlike "3 quick jabs"."""
    tokens = _tokens(text) if len(text) <= _LONGEST else []
    names = (*_TOTALS, *(tally.name for tally in (pool.tallies if pool else ())))
    numbers = [token for token in tokens if token[-1].isdecimal()]
    others = [
        each for each in tokens if not (_figures(each)[-1].isdecimal() or _named(each, names))
    ]
    # With no throw waiting, "hit" and "block" are actions.
    return len(numbers) > len(others) or bool(pool and tokens and not others)


def read_faces(text: str, sides: int = 6) -> tuple[int, ...]:
    """The faces that a text lists. Raises `WuxiaError` if it lists none, or an impossible one."""
    tokens = [_figures(token) for token in _tokens(text)]
    if len(tokens) == 1 and sides < 10 and tokens[0].isdecimal() and "0" not in tokens[0]:
        tokens = list(tokens[0])
    if not tokens or not all(token.removeprefix("-").isdecimal() for token in tokens):
        raise Unreadable(f"'{text[:40]}' is not a list of dice. Type the faces, as in 1,2,3,6.")
    within("The number of dice", len(tokens), 1, limits.DICE)
    # The tenth side of most d10s shows a nought.
    faces = [10 if token == "0" and sides == 10 else int(token) for token in tokens]
    return tuple(within(f"A face of a d{sides}", face, 1, sides) for face in faces)


def read_throw(text: str, pool: Pool) -> Throw:
    """Faces, or else totals, named or in order. Dice thrown `singly` may come a few at a time."""
    tokens = _tokens(text)
    totals = _named_totals(tokens, pool)
    figures = [_figures(token) for token in tokens]
    if totals is None and all(figure.isdecimal() for figure in figures):
        totals = _bare_totals(figures, pool)
    if totals is not None:
        return from_totals(pool, totals)
    if pool.tallies and any(figure.isalpha() for figure in figures):
        raise Unreadable(f"Type the faces, or totals such as '{example(pool)}'.")
    faces = read_faces(text, pool.sides)
    if len(faces) > pool.count or (len(faces) < pool.count and not pool.singly):
        raise Refused(f"This roll needs {pool.count} {_dice(pool)}, and that is {len(faces)}.")
    return Throw(faces)


def example(pool: Pool) -> str:
    """How the totals of a pool that has tallies might be typed."""
    *first, last = (tally.name for tally in pool.tallies)
    return ", ".join([*(f"2 {name}" for name in first), f"0 {last}"])


def from_totals(pool: Pool, totals: Mapping[str, int]) -> Throw:
    """A throw whose faces stand in for the totals."""
    faces = [
        tally.face
        for tally in pool.tallies
        for _ in range(
            within(f"The number of {tally.name}", totals.get(tally.name, 0), 0, pool.count)
        )
    ]
    spare = pool.count - len(faces)
    if spare < 0 or (spare and pool.rest is None):
        raise Refused(f"Those totals add up to {len(faces)}, from {pool.count} {_dice(pool)}.")
    return Throw((*[pool.rest or 0] * spare, *faces), tallied=True)


def _bare_totals(figures: list[str], pool: Pool) -> dict[str, int] | None:
    """Numbers are totals only where they cannot be faces."""
    names = [tally.name for tally in pool.tallies]
    if names and figures == ["0"] and (pool.sides < 10 or pool.count > 1):
        return {}
    if not names or len(figures) != len(names) or pool.singly:
        return None
    run_together = len(figures[0]) == pool.count > 1
    if run_together or (len(figures) == pool.count and "0" not in figures):
        return None
    return dict(zip(names, map(int, figures), strict=True))


def _named_totals(tokens: list[str], pool: Pool) -> dict[str, int] | None:
    """As in "three successes, 1 six", "successes: 3" or "all blocked"."""
    names = {tally.name: tally.name for tally in pool.tallies}
    names |= {word: name for word, name in _ALSO.items() if name in names and word not in names}
    if pool.singly:
        names |= {_BLOCKED: _BLOCKED, "blocks": _BLOCKED}
    if len(tokens) == 1 and pool.count == 1 and not _figures(tokens[0]).isdecimal():
        tokens = ["1", *tokens]
    if not tokens or len(tokens) % 2:
        return None
    for numbers, words in ((tokens[::2], tokens[1::2]), (tokens[1::2], tokens[::2])):
        counts = [str(pool.count) if number == "all" else _figures(number) for number in numbers]
        meant = [names.get(_named(word, names), "") for word in words]
        if all(meant) and len(set(meant)) == len(meant) and all(map(str.isdecimal, counts)):
            totals = dict(zip(meant, map(int, counts), strict=True))
            blocked = within("The number blocked", totals.get(_BLOCKED, 0), 0, pool.count)
            return {"hits": pool.count - blocked, **totals} if _BLOCKED in totals else totals
    return None


def _named(word: str, names: Collection[str]) -> str:
    """The name that a word begins, or misspells."""
    begun = [name for name in names if name.startswith(word)]
    return next(iter(begun or get_close_matches(word[:20], names, 1, 0.85)), "")


def _figures(token: str) -> str:
    return "0" if token in _NOUGHTS else str(number_values().get(token, token))


def _tokens(text: str) -> list[str]:
    if len(text) > limits.ACTION_CHARACTERS:
        raise Refused(f"That is too long to be dice: the limit is {limits.DICE} of them.")
    if faces := _printed_by_a_bot(text):
        return faces
    tokens = _TOKEN.findall(text.casefold().translate(_SIGNS))
    return [token for token in tokens if token not in _FILLERS]


def _printed_by_a_bot(text: str) -> list[str]:
    """The faces in brackets beside a dice notation, unless it is only part of a description."""
    rest, notations = _NOTATION.subn("", text)
    other_words = re.findall(r"[^\W\d_]+", _CAPTION.sub("", rest))
    if not notations or len(other_words) > 1:  # one may be the player's name
        return []
    return re.findall(r"\d{1,100}", " ".join(_BRACKETED.findall(rest)))


def _dice(pool: Pool) -> str:
    return "die" if pool.count == 1 else "dice"
