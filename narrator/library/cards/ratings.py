"""A name with a number, in all the ways that people write one: "Iron Fist (3) - a note"."""

import re
from dataclasses import dataclass, replace

from narrator.language.inflection import number_values
from narrator.library.cards import WORDS
from narrator.library.cards.markup import label_key
from narrator.library.draft import quoted
from rules.errors import Ambiguous, Unreadable

_WORDS = "zero|one|two|three|four|five|six|seven|eight|nine|ten"
_UNIT = r"(?: ?(?:d6|d|dice|die|dots?|pts?|points?)\b)?"
_NUMBER = (
    rf"(?<![^\W_])(?:[x×] ?)?(?P<digits>\d++(?:[.,/–-]\d++| (?:/|or|to|of|-) \d++(?!\w| \w))*+)"
    rf"{_UNIT}(?!\w)"
    rf"|\b(?P<word>{_WORDS})\b{_UNIT}"
    r"|(?P<dots>[●★⭐]++|(?<!\w)[•*]++(?![ \t]?\w))[○☆◦]*+"
)
_JOINERS = " \t:=-–—−~_.…>→/@#+,;"
_OPENERS, _CLOSERS = "([{<", ")]}>"
_GRADE = r"(?i)(?<=\w)[ :(\[,–—-]++(?:rank|level|lvl?|rating|rated|at)$"
_SEPARATORS = r"[()\[\]{}]|[,;、\t]| [/•·] "
_NEXT_BRACKET = r"(?<=[(\[]\d[)\]]) (?=[^\W\d][^:=\d()\[\]–—]{0,40}+[(\[]\d[)\]])"
_NEXT_LABEL = r"(?:(?<=[:=] \d)|(?<=[:=]\d)) (?=[^\W\d][^:=\d()\[\]–—]{0,40}+[:=] ?\d)"
# After a rating, even these part one entry from the next.
_WEAK_SEPARATORS = r"(?<=[\d)\]])(?: and | & |\. |/(?=[^\W\d]))"


@dataclass(frozen=True)
class Rated:
    """A name and its rating."""

    name: str
    rating: int
    note: str = ""
    loose: bool = False  # only a space parts the two, so "Agent 47" would look the same


def rated(text: str) -> Rated | None:
    """The name, rating and note in one entry, or None if it has no rating."""
    text = text.strip()
    for number in re.finditer(_NUMBER, _spaced(text), re.IGNORECASE):
        before, after = number.string[: number.start()], number.string[number.end() :]
        if len(before) > 400:
            break
        if found := _rating_last(before, number, after):
            return found
    return _rating_first(text)


def lone_rating(text: str) -> bool:
    """Whether the text is a rating whose name must lie before it."""
    core = text.strip(_JOINERS + _OPENERS + _CLOSERS)
    number = re.match(_NUMBER, core, re.IGNORECASE)
    return bool(number and re.match(r"$|[)\]]| [(–—-]", core[number.end() :]))


def pieces(text: str) -> list[str]:
    """A list's entries, each with the separator before it. Brackets keep theirs."""
    cuts, depth = [0], 0
    for mark in re.finditer(
        f"{_SEPARATORS}|{_WEAK_SEPARATORS}|{_NEXT_LABEL}|{_NEXT_BRACKET}", text
    ):
        if mark[0] in "([{":
            depth += 1
        elif mark[0] in ")]}":
            depth = max(depth - 1, 0)
        elif not depth and not re.fullmatch(r"\d,\d", text[max(mark.start() - 1, 0) :][:3]):
            cuts.append(mark.start())
    found: list[str] = []
    for start, end in zip(cuts, [*cuts[1:], len(text)], strict=True):
        piece = text[start:end]
        if found and (lone_rating(piece) or found[-1].endswith((":", "="))):
            found[-1] += piece
        elif bare(piece):
            found.append(piece)
    return found


def bare(piece: str) -> str:
    """A piece without the separator before it."""
    return re.sub(r"^[,;、\t /•·.&]*+(?:and )?", "", piece).strip()


def ratings_in(text: str, *, listed: bool = False) -> list[Rated]:
    """Every entry on a line. In a `listed` line, as after "Traits:", commas always part them."""
    found: list[Rated] = []
    waiting = ""
    for piece in pieces(text):
        entry = rated(bare(waiting + piece))
        if found and not waiting and _continues_note(found[-1], piece, entry, listed):
            found[-1] = replace(found[-1], note=f"{found[-1].note}{piece}".strip(" ,;\t"))
        elif entry and entry.name:
            found.append(entry)
            waiting = ""
        elif listed or found or len(waiting) > 200:
            raise Unreadable(unrated(bare(waiting + piece)))
        else:
            waiting += piece  # "Guns, Knives and Bombs 3"
    if waiting:
        raise Unreadable(unrated(waiting))
    return found


def is_chi(entry: Rated | None, *, by_name: bool = False) -> bool:
    """As "Ki", "Life" or "Chi (Luck)" is, and "Tai Chi" is not. `by_name` leaves out stand-ins."""
    label = label_key(re.sub("['’]", "", entry.name)).replace("hit points", "hp") if entry else ""
    words = set(label.split()) - WORDS.listing("words beside chi")
    proper = words & WORDS.listing("names of chi")
    return bool(proper if by_name else words) and words - proper <= WORDS.listing(
        "stand-ins for chi"
    )


