"""What a premise's hero sets out to do, in its author's own words."""

import re
from dataclasses import dataclass

from narrator.language.retelling import grammar
from narrator.language.retelling.grammar import Form, among
from narrator.library.studio.reading.kinds import is_crowd, is_single, is_someone, place_kind
from narrator.library.studio.reading.phrases import Parse, Phrase, Verb
from narrator.library.studio.reading.roles import Roles
from narrator.library.studio.reading.words import PLAYER, is_a, is_person

_LONGEST = 18  # words
_HEROS = {"my": "{their}", "our": "{their}", "your": "{their}", "me": "{them}", "us": "{them}"}


@dataclass(frozen=True)
class Aim:
    """Words that can follow "must"."""

    text: str = ""  # "get {their} brother home"
    rest: str = ""  # where and by when: "before the bridge falls"
    verbs: tuple[str, ...] = ()


def find_aim(parsed: Parse, roles: Roles) -> Aim:
    """What the hero must or means to do, or else is doing. It is empty unless it reads safely."""
    ours = [each for each in parsed.verbs if _is_heros(each, roles)]
    meant = [each for each in ours if _is_meant(each, parsed)]
    doing = [each for each in ours if _is_undertaken(each, parsed)]
    bound = (":", "must", "has to", "have to", "forced to", "sets out to", "vows to")
    obliged = [e for e in meant if " ".join(parsed.words[: e.at]).endswith(bound)]
    # "Rob the bank to save the orphanage" is one aim, and starts with the robbery.
    for verb in (*obliged, *sorted({*meant, *doing}, key=lambda each: each.at)):
        if not _harms_their_own(verb, parsed) and (aim := _from(verb, parsed, roles)):
            return aim
    return Aim(verbs=tuple(each.lemma for each in meant))


def given_aim(goal: str, parsed: Parse) -> Aim:
    """All of a goal that was typed as an order: "rescue my brother"."""
    order = in_heros_terms(goal.removeprefix("to "))
    verbs = tuple(each.lemma for each in parsed.verbs)
    is_order = grammar.form_of(order.partition(" ")[0]) is Form.BASE
    return Aim(order[0].lower() + order[1:] if is_order else "", verbs=verbs)


def in_heros_terms(typed: str) -> str:
    """With "my" and "me" left to be filled in, and no full stop."""
    return re.sub(r"\w+", lambda word: _HEROS.get(word[0].casefold(), word[0]), typed.rstrip("."))


def secret_of(title: Parse, text: str) -> Aim:
    """An aim for a title that is only the name of a thing, a place or a person."""
    named = title.phrases[0] if title.phrases and text[:4].casefold() == "the " else None
    if not named or any(not each.link for each in title.phrases[1:]):
        return Aim()
    solid = is_someone(named) or place_kind(named) or is_a(named.head, "treasures")
    called = text[3:].title() if text.isupper() else text[3:]
    return Aim(f"learn the secret of the{called}" if solid and not title.verbs else "")


def find_threat(parsed: Parse, roles: Roles, villain: str) -> Aim:
    """An aim made of a wrong that is under way: "stop the AI from turning off the air"."""
    for verb in parsed.verbs:
        helped = any(each.form is Form.AUXILIARY for each in parsed.verbs if each.at < verb.at)
        wrong = verb.form is Form.ING and helped and is_a(verb.lemma, "wronging")
        if not (wrong and (aim := _from(verb, parsed, roles))):
            continue
        deed = f"{parsed.words[verb.at]} {aim.text.partition(' ')[2]}"
        if verb.subject in ("someone", "somebody"):
            return Aim(f"find out who is {deed}", aim.rest, ("learn",))
        if roles.enemy and verb.subject is roles.enemy:
            return Aim(
                f"stop {villain or roles.enemy.said('{their}')} from {deed}", aim.rest, ("stop",)
            )
    return Aim()


def _is_heros(verb: Verb, roles: Roles) -> bool:
    if isinstance(verb.subject, str):
        stands_for_lead = bool(roles.lead) and verb.subject in ("he", "she", "they")
        is_order = not verb.subject and verb.form is Form.BASE
        return verb.subject in PLAYER or stands_for_lead or is_order
    is_team = is_a(verb.subject.head, "teams", "innocents") and verb.subject is not roles.stake
    return is_team or verb.subject in (roles.lead, roles.partner)


def _is_meant(verb: Verb, parsed: Parse) -> bool:
    """Whether it follows "must", "has to", "vows to" or the like, or is an order."""
    earlier = [each for each in parsed.verbs if each.at < verb.at]
    before = grammar.word_at(parsed.words, verb.at - 1)
    if verb.form is not Form.BASE or _only_leads_on(verb, parsed):
        return False
    if before != "to":
        return before == "must" or (not verb.subject and before in ("", ".", ":"))
    cause = next((each.lemma for each in earlier[::-1] if each.subject is verb.subject), "")
    by_chance = verb.lemma in ("find", "discover") and cause in ("return", "arrive", "come")
    return not (by_chance or is_a(cause, "unmeant"))


def _is_undertaken(verb: Verb, parsed: Parse) -> bool:
    worthy = is_a(verb.lemma, "opposing", "saving", "undertaking")
    idle = is_a(verb.lemma, "everyday") or verb.form is Form.PAST
    return worthy and not idle and not _only_leads_on(verb, parsed)


def _harms_their_own(verb: Verb, parsed: Parse) -> bool:
    victim = next((each for each in parsed.phrases if each.at > verb.at), Phrase(["nobody"]))
    return is_a(verb.lemma, "killing") and victim.is_heros and not victim.has("villainous")


