"""Whole kinds of premise that a made movie must not get wrong."""

import re

import pytest

from narrator.library.shelf import find_hero
from narrator.library.studio.making import new_movie
from narrator.library.studio.reading.reader import read_premise
from narrator.library.studio.stock import stock
from narrator.library.writing import movie_toml
from narrator.user.settings import Settings
from rules.system import find_system, house_rules

BAKERS = "Two rival bakers fall in love while trying to stop a landlord from closing their market."
TEAM = "A basketball team fights to win the state championship and save their gym."


def made(text, seed=1):
    return new_movie(read_premise(text), find_system(), seed, Settings(), pytest.fail).movie


def written(text, seed=1):
    return " ".join(movie_toml(made(text, seed)).split())


@pytest.mark.parametrize(
    ("text", "pitch", "story"),
    [
        ("Like Jaws but with a crocodile loose in a town", "Jaws", "This is the story of a croc"),
        ("A noir set in 1947 Boston. A cop hunts a killer.", "noir", "A cop hunts"),
        ("Die Hard on a ship: a cook must stop Anton Voss", "Die Hard", "A cook must"),
        ("It's basically Rocky but with chess. A boy takes on a master.", "Rocky", "A boy takes"),
        ("Think Mad Max meets Moby Dick: a captain hunts a sandworm", "Max", "A captain hunts"),
        ("a slasher at a camp where the cooks are hunted by a killer", "slasher", "The cooks are"),
        ("Dystopian YA. A girl must stop President Snowe.", "YA", "A girl must"),
        ("A musical about a dancer who must win a contest", "musical", "This is the story of a d"),
    ],
)
def test_a_pitch_is_no_part_of_the_story(text, pitch, story):
    assert made(text).scenes[0].opening.startswith(story)
    assert pitch not in written(text)


@pytest.mark.parametrize(
    "text",
    [
        "Cold War Berlin. A spy must steal a list.",
        "1943: a squad of commandos must blow up a dam.",
        "A nun has one goal: stop Baron Vole before dawn.",
        "A cook must win the big game, but her oven is broken.",
        "When a prince meets Cinderella, her sisters lock her up.",
        "Like her mother before her, a witch must guard the well.",
    ],
)
def test_a_story_is_not_taken_for_a_pitch(text):
    assert made(text).scenes[0].opening.startswith(text)


@pytest.mark.parametrize(
    ("text", "location"),
    [
        ("The Last Train to Tombstone", "The driver's cab of the train"),
        ("A keeper must defend a lighthouse from wreckers", "The lamp room of the lighthouse"),
        (
            "Thieves steal a gem from casino owner Vic Crane in Reno",
            "The vault of the casino, Reno",
        ),
        (TEAM, "The main court at the state championship"),
        ("A lawyer must beat the prosecutor Helen Voss", "The witness stand in the courthouse"),
        ("A ronin escorts a princess to Kyoto", "The road into Kyoto"),
        ("A gladiator escapes the arena in Rome to rescue his sister", ", Rome"),
        ("A spy in Vienna has to get a microfilm to the British embassy", ", Vienna"),
        ("New Orleans, 1946. A private eye must find a ledger.", ", New Orleans"),
        ("Escape from Devil's Island", ", Devil's Island"),
        ("Stalingrad 1942, a sniper duels Major Konig", ", Stalingrad"),
        ("Survivors of a plane crash in the Andes must walk out", "slopes of the Andes"),
        ("In 1916 a messenger crosses no man's land to call off an attack", "in no man's land"),
    ],
)
def test_the_finale_is_where_the_premise_puts_it(text, location):
    assert made(text).scenes[-1].location.endswith(location)


def test_directions_name_a_set_and_never_a_part_of_a_country():
    movie = made("A plague doctor must cross France to find a cure")
    assert all(scene.location.endswith("France") for scene in movie.scenes)
    assert not any("France" in scene.lead for scene in movie.scenes)


@pytest.mark.parametrize(
    ("text", "partner"),
    [
        (BAKERS, "the other baker"),
        (TEAM, "one of the team"),
        ("An elderly couple try to escape from a nursing home", "the other half of the couple"),
        ("Three grandmothers rob a bank in Leeds", "another grandmother"),
        ("A florist falls for the food critic who ruined her shop", "the food critic"),
        ("A wedding planner falls in love with the best man", "the best man"),
    ],
)
def test_a_second_lead_is_the_partner(text, partner):
    who = made(text).people[0]
    assert partner in (who.name, who.title)


