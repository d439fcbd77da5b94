"""The parts that the tagger has marked in a premise, as phrases that a story can use."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import dropwhile, takewhile

from narrator.language.inflection import capitalised
from narrator.language.retelling.grammar import (
    Form,
    among,
    form_of,
    is_content,
    is_name,
    is_number,
    is_plural,
    opens_noun,
    word_at,
)
from narrator.language.word_table import look_up, small_words
from narrator.library.studio.reading.belief import is_believed
from narrator.library.studio.reading.tagger import Run, Tagged, tag, traits_of
from narrator.library.studio.reading.words import in_first_person, is_a
from rules.reading import SURE

_MINE, _ANYONES = ("my", "our", "your"), ("his", "her", "their")
_I_AM = frozenset(("am", "i'm", "im", "are", "we're", "were", "as", "play"))
# A name is poor evidence, and a wrong pronoun grates; but a place has many kinds, often alike.
_ENOUGH = {"she": 0.8, "he": 0.8, "place": 0.35}
_PRONOUNS = {"she": {"she", "her", "herself"}, "he": {"he", "him", "his", "himself"}}
_LEADS_IN = {"boss": "I must stop", "stake": "I must save", "place": "It happens in"}
_LONGEST = 60  # characters
_OWNER = re.compile(r"['’]s$")
_NAME = r"(?:[DM]rs?\. )?[A-Z]\w+(?: [A-Z]\w+){,2}"
_NAME_BESIDE = rf"(?:,? ?(?:called|named|known as) |, (?={_NAME}(?:,|\.?$)))((?:the )?{_NAME})"
_HINGES = ("of", "the", "and", "de", "van", "von")  # these may stand inside a name


@dataclass(frozen=True)
class Part:
    """A noun phrase without its determiner: "cattle baron Silas Crowe"."""

    description: str = ""  # "cattle baron"
    name: str = ""  # "Silas Crowe"
    opener: str = ""  # the determiner before it, or before its owner
    owner: str = ""  # "mayor's"
    is_heros: bool = False
    trait: str = ""  # as in training/premises/README.md; "" if it is in doubt
    where: range = range(0)  # its tokens
    is_pair: bool = False

    @property
    def text(self) -> str:
        return f"{self.description} {self.name}".strip()

    def said(self, mine: str = "the") -> str:
        """As a story that has met it would put it. `mine` stands for the hero's "my" or "her"."""
        if self.name and self.trait == "thing" and self.opener:
            return f"the {self.name.removeprefix('the ')}"
        if self.name and (self.description or self.opener not in ("the", "a", "an")):
            return self.name
        if not (self.opener or self.owner) and is_a(self.text, "called by kin"):
            return capitalised(self.text)
        is_named = not self.opener and re.match(
            r"[A-Z].*['’]s ", f"{self.owner} {self.text}".strip()
        )
        opener = mine if self.is_heros else "" if is_named else "the"
        return " ".join(filter(None, (opener, self.owner, self.text)))


def parts_in(tagged: Tagged, *, titled: bool) -> dict[str, Part]:
    """The phrase that plays each part, where the tagger is sure of one."""
    found: dict[str, Part] = {}
    for run in tagged.runs("part"):
        if not is_believed(tagged, run) or not (part := _as_part(tagged, run, titled=titled)):
            continue
        first = found.setdefault(run.tag, part)
        if run.tag in ("hero", "boss", "stake", "partner"):  # "Mei, a weaver" is marked twice
            found[run.tag] = _joined(first, part)
    said = [token.folded for token in tagged.tokens]
    speaks = in_first_person(" ".join(said))
    # Beside an "I", the hero is only what "I am".
    if speaks and "hero" in found and _I_AM.isdisjoint(said[: found["hero"].where.start]):
        del found["hero"]
    if "boss" in found and not found["boss"].name:
        found["boss"] = _with_name_beside(found["boss"], tagged)
    if "foes" in found and not is_plural(found["foes"].text.split()[-1]):
        crowd = found.pop("foes")
        found |= {"gang": crowd} if is_a(crowd.text.split()[-1], "teams") else {}
    if "foes" in found and is_a(found["foes"].text.split()[-1], "war machines"):
        del found["foes"]  # only their crews can be fought indoors
    if "partner" in found and is_a(found["partner"].text, "pets"):
        del found["partner"]  # it cannot talk, so it is company
    if hero := found.get("hero"):
        found["hero"] = hero = replace(hero, trait=_heros_trait(hero, found, said))
    return {name: owned(part, None if speaks else hero) for name, part in found.items()}


def places_in(tagged: Tagged, *, titled: bool) -> list[Part]:
    """Every place that is marked, the surest first."""
    runs = (run for run in tagged.runs("part") if run.tag == "place" and is_believed(tagged, run))
    return [part for run in runs if (part := _as_part(tagged, run, titled=titled))]