def unrated(text: str) -> str:
    """The message for an entry that has no rating."""
    return (
        f"{quoted(text)} has no rating. Write it like 'Stealth: 3', "
        "or put 'Title:', 'Gear:' or 'Note:' before it."
    )


def _continues_note(last: Rated, piece: str, entry: Rated | None, listed: bool) -> bool:
    lower = bare(piece)[:1].islower()
    if entry is None:
        return bool(last.note) or piece[0] in "\t." or (lower and not listed)
    if not last.note or last.note[0] in _OPENERS or not entry.loose or is_chi(entry):
        return False
    if listed and lower == last.name[:1].islower():
        return False
    if lower and not listed and last.name[:1].isupper():
        return True  # "Boxing 4 - fast, a champion at 5"
    raise Ambiguous(
        f"Is {quoted(bare(piece))} a skill, or part of a note? "
        "Give a skill its own line, or put the note in brackets."
    )


def _spaced(text: str) -> str:
    """Scripts without spaces put the number straight after the name, and so do hasty typists."""
    text = re.sub(r"(?<=[\u2e80-\ud7af])(?=\d)", " ", text)
    return re.sub(r"(?<=[a-z]{3})(?=\d$)", " ", text)


def _rating_last(before: str, number: re.Match[str], after: str) -> Rated | None:
    name = before.rstrip(_JOINERS + _OPENERS)
    if not name or name == before:
        return None
    joiner = before[len(name) :]
    graded = re.sub(_GRADE, "", name[-60:])
    joiner += name[-60:][len(graded) :]
    name = name[:-60] + graded
    opened = any(each in joiner for each in _OPENERS)
    loose = not joiner.strip(" ")
    if joiner == "-" and len(number[0]) > 1 and number[0].isdigit():
        return None  # AK-47
    if number["word"] and loose and (number[0] == "one" or not number[0].islower() or after):
        return None  # The Chosen One
    ends = re.match(r"[.!,;]?$|[)\]}>]|[.,;:]\s|\t| ?[(\[–—]| -|- | [#/]", after)
    if not ends and (number["word"] or not set(joiner) & set(":=") or after[0] != " "):
        return None
    if joiner.strip() in ("", "-") and re.match(r"(?: ?[:=] ?| ?[(\[]| [–—-] )\d++[)\]]?$", after):
        return None  # "Formula 1: 3"
    note = (after.lstrip(_CLOSERS) if opened else after).strip(" \t:–—-.,;!#/")
    if name.count("(") > name.count(")"):
        name, _, grade = name.rpartition("(")  # "Boxing (Master, 4)"
        note = f"({grade}) {note.lstrip(') ')}"
    name, _, grade = name.partition(": ")  # "Boxing: Master (4)", but "Style: Crane 4"
    if grade.split(" ")[0].casefold() in ("student", "professional", "accomplished", "master"):
        note = f"({grade}) {note}"
    elif grade:
        name = f"{name}: {grade}"
    sign = -1 if re.search(r"[ :=(][-−]$", joiner) else 1
    return _checked(Rated(_unquoted(name), sign * _value(number), note.strip(), loose))


def _rating_first(text: str) -> Rated | None:
    """As in "3 - Boxing". Since "7 Star Mantis" looks much the same, it counts as loose."""
    found = re.fullmatch(rf"[(\[]?([1-5]){_UNIT}[)\]]?([ \t:=–—-]++)(?:in )?([^\W\d]\D*+)", text)
    return Rated(found[3].strip(), int(found[1]), loose=found[2] == " ") if found else None


def _unquoted(name: str) -> str:
    name = " ".join(name.split())
    return name[1:-1] if name[:1] + name[-1:] in ('""', "''", "“”", "‘’") else name


def _value(number: re.Match[str]) -> int:
    if number["word"]:
        return number_values().get(number["word"].casefold(), 0)
    if number["dots"]:
        return len(number["dots"])
    whole = re.fullmatch(r"(\d{1,9})(?:[.,]0++| ?/ ?\1)?", number["digits"])
    if not whole:
        raise Ambiguous(
            f"{quoted(number['digits'])} is not one whole number. Give just the rating."
        )
    return int(whole[1])


def _checked(entry: Rated) -> Rated:
    """Refuse what may be two entries run together."""
    in_name = entry.loose and re.search(r"\w(?: |: )[1-5](?: \w|$)", entry.name)
    second = r"(?:[^\d\s]++|[A-Z][^\d\s]*+(?: [A-Z][^\d\s]*+){1,3})"
    in_note = re.match(rf"\(?(?:\d\)?$|{second} \(?\d\)?(?:$| [–—-]))", entry.note)
    if in_name or in_note:
        whole = quoted(f"{entry.name} {entry.rating} {entry.note}")
        raise Ambiguous(
            f"{whole} has more than one rating. Give each skill its own line, like 'Stealth: 3'."
        )
    return entry
