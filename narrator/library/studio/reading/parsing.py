"""A premise cut into its noun phrases, each with what it does and what is done to it."""

import re
from dataclasses import dataclass, field, replace

from narrator.language.retelling import grammar
from narrator.language.retelling.grammar import Form, among, form_of
from narrator.language.retelling.shift import spelt_out
from narrator.language.word_table import look_up
from narrator.library.studio.reading.phrases import Parse, Phrase, Verb, joined, name_in
from narrator.library.studio.reading.tagging import Tagger
from narrator.library.studio.reading.words import PLAYER, form_in, is_a, root_of
from narrator.library.studio.stock import WORDS
from rules.text import tokens

_LONGEST_TITLE = 9  # words
_SOMETHING = r"(?i)\bsomething\b(?= (?!to |for |about |else|(?:is |has |goes )?(?:gone )?wrong)\w)"
_PASSIVE = ("is", "are", "was", "were", "been", "be", "being", "get", "gets", "found")


def is_title(text: str) -> bool:
    """Whether it is "Snakes on a Train" or "iron monkey", rather than a sentence or two."""
    typed = [each.text for each in tokens(text) if each.is_word]
    main = (word for word in typed if grammar.is_content(word) and not is_a(word, "against"))
    if all(word[0] == word[0].upper() for word in main):
        return len(typed) <= _LONGEST_TITLE or not text.isupper()
    return len(typed) <= 6 and not text.endswith(".") and not parse(text).verbs


def parse(text: str, title: bool = False) -> Parse:
    """In a `title`, capitals do not mark names."""
    text = re.sub(r"\b(Dr|Mrs?|Ms|St|[Vv]s)\.", r"\1", text.replace("’", "'"))
    text = re.sub(r"s' ", "s's ", text.title() if text.isupper() else text)
    text = re.sub(r"(?i)\b(s?he|it|who|there|that)'s\b", r"\1 is", text)
    text = re.sub(_SOMETHING, "the thing", text)
    slips = WORDS.pairs("slips")
    typed = [word for each in tokens(text) for word in slips.get(each.folded, each.text).split()]
    return _Cutter(spelt_out(typed), title).cut()


