"""Describes the public surface as plain data.

The files in data/ were made by release 1.0.0 and are never remade: a failure means that something
which worked with the release no longer does.
"""

import inspect
import json
import re
from dataclasses import fields, is_dataclass
from pathlib import Path

from tests.support import objects

DATA = Path(__file__).parent / "data"
GAMES = ("wuxia-de", "hermit-crab", "seln-alora", "white-mountain", "xia")
STUNT = "I run up the wall and drop on the nearest one with my umbrella"
BY_NAME = ("others", "marks", "zones")  # keyed by the names of fighters and places


def frozen(name):
    return json.loads((DATA / name).read_text("utf-8"))


def lines(wuxia, *arguments, typed=()):
    done = wuxia(*arguments, "--json", typed=typed)
    assert done.code == 0, done.err
    return objects(done.out)


def within(now, then):
    """`now`, without the keys that have been added since `then`."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: within(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [within(*pair) for pair in zip(now, then, strict=True)]
    return now


def parameters(function):
    """Each as [name, kind, default]. The default is "required", "optional" or a simple repr."""

    def default(each):
        if each.default is each.empty:
            return "optional" if each.kind.name.startswith("VAR") else "required"
        simple = isinstance(each.default, str | int | float | None) or each.default == ()
        return repr(each.default) if simple else "optional"

    found = inspect.signature(function).parameters.values()
    return [[each.name, each.kind.name, default(each)] for each in found]


def usage(wuxia, command):
    """A command's flags, each with whether it takes a value, and its arguments, from its help."""
    done = wuxia(*command.split()[1:], "--help")
    assert done.code == 0, done.err
    flags, required = {}, []
    for entry in re.split(r"\n  (?=-)", done.out.partition("\nOptions:")[2].split("\n\n")[0])[1:]:
        spec = re.split(r"\s{2,}", entry)[0]
        names = re.findall(r"(?<!\S)--?[\w-]+", spec)
        flags |= dict.fromkeys(names, not spec.endswith(names[-1]))
        required += names if "required]" in entry else []
    tail = done.out.split("\n\n")[0].partition("[OPTIONS]")[2]
    arguments = re.findall(r"\[[^]]*\]\S*|\S+", tail)
    return {
        "flags": flags,
        "required": required,
        "arguments": ["optional" if each[0] == "[" else "required" for each in arguments],
    }


def paths(value, at):
    """Every key at any depth, and the type of each value that is not null."""
    yield at
    if value is not None:
        yield f"{at}: {type(value).__name__}"
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from paths(inner, f"{at}.{'*' if at.endswith(BY_NAME) else key}")
    elif isinstance(value, list):
        for inner in value:
            yield from paths(inner, f"{at}[]")


def keys(wuxia, command):
    """The JSON keys of one command. `play` goes through every type of line to the credits."""
    typed = []
    if command.startswith("play"):
        typed = [STUNT, "/retell", "/edit Dust.", "/undo", "/ask Who is left?", "/nonsense"]
        typed += ["/oracle Is it raining?", "/flourish I bow", *[f"bonus=3 {STUNT}"] * 4]
        typed += ["/next"] * 8
    if command == "saves":
        lines(wuxia, "play", "--seed", 1, typed=[STUNT])
    arguments = [STUNT if word == "STUNT" else word for word in command.split()]
    printed = lines(wuxia, *arguments, typed=typed)
    return {path for line in printed for path in paths(line, line.get("type", ""))}


def live_objects(narrator):
    """Objects whose attributes are set on the instance, or whose class is not exported."""
    game = narrator.open_game(seed=1)
    turn = game.play(STUNT)[1]
    stages = []
    game.run(turn.step, stages.append, narrator.Table())
    return {
        "game": game,
        "game.story": game.story,
        "game.story.header": game.story.header,
        "moment.step": turn.step,
        "moment.memory": turn.memory,
        "stage": stages[0],
        "answer()": narrator.answer(game, "How many are left?"),
        "Malformed()": narrator.Malformed("Too much grace.", "grace"),
    }


def told(narrator, game):
    """What a save holds, as a program sees it."""
    return [
        {
            "kind": moment.step.kind,
            "action": moment.step.action.text if moment.step.action else None,
            "takes": moment.takes,
            "facts": list(moment.memory.facts),
            "report": json.loads(json.dumps(narrator.report(moment))),
        }
        for moment in game.story.moments
    ]


def cast(narrator, game):
    """The stored movie and hero of a game, as a program sees them."""
    with narrator.open_game(f"{game}-movie", [f"{game}-hero"], system=game, seed=1) as opened:
        header = opened.story.header
    loaded = {"movie": header.movie, "heroes": header.heroes}
    return json.loads(json.dumps(loaded, default=_plain))


def _plain(value):
    if is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    return dict(value)
