"""What a premise's hero and its villain set out to do, in its author's own words."""

import re
from collections.abc import Mapping
from itertools import pairwise

from narrator.language.retelling import grammar
from narrator.language.retelling.grammar import Form, among
from narrator.language.word_table import look_up
from narrator.library.studio.reading.parts import Part, part_at, spoken
from narrator.library.studio.reading.schemes import CLAUSE_OPENERS, plot_in
from narrator.library.studio.reading.tagger import Tagged
from narrator.library.studio.reading.words import is_a

_SURE = 0.7  # high, since the aim is repeated in every scene
_LONGEST = 16  # words
_HEROS = {"my": "{their}", "our": "{their}", "your": "{their}", "me": "{them}", "us": "{them}"}
_OWNERS = ("my", "our", "his", "her", "their")
_OBJECTS = ("him", "her", "them", "it")
THINGS = ("it", "thing", "place")
_TRAITS = {"him": ("he",), "her": ("she",), "them": ("many", "people", "beasts")}
_SEEKING = ("hunt", "search", "look")
_ACHIEVED = dict.fromkeys(("fight", "battle", "face", "confront", "race", "duel"), "beat") | {
    "hunt": "hunt down",
    "track": "track down",
    "seek": "get",
    "chase": "catch",
    "pursue": "catch",
    "investigate": "get to the bottom of",
}
_AIM_ENDS = (*CLAUSE_OPENERS, "in", "at", "from", "who", "that", "which", "with", "against")
_ENDINGS = ("back", "home", "alive")  # "get the ship" is not "get the ship back"
_UNCLEAR = re.compile(r"i|we|you|s?he|they|there|\w+sel(?:f|ves)")


def aim_in(tagged: Tagged, parts: Mapping[str, Part]) -> range:
    """The tokens of the hero's aim: the marked ones, or else a deed that has an end in view."""
    plot, said = plot_in(tagged, parts), [token.folded for token in tagged.tokens]
    for run in tagged.runs("aim"):
        is_the_enemys = plot and plot.deed.start - 3 <= run.start < plot.deed.stop
        if run.chance >= _SURE and not is_the_enemys:
            end = next((at for at in range(run.start, run.end) if said[at] == "while"), run.end)
            return range(run.start, end - (said[end - 1] in CLAUSE_OPENERS))
    verb = parts["hero"].where.stop if "hero" in parts else len(said)
    if grammar.word_at(said, verb) in ("in", "from"):  # "a dancer in Havana stages"
        verb = next(
            (
                at
                for at in range(verb + 2, len(said))
                if tagged.tokens[at - 1].text.istitle() and tagged.tokens[at].text.islower()
            ),
            verb,
        )
    if not is_a(grammar.lemma(grammar.word_at(said, verb)), "striving", "guarding", "bringing"):
        return range(0)
    ends = (at for at in range(verb + 2, len(said)) if said[at] in _AIM_ENDS)
    return range(verb, next(ends, len(said)))


def find_aim(tagged: Tagged, parts: Mapping[str, Part], shape: str) -> str:
    """Words that can follow "must", with the hero's pronouns to be filled in; "" if in doubt."""
    if not (where := aim_in(tagged, parts)):
        return ""
    start, end = where.start, where.stop
    for part in parts.values():  # it does not stop in the middle of one
        last = tagged.tokens[end - 1].text
        hangs = grammar.is_possessive(last) or among(last, "prepositions")
        end = part.where.stop if end in part.where[0 if hangs else 1 :] else end
    said = [token.text for token in tagged.tokens]
    end -= grammar.word_at(said, end) == "by" and _is_inflected(said[end - 1])  # "a gem stolen"
    is_participle = said[end - 1].endswith(("ed", "en")) and not grammar.is_person(said[end - 1])
    if (
        is_participle
        and look_up(said[end - 1]).root != said[end - 1]
        and among(grammar.word_at(said, end), "prepositions")
    ):
        after = end + 1 + among(grammar.word_at(said, end + 1), "determiners")
        further = (part.where.stop for part in parts.values() if part.where.start == after)
        end = next(further, end)  # "bombs hidden across the city"
    end += said[end - 1].endswith("ed") and grammar.is_content(grammar.word_at(said, end))
    end += sum(token.text in _ENDINGS for token in tagged.tokens[end : end + 1])
    if destination := _destination(tagged, end - (said[end - 1] == "to")):
        end = destination.where.stop
    end += said[end - 1].istitle() and grammar.word_at(said, end).istitle()  # "Fort Bowie"
    typed = said[start:end]
    verb = grammar.lemma(typed[0].lower())
    verb = "win" if shape == "tournament" and verb == "enter" else verb
    is_alive = "stake" in parts and parts["stake"].trait != "thing"
    on_the_stake = is_alive and start < parts["stake"].where.start <= start + 2
    on_their_own = "".join(typed[1:2]).lower() in _OWNERS
    if not _reads_alone(typed) or ((on_the_stake or on_their_own) and among(verb, "killing verbs")):
        return ""  # to kill whoever is at stake, or the hero's own, may be the villain's aim
    rest = [_retold(tagged, at, start, parts, shape) for at in range(start + 1, end)]
    # An aim is something that can be achieved, and merely to search or to fight is not.
    if verb in _SEEKING and "for" in rest[:-1]:
        verb, rest = "find", rest[rest.index("for") + 1 :]
    elif not among(rest[0], "prepositions", "particles") and not {"way", "down"} & {*typed}:
        verb = "find out" if verb == "investigate" and rest[0].startswith("wh") else verb
        verb = verb if verb == "track" and "to" in rest else _ACHIEVED.get(verb, verb)
    return spoken([verb, *rest]) if all(rest) else ""


