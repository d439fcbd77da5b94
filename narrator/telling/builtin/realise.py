"""Fills a line's slots: a full name first and a short one after, pronouns, agreement, capitals.

Lines are written for a single subject. Where it turns out to be plural, the verb after it is
mended; where a later verb might need mending too, a name stands in or the line is passed over.
"""

import re
from collections.abc import Mapping

from narrator.language import lexicon
from narrator.language.inflection import article, capitalised
from narrator.language.lexicon import entries
from narrator.language.pronouns import PRONOUNS
from narrator.language.things import Thing, is_plural, trails, with_apostrophe
from narrator.story.brief import Figure
from narrator.story.telling import Passage
from narrator.telling.builtin.phrasebook import SLOT, slot_name
from narrator.telling.builtin.schema import PRONOUN_SLOTS

Cast = Mapping[str, Figure | Thing | str]

_NEW_CLAUSE = re.compile(r"[,;:.]|\b(?:and|but|as|when|before) (?:the|an?|his|her|it)\b")
_LONG_AGO = -9
_HEROS = "hero's"
_PLURAL_VERBS = {"is": "are", "was": "were", "has": "have", "does": "do", "goes": "go"}
_ADVERB = r"(?:\w+ly|never|still|just|already|also|almost|now|then|even)"
_VERB = rf"( (?:{_ADVERB} )?)([a-z]+s|can|cannot|will|could|would|must|might|had|did)\b"
_OF_FOE = r"[Tt]he (\w+) of \{(foe|other)\}(?!, wh)"
_LATER_VERB = rf"(?:,| and| then| but| or) (?:{_ADVERB} )?([a-z]+s)\b"


def awkward_roles(cast: Cast, page: "Page") -> frozenset[str]:
    """The roles that not every line can take: the plural, and the long-winded."""
    return frozenset(
        role
        for role, who in cast.items()
        if (_is_many(who) and role != "foes")
        or (isinstance(who, Figure) and trails(page.name_for(who)))
    )


def can_realise(text: str, cast: Cast, awkward: frozenset[str]) -> bool:
    """Whether a line would come out as good English with this cast."""
    for slot in SLOT.finditer(text):
        name, possessive = slot_name(slot[1])
        role, case = PRONOUN_SLOTS.get(name, (name, "subject"))
        if role not in awkward or case != "subject":
            continue
        who, before, after = cast[role], text[: slot.start()], text[slot.end() :]
        if possessive and isinstance(who, Figure) and trails(who.name):
            return False  # "the punk with the handgun's jaw"
        if not possessive and _is_many(who):
            if _verb_after(before, after) and not _one_verb(after):
                return False
            if isinstance(who, Thing) and re.search(r"\b(?:it|its|itself|which)\b", after):
                return False
    return True


