"""The next film of a series, grown from how the last one ended."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from string import Template

from narrator.language.inflection import capitalised, listed
from narrator.language.pronouns import PRONOUNS
from narrator.language.sentences import sentences
from narrator.library.advancing import carried
from narrator.library.draft import Warn
from narrator.library.studio.making import new_movie
from narrator.library.studio.reading.premise import Premise, Stake
from narrator.library.studio.reading.reader import read_premise, setting_of
from narrator.library.studio.stock import Lots, stock
from narrator.story.notes import Note, folded
from narrator.story.records import Prequel
from narrator.story.story import Story
from narrator.user.safe_text import filled
from narrator.user.settings import Settings
from rules.content import Character, Hero, Movie, Secret, Twist, characters
from rules.errors import Refused
from rules.sheets import read_sheet
from rules.system import RuleSystem
from rules.text import dialogue

_MOST_NOTES = 60
_TALE = "the story that is told"
_LONGEST_TALE = 240
_SHAPES = ("hunt", "siege", "tournament", "escape")  # these need nothing to be at stake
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
    lead = PRONOUNS[story.header.heroes[0].pronouns]
    deeds = list(_deeds(story))
    boss = movie.scenes[-1].boss
    end = {"won": "beat", "lost": "lost to"}.get(outcome, "faced")
    end += f" {boss.name}" if boss else f" {_opposition(movie)}"
    task = filled(
        movie.goal.replace(" must ", " had to "),
        {"hero": party, "them": lead.object, "their": lead.possessive},
    )
    # "Had to stop Wu, and beat Wu" says one thing twice.
    brief = {"won": "won", "lost": "lost"}.get(outcome, end) if boss and boss.name in task else end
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
        summary=_summary(task, party, [*deeds[-3:], brief]),
        sets=tuple(scene.location for scene in movie.scenes),
        plot=_shape_of(movie),
        notes=folded((*lasting, *known, *_tale(story)))[-_MOST_NOTES:],
        scars=(*story.memory.scars, *story.memory.wounds)[-3 * len(story.header.heroes) :],
    )


def _opposition(movie: Movie) -> str:
    """What the heroes faced at the end of a film with no boss."""
    return f"the {movie.scenes[-1].foes}" if movie.scenes[-1].fight else "the odds"


def _summary(task: str, party: str, deeds: list[str]) -> str:
    if task.startswith(f"{party} ") and len(deeds) == 1:
        return f"{task.rstrip('.')}, and {listed(deeds)}."
    return f"{task} {party} {listed(deeds)}.".strip()


def _lasts(note: Note) -> bool:
    if note.about == "thing":
        return note.state in ("carried", "worn")
    if note.state == "present" and note.name.islower():
        return False  # a bystander to whom nothing happened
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
        if max(re.split(r"\[.*?\]|\$\w+|\{\w+\}", shape["won"]), key=len).strip() in movie.won:
            return str(key)
    return read_premise(f"{movie.goal or movie.tagline} "[:500]).shape


def _premise(story: Story, series: Sequence[Prequel], lots: Lots) -> Premise:
    movie, last = story.header.movie, series[-1]
    genre = _genre(movie)
    villain, reason = _villain(story, series, genre, lots)
    used = [film.plot for film in series]
    stake = None if last.outcome == "lost" else _stake(story, villain, lots)
    wanted: tuple[str, ...] = ("rematch", "hunt") if last.outcome == "lost" else ()
    wanted += _SHAPES_FOR[stake.kind] if stake else ()
    others = lots.shuffled(_SHAPES)
    shape = min((*wanted, *others), key=used.count)
    loose = [note.text for note in last.notes if note.state == "open" and note.about == "thread"]
    unfinished = f"One thing is still open: {loose[-1]}" if loose else ""
    return Premise(
        genre=genre,
        era=movie.era or stock("genres")[genre].get("era", "modern"),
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
    return setting_of(text, movie.era, by_hints=True)[0]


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
    fallen = boss.name if boss else _opposition(story.header.movie)
    avenger = read_sheet(Character, lots.pick(unseen or [{"name": f"the Heir of {fallen}"}]))
    if not story.header.movie.scenes[-1].fight:
        return avenger, f"Now {avenger.name} has heard the story, and does not care for it."
    # Nothing is claimed of the fallen, who may have been a shark.
    tie = lots.pick(["had plans for", "was counting on", "had a use for"]) if boss else "sent"
    return avenger, f"Now {avenger.name}, who {tie} {fallen}, wants to settle the account."


def _stake(story: Story, villain: Character, lots: Lots) -> Stake | None:
    """Someone whom the heroes saved, or something that they kept, in any film so far."""
    stakes = [
        Stake(note.name, "person", note.name, _cast(story, note).pronouns)
        for note in story.notes
        if note.state == "rescued" and note.name != villain.name
    ] or [Stake(note.name, "thing") for note in story.notes if note.state == "carried"]
    return lots.pick(stakes) if stakes else None


def _taunt(series: Sequence[Prequel], boss: str) -> str:
    """The next of the first film's deeds, as this film's boss has heard it."""
    first, lines = series[0], stock("voices")["sequels"]
    deeds = [note.name for note in first.notes if note.text.startswith(f"In {first.title}, ")]
    told = [
        filled(lines["taunt" if boss else "rumour"], {"boss": boss, "deed": each}) for each in deeds
    ]
    tales = [note.text for note in first.notes if note.name == _TALE and boss]
    # How that film ended is the last deed, and fills in while the best is kept for the third.
    own = [*told[:-1], *(filled(lines["tale"], {"boss": boss, "deed": each}) for each in tales)]
    choices = [*(own[1:2] or told[-1:]), *own[:1], *own[2:]] or [""]
    return choices[(len(series) - 1) % len(choices)]


def _tale(story: Story) -> list[Note]:
    """The first sentence of the best-described turn."""
    told = [
        (moment.step.action.bonus, len(moment.step.action.text), sentences(moment.narration)[0])
        for moment in story.moments
        if moment.step.kind == "turn" and moment.step.action and moment.narration
    ]
    plain = [each for each in told if not dialogue(each[-1]) and len(each[-1]) < _LONGEST_TALE]
    return [Note("thread", _TALE, max(plain)[-1], "known")] if plain else []


def _remembering(movie: Movie, story: Story, series: Sequence[Prequel]) -> Movie:
    """The movie, with a deed from the first film thrown in the hero's face, and a debt repaid."""
    lines, (opener, *middle, finale) = stock("voices")["sequels"], movie.scenes
    boss = finale.boss.name if finale.boss and finale.boss.pronouns != "it" else ""
    finale = replace(finale, opening=f"{finale.opening} {_taunt(series, boss)}".strip())
    debtors = [note.name for note in story.notes if note.state == "spared" and note.name != boss]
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
    old_friend = lines["partner"][(len(series) - 1) % len(lines["partner"])]
    partner, *others = movie.people
    partner = replace(
        partner, says={**partner.says, **{key: tuple(said) for key, said in old_friend.items()}}
    )
    return replace(movie, scenes=(opener, *middle, finale), people=(partner, *others))