@pytest.mark.parametrize(
    ("text", "thread"),
    [
        (TEAM, "save {their} gym"),
        (TEAM, "the rest of the team"),
        ("A librarian and her cat investigate who poisoned the vicar", "the cat"),
    ],
)
def test_a_second_aim_or_a_company_is_in_a_scene_and_both_endings(text, thread):
    movie = made(text)
    assert all(thread in each for each in (movie.scenes[1].opening, movie.won, movie.lost))


@pytest.mark.parametrize(
    ("text", "thread"),
    [
        ("A keeper must save her son from a priest who rises with the fog", "rises with the fog"),
        ("A cook must stop Cardinal Vole, who plans to poison the queen", "plan to poison"),
    ],
)
def test_a_threat_is_in_the_finale_and_is_never_the_goal(text, thread):
    movie = made(text)
    assert thread in movie.scenes[-1].opening
    assert thread.split()[-1] not in movie.goal


@pytest.mark.parametrize(
    "text",
    [
        BAKERS,
        TEAM,
        "Grandma enters the county pie contest to beat her smug neighbour Doris",
        "A wedding planner falls in love with the best man",
        "romcom: two lawyers have to save a wedding from the groom's mother",
    ],
)
def test_nobody_is_hurt_in_a_gentle_story(text):
    for seed in range(5):
        assert not re.search(
            r"dead|\bdie|bandage|henchmen|thugs|victim|captive", written(text, seed)
        )


@pytest.mark.parametrize(
    ("text", "boss"),
    [
        ("A professor hunts for El Dorado, chased by her ex-husband", "the Ex-husband"),
        ("A baker tries to win a bake-off despite sabotage by her sister", "the Sister"),
        ("Toys must rescue a teddy bear from the neighbour's dog", "the Neighbour's Dog"),
        ("Campers are hunted by a masked killer called the Woodsman", "the Woodsman"),
        ("A marshal has until noon to face three brothers", "the Leader of the Brothers"),
    ],
)
def test_the_villain_is_the_premise_s_own(text, boss):
    assert made(text).scenes[-1].boss.name == boss


@pytest.mark.parametrize("text", [BAKERS, TEAM, "An elderly couple escape from a nursing home"])
def test_one_of_several_leads_can_be_played(text):
    (star,), game = made(text).starring, find_system()
    assert find_hero(star, game, house_rules(game)).name in star


def test_the_hero_has_the_premise_s_pronoun():
    text = "A cop must bring down Esteban Cruz before his cover is blown."
    assert all(made(text, seed).starring[0].endswith("(he)") for seed in range(5))


def test_a_love_story_with_no_enemy_has_no_fight_and_ends_with_the_two_of_them():
    movie = made("A wedding planner falls in love with the best man")
    assert not any(scene.fight or scene.boss for scene in movie.scenes)
    assert "the best man takes {hero}'s hand" in movie.won


@pytest.mark.parametrize(
    ("text", "goal"),
    [
        ("Zombie Train to Vladivostok", "reach Vladivostok"),
        ("Rom-com: a dog walker and a novelist keep meeting", "win the heart of the novelist"),
        ("Musketeers must foil Cardinal Vole's plot to poison the queen", "poison the queen"),
        ("Murder on the Moon", "learn the truth about the murder"),
        ("The Siege of Castle Blackmoor", "hold out in Castle Blackmoor"),
        ("Four teens find a cursed game in the attic and must finish it", "finish the cursed game"),
        ("A nurse leads five survivors from a shop to an army base", "to an army base"),
        ("A kid must stop the Cook from turning everyone at school into broccoli", "into broccoli"),
    ],
)
def test_a_goal_is_whole(text, goal):
    assert made(text).goal.endswith(f"{goal}.")


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("A team has to win the state final or their school gets closed.", "their school gets"),
        ("A witch must break a curse by dawn, or everyone turns to stone.", "everyone turns to"),
        ("A cop has to stop Baron Vole or thousands will die.", "thousands will die"),
        ("A rider must recover a crown before winter swallows the land", "before winter swallows"),
        ("A prince must find a key before his uncle, Lord Vole, is crowned.", "Vole, is crowned"),
    ],
)
def test_a_deadline_or_a_price_is_in_the_finale_and_both_endings(text, terms):
    movie = made(text)
    assert all(terms in each for each in (movie.scenes[-1].opening, movie.won, movie.lost))


@pytest.mark.parametrize(
    "text", ["A cook must win gold or silver.", "A cook must stop Baron Vole or die trying."]
)
def test_not_every_or_is_a_threat(text):
    assert "threat" not in made(text).won