class Page:
    """The telling so far, and who has been mentioned in it."""

    def __init__(self) -> None:
        self.text = ""
        self.passages: list[Passage] = []
        self._gap = ""  # what goes before the next passage
        self._mentions: list[tuple[Figure, int, bool]] = []  # who, in which passage, by name?
        self._subject: tuple[Figure, int, int] | None = None  # the latest: who, passage, place

    @property
    def last(self) -> str:
        """The words of the latest passage."""
        return self.text[self.passages[-1].start :] if self.passages else ""

    def add(self, words: str, *about: Figure, role: str = "stunt", line: str = "") -> None:
        """Add finished words, which mention these people by name."""
        if not (words := words.strip()):
            return
        self._mentions += [(who, len(self.passages), True) for who in about]
        start = len(self.text + self._gap)
        self.text, self._gap = self.text + self._gap + words, " "
        self.passages.append(Passage(start, len(self.text), role, line))

    def new_paragraph(self) -> None:
        """Whatever comes next starts a paragraph."""
        self._gap = "\n\n" if self.text else ""

    def add_about(self, sentence: str, who: Figure) -> None:
        """A sentence made elsewhere, with `who` in it by whichever name is due."""
        named = sentence.replace(who.name, self.name_for(who)) if who.named else sentence
        self.add(named, who, role="feat")

    def assume(self, who: Figure) -> None:
        """The listener has already been told who this is."""
        self._mentions.append((who, _LONG_AGO, True))

    def knows(self, who: Figure) -> bool:
        """Whether this person has been mentioned."""
        return any(each == who for each, _, _ in self._mentions)

    def cut_away(self) -> None:
        """A new shot, in which nobody is a mere pronoun yet."""
        self._mentions = [(who, _LONG_AGO, True) for who, _, _ in self._mentions]

    def name_for(self, who: Figure) -> str:
        """Short once known; but "the punk" will do only while no other punk has come between."""
        alike = [each for each, _, _ in self._mentions if each.short == who.short]
        return who.short if alike[-1:] == [who] and who.short else who.name

    def write(self, text: str, cast: Cast, role: str = "", line: str = "") -> None:
        """Add a passage made by filling the slots of `text`."""
        pair = [who.pronouns for who in map(cast.get, ("hero", "foe")) if isinstance(who, Figure)]
        if len(pair) > len(set(pair)) and re.match(r"\{Weapon\}.*\{his\}", text):
            self.cut_away()  # or "his heel breaks his jaw"
        done, rest = "", re.sub(_OF_FOE, lambda found: self._owned(found, cast), text)
        written = ""  # `done`, with its slots still empty
        while slot := SLOT.search(rest):
            written += rest[: slot.start()]
            done, rest = done + rest[: slot.start()], rest[slot.end() :]
            words, many = self._fill(slot[1], cast, done, rest)
            if many and (verb := _verb_after(written, rest)):
                rest = verb[1] + _plural_verb(verb[2]) + rest[verb.end() :]
            if re.search(r"(?:^|\W)[Aa] $", done):
                done = done[:-1] + article(words)[1:] + " "
            if words.endswith(tuple(".!?")) and rest.startswith("."):
                rest = rest[1:]
            written += slot[0]
            done += capitalised(words) if _starts_sentence(done) else words
        self.add(done + rest, role=role, line=line)

    def _owned(self, found: re.Match[str], cast: Cast) -> str:
        """Turns "the jaw of {foe}" into "his jaw" or "the tall punk's jaw", if that will do."""
        who = cast[found[2]]
        bodily = lexicon.kind_of("part", found[1]) or found[1] in entries("belonging")
        if not bodily or not isinstance(who, Figure) or trails(self.name_for(who)):
            return found[0]
        return f"{{{found[2]}'s}} {found[1]}"

    def _fill(self, written: str, cast: Cast, before: str, after: str) -> tuple[str, bool]:
        """The words for a slot, and whether a verb after them must be plural."""
        name, possessive = slot_name(written)
        role, case = PRONOUN_SLOTS.get(name, (name, ""))
        who = cast[role]
        if isinstance(who, Figure):
            forced = bool(case)
            case = case or ("possessive" if possessive else _case(before, after))
            return self._refer(who, case, forced, before, after)
        words = who if isinstance(who, str) else self._name_thing(who, cast, before)
        if role == "arm" and isinstance(foe := cast["foe"], Figure) and self._is_latest(foe):
            words = re.sub("^the ", f"{PRONOUNS[foe.pronouns].possessive} ", words)
        return (with_apostrophe(words), False) if possessive else (words, _is_many(who))

    def _name_thing(self, thing: Thing, cast: Cast, before: str) -> str:
        if thing.own and before.endswith(" with ") and isinstance(hero := cast["hero"], Figure):
            return f"{PRONOUNS[hero.pronouns].possessive} {thing.name}"  # nobody else's would do
        if thing.own:
            return f"{self._fill(_HEROS, cast, before, '')[0]} {thing.name}"
        lately = f"{self.last} {before}".casefold()
        just_named = thing.name.rpartition(" ")[2].casefold() in lately
        return (
            thing.alias
            if just_named and thing.alias and not before.endswith(" of ")
            else thing.name
        )

    def _refer(
        self, who: Figure, case: str, forced: bool, before: str, after: str
    ) -> tuple[str, bool]:
        pronouns = PRONOUNS[who.pronouns]
        pronoun = bool(case) and (forced or self._pronoun_is_clear(who))
        pronoun |= case == "object" and self._is_the_other(who, before)
        if case == "subject":
            self._subject = (who, len(self.passages), len(before))
        if pronoun and case == "subject" and pronouns.plural and not _is_many(who):
            pronoun = _one_verb(after)
        name = self._unrepeated(who, before)
        if not forced:  # "before he can move, {foe}" has still to be named
            self._mentions.append((who, len(self.passages), not pronoun))
        if pronoun:
            word = getattr(pronouns, case)
            word = "themselves" if word == "themself" and _is_many(who) else word
            return word, case == "subject" and pronouns.plural
        return (with_apostrophe(name), False) if case == "possessive" else (name, _is_many(who))

    def _is_latest(self, who: Figure) -> bool:
        return [mention[:2] for mention in self._mentions[-1:]] == [(who, len(self.passages))]

    def _unrepeated(self, who: Figure, before: str) -> str:
        """After one punk, the next is "the tall one" or "the one with the handgun"."""
        name, noun = self.name_for(who), who.short.rpartition(" ")[2]
        lately = f"{self.last} {before}"
        if (
            who.named
            or who.short in (name, "")
            or not re.search(rf"\b{re.escape(noun)}s?\b", lately)
        ):
            return name
        if not name.startswith("the "):
            return name
        return name.replace(f" {who.short.removeprefix('the ')}", " one", 1)

    def _is_the_other(self, who: Figure, before: str) -> bool:
        """In "as Wei lands, the thug hits him", the thug cannot be hitting himself."""
        if not self._subject or who.pronouns not in ("she", "he"):
            return False
        subject, passage, place = self._subject
        here = {each for each, at, _ in self._mentions if at == len(self.passages)}
        same_clause = passage == len(self.passages) and not _NEW_CLAUSE.search(before, place)
        return same_clause and subject != who and here == {subject, who}

    def _pronoun_is_clear(self, who: Figure) -> bool:
        now = len(self.passages)
        near = [(each, at) for each, at, _ in self._mentions if at >= now - 1]
        if (who, now) in near:
            here = [each for each, at in near if at == now]
            return not any(each != who and each.pronouns == who.pronouns for each in here)
        named_lately = any(
            each == who and at >= now - 2 and name for each, at, name in self._mentions
        )
        rival = any(each != who and each.pronouns == who.pronouns for each, _ in near)
        # "They" and "it" could be anything that the last sentence held.
        led = self.last.startswith((f"{who.name} ", f"{who.short} "))
        distinct = not rival and (who.pronouns in ("she", "he") or (led and len(near) == 1))
        return distinct and named_lately and (who, now - 1) in near


