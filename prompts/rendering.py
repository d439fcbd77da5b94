"""Templates and plain data in, a prompt out. The data is never itself read as a template."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from traceback import walk_tb
from typing import TYPE_CHECKING

from rules.errors import Unreadable

if TYPE_CHECKING:
    from jinja2 import Environment

BUNDLED = Path(__file__).parent / "templates"


@dataclass(frozen=True)
class Prompt:
    """The two messages of a request."""

    system: str
    user: str

    def __str__(self) -> str:
        return f"[system]\n{self.system}\n\n[user]\n{self.user}"


def names() -> list[str]:
    """The file names of the bundled templates."""
    return sorted(path.name for path in BUNDLED.glob("*.j2"))


def render(job: str, data: Mapping[str, object], own: Mapping[str, str]) -> Prompt:
    """Fill JOB.system.j2 and JOB.user.j2. `own` holds the user's templates, by file name."""
    environment = _environment(own)

    def fill(name: str) -> str:
        try:
            return environment.get_template(name).render(data).strip()
        except Exception as error:  # a user's template can raise whatever Python can
            raise Unreadable(_fault(name, error)) from error

    return Prompt(fill(f"{job}.system.j2"), fill(f"{job}.user.j2"))


def compile_all(own: Mapping[str, str]) -> dict[str, str]:
    """Do the slow part of rendering ahead of time. Returns what is wrong, by file name."""
    environment = _environment(own)
    broken = {}
    for name in {*names(), *own}:
        try:
            environment.get_template(name)
        except Exception as error:
            broken[name] = _fault(name, error)
    return broken


def _environment(own: Mapping[str, str]) -> "Environment":
    from prompts.sandbox import sandbox  # Jinja is slow to load

    return sandbox(BUNDLED, tuple(own.items()))


def _fault(name: str, error: Exception) -> str:
    """Blames the innermost template, which may be one that `name` includes."""
    for frame, line in walk_tb(error.__traceback__):
        if (file := Path(frame.f_code.co_filename)).suffix == ".j2":
            name = f"{file.name}, line {line},"
    return f"The template {name} does not work: {getattr(error, 'message', error)}"
