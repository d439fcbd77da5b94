"""A fight from initiative to its end."""

from rules import events as ev
from rules import troupe
from rules.dice import Pool
from rules.rounds import Rounds
from rules.stage import Stage
from rules.white_mountain import attack, chi, effects, pools, roll, tactics, virtues, wounds
from rules.white_mountain import words as w
from rules.white_mountain.deed import Deed
from rules.white_mountain.sheet import EXTRA, sheet
from rules.world import Fighter, World

GUARD_DICE = 2
_INITIATIVE = "_initiative"
_AIMED = {
    w.ATTACK: attack.attack,
    w.FLURRY: attack.flurry,
    w.OVERAWE: attack.overawe,
    w.CAST: attack.cast,
}


def outfit(stage: Stage, who: str) -> None:
    own = sheet(stage.world, who)
    stage.fill(who, "health", sum(wounds.track(own)), "Health")
    if own is not EXTRA:
        stage.fill(who, "chi", own.chi, "Chi")
        stage.fill(who, "willpower", own.willpower, "Will")
    if stage.world[who].role == "hero":
        stage.fill(who, "rerolls", own.legend, "Rerolls")


def open_fight(stage: Stage, extras: int) -> None:
    for hero in stage.world.heroes:
        _roll_initiative(stage, hero.name)
    ROUNDS.open(stage, extras)
    world = stage.world
    order = (
        f"{troupe.called(world, who)} {world[who].number(_INITIATIVE)}" for who in _order(world)
    )
    stage.emit(ev.Ruled(f"Initiative: {', '.join(order)}."))


def prepare(stage: Stage, deed: Deed) -> bool:
    """All that is declared before the roll. False if the effort makes them pass out."""
    who = deed.who
    stage.flag(who, roll.WATCHFUL, deed.watchful)
    if deed.defend:
        stage.mark(who, attack.DEFEND, deed.defend, lasting=True)
    if deed.shrug and effects.worst(stage.world[who]) and stage.world[who].meter("willpower"):
        effects.shrug(stage, who, deed.shrug)
    flush = (points := chi.cost(stage.world, deed)) <= stage.world[who].meter("chi")
    if points:
        chi.spend(stage, who, points)
    if not stage.world[who].standing:
        return False
    if deed.stance:
        stage.mark(who, pools.STANCE, deed.stance)
        name = deed.stance.replace(" + ", " and ")
        stage.emit(ev.Performed(who, "stance", "{who} takes the {name} stance.", name))
    if deed.soak:
        attack.harden(stage, who, deed.soak)
    if deed.chi and flush and not deed.virtue:  # or else they have had their sentence
        stage.emit(ev.Performed(who, "chi", "{who} pours chi into the attack."))
    virtues.swear(stage, deed)
    return True


def perform(stage: Stage, deed: Deed) -> int | None:
    """Anyone's turn. Returns the net successes, if there was a roll."""
    who, margin = deed.who, None
    _lower_guard(stage, who)
    if effects.can_act(stage, who) and prepare(stage, deed):
        if deed.move == w.GUARD:
            stage.mark(who, attack.GUARD, GUARD_DICE + deed.flair)
            stage.emit(ev.Performed(who, "guard", "{who} stays on guard."))
        else:
            margin = _AIMED[deed.move](stage, deed)
    stage.mark(who, w.FLOORED, None)
    chi.show(stage, who)
    _rout_the_leaderless(stage)
    effects.let_go(stage)
    return margin


def beaten(fighter: Fighter) -> bool:
    spent = fighter.number(chi.PASSED_OUT) and not fighter.meter("chi")
    return bool(spent) or not fighter.meter("health")


def _rout_the_leaderless(stage: Stage) -> None:
    """Nameless foes do not outstay their boss."""
    world = stage.world
    if world.scene.boss and not world.standing("boss"):
        troupe.thin_to(stage, sum(1 for foe in world.foes if foe.named))


def _enter(stage: Stage, who: str) -> None:
    outfit(stage, who)
    _roll_initiative(stage, who)


def _roll_initiative(stage: Stage, who: str) -> None:
    own = sheet(stage.world, who)
    (face,) = stage.throw(Pool(1, 10, who, "initiative")).faces
    stage.mark(who, _INITIATIVE, own.stat(w.DEXTERITY) + own.stat(w.WITS) + face)


def _order(world: World) -> list[str]:
    """Heroes win ties."""
    return sorted(
        world.fighters, key=lambda who: (-world[who].number(_INITIATIVE), world[who].role != "hero")
    )


def _lower_guard(stage: Stage, who: str) -> None:
    stage.mark(who, attack.SOAK, None)
    stage.mark(who, attack.GUARD, None)


def _begin(stage: Stage, who: str) -> bool:
    _lower_guard(stage, who)
    if acts := effects.can_act(stage, who):
        effects.struggle(stage, who)
    return acts


ROUNDS = Rounds(
    outfit=_enter,
    order=_order,
    play=lambda stage, who: perform(stage, tactics.choose(stage, who)),
    begin=_begin,
    new_round=pools.refill,
)
