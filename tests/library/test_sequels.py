from dataclasses import replace
from pathlib import Path

import pytest

import narrator
from narrator.library.studio.sequel import sequel_to
from narrator.story.notes import Note
from narrator.story.records import Step
from narrator.story.story import Story
from narrator.user.settings import Settings
from rules.errors import WuxiaError
from rules.events import MovieEnded
from rules.system import find_system

GAME = find_system()


def finished(movie, outcome="won", notes=(), series=()):
    """The movie's story, with these notes made in its first scene and its last won or lost."""
    game = narrator.open_game(movie, ["arika"], seed=1)
    while not game.world.ended:
        game.cut()
    story = Story(replace(game.story.header, series=series))
    for index, moment in enumerate(game.story.moments):
        events = [
            MovieEnded(outcome) if isinstance(e, MovieEnded) else e for e in moment.step.events
        ]
        story.apply(replace(moment.step, events=tuple(events)))
        if not index:
            story.apply(Step(kind="ruling", notes=tuple(replace(n, scene=1) for n in notes)))
    return story


def follow(story, seed=1):
    return sequel_to(story, Path("film.jsonl"), GAME, seed, Settings(), pytest.fail)


def test_a_film_must_be_over():
    with pytest.raises(WuxiaError, match="not over"):
        follow(narrator.open_game("garage", seed=1).story)


def test_a_defeat_leads_to_a_rematch_with_the_same_partner():
    movie = follow(finished("feather-phoenix", "lost")).movie
    assert (movie.scenes[-1].boss.name, movie.people[0].name) == ("Cao Ming", "Tang Jones")
    assert movie.scenes[0].opening.startswith("Previously, in Feather Phoenix")
    assert "beat Cao Ming" in movie.goal


def test_whoever_got_away_comes_back_for_whoever_was_saved():
    notes = [
        Note("person", "Dan Hong", "Dan Hong got away.", "fled"),
        Note("person", "Pip", "He was saved.", "rescued"),
        Note("thread", "the debt", "Arika owes Mr Fung for a dress.", "open", source="player"),
        Note("thing", "the trailer", "The trailer is burning.", "burning"),
    ]
    sequel = follow(finished("feather-phoenix", notes=notes))
    assert sequel.movie.scenes[-1].boss.name == "Dan Hong"
    assert "Pip" in sequel.movie.goal
    assert "owes Mr Fung" in sequel.movie.scenes[0].opening
    states = {note.name: note.state for note in sequel.series[-1].notes}
    assert (states["the debt"], states["Pip"]) == ("open", "")
    assert "the trailer" not in states


@pytest.mark.parametrize("first", ["nine-winters", "iron-crane"])
def test_a_series_repeats_no_set_plot_or_villain_and_remembers_its_first_film(first):
    story = finished(first, notes=[Note("thing", "the inn", "The inn is burning.", "burning")])
    movies = [story.header.movie]
    for seed in range(3):
        sequel = follow(story, seed)
        movies.append(sequel.movie)
        story = finished(sequel.movie, series=sequel.series)
    sets = [scene.location for movie in movies for scene in movie.scenes]
    plots = [film.plot for film in follow(story).series]
    assert len(set(sets)) == len(sets)
    assert len(set(plots)) == len(plots)
    assert len({movie.scenes[-1].boss.name for movie in movies}) == len(movies)
    assert "set fire to the inn" in movies[2].scenes[-1].opening
