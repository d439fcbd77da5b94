"""What a premise's hero sets out to do, in its author's own words."""

import re
from dataclasses import dataclass

from narrator.language.retelling import grammar
from narrator.language.retelling.grammar import Form, among
from narrator.library.studio.reading.kinds import place_kind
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
    """An aim for a title that names only a thing, a place or a person."""
    named = next(iter(title.phrases), None)
    is_bare = not (named and (named.opener or named.words[1:] or named.owner))
    if not named or is_bare or is_a(named.head, "abstract"):
        return Aim()
    whole = text[:4].casefold() == "the " and not text.isupper()
    return Aim(f"learn the secret of {'the' + text[3:] if whole else named.said('the')}")


def find_threat(parsed: Parse, roles: Roles, villain: str) -> Aim:
    """An aim made of what the enemy is doing: "stop the AI from turning off the air"."""
    enemies = (roles.boss, roles.crowd, roles.group, roles.menace)
    for verb in parsed.verbs:
        if not (_can_be_stopped(verb, parsed, roles) and (aim := _from(verb, parsed, roles))):
            continue
        root, _, rest = aim.text.partition(" ")
        deed = f"{parsed.words[verb.at] if verb.form is Form.ING else _gerund(root)} {rest}"
        if verb.subject in ("someone", "somebody"):
            does = f"means to {aim.text}" if parsed.words[verb.at - 1] == "to" else f"is {deed}"
            return Aim(f"find out who {does}", aim.rest)
        if isinstance(verb.subject, Phrase) and verb.subject in enemies:
            who = villain if verb.subject is roles.boss else verb.subject.said("{their}")
            return Aim(f"stop {who} from {deed}", aim.rest) if who else Aim()
    return Aim()


def _can_be_stopped(verb: Verb, parsed: Parse, roles: Roles) -> bool:
    """Whether it is a wrong that is under way or intended, rather than over and done."""
    before = grammar.word_at(parsed.words, verb.at - 1)
    if before in ("has", "have") or _only_leads_on(verb, parsed):
        return False
    if verb.form is Form.ING:
        helped = any(each.form is Form.AUXILIARY for each in parsed.verbs if each.at < verb.at)
        return helped and not is_a(verb.lemma, "harmless")
    wrongs = is_a(verb.lemma, "wronging") and verb.form in (Form.THIRD, Form.BASE)
    if before == "to":
        return wrongs or is_a(grammar.word_at(parsed.words, verb.at - 2), "intending")
    return wrongs and verb.subject is not roles.menace and not is_a(verb.lemma, "taking")


def _gerund(verb: str) -> str:
    doubled = re.fullmatch(r"[^aeiou]*[aeiou][^aeiouwxy]|kidnap|control|overrun", verb)
    return (verb + verb[-1] if doubled else re.sub(r"(?<=[^e])e$", "", verb)) + "ing"


def _is_heros(verb: Verb, roles: Roles) -> bool:
    if isinstance(verb.subject, str):
        stands_for_lead = bool(roles.lead) and verb.subject in ("he", "she", "they")
        is_order = not verb.subject and verb.form is Form.BASE
        return verb.subject in PLAYER or stands_for_lead or is_order
    return verb.subject in (roles.lead, roles.partner)


def _is_meant(verb: Verb, parsed: Parse) -> bool:
    """Whether it follows "must", "has to", "vows to" or the like, or is an order."""
    earlier = [each for each in parsed.verbs if each.at < verb.at]
    before = grammar.word_at(parsed.words, verb.at - 1)
    if verb.form is not Form.BASE or _only_leads_on(verb, parsed):
        return False
    if before != "to":
        return before == "must" or (not verb.subject and before in ("", ".", ":"))
    cause = next((each.lemma for each in earlier[::-1] if each.subject is verb.subject), "")
    return not is_a(cause, "unmeant")


