"""Finds the people in a sentence: by name, by description and by pronoun."""

from dataclasses import dataclass, replace
from itertools import takewhile

from narrator.brief import Blow, Brief, Fall, Figure
from narrator.continuity.words import Mention, Side, Word, at, standing_for, words_of
from narrator.english.pronouns import PRONOUNS
from narrator.english.words import plural, singular
from rules.content import Character, Hero

_LONGEST_NAME = 8
_LONGEST_PHRASE = 7
_REMEMBERED = 8
_VERBS = ("VERB", "FALL", "DEAD", "MENACE", "HUMAN", "FILLER")
_ANYONE = frozenset({"he", "she", "it"})
_PRONOUN_OF = {
    form: name
    for name, forms in PRONOUNS.items()
    for form in (forms.subject, forms.object, forms.possessive)
    if name != "it"
}


@dataclass(frozen=True)
class Context:
    """What earlier sentences leave for a pronoun or for "another" to point at."""

    recent: tuple[Mention, ...] = ()  # in the last sentence that had anyone in it
    earlier: tuple[Mention, ...] = ()
    second_person: bool = False
    things: int = 0  # the last count of things: after "three arrows", "the third" is an arrow


class Cast:
    """Everyone whom a brief knows of, and the words that a narrator may use for them."""

    def __init__(self, brief: Brief) -> None:
        self._names: dict[tuple[str, ...], Mention] = {}
        self._nouns = {_head(brief.scene.foes), *map(_head, brief.scene.faces)}
        self.hero = self._enrol(brief.hero, "HERO")
        for member in brief.party:
            if member.name != brief.hero.name:
                self._enrol(member, "FRIEND")
        figures = [figure for figure in _figures(brief) if figure.name != brief.hero.name]
        bosses = [brief.boss, brief.scene.boss, *(f for f in figures if f.role == "boss")]
        if boss := next(filter(None, bosses), None):
            self._names.setdefault(("the", "boss"), self._enrol(boss, "BOSS"))
        self._has_boss = boss is not None
        for character in brief.scene.cast:
            self._enrol(character, "FRIEND" if character.ally else "FOE")
        for figure in figures:
            if figure.named:
                self._enrol(figure, "FOE" if figure.hostile else "FRIEND")
            elif figure.hostile:
                self._nouns.add(_head(figure.name))

    def _enrol(self, person: Figure | Hero | Character, side: Side) -> Mention:
        name = _spelling(person.name)
        who = Mention(side, 1, frozenset({person.pronouns}), looks=frozenset(name))
        who = self._names.setdefault(name, who)
        # "Cao" will do for Cao Ming, but "iron" will not do for Iron Fan.
        parts = [
            (word.text,)
            for word in words_of(person.name)
            if not any(tag.isupper() for tag in word.tags) and word.text not in self._nouns
        ]
        for alias in (_spelling(person.short), *parts):
            self._names.setdefault(alias, who)
        return who

    def named(self, words: list[Word], start: int) -> tuple[Mention, int] | None:
        """The person whose name starts here, and where it ends."""
        texts = tuple(word.text for word in words[start : start + _LONGEST_NAME])
        for length in range(len(texts), 0, -1):
            if who := self._names.get(texts[:length]):
                return who, start + length
        return None

    def side_of(self, noun: Word) -> Side | None:
        if noun.is_("FIGHTER") or (noun.text and singular(noun.text) in self._nouns):
            return "FOE"
        if noun.is_("LEADER"):
            return "OTHER" if self._has_boss else "FOE"
        return "OTHER" if noun.is_("BYSTANDER") else None


