"""The story so far, as plain data for story.j2: the film, earlier scenes, notes and the log.

Whatever changes least comes first, and the log only grows until it is trimmed in one large step.
So each prompt starts as the last one did, and a server can reuse its work.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

from narrator.language.inflection import plural, singular
from narrator.story.brief import Brief, Earlier
from narrator.story.notes import Note, folded
from narrator.telling.model.excerpts import clip, ending, introduced, with_hero
from rules.content import Character, Hero, Scene, Secret
from rules.text import stems

_ROOMY = 12_000  # characters of context, from which scenery and side secrets are spelt out
_SCENES_RECALLED = 4  # in more than a line
_IN_THE_PLOT = {("person", "present"), ("thread", "open")}  # the movie's own notes that say no more


def background(brief: Brief, room: int) -> dict[str, Any]:
    """The film, the earlier scenes and this one's setting, for a prompt of `room` characters."""
    number, movie, roomy = _latest_scene(brief), brief.movie, room >= _ROOMY
    sheets = [_sheet(scene, brief, roomy=roomy) for scene in movie.scenes]
    plot = sheets if room and len(sheets) > 1 else []
    # With its keys, data is half as long again as its text.
    whole = roomy and len(str(plot)) < room // 2
    recalled = 500 if roomy else 160  # characters of a backstory

    def setting(scene: Scene) -> dict[str, Any]:
        sheet = _sheet(scene, brief, roomy=roomy)
        known = not room or (whole and sheet in plot)
        return {"place": sheet["place"], "sheet": None if known else sheet}

    # An opening is asked for at the foot of the scene that it follows.
    left = brief.bridge.scene if brief.kind == "opening" and brief.bridge else None
    return {
        "film": {
            "tagline": movie.tagline,
            "goal": with_hero(movie.goal, brief),
            "previously": [clip(each, 2 * recalled) for each in brief.previously[-3:] if room],
            "heroes": [_hero(hero, recalled) for hero in brief.party],
            "people": [_person(each, secrets=roomy) for each in movie.people],
            "plot": plot,
            "whole": whole,
        },
        "earlier": _summaries([each for each in brief.past if each.scene < number], room // 40),
        "here": setting(left or brief.scene),
        "coming": left and setting(brief.scene),
    }


def logs(brief: Brief, room: int, step: int) -> Iterator[dict[str, Any]]:
    """This scene's log and the notes from before it, each time with `step` characters fewer.

    Every one has the open threads, villains' fates and the player's notes. The last has no log.
    """
    number, standing = _latest_scene(brief), {note.key for note in brief.notes}
    first = next((at for at, each in enumerate(brief.past) if each.scene == number), 0)
    entries = [_entry(each, standing) for each in brief.past[first:]]
    written = {note for each in brief.past for note in each.notes}
    loose = [note for note in brief.notes if note not in written]  # as /remember makes them

    villains = {stems(name) for each in brief.past for name in each.beaten}

    def worth_sending(notes: Iterable[Note], share: int) -> list[str]:
        wanted = [note for note in notes if note.key in standing and _matters(note, number)]
        return _fitting(wanted, share, villains)

    earlier = [note for each in brief.past[:first] for note in each.notes]
    old = worth_sending(folded((*earlier, *(n for n in loose if n.scene < number))), room // 8)
    new = worth_sending((note for note in loose if note.scene >= number), room // 16)
    for start in _starts([len(str(entry)) for entry in entries], room, step):
        dropped = folded(note for each in brief.past[first : first + start] for note in each.notes)
        yield {
            "old_notes": old,
            "dropped_notes": worth_sending(dropped, room // 16),
            "log": entries[start:],
            "new_notes": new,
        }


def _starts(sizes: Sequence[int], room: int, step: int) -> Iterator[int]:
    """Where a log may start. The places stay the same as it grows."""
    dropped, mark, total = 0, 0, sum(sizes)
    for at, size in enumerate(sizes):
        if dropped >= mark or at == len(sizes) - 1:
            mark = dropped + step
            if total - dropped <= max(room, size):
                yield at
        dropped += size
    yield len(sizes)


def _entry(moment: Earlier, standing: set[frozenset[str]]) -> dict[str, Any]:
    notes = (n for n in folded(moment.notes) if n.key in standing and _matters(n, moment.scene))
    return {
        "who": moment.hero,
        "line": clip(moment.action, 600),
        "telling": clip(moment.narration, 2_000),
        "notes": [_jotted(note) for note in notes],
    }


def _latest_scene(brief: Brief) -> int:
    return brief.past[-1].scene if brief.past else 1


def _hero(hero: Hero, most: int) -> dict[str, str]:
    return {
        "who": introduced(hero, hero.title, clip(", ".join(hero.gear), 200)),
        "backstory": clip(hero.backstory, most),
    }


def _sheet(scene: Scene, brief: Brief, *, roomy: bool) -> dict[str, Any]:
    most = 10 if roomy else 5
    way_on = scene.lead or clip(scene.fallback or scene.easy, 200)
    return {
        "place": clip(scene.location, 200).rstrip("."),
        "foes": plural(singular(scene.foes)) if scene.fight else "",
        "arms": scene.arms[: most // 2],
        "props": scene.props[:most],
        "hazards": scene.hazards[: most // 3],
        "villain": scene.boss and _person(scene.boss, secrets=True),
        "people": [_person(each, secrets=roomy) for each in (*scene.cast, *scene.people)[:most]],
        "finds": [
            with_hero(_fact(find), brief) for find in scene.finds[:most] if roomy and find.fact
        ],
        "lead": with_hero(way_on, brief),
    }


def _person(who: Character, *, secrets: bool) -> dict[str, Any]:
    # Where some secrets are written up as facts, the others are only small talk.
    known = [secret for secret in who.knows if secret.fact] or who.knows
    side = "partner" if who.partner else who.stance or ("ally" if who.ally else "")
    return {
        "name": who.name,
        "who": introduced(who, who.title, side, who.weapon),
        "manner": who.manner,
        "wants": who.wants,
        "knows": [
            {"fact": _fact(secret), "when": secret.when}
            for secret in known[:6]
            if secrets or secret.lead
        ],
    }


def _fact(secret: Secret) -> str:
    return clip(secret.fact or secret.says, 200)


def _summaries(past: Iterable[Earlier], most: int) -> list[dict[str, Any]]:
    """Each scene's place, outcome and beaten villains; for the latest, also what was done."""
    scenes = [list(moments) for _, moments in groupby(past, lambda each: each.scene)]
    summaries = []
    for age, moments in enumerate(reversed(scenes)):
        beaten = list(dict.fromkeys(name for each in moments for name in each.beaten))
        if age >= _SCENES_RECALLED and not beaten:
            continue
        room = most if age < _SCENES_RECALLED else 0
        last = next((each for each in moments if each.outcome), None)
        summaries.append(
            {
                "number": moments[0].scene,
                "place": clip(moments[0].place, 200).rstrip("."),
                "outcome": last.outcome if last else "cut",
                "beaten": beaten,
                "lines": _latest([clip(each.action, 110) for each in moments if each.action], room),
                "ending": ending(last.narration, room // 3) if last else "",
            }
        )
    return summaries[::-1]


def _latest(lines: Sequence[str], room: int) -> list[str]:
    kept = []
    for line in reversed(lines):
        if (room := room - len(line)) < 0:
            break
        kept.append(line)
    return kept[::-1]


def _matters(note: Note, scene: int) -> bool:
    """Whether it says more than the plot does, and is not about scenery that was left behind."""
    if note.source == "movie" and (note.about, note.state) in _IN_THE_PLOT:
        return False
    taken = note.state in ("carried", "worn") or note.source == "player"
    return note.about != "thing" or note.scene >= scene or taken


def _fitting(notes: Sequence[Note], room: int, villains: set[frozenset[str]]) -> list[str]:
    """The notes that may never be lost; then as many others as fit, people and the newest first."""
    vital = {
        note
        for note in notes
        if (note.about, note.state) == ("thread", "open")
        or note.source == "player"
        or note.key in villains
    }
    kept, newest_first = set(vital), notes[::-1]
    for note in sorted(newest_first, key=lambda note: (note not in vital, note.about != "person")):
        if (room := room - len(_jotted(note))) >= 0:
            kept.add(note)
    return [_jotted(note) for note in notes if note in kept]


def _jotted(note: Note) -> str:
    state = f" ({note.state})" if note.state else ""
    named = note.text.casefold().startswith(note.name.casefold().rstrip("…"))
    return f"{note.text}{state}" if named else f"{note.name}{state}: {note.text}"
