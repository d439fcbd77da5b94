"""`wuxia config`: show and keep settings."""

from typing import Annotated

from typer import Argument

from narrator.cli import console
from narrator.user import config as settings
from narrator.user.text import printable
from rules.errors import Refused

_USAGE = "Use: wuxia config set NAME VALUE, get NAME, or unset NAME. Quote a value with spaces."


def config(
    words: Annotated[
        list[str] | None, Argument(metavar="[set NAME VALUE... | get NAME | unset NAME... | path]")
    ] = None,
) -> None:
    """Show the settings, or keep some for every game.

    Example: wuxia config set provider ollama model llama3.2
    """
    match words or ["show"]:
        case ["show" | "list"]:
            lines = [*settings.report(settings.load()), "", f"Kept in {settings.path()}"]
        case ["path"]:
            lines = [str(settings.path())]
        case ["unset", *names] if names:
            lines = _keep(dict.fromkeys(names))
        case ["set" | "get" | "unset"]:
            raise Refused(_USAGE)
        case ["get", name] | [name] if "=" not in name:
            lines = [settings.shown(getattr(settings.load(), settings.named(name)))]
        case ["set", *rest] | [*rest]:
            lines = _keep(_pairs(rest))
    print(printable("\n".join(lines)))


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
