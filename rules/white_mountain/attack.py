"""One attack: the Action Pool against a defence, then damage against soak, then any effects."""

from dataclasses import replace
from functools import partial

from rules import events as ev
from rules.rounds import has_acted
from rules.stage import Stage
from rules.white_mountain import chi, effects, pools, virtues, wounds
from rules.white_mountain import words as w
from rules.white_mountain.deed import Deed
from rules.white_mountain.roll import Side, contest
from rules.white_mountain.sheet import sheet
from rules.world import World

SOAK, GUARD, DEFEND = "soak", "guard", "_defend"
WEAPON = 2  # damage dice, for a blade or a trained fist alike
LEARNT_SPELL = 2  # dice
ELEMENT_DICE = 2  # that Crush adds to damage, and Pierce takes from soak
_WORTH_BRACING = 3  # wounds to be expected


def attack(stage: Stage, deed: Deed) -> int:
    """Returns the net successes."""
    who, target = deed.who, deed.target
    dice = pools.use(stage, who, pools.ACTION) + deed.flair + deed.chi
    strike = Side(who, "attacks", dice + virtues.invoke(stage, who, "action"), w.DEXTERITY)
    pool = _defence(stage.world, target)
    margin = contest(stage, strike, _defend(stage, target, pool))
    if margin > 0:
        _land(stage, deed, margin)
    else:
        stage.emit(ev.Struck(who, target, "blocked" if pool == pools.ACTION else "missed"))
        virtues.falter(stage, deed)
    return margin


def flurry(stage: Stage, deed: Deed) -> int:
    """Chi, elements and virtue go into the first attack. The second finds a foe who stands."""
    margin, world = attack(stage, deed), stage.world
    if world.foes and pools.dice(world, deed.who, pools.ACTION):
        target = deed.target if world[deed.target].standing else world.foes[-1].name
        quick = pools.edge(world[deed.who], w.DEER)
        attack(stage, Deed(deed.who, target=target, flair=quick))
    return margin


def sorcery(world: World, deed: Deed) -> int:
    """The dice of a Cast. Anyone can try a talisman, but a spell that they have learnt is surer."""
    own = sheet(world, deed.who)
    learnt = LEARNT_SPELL if deed.spell else 0
    return own.stat(w.INTELLIGENCE) + own.stat(w.WITS) + learnt - pools.hindrance(world, deed.who)


def announce(stage: Stage, deed: Deed) -> None:
    says = "The air rings with {name}." if deed.spell else "The charm flares in the air."
    stage.emit(ev.Performed(deed.who, "cast", says, deed.spell))


def cast(stage: Stage, deed: Deed) -> int:
    """It uses neither pool, and then does damage like any blow."""
    who, world = deed.who, stage.world
    announce(stage, deed)
    dice = sorcery(world, deed) + deed.flair + deed.chi + virtues.invoke(stage, who, "action")
    spell = Side(who, "casts", dice, w.INTELLIGENCE)
    margin = contest(stage, spell, _resolve(world, deed.target))
    if margin > 0:
        _land(stage, deed, margin)
    else:
        stage.emit(ev.Struck(who, deed.target, "blocked"))
        virtues.falter(stage, deed)
    return margin


def bearing(world: World, who: str) -> int:
    own = sheet(world, who)
    return own.stat(w.CHARISMA) + own.skill(w.PRESENCE) - pools.hindrance(world, who)


def overawe(stage: Stage, deed: Deed) -> int:
    """Winning drains a point of Willpower, and a foe who has none gives up."""
    who, target, world = deed.who, deed.target, stage.world
    dice = bearing(world, who) + deed.flair + virtues.invoke(stage, who, "action")
    margin = contest(stage, Side(who, "overawes", dice, w.CHARISMA), _resolve(world, target))
    if margin <= 0:
        stage.emit(
            ev.Performed(who, "unheeded", "{target} will not heed {who}.", target=target, vain=True)
        )
        virtues.falter(stage, deed)
        return margin
    stage.emit(ev.Struck(who, target, "landed", "morale", move="overawe"))
    if world[target].meter("willpower"):
        chi.drain_willpower(stage, target)
    else:
        stage.emit(ev.Fell(target, who, harm="morale"))
    return margin


