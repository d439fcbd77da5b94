"""Who said what in plain text: typed, pasted out of a chat, or exported as text."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from narrator.language.sentences import sentences
from narrator.recap.logs.posts import Post, bare
from narrator.recap.vocabulary import WORDS, pattern
from narrator.user.safe_text import one_line

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DATE = (
    rf"(?:\d{{1,4}}[-/.] ?\d{{1,2}}(?:[-/.] ?\d{{1,4}})?\.?"
    rf"|\d{{1,2}}[- ]{_MONTH}(?:[-, ]+\d{{2,4}})?"
    rf"|{_MONTH} \d{{1,2}}(?:st|nd|rd|th)?(?:,? \d{{4}})?|(?:last )?[a-z]{{2,6}}day"
    r"|mon|tue|wed|thu|fri|sat|sun)"
)
_TIME = r"\d{1,2}[:.]\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]\.? ?m\.?)?(?: ?UTC|(?-i:Z)|[+-]\d\d:?\d\d)?"
_STAMP = rf"[\[(]?(?:{_DATE}(?:,? at |, |[ T]|\] ?\[)){{0,2}}{_TIME}(?:,? {_DATE})?[\])]?"

_LEADING_STAMP = re.compile(rf"{_STAMP}(?: [-–—|] | ?)", re.I)
_BARE_STAMP = re.compile(rf"(?P<dash>[-–—] ?)?{_STAMP}", re.I)
_HEADER = re.compile(
    rf"(?P<name>.{{1,60}}?)(?: ?[-–—•·,|»] ?| on | |(?=\[|Today|Yes)){_STAMP}", re.I
)
_LABEL = re.compile(
    r"<[ @+%~&]?(?P<nick>[^<>]{1,40})>:? ?"
    r"|\[(?P<boxed>[^\[\]]{1,40})\](?::| (?![^ :]{1,20}:))"
    rf"|[-*_>• ]{{0,4}}(?P<name>[^:：\t\"“]{{1,60}}?)(?: {_STAMP})?[*_]{{0,2}}"
    r"[:：](?!//|\d\d)(?:[*_]{1,2} )?",
    re.I,
)
_LONGEST_HEADER = 120


@dataclass(frozen=True)
class _Line:
    kind: Literal["header", "label", "text"]
    whole: str
    name: str = ""
    rest: str = ""
    stamped: bool = False


def posts(text: str) -> list[Post]:
    """The posts, by the labels or headers that the text turns out to use."""
    lines = [_read(line) for line in _with_whole_headers(text)]
    speakers = _speakers(lines)
    found: list[tuple[str, list[str]]] = [("", [])]
    chat = any(line.kind == "header" for line in lines)
    for line in _unquoted(lines):
        if chat and line.kind == "label" and not line.stamped:  # "Note: ..." inside a message
            line = _Line("text", line.whole)
        name, words = _said(line, speakers) if line.whole else ("", "")
        if name is None and pattern("scene headings").match(words):
            speaker = found[-1][0]
            found += [(speaker if len(words) > 60 or len(sentences(words)) > 2 else "", [words])]
            found += [(speaker, [])]
        elif name is None:
            # A long line in a typed log was wrapped; in a chat, each line is a message.
            speaker, said = found[-1]
            wrapped = speaker and not chat and said and (len(said[-1]) > 50 or words[0].islower())
            said.append(
                words if wrapped and not pattern("rules talk").match(words) else f"\n{words}"
            )
        elif name:
            found.append((name, [words]))
    joined = ((name, " ".join(said).strip()) for name, said in found)
    return [Post(name, whole, bot=name.endswith("(bot)")) for name, whole in joined if whole]


def labelled(line: str) -> tuple[str, str]:
    """The speaker that a caption names, or ""; and what is said."""
    read = _read(line.lstrip(">- "))
    named = read.kind == "label" and not read.name[0].islower()
    return (read.name, read.rest) if named and not line.startswith("[") else ("", line)


def _unquoted(lines: list[_Line]) -> Iterator[_Line]:
    """Without the earlier words that a reply quotes."""
    heard: set[str] = set()
    quoting = False
    for line in lines:
        if pattern("quoting").fullmatch(line.whole[:_LONGEST_HEADER]):
            quoting = True
            continue
        said = sentences((line.rest if line.name else line.whole).lstrip("> "))
        said = [each.strip("*_. ") for each in said]
        repeats = bool(said) and heard.issuperset(said)
        quoting &= repeats
        if not (quoting or (repeats and line.whole.startswith(">"))):
            yield line
        heard.update(said)


def _with_whole_headers(text: str) -> Iterator[str]:
    """The lines that matter, with a name and the time that was copied below it put together."""
    text = pattern("export furniture").sub("", text)
    text = re.sub(r"(?m)^\*\*(\[[\d:.]+\] [^*\n]{1,60})\*\*", r"\1", text)  # a bold label
    text = re.sub(r"(?m)^(?:APP|BOT)\n(?= ?[-–—])", "(bot)\n", text).replace(
        "\n(bot)\n", " (bot)\n"
    )
    text = re.sub(r"(?m)^:[\w+-]{1,40}: +(?=\d)", "", text)  # Slack's status, before the time
    text = re.sub(r"(?m)^(?:Post(?:ed)? )?by (?=.{1,60} (?:»|on) .{0,30}\d:\d\d)", "", text)
    lines = [_tidy(line) for line in text.split("\n")]
    lines = [line for line in lines if not pattern("chat furniture").fullmatch(line[:200])]
    stamps = {at for at, line in enumerate(lines) if _BARE_STAMP.fullmatch(line[:_LONGEST_HEADER])}
    above = Counter(lines[at - 1] for at in stamps if at)
    cues = set() if stamps else _cues(lines)
    for at, line in enumerate(lines):
        if line in cues:
            yield f"{line}:"
            continue
        if at + 1 in stamps and line and _name_like(line):
            alone = at == 0 or not lines[at - 1]
            if alone or above[line] > 1 or re.search(r"^[-–—]|[AP]M$", lines[at + 1]):
                yield f"{line} {lines[at + 1]}"
                continue
        if line and at not in stamps:
            yield line


def _cues(lines: list[str]) -> set[str]:
    """Names that stand alone above their speeches, as in a play."""
    firsts = Counter(line for before, line in pairwise(["", *lines]) if line and not before)
    cues = {line for line, count in firsts.items() if count > 1 and _name_like(line)}
    return cues if sum(firsts[line] for line in cues) * 2 > firsts.total() else set()


def _tidy(line: str) -> str:
    """Columns, as WeeChat and spreadsheets save them, become a label."""
    cells = [cell for cell in line.split("\t") if cell.strip()]
    if len(cells) > 2 and _BARE_STAMP.fullmatch(cells[0][:_LONGEST_HEADER]):
        cells[1] = cells[1] if cells[1].endswith((":", ">", "*", "-")) else f"{cells[1]}:"
    return one_line(" ".join(cells))


def _read(line: str) -> _Line:
    short = len(line) <= _LONGEST_HEADER
    header = _HEADER.fullmatch(line) if short else None
    if header and _name_like(header["name"]) and not header["name"].endswith((" at", " by")):
        return _Line("header", line, _without_badge(header["name"]), stamped=True)
    stamp = _LEADING_STAMP.match(line[:_LONGEST_HEADER])
    rest = line[stamp.end() :] if stamp else line
    if label := _LABEL.match(rest):
        name = (label["nick"] or label["boxed"] or label["name"]).strip()
        name = re.sub(r"^From (.+) to [Ee]veryone$", r"\1", name)  # as Zoom has it
        if _name_like(name):
            sure = bool(stamp or label["nick"])
            return _Line("label", rest, name, rest[label.end() :].strip(), sure)
    if stamp and line[0] == "[" and re.search(_DATE + "[ ,]", stamp[0], re.I) and _name_like(rest):
        return _Line("header", line, rest, stamped=True)
    return _Line("text", rest, stamped=bool(stamp))


def _without_badge(name: str) -> str:
    return re.sub(r" ?(?:APP|BOT)$", " (bot)", name)


def _name_like(name: str) -> bool:
    if len(name) > 60 or re.search(r'[!?"“:;]|[,.]$', name):
        return False
    words = bare(name).lower().split()
    prose = any(
        word in WORDS.listing("not in names") or word in WORDS.pairs("speaking")
        for word in words[1:]
    )
    return 0 < len(words) <= 4 and not prose and any(each.isalnum() for each in name)


def _speakers(lines: list[_Line]) -> dict[str, str]:
    """The names that really are people's, by their folded form. "Note:" is not one."""
    named = [line for line in lines if line.name]
    counts = Counter(bare(line.name).casefold() for line in named)
    stamped = sum(line.stamped for line in named) * 2 > len(named)
    speakers: dict[str, str] = {}
    for line in named:
        name = bare(line.name)
        if not line.stamped and pattern("not speakers").fullmatch(name):
            continue
        titled = all(not word[0].islower() for word in name.split()) and name.count(" ") < 3
        known = pattern("the gm").search(line.name) or pattern("a player").fullmatch(name)
        if line.stamped or known or (not stamped and (titled or counts[name.casefold()] > 1)):
            speakers.setdefault(name.casefold(), name)
    return speakers


def _said(line: _Line, speakers: dict[str, str]) -> tuple[str | None, str]:
    """The speaker and their words. None goes on with the last speaker; "" drops the line."""
    if line.name and bare(line.name).casefold() in speakers:
        return line.name, line.rest
    words = line.whole.split(" ", 4)
    if words[0] == "*" and words[1:] and words[1].casefold() in speakers:  # an IRC action
        return words[1], line.whole[2:]
    for length in (3, 2, 1):  # a label whose colon is missing
        name, rest = " ".join(words[:length]), " ".join(words[length:])
        role = pattern("a player").fullmatch(name) or pattern("the gm").fullmatch(name)
        if (role or name.casefold() in speakers) and rest.startswith(('"', "“", "- ", "– ", "— ")):
            return name, rest.lstrip("-–— ")
        if (role or name.casefold() in speakers) and not rest:
            return name, ""
        if role and name.casefold() in speakers and not rest[0].islower():
            return name, rest
    notice = pattern("chat notices").search(line.whole[:300])
    return "" if notice and not pattern("scene headings").match(line.whole) else None, line.whole