def part_at(tagged: Tagged, at: int, name: str, stop: int = 0) -> Part | None:
    """The noun phrase that starts there, and ends at any `stop`, whether or not it is marked."""
    typed = [token.text for token in tagged.tokens]
    start = at + among(word_at(typed, at), "determiners")
    end = stop or start
    while not stop and end < len(typed) and is_content(typed[end]):
        if end > start and form_of(typed[end]) in (Form.THIRD, Form.AUXILIARY):
            break
        end += 1
    return _as_part(tagged, Run(name, start, end, 1), titled=False)


def given_part(name: str, typed: str) -> Part:
    """All of an option's text as the boss, the stake or the place."""
    first, _, rest = typed.partition(" ")
    opener = first.lower() if rest and among(first, "determiners") else ""
    text = rest if opener else typed
    tagged = tag(f"{_LEADS_IN[name]} {typed}")
    trait = _trait(tagged, name, len(_LEADS_IN[name].split()), len(tagged.tokens))
    description, own_name = (text, "") if text.islower() else ("", text)
    return Part(description, own_name, opener, is_heros=opener in _MINE, trait=trait)


def _trait(tagged: Tagged, name: str, start: int, end: int) -> str:
    trait, chance = tagged.trait(start, end, traits_of(name))
    return trait if chance >= _ENOUGH.get(name if name == "place" else trait, SURE) else ""


def _with_name_beside(boss: Part, tagged: Tagged) -> Part:
    """As in "the chief surgeon, Dr. Moira Strang, is"."""
    after = spoken([token.text for token in tagged.tokens[boss.where.stop :]])
    beside = re.match(_NAME_BESIDE, after)
    if not beside:
        return boss
    return replace(boss, name=beside[1], trait=given_part("boss", beside[1]).trait or boss.trait)


def _heros_trait(hero: Part, parts: Mapping[str, Part], said: list[str]) -> str:
    """Several if the word says so. If in doubt, a pronoun, best if nobody else's."""
    if not hero.name and is_plural(hero.text.split()[-1]):
        return "many"
    is_one = hero.opener in ("a", "an") and not is_a(hero.text.split()[-1], "teams")
    if hero.name and (owns := {"his", "her"} & {*said[hero.where.stop :][1:3]}):
        return "she" if "her" in owns else "he"  # "Captain Comet has lost her powers"
    if hero.trait in ("she", "he") or (hero.trait == "many" and not is_one):
        return hero.trait
    near = re.split(r"\W", hero.text) + said[hero.where.stop :] + said[: hero.where.start]
    used = (each for word in near for each, own in _PRONOUNS.items() if word in own)
    taken = {part.trait for name, part in parts.items() if name != "hero"}
    return min(used, key=taken.__contains__, default="they")


def owned(part: Part, hero: Part | None) -> Part:
    """The part as the hero's, if it is. Where no hero is told of, "his diary" may be anyone's."""
    if hero and part.owner and hero.where.stop == part.where.start:
        return replace(part, owner="", is_heros=True)
    ones = hero and part.opener in (("their",) if hero.trait == "many" else _ANYONES)
    return replace(part, is_heros=bool(ones) or part.opener in _MINE)


def _extent(tagged: Tagged, run: Run, *, titled: bool) -> range:
    """The tokens of the whole phrase, of which the run may have too few or too many."""
    typed = [token.text for token in tagged.tokens]
    verbs = [aim.start for aim in tagged.runs("aim")[:1] if aim.chance >= 0.8 and run.tag == "hero"]
    stop = next((at for at in verbs if run.start < at < run.end), run.end)  # "a smuggler ferries"
    meant = [at for at in range(run.start, stop) if _is_meant(typed[at])]
    if not meant:
        return range(0)
    start, end = meant[0], meant[-1] + 1
    last, following, before = typed[end - 1], word_at(typed, end), typed[start - 1] if start else ""
    is_compound = run.tag == "stake" and last.islower() and _ends_a_compound(typed, end)
    is_owned = _OWNER.search(last) and (run.tag == "place" or is_a(following, "pets", "monsters"))
    is_cut = titled and end == len(typed) - 1 and run.tag == "place" and typed[end].istitle()
    is_cut |= last.endswith("ed") and look_up(last).root != last and _ends_a_compound(typed, end)
    if following[:1].isalnum() and (is_compound or is_owned or is_cut or not _can_be_a_noun(last)):
        end += 1  # "her animal shelter", "the neighbour's dog", "the only well"
    elif run.tag == "boss" and not titled and last.isalpha() and last.istitle():
        end += end < len(typed) and is_name(typed[end]) and typed[end].isalpha()  # a surname
    if run.tag == "place":
        end -= end - start > 1 and not titled and is_a(typed[end - 1], "films")  # "Chicago noir"
        start -= not titled and _follows_a_name(typed[:start])
    elif start > 1 and not titled and is_name(before) and is_name(typed[start]):
        start -= before.isalpha() and (run.tag in ("foes", "menace") or is_a(before, "honorifics"))
    return range(start, end)


