"""Tells who falls: one or two by themselves, the rest with one fate, and a boss at length."""

from dataclasses import replace

from narrator.language.inflection import number_word, singular
from narrator.language.pronouns import PRONOUNS
from narrator.language.things import Thing, trails
from narrator.story.brief import WORDLESS, Fall, Figure
from narrator.telling.builtin.deed import Deed, armed_with
from narrator.telling.builtin.schema import game_tag, tags_if
from narrator.telling.builtin.spotlight import Extra
from narrator.telling.builtin.voices import tell_speeches
from narrator.telling.builtin.writer import Role, Writer
from rules.text import words

_LED_IN_FIRST, _LED_IN = 0.5, 0.8  # how often a fall opens with a segue


def tell_falls(writer: Writer, run: list[Fall]) -> None:
    """Falls that have one cause."""
    fall, who, by = run[0], run[0].who, run[0].by
    by_mishap = by.hostile if by else writer.brief.kind != "turn"
    if who.hostile and who.role == "boss" and not by_mishap:
        _tell_boss(writer, fall)
        return
    if not (fall.alive and "harmless" not in writer.tags):  # else they can wait until it has landed
        _last_words(writer, who)
    if not who.hostile:
        writer.page.cut_away()
        with writer.starring(who):
            writer.say("down", fall.harm, foe=by if by not in writer.fallen else None)
    elif by_mishap:
        for each in run:
            writer.say("mishap", "last", fall.harm, foe=each.who)
            writer.fallen.append(each.who)
    else:
        for group in _groups(writer, [each.who for each in run]):
            with writer.starring(by or writer.brief.hero, _means(writer)):
                _tell_group(writer, group, _tags(writer, fall, group))
            writer.fallen += group
    _last_words(writer, who)


def tell_reel(writer: Writer, fall: Fall) -> None:
    """The blow that will finish a boss, once all else has been told. Not for every deed."""
    if fall.harm == "wound" and not (fall.alive or writer.deed.way or "harmless" in writer.tags):
        with writer.starring(fall.by or writer.brief.hero):
            writer.reeling = writer.say("reel", foe=fall.who, part=_aim(writer.deed)["part"])


def _tell_boss(writer: Writer, fall: Fall) -> None:
    brief, who, unhurried = writer.brief, fall.who, writer.taste.length != "short"
    speaks = any(each.who.name == who.name and each.occasion == "falling" for each in writer.unsaid)
    if speaks and not writer.reeling:
        tell_reel(writer, fall)
    if unhurried and not writer.reeling:
        writer.may("showdown", foe=who)
    _last_words(writer, who)
    if not speaks:
        writer.page.cut_away()  # nobody of that rank falls as a mere "he"
    with writer.starring(fall.by or brief.hero):
        tags, beat = _tags(writer, fall, [who]), "boss-sinks" if writer.reeling else "boss-fall"
        if not writer.say(beat, *tags, segue="", foe=who, **_aim(writer.deed)):
            writer.say("fall", *tags, foe=who)
    writer.fallen.append(who)
    if unhurried:
        writer.may("hush", *tags)
    if brief.left and brief.on_stage and "fight" in writer.tags:
        how_many = "one" if brief.on_stage == 1 else "many"
        over = tags_if({"won": brief.outcome == "won"})
        writer.page.cut_away()
        writer.say("followers", how_many, *over, foes=f"the {writer.foes}", villain=who.short)


def _last_words(writer: Writer, who: Figure) -> None:
    tell_speeches(writer, lambda each: each.who.name == who.name and each.occasion == "falling")


def _means(writer: Writer) -> Deed:
    """What fells the next of the rank and file."""
    deed = writer.deed
    if writer.reeling:  # the stunt itself went on the boss
        return (armed_with("") if deed.spent else deed).unaimed("bodyguard")
    return armed_with("").unaimed("follow-up") if writer.fallen and deed.spent else deed


