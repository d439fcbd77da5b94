"""Each setting comes from a flag, else from WUXIA_<NAME>, else from config.toml."""

import math
import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args
from urllib.parse import urlsplit

from narrator.user.files import read_text, write_new
from narrator.user.home import home
from narrator.user.providers import PROVIDERS, is_address
from narrator.user.settings import Generosity, Gore, Length, Settings
from narrator.user.text import one_line
from rules import limits
from rules.errors import Refused, Unreadable, unknown

# These two name one endpoint between them, so a layer that sets either hides both below it.
# Otherwise a kept provider's key could follow --base-url to a stranger.
ENDPOINT = ("provider", "base_url")
_SUBJECTS = 20


def path() -> Path:
    return home() / "config.toml"


def load(**flags: object) -> Settings:
    """The settings in force. A flag that is None was not given."""
    given = {name: value for name, value in flags.items() if value not in (None, [], ())}
    variables = {
        name: text for name in READERS if (text := os.environ.get(_variable(name), "").strip())
    }
    layers: list[tuple[Mapping[str, object], Callable[[str], str]]] = [
        (given, lambda name: "--" + name.replace("_", "-")),
        (variables, _variable),
        (kept(), lambda _: str(path())),
    ]
    values: dict[str, Any] = {}
    origins: dict[str, str] = {}
    for layer, origin in layers:
        hidden = {*values, *(ENDPOINT if values.keys() & ENDPOINT else ())}
        for key, raw in layer.items():
            try:
                if (name := named(key)) not in hidden:
                    values[name], origins[name] = parse(name, raw), origin(name)
            except Refused as error:
                raise Refused(f"{origin(key)}: {error}") from None
    return Settings(**values, origins=origins)


def change(settings: Settings, name: str, text: str) -> Settings:
    """One setting changed for the rest of a session, as by /gore or /model."""
    name = named(name)
    values: dict[str, Any] = dict.fromkeys(ENDPOINT if name in ENDPOINT else ())
    values[name] = parse(name, text)
    return replace(settings, **values, origins={**settings.origins, name: f"/{name}"})


def kept() -> dict[str, object]:
    """What config.toml holds, unchecked."""
    if not path().exists():
        return {}
    import tomllib

    text = read_text(path(), "config file")
    try:
        if any(line.count(".") > limits.TOML_DOTS for line in text.split("\n")):
            raise ValueError("a line is too long")
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise Unreadable(f"{path()} is not valid TOML: {error}. Fix it or delete it.") from None


def keep(changes: Mapping[str, str | None]) -> dict[str, object]:
    """Set, or with None forget, settings in config.toml. Returns all that changed.

    The user's comments and other lines stay as they are.
    """
    import tomlkit

    present = {_spelling(key): key for key in kept()}
    document = tomlkit.parse(read_text(path(), "config file") if path().exists() else "")
    done: dict[str, object] = {}
    for key, text in changes.items():
        if text is None:  # even a misspelt line can be removed
            done[_spelling(key) if _spelling(key) in present else named(key)] = None
        else:
            done[named(key)] = parse(named(key), text)
    if any(done.get(name) for name in ENDPOINT):
        done |= {name: None for name in ENDPOINT if name in present and name not in done}
    for name, value in done.items():
        if value is None:
            document.pop(present.get(name, name), None)
        else:
            document[present.get(name, name)] = value
    write_new(path(), tomlkit.dumps(document), overwrite=True)
    return done


def overriding(names: Iterable[str]) -> list[str]:
    """The variables that hide what config.toml says of these settings."""
    return [_variable(name) for name in names if os.environ.get(_variable(name))]


def shown(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, tuple):
        return ", ".join(value) or "-"
    if isinstance(value, float):
        return f"{value:g}"
    return "-" if value is None else str(value)


def report(settings: Settings) -> list[str]:
    """A line for each setting: its name, its value and where that came from."""
    lines = []
    for name in READERS:
        origin = settings.origins.get(name, "default").replace(str(path()), path().name)
        lines.append(f"{name:<12} {shown(getattr(settings, name)):<30} {origin}")
    return lines


