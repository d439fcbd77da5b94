"""Tells the blows that finish nobody.

In a line about a blow, {hero} is whoever is on the heroes' side of it, and {foe} the other party.
"""

from dataclasses import replace
from itertools import groupby

from narrator.language.inflection import listed, number_word, singular
from narrator.language.pronouns import PRONOUNS
from narrator.language.things import Thing
from narrator.story.brief import WORDLESS, Blow
from narrator.telling.builtin.debate import tell_retort
from narrator.telling.builtin.schema import game_tag, tags_if
from narrator.telling.builtin.spotlight import Extra
from narrator.telling.builtin.writer import Writer

_OUTGOING = {"landed": "strike", "blocked": "parry", "missed": "miss"}
_TOLD_SINGLY = {
    "hit": {"short": 1, "medium": 1, "long": 3},
    "block": {"short": 1, "medium": 1, "long": 2},
}


def tell_blows(writer: Writer, run: list[Blow]) -> None:
    """One blow, or all of those that come at one of the heroes together."""
    blow = run[0]
    if blow.by and not blow.by.hostile:
        with writer.starring(blow.by):
            wound = Thing(blow.where) if blow.where else None
            # What hurts nobody is not parried: it simply fails.
            if not writer.say(_OUTGOING[blow.result], *_tags(blow), foe=blow.target, wound=wound):
                writer.say("blank", foe=blow.target)
    elif blow.target.hostile:
        result = "landed" if blow.result == "landed" else "missed"
        beat = "crossfire" if blow.by else "mishap"
        writer.say(beat, result, *_tags(blow), foe=blow.target, other=blow.by)
    else:
        with writer.starring(blow.target):
            _tell_incoming(writer, run)


def _tell_incoming(writer: Writer, run: list[Blow]) -> None:
    """The escapes come first, so that the passage ends on the blow that gets through."""
    earlier: list[Blow] = []
    run = sorted(run, key=lambda blow: blow.result == "landed")
    for (landed, _), alike in groupby(run, key=lambda blow: (blow.result == "landed", blow.harm)):
        beat, blows = "hit" if landed else "block", list(alike)
        one_foe = len({blow.by for blow in blows}) == 1
        most = 1 if one_foe else _TOLD_SINGLY[beat][writer.taste.length]
        if len(blows) <= most or not _merge(writer, beat, blows):
            for at, blow in enumerate(blows):
                _tell_single(writer, beat, blow, earlier + blows[:at])
        earlier += blows


def _tell_single(writer: Writer, beat: str, blow: Blow, earlier: list[Blow]) -> None:
    if tell_retort(writer, blow):
        return
    source, foe = ("" if blow.by else "hazard-"), blow.by
    if foe and not foe.named and foe.name in writer.brief.memory.fallen:
        source, foe = "hazard-", None
    elif blow.by in writer.fallen:
        # The fallen get one parting blow. Any more come from the wreckage.
        spent = any(each.by in writer.fallen for each in earlier)
        source, foe = ("hazard-", None) if spent else ("dying-", foe)
        if foe and not foe.named and len(writer.fallen) > 1:
            foe = replace(foe, name="one of them", short="one of them")
    alike = [each for each in earlier if (each.result == "landed") == (beat == "hit")]
    tags = [*_tags(blow), "next" if alike and alike[-1].by != blow.by else "first"]
    wound = Thing(blow.where) if blow.where else None
    fallen = "a fallen comrade" if writer.fallen and "harmless" not in writer.tags else None
    segue = "" if source or earlier else _segue(writer, beat)
    if not writer.say(source + beat, *tags, segue=segue, foe=foe, wound=wound, fallen=fallen):
        writer.say(beat, *tags, foe=blow.by, wound=wound)


def _merge(writer: Writer, beat: str, run: list[Blow]) -> bool:
    first, last, count = run[0], run[-1], number_word(len(run))
    tags = [*_tags(first), *tags_if({"alone": first.by == last.by})]
    if beat == "hit":
        whose = PRONOUNS[first.target.pronouns].possessive
        wounds = listed(dict.fromkeys(f"{whose} {blow.where}" for blow in run if blow.where))
        foe = first.by if "alone" in tags and first.by not in writer.fallen else None
        return writer.say("hit-many", *tags, foe=foe, count=count, wounds=wounds)
    if len(run) > 2:
        return writer.say("block-many", *tags, segue=_segue(writer, beat), count=count)
    if any(not blow.by or blow.by in writer.fallen for blow in run):
        return False
    foe, other = first.by, None if "alone" in tags else last.by
    if isinstance(foe, Extra) and isinstance(other, Extra) and not writer.page.knows(foe):
        foe, other = (
            replace(foe, name=f"one {singular(writer.foes)}"),
            replace(other, name="another"),
        )
    return writer.may("block-two", *tags, foe=foe, other=other)


def _segue(writer: Writer, beat: str) -> str:
    """The enemy's blow grows out of what the hero has just done, if the hero has done anything."""
    return f"to-{beat}" if writer.brief.action and "ally" not in writer.tags else ""


def _tags(blow: Blow) -> list[str]:
    conditions = {
        # A shove that is dodged looks like any other blow that is dodged.
        "wound": blow.result != "landed" and blow.harm not in WORDLESS,
        "missed": blow.result == "missed",
        "heavy-blow": blow.amount > 2,
    }
    return [blow.harm, game_tag("move", blow.move), *tags_if(conditions)]
