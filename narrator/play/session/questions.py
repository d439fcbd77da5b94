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

_YES = ("", "y", "yes", "ok", "roll")
_A_SENTENCE = 3  # words


def is_sentence(line: str) -> bool:
    """Whether a line is too long to be a mistyped answer."""
    return len(line.split()) >= _A_SENTENCE


class Question(ABC):
    """Something that the next line may answer. An empty line takes the default."""

    kind: ClassVar[str]
    prompt: ClassVar[str]
    cancels: ClassVar[tuple[str, ...]] = ("cancel",)  # the words that back out
    refusals = 0

    @property
    @abstractmethod
    def text(self) -> str:
        """The question, as a player reads it."""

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
    prompt = "Your choice (Enter for 1): "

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
    prompt = "Enter rolls; or type a bonus, another move, or 'no': "
    cancels = ("cancel", "n", "no")

    game: Game
    proposal: Proposal
    then: Callable[[Proposal], None]
    instead: Callable[[str], None]  # plays another description

    @property
    def text(self) -> str:
        return self.proposal.preview

    def fits(self, line: str) -> bool:
        return not gm.is_asked(self.game, line)

    def answer(self, line: str) -> None:
        if line.casefold() in _YES:
            self.then(self.proposal)
            return
        try:
            self.proposal = self.game.amend(self.proposal, line)
        except Refused:
            if not is_sentence(line):
                raise
            self.instead(line)


@dataclass
class Rewriting(Question):
    """The words that are to replace a narration. The default leaves it as it is."""

    kind = "edit"
    prompt = "Narration: "

    draft: str
    then: Callable[[str], None]

    @property
    def text(self) -> str:
        return "Give the new narration, or 'cancel'."

    def fits(self, line: str) -> bool:
        return True

    def answer(self, line: str) -> None:
        self.then(line)

    def to_json(self) -> dict[str, Any]:
        return {"kind": self.kind, "draft": self.draft}
