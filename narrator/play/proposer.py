"""Reads and scores a typed line, and decides whether it will be rolled."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import get_args

from narrator.language.moves import fit_move
from narrator.language.reader import read_line
from narrator.play import orders
from narrator.play.crew import Crew
from narrator.play.fiction import interludes, listeners, notebook
from narrator.play.proposal import Kind, Proposal, rolled_preview, unrolled_preview
from narrator.scoring.debates import score_argument
from narrator.story.brief import WORDLESS
from narrator.story.score import Score
from narrator.story.story import Story
from narrator.user.safe_text import description
from rules.action import Action, Move
from rules.deeds import WORDS
from rules.dice import SeededDice
from rules.errors import Refused
from rules.reading import Intent, Reading
from rules.stage import resolve
from rules.system import RuleSystem
from rules.world import World

RECENT_ACTIONS = 8
HELP = 1  # dice for a second hero
_BEYOND_DOUBT = 0.9  # a free beat that is this sure is not worth a model's second opinion


@dataclass(frozen=True)
class Proposer:
    """Makes proposals for a story as it stands."""

    story: Story
    system: RuleSystem
    crew: Crew

    def propose(self, line: str, move: str, *, free: bool) -> Proposal:
        """Read a line once, and score it if it will be rolled. Unless `free`, it will be."""
        world = self.story.world
        hero, helper, line = orders.speakers(line, world)
        if self.story.in_interlude:
            reading = read_line(description(line), world.scene, world.hero(hero))
            reading = listeners.as_mere_talk(self.story, line, reading) or reading
            action = Action(hero=hero, text=line, reading=reading)
            return self._unrolled(action, interludes.kind_of_line(self.story, line, reading))
        self._check_standing(hero, helper)
        asked, bonus = self._amended(Action(hero=hero, text="", move=move), line)
        if asked.move and not asked.text:
            return self._rolled(asked, None, bonus or 0, helper)
        reading = read_line(description(asked.text), world.scene, world.hero(hero))
        asked, rivals = self._fitted(asked, reading)
        insists = bonus is not None or asked.move or asked.target or asked.options or helper
        unrolled = self._free_beat(asked, reading) if free and not insists else None
        if unrolled and not (self.crew.has_a_reader and _is_in_doubt(unrolled)):
            return unrolled
        proposal = self._scored(asked, bonus, helper, read=True)
        heard = proposal.asked.reading
        if heard is None or heard == asked.reading:
            return unrolled or replace(proposal, rivals=rivals)
        # A model has read it, and its word is better.
        return (
            self._free_beat(proposal.asked, heard) if free and not insists else None
        ) or proposal

    def amend(self, proposal: Proposal, change: str) -> Proposal:
        """The proposal with a new bonus, move, settings or reading."""
        proposal = self.current(proposal)
        asked, bonus = proposal.asked, None
        if change.casefold() == "free":
            reading = asked.reading or Reading()
            beat = replace(reading, free=reading.free or "gesture")
            return self._unrolled(replace(asked, move="", reading=beat), "beat")
        if corrected := self._corrected(asked, change.casefold()):
            asked, _ = self._fitted(asked, corrected)
        else:
            if "=" not in change:
                is_bonus = change.lstrip("+-").isdecimal()
                change = f"bonus={change}" if is_bonus else f'move="{change}"'
            asked, bonus = self._amended(asked, change)
        if asked.text != proposal.asked.text:
            raise Refused(f"'{asked.text[:40]}' is not a setting of this move. /moves lists them.")
        if proposal.kind != "roll":
            return self._scored(asked, bonus, proposal.helper)
        bonus = proposal.action.bonus if bonus is None else bonus
        return self._rolled(asked, proposal.score, bonus, proposal.helper)

    def current(self, proposal: Proposal) -> Proposal:
        """The proposal as things now stand. Raises `Refused` if they have moved on too far."""
        made_in, world = proposal.world, self.story.world
        if made_in is None or made_in is world:
            return proposal
        if _scene_of(made_in) != _scene_of(world):
            raise Refused("That was proposed in another scene. Describe the action again.")
        if proposal.kind not in ("roll", "move"):
            return proposal
        self._check_standing(proposal.asked.hero, proposal.helper)
        return self._rolled(proposal.asked, proposal.score, proposal.action.bonus, proposal.helper)

    def _check_standing(self, *heroes: str) -> None:
        for hero in filter(None, heroes):
            if hero not in self.story.world.fighters:
                raise Refused(f"{hero} is not in this game.")
            if not self.story.world[hero].standing:
                raise Refused(f"{hero} is down until the scene ends.")

    def _moves(self, hero: str) -> Sequence[Move]:
        return self.system.moves(self.story.world, hero)

    def _amended(self, action: Action, line: str) -> tuple[Action, int | None]:
        options = {name for move in self._moves(action.hero) for name in move.options}
        return orders.amended(action, line, options)

    def _fitted(self, asked: Action, reading: Reading) -> tuple[Action, tuple[Move, ...]]:
        """The action with its reading, which names the move that fits if the player has not."""
        if asked.move:
            return replace(asked, reading=reading), ()
        reading, rivals = fit_move(asked.text, reading, self._moves(asked.hero))
        return replace(asked, reading=reading), rivals

    def _corrected(self, asked: Action, word: str) -> Reading | None:
        """The reading as one word corrects it; None for any other word, such as a move's name."""
        reading = replace(asked.reading or Reading(), free="")
        if any(move.key == word for move in self._moves(asked.hero)) and word != "attack":
            return None
        if word in get_args(Intent) and word != reading.intent:
            return reading.with_sure(intent=word, kind="", mercy="")
        if word in ("spare", "kill"):
            kind = reading.kind if reading.intent == "attack" else ""
            mercy = (reading.mercy or "stun") if word == "spare" else ""
            return reading.with_sure(intent="attack", kind=kind, mercy=mercy)
        if word == reading.intent:
            return reading.with_sure(intent=word)
        return reading if word == "roll" else None

    def _free_beat(self, asked: Action, unfitted: Reading) -> Proposal | None:
        """The proposal for a line that tries to beat nobody; None for a line that does."""
        world, reading = self.story.world, asked.reading or unfitted
        is_a_move = reading.trusts("move") and reading.deed not in (*WORDS, "taunt", "question")
        if not is_a_move and (talk := listeners.as_mere_talk(self.story, asked.text, unfitted)):
            reading = talk
        elif world.stakes in WORDLESS and reading.free in ("say", "ask", "taunt"):
            return None  # here, words are the weapons
        numbers_or_asks = re.search(r"[\d?]", asked.text)  # which makes any line look like chat
        if reading.free == "table" and numbers_or_asks and listeners.has_own_deed(asked.text):
            reading = replace(reading, free="" if reading.intent == "attack" else "gesture")
        if not reading.free:
            return None
        asked = replace(asked, reading=reading)
        if reading.free == "table" or (reading.free == "surrender" and world.scene.fight):
            return self._unrolled(asked, reading.free)
        if reading.free == "taunt" and (flourish := self._flourish(asked)):
            return flourish
        plain = replace(reading, free="gesture") if reading.free == "surrender" else reading
        return self._unrolled(replace(asked, reading=plain), "beat")

    def _flourish(self, asked: Action) -> Proposal | None:
        """A taunt is the game's flourish, if it has one and would allow it now."""
        move = next((each for each in self._moves(asked.hero) if each.key == "flourish"), None)
        if move is None:
            return None
        proposal = self._rolled(replace(asked, move=move.name), None, 0, "")
        try:
            resolve(
                partial(self.system.act, action=proposal.action),
                self.story.world,
                SeededDice(0, ""),
            )
        except Refused:
            return None
        return replace(proposal, asked=asked, preview=f"Taunting: {move.help}")

    def _unrolled(self, asked: Action, kind: Kind) -> Proposal:
        reading = asked.reading or Reading()
        speaks = reading.free in ("say", "ask")
        listener = listeners.listener(self.story, asked.text, reading) if speaks else None
        preview = unrolled_preview(reading, kind, listener)
        return Proposal(asked, asked, None, True, preview, kind, world=self.story.world)

    def _scored(
        self, asked: Action, bonus: int | None, helper: str, *, read: bool = False
    ) -> Proposal:
        """With `read`, a model that scores the line also reads it."""
        proposal = self._rolled(asked, None, bonus or 0, helper)  # a refusal should cost no request
        if proposal.free:
            return proposal
        score, reading = self._score(asked, asked.reading if read else None)
        suggested = score.bonus + (HELP if helper else 0)
        asked = replace(asked, reading=reading or asked.reading)
        return self._rolled(asked, score, suggested if bonus is None else bonus, helper)

    def _rolled(self, asked: Action, score: Score | None, bonus: int, helper: str) -> Proposal:
        world = self.story.world
        action = self.system.read(world, replace(asked, bonus=bonus))
        if any(move.free and move.name == action.move for move in self._moves(action.hero)):
            return Proposal(asked, action, score, True, "", "move", world=world)
        preview = self.system.preview(world, action)
        if reading := action.reading:
            action = replace(action, reading=replace(reading, free=""))
            preview = rolled_preview(reading, helper, preview)
        return Proposal(asked, action, score, False, preview, helper=helper, world=world)

    def _score(self, asked: Action, reading: Reading | None) -> tuple[Score, Reading | None]:
        world = self.story.world
        steps = (moment.step for moment in self.story.moments[-RECENT_ACTIONS:])
        moves = [] if asked.move else [move for move in self._moves(asked.hero) if not move.free]

        def score(text: str) -> Score:
            nonlocal reading
            earned, reading = self.crew.score_and_read(
                text,
                (reading, world.scene, moves) if reading else None,
                props=[*world.scene.props, *notebook.established(self.story)],
                recent=[step.action.text for step in steps if step.action and step.kind == "turn"],
                cap=world.rules["bonus_cap"],
            )
            return earned

        argues = world.stakes in WORDLESS
        earned = score_argument(asked.text, score) if argues else score(asked.text)
        return earned, reading


def _is_in_doubt(proposal: Proposal) -> bool:
    return (proposal.asked.reading or Reading()).sure.get("free", 1.0) < _BEYOND_DOUBT


def _scene_of(world: World) -> object:
    return world.number, world.scene, world.outcome