def _resolve(world: World, who: str) -> Side:
    """What they set against words or a spell. It weakens as they are hurt."""
    resists = effects.resistance(world, who, w.WITS)
    return replace(resists, dice=resists.dice + world[who].meter("health") // 2)


def _defence(world: World, who: str) -> str:
    """The better pool, though a parry before their own turn must be worth the dice it costs."""
    fighter = world[who]
    parry = pools.dice(world, who, pools.ACTION)
    dodge = 0 if fighter.number(w.HELD) else pools.dice(world, who, pools.DODGE)
    if fighter.number(w.PARALYSED) or not (parry or dodge):
        return ""
    if not (parry and dodge):
        return pools.ACTION if parry else pools.DODGE
    if fighter.word(DEFEND) in ("parry", "dodge"):
        return pools.ACTION if fighter.word(DEFEND) == "parry" else pools.DODGE
    price = 0 if has_acted(world, who) else pools.EACH_USE
    return pools.ACTION if parry - price > dodge else pools.DODGE


def _defend(stage: Stage, who: str, pool: str) -> Side:
    if not pool:
        return Side(who, "cannot defend", 0)
    dice = pools.use(stage, who, pool) + stage.world[who].number(GUARD)
    label = "parries" if pool == pools.ACTION else "dodges"
    return Side(who, label, dice + virtues.invoke(stage, who, "defence"), w.DEXTERITY)


def _land(stage: Stage, deed: Deed, margin: int) -> None:
    who, target = deed.who, deed.target
    if not (dealt := _damage(stage, deed, margin)):
        says = "{who} lands a blow, and {target} takes it unhurt."
        stage.emit(ev.Performed(who, "soaked", says, target=target))
        return
    move = next((name for name in deed.elements if name in (w.CRUSH, w.PIERCE)), "")
    stage.emit(ev.Struck(who, target, "landed", amount=dealt, move=move))
    wounds.hurt(stage, target, dealt)
    if not stage.world[target].meter("health"):
        stage.emit(ev.Fell(target, who))
        return
    for element in deed.elements:
        effects.inflict(stage, who, target, element, margin)


def _damage(stage: Stage, deed: Deed, margin: int) -> int:
    who, target, world = deed.who, deed.target, stage.world
    pierces = w.PIERCE in deed.elements
    force = sheet(world, who).stat(w.STRENGTH) + WEAPON + margin
    force += ELEMENT_DICE if w.CRUSH in deed.elements else 0
    force += virtues.invoke(stage, who, "damage")
    soak = sheet(world, target).stat(w.STAMINA) + world[target].number(SOAK)
    soak -= ELEMENT_DICE if pierces else 0
    soak += virtues.invoke(stage, target, "soak")
    dealt = contest(
        stage,
        Side(who, "hits", force, w.STRENGTH),
        Side(target, "soaks", soak, w.STAMINA),
        partial(_brace, stage, target, soak),
    )
    armour = 0 if pierces else pools.edge(world[target], w.TORTOISE)
    return max(dealt - armour, 0)


def _brace(stage: Stage, who: str, soak: int, threat: int) -> int:
    """Offer a hero chi for soak, when the blow looks bad."""
    fighter = stage.world[who]
    points = min(chi.MOST - fighter.number(SOAK), chi.spare(fighter))
    grave = threat - soak / 2 >= min(_WORTH_BRACING, fighter.meter("health"))
    if fighter.role != "hero" or not points or not grave:
        return 0
    options = {"brace": f"{points} chi for as many soak dice", "take": "Save the chi"}
    if stage.ask(who, f"{who} faces {threat} damage with {soak} soak dice.", options) == "take":
        return 0
    chi.spend(stage, who, points)
    harden(stage, who, points)
    return points


def harden(stage: Stage, who: str, points: int) -> None:
    stage.mark(who, SOAK, stage.world[who].number(SOAK) + points)
    stage.emit(ev.Performed(who, "harden", "{who} sends chi to meet the blow."))
