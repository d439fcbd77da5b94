"""A table's log as a film: the players' moves and the GM's results, as one story."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import dropwhile

from narrator.language.inflection import capitalised, listed, number_values
from narrator.language.pronouns import PRONOUNS
from narrator.language.retelling.grammar import among, lemma
from narrator.language.retelling.retell import is_move, retell
from narrator.language.retelling.shift import in_third_person
from narrator.language.retelling.table_talk import proposed
from narrator.language.sentences import sentences
from narrator.recap import editing
from narrator.recap.film import Film, Part, scene_heading
from narrator.recap.logs.log import Log
from narrator.recap.logs.narration import is_remark, is_table_talk, narration, without_brackets
from narrator.recap.logs.posts import Post, bare
from narrator.recap.logs.readable import check_readable
from narrator.recap.logs.seating import NAMELESS, Table, check_seated, is_role, seated
from narrator.recap.shots import Clip, Cut, Reel, Shot, echoes, overlap
from narrator.recap.vocabulary import WORDS, pattern
from narrator.recap.writers import Warn
from rules import limits
from rules.errors import Unreadable
from rules.text import dialogue, stem, without_dialogue, words

_PROSE_WORDS = 10  # fewer are as likely to be a remark
_CROSSED = 4  # posts that may be on their way at once
_RESTATED = 0.6  # the share of a GM's sentence that may be the player's own words
_EVERYONE = r"(?i)\b(you) (?:both|all|two|three|four|guys)\b(?! \w+s\b)|\b(?:both|all) of (you)\b"


@dataclass
class _Exchange:
    """A player's move, and what the GM makes of it. An opening has no player."""

    hero: Part | None = None
    move: str = ""
    results: list[str] = field(default_factory=list)
    successes: int | None = None
    prose: list[str] = field(default_factory=list)  # in place of a move that must be retold

    @property
    def typed(self) -> list[str]:
        return [*sentences(self.move), *self.prose, *self.results]

    @cached_property
    def retold(self) -> tuple[str, ...]:
        if self.prose or not (hero := self.hero):
            return tuple(self.prose)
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


def adapt(log: Log, *, gm: str | None, cast: Sequence[str], cut: Cut, warn: Warn) -> Film:
    """The film of what is surely story. Raises a `WuxiaError` where that is too little."""
    spoken = list(_spoken(log.posts))
    table = seated(spoken, log.raw, gm, cast, warn)
    scenes = _scenes(spoken, table) if table.gms else []
    exchanges = [each for scene in scenes for each in scene.exchanges]
    moved = {each.hero for each in exchanges if each.retold}
    stars = [hero for hero in table.heroes.values() if hero in moved][: limits.HEROES]
    reels: list[Reel] = []
    for scene in scenes:
        if shots := [shot for each in scene.exchanges if (shot := _shot(each, stars)).clips]:
            reels.append(Reel(scene.heading or scene_heading(len(reels) + 1), "", shots))
    told = [clip.text for reel in reels for shot in reel.shots for clip in shot.clips]
    plays = [each.typed for each in exchanges if each.retold and each.results]
    staged = bool(reels) and reels[0].shots[0].opens
    check_readable(replace(log, posts=spoken), told, plays, staged=staged)
    check_seated(table, spoken)  # only now is the answer worth asking for
    if not reels:
        raise Unreadable(
            "This log holds only table talk, so there is no story to tell. "
            "If the GM was mistaken for a player, pass --gm NAME."
        )
    said = Counter(stem(word) for post in spoken for word in words(post.text))
    share = (said & Counter(map(stem, words(" ".join(told))))).total() / said.total()
    warn(f"Kept the {share:.0%} of the table's words that are surely story.")
    called = (star for star in stars if star.pronouns == "they" and star not in table.narrators)
    if not cast and (unsure := listed(star.name for star in called)):
        warn(f"Calling {unsure} 'they'. To change that, pass --cast PLAYER=HERO:she.")
    directors = dict.fromkeys(bare(post.speaker) for post in spoken if post.seat in table.gms)
    director = listed(name for name in directors if not is_role(name))
    return Film(
        title=log.title,
        chapters=editing.chapters(reels, stars, cut),
        cast=tuple(star for star in stars if star.name != NAMELESS),
        finished=reels[-1].heading == "Epilogue" or log.ends,
        crew=(
            *([("Directed by", director)] if director else []),
            ("Story", "the table, in its own words"),
        ),
        stunt=editing.best_stunt(reels),
    )


