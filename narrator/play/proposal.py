"""A typed line, read and scored but not yet played."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from narrator.language.moves import fit_move
from narrator.language.reader import read_line
from narrator.play import orders
from narrator.play.crew import Crew
from narrator.scoring.argument import score_argument
from narrator.story.brief import WORDLESS
from narrator.story.score import Score
from narrator.story.story import Story
from narrator.user.text import description
from rules.action import Action, Move
from rules.errors import Refused
from rules.system import RuleSystem
from rules.world import World

RECENT_ACTIONS = 8


@dataclass(frozen=True)
class Proposal:
    """An action that is read and scored, and can still be changed."""

    asked: Action  # what the player settled themselves
    action: Action
    score: Score | None
    free: bool  # it takes no turn
    preview: str
    world: World | None = field(default=None, repr=False, compare=False)  # that it was made in


@dataclass(frozen=True)
class Proposer:
    """Makes proposals for a story as it stands."""

    story: Story
    system: RuleSystem
    crew: Crew

    def propose(self, line: str, move: str) -> Proposal:
        """Read a line once, and score it if it will be rolled."""
        world = self.story.world
        hero, line = orders.speaker(line, world)
        self._check_standing(hero)
        asked, bonus = self._amended(Action(hero=hero, text="", move=move), line)
        if asked.text or not asked.move:
            reading = read_line(description(asked.text), world.scene, world.hero(hero))
            if not asked.move:
                reading, _ = fit_move(asked.text, reading, self._moves(hero))
            asked = replace(asked, reading=reading)
        proposal = self._proposal(asked, None, bonus or 0)  # a refusal should cost no request
        if proposal.free or not asked.text:
            return proposal
        score = self._score(asked)
        return self._proposal(asked, score, score.bonus if bonus is None else bonus)

    def amend(self, proposal: Proposal, change: str) -> Proposal:
        """The proposal with a new bonus, move or settings."""
        proposal = self.current(proposal)
        if "=" not in change:
            change = f"bonus={change}" if change.lstrip("+-").isdecimal() else f'move="{change}"'
        asked, bonus = self._amended(proposal.asked, change)
        if asked.text != proposal.asked.text:
            raise Refused(f"'{asked.text[:40]}' is not a setting of this move. /moves lists them.")
        bonus = proposal.action.bonus if bonus is None else bonus
        return self._proposal(asked, proposal.score, bonus)

    def current(self, proposal: Proposal) -> Proposal:
        """The proposal as things now stand. Raises `Refused` if they have moved on too far."""
        made_in, world = proposal.world, self.story.world
        if made_in is None or made_in is world:
            return proposal
        if (made_in.number, made_in.scene) != (world.number, world.scene):
            raise Refused("That was proposed in another scene. Describe the action again.")
        self._check_standing(proposal.asked.hero)
        return self._proposal(proposal.asked, proposal.score, proposal.action.bonus)

    def _check_standing(self, hero: str) -> None:
        if hero not in self.story.world.fighters:
            raise Refused(f"{hero} is not in this game.")
        if not self.story.world[hero].standing:
            raise Refused(f"{hero} is down until the scene ends.")

    def _moves(self, hero: str) -> Sequence[Move]:
        return self.system.moves(self.story.world, hero)

    def _amended(self, action: Action, line: str) -> tuple[Action, int | None]:
        options = {name for move in self._moves(action.hero) for name in move.options}
        return orders.amended(action, line, options)

    def _proposal(self, asked: Action, score: Score | None, bonus: int) -> Proposal:
        world = self.story.world
        action = self.system.read(world, replace(asked, bonus=bonus))
        free = any(move.free and move.name == action.move for move in self._moves(action.hero))
        preview = "" if free else self.system.preview(world, action)
        return Proposal(asked, action, score, free, preview, world)

    def _score(self, asked: Action) -> Score:
        world = self.story.world
        steps = (moment.step for moment in self.story.moments[-RECENT_ACTIONS:])
        recent = [step.action.text for step in steps if step.action]
        hero = world.hero(asked.hero)
        score = partial(
            self.crew.score, props=world.scene.props, recent=recent, cap=world.rules["bonus_cap"]
        )
        if world.stakes in WORDLESS:
            return score_argument(asked.text, (hero.name, hero.short), score)
        return score(asked.text)
