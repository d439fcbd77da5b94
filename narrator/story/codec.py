"""Records as lines of JSON, each numbered and sealed with a checksum."""

import json
import re
import zlib
from dataclasses import MISSING, fields, is_dataclass, replace
from typing import Any, get_args

from narrator.story.records import Header, Record, Step
from rules.events import Event
from rules.sheets import adapter

FORMAT = "wuxia-narrator save"
VERSION = 2

_RECORDS = {form.__name__.lower(): form for form in (Header, *get_args(Record))}
_EVENTS = {form.__name__: form for form in get_args(Event)}
_START = re.compile(rb'\{"(?:n": \d+, "type|format)": "')
_SEAL = re.compile(rb', "crc": "([0-9a-f]{8})"\}')
_SEAL_BYTES = len(b', "crc": "00000000"}')


def encode(record: Header | Record, number: int) -> bytes:
    """One line of a save, sealed. `number` counts the lines from 0."""
    stamp = {"format": FORMAT, "version": VERSION} if isinstance(record, Header) else {}
    data = {**stamp, "n": number, "type": type(record).__name__.lower(), **plain(record)}
    body = json.dumps(data, ensure_ascii=False, default=plain).encode("utf-8", "replace")[:-1]
    return b'%s, "crc": "%08x"}\n' % (body, zlib.crc32(body))


def _is_sealed(line: bytes) -> bool:
    seal = _SEAL.fullmatch(line[-_SEAL_BYTES:])
    return seal is not None and int(seal[1], 16) == zlib.crc32(line[:-_SEAL_BYTES])


def is_torn(tail: bytes) -> bool:
    """Whether these last bytes could be one record cut short. Only one is written at a time."""
    tail = tail.strip()
    return not _is_sealed(tail.partition(b"\n")[0].strip()) and not _START.search(tail, 1)


def decode(line: bytes, number: int) -> Header | Record:
    """Raises ValueError unless the line is whole and is the record that belongs here."""
    if not _is_sealed(line):
        raise ValueError("its checksum is wrong")
    try:
        data = json.loads(line)
        if data["n"] != number:
            raise ValueError("a line is missing or out of order")
        record: Header | Record = adapter(_RECORDS[data["type"]]).validate_python(
            {**data, "events": ()}
        )
        if isinstance(record, Step):
            events = [
                adapter(_EVENTS[e["event"]]).validate_python(e) for e in data.get("events", ())
            ]
            return replace(record, events=tuple(events))
    except (KeyError, TypeError, RecursionError) as error:
        raise ValueError("it is not a record that this version knows") from error
    return record


def plain(value: object) -> dict[str, Any]:
    """A dataclass's fields, less those at their default. So a default can never change."""
    if not is_dataclass(value):
        raise TypeError(f"{value!r:.60} is not plain data")
    data = {"event": type(value).__name__} if isinstance(value, Event) else {}
    for field in fields(value):
        default = field.default if field.default_factory is MISSING else field.default_factory()
        if (held := getattr(value, field.name)) != default:
            data[field.name] = held
    return data