def _spoken(log: Sequence[Post]) -> Iterator[Post]:
    """What was said aloud. A typed transcript puts all of it in quotation marks."""
    said = [post.text for post in log if pattern("the gm").search(post.speaker)]
    said = said or [post.text for post in log if post.speaker]
    quoted = sum(text[0] in '"“' for text in said) * 2 > len(said)
    for post in log:
        if text := _unquoted(post.text).strip() if quoted and post.speaker else post.text:
            yield Post(post.speaker, text)


def _unquoted(text: str) -> str:
    marks = [mark.start() for mark in re.finditer('["“”]', text)]
    if len(marks) < 2 or (marks[0] and not is_table_talk(text[: marks[0]])):
        return text.strip('"“”') if len(marks) == 1 else text
    inside = text[marks[0] + 1 : marks[-1]]
    return re.sub(
        '["”] ([^"“”]{0,200}) ["“]', lambda gap: "\n" if is_table_talk(gap[1]) else gap[0], inside
    )


def _scenes(log: Sequence[Post], table: Table) -> list[_Scene]:
    scenes = [_Scene()]
    asked: tuple[Part, str] | None = None  # "Can I swing from the lantern?", until the GM answers
    for post in _in_play(log, table):
        text, hero = _with_heroes(post.text, table), table.heroes.get(post.seat)
        if not hero and (heading := pattern("scene headings").match(text)):
            scenes.append(_Scene("Epilogue" if "epilogue" in heading[0].lower() else ""))
            text = text[heading.end() :]
        elif not hero and pattern("cuts").match(text):
            scenes.append(_Scene())
        exchanges = scenes[-1].exchanges
        if post.seat in table.gms:
            if asked and pattern("consent").match(text):
                _add_move(exchanges, *asked)
                text = re.sub(r"(?i)^\W*you (?:can|may)\b[^.!]*\W*", "", text)  # no part of it
            asked = None
            exchanges[-1].results += narration(text)
        elif hero and hero in table.narrators:
            _add_prose(exchanges, hero, _prose(text, hero))
        elif hero and (move := _deeds(text, hero)):
            _add_move(exchanges, hero, move)
        elif hero and (move := proposed(text[: limits.ACTION_CHARACTERS])):
            asked = (hero, move)
        if count := re.search(r"(\w+) (?:success|hits?\b|under my target)", text[:500]):
            word = count[1].lower()
            known = {"no": 0, **number_values()}
            exchanges[-1].successes = int(word[:9]) if word.isdecimal() else known.get(word)
    return scenes


def _in_play(log: Sequence[Post], table: Table) -> Iterator[Post]:
    """Less remarks, answers to small talk, and what players say before the GM begins the story."""
    by_gm = [at for at, post in enumerate(log) if post.seat in table.gms]
    begun = next((at for at in by_gm if any(narration(log[at].text))), 0)
    waiting = range(by_gm[0], begun) if by_gm else range(0)
    chat = ""
    for at, post in enumerate(log):
        gm = post.seat in table.gms
        replies = gm and not sentences(post.text)[2:] and echoes(chat, post.text)
        # A count of successes, or the GM's "sure", is no story, but decides some.
        rules = is_table_talk(post.text) or pattern("consent").match(post.text)
        remark = at in waiting or replies or (not rules and is_remark(post.text, by_gm=gm))
        if not (remark and post.speaker) or pattern("scene headings").match(post.text):
            yield post
        chat = (
            post.text if not gm and pattern("chatter").search(without_dialogue(post.text)) else ""
        )


def _with_heroes(text: str, table: Table) -> str:
    """With each "@player" as their hero."""
    for seat, hero in table.heroes.items() if "@" in text else ():
        text = re.sub(rf"(?i)@{re.escape(seat)}\b", hero.name.replace("\\", ""), text)
    return re.sub(r"(?<!\w)@(?=\w)", "", text)


