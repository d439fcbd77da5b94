"""Attack and its kin: the area attack, the thrown weapon, the Opportunity, the smashed object."""

from collections.abc import Iterable
from dataclasses import replace

from rules import events as ev
from rules.seln_alora import challenge as roll
from rules.seln_alora import foes, harm, ki, throws, weapons, zones
from rules.seln_alora.challenge import Deed, Outcome
from rules.seln_alora.elements import Grade, chance
from rules.stage import Stage
from rules.world import World

GUESS = 11  # at a hidden Defence


def odds(world: World, deed: Deed) -> float:
    """Of a Success, going only by what the heroes know."""
    defence = foes.known(world, deed.target).get(deed.element, GUESS)
    return chance(ki.sides(world, deed.who, deed.element), roll.modifier(world, deed), defence)


def worth(world: World, deed: Deed) -> float:
    """The damage that an Attack can expect to do."""
    if deed.element not in foes.open_to(world, deed.target):
        return 0
    if world[deed.who].word(weapons.LIES_IN) in (world[deed.who].zone, world[deed.target].zone):
        world = world.after([ev.Marked(deed.who, weapons.LIES_IN, None)])  # picked up on the way
    dealt = weapons.damage(world, deed.who, deed.element) - foes.foe(world, deed.target).armour
    return odds(world, deed) * max(dealt, 0)


def best(world: World, who: str, target: str, among: Iterable[str]) -> Deed:
    deeds = (Deed(who, target, each) for each in among)
    return max(deeds, key=lambda deed: (worth(world, deed), odds(world, deed)))


def attack(stage: Stage, deed: Deed, label: str = "Attack") -> Outcome:
    return _strike(stage, deed, label, weapons.damage(stage.world, deed.who, deed.element))


def hurl(stage: Stage, deed: Deed) -> Outcome:
    """The Ki Breaks first, and the weapon stays where it was thrown, hit or miss."""
    ki.break_ki(stage, deed.who, deed.element)
    amount = weapons.damage(stage.world, deed.who, deed.element)
    stage.mark(deed.who, weapons.LIES_IN, stage.world[deed.target].zone)
    return _strike(stage, deed, "Hurl", amount, "hurl")


def area(stage: Stage, deed: Deed) -> Outcome:
    ki.add_charge(stage, deed.who, deed.element, -1)
    rolled = roll.roll(stage, deed, "Area attack")
    roll.show(stage, deed, "Area attack", rolled, graded=False)
    outcomes = engulf(stage, deed, rolled, weapons.damage(stage.world, deed.who, deed.element))
    if flourished := [who for who, each in outcomes.items() if each.grade == Grade.FLOURISH]:
        _flourish(stage, replace(deed, target=flourished[0]))
    return outcomes[deed.target]


def engulf(stage: Stage, deed: Deed, rolled: Outcome, amount: int) -> dict[str, Outcome]:
    """One Result against everyone in the target's zone. Returns how it fared against each foe."""
    zone = stage.world[deed.target].zone
    says = "{who} fills a whole stretch of the battlefield with {name}."
    stage.emit(ev.Performed(deed.who, "area", says, deed.element))
    outcomes = {}
    for caught in zones.occupants(stage.world, zone):
        blow = replace(deed, target=caught.name)
        if caught.hostile:
            outcomes[caught.name] = outcome = roll.judge(stage, blow, rolled)
            name = roll.short(stage.world, caught.name)
            stage.emit(ev.Ruled(f"On {name}, {rolled.result} {roll.verdict(outcome)}"))
            _land(stage, blow, outcome.grade, amount)
        elif stage.world[caught.name].standing:
            _catch_friend(stage, blow, rolled.result, amount)
    return outcomes


def smash(stage: Stage, deed: Deed) -> Outcome:
    """The wreck comes down on a foe, whatever their Defence."""
    outcome = roll.against(stage, replace(deed, target=""), "Smash", roll.PLAIN_DIFFICULTY)
    if not outcome.grade.succeeds:
        says = "{who} strikes {name}, which holds."
        stage.emit(ev.Performed(deed.who, "unbroken", says, weapons.the(deed.thing), vain=True))
        return outcome
    stage.mark(ev.SCENE, f"_smashed {deed.thing}", 1)
    thing = weapons.the(deed.thing)
    stage.emit(ev.Performed(deed.who, "smash", "{who} wrecks {name}.", thing))
    stage.emit(ev.Established(f"{deed.who} wrecked {thing}."))
    stage.mark(deed.target, foes.PRONE, 1)
    harm.hurt(stage, deed, 2 if outcome.grade == Grade.FLOURISH else 1, "wreck")
    return outcome


