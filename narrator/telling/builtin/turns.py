"""Plans a turn: the move, what the dice made of it, a little colour, and who is left."""

import re
from dataclasses import replace
from itertools import takewhile

from narrator.language.inflection import number_word
from narrator.language.things import Thing
from narrator.story.brief import WORDLESS, Blow, Brief, Fact, Fall, Feat, Figure, Headway
from narrator.story.people import figure_of
from narrator.telling.builtin.debate import tell_argument
from narrator.telling.builtin.deed import Deed, deed_of, nouns_of
from narrator.telling.builtin.facts import tell_facts
from narrator.telling.builtin.schema import game_tag, tags_if
from narrator.telling.builtin.spotlight import Extra, singled_out
from narrator.telling.builtin.stunt import retell_stunt
from narrator.telling.builtin.voices import tell_happenings, tell_speeches
from narrator.telling.builtin.writer import Writer, quoted
from rules.reading import Reading
from rules.text import stems

# Colour is added only to a telling that is shorter than this.
_PASSAGES = {"short": 2, "medium": 5, "long": 9}
_REPLIES = ("threatened", "deceived", "taunted", "refusal")  # said before the dice are told


def tell_turn(writer: Writer) -> str:
    """Tell a turn or a flourish. Returns the part that only restates the action."""
    brief = writer.brief
    _take_up_the_deed(writer)
    move = _tell_move(writer)
    tell_speeches(writer, lambda speech: speech.occasion in _REPLIES)
    gained = any(_is_gain(brief, fact) for fact in brief.facts) and not _performs(brief)
    if "fight" in writer.tags and (gained or "peaceful" not in writer.tags):
        _tell_effect(writer)
    if brief.kind == "turn" and not any(_by_hero(brief, fact) for fact in brief.facts):
        part = Thing(f"the {writer.deed.part}") if writer.deed.part else None
        writer.say("blank" if "fight" in writer.tags else "stall", foe=_opponent(brief), part=part)
    tell_facts(writer)
    tell_happenings(writer)
    if brief.outcome != "won":  # a win is told in the manner of the blow that won it
        writer.stake(brief.stakes)
    if any(fall.alive or fall.harm != "wound" for fall in brief.falls):  # no blood is spilt
        writer.tags -= {"bloody", "splatter"}
    if not (brief.hero_falls or brief.boss_falls or brief.outcome or brief.happenings):
        _add_colour(writer)
    _tell_standing(writer)
    return move


def tell_beat(writer: Writer) -> str:
    """Tell a line that rolled nothing. Returns the part that only restates it."""
    brief, reading = writer.brief, writer.brief.reading
    writer.cast |= nouns_of(reading, writer.taste)
    if retell_stunt(writer, None) or _quote_hero(writer):
        writer.tags.add("retold")
    move = writer.page.text
    answered = brief.speeches or brief.happenings or brief.facts
    unasked = reading.free == "ask" and not re.search(r"\?|\bask", move)  # it was put to the GM
    if not move or not (answered or unasked):
        free = game_tag("free", reading.free if move or reading.trusts("free") else "")
        (writer.may if move else writer.say)("aside", free, foe=_opponent(brief))
    tell_speeches(writer)
    tell_happenings(writer)
    tell_facts(writer)
    return move


def _take_up_the_deed(writer: Writer) -> None:
    brief, reading = writer.brief, writer.brief.reading
    harm = next((blow.harm for blow in brief.blows if blow.by == brief.hero), brief.stakes)
    if harm in WORDLESS and brief.stakes in WORDLESS:  # a debate has lines of its own
        writer.stake(harm)
        writer.arm(Deed())
    else:
        if harm in WORDLESS and not reading.peaceful:  # the rules say that no hand was lifted
            reading = Reading(intent="talk")
        gear = next((hero.gear for hero in brief.party if hero.name == brief.hero.name), ())
        writer.stake("wound")
        writer.arm(deed_of(reading, brief.action, gear, writer.taste, fight="fight" in writer.tags))
    if "harmless" in writer.tags or "peaceful" in writer.tags:
        writer.tags = writer.tags - {"bloody", "pulp", "splatter"} | {"clean"}
    situations = {
        "spectacle": brief.spectacle,
        "first-turn": not brief.memory.turns,
        "again": brief.memory.blanks > 0,
        "desperate": 0 < brief.strength < 0.4,
        "failed": brief.kind == "turn" and not _achieves(brief),
    }
    writer.tags |= tags_if(situations)


def _tell_move(writer: Writer) -> str:
    brief = writer.brief
    opponent = _opponent(brief)
    retell = retell_stunt if WORDLESS.isdisjoint(writer.tags) else tell_argument
    if retell(writer, opponent) or _quote_hero(writer):
        writer.tags.add("retold")
        if isinstance(opponent, Extra) and singled_out(brief):
            writer.page.assume(opponent)  # the player's words have brought them on
    elif brief.kind == "flourish":
        if not brief.facts:
            writer.say("flourish", foe=opponent)
    elif not brief.facts or (brief.action and not _performs(brief)):
        # Where the facts will show the action anyway, no line is better than an old one.
        shown = any(_by_hero(brief, fact) for fact in brief.facts)
        if not (shown and writer.deed.kind == "unsure"):
            (writer.may if shown else writer.say)("move", foe=opponent)
    return writer.page.text


def _tell_effect(writer: Writer) -> None:
    """What the deed does to the place. Where the player's own words show that, once will do."""
    shown = "retold" in writer.tags and writer.brief.reading.intent in ("talk", "sneak", "move")
    if not shown or (writer.taste.length != "short" and writer.chance(0.5)):
        writer.may("effect")


