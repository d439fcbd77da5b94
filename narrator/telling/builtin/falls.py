"""Tells who falls: the first by themself, a crowd in one sentence, a boss at length."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from narrator.language.inflection import number_word, singular
from narrator.language.things import Thing, trails
from narrator.story.brief import Fall, Figure
from narrator.telling.builtin.deed import Deed, armed_with
from narrator.telling.builtin.vocabulary import game_tag
from narrator.telling.builtin.writer import Role, Writer

_MOST_LINES = {"short": 1, "medium": 3, "long": 6}  # for one run of falls


def is_extra(fall: Fall) -> bool:
    """Whether it is a foe who falls, and not a boss."""
    return fall.who.role in ("foe", "crowd")


def tell_falls(writer: Writer, run: list[Fall]) -> None:
    """Falls that have one cause."""
    who, by, harm = run[0].who, run[0].by, run[0].harm
    if not who.hostile:
        writer.page.cut_away()
        with writer.starring(who):
            writer.say("down", harm, foe=by if by not in writer.fallen else None)
    elif by.hostile if by else writer.brief.kind != "turn":
        for fall in run:
            writer.say("mishap", "last", harm, foe=fall.who)
            writer.fallen.append(fall.who)
    else:
        for at, group in enumerate(_groups(writer, [fall.who for fall in run])):
            with writer.starring(by or writer.brief.hero, _means(writer, who, at)):
                _tell_group(writer, group, harm)
            writer.fallen += group


def tell_reel(writer: Writer, fall: Fall) -> None:
    """The blow that will finish a boss, once the others have been seen to."""
    with writer.starring(fall.by or writer.brief.hero):
        part = writer.deed.part
        writer.reeling = writer.say(
            "reel", foe=fall.who, part=Thing(f"the {part}") if part else None
        )


def _means(writer: Writer, who: Figure, at: int) -> Deed:
    """What fells the group at this place in a run."""
    deed = writer.deed
    if writer.reeling and who.role != "boss":  # the stunt itself went on the boss
        return (armed_with("") if deed.spent else deed).unaimed("bodyguard")
    return armed_with("").unaimed("follow-up") if at and deed.spent else deed


def _groups(writer: Writer, fallen: list[Figure]) -> Iterator[list[Figure]]:
    """Who shares a sentence. The first to fall, whom the player aimed at, has their own."""
    count, lines = len(fallen), _MOST_LINES[writer.taste.length]
    singled = writer.page.knows(fallen[0]) or writer.deed.singles_out
    if count > 1 and lines > 1 and writer.deed.kind == "bowled":  # one is thrown at another
        sizes = [2, count - 2] if count > 2 else [2]
    elif lines == 1 or (count == 2 and not singled and writer.chance(0.4)):
        sizes = [count]
    elif count > 2 and lines == 3 and ("peaceful" in writer.tags or writer.chance(0.5)):
        sizes = [1, count - 1]
    elif count <= lines:
        sizes = [1] * count
    else:
        sizes = [*[1] * (lines - 2), count - lines + 1, 1]
    for size in sizes:
        yield fallen[:size]
        fallen = fallen[size:]


def _tell_group(writer: Writer, group: list[Figure], harm: str) -> None:
    brief, who, earlier = writer.brief, group[0], writer.fallen
    moves = [blow.move for blow in brief.blows if blow.target == who]
    tags = [harm, "next" if earlier else "first", game_tag("move", "".join(moves[-1:]))]
    last = [fall.who for fall in brief.falls if fall.who.hostile][-1]
    if group[-1] == last and not brief.left and not brief.boss:
        tags.append("last")
    if len(group) == 1:
        _tell_one(writer, who, tags)
    elif len(group) > 2:
        _tell_many(writer, len(group), tags)
    else:
        other = group[1]
        if trails(other.name):  # two long descriptions are too much for one sentence
            one = singular(writer.foes)
            other = replace(other, name=f"another {one}", short=f"the second {one}")
        if not _say(writer, "fall-two", tags, foe=who, other=other):
            _tell_many(writer, 2, tags)


def _tell_one(writer: Writer, who: Figure, tags: list[str]) -> None:
    deed = writer.deed
    roles: dict[str, Any] = {"foe": who}
    aimed_at = who.role == "boss" or not writer.fallen
    if deed.part and aimed_at:
        roles["part"] = Thing(f"the {deed.part}")
    if deed.way and aimed_at:
        roles |= {"way": deed.way, "goal": Thing("the " + deed.way.rpartition("the ")[2])}
    if deed.kind == "bow" and not writer.unnamed_weapon():
        roles["weapon"] = Thing("another arrow" if writer.fallen else "the arrow")
    if who.role == "boss":
        writer.page.cut_away()  # nobody of that rank dies as a mere "he"
        if writer.say("boss-sinks" if writer.reeling else "boss-fall", *tags, **roles):
            return
    # Only the second to fall looks back at the first, and only if that takes few words.
    fallen = next((each for each in writer.fallen if not trails(each.name)), None)
    fallen = replace(fallen, short=fallen.name) if fallen and len(writer.fallen) == 1 else None
    _say(writer, "fall", tags, fallen=fallen, **roles)


def _tell_many(writer: Writer, number: int, tags: list[str]) -> None:
    count = number_word(number)
    many = f"{count} more {writer.foes}" if writer.fallen else f"{count} {writer.foes}"
    _say(writer, "fall-many", tags, count=count, many=many)


def _say(writer: Writer, beat: str, tags: list[str], **roles: Role) -> bool:
    shown = isinstance(foe := roles.get("foe"), Figure) and writer.page.knows(foe)
    return writer.say(beat, *tags, segue="" if shown else "to-fall", **roles)
