"""Finds the people in a sentence: by name, by description and by pronoun."""

from dataclasses import dataclass, replace

from narrator.language.inflection import singular
from narrator.language.pronouns import PRONOUNS
from narrator.telling.continuity.agents import agent_of, owns
from narrator.telling.continuity.cast import Cast
from narrator.telling.continuity.phrases import VERBS, count_of, is_counted, opens, tail_of
from narrator.telling.continuity.words import Mention, Side, Word, at, standing_for

_LONGEST_PHRASE = 7
_REMEMBERED = 8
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
    present_tense: bool = False
    things: int = 0  # the last count of things: after "three arrows", "the third" is an arrow


class Reader:
    """Reads one sentence, and replaces each person in it with a single word."""

    def __init__(self, cast: Cast, context: Context, fallen: tuple[Mention, ...]) -> None:
        self._cast = cast
        self._fallen = fallen
        self.context = context
        self._here: list[Mention] = []
        self._read: list[Word] = []

    def read(self, words: list[Word]) -> list[Word]:
        index = 0
        while index < len(words):
            start, word = index, words[index]
            found = self._cast.named(words, index) or self._pronoun(words, index)
            if found := found or self._described(words, index):
                who, index = found
                apostrophe = at(words, index).text == "'s"
                owner = apostrophe or owns(words, start)
                if word.text not in _PRONOUN_OF and at(self._read, len(self._read) - 1).is_(
                    "WHO'S"
                ):
                    who = _belonging(who, self._read.pop())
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
                word = self._dated(word, at(words, index + 1))
                index += 1
            self._read.append(word)
        if self._here:
            earlier = (*self.context.earlier, *self.context.recent)[-_REMEMBERED:]
            self.context = replace(self.context, recent=tuple(self._here), earlier=earlier)
        return self._read

    def _dated(self, word: Word, following: Word) -> Word:
        """In a telling in the present tense, "she killed nine men" is some other fight."""
        verb = at(self._read, len(self._read) - 1).is_("WHO") and not word.is_("SMALL", "BREAK")
        if word.is_("=is", "=are") or (verb and word.text.endswith("s")):
            self.context = replace(self.context, present_tense=True)
        past = verb and word.is_("PAST") and not following.is_("=by")
        if past and self.context.present_tense:
            return replace(word, tags=word.tags | {"EARLIER"})
        return word

    def _pronoun(self, words: list[Word], index: int) -> tuple[Mention, int] | None:
        text, hero = words[index].text, self._cast.hero
        if text in ("you", "your"):
            self.context = replace(self.context, second_person=True)
            return hero, index + 1
        if text not in _PRONOUN_OF:
            return None
        context, pronoun, agent = (
            self.context,
            _PRONOUN_OF[text],
            agent_of(words, index, self._read),
        )
        group = text == "them" and at(words, index - 1).is_("=of")  # "the last of them"
        barred = {agent, hero if context.second_person or group else None}
        # A blow from another foe, or one that the dice landed, is not wasted on the fallen.
        hostile = agent.side != "HERO" if agent else self._cast.hero_is_hit
        if hostile and not at(words, index - 1).is_("$", "BREAK"):
            barred |= {*self._fallen}
        for mentions in (self._here, context.recent, (hero,), context.earlier):
            fits = [who for who in mentions if pronoun in who.pronouns and who not in barred]
            if pronoun == "she" and hero.pronouns == {"she"} and hero not in barred:
                fits = [who for who in fits if who.pronouns == {"she"}]
            if fits:
                # A wrong guess between two people would put one's wound on the other.
                rivals = fits[-1].side != "FOE" and len(set(fits)) > 1
                return _unclear(pronoun) if rivals else fits[-1], index + 1
        return _unclear(pronoun), index + 1

    def _described(self, words: list[Word], start: int) -> tuple[Mention, int] | None:
        """As in "the two remaining guards", "the bald one" or "a third"."""
        limit, end = start + _LONGEST_PHRASE, start
        while end < limit and opens(at(words, end), at(words, end - 1), first=end == start):
            end += 1
        counted = end
        if counted == start and at(self._read, len(self._read) - 1).is_("WHO"):
            return None  # "a sentinel guards the bridge"
        while start < counted and end < counted + 2 and self._describes(words, end):
            end += 1
        for index in range(end, counted - 1, -1):
            noun = at(words, index)
            side = self._cast.side_of(noun)
            before = at(words, index - 1)
            toll = (noun.is_("TOLL") and before.number) or (
                index > start and before.is_("=surviving") and is_counted(noun, 0)
            )
            if side or toll or noun.is_("=ones") or (noun.is_("=one") and index > counted):
                second = at(words, index + 1)
                verb = second.text.endswith("s") and at(words, index + 2).is_("=the")
                if self._cast.side_of(second) and not (noun.text.endswith("s") or verb):
                    index += 1
                return self._phrase(words, start, index + 1, side or "FOE", at(words, index))
        return self._headless(words, start, counted)

    def _describes(self, words: list[Word], index: int) -> bool:
        word = at(words, index)
        if word.text in self._cast.epithets:
            return True
        if at(words, index - 1).is_("=rest", "=others"):
            return False  # "the rest take one look"
        verb = word.text.endswith("s") or word.is_("BODY", "WEAPON", "KILL", "FELL")
        return not (verb or word.is_("$", "SMALL", "BREAK", "DET") or self._cast.side_of(word))

    def _headless(self, words: list[Word], start: int, end: int) -> tuple[Mention, int] | None:
        """As in "two more", unless it is arrows or seconds that are being counted."""
        lead, following = words[start:end], at(words, end)
        if not lead or not (lead[-1].number or lead[-1].is_("ALONE")) or following.is_("=of"):
            return None
        before = at(self._read, len(self._read) - 1)
        if before.number or before.is_("WHO'S", "=its", "=no", "=nothing", "=once", "=the", "=a"):
            return None  # "her second" is a shot, and "one more" was turned down a word ago
        if lead[0].is_("ORDINAL", "=next") and not before.is_("$", "BREAK"):
            return None  # "knife first"
        count = count_of(lead, None)
        if is_counted(following, count):
            self.context = replace(self.context, things=0 if following.is_("UNIT") else count)
            return None
        if 0 < count <= self.context.things and not _are_people(words, end):
            return None
        remnant = count != 1 and any(word.is_("LEFT", "=more") for word in lead)
        acts = lead[-1].is_("=another", "=them", "ORDINAL") and following.text.endswith("s")
        any_verb = acts or (remnant and not is_counted(at(words, end + 1), count))
        if any_verb or following.is_("$", "BREAK", "SMALL", "=left", "=standing", *VERBS):
            return self._phrase(words, start, end, "FOE", None)
        return None

    def _phrase(
        self, words: list[Word], start: int, end: int, side: Side, noun: Word | None
    ) -> tuple[Mention, int]:
        lead = words[start : end - 1 if noun else end]
        tags = frozenset(tag for word in lead for tag in word.tags)
        if noun and noun.is_("survivor"):
            tags |= {"LEFT", "=surviving"}
        if "HARMLESS" in tags:
            side = "OTHER"
        subject = at(words, start - 1).is_("$", "BREAK")
        tail = tail_of(words, end, subject=subject) if "=the" in tags else []
        looks = [w.text for w in lead + tail if not (w.number or w.is_("SMALL", "DET", "COUNTS"))]
        count = count_of(lead, noun)
        pronouns = _ANYONE if count == 1 else frozenset({"they"})
        if count == 1 and noun and noun.is_("FEMALE", "MALE"):
            pronouns = frozenset({"she" if noun.is_("FEMALE") else "he"})
        head = singular(noun.text) if noun and not noun.is_("one") else ""
        if noun and (count != 1 or "=the" not in tags or "ORDINAL" in tags):
            self.context = replace(self.context, things=0)
        return Mention(side, count, pronouns, head, tags, frozenset(looks)), end + len(tail)


def _belonging(who: Mention, owner: Word) -> Mention:
    """A hero's "attacker" is simply a foe, and a foe's "partner" is another one."""
    if who.side != "FOE":
        return who
    return replace(
        who, tags=who.tags | {"=another" if owner.is_("FOE'S") and who.count == 1 else "=the"}
    )


def _are_people(words: list[Word], end: int) -> bool:
    """Whether what follows a bare number shows that it counts people."""
    return at(words, end).is_("HUMAN", "=who") or any(w.is_("=left") for w in words[end : end + 3])


def _unclear(pronoun: str) -> Mention:
    return Mention("OTHER", pronouns=frozenset({pronoun}))