class Reader:
    """Reads one sentence, and replaces each person in it with a single word."""

    def __init__(self, cast: Cast, context: Context) -> None:
        self._cast = cast
        self.context = context
        self._here: list[Mention] = []
        self._read: list[Word] = []

    def read(self, words: list[Word]) -> list[Word]:
        index = 0
        while index < len(words):
            word = words[index]
            found = self._cast.named(words, index) or self._pronoun(words, index)
            if found := found or self._described(words, index):
                who, index = found
                apostrophe = at(words, index).text == "'s"
                owner = apostrophe or _owns(word, at(words, index))
                word = standing_for(who, owner=owner, pronoun=word.text in _PRONOUN_OF)
                self._here = [*self._here[-_REMEMBERED:], who]
                index += apostrophe
            else:
                if (
                    word.is_("WEAPON")
                    and at(words, index - 2).is_("$", "BREAK")
                    and at(words, index - 1).is_("=a", "=an", "=one")
                ):
                    self.context = replace(self.context, things=1)
                index += 1
            self._read.append(word)
        if self._here:
            earlier = (*self.context.earlier, *self.context.recent)[-_REMEMBERED:]
            self.context = replace(self.context, recent=tuple(self._here), earlier=earlier)
        return self._read

    def _pronoun(self, words: list[Word], index: int) -> tuple[Mention, int] | None:
        text = words[index].text
        if text in ("you", "your"):
            self.context = replace(self.context, second_person=True)
            return self._cast.hero, index + 1
        if text not in _PRONOUN_OF:
            return None
        context, hero, pronoun = self.context, self._cast.hero, _PRONOUN_OF[text]
        not_hero = context.second_person or self._hero_acts_on(words, index)
        for mentions in (self._here, context.recent, (hero,), context.earlier):
            fits = [who for who in mentions if pronoun in who.pronouns]
            if not_hero:
                fits = [who for who in fits if who is not hero]
            elif pronoun == "she" and hero.pronouns == {"she"}:
                fits = [who for who in fits if who.pronouns == {"she"}]
            if fits:
                # A wrong guess between two people would put one's wound on the other.
                rivals = fits[-1].side != "FOE" and len(set(fits)) > 1
                return _unclear(pronoun) if rivals else fits[-1], index + 1
        return _unclear(pronoun), index + 1

    def _hero_acts_on(self, words: list[Word], index: int) -> bool:
        """In "Bram kicks him" and "Bram's sabre slashes his chest", the victim is not Bram."""
        clause = list(
            takewhile(lambda w: not w.is_("BREAK"), self._read[: -_LONGEST_PHRASE - 1 : -1])
        )
        if not any(word.who is self._cast.hero for word in clause[1:]):
            return False
        if _owns(words[index], at(words, index + 1)):
            struck = any(word.is_("CUT", "STRIKE", "open", "find", "end") for word in clause[:2])
            return struck and at(words, index + 1).is_("BODY", "life")
        return words[index].text in ("him", "her", "them") and not clause[0].is_("SMALL")

    def _described(self, words: list[Word], start: int) -> tuple[Mention, int] | None:
        """As in "the two remaining guards", "the bald one" or "a third"."""
        limit, end = start + _LONGEST_PHRASE, start
        while end < limit and _counts(at(words, end), at(words, end - 1), first=end == start):
            end += 1
        counted = end
        while start < counted and end < counted + 2 and self._describes(words, end):
            end += 1
        for index in range(end, counted - 1, -1):
            noun = at(words, index)
            side = self._cast.side_of(noun)
            toll = noun.is_("TOLL") and at(words, index - 1).number
            if side or toll or (noun.text in ("one", "ones") and index > counted):
                if self._cast.side_of(at(words, index + 1)) and not noun.text.endswith("s"):
                    index += 1
                return self._phrase(words, start, index + 1, side or "FOE", at(words, index))
        return self._headless(words, start, counted)

    def _describes(self, words: list[Word], index: int) -> bool:
        word = at(words, index)
        verb = word.text.endswith("s") or word.is_("BODY", "WEAPON", "KILL", "FELL")
        return not (verb or word.is_("$", "SMALL", "BREAK", "DET") or self._cast.side_of(word))

    def _headless(self, words: list[Word], start: int, end: int) -> tuple[Mention, int] | None:
        """As in "two more", unless it is arrows or seconds that are being counted."""
        lead, following = words[start:end], at(words, end)
        if not lead or not (lead[-1].number or lead[-1].is_("ALONE")) or following.is_("=of"):
            return None
        if self._read and self._read[-1].is_("WHO'S", "=its"):
            return None  # "her second" is a shot
        count = _count(lead, None)
        if _is_counted(following, count):
            self.context = replace(self.context, things=0 if following.is_("UNIT") else count)
            return None
        if 0 < count <= self.context.things and not following.is_("HUMAN"):
            return None
        remnant = count != 1 and any(word.is_("LEFT") for word in lead)
        any_verb = remnant and not _is_counted(at(words, end + 1), count)
        if any_verb or following.is_("$", "BREAK", "SMALL", *_VERBS):
            return self._phrase(words, start, end, "FOE", None)
        return None

    def _phrase(
        self, words: list[Word], start: int, end: int, side: Side, noun: Word | None
    ) -> tuple[Mention, int]:
        lead = words[start : end - 1 if noun else end]
        tags = frozenset(tag for word in lead for tag in word.tags)
        if "HARMLESS" in tags:
            side = "OTHER"
        tail = _tail(words, end) if "=the" in tags else []
        looks = [w.text for w in lead + tail if not (w.number or w.is_("SMALL", "DET", "COUNTS"))]
        count = _count(lead, noun)
        pronouns = _ANYONE if count == 1 else frozenset({"they"})
        if count == 1 and noun and noun.is_("FEMALE", "MALE"):
            pronouns = frozenset({"she" if noun.is_("FEMALE") else "he"})
        head = singular(noun.text) if noun and not noun.is_("one") else ""
        if noun:
            self.context = replace(self.context, things=0)
        return Mention(side, count, pronouns, head, tags, frozenset(looks)), end + len(tail)


