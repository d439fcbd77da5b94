"""Whether the film that rules made of a log is fit to send, or the log needs a model."""

from collections.abc import Sequence

from narrator.language.inflection import singular
from narrator.language.retelling import table_talk
from narrator.language.retelling.clauses import split
from narrator.language.retelling.grammar import among, form_of, is_person
from narrator.language.retelling.retell import is_question
from narrator.language.sentences import sentences
from narrator.language.word_table import bases, look_up
from narrator.recap.logs.log import Log
from narrator.recap.logs.narration import has_verb, is_table_talk
from narrator.recap.logs.seating import is_role
from narrator.recap.shots import content_stems
from narrator.recap.vocabulary import pattern
from rules import limits
from rules.errors import Refused
from rules.text import dialogue, stem, without_dialogue, words

_ENOUGH_TO_JUDGE = 6  # posts, to tell a language by
_SPOKEN = 0.1  # unscripted speech has fillers in a fifth to a third of its posts
_SENTENCES_TO_A_DOUBT = 10  # finished prose has about half as many, as the tests are crude
_SURELY = 0.8  # of a word's field of meaning
_QUIP = 4  # words, at most, in a casual post that cannot have held any story


def check_readable(
    log: Log, told: Sequence[str], plays: Sequence[Sequence[str]], *, staged: bool
) -> None:
    """Raises `Refused` unless the log shows a written game, and few doubts hang over its film.

    `told` is the film's sentences. Each of `plays` is a deed and the GM's answer, as typed: one
    that is well written shows a game, and outweighs a doubt. `staged` says that the GM set a scene.
    """
    evidence = sum(2 * sum(map(_is_rough, play)) < len(play) for play in plays)
    if cause := _cause(log, told, evidence, staged=staged):
        raise Refused(f"{cause} It needs a model: name one with --model NAME (see docs/models.md).")


def _cause(log: Log, told: Sequence[str], evidence: int, *, staged: bool) -> str:
    posts = [post for post in log.posts if post.speaker]
    texts = [post.text for post in posts]
    if len(texts) >= _ENOUGH_TO_JUDGE and not pattern("english").search(" ".join(texts)):
        return "Only a log in English can be read by rule."
    # A transcriber writes real names in capitals, and "--" where a speaker is cut off.
    recorded = log.recorded or all(p.speaker.isupper() and not is_role(p.speaker) for p in posts)
    spoken = [t for t in texts if _is_composed(t) and _hesitates(t)]
    broken_off = sum(text.endswith("--") for text in texts)
    if (len(spoken) if recorded else broken_off) >= _SPOKEN * len(posts):
        return "This log is speech, in which talk cannot be told from story."
    if not told:
        return ""
    kept = {stem(word) for sentence in told for word in words(sentence)}
    lost = [text for text in texts if _is_lost(text, kept)]
    # A typed log may stop before its first answer, if there is nothing else in it.
    played = (staged and evidence) if recorded else (evidence or not lost)
    if not played or not _is_fiction(log, told):
        return "This log does not show a game, in which a player acts and the GM tells the result."
    # With no cross-talk, an "Okay" before a post is only a typist's habit.
    unsure = {text for text in spoken if lost or _hesitates(text.partition(" ")[2])} - {*lost}
    unsure.update(filter(_may_be_story, lost))
    doubts = sum(map(_is_rough, told)) + len(unsure)
    if doubts > max(evidence, not lost) + len(told) // _SENTENCES_TO_A_DOUBT:
        return "Too much of this log is in fragments, misspelt or mixed with talk to be a film."
    return ""


def _is_composed(text: str) -> bool:
    """Whether it has a capital and a stop, as prose and transcripts do and chat does not."""
    return not text[0].islower() and not text[-1].isalnum()


def _hesitates(text: str) -> bool:
    return bool(pattern("speech").search(without_dialogue(text)))


def _is_lost(text: str, kept: set[str]) -> bool:
    own = content_stems(text)
    return 3 * len(own & kept) <= len(own)


def _is_fiction(log: Log, told: Sequence[str]) -> bool:
    """Whether it has a GM or dice, or else dialogue and action, as a meeting has not."""
    if any(pattern("the gm").search(p.speaker) or pattern("games").search(p.text) for p in log.raw):
        return True
    vivid = sum(bool(dialogue(each)) or any(map(_is_action, words(each))) for each in told)
    return 5 * vivid > len(told)


def _is_action(word: str) -> bool:
    traits = look_up(word).traits
    fields = ("stunt", "weapon", *(["person"] if among(singular(word), "foes") else []))
    return any(traits.get(field, 0) > _SURELY for field in fields)


def _may_be_story(text: str) -> bool:
    """Whether a post that the film lacks could leave a hole, as nothing marks it as talk."""
    asks = text.endswith("?") or is_question(text[: limits.ACTION_CHARACTERS])
    known = asks or is_table_talk(text) or pattern("player talk").match(text)
    return not known and (_is_composed(text) or len(text.split()) > _QUIP)


def _is_rough(text: str) -> bool:
    """Whether, outside its quotations, it has a fragment, a misspelling or the table's words."""
    plain = without_dialogue(text).replace("’", "'")
    said = split(plain.rstrip(".!?… "))
    figures = (said[at + 1 : at + 3] for at, word in enumerate(said) if word[0].isdigit())
    return bool(
        not any(dialogue(each) or has_verb(each) for each in sentences(text))
        or any(_is_misspelt(word) for word in said if word.isalpha() and word.islower())
        or any(not any(map(is_person, counted)) for counted in figures)
        or table_talk.is_table_talk(said)
        or _hesitates(plain)
    )


def _is_misspelt(word: str) -> bool:
    """Whether the word table lacks it, or finds it only by swapping or doubling its letters."""
    entry = look_up(word)
    mended = entry.root not in (word, *bases(word)) and set(entry.root) == set(word)
    return (entry.role == "?" or mended) and not form_of(word)