def _case(before: str, after: str) -> str:
    """Subject or object, where the words on either side leave no doubt."""
    lead = "".join(before.split()[-1:])
    if _verb_after(before, after) or lead in ("what", "where"):  # "where {hero} began"
        return "subject"
    if before.endswith(("As for ", f'" {lead} ')):  # '"Ha!" cries {foe}'
        return ""
    verb = lead.endswith("s") and lead not in ("as", "is", "was", "does")
    governed = lead not in ("of", "with") and (verb or lead in entries("preposition"))
    return "object" if governed and not after.startswith((" and {", ", wh", ", the ")) else ""


def _verb_after(before: str, after: str) -> re.Match[str] | None:
    """The verb of which a slot is the subject."""
    lead = re.sub(r"(?:\{[^{}]*\}|\bthe) $", "", before.lower()).split()[-1:]
    verb = re.match(_VERB, after)
    if not verb or verb[2] in entries("not-verb") or (lead and lead[0] in entries("preposition")):
        return None
    return verb


def _one_verb(after: str) -> bool:
    sentence = re.split(r"[.;:!?]", after)[0]
    return all(word in entries("not-verb") for word in re.findall(_LATER_VERB, sentence))


def _plural_verb(verb: str) -> str:
    if verb in _PLURAL_VERBS:
        return _PLURAL_VERBS[verb]
    if verb.endswith("ies") and len(verb) > 4 and verb != "unties":
        return verb[:-3] + "y"
    return (
        verb[:-2]
        if verb.endswith(("sses", "shes", "ches", "xes", "zzes"))
        else verb.removesuffix("s")
    )


def _is_many(who: Figure | Thing | str) -> bool:
    if isinstance(who, Figure):  # "the Twin Vipers", but not "Jones"
        group = who.name.lower().startswith("the ") or " and " in who.name
        return who.pronouns == "they" and group and is_plural(who.name)
    return isinstance(who, Thing) and who.plural


def _starts_sentence(before: str) -> bool:
    return not before.strip('"“') or bool(re.search(r'[.!?] ["“]?$|\."? $|[,:] ["“]$', before))
