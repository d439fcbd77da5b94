"""What a hero may do now, and what a choice is about to roll and cost."""

from rules.action import Move
from rules.matching import slug
from rules.white_mountain import attack, chi, effects, fight, pools, skills, virtues
from rules.white_mountain import words as w
from rules.white_mountain.deed import Deed
from rules.white_mountain.sheet import sheet
from rules.world import World


def barred(world: World, hero: str, move: str) -> str:
    """Why a move cannot be made now, if it cannot."""
    fighter, dice = world[hero], pools.dice(world, hero, pools.ACTION)
    if move == w.SHRUG and not effects.worst(fighter):
        return "there is nothing to shrug off"
    if move == w.SHRUG and not fighter.meter("willpower"):
        return "it takes 1 Willpower"
    if move == w.CAST and not chi.usable(fighter):
        return "a spell takes 1 chi"
    if (move == w.ATTACK and not dice) or (move == w.FLURRY and dice <= pools.EACH_USE):
        return "your Action Pool has too few dice left"
    return ""


def names(world: World, hero: str) -> list[str]:
    """Every move in this kind of scene, barred or not."""
    if world.scene.fight:
        return [w.ATTACK, w.FLURRY, w.GUARD, w.OVERAWE, w.CAST, w.SHRUG]
    return [*sheet(world, hero).skills, w.UNSKILLED, w.CAST, w.REST, w.SHRUG]


def moves(world: World, hero: str) -> list[Move]:
    options = _options(world, hero)
    return [
        Move(
            slug(name),
            name,
            w.MOVES.get(name) or f"{skills.usual_stat(name)} + {name}",
            _cost(world, hero, name),
            options,
            free=name == w.SHRUG,
            deeds=w.DEEDS.get(name) or w.SKILLS.get(name, w.OTHER_SKILL).deeds,
            examples=_examples(world, hero, name),
            costly=name in (w.SHRUG, w.REST, w.CAST),
        )
        for name in names(world, hero)
        if not barred(world, hero, name)
    ]


def preview(world: World, deed: Deed, text: str) -> str:
    rating = sheet(world, deed.who).virtues.get(deed.virtue, 0) if "action" in deed.on else 0
    head = f"{deed.move} {deed.spell}".strip()
    head += f" at {deed.target}" if deed.target else ""
    if deed.elements:
        head += f", with {' and '.join(deed.elements)}"
    added = {"flair": deed.flair, "chi": deed.chi, deed.virtue: rating}
    base = _dice(world, deed)
    terms = "".join(f" + {dice} {why}" for why, dice in added.items() if dice)
    pool = f"{max(base + sum(added.values()), 0)}d10"
    total = f"{base}{terms} = {pool}" if terms else pool
    costs = [
        f"{deed.stance} stance" if deed.stance else "",
        f"+{deed.soak} soak" if deed.soak else "",
        f"{chi.cost(world, deed)} chi in all" if chi.cost(world, deed) else "",
        "Willpower will stand in" if chi.cost(world, deed) > world[deed.who].meter("chi") else "",
        "shrugging off costs 1 Willpower" if deed.shrug else "",
    ]
    first = f"{head}: {w.MOVES[w.REST] if deed.move == w.REST else total}"
    if deed.move == w.GUARD:
        first = f"{head}: +{base + deed.flair} dice on every defence"
    lines = ("; ".join(filter(None, (first, *costs))), _verdict(world, deed, text))
    return "\n".join(filter(None, lines))


def _examples(world: World, hero: str, move: str) -> tuple[str, ...]:
    """A skill or a spell is called for by its name."""
    if move == w.CAST:
        return sheet(world, hero).spells
    return () if move in w.MOVES else (move,)


def _verdict(world: World, deed: Deed, text: str) -> str:
    """Which virtue is invoked or would fit, and how the GM overrules it."""
    fits = virtues.suggested(world, deed.who, text)
    if not deed.virtue:
        return (
            f"{fits} might fit: virtue={fits.lower()} invokes it."
            if fits
            else _unheard(world, deed.who, text)
        )
    rolls = " and ".join(deed.on)
    invoked = f"{deed.virtue} on {rolls}, for {len(deed.on)} Willpower."
    if fits and fits != deed.virtue and not virtues.appeals(text, deed.virtue):
        invoked += f" {fits} may fit better."
    return f"{invoked} To veto: virtue=none"


def _unheard(world: World, who: str, text: str) -> str:
    """Why a reason that was given adds no dice."""
    if not (reasons := virtues.reasons_in(text)):
        return ""
    if not (ready := virtues.ready(world, who)) and not world[who].meter("willpower"):
        return "With no Willpower, no virtue can be invoked."
    own = sheet(world, who).virtues
    if spent := next((name for name in own if virtues.appeals(reasons, name)), ""):
        return f"{spent} is used up for this scene."
    settings = " or ".join(f"virtue={name.lower()}" for name in ready)
    return f"If that reason is a virtue, name it: {settings}." if ready else ""


def _dice(world: World, deed: Deed) -> int:
    if not world.scene.fight or deed.move == w.CAST:
        return skills.rolled(world, deed)
    if deed.move == w.GUARD:
        return fight.GUARD_DICE
    if deed.move == w.OVERAWE:
        return attack.bearing(world, deed.who)
    return pools.dice(world, deed.who, pools.ACTION)


def _cost(world: World, hero: str, move: str) -> str:
    if move in (w.GUARD, w.REST, w.SHRUG):
        return "1 Willpower, 2 dice" if move == w.SHRUG else ""
    dice = f"{max(_dice(world, Deed(hero, move)), 0)}d10"
    return f"{dice}, 1 chi" if move == w.CAST else dice


def _options(world: World, hero: str) -> dict[str, str]:
    own = sheet(world, hero)
    left = (f"{v} +{n} ({virtues.uses_left(world, hero, v)} left)" for v, n in own.virtues.items())
    stances = (f"{name}: {w.STANCES.get(name, 'both at once')}" for name in own.stances)
    always = {
        "virtue": f"For 1 Willpower, and say why: {', '.join(left)}; none vetoes",
        "stance": f"For 1 chi. {'; '.join(stances) or 'You know none'}",
        "shrug": "The pool that pays to shrug off an effect: dodge or action",
        "reroll": "ask: offer a Legend reroll of every roll until your next turn",
    }
    if not world.scene.fight:
        return {**always, "stat": "Roll the skill with another stat"}
    known = ((name, w.ELEMENTS[name]) for name in own.elements)
    elements = (
        f"{name} ({each.chi} chi): {each.gist}" if each.chi else f"{name}: {each.gist}"
        for name, each in known
    )
    return {
        "chi": f"Up to {chi.MOST} attack dice, at 1 chi each",
        "soak": f"Up to {chi.MOST} soak dice until your next turn, at 1 chi each",
        "element": f"Up to {own.element_limit}, and one more for 1 chi. {'; '.join(elements)}",
        "defend": "From now on: parry, dodge or best",
        "on": "The virtue's rolls, at 1 Willpower each: action, damage, defence, soak",
        **always,
    }
