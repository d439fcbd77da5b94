"""Which skill a description calls for, and whom it is aimed at."""

from dataclasses import replace

from rules.action import Action, Move
from rules.content import Hero
from rules.deeds import BLOWS
from rules.matching import aim, choose, meant, mentioned, overlap, slug, spells_out
from rules.reading import SURE, Reading
from rules.text import without_reports
from rules.world import World
from rules.wuxia_de.crafts import CRAFTS, USES, crafts_of
from rules.wuxia_de.sheet import skills

FLOURISH = "Flourish"
UNSKILLED = "Unskilled"
PROFESSION = "Profession"
_LABELS = ("intent", "kind", "free", "deed")  # the fields of a reading that choose a skill
_TRADES = ("sneak", "track", "search", "study", "assess", "question", "heal", "hack")
_TRADE = 2.5  # how much one of those deeds counts, where any other label counts 1
_GUESS = 0.15  # the least that a label must be sure, to count towards a skill
_COMPELLING = ("threat", "hostage", "authority", "plead", "bribe")  # talk that asks him to give up


def ratings(hero: Hero) -> dict[str, int]:
    """Everything that a hero can roll. A title covers its trade at the Professional's 2."""
    return {**({PROFESSION: 2} if hero.title else {}), UNSKILLED: 1, **skills(hero)}


def moves(hero: Hero) -> list[Move]:
    notes = {PROFESSION: f"What any {hero.title} could do", UNSKILLED: "Anything else"}
    rolled = [
        Move(slug(name), name, notes.get(name, ""), f"{rating}d6")
        for name, rating in sorted(ratings(hero).items(), key=lambda each: -each[1])
    ]
    taunt = Move(
        "flourish", FLOURISH, "A taunt or a pose: banks a die for the next roll", free=True
    )
    return [*rolled, taunt]


def read(world: World, action: Action) -> Action:
    hero = world.hero(action.hero)
    if action.move:
        move = choose("skill", action.move, [*ratings(hero), FLOURISH])
    else:
        move = meant(action, moves(hero)) or _fitting_skill(hero, action, world.scene.fight)
    target = aim(world, action, world.foes) if action.target else _villain(world, action)
    return replace(action, move=move, target=target)


def _villain(world: World, action: Action) -> str:
    """The boss, if the line is meant to beat him: it goes for him, or for the last foe left."""
    bosses, reading = world.standing("boss"), action.reading or Reading()
    hearers = (getattr(reading, name) for name in ("addressed", "target") if reading.trusts(name))
    hearer = next(hearers, without_reports(action.text))
    # To speak of him is not to beat him.
    named = mentioned(world, hearer if reading.intent == "talk" else action.text, bosses)
    if not (named or (bosses and not world.setting.meter("danger"))):
        return ""
    traps = reading.intent == "meddle" and mentioned(world, reading.target, bosses)
    beats = reading.intent == "attack" or reading.kind in _COMPELLING or traps
    return bosses[0].name if beats else ""


def _fitting_skill(hero: Hero, action: Action, fight: bool) -> str:
    """The skill that is named, else the deed's. In doubt, the best: a guess costs no dice."""
    own, text, reading = skills(hero), action.done, action.reading or Reading()
    signs = _signs(reading).items()
    suits = {
        craft: 2 * sum(weight for sign, weight in signs if sign in USES[craft.skill].split())
        + overlap(text, craft.deeds)
        + 2 * any(spells_out(text, thing) for thing in craft.gear)
        for craft in CRAFTS
    }
    fit = {
        name: 3 * overlap(text, name) + max(map(suits.__getitem__, crafts_of(name)), default=0)
        for name in own
    }
    if not fight and not any(fit.values()):
        # Only a task that plainly needs another trade is rolled without a skill.
        trades = (c for c in CRAFTS if not (c.fights or c.common) and overlap(text, c.deeds) > 1)
        if trade := next(trades, None):
            return PROFESSION if trade in crafts_of(hero.title) else UNSKILLED

    def merit(name: str) -> tuple[bool, bool, float, bool, int]:
        fights = not crafts_of(name) or any(craft.fights for craft in crafts_of(name))
        violent = fight and action.deed in BLOWS
        return spells_out(text, name), violent and fights, fit[name], fight and fights, own[name]

    return max(own, key=merit)


def _signs(reading: Reading) -> dict[str, float]:
    """The reading's labels, each with how far it counts towards a skill."""
    intent, kind, free, deed = (reading.sure.get(name, 1.0) for name in _LABELS)
    if reading.deed == "vague" and deed >= SURE and reading.intent != "meddle":
        return {}  # the reader has had to guess
    weight = _TRADE if reading.deed in _TRADES else 1
    # A kind is no surer than its intent.
    signs = {reading.intent: intent, reading.kind: kind * intent, reading.free: free}
    signs = {label: sure for label, sure in signs.items() if sure >= _GUESS}
    return signs | {reading.deed: signs.get(reading.deed, 0) + weight * deed}
