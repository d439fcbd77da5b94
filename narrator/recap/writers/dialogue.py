"""Prose as action and speeches. Words whose speaker is not certain stay in the action."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from narrator.language.inflection import capitalised
from narrator.language.retelling.grammar import Form, form_of
from narrator.language.sentences import sentences
from narrator.recap.film import Part
from narrator.recap.vocabulary import listing, pairs
from rules.text import quotations

_LONGEST_ACTION = 320  # characters: a script's action comes in short blocks


@dataclass(frozen=True)
class Speech:
    speaker: str
    words: str
    manner: str = ""


def staged(text: str, cast: Sequence[Part]) -> Iterator[str | Speech]:
    action: list[str] = []
    subject: Part | None = None
    for sentence in _with_tags(sentences(text)):
        pieces, subject = _stage(sentence, cast, subject)
        for piece in pieces:
            if action and (isinstance(piece, Speech) or sum(map(len, action)) > _LONGEST_ACTION):
                yield " ".join(action)
                action = []
            if isinstance(piece, Speech):
                yield piece
            else:
                action.append(piece)
    if action:
        yield " ".join(action)


def _with_tags(told: list[str]) -> list[str]:
    """Keeps '"Who sent you?" Cao Ming screams.' in one piece."""
    joined: list[str] = []
    for sentence in told:
        tag = pairs("speaking").keys() & re.findall(r"\w+", sentence)[:5]
        after_speech = joined and [*quotations(joined[-1])] == [(0, len(joined[-1]))]
        if tag and after_speech and not any(quotations(sentence)):
            sentence = f"{joined.pop()} {sentence}"
        joined.append(sentence)
    return joined


def _stage(
    sentence: str, cast: Sequence[Part], last: Part | None
) -> tuple[list[str | Speech], Part | None]:
    """One sentence in pieces, and whom it is about."""
    quoted = list(quotations(sentence))
    if not quoted:
        return [sentence], _subject(sentence, cast, last)
    before = sentence[: quoted[0][0]].strip()
    after = sentence[quoted[0][1] : quoted[1][0] if quoted[1:] else None].strip(" ,.")
    tag = before or after
    who = _subject(tag, cast, last) if tag else last
    words = " ".join(sentence[start + 1 : end - 1].strip() for start, end in quoted)
    verb = next((word for word in re.findall(r"\w+", tag) if word in pairs("speaking")), "")
    trailing = sentence[quoted[-1][1] :].strip(" .") if before or quoted[1:] else ""
    # A quotation inside a clause, as in: the drug called "Feather Phoenix".
    embedded = before and not before.endswith((",", ":", verb or ","))
    if who and before and verb and len(quoted) == 1 and (deed := _deed_after(after, who)):
        spoken, _ = _stage(sentence[: quoted[0][1]], cast, last)
        return ([sentence] if embedded else [*spoken, deed]), who
    if not (who and words) or embedded or trailing or len(quoted) > 2 or (before and after):
        return [sentence], who
    if after and not verb:
        return [sentence], who
    words = words.rstrip(",") + ("." if words[-1] == "," or words[-1].isalnum() else "")
    speech = Speech(who.called, capitalised(words), pairs("speaking").get(verb, ""))
    return [*_business(tag, verb, who), speech], who


def _deed_after(after: str, who: Part) -> str:
    """The end of 'Mei says, "Sorry," and kicks him', as a sentence of its own."""
    found = re.fullmatch(rf"(?:and then|and|then) (?:{who.pronouns} )?((\w+).*?)(!?)", after)
    if not found or form_of(found[2]) is not Form.THIRD:
        return ""
    return f"{capitalised(who.called)} {found[1]}{found[3] or '.'}"


def _business(tag: str, verb: str, who: Part) -> list[str]:
    """What the speaker does besides speaking: "Mei lands and says" leaves "Mei lands."."""
    rest = tag.rstrip(" ,:")
    bare = {who.name.lower(), who.short.lower(), who.pronouns, ""}
    if verb and " ".join(word for word in rest.lower().split() if word != verb) in bare:
        return []
    rest = re.sub(rf"(?:,? (?:and then|and|then)|,) {verb}$", "", rest) if verb else rest
    return [capitalised(rest) + "."] if rest else []


def _subject(clause: str, cast: Sequence[Part], last: Part | None) -> Part | None:
    """Whom a clause is about, perhaps behind a lead-in such as "With a grin,"."""
    rest = clause[:200].partition(", ")[2]
    return _opener(clause, cast, last) or _opener(rest, cast, None)


def _opener(clause: str, cast: Sequence[Part], last: Part | None) -> Part | None:
    words = clause[:300].split()
    while words and (words[0].lower() in listing("openers") or words[0] in pairs("speaking")):
        del words[0]
    start = " ".join(words).lower() + " "
    for part in cast:
        for name in filter(None, (part.name, part.short)):
            if start.startswith((f"{name.lower()} ", f"{name.lower()},")):
                return part
    return last if last and start.startswith(f"{last.pronouns} ") else None
