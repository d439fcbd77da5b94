import json
import re
from dataclasses import asdict, replace

import pytest

from narrator.library.loading import read_hero, read_movie
from narrator.library.shelf import find_hero
from narrator.library.studio.completing import completed
from narrator.library.studio.concept import finished, sketch_hero
from narrator.library.studio.making import for_hero, new_hero, new_movie
from narrator.library.studio.plotting import write_movie
from narrator.library.studio.reading.premise import Place, Stake
from narrator.library.studio.reading.reader import read_premise
from narrator.library.studio.stock import Lots, stock
from narrator.library.writing import hero_toml, movie_toml
from narrator.model.backend import ModelFailure
from narrator.model.mock import Mock
from narrator.model.switchboard import Switchboard
from narrator.user.settings import Settings
from rules.errors import WuxiaError
from rules.system import find_system, house_rules, system_keys
from training.premises import marks

GAME = find_system()
MOCK = Settings(model="mock")


def premise(text, **given):
    return read_premise(text, **given)


def made(asked, seed=1, game=GAME):
    asked = premise(asked) if isinstance(asked, str) else asked
    return new_movie(asked, game, seed, Settings(), pytest.fail).movie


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
        ("Nuns vs. the Mole People", "modern", 'name = "the Leader of the Mole People"'),
        ("Snakes on a Bus", "modern", 'foes = "snakes"'),
    ],
)
def test_a_movie_suits_its_title(title, era, expected):
    for seed in range(3):
        movie = made(title, seed)
        assert (movie.title, movie.era) == (title, era)
        assert expected in " ".join(movie_toml(movie).split())


@pytest.mark.parametrize(
    ("text", "era", "boss", "stake", "place"),
    [
        (
            "A ghost bride haunts a Ming dynasty river town and my daughter is her next victim",
            *("period", "the Ghost Bride", "daughter", "river town"),
        ),
        (
            "Heist on a space casino: steal back the jade wok from Madame Zero",
            *("future", "Madame Zero", "the jade wok", "the space casino"),
        ),
        (
            "A pirate must win back the compass from Admiral Sorrow",
            *("period", "Admiral Sorrow", "the compass", ""),
        ),
        (
            "A lone gunslinger protects a mining town from the cattle baron Silas Crowe",
            *("period", "Silas Crowe", "the mining town", "the mining town"),
        ),
        (
            "A gladiator in ancient Rome must free Livia from the corrupt Senator Crassus",
            *("period", "Senator Crassus", "Livia", "Rome"),
        ),
        (
            "Climb the Frozen Spire and take back the Crown of Dawn from the necromancer Malgrath",
            *("period", "Malgrath", "the Crown of Dawn", "the Frozen Spire"),
        ),
        (
            "On a mining station orbiting Jupiter, an AI called MOTHER is shutting off the oxygen",
            *("future", "MOTHER", "", "the mining station"),
        ),
        ("Avenge my master, murdered by the warlord Zhao", "period", "Zhao", "master", ""),
    ],
)
def test_whatever_a_premise_names_has_its_place(text, era, boss, stake, place):
    movie = made(text)
    assert (premise(text).era, movie.scenes[-1].boss.name) == (era, boss)
    assert text[-12:] in movie.scenes[0].opening
    assert len(movie.title.split()) < 8
    scenes = (f"{scene.location} {scene.opening}" for scene in movie.scenes)
    for passage in (movie.won, movie.lost, *scenes):
        assert stake.removeprefix("the ") in passage
    for scene in movie.scenes:
        assert place in scene.location
        assert boss not in scene.location


@pytest.mark.parametrize(
    ("text", "shape"),
    [
        ("Vikings kidnapped my sister", "rescue"),
        ("Rob the museum of its diamond", "heist"),
        ("Someone poisoned the abbot", "mystery"),
        ("Zombies overrun a shopping mall", "siege"),
        ("A kung fu tournament on a cruise ship", "tournament"),
        ("Escort a young prince across the desert", "journey"),
        ("I have to escape from a prison", "escape"),
    ],
)
def test_a_premise_has_a_shape(text, shape):
    assert premise(text).shape == shape


