"""The Jinja environment: strict, sandboxed, and with the user's templates ahead of ours."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from jinja2 import ChoiceLoader, FileSystemLoader, FunctionLoader, StrictUndefined
from jinja2.bccache import Bucket, FileSystemBytecodeCache
from jinja2.sandbox import ImmutableSandboxedEnvironment


class _Compiled(FileSystemBytecodeCache):
    """Spares each run the compiling. It is only a saving, so it is never an error."""

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(Exception):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


@lru_cache(maxsize=1)
def sandbox(bundled: Path, own: tuple[tuple[str, str], ...]) -> ImmutableSandboxedEnvironment:
    """The environment for a folder of templates, and the user's own as (name, text) pairs."""
    named = {name: (text, name, None) for name, text in own}  # so that tracebacks name them
    environment = ImmutableSandboxedEnvironment(
        loader=ChoiceLoader([FunctionLoader(named.get), FileSystemLoader(bundled)]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    with suppress(OSError, RuntimeError):  # no private temporary folder is to be had
        environment.bytecode_cache = _Compiled(pattern="wuxia-%s.cache")
    return environment
