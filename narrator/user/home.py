"""Where a user's own things live. `WUXIA_HOME` moves all of them."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    """The folder of config.toml, saves/, heroes/, movies/, phrases/ and templates/."""
    if moved := os.environ.get("WUXIA_HOME"):
        return Path(moved).expanduser()
    return user_data_path("wuxia-narrator", appauthor=False)
