"""The cutting room: which shots a cut keeps, and where its paragraphs break."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from narrator.english.sentences import sentences
from narrator.english.words import capitalised
from narrator.recap.film import Chapter, Paragraph, Part, Stunt
from narrator.recap.flow import Flow
from narrator.recap.naming import Naming
from narrator.recap.shots import Cut, Reel, Sentence, Shot

# A paragraph's length in words: the least before a turn in the story may end it, the least before
# any new move may, and the most.
_BRIEF, _FULL, _LONGEST = 35, 55, 150
_TRAILER_SCENES = 4
_STUNT_SENTENCES = 3


def chapters(reels: Sequence[Reel], cast: Sequence[Part], cut: Cut) -> tuple[Chapter, ...]:
    if cut == "trailer" and len(reels) > _TRAILER_SCENES:
        reels = [reels[0], *reels[1 - _TRAILER_SCENES :]]
    flow, naming = Flow(), Naming(cast)
    made = []
    for reel in reels:
        shots = {"full": _full, "short": _short, "trailer": _trailer}[cut](reel)
        shots += [reel.coda] if reel.coda and cut != "trailer" else []
        if paragraphs := tuple(_paragraphs(flow.through(shots), naming)):
            made.append(Chapter(reel.heading, paragraphs, reel.place))
    return tuple(made)


def best_stunt(reels: Sequence[Reel]) -> Stunt | None:
    moves = [(shot, reel) for reel in reels for shot in reel.shots if shot.weight and shot.stunt]
    if not moves:
        return None
    shot, reel = max(moves, key=lambda each: each[0].weight)
    return Stunt(" ".join(sentences(shot.stunt)[:_STUNT_SENTENCES]), reel.heading)


def _without(shot: Shot, *jobs: str) -> Shot:
    return replace(shot, sentences=[each for each in shot.sentences if each.job not in jobs])


def _full(reel: Reel) -> list[Shot]:
    """Everything but the running count, which is kept for the brink of the end."""
    counted = [shot for shot in reel.shots if any(each.job == "tally" for each in shot.sentences)]
    last = counted[-1] if counted else None
    return [shot if shot is last else _without(shot, "tally") for shot in reel.shots]


def _short(reel: Reel) -> list[Shot]:
    """How each scene opens, its best move, and whatever decides it."""
    best = max(reel.shots, key=lambda shot: shot.weight)
    return [
        _without(shot, "tally", "colour")
        for shot in reel.shots
        if shot.opens or shot.vital or shot is best or shot is reel.shots[-1]
    ]


def _trailer(reel: Reel) -> list[Shot]:
    """A place, a stunt, and how things stand."""
    best = max(reel.shots, key=lambda shot: (bool(shot.stunt), shot.weight))
    last = reel.shots[-1]
    place = Sentence(f"{capitalised(reel.place).rstrip('.!?')}.")
    if not any(shot.hero for shot in reel.shots):
        told = [each for each in last.sentences if each.job != "colour"]
        lines = [place, *told[-1:]] if reel.place else told[:2]
    else:
        ending = [each for each in last.sentences if each.job in ("ending", "tally")]
        ending = ending[:2] or [each for each in last.sentences if each.job != "colour"][-1:]
        first = place if reel.place else reel.shots[0].sentences[0]
        lines = [first, *map(Sentence, sentences(best.stunt)[:1]), *ending]
    return [Shot([*dict.fromkeys(Sentence(each.text) for each in lines)], facts=last.facts[-1:])]


def _paragraphs(shots: Sequence[Shot], naming: Naming) -> Iterator[Paragraph]:
    lines: list[tuple[str, frozenset[str]]] = []
    ended: list[Shot] = []  # the shots whose last sentence is among `lines`
    words = 0
    to_come = sum(_length(sentence) for shot in shots for sentence in shot.sentences)
    for at, shot in enumerate(shots):
        for place, sentence in enumerate(shot.sentences):
            least = _least_before(shots, at) if place == 0 else _least_within(shot, place)
            if lines and words >= least and (to_come > _BRIEF // 2 or not least):
                yield _paragraph(naming.paragraph(lines), ended)
                lines, ended, words = [], [], 0
            lines.append((sentence.text, shot.crowd))
            words += _length(sentence)
            to_come -= _length(sentence)
        ended.append(shot)
    if lines:
        yield _paragraph(naming.paragraph(lines), ended)


def _length(sentence: Sentence) -> int:
    return sentence.text.count(" ") + 1


def _least_before(shots: Sequence[Shot], at: int) -> int:
    """How long a paragraph must be for this shot to begin another."""
    shot, last = shots[at], shots[at - 1]
    if shot.opens or last.opens:
        return 0 if shot.opens else _BRIEF // 2
    long = sum(map(_length, shot.sentences)) > _LONGEST - _FULL
    if long or shot.vital or shot.hero != last.hero:
        return _BRIEF
    return _FULL + _BRIEF // 2 * (last.mood == "hurt")  # the answer to a blow belongs with it


def _least_within(shot: Shot, place: int) -> int:
    sentence = shot.sentences[place]
    if sentence.breaks:
        return 0 if shot.opens else _BRIEF
    leans = shot.hero and _leans_back(sentence.text.partition(shot.hero.called)[0])
    if leans or (sentence is shot.sentences[-1] and sentence.job != "reversal"):
        return 2 * _LONGEST
    turns = sentence.job == "reversal" and all(s.job != "reversal" for s in shot.sentences[:place])
    return _FULL if turns else _LONGEST


def _leans_back(text: str) -> bool:
    """Whether it has a pronoun, which at the top of a paragraph would stand for nobody."""
    return bool(re.search(r"\b(?:she|her|he|his|him|they|their|them)\b", text, re.IGNORECASE))


def _paragraph(text: str, shots: Sequence[Shot]) -> Paragraph:
    notes = tuple(shot.note for shot in shots if shot.note)
    return Paragraph(text, notes, tuple(fact for shot in shots for fact in shot.facts))
