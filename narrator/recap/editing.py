"""Which shots a cut keeps, and where its paragraphs break."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from narrator.language.inflection import capitalised
from narrator.language.retelling.grammar import is_person
from narrator.language.sentences import sentences
from narrator.recap.film import Chapter, Paragraph, Part, Stunt
from narrator.recap.naming import Naming, acts
from narrator.recap.shots import Clip, Cut, Job, Reel, Shot
from narrator.recap.vocabulary import WORDS
from rules.text import tokens, words

# A paragraph's length in words: the least before a turn in the story may end it, and the least
# before any new move may.
_BRIEF, _FULL = 35, 60
_TRAILER_SCENES = 4
_STUNT_SENTENCES = 3
_BUSY = 2  # clips that matter, beyond which a shot has no room for one that does not
_PRONOUNS = frozenset({"she", "her", "he", "his", "him", "they", "their", "them"})


def chapters(reels: Sequence[Reel], cast: Sequence[Part], cut: Cut) -> tuple[Chapter, ...]:
    """The reels as finished prose. A reel of which the cut keeps nothing has no chapter."""
    if cut == "trailer" and len(reels) > _TRAILER_SCENES:
        reels = [reels[0], *reels[1 - _TRAILER_SCENES :]]
    naming, heard = Naming(cast), set[str]()
    made, led = [], [reel for reel in reels if reel.coda]
    for reel in reels:
        shots = {"full": _full, "short": _short, "trailer": _trailer}[cut](reel)
        # A trailer keeps only the last lead, which says why the heroes are where they are.
        if reel.coda and (cut != "trailer" or reel is led[-1]):
            shots.append(reel.coda)
        shots = [replace(shot, clips=list(_thinned(shot.clips, heard))) for shot in shots]
        if paragraphs := tuple(_paragraphs(shots, naming, reel.crowd)):
            gist = [*_trailer(reel), *filter(None, [reel.coda])]
            summary = " ".join(clip.text for shot in gist for clip in shot.clips)
            made.append(Chapter(reel.heading, paragraphs, reel.place, summary))
    return tuple(made)


def best_stunt(reels: Sequence[Reel]) -> Stunt | None:
    """The move with the most style, if any has some."""
    moves = [(shot, reel) for reel in reels for shot in reel.shots if shot.weight and shot.stunt]
    if not moves:
        return None
    shot, reel = max(moves, key=lambda each: each[0].weight)
    return Stunt(" ".join(sentences(shot.stunt)[:_STUNT_SENTENCES]), reel.heading)


def _without(shot: Shot, *jobs: Job) -> Shot:
    return replace(shot, clips=[each for each in shot.clips if each.job not in jobs])


def _full(reel: Reel) -> list[Shot]:
    """Everything but the running count, which is kept for the brink of the end."""
    counted = [shot for shot in reel.shots if any(each.job == "tally" for each in shot.clips)]
    last = counted[-1] if counted else None
    return [shot if shot is last else _without(shot, "tally") for shot in reel.shots]


def _short(reel: Reel) -> list[Shot]:
    """How each scene opens, its best move, and whatever decides it."""
    best = max(reel.shots, key=lambda shot: shot.weight)
    return [
        replace(_without(shot, "tally", "colour"), join="")  # what it led from may be cut
        for shot in reel.shots
        if shot.opens or shot.vital or shot is best or shot is reel.shots[-1]
    ]


def _trailer(reel: Reel) -> list[Shot]:
    """A place, a stunt, and how things stand."""
    best = max(reel.shots, key=lambda shot: (bool(shot.stunt), shot.weight))
    last = reel.shots[-1]
    place = f"{capitalised(reel.place).rstrip('.!?')}."
    told = [text for clip in last.clips if clip.job != "colour" for text in sentences(clip.text)]
    if not any(shot.hero for shot in reel.shots):
        lines = [place, *told[-1:]] if reel.place else told[:2]
    else:
        upshot = next((shot.upshot for shot in reversed(reel.shots) if shot.note), "")
        # The last sentence, from as far back as it takes to make sense.
        start = max((at for at, text in enumerate(told) if not _leans(text)), default=0)
        first = place if reel.place else reel.shots[0].clips[0].text
        ending = [upshot] if upshot else told[start:][:_STUNT_SENTENCES]
        lines = [first, *_highlight(best), *ending]
    return [Shot([*map(Clip, dict.fromkeys(lines))], facts=last.facts[-1:])]


def _highlight(shot: Shot) -> list[str]:
    """The stunt's longest sentence, of those that say whose it is."""
    told = sentences(shot.stunt)
    named = [text for text in told if shot.hero and shot.hero.called in text]
    return sorted(named or told[:1], key=len)[-1:]


