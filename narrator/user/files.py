"""Reading users' files however they were saved, and writing files without losing any."""

import errno
import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from math import inf
from pathlib import Path

from narrator.user.safe_text import one_line
from rules import limits
from rules.errors import Refused, Unreadable
from rules.matching import slug

_CAUSES = {
    errno.ENOENT: "there is no such file or folder. Check the path",
    errno.EISDIR: "it is a folder. Name a file",
    errno.ENOTDIR: "part of that path is a file, not a folder",
    errno.EEXIST: "part of that path is a file, not a folder",
    errno.EACCES: "permission is denied. Change its permissions, or use another folder",
    errno.EPERM: "permission is denied. Change its permissions, or use another folder",
    errno.EROFS: "the folder is read-only. Use another",
    errno.ENOSPC: "the disk is full. Free some space and try again",
    errno.EFBIG: "the file would be larger than the disk or your limits allow",
    errno.EDQUOT: "your disk quota is used up. Free some space and try again",
    errno.ENAMETOOLONG: "the name is too long",
}
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]  # a short card is too little to tell more by
_GARBLED = 0.5  # charset_normalizer's measure of mess
_NOT_PLAIN = (b"{\\rtf", b"%PDF-", b"PK\x03\x04")


def read_text(path: Path, what: str, limit: int = limits.FILE_BYTES) -> str:
    """A text file, with plain line feeds. `what` names it in errors: "hero file"."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise Unreadable(f"Cannot read the {what} {_shown(path)}: {cause(error)}.") from None
    return as_text(data, f"{what} {_shown(path)}", limit)


def as_text(data: bytes, what: str, limit: int = limits.FILE_BYTES) -> str:
    """Bytes from a file or a pipe, as text with plain line feeds; else "save it as UTF-8"."""
    from charset_normalizer import from_bytes  # slow to import

    if len(data) > limit:
        raise Refused(f"The {what} is too big: the limit is {limit:,} bytes.")
    # Bytes are never valid Unicode by chance, however odd the text. Only cp1252 must look right.
    found = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    matches = [each for each in found if each.encoding != "cp1252" or each.chaos < _GARBLED]
    match = min(matches, key=lambda each: each.encoding == "cp1252", default=None)
    if match is None or "\0" in (text := str(match)) or data.startswith(_NOT_PLAIN):
        raise Unreadable(f"The {what} is not plain text that can be read. Save it as UTF-8.")
    return re.sub("\r\r?\n|[\r\x0b\x0c\x85\u2028\u2029]", "\n", text).strip("\ufeff\x1a")


def write_new(path: Path, data: str | bytes, *, overwrite: bool = False) -> None:
    """Write a whole file or none of it, making its folder. Text is written as UTF-8."""
    content = data.encode("utf-8", "replace") if isinstance(data, str) else data
    try:
        if path.is_dir():
            raise OSError(errno.EISDIR, "")
        if path.exists() and not overwrite:
            raise Refused(f"{_shown(path)} already exists. Choose another name, or use --force.")
        if path.exists() and not path.is_file():
            path.write_bytes(content)  # a device or a pipe must not be replaced
        else:
            _swap_in(Path(os.path.realpath(path)), content, overwrite)
    except (OSError, ValueError) as error:
        raise Unreadable(f"Cannot write {_shown(path)}: {cause(error)}.") from None


def stem_for(title: str) -> str:
    """A file's name from a title, less any letter that this locale's paths cannot hold."""
    encoding = sys.getfilesystemencoding()
    return slug(slug(title).encode(encoding, "ignore").decode(encoding))[:50].rstrip("-")


def numbered(folder: Path, stem: str, suffix: str) -> Iterator[Path]:
    """Names to try until one is free: garage, garage-2, garage-3."""
    yield folder / f"{stem}{suffix}"
    for number in count(2):
        yield folder / f"{stem}-{number}{suffix}"


def cause(error: Exception) -> str:
    """Why a file could not be read or written, and what to do about it."""
    if isinstance(error, OSError):
        return _CAUSES.get(error.errno or 0) or error.strerror or str(error)
    return "that is not a usable path"


def _swap_in(path: Path, content: bytes, overwrite: bool) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if overwrite and path.exists():
            draft.chmod(path.stat().st_mode)
            draft.replace(path)
        else:
            _claim(path, draft)
        _flush_folder(path.parent)
    finally:
        with suppress(OSError):
            draft.unlink()


def _claim(path: Path, draft: Path) -> None:
    """A link arrives whole, so a crash leaves no empty file, and only one of two writers wins."""
    try:
        os.link(draft, path)
    except OSError:
        if path.exists():
            raise Refused(f"{_shown(path)} already exists. Choose another name.") from None
        draft.replace(path)  # FAT and some network drives have no links


def _flush_folder(folder: Path) -> None:
    """So that a new name outlasts a power cut. Windows cannot open a folder to do so."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _shown(path: Path) -> str:
    return f"'{one_line(str(path))[:300]}'"
