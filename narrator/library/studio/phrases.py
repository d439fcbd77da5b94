"""A premise cut into its noun phrases, each with what it does and what is done to it."""

import re
from dataclasses import dataclass, field

from narrator.language.inflection import capitalised, singular
from narrator.language.retelling import grammar
from narrator.language.retelling.grammar import Form, among, form_of, lemma
from narrator.language.retelling.shift import spelt_out
from narrator.language.word_table import look_up
from narrator.library.studio.stock import WORDS
from rules.text import tokens, words

_OWN = ("my", "our", "his", "her", "their", "your")
_PLOT_VERBS = ("opposing", "wronging", "saving", "scheming", "undertaking")
LIVING = ("agents", "beings", "beasts", "animals")
_LONGEST_TITLE = 9  # words


@dataclass(eq=False)
class Phrase:
    """A noun phrase: "the evil warlord Zhao", "my master's sword"."""

    words: list[str] = field(default_factory=list)  # without the determiner
    opener: str = ""  # the determiner
    owner: "Phrase | None" = None
    name: str = ""  # a proper name within it
    alias: str = ""  # a thing's own name: "the Merry Widow"
    tail: str = ""  # "of vaccine"
    link: str = ""  # the preposition before it
    after: str = ""  # the last verb before it in its clause
    does: list[str] = field(default_factory=list)  # the verbs of which it is the subject
    suffers: list[str] = field(default_factory=list)  # and those in the passive
    is_many: bool = False  # by its verb: "the Bratva kidnap"
    at: int = 0  # where its last word is, among the premise's

    @property
    def head(self) -> str:
        """Its chief noun, in lower case: "warlord". A bare name gives its last word."""
        main = self.words[: self.words.index("of", 1)] if "of" in self.words[1:] else self.words
        common = [word for word in main if word not in self.name.split()]
        if (
            common
            and main != common
            and is_a(common[-1], "villainous")
            and among(common[-1], "adjectives")
            and not grammar.is_person(common[-1])
        ):
            common = []  # "the corrupt Senator Crassus"
        return (common or main)[-1].casefold()

    @property
    def is_name(self) -> bool:
        """Whether it is a proper name and nothing else."""
        return self.name == " ".join(self.words)

    @property
    def is_heros(self) -> bool:
        """Whether it is "my" or "her" something."""
        return self.opener in _OWN

    def has(self, *lists: str) -> bool:
        """Whether any of its words is in one of the lists."""
        return any(is_a(word, *lists) for word in self.words)

    def said(self, mine: str = "{hero}'s") -> str:
        """As a story that has already met it would put it: "the jade wok", "Zhao"."""
        text = " ".join([*self.words, self.tail]).strip()
        if self.alias:
            return self.alias
        if self.owner:
            return f"{self.owner.said(mine)}'s {text}".replace("s's ", "s' ")
        if self.name and self.name != text and _is_who(self):
            return self.name
        if self.is_heros:
            return f"{mine} {text}"
        return text if text == self.name and not self.opener else f"the {text}"


PLAYER = ("i", "we", "you")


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


def forms(word: str) -> set[str]:
    """The word in lower case, and what it may be an inflection or a misspelling of."""
    folded = word.casefold().removesuffix("'s")
    one = singular(folded) if grammar.is_plural(folded) else folded
    return {folded, one, _verb(folded), look_up(one).root if word.islower() else one}


def forms_in(text: str) -> frozenset[str]:
    """Every form of every word, and of each part of one with hyphens."""
    whole = [each.text for each in tokens(text) if each.is_word]
    return frozenset(form for word in (*whole, *words(text)) for form in forms(word))


def is_a(word: str, *lists: str) -> bool:
    """Whether some form of the word is in one of the studio's lists."""
    return any(forms(word) & WORDS.listing(name) for name in lists)


def is_person(noun: str) -> bool:
    """Whether it is a word for a human being, by the lists or by its ending: "stuntwoman"."""
    one = singular(noun) if grammar.is_plural(noun) else noun
    doer = re.fullmatch(r".{3,}(?:er|ist|ian)", one) and look_up(one).traits.get("person", 1) > 0.2
    return bool(
        doer
        or one.endswith(("man", "maker", "keeper", "smith"))
        or is_a(noun, "people", "she", "he")
    )


