"""What a game may stop to ask. Each question holds `then`, which goes on with its answer."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar

from narrator.play import gm
from narrator.play.game import Game
from narrator.play.proposal import Proposal
from narrator.play.throws import example, looks_like_dice, read_throw
from rules import matching
from rules.dice import Pool, Throw
from rules.errors import Refused, WuxiaError, unknown
from rules.events import Choice

_YES = ("", "y", "yes", "ok")
_A_SENTENCE = 3  # words


def is_sentence(line: str) -> bool:
    """Whether a line is too long to be a mistyped answer."""
    return len(line.split()) >= _A_SENTENCE or line.casefold().startswith("i ")


class Question(ABC):
    """Something that the next line may answer. An empty line takes the default."""

    kind: ClassVar[str]
    cancels: ClassVar[tuple[str, ...]] = ("cancel",)  # the words that back out
    refusals = 0

    @property
    @abstractmethod
    def text(self) -> str:
        """The question, as a player reads it."""

    @property
    def prompt(self) -> str:
        """What a terminal shows where the answer is typed."""
        return "Your choice (Enter for 1): "

    @abstractmethod
    def fits(self, line: str) -> bool:
        """Whether the line is meant as an answer, even a wrong one."""

    @abstractmethod
    def answer(self, line: str) -> None:
        """Go on with this answer, or raise a `WuxiaError` that says what is wanted."""

    def to_json(self) -> dict[str, Any]:
        return {"kind": self.kind}


@dataclass
class Choosing(Question):
    """One of a game's own choices."""

    kind = "choice"

    choice: Choice
    then: Callable[[str], None]

    @property
    def text(self) -> str:
        options = enumerate(self.choice.options, 1)
        menu = (f"  {number}. {option.label} ({option.key})" for number, option in options)
        return "\n".join([self.choice.question, *menu])

    def fits(self, line: str) -> bool:
        try:
            self._meant(line)
        except WuxiaError:
            return line.isdecimal()
        return not line.endswith("?")  # "Where am I?" has a word of "ask where he went"

    def answer(self, line: str) -> None:
        self.then(self._meant(line) if line else self.choice.default)

    def _meant(self, line: str) -> str:
        options = {option.key: option for option in self.choice.options}
        meant = options[matching.answer(self.choice, line)]
        # One word of a label is too little: "I kick the nearest one" is not "Let one run".
        cued = matching.overlap(line, f"{meant.key} {meant.cues}")
        if is_sentence(line) and not cued and matching.overlap(line, meant.label) < 2:
            raise Refused(unknown("answer", line, options))
        return meant.key

    def to_json(self) -> dict[str, Any]:
        options = [{"key": option.key, "label": option.label} for option in self.choice.options]
        return {"kind": self.kind, "options": options}


@dataclass
class Throwing(Question):
    """A hero's real dice. The default is to have them rolled."""

    kind = "dice"
    prompt = "Dice (Enter has them rolled; 'cancel' backs out): "

    pool: Pool
    then: Callable[[Throw | None], None]

    @property
    def text(self) -> str:
        pool = self.pool
        totals = f", or totals such as '{example(pool)}'" if pool.tallies else ""
        return (
            f"{pool.who}: roll {pool.count}d{pool.sides} for {pool.label}. Type the faces{totals}."
        )

    def fits(self, line: str) -> bool:
        return looks_like_dice(line, self.pool)

    def answer(self, line: str) -> None:
        self.then(read_throw(line, self.pool) if line else None)

    def to_json(self) -> dict[str, Any]:
        return {"kind": self.kind, "count": self.pool.count, "sides": self.pool.sides}


@dataclass
class Confirming(Question):
    """The pause before a roll, in which the player may change it or think of something better."""

    kind = "confirm"
    cancels = ("cancel", "n", "no")

    game: Game
    proposal: Proposal
    then: Callable[[Proposal], None]
    instead: Callable[[str], None]  # plays another description

    @property
    def text(self) -> str:
        proposal = self.proposal
        others = [f"'{move.key}'" for move in proposal.rivals if move.name != proposal.action.move]
        return proposal.preview + (f"\nOr did you mean {' or '.join(others)}?" if others else "")

    @property
    def prompt(self) -> str:
        if self.proposal.free:
            return "Enter plays it; or type 'roll', or 'no': "
        return "Enter rolls; or type a bonus, a correction, or 'no': "

    def fits(self, line: str) -> bool:
        return not gm.is_asked(self.game, line)

    def answer(self, line: str) -> None:
        if line.casefold() in _YES or (line.casefold() == "roll" and not self.proposal.free):
            self.then(self.proposal)
            return
        try:
            self.proposal = self.game.amend(self.proposal, line)
        except Refused:
            if not is_sentence(line):
                raise
            self.instead(line)


@dataclass
class Surrendering(Question):
    """Whether the hero really gives up. Only a yes will do, as it loses the scene."""

    kind = "surrender"
    text = "Give up, and lose this scene? 'yes' surrenders, and 'roll' plays it as a trick."
    prompt = "Yes, roll or no (Enter for no): "
    cancels = ("cancel", "n", "no")

    then: Callable[[str], None]  # given "yes", "roll" or ""

    def fits(self, line: str) -> bool:
        return line.casefold().rstrip(".!") in (*_YES, "roll")

    def answer(self, line: str) -> None:
        if not self.fits(line):
            raise Refused("Answer yes, roll or no.")
        self.then(line and ("roll" if line.casefold().startswith("roll") else "yes"))


@dataclass
class Rewriting(Question):
    """The words that are to replace a narration. The default leaves it as it is."""

    kind = "edit"
    text = "Give the new narration, or 'cancel'."
    prompt = "Narration: "

    draft: str
    then: Callable[[str], None]

    def fits(self, line: str) -> bool:
        return True

    def answer(self, line: str) -> None:
        self.then(line)

    def to_json(self) -> dict[str, Any]:
        return {"kind": self.kind, "draft": self.draft}
