"""Each setting comes from a flag, else from WUXIA_<NAME>, else from config.toml."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any
from urllib.parse import urlsplit

from narrator.user import config_file
from narrator.user.config_file import path, spelling
from narrator.user.safe_text import label, one_line
from narrator.user.settings import NAMES, Settings
from rules.errors import Refused, unknown

# These two name one endpoint between them, so a layer that sets either hides both below it.
# Otherwise a kept provider's key could follow --base-url to a stranger.
ENDPOINT = ("provider", "base_url")


def load(**flags: object) -> Settings:
    """The settings in force. A flag that is None was not given."""
    given = {name: value for name, value in flags.items() if value not in (None, [], ())}
    variables = {
        name: text for name in NAMES if (text := os.environ.get(_variable(name), "").strip())
    }
    layers: list[tuple[Mapping[str, object], Callable[[str], str]]] = [
        (given, lambda name: "--" + name.replace("_", "-")),
        (variables, _variable),
        (config_file.read(), lambda _: str(path())),
    ]
    values: dict[str, Any] = {}
    origins: dict[str, str] = {}
    for layer, origin in layers:
        hidden = {*values, *(ENDPOINT if values.keys() & ENDPOINT else ())}
        for key, raw in layer.items():
            try:
                if (name := named(key)) not in hidden:
                    values[name], origins[name] = _parse(name, raw), origin(name)
            except Refused as error:
                raise Refused(f"{origin(key)}: {error}") from None
    return Settings(**values, origins=origins)


def change(settings: Settings, name: str, text: str) -> Settings:
    """One setting changed for the rest of a session, as by /gore or /model."""
    name = named(name)
    values: dict[str, Any] = dict.fromkeys(ENDPOINT if name in ENDPOINT else ())
    values[name] = _parse(name, text)
    return replace(settings, **values, origins={**settings.origins, name: f"/{name}"})


def keep(changes: Mapping[str, str | None]) -> dict[str, object]:
    """Set, or with None forget, settings in config.toml. Returns all that changed."""
    present = set(map(spelling, config_file.read()))
    done: dict[str, object] = {}
    for key, text in changes.items():
        if text is None:  # even a misspelt line can be removed
            done[spelling(key) if spelling(key) in present else named(key)] = None
        else:
            done[named(key)] = _parse(named(key), text)
    if any(done.get(name) for name in ENDPOINT):
        done |= {name: None for name in ENDPOINT if name in present and name not in done}
    config_file.update(done)
    return done


def overriding(names: Iterable[str]) -> list[str]:
    """The variables that hide what config.toml says of these settings."""
    return [_variable(name) for name in names if os.environ.get(_variable(name))]


def shown(value: object) -> str:
    """A setting's value as it would be typed."""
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
    for name in NAMES:
        origin = settings.origins.get(name, "default").replace(str(path()), path().name)
        lines.append(f"{name:<12} {shown(getattr(settings, name)):<30} {origin}")
    return lines


def named(key: str) -> str:
    """A setting's own name, however it was spelt: base-url, BASE_URL."""
    name = spelling(key)
    if name.endswith("key"):
        raise Refused(
            "Keys are never kept in a file. Set OPENAI_API_KEY, OPENROUTER_API_KEY "
            "or WUXIA_API_KEY in the environment."
        )
    if name not in NAMES:
        raise Refused(unknown("setting", one_line(key), NAMES))
    return name


def _parse(name: str, raw: Any) -> Any:
    """A typed value, checked. Unlike a program's, it may be kept in a file or a shell's history."""
    value = getattr(Settings(**{name: raw}), name)
    if isinstance(value, str) and not label(name, value):
        raise Refused(f"{name} cannot be empty.")
    if name == "base_url" and ("@" in urlsplit(value).netloc or urlsplit(value).query):
        raise Refused(f"{name} cannot hold a password or a query. Put a key in WUXIA_API_KEY.")
    return value


def _variable(name: str) -> str:
    return f"WUXIA_{name.upper()}"
