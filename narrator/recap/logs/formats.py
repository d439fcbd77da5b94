"""A log in any known format, as posts. The format is told from the text, not the file's name."""

import csv
import html
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from io import StringIO
from itertools import groupby

import webvtt
from bs4 import BeautifulSoup, Tag
from pydantic import BaseModel, Field, ValidationError
from webvtt import errors

from narrator.recap.logs import pasted
from narrator.recap.logs.posts import Post
from narrator.user.safe_text import printable
from rules.errors import Unreadable

_UNLABELLED = "Speaker"
_CSV_HEADER = re.compile(r'(?im)^(?=.*\bAuthor ?ID\b)[\w "]*([,;\t])[\w ",;\t]*$')


class _Author(BaseModel):
    id: str = ""
    name: str
    nickname: str | None = None
    bot: bool = Field(False, alias="isBot")


class _DiscordMessage(BaseModel):
    type: str = "Default"
    content: str
    author: _Author


class _DiscordExport(BaseModel):
    messages: list[_DiscordMessage]


class _TavernMessage(BaseModel):
    """A line of SillyTavern's JSONL. The first holds the chat's settings, and no message."""

    name: str = ""
    mes: str = ""
    is_user: bool = True
    is_system: bool = False


def read_posts(text: str) -> list[Post]:
    """Every post, with its markup still in it. Raises `Unreadable` for a damaged export."""
    text = re.sub("[\u200b\u200e\u200f]", "", unicodedata.normalize("NFC", printable(text)))
    text = "\n".join(line.rstrip() for line in text.replace("\xa0", " ").split("\n")).strip()
    start = text[:2000]
    try:
        if re.match(r'\[?\s*\{\s*"', start):
            return _tavern(text) if re.search(r'"(?:mes|user_name)":', start) else _discord(text)
        if re.match(r"(?i)<(?:!doctype|!--|html\b|head\b|meta\b|div )", start):
            return _page(BeautifulSoup(text, "html.parser"))
        if cue := re.search(r"(?m)^(?:WEBVTT|\d+\n[\d:,.]+ *-->)", start):
            return _captions(text[cue.start() :])
        if re.match(r"[\d:.]+ *-->", start):  # cues, copied out of their file
            return _captions(f"WEBVTT\n\n{text}")
        if header := _CSV_HEADER.search(start):
            return _discord_csv(text[header.start() :], header[1])
    except (ValidationError, csv.Error, errors.MalformedFileError, errors.MalformedCaptionError):
        raise Unreadable(
            "This file is damaged or cut short, or is an export that cannot be read. JSON can "
            "come from DiscordChatExporter or SillyTavern. Export it again, or restore a copy."
        ) from None
    return pasted.posts(text)


def _discord(text: str) -> list[Post]:
    messages = _DiscordExport.model_validate_json(text).messages
    names = {each.author.id: each.author.nickname or each.author.name for each in messages}
    return _with_mentions(
        (
            Post(each.author.nickname or each.author.name, each.content, each.author.bot)
            for each in messages
            if each.type in ("Default", "Reply")  # the others are joins, pins and calls
        ),
        names,
    )


def _discord_csv(text: str, delimiter: str) -> list[Post]:
    header, *rows = csv.reader(StringIO(text), delimiter=delimiter)
    columns = [name.replace(" ", "").casefold() for name in header]
    if not {"author", "content"} <= set(columns):
        raise Unreadable("This CSV needs the Author and Content columns of DiscordChatExporter.")
    cells = [dict(zip(columns, row, strict=False)) for row in rows]
    said = [row for row in cells if row.get("author", "").strip() and row.get("content")]
    names = {row.get("authorid", ""): row["author"].strip() for row in said}
    return _with_mentions((Post(row["author"].strip(), row["content"]) for row in said), names)


def _with_mentions(posts: Iterable[Post], names: Mapping[str, str]) -> list[Post]:
    def named(code: re.Match[str]) -> str:
        return f"@{names[code[1]]}" if code[1] in names else code[0]

    return [replace(post, text=re.sub(r"<@!?(\d+)>", named, post.text)) for post in posts]


def _tavern(text: str) -> list[Post]:
    """The model's character tells the story, and so sits in the GM's chair."""
    lines = filter(str.strip, text.split("\n"))
    messages = [each for each in map(_TavernMessage.model_validate_json, lines) if each.mes]
    return [
        Post(each.name if each.is_user else "Narrator", each.mes)
        for each in messages
        if not each.is_system
    ]


def _page(page: BeautifulSoup) -> list[Post]:
    for mark in page.find_all("br"):
        mark.replace_with("\n")
    if groups := page.select(".chatlog__message-group"):
        return [post for group in groups for post in _discord_group(group)]
    if messages := page.select("div.message[data-messageid]"):
        return list(_roll20(messages))
    raise Unreadable(
        "This page has no chat in it. It can be DiscordChatExporter's HTML, or Roll20's chat "
        "archive: choose Show on One Page, and save it as a complete web page."
    )


def _discord_group(group: Tag) -> Iterator[Post]:
    """Messages in a row by one author. A group with no author is a notice."""
    if author := group.select_one(".chatlog__author"):
        bot = group.select_one(".chatlog__author-tag") is not None
        for spoiler in group.select(".chatlog__markdown-spoiler"):
            spoiler.string = f"||{spoiler.get_text()}||"
        for block in group.select(".chatlog__markdown-quote, h1, h2, h3, li"):
            block.append("\n")
        for content in group.select(".chatlog__content"):
            yield Post(author.get_text().strip(), content.get_text(), bot)


def _roll20(messages: Iterable[Tag]) -> Iterator[Post]:
    """A message with no label is by the last speaker, but for an emote or a description."""
    speaker = ""
    for message in messages:
        kinds = set(message.get_attribute_list("class"))
        if label := message.select_one(".by"):
            speaker = label.get_text().strip().removesuffix(":")
        for roll in message.select(".inlinerollresult"):
            roll.string = "[[roll]]"
        for part in message.select(".by, .tstamp, [class*=sheet-rolltemplate]"):
            part.clear()
        if kinds.isdisjoint({"private", "whisper", "hidden-message"}):
            text = " ".join(message.get_text().split())
            if kinds & {"desc", "emote"}:
                yield Post("Narrator", text)
            elif "general" in kinds:
                yield Post(speaker, text)


def _captions(text: str) -> list[Post]:
    """The cues of SRT or WebVTT, run together for as long as one person speaks."""
    format = "vtt" if text.startswith("WEBVTT") else "srt"
    speaker, said = _UNLABELLED, []
    for cue in webvtt.WebVTT.from_buffer(StringIO(text), format=format).captions:
        for line in html.unescape(cue.text).split("\n"):
            label, words = (cue.voice, line) if cue.voice else pasted.labelled(line)
            speaker = label or speaker
            said.append(Post(speaker, words.strip()))
    runs = groupby(said, lambda post: post.speaker)
    return [Post(who, " ".join(post.text for post in run)) for who, run in runs]
