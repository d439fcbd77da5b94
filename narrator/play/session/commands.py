"""The /commands. Each game's moves are commands too."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from textwrap import fill
from typing import cast

from narrator.language.inflection import capitalised, listed
from narrator.play import gm, orders, reports
from narrator.play.game import Game
from narrator.play.session import meters
from narrator.play.session.host import Host
from narrator.play.session.questions import Choosing, Confirming, Rewriting, Throwing
from narrator.recap.recapping import recap as write_recap
from narrator.recap.shots import Cut
from narrator.story import saves
from narrator.user import config
from narrator.user.safe_text import label
from rules import limits
from rules.errors import Ambiguous, Refused, Unknown, unknown
from rules.matching import slug

_WIDTH = 80
_ALIASES = {"": "help", "?": "help", "exit": "quit", "q": "quit", "ideas": "idea", "hint": "idea"}
_WITHOUT_A_SLASH = (
    "?",
    "help",
    "status",
    "moves",
    "idea",
    "notes",
    "undo",
    "recap",
    "quit",
    "exit",
)
_THE_GM = re.compile(r"(?i)[gd]m ?: ?(.*)")
_SHORTEST_PREFIX = 3  # letters of a move's name
_HOW = (
    "Talk to people, look round or pick things up, and nothing is rolled.",
    "Start a line with bonus=N or target=NAME to say so.",
)

Handler = Callable[[Host, str], None]


@dataclass(frozen=True)
class Command:
    """A command's line in /help, and what it does with the rest of the typed line."""

    usage: str
    help: str
    run: Handler


COMMANDS: dict[str, Command] = {}


def parse(line: str) -> tuple[str, str] | None:
    """The name of the command that a line gives, and the rest of it; None if it gives none."""
    if line.startswith("/"):
        name, _, rest = line[1:].strip().partition(" ")
    elif spoken := _THE_GM.fullmatch(line):
        name, rest = "gm", spoken[1]
    elif (name := line.casefold().removeprefix("\\")) in _WITHOUT_A_SLASH:
        rest = ""
    else:
        return None
    return _ALIASES.get(name.casefold(), name.casefold()), rest


def run(host: Host, name: str, rest: str) -> None:
    """Run a command or a move. Before a roll, a move with no description changes that roll."""
    if name in COMMANDS:
        COMMANDS[name].run(host, rest)
    elif isinstance(host.pending, Confirming) and not rest:
        host.pending.answer(name)
    else:
        host.act(rest, _move_called(host.game, name))


def on_offer(game: Game) -> dict[str, str]:
    """The moves that are legal now and the commands, each with its help."""
    legal = game.moves() if game.world.in_play else ()
    helps = {name: command.help for name, command in COMMANDS.items()}
    return {move.key: move.help or move.name for move in legal} | helps


def _move_called(game: Game, name: str) -> str:
    legal = game.moves() if game.world.in_play else ()
    meant = [move for move in legal if move.key == slug(name)]
    if legal and not meant and len(slug(name)) >= _SHORTEST_PREFIX:
        meant = [move for move in legal if move.key.startswith(slug(name))]
        if not meant:
            with suppress(Unknown, Ambiguous):  # a move that is barred just now says why
                game.propose("", name)
    if len(meant) > 1:
        raise Refused(f"/{name} could be {listed(f'/{move.key}' for move in meant)}.")
    if not meant:
        raise Refused(unknown("command", f"/{name}", (f"/{each}" for each in on_offer(game))))
    return meant[0].name


def _command(usage: str, purpose: str) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        COMMANDS[usage.split()[0]] = Command(usage, purpose, handler)
        return handler

    return register


def _needed(name: str, text: str) -> str:
    if not text:
        raise Refused(f"That needs a little more: /{COMMANDS[name].usage}")
    return text