def is_title(text: str) -> bool:
    """Whether it is "Snakes on a Train" or "iron monkey", rather than a sentence or two."""
    typed = [each.text for each in tokens(text) if each.is_word]
    main = (word for word in typed if grammar.is_content(word) and not is_a(word, "against"))
    if all(word[0] == word[0].upper() for word in main):
        return len(typed) <= _LONGEST_TITLE or not text.isupper()
    return len(typed) <= 6 and not parse(text).verbs


def parse(text: str, title: bool = False) -> Parse:
    """In a `title`, capitals do not mark names."""
    text = re.sub(r"\b(Dr|Mrs?|Ms|St|[Vv]s)\.", r"\1", text.replace("’", "'"))
    text = re.sub(r"s' ", "s's ", text.title() if text.isupper() else text)
    text = re.sub(r"(?i)\b(s?he|it|who|there|that)'s\b", r"\1 is", text)
    text = re.sub(r"(?i)\b(the) dead(?= (?:are|have|rise|walk)\b)", r"\1 undead", text)
    slips = WORDS.pairs("slips")
    typed = [word for each in tokens(text) for word in slips.get(each.folded, each.text).split()]
    typed = spelt_out(typed)
    # The comma in "a dark, cursed sword" parts nothing.
    kept = [
        word
        for at, word in enumerate(typed)
        if word != "," or at < 2 or not _describes(typed[at - 2 : at])
    ]
    return _Cutter(kept, title).cut()


def _describes(pair: list[str]) -> bool:
    return among(pair[0], "determiners") and "n" not in look_up(pair[1].casefold()).role


def _verb(word: str) -> str:
    folded = word.casefold()
    return look_up(folded).root if among(folded, "participles") else lemma(folded)


def _form(word: str) -> Form | None:
    return Form.PAST if among(word, "participles") else form_of(word)