def _is_counted(word: Word, count: int) -> bool:
    """Whether it agrees with the count as a noun does: "two shots", but not "a third steps"."""
    if count == 1:
        return word.is_("WEAPON", "UNIT") and not word.text.endswith(("s", "ed"))
    many = word.text.endswith("s") or word.is_("=shuriken", "=kunai", "=feet", "=teeth")
    return many and not word.is_("SMALL", "BREAK")


def _unclear(pronoun: str) -> Mention:
    return Mention("OTHER", pronouns=frozenset({pronoun}))


def _counts(word: Word, before: Word, *, first: bool) -> bool:
    """Whether it belongs to the counting that opens a noun phrase: "two more of the"."""
    if word.is_("=of", "=them"):
        return not first and before.is_("=of") == word.is_("=them")
    if word.is_("=no"):
        return False
    if word.is_("DET"):
        return first or before.is_("=of", "=all", "=both", "ONLY", "=not", "=half")
    return word.number is not None or word.is_("COUNTS", "ORDINAL", "ONLY")


def _count(lead: list[Word], noun: Word | None) -> int:
    for word in lead:
        if word.is_("SOME"):
            return 0
        if word.number or word.is_("=both", "=pair"):
            return word.number or 2
    if any(word.is_("=another", "ORDINAL") for word in lead) or not noun:
        return int(not any(word.is_("=others", "=rest", "=more", "=all") for word in lead))
    many = singular(noun.text) != noun.text or noun.is_("GROUP")
    return int(not many and (plural(noun.text) != noun.text or any(w.is_("DET") for w in lead)))


def _tail(words: list[Word], start: int) -> list[Word]:
    """As in "with the handgun"."""
    tail = words[start : start + 3]
    if len(tail) < 3 or not (tail[0].is_("PLACED") and tail[1].is_("=the", "=a", "=an")):
        return []
    following = at(words, start + 3)
    ends = following.is_("$", "BREAK", "SMALL", "DET", *_VERBS)
    if not (ends or following.text.endswith(("s", "ed"))):
        tail.append(following)
    return [] if any(word.is_("BODY", "BREAK", "FLOOR") for word in tail) else tail


def _owns(word: Word, following: Word) -> bool:
    if word.text == "her":
        return not following.is_("$", "BREAK", "SMALL", "DET", "OUT", "UNHURT", "=cold", "FILLER")
    return word.text in ("his", "their", "your")


def _spelling(name: str) -> tuple[str, ...]:
    return tuple(word.text for word in words_of(name))[:_LONGEST_NAME]


def _head(phrase: str) -> str:
    """The noun in "the punk with the handgun"."""
    words = words_of(singular(phrase))
    links = [index for index, word in enumerate(words) if index and word.is_("PLACED", "=of")]
    return at(words, min(links, default=len(words)) - 1).text


def _figures(brief: Brief) -> list[Figure]:
    figures: list[Figure | None] = list(brief.foes)
    for fact in brief.facts:
        if isinstance(fact, Blow):
            figures += [fact.by, fact.target]
        elif isinstance(fact, Fall):
            figures += [fact.by, fact.who]
    return [figure for figure in figures if figure]
