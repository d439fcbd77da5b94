"""Tells every fact of a brief, in order, merging those that are alike."""

from collections.abc import Iterator
from itertools import groupby, pairwise, takewhile, zip_longest

from narrator.language.inflection import number_word, singular
from narrator.story.brief import Arrival, Blow, Brief, Fact, Fall, Feat, Figure, Headway
from narrator.telling.builtin.blows import tell_blows
from narrator.telling.builtin.deed import armed_with
from narrator.telling.builtin.falls import tell_falls, tell_reel
from narrator.telling.builtin.schema import game_tag
from narrator.telling.builtin.writer import Writer


def tell_facts(writer: Writer) -> None:
    """Tell the brief's facts. A boss who is struck first still goes down last."""
    facts = list(_worth_telling(writer.brief))
    # Nobody lingers in mid-air, or fights on once the player has had them tied up.
    at_once = writer.deed.way or writer.brief.reading.mercy
    if not at_once and (end := _climax(facts)):
        at = facts.index(end)
        sooner = list(takewhile(lambda f: _is_violence(f) or isinstance(f, Feat), facts[at + 1 :]))
        _tell(writer, facts[:at])
        tell_reel(writer, end)
        facts = [*sooner, end, *facts[at + 1 + len(sooner) :]]
    _tell(writer, facts)


def _tell(writer: Writer, facts: list[Fact]) -> None:
    hero, answered = writer.brief.hero, False
    for _, alike in groupby(facts, key=_likeness):
        run = list(alike)
        answered |= isinstance(run[0], Blow) and run[0].target == hero
        match run[0]:
            case Blow() as riposte if answered and riposte.by == hero and "harmless" in writer.tags:
                with writer.starring(hero, armed_with(hero.weapon)):  # the deed itself hit nobody
                    tell_blows(writer, [riposte])
            case Fall():
                tell_falls(writer, [fact for fact in run if isinstance(fact, Fall)])
            case Blow():
                tell_blows(writer, [fact for fact in run if isinstance(fact, Blow)])
            case Feat() as feat:
                _tell_feat(writer, feat)
            case Arrival() as arrival:
                _tell_arrival(writer, arrival)
            case Headway(steps):
                writer.say("headway", "one" if steps == 1 else "few" if steps < 4 else "many")


def _worth_telling(brief: Brief) -> Iterator[Fact]:
    """A blow that finishes a foe is told by the fall."""
    for fact, following in zip_longest(brief.facts, brief.facts[1:]):
        finished = following.who if isinstance(following, Fall) else None
        if not (isinstance(fact, Blow) and fact.target == finished and fact.target.hostile):
            yield fact


def _climax(facts: list[Fact]) -> Fall | None:
    """A boss's fall with more violence after it, which should be told first."""
    for fact, following in pairwise(facts):
        if isinstance(fact, Fall) and fact.who.role == "boss":
            reels = fact.harm not in ("ground", "aura")  # no line shows these holding on
            return fact if reels and _is_violence(following) else None
    return None


def _is_violence(fact: Fact) -> bool:
    return isinstance(fact, Blow) or (
        isinstance(fact, Fall) and fact.who.hostile and fact.harm == "wound"
    )


def _likeness(fact: Fact) -> object:
    """Equal for facts that may share a sentence."""
    if isinstance(fact, Fall) and fact.who.hostile and not fact.who.named:
        return fact.by, fact.harm, fact.alive
    if isinstance(fact, Blow) and not fact.target.hostile and (not fact.by or fact.by.hostile):
        return fact.target
    return id(fact)


def _tell_feat(writer: Writer, feat: Feat) -> None:
    tags = game_tag("feat", feat.feat), game_tag("name", feat.name)
    with writer.starring(feat.who):
        if not writer.say("feat", *tags, foe=feat.target, name=feat.name):
            writer.page.add_about(feat.says, feat.who)


def _tell_arrival(writer: Writer, arrival: Arrival) -> None:
    who, count = arrival.who, number_word(arrival.count)
    if not who and arrival.count == 1:
        who = Figure(f"another {singular(writer.foes)}", "the newcomer", "he", "foe", named=False)
    if who:
        writer.say("arrival", "one" if who.hostile else "friend", foe=who)
    else:
        writer.say("arrival", "many", count=count, many=f"{count} more {writer.foes}")