def _is_undertaken(verb: Verb, parsed: Parse) -> bool:
    worthy = is_a(verb.lemma, "opposing", "saving", "undertaking")
    idle = verb.lemma in ("find", "get", "keep", "owe") or verb.form is Form.PAST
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
        is_object = typed[at] == "her" and following in ("", "back", "home", "out")
        if is_object or typed[at] in (("it",) if at else ("it", "them", "him")):
            if not (meant := _antecedent(typed[at], verb, parsed, roles)):
                return None
            typed[at] = meant.said("{their}")
    if not typed or (len(typed) == 1 and typed[0] in ("alive", "out", "on")):
        typed, deadline = [*typed, *deadline], []  # "survive until dawn"
    if not _reads_alone(typed):
        return None
    root = grammar.lemma(parsed.words[verb.at].casefold())
    text = f"{'get' if root == 'want' else root} {_retold(typed, verb.at + 1, roles)}"
    later = _retold(deadline, end, roles) if _reads_alone(deadline) else ""
    cut = _gist(text, roles)
    verbs = tuple(each.lemma for each in parsed.verbs if verb.at <= each.at < end)
    return Aim(text[:cut], f"{text[cut:]} {later}".strip(), verbs)


def _antecedent(pronoun: str, verb: Verb, parsed: Parse, roles: Roles) -> Phrase | None:
    """What the pronoun stands for after this verb."""
    enemy = roles.boss or roles.crowd or roles.group or roles.menace
    hostile = is_a(verb.lemma, "opposing") and verb.subject not in (enemy, "someone", "somebody")
    likely = (enemy, roles.stake) if hostile else (roles.stake,)
    things = (
        e for e in parsed.phrases[::-1] if not (e.name or place_kind(e) or is_a(e.head, "days"))
    )
    known = (each for each in (*likely, *things) if each and each.at < verb.at)
    agreeing = (each for each in known if grammar.is_plural(each.head) == (pronoun == "them"))
    agreeing = (each for each in agreeing if pronoun != "it" or not is_person(each.head))
    return next((each for each in agreeing if each not in (verb.subject, roles.lead)), None)


def _reads_alone(typed: list[str]) -> bool:
    said = [word.casefold() for word in typed]
    dangles = {*said[-1:]} & {"and", "the", "a", "to", "of", "with", "who", "why"}
    bare = all(among(word, "particles") for word in said)  # "team up" to do what?
    return not (dangles or bare or len(said) > _LONGEST or {*said} & {*PLAYER})


def _gist(text: str, roles: Roles) -> int:
    """How much of an aim bears repeating: not where the film is, nor who did what before."""
    for aside in re.finditer(r" (in|at|aboard|who|that|which|\w+ed by) ", text):
        *before, last = text[: aside.start()].split()
        placing = aside[1] in ("in", "at", "aboard")
        is_setting = roles.place and roles.place.words[-1] in text[aside.end() :]
        vague = is_a(last, "anybody") or among(last, "particles")
        if len(before) > 1 and not vague and (is_setting or not placing):
            return aside.start()
    return len(text)


def _end(start: int, parsed: Parse) -> int:
    """Where the clause that goes on from `start` ends."""
    for at, word in enumerate(parsed.words[start + 1 :], start + 1):
        if not word[0].isalnum() or word in ("but", "only", "so", "or", "then"):
            return at
        if among(word, "subordinators") and word not in ("how", "why", "where", "whether", "as"):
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
        theirs = roles.boss and start <= roles.boss.at < at
        dear = roles.stake and at < roles.stake.at <= at + 3
        owns = word in ("his", "her", "their") and (dear or not theirs)
        if owns and third_person and grammar.is_content(grammar.word_at(typed, at + 1 - start)):
            told.append("{their}")
        else:
            told.append("the" if word in ("a", "an") and at in met else _HEROS.get(word, word))
    return re.sub(r"s's\b", "s'", " ".join(told))
