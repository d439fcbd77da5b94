"""The verb of a clause: whether a word is one, and the deed behind "I'm going to"."""

from narrator.language.retelling.clauses import Clause, Role
from narrator.language.retelling.grammar import (
    Form,
    among,
    as_verb,
    form_of,
    is_chiefly_verb,
    is_content,
    is_plural,
    is_quote,
    opens_noun,
    opens_object,
    phrase_at,
    word_at,
)
from narrator.language.retelling.segments import Segment, after_adverbs, subject_and_verb


def with_predicate(clause: Clause, words: list[str]) -> Clause:
    """Fill in the adverbs, verb and rest of a clause from all that follows its subject."""
    acts = clause.hero or clause.subject == ["we"] or word_at(words, 0) == "will"
    at = 0
    while True:
        verb_at = after_adverbs(words, at)
        clause.adverbs += [word.lower() for word in words[at:verb_at]]
        skipped = _intention(words, verb_at) if acts and clause.role is not Role.SUBORDINATE else 0
        at = verb_at + skipped
        if not skipped:
            break
    if _is_compound(words, at) or (clause.hero and _is_coined(words, at)):
        clause.adverbs.append(words[at].lower() if clause.implied else words[at])
        at += 1
    if verb := as_verb(word_at(words, at), guess=True):
        (clause.verb, clause.form), clause.typed = verb, word_at(words, at)
        at += 1
    clause.rest = words[at:]
    if clause.verb in ("have", "has") and word_at(clause.rest, 0) == "got":
        del clause.rest[0]
    if "not" in clause.adverbs and clause.form is Form.BASE:
        clause.adverbs.remove("not")
        clause.rest = ["not", clause.verb, *clause.rest]
        clause.verb = clause.typed = "do"
    return clause


def deed_starts(segment: Segment, last: Clause | None) -> Form | None:
    """The form of the verb that opens a segment with no subject, if that is what it is."""
    body = segment.body
    at = after_adverbs(body)
    if _is_compound(body, at):
        return None if last and _in_noun_phrase(last) else form_of(body[at + 1])
    word, following = word_at(body, at), word_at(body, at + 1)
    takes_object = opens_object(following) and following not in ("that", "all", "each", "no")
    takes_object |= following == "all" and word_at(body, at + 2) in ("the", "of", "my", "his")
    takes_object |= bool(last and last.hero) and _strikes_by_name(body[at : at + 2])
    unknown_verb = takes_object and not among(word, "adjectives", "particles", "participles")
    verb = as_verb(word, guess=unknown_verb and not (last and body[at][0].isupper()))
    if not verb or (last and body[at][0].isupper() and not takes_object):
        return None
    lemma, form = verb
    if form is Form.AUXILIARY:
        return _auxiliary_form(word, last)
    if form is Form.ING or (takes_object and word not in ("right", "left", "half")):
        return form
    if _is_subject(body[at:], lemma, form) or following == "of" or among(word, "adverbs"):
        return None
    if form is Form.PAST:
        return form if _is_past_deed(lemma, body[at:], segment.link, last) else None
    if form is Form.THIRD and last and last.hero and last.form is Form.BASE:
        return None
    return form if _reads_as_verb(lemma, body[at:], segment.link, last) else None


def _strikes_by_name(words: list[str]) -> bool:
    """Whether this is "hammer Yan" or "knee Wu", and not "boss Wang"."""
    if len(words) < 2 or not words[0].islower() or not words[1].istitle():
        return False
    blow = form_of(words[0]) and among(words[0], "things", "blows", "action verbs")
    return bool(blow or among(words[0], "striking parts")) and not among(words[0], "foes")


def _intention(words: list[str], at: int) -> int:
    """How many words stand before the deed itself: "am going to", or the "am" of "am running"."""
    if length := phrase_at(words, at, "intentions"):
        following = word_at(words, after_adverbs(words, at + length))
        if following in ("do", "have"):
            return length
        state = following == "be" and form_of(word_at(words, at + length + 1)) is not Form.ING
        if (
            is_content(following)
            and following[0].islower()
            and not (state and "to" in words[at : at + length])
        ):
            verb = as_verb(following, guess=True)
            place = words[at + length - 2] == "going" and words[at + length][0].isupper()
            if verb and verb[1] is Form.BASE and not place:
                return length
    following = word_at(words, after_adverbs(words, at + 1))
    progressive = word_at(words, at) in ("am", "is", "are", "be") and form_of(following) is Form.ING
    return int(progressive and word_at(words, at + 1) != "not")


def _is_compound(words: list[str], at: int) -> bool:
    """Whether two words make one verb, as in "body slam him"."""
    verb = as_verb(word_at(words, at + 1))
    if not (verb and among(verb[0], "second halves")):
        return False
    first, following = words[at], word_at(words, at + 2)
    if not among(first, "first halves"):
        noun = is_content(first) and not (is_chiefly_verb(first) or is_plural(first))
        return noun and verb[1] is Form.BASE and following in ("him", "it", "them")
    fits = opens_object(following) or among(following, "prepositions", "particles") or not following
    return fits and verb[1] is not Form.ING and following not in ("to", "of")