def retold(tagged: Tagged, start: int, end: int, parts: Mapping[str, Part]) -> str:
    """These tokens, made clear without the rest of the premise; "" if they cannot be."""
    rest = [_retold(tagged, at, start, parts, "") for at in range(start + 1, end)]
    is_clear = all(rest) and not any(_UNCLEAR.fullmatch(word.lower()) for word in rest)
    return spoken([tagged.tokens[start].text, *rest]) if is_clear else ""


def find_scheme(tagged: Tagged, parts: Mapping[str, Part]) -> str:
    """What the villain means to do, in words that can follow "to"; "" if that is not clear."""
    plot = plot_in(tagged, parts)
    if not plot:
        return ""
    typed = [tagged.tokens[at].text for at in plot.deed]
    typed = re.sub(r" at an? .*", "", spoken(typed)).split()
    if not _reads_alone(typed):
        return ""
    aim = aim_in(tagged, parts)  # "it" is only the place if that is what the hero is after
    meant = {
        name: part for name, part in parts.items() if name == "stake" or {*part.where} & {*aim}
    }
    for at, word in enumerate(typed):
        following = grammar.word_at(typed, at + 1)
        owns = grammar.is_content(following) and not among(following, "particles")
        owns &= not (following.endswith("ed") and following == typed[-1])  # "get her banned"
        if word in ("his", "her", "their", "its") and owns and not is_a(typed[-1], "she", "he"):
            typed[at] = "the"  # it may be the hero's or the villain's
        elif word in _OBJECTS and at == 1:
            thing = _last_object(tagged, plot.deed.start) if word == "it" else ""
            told = _antecedent(word, meant, "siege" if word == "it" else "") or thing
            typed[at] = told.replace("{their}", "the")
    return in_heros_terms(" ".join(typed)) if all(typed) else ""


def given_aim(goal: str) -> str:
    """All of a goal that was typed as an order, such as "rescue my brother"; else ""."""
    order = in_heros_terms(goal.removeprefix("to "))
    is_order = grammar.form_of(order.partition(" ")[0]) is Form.BASE
    return order[0].lower() + order[1:] if is_order else ""


def aim_of_title(title: str, shape: str, *, is_bare: bool) -> str:
    """For one that names a destination, or only names something, such as "The Jade Teapot".

    One that `is_bare` of any part is at least a riddle.
    """
    if bound_for := re.search(r"\w to ((?:the )?[A-Z][\w' ]+)$", title):
        return "" if grammar.is_verb(bound_for[1].split()[0].lower()) else f"reach {bound_for[1]}"
    crime = re.match(r"(?:A |The )?(\w+) (?:at|on|in) ", title)
    if shape == "mystery" and crime and is_a(crime[1], "violence"):
        return f"learn the truth about the {crime[1].lower()}"
    title = re.sub(r"^(?:The |An? )?(?=\w+ (?:\w+ )?of )", "The ", title)
    first, *rest = title.title().split() if title.isupper() else title.split()
    main = re.sub(r"(?i) of( the)? ", " ", " ".join(rest)).split()
    if shape in ("siege", "heist", "tournament", "escape"):
        return ""  # it names the deed itself
    if first.endswith("'s") or (rest[1:] and rest[0].endswith("'s") and first.lower() != "the"):
        return f"learn the secret of {title}"
    if first.lower() != "the" or not main or not all(map(grammar.is_content, main)):
        is_riddle = is_bare and shape in ("quest", "mystery")
        return f"find out what lies behind the words ‘{title}’" if is_riddle else ""
    if is_a(rest[0], "puzzles"):
        return f"get to the bottom of the {' '.join(rest)}"
    return f"learn the {'secret of' if main == rest else 'truth about'} the {' '.join(rest)}"


def in_heros_terms(typed: str) -> str:
    """With "my" and "me" left to be filled in, and no full stop."""
    return re.sub(r"\w+", lambda word: _HEROS.get(word[0].casefold(), word[0]), typed.rstrip("."))


def _destination(tagged: Tagged, at: int) -> Part | None:
    """As in "to the coast", at that token."""
    typed = [token.text for token in tagged.tokens[at : at + 2]]
    leads = re.fullmatch(r"to (?:the|an?|[A-Z].+)|into .+", " ".join(typed))
    return part_at(tagged, at + 1, "place") if leads else None


