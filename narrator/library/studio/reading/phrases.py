"""A premise's noun phrases and verbs, and how two phrases may be one."""

from dataclasses import dataclass, field
from itertools import takewhile

from narrator.language.inflection import capitalised
from narrator.language.retelling import grammar
from narrator.language.retelling.grammar import Form, among
from narrator.language.word_table import look_up
from narrator.library.studio.reading.words import LIVING, is_a, is_person

_OWN = ("my", "our", "his", "her", "their", "your")
_LONGEST = 60  # characters


@dataclass(eq=False)
class Phrase:
    """A noun phrase: "the evil warlord Zhao", "my master's sword"."""

    words: list[str] = field(default_factory=list)  # without the determiner
    opener: str = ""  # the determiner
    owner: "Phrase | None" = None
    name: str = ""  # a proper name within it
    tail: str = ""  # "of vaccine"
    link: str = ""  # the preposition before it
    after: str = ""  # the last verb before it in its clause
    does: list[str] = field(default_factory=list)  # the verbs of which it is the subject
    suffers: list[str] = field(default_factory=list)  # and those in the passive
    at: int = 0  # where its last word is, among the premise's

    @property
    def head(self) -> str:
        """Its chief noun, in lower case: "warlord". A bare name gives its last word."""
        main = self.words[: self.words.index("of", 1)] if "of" in self.words[1:] else self.words
        common = [word for word in main if word not in self.name.split()]
        if main != common and common and is_a(common[-1], "villainous"):  # "the corrupt Crassus"
            common = (
                common
                if grammar.is_person(common[-1]) or not among(common[-1], "adjectives")
                else []
            )
        return (common or main)[-1].casefold()

    @property
    def is_name(self) -> bool:
        """Whether it is a proper name and nothing else."""
        return self.name == " ".join(self.words)

    @property
    def is_heros(self) -> bool:
        """Whether it is "my" or "her" something."""
        return self.opener in _OWN

    @property
    def is_sound(self) -> bool:
        """Whether it reads as one noun phrase, as "the planners accidentally book" does not."""
        *before, last = [word for word in self.words if word.islower()] or [""]
        muddled = any(is_person(w) and grammar.is_plural(w) for w in before)
        noun = not last or self.name or look_up(last).role not in ("a", "r", "ar")
        return bool(noun) and not muddled and len(before) < 4 and len(self.said()) <= _LONGEST

    def has(self, *lists: str) -> bool:
        """Whether any of its words is in one of the lists."""
        return any(is_a(word, *lists) for word in self.words)

    def said(self, mine: str = "{hero}'s") -> str:
        """As a story that has already met it would put it: "the jade wok", "Zhao"."""
        text = " ".join([*self.words, self.tail]).strip()
        if self.owner:
            return f"{self.owner.said(mine)}'s {text}".replace("s's ", "s' ")
        if self.name and self.name != text and _is_who(self):
            return self.name
        if self.is_heros:
            return f"{mine} {text}"
        if self.opener == "no":  # "no man's land"
            return f"no {text}"
        return text if text == self.name and not self.opener else f"the {text}"


@dataclass(frozen=True)
class Verb:
    """A verb in the active voice, or an auxiliary."""

    at: int
    lemma: str
    form: Form | None
    subject: Phrase | str  # a pronoun, or "" in an order


@dataclass(frozen=True)
class Parse:
    """A premise's words and marks, with its noun phrases and verbs in order."""

    words: list[str]
    phrases: list[Phrase]
    verbs: list[Verb]


def name_in(phrase: Phrase, title: bool) -> str:
    """The capitalised words that end it. In a title, only those that follow an honorific."""
    if title:
        titled = len(phrase.words) > 1 and is_a(phrase.words[0], "honorifics")
        return " ".join(map(capitalised, phrase.words)) if titled else ""
    name = takewhile(
        lambda w: w[0].isupper() and not (w.isupper() and len(w) < 4), phrase.words[::-1]
    )
    return " ".join([*name][::-1])


def joined(last: Phrase, phrase: Phrase, title: bool) -> bool:
    """Fold a phrase into the last, if they are one: "my sister, Mei", "a gang of bikers"."""
    called = phrase.after in ("name", "call", "know") and phrase.link in ("", "as")
    names_it = called or (phrase.link == "," and _is_who(last))
    describes_it = phrase.link == "," and phrase.opener in ("a", "an", "the") and _is_who(phrase)
    if phrase.is_name and names_it and not last.name:
        last.name, last.at = phrase.name, phrase.at
        last.words += phrase.words
    elif describes_it and last.name and last.link in ("", ",", "from", "by", "against"):
        last.words = [*phrase.words, *last.name.split()]
    elif phrase.link != "of" or title:
        return False
    elif is_a(last.head, "groups", "teams") and grammar.is_plural(phrase.head):
        last.words, last.name, last.at = phrase.words, "", phrase.at
    elif last.name and phrase.name:
        last.words += filter(None, ("of", phrase.opener, *phrase.words))
        last.name = " ".join(last.words[last.words.index(last.name.split()[0]) :])
    elif is_a(last.head, "wrongs") or phrase.opener or phrase.name or phrase.owner:
        return False
    else:
        last.tail = " ".join(["of", *phrase.words])
    return True


def _is_who(phrase: Phrase) -> bool:
    return is_person(phrase.head) or is_a(phrase.head, "kin", "honorifics", *LIVING)