def _groups(writer: Writer, fallen: list[Figure]) -> list[list[Figure]]:
    """Who shares a sentence. Whoever the player aimed at has their own, and has it first."""
    first, *rest = fallen
    if not rest or writer.taste.length == "short":
        return [fallen]
    if writer.deed.kind == "bowled":  # one is thrown at another
        return [group for group in (fallen[:2], fallen[2:]) if group]
    aimed = writer.brief.reading.trusts("target") or {"him", "his"} & {*words(writer.brief.action)}
    singled = aimed or writer.page.knows(first) or writer.deed.singles_out or writer.deed.spent
    singled = singled or (writer.described and "harmless" not in writer.tags)
    if not singled and writer.chance(0.4):  # the crowd, and then the one whom the camera follows
        return [rest, [first]] if len(rest) > 1 and not isinstance(first, Extra) else [fallen]
    followed = [foe for foe in rest if not isinstance(foe, Extra)][:1]
    if len(rest) > 2 and followed and (writer.taste.length == "long" or writer.chance(0.4)):
        return [[first], [foe for foe in rest if foe not in followed], followed]
    return [[first], rest]


def _tags(writer: Writer, fall: Fall, group: list[Figure]) -> list[str]:
    brief = writer.brief
    moves = [blow.move for blow in brief.blows if blow.target in group]
    standing = [each.who for each in brief.falls if each.who.hostile]
    standing = [foe for foe in standing if foe not in (*writer.fallen, *group)]
    alive = fall.alive and not {fall.harm, brief.stakes} <= WORDLESS  # a debate takes no prisoners
    conditions = {
        "next" if writer.fallen else "first": True,
        "last": not (standing or brief.left or brief.boss),
        "alive": alive and "harmless" not in writer.tags,
        "harmless": alive,
    }
    return [fall.harm, game_tag("move", "".join(moves[-1:])), *tags_if(conditions)]


def _aim(deed: Deed) -> dict[str, Role]:
    """The slots for where the player aimed, and where they sent the foe."""
    return {
        "part": Thing(f"the {deed.part}") if deed.part else None,
        "way": deed.way,
        "goal": Thing("the " + deed.way.rpartition("the ")[2]) if "the " in deed.way else None,
    }


def _tell_group(writer: Writer, group: list[Figure], tags: list[str]) -> None:
    who, count = group[0], number_word(len(group))
    if len(group) == 1:
        _tell_one(writer, who, tags)
    elif len(group) > 2 or not _tell_two(writer, who, group[1], tags):
        many = f"{count} more {writer.foes}" if writer.fallen else f"{count} {writer.foes}"
        if "last" in tags and (writer.fallen or writer.brief.memory.fallen):
            many = f"the last {count} {writer.foes}"
        _say(writer, "fall-many", tags, count=count, many=many)


def _tell_two(writer: Writer, who: Figure, other: Figure, tags: list[str]) -> bool:
    if isinstance(who, Extra) and isinstance(other, Extra):
        if len(writer.fallen) != 1:
            return False
        who = replace(who, name=f"a second {singular(writer.foes)}")
        other = replace(other, name="a third", short="the third")
    elif isinstance(other, Extra):
        other = replace(other, name="the one beside " + PRONOUNS[who.pronouns].object)
    return _say(writer, "fall-two", tags, foe=who, other=other)


def _tell_one(writer: Writer, who: Figure, tags: list[str]) -> None:
    roles = {} if writer.fallen else _aim(writer.deed)
    if writer.described and not writer.fallen:
        roles["prop"] = None  # the player may have put this foe somewhere else
    if _has_shown_the_blow(writer):
        tags = [*tags, "shown"]
        roles |= {} if writer.deed.stated else {"weapon": None}  # a guess might not match it
    if writer.deed.kind == "bow" and not writer.unnamed_weapon():
        roles["weapon"] = Thing("another arrow" if writer.fallen else "the arrow")
    # Only the second to fall looks back at the first, and only if that takes few words.
    if len(writer.fallen) == 1 and not trails((first := writer.fallen[0]).name):
        roles["fallen"] = None if isinstance(first, Extra) else replace(first, short=first.name)
    _say(writer, "fall", tags, foe=who, **roles)


def _has_shown_the_blow(writer: Writer) -> bool:
    """Whether the telling has just come from the player's own account of this very blow."""
    return writer.described and "retold" in writer.tags and len(writer.page.passages) == 1


def _say(writer: Writer, beat: str, tags: list[str], **roles: Role) -> bool:
    known = isinstance(foe := roles.get("foe"), Figure) and writer.page.knows(foe)
    odds = _LED_IN if writer.fallen else _LED_IN_FIRST
    led = not known and "shown" not in tags and writer.chance(odds)
    return writer.say(beat, *tags, segue="to-fall" if led else "", **roles)
