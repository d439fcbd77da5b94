"""config.toml: reading it, and changing it without touching the user's comments."""

import tomllib
from collections.abc import Mapping
from pathlib import Path

from narrator.user.files import read_text, write_new
from narrator.user.home import home
from rules import limits
from rules.errors import Unreadable


def path() -> Path:
    """Where the file is, or would be."""
    return home() / "config.toml"


def spelling(key: str) -> str:
    """The one spelling of base-url, --base-url and BASE_URL."""
    return key.strip().lstrip("-").casefold().replace("-", "_")


def read() -> dict[str, object]:
    """What the file holds, unchecked; nothing if there is no file."""
    text = _text()
    try:
        if any(line.count(".") > limits.TOML_DOTS for line in text.split("\n")):
            raise ValueError("a line is too long")
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise Unreadable(f"{path()} is not valid TOML: {error}. Fix it or delete it.") from None


def update(values: Mapping[str, object]) -> None:
    """Set these keys, however the file spells them. None removes one."""
    import tomlkit  # slow to import

    spelt = {spelling(key): key for key in read()}
    document = tomlkit.parse(_text())
    for name, value in values.items():
        if value is None:
            document.pop(spelt.get(name, name), None)
        else:
            document[spelt.get(name, name)] = value
    write_new(path(), tomlkit.dumps(document), overwrite=True)


def _text() -> str:
    return read_text(path(), "config file") if path().exists() else ""