def _prose(text: str, hero: Part) -> list[str]:
    """The story in a post by a player who writes in the third person; nothing for a remark."""
    told = list(narration(text))
    said = words(" ".join(told))
    of_someone = not {*WORDS.listing("third person"), *words(hero.name)}.isdisjoint(said)
    goes_on = text.startswith(("But ", "And ", "..", "…"))
    return told if of_someone or goes_on or dialogue(text) or len(said) >= _PROSE_WORDS else []


def _add_prose(exchanges: list[_Exchange], hero: Part, told: list[str]) -> None:
    """Such a post is kept as written. If it does not say whose it is, the film does."""
    if not told:
        return
    last = exchanges[-1]
    if told[0].startswith(("..", "…")):  # others may have posted in the middle of the sentence
        own = next((each for each in exchanges[:-_CROSSED:-1] if each.hero == hero), last)
        if own.hero == hero and own.prose[-1].endswith(("..", "…")):
            rest = told[0].lstrip(".… ")
            own.prose += [f"{own.prose.pop().rstrip('.… ')} {rest}", *told[1:]]
            return
    if last.hero == hero and not last.results:
        last.prose += told
        return
    narrated = without_dialogue(" ".join(told))
    first = "".join(sentences(narrated)[:1])
    if not words(narrated):
        told = [f"{capitalised(hero.called)} says, {told[0]}", *told[1:]]
    elif not re.search(rf"\b{re.escape(hero.name[:3])}", first):  # Alex is Aleksandra
        told = [*_signed(capitalised(told[0].lstrip(".… ")), hero), *told[1:]]
    exchanges.append(_Exchange(hero, prose=told))


def _signed(sentence: str, hero: Part) -> list[str]:
    """With the hero's name for a "she" or "he" that is its subject; or else after a cut to them."""
    subject = re.match(r'((?:\w+ing\b[^,"“]*, )?)(s?he)(?= )', sentence, re.IGNORECASE)
    if (
        subject
        and hero.pronouns in (subject[2].lower(), "they")
        and (subject[1] or hero.pronouns != "they")
    ):
        return [f"{subject[1]}{hero.called}{sentence[subject.end() :]}"]
    return [f"Cut to {hero.called}.", sentence]


def _deeds(text: str, hero: Part) -> str:
    """A player's post, less the sentences that are all table talk. The reteller does the rest."""
    kept = [
        sentence
        for sentence in sentences(without_brackets(text[: limits.ACTION_CHARACTERS]))
        if not pattern("chatter").search(sentence.partition('"')[0])
        and not pattern("player talk").match(sentence)
    ]
    # What comes before the first deed is only thinking aloud.
    return "\n".join(dropwhile(lambda each: not (each[0] in ".…" or _is_deed(each, hero)), kept))


def _is_deed(sentence: str, hero: Part) -> bool:
    """A move says whose it is, or opens on a verb with its object, as "Come on" does not."""
    said = words(sentence)
    own = not {"i", "i'm", "i'll", "we", "my", "he", "she", *words(hero.name)}.isdisjoint(said)
    order = len(said) > 2 and among(lemma(said[0]), "action verbs")
    return bool(own or order or dialogue(sentence)) and is_move(sentence)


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
            called = re.match(rf"(?:{re.escape(star.name)}|{re.escape(star.player)})[,:] ", result)
            if called and re.search(r"\byour?\b", result):
                you, result = star, result[called.end() :]
        result, together = re.subn(_EVERYONE, lambda m: m[1] or m[2], result)
        you = _party(stars) if together else you
        if dialogue(result) or overlap(result, done) < _RESTATED:
            named = bool(lines) and you.name in lines[-1].text and you.pronouns != "they"
            after_long_move = len(lines) == len(move) > (0 if exchange.prose else 2)
            pronouns = PRONOUNS[you.pronouns]
            told = in_third_person(result, you.name, pronouns, named=named, many=not you.star)
            lines.append(Clip(capitalised(told), breaks=after_long_move))
    stunt = " ".join(each for each in move if not each.startswith("Cut to "))
    opens, written = not exchange.hero, bool(exchange.prose)
    return Shot(lines, hero, opens=opens, stunt=stunt, weight=len(stunt) // 40, written=written)


def _party(stars: Sequence[Part]) -> Part:
    if len(stars) == 1:
        return stars[0]
    return Part(listed(star.name for star in stars) or "the heroes")
