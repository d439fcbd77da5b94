"""Claims that foes fall, held to the number that the dice granted."""

from narrator.english.clauses import Clause, Role
from narrator.english.grammar import (
    Form,
    among,
    as_verb,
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
from narrator.english.words import number_values

_EVERYONE = 10**6  # nothing here knows how many stand, so "all of them" is never granted
_THE_SAME = ("him", "her", "his", "he", "she", "it", "its")
_VAGUE_KILLS = ("kill", "slay", "behead", "decapitate", "disembowel", "eviscerate", "murder")


def hold_to(kills: int, sentences: list[list[Clause]], foe_words: frozenset[str]) -> None:
    """Soften each claim past the count into an attempt, or failing that, drop it."""
    granted = 0
    softened = False
    for clauses in sentences:
        for clause in clauses:
            if clause.gone or clause.as_typed:
                continue
            words = [word for word in clause.rest if not is_quote(word)]
            if softened and _follows_from_kill(words):
                clause.dropped = True
            victim = _victim(clause, words, foe_words)
            if victim is None or clause.dropped:
                continue
            again = granted > 0 and word_at(victim, 0) in _THE_SAME
            claimed = 0 if again else _count(victim)
            if granted + claimed <= kills:
                granted += claimed
            else:
                _soften(clause, repeat=softened)
                softened = True


def _soften(clause: Clause, *, repeat: bool) -> None:
    deed = clause.role is Role.MAIN and clause.hero and clause.form is not Form.AUXILIARY
    if clause.role is Role.INFINITIVE and clause.parent and clause.parent.verb == "try":
        return
    if not deed or holds(clause.rest, "death words") or (repeat and clause.shares):
        if not (deed and word_at(clause.rest, 1) in ("dead", "unconscious")):
            clause.dropped = True
            return
    clause.rest = ["to", *clause.adverbs, clause.verb, *clause.rest]
    clause.adverbs, clause.verb, clause.typed = [], "try", "try"


def _follows_from_kill(words: list[str]) -> bool:
    """As in "and kick it across the room", or "I step over the body"."""
    remains = any(word in ("body", "remains", "halves", "pieces") for word in words)
    return remains or word_at(words, 0) == "it" or words[:2] == ["the", "head"]


def _victim(clause: Clause, words: list[str], foes: frozenset[str]) -> list[str] | None:
    """The words for whoever the clause says is felled, if it says that anyone is."""
    if clause.verb in ("try", "attempt", "aim", "threaten", "pretend", "want", "don't", "can't"):
        return None
    if not clause.hero and (dying := _dying(clause, words, foes)):
        return dying
    if holds(words, "death words") and "play" not in (clause.verb, word_at(words, 0)):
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
    down = clause.verb in ("fall", "drop") or [clause.verb, *words[:1]] == ["go", "down"]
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
    elif verb in _VAGUE_KILLS and not any(map(is_content, words[:2])):
        return ["him"]
    elif verb in _VAGUE_KILLS[1:]:
        return words[:3]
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
        removed = parted and (among(verb, "removing verbs") or verb == "send")
        pierced = among(verb, "piercing verbs") and way in ("through", "into")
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
    if not end or word_at(words, 0) == "my":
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
