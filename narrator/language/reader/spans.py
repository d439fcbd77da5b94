"""Cuts the player's own words out of a line: the nouns that the network tagged, and speech."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from narrator.language import lexicon
from narrator.language.inflection import number_values
from narrator.language.things import is_plural
from narrator.language.word_table import look_up, small_words
from rules.text import Token, dialogue, words

if TYPE_CHECKING:
    from narrator.language.reader.network import Guess

_LEAST = 0.3  # the chance below which a line is taken to have no such phrase
_TRAILING = 0.5  # higher, since the word after a thing is often its verb: "her fan lifts"
_INITIALS = 4  # letters; "FBI!" is whom the hero works for
_ABSTRACT = ("attack", "table", "thought", "praise", "camera")  # fields of meaning
_THINGS, _PEOPLE = ("means", "thing"), ("target", "addressed")
_RELATIVES = ("who", "whos", "whose", "that", "thats", "which")
_PARTS_OF_SUMS = ("hundred", "thousand", "million")  # "five thousand dollars" is not "the" anything
_OWNER = re.compile(r"['’][sS]$")
# As in: I shout, get down! And I fire.
_REPORTED = re.compile(
    r"(?<!\w (?=(?-i:[A-Z][a-z])))"  # "I throw Whisper, my dagger"
    r"\b(?:say|shout|yell|whisper|scream|growl|mutter|snarl|bellow|roar|ask)s?(?: to \w+)?[,:] +"
    r"(?:\([^)]*\) *)?(?!and |then |\w+ing )(\w[^.!?*]*?)([.!?]+|$|(?=,? (?:and|as) I\b))",
    re.IGNORECASE,
)
_NARRATING = frozenset({"i", "i'm", "im", "we", "he", "she", "him", "them", "his", "their", "*"})


class _Phrase(NamedTuple):
    start: int
    end: int
    chance: float


def nouns(
    text: str, guessed: "Guess", faces: Sequence[str], hero: frozenset[str], cast: Sequence[str]
) -> dict[str, tuple[str, float]]:
    """The means, thing, target and person addressed that the line has, each with its chance.

    A person keeps their article, and a thing loses it. `faces` describe the scene's foes,
    `hero` holds the words of the hero's name, and `cast` the names of the others.
    """
    found = {tag: run for tag in (*_THINGS, *_PEOPLE) if (run := _likeliest(text, guessed, tag))}
    for face in filter(None, faces):
        named = re.search(rf"\b{re.escape(face)}\b", text, re.IGNORECASE)
        if named and not _overlap(_Phrase(*named.span(), 1.0), found.get("addressed")):
            found["target"] = _Phrase(*named.span(), 1.0)
    # No words are two things at once: "the crowbar guy" is not hit with a crowbar.
    for one, other in (("means", "target"), ("thing", "target"), ("means", "thing")):
        if one in found and _overlap(found[one], found.get(other)):
            del found[min(one, other, key=lambda tag: found[tag].chance)]
    if "target" in found and _only_owns(text, found["target"], found.get("means")):
        del found["target"]
    # Only a target can be named as an owner: "the guard's jaw", but not "the Chancellor's name".
    owners = [tag for tag, run in found.items() if _OWNER.match(text[run.end : run.end + 2])]
    found = {tag: run for tag, run in found.items() if tag == "target" or tag not in owners}
    worded = {tag: (_worded(text, run, tag), run.chance) for tag, run in found.items()}
    for tag in worded.keys() & _PEOPLE:
        worded[tag] = (_as_cast(worded[tag][0], cast), worded[tag][1])
    if "thing" in worded and words(worded["thing"][0])[0] in _PARTS_OF_SUMS:
        del worded["thing"]
    if "means" in worded and not _can_be_used(worded["means"][0]):
        del worded["means"]
    return {tag: each for tag, each in worded.items() if tag in _THINGS or _is_other(each[0], hero)}


def speech(text: str, hero: frozenset[str], *, bare: bool) -> str:
    """The hero's words: those in quotation marks, or else those after "I say,".

    With `bare`, an exclamation or a question that tells of nobody's deed is speech as a whole.
    """
    if quoted := dialogue(text):
        return " ".join(quoted)
    if reported := _REPORTED.search(text):
        return reported[1] + reported[2]
    narrates = not (_NARRATING | hero).isdisjoint(words(text, "*"))
    return text.strip() if bare and not narrates and re.search("[!?]", text) else ""


def _likeliest(text: str, guessed: "Guess", tag: str) -> _Phrase | None:
    """The run of words round the one that is likeliest to have the tag."""
    tokens, chances = guessed.tokens, guessed.tags[tag]
    meant = [at for at, token in enumerate(tokens) if not _is_small(token)]
    peak = max(meant, key=chances.__getitem__, default=None)
    if peak is None or chances[peak] < _LEAST:
        return None

    def joins(at: int, neighbour: int) -> bool:
        if not (0 <= at < len(tokens) and tokens[at].is_word):
            return False
        gap = text[tokens[min(at, neighbour)].end : tokens[max(at, neighbour)].start]
        least = _TRAILING if at > peak and tag in _THINGS else _LEAST
        return gap == "-" or (gap == " " and chances[at] >= least * chances[peak])

    first = last = peak
    while joins(first - 1, first) and (tag in _PEOPLE or not _OWNER.search(tokens[first - 1].text)):
        first -= 1
    while joins(last + 1, last) and not _OWNER.search(tokens[last].text):
        last += 1
    if tag in _PEOPLE:  # "the chemist who", "the guy lying": what follows is seldom whole
        last = next((at - 1 for at in range(first + 1, last + 1) if _goes_on(tokens, at)), last)
    while _is_small(tokens[last]) and tokens[last].folded != "one":
        last -= 1
    while _is_small(tokens[first]) and (tokens[first].folded != "one" or tag in _THINGS):
        first += 1
    end = tokens[last].start + len(_OWNER.sub("", tokens[last].text))
    return _Phrase(tokens[first].start, end, chances[peak])


def _goes_on(tokens: Sequence[Token], at: int) -> bool:
    """Whether this word opens a clause about the person whom the words before it name."""
    word, before = tokens[at].folded.replace("'", ""), tokens[at - 1].folded
    is_named = before == "one" or bool(lexicon.kind_of("person", before))
    return word in _RELATIVES or (is_named and (word.endswith(("ing", "ly")) or word == "right"))


def _overlap(one: _Phrase, other: _Phrase | None) -> bool:
    return other is not None and one.start < other.end and other.start < one.end


def _only_owns(text: str, person: _Phrase, means: _Phrase | None) -> bool:
    """As the cook does in "I throw the cook's wok at them"."""
    between = text[person.end : means.start] if means else ""
    return re.fullmatch(r"['’]s (?:\w+ of )?", between) is not None


def _worded(text: str, run: _Phrase, tag: str) -> str:
    """As typed, but for capitals that are not a name's, and with a person's article."""
    phrase = text[run.start : run.end]
    common = look_up(words(phrase)[0]).is_listed
    opens_line = tag in _THINGS and run.start == 0 and common and phrase[1:].islower()
    if text.isupper() or opens_line:
        phrase = phrase.lower()
    if words(phrase)[0] == "the":  # one of the scene's own faces
        return phrase.lower()
    if tag in _THINGS or phrase[0].isupper():
        return phrase
    before = "".join(words(text[: run.start])[-1:])
    if before == "my":
        return f"my {phrase}"
    return f"the {phrase}" if common or before == "the" else phrase


def _as_cast(person: str, cast: Sequence[str]) -> str:
    """ "Dan Hong" for "the dan hong"."""
    bare = person.removeprefix("the ").title()
    is_named = any(each.istitle() and bare in (each, *each.split()) for each in cast)
    return bare if is_named and not lexicon.kind_of("person", bare.lower()) else person


def _can_be_used(means: str) -> bool:
    """Unlike "bonus action" or "next shot", with which nobody can be hit."""
    traits = look_up(words(means)[-1]).traits
    abstract = sum(traits.get(name, 0) for name in _ABSTRACT) > 0.5
    return not abstract or bool(lexicon.kind_of("weapon", means))


def _is_other(person: str, hero: frozenset[str]) -> bool:
    """Whether this is one person, and not the hero."""
    if set(words(person)) <= hero or person == "the one":
        return False
    if not person.islower():
        return not (person.isupper() and len(person) <= _INITIALS)
    is_part = lexicon.kind_of("part", person) and not lexicon.kind_of("person", person)
    return not (is_plural(person) or is_part)


def _is_small(token: Token) -> bool:
    word = token.folded.replace("'", "")
    return not token.is_word or word in small_words() or word in number_values()
