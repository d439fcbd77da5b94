"""A player's line as a film would tell it: third person, present tense, no table talk.

The editor first cuts it down to its story. After that, only pronouns and the verbs that agree with
them change. A sentence is told up to the first clause that cannot be.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from narrator.language.inflection import capitalised, singular
from narrator.language.pronouns import Pronouns
from narrator.language.retelling import table_talk
from narrator.language.retelling.clauses import Clause, joined, parse, split, written
from narrator.language.retelling.cuts import Talk
from narrator.language.retelling.editing import edited
from narrator.language.retelling.grammar import (
    Form,
    among,
    form_of,
    is_content,
    is_name,
    is_quote,
    lemma,
    opens_noun,
    word_at,
)
from narrator.language.retelling.kills import Tally, as_attempt, claims_a_result
from narrator.language.retelling.shift import Shifter, past_to_present
from narrator.language.retelling.statements import Statement, statements
from rules.text import words

_FEWEST_IN_A_FRAGMENT = 5  # words


@dataclass(frozen=True)
class Retold:
    """What can be told of a line."""

    sentences: tuple[str, ...]
    speech: str = ""  # the quotation, if the line is nothing else

    @property
    def text(self) -> str:
        return " ".join(self.sentences)


def retell(
    text: str,
    *,
    name: str | None,
    pronouns: Pronouns,
    aliases: Iterable[str] = (),
    kills: int | None = None,
    foes: str | None = None,
    fails: bool = False,
    talk: Talk = "",
    keep: Callable[[str], bool] | None = None,
) -> Retold | None:
    """Retell a line, or return None if none of it can be retold safely.

    The hero is `name` at the first mention and `pronouns` after, or throughout if `name` is None;
    `aliases` are what else the player may call them. Claims to fell more than `kills` of the
    `foes` become attempts, as does the result of a line that `fails`. `talk` says how readily
    unquoted words are taken for speech. The telling ends before a clause that `keep` refuses.
    """
    names = _names(name, aliases)
    read = list(statements(edited(text, talk), names, to_tell=True))
    clauses = [clause for sentence in read for clause in sentence.clauses]
    doers = {clause.doer for clause in clauses}
    heroes = {"i", "we", *names} if "i" in doers else {"we", pronouns.subject, *names}
    if heroes & doers:
        past_to_present(clauses)
    elif text[:1].islower() and clauses and is_content(word_at(clauses[0].words, 0)):
        return None  # an order whose verb is misspelt, more likely than a sentence
    foe_words = frozenset(words(f"{foes} {singular(foes)}") if foes else ())
    tally = None if kills is None else Tally(kills, foe_words)

    def allowed(clause: Clause) -> bool:
        by_hero = clause.doer in heroes or any(map(is_name, clause.head.subject[-1:]))
        return not tally or tally.admits(clause, by_hero=by_hero)

    for sentence in read:
        sentence.clauses = _without_asides(sentence.clauses)
        sentence.clauses = _up_to_first_refused(sentence, allowed)
    kept = [each for each in (_censored(read, keep) if keep else read) if each.clauses]
    if not any(map(_happens, kept)) or all(map(_dangles, kept)):
        return None
    if fails:
        own = [each for sentence in kept for each in sentence.clauses if each.doer in heroes]
        # Words about "Kou's crimes" are said, whether or not they are heeded.
        _leave_open([each for each in own if not (talk and "'s" in "".join(each.rest[:2]))])
    return _retold(kept, Shifter(name or "", pronouns))


@lru_cache(maxsize=64)  # routing a line asks more than once
def is_question(text: str) -> bool:
    """Whether the line asks the GM something and does nothing."""
    read = list(statements(text, set()))
    acts = any(
        table_talk.is_deed(clause) and (clause.doer == "i" or not sentence.asks)
        for sentence in read
        for clause in _without_asides(sentence.clauses)
    )
    return not acts and any(sentence.asks for sentence in read)


@lru_cache(maxsize=64)
def is_move(text: str) -> bool:
    """Whether anyone does or says something in it, unlike in "I'm free after eight"."""
    return any(
        sentence.is_speech or any(map(table_talk.is_deed, _without_asides(sentence.clauses)))
        for sentence in statements(text, set())
    )


def _names(name: str | None, aliases: Iterable[str]) -> set[str]:
    """Each name and its likely short forms: "Ushi Xiu Mei" is also "Xiu Mei" and "Mei"."""
    full = [each.lower().split() for each in (name or "", *aliases)]
    return {" ".join(parts[at:]) for parts in full for at in range(len(parts))}


def _without_asides(clauses: list[Clause]) -> list[Clause]:
    """From the first main clause that is no aside, up to the next aside."""
    for clause in clauses:
        table_talk.without_rules(clause)
    asides = [at for at, clause in enumerate(clauses) if table_talk.is_aside(clause)]
    if not asides:
        return clauses
    if any(map(table_talk.is_deed, before := clauses[: asides[0]])):
        return _closed(before)
    if any(table_talk.is_deed(each) and table_talk.YOU & {*each.rest} for each in clauses):
        return []  # the deed was done to another player, and the rest hangs on it
    for at, clause in enumerate(clauses[asides[0] :], asides[0]):
        afresh = clause.link and (clause.subject or "," in clause.link)
        if at not in asides and afresh and clause.doer == "i" and table_talk.is_deed(clause):
            opening = replace(clause, link=[], subject=["I"])
            return _without_asides(parse(split(written([opening, *clauses[at + 1 :]]))))
    return []


def _up_to_first_refused(sentence: Statement, allowed: Callable[[Clause], bool]) -> list[Clause]:
    clauses = sentence.clauses
    for at, clause in enumerate(clauses):
        if _is_broken(clause, last=at == len(clauses) - 1) or not allowed(clause):
            half_an_object = at and clause.link == ["and"] and clause.rest[:1] == ["I"]
            kept = _closed(clauses[: at - 1 if half_an_object else at])  # "I lower Bo and I down"
            return kept if any(each.is_main for each in kept) else []
    if clauses[1:] and clauses[1].link == ["as"] and all(map(is_quote, clauses[0].words)):
        return clauses[:1]  # '"Now!" as he fires' has no main verb
    if any(clause.is_main for clause in clauses) or sentence.is_speech or sentence.in_prose:
        return clauses
    told = [word for clause in clauses for word in clause.words]
    english = any(opens_noun(word) and word != "a" for word in told)
    if any(clause.doer == "i" for clause in clauses):
        return []  # "Because I can."
    return clauses if sentence.composed and english and len(told) >= _FEWEST_IN_A_FRAGMENT else []


def _censored(read: list[Statement], keep: Callable[[str], bool]) -> Iterator[Statement]:
    """What follows a refused clause would make no sense without it."""
    for sentence in read:
        clauses = _up_to_first_refused(sentence, lambda clause: keep(joined(clause.words)))
        yield replace(sentence, clauses=clauses)
        if len(clauses) < len(sentence.clauses):
            return


def _leave_open(deeds: list[Clause]) -> None:
    """Make the last deed that claims a result an attempt, unless there is one already."""
    claims = [deed for deed in deeds if claims_a_result(deed)]
    if claims and all(lemma(deed.verb) != "try" for deed in deeds):
        as_attempt(claims[-1])
        for deed in deeds[deeds.index(claims[-1]) + 1 :]:  # "tries to trip him and pin him"
            if deed.link != ["and"] or deed.subject:
                break
            deed.rest, deed.verb = [lemma(deed.verb), *deed.rest], ""


def _is_broken(clause: Clause, *, last: bool) -> bool:
    """Whether it has an "I" with no verb, or stops short."""
    ending = word_at(clause.words, len(clause.words) - 1)
    needs_more = among(ending, "needing an object") or clause.words[-2:] == ["I", "go"]
    if last and needs_more and (clause.is_main or not clause.verb):
        return True
    if is_name(clause.verb) and any(map(is_name, clause.rest[:1])) and not clause.verb.isupper():
        return True  # "I Wild Shape": a rule's name for a verb, which takes no ending
    return "I" in clause.rest or among(ending, "unfinished") or not clause.words


def _closed(clauses: list[Clause]) -> list[Clause]:
    """The start of a sentence, made fit to stand alone."""
    while clauses and (_is_broken(clauses[-1], last=True) or _has_lost_its_words(clauses[-1])):
        clauses = clauses[:-1]
    if clauses and clauses[-1].rest[-2:-1] == ["so"]:
        del clauses[-1].rest[-2]  # "so hard that" has lost its "that"
    return clauses


def _has_lost_its_words(clause: Clause) -> bool:
    """As "I tell Spike" has, once what he was told is cut."""
    speaks = among(clause.verb, "speech verbs") or lemma(clause.verb) == "tell"
    return speaks and not any(is_quote(word) or word in ("to", "about") for word in clause.rest)


def _end_list(clauses: list[Clause]) -> None:
    """Put "and" before the last of a list of the hero's deeds."""
    last = clauses[-1]
    if last.doer == "i" and last.link == [","] and last.shares is clauses[-2].head:
        last.link = ["and"]