@pytest.mark.parametrize(
    ("text", "name", "pronouns"),
    [
        ("A widow hunts the opium lord Fat Dragon through Suzhou", "Fat Dragon", "he"),
        ("Get my brother out of debt to the loan shark Sweet Lou", "Sweet Lou", "he"),
        ("A vampire hunter goes to Castle Dracula to destroy Lady Bathory", "Lady Bathory", "she"),
        ("The Jade Fox stole my manual", "the Jade Fox", "he"),
        ("A tiger the size of a van is loose and a vet must stop it", "the Tiger", "it"),
        ("A giant shark terrorizes a beach town", "the Giant Shark", "it"),
        ("My ex-wife hired ninjas to crash my wedding", "the Ex-wife", "she"),
    ],
)
def test_a_villain_is_a_beast_only_if_the_premise_means_it(text, name, pronouns):
    villain = premise(text).villain
    assert (villain.name, villain.pronouns) == (name, pronouns)


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("Vampires have taken over a nursing home in Florida", "the nursing home"),
        ("A nun must protect an orphanage from the mafia in Naples", "the orphanage"),
        ("I must climb Mount Hua and get the antidote from Lady Frost", "Mount Hua"),
        ("Los Angeles, 1947. A private eye investigates a murder.", "Los Angeles"),
        ("Sharks have flooded the supermarket", "the supermarket"),
        ("A priest is called to a farmhouse in Iowa", "the farmhouse"),
        ("We are trapped in an IKEA with a serial killer", "the IKEA"),
    ],
)
def test_every_scene_is_in_the_nearest_place_that_is_named(text, place):
    assert all(place in scene.location for scene in made(text).scenes)


@pytest.mark.parametrize("shape", stock("plots")["shapes"])
def test_the_hero_is_not_named_twice_in_a_sentence(shape):
    movie = made(replace(premise("Ninjas kidnapped my brother"), shape=shape, scenes=5))
    assert not re.search(r"\{hero\}[^.!?]*\{hero\}'s brother", " ".join(movie_toml(movie).split()))
    assert all("brother" in each for each in (movie.won, movie.lost))


def test_the_first_side_in_a_title_is_the_hero_s_and_kung_fu_has_no_era():
    movie = made("Kung Fu Grannies vs. the Evil Landlord")
    assert movie.era == "modern"
    assert movie.starring[0].startswith("a kung fu granny called ")
    assert "{hero} is one of the Kung Fu Grannies." in movie.scenes[0].opening


def test_no_witness_has_the_hero_s_own_job():
    movie = made("Someone killed the bride at a wedding and the caterer must find the murderer")
    assert "the caterer" not in [who.name for scene in movie.scenes for who in scene.people]


def test_the_hero_s_pet_is_no_villain():
    assert not premise("Ghouls have overrun a shop and my dog is still in the car").villain


@pytest.mark.parametrize("key", ["wuxia-de", "xia"])
def test_a_hero_is_made_for_the_premise_s_part(key):
    game = find_system(key)
    (star,) = made("A retired sheriff must save his daughter", game=game).starring
    hero = find_hero(star, game, house_rules(game))
    assert (hero.title, hero.pronouns) == ("Retired sheriff", "he")


