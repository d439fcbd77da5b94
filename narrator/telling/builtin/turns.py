"""Plans a turn: the move, what the dice made of it, a little colour, and who is left."""

from dataclasses import replace

from narrator.language.inflection import number_word
from narrator.language.things import Thing
from narrator.story.brief import Blow, Brief, Fact, Fall, Feat, Figure, Headway
from narrator.telling.builtin.debate import tell_argument
from narrator.telling.builtin.deed import Deed, deed_of
from narrator.telling.builtin.facts import tell_facts
from narrator.telling.builtin.stunt import retell_stunt
from narrator.telling.builtin.vocabulary import WORDLESS, tags_if
from narrator.telling.builtin.writer import Writer
from rules.text import stems

# Colour is added only to a telling that is shorter than this.
_PASSAGES = {"short": 2, "medium": 5, "long": 9}


def tell_turn(writer: Writer) -> str:
    """Tell a turn or a flourish. Returns the part that only restates the action."""
    brief = writer.brief
    _read(writer)
    move = _tell_move(writer)
    if "fight" in writer.tags:
        writer.say("effect")
    if brief.kind == "turn" and not any(_by_hero(brief, fact) for fact in brief.facts):
        part = Thing(f"the {writer.deed.part}") if writer.deed.part else None
        writer.say("blank" if "fight" in writer.tags else "stall", foe=_opponent(brief), part=part)
    tell_facts(writer)
    if brief.outcome != "won":  # a win is told in the manner of the blow that won it
        writer.stake(brief.stakes)
    if "stun" in writer.tags or any(fall.harm != "wound" for fall in brief.falls):  # none is spilt
        writer.tags -= {"bloody", "splatter"}
    _add_colour(writer)
    _tell_standing(writer)
    return move


def _read(writer: Writer) -> None:
    brief = writer.brief
    gear = next((hero.gear for hero in brief.party if hero.name == brief.hero.name), ())
    deed = deed_of(brief.reading, gear, writer.taste)
    harm = next((blow.harm for blow in brief.blows if blow.by == brief.hero), brief.stakes)
    writer.stake(harm if harm in WORDLESS else "wound")
    writer.arm(Deed() if harm in WORDLESS else deed)
    situations = {
        "spectacle": brief.spectacle,
        "first-turn": not brief.memory.turns,
        "again": brief.memory.blanks > 0,
        "desperate": 0 < brief.strength < 0.4,
    }
    writer.tags |= tags_if(situations)


def _tell_move(writer: Writer) -> str:
    brief = writer.brief
    opponent = _opponent(brief)
    argues = not WORDLESS.isdisjoint(writer.tags)
    if (tell_argument if argues else retell_stunt)(writer, opponent):
        writer.tags.add("retold")
    elif brief.kind == "flourish":
        if not brief.facts:
            writer.say("flourish", foe=opponent)
    elif not brief.facts or (brief.action and not _performs(brief)):
        # Where the facts will show the action anyway, no line is better than an old one.
        shown = any(_by_hero(brief, fact) for fact in brief.facts)
        (writer.may if shown else writer.say)("move", foe=opponent)
    return writer.page.text


def _performs(brief: Brief) -> bool:
    return any(isinstance(fact, Feat) and fact.who == brief.hero for fact in brief.facts)


def _by_hero(brief: Brief, fact: Fact) -> bool:
    match fact:
        case Blow():
            return fact.by == brief.hero
        case Fall():
            return fact.who.hostile
        case Feat():
            return fact.who == brief.hero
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
    if brief.chase or not brief.foes:
        return None if brief.chase else brief.boss_figure
    return max(brief.foes, key=lambda foe: len(stems(foe.name) & stems(brief.reading.target)))


def _add_colour(writer: Writer) -> None:
    brief, page = writer.brief, writer.page
    room = _PASSAGES[writer.taste.length]
    lavish = writer.taste.length == "long"

    def wanted(odds: float) -> bool:
        return len(page.passages) < room and (lavish or writer.chance(odds))

    if brief.kind == "flourish":
        if not brief.facts or wanted(0.5):
            writer.may("reaction", foe=_opponent(brief))
        return
    if brief.hero_falls or brief.outcome:
        return
    wounds = [b.where for b in brief.blows if b.target == brief.hero and b.where]
    older = [w.where for w in brief.memory.wounds if w.who == brief.hero.name]
    if wounds and wanted(0.5):
        writer.may("grit", wound=Thing(wounds[-1]))
    elif older and not wounds and wanted(0.25):
        writer.may("old-wound", wound=Thing(older[writer.pick(len(older))]))
    elif brief.felled and not wounds and wanted(0.9 if brief.spectacle else 0.3):
        writer.may("flair")
    if brief.boss and brief.left and wanted(0.5):
        speeches = brief.boss.lines[:-1] if writer.chance(0.5) else ()  # one is kept for the duel
        if not writer.quote_boss(speeches):
            writer.may("boss", foe=brief.boss_figure)


def _tell_standing(writer: Writer) -> None:
    """That it is over, which must be told; or who is left, which need not be every time."""
    brief = writer.brief
    if brief.outcome in ("won", "lost"):
        dearly = brief.outcome == "won" and brief.hero_falls
        boss = brief.scene.boss
        villain = boss.short or boss.name if boss and boss == brief.movie.scenes[-1].boss else None
        writer.page.cut_away()
        if dearly or not (villain and writer.may(brief.outcome, "boss", villain=villain)):
            writer.say("won-dearly" if dearly else brief.outcome)
        return
    changed = brief.felled or any(isinstance(fact, Headway) for fact in brief.facts)
    if not changed or brief.hero_falls or brief.outcome or brief.boss_falls:
        return
    room = len(writer.page.passages) < _PASSAGES[writer.taste.length]
    if not brief.left and brief.boss:
        writer.page.cut_away()
        writer.say("left", "alone", foe=brief.boss_figure)
        writer.quote_boss(brief.boss.lines)
    elif brief.left == 1 or (brief.left and room and writer.chance(0.7)):
        _tell_left(writer)


def _tell_left(writer: Writer) -> None:
    brief, left = writer.brief, writer.brief.left
    tags = ["one" if left == 1 else "two" if left == 2 else "few" if left < 6 else "many"]
    if "fight" not in writer.tags:
        writer.may("left", *tags)
        return
    # In full, since "only the punk still stands" would not say which.
    unseen = sorted(brief.foes, key=writer.page.knows)
    foe = replace(unseen[0], short=unseen[0].name) if unseen else None
    writer.page.cut_away()
    if brief.on_stage < left:
        writer.may("left", "waiting", foe=foe)
    else:
        count, tags = number_word(left), [*tags, *tags_if({"boss": brief.boss})]
        writer.may("left", *tags, foe=foe, count=count, many=f"{count} {writer.foes}")
