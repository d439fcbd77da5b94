"""A table's log, read and cleaned: what either way of making it a film starts from."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from narrator.language.inflection import capitalised
from narrator.recap.logs.chat_noise import cleaned
from narrator.recap.logs.formats import read_posts
from narrator.recap.logs.posts import Post
from narrator.recap.vocabulary import WORDS, pattern
from narrator.recap.writers import Warn
from narrator.user.safe_text import one_line
from rules.errors import Refused, Unreadable

UNTITLED = "A Night at the Table"
_LAST_POSTS = 6  # among which a table says that it is the end


@dataclass(frozen=True)
class Log:
    """`posts` is what people wrote for all to see; `raw` has the bots and the markup too."""

    title: str
    posts: Sequence[Post]
    raw: Sequence[Post]
    spellings: tuple[str, ...]  # names as they should be written
    recorded: bool  # it is a transcript of speech

    @property
    def ends(self) -> bool:
        """Whether the table says that the movie is over."""
        return any(pattern("the end").search(post.text) for post in self.posts[-_LAST_POSTS:])


def read_log(text: str, name: str, spell: Sequence[str], warn: Warn) -> Log:
    """`name` is the file's stem. Each of `spell` is a name, or "Ford=Fjord" to correct one."""
    pairs = [[one_line(side) for side in entry.split("=")] for entry in spell]
    if bad := [entry for entry, pair in zip(spell, pairs, strict=True) if pair[2:] or "" in pair]:
        raise Refused(f"Cannot read --spell '{bad[0][:60]}'. Write it like Fjord or Ford=Fjord.")
    raw = read_posts(text)
    posts = cleaned(raw, {pair[0]: pair[-1] for pair in pairs}, warn)
    if not any(post.speaker for post in posts):
        raise Unreadable(
            "This is neither a save nor a table log: no line says who is speaking. "
            "Start each with a name and a colon, as in 'GM: Six punks surround you.'"
        )
    if pattern("foundry").search(text):
        warn("Foundry's export does not mark whispers. Delete any from it, or they will be told.")
    title, spellings = _heading(posts[0]) or _titled(name), tuple(pair[-1] for pair in pairs)
    return Log(title, posts, raw, spellings, recorded=bool(pattern("time codes").search(text)))


def _heading(first: Post) -> str:
    line = "" if first.speaker else first.text.partition("\n")[0]
    found = re.fullmatch(r"(?:#+ |title: ?)(.{1,100})", line, re.IGNORECASE)
    return found[1] if found and not pattern("scene headings").match(line) else ""


def _titled(name: str) -> str:
    """From a file's name, unless that only says what kind of file it is."""
    name = one_line(re.sub(r"[-_]|\[\d+\]", " ", name))
    if not name or pattern("file names").fullmatch(name):
        return UNTITLED
    first, *rest = name.split()
    small = WORDS.listing("small in titles")
    return " ".join([capitalised(first), *(w if w in small else capitalised(w) for w in rest)])
