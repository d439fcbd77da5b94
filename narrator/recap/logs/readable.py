"""Whether a log can be read by rule, or holds too much talk that would pass for story."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from narrator.language.retelling.retell import is_move
from narrator.language.sentences import sentences
from narrator.recap.logs.narration import is_table_talk, narration, without_brackets
from narrator.recap.logs.posts import Post
from narrator.recap.logs.seating import is_role
from narrator.recap.vocabulary import pattern
from rules import limits
from rules.errors import Refused
from rules.text import without_dialogue, words

_ADVICE = "It needs a model: name one with --model NAME (see docs/models.md)."
_ENOUGH_TO_JUDGE = 6  # posts, to tell a language by
_TELLING_WORDS = 7  # in speech, a shorter sentence is as likely to be a remark
# Unscripted speech has fillers in a fifth to a third of its posts, and story in about a quarter.
_SPOKEN, _SCRIPTED = 0.1, 0.45
_FEWEST_SIGNS = 2  # anyone may type one "okay", or make one remark
_ONLOOKING = 0.25  # of the posts; a lurker's odd "lol" is far fewer


def check_readable(posts: Sequence[Post], *, recorded: bool) -> None:
    """Raises `Refused` where a model is needed. A `recorded` log's format says that it is speech.

    Speech must show that it is a story, so an excerpt that is too short to judge is refused.
    """
    texts = [post.text for post in posts]
    if len(texts) >= _ENOUGH_TO_JUDGE and not pattern("english").search(" ".join(texts)):
        raise Refused(f"Only a log in English can be read by rule. {_ADVICE}")
    fillers = sum(bool(pattern("speech").search(without_dialogue(text))) for text in texts)
    hesitant = fillers >= _SPOKEN * len(posts)
    # A transcriber writes real names, in capitals.
    recorded |= all(post.speaker.isupper() and not is_role(post.speaker) for post in posts)
    if not (recorded or (hesitant and fillers >= _FEWEST_SIGNS)):
        return
    telling = [post for post in posts if _tells(post.text)]
    if len(telling) < _SCRIPTED * len(posts):
        raise Refused(
            f"Only {len(telling) / len(posts):.0%} of this log's posts are surely story, which is "
            f"too little to make a film. {_ADVICE}"
        )
    replies = sum(one.seat != other.seat for one, other in pairwise(telling))
    interrupted = any(text.endswith("--") for text in texts)
    # The least that makes a story is a scene, a move, and what comes of it.
    if replies < 2 or interrupted or (recorded and hesitant):
        raise Refused(f"This log is speech, in which talk cannot be told from story. {_ADVICE}")


def check_played(posts: Sequence[Post], onlookers: Collection[str]) -> None:
    """Raises `Refused` for cross-talk. `onlookers` are the seats of players who make no move.

    Their share of the posts gives speech away when its time codes and fillers do not.
    """
    remarks = sum(post.seat in onlookers for post in posts)
    if remarks >= max(_FEWEST_SIGNS, _ONLOOKING * len(posts)):
        check_readable(posts, recorded=True)


def _tells(text: str) -> bool:
    """Whether it has a sentence that could be a move or a result, whoever says it."""
    return any(
        any(narration(sentence)) or is_move(sentence[: limits.ACTION_CHARACTERS])
        for sentence in sentences(without_brackets(text))
        if len(words(sentence)) >= _TELLING_WORDS and not is_table_talk(sentence)
    )
