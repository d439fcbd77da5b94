"""Prose as action and speeches. Words whose speaker is not certain stay in the action."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import dropwhile

from narrator.language.inflection import capitalised
from narrator.language.retelling.grammar import Form, form_of
from narrator.language.sentences import sentences
from narrator.recap.film import Part
from narrator.recap.vocabulary import WORDS
from rules.text import quotations, words

_LONGEST_ACTION = 320  # characters: a script's action comes in short blocks


@dataclass(frozen=True)
class Speech:
    """Words in a screenplay, with any direction for the actor."""

    speaker: str
    words: str
    manner: str = ""


def staged(text: str, cast: Sequence[Part]) -> Iterator[str | Speech]:
    """A paragraph as blocks of action and speeches, in order."""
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
        tag = WORDS.pairs("speaking").keys() & words(sentence)[:5]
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
    said = " ".join(sentence[start + 1 : end - 1].strip() for start, end in quoted)
    verb = next((word for word in words(tag) if word in WORDS.pairs("speaking")), "")
    trailing = sentence[quoted[-1][1] :].strip(" .") if before or quoted[1:] else ""
    # A quotation inside a clause, as in: the drug called "Feather Phoenix".
    embedded = before and not before.endswith((",", ":", verb or ","))
    if who and before and verb and len(quoted) == 1 and (deed := _deed_after(after, who)):
        spoken, _ = _stage(sentence[: quoted[0][1]], cast, last)
        return ([sentence] if embedded else [*spoken, deed]), who
    tangled = embedded or trailing or len(quoted) > 2 or (before and after)
    untagged = after and not verb  # what follows the quotation does not say that it was spoken
    if not (who and said) or tangled or untagged:
        return [sentence], who
    said = said.rstrip(",") + ("." if said[-1] == "," or said[-1].isalnum() else "")
    speech = Speech(who.called, capitalised(said), WORDS.pairs("speaking").get(verb, ""))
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
    skipped = WORDS.listing("openers") | WORDS.pairs("speaking").keys()
    start = " ".join(dropwhile(skipped.__contains__, clause[:300].lower().split())) + " "
    for part in cast:
        for name in filter(None, (part.name, part.short)):
            if start.startswith((f"{name.lower()} ", f"{name.lower()},")):
                return part
    return last if last and start.startswith(f"{last.pronouns} ") else None