def _is_coined(words: list[str], at: int) -> bool:
    """Whether a word that is no verb leans on one, as in "I ninja kick him"."""
    first, second = word_at(words, at), word_at(words, at + 1)
    return (
        is_content(first)
        and not form_of(first)
        and form_of(second) is Form.BASE
        and (not among(second, "particles", "things") or opens_object(word_at(words, at + 2)))
        and not among(second, "prepositions", "particles")
    )


def _auxiliary_form(word: str, last: Clause | None) -> Form | None:
    if word in ("do", "have", "don't"):
        return Form.BASE
    if word == "does":
        return Form.THIRD
    return Form.AUXILIARY if last else None


def _is_subject(words: list[str], lemma: str, form: Form) -> bool:
    """Whether the first word is the noun of "sparks fly", not the verb of "throw knives"."""
    if among(word_at(words, 1), "prepositions", "particles") and is_chiefly_verb(lemma):
        return False
    found = subject_and_verb(words)
    if not found or phrase_at(words, 0, "verbs despite"):
        return False
    verb = as_verb(words[found[0]])
    if verb and (verb[1] is Form.AUXILIARY or among(verb[0], "only verbs")):
        return found[0] == 1 or not is_chiefly_verb(lemma)
    if verb and verb[1] is Form.THIRD and among(verb[0], "scenery verbs"):
        return not among(lemma, "handling")
    stunt = verb and among(verb[0], "action verbs") and not among(verb[0], "blows")
    named = stunt and words[0][0].isupper() and not among(lemma, "action verbs")
    nouns_first = bool(named) or form is Form.THIRD or opens_object(word_at(words, 2))
    return not is_chiefly_verb(lemma) or (found[0] == 1 and nouns_first)


def _is_past_deed(lemma: str, words: list[str], link: list[str], last: Clause | None) -> bool:
    """Whether this is "and rolled away", not the participle of "I stand, covered in blood"."""
    directed = among(word_at(words, 1), "prepositions", "particles") or len(words) == 1
    if last is None:
        return directed and is_chiefly_verb(lemma) and "by" not in words
    if word_at(words, 1) == "by" or words == ["left"] or _in_noun_phrase(last):
        return False
    if last.form is Form.PAST or among(last.verb, "unchanging pasts") or not last.verb:
        return True
    if last.role is not Role.MAIN:
        return len(words) > 1
    # A slip of tense, as in "I jump and rolled away", but not "I land, bruised and winded".
    paired = form_of(last.words[-1]) is Form.PAST or among(last.words[-1], "adjectives")
    return "and" in link and last.form is Form.BASE and is_chiefly_verb(lemma) and not paired


def _reads_as_verb(lemma: str, words: list[str], link: list[str], last: Clause | None) -> bool:
    following = word_at(words, 1)
    directed = among(following, "prepositions", "particles") or is_quote(following)
    if phrase_at([lemma, following], 0, "verbs despite"):
        return True
    if last is None:
        compound = "-" in lemma and directed and among(lemma.rpartition("-")[2], "action verbs")
        describes = among(lemma, "adjectives") and is_content(following) and not directed
        return compound or (is_chiefly_verb(lemma) and not describes)
    if _in_noun_phrase(last) or among(words[0], "particles"):
        return is_chiefly_verb(lemma) and not among(words[0], "adjectives") and directed
    if "then" in link:
        return True
    if _is_another_blow(words, last) or (
        form_of(following) is Form.THIRD and not is_chiefly_verb(lemma)
    ):
        return False
    end = last.words[-1].lower()
    after_noun = bool(last.rest) and is_content(end) and not among(end, "particles")
    if among(lemma, "things"):
        return not after_noun and bool(following) and following not in ("first", "in")
    if among(words[0], "adjectives") and not among(lemma, "action verbs"):
        return following in ("up", "down", "out", "off") and not among(end, "adjectives")
    if is_plural(words[0]) and after_noun and is_plural(end) and not following:
        return False  # "a flurry of kicks and punches"
    return is_chiefly_verb(lemma.rpartition("-")[2]) or not after_noun or directed


def _is_another_blow(words: list[str], last: Clause) -> bool:
    """Whether this goes on with a list such as "a jab, cross and uppercut"."""
    bare = len(words) == 1 or words[1] in ("combo", "combination")
    return bare and among(words[0], "blows") and among("".join(last.rest[-1:]), "blows")


def _in_noun_phrase(last: Clause) -> bool:
    """Whether the last clause broke off before its noun, as "with a quick" does."""
    words = last.rest
    if (
        len(words) < 2
        or words[-2:] == ["a", "little"]
        or not (opens_noun(words[-2]) or words[-2] == "one")
    ):
        return False
    return among(words[-1], "adjectives") and not (among(words[-1], "things", "foes", "particles"))
