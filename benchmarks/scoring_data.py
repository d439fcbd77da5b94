"""The labelled descriptions, and their split. A description's own text decides its part."""

import json
import re
import zlib
from dataclasses import dataclass
from pathlib import Path

DATA = Path(__file__).parent / "data"
_MARKED = re.compile(r"[\[{]([^\]}]*)[\]}]")


@dataclass(frozen=True)
class Example:
    text: str
    beats: int
    spectacle: bool
    trick: bool
    spans: tuple[range, ...] = ()
    effects: tuple[range, ...] = ()

    def held_out(self, one_in: int) -> bool:
        return zlib.crc32(self.text.encode()) % one_in == 0


def counted(path: Path = DATA / "descriptions.jsonl") -> list[Example]:
    """Descriptions labelled only with how many beats they hold."""
    rows = map(json.loads, filter(str.strip, path.read_text(encoding="utf-8-sig").splitlines()))
    return [
        Example(row["text"], row["beats"], row["spectacle"], row.get("kind") == "trick")
        for row in rows
    ]


def marked() -> list[Example]:
    """Descriptions with each beat marked in place."""
    lines = (DATA / "descriptions-marked.txt").read_text(encoding="utf-8").splitlines()
    return [_unmark(line.strip()) for line in lines if line.strip() and not line.startswith("#")]


def parts() -> dict[str, list[Example]]:
    """Weights are fitted on "training", choices are made on "tuning", and the rest is neither."""
    return {
        "training": [each for each in marked() if not each.held_out(5)],
        "tuning": [each for each in counted() if not each.held_out(2)],
        "held-out counted": [each for each in counted() if each.held_out(2)],
        "held-out marked": [each for each in marked() if each.held_out(5)],
    }


def _unmark(line: str) -> Example:
    body = line.removeprefix("! ")
    spans = tuple(
        range(found.start() - 2 * earlier, found.end() - 2 * earlier - 2)
        for earlier, found in enumerate(_MARKED.finditer(body))
    )
    effects = tuple(span for at, span in enumerate(spans) if body[span.start + 2 * at] == "{")
    spectacle = bool(effects) and len(spans) >= 3
    return Example(_MARKED.sub(r"\1", body), len(spans), spectacle, body != line, spans, effects)
