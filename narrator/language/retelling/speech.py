"""Puts quotation marks round what a hero says, where the player typed none."""

import re
from collections.abc import Collection
from itertools import pairwise
from typing import Literal

from narrator.language.inflection import capitalised
from narrator.language.retelling.clauses import parse
from narrator.language.retelling.grammar import WORDS, Form, among, form_of, holds, is_name
from narrator.language.retelling.shift import without_stop
from narrator.language.retelling.shorthand import with_subject
from narrator.language.retelling.table_talk import is_deed, is_table_talk, proposed
from narrator.language.retelling.tidy import plain_words
from narrator.language.sentences import sentences
from rules.text import quotations, words

# What is known of a line. If the hero "talks", a line in which nobody does anything is speech; if
# the hero "argues", so is every sentence but the hero's own deeds.
Talk = Literal["", "talks", "argues"]

_VERB = "|".join((*WORDS.entries("speech verbs"), *WORDS.entries("cries")))
_SPEAKER = r"(?:^|(?:\b(?:[Ii]|[A-Z]\w+|s?he|and|then|to|will|am|just|\w+ly)|'ll|'m|,) )"
_SAYS = rf"(?:(?P<verb>{_VERB})(?P<whom>(?: [\w'’-]+){{0,4}}?)|go|goes)"
_MANNER = r"(?P<manner>, (?:real \w+|with a \w+|(?:very )?\w+ly|\w+ing)(?=,))?"
# "I tell the cook, quietly, run", "and yell: run", "I'm like, run"
_LEAD_IN = re.compile(
    rf"(?P<lead>{_SPEAKER}{_SAYS}|\b[Ii](?:['’]?m| am) like){_MANNER}(?P<mark>[,:]) (?P<said>.+)"
)
# "I yell drop your guns", "and say nobody move"
_RUN_IN = re.compile(
    rf"(?P<lead>(?:^|(?:\b(?:[Ii]|and)|'ll) )(?:{_VERB})) "
    r"(?!you,|(?:to|at|that|if|for|him|her|them|the|me|us|an?|it|in|with|his|so|\w+ly|\w+thing)\b)"
    r"(?P<said>.*\b(?:your?|ur?)\b.*|.*!|(?<=say )\S+ (?!to |and ).+)"
)
# "Fifty gold, I say, and we were never here"
_TAG = re.compile(
    r"(?P<said>.+?)(?P<mark>[,!?]) "
    r"(?P<tag>[Ii] (?:say|said|shout|yell|whisper|ask|tell(?: \w+){1,3})|(?:says|said) [A-Z]\w+)"
    r"(?:, (?P<more>.+)|\.?)"
)
_RESUMES = re.compile(
    r",? (?:and then|and|then|as|while) (?:I |I'll |I'm going to )?(?=(?P<verb>\w+))"
)
YOU = frozenset(("you", "your", "yours", "yourself", "you're", "you'll", "you've", "ur"))
_OWN = ("your", "yourself")
IN_THE_SCENE = frozenset(("him", "his", "her", "them", "their", "my", "myself"))


def with_speech_quoted(line: str, names: Collection[str], talk: Talk) -> str:
    """The line with its speech in quotation marks. One that has some already is left alone.

    `names` are the hero's.
    """
    if any(quotations(line)):
        return re.sub(r'^"([a-z][^"]*)"$', lambda whole: _quoted(whole[1]), line)
    talking = talk == "argues" or (talk == "talks" and not _narrates(line))
    told: list[str] = []
    speaking = False  # the last sentence ended in speech
    for sentence in sentences(line):
        if speaking and not talking and _turns_to_the_gm(sentence):
            break
        expected = speaking or talking or (talk == "talks" and _could_be_said(sentence, line))
        tagged = _TAG.fullmatch(sentence)
        if tagged and not _has_deed(tagged["said"], names):
            told.append(_round_a_tag(tagged))
        elif led := _led_in(sentence):
            told.append(led)
        elif not (
            is_speech(sentence, names, expected=expected) or (speaking and _goes_on(sentence, talk))
        ):
            told.append(sentence)
        elif speaking:
            told[-1] = f"{told[-1][:-1]} {_quoted(sentence)[1:]}"
        else:
            told.append(_quoted(sentence))
        speaking = told[-1].endswith('"')
    return "\n".join(told)


def _turns_to_the_gm(sentence: str) -> bool:
    """As "Does he buy it?" and "Which is a lie" do, after the hero's own words."""
    said = words(sentence)
    asks = sentence.endswith("?") and len(said) > 2 and YOU.isdisjoint(said)
    return asks or said[:1] == ["which"]


def _quoted(speech: str, stop: str = "") -> str:
    body, typed = without_stop(re.sub(r"\bi\b", "I", speech).rstrip(",- ").replace('"', "'"))
    asks = among("".join(words(body)[:1]), "question words")
    return f'"{capitalised(body)}{stop or typed or ("?" if asks else ".")}"'


def _round_a_tag(found: re.Match[str]) -> str:
    opening, more = f"{_quoted(found['said'], found['mark'])} {found['tag']}", found["more"]
    if not more:
        return f"{opening}."
    resumes = _deed_resumes(f" {more}") == 0 or form_of(words(more + " x")[0]) is Form.ING
    return f"{opening}, {more}" if resumes else f"{opening}. {_quoted(more)}"


