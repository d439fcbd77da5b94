"""Posts without what a chat adds: bots, commands, spoilers, whispers, codes and formatting."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from narrator.language.inflection import capitalised
from narrator.language.sentences import sentences
from narrator.recap.logs.narration import is_table_talk
from narrator.recap.logs.posts import Post, bare
from narrator.recap.vocabulary import WORDS, pattern
from narrator.recap.writers import Warn
from narrator.user.safe_text import printable, without_markdown

_HOLE = "\ufffc"  # where words were taken out, so that the sentence around them goes too
_CHANNEL = r"(?:<#\d+>|#[a-z][\w-]*)"


def cleaned(log: Sequence[Post], spellings: Mapping[str, str], warn: Warn) -> list[Post]:
    """What people wrote for the whole table to see, with each key of `spellings` corrected."""
    machines = bots(log)
    posts = [post for post in log if post.seat not in machines and not _is_private(post)]
    if hidden := sum(len(pattern("spoilers").findall(post.text)) for post in posts):
        warn(f"Left out {hidden} spoiler{'s' if hidden > 1 else ''}, which not everyone has seen.")
    plain = (Post(post.speaker, _plain(post, spellings)) for post in posts)
    return list(_rejoined([post for post in plain if post.text]))


def bots(log: Sequence[Post]) -> set[str]:
    """The seats of programs. One that relays players' prose, as Tupperbox does, is a player."""
    flagged = [post for post in log if post.bot]
    posted = Counter(post.seat for post in flagged)
    prose = Counter(post.seat for post in flagged if re.fullmatch(r"[^\d`]+", post.text))
    named = {post.seat for post in log if pattern("bots").search(bare(post.speaker))}
    return named | {seat for seat, count in posted.items() if 2 * prose[seat] <= count}


def is_command(post: Post) -> bool:
    """Whether the post is an order to a bot or to the chat program."""
    return bool(pattern("commands").match(post.text.lstrip()))


def _is_private(post: Post) -> bool:
    return is_command(post) or bool(pattern("private labels").search(post.speaker))


def _plain(post: Post, spellings: Mapping[str, str]) -> str:
    text = re.sub(r"\A/(?:me|em)\b", lambda _: bare(post.speaker), post.text.strip())
    text = re.sub(r"([^\w\s]|_)\1{9,}", r"\1\1\1", text)  # a key held down is slow to parse
    text = pattern("spoilers").sub(_hole, re.sub(r"\A/desc\b", "", text))
    text = pattern("asides").sub("", pattern("inline rolls").sub(_HOLE, text))
    if post.speaker:  # emphasis that spans paragraphs is not Markdown's, and leaves its marks
        text = without_markdown(_without_codes(printable(text))).replace("*", "")
    for wrong, right in spellings.items():
        text = re.sub(rf"\b{re.escape(wrong)}\b", right.replace("\\", ""), text)
    lines = (line for line in text.split("\n") if not pattern("commands").match(line))
    whole = (" ".join(each for each in sentences(line) if _HOLE not in each) for line in lines)
    return "\n".join(" ".join(line.split()) for line in whole if line)


def _hole(spoiler: re.Match[str]) -> str:
    """A spoiler that ends a sentence takes no later words with it."""
    return f"{_HOLE}\n" if re.search(r"[.!?]\W*(?:\[/\w+\])?$", spoiler[0][-20:]) else _HOLE


def _without_codes(text: str) -> str:
    """A mention that only calls for attention goes, and one inside a sentence is "someone"."""
    text = re.sub(r"(?m)^(?:(?:<@[!&]?\d+>|@everyone|@here)[,:]? ?)+(?![a-z]+s\b)", "", text)
    text = re.sub(r"(?<=[.!?])(?: <@[!&]?\d+>)+$| ?@(?:everyone|here)\b", "", text)
    text = re.sub(rf" (?:over )?(?:in|on|at|from) {_CHANNEL}", "", text)
    text = re.sub(r"<#\d+>", "somewhere", text)
    return re.sub(r"<@[!&]?\d+>", "someone", text)


def _rejoined(posts: Sequence[Post]) -> Iterator[Post]:
    """With a sentence that runs over several of one speaker's posts in one piece."""
    run: list[str] = []
    for post, following in zip(posts, [*posts[1:], None], strict=False):
        run.append(post.text)
        if not (following and following.seat == post.seat and _runs_on(run, following.text)):
            yield Post(post.speaker, " ".join(run))
            run = []


def _runs_on(run: Sequence[str], following: str) -> bool:
    last = run[-1]
    if not (last[-1].isalnum() or last.endswith(",")):
        return False
    if last.endswith(",") or last.rpartition(" ")[2] in WORDS.listing("unfinished"):
        return True
    # Someone who starts sentences with a capital has not started another.
    careful = run[0] == capitalised(run[0])
    return careful and following[0].islower() and not is_table_talk(following)