def _quote_hero(writer: Writer) -> bool:
    """What the hero says can be told even when what they do cannot."""
    action, reading = writer.brief.action, writer.brief.reading
    all_speech = reading.free == "say" and reading.trusts("free") and "you" in stems(action)
    said = reading.said or (action if all_speech else "")
    if not said or not writer.taste.allows(said):
        return False
    return writer.say("speech", speech=quoted(said))


def _performs(brief: Brief) -> bool:
    return any(isinstance(fact, Feat) and fact.who == brief.hero for fact in brief.facts)


def _achieves(brief: Brief) -> bool:
    """A stance that is taken before a miss does not count, and nor does a riposte after one."""
    own = list(takewhile(lambda f: not isinstance(f, Blow) or f.by == brief.hero, brief.facts))
    if any(
        isinstance(f, Blow) or (isinstance(f, Feat) and f.vain and f.who == brief.hero) for f in own
    ):
        return any(_is_gain(brief, fact) for fact in own)
    return _performs(brief) or any(_is_gain(brief, fact) for fact in brief.facts)


def _by_hero(brief: Brief, fact: Fact) -> bool:
    match fact:
        case Blow():
            return fact.by == brief.hero
        case Feat():
            return fact.who == brief.hero
    return _is_gain(brief, fact)


def _is_gain(brief: Brief, fact: Fact) -> bool:
    match fact:
        case Blow():
            return fact.by == brief.hero and fact.result == "landed"
        case Fall():
            return fact.who.hostile
    return isinstance(fact, Headway)


def _opponent(brief: Brief) -> Figure | None:
    """Whom the action was aimed at, as far as the facts show."""
    for fact in brief.facts:
        if isinstance(fact, Blow) and fact.by == brief.hero:
            return fact.target
        if isinstance(fact, Feat) and fact.who == brief.hero and fact.target:
            return fact.target if fact.target.hostile else None
        if isinstance(fact, Fall) and fact.who.hostile and fact.by in (brief.hero, None):
            return fact.who
    if brief.chase:
        return None
    aimed = stems(brief.reading.target or brief.reading.addressed)
    cast = (figure_of(each, brief.scene) for each in brief.scene.people if each.stance == "foe")
    named = [each for each in cast if each.name not in brief.memory.fallen]
    present = [*brief.foes, *filter(None, [brief.boss_figure]), *named]
    shared = stems(brief.scene.foes)
    return max(present, key=lambda foe: len(aimed & stems(foe.name) - shared), default=None)


def _add_colour(writer: Writer) -> None:
    brief, page = writer.brief, writer.page
    room = _PASSAGES[writer.taste.length]
    lavish = writer.taste.length == "long"

    def wanted(odds: float) -> bool:
        return len(page.passages) < room and (lavish or writer.chance(odds))

    if brief.kind == "flourish":
        if not brief.speeches and (not brief.facts or wanted(0.5)):
            writer.may("reaction", foe=_opponent(brief))
        return
    wounds = [b.where for b in brief.blows if b.target == brief.hero and b.where]
    older = [w.where for w in brief.memory.wounds if w.who == brief.hero.name]
    if wounds and wanted(0.5):
        writer.may("grit", wound=Thing(wounds[-1]))
    elif older and not wounds and wanted(0.25):
        writer.may("old-wound", wound=Thing(older[writer.pick(len(older))]))
    elif brief.felled and not wounds and wanted(0.9 if brief.spectacle else 0.3):
        writer.may("flair")
    if brief.boss and brief.left and not brief.speeches and wanted(0.4):
        speeches = brief.boss.lines[:-1] if writer.chance(0.5) else ()  # one is kept for the duel
        if "intent=sneak" in writer.tags or not writer.quote_boss(speeches):
            writer.may("boss", foe=brief.boss_figure)


def _tell_standing(writer: Writer) -> None:
    """That it is over, which must be told; or who is left, if that is news."""
    brief = writer.brief
    if brief.outcome in ("won", "lost"):
        dearly = brief.outcome == "won" and brief.hero_falls
        boss = brief.scene.boss
        villain = boss.short or boss.name if boss and boss == brief.movie.scenes[-1].boss else None
        writer.page.cut_away()
        if dearly or not (villain and writer.may(brief.outcome, "boss", villain=villain)):
            writer.say("won-dearly" if dearly else brief.outcome)
        return
    gained = brief.felled + sum(fact.steps for fact in brief.facts if isinstance(fact, Headway))
    if not gained or brief.hero_falls or brief.boss_falls or brief.outcome:
        return
    halved = brief.left <= brief.scene.danger / 2 < brief.left + gained
    room = len(writer.page.passages) < _PASSAGES[writer.taste.length] and not brief.happenings
    if not brief.left and brief.boss:
        writer.page.cut_away()
        writer.say("left", "alone", foe=brief.boss_figure)
        if not brief.speeches:
            writer.quote_boss(brief.boss.lines)
    elif brief.left == 1 or (brief.left and room and (brief.left == 2 or halved)):
        _tell_left(writer)


def _tell_left(writer: Writer) -> None:
    brief, left = writer.brief, writer.brief.left
    how_many = "one" if left == 1 else "two" if left == 2 else "few" if left < 6 else "many"
    if "fight" not in writer.tags:
        writer.may("left", how_many)
        return
    # In full, since "only the punk still stands" would not say which.
    faces = (replace(foe, short=foe.name) for foe in brief.foes if not isinstance(foe, Extra))
    foe, count = next(faces, None), number_word(left)
    writer.page.cut_away()
    if brief.on_stage < left:
        writer.may("left", "waiting", foe=foe)
    else:
        boss = tags_if({"boss": brief.boss})
        writer.may("left", how_many, *boss, foe=foe, count=count, many=f"{count} {writer.foes}")
