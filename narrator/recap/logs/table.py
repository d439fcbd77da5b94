"""Who sits where: the GM, the players, and the heroes whom they play."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from narrator.language.inflection import capitalised, listed
from narrator.language.sentences import sentences
from narrator.recap.film import Part
from narrator.recap.logs.posts import Post, bare
from narrator.recap.vocabulary import WORDS, pattern
from narrator.recap.writers import Warn
from rules.content import Pronoun
from rules.errors import Ambiguous, Refused, Unreadable, unknown

_NAME = r"[^\W\d_a-z][^\W\d_]{1,20}(?: [^\W\d_a-z][^\W\d_]{1,20}){0,2}"
_SUBJECT = re.compile(
    rf"(?:(?:Then|Now|And|So|O[Kk]|Okay),? )?({_NAME}) (?:[a-z]+ly |then |also )?[a-z]+s\b"
)
_ADDRESSED = re.compile(rf"({_NAME}), ")
_CAST = re.compile(r"(?:([^=]+)=)?([^=]*?)(?:[:/](she|he|they))?")
NAMELESS = "the hero"
_LISTED = 8  # speakers that a message names
_PRONOUNS: dict[str, Pronoun] = {"she": "she", "he": "he", "they": "they"}


@dataclass(frozen=True)
class Table:
    gm: str
    heroes: Mapping[str, Part]  # by seat


def seat(speaker: str) -> str:
    """The same for every spelling of one speaker's label."""
    return bare(speaker).casefold()


def seated(log: Sequence[Post], gm: str | None, cast: Sequence[str], warn: Warn) -> Table:
    said: defaultdict[str, list[Post]] = defaultdict(list)
    for post in log:
        if post.speaker and not pattern("bots").search(post.speaker):
            said[seat(post.speaker)].append(post)
    if not said:
        raise Unreadable(
            "This is neither a save nor a table log: no line says who is speaking. "
            "Start each with a name and a colon, as in 'GM: Six punks surround you.'"
        )
    head = _find(gm, said) if gm else _gm(said, warn)
    told = [sentence for post in said[head] for sentence in _sentences(post)]
    players = {each: posts for each, posts in said.items() if each != head}
    given = _given(cast, players)
    return Table(head, {each: _hero(players[each], told, given.get(each)) for each in players})


def _names(said: Mapping[str, list[Post]]) -> list[str]:
    return [bare(posts[0].speaker) for posts in said.values()][:_LISTED]


def _find(name: str, said: Mapping[str, list[Post]]) -> str:
    wanted = seat(name.strip())
    matches = [each for each in said if wanted in re.split(r"[\s#_.|]+", each)]
    if wanted in said or len(matches) == 1:
        return wanted if wanted in said else matches[0]
    raise Refused(unknown("speaker in the log", name, _names(said)))


def _gm(said: Mapping[str, list[Post]], warn: Warn) -> str:
    labelled = [
        each
        for each, posts in said.items()
        if any(pattern("the gm").search(post.speaker) for post in posts)
    ]
    if len(labelled) == 1:
        return labelled[0]
    others = [each for each in said if not pattern("a player").fullmatch(each)]
    if len(others) == 1 < len(said):
        return others[0]
    cues = {
        each: sum(bool(pattern("gm cues").search(post.text)) for post in posts)
        for each, posts in said.items()
    }
    first, second = [*sorted(cues.values(), reverse=True), 0][:2]
    if labelled or first < 2 or first <= 3 * second:
        raise Ambiguous(
            f"Cannot tell who the GM is. The speakers are {listed(_names(said))}: "
            "name one with --gm NAME."
        )
    head = max(cues, key=cues.__getitem__)
    warn(f"Taking {bare(said[head][0].speaker)} to be the GM. If not, pass --gm NAME.")
    return head


def _given(cast: Sequence[str], players: Mapping[str, list[Post]]) -> dict[str, tuple[str, str]]:
    """The hero and pronouns for each seat that --cast names."""
    given = {}
    for entry in cast:
        found = _CAST.fullmatch(" ".join(entry.split())[:200])
        if not found or not (found[1] or len(players) == 1):
            raise Refused(f"Cannot read --cast '{entry[:60]}'. Write it like Alice=Mei:she.")
        player = _find(found[1], players) if found[1] else next(iter(players))
        given[player] = (found[2].strip(), found[3] or "")
    return given


def _hero(posts: list[Post], told: list[str], given: tuple[str, str] | None) -> Part:
    player = bare(posts[0].speaker)
    own = [sentence for post in posts for sentence in _sentences(post)]
    name, pronouns = given or ("", "")
    handle = re.match(r"[^\W\d_]+(?:[ '’-][^\W\d_]+)*", player)  # less any "#1234" or emoji
    anonymous = not handle or bool(pattern("a player").fullmatch(player))
    name = name or _from_label(posts) or _from_words(own, told if anonymous else [])
    if not name:
        called = player if anonymous or not handle else handle[0]
        name = capitalised(called) if handle and called.casefold() != "player" else NAMELESS
    return Part(
        name=name,
        pronouns=_PRONOUNS.get(pronouns) or _pronouns(name, posts, own, told),
        player=""
        if anonymous or player.casefold().startswith(name.casefold())
        else capitalised(player),
        star=True,
    )


def _sentences(post: Post) -> list[str]:
    text = re.sub('["“”]', "", post.text) if post.text[0] in '"“' else post.text
    return sentences(text.replace("*", ""))


def _from_label(posts: list[Post]) -> str:
    """As in "Alice (Mei)"."""
    for post in posts:
        aside = re.search(rf"[(\[](?:as |playing )?({_NAME})[)\],]", post.speaker)
        if aside and not aside[1].isupper():
            return aside[1]
    return ""


def _from_words(own: list[str], told: list[str]) -> str:
    """Whom the player says that they play, or else whom they keep putting before a verb."""
    for sentence in own:
        if found := re.search(
            rf"\b(?:[Pp]laying(?: as)?|[Mm]y character(?: is|,)) ({_NAME})", sentence
        ):
            return found[1]
    names = Counter(_proper(_SUBJECT, own))
    first_person = sum(sentence.startswith("I ") for sentence in own)
    if not names or names.total() * 2 < first_person:
        echoed = Counter(name for name in _proper(_SUBJECT, told) if name in names)
        names = Counter(_proper(_ADDRESSED, told)) or echoed
    return names.most_common(1)[0][0] if names else ""


def _proper(shape: re.Pattern[str], lines: list[str]) -> list[str]:
    names = [found[1] for line in lines if (found := shape.match(line))]
    return [
        name
        for name in names
        if name.split()[0].lower() not in WORDS.listing("not names") and not name.endswith("ly")
    ]


def _pronouns(name: str, posts: list[Post], own: list[str], told: list[str]) -> Pronoun:
    """Only from what the table itself says. A name is never a clue."""
    if stated := re.search(r"\b(she|he|they)/", posts[0].speaker.lower()):
        return _PRONOUNS[stated[1]]
    votes: Counter[str] = Counter()
    for sentence in (*own, *told):
        subject = _SUBJECT.match(sentence.removeprefix("As "))
        if subject and subject[1] == name:
            # "Mei narrows her eyes" counts, and "Mei sweeps his legs" does not.
            words = pairwise(re.findall(r"\w+", sentence.lower()))
            owners = [
                a
                for a, b in words
                if a in WORDS.pairs("owners") and b not in WORDS.listing("targets")
            ]
            votes.update(WORDS.pairs("owners")[owner] for owner in owners[:1])
    return _PRONOUNS[votes.most_common(1)[0][0]] if votes else "they"