def _columns(rows: Sequence[tuple[str, str]]) -> str:
    gutter = min(max(len(name) for name, _ in rows), _WIDTH // 3) + 2
    indent = " " * gutter
    return "\n".join(
        fill(f"{name:<{gutter - 2}}  {text}", _WIDTH, subsequent_indent=indent)
        for name, text in rows
    )


@_command("help", "List the commands")
def help_(host: Host, _: str) -> None:
    host.note("\n".join([*host.game.system.about.primer, *_HOW]))
    host.note(_columns([(f"/{each.usage}", each.help) for each in COMMANDS.values()]))
    if host.game.world.in_play:
        moves(host, "")


@_command("status", "Where things stand")
def status(host: Host, _: str) -> None:
    game = host.game
    world = game.world
    wounds = [f"{wound.who}: {wound.where}" for wound in game.story.memory.wounds]
    lines = [
        f"Scene {world.number}, turn {game.story.turn}: {world.scene.location}",
        f"Wounds: {'; '.join(wounds)}" if wounds else "",
        *game.story.memory.facts,
        f"Narrator: {game.crew.settings.model}. Gore: {game.crew.settings.gore}.",
        capitalised(game.crew.usage()),
    ]
    text = "\n".join(filter(None, lines))
    host.screen.note(text)
    host.screen.meters(world)
    host.report(reports.note("\n".join([text, *meters.in_words(world)])))


@_command("moves", "What you can do now, and its cost")
def moves(host: Host, _: str) -> None:
    legal = host.game.moves()
    rows = []
    for move in legal:
        cost = f" ({move.cost})" if move.cost else ""
        rows.append((f"/{move.key}", f"{move.help or move.name}{cost}"))
    options = {f" {name}=": meaning for move in legal for name, meaning in move.options.items()}
    host.note(_columns([*rows, *options.items()]))


@_command("ask QUESTION", "Ask the GM; it never costs a turn")
def ask(host: Host, question: str) -> None:
    host.ask(_needed("ask", question))


@_command("roll [TEXT]", "Roll for a line that would be a free beat")
def roll(host: Host, line: str) -> None:
    last = host.game.story.moments[-1].step if host.game.story.moments else None
    if line:
        host.act(line, free=False)
    elif host.pending:
        host.pending.answer("" if isinstance(host.pending, Throwing) else "roll")
    elif last and last.kind == "beat" and last.action and host.game.world.in_play:
        host.game.undo()
        host.note("That free beat is taken back, to be rolled.")
        host.act(f"{last.action.hero}: {last.action.text}", free=False)
    else:
        _needed("roll", line)


@_command("notes", "What the story remembers")
def notes(host: Host, _: str) -> None:
    remembered = "\n".join(note.text for note in host.game.story.notes)
    host.note(remembered or "Nothing is noted yet. /remember TEXT adds a note.")


@_command("remember TEXT", "Add a note")
def remember(host: Host, text: str) -> None:
    host.perform(partial(host.game.remember, _needed("remember", text)))


@_command("forget TEXT", "Strike out the note with these words")
def forget(host: Host, text: str) -> None:
    host.perform(partial(host.game.forget, _needed("forget", text)))


@_command("idea", "Three stunts for this scene")
def idea(host: Host, _: str) -> None:
    if host.game.story.in_interlude:
        host.ask("What can I do?")
        return
    stunts = gm.ideas(host.game, host.ideas_given)
    host.ideas_given += 1
    host.note("\n".join(f"{n}. {stunt}" for n, stunt in enumerate(stunts, 1)))


@_command("oracle QUESTION", "Yes or no by the dice; it becomes a fact")
def oracle(host: Host, question: str) -> None:
    host.perform(partial(gm.consult, host.game, _needed("oracle", question)))


@_command("undo", "Take back the last turn")
def undo(host: Host, _: str) -> None:
    if host.pending and host.game.world.in_play:  # the last thing done is still in hand
        host.cancel()
        return
    undone = host.game.undo()
    turn = f"Turn {undone.turn} is undone. The dice will fall the same way next time."
    host.note(turn if undone.step.kind == "turn" else "That is undone.")
    host.screen.meters(host.game.world)


@_command("retell [HOW]", "Tell it again: /retell gorier")
def retell(host: Host, steer: str) -> None:
    host.perform(partial(host.game.retell, label("The steer", steer)))


@_command("edit [TEXT]", "Rewrite the last narration")
def edit(host: Host, text: str) -> None:
    waiting = host.pending

    def rewrite(narration: str) -> None:
        host.pending = waiting
        if narration:
            host.told(host.game.edit(narration))

    if text:
        rewrite(text)
    elif host.waits == "never":
        raise Refused("That needs the new narration: /edit TEXT")
    else:
        host.pending = Rewriting(host.game.last_told().narration, rewrite)


@_command("choose ANSWER", "Answer a question ahead: /choose chase")
def choose(host: Host, answer: str) -> None:
    if isinstance(host.pending, Choosing) and host.pending.fits(answer):
        host.pending.answer(answer)
        return
    host.presets.append(label("The answer", _needed("choose", answer)))
    host.note(f"The next question that offers '{answer}' will take it.")


@_command("branch [NAME]", "Go on in a copy of this save")
def branch(host: Host, name: str) -> None:
    game = host.game
    path = saves.for_branch(label("The name", name), game.world.movie.title)
    game.branch(path)
    saves.note_played(path)
    host.note(f"Now playing in {saves.name(path)}. The old save stays as it was.")


@_command("recap [CUT]", "The movie so far: full, short or trailer")
def recap(host: Host, cut: str) -> None:
    story, settings = host.game.story, host.game.crew.settings
    warnings: list[str] = []
    movie = write_recap(
        story, settings=settings, cut=cast(Cut, cut or "full"), warn=warnings.append
    )
    host.note(str(movie), warnings=warnings)


@_command("gm TEXT", "GM: put words into the story; so does GM: TEXT")
def interject(host: Host, text: str) -> None:
    host.perform(partial(host.game.interject, _needed("gm", text)))


@_command("set [WHO] METER N", "GM: /set danger 4, /set Arika chi 2")
def set_(host: Host, words: str) -> None:
    *names, value = words.replace("=", " ").split() or [""]
    _needed("set", " ".join(names))
    if value.startswith("+"):
        raise Refused(f"/set takes the new value, not a change: /set {names[-1][:40]} 4")
    number = orders.whole_number(capitalised(names[-1]), value, limits.DANGER)
    host.perform(partial(host.game.override, names[-1], number, " ".join(names[:-1])))


@_command("scene PLACE; DANGER; FOES", "GM: cut to a scene made up on the spot")
def scene(host: Host, card: str) -> None:
    host.perform(partial(host.game.cut, orders.scene(_needed("scene", card))))


@_command("next", "GM: go on to the next scene")
def next_(host: Host, _: str) -> None:
    world = host.game.world
    if world.in_play or world.ended:
        host.perform(partial(host.game.cut, None))
    elif host.pending:
        host.pending.answer("")
    else:
        host.go_on()


def _setting(name: str) -> Handler:
    def change(host: Host, value: str) -> None:
        crew = host.game.crew
        if value:
            crew.configure(config.change(crew.settings, name, value))
            crew.warm()
        host.note(f"The {name} is {getattr(crew.settings, name)}.")

    return change


_command("gore [LEVEL]", "none, pulp or splatter")(_setting("gore"))
_command("length [LENGTH]", "short, medium or long")(_setting("length"))
_command("model [NAME]", "Change the narrator: a model, or offline")(_setting("model"))


@_command("quit", "Stop; every turn is already saved")
def quit_(host: Host, _: str) -> None:
    host.leaving = True
