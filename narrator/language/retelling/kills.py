"""Claims that foes fall, held to the number that the dice granted."""

from narrator.language.inflection import number_values
from narrator.language.retelling.clauses import Clause, Role
from narrator.language.retelling.grammar import (
    Form,
    among,
    as_verb,
    form_of,
    holds,
    is_content,
    is_number,
    is_person,
    is_plural,
    is_possessive,
    is_quote,
    phrase_at,
    word_at,
)

_EVERYONE = 10**6  # nothing here knows how many stand, so "all of them" is never granted
_THE_SAME = ("him", "her", "his", "he", "she", "it", "its")


def hold_to(kills: int, sentences: list[list[Clause]], foes: frozenset[str]) -> None:
    """Soften each claim past the count into an attempt, or failing that, drop it."""
    granted = 0
    refused = False
    for clauses in sentences:
        attempt: Clause | None = None  # the latest clause of this sentence to be softened
        previous: Clause | None = None
        for clause in clauses:
            if clause.gone or clause.as_typed:
                continue
            words = [word for word in clause.rest if not is_quote(word)]
            if victim := _victim(clause, words, foes):
                claimed = 0 if granted and _is_same_foe(victim) else _count(victim)
                if granted + claimed <= kills:
                    granted += claimed
                else:
                    _soften(clause, attempt if attempt is previous else None)
                    attempt, refused = clause, True
            elif refused and _follows_from_kill(clause, words, at_once=attempt is not None):
                clause.dropped = True
            previous = clause


def _soften(clause: Clause, attempt: Clause | None) -> None:
    """`attempt` is the clause just before, if that was softened too."""
    if clause.role is Role.INFINITIVE and clause.parent and clause.parent.verb == "try":
        return
    subject = "".join(clause.subject[-1:])
    doer = clause.role is Role.MAIN and (subject[0].isupper() or subject in ("he", "she", "we"))
    aftermath = holds([w for w in clause.rest if w not in ("dead", "unconscious")], "death words")
    passive = clause.form is Form.AUXILIARY or among(clause.verb, "dying verbs", "outcomes")
    if aftermath or passive or not (doer or (clause.role is Role.PHRASE and clause.verb)):
        clause.dropped = True
    elif attempt and not attempt.gone and (clause.shares or clause.role is Role.PHRASE):
        clause.role, clause.subject, clause.link = Role.INFINITIVE, [], ["and"]
        clause.parent = attempt
    else:
        clause.rest = ["to", *clause.adverbs, clause.verb, *clause.rest]
        clause.adverbs, clause.verb = [], "try"
        clause.typed = "trying" if clause.role is Role.PHRASE else "try"


def _is_same_foe(victim: list[str]) -> bool:
    return word_at(victim, 0) in _THE_SAME and (len(victim) == 1 or among(victim[-1], "vitals"))


def _follows_from_kill(clause: Clause, words: list[str], *, at_once: bool) -> bool:
    """As in "and kick it across the room", "and blood sprays", or "I step over the body"."""
    if any(word in ("body", "remains", "halves", "pieces") for word in [*clause.subject, *words]):
        return "my" not in words
    if at_once and not (clause.hero or clause.shares or clause.role is Role.INFINITIVE):
        return clause.role is not Role.SUBORDINATE or bool(
            {"so", "that"} & {*clause.link, *clause.subject}
        )
    return word_at(words, 0) == "it" or words[:2] == ["the", "head"]


def _victim(clause: Clause, words: list[str], foes: frozenset[str]) -> list[str] | None:
    """The words for whoever the clause says is felled, if it says that anyone is."""
    if clause.verb in ("try", "attempt", "aim", "threaten", "pretend", "want", "don't", "can't"):
        return None
    if not clause.hero and (dying := _dying(clause, words, foes)):
        return dying
    if holds([clause.verb, *words], "fatal phrases") or (
        holds(words, "death words") and "play" not in (clause.verb, word_at(words, 0))
    ):
        return _person(words, foes) or ["him"]
    if victim := _felled(clause.verb, words, foes):
        return victim
    for at, word in enumerate(words):  # "with a kick breaking his neck", "send his head flying"
        verb = as_verb(word)
        if (
            verb
            and verb[1] is Form.ING
            and (victim := _felled(verb[0], words[at + 1 : at + 12], foes))
        ):
            return victim
    return None