@pytest.mark.parametrize(
    ("text", "aim"),
    [
        ("A keeper must keep the lamp burning while wreckers lurk", "keep the lamp burning"),
        (
            "A jazz singer hunts the man who shot her pianist",
            "hunt down the man who shot {their} pianist",
        ),
        ("A chef stole my recipe and I'm going to get it back", "get {their} recipe back"),
        ("A sheriff has until noon to stop the baron and his men", "stop the baron and his men"),
        ("Two grannies enter a curling championship", "win the curling championship"),
        ("Captain Rook sailed off with my son and I must get him back", "get {their} son back"),
        ("The Clockwork Bride", "learn the secret of the Clockwork Bride"),
    ],
)
def test_the_author_s_own_words_are_the_goal_and_are_in_both_endings(text, aim):
    movie = made(text)
    assert movie.goal == f"{{hero}} must {aim}."
    assert all(aim in each for each in (movie.won, movie.lost, movie.scenes[-1].opening))


@pytest.mark.parametrize(
    ("text", "noun"),
    [
        ("An AI is slowly turning off the air", "the AI"),
        ("Someone is poisoning the wells", "the wells"),
        ("Pirates took my ship and I want her back", "{their} ship"),
        ("In 2099 a courier steals a watch", "the watch"),
        ("Heist on a train: steal back the wok from Madame Wu", "the wok"),
    ],
)
def test_a_goal_that_is_made_up_is_about_the_author_s_noun(text, noun):
    assert noun in made(text).goal


@pytest.mark.parametrize(
    "text",
    [
        "I want a pirate adventure, where a cook must stop Captain Redmane",
        "A comedy set in Paris in which a cook must stop Captain Redmane",
        "kung fu movie set in Suzhou - a cook must stop Captain Redmane",
        "A cook must stop Captain Redmane. Epic fantasy!",
    ],
)
def test_what_is_said_to_the_program_is_not_narrated(text):
    assert made(text).scenes[0].opening.startswith("A cook must stop Captain Redmane. {hero}")


def test_what_the_enemy_plans_is_never_the_goal():
    text = "Smugglers have kidnapped the keeper of a port, and plan to wreck the grain fleet"
    assert "wreck" not in made(text).goal


def test_a_given_hero_is_not_cast_in_the_premise_s_part():
    hero = sketch_hero("Mei, a nun", GAME, 1)
    movie = made(for_hero(premise("A retired sheriff must stop Baron Vole"), hero))
    assert "{hero} is the retired sheriff" not in movie.scenes[0].opening


@pytest.mark.parametrize(
    ("text", "whole", "cut"),
    [
        ("A sheriff must protect the only well in Dry Fork from Silas Crane", "only well", "only."),
        ("1940s Chicago noir. A private eye hunts for a singer.", ", Chicago", "Chicago noir"),
        ("Two Miami detectives must find the mayor's kidnapped flamingo", "in Miami", "mayor's."),
        ("Riders must recover the stolen Ember Crown", "the Ember Crown", "to Ember Crown"),
        (
            "A lighthouse keeper in Scotland must save her son",
            "lighthouse, Scotland",
            "of Scotland",
        ),
        ("A thief must stop the ruthless Admiral Thorne", "Admiral Thorne", '"The ruthless"'),
        ("A nurse must stop the surgeon, Dr. Moira Strang, by dawn", "Strang", "the Surgeon"),
    ],
)
def test_a_phrase_is_cut_where_it_ends(text, whole, cut):
    written = " ".join(movie_toml(made(text)).split())
    assert whole in written
    assert cut not in written


def test_sabotage_is_no_heist():
    assert (
        premise("Commandos sneak in to blow up a plant guarded by Colonel Brandt").shape != "heist"
    )


def test_a_thing_is_not_avenged():
    asked = replace(premise("Kite"), shape="revenge", stake=Stake("the manual", "thing"))
    assert "done to" not in made(asked).goal


def test_a_building_keeps_its_city():
    movie = made("A nun must protect an orphanage from the mafia in Naples")
    assert all(scene.location.endswith("the orphanage, Naples") for scene in movie.scenes)


def test_a_villain_s_scheme_is_in_the_finale_and_both_endings():
    movie = made("A ranger must stop Baron Vole, who wants to flood the valley.")
    assert all(
        "flood the valley" in each for each in (movie.scenes[-1].opening, movie.won, movie.lost)
    )


