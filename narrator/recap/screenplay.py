"""A saved game as a film, whichever rules it was played by."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby, takewhile

from narrator.language.inflection import listed
from narrator.recap import editing
from narrator.recap.charting import chart
from narrator.recap.film import Film, Part, scene_heading
from narrator.recap.footage import shot_of
from narrator.recap.shots import Cut, Reel, Shot
from narrator.recap.spine import Spine, Take
from narrator.story.story import Moment, Story
from narrator.story.telling import Narrator
from narrator.user.safe_text import one_line
from rules.content import Character, Hero, Movie

BUILT_IN = "the built-in narrator"


def screenplay(story: Story, narrator: Narrator, cut: Cut) -> Film:
    """`narrator` tells whatever was saved and never told. The story itself is left as it is."""
    header = story.header
    stars = {hero.name: _part(hero) for hero in header.heroes}
    cast = (*stars.values(), *_supporting(story.moments, header.movie, stars))
    reels: list[Reel] = []
    spine = Spine()
    for heading, place, moments in _scenes(story.moments):
        takes = list(_takes(story, moments, narrator, stars))
        if not (shots := spine.edited(takes)):
            continue
        if reels and heading != "Epilogue":
            coda, shots[0] = _parted(shots[0])
            reels[-1] = replace(reels[-1], coda=coda)
        reels.append(Reel(heading, place, shots, _crowd(takes)))
    return Film(
        title=one_line(header.movie.title),
        tagline=one_line(header.movie.tagline),
        chapters=editing.chapters(reels, cast, cut),
        cast=cast,
        finished=story.world.ended or (story.world.at_last_scene and not story.world.in_play),
        crew=(
            ("Narrated by", _narrators(story.moments)),
            ("Played with", one_line(header.game)),
            ("Rules by", one_line(header.credit)),
        ),
        chart=chart(story.moments),
        stunt=editing.best_stunt(reels),
    )


def _scenes(moments: Sequence[Moment]) -> Iterator[tuple[str, str, list[Moment]]]:
    """A chase is part of the scene that it runs out of."""
    for number, run in groupby(moments, lambda m: 0 if m.step.kind == "end" else m.after.number):
        scene = list(run)
        if number:
            yield scene_heading(number), one_line(scene[0].after.scene.location), scene
        else:
            yield "Epilogue", "", scene


def _takes(
    story: Story, moments: Sequence[Moment], narrator: Narrator, stars: Mapping[str, Part]
) -> Iterator[Take]:
    for moment in moments:
        if moment.step.kind != "ruling":
            brief = story.brief(moment)
            shot = shot_of(moment, brief, moment.telling or narrator.tell(brief), stars)
            if shot.clips:
                yield brief, shot


def _crowd(takes: Sequence[Take]) -> frozenset[str]:
    """The pronouns of a scene's nameless people. Any script may bring on a man."""
    foes = (who for brief, _ in takes for who in (*brief.foes, *(f.who for f in brief.falls)))
    return frozenset({"he", *(who.pronouns for who in foes if not who.named)})


def _parted(opening: Shot) -> tuple[Shot | None, Shot]:
    """The lead that closes the scene before, if the opening starts with one; and the rest."""
    lead = list(takewhile(lambda clip: clip.job == "lead", opening.clips[:-1]))
    rest = replace(opening, clips=opening.clips[len(lead) :])
    return replace(opening, clips=lead, opens=False) if lead else None, rest


def _supporting(moments: Sequence[Moment], movie: Movie, stars: Mapping[str, Part]) -> list[Part]:
    scenes = [moment.after.scene for moment in moments if moment.step.kind == "scene"]
    people = {each.name: each for scene in scenes for each in (scene.boss, *scene.cast) if each}
    told = " ".join(moment.narration for moment in moments)
    others = (*(person for scene in scenes for person in scene.people), *movie.people)
    people |= {
        each.name: replace(each, stance=each.stance or "neutral")
        for each in others
        if each.name[:1].isupper() and (each.short or each.name) in told
    }
    return [_part(person) for name, person in people.items() if name not in stars]


def _part(person: Hero | Character) -> Part:
    billing = person.title
    if isinstance(person, Character) and not billing:
        sides = {"ally": "an ally", "foe": "a villain"}
        billing = sides.get(person.stance or ("ally" if person.ally else "foe"), "")
    name, short, star = one_line(person.name), one_line(person.short), isinstance(person, Hero)
    return Part(name, short, person.pronouns, one_line(billing), star=star)


def _narrators(moments: Sequence[Moment]) -> str:
    names: list[str] = []
    for moment in moments:
        if moment.step.kind != "ruling":
            told = moment.telling
            source, model = (told.source, one_line(told.model)) if told else ("offline", "")
            if source in ("model", "mixed"):
                names.append(model or "a model")
            if source in ("offline", "mixed"):
                names.append(BUILT_IN)
            if source == "player":
                names.append("the players")
    return listed(dict.fromkeys(names)) or BUILT_IN
