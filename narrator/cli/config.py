"""`wuxia config`: show and keep settings."""

from typing import Annotated

from typer import Argument

from narrator.cli import console
from narrator.cli.options import Json
from narrator.user import config as settings
from narrator.user.config_file import path
from narrator.user.safe_text import printable
from narrator.user.settings import NAMES, Settings
from rules.errors import Refused

_USAGE = "Use: wuxia config set NAME VALUE, get NAME, or unset NAME. Quote a value with spaces."


def config(
    words: Annotated[
        list[str] | None, Argument(metavar="[set NAME VALUE... | get NAME | unset NAME... | path]")
    ] = None,
    as_json: Json = False,
) -> None:
    """Show the settings, or keep some for every game.

    Example: wuxia config set provider ollama model llama3.2
    """
    match words or ["show"]:
        case ["show" | "list"]:
            show(settings.load(), as_json=as_json)
            return
        case ["path"]:
            lines = [str(path())]
        case ["unset", *names] if names:
            lines = _keep(dict.fromkeys(names))
        case ["set" | "get" | "unset"]:
            raise Refused(_USAGE)
        case ["get", name] | [name] if "=" not in name:
            lines = [settings.shown(getattr(settings.load(), settings.named(name)))]
        case ["set", *rest] | [*rest]:
            lines = _keep(_pairs(rest))
    for line in lines:
        if as_json:
            console.print_json({"text": line})
        else:
            print(printable(line))


def show(chosen: Settings, *, as_json: bool) -> None:
    """Every setting, and where it came from."""
    if not as_json:
        print(printable("\n".join([*settings.report(chosen), f"\nKept in {path()}"])))
        return
    for name in NAMES:
        origin = chosen.origins.get(name, "default")
        console.print_json({"setting": name, "value": getattr(chosen, name), "origin": origin})


def _pairs(words: list[str]) -> dict[str, str | None]:
    """`gore none` and `gore=none` say the same."""
    pairs: dict[str, str | None] = {}
    rest = iter(words)
    for word in rest:
        name, equals, value = word.partition("=")
        pairs[name] = value if equals else next(rest, None)
        if pairs[name] is None:
            raise Refused(f"The last setting has no value. {_USAGE}")
    return pairs


def _keep(changes: dict[str, str | None]) -> list[str]:
    done = settings.keep(changes)
    for variable in settings.overriding(done):
        console.warn(f"{variable} is set, and wins over the config file.")
    return [
        f"{name} is no longer set" if value is None else f"{name} = {settings.shown(value)}"
        for name, value in done.items()
    ]
