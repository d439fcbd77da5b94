"""Where a user's own things live. `WUXIA_HOME` moves all of them."""

import os
from pathlib import Path

from platformdirs import user_data_path


def expanded(typed: str | Path) -> Path:
    """A path with its ~ filled in. `Path.expanduser` would raise if ~name is nobody."""
    return Path(os.path.expanduser(typed))  # noqa: PTH111


def home() -> Path:
    """The folder of config.toml, saves/, heroes/, movies/, phrases/ and templates/."""
    if moved := os.environ.get("WUXIA_HOME"):
        return expanded(moved)
    return user_data_path("wuxia-narrator", appauthor=False)