class _Cutter:
    def __init__(self, typed: list[str], title: bool) -> None:
        self.words, self.title = typed, title
        self.found: list[Phrase] = []
        self.verbs: list[Verb] = []
        self.open: Phrase | None = None  # the phrase being read
        self.subject: Phrase | None = None
        self.link = self.verb = self.pronoun = ""

    def cut(self) -> Parse:
        for at, word in enumerate(self.words):
            folded = word.casefold()
            if self._is_verb(at):
                self._take_verb(at)
            elif (folded, self._at(at + 1)) in (("all", "of"), ("some", "of")):
                self._close()
            elif folded == "whose":
                self._take_small_word(at)
                self.open, self.subject, self.link, self.verb = Phrase(opener="the"), None, "", ""
            elif folded == "her" and self._at(at + 1) in ("back", "home", "out"):
                self._close()
            elif among(folded, "determiners") and folded != "that":
                self._close()
                self.open = Phrase(opener=folded, link=self.link, after=self.verb)
            elif self._is_noun_word(at):
                self._take_noun_word(at)
            elif not (self.open and not self.open.words and self._is_within(word)):
                self._take_small_word(at)
        self._close()
        return Parse(self.words, self.found, self.verbs)

    def _is_within(self, word: str) -> bool:
        """Whether a small word after a determiner is part of its phrase: "the two", "the only"."""
        return word[0].isalnum() and not among(word, "prepositions", "subordinators")

    def _at(self, at: int) -> str:
        return grammar.word_at(self.words, at)

    def _starts_sentence(self, at: int) -> bool:
        return self._at(at - 1) in ("", ".", "!", "?", ":")

    def _is_noun_word(self, at: int) -> bool:
        word = self.words[at]
        if self.words[at].istitle() and self.open and self.open.words and not self.title:
            return word != "I"  # "Madame Zero"
        if word.casefold() == "something":
            return True
        if word.casefold() in WORDS.listing("against") or among(word, "particles"):
            last = self.open.words[-1] if self.open and self.open.words else ""
            describes = last.endswith("ing") or (last and "n" not in look_up(last).role)
            describes = describes or form_of(self._at(at + 1)) is Form.AUXILIARY
            return bool(self.open and (not last or (describes and word in ("home", "high"))))
        if is_a(word, "bearings") and not grammar.is_content(self._at(at + 1)):
            return bool(self.open and not self.open.words) or word.istitle()
        inside = bool(self.open) and grammar.is_content(self._at(at + 1))
        inside = inside and not (word.endswith("ly") and _form(self._at(at + 1)) is Form.THIRD)
        if word.isdigit() and inside and self.open and self.open.opener:
            return True  # "the last 40 colonists"
        return grammar.is_content(word) and (inside or not grammar.is_adverb(word.casefold()))

    def _is_verb(self, at: int) -> bool:
        word, before, after = self._at(at), self._at(at - 1), self._at(at + 1)
        if not self.open and grammar.is_adverb(before):  # "is slowly turning"
            before = self._at(at - 2)
        form = _form(word)
        if form is Form.AUXILIARY or word in ("be", "been", "being"):
            return True
        if before == "must" or (
            before == "to" and self._is_last_verb(at - 2) and is_a(self.verb, "obliging")
        ):
            return word.isalpha() and not grammar.is_adverb(word) and not grammar.opens_noun(word)
        named = self.words[at][0].isupper() and not self.title and not self._starts_sentence(at)
        if form is None or named or (self.open and not self.open.words):
            return False
        following = self.words[at + 1] if after else ""
        takes_object = grammar.opens_object(after) or (following.istitle() and not self.title)
        goes_on = after != "of" and among(after, "prepositions", "particles")
        usual = is_a(word, *_PLOT_VERBS) or grammar.is_chiefly_verb(_verb(word))
        if self.open:
            return self._ends_subject(at, form, usual, takes_object, goes_on)
        if form is Form.ING and self.verb == _verb(before) and not grammar.is_content(after):
            return True  # "children start disappearing"
        return self._starts_predicate(at, before, form, usual, takes_object, goes_on)

    def _starts_predicate(
        self, at: int, before: str, form: Form, usual: bool, takes_object: bool, goes_on: bool
    ) -> bool:
        """Whether a word that follows no noun is a verb."""
        if before in ("is", "are", "am", "was", "were") and form in (Form.BASE, Form.THIRD):
            return False
        waiting = self.subject and not self.subject.does and not among(before, "prepositions")
        if waiting and form is Form.THIRD and (before == "," or takes_object):
            return takes_object or goes_on  # "Mei, a weaver, disguises herself"
        if before == "from" and form is Form.ING:
            return takes_object or (goes_on and usual)
        if before == "to":
            return form is Form.BASE and (usual or takes_object or (goes_on and not self.title))
        if among(before, "subject pronouns", "relatives") or before == "i":
            return True
        if form_of(before) is Form.AUXILIARY or before in ("be", "been", "being"):
            return usual or form is not Form.THIRD
        if form is Form.PAST and not self.verb and self._starts_sentence(at):
            return takes_object or goes_on
        return (
            takes_object
            if form is Form.PAST and not goes_on
            else usual and (takes_object or goes_on)
        )

    def _ends_subject(
        self, at: int, form: Form, usual: bool, takes_object: bool, goes_on: bool
    ) -> bool:
        """Whether a word after a noun is its verb: "a ghost haunts", not "the temple guards"."""
        before, after = self._at(at - 1), self._at(at + 1)
        describes = among(before, "adjectives") and not grammar.is_person(before)
        if grammar.opens_object(after) and after != "that":
            return form is not Form.BASE or grammar.is_plural(before) or usual
        if after == "to" and is_a(self._at(at), "resolving") and form is Form.THIRD:
            return not (self.title or (self.verb and is_a(self._at(at), "plots")))
        if after == "by" and form is not Form.THIRD and not self.title:
            return True
        if self.title or after == "of" or form_of(after) is Form.AUXILIARY:
            return False
        if form is Form.BASE:
            many = grammar.is_plural(before) or self.link == "and"
            many = many or bool(self.subject and grammar.is_plural(self.subject.head) and usual)
            return many and not self.verb and (usual or takes_object or goes_on)
        if form is Form.THIRD:
            return not self.verb and (usual or (not describes and (takes_object or goes_on)))
        return goes_on or (not describes and (takes_object or form is Form.PAST))

    def _take_verb(self, at: int) -> None:
        word, before = self._at(at), self._at(at - 1)
        neighbour = self.open
        self._close()
        form = _form(word) or Form.BASE
        passive = form is Form.PAST and (
            self._at(at + 1) == "by"
            or before in ("is", "are", "was", "were", "been", "be", "being", "get", "gets")
        )
        passive = passive or (form is Form.PAST and before == "found")  # "is found stabbed"
        ends = self._at(at + 1) in ("and", ".", ",", "")
        passive = passive or bool(form is Form.PAST and neighbour and self.verb and ends)
        if neighbour and form is Form.BASE and self.link != "and" and self.subject is neighbour:
            neighbour.is_many = True
        # "A village besieged by bandits" is about the village, whatever the clause's subject is.
        new_clause = form is Form.AUXILIARY and bool(self.verb)  # "discovers the captain is dead"
        new_clause = new_clause or (is_a(self.verb, "reporting") and not self.link)
        if neighbour and neighbour in self.found and (passive or form is Form.ING or new_clause):
            self.subject, self.pronoun = neighbour, ""
        self._pass_subject_on(at, form)
        self._note_verb(at, form, passive)

    def _pass_subject_on(self, at: int, form: Form | None) -> None:
        """Settle whose verb this is, if it follows "to" or "from"."""
        before = self._at(at - 1)
        if before == "to" and is_a(self._at(at - 2), "plots") and not self._is_last_verb(at - 2):
            self.subject, self.pronoun = None, "someone"  # "uncovers a plot to poison the king"
        elif before == "from" and form is Form.ING and self.found:
            self.subject = self.found[-1]  # "stop the gang from robbing the bank"
        elif before == "to" and self.verbs and self.subject and not self.subject.does:
            earlier = self.verbs[-1].subject  # "has until noon to stop them"
            if not self.subject.suffers:
                self.subject, self.pronoun = (
                    (None, earlier) if isinstance(earlier, str) else (earlier, "")
                )

    def _note_verb(self, at: int, form: Form | None, passive: bool) -> None:
        self.link, self.verb = "", _verb(self._at(at))
        if "back" in (self._at(at + 1), self._at(at + 2)) and self.verb in (
            "take",
            "win",
            "get",
            "steal",
            "want",
        ):
            self.verb = "recover"
        if self.verb in ("take", "bring") and self._at(at + 1) in ("down", "on", "out"):
            self.verb = "topple"
        self.verb = WORDS.pairs("idioms").get(f"{self.verb}-{self._at(at + 1)}", self.verb)
        if self.subject:
            (self.subject.suffers if passive else self.subject.does).append(self.verb)
        if not passive:
            self.verbs.append(Verb(at, self.verb, form, self.subject or self.pronoun))

    def _is_last_verb(self, at: int) -> bool:
        return bool(self.verbs) and self.verbs[-1].at == at

    def _take_noun_word(self, at: int) -> None:
        word = self.words[at]
        self.open = self.open or Phrase(link=self.link, after=self.verb)
        bare = word.removesuffix("'s")
        only_a_capital = self._starts_sentence(at) and _is_common(bare)
        if only_a_capital and not (self._at(at + 1) and self.words[at + 1].istitle()):
            bare = bare.casefold() if not self.title else bare
        self.open.words.append(bare)
        self.open.at = at
        if word.casefold() == "something":
            self._close()
        elif word.endswith("'s"):
            owner, self.open = self.open, None
            owner.name = self._name_in(owner)
            self.open = Phrase(owner=owner, link=owner.link, after=owner.after)

    def _take_small_word(self, at: int) -> None:
        word = self._at(at)
        last = self.open
        self._close()
        if among(word, "relatives") and self.found:
            self.subject, self.link, self.verb = self.found[-1], "", ""
        elif word == "as" and self.verb and self._at(at + 1) not in PLAYER:
            self.link = word  # "disguises herself as a man"
        elif among(word, "subordinators") or word in ".!?:;—–":
            self.subject, self.link, self.verb, self.pronoun = None, "", "", ""
        elif word in (*PLAYER, "he", "she", "they", "someone", "somebody", "there") or (
            word == "it" and not self.verb
        ):
            if word != "you" or not self.verb:
                self.subject, self.link, self.verb, self.pronoun = None, "", "", word
        elif word == "and" and last and last is self.subject and not last.does + last.suffers:
            self.link = "and"  # "a monk and his apprentice"
        elif word[0].isdigit() and among(self._at(at + 1), "determiners"):
            self.link = ""  # "In 2099 a courier"
        elif word in (",", "and", "but", "or"):
            self.link = "," if word == "," and last else ""
            self.verb = ""
        elif among(word, "prepositions") or word in WORDS.listing("against"):
            is_particle = not last and word in ("down", "up", "out", "off")
            from_within = word == "of" and not last  # "out of debt"
            self.link = self.link if is_particle else "out of" if from_within else word

    def _close(self) -> None:
        phrase, self.open = self.open, None
        if not phrase or not phrase.words:
            return
        if phrase.words[0] in ("dead", "missing", "gone") and not phrase.opener and self.subject:
            self.subject.suffers.append("murder" if phrase.words[0] == "dead" else "kidnap")
            return
        if phrase.words[1:] and phrase.words[-1] in ("hostage", "captive", "prisoner"):
            phrase.words = phrase.words[:-1] if phrase.after in ("hold", "take") else phrase.words
        phrase.name = self._name_in(phrase)
        if self.found and self._joined(self.found[-1], phrase):
            return
        self.found.append(phrase)
        if not phrase.after and phrase.link in ("", ","):
            self.subject = phrase

    def _joined(self, last: Phrase, phrase: Phrase) -> bool:
        """Fold a phrase into the last, if they are one: "my sister, Mei", "a gang of bikers"."""
        names_it = phrase.after in ("name", "call", "know") or (
            phrase.link == "," and (_is_who(last) or (bool(last.after) and not last.link))
        )
        if phrase.is_name and names_it and not last.name:
            last.name, last.at = phrase.name, phrase.at
            last.words += phrase.words
            if phrase.opener and not _is_who(last):  # "my ship, the Merry Widow"
                last.alias = f"{phrase.opener} {phrase.name}"
        elif (
            phrase.link == ","
            and last.name
            and last.link in ("", ",", "from", "by", "against")
            and (phrase.owner or phrase).opener in ("a", "an", "the")
            and _is_who(phrase)
        ):
            last.words = [*phrase.words, *last.name.split()]
        elif last.name and phrase.is_name and phrase.at == last.at + 2 and phrase.opener == "the":
            last.words += ["the", phrase.name]  # "Jack the Ripper"
            last.name, last.at = f"{last.name} the {phrase.name}", phrase.at
        elif phrase.link == "to" and is_a(last.head, "leading") and not last.tail:
            last.tail = f"to {phrase.said()}"  # "the road to Kyoto"
        elif phrase.link != "of" or self.title:
            return False
        elif is_a(last.head, "groups", "teams") and grammar.is_plural(phrase.head):
            last.words, last.name, last.at = phrase.words, "", phrase.at
        elif last.name and phrase.name and not phrase.has("name region", "name land"):
            last.words += filter(None, ("of", phrase.opener, *phrase.words))
            last.name = " ".join(last.words[last.words.index(last.name.split()[0]) :])
        elif is_a(last.head, "wrongs") or phrase.opener or phrase.name or phrase.owner:
            return False
        else:
            last.tail = " ".join(["of", *phrase.words])
        return True

    def _name_in(self, phrase: Phrase) -> str:
        """The capitalised words that end it. In a title, only those that follow an honorific."""
        if self.title:
            titled = len(phrase.words) > 1 and is_a(phrase.words[0], "honorifics")
            return " ".join(map(capitalised, phrase.words)) if titled else ""
        if len(phrase.words) == 2 and not phrase.opener and is_a(phrase.words[0], "ranks"):
            phrase.words = [*map(capitalised, phrase.words)]  # "captain blackgill"
        start = len(phrase.words)
        while (
            start
            and (phrase.words[start - 1][0].isupper() or is_a(phrase.words[start - 1], "in names"))
            and phrase.words[start - 1] not in ("AI", "CEO")
        ):
            start -= 1
        return " ".join(phrase.words[start:])


def _is_common(word: str) -> bool:
    """Whether a word that starts a sentence would have no capital elsewhere."""
    known = grammar.is_person(word.casefold()) or among(word, "adjectives") or form_of(word)
    return bool(known or grammar.is_plural(word) or "n" in look_up(word.casefold()).role)


def _is_who(phrase: Phrase) -> bool:
    return is_person(phrase.head) or is_a(phrase.head, "kin", "honorifics", *LIVING)