def _ends_a_compound(typed: list[str], at: int) -> bool:
    """Whether a bare noun stands there, which could be no verb for the singular before it."""
    word = word_at(typed, at)
    is_noun = is_content(word) and look_up(word).root == word and look_up(word).role in ("n", "nv")
    is_noun &= word not in ("hostage", "prisoner", "captive")  # "holds the village hostage"
    return is_noun and not (is_plural(typed[at - 1]) or opens_noun(word_at(typed, at + 1)))


def _as_part(tagged: Tagged, run: Run, *, titled: bool) -> Part | None:
    """None if the run is no phrase. In a text that is `titled`, capitals do not mark names."""
    tokens, where = tagged.tokens, _extent(tagged, run, titled=titled)
    if not where:
        return None
    start, end = where.start, where.stop
    text = _OWNER.sub("", spoken([each.text for each in tokens[start:end]]))
    owner = _owner([each.text for each in tokens[:start]])
    before = tokens[start - len(owner) - 1].folded if start > len(owner) else "."
    opener = before if among(before, "determiners") else ""
    opens = before in ".!?:" and not owner
    named = _name_in(text, opener, titled=titled, opens=opens)
    if (
        opener in ("a", "an")
        and run.tag != "place"
        and _ends_unfinished(text.removesuffix(named))
        and not re.search(" (?:named|called) ", text)
    ):
        named = ""  # "a disgraced Musketeer"
    if run.tag == "stake" and text.removesuffix(named).endswith(" of "):
        named = ""  # "the throne of Eldoria"
    description = text[: len(text) - len(named)].strip(" ,")
    if named and description and _ends_unfinished(description):
        description, opener = "", ""  # "the ruthless Admiral Thorne"
    if opens and not titled and description[1:2].islower() and is_common(description.split()[0]):
        description = description[0].lower() + description[1:]
    trait = _trait(tagged, run.tag, start, end)
    if run.tag == "hero" and is_number(before) and before != "one" and not named:
        trait = "many"  # "seven ronin"
    is_pair = not {"two", "twin", "pair"}.isdisjoint(each.folded for each in tokens[:start][-2:])
    part = Part(description, named, opener, " ".join(owner), False, trait, where, is_pair)
    return part if len(text) <= _LONGEST else None


def _ends_unfinished(phrase: str) -> bool:
    last = "".join(phrase.split()[-1:])
    return last.endswith("ed") or not _can_be_a_noun(last)


def _can_be_a_noun(word: str) -> bool:
    return not word.islower() or not set(look_up(word).role) <= set("ar")


def _follows_a_name(typed: list[str]) -> bool:
    """Whether these end as "a Ming" or "the Zenith" do, so that a place goes on from them."""
    opener, name = ["", "", *typed][-2:]
    return among(opener, "determiners") and is_name(name) and "'" not in name


def _owner(before: list[str]) -> list[str]:
    """The name or the noun that these words end on, if it owns what follows."""
    if not before or not _OWNER.search(before[-1]):
        return []
    name = [*takewhile(lambda word: word.istitle() or word == before[-1], before[::-1])][::-1]
    return [word for word in name if _is_meant(word)] if before[-1][0].isupper() else before[-1:]


def is_common(word: str) -> bool:
    """Whether it is in the dictionary, whatever its capitals."""
    return look_up(word.lower().rpartition("-")[2]).is_listed


def _name_in(text: str, opener: str, *, titled: bool, opens: bool) -> str:
    """The capitalised words that end a phrase. `opens` says that it starts a sentence."""
    typed = text.split()
    if is_a(typed[0], "honorifics") and typed[1:] and not (opener or is_a(typed[1], "honorifics")):
        return " ".join(word if word in _HINGES else capitalised(word) for word in typed)
    if titled:
        return ""
    ending = [*takewhile(lambda word: word[0].isupper() or word in _HINGES, typed[::-1])][::-1]
    name = [*dropwhile(lambda word: word in _HINGES or word.endswith("-old"), ending)]
    if name == typed:
        common = len(name) == 1 and is_common(text)
        is_kind = (
            opener in ("a", "an")
            or is_a(text, "machines")
            or (opens and common and text.endswith("s"))
        )
        return "" if is_kind else text
    return "" if len("".join(name)) < 3 else " ".join(name)  # "a rogue AI" is no name


def spoken(typed: list[str]) -> str:
    """Tokens as text."""
    return re.sub(r" ([.,'’](?= |$))", r"\1", " ".join(typed))


def _is_meant(word: str) -> bool:
    """Whether a phrase may start or end on it. A number may end a name: "Outpost Nine"."""
    is_small = word.lower() in small_words() and not (word.istitle() and is_number(word))
    return word[0].isalnum() and not is_small


def _joined(surer: Part, other: Part) -> Part:
    if max(surer.where.start - other.where.stop, other.where.start - surer.where.stop) > 3:
        return surer
    if not surer.name and not other.description:
        return replace(surer, name=other.said(), trait=other.trait or surer.trait)
    if not surer.description and not other.name:
        return replace(surer, name=surer.said(), opener="", description=other.description)
    return surer
