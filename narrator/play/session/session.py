"""Routing: a line is a command, an answer, a question for the GM, table talk or a deed."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import get_args

from narrator.play import gm, reports
from narrator.play.game import Game
from narrator.play.session import commands
from narrator.play.session.host import Host, Waits
from narrator.play.session.questions import Confirming, Question, Throwing, is_sentence
from narrator.play.session.screen import Report, Screen
from narrator.play.throws import looks_like_dice
from narrator.user.safe_text import description, one_line
from rules.errors import Refused, Unwritable, WuxiaError, unknown

_A_BONUS = 2  # characters; a longer number is a handful of dice


class Session:
    """A game played a line at a time. It never blocks, and several threads may share it.

    `waits` says what becomes of a line that does not answer a pending question. "always" refuses
    it. "once" takes the default and plays the line, but refuses a first slip of a word or two.
    "never" puts no choice at all, as in a pipe. `confirm` asks before each roll, `real_dice` asks
    for the heroes' dice, `screen` is shown things as they happen, and `barred` names commands to
    refuse.
    """

    def __init__(
        self,
        game: Game,
        *,
        waits: Waits = "once",
        confirm: bool = False,
        real_dice: bool = False,
        screen: Screen | None = None,
        barred: Collection[str] = (),
    ) -> None:
        if waits not in get_args(Waits):
            raise Refused(unknown("way to wait", str(waits), get_args(Waits)))
        self.game = game
        self._host = Host(game, screen or Screen(), waits, confirm, real_dice)
        self._barred = barred
        self._begun = False
        self._primed = game.story.turn > 0
        self._asked_in = game.world  # a question stands only as long as the world does

    @property
    def pending(self) -> Question | None:
        """The question that the next line may answer, if there is one."""
        return self._host.pending

    @property
    def over(self) -> bool:
        """Whether the movie has ended, or the last line was /quit."""
        return self._host.leaving or self.game.world.ended

    def commands(self) -> dict[str, str]:
        """What may follow a slash just now, each with its help."""
        return commands.on_offer(self.game)

    def send(self, line: str) -> list[Report]:
        """Play a line, and return the objects that `play --json` prints for it.

        The first call also returns the opening, which an empty line fetches alone. A refusal is
        an object with `"error": true`, and a question one with a `question`.
        """
        with self._exchange() as replies:
            first, self._begun = not self._begun, True
            self._host.leaving = False
            if first:
                self._guarded(self._begin)
            heard = (first and line == "") or self._guarded(lambda: self._hear(line))
            if heard or self._host.waits == "once":  # a chat has no prompt to remind it
                self._put_question()
        return replies

    def interrupt(self) -> list[Report]:
        """After Ctrl-C: tell what was saved and not told, or else drop what was in hand."""
        host = self._host
        with self._exchange() as replies:
            host.screen.retract()
            host.pending, told = None, len(host.reports)
            host.perform(self.game.catch_up)
            if len(host.reports) == told:
                host.note("Never mind that one. Ctrl-C again, or /quit, leaves the game.")
        return replies

    def finish(self) -> list[Report]:
        """End the sitting, with every saved step told. A pipe's last action is played out."""
        host = self._host
        with self._exchange() as replies:
            host.screen.retract()
            host.perform(self.game.catch_up)
            if host.waits == "never":
                self._take_defaults()
            if self.game.world.ended:
                host.screen.tip("Fade to black. Roll credits.")
                if host.real_dice:
                    commands.run(host, "recap", "")
        return replies

    @contextmanager
    def _exchange(self) -> Iterator[list[Report]]:
        """One caller's turn with the game. The list is filled as it ends."""
        replies: list[Report] = []
        with self.game.lock:
            self._drop_stale_question()
            yield replies
            replies += self._host.reports
            self._host.reports.clear()

    def _guarded(self, do: Callable[[], None]) -> bool:
        """Do something and go on from it, or report why not. Returns whether it was done."""
        host = self._host
        before = host.pending
        try:
            do()
            if host.pending is before:
                self._drop_stale_question()
            host.move_on()
            self._prime()
        except WuxiaError as error:
            if isinstance(error, Unwritable) and host.waits == "never":
                raise  # nobody is there to free the disk, and every later line would be lost
            host.report(reports.note(str(error), error=True))
            return False
        finally:
            self._asked_in = self.game.world
        return True

    def _prime(self) -> None:
        """Once the first scene is open, tell a newcomer how to play."""
        if not self._primed and self.game.world.in_play:
            self._primed = True
            primer = self.game.system.about.primer
            self._host.screen.tip("\n".join([*primer, "/help lists the commands."]))

    def _drop_stale_question(self) -> None:
        if self.game.world is not self._asked_in:
            self._host.pending = None

    def _put_question(self) -> None:
        if (question := self.pending) and not self._host.leaving:
            self._host.note(question.text, question=question.to_json())

    def _begin(self) -> None:
        host, game = self._host, self.game
        game.crew.listener = host.screen
        game.crew.warm()
        host.screen.opened(game)
        host.perform(game.catch_up)
        if host.waits == "never" or not game.world.number:
            host.perform(game.advance)
        elif game.story.in_interlude:
            host.explain_interlude()
        if not host.reports and game.world.in_play:
            host.screen.meters(game.world)

    def _hear(self, line: str) -> None:
        if not isinstance(line, str):
            raise Refused(f"A line must be text, not {type(line).__name__}.")
        host, line = self._host, description(line) if one_line(line) else ""
        if host.waits == "never" and not self._is_answer(line):
            self._take_defaults()
        if command := commands.parse(line):
            if command[0] in self._barred:
                raise Refused(f"/{command[0]} is turned off here.")
            commands.run(host, *command)
        elif self.pending and self._is_answer(line):
            self._answer(self.pending, line)
        elif gm.is_asked(self.game, line):
            may_act = not self.pending or isinstance(self.pending, Confirming)
            if may_act and (deed := gm.as_deed(line)):
                self._hear(deed)
            elif gm.is_for_a_friend(self.game, line) and not self.pending:
                host.act(line)
            else:
                host.ask(line)
        elif self.pending and self._insists(self.pending, line):
            self._answer(self.pending, line)
        else:
            self._play(line)

    def _play(self, line: str) -> None:
        host = self._host
        if looks_like_dice(line):
            wait = "Describe the action first." if host.real_dice else "--table takes real dice."
            raise Refused(f"No dice are wanted just now. {wait}")
        if gm.is_chatter(line):
            host.table_talk(line)
        elif line.casefold() == "roll":
            commands.run(host, "roll", "")
        elif line:
            self._take_defaults()
            host.act(line)
        elif self.game.story.in_interlude:
            host.go_on()
        else:
            host.screen.tip("Anything goes: a punch will do. /idea offers three stunts.")

    def _is_answer(self, line: str) -> bool:
        if not (question := self.pending):
            return False
        return not line or line.casefold() in question.cancels or question.fits(line)

    def _insists(self, question: Question, line: str) -> bool:
        """Whether a line that is no answer is to be refused as a wrong one."""
        return self._host.waits == "always" or not (question.refusals or is_sentence(line))

    def _answer(self, question: Question, line: str) -> None:
        if line.casefold() in question.cancels:
            self._host.cancel()
        elif isinstance(question, Confirming) and self._is_handful(line):
            question.answer("")  # typing the dice accepts the bonus
            if isinstance(self.pending, Throwing):
                self._answer(self.pending, line)
        else:
            try:
                question.answer(line)
            except WuxiaError:
                question.refusals += 1
                raise

    def _is_handful(self, line: str) -> bool:
        return self._host.real_dice and len(line) > _A_BONUS and looks_like_dice(line)

    def _take_defaults(self) -> None:
        """Settle every question unanswered, so that the game can take a new line."""
        while self.pending and self._guarded(self._take_default):
            if self._host.waits == "never":  # a pipe is told of each throw that it lets go by
                self._put_question()

    def _take_default(self) -> None:
        question, self._host.pending = self.pending, None
        assert question
        if isinstance(question, Throwing) and question.refusals:  # it meant to give its own dice
            raise Refused("No dice came to replace those, so the action was not played.")
        question.answer("")
