"""Who may be in a telling, and what they are called."""

from narrator.language.inflection import singular
from narrator.story.brief import Blow, Brief, Fall, Figure
from narrator.telling.continuity.vocabulary import tags_of
from narrator.telling.continuity.words import Mention, Side, Word, at, words_of
from rules.content import Character, Hero

_LONGEST_NAME = 8
_BOSS_TITLES = ("boss", "warlord", "tyrant", "kingpin", "mastermind")


class Cast:
    """Everyone whom a brief knows of, and the words that a narrator may use for them."""

    def __init__(self, brief: Brief) -> None:
        self._names: dict[tuple[str, ...], Mention] = {}
        self._uncapitalised: set[Mention] = set()
        self._nouns = {head_of(brief.scene.foes), *map(head_of, brief.scene.faces)}
        self.epithets = _spelling(brief.scene.foes)[:-1]  # the "hatchet" of "hatchet men"
        self._kinds = {"MACHINE", "BEAST"} & tags_of(head_of(brief.scene.foes))
        self.hero = self._enrol(brief.hero, "HERO")
        self.hero_is_hit = brief.hits > 0
        for member in brief.party:
            if member.name != brief.hero.name:
                self._enrol(member, "FRIEND")
        figures = [figure for figure in _figures(brief) if figure.name != brief.hero.name]
        bosses = [brief.boss, brief.scene.boss, *(f for f in figures if f.role == "boss")]
        if boss := next(filter(None, bosses), None):
            for title in _BOSS_TITLES:
                self._names.setdefault(("the", title), self._enrol(boss, "BOSS"))
        self._has_boss = boss is not None
        for character in brief.scene.cast:
            self._enrol(character, "FRIEND" if character.ally else "FOE")
        for figure in figures:
            if figure.named:
                self._enrol(figure, "FOE" if figure.hostile else "FRIEND")
            elif figure.hostile:
                self._nouns.add(head_of(figure.name))

    def _enrol(self, person: Figure | Hero | Character, side: Side) -> Mention:
        name = _spelling(person.name)
        who = Mention(side, 1, frozenset({person.pronouns}), looks=frozenset(name))
        who = self._names.setdefault(name, who)
        if person.name.islower():
            self._uncapitalised.add(who)
        # "Cao" will do for Cao Ming, but "Fist" will not do for Iron Fist.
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
        titled = words[start].is_("=the")  # "the eunuch", for Eunuch Cao
        for first in (start, start + 1) if titled else (start,):
            name = words[first : first + _LONGEST_NAME]
            texts = tuple(word.text for word in name)
            for length in range(len(name), 0, -1):
                if not (who := self._names.get(texts[:length])):
                    continue
                # "The echo dies" and "hope dies" are not about Echo or Hope.
                proper = any(word.capital for word in name[:length]) or who in self._uncapitalised
                if (titled and who.side == "BOSS") or (proper and first == start):
                    return who, first + length
        return None

    def side_of(self, noun: Word) -> Side | None:
        if noun.is_("FIGHTER", *self._kinds) or (noun.text and singular(noun.text) in self._nouns):
            return "FOE"
        if noun.is_("LEADER"):
            return "OTHER" if self._has_boss else "FOE"
        return "OTHER" if noun.is_("BYSTANDER") else None


def _spelling(name: str) -> tuple[str, ...]:
    return tuple(word.text for word in words_of(name))[:_LONGEST_NAME]


def head_of(phrase: str) -> str:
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
