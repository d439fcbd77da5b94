"""A GM's values for one roll, as the command line or a program gives them."""

from collections.abc import Iterable, Mapping
from typing import get_args

from narrator.play.throws import read_faces
from narrator.user.text import description, label, one_line
from rules import limits
from rules.content import Pronoun
from rules.errors import Refused, within

_NAMES = ("hero", "foes", "boss", "setting")
_SWITCHES = {"on": 1, "true": 1, "yes": 1, "": 1, "off": 0, "false": 0, "no": 0}


def read(name: str, value: object, default: object) -> object:
    """A field of `OneRoll` in its own type, or `default` for None. Raises `Refused` otherwise."""
    flag = f"--{name.replace('_', '-')}"
    if name == "text":
        return description(_text("The description", value))
    if name == "rules":
        return chosen_rules(value)
    if value is None:
        return default
    if name in _NAMES:
        return label(flag, _text(flag, value))
    if name == "pronouns":
        return _pronouns(_text(flag, value))
    if name.endswith("dice"):
        return _faces(value)
    return _number(flag, value)


def chosen_rules(given: object) -> dict[str, int]:
    """From a mapping, or from texts such as `hard_boss=on` and `hard-boss`."""
    if isinstance(given, Mapping):
        given = [f"{name}={value}" for name, value in given.items()]
    rules = {}
    for rule in _several(given or ()):
        name, _, value = (part.strip() for part in one_line(rule).casefold().partition("="))
        if value not in _SWITCHES and (not value.isdecimal() or len(value) > 9):
            raise Refused(f"A house rule is set to on, off or a number, not '{value[:40]}'.")
        rules[name.replace("-", "_")] = _SWITCHES[value] if value in _SWITCHES else int(value)
    return rules


def _several(given: object) -> list[str]:
    if isinstance(given, Iterable) and not isinstance(given, str):
        return [str(each) for each in given]
    return [str(given)]


def _text(what: str, value: object) -> str:
    if not isinstance(value, str):
        raise Refused(f"{what} must be text, not {type(value).__name__}.")
    return value


def _number(flag: str, value: object) -> int:
    try:
        return int(str(value))
    except ValueError:
        raise Refused(f"{flag} must be a whole number, not '{str(value)[:40]}'.") from None


def _pronouns(text: str) -> str:
    subject = text.partition("/")[0].strip().casefold()
    if subject not in get_args(Pronoun):
        raise Refused(f"--pronouns must be she, he or they, not '{text[:40]}'.")
    return subject


def _faces(value: object) -> tuple[int, ...]:
    if isinstance(value, str):
        return read_faces(value)
    faces = _several(value)
    within("The number of dice", len(faces), 0, limits.DICE)
    # A list's 12 is one face that is too high, where a typed 12 is two dice.
    return tuple(within("A die's face", _number("A die's face", face), 1, 6) for face in faces)
