"""A GM's values for one roll, as the command line or a program gives them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import partial
from pathlib import Path
from typing import get_args

from narrator.user.safe_text import description, label, one_line
from rules.content import Pronoun
from rules.errors import Refused
from rules.reading import Intent

Faces = Sequence[int] | str  # a text is read once the game says how many sides its dice have

CARRIED = ("skill", "danger", "chi", "chi_stat")  # None leaves one as it was, or at its default
_TEXTS = ("hero", "foes", "boss", "setting", "system", "move")
_SWITCHES = {"on": 1, "true": 1, "yes": 1, "": 1, "off": 0, "false": 0, "no": 0}


@dataclass(frozen=True, kw_only=True)
class Known:
    """The flags of `wuxia narrate`. Each is put into its own type, or else `Refused`."""

    text: str
    hero: str | None = None
    pronouns: Pronoun | None = None
    foes: str | None = None
    boss: str | None = None
    setting: str | None = None
    skill: int | None = 3
    danger: int | None = 10
    chi: int | None = 3
    chi_stat: int | None = 3
    bonus: int | None = None
    seed: int | None = None
    dice: Faces | None = None
    chi_dice: Faces | None = None
    successes: int | None = None
    threats: int | None = None
    hits: int | None = None
    rules: Mapping[str, int] = field(default_factory=dict)
    intent: Intent | None = None
    system: str | None = None
    move: str | None = None
    then: Sequence[Faces] = ()  # the hero's later throws
    carry_on: bool = False  # --continue

    def __post_init__(self) -> None:
        readers: dict[str, Callable[[object], object]] = {
            "text": lambda text: description(_text("The description", text)),
            "rules": chosen_rules,
            "then": lambda throws: tuple(map(_faces, _several(throws or ()))),
            "carry_on": bool,
        }
        for name in (each.name for each in fields(self)):
            read = readers.get(name) or partial(_optional, name)
            object.__setattr__(self, name, read(getattr(self, name)))


def _optional(name: str, value: object) -> object:
    flag = f"--{name.replace('_', '-')}"
    if value is None:
        return None
    if name in _TEXTS:
        return label(flag, _text(flag, str(value) if isinstance(value, Path) else value))
    if name == "pronouns":
        return _one_of(flag, _text(flag, value).partition("/")[0], get_args(Pronoun))
    if name == "intent":
        return _one_of(flag, _text(flag, value), get_args(Intent))
    return _faces(value) if name.endswith("dice") else _number(flag, value)


def chosen_rules(given: object) -> dict[str, int]:
    """From a mapping, or from texts such as `hard_boss=on` and `hard-boss`."""
    if isinstance(given, Mapping):
        given = [f"{name}={value}" for name, value in given.items()]
    rules = {}
    for rule in _several(given or ()):
        name, _, value = (part.strip() for part in one_line(str(rule)).casefold().partition("="))
        if value not in _SWITCHES and (not value.isdecimal() or len(value) > 9):
            raise Refused(f"A house rule is set to on, off or a number, not '{value[:40]}'.")
        rules[name.replace("-", "_")] = _SWITCHES[value] if value in _SWITCHES else int(value)
    return rules


def _several(given: object) -> list[object]:
    return list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]


def _text(what: str, value: object) -> str:
    if not isinstance(value, str):
        raise Refused(f"{what} must be text, not {type(value).__name__}.")
    return value


def _number(flag: str, value: object) -> int:
    try:
        return int(str(value))
    except ValueError:
        raise Refused(f"{flag} must be a whole number, not '{str(value)[:40]}'.") from None


def _one_of(flag: str, text: str, choices: Sequence[str]) -> str:
    if (word := text.strip().casefold()) not in choices:
        raise Refused(f"{flag} must be one of {', '.join(choices)}, not '{text[:40]}'.")
    return word


def _faces(value: object) -> Faces:
    if isinstance(value, str):
        return value
    return tuple(_number("A die's face", face) for face in _several(value))
