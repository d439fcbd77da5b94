"""The keys for people, secrets, twists and variants."""

from dataclasses import dataclass, replace

import pytest

from narrator.library.loading import read_hero, read_movie
from narrator.library.shelf import SHELVES
from narrator.library.writing import hero_toml, movie_toml
from rules.content import Secret, Twist
from rules.errors import WuxiaError
from rules.sheets import read_sheet
from rules.system import find_system

SCENE = 'title = "T"\n[[scenes]]\nlocation = "A roof"\ndanger = 3\n'
BUNDLED = sorted(SHELVES.glob("wuxia-de/movies/*.toml"))


def test_the_short_forms():
    more = """twists = ["It rains."]
    [[scenes.people]]
    name = "Bo"
    stance = "Scared"
    says.greeting = "Eek."
    knows = [{ about = "the way", says = "North.", lead = true }]"""
    (scene,) = read_movie(SCENE + more).content.scenes
    (bo,) = scene.people
    assert scene.twists == (Twist(text="It rains."),)
    assert (bo.stance, bo.says) == ("scared", {"greeting": ("Eek.",)})
    assert bo.knows == (Secret(about="the way", says="North.", lead=True),)


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ('[[scenes.people]]\nname = "Bo"\nwnats = "x"', "people #1 > wnats: .*mean 'wants'"),
        ('[[scenes.people]]\nname = "Bo"\nsays.hello = "x"', "'hello' is none of 'greeting'"),
        ('[[scenes.people]]\nname = "Bo"\nstance = "cross"', "'ally'"),
        ('[[scenes.finds]]\nabout = "x"', "'says' is missing"),
        ('[[scenes.twists]]\ntext = "x"\nopening = "y"', "belongs to the scene"),
        ('goal = "x"', "belongs to the movie"),
        ('[[variants]]\nof = "easy"\ngiven = "x"\ntext = "y"', "scenes.variants"),
        ('[[scenes.variants]]\nof = "won"\ngiven = "x"\ntext = "y"', "movie's epilogue"),
    ],
)
def test_mistakes_are_named(more, cause):
    with pytest.raises(WuxiaError, match=cause):
        read_movie(SCENE + more)


@pytest.mark.parametrize("path", BUNDLED, ids=lambda path: path.stem)
def test_a_bundled_movie_has_its_people_and_survives_being_written(path):
    movie = read_movie(path.read_text("utf-8")).content
    assert read_movie(movie_toml(movie)).content == movie
    (partner,) = [person for person in movie.people if person.partner]
    assert movie.goal
    assert {"warning", "joke", "won", "lost"} <= partner.says.keys()
    for scene in movie.scenes:
        assert scene.twists
        assert not scene.boss or scene.boss.says["falling"]
    for scene in movie.scenes[:-1]:
        secrets = [*scene.finds, *(each for person in scene.people for each in person.knows)]
        assert {each.fact for each in secrets if each.lead} == {scene.lead}
        assert scene.interlude
        assert scene.onward


def test_a_card_s_backstory_is_kept():
    hero = read_hero("Bo\nGuns 3\nBackground: Born at sea.\nBio:\nNever went back.").content
    assert hero.backstory == "Born at sea. Never went back."
    assert read_hero(hero_toml(hero, "wuxia-de")).content == hero


@dataclass
class OwnKeys:
    stance: str = ""
    lead: int = 0
    backstory: str = ""


class PlugIn:
    """A game that had these keys before every game did, and refuses any other."""

    about = replace(find_system().about, key="plug-in", sheet_prompts=())

    def check_hero(self, hero, rules):
        read_sheet(OwnKeys, hero.sheet)
        return hero

    def check_scene(self, scene):
        read_sheet(OwnKeys, scene.sheet)
        read_sheet(OwnKeys, scene.boss.sheet)


def test_a_plug_in_keeps_its_own_keys_and_shares_the_rest():
    more = 'lead = 2\ntwists = ["Rain."]\nboss = { name = "B", stance = "crane", wants = "tea" }'
    (scene,) = read_movie(SCENE + more, PlugIn()).content.scenes
    assert (scene.sheet, scene.boss.sheet) == ({"lead": 2}, {"stance": "crane"})
    assert (scene.lead, scene.boss.stance, scene.boss.wants) == ("", None, "tea")
    assert scene.twists == (Twist(text="Rain."),)
    hero = read_hero('name = "Bo"\nbackstory = "Orphan"', PlugIn()).content
    assert (hero.sheet, hero.backstory) == ({"backstory": "Orphan"}, "Orphan")
