"""A model reads a table's log, and works out its cast and its scenes."""

import json
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from pydantic import BaseModel, ValidationError

from narrator.model.asking import ask_json
from narrator.model.backend import ModelFailure, Request
from narrator.recap.commission import Commission
from narrator.recap.film import Chapter, Film, Paragraph, Part, scene_heading
from narrator.recap.logs.log import UNTITLED, Log
from narrator.recap.logs.narration import narration
from narrator.recap.logs.posts import bare
from narrator.recap.logs.seating import by_seat, casting, find_seat, is_role
from narrator.telling.model.shot_list import clip
from narrator.user.safe_text import one_line
from prompts import Prompt
from rules import limits
from rules.content import Pronoun
from rules.text import words

_RECALLED = 6  # earlier scenes that a later part of a long log is shown


class _Role(BaseModel):
    player: str
    name: str
    pronouns: Pronoun = "they"


class _Scene(BaseModel):
    start: int  # the number of its first post
    place: str = ""
    summary: str = ""
    continues: bool = False  # it is the rest of the scene before


class _Outline(BaseModel):
    title: str = ""
    cast: list[_Role] = []
    scenes: list[_Scene]


def outlined(log: Log, commission: Commission, gm: str | None, cast: Sequence[str]) -> Film:
    """A film for the screenwriter: each scene's text is a summary, and its facts are its posts."""
    said = by_seat(log.posts)
    director = bare(said[find_seat(gm, said)][0].speaker) if gm else ""
    given = casting(cast, {s: posts for s, posts in said.items() if s != director.casefold()})
    roles = {
        seat: _Role(player=bare(said[seat][0].speaker), name=name, pronouns=pronouns or "they")
        for seat, (name, pronouns) in given.items()
        if name
    }
    lines = [clip(f"{p.speaker}: {p.text}".lstrip(": "), commission.room // 3) for p in log.posts]
    title, scenes = "", list[_Scene]()
    for part in _parts(lines, commission.room):
        known = {"gm": director, "cast": list(roles.values()), "earlier": scenes[-_RECALLED:]}
        posts = [(at + 1, one_line(lines[at])) for at in part]
        try:
            prompt = commission.prompt("recap-log", **known, names=log.spellings, posts=posts)
        except ModelFailure as failure:
            commission.warn(str(failure))
            break
        ask = partial(_ask, commission, prompt, part, log)
        reply = commission.reply(prompt, ask, "That part of the log is taken as one scene.")
        outline = _Outline.model_validate_json(reply) if reply else _Outline(scenes=[])
        title = title or outline.title
        for role in outline.cast:
            if (seat := bare(role.player).casefold()) in said and one_line(role.name):
                roles.setdefault(seat, role)
        scenes += _in_order(outline.scenes, part)
    stars = [_part(role, given.get(seat, ("", None))[1]) for seat, role in roles.items()]
    return Film(
        title=clip(one_line(title), 100) if title and log.title == UNTITLED else log.title,
        chapters=tuple(_chapters([s for s in scenes if s is scenes[0] or not s.continues], lines)),
        cast=tuple(stars[: limits.HEROES]),
        finished=log.ends,
        crew=(("Directed by", director),) if director and not is_role(director) else (),
    )


def _parts(lines: Sequence[str], room: int) -> Iterator[range]:
    """Runs of lines that each fit in a prompt."""
    start = size = 0
    for at, line in enumerate(lines):
        size += len(line) + len(f"[{at}] ")
        if size > room:
            yield range(start, at)
            start, size = at, len(line)
    yield range(start, len(lines))


def _ask(commission: Commission, prompt: Prompt, part: range, log: Log) -> str:
    def canned() -> str:
        told = (each for at in part for each in narration(log.posts[at].text))
        sure = islice((each for each in told if "you" not in words(each)), 8)
        return json.dumps({"scenes": [{"start": part.start + 1, "summary": " ".join(sure)}]})

    request = Request(prompt, canned, max_tokens=1_500, temperature=0.2)
    try:
        return _Outline.model_validate(ask_json(commission.backend, request)).model_dump_json()
    except ValidationError:
        raise ModelFailure("The model's outline was not in the shape asked for.") from None


def _in_order(scenes: Sequence[_Scene], part: range) -> list[_Scene]:
    """The scenes that start within this part, the first of them at its first post."""
    within = {scene.start: scene for scene in scenes if scene.start - 1 in part}
    first, *rest = [within[start] for start in sorted(within)] or [_Scene(start=0)]
    return [first.model_copy(update={"start": part.start + 1}), *rest]


def _part(role: _Role, pronouns: Pronoun | None) -> Part:
    name, player = (clip(one_line(each), 60) for each in (role.name, role.player))
    billed = not is_role(player) and player.casefold() != name.casefold()
    player = player.title() if player.isupper() else player
    return Part(name, "", pronouns or role.pronouns, player=player if billed else "", star=True)


def _chapters(scenes: Sequence[_Scene], lines: Sequence[str]) -> Iterator[Chapter]:
    ends = [*(scene.start for scene in scenes[1:]), len(lines) + 1]
    for number, (scene, end) in enumerate(zip(scenes, ends, strict=False), 1):
        summary = one_line(scene.summary)
        first, *rest = lines[scene.start - 1 : end - 1]
        paragraphs = (
            Paragraph(summary, facts=(first,)),
            *(Paragraph("", facts=(r,)) for r in rest),
        )
        yield Chapter(scene_heading(number), paragraphs, clip(one_line(scene.place), 200), summary)
