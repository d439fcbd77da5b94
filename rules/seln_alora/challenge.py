"""The one roll of the game: sum an element's Ki, and grade it against a Difficulty."""

from dataclasses import dataclass, replace

from rules import events as ev
from rules.dice import Pool
from rules.seln_alora import foes, ki
from rules.seln_alora.elements import ATTRIBUTE, KI_DICE, Grade, grade
from rules.stage import Stage
from rules.world import World

PLAIN_DIFFICULTY = 10  # of an object or a task


@dataclass(frozen=True)
class Deed:
    """An Action with everything settled, whoever takes it."""

    who: str
    target: str = ""
    element: str = ""
    edge: int = 0  # the description's bonus, less any Penalty
    spend: bool = False  # one more die, and then the Ki Breaks
    into: str = ""  # the zone that a throw or a sprint ends in
    brink: str = ""  # the lethal zone that it was aimed at
    thing: str = ""  # the object to smash
    ally: str = ""  # whom a Feint is for
    follows: bool = False  # the rest of a blow that has landed, which a boss does not count twice


@dataclass(frozen=True)
class Outcome:
    faces: tuple[int, ...] = ()
    result: int = 0
    difficulty: int | None = None  # None if it is hidden, or an immunity
    grade: Grade = Grade.FAILURE


def short(world: World, who: str) -> str:
    person = world.person(who)
    return (person.short if person else "") or who


def modifier(world: World, deed: Deed) -> int:
    """Their Attribute and edge, less the Penalties for a grapple and for lying prone."""
    held = ATTRIBUTE if ki.partner(world, deed.who) else 0
    return ATTRIBUTE + deed.edge - held - foes.PRONE_PENALTY * world[deed.who].number(foes.PRONE)


def dice(world: World, deed: Deed) -> int:
    """Their Ki, and a die each for spending it and for a Bonus Ki against the target."""
    feinted = ki.feint(world) == (deed.who, deed.target)
    return KI_DICE + (1 if deed.spend else 0) + (1 if feinted else 0)


def roll(stage: Stage, deed: Deed, label: str) -> Outcome:
    """A Result that is yet to be graded. It uses up a Bonus Ki against the target."""
    world = stage.world
    sides = ki.sides(world, deed.who, deed.element)
    if not sides:
        return Outcome()
    pool = Pool(dice(world, deed), sides, deed.who, f"{label} ({deed.element})")
    faces = stage.throw(pool).faces
    if ki.feint(world) == (deed.who, deed.target):
        ki.set_feint(stage)
    if deed.spend:
        ki.break_ki(stage, deed.who, deed.element)
    return Outcome(faces, sum(faces) + modifier(world, deed))


def against(stage: Stage, deed: Deed, label: str, difficulty: int) -> Outcome:
    """A Challenge whose Difficulty everyone knows."""
    rolled = roll(stage, deed, label)
    graded = grade(rolled.result, difficulty, stage.world.rules["margin"])
    return show(stage, deed, label, replace(rolled, difficulty=difficulty, grade=graded))


def challenge(stage: Stage, deed: Deed, label: str) -> Outcome:
    """Against the target's Defence in that element. An immune foe is not even rolled for."""
    if foes.immune(stage.world, deed.target, deed.element):
        return judge(stage, deed, Outcome())
    return show(stage, deed, label, judge(stage, deed, roll(stage, deed, label)))


def judge(stage: Stage, deed: Deed, rolled: Outcome) -> Outcome:
    """Grade a Result against one foe. An immunity gives itself away; a number does not."""
    world, foe, element = stage.world, deed.target, deed.element
    defence = foes.defences(world, foe)[element]
    if defence is None:
        stage.mark(foe, foes.seen_mark(world, foe, element), 1)
        stage.emit(
            ev.Ruled(f"Failure: {short(world, foe)} is immune to {element}."),
            ev.Performed(
                deed.who, "immune", "{name} has no hold on {target}.", element, foe, vain=True
            ),
        )
    graded = grade(rolled.result, defence, world.rules["margin"])
    return replace(rolled, difficulty=foes.known(world, foe).get(element), grade=graded)


def defend(stage: Stage, who: str, by: str, element: str, result: int) -> Grade:
    """Foes never roll: they name an element and a Result, and the defender must meet it."""
    world = stage.world
    with_bonus = ki.feint(world) == (who, by) and _spends_bonus(stage, who, element, result)
    deed = Deed(who, by if with_bonus else "", element)
    return against(stage, deed, f"Defence from {short(world, by)}", result).grade


def verdict(outcome: Outcome) -> str:
    return f"against {outcome.difficulty or '?'}: {outcome.grade.name.title()}"


def show(stage: Stage, deed: Deed, label: str, outcome: Outcome, *, graded: bool = True) -> Outcome:
    added = outcome.result - sum(outcome.faces)
    total = f"{added:+} = {outcome.result}" if outcome.faces else "no Ki, so 0"
    title = f"{short(stage.world, deed.who)}: {label} ({deed.element})"
    readings = tuple[ev.Reading, ...]("plain" for _ in outcome.faces)
    summary = f"{total} {verdict(outcome)}" if graded else total
    stage.emit(ev.Rolled(deed.who, title, outcome.faces, readings, summary))
    return outcome


def _spends_bonus(stage: Stage, who: str, element: str, result: int) -> bool:
    if stage.world[who].role != "hero":
        return False
    options = [("keep", "Keep it for your own turn"), ("use", "Add it to this defence")]
    if not stage.world[who].meter("aura"):
        options.reverse()
    question = f"You must meet {result} in {element}. Use your Bonus Ki?"
    return stage.ask(who, question, dict(options)) == "use"