def _led_in(sentence: str) -> str:
    """The sentence with what follows its "I say," quoted; "" if nothing is said in it."""
    found = _LEAD_IN.search(sentence) or _RUN_IN.search(sentence)
    if not found or (found.re is _LEAD_IN and not _opens_speech(found)):
        return ""
    if re.search(r"\b(?:before|as|when|where) I go$", sentence[: found.end("lead")]):
        return ""
    lead = re.sub(r"\bgo(es)?$", lambda go: "says" if go[1] else "say", found["lead"])
    lead = re.sub(r"(?:['’]?m| am) like$", " say", lead)
    lead = sentence[: found.start()] + lead + (found.groupdict().get("manner") or "")
    said = re.sub(rf"^I (?:{_VERB}), ", "", found["said"])  # "I shout down, I say, hey"
    if end := _deed_resumes(said):
        return f"{lead}, {_quoted(said[:end], ',')}{said[end:].lstrip(',')}"
    return f"{lead}, {_quoted(said)}"


def _opens_speech(found: re.Match[str]) -> bool:
    said, whom = words(found["said"]), words(found["whom"] or "")
    if not said or found["mark"] == ":":
        return bool(said)
    reported = holds(whom, "openers of reports") or any(
        a == "to" and form_of(b) is Form.BASE for a, b in pairwise(whom)
    )
    indirect = found["verb"] in ("ask", "asks") and whom and not found["said"].endswith("?")
    if reported or (indirect and not YOU & {*said}):  # "I ask him, softly, where she is"
        return False
    if {"a", "me", "us"} & {*whom} or said[0] in ("and", "then", "that"):
        return False
    if YOU & {*said} or found["said"].endswith(("!", "?")) or among(said[0], "question words"):
        return True
    if among(said[0], "coordinators", "subordinators") or form_of(said[0]) is Form.ING:
        return not whom and said[0] != "as" and not IN_THE_SCENE & {*said}
    if among(found["verb"] or "say", "speech verbs") and not whom:
        return True
    # "I scream, leap off the roof and stab him"
    return not (form_of(said[0]) and (IN_THE_SCENE & {*said} or "and" in said))


def _deed_resumes(speech: str) -> int | None:
    """Where the speech stops, in "wrong shop, and flip the pot at him"."""
    for found in _RESUMES.finditer(speech):
        rest = {*words(speech[found.end() :])}
        is_verb = form_of(found["verb"]) in (Form.BASE, Form.THIRD) or found["verb"] == "do"
        acts = is_verb and not YOU & rest
        set_off = found[0].startswith(",") or found.start() == 0
        if acts and not among(found["verb"], "statives") and (set_off or IN_THE_SCENE & rest):
            return found.start()
    return None


def is_speech(sentence: str, names: Collection[str], *, expected: bool) -> bool:
    """Whether an unquoted sentence is the hero's own words. They may be `expected` already."""
    body, stop = without_stop(sentence)
    plain = plain_words(body)
    said = {word.lower() for word in plain}
    if not plain or is_table_talk(plain) or any(quotations(sentence)):
        return False
    clauses = parse(plain)
    deed = _has_deed(body, names)
    if YOU & said:
        first = clauses[0]
        hero_is_you = is_deed(first) and first.form is Form.BASE and not stop
        if first.doer == "you":  # "you brace your feet", unlike "You killed my father."
            return expected or not hero_is_you or "my" in said or said.isdisjoint(_OWN)
        ordered = form_of(plain[0]) is Form.BASE and not first.subject
        return expected or ordered or not deed
    if deed or any(each.form is Form.THIRD and is_name(each.head.subject[0]) for each in clauses):
        return False
    order = with_subject(plain, typed_small=sentence[0].islower()) != plain
    if (order and plain[1:2] == ["me"]) or re.match(r"(?i)please\W+\w", body):
        return True
    if order and (IN_THE_SCENE & said or sentence[0].islower()):
        return False
    if "!" in stop and sentence[0].isupper() and not among(plain[0], "relatives"):
        return not order or expected or not among(plain[0], "action verbs", "handling")
    return expected


def _goes_on(sentence: str, talk: Talk) -> bool:
    """Whether a sentence after speech is more of it, as "I want to help" is."""
    wishes = r"(?:I|We) (?:\w+ )?(?:want|need|would|'d|don't|can't|promise|swear)\b|We\b"
    in_the_scene = (IN_THE_SCENE - {"my", "myself"}) & {*words(sentence)}
    return bool(talk and re.match(wishes, sentence) and not in_the_scene)


def _narrates(line: str) -> bool:
    """Whether anyone but the listener does something in it, or it opens "Smiling, ..."."""
    clauses = (
        each for text in sentences(line) for each in parse(plain_words(without_stop(text)[0]))
    )
    opening = form_of("".join(words(line)[:1])) is Form.ING
    return opening or any(is_deed(each) and each.doer != "you" for each in clauses)


def _could_be_said(sentence: str, line: str) -> bool:
    """As the last sentence could in "I grab the bullhorn. The building is surrounded"."""
    about_the_scene = {"i", "i'm", "he", "she", "they", "it's", *IN_THE_SCENE} & {*words(sentence)}
    if sentence.endswith("?") and not proposed(sentence):
        return True
    if not line.startswith("I ") or about_the_scene:
        return False
    return any(each.verb for each in parse(plain_words(without_stop(sentence)[0])))


def _has_deed(text: str, names: Collection[str]) -> bool:
    """Whether the hero does something in it, here and now."""
    heroes = ("i", "we", "he", "she", *(name.lower() for name in names))
    return any(
        is_deed(clause) and clause.doer in heroes and clause.form is not Form.PAST
        for clause in parse(plain_words(without_stop(text)[0]))
    )