def named(key: str) -> str:
    """A setting's own name, however it was spelt: base-url, BASE_URL."""
    name = _spelling(key)
    if name.endswith("key"):
        raise Refused(
            "Keys are never kept in a file. Set OPENAI_API_KEY, OPENROUTER_API_KEY "
            "or WUXIA_API_KEY in the environment."
        )
    if name not in READERS:
        raise Refused(unknown("setting", one_line(key), READERS))
    return name


def parse(name: str, raw: object) -> Any:
    return READERS[name](name, raw)


def _spelling(key: str) -> str:
    return key.strip().lstrip("-").casefold().replace("-", "_")


def _variable(name: str) -> str:
    return f"WUXIA_{name.upper()}"


def _text(name: str, raw: object) -> str:
    if not isinstance(raw, str) or not 0 < len(text := one_line(raw)) <= limits.NAME_CHARACTERS:
        raise Refused(f"{name} must be text of 1 to {limits.NAME_CHARACTERS} characters.")
    return text


def _model(name: str, raw: object) -> str:
    text = _text(name, raw)
    return text.casefold() if text.casefold() in ("offline", "mock") else text


def _choice(*choices: str) -> Callable[[str, object], str]:
    def read(name: str, raw: object) -> str:
        if (text := one_line(str(raw)).casefold()) not in choices:
            raise Refused(f"{name} must be one of {', '.join(choices)}, not '{text[:60]}'.")
        return text

    return read


def _switch(name: str, raw: object) -> bool:
    text = one_line(str(raw)).casefold()
    if text not in ("on", "true", "yes", "1", "off", "false", "no", "0"):
        raise Refused(f"{name} must be on or off, not '{text[:60]}'.")
    return text in ("on", "true", "yes", "1")


def _number(low: float, high: float, unit: str) -> Callable[[str, object], float]:
    def read(name: str, raw: object) -> float:
        try:
            number = float(str(raw))
        except ValueError:
            number = math.nan
        if not low <= number <= high:
            typed = one_line(str(raw))[:60]
            raise Refused(f"{name} must be from {low:g} to {high:,g} {unit}, not '{typed}'.")
        return number

    return read


def _address(name: str, raw: object) -> str:
    """The errors never quote the address: people paste keys into them."""
    text = _text(name, raw)
    if not is_address(text):
        raise Refused(f"{name} must be an address such as http://localhost:11434/v1.")
    parts = urlsplit(text)
    if parts.username or parts.password or parts.query:
        raise Refused(f"{name} cannot hold a password or a query. Put a key in WUXIA_API_KEY.")
    return text.rstrip("/").removesuffix("/chat/completions")


def _subjects(name: str, raw: object) -> tuple[str, ...]:
    entries = raw if isinstance(raw, list | tuple) else [raw]
    if not all(isinstance(entry, str) for entry in entries):
        raise Refused(f"{name} must be words, such as 'spiders, harm to children'.")
    subjects = [
        _text(name, each) for each in ",".join(map(str, entries)).split(",") if each.strip()
    ]
    if len(subjects) > _SUBJECTS:
        raise Refused(f"{name} takes at most {_SUBJECTS} subjects, not {len(subjects)}.")
    return tuple(dict.fromkeys(subjects))


READERS: dict[str, Callable[[str, object], Any]] = {
    "model": _model,
    "score_model": _model,
    "provider": _choice(*PROVIDERS),
    "base_url": _address,
    "timeout": _number(0.1, 3600, "seconds"),
    "gore": _choice(*get_args(Gore)),
    "style": _text,
    "length": _choice(*get_args(Length)),
    "language": _text,
    "avoid": _subjects,
    "generosity": _choice(*get_args(Generosity)),
    "prompt": _choice("full", "small"),
    "check": _switch,
    "plain": _switch,
    "confirm": _switch,
    "context": lambda name, raw: int(_number(1000, 10_000_000, "characters")(name, raw)),
    "price_in": _number(0, 100_000, "per million tokens"),
    "price_out": _number(0, 100_000, "per million tokens"),
}
