"""A table's log as a film: the players' moves and the GM's results, as one story."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import dropwhile

from narrator.language.inflection import listed, number_values
from narrator.language.pronouns import PRONOUNS
from narrator.language.retelling.retell import is_move, retell
from narrator.language.retelling.table_talk import proposed
from narrator.language.sentences import sentences
from narrator.recap import editing
from narrator.recap.film import Film, Part, scene_heading
from narrator.recap.logs.narration import about, is_table_talk, narration, without_asides
from narrator.recap.logs.posts import Post, bare, posts
from narrator.recap.logs.table import NAMELESS, Table, seat, seated
from narrator.recap.shots import Clip, Cut, Reel, Shot, overlap
from narrator.recap.vocabulary import pattern
from narrator.recap.writers import Warn
from rules import limits
from rules.errors import Unreadable

_RESTATED = 0.6  # the share of a GM's sentence that may be the player's own words
_EVERYONE = r"(?i)\b(you) (?:both|all|two|three|four|guys)\b(?! \w+s\b)|\b(?:both|all) of (you)\b"


@dataclass
class _Exchange:
    """A player's move, and what the GM makes of it. An opening has no player."""

    hero: Part | None = None
    move: str = ""
    results: list[str] = field(default_factory=list)
    successes: int | None = None

    @cached_property
    def retold(self) -> tuple[str, ...]:
        if not (hero := self.hero):
            return ()
        # Who falls is for the GM to say, or failing that, the dice.
        kills = 0 if self.results else self.successes
        told = retell(
            self.move,
            name=hero.name,
            pronouns=PRONOUNS[hero.pronouns],
            aliases=filter(None, [hero.player]),
            kills=kills,
            keep=lambda clause: not is_table_talk(clause),
        )
        return told.sentences if told else ()


@dataclass
class _Scene:
    heading: str = ""
    exchanges: list[_Exchange] = field(default_factory=lambda: [_Exchange()])


def adapt(
    text: str, *, title: str, gm: str | None, cast: Sequence[str], cut: Cut, warn: Warn
) -> Film:
    log = posts(text)
    table = seated(log, gm, cast, warn)
    scenes = _scenes(_spoken(log, table), table)
    moved = {each.hero for scene in scenes for each in scene.exchanges if each.retold}
    stars = [hero for hero in table.heroes.values() if hero in moved][: limits.HEROES]
    reels: list[Reel] = []
    for scene in scenes:
        if shots := [shot for each in scene.exchanges if (shot := _shot(each, stars)).clips]:
            reels.append(Reel(scene.heading or scene_heading(len(reels) + 1), "", shots))
    if not reels:
        raise Unreadable(
            "This log holds only table talk, so there is no story to tell. "
            "If the GM was mistaken for a player, pass --gm NAME."
        )
    if unsure := [star.name for star in stars if star.pronouns == "they" and not cast]:
        warn(f"Calling {listed(unsure)} 'they'. To change that, pass --cast PLAYER=HERO:she.")
    director = next(bare(post.speaker) for post in log if seat(post.speaker) == table.gm)
    crew = [] if pattern("the gm").fullmatch(director) else [("Directed by", director)]
    return Film(
        title=_title(log) or title,
        chapters=editing.chapters(reels, stars, cut),
        cast=tuple(star for star in stars if star.name != NAMELESS),
        finished=reels[-1].heading == "Epilogue" or _ends(log),
        crew=(*crew, ("Story", "the table, in its own words")),
        stunt=editing.best_stunt(reels),
    )


def _title(log: Sequence[Post]) -> str:
    first = "" if log[0].speaker else log[0].text.partition("\n")[0].strip()
    found = re.fullmatch(r"(?:#+ |title: ?)(.{1,100})", first, re.IGNORECASE)
    return found[1] if found and not pattern("scene headings").match(first) else ""


def _ends(log: Sequence[Post]) -> bool:
    return any(pattern("the end").search(post.text) for post in log[-6:])


def _spoken(log: Sequence[Post], table: Table) -> Iterator[Post]:
    """What was said aloud. A typed transcript puts all of it in quotation marks."""
    told = [post.text for post in log if seat(post.speaker) == table.gm]
    quoted = sum(text[0] in '"“' for text in told) * 2 > len(told)
    for post in log:
        if re.search(r"\bOOC\b", post.speaker, re.IGNORECASE):
            continue
        text = _unquoted(post.text) if quoted and post.speaker else post.text
        yield Post(post.speaker, without_asides(text).strip() if post.speaker else text)


