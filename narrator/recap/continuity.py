"""Keeps a result true to its stunt: a stock line that does not fit gives way to plain fact."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from narrator.language.inflection import capitalised
from narrator.recap.shots import Clip, Shot, overlap
from narrator.recap.vocabulary import lines
from narrator.story.brief import Brief
from narrator.user.safe_text import filled, one_line


def grounded(brief: Brief, shot: Shot, earlier: Sequence[Shot]) -> Shot:
    """The shot with only results that can be pictured. `earlier` is the scene so far."""
    if not shot.stunt:  # with no picture of the player's, the narrator's is the only one
        return shot
    staged = " ".join(clip.text for each in earlier for clip in each.clips if clip.job == "twist")
    return replace(shot, clips=list(_clips(brief, shot, staged)))


def _clips(brief: Brief, shot: Shot, staged: str) -> Iterator[Clip]:
    reading, fallen = brief.reading, [fall for fall in brief.falls if fall.who.hostile]
    wounds = [blow for blow in brief.blows if blow.target.hostile and blow.where]
    aimed = wounds and reading.trusts("part")
    for clip in shot.clips:
        # Without a blow, the effect is the only reason why anyone leaves.
        idle = fallen and not reading.peaceful and not overlap(clip.text, shot.stunt)
        if clip.job == "effect" and idle:
            continue
        if clip.job == "wound" and aimed and not _tells(clip, reading.means, reading.part):
            yield _fact(clip, "wound", brief, foe=wounds[0].target.short, part=reading.part)
        elif clip.job == "fall" and len(fallen) == 1 and fallen[0].who.short in staged:
            # A twist has put them somewhere, and a stock fall would move them again.
            fate = "taken" if fallen[0].alive else "finished"
            placed = fallen[0].who.named and not reading.spares
            yield _fact(clip, fate, brief, foe=fallen[0].who.short) if placed else clip
        else:
            yield clip


def _tells(clip: Clip, *details: str) -> bool:
    return any(detail in clip.text for detail in details if detail)


def _fact(clip: Clip, name: str, brief: Brief, **slots: str) -> Clip:
    choices = lines(name)
    line = choices[len(brief.action) % len(choices)]
    return replace(clip, text=capitalised(one_line(filled(line, slots))))