def objects(world: World) -> list[str]:
    return [prop for prop in world.scene.props if not world.setting.number(f"_smashed {prop}")]


def offer_opportunity(stage: Stage, who: str, foe: str) -> None:
    """A free Attack on a foe who has left themselves unguarded, for a Charge."""
    world = stage.world
    near = world[who].zone == world[foe].zone or weapons.ranged(world, who)
    if not near or not ki.charged(world, who):
        return
    deed = best(world, who, foe, ki.charged(world, who))
    if not worth(world, deed):
        return
    options = {"strike": f"Attack now, for one {deed.element} Charge", "hold": "Keep the Charge"}
    question = f"An Opportunity: {roll.short(world, foe)} is unguarded."
    if stage.ask(who, question, options) == "strike":
        ki.add_charge(stage, who, deed.element, -1)
        says = "{who} sees {target} unguarded, and strikes back at once."
        stage.emit(ev.Performed(who, "opportunity", says, target=foe))
        attack(stage, deed, "Opportunity")


def _strike(stage: Stage, deed: Deed, label: str, amount: int, move: str = "") -> Outcome:
    outcome = roll.challenge(stage, deed, label)
    hurt = _land(stage, deed, outcome.grade, amount, move)
    if outcome.grade == Grade.FLOURISH:
        _flourish(stage, replace(deed, follows=hurt))
    return outcome


def _land(stage: Stage, deed: Deed, grade: Grade, amount: int, move: str = "") -> bool:
    if grade.succeeds:
        return harm.hurt(stage, deed, amount, move)
    harm.miss(stage, deed, move)
    if grade == Grade.DISASTER and foes.foe(stage.world, deed.target).punishes:
        harm.backlash(stage, deed.target, deed.who, "a Disaster")
    return False


def _catch_friend(stage: Stage, blow: Deed, result: int, amount: int) -> None:
    safe = roll.defend(stage, blow.target, blow.who, blow.element, result).succeeds
    if not stage.world[blow.who].hostile:  # friendly fire is told as the blast's doing
        blow = replace(blow, who=ev.SCENE)
    if safe:
        harm.miss(stage, blow, "area")
    else:
        harm.hurt(stage, blow, amount, "area")


def _flourish(stage: Stage, deed: Deed) -> None:
    """One benefit of three. Allies have no Charge to gain, and are content with the hit."""
    world, who = stage.world, deed.who
    if world[who].role != "hero" or not world[who].standing or not world.foes:
        return
    options = _benefits(world, deed)
    taken = stage.ask(who, "A Flourish! Take a benefit.", options) if len(options) > 1 else "charge"
    if taken == "throw":
        throws.force(stage, replace(deed, into=""), "throw")
    elif taken == "withdraw":
        stage.emit(ev.Moved(who, zone := _refuge(world, who)))
        stage.emit(ev.Performed(who, "withdraw", "{who} springs clear, to {name}.", zone))
    else:
        ki.add_charge(stage, who, deed.element, 1)
        stage.emit(ev.Ruled(f"The Flourish earns one {deed.element} Charge."))
        stage.emit(ev.Performed(who, "charge", "{who} gathers more {name} Ki.", deed.element))


def _benefits(world: World, deed: Deed) -> dict[str, str]:
    here, target = world[deed.who].zone, world[deed.target]
    options = {}
    if target.standing and target.zone == here:
        options["throw"] = f"Throw your foe to {throws.landing(world, target.name)}"
    options["charge"] = f"Gain one {deed.element} Charge"
    engaged = any(each.hostile for each in zones.occupants(world, here))
    if engaged and not ki.partner(world, deed.who) and (refuge := _refuge(world, deed.who)) != here:
        options["withdraw"] = f"Break away to {refuge}"
    if "throw" in options and not deed.follows:
        options["throw"] = options.pop("throw")  # it may do no damage, so it is not the default
    return options


def _refuge(world: World, who: str) -> str:
    here = world[who].zone
    away = zones.around(world, here, zones.half(world.rules["speed"]))[1:]
    return min(away, key=lambda zone: [f.zone for f in world.foes].count(zone), default=here)