def _dying(clause: Clause, words: list[str], foes: frozenset[str]) -> list[str] | None:
    subject = [word.lower() for word in clause.subject or words[:3]]
    if any(among(word, "vitals") for word in subject):
        told = [clause.verb, *(verb[0] for word in words if (verb := as_verb(word)))]
        lost = any(verb in ("roll", "fly") or among(verb, "ruining verbs") for verb in told[:2])
        return subject if (lost and "back" not in words) or "off" in words else None
    person = word_at(subject, 0) in ("he", "she", "they") or _person(subject, foes)
    for_good = not words or words == ["down"] or words[-1] in ("floor", "ground")
    down = for_good and clause.verb in ("fall", "drop", "go")
    falls = among(clause.verb, "dying verbs") or (down and clause.role is Role.MAIN)
    return subject if person and (falls or holds(words, "fatal manners")) else None


def _felled(verb: str, words: list[str], foes: frozenset[str]) -> list[str] | None:
    particle = word_at(words, 0) if among(word_at(words, 0), "particles") else ""
    person = _person(words[bool(particle) :], foes)
    if person:
        after = words[bool(particle) + len(person) :]
        ending = particle or word_at(after, 0)
        final = among(f"{verb} {ending}", "killing phrases") and word_at(after, 1) != "of"
        if (
            final
            or (among(verb, "killing verbs") and not particle)
            or holds(after, "fatal manners")
        ):
            return person
    elif among(verb, "always fatal") or (verb == "kill" and not any(map(is_content, words[:2]))):
        return words[:3] or ["him"]
    return _vital(verb, words)


def _vital(verb: str, words: list[str]) -> list[str] | None:
    for at, word in enumerate(words):
        if not among(word, "vitals") or "my" in words[max(0, at - 2) : at]:
            continue
        before, after = words[max(0, at - 6) : at], words[at + 1 : at + 3]
        way = next((w for w in reversed(before) if among(w, "prepositions") and w != "of"), "")
        parted = way in ("off", "out") or any(
            w in ("off", "out", "flying", "rolling") for w in after
        )
        ruined = among(verb, "ruining verbs") and way in ("", "off", "out", "through", "in")
        removed = (parted or word == "life") and (among(verb, "removing verbs") or verb == "send")
        pierced = among(verb, "piercing verbs") and way in ("through", "into", "in")
        if ruined or removed or pierced or phrase_at(words, at + 1, "fatal manners"):
            owner = [
                w for w in before if w in (*_THE_SAME, "their") or is_number(w) or is_possessive(w)
            ]
            return [*owner[-1:], word]
    return None


def _person(words: list[str], foes: frozenset[str]) -> list[str]:
    """The noun phrase that opens `words`, if it is one or more people."""
    end = 0
    while end < min(len(words), 8):
        word = words[end].lower()
        stops = among(word, "prepositions", "coordinators", "subordinators") and word != "of"
        if stops or (end and among(word, "particles", "fatal manners")) or not word[0].isalnum():
            break
        end += 1
        if word in ("him", "them") and word_at(words, end) not in ("all", "both"):
            break
    if not end or word_at(words, 0) == "my" or form_of(words[0]) is Form.ING:
        return []
    phrase, head = words[:end], words[end - 1]
    pronoun = head.lower() in ("him", "her", "them", "all", "both", "everyone", "everybody")
    named = head[0].isupper() and head != "I"
    known = head.lower() in foes or is_person(head) or is_number(head)
    return phrase if pronoun or named or known else []


def _count(victim: list[str]) -> int:
    words = [word.lower() for word in victim]
    for word in words:
        if is_number(word):
            return int(word[:9]) if word.isdecimal() else number_values().get(word, 1)
    if "both" in words:
        return 2
    if any(among(word, "everyone", "groups") for word in words):
        return _EVERYONE
    return 2 if "them" in words or "their" in words or is_plural(words[-1]) else 1
