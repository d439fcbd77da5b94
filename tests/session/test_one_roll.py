import pytest

from narrator import Settings, WuxiaError, events
from narrator.play.one_roll.roll import narrate
from rules.system import system_keys
from tests.rules.test_plugins import install
from tests.support import objects

KICK = "Lin kicks the punks"


@pytest.mark.parametrize(
    ("loose", "exact"),
    [
        ({"pronouns": "She/Her"}, {"pronouns": "she"}),
        ({"dice": "1 2 6", "chi_dice": 4}, {"dice": [1, 2, 6], "chi_dice": [4]}),
        ({"skill": "4", "danger": None}, {"skill": 4}),
        ({"rules": "bonus-cap=0"}, {"rules": {"bonus_cap": 0}}),
        ({"gore": "none"}, {"settings": Settings(gore="none")}),
    ],
)
def test_a_value_may_be_given_as_the_command_line_takes_it(loose, exact):
    assert narrate(KICK, seed=1, **loose) == narrate(KICK, seed=1, **exact)


@pytest.mark.parametrize(
    ("known", "cause"),
    [
        ({"pronouns": "xe"}, "she, he, they"),
        ({"gore": "high"}, "splatter"),
        ({"dise": [1]}, "Did you mean 'dice'"),
        ({"dice": [1, 12]}, "not 12"),
        ({"dice": [1.5]}, "whole number"),
        ({"hero": 3}, "text"),
        ({"seed": "channel"}, "whole number"),
        ({"rules": {"hard_boss": "maybe"}}, "on, off or a number"),
        ({"text": None}, "text"),
    ],
)
def test_a_bad_value_is_refused(known, cause):
    with pytest.raises(WuxiaError, match=cause):
        narrate(**{"text": KICK, **known})


def told(wuxia, text, *flags):
    done = wuxia("narrate", text, "--json", *flags)
    assert done.code == 0, done.err
    return objects(done.out)[0]


def meters(turn):
    return {name: (meter["before"], meter["after"]) for name, meter in turn["meters"].items()}


def test_the_intent_may_be_given(wuxia):
    assert told(wuxia, KICK, "--intent", "sneak")["intent"] == "sneak"


@pytest.mark.parametrize(
    ("text", "known"),
    [
        ("I pick the lock with a hairpin", {}),
        ("I bandage the old man's leg", {}),
        ("I sprint across the rooftops after the cart", {}),
        ("I persuade the magistrate to drop the charges", {}),
        ("I kick the door in", {"foes": "none"}),
    ],
)
def test_a_roll_with_no_foes_invents_none(text, known):
    moment = narrate(text, dice=[1, 2, 6], chi_dice=[6], **known)
    assert not moment.after.foes
    assert "thug" not in moment.narration


def test_foes_who_are_named_are_there_to_be_outwitted():
    assert narrate("I creep past the guards", dice=[1]).after.scene.foes == "guards"


@pytest.mark.parametrize(
    ("text", "foes"),
    [("Tam swings his axe at the ogre", "ogres"), ("The monk kicks them all", "thugs")],
)
def test_the_foes_are_whoever_is_attacked_and_never_the_attacker(text, foes):
    assert narrate(text, dice=[1]).after.scene.foes == foes


def test_a_hero_keeps_their_pronouns_until_others_are_given():
    calls = [
        ("Xiu Mei draws her sword", {}),
        ("Mei kicks him and he falls", {}),
        ("Bo kicks", {}),
        ("Mei kicks", {"pronouns": "they"}),
        ("Mei draws her sword", {}),
    ]
    heroes = [narrate(text, **known).after.heroes[0] for text, known in calls]
    assert [hero.pronouns for hero in heroes] == ["she", "she", "they", "they", "they"]


@pytest.mark.parametrize(
    ("text", "pronouns"),
    [
        ("Sister Ping kicks the bandit", "she"),
        ("Uncle Wu kicks the bandit", "he"),
        ("Doctor Wu kicks the bandit", "they"),
        ("Amira Khan kicks the bandit", "they"),
        ("King Cobra draws her sword", "she"),
    ],
)
def test_a_title_gives_a_heros_pronouns_where_the_line_does_not(text, pronouns):
    assert narrate(text, dice=[1]).after.heroes[0].pronouns == pronouns


def test_a_title_gives_the_villains_pronouns():
    told = narrate("I throw a guard at his friends", boss="Madam Zero", dice=[1])
    assert told.after.scene.boss.pronouns == "she"