def _unquoted(text: str) -> str:
    marks = [mark.start() for mark in re.finditer('["“”]', text)]
    if len(marks) < 2 or (marks[0] and not is_table_talk(text[: marks[0]])):
        return text.strip('"“”') if len(marks) == 1 else text
    inside = text[marks[0] + 1 : marks[-1]]
    return re.sub(
        '["”] ([^"“”]{0,200}) ["“]', lambda gap: "\n" if is_table_talk(gap[1]) else gap[0], inside
    )


def _scenes(log: Iterator[Post], table: Table) -> list[_Scene]:
    scenes = [_Scene()]
    asked: tuple[Part, str] | None = None  # "Can I swing from the lantern?", until the GM answers
    for post in log:
        who, text = seat(post.speaker), post.text
        if who in ("", table.gm) and (heading := pattern("scene headings").match(text)):
            scenes.append(_Scene("Epilogue" if "epilogue" in heading[0].lower() else ""))
            text = text[heading.end() :]
        elif who == table.gm and pattern("cuts").match(text):
            scenes.append(_Scene())
        exchanges = scenes[-1].exchanges
        if who == table.gm:
            if asked and pattern("consent").match(text):
                _add_move(exchanges, *asked)
            asked = None
            exchanges[-1].results += narration(text)
        elif who in table.heroes and (move := _deeds(text)):
            _add_move(exchanges, table.heroes[who], move)
        elif who in table.heroes and (move := proposed(text[: limits.ACTION_CHARACTERS])):
            asked = (table.heroes[who], move)
        if count := re.search(r"(\w+) (?:success|hits?\b|under my target)", text[:500]):
            word = count[1].lower()
            known = {"no": 0, **number_values()}
            exchanges[-1].successes = int(word[:9]) if word.isdecimal() else known.get(word)
    return scenes


def _deeds(text: str) -> str:
    """A player's post, less the sentences that are all table talk. The reteller does the rest."""
    kept = [
        sentence
        for sentence in sentences(text[: limits.ACTION_CHARACTERS])
        if not pattern("chatter").search(sentence.partition('"')[0])
        and not pattern("player talk").match(sentence)
    ]
    # What comes before the first deed is only thinking aloud.
    return "\n".join(dropwhile(lambda each: not (each[0] in ".…" or is_move(each)), kept))


def _add_move(exchanges: list[_Exchange], hero: Part, move: str) -> None:
    last = exchanges[-1]
    if last.hero != hero or last.results or len(last.move) > limits.ACTION_CHARACTERS:
        exchanges.append(_Exchange(hero, move))
    elif move.startswith(("..", "…")) or last.move.endswith(("..", "…")):
        # One breath, across the GM's handing out a die.
        last.move = f"{last.move.rstrip('.… ')} {move.lstrip('.… ')}"
    else:
        last.move += f"\n{move}"


def _shot(exchange: _Exchange, stars: Sequence[Part]) -> Shot:
    move = exchange.retold
    hero = exchange.hero if exchange.hero in stars else None
    you = hero or _party(stars)
    lines = [Clip(sentence) for sentence in move]
    # The GM may well say again what was only an attempt, as that is how it comes off.
    done = re.sub(r"\btr(?:y|ies|ying) to [^.!]*", "", " ".join(move))
    for result in exchange.results:
        for star in stars:  # "Mei, you see..." says who "you" is
            called = re.match(
                rf"@?(?:{re.escape(star.name)}|{re.escape(star.player)})[,:] ", result
            )
            if called and re.search(r"\byour?\b", result):
                you, result = star, result[called.end() :]
        result, together = re.subn(_EVERYONE, lambda m: m[1] or m[2], result)
        you = _party(stars) if together else you
        if overlap(result, done) < _RESTATED:
            named = bool(lines) and you.name in lines[-1].text and you.pronouns != "they"
            after_long_move = len(lines) == len(move) > 2
            lines.append(Clip(about(result, you, named=named), breaks=after_long_move))
    stunt = " ".join(move)
    return Shot(lines, hero=hero, opens=not exchange.hero, stunt=stunt, weight=len(stunt) // 40)


def _party(stars: Sequence[Part]) -> Part:
    if len(stars) == 1:
        return stars[0]
    return Part(listed(star.name for star in stars) or "the heroes")
