"""One small game, as each exporter would write it."""

import csv
import json
from html import escape
from io import StringIO
from textwrap import wrap

import pytest

from narrator.recap.recapping import recap
from rules.errors import Unreadable

GAME = [
    ("GM", "Four guards block the gate of the salt & tea café. What do you do?"),
    ("Mei", "I run up the wall, draw my sword and grin"),
    ("GM", "Nice, two bonus dice. Roll 5d6."),
    ("GM", "Two guards topple into the moat, one after the other. A spear grazes your arm."),
]
STORY = (
    "Four guards block the gate of the salt & tea café. Mei runs up the wall, draws her sword and "
    "grins. Two guards topple into the moat, one after the other. "
    "A spear grazes Mei's arm."
)
DISCORD = [
    *GAME[:3],
    ("Mei", "!r 5d6"),
    ("Rolly", "Mei, the bones say `4` and fortune smiles on 3 of them"),
    ("GM", "||The captain is her brother.||"),
    GAME[3],
]
RULE = "=" * 62


def discord_text():
    said = [(who, says) for who, says in DISCORD if who != "Rolly"]  # this format marks no bots
    after = "{Embed}\nA map of the gate\nThe moat is forty feet deep.\n\n{Reactions}\nfire (2)\n\n"
    body = "".join(f"[3/6/2026 8:01 PM] {who} (pinned)\n{says}\n\n{after}" for who, says in said)
    head = (
        f"{RULE}\nGuild: Inn\nChannel: Games / gate\nTopic: The hills are full of wolves.\n{RULE}"
    )
    return f"{head}\n\n{body}{RULE}\nExported 6 message(s)\n{RULE}\n"


def discord_json():
    def message(who, says, type="Default"):
        author = {"id": who, "name": f"{who}_99", "nickname": who, "isBot": who == "Rolly"}
        return {"id": "1", "type": type, "content": says, "author": author, "embeds": []}

    joined = message("GM", "Joined the server at long last.", "GuildMemberJoin")
    messages = [joined, *(message(*post) for post in DISCORD)]
    return json.dumps({"guild": {"name": "Inn"}, "messages": messages}, indent=2)


def discord_csv(delimiter=","):
    rows = [(1, who.replace("Rolly", "Dice Maiden"), "2026", says, "", "") for who, says in DISCORD]
    header = ("AuthorID", "Author", "Date", "Content", "Attachments", "Reactions")
    csv.writer(out := StringIO(), delimiter=delimiter).writerows([header, *rows])
    return out.getvalue()


def discord_html():
    def group(who, says):
        tag = "<span class=chatlog__author-tag>BOT</span>" if who == "Rolly" else ""
        hidden = f'<span class="chatlog__markdown-spoiler">{says.strip("|")}</span>'
        return (
            "<div class=chatlog__message-group><div class=chatlog__reply-content>An old line.</div>"
            f"<div class=chatlog__header><span class=chatlog__author>{who}</span>{tag}"
            "<span class=chatlog__timestamp>3/6/2026 8:01 PM</span></div>"
            '<div class="chatlog__content"><span class=chatlog__markdown-preserve>'
            f"{hidden if '||' in says else escape(says)}</span>"
            "<span class=chatlog__edited-timestamp>(edited)</span></div></div>"
        )

    return f"<!DOCTYPE html><title>Inn</title>{''.join(group(*post) for post in DISCORD)}"


def roll20():
    def message(kind, who, says):
        label = f'<span class="tstamp">8:01PM</span><span class="by">{who}:</span>' if who else ""
        return f'<div class="message {kind}" data-messageid="-N1">{label}{says}</div>\n'

    sheet = '<div class="sheet-rolltemplate-simple">The sword bites deep.</div>'
    return "<!DOCTYPE html><body>" + "".join(
        [
            message("desc", "", escape(GAME[0][1])),
            message("general you", "Mei", escape(GAME[1][1])),
            message("general", "", sheet),
            message("rollresult", "Mei", '<div class="formula">rolling 5d6</div>'),
            message("private", "(To Mei)", "The captain is your brother."),
            message("general", "GM (GM)", GAME[2][1]),
            message("general", "", GAME[3][1]),
        ]
    )


