"""A sentence cut wherever a new clause might begin, and the subject and verb of each piece."""

from dataclasses import dataclass

from narrator.language.retelling.grammar import (
    Form,
    among,
    as_verb,
    form_of,
    is_adverb,
    is_chiefly_verb,
    is_content,
    is_number,
    is_person,
    is_plural,
    is_quote,
    opens_noun,
    opens_object,
    phrase_at,
    word_at,
)

MARKS = (",", ";", ":", "—")
_LONGEST_SUBJECT = 10


@dataclass
class Segment:
    link: list[str]
    body: list[str]

    @property
    def subordinate(self) -> bool:
        starts = range(len(self.link))
        return any(phrase_at(self.link, at, "subordinators") for at in starts) or self.relative

    @property
    def relative(self) -> bool:
        return among(word_at(self.link, len(self.link) - 1), "relatives") and "so" not in self.link


def segments(tokens: list[str]) -> list[Segment]:
    found = [Segment([], [])]
    unpunctuated = "," not in tokens
    at = 0
    while at < len(tokens):
        body = found[-1].body
        if length := _link_at(tokens, at, body):
            if body:
                found.append(Segment([], []))
            found[-1].link += [token.lower() for token in tokens[at : at + length]]
            at += length
            continue
        if body and _starts_clause(tokens, at, body):
            found.append(Segment([], []))
        elif unpunctuated and _runs_on(tokens, at, body):
            found.append(Segment([","], []))
        found[-1].body.append(tokens[at])
        at += 1
    return [segment for segment in found if segment.body]


def after_adverbs(tokens: list[str], at: int = 0) -> int:
    while at < len(tokens) - 1 and (is_adverb(tokens[at].lower()) or word_at(tokens, at) == "very"):
        at += 1
    return at


def subject_and_verb(body: list[str]) -> tuple[int, bool] | None:
    """Where the verb of somebody else's clause stands, and whether its subject is plural."""
    first = word_at(body, 0)
    if among(first, "subject pronouns") or (first in ("that", "this") and _is_auxiliary(body, 1)):
        at = after_adverbs(body, 1)
        verb = as_verb(word_at(body, at), guess=first in ("he", "she", "they", "we"))
        if verb and verb[1] is not Form.ING:
            return at, is_plural(first) or (first == "there" and verb[0] in ("are", "were"))
        return None
    if not (is_content(first) or opens_noun(first) or is_number(first)):
        return None
    head = 0
    for at in range(1, min(len(body), _LONGEST_SUBJECT)):
        second_noun = opens_noun(body[at]) and is_content(body[at - 1]) and at > 1
        if second_noun or body[at] in ("to", "him", "it") or is_quote(body[at]):
            return None
        if not any(among(word, "prepositions") for word in body[:at]) and not is_adverb(
            body[at - 1]
        ):
            head = at - 1
        if _is_finite(body, at, plural := is_plural(body[head])):
            return at, plural
    return None


def _is_auxiliary(tokens: list[str], at: int) -> bool:
    return form_of(word_at(tokens, at)) is Form.AUXILIARY


def _is_finite(body: list[str], at: int, plural: bool) -> bool:
    before, after = word_at(body, at - 1), word_at(body, at + 1)
    named = at <= 2 and body[at - 1][0].isupper() and is_content(before)
    verb = as_verb(body[at], guess=named and opens_object(after) and not form_of(before))
    if not verb or body[at][0].isupper() or _needs_noun(body, at - 1):
        return False
    lemma, form = verb
    if form is Form.AUXILIARY:
        return True
    if after == "of" or form is Form.ING or _is_auxiliary(body, at + 1):
        return False
    if form is Form.PAST:
        passive = "by" in body[at + 1 : at + 3] and not (named and not form_of(before))
        return not passive and (after != "with" or is_chiefly_verb(lemma))
    if among(body[at], "unchanging pasts") and opens_object(after):
        return True
    if plural != (form is Form.BASE):
        return False
    if form_of(after) is Form.ING:
        return among(lemma, "verbs before ing")
    if form is Form.THIRD and form_of(after) is Form.BASE and is_chiefly_verb(after):
        return among(after, "particles", "adjectives")  # "the temple guards charge"
    likely = is_chiefly_verb(lemma) or opens_object(after)
    return likely or (bool(after) and not among(lemma, "things") and not is_number(before))


def _needs_noun(body: list[str], at: int) -> bool:
    """Whether the word at `at` cannot be the end of a subject."""
    word = body[at].lower()
    if is_number(word):
        return word != "one" and at > 0
    if word in ("another", "both", "each", "all") or is_person(word):
        return False
    name = body[at][0].isupper() and is_content(word) and not opens_noun(word)
    return not name and (opens_noun(word) or among(word, "prepositions", "adjectives"))


def _link_at(tokens: list[str], at: int, body: list[str]) -> int:
    word, following = tokens[at].lower(), word_at(tokens, at + 1)
    if word in MARKS or (among(word, "coordinators") and word != "so"):
        return 1
    if word == "so" and following != "that":
        return int(
            not (among(following, "adjectives", "particles") or is_adverb(following)) or not body
        )
    if among(word, "relatives") and body and is_content(body[-1]):
        verb = form_of(word_at(tokens, after_adverbs(tokens, at + 1)))
        noun_before = word != "that" or any(map(opens_noun, body))
        return int(noun_before and verb in (Form.THIRD, Form.PAST, Form.AUXILIARY))
    if word in ("which", "who") and not body and at:
        return 1
    length = phrase_at(tokens, at, "subordinators")
    adverb = word_at(tokens, at + length) in ("", "more", "again", "and", *MARKS)  # "fire once"
    likeness = word == "as" and following in ("a", "an")  # "light as a feather"
    return 0 if adverb or (likeness and not subject_and_verb(tokens[at + 1 : at + 6])) else length


def _starts_clause(tokens: list[str], at: int, body: list[str]) -> bool:
    if len(body) < 4 and all(is_adverb(word.lower()) for word in body):
        return False
    return tokens[at] == "I" or word_at(tokens, at) in ("he", "she", "they", "we")


def _runs_on(tokens: list[str], at: int, body: list[str]) -> bool:
    """Whether a new deed starts with no comma, as in "i vault the bar grab a bottle"."""
    word, following = tokens[at], word_at(tokens, at + 1)
    if len(body) < 2 or form_of(word) is not Form.BASE or not is_chiefly_verb(word):
        return False
    if not (body[0] == "I" or form_of(body[0])):
        return False
    recent = [verb[0] for token in body[-8:] if (verb := as_verb(token))]
    if any(among(verb, "causatives", "modals") for verb in recent) or among(word, "particles"):
        return False
    before = body[-1].lower()
    compound = among(before, "first halves") and among(word, "second halves")
    if compound and (body[-2] == "I" or form_of(body[-2]) is Form.ING):
        return False  # "a spinning back kick"
    if before in ("him", "them", "it") or among(before, "particles"):
        ended = not opens_noun(body[-2]) and before not in ("in", "through", "low", "high")
        return ended and (opens_object(following) or among(following, "prepositions", "particles"))
    noun = is_content(before) and opens_noun(body[-2]) and not among(before, "adjectives")
    if not noun or compound or form_of(before) is Form.ING or following in ("that", "all", "each"):
        return False
    motion = among(word, "action verbs") and not among(word, "second halves") and body[-2] == "the"
    return opens_object(following) or (motion and among(following, "particles", "prepositions"))
