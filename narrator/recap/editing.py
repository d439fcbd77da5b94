"""The cutting room: which shots a cut keeps, and where its paragraphs break."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from narrator.language.inflection import capitalised
from narrator.language.sentences import sentences
from narrator.recap.film import Chapter, Paragraph, Part, Stunt
from narrator.recap.flow import Flow, is_leant_on, leans, led_in
from narrator.recap.naming import Naming, acts
from narrator.recap.shots import Cut, Reel, Sentence, Shot

# A paragraph's length in words: the least before a turn in the story may end it, the least before
# any new move may, and the most.
_BRIEF, _FULL, _LONGEST = 35, 60, 140
_TRAILER_SCENES = 4
_STUNT_SENTENCES = 3


def chapters(reels: Sequence[Reel], cast: Sequence[Part], cut: Cut) -> tuple[Chapter, ...]:
    if cut == "trailer" and len(reels) > _TRAILER_SCENES:
        reels = [reels[0], *reels[1 - _TRAILER_SCENES :]]
    flow, naming = Flow(), Naming(cast)
    made, led = [], [reel for reel in reels if reel.coda]
    for reel in reels:
        shots = {"full": _full, "short": _short, "trailer": _trailer}[cut](reel)
        # A trailer keeps only the last lead, which says why the heroes are where they are.
        shots += [reel.coda] if reel.coda and (cut != "trailer" or reel is led[-1]) else []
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
        _without(_terse(shot), "tally", "colour")
        for shot in reel.shots
        if shot.opens or shot.vital or shot is best or shot is reel.shots[-1]
    ]


def _terse(shot: Shot) -> Shot:
    told = shot.sentences
    kept = [each for at, each in enumerate(told) if not each.stock or is_leant_on(told, at)]
    return replace(shot, sentences=kept if len(kept) > 1 else told)


def _trailer(reel: Reel) -> list[Shot]:
    """A place, a stunt, and how things stand."""
    best = max(reel.shots, key=lambda shot: (bool(shot.stunt), shot.weight))
    last = reel.shots[-1]
    place = f"{capitalised(reel.place).rstrip('.!?')}."
    told = [each.text for each in last.sentences if each.job != "colour"]
    if not any(shot.hero for shot in reel.shots):
        lines = [place, *told[-1:]] if reel.place else told[:2]
    else:
        upshot = next((shot.upshot for shot in reversed(reel.shots) if shot.note), "")
        # The last sentence, from as far back as it takes to make sense.
        start = max((at for at, text in enumerate(told) if not leans(text)), default=0)
        first = place if reel.place else reel.shots[0].sentences[0].text
        stunt = _highlight(best)
        lines = [first, *stunt, *([upshot] if upshot else told[start:][:_STUNT_SENTENCES])]
    return [Shot([*map(Sentence, dict.fromkeys(lines))], facts=last.facts[-1:])]


def _highlight(shot: Shot) -> list[str]:
    """The stunt's longest sentence, of those that say whose it is."""
    told = sentences(shot.stunt)
    named = [text for text in told if shot.hero and shot.hero.called in text]
    return sorted(named or told[:1], key=len)[-1:]


def _paragraphs(shots: Sequence[Shot], naming: Naming) -> Iterator[Paragraph]:
    """Where three in a row would open on a name, the third opens on the deed, once a scene."""
    in_a_row, varied = 0, False
    for run, ended in _beats(shots):
        lines = [(sentence.text, shot.crowd) for sentence, shot in run]
        (text, crowd), hero = lines[0], run[0][1].hero
        names = (hero.name, hero.called) if hero else ()
        name = next((each for each in names if acts(text, each)), "")
        in_a_row = in_a_row + 1 if name else 0
        if in_a_row > 2 and not varied:
            lines[0] = (led_in(text, name), crowd)
            varied = lines[0][0] != text
        yield _paragraph(naming.paragraph(lines), ended)


def _beats(shots: Sequence[Shot]) -> Iterator[tuple[list[tuple[Sentence, Shot]], list[Shot]]]:
    """Each paragraph's sentences, and the shots that end in it."""
    run: list[tuple[Sentence, Shot]] = []
    ended: list[Shot] = []
    words = 0
    to_come = sum(_length(shot.sentences) for shot in shots)
    for at, shot in enumerate(shots):
        for place, sentence in enumerate(shot.sentences):
            least = _least_within(shots, at, place) if place else _least_before(shots, at)
            if run and words >= least and (to_come > _BRIEF // 2 or not least):
                yield run, ended
                run, ended, words = [], [], 0
            run.append((sentence, shot))
            words += _length([sentence])
            to_come -= _length([sentence])
        ended.append(shot)
    if run:
        yield run, ended


def _length(told: Sequence[Sentence]) -> int:
    return sum(sentence.text.count(" ") + 1 for sentence in told)


def _least_before(shots: Sequence[Shot], at: int) -> int:
    """How long a paragraph must be for this shot to begin another."""
    shot, last = shots[at], shots[at - 1]
    if shot.opens:
        return 0
    if last.opens or shot.hero != last.hero:
        return _BRIEF // 2
    if shot.vital:
        return _BRIEF
    return min(_FULL, max(_BRIEF, _LONGEST - _length(shot.sentences)))


def _least_within(shots: Sequence[Shot], at: int, place: int) -> int:
    """The fight turns at the first blow that lands, and the hero's answer belongs with that."""
    shot = shots[at]
    sentence, rest = shot.sentences[place], _length(shot.sentences[place:])
    if sentence.breaks:
        return 0 if shot.opens else _BRIEF
    answered = any(after.hero == shot.hero for after in shots[at + 1 : at + 2])
    unnamed = shot.hero and _has_pronoun(sentence.text.partition(shot.hero.called)[0])
    if unnamed or leans(sentence.text) or (rest < _BRIEF and not answered):
        return 2 * _LONGEST
    turns = sentence.job == "reversal" and all(s.job != "reversal" for s in shot.sentences[:place])
    return _BRIEF if turns else _LONGEST - _BRIEF if rest >= _BRIEF else 2 * _LONGEST


def _has_pronoun(text: str) -> bool:
    """At the top of a paragraph, one would stand for nobody."""
    return bool(re.search(r"\b(?:she|her|he|his|him|they|their|them)\b", text, re.IGNORECASE))


def _paragraph(text: str, shots: Sequence[Shot]) -> Paragraph:
    notes = tuple(shot.note for shot in shots if shot.note)
    return Paragraph(text, notes, tuple(fact for shot in shots for fact in shot.facts))