def foundry():
    said = [*GAME[:3], ("Mei", "5d6 = 4 + 1 + 2 + 6 + 3 = 16"), GAME[3]]
    posts = (f"[3/6/2026, 8:01:12 PM] {who}\n{says}" for who, says in said)
    return "\n---------------------------\n".join(posts).replace("] GM", "] Gamemaster")


def sillytavern():
    lines = [
        {"user_name": "Mei", "character_name": "Old Wu", "chat_metadata": {}},
        {"name": "System", "is_user": False, "is_system": True, "mes": "The chat begins here."},
        *(
            {"name": who.replace("GM", "Old Wu"), "is_user": who == "Mei", "mes": says}
            for who, says in GAME
        ),
    ]
    return "\n".join(map(json.dumps, lines))


def captions(head, point, first, later):
    cues = [
        (first if at == 0 else later).format(who=who, says=escape(part, quote=False))
        for who, says in GAME
        for at, part in enumerate(wrap(says, 30))
    ]
    timed = (f"{n}\n00:00:{n:02}{point}000 --> 00:00:{n:02}{point}900" for n in range(1, 60))
    return head + "".join(f"{time}\n{cue}\n\n" for time, cue in zip(timed, cues, strict=False))


def whisper():
    parts = ((who, part) for who, says in GAME for part in wrap(says, 45))
    return "\n\n".join(f"**[03:32:56] {who}:** {part}" for who, part in parts)


EXPORTS = {
    "discord.txt": discord_text(),
    "discord.json": discord_json(),
    "discord.csv": discord_csv(),
    "spreadsheet.csv": discord_csv(";"),
    "discord.html": discord_html(),
    "roll20.html": roll20(),
    "foundry.txt": foundry(),
    "tavern.jsonl": sillytavern(),
    "talk.srt": captions("", ",", "{who}: {says}", "{says}"),
    "zoom.vtt": captions("WEBVTT\n\n", ".", "{who}: {says}", "{who}: {says}"),
    "teams.vtt": captions("WEBVTT\n\n", ".", "<v {who}>{says}</v>", "<v {who}>{says}</v>"),
    "copied.txt": captions("The gate, Friday\n\n", ",", "{who}: {says}", "{says}"),
    "whisper.md": whisper(),
}


def film_of(tmp_path, name, text, encoding="utf-8"):
    (path := tmp_path / name).write_bytes(text.encode(encoding))
    return recap(path, title="The Gate", cast=["Mei=Mei:she"])


@pytest.mark.parametrize("name", EXPORTS)
def test_every_format_gives_the_same_film(tmp_path, name):
    typed = film_of(tmp_path, "typed.txt", "\n".join(f"{who}: {says}" for who, says in GAME))
    assert STORY in typed
    assert film_of(tmp_path, name, EXPORTS[name]) == typed
    assert film_of(tmp_path, name, EXPORTS[name].replace("] ", "]\xa0")) == typed
    as_windows_saves_it = EXPORTS[name].replace("\r", "").replace("\n", " \r\n")
    assert film_of(tmp_path, name, as_windows_saves_it, "utf-8-sig") == typed


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("cut.json", discord_json()[:-40], "cut short"),
        ("slack.json", '[{"user": "U1", "text": "The gate falls."}]', "JSON can come from"),
        ("page.html", "<!DOCTYPE html><p>GM: Rain falls.</p>", "no chat in it"),
        ("few.csv", "AuthorID,Date\n1,2026", "Author and Content"),
    ],
)
def test_an_export_that_cannot_be_read_says_why(tmp_path, name, text, cause):
    with pytest.raises(Unreadable, match=cause):
        film_of(tmp_path, name, text)


def test_an_export_may_be_larger_than_other_files(tmp_path):
    page = discord_html().replace("<title>", f"<style>{' ' * 2_000_000}</style><title>")
    assert STORY in film_of(tmp_path, "long.html", page)
