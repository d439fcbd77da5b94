import pytest

from narrator.library.loading import read_hero, read_movie
from narrator.library.shelf import SHELVES
from rules.errors import WuxiaError

SMALLEST = """\
title = "Trouble at the Mall"

[[scenes]]
location = "An underground garage"
danger = 6
foes = "punks"
"""
SECOND = SMALLEST + '\n[[scenes]]\nlocation = "A roof"\n'


def test_the_smallest_movie_loads():
    (scene,) = read_movie(SMALLEST).content.scenes
    assert (scene.location, scene.danger, scene.foes) == ("An underground garage", 6, "punks")


def test_a_boss_may_be_just_a_name():
    boss = read_movie(SMALLEST + 'boss = "Cao Ming"').content.scenes[0].boss
    assert (boss.name, boss.rating) == ("Cao Ming", 3)


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ("danger = -1", "from 1 to 1,000, not -1"),
        ("danger = 1001", "from 1 to 1,000"),
        ("danger = true", "whole number"),
        ("danger = 2.5", "whole number"),
        ("danger = nan", "ordinary size"),
        ("danger = lots", "quotes"),
        ("dnager = 3", "Did you mean 'danger'"),
        ("", "'danger' is missing"),
        ("danger = 3\ndanger = 4", "twice"),
        ("danger = 3\nprosp = []", "Did you mean 'props'"),
        ('danger = 3\nprops = "a rope"', "list"),
        ('danger = 3\nfoes = ""', "nothing between"),
        ('danger = 3\nwon = "Hooray"', "belongs to the movie"),
        ('danger = 3\nera = "jurassic"', "'period'"),
        ('danger = 3\nopening = """\ndanger = 1\n"""\non_stage = 0', "on_stage"),
        ('danger = 3\n[scenes.boss]\nname = "X"\nratng = 2', "Did you mean 'rating'"),
        ('danger = 3\n[scenes.boss]\nname = "X"\nprops = []', "belongs to the scene"),
        ('danger = 3\nboss = "X"\n[[scenes.cast]]\nname = "x"', "Two in this scene"),
        (f'danger = 3\nfoes = "{"x" * 201}"', "limit is 200"),
    ],
)
def test_a_movie_s_errors_say_where_they_are(more, cause):
    with pytest.raises(WuxiaError, match=f"^(At scenes #2 > |Line 1[01]: ).*{cause}"):
        read_movie(SECOND + more)


def test_a_bad_value_is_named_by_its_path():
    with pytest.raises(WuxiaError, match=r"^At scenes #2 > boss > rating: "):
        read_movie(SECOND + 'danger = 3\nboss = { name = "X", rating = 0 }')


def test_too_many_scenes_are_refused():
    with pytest.raises(WuxiaError, match="1 to 500"):
        read_movie(SMALLEST + '[[scenes]]\nlocation = "x"\ndanger = 1\n' * 500)


def test_text_is_made_safe_and_otherwise_kept():
    movie = read_movie(SMALLEST.replace("Trouble", r"\u001b[31m[/sword] {{7*7}}\n")).content
    assert movie.title == "[/sword] {{7*7}} at the Mall"


@pytest.mark.parametrize(
    "text",
    [
        'name = "Arika"\nchi = 2\n[skills]\n"Iron Fist" = 3',
        'name = "Arika"\n[skills]\n"Iron Fist" = 3\nchi = 2',
        'name = "Arika"\n[skills]\n"Iron Fist" = 3\nKi = 2',
        'name = "Arika"\nluck = 2\n[skills]\n"Iron Fist" = 3',
        'Name = "Arika"\nChi = 2\n[Skills]\nIron Fist = 3',
        "name = “Arika”\nchi\xa0= 2\n[skills]\n“Iron Fist” = 3",
        '```toml\nname = "Arika"\nchi = 2\n[skills]\n"Iron Fist" = 3\n```',
        "name = 'Arika'\npronouns = 'She/Her'\nchi = 2\nskills = { 'Iron Fist' = 3 }",
    ],
)
def test_a_hero_reads_as_it_was_meant(text):
    hero = read_hero(text).content
    assert (hero.name, hero.sheet) == ("Arika", {"skills": {"Iron Fist": 3}, "chi": 2})


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ("[skills]\nGuns = 6", "At skills > Guns: .*not 6"),
        ("[skills]\nGuns = 1\nguns = 2", "twice"),
        ("[skills]\nGuns = 1\nchi = 9", "not 9"),
        ("[skils]\nGuns = 1", "Did you mean 'skills'"),
        ('shrot = "A"\n[skills]\nGuns = 1', "Did you mean 'short'"),
        ('system = "wuxia-do"', "Did you mean 'wuxia-de'"),
    ],
)
def test_a_hero_s_errors_name_the_cause(more, cause):
    with pytest.raises(WuxiaError, match=cause):
        read_hero('name = "Arika"\n' + more)


@pytest.mark.parametrize(
    "path", sorted(SHELVES.glob("*/heroes/*.toml")), ids=lambda path: path.stem
)
def test_a_sheet_that_names_no_game_is_known_by_its_keys(path):
    assert read_hero(path.read_text("utf-8")).system.about.key == path.parents[1].name
