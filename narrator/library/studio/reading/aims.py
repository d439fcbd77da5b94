"""What a premise's hero and its villain set out to do, in its author's own words."""

import re
from collections.abc import Mapping
from itertools import pairwise

from narrator.language.retelling import grammar
from narrator.language.retelling.grammar import Form, among
from narrator.library.studio.reading.parts import Part, spoken
from narrator.library.studio.reading.tagger import Tagged

_SURE = 0.8  # high, since the aim is repeated in every scene
_LONGEST = 16  # words
_HEROS = {"my": "{their}", "our": "{their}", "your": "{their}", "me": "{them}", "us": "{them}"}
_OWNERS = ("my", "our", "his", "her", "their")
_OBJECTS = ("him", "her", "them", "it")
_SEEKING, _FACING = ("hunt", "search", "look"), ("fight", "battle", "face", "confront", "race")
_ENDINGS = ("back", "home", "alive")  # "get the ship" is not "get the ship back"
_SCHEMING = re.compile(
    r"(?:, )?(?:who |that |which |before (?:s?he|it) can )?"
    r"(?:(?:wants|plans|means|intends|threatens|is (?:trying|plotting|planning)) to |(?<=can ))"
    r"(.+?)(?=[.,;!?]| and | but | so | unless |$)"
)
_UNCLEAR = re.compile(r"i|we|you|s?he|they|there|\w+sel(?:f|ves)")


def find_aim(tagged: Tagged, parts: Mapping[str, Part], shape: str) -> str:
    """Words that can follow "must", with the hero's pronouns to be filled in; "" if in doubt."""
    runs = tagged.runs("aim")
    if not runs or runs[0].chance < _SURE:
        return ""
    start, end = runs[0].start, runs[0].end
    if _is_the_enemys(tagged, start, parts):
        return ""
    for part in parts.values():  # it does not stop in the middle of one
        is_owned = end == part.where.start and grammar.is_possessive(tagged.tokens[end - 1].text)
        end = part.where.stop if is_owned or end in part.where[1:] else end
    end += sum(token.text in _ENDINGS for token in tagged.tokens[end : end + 1])
    typed = [token.text for token in tagged.tokens[start:end]]
    verb = grammar.lemma(typed[0].lower())
    verb = "win" if shape == "tournament" and verb == "enter" else verb
    on_the_stake = "stake" in parts and start < parts["stake"].where.start <= start + 2
    on_their_own = "".join(typed[1:2]).lower() in _OWNERS
    if not _reads_alone(typed) or ((on_the_stake or on_their_own) and among(verb, "killing verbs")):
        return ""  # to kill whoever is at stake, or the hero's own, may be the villain's aim
    retold = [_retold(tagged, at, start, parts, shape) for at in range(start + 1, end)]
    # An aim is something that can be achieved, and merely to search or to fight is not.
    if verb in _SEEKING and retold[0] == "for":
        verb, retold = "find", retold[1:]
    elif (
        verb in _FACING and not among(retold[0], "prepositions", "particles") and "way" not in typed
    ):
        verb = "beat"
    return spoken([verb, *retold]) if all(retold) else ""


def find_scheme(tagged: Tagged, boss: Part) -> str:
    """What the villain means to do, in words that can follow "to"; "" if that is not said."""
    after = spoken([token.text for token in tagged.tokens[boss.where.stop :]])
    found = _SCHEMING.match(after)
    typed = found[1].split() if found else []
    clear = typed and _reads_alone(typed) and {"her", "him", "it", "them"}.isdisjoint(typed[1:2])
    return in_heros_terms(" ".join(typed)) if clear else ""


def given_aim(goal: str) -> str:
    """All of a goal that was typed as an order, such as "rescue my brother"; else ""."""
    order = in_heros_terms(goal.removeprefix("to "))
    is_order = grammar.form_of(order.partition(" ")[0]) is Form.BASE
    return order[0].lower() + order[1:] if is_order else ""


def secret_of(title: str) -> str:
    """An aim for a title that is only the name of something, such as "The Jade Teapot"."""
    first, *rest = title.title().split() if title.isupper() else title.split()
    main = [word for word in rest if word not in ("of", "the")]
    if first.lower() != "the" or not main or not all(map(grammar.is_content, main)):
        return ""
    return f"learn the {'secret of' if main == rest else 'truth about'} the {' '.join(rest)}"


def in_heros_terms(typed: str) -> str:
    """With "my" and "me" left to be filled in, and no full stop."""
    return re.sub(r"\w+", lambda word: _HEROS.get(word[0].casefold(), word[0]), typed.rstrip("."))


def _is_the_enemys(tagged: Tagged, start: int, parts: Mapping[str, Part]) -> bool:
    """As in "Smugglers have taken the keeper, and plan to wreck the fleet"."""
    first = min(parts, key=lambda name: parts[name].where.start, default="")
    before = " ".join(token.folded for token in tagged.tokens[:start])
    plans = re.search(r"^[^.]* and (?:now )?(?:plan|plot|intend|threaten|want|mean)s? to$", before)
    return bool(plans) and first in ("boss", "foes", "gang")


def _reads_alone(typed: list[str]) -> bool:
    said = [word.lower() for word in typed]
    verb = grammar.form_of(said[0]) not in (None, Form.AUXILIARY)
    whole = grammar.is_content(said[-1]) or among(said[-1], "particles", "object pronouns")
    whole &= not grammar.is_possessive(said[-1])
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
    is_marked = any(part.where.start == at + 1 for part in parts.values())
    if word in ("his", "their", "its") or (word == "her" and owns):
        if word == "their" and "hero" in parts and parts["hero"].trait == "many":
            return "{their}"
        if "boss" in named or ("stake" in named and parts["stake"].trait not in ("thing", "place")):
            return word  # "stop the baron and his men"
        if following == "way" or _is_the_heros(word, parts, is_marked=is_marked):
            return "{their}"
        return "the" if is_marked else ""
    if word in _OBJECTS and not named:
        return _antecedent(word, parts, shape)
    if word in ("a", "an", "this", "that") and is_marked:
        return "the"
    return _HEROS.get(word, word)


def _is_the_heros(pronoun: str, parts: Mapping[str, Part], *, is_marked: bool) -> bool:
    """Whether "his" or "her" fits the hero, and either owns a part or fits nobody else."""
    fits = {"his": ("he", "they", ""), "her": ("she", "they", "")}.get(pronoun, ())
    owners = [name for name in ("hero", "boss") if name in parts and parts[name].trait in fits]
    return "hero" in owners and (is_marked or "boss" not in owners)


def _antecedent(pronoun: str, parts: Mapping[str, Part], shape: str) -> str:
    """The part that the pronoun fits, of those that the shape is about; "" if there is none."""
    fits = {
        "him": ("he", "they", ""),
        "her": ("she", "they", ""),
        "it": ("it", "thing", "place"),
        "them": ("many", "people", "beasts"),
    }[pronoun]
    enemies = ("boss", "foes")
    order = {"hunt": enemies, "revenge": enemies, "siege": ("stake", "place", *enemies)}
    meant = {name: parts[name] for name in order.get(shape, ("stake",)) if name in parts}
    fitting = (part for name, part in meant.items() if part.trait in fits or name in fits)
    return next((part.said("{their}") for part in fitting), "")
