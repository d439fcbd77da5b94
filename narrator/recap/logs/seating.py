"""Who sits where: the GM, the players, and the heroes whom they play."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import cast

from narrator.language.inflection import capitalised, listed
from narrator.language.sentences import sentences
from narrator.recap.film import Part
from narrator.recap.logs.chat_noise import bots, is_command
from narrator.recap.logs.posts import Post, bare
from narrator.recap.vocabulary import WORDS, pattern
from narrator.recap.writers import Warn
from rules.content import Pronoun
from rules.errors import Ambiguous, Refused, unknown
from rules.text import dialogue, without_dialogue, words

_NAME = r"[^\W\d_a-z][^\W\d_]{1,20}(?: [^\W\d_a-z][^\W\d_]{1,20}){0,2}"
_DOER = re.compile(rf"(?:^|, )({_NAME})(?:['’]s \w+| (?:[a-z]+ly )?[a-z]+(?:s|ed))\b")
_CAST = re.compile(r"(?:([^=]+)=)?([^=]*?)(?:[:/](she|he|they))?")
NAMELESS = "the hero"
_LISTED = 8  # names that a message gives


@dataclass(frozen=True)
class Table:
    """Everyone by their seat."""

    gms: frozenset[str]
    heroes: Mapping[str, Part]
    narrators: frozenset[Part]  # heroes whose players write "she" or a name, not "I"


def seated(
    log: Sequence[Post], raw: Sequence[Post], gm: str | None, cast: Sequence[str], warn: Warn
) -> Table:
    """Who is who in the cleaned `log`; `raw` still has its bots. See `check_seated`."""
    said = by_seat(log)
    gms = {find_seat(gm, said)} if gm else _gms(said, raw, warn)
    if not gms:
        return Table(frozenset(), {}, frozenset())
    gms |= said.keys() & {"narrator"}
    told = [sentence for seat in gms for sentence in _narrated(said[seat])]
    players = {seat: posts for seat, posts in said.items() if seat not in gms}
    given, called, proper = casting(cast, players), _called_by_bots(raw), _proper_names(log)
    heroes, narrators = {}, set()
    for seat, posts in players.items():
        own = _narrated(posts)
        name, pronouns = given.get(seat, ("", None))
        name = name or _stated(posts) or called.get(seat) or _evident(own, proper)
        heroes[seat] = _hero(posts[0].speaker, name, pronouns, own, told)
        if _writes_in_third_person(own, heroes[seat]):
            narrators.add(heroes[seat])
    if narrators:  # where others write prose, a line of speech is prose too
        narrators |= {heroes[seat] for seat, posts in players.items() if _only_speaks(posts)}
    return Table(frozenset(gms), heroes, frozenset(narrators))


def check_seated(table: Table, log: Sequence[Post]) -> None:
    """Raises `Ambiguous` if the GM is unknown, or a numbered player's "he" is never named."""
    said, heroes = by_seat(log), table.heroes
    if not table.gms:
        raise Ambiguous(
            f"Cannot tell who the GM is. The speakers are {listed(_speakers(said))}: "
            "name one with --gm NAME."
        )
    unnamed = [
        s for s, hero in heroes.items() if hero in table.narrators and _is_anonymous(hero.name)
    ]
    if unnamed and [hero.name for hero in heroes.values()] != [NAMELESS]:
        labels = [bare(said[seat][0].speaker) for seat in unnamed[:_LISTED]]
        raise Ambiguous(
            f"Whom {'do' if labels[1:] else 'does'} {listed(labels)} play? The log does not say. "
            f"Answer with --cast '{labels[0]}=NAME:she', once for each player, or have a model "
            "work out the cast with --model NAME."
        )


def by_seat(log: Iterable[Post]) -> dict[str, list[Post]]:
    """Each speaker's posts, in the order in which they first speak."""
    said = defaultdict(list)
    for post in log:
        if post.speaker:
            said[post.seat].append(post)
    return dict(said)


def casting(
    entries: Sequence[str], said: Mapping[str, list[Post]]
) -> dict[str, tuple[str, Pronoun | None]]:
    """The hero's name and pronouns, where given, for each seat that `--cast` names."""
    given = {}
    for entry in entries:
        found = _CAST.fullmatch(" ".join(entry.split())[:200])
        if not found or not (found[1] or len(said) == 1):
            raise Refused(f"Cannot read --cast '{entry[:60]}'. Write it like Alice=Mei:she.")
        seat = find_seat(found[1], said) if found[1] else next(iter(said))
        given[seat] = (found[2].strip(), cast("Pronoun | None", found[3]))
    return given


def is_role(name: str) -> bool:
    """Whether a label only says "GM" or "Player 2", and names nobody."""
    return bool(pattern("the gm").fullmatch(name) or pattern("a player").fullmatch(name))


def _speakers(said: Mapping[str, list[Post]]) -> list[str]:
    return [bare(posts[0].speaker) for posts in said.values()][:_LISTED]


def find_seat(name: str, said: Mapping[str, list[Post]]) -> str:
    """The seat of the speaker whom a flag names. Raises `Refused` if there is none."""
    wanted = bare(name.strip()).casefold()
    matches = [each for each in said if wanted in re.split(r"[\s#_.|]+", each)]
    if wanted in said or len(matches) == 1:
        return wanted if wanted in said else matches[0]
    raise Refused(unknown("speaker in the log", name, _speakers(said)))


