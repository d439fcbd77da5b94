import pytest

from narrator.library.catalogue import cast_for, stray_blanks
from narrator.library.shelf import entries, find_hero, find_movie, load_hero, load_movie
from narrator.library.writing import movie_toml
from rules.errors import WuxiaError
from rules.system import find_system

GAME = find_system()


def shelve(home, name, text):
    path = home / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


@pytest.mark.parametrize("name", ["ushi-xiu-mei", "Ushi Xiu Mei", "xiu mei", "Xeu Mei", "ushi"])
def test_a_hero_answers_to_every_name(name):
    hero = find_hero(name, GAME, {})
    assert (hero.name, hero.short, hero.pronouns) == ("Ushi Xiu Mei", "Xiu Mei", "she")
    assert "a katana" in hero.gear


def test_feather_phoenix_has_the_published_numbers():
    movie = find_movie("Feather Phoenix Monkey Palm", None)
    boss = movie.scenes[-1].boss
    assert [scene.danger for scene in movie.scenes] == [10, 8, 20]
    assert (boss.name, boss.rating, movie.system) == ("Cao Ming", 3, "wuxia-de")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("feather-pheonix", "Did you mean 'feather-phoenix'"),
        ("zzz", "wuxia movie list"),
        ("nowhere/mine.toml", "no such file"),
        ("x" * 5000, "no movie called"),
        ("a\0b", "no movie called"),
        ("", "no movie called"),
    ],
)
def test_an_unknown_movie_gets_a_way_forward(name, message):
    with pytest.raises(WuxiaError, match=message):
        find_movie(name, GAME)


def test_own_heroes_come_first_and_a_broken_one_hides_nothing(home):
    shelve(home, "heroes/a-broken.toml", 'name = "Oops')
    shelve(home, "heroes/arika-2.txt", "Arika\nGuns 2")
    shelve(home, "heroes/arika.txt", "Arika\nGuns 1 - rusty\nChi 3")
    shelve(home, "heroes/card.md", "徐梅\nGuns 4")
    warnings = []
    assert find_hero("Arika", GAME, {}, warnings.append).sheet["skills"] == {"Guns": 1}
    assert "rusty" in warnings[0]
    assert find_hero("徐梅", GAME, {}).sheet["skills"] == {"Guns": 4}
    with pytest.raises(WuxiaError, match=r"a-broken\.toml: Line 1"):
        find_hero("a-broken", GAME, {})


def test_a_part_of_two_names_is_not_guessed(home):
    shelve(home, "heroes/one.txt", "Brave Zed\nGuns 2")
    shelve(home, "heroes/two.txt", "Timid Zed\nGuns 2")
    with pytest.raises(WuxiaError, match="one or two"):
        find_hero("zed", GAME, {})


def test_every_bundled_hero_and_movie_of_every_game_loads():
    for entry in entries("hero", None):
        assert load_hero(entry, None).notes == ()
    for entry in entries("movie", None):
        checked = load_movie(entry, None)
        assert cast_for(checked.content, checked.system, ())
        assert not stray_blanks(movie_toml(checked.content))


def test_the_bundled_movies_are_complete_and_varied():
    movies = [load_movie(entry, GAME).content for entry in entries("movie", GAME)]
    scenes = [scene for movie in movies for scene in movie.scenes]
    assert len(movies) >= 5
    assert {movie.era for movie in movies} == {"period", "modern", "future"}
    assert any(len(movie.scenes) == 5 for movie in movies)
    assert any(not scene.fight for scene in scenes)
    assert all("{hero}" in scene.opening and scene.props and scene.hazards for scene in scenes)
    for movie in movies:
        assert all([movie.won, movie.lost, movie.starring])
        assert all(scene.easy and scene.lost and scene.fallback for scene in movie.scenes[:-1])
