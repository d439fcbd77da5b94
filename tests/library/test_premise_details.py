"""A premise's villain, building, dateline and time limit each have their place in its movie."""

import pytest

from narrator.library.studio.making import new_movie
from narrator.library.studio.reading.reader import read_premise
from narrator.library.writing import movie_toml
from narrator.user.settings import Settings
from rules.system import find_system

BAKER = (
    "A rom-com where a Lisbon baker falls for the food critic who ruined her, "
    "while a greedy landlord tries to close her bakery."
)
SITTER = (
    "Horror: a babysitter in 1987 Ohio has to keep the twins alive until dawn "
    "while a living scarecrow circles the farmhouse."
)
ENGINEER = (
    "On a mining station orbiting Neptune, the ship's AI, MOTHERLODE, has locked the crew out of "
    "the oxygen garden. An engineer has six hours to get it back."
)
WIDOW = (
    "A widow in 1870s Texas drives her herd to Abilene "
    "while a rustler named Cole Rankin tries to steal it."
)


def made(text):
    return new_movie(read_premise(text), find_system(), 1, Settings(), pytest.fail).movie


@pytest.mark.parametrize(
    ("text", "boss", "goal"),
    [
        (BAKER, "the Greedy Landlord", "foil the plan to close the bakery"),
        (WIDOW, "Cole Rankin", "drive {their} herd to Abilene"),
        (
            "A wedding planner in Dublin falls for the best man, "
            "but the bride's mother is determined to ruin the wedding.",
            "the Bride's Mother",
            "foil the plan to ruin the wedding",
        ),
        (
            "A photographer has a picture of a murder, and mobster Sal Russo wants to destroy it.",
            "Sal Russo",
            "foil the plan to destroy the picture",
        ),
    ],
)
def test_a_villain_s_aim_is_never_the_hero_s(text, boss, goal):
    movie = made(text)
    assert (movie.scenes[-1].boss.name, movie.goal) == (boss, f"{{hero}} must {goal}.")


@pytest.mark.parametrize(
    "text",
    [
        "A girl is trapped in a well while a fireman tries to reach her.",
        "A postmistress must find out who drowned the vicar before Inspector Trent arrests her.",
    ],
)
def test_a_rescuer_or_a_rival_sleuth_is_no_villain(text):
    assert read_premise(text).villain is None


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        (SITTER, "the farmhouse, Ohio"),
        (BAKER, "the bakery, Lisbon"),
        (WIDOW, "The road into Abilene, Texas"),
        ("In 1960s London, a driver and her crew rob a bank.", "the bank, London"),
        ("Noir. Chicago, 1947. A private eye searches for a missing singer.", ", Chicago"),
        ("War. The Ardennes, 1944. A cook must defend a farmhouse.", "farmhouse, Ardennes"),
        ("A botanist on Mars must protect the last greenhouse from a robot.", "greenhouse, Mars"),
        ("In 1600s Japan, a ronin escorts a princess to Osaka Castle.", "Osaka Castle, Japan"),
        ("The Siege of Ravenhold", "of Ravenhold"),
    ],
)
def test_the_finale_is_in_the_named_building_and_region(text, ending):
    assert made(text).scenes[-1].location.endswith(ending)


@pytest.mark.parametrize(
    ("text", "noun"),
    [
        ("Kyoto, 1863. A swordswoman seeks revenge on Lord Ishida, who burned her dojo.", "dojo"),
        ("A scout must bring a stolen herd home before Colonel Maddox sells it.", "home"),
        ("Boston, 1948. A boxer who would not throw a fight must leave town.", "the fight"),
        ("A man must stop the Baroness from stealing the Statue of Liberty.", "liberty"),
    ],
)
def test_not_every_mention_is_a_set(text, noun):
    assert not any(noun in scene.location for scene in made(text).scenes)


def test_the_year_is_in_the_first_location():
    assert made(SITTER).scenes[0].location.endswith("Ohio, 1987")
    assert not read_premise("A captain must save 1500 passengers from a fire.").year


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (SITTER, "alive until dawn"),
        (ENGINEER, "the six hours"),
        (ENGINEER, "get the oxygen garden back"),
        ("A thief has until the eclipse to return a stolen moonstone.", "before the eclipse"),
        ("A forger must steal a Caravaggio from Count Orsini by midnight.", "by midnight"),
    ],
)
def test_the_finale_and_the_ending_keep_the_terms(text, words):
    movie = made(text)
    assert words in movie.scenes[-1].opening
    assert words in movie.won


def test_a_lone_villain_in_plain_sight_has_no_army_and_is_not_awaited():
    written = " ".join(movie_toml(made(SITTER)).split())
    assert "the numbers" not in written
    assert "no sign of" not in written


def test_a_genre_s_label_settles_it_and_is_no_part_of_the_story():
    assert read_premise("A cyberpunk story in which a cook guards a shop.").genre == "cyberpunk"
    assert "Disaster" not in movie_toml(made("Disaster. A waiter must save the passengers."))


@pytest.mark.parametrize("title", ["Red Snow", "Dead Man's Orchard", "The Velvet Hour"])
def test_a_bare_title_is_what_the_film_is_about(title):
    movie = made(title)
    assert title.removeprefix("The ") in movie.goal
    assert movie.scenes[0].opening.startswith(movie.goal)


def test_a_wicked_second_subject_is_not_the_hero():
    asked = read_premise(
        "Sports: a Kenyan schoolgirl runs the Boston Marathon to save her family's farm, "
        "but a shady agent is trying to steal her prize money."
    )
    assert (asked.lead, asked.villain.name) == ("a Kenyan schoolgirl (she)", "the Shady Agent")


def test_phrases_are_cut_whole():
    held = read_premise("A teacher must blow up a tunnel while Weber holds her village hostage.")
    assert held.stake.text == "{hero}'s village"
    night = read_premise("A guard must protect a lost boy until sunrise from a faceless preacher.")
    assert night.threads["deadline"] == "until sunrise"
