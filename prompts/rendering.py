"""Templates and plain data in, a prompt out. The data is never itself read as a template."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from rules.errors import Unreadable

if TYPE_CHECKING:
    from jinja2 import Environment

_BUNDLED = Path(__file__).parent / "templates"


@dataclass(frozen=True)
class Prompt:
    system: str
    user: str

    def __str__(self) -> str:
        return f"[system]\n{self.system}\n\n[user]\n{self.user}"


def names() -> list[str]:
    return sorted(path.name for path in _BUNDLED.glob("*.j2"))


def render(job: str, data: Mapping[str, object], own: Mapping[str, str]) -> Prompt:
    """Fill JOB.system.j2 and JOB.user.j2. `own` holds the user's templates, by file name."""
    environment = _environment(tuple(own.items()))

    def fill(name: str) -> str:
        try:
            return environment.get_template(name).render(data).strip()
        except Exception as error:  # a user's template can raise whatever Python can
            line = f", line {number}" if (number := getattr(error, "lineno", None)) else ""
            culprit = getattr(error, "name", None)
            raise Unreadable(
                f"The template {culprit if culprit in own else name}{line} does not work: {error}"
            ) from error

    return Prompt(fill(f"{job}.system.j2"), fill(f"{job}.user.j2"))


def compile_all(own: Mapping[str, str]) -> None:
    """Do the slow part of rendering ahead of time. `render` reports what is broken."""
    from jinja2 import TemplateError

    environment = _environment(tuple(own.items()))
    for name in names():
        with suppress(TemplateError):
            environment.get_template(name)


@lru_cache(maxsize=1)
def _environment(own: tuple[tuple[str, str], ...]) -> "Environment":
    from jinja2 import ChoiceLoader, DictLoader, FileSystemLoader, StrictUndefined
    from jinja2.sandbox import ImmutableSandboxedEnvironment

    return ImmutableSandboxedEnvironment(
        loader=ChoiceLoader([DictLoader(dict(own)), FileSystemLoader(_BUNDLED)]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