def _reads_alone(typed: list[str]) -> bool:
    said = [word.lower() for word in typed]
    verb = grammar.form_of(said[0]) not in (None, Form.AUXILIARY)
    whole = grammar.is_content(said[-1]) or among(said[-1], "particles", "object pronouns")
    whole &= not grammar.is_possessive(said[-1])
    whole &= not (said[-2:-1] == ["own"] and _is_inflected(said[-1]))  # "her own stolen"
    whole &= not among("".join(said[-2:-1]), "relatives")  # "the man who shot"
    second_verb = any(a == "and" and _is_inflected(b) for a, b in pairwise(said))
    unclear = any(map(_UNCLEAR.fullmatch, said)) or not all(word[0].isalnum() for word in said[:2])
    return verb and whole and 1 < len(said) <= _LONGEST and not (second_verb or unclear)


def _is_inflected(word: str) -> bool:
    """As the second verb is in "robs the bank and flees", which could not follow "must"."""
    inflected = grammar.form_of(word) in (Form.THIRD, Form.PAST)
    return inflected and grammar.is_chiefly_verb(grammar.lemma(word))


def _retold(tagged: Tagged, at: int, start: int, parts: Mapping[str, Part], shape: str) -> str:
    """One word of the aim, made clear without the rest of the premise; "" if it cannot be."""
    word, following = tagged.tokens[at].text, "".join(t.text for t in tagged.tokens[at + 1 :][:1])
    named = [name for name, part in parts.items() if start < part.where.stop <= at]
    owns = grammar.is_content(following) and not among(following, "particles")
    owns |= grammar.is_number(following)
    starts = (at + 1, at + 2) if owns else (at + 1,)  # there may be an adjective between
    is_marked = any(part.where.start in starts for part in parts.values())
    is_near = at <= start + 2 and grammar.form_of(tagged.tokens[start].text) is Form.BASE
    if word in ("his", "their", "its") or (word == "her" and owns):
        if word == "their" and "hero" in parts and parts["hero"].trait == "many":
            return "{their}"
        if "boss" in named or ("stake" in named and parts["stake"].trait not in ("thing", "place")):
            return word  # "stop the baron and his men"
        is_first = "boss" in parts and parts["boss"].where.start > at + 2
        is_heros = _is_the_heros(word, parts, is_marked=is_marked or is_near or is_first)
        is_heros &= not ("boss" in parts and parts["boss"].where.start in starts) or is_near
        is_lair = "place" in parts and parts["place"].where.start in starts and "boss" in parts
        is_heros &= not (
            is_lair and 0 <= start - parts["boss"].where.stop < 3
        )  # "and flee his ship"
        if is_heros or (following == "way" and shape):
            return "{their}"
        return "the" if is_marked or word == "their" else ""
    if word == "it" and tagged.tokens[at - 1].folded in ("make", "did"):
        return word
    if word in _OBJECTS and not shape:
        return "{hero}" if _is_only_the_hero(word, parts) else ""
    if word == "it" and not any(
        parts[name].trait in (*THINGS, "") or name == "place" for name in named
    ):
        return _antecedent(word, parts, shape) or _last_object(tagged, start)
    if word in _OBJECTS and not named:
        return _antecedent(word, parts, shape)
    if word in ("a", "an", "this") and is_marked:
        return "the"
    return _HEROS.get(word, word)


def _is_the_heros(pronoun: str, parts: Mapping[str, Part], *, is_marked: bool) -> bool:
    """Whether "his" or "her" fits the hero, and either owns a part or fits nobody else."""
    fits = {"his": ("he", "they", ""), "her": ("she", "they", "")}.get(pronoun, ())
    owners = [name for name in ("hero", "boss") if name in parts and parts[name].trait in fits]
    return "hero" in owners and (is_marked or "boss" not in owners)


def _last_object(tagged: Tagged, before: int) -> str:
    """The thing that was last brought in, as "a board game" is by "they find"; else ""."""
    typed = [token.text for token in tagged.tokens[:before]]
    starts = (at for at in range(len(typed) - 1, 0, -1) if typed[at] in ("a", "an"))
    objects = (part_at(tagged, at, "stake") for at in starts if grammar.form_of(typed[at - 1]))
    thing = next(objects, None)
    return thing.said() if thing and not grammar.is_person(thing.text.split()[-1]) else ""


def _is_only_the_hero(pronoun: str, parts: Mapping[str, Part]) -> bool:
    fitting = [name for name, part in parts.items() if part.trait in _TRAITS.get(pronoun, ())]
    return fitting == ["hero"]


def _antecedent(pronoun: str, parts: Mapping[str, Part], shape: str) -> str:
    """The part that the pronoun fits, of those that the shape is about; "" if there is none."""
    fits = _TRAITS.get(pronoun, THINGS) + (("they", "") if pronoun in ("him", "her") else ())
    enemies = ("boss", "foes")
    order: dict[str, tuple[str, ...]]
    order = {"courtship": ("partner",), "hunt": enemies, "revenge": enemies}
    order |= {"siege": ("stake", "place", *enemies)}
    meant = {name: parts[name] for name in order.get(shape, ("stake",)) if name in parts}
    fitting = (part for name, part in meant.items() if part.trait in fits or name in fits)
    return next((part.said("{their}") for part in fitting), "")