def test_an_evening_goes_on_from_roll_to_roll(wuxia):
    assert "no roll to continue" in wuxia("narrate", KICK, "--continue").err
    flags = ("--setting", "a pier", "--danger", 6, "--skill", 4, "--chi-dice", 6)
    first = told(wuxia, KICK, "--dice", "1,4,5,6", *flags)
    second = told(wuxia, "I elbow one", "--continue", "--dice", "4,5,5,5")
    assert (second["hero"], meters(second)) == ("Lin", {"danger": (4, 3), "chi": (2, 2)})
    prompt = wuxia("narrate", "I spin and kick", "--continue", "--show-prompt").out
    assert all(each in prompt for each in ("pier", "punk", first["narration"][-40:]))

    third = told(wuxia, "Bo swings a ladle", "-c", "--dice", "1,4,5", "--setting", "a barge")
    assert (third["hero"], meters(third)) == ("Bo", {"danger": (3, 2), "chi": (3, 3)})
    assert third["others"]["Lin"]["chi"]["after"] == 2
    assert told(wuxia, "Lin kicks", "-c", "--danger", 1, "--dice", "1")["outcome"] == "won"
    assert "opens another" in told(wuxia, "Lin kicks", "-c")["warnings"][0]
    assert meters(told(wuxia, KICK, "--dice", "5"))["danger"] == (10, 10)


def test_a_boss_and_a_duel_go_on_too(wuxia):
    told(wuxia, "I kick Wu", "--boss", "Wu", "--dice", "1,5,5")
    assert meters(told(wuxia, "I kick Wu", "-c", "--dice", "1,5,5"))["boss"] == (2, 1)
    told(wuxia, "I kick him", "--foes", "Cao Ming", "--danger", 3, "--dice", "1,5,5")
    last = told(wuxia, "I kick him", "-c", "--dice", "1,1,5")
    assert (last["outcome"], "Cao Ming" in last["narration"]) == ("won", True)


@pytest.mark.parametrize("system", system_keys())
def test_any_game_tells_one_roll_from_real_dice(system):
    for known in ({"system": system}, {"carry_on": True, "hero": "Quill"}):
        moment = narrate("Lin strikes the bandits", dice="3d6 (2, 5, 4)", seed=1, **known)
        hero = known.get("hero", "Lin")
        own = (e for e in moment.step.events if isinstance(e, events.Rolled) and e.who == hero)
        assert sorted(next(own).faces) == [2, 4, 5]
        assert hero in moment.narration


def test_a_hero_may_name_a_sheet(tmp_path):
    (tmp_path / "bo.txt").write_text("Bo\nIron Ladle: 4\nChi: 2\n")
    roll = narrate("I swing my ladle", hero=tmp_path / "bo.txt", dice=[4, 5, 5, 5, 5]).step.roll
    assert (roll["skill"], roll["successes"], roll["bonus"]) == ("Iron Ladle", 1, 1)
    assert narrate("I kick", system="xia", hero="weng").step.action.hero == "Iron Fist Weng"


def test_flags_of_another_game_are_refused():
    with pytest.raises(WuxiaError, match="--chi is for Wuxia De"):
        narrate(KICK, system="xia", chi=1)


def test_sampled_odds_agree_with_exact_ones(wuxia, tmp_path):
    (tmp_path / "bo.txt").write_text("Bo\nFists: 3\nChi: 3\n")
    flags = ("odds", "--bonus", 0, "--json")
    (exact,) = objects(wuxia(*flags).out)[0]["rows"]
    (sampled,) = objects(wuxia(*flags, "--hero", tmp_path / "bo.txt").out)[0]["rows"]
    for key in ("any_success", "hit", "cleared"):
        assert sampled[key] == pytest.approx(exact[key], abs=0.06)


def test_a_plug_in_game_tells_one_roll_and_gives_odds(wuxia, tmp_path, monkeypatch):
    install(tmp_path / "site")
    monkeypatch.syspath_prepend(tmp_path / "site")
    turn = told(wuxia, "I bump the waiter", "--system", "teacups", "--dice", "6,6,6")
    assert turn["roll"]["spilt"] > 0
    odds = objects(wuxia("odds", "--system", "teacups", "--bonus", 1, "--json").out)[0]
    assert 0 < odds["rows"][0]["any_success"] < 1
