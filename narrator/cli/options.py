"""The flags that several commands share."""

import inspect
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Annotated, Any

from typer import Option

from narrator.play.one_roll.known import chosen_rules as chosen_rules
from narrator.user import config
from narrator.user.providers import PROVIDERS
from rules.system import system_keys

Json = Annotated[bool, Option("--json", help="Print JSON, one object a line.")]
ShowPrompt = Annotated[
    bool, Option("--show-prompt", help="Print what a model would be sent, and send nothing.")
]
Seed = Annotated[int | None, Option(metavar="N", help="The same seed gives the same result.")]
System = Annotated[
    str | None,
    Option(metavar="GAME", help="Which game; see `wuxia games`.", autocompletion=system_keys),
]
Rules = Annotated[
    list[str] | None,
    Option("--rule", metavar="NAME=VALUE", help="Set a house rule; see `wuxia games`."),
]

MODEL = ("model", "provider", "base_url", "timeout")
SCORING = (*MODEL, "score_model", "generosity", "plain")
_TONE = ("gore", "style", "length", "language", "avoid")
TELLING = (*MODEL, *_TONE, "prompt", "context", "check", "check_model", "plain")
PLAYING = (*TELLING, *SCORING, "confirm")


def _flag(kind: Any, name: str, metavar: str | None, text: str) -> Any:
    return Annotated[kind | None, Option(name, metavar=metavar, help=text, show_default=False)]


_FLAGS = {
    "model": _flag(str, "--model", "NAME", "A model, or offline (the default), or mock."),
    "score_model": _flag(str, "--score-model", "NAME", "Score with another model, or offline."),
    "provider": _flag(str, "--provider", "NAME", f"{', '.join(PROVIDERS)}."),
    "base_url": _flag(str, "--base-url", "URL", "Any OpenAI-compatible endpoint."),
    "timeout": _flag(float, "--timeout", "SECONDS", "The longest that a turn waits for a model."),
    "gore": _flag(str, "--gore", "LEVEL", "none, pulp (the default) or splatter."),
    "style": _flag(str, "--style", "STYLE", "For a model: wuxia, hong-kong, grindhouse, anime."),
    "length": _flag(str, "--length", "LENGTH", "short, medium (the default) or long."),
    "language": _flag(str, "--language", "NAME", "The language that a model narrates in."),
    "avoid": _flag(list[str], "--avoid", "SUBJECTS", "Keep these out of the narration."),
    "generosity": _flag(str, "--generosity", "LEVEL", "strict, fair (the default) or generous."),
    "prompt": _flag(str, "--prompt", "KIND", "full, or small: the model rewrites a draft."),
    "check": _flag(bool, "--check/--no-check", None, "Check a model's story against the dice."),
    "check_model": _flag(str, "--check-model", "NAME", "Have a model check the story too."),
    "context": _flag(int, "--context", "CHARACTERS", "The most that a prompt may hold."),
    "confirm": _flag(bool, "--confirm/--no-confirm", None, "Wait for Enter before each roll."),
    "plain": _flag(bool, "--plain/--no-plain", None, "Words only, for screen readers."),
}

Command = Callable[..., None]


def with_settings(*groups: Iterable[str]) -> Callable[[Command], Command]:
    """Give a command these settings' flags, and hand it the result as its `settings` argument."""
    names = list(dict.fromkeys(name for group in groups for name in group))

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**given: Any) -> None:
            settings = config.load(**{name: given.pop(name) for name in names})
            command(settings=settings, **given)

        keyword = inspect.Parameter.KEYWORD_ONLY
        own = inspect.signature(command).parameters.values()
        parameters = [each.replace(kind=keyword) for each in own if each.name != "settings"]
        parameters += [
            inspect.Parameter(name, keyword, default=None, annotation=_FLAGS[name])
            for name in names
        ]
        run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        run.__annotations__ = {each.name: each.annotation for each in parameters}
        return run

    return decorate
