"""The /commands of `wuxia play`. Each game's moves are commands too."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from textwrap import fill
from typing import TYPE_CHECKING

from narrator.cli.console import WIDTH
from narrator.language.inflection import capitalised
from narrator.play import gm, orders
from narrator.story import saves
from narrator.user import config
from narrator.user.text import label
from rules import limits
from rules.errors import Refused

if TYPE_CHECKING:
    from narrator.cli.session import Session

Handler = Callable[["Session", str], None]


class Quit(Exception):
    """The player has had enough for now."""


@dataclass(frozen=True)
class Command:
    usage: str
    help: str
    run: Handler


COMMANDS: dict[str, Command] = {}


def command(usage: str, purpose: str) -> Callable[[Handler], Handler]:
    def register(run: Handler) -> Handler:
        COMMANDS[usage.split()[0]] = Command(usage, purpose, run)
        return run

    return register


def _needed(name: str, text: str) -> str:
    if not text:
        raise Refused(f"That needs a little more: /{COMMANDS[name].usage}")
    return text


def _columns(rows: Sequence[tuple[str, str]]) -> str:
    gutter = min(max(len(name) for name, _ in rows), WIDTH // 3) + 2
    indent = " " * gutter
    return "\n".join(
        fill(f"{name:<{gutter - 2}}  {text}", WIDTH, subsequent_indent=indent)
        for name, text in rows
    )


@command("help", "List the commands")
def help_(session: "Session", _: str) -> None:
    primer = session.game.system.about.primer
    session.view.note("\n".join([*primer, "Start a line with bonus=N or target=NAME to say so."]))
    session.view.note(_columns([(f"/{each.usage}", each.help) for each in COMMANDS.values()]))
    if session.game.world.in_play:
        moves(session, "")


@command("status", "Where things stand")
def status(session: "Session", _: str) -> None:
    game = session.game
    world = game.world
    wounds = [f"{wound.who}: {wound.where}" for wound in game.story.memory.wounds]
    lines = [
        f"Scene {world.number}, turn {game.story.turn}: {world.scene.location}",
        f"Wounds: {'; '.join(wounds)}" if wounds else "",
        *game.story.memory.facts,
        f"Narrator: {game.crew.settings.model}. Gore: {game.crew.settings.gore}.",
        capitalised(game.crew.usage()),
    ]
    session.view.status(world, [line for line in lines if line])


@command("moves", "What you can do now, and its cost")
def moves(session: "Session", _: str) -> None:
    legal = session.game.moves()
    rows = []
    for move in legal:
        cost = f" ({move.cost})" if move.cost else ""
        rows.append((f"/{move.key}", f"{move.help or move.name}{cost}"))
    options = {f" {name}=": meaning for move in legal for name, meaning in move.options.items()}
    session.view.note(_columns([*rows, *options.items()]))


@command("ask QUESTION", "Ask the GM; it never costs a turn")
def ask(session: "Session", question: str) -> None:
    session.view.answer(question, gm.answer(session.game, _needed("ask", question)))


@command("idea", "Three stunts for this scene")
def idea(session: "Session", _: str) -> None:
    stunts = gm.ideas(session.game, next(session.idea_takes))
    session.view.note("\n".join(f"{n}. {stunt}" for n, stunt in enumerate(stunts, 1)))


@command("oracle QUESTION", "Yes or no by the dice; it becomes a fact")
def oracle(session: "Session", question: str) -> None:
    gm.consult(session.game, _needed("oracle", question), session.seat)


@command("undo", "Take back the last turn")
def undo(session: "Session", _: str) -> None:
    undone = session.game.undo()
    turn = f"Turn {undone.turn} is undone. The dice will fall the same way next time."
    session.view.note(turn if undone.step.kind == "turn" else "That is undone.")
    session.view.meters(session.game.world)


@command("retell [HOW]", "Tell it again: /retell gorier")
def retell(session: "Session", steer: str) -> None:
    session.game.retell(label("The steer", steer), session.seat)


@command("edit [TEXT]", "Rewrite the last narration")
def edit(session: "Session", text: str) -> None:
    game = session.game
    session.view.told(game.edit(text or session.seat.source.rewrite(game.last_told().narration)))


@command("choose ANSWER", "Answer a question ahead: /choose chase")
def choose(session: "Session", answer: str) -> None:
    session.seat.presets.append(label("The answer", _needed("choose", answer)))
    session.view.note(f"The next question that offers '{answer}' will take it.")


@command("branch [NAME]", "Go on in a copy of this save")
def branch(session: "Session", name: str) -> None:
    game = session.game
    path = saves.for_branch(label("The name", name), game.world.movie.title)
    game.branch(path)
    saves.note_played(path)
    session.view.note(f"Now playing in {saves.name(path)}. The old save stays as it was.")


@command("recap [CUT]", "The movie so far: full, short or trailer")
def recap(session: "Session", cut: str) -> None:
    session.view.recap(session.game, cut or "full")


@command("set [WHO] METER N", "GM: /set danger 4, /set Arika chi 2")
def set_(session: "Session", words: str) -> None:
    *names, value = words.replace("=", " ").split() or [""]
    _needed("set", " ".join(names))
    if value.startswith("+"):
        raise Refused(f"/set takes the new value, not a change: /set {names[-1][:40]} 4")
    number = orders.whole_number(capitalised(names[-1]), value, limits.DANGER)
    session.game.override(names[-1], number, " ".join(names[:-1]), session.seat)


@command("scene PLACE; DANGER; FOES", "GM: cut to a scene made up on the spot")
def scene(session: "Session", card: str) -> None:
    session.game.cut(orders.scene(_needed("scene", card)), session.seat)


@command("next", "GM: go on to the next scene")
def next_(session: "Session", _: str) -> None:
    if not session.game.advance(session.seat):
        session.game.cut(table=session.seat)


def _setting(name: str) -> Handler:
    def change(session: "Session", value: str) -> None:
        crew = session.game.crew
        if value:
            crew.hire(config.change(crew.settings, name, value))
            crew.warm()
        session.view.note(f"The {name} is {getattr(crew.settings, name)}.")

    return change


command("gore [LEVEL]", "none, pulp or splatter")(_setting("gore"))
command("length [LENGTH]", "short, medium or long")(_setting("length"))
command("model [NAME]", "Change the narrator: a model, or offline")(_setting("model"))


@command("quit", "Stop; every turn is already saved")
def quit_(session: "Session", _: str) -> None:
    raise Quit