def test_a_premise_with_no_enemy_has_no_fight_unless_the_game_needs_one():
    text = "A hurricane is coming and a nurse has to evacuate the clinic before the water rises."
    assert not any(scene.fight or scene.boss for scene in made(text).scenes)
    assert made(text, game=find_system("xia")).scenes[-1].boss


def test_the_tagger_is_measured_on_premises_that_it_has_not_seen():
    def texts(examples):
        return {each.unmarked()[0].casefold() for each in examples}

    held_out = texts(marks.read(marks.HERE / "held-out.txt"))
    assert len(held_out) == 200
    assert held_out.isdisjoint(texts(marks.premises()))


def test_a_premise_with_no_aim_is_quoted_and_nothing_is_made_up_to_be_at_stake():
    text = "Time has stopped in a small town and only the mailman can move."
    movie = made(text)
    assert all(text in each for each in (movie.scenes[0].opening, movie.won, movie.lost))
    assert completed(premise(text), Lots(1, "")).stake is None


def test_a_storm_is_in_every_scene_but_is_never_fought():
    movie = made("A lighthouse keeper must keep the lamp lit through a monstrous storm")
    for scene in movie.scenes:
        assert "storm" in scene.opening
        assert "the lighthouse" in scene.location
        assert "storm" not in f"{scene.foes} {scene.boss and scene.boss.name}".casefold()


@pytest.mark.parametrize(
    "text",
    [
        "The oracle foretold that I would kill my best friend",
        "A hacker discovers her smart home is plotting to kill her parents",
    ],
)
def test_the_hero_is_never_sent_to_harm_their_own(text):
    assert "must kill" not in made(text).goal


@pytest.mark.parametrize(
    ("text", "part", "enemy"),
    [
        ("A marshal holds a fort against the Cortez gang", "a marshal", "the Cortez gang"),
        ("Two con artists plan to swindle Baron Vole", "a con artist", "Baron Vole"),
        ("Nanobots are eating the city and a nurse has to stop them", "a nurse", "nanobots"),
        ("A cop protects a mob accountant from Baron Vole", "a cop", "Baron Vole"),
        ("A cook must warn the town before General Wei's army attacks", "a cook", "General Wei"),
        ("A kraken is loose and a harpooner vows to kill it", "a harpooner", "the Kraken"),
        ("A Texas Ranger must hide a boy from Big Sal", "a Texas Ranger", "Big Sal"),
        ("Yoga Moms vs. the Lizard People", "a yoga mom", "lizard people"),
        ("Mei, a weaver, defends her shop from the Bratva", "a weaver called Mei", "the Bratva"),
    ],
)
def test_hero_and_enemy_are_told_apart(text, part, enemy):
    asked = premise(text)
    assert asked.lead.startswith(part)
    assert enemy in (asked.gang, asked.foes, asked.villain and asked.villain.name)


def test_a_modern_city_outweighs_an_ancient_villain():
    asked = premise("A night guard has to stop a pharaoh from escaping into New York")
    assert asked.era == "modern"


@pytest.mark.parametrize(
    ("text", "era"),
    [
        ("A mailman has to deliver one last letter", None),
        ("Three soldiers carry a general across the lines in 1917", None),
        ("A cop takes on the mob", "modern"),
    ],
)
def test_an_era_is_stated_only_if_all_its_prose_would_be_true(text, era):
    assert made(text).era == era


