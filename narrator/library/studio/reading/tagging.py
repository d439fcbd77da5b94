"""Whether a word of a premise is a verb or part of a noun phrase, by what has been read so far."""

from dataclasses import dataclass

from narrator.language.retelling import grammar
from narrator.language.retelling.grammar import Form, among, form_of
from narrator.library.studio.reading.phrases import Phrase
from narrator.library.studio.reading.words import form_in, is_a, is_person, root_of
from narrator.library.studio.stock import WORDS

_PLOT_VERBS = ("opposing", "wronging", "saving", "scheming", "undertaking")


@dataclass
class Tagger:
    """A premise's words, and the state of the clause that is being read."""

    words: list[str]
    title: bool  # then capitals do not mark names
    open: Phrase | None = None  # the phrase being read
    verb: str = ""  # the clause's last
    link: str = ""  # the last preposition

    def word(self, at: int) -> str:
        """In lower case; empty past either end."""
        return grammar.word_at(self.words, at)

    def starts_sentence(self, at: int) -> bool:
        return self.word(at - 1) in ("", ".", "!", "?", ":")

    def is_noun_word(self, at: int) -> bool:
        word, so_far = self.words[at], self.open.words if self.open else None
        if word.istitle() and so_far and not self.title:
            return word != "I"  # "Madame Zero"
        if word.casefold() in WORDS.listing("against") or among(word, "particles"):
            describes = bool(so_far) and not is_a(self.verb, "saving", "carrying")  # "a care home"
            return so_far == [] or (describes and word == "home")
        if is_a(word, "bearings") and not grammar.is_content(self.word(at + 1)):
            return so_far == [] or word.istitle()
        inside = bool(self.open) and grammar.is_content(self.word(at + 1))
        inside = inside and not (so_far and is_person(so_far[-1]))  # "two cooks suddenly open"
        return grammar.is_content(word) and (inside or not grammar.is_adverb(word.casefold()))

    def is_verb(self, at: int) -> bool:
        word, before, after = self.word(at), self.word(at - 1), self.word(at + 1)
        acts = is_person(before) and (grammar.is_plural(before) or grammar.opens_object(after))
        guess = acts and self.open and word not in WORDS.listing("against")
        form = form_in(word) or (form_of(word, guess=True) if guess else None)
        if form is Form.AUXILIARY or word in ("be", "been", "being"):
            return True
        named = self.words[at][0].isupper() and not self.title and not self.starts_sentence(at)
        if form is None or named or (self.open and not self.open.words):
            return False
        is_name = bool(after) and self.words[at + 1].istitle() and not self.title
        takes_object = grammar.opens_object(after) or is_name
        goes_on = after != "of" and among(after, "prepositions", "particles")
        usual = is_a(word, *_PLOT_VERBS) or grammar.is_chiefly_verb(root_of(word))
        if self.open:
            return self._ends_subject(at, form, usual, takes_object, goes_on)
        if before == "to":
            listed = form_of(word) is not None
            meant = is_a(self.word(at - 2), "intending", "obliging")  # "wants to defect"
            return form is Form.BASE and (usual or takes_object or meant or (listed and goes_on))
        if before in ("be", "been", "being") and form is Form.PAST:
            return True
        if form_of(before) is Form.AUXILIARY or among(before, "subject pronouns", "relatives"):
            return usual or form is not Form.THIRD
        if form is Form.PAST and not goes_on:
            return takes_object
        return (usual or grammar.is_adverb(before)) and (takes_object or goes_on)

    def _ends_subject(
        self, at: int, form: Form, usual: bool, takes_object: bool, goes_on: bool
    ) -> bool:
        """Whether a word after a noun is its verb: "a ghost haunts", not "the temple guards"."""
        before, after = self.word(at - 1), self.word(at + 1)
        describes = among(before, "adjectives") and not grammar.is_person(before)
        if grammar.opens_object(after) and after != "that":
            return form is not Form.BASE or grammar.is_plural(before) or usual
        if after == "by" and form is not Form.THIRD and not self.title:
            return True
        if self.title or after == "of" or form_of(after) is Form.AUXILIARY:
            return False
        if form is Form.BASE:
            if grammar.is_plural(before) and is_person(before):  # which describes no other noun
                return True
            many = grammar.is_plural(before) or self.link == "and" or after in ("up", "out")
            return many and not self.verb and (usual or takes_object or goes_on)
        if form is Form.THIRD:
            return not self.verb and (usual or (not describes and (takes_object or goes_on)))
        return goes_on or (not describes and (takes_object or form is Form.PAST))
