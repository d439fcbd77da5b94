"""A scene set up from a GM's numbers, and played for one turn."""

from contextlib import suppress
from dataclasses import dataclass, fields, replace
from functools import partial
from typing import Any

from narrator.play.crew import Crew
from narrator.play.game import Game
from narrator.play.one_roll import duel, memory
from narrator.play.one_roll.known import CARRIED, Known
from narrator.play.one_roll.setup import NAMELESS, SKILL, has_no_sheet, staged
from narrator.play.one_roll.thrown import TypedDice, as_throw, chi_dice_given, typed_throws
from narrator.play.table import NOBODY, Table
from narrator.story.brief import Brief
from narrator.story.records import Step, Told
from narrator.story.score import Score
from narrator.story.story import Moment
from narrator.user import config
from narrator.user.settings import Settings
from rules import limits
from rules.action import Action
from rules.dice import Pool, SeededDice
from rules.errors import Refused, unknown, within
from rules.stage import resolve_with

MOST_TAKES = 10
_INTERRUPTED = "The model was interrupted. The built-in narrator took over."


@dataclass(frozen=True, kw_only=True)
class OneRoll(Known):
    """What the GM knows. The rest is taken from the text, scored, or rolled.

    A value may be given as the command line takes it, as in `dice="1 2 6"`. Others are `Refused`.
    """

    def narrate(self, crew: Crew, table: Table = NOBODY, takes: int = 1) -> list[Moment]:
        """The same dice, told `takes` times. The first telling is kept for a roll to continue."""
        within("--takes", takes, 1, MOST_TAKES)
        crew.listener = table
        game = staged(self, crew)
        moment, brief = self._played(game)
        lines = (*(memory.heard() if self.seed is None else ()), *brief.memory.lines)
        table.saved(moment)
        told: list[Moment] = []
        narrator = crew.narrator
        for take in range(takes):
            this_take = replace(brief, memory=replace(brief.memory, lines=lines), take=take)
            try:
                telling = narrator.tell(this_take, table)
            except KeyboardInterrupt:  # there is no save, so the roll is kept by telling it
                table.retract()
                narrator = crew.built_in
                telling = replace(narrator.tell(this_take, table), warnings=(_INTERRUPTED,))
            if not told:
                game.story.apply(Told(moment.index, telling))
            lines += telling.lines
            telling = replace(telling, warnings=(*game.warnings, *telling.warnings))
            told.append(replace(moment, telling=telling, takes=take + 1))
            table.told(told[-1])
        memory.keep_evening(game.story)
        if self.seed is None:
            memory.keep_heard(list(reversed(dict.fromkeys(reversed(lines)))))
        hero = brief.hero
        if hero.name != NAMELESS and (self.pronouns or hero.pronouns != "they"):
            memory.keep_pronouns(hero.name, hero.pronouns)
        return told

    def resolve(self, crew: Crew) -> tuple[Moment, Brief]:
        """The roll, untold, and the brief for telling it."""
        return self._played(staged(self, crew))

    def _played(self, game: Game) -> tuple[Moment, Brief]:
        story = game.story
        action, score = self._action(game)
        stream = f"one roll/{story.turn}" if story.turn else "one roll"
        dice = TypedDice(action.hero, typed_throws(self), SeededDice(story.header.seed, stream))
        result = resolve_with(partial(game.system.act, action=action), story.world, dice)
        if (given := chi_dice_given(self)) > (threats := (result.roll or {}).get("threats", 0)):
            raise Refused(
                f"{'--hits' if self.hits else '--chi-dice'} gives {given}, but there is one Chi "
                f"die for each threat, and the number of threats (sixes) is {threats}."
            )
        game.warnings += dice.warnings.values()
        if self.hits is None and any(dice.typed[len(dice.asked) :]):
            game.warnings.append("The roll had no use for the last of the dice that were given.")
        step = Step(kind="turn", events=result.events, action=action, score=score, roll=result.roll)
        story.apply(story.detailed(step, result.world))
        moment = story.moments[-1]
        brief = story.brief(moment)
        brief = replace(brief, move="" if brief.move == SKILL else brief.move)
        if not duel.rival_in(brief.scene):
            return moment, brief
        brief = duel.against(brief)
        return replace(moment, facts=brief.facts), brief

    def _action(self, game: Game) -> tuple[Action, Score | None]:
        """The action with its bonus, and the score if the bonus came from one."""
        first, *_ = typed_throws(self)
        scored = self.bonus is None and first is None
        reader = game if scored else Game(game.story, game.system, Crew())  # asks no model
        plain = has_no_sheet(game.world.hero(game.world.active))
        proposal = reader.propose(self.text, self.move or (SKILL if plain else ""))
        if self.intent:
            with suppress(Refused):  # the word may also be the name of a move that is barred
                proposal = reader.amend(proposal, self.intent)
        action = proposal.action
        if self.intent and action.reading and action.reading.intent != self.intent:
            action = replace(action, reading=replace(action.reading, intent=self.intent, kind=""))
        if scored:
            return action, proposal.score
        if self.bonus is not None:
            within("--bonus", self.bonus, 0, limits.DICE)
            return replace(action, bonus=self.bonus), None
        # Dice beyond the hero's own are the bonus, in a game whose bonus is a die apiece.
        own = _first_pool(game, replace(action, bonus=0))
        thrown = len(as_throw(first, own).faces) if own and first is not None else 0
        action = replace(action, bonus=max(thrown - own.count, 0) if own else 0)
        pool = _first_pool(game, action)
        return replace(action, bonus=action.bonus if pool and pool.count == thrown else 0), None


def _first_pool(game: Game, action: Action) -> Pool | None:
    """The dice that the action would have its hero throw first, if any."""
    dice = TypedDice(action.hero, (), SeededDice(0, ""))
    resolve_with(partial(game.system.act, action=action), game.world, dice)
    return next(iter(dice.asked.values()), None)


def narrate(text: str, *, settings: Settings | None = None, **known: Any) -> Moment:
    """Resolve and tell one roll. `known` takes the fields of `OneRoll`, and any setting."""
    own = [each.name for each in fields(OneRoll)]
    chosen = {name: known.pop(name) for name in list(known) if name not in own}
    allowed = [each.name for each in fields(Settings)]
    for name, value in chosen.items():
        if name not in allowed:
            raise Refused(unknown("argument", name, [*own, *allowed]))
        if value is not None:
            settings = config.change(settings or Settings(), name, value)
    known = dict.fromkeys(CARRIED) | known
    return OneRoll(text=text, **known).narrate(Crew(settings))[0]
