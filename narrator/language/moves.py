"""Which of a game's moves a line means.

A trained model gives the chance of each kind of deed, and a move gets the chances of the deeds that
it stands for.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import exp

from narrator.language.deeds import odds
from narrator.language.reader import similarity
from narrator.language.word_table import DATA
from narrator.language.wordlists import WordLists
from rules.action import Move
from rules.deeds import BLOWS, SPELLS, TASKS, WORDS
from rules.matching import overlap, spells_out
from rules.reading import SURE, Reading
from rules.text import affirmed, stem, words

_LABELS = WordLists(DATA / "deeds.txt")
_NOBODY = ""  # stands for no move in particular
_UNLISTED = 0.4  # how much a deed counts if no move stands for it
_CORRECTED = 5  # added to the log odds of an intent's deeds, when the player names that intent
_IDLE = 0.15  # a free beat is rolled after all, if it is no likelier than this to mean no move
_THRIFT = 0.6  # how much a move counts if it spends something
_SPENDS = 0.7  # below this share, such a move is only offered
_HALF_NAMED = 3  # how much likelier a spell is, if the line has a word of its name
_RIVAL = 0.15  # the share that makes a move worth offering
_LIKE_AN_EXAMPLE = 0.7


def fit_move(
    text: str, reading: Reading, moves: Sequence[Move]
) -> tuple[Reading, tuple[Move, ...]]:
    """The reading with its deed and move filled in, and the moves to offer if there is real doubt.

    The move is "" where the line calls for none in particular. A line that surely means a move
    is not a free beat.
    """
    chances = _chances(text, reading)
    deed = max(chances, key=chances.__getitem__)
    called = _named(text, moves) or _by_example(text, moves)
    shares = {called.name: 1.0} if called else _shares(text, chances, moves)
    guesses = {move.name for move in moves if move.costly and shares.get(move.name, 0) < _SPENDS}
    ranked = sorted(shares, key=lambda name: (name not in guesses, shares[name]), reverse=True)
    sure = {**reading.sure, "deed": round(chances[deed], 2), "move": round(shares[ranked[0]], 2)}
    reading = replace(reading, deed=deed, move=ranked[0], sure=sure)
    if reading.trusts("move"):
        reading = _in_keeping(reading, moves)
    to_the_gm = reading.free == "table" and text.rstrip().endswith("?") and deed not in WORDS
    if ranked[0] and shares.get(_NOBODY, 0) <= _IDLE and not to_the_gm:
        reading = replace(reading, free="")
    if reading.free or shares[ranked[0]] >= SURE:
        return reading, ()
    rivals = [move for name in ranked for move in moves if move.name == name]
    rivals = [move for move in rivals if shares[move.name] >= _RIVAL or move.name == ranked[0]]
    return reading, tuple(rivals) if len(rivals) > 1 else ()


def deeds_for(intent: str, kind: str) -> tuple[str, ...]:
    """The deeds that a line with one of the reader's labels could be."""
    return _LABELS.entries(f"{intent} {kind}".strip() if kind in _LABELS.kinds(intent) else intent)


def _in_keeping(reading: Reading, moves: Sequence[Move]) -> Reading:
    """Where the reader's label cannot be the deed that the game will roll, the deed prevails.

    Or a shove would be told as a door that is barred, and a guard as a speech.
    """
    deed = reading.deed
    rolled = any(move.name == reading.move and deed in move.deeds for move in moves)
    if not rolled or not reading.kind or (deed in TASKS and reading.peaceful):
        return reading
    kinds = [reading.kind] if reading.peaceful else _LABELS.kinds("attack")
    if deed in SPELLS and not reading.peaceful:
        return reading.with_sure(intent="attack", kind="chi")
    if any(deed in deeds_for(reading.intent, kind) for kind in kinds):
        return reading.with_sure(intent=reading.intent) if deed in BLOWS else reading
    if deed in BLOWS:
        return reading.with_sure(intent="attack", kind="other")
    if deed in WORDS:
        return reading if reading.intent == "talk" else reading.with_sure(intent="talk", kind="")
    return replace(reading, sure={**reading.sure, "intent": 0.0})


def _chances(text: str, reading: Reading) -> dict[str, float]:
    named = deeds_for(reading.intent, "") if not reading.kind and reading.trusts("intent") else ()
    raised = {deed: exp(each + _CORRECTED * (deed in named)) for deed, each in odds(text).items()}
    total = sum(raised.values())
    return {deed: each / total for deed, each in raised.items()}


def _shares(text: str, chances: Mapping[str, float], moves: Sequence[Move]) -> dict[str, float]:
    """A deed's chance is split among the moves that stand for it and for the fewest others."""
    shares = dict.fromkeys((_NOBODY, *(move.name for move in moves)), 0.0)
    for deed, chance in chances.items():
        claims = [move for move in moves if deed in move.deeds]
        fewest = min((len(move.deeds) for move in claims), default=0)
        takers = [move.name for move in claims if len(move.deeds) == fewest] or [_NOBODY]
        for name in takers:
            shares[name] += chance / len(takers)
    for move in moves:
        shares[move.name] *= _THRIFT if move.costly else 1
        if "cast" in move.deeds and overlap(text, move.name):
            shares[move.name] *= _HALF_NAMED
    # A player in a game mostly means one of its moves.
    shares[_NOBODY] = chances["vague"] + _UNLISTED * (shares[_NOBODY] - chances["vague"])
    return {name: share / sum(shares.values()) for name, share in shares.items()}


def _named(text: str, moves: Sequence[Move]) -> Move | None:
    """A spell or a secret that the line names in full. Its name may well be shouted."""
    said = f" {' '.join(map(stem, words(affirmed(text))))} "
    for move in moves:
        name = " ".join(map(stem, words(move.name)))
        is_proper = " " in name or ("cast" in move.deeds and name != "cast")
        if move.costly and is_proper and f" {name} " in said:
            return move
    return None


def _by_example(text: str, moves: Sequence[Move]) -> Move | None:
    """The move with an example of its own that is most like the line, if any is like enough."""
    done = affirmed(text)
    fits = (
        (1.0 if spells_out(done, example) else similarity(done, example), move)
        for move in moves
        for example in move.examples
    )
    fit, move = max(fits, key=lambda each: each[0], default=(0.0, None))
    return move if fit > _LIKE_AN_EXAMPLE else None
