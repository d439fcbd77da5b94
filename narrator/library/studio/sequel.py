"""The next film of a series, grown from how the last one ended."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from string import Template

from narrator.language.inflection import capitalised, listed
from narrator.library.advancing import carried
from narrator.library.shelf import Warn
from narrator.library.studio.making import new_movie
from narrator.library.studio.phrases import forms
from narrator.library.studio.premise import Premise, Stake, genre_of, read_premise
from narrator.library.studio.stock import Lots, stock
from narrator.story.notes import Note
from narrator.story.records import Prequel
from narrator.story.story import Story
from narrator.user.settings import Settings
from narrator.user.text import filled
from rules.content import Character, Hero, Movie, Secret, Twist, characters
from rules.errors import Refused
from rules.sheets import read_sheet
from rules.system import RuleSystem
from rules.text import words

_MOST_NOTES = 60
_UNFIT = ("rematch", "revenge", "mystery")  # for a villain who is known, and has the grudge
_SHAPES_FOR = {"person": ("rescue", "journey", "hunt"), "thing": ("journey", "siege")}


@dataclass(frozen=True)
class Sequel:
    """What `Game.start` needs for the next film."""

    movie: Movie
    heroes: tuple[Hero, ...]
    series: tuple[Prequel, ...]


def sequel_to(
    story: Story, save: Path, system: RuleSystem, seed: int, settings: Settings, warn: Warn
) -> Sequel:
    """The film that follows a finished story, which was saved at `save`. Nothing is written."""
    if not story.world.ended:
        raise Refused(f"{story.header.movie.title} is not over yet. Play it to the credits first.")
    series = (*story.header.series, _prequel(story, save))
    lots = Lots(seed, series[-1].title)
    asked = _premise(story, series, lots)
    movie = _remembering(new_movie(asked, system, seed, settings, warn).movie, story, series)
    # Whoever is cast again starts afresh: last time's rescue does not end this one.
    again = {asked.villain and asked.villain.name, asked.stake and asked.stake.name}
    notes = tuple(replace(n, state="") if n.name in again else n for n in series[-1].notes)
    heroes = carried(system, save, story)
    movie = replace(movie, starring=(), system=story.header.movie.system)
    return Sequel(movie, heroes, (*series[:-1], replace(series[-1], notes=notes)))


def _prequel(story: Story, save: Path) -> Prequel:
    movie, outcome = story.header.movie, story.world.outcome or "cut"
    party = listed(hero.short or hero.name for hero in story.header.heroes)
    deeds = list(_deeds(story))
    boss = movie.scenes[-1].boss
    end = {"won": "beat", "lost": "lost to"}.get(outcome, "faced")
    end += f" {boss.name}" if boss else f" the {movie.scenes[-1].foes}"
    known = [
        Note("thread", each, f"In {movie.title}, {party} {each}.", "known")
        for each in (*deeds, end)
    ]
    lasting = [
        replace(note, scene=0, state="" if note.state == "present" else note.state)
        for note in story.notes
        if _lasts(note)
    ]
    return Prequel(
        title=movie.title,
        seed=story.header.seed,
        save=str(save),
        outcome=outcome,
        summary=f"{party} {listed([*deeds[-3:], f'in the end {end}'])}.",
        sets=tuple(scene.location for scene in movie.scenes),
        plot=_shape_of(movie),
        notes=(*lasting, *known)[-_MOST_NOTES:],
        scars=(*story.memory.scars, *story.memory.wounds)[-3 * len(story.header.heroes) :],
    )


def _lasts(note: Note) -> bool:
    if note.about == "thing":
        return note.state in ("carried", "worn")
    of_the_plot = note.about == "thread" and note.source == "movie"
    return note.state != "closed" and not of_the_plot


def _deeds(story: Story) -> Iterator[str]:
    """What the players' own lines did in this film: "set fire to the inn"."""
    phrases, boss = stock("voices")["deeds"], story.header.movie.scenes[-1].boss
    for note in story.notes:
        ending = boss and note.name == boss.name and note.state in ("beaten", "dead")
        if note.scene and note.source != "movie" and note.state in phrases and not ending:
            yield Template(phrases[note.state]).substitute(name=note.name)


def _shape_of(movie: Movie) -> str:
    """A made movie is known by its ending, and any other by its goal."""
    for key, shape in stock("plots")["shapes"].items():
        if max(re.split(r"\$\w+|\{\w+\}|[\[\]]", shape["won"]), key=len) in movie.won:
            return str(key)
    return read_premise(f"{movie.goal or movie.tagline} "[:500], Lots(0, "")).shape