@pytest.mark.parametrize(
    "text",
    [
        "The last colony ship is falling into Jupiter",
        "Delivery drivers are losing their memories",
        "A dame hired me to find her husband",
        "A Soviet ballerina wants to defect, and you have to get her out of Vienna",
        "A corporate assassin refuses to kill a child",
        "A smuggler has to deliver a baby alien to its mother",
        "Rapunzel and the dragon break out of the tower",
        "Theseus has to team up with the Minotaur",
        "Rebels try to destroy a weapon",
        "A nurse gets a call from a listener",
        "Hercules has a thirteenth labour",
        "A supply pilot crashes in the Arctic",
        "Farmers fight over the last greenhouse on Earth",
    ],
)
def test_nobody_is_an_enemy_merely_for_being_there(text):
    asked = premise(text)
    assert not (asked.villain or asked.foes or asked.gang)


@pytest.mark.parametrize(
    ("text", "boss", "foes"),
    [
        ("Steal the ruby", "the Chief Guard", "guards"),
        ("The scarecrows get closer every night", "the Biggest Scarecrow", "scarecrows"),
        ("My chemistry teacher is secretly a vampire", "the Chemistry Teacher", "vampires"),
    ],
)
def test_the_enemy_is_the_premise_s_own_or_else_a_stand_in(text, boss, foes):
    last = made(text).scenes[-1]
    assert (last.boss.name, last.foes) == (boss, foes)


def test_a_premise_with_no_world_is_given_none():
    movie = made("Gerald has mislaid a hammer and a goat")
    assert movie.scenes[0].opening.startswith("Gerald has mislaid a hammer and a goat.")
    assert {scene.location for scene in movie.scenes} <= {
        part[0] for kind in ("spot", "everyday") for part in stock("places")[kind]["parts"]
    }


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("Mermaids defend their coral city from robots", "A great archway in the coral city"),
        ("An astronaut finds the ship overrun by spiders", "The main hatch of the ship"),
        ("Our submarine is stuck in the Mariana Trench", "The bunk room of the submarine"),
        ("High Noon at Dry Creek", "Dry Creek"),
    ],
)
def test_a_place_s_parts_suit_its_world(text, part):
    locations = " / ".join(scene.location for scene in made(text).scenes)
    assert part in locations
    assert "water" not in locations


def test_a_crew_has_no_kit_from_another_era():
    first, *_ = made("Pirates have boarded my starship").scenes
    assert (first.foes, first.arms, first.faces) == ("pirates", (), ())


def test_flags_settle_their_parts():
    given = {"villain": "Uncle Frost", "goal": "rescue my brother", "place": "a lighthouse"}
    movie = made(replace(premise("Steal the ruby from Lady Wu in Paris", **given), scenes=5))
    assert len(movie.scenes) == 5
    assert movie.scenes[-1].boss.name == "Uncle Frost"
    assert "brother" in movie.won
    assert all("the lighthouse" in scene.location for scene in movie.scenes)


def test_a_typed_goal_is_kept_whole_and_an_added_villain_leaves_the_aim():
    goal = made(premise("Kite", goal="Find my hat, then go home")).goal
    assert goal == "{hero} must find {their} hat, then go home."
    assert "lamp" in made(premise("A keeper must keep the lamp lit", villain="Ma Wreck")).goal


@pytest.mark.parametrize("count", [0, 10])
def test_a_length_that_cannot_be_written_is_refused(count):
    with pytest.raises(WuxiaError, match="from 1 to 9"):
        made(replace(premise("Kite"), scenes=count))


def test_every_shape_genre_and_place_makes_a_whole_movie_that_survives_its_file():
    shapes, genres, kinds = [*stock("plots")["shapes"]], [*stock("genres")], [*stock("places")]
    for n in range(2 * len(genres)):
        asked = replace(
            premise("Kite"),
            shape=shapes[n % len(shapes)],
            genre=genres[n % len(genres)],
            place=Place("the spot", kinds[n % len(kinds)]) if n % 3 else None,
            stake=Stake("{hero}'s son", "person", "the son") if n % 4 else None,
            scenes=(None, 1, 9)[n % 5 % 3],
        )
        movie = made(asked, n)
        *before, last = movie.scenes
        assert bool(last.boss) == (asked.shape not in ("ordeal", "courtship") or bool(asked.scenes))
        assert all(scene.danger < last.danger and scene.lead and scene.people for scene in before)
        assert len({scene.location for scene in movie.scenes}) == len(movie.scenes)
        assert all(scene.twists for scene in movie.scenes)
        # The boss may be down when it comes.
        assert not last.boss or last.boss.name not in last.twists[0].text
        text = movie_toml(movie)
        assert not re.search(r"\$|\b[Tt]he the\b|\{Hero|\w\[|  \w+ \.", text)
        assert read_movie(text).content == movie