def _only_leads_on(verb: Verb, parsed: Parse) -> bool:
    """As the first verb of "tries to stop" does."""
    return any(e.at == verb.at + 2 for e in parsed.verbs) and parsed.words[verb.at + 1] == "to"


def _from(verb: Verb, parsed: Parse, roles: Roles) -> Aim | None:
    """The clause that starts at this verb."""
    end = _end(verb.at, parsed)
    typed = parsed.words[verb.at + 1 : end]
    timed = grammar.word_at(parsed.words, end) in ("before", "until")
    deadline = parsed.words[end : _end(end, parsed)] if timed else []
    for at in {0, len(typed) - 1} if typed else ():
        following = "".join(typed[at + 1 : at + 2])
        is_object = typed[at] == "her" and (
            among(following, "particles") or not grammar.is_content(following)
        )
        if is_object or typed[at] in (("it",) if at else ("it", "them", "him")):
            if not (meant := _antecedent(typed[at], verb, parsed, roles)):
                return None
            typed[at] = meant.said("{their}")
    if not typed:
        typed, deadline = deadline, []  # "survive until dawn"
    if not _reads_alone(typed):
        return None
    root = grammar.lemma(parsed.words[verb.at].casefold())
    text = f"{'get' if root == 'want' else root} {_retold(typed, verb.at + 1, roles)}"
    later = _retold(deadline, end, roles) if _reads_alone(deadline) else ""
    cut = _gist(text, roles)
    verbs = tuple(each.lemma for each in parsed.verbs if verb.at <= each.at < end)
    return Aim(text[:cut], f"{text[cut:]} {later}".strip(), verbs)


def _antecedent(pronoun: str, verb: Verb, parsed: Parse, roles: Roles) -> Phrase | None:
    """What the pronoun stands for after this verb, if the premise leaves no doubt."""
    meant = roles.enemy if is_a(verb.lemma, "opposing") else roles.stake
    earlier = [e for e in parsed.phrases if e.at < verb.at and e not in (roles.lead, roles.place)]
    earlier = [e for e in earlier if e.is_heros] or [e for e in earlier if e is not roles.enemy]
    meant = meant or (earlier[0] if len(earlier) == 1 else None)
    if not meant or meant.at > verb.at or is_crowd(meant) != (pronoun == "them"):
        return None
    return None if pronoun == "it" and is_person(meant.head) else meant


def _reads_alone(typed: list[str]) -> bool:
    said = [word.casefold() for word in typed]
    dangles = {*said[-1:]} & {"and", "the", "a", "to", "of", "with", "who", "why"}
    bare = all(among(word, "particles") for word in said)  # "team up" to do what?
    unclear = {*said} & {*PLAYER} or any(re.fullmatch(r"\w+sel(f|ves)", word) for word in said)
    return not (dangles or bare or unclear or len(said) > _LONGEST)


def _gist(text: str, roles: Roles) -> int:
    """How much of an aim bears repeating: not where the film is, nor who did what before."""
    for aside in re.finditer(r" (in|at|aboard|who|that|which|\w+ed by) ", text):
        *before, last = text[: aside.start()].split()
        placing = aside[1] in ("in", "at", "aboard")
        is_setting = roles.place and roles.place.words[-1] in text[aside.end() :]
        is_setting = is_setting or text[aside.end() :].isdigit()
        vague = is_a(last, "anybody") or among(last, "particles")
        if len(before) > 1 and not vague and (is_setting or not placing):
            return aside.start()
    return len(text)


def _end(start: int, parsed: Parse) -> int:
    """Where the clause that goes on from `start` ends."""
    for at, word in enumerate(parsed.words[start + 1 :], start + 1):
        if not word[0].isalnum() or word in ("but", "just", "so", "or", "then"):
            return at
        if (word, grammar.word_at(parsed.words, at + 1)) == ("only", "to"):
            return at
        as_what = word == "as" and not any(each.at > at for each in parsed.verbs)
        if among(word, "subordinators") and not (as_what or word in ("how", "why", "where")):
            return at
        later = next((each for each in parsed.verbs if each.at > at), None)
        shares_must = later and (later.at, later.form) == (at + 1, Form.BASE)  # "and get"
        if word == "and" and later and not shares_must and parsed.words[later.at - 1] != "to":
            return at
    return len(parsed.words)


def _retold(typed: list[str], start: int, roles: Roles) -> str:
    """With the hero's pronouns left to be filled in, and "the" for what has been met already."""
    told, third_person = [], roles.lead and not roles.is_first_person
    cast = (roles.boss, roles.crowd, roles.group, roles.stake, roles.place, roles.menace)
    met = {each.at - len(each.words) for each in cast if each}
    for at, word in enumerate(typed, start):
        # In "stop the baron and his men", the men are not the hero's.
        theirs = any(e and is_someone(e) and start <= e.at < at for e in (roles.boss, roles.stake))
        dear = roles.stake and at < roles.stake.at <= at + 3
        many = roles.partner or (roles.lead and not is_single(roles.lead))
        owns = (word in ("his", "her") or (word == "their" and many)) and (dear or not theirs)
        if owns and third_person and grammar.is_content(grammar.word_at(typed, at + 1 - start)):
            told.append("{their}")
        else:
            told.append("the" if word in ("a", "an") and at in met else _HEROS.get(word, word))
    return re.sub(r"s's\b", "s'", " ".join(told))
