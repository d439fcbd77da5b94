"""A fight in rounds: whose turn it is, and when it is won or lost."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from rules import events as ev
from rules import troupe
from rules.stage import Stage
from rules.world import Fighter, World

_ROUND = "_round"  # on the scene, the round in play; on a fighter, the last that they acted in


def round_number(world: World) -> int:
    """The round in play, from 1; 0 in a scene that has no rounds."""
    return world.setting.number(_ROUND)


def spend_turn(stage: Stage, who: str) -> None:
    """They do not act again, or at all, in this round."""
    stage.mark(who, _ROUND, round_number(stage.world))


def has_acted(world: World, who: str) -> bool:
    """Whether they have had, or lost, their turn in this round."""
    return world[who].number(_ROUND) >= round_number(world)


def vigour(fighter: Fighter) -> float:
    """The share of their first meter that is left."""
    first = next(iter(fighter.meters.values()), None)
    return first.value / first.maximum if first and first.maximum else 1.0


def _always(stage: Stage, who: str) -> bool:
    """Called as anyone's turn starts. If it returns False, they lose the turn."""
    return True


def _nothing(stage: Stage) -> None:
    """Called as each round starts, the first one too."""


@dataclass(frozen=True, kw_only=True)
class Rounds:
    """A game's way of fighting. It calls `open`, then `go_on` after each hero's turn."""

    outfit: troupe.Outfit
    order: Callable[[World], Iterable[str]]  # everyone, first to act first; the fallen are skipped
    play: Callable[[Stage, str], object]  # the turn of a foe or an ally
    begin: Callable[[Stage, str], bool] = _always
    new_round: Callable[[Stage], None] = _nothing
    limit: int = 15

    def open(self, stage: Stage, extras: int) -> None:
        """Bring everyone on. A scene starts on a hero, so quicker foes act just after them."""
        troupe.muster(stage, self.outfit, extras)
        self._next_round(stage)
        first = next(who for who in self._waiting(stage.world) if stage.world[who].role == "hero")
        self.begin(stage, first)
        stage.emit(ev.TurnPassed(first))

    def go_on(self, stage: Stage) -> None:
        """Play until a hero is up or the scene ends.

        A hero who has acted out of turn has used the turn of the one who was up.
        """
        spend_turn(stage, stage.world.active)
        while not self.decided(stage):
            if who := next(iter(self._waiting(stage.world)), None):
                if self._is_up(stage, who):
                    return
            elif round_number(stage.world) < self.limit:
                self._next_round(stage)
            else:
                _call_time(stage)

    def decided(self, stage: Stage) -> bool:
        """End the scene if either side is gone. Otherwise, bring on any reinforcements."""
        if stage.world.outcome is None:
            if stage.world.standing("hero"):
                troupe.reinforce(stage, self.outfit)
            if not stage.world.foes and not troupe.foes_left(stage.world):
                stage.emit(ev.SceneEnded("won"))
            elif not stage.world.standing("hero"):
                stage.emit(ev.SceneEnded("lost"))
        return stage.world.outcome is not None

    def settle(self, stage: Stage, beaten: Callable[[Fighter], bool] | None = None) -> None:
        """After a GM's override. `beaten` says who is out, going by their meters."""
        world = stage.world
        if world.setting.meter("danger") != troupe.foes_left(world):
            troupe.thin_to(stage, world.setting.meter("danger"))
        elif beaten:
            _fell_or_raise(stage, beaten)
        if not self.decided(stage) and not stage.world[world.active].standing:
            stage.emit(ev.TurnPassed(stage.world.next_hero(world.active)))

    def _waiting(self, world: World) -> list[str]:
        return [w for w in self.order(world) if world[w].standing and not has_acted(world, w)]

    def _is_up(self, stage: Stage, who: str) -> bool:
        """Start someone's turn, and play it unless it is a hero's to take."""
        acts = self.begin(stage, who) and stage.world[who].standing
        if self.decided(stage):
            return False
        if acts and stage.world[who].role == "hero":
            stage.emit(ev.TurnPassed(who))
            return True
        spend_turn(stage, who)
        if acts:
            self.play(stage, who)
        return False

    def _next_round(self, stage: Stage) -> None:
        stage.mark(ev.SCENE, _ROUND, round_number(stage.world) + 1)
        self.new_round(stage)


def _fell_or_raise(stage: Stage, beaten: Callable[[Fighter], bool]) -> None:
    for fighter in stage.world.fighters.values():
        if fighter.standing and beaten(fighter):
            stage.emit(ev.Fell(fighter.name, harm=stage.world.stakes))
        elif fighter.role == "hero" and not fighter.standing and not beaten(fighter):
            stage.emit(ev.Rose(fighter.name))


def _call_time(stage: Stage) -> None:
    """At the round limit, the side that is worse off gives way. A tie goes to the heroes."""
    heroes, foes = stage.world.standing("hero"), stage.world.foes
    won = _mean_vigour(heroes) >= _mean_vigour(foes)
    side = "foes" if won else "heroes"
    stage.emit(ev.Ruled(f"After {round_number(stage.world)} rounds, the {side} give way."))
    stage.emit(*(ev.Fell(each.name, harm="morale") for each in (foes if won else heroes)))
    if won:
        troupe.thin_to(stage, 0)


def _mean_vigour(side: Sequence[Fighter]) -> float:
    return sum(map(vigour, side)) / len(side)