def _thinned(clips: Sequence[Clip], heard: set[str]) -> Iterator[Clip]:
    """With at most one of the clips that change nothing, and none that the film has `heard`."""
    room = sum(not each.stock for each in clips) <= _BUSY
    for clip, following in zip(clips, [*clips[1:], None], strict=False):
        if clip.stock and not (following and _leans(following.text)):
            if not room or clip.stock in heard:
                continue
            room = False
        heard.add(clip.stock)
        yield clip


def _leans(text: str) -> bool:
    """Whether it makes no sense without what came before, as "A blow from him lands" does not."""
    first, *rest = [token.text for token in tokens(text)]
    nobody_yet = takewhile(lambda word: not (word.istitle() or is_person(word)), rest)
    return first in WORDS.listing("leaning words") or not {"he", "him"}.isdisjoint(nobody_yet)


def _paragraphs(
    shots: Sequence[Shot], naming: Naming, crowd: frozenset[str]
) -> Iterator[Paragraph]:
    """A paragraph has the dice and the facts of the shots that end in it."""
    runs: list[tuple[list[Clip], list[Shot]]] = []
    on_name = 0  # paragraphs that open on a hero's name, which should be fewer than half
    for at, shot in enumerate(shots):
        for place, clip in enumerate(shot.clips):
            begins = not runs or _begins_paragraph(shots, at, place, _length(runs[-1][0]))
            wanted = shot.caused or (begins and 2 * (on_name + 1) > len(runs))
            if wanted and shot.join and not place and _stars(clip, shot.hero):
                clip = replace(clip, text=f"{shot.join} {clip.text}")
            if begins:
                runs.append(([], []))
            if begins and _stars(clip, shot.hero):
                on_name += 1
            runs[-1][0].append(clip)
        if runs:
            runs[-1][1].append(shot)
    for clips, ended in runs:
        yield Paragraph(
            naming.paragraph(clips, crowd),
            notes=tuple(shot.note for shot in ended if shot.note),
            facts=tuple(fact for shot in ended for fact in shot.facts),
            typed=all(clip.job == "typed" for clip in clips),
        )


def _stars(clip: Clip, hero: Part | None) -> bool:
    """Whether the clip is the film's to change, and opens on the hero doing something."""
    names = (hero.name, hero.called) if hero else ()
    return clip.job != "typed" and any(acts(clip.text, name) for name in names)


def _begins_paragraph(shots: Sequence[Shot], at: int, place: int, so_far: int) -> bool:
    """Whether that clip of that shot ends a paragraph which has `so_far` words."""
    shot, clip = shots[at], shots[at].clips[place]
    if not place:
        last = shots[at - 1]
        if shot.opens or shot.written or last.written:
            return True
        changes = last.opens or shot.hero != last.hero
        answered = any(each.job == "speech" for each in last.clips[-1:])
        if any(each.job == "twist" for each in last.clips[-1:]) and not changes:
            return so_far >= 2 * _FULL
        least = (
            _BRIEF // 2 if last.opens else _BRIEF if changes or shot.vital or answered else _FULL
        )
        return so_far >= least
    if clip.breaks:
        return shot.opens or shot.written or so_far >= _BRIEF
    # A fight turns at a twist or the first blow that lands, and the hero's answer goes with that.
    first_blow = all(each.job != "reversal" for each in shot.clips[:place])
    opening_blow = clip.job == "reversal" and first_blow and _can_open(clip.text, shot.hero)
    answered = any(after.hero == shot.hero for after in shots[at + 1 : at + 2])
    return (clip.job == "twist" or opening_blow) and answered and so_far >= _BRIEF


def _can_open(text: str, hero: Part | None) -> bool:
    """At the top of a paragraph, a pronoun before the hero's name would stand for nobody."""
    before = text.partition(hero.called)[0] if hero else text
    return not _leans(text) and _PRONOUNS.isdisjoint(words(before))


def _length(clips: Sequence[Clip]) -> int:
    return sum(clip.text.count(" ") + 1 for clip in clips)
