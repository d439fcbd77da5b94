"""Winning without a blow: Reason, Intimidate, Feint and Assess."""

from dataclasses import replace

from rules import events as ev
from rules.rounds import round_number
from rules.seln_alora import foes, harm, ki
from rules.seln_alora.challenge import Deed, Outcome, challenge, short
from rules.seln_alora.elements import ELEMENTS, Grade
from rules.stage import Stage
from rules.world import World

STACKING = ("feint", "intimidate")
STACKING_PENALTY = 2
_HARMS: dict[str, ev.Harm] = {"reason": "wits", "intimidate": "morale"}
_FEINTED = "_feinted"  # the last round in which a Bonus Ki was made


def penalty(world: World, who: str, move: str) -> int:
    """Each earlier try in this scene counts, whatever came of it."""
    return STACKING_PENALTY * world[who].number(f"_tried {move}")


def hears(world: World, foe: str, move: str) -> bool:
    return move != "reason" or not foes.foe(world, foe).mindless


def sway(stage: Stage, deed: Deed, move: str) -> Outcome:
    """Reason or Intimidate. A Flourish against the stoutest listener shakes them all."""
    world, target = stage.world, deed.target
    heard = {f.name: foes.defences(world, f.name)[deed.element] for f in world.foes}
    listeners = {who: n for who, n in heard.items() if n is not None and hears(world, who, move)}
    outcome = _try(stage, deed, move)
    if outcome.grade == Grade.FLOURISH and listeners[target] == max(listeners.values()):
        stage.emit(ev.Ruled(f"That was the highest {deed.element} Defence: 1 more to every foe."))
        harm.hurt(stage, deed, 3, move, _HARMS[move])
        for other in (who for who in listeners if who != target):
            harm.hurt(stage, replace(deed, target=other), 1, "overheard", _HARMS[move])
    elif outcome.grade.succeeds:
        harm.hurt(stage, deed, 2 if outcome.grade == Grade.FLOURISH else 1, move, _HARMS[move])
    elif target in listeners:
        _fall_flat(stage, deed, move, outcome.grade)
    return outcome


def _fall_flat(stage: Stage, deed: Deed, move: str, grade: Grade) -> None:
    if move == "reason":  # as a blow, so that the words are told as an argument
        stage.emit(ev.Struck(deed.who, deed.target, "blocked", "wits", 0, move))
    elif grade == Grade.FAILURE:
        says = "{who} makes a show of menace, and {target} is unmoved."
        stage.emit(ev.Performed(deed.who, "unmoved", says, target=deed.target, vain=True))
    if grade == Grade.DISASTER:
        stage.shift(deed.target, "aura", 1)
        says = "{who} only emboldens {target}."
        stage.emit(ev.Performed(deed.who, "emboldened", says, move, deed.target, vain=True))


def feint_barred(world: World) -> str:
    if pair := ki.feint(world):
        return f"Only one Feint may be active, and {short(world, pair[0])} has yet to spend it."
    if world.setting.number(_FEINTED) == round_number(world):
        return "A Bonus Ki can be made only once a round."
    return ""


def feint(stage: Stage, deed: Deed) -> Outcome:
    outcome = _try(stage, deed, "feint")
    if outcome.grade.succeeds:
        ki.set_feint(stage, deed.ally, deed.target)
        stage.mark(ev.SCENE, _FEINTED, round_number(stage.world))
        says = "{who} distracts {target}, and leaves an opening for {name}."
        stage.emit(
            ev.Performed(deed.who, "feint", says, short(stage.world, deed.ally), deed.target)
        )
    elif not foes.immune(stage.world, deed.target, deed.element):
        says = "{who} feints, and {target} is not fooled."
        stage.emit(ev.Performed(deed.who, "unfooled", says, target=deed.target, vain=True))
    return outcome


def secrets(world: World, foe: str) -> list[str]:
    """The Defences that are still hidden, weakest first."""
    real, known = foes.defences(world, foe), foes.known(world, foe)
    return sorted((each for each in ELEMENTS if each not in known), key=lambda e: real[e] or 100)


def assess(stage: Stage, deed: Deed) -> Outcome:
    foe, hidden = deed.target, secrets(stage.world, deed.target)
    outcome = challenge(stage, deed, "Assess")
    if not outcome.grade.succeeds:
        if not foes.immune(stage.world, foe, deed.element):
            says = "{who} studies {target}, and learns nothing more."
            stage.emit(ev.Performed(deed.who, "unread", says, target=foe, vain=True))
        return outcome
    for element in hidden if outcome.grade == Grade.FLOURISH else hidden[:1]:
        stage.mark(foe, foes.seen_mark(stage.world, foe, element), 1)
    says = "{who} studies {target}, and learns how that guard would meet {name}."
    stage.emit(ev.Performed(deed.who, "assess", says, hidden[0], foe))
    return outcome


def _try(stage: Stage, deed: Deed, move: str) -> Outcome:
    edge = deed.edge - penalty(stage.world, deed.who, move)
    if move in STACKING:
        stage.mark(deed.who, f"_tried {move}", stage.world[deed.who].number(f"_tried {move}") + 1)
    return challenge(stage, replace(deed, edge=edge), move.title())