def _happens(sentence: Statement) -> bool:
    """Whether it would be worth telling by itself, as "I have two left" would not."""
    clauses = _without_asides(sentence.clauses)
    of_me = any(each.doer == "i" and each.is_main for each in clauses)
    scene = sentence.composed and bool(clauses) and not of_me
    return sentence.is_speech or scene or any(map(table_talk.is_deed, clauses))


def _dangles(sentence: Statement) -> bool:
    """Whether its only verbs are participles: "Then swiping with his whip"."""
    forms = {
        form_of(word, guess=word.endswith("ing"))
        for each in sentence.clauses
        for word in each.words
    }
    finite = any(each.is_main for each in sentence.clauses) or forms & {Form.PAST, Form.AUXILIARY}
    return Form.ING in forms and not (finite or sentence.is_speech or sentence.in_prose)


def _run_together(before: Clause, clause: Clause) -> None:
    """ "I turn, I run and I jump" needs only its first "I"."""
    listed = clause.link[-1:] in (["and"], ["then"], [","])
    if listed and Form.AUXILIARY not in (before.form, clause.form):
        clause.subject, clause.shares = [], before.head
    elif clause.link == [","]:
        clause.link = [";"]


def _retold(kept: list[Statement], hero: Shifter) -> Retold:
    typed = [written(sentence.clauses) for sentence in kept]
    if not all(len(split(each)) == 1 and is_quote(each) for each in typed):
        return Retold(tuple(_told(sentence, hero) for sentence in kept))
    speech = re.sub(r'(?<=[.!?…])["”] ["“]', " ", " ".join(typed))  # what parted them is gone
    first, *rest = split(speech)
    kept[0].clauses = parse(["I", "ask" if first[-2] == "?" else "say", ",", first])
    return Retold((_told(kept[0], hero), *rest), speech)


def _told(sentence: Statement, hero: Shifter) -> str:
    clauses = sentence.clauses
    # In "as he turns and I see him, I duck", the first comma opens the main clause.
    commas = (each for each in clauses if each.link == [","])
    main = next(commas, None) if clauses[0].verb and not clauses[0].is_main else None
    for before, clause in pairwise(clauses):
        if clause.subject == ["I"] and before.doer == "i" and before.is_main and clause is not main:
            _run_together(before, clause)
    _end_list(clauses)
    first = next((each for each in clauses if each.doer in ("i", "we")), None)
    if first and first.doer == "we" and not hero.named:
        first.subject = ["I", "and", "the", "others"]
    for clause in clauses:
        if among(clause.verb, "speech verbs", "cries") and any(map(is_quote, clause.rest[:1])):
            clause.rest.insert(0, ",")
    hero.shift(clauses)
    text = capitalised(written(clauses))
    if is_quote(clauses[-1].words[-1]):
        return text if text[-2] in ".!?…—-。！？" else f"{text[:-1].rstrip(',')}.{text[-1]}"
    return text + ("!" if "!" in sentence.stop else ".")