@pytest.mark.parametrize("key", system_keys()[1:])
def test_another_game_s_movie_uses_its_rules(key):
    movie = made("Steal the seal from Lord Wu", game=find_system(key))
    assert any(scene.sheet or (scene.boss and scene.boss.sheet) for scene in movie.scenes)
    assert read_movie(movie_toml(movie), find_system(key)).content == movie


def test_a_duel_of_words_reads_as_one():
    movie = made("Steal the seal from Lord Wu", game=find_system("xia"))
    (duel,) = [scene for scene in movie.scenes if "conflict" in scene.sheet]
    assert "Envoys of Lord Wu" in duel.opening


def test_the_seed_decides():
    assert made("Iron Monkey", 1) == made("Iron Monkey", 1)
    assert len({made("Iron Monkey", seed).scenes[0].opening for seed in range(10)}) > 7


def test_a_hero_keeps_all_that_the_concept_says_and_a_movie_uses_it():
    concept = "Old Bao, a cook who fights with an iron ladle and owes money to everyone"
    hero = finished(sketch_hero(concept, GAME, 1), GAME, {})
    assert read_hero(hero_toml(hero, "wuxia-de")).content == hero
    assert (hero.title, hero.gear) == ("Cook", ("an iron ladle",))
    assert hero.sheet["skills"]["Iron Ladle Style"] == 4
    assert "owes money" in made(for_hero(premise("Kite"), hero)).scenes[0].opening


def test_a_backstory_s_enemy_is_the_boss_unless_another_is_named():
    hero = sketch_hero("Mei, a nun who was betrayed by General Tso", GAME, 1)
    for text, boss in (("Kite", "General Tso"), ("Stop Lady Wu before dawn", "Lady Wu")):
        assert made(for_hero(premise(text), hero)).scenes[-1].boss.name == boss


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
    lots = Lots(9, "")
    asked = replace(premise("Film"), shape="revenge")
    movie = asdict(write_movie(asked, completed(asked, lots), lots))
    movie["scenes"][0].update({"location": "A kite shop", "danger": 900, **changes})
    return json.dumps({**movie, "boss": movie["scenes"][-1]["boss"]})


def test_a_model_plots_but_the_rules_set_the_danger(model):
    witness = {"name": "Pip", "pronouns": "he", "tells": "Try the roof."}
    reply = movie_reply(twist="It rains.", witness=witness)
    model.replies.append(f"Certainly!\n```json\n{reply}\n```")
    result = new_movie(premise("Kite {{7*7}}"), GAME, 1, MOCK, pytest.fail)
    first = result.movie.scenes[0]
    assert (result.source, result.movie.title) == ("model", "Kite {{7*7}}")
    assert (first.location, first.twists[0].text) == ("A kite shop", "It rains.")
    assert first.people[0].knows[0].says == "Try the roof."
    assert first.danger < 10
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
    result = new_movie(premise("Kite"), GAME, 1, MOCK, warnings.append)
    assert (result.source, result.movie.scenes[-1].boss.rating) == ("offline", 3)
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
        ("a drunken swordswoman who throws fireballs", ("a sword",)),
        ("a monk who fights with his fists", ()),
    ],
)
def test_a_weapon_in_the_concept_is_the_heros_gear(concept, gear):
    assert sketch_hero(concept, GAME, 1).gear == gear
