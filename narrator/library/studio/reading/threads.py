"""What a premise says besides its parts and its aim, in words that a later scene can bring back."""

import re
from collections.abc import Mapping

from narrator.language.retelling import grammar
from narrator.language.retelling.grammar import Form, among
from narrator.library.studio.reading.aims import aim_in, in_heros_terms, retold
from narrator.library.studio.reading.parts import Part, spoken
from narrator.library.studio.reading.tagger import Tagged
from narrator.library.studio.reading.words import in_first_person, is_a

_BREAKS = frozenset(
    (*".,;:!?()–—-", "and", "but", "so", "or", "unless", "while", "before", "when", "after", "as")
)
_LONGEST, _LONGEST_TERMS = 10, 14  # words
_WITHIN = r", [A-Z][\w .]+,|\b(?:[A-Z]|[DM]rs?|St)\. "  # these commas and stops end no clause
_CLAUSE = rf"(?:{_WITHIN}|(?! or | while | and | against )[^.,;:!?()–—])+"
_DEADLINE = rf"^[^.!?]*? ((?:before|until|by the (?:next|end)) {_CLAUSE})"
_ALLOWED = re.compile(r"\bha(?:s|ve) (?:only )?(?:until|till) ((?:\S+ ){,4}?\S+) to ")
_HOUR = re.compile(r"\b(?:by|until|till) (\w+)")
_LIMIT = re.compile(r"\b(?:ha(?:s|ve)|with|within) (?:only |just )?(?=([\w-]+) (\w+))")
_OR = r"(?:^|,|before .*) or| or(?= else| \w+ will| (?:lose|s?he|they|their|his|her|the|every\w*) )"
_PRICE = rf"(?:{_OR}) (?:else )?(?!die )(\S+ {_CLAUSE})"


def find_threads(tagged: Tagged, parts: Mapping[str, Part], aim: str) -> dict[str, str]:
    """Any of these, by the name of its blank in data/plots.toml.

    further: a second aim, "save {their} gym". deadline: "before the ice melts".
    limit: the time allowed, "the six hours".
    price: what follows an "or else". charge: what the villain does, "rises with the fog".
    company: "the rest of the team". home: where the hero is from, "Indiana".
    """
    end, text = aim_in(tagged, parts).stop, spoken([token.text for token in tagged.tokens])
    found = {
        "further": _further(tagged, end, parts) if aim else "",
        "deadline": _deadline(tagged, end, text) if aim else "",
        "limit": _limit(text),
        "price": _terms(tagged, end, _PRICE),
        "home": _home(tagged, parts["hero"]) if "hero" in parts else "",
        "charge": _charge(tagged, parts) if "boss" in parts else "",
        "company": _company(tagged, parts) if "hero" in parts else "",
    }
    return {name: text for name, text in found.items() if text not in aim}


def _further(tagged: Tagged, start: int, parts: Mapping[str, Part]) -> str:
    said = [token.folded for token in tagged.tokens]
    for at in range(start, len(said) - 1):
        if said[at] in ".!?" or among(said[at], "relatives") or said[at] in ("before", "while"):
            break  # whatever follows may be the villain's doing
        verb = grammar.after_adverbs(said, at + 1)
        if said[at] in ("and", "to") and is_a(said[verb], "achieving"):
            is_order = grammar.form_of(said[verb]) is Form.BASE
            return _clause(tagged, verb, parts, stop="from") if is_order else ""
    return ""


def _terms(tagged: Tagged, start: int, pattern: str) -> str:
    """A clause after the aim, with its own pronouns, since it is only ever told beside the aim."""
    found = re.search(pattern, " " + spoken([token.text for token in tagged.tokens[start:]]))
    terms = in_heros_terms(found[1]) if found else ""
    return "" if in_first_person(terms) or len(terms.split()) > _LONGEST_TERMS else terms


def _deadline(tagged: Tagged, start: int, text: str) -> str:
    """A clause, or an hour: "by midnight". Whoever "has until dawn" must be done before it."""
    clause, allowed = _terms(tagged, start, _DEADLINE), _ALLOWED.search(text)
    if clause.startswith("before"):
        return clause
    if allowed:
        return f"before {in_heros_terms(allowed[1])}"
    return next((each[0] for each in _HOUR.finditer(text) if is_a(each[1], "hours")), clause)


def _limit(text: str) -> str:
    found = next((each for each in _LIMIT.finditer(text) if is_a(each[2], "spans of time")), None)
    if not found:
        return ""
    return f"the {found[2]}" if found[1] in ("a", "an", "one") else f"the {found[1]} {found[2]}"


def _home(tagged: Tagged, hero: Part) -> str:
    after = spoken([token.text for token in tagged.tokens[hero.where.stop :]])
    found = re.match(r"from (?:[a-z-]+ )?(?<!the )([A-Z]\w+(?: [A-Z]\w+)*) [a-z]", after)
    return found[1] if found else ""


def _charge(tagged: Tagged, parts: Mapping[str, Part]) -> str:
    said = [token.folded for token in tagged.tokens]
    at = parts["boss"].where.stop
    at += grammar.word_at(said, at) == ","
    if grammar.word_at(said, at) in ("who", "that", "which"):
        verb = grammar.word_at(said, grammar.after_adverbs(said, at + 1))
        acts = grammar.form_of(verb, guess=True) in (Form.THIRD, Form.PAST, Form.AUXILIARY)
        # If the villain opens the sentence, there is no telling where this clause ends.
        is_subject = parts["boss"].where.start < 3
        return _clause(tagged, at + 1, parts) if acts and not is_subject else ""
    named = [at + 2] if grammar.word_at(said, at) in ("called", "named") else []
    doing = (
        each
        for each in (at, *named)
        if grammar.word_at(said, each) == "is" and grammar.word_at(said, each + 1).endswith("ing")
    )
    return next((_clause(tagged, each, parts) for each in doing), "")


def _company(tagged: Tagged, parts: Mapping[str, Part]) -> str:
    hero = parts["hero"]
    after = [token.folded for token in tagged.tokens[hero.where.stop :]][:4]
    noun = hero.text.split()[-1]
    pets = [word for word in after[2:] if is_a(word, "pets")]
    if pets and after[0] == "and" and "partner" not in parts:
        return f"the {pets[0]}"
    if is_a(noun, "teams"):
        return "" if is_a(noun, "couples") else f"the rest of the {noun}"
    is_group = hero.trait == "many" and not (hero.name or hero.is_pair)
    return f"the other {hero.description}" if is_group and grammar.is_plural(noun) else ""


def _clause(tagged: Tagged, start: int, parts: Mapping[str, Part], stop: str = "") -> str:
    """From there to the next break; "" if it would not be clear by itself."""
    said = [token.folded for token in tagged.tokens]
    ends = (
        at
        for at in range(start + 1, len(said))
        if said[at] in (*_BREAKS, stop) or said[at] in ("who", "which", "that")
    )
    end = next(ends, len(said))
    whole = grammar.is_content(said[end - 1]) or among(said[end - 1], "particles")
    cut = grammar.word_at(said, end) in ("that", "as", "or") or end - start > _LONGEST
    return retold(tagged, start, end, parts) if whole and not cut and end - start > 1 else ""
