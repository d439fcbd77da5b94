"""A fight from its opening to its end."""

from rules import events as ev
from rules.hermit_crab import attacks, defence, push, sorcery, style, tactics
from rules.hermit_crab.roll import Result
from rules.hermit_crab.style import Deed
from rules.hermit_crab.training import MASTER, training
from rules.hermit_crab.words import BLOCK, FOCUS, INTERCEPT, RECOVER, STRIKE
from rules.rounds import Rounds, has_acted, spend_turn
from rules.stage import Stage
from rules.world import World


def outfit(stage: Stage, who: str) -> None:
    stage.fill(who, "footing", push.footing(stage.world, who), "Footing")
    if chi := training(stage.world, who).chi:
        stage.fill(who, "chi", chi, "Chi")


def perform(stage: Stage, deed: Deed) -> Result | None:
    """Anyone's move. Returns its roll, if it has one."""
    who = deed.who
    defence.drop_guard(stage, who)
    style.adopt(stage, who, deed.style)
    channel(stage, deed)
    if deed.team:
        spend_turn(stage, summon := push.summon_of(stage.world, who))
        feat = "team-up" if deed.move in attacks.ATTACKS else "team-guard"
        stage.emit(ev.Performed(who, feat, "{who} and {target} move as one.", target=summon))
    if deed.move in attacks.ATTACKS:
        return attacks.attack(stage, deed)
    if deed.move in (BLOCK, INTERCEPT):
        defence.raise_guard(stage, deed)
    elif deed.move == FOCUS:
        _focus(stage, deed)
    elif deed.move == RECOVER:
        stage.mark(who, style.DISARMED, None)
        stage.emit(ev.Performed(who, "recover", "{who} snatches the fallen weapon back."))
    else:
        spells = training(stage.world, who).spells
        return sorcery.cast(stage, deed, next(each for each in spells if each.name == deed.move))
    return None


def command(stage: Stage, order: Deed) -> None:
    """A summon takes its turn now, if it still has one, and goes on so until told otherwise."""
    summon = push.summon_of(stage.world, order.who)
    tactics.give_order(stage, summon, order.move, order.target)
    if not order.manner.text:  # or else the player's own words have said it
        says = "{who} gives {target} its orders."
        stage.emit(ev.Performed(order.who, "command", says, target=summon))
    if not has_acted(stage.world, summon):
        spend_turn(stage, summon)
        if _begin(stage, summon) and stage.world[summon].standing:
            _play(stage, summon)
    if not ROUNDS.decided(stage) and not stage.world[order.who].standing:
        ROUNDS.go_on(stage)


def channel(stage: Stage, deed: Deed) -> None:
    if deed.chi:
        stage.shift(deed.who, "chi", -deed.chi)
        stage.emit(ev.Performed(deed.who, "chi", "{who} pours Chi into the effort."))


def settle(stage: Stage) -> None:
    for who, fighter in stage.world.fighters.items():
        if fighter.role == "hero" and not fighter.standing and fighter.meter("footing"):
            stage.emit(ev.Rose(who))
        if stage.world[who].standing:
            push.match_footing(stage, who)
    before = stage.world.foes
    ROUNDS.settle(stage)
    for foe in before:
        if stage.world.in_play and not stage.world[foe.name].standing:
            push.release(stage, foe.name)
    ROUNDS.decided(stage)


def _focus(stage: Stage, deed: Deed) -> None:
    who, fighter = deed.who, stage.world[deed.who]
    if wanted := sorcery.wanted(stage.world, who, deed.manner.text):
        sorcery.fizzle(stage, who, wanted)
    stage.mark(who, push.LOST_DICE, None)
    if chi := fighter.meters.get("chi"):
        stage.shift(who, "chi", chi.maximum)
    feat = "steady" if fighter.number(push.LOST_DICE) else "focus"
    feat = feat if tactics.able(stage.world, who, STRIKE) else "reeling"
    stage.emit(ev.Performed(who, feat, "{who} stops and takes a breath."))


def _play(stage: Stage, who: str) -> None:
    if deed := tactics.choose(stage, who):
        perform(stage, deed)


def _order(world: World) -> list[str]:
    """Highest Style first, heroes before their equals, and a summon after its summoner."""

    def place(who: str) -> tuple[int, bool, int, bool]:
        leader = world[who].word(MASTER) or who
        rank = max(training(world, leader).styles.values())
        return -rank, world[leader].role != "hero", names.index(leader), leader != who

    names = list(world.fighters)
    return sorted((who for who in names if world[who].standing), key=place)


def _begin(stage: Stage, who: str) -> bool:
    defence.drop_guard(stage, who)
    sorcery.smoulder(stage, who)
    spent = stage.world[who].number(defence.TURN_SPENT)
    stage.mark(who, defence.TURN_SPENT, None)
    return not spent


def _new_round(stage: Stage) -> None:
    for who in stage.world.fighters:
        stage.mark(who, push.ROUND_PUSH, None)


ROUNDS = Rounds(
    outfit=outfit,
    order=_order,
    play=_play,
    begin=_begin,
    new_round=_new_round,
    limit=20,
)
