"""Cinematic narration for martial-arts roleplaying: the dice decide, the narrator tells.

The public API is the names in `narrator.public`. They load on first use, so that a command
which needs few of them starts quickly.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from narrator.public import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        # `from narrator import gm` asks here first, and must not load everything.
        if name == "__all__" or not (name.startswith("_") or find_spec(f"{__name__}.{name}")):
            return getattr(import_module("narrator.public"), name)
        raise AttributeError(f"module 'narrator' has no attribute '{name}'")

    def __dir__() -> list[str]:
        return __getattr__("__all__")