def test_a_later_sentence_sets_no_deadline():
    assert "before" not in made("A cook must stop Baron Vole. They met before the war.").won


def test_a_hobby_is_no_love_story():
    assert made("A crossword-loving nun must find out who poisoned the abbess").scenes[-1].boss


def test_one_hero_is_not_one_of_several():
    text = "France, 1944. A British commando must destroy a launch site."
    assert "{hero} is the British commando." in made(text).scenes[0].opening


def test_a_home_is_in_both_endings_and_in_no_location():
    movie = made("A basketball team from rural Indiana has to win the state championship.")
    assert all("Indiana" in each for each in (movie.won, movie.lost))
    assert not any("Indiana" in scene.location for scene in movie.scenes)


def test_whoever_is_escorted_is_never_said_to_be_somewhere_else():
    movie = made("A radio operator has to smuggle twelve children out of Lyon in 1943.")
    assert not re.search("(way|closer) to the children|headquarters", movie_toml(movie))


def test_whoever_is_sought_is_not_at_hand():
    movie = made("As a hurricane floods Miami, a paramedic has to reach her grandmother.")
    assert [who.partner for who in movie.people] == [True]


def test_a_destination_is_not_the_setting():
    movie = made("Captain Rook races the Spanish navy to a sunken galleon in the Caribbean, 1715.")
    assert all("Caribbean" in each.location for each in movie.scenes)
    assert not any("sunken" in each.location for each in movie.scenes)


@pytest.mark.parametrize(
    ("text", "location"),
    [
        ("The Last Lighthouse on Europa", "The control room of the lighthouse, Europa"),
        ("A biologist in Antarctica has to stop a monster", "A cracking ice shelf, Antarctica"),
        ("Scientists at an Arctic research base must kill a creature", "The radio room of"),
        ("A spy in 1968 Prague must expose a mole", "A floodlit airfield, Prague"),
        ("A superhero must stop Doctor Eclipse in Metro City", "A skyscraper roof, Metro City"),
        ("As an earthquake hits Lima, a nurse must reach her son", "A high rooftop in Lima"),
        ("A babysitter must stop a masked stalker in a small town on Halloween", "A deep cellar"),
        ("I have to escape from a prison", "The main gate of the prison"),
    ],
)
def test_a_finale_is_a_real_set_of_its_world(text, location):
    assert made(text).scenes[-1].location.startswith(location)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Two bakers in Lisbon must save their shop from a developer", "lisbon"),
        ("A Mumbai cop must stop Baron Vole", "mumbai"),
        ("A British spy in Berlin must stop Baron Vole", "british"),
    ],
)
def test_a_made_up_name_suits_the_country(text, word):
    (land,) = [each for each in stock("names")["countries"] if word in each["words"].split()]
    movie = made(text)
    names = {movie.people[0].name, movie.starring[0].split()[-2]}
    assert len(names) == 2
    assert names <= {*land["she"], *land["he"]}


def test_a_culprit_is_met_before_being_unmasked():
    first, *_, last = made("A vicar must find out who poisoned the squire").scenes
    assert last.boss.name in first.opening


def test_a_second_lead_shares_what_is_at_stake():
    assert "our market" in made(BAKERS).people[0].knows[0].says.replace("your", "")


@pytest.mark.parametrize(
    ("team", "pronouns"), [("girls' hockey", "she"), ("boys' rowing", "he"), ("men's darts", "he")]
)
def test_an_unnamed_champion_could_enter_the_heros_contest(team, pronouns):
    movie = made(f"An underdog {team} team has to win the state championship.")
    assert movie.scenes[-1].boss.pronouns == pronouns


def test_the_aim_of_a_search_is_to_find():
    movie = made("A private eye searches 1940s Los Angeles for a missing singer.")
    assert "1940s" not in movie.goal
    assert "find" in movie.goal


def test_what_the_villain_wants_of_the_hero_is_not_the_aim():
    movie = made(
        "A jockey gets one last ride, but bookmaker Hal Rooney wants her to lose the race."
    )
    assert "must lose" not in movie.goal


def test_a_label_before_a_dash_is_not_narrated():
    movie = made("Underdog sports drama - a rowing club tries to win the regatta")
    assert "drama" not in movie.scenes[0].opening


@pytest.mark.parametrize("seed", range(8))
def test_a_name_is_found_for_the_lead_when_those_of_the_genre_are_taken(seed):
    text = "Three goblins must rescue their chief from a paladin named Sir Aldric. Fantasy comedy."
    assert "Aldric" in made(text, seed).scenes[-1].boss.name
