"""One sitting of `wuxia play`: read a line, do it, and go on until the credits."""

import shlex
from contextlib import suppress
from itertools import count

from narrator.cli import console
from narrator.cli.commands import COMMANDS, Quit
from narrator.cli.seat import Seat
from narrator.language.inflection import listed
from narrator.play import gm
from narrator.play.game import Game, Proposal
from narrator.play.throws import looks_like_dice
from narrator.story import saves
from rules.errors import Ambiguous, Refused, Unknown, Unwritable, WuxiaError, unknown
from rules.matching import slug

_WITH_DICE_IN_HAND = ("help", "status", "moves", "ask", "idea", "choose", "gore", "length", "quit")
_ALIASES = {"": "help", "?": "help", "exit": "quit", "q": "quit", "ideas": "idea", "hint": "idea"}
_WITHOUT_A_SLASH = ("?", "help", "status", "moves", "idea", "undo", "recap", "quit", "exit")
_A_SENTENCE = 3  # words
_A_BONUS = 2  # characters; a longer number is a handful of dice


class Session:
    def __init__(self, game: Game, seat: Seat) -> None:
        self.game = game
        self.seat = seat
        self.view = seat.view
        self.idea_takes = count()
        seat.source.complete(self.commands)

    def run(self) -> None:
        try:
            self._begin()
            while not self.game.world.ended:
                self._next_line()
        except (Quit, EOFError, KeyboardInterrupt):
            self.view.retract()
            self.game.catch_up(self.seat)
        self._sign_off()

    def commands(self) -> dict[str, str]:
        moves = self.game.moves() if self.game.world.in_play else ()
        return {m.key: m.help or m.name for m in moves} | {c: COMMANDS[c].help for c in COMMANDS}

    def act(self, line: str, move: str = "") -> None:
        self.game.advance(self.seat)
        proposal = self.game.propose(line, move)
        self.view.proposal(proposal, echo=not self.seat.live)
        if accepted := self._confirmed(proposal):
            try:
                self.game.act(accepted, self.seat)
            finally:
                self.seat.thrown = ""

    def _begin(self) -> None:
        game = self.game
        for warning in game.warnings:
            console.warn(warning)
        game.crew.listener = self.view
        game.crew.warm()
        self.view.title(game)
        if game.story.turn:
            self.view.previously(game)
        if not [*game.catch_up(self.seat), *game.advance(self.seat)] and not game.world.ended:
            self.view.meters(game.world)
        if not game.story.turn:
            self.view.tip("\n".join([*game.system.about.primer, "/help lists the commands."]))

    def _next_line(self) -> None:
        world = self.game.world
        hero = world.hero(world.active)
        line = self.seat.source.line(f"{(hero.short or hero.name) if world.in_play else 'GM'}> ")
        try:
            self._do(line)
            self._move_on()
        except Unwritable as error:
            if not self.seat.live:
                raise
            self.view.refuse(str(error))
        except WuxiaError as error:
            self.view.refuse(str(error))
        except KeyboardInterrupt:
            if not self.seat.live:
                raise
            self.view.retract()
            if not self.game.catch_up(self.seat):
                self.view.note("Never mind that one. Ctrl-C again, or /quit, leaves the game.")

    def _do(self, line: str) -> None:
        if line.startswith("/"):
            name, _, rest = " ".join(line[1:].split()).partition(" ")
            self._command(name.casefold(), rest)
        elif (word := line.casefold().removeprefix("\\")) in _WITHOUT_A_SLASH:
            self._command(word, "")
        elif looks_like_dice(line):
            wait = (
                "Describe the action first." if self.seat.real_dice else "--table takes real dice."
            )
            raise Refused(f"No dice are wanted just now. {wait}")
        elif gm.is_asked(self.game, line):
            COMMANDS["ask"].run(self, line)
        elif gm.is_chatter(line):
            self.view.note("Nothing was rolled. When you are ready, say what your hero does.")
        elif line:
            self.act(line)
        else:
            self.view.tip("Anything goes: a punch will do. /idea offers three stunts.")

    def _command(self, name: str, rest: str) -> None:
        if (name := _ALIASES.get(name, name)) in COMMANDS:
            COMMANDS[name].run(self, rest)
            return
        moves = self.game.moves() if self.game.world.in_play else ()
        meant = [m for m in moves if m.key == slug(name)] or [
            move for move in moves if len(name) > 2 and move.key.startswith(slug(name) or "?")
        ]
        if len(meant) > 1:
            raise Refused(f"/{name} could be {listed(f'/{move.key}' for move in meant)}.")
        if not meant:
            if moves and len(name) > 2:
                with suppress(Unknown, Ambiguous):  # a move that is barred just now says why
                    self.game.propose("", name)
            raise Refused(unknown("command", f"/{name}", (f"/{c}" for c in self.commands())))
        self.act(rest, meant[0].name)

    def _confirmed(self, proposal: Proposal) -> Proposal | None:
        prompt = "Enter rolls; or type a bonus, another move, or 'no': "
        while not proposal.free and (change := self.seat.source.answer(prompt)):
            if change.casefold() in ("y", "yes", "ok", "roll"):
                break
            if self.seat.real_dice and looks_like_dice(change) and len(change) > _A_BONUS:
                self.seat.thrown = change
                break
            if change.casefold() in ("n", "no", "cancel", "undo", "/undo"):
                self.view.note("Nothing was rolled. The up arrow brings your words back.")
                return None
            try:
                proposal = self._reconsidered(proposal, change)
            except WuxiaError as error:
                self.view.refuse(str(error))
        return proposal

    def _reconsidered(self, proposal: Proposal, change: str) -> Proposal:
        """With the dice in hand, a player may still look around, or think of something better."""
        name, _, rest = change.removeprefix("/").partition(" ")
        name = _ALIASES.get(name, name)
        if (change.startswith("/") or change in _WITHOUT_A_SLASH) and name in COMMANDS:
            if name not in _WITH_DICE_IN_HAND:
                raise Refused(f"Roll first, or type 'no', and then /{name}.")
            self._command(name, rest)
        elif gm.is_asked(self.game, change):
            self._command("ask", change)
        else:
            try:
                proposal = self.game.amend(proposal, change.removeprefix("/"))
            except WuxiaError:
                if "=" in change or len(change.split()) < _A_SENTENCE:
                    raise
                proposal = self.game.propose(change)
                self.view.proposal(proposal, echo=False)
                return proposal
        self.view.note(proposal.preview)
        return proposal

    def _move_on(self) -> None:
        """Solo play runs straight on. A GM may want to make up the next scene, so a table waits."""
        world = self.game.world
        if not self.seat.real_dice:
            self.game.advance(self.seat)
        elif not world.in_play and not world.ended:
            following = "the epilogue" if world.at_last_scene else "the next scene"
            self.view.tip(f"/next goes on to {following}; /scene makes one up.")

    def _sign_off(self) -> None:
        assert self.game.journal
        if self.game.world.ended:
            self.view.tip("Fade to black. Roll credits.")
            if self.seat.real_dice:
                COMMANDS["recap"].run(self, "")
        save = shlex.quote(saves.name(self.game.journal.path))
        again = (
            "Read the movie: wuxia recap" if self.game.world.ended else "Go on: wuxia play --save"
        )
        self.view.tip(f"Saved. {again} {save}")