def _gms(said: Mapping[str, list[Post]], raw: Sequence[Post], warn: Warn) -> set[str]:
    """Those labelled so; or the one who is not labelled a player; or who runs the game."""
    label = pattern("the gm")
    if labelled := {s for s, posts in said.items() if any(label.search(p.speaker) for p in posts)}:
        return labelled
    others = {seat for seat in said if not pattern("a player").fullmatch(seat)}
    if len(others) == 1 < len(said):
        return others
    cues = Counter(p.seat for p in raw if p.seat in said and pattern("gm cues").search(p.text))
    (seat, most), (_, next_most) = [*cues.most_common(2), ("", 0), ("", 0)][:2]
    if most < 2 or most <= 3 * next_most:
        return set()
    warn(f"Taking {bare(said[seat][0].speaker)} to be the GM. If not, pass --gm NAME.")
    return {seat}


def _narrated(posts: Iterable[Post]) -> list[str]:
    return [each for post in posts for each in sentences(without_dialogue(post.text))]


def _stated(posts: Sequence[Post]) -> str:
    """From a label such as "Alice (Mei)", or from "I'm playing Mei"."""
    for post in posts:
        aside = re.search(rf"[(\[](?:as |playing )?({_NAME})[)\],]", post.speaker)
        claim = re.search(
            rf"\b(?:[Pp]laying(?: as)?|[Mm]y character(?: is|,)) ({_NAME})", post.text
        )
        if (found := aside or claim) and not found[1].isupper():
            return found[1]
    return ""


def _called_by_bots(raw: Sequence[Post]) -> dict[str, str]:
    """A bot calls "Mei (@someone)" to her turn, and whoever commands it next plays her."""
    machines, name = bots(raw), ""
    votes: Counter[tuple[str, str]] = Counter()
    for post in raw:
        if post.seat in machines and (call := re.search(rf": ({_NAME}) \(<?@", post.text[:300])):
            name = call[1]
        elif name and is_command(post):
            votes[post.seat, name] += 1
            name = ""
    return dict(reversed([pair for pair, _ in votes.most_common()]))


def _proper_names(log: Sequence[Post]) -> set[str]:
    """Words that never lack a capital, and have one inside a sentence or keep doing things."""
    text = "\n".join(post.text for post in log)
    inside = re.findall(r"(?<=[a-z,] )[^\W\d_a-z][^\W\d_]+", text)
    doers = Counter(name for sentence in _narrated(log) for name in _DOER.findall(sentence))
    capital = {*inside, *(name.split()[0] for name, count in doers.items() if count > 1)}
    common = {*re.findall(r"\b[a-z]+\b", text), *WORDS.listing("not names")}
    return {word for word in capital if word.lower() not in common}


def _evident(own: Sequence[str], proper: set[str]) -> str:
    """The name that does most in a player's posts, unless they mostly say "I"."""
    doers = (name for sentence in own for name in _DOER.findall(sentence))
    names = Counter(name for name in doers if name.split()[0] in proper)
    if 3 * names.total() < _first_person(own):
        return ""
    return max(names, key=lambda name: (names[name], len(name)), default="")


def _first_person(own: Sequence[str]) -> int:
    return sum(not {"i", "i'm", "my"}.isdisjoint(words(sentence)) for sentence in own)


def _writes_in_third_person(own: Sequence[str], hero: Part) -> bool:
    subjects = {*WORDS.listing("third person"), *words(hero.name)}
    third = sum(not subjects.isdisjoint(words(sentence)) for sentence in own)
    named = any(sentence.startswith(f"{hero.called} ") for sentence in own)
    return third > max(2 * _first_person(own), not named)


def _only_speaks(posts: Sequence[Post]) -> bool:
    return any(dialogue(post.text) for post in posts) and not _first_person(_narrated(posts))


def _is_anonymous(name: str) -> bool:
    return name == NAMELESS or bool(pattern("a player").fullmatch(name))


def _hero(label: str, name: str, given: Pronoun | None, own: list[str], told: list[str]) -> Part:
    player = bare(label)
    handle = re.match(r"[^\W\d_]+(?:[ '’-][^\W\d_]+)*", player)  # less any "#1234" or emoji
    anonymous = not handle or _is_anonymous(player)
    if not name and handle and player.casefold() not in ("player", "you"):
        name = capitalised(player if anonymous else handle[0])
    name = name or NAMELESS
    billed = not anonymous and not player.casefold().startswith(name.casefold())
    pronouns = given or _pronouns(name, label, [*own, *told])
    first = name.split()[0]
    short = first if any(re.search(rf"\b{re.escape(first)}\b(?! [A-Z])", s) for s in own) else ""
    return Part(name, short, pronouns, player=capitalised(player) if billed else "", star=True)


def _pronouns(name: str, label: str, told: Sequence[str]) -> Pronoun:
    """Only from what the table itself says. A name is never a clue."""
    if stated := re.search(r"\b(she|he|they)/", label.lower()):
        return cast(Pronoun, stated[1])
    owners, votes = WORDS.pairs("owners"), Counter[str]()
    for sentence in told:
        if sentence.removeprefix("As ").startswith(f"{name} "):
            # "Mei narrows her eyes" counts, and "Mei sweeps his legs" does not.
            pairs = pairwise(words(sentence))
            own = [a for a, b in pairs if a in owners and b not in WORDS.listing("targets")]
            votes.update(owners[word] for word in own[:1])
    return cast(Pronoun, votes.most_common(1)[0][0]) if votes else "they"