def _premise(story: Story, series: Sequence[Prequel], lots: Lots) -> Premise:
    movie, last = story.header.movie, series[-1]
    genre = _genre(movie)
    villain, reason = _villain(story, series, genre, lots)
    used = [film.plot for film in series]
    stake = None if last.outcome == "lost" else _stake(story, villain, lots)
    wanted: tuple[str, ...] = ("rematch", "hunt") if last.outcome == "lost" else ()
    wanted += _SHAPES_FOR[stake.kind] if stake else ()
    others = lots.shuffled(key for key in stock("plots")["shapes"] if key not in _UNFIT)
    shape = min((*wanted, *others), key=used.count)
    loose = [note.text for note in last.notes if note.state == "open" and note.about == "thread"]
    unfinished = f"One thing is still open: {loose[-1]}" if loose else ""
    return Premise(
        genre=genre,
        shape=shape,
        villain=villain,
        stake=stake if shape in wanted else None,
        partner=next((person for person in movie.people if person.partner), None),
        past=" ".join(
            filter(None, (f"Previously, in {last.title}:", last.summary, unfinished, reason))
        ),
        sets_used=tuple(location for film in series for location in film.sets),
    )


def _genre(movie: Movie) -> str:
    names = {person.name for person in movie.people}
    for key, genre in stock("genres").items():
        if any(partner["name"] in names for partner in genre["partners"]):
            return key
    text = " ".join([movie.title, *(f"{each.opening} {each.foes}" for each in movie.scenes)])
    return genre_of(
        frozenset(form for word in words(text) for form in forms(word)), "wuxia", movie.era
    )


def _cast(story: Story, note: Note) -> Character:
    """The person whom a note is about, as the last film had them."""
    movie = story.header.movie
    people = [
        each for scene in movie.scenes for each in (*characters(scene).values(), *scene.people)
    ]
    named = (each for each in (*people, *movie.people) if each.name == note.name)
    return next(named, Character(name=note.name))


def _villain(
    story: Story, series: Sequence[Prequel], genre: str, lots: Lots
) -> tuple[Character, str]:
    """Whoever won, got away or was spared; else an avenger. With a sentence that says which."""
    boss = story.header.movie.scenes[-1].boss
    if boss and series[-1].outcome != "won":
        return replace(boss, knows=()), f"{capitalised(boss.name)} is still out there."
    for note in reversed(story.notes):
        spared = boss and note.name == boss.name and note.state == "spared"
        if note.about == "person" and note.scene and (note.state == "fled" or spared):
            who = _cast(story, note)
            if not who.ally and who.stance in (None, "foe"):
                how = (
                    "was spared, and has not forgiven it"
                    if spared
                    else "got away, and has been busy"
                )
                plain = Character(
                    name=who.name, pronouns=who.pronouns, title=who.title, weapon=who.weapon
                )
                return plain, f"{capitalised(who.name)} {how}."
    told = " ".join(film.summary for film in series)
    unseen = [each for each in stock("genres")[genre]["bosses"] if each["name"] not in told]
    fallen = boss.name if boss else f"the {story.header.movie.scenes[-1].foes}"
    avenger = read_sheet(Character, lots.pick(unseen or [{"name": f"the Heir of {fallen}"}]))
    tie = lots.pick(["old teacher", "silent partner", "only friend", "creditor"])
    avenger = replace(avenger, title=f"{capitalised(tie)} of {fallen}")
    return avenger, f"Now {avenger.name}, the {tie} of {fallen}, wants to settle the account."


def _stake(story: Story, villain: Character, lots: Lots) -> Stake | None:
    """Someone whom the heroes saved, or something that they kept, in any film so far."""
    stakes = [
        Stake(note.name, "person", note.name, _cast(story, note).pronouns)
        for note in story.notes
        if note.state == "rescued" and note.name != villain.name
    ] or [Stake(note.name, "thing") for note in story.notes if note.state == "carried"]
    return lots.pick(stakes) if stakes else None


def _remembering(movie: Movie, story: Story, series: Sequence[Prequel]) -> Movie:
    """The movie, with a deed from the first film thrown in the hero's face, and a debt repaid."""
    first, lines = series[0], stock("voices")["sequels"]
    deeds = [n.name for n in first.notes if n.text.startswith(f"In {first.title}, ")] or [
        "started this"
    ]
    blanks = {"deed": deeds[(len(series) - 1) % max(len(deeds) - 1, 1)]}
    opener, *middle, finale = movie.scenes
    if finale.boss and finale.boss.pronouns != "it":
        blanks["boss"] = finale.boss.name
    taunt = filled(lines["taunt" if "boss" in blanks else "rumour"], blanks)
    finale = replace(finale, opening=f"{finale.opening} {taunt}")
    debtors = [
        note.name
        for note in story.notes
        if note.state == "spared" and note.name != blanks.get("boss")
    ]
    if debtors and opener.lead:
        name = debtors[-1]
        told = Secret(
            about=lines["about"],
            says=f"{lines['tells']} {opener.lead}",
            fact=opener.lead,
            lead=True,
        )
        debtor = Character(name=name, stance="ally", wants="to be even", knows=(told,))
        turn = Twist(text=filled(lines["debt"], {"name": name}))
        opener = replace(opener, people=(*opener.people, debtor), twists=(turn,))
    return replace(movie, scenes=(opener, *middle, finale))
