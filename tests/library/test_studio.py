import json
import re
from dataclasses import asdict

import pytest

from narrator.library.loading import read_movie
from narrator.library.studio.concept import sketch_hero
from narrator.library.studio.making import new_hero, new_movie
from narrator.library.studio.plotting import write_movie
from narrator.library.studio.stock import stock
from narrator.library.writing import movie_toml
from narrator.model.backend import ModelFailure
from narrator.model.mock import Mock
from narrator.model.switchboard import Switchboard
from narrator.user.settings import Settings
from rules.system import find_system

GAME = find_system()
MOCK = Settings(model="mock")


@pytest.mark.parametrize(
    ("title", "era", "expected"),
    [
        ("Buddha Fist Cop in Paris", "modern", "Eiffel Tower"),
        ("Dragon Fist Versus Crane Boxing", "period", "Master of Crane Boxing"),
        ("attack of the killer penguins", "modern", 'foes = "killer penguins"'),
        ("THE JADE TEAPOT", "period", "he Jade Teapot"),
        ("Space Pirates of Mars", "future", "on Mars"),
        ("Revenge of Doctor Midnight", "modern", 'name = "Doctor Midnight"'),
        ("Ronin 2099", "future", "[scenes.boss]"),
        ("Detective in Swindon", "modern", "in Swindon"),
        ("Snakes on a Train", "modern", "night express"),
    ],
)
def test_a_movie_suits_its_title(title, era, expected):
    for seed in range(3):
        movie = write_movie(title, seed)
        assert movie.era == era
        assert expected in " ".join(movie_toml(movie).split())


@pytest.mark.parametrize("genre", stock("genres"))
def test_every_genre_follows_the_recipe_and_survives_its_file(genre):
    for seed, plot in enumerate(stock("plots").values()):
        title = f"{stock('genres')[genre]['words'].split()[0]} {plot['words'].split()[0]}"
        movie = write_movie(title, seed)
        one, two, three = movie.scenes
        assert one.danger < two.danger < three.danger
        assert three.boss
        assert len({scene.location for scene in movie.scenes}) == 3
        assert one.easy != two.easy
        text = movie_toml(movie)
        assert not re.search(r"\$|\b[Tt]he the\b", text)
        assert read_movie(text).content == movie


def test_the_seed_decides():
    assert write_movie("Iron Monkey", 1) == write_movie("Iron Monkey", 1)
    assert len({write_movie("Iron Monkey", seed).scenes[0].opening for seed in range(10)}) > 7


@pytest.mark.parametrize(
    ("concept", "name", "pronouns", "title"),
    [
        ("Mei Lin, a drunken swordswoman", "Mei Lin", "she", "Drunken swordswoman"),
        ("a widow's son called Bo", "Bo", "he", "Widow's son"),
        ("Kit is a hacker", "Kit", "they", "Hacker"),
        ("徐梅, a nun", "徐梅", "she", "Nun"),
    ],
)
def test_a_concept_gives_name_pronouns_and_title(concept, name, pronouns, title):
    hero = sketch_hero(concept, GAME, 1)
    assert (hero.name, hero.pronouns, hero.title) == (name, pronouns, title)


@pytest.fixture
def model(monkeypatch):
    mock = Mock()
    monkeypatch.setattr(Switchboard, "connect", lambda *_: mock)
    return mock


def movie_reply(**changes):
    movie = asdict(write_movie("Another Film", 9))
    movie["scenes"][0].update({"location": "A kite shop", "danger": 900, **changes})
    return json.dumps({**movie, "boss": movie["scenes"][-1]["boss"]})


def test_a_model_writes_the_words_but_not_the_title_or_the_danger(model):
    model.replies.append(f"Certainly!\n```json\n{movie_reply()}\n```")
    movie, source = new_movie("Kite {{7*7}}", GAME, 1, MOCK, pytest.fail)
    assert (source, movie.title) == ("model", "Kite {{7*7}}")
    assert movie.scenes[0].location == "A kite shop"
    assert movie.scenes[0].danger < 10
    assert "Kite {{7*7}}" in model.requests[0].prompt.user


@pytest.mark.parametrize(
    "reply",
    [
        "I would rather not.",
        '{"scenes": []}',
        '{"scenes": [1, 2, 3]}',
        movie_reply(props=[]),
        movie_reply(foes=7),
        movie_reply(opening="{villain} waits."),
        movie_reply()[:900],
        ModelFailure("Nobody answered."),
    ],
    ids=range(8),
)
def test_a_bad_movie_falls_back_with_a_warning(model, reply):
    model.replies.append(reply)
    warnings = []
    assert new_movie("Kite", GAME, 1, MOCK, warnings.append) == (write_movie("Kite", 1), "offline")
    assert len(warnings) == 1


@pytest.mark.parametrize(("skills", "used"), [("Wok Fu 4", 1), ({"Wok Fu": 4}, 1), ("Wok Fu 9", 0)])
def test_a_model_s_hero_is_used_only_if_legal(model, skills, used):
    reply = {"name": "Other", "pronouns": "he", "title": "Chef", "skills": skills, "chi": 2}
    model.replies.append(json.dumps(reply))
    warnings = []
    hero = new_hero("Bo, a cook", GAME, {}, 1, MOCK, warnings.append)
    assert hero.name == "Bo"
    assert (hero.sheet == {"skills": {"Wok Fu": 4}, "chi": 2}) == used
    assert len(warnings) == 1 - used


@pytest.mark.parametrize(
    ("concept", "skills"),
    [
        ("a drunken swordswoman", ["Swordplay", "Drunken Boxing"]),
        ("a Shaolin cook", ["Knife Work", "Shaolin Fist"]),
        ("a retired luchador", ["Wrestling"]),
    ],
)
def test_a_concept_names_the_best_skills(concept, skills):
    own = list(sketch_hero(concept, GAME, 1).sheet["skills"])
    assert own[: len(skills)] == skills
    assert not {"Medicine", "Hacking"} & set(own)


@pytest.mark.parametrize(
    ("concept", "gear"),
    [
        ("a blind masseur with a cane sword", ("a cane sword",)),
        ("a cook with two cleavers and a temper", ("two cleavers",)),
        ("a nun with a past", ()),
    ],
)
def test_a_weapon_in_the_concept_is_the_heros_gear(concept, gear):
    assert sketch_hero(concept, GAME, 1).gear == gear