@dataclass
class _Cutter(Tagger):
    found: list[Phrase] = field(default_factory=list)
    verbs: list[Verb] = field(default_factory=list)
    subject: Phrase | None = None
    pronoun: str = ""  # the subject, when no phrase is
    idiom_ends: int = -1  # where the "after" of "goes after" is

    def cut(self) -> Parse:
        for at, word in enumerate(self.words):
            folded = word.casefold()
            if self.is_verb(at):
                self._take_verb(at)
            elif folded == "her" and self.word(at + 1) in ("back", "home", "out"):
                self._close()
            elif among(folded, "determiners") and folded != "that":
                self._close()
                self.open = Phrase(opener=folded, link=self.link, after=self.verb)
            elif self.is_noun_word(at):
                self._take_noun_word(at)
            elif not (self.open and not self.open.words and word[0].isalnum()):  # "the two"
                self._take_small_word(at)
        self._close()
        return Parse(self.words, self.found, self.verbs)

    def _take_verb(self, at: int) -> None:
        before, after, neighbour = self.word(at - 1), self.word(at + 1), self.open
        self._close()
        form = form_in(self.word(at)) or Form.BASE
        passive = form is Form.PAST and (after == "by" or before in _PASSIVE)
        new_clause = form is Form.AUXILIARY and bool(self.verb)  # "discovers the captain is dead"
        # "A village besieged by bandits" is about the village, whatever the clause's subject is.
        if neighbour and neighbour in self.found and (passive or form is Form.ING or new_clause):
            self.subject, self.pronoun = neighbour, ""
        elif before == "from" and form is Form.ING and self.found:
            self.subject = self.found[-1]  # "stop the gang from robbing the bank"
        elif (
            before == "to"
            and self.verbs
            and self.subject
            and not self.subject.does + self.subject.suffers
        ):
            earlier = self.verbs[-1].subject  # "has until noon to stop them"
            self.subject, self.pronoun = (
                (None, earlier) if isinstance(earlier, str) else (earlier, "")
            )
        self.link, self.verb = "", root_of(self.word(at))
        if "back" in (after, self.word(at + 2)) and is_a(
            self.verb, "saving", "taking", "intending"
        ):
            self.verb = "recover"
        if idiom := WORDS.pairs("idioms").get(f"{self.verb}-{after}"):
            self.verb, self.idiom_ends = idiom, at + 1
        if (
            is_a(self.verb, "mishaps")
            and not passive
            and after in (*WORDS.listing("locative"), "", ".")
        ):
            self.verb = "fall"  # a pilot who crashes in the Arctic wrongs nobody
        if self.subject:
            (self.subject.suffers if passive else self.subject.does).append(self.verb)
        if not passive:
            self.verbs.append(Verb(at, self.verb, form, self.subject or self.pronoun))

    def _take_noun_word(self, at: int) -> None:
        self.open = self.open or Phrase(link=self.link, after=self.verb)
        bare = self.words[at].removesuffix("'s")
        starts_name = self.title or (self.word(at + 1) and self.words[at + 1].istitle())
        alone = bare.endswith("s") and self.word(at + 1) in ("is", "has")  # "Hercules has"
        starts_name = starts_name or alone or bare != self.words[at] or is_a(bare, "nations")
        only_a_capital = self.starts_sentence(at) and _is_common(bare) and not starts_name
        self.open.words.append(bare.casefold() if only_a_capital else bare)
        self.open.at = at
        if bare != self.words[at]:
            owner = replace(self.open, name=name_in(self.open, self.title))
            self.open = Phrase(owner=owner, link=owner.link, after=owner.after)

    def _take_small_word(self, at: int) -> None:
        word, last = self.word(at), self.open
        self._close()
        if among(word, "relatives") and self.found:
            self.subject, self.link, self.verb = self.found[-1], "", ""
        elif among(word, "subordinators") or word in ".!?:;—–":
            self.subject, self.link, self.verb, self.pronoun = None, "", "", ""
        elif word in (*PLAYER, "he", "she", "they", "someone", "somebody", "there"):
            self.subject, self.link, self.verb, self.pronoun = None, "", "", word
        elif word == "and" and last and last is self.subject and not last.does + last.suffers:
            self.link = "and"  # "a monk and his apprentice"
        elif word[0].isdigit() and among(self.word(at + 1), "determiners"):
            self.link = ""  # "In 2099 a courier"
        elif word in (",", "and", "but", "or"):
            self.link, self.verb = "," if word == "," and last else "", ""
        elif among(word, "prepositions") or word in WORDS.listing("against"):
            is_particle = not last and word in ("down", "up", "out", "off")
            is_particle = is_particle or (at == self.idiom_ends and word not in ("to", "from"))
            self.link = (
                self.link if is_particle else "out of" if word == "of" and not last else word
            )

    def _close(self) -> None:
        phrase, self.open = self.open, None
        if not phrase or not phrase.words:
            return
        if phrase.words[1:] and phrase.words[-1] == "hostage" and phrase.after in ("hold", "take"):
            phrase.words.pop()
        phrase.name = name_in(phrase, self.title)
        if not (self.found and joined(self.found[-1], phrase, self.title)):
            self.found.append(phrase)
            if not phrase.after and phrase.link in ("", ","):
                self.subject = phrase


def _is_common(word: str) -> bool:
    """Whether a word that starts a sentence would have no capital elsewhere."""
    known = grammar.is_person(word.casefold()) or among(word, "adjectives") or form_of(word)
    return bool(known or grammar.is_plural(word) or "n" in look_up(word.casefold()).role)
