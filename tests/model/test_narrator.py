"""What a model is asked, and how its telling is put together."""

from dataclasses import replace

import pytest

from narrator.library import shelf
from narrator.model.backend import ModelFailure
from narrator.model.mock import Mock
from narrator.play.crew import Crew
from narrator.play.game import Game
from narrator.story.brief import Blow, Fall, Feat, Figure, Happening, Memory, Speech, Wound
from narrator.telling.model.narrator import ModelNarrator
from narrator.telling.model.shot_list import words
from narrator.telling.model.wording import prompt_for
from narrator.user.settings import Settings
from rules.reading import Reading
from rules.system import find_system, system_keys
from tests.model.garage import ACTION, FALLS, GOOD, MOVE, Screen, known


def prompt(brief=None, **settings):
    return prompt_for(brief or known(), Settings(**settings))


def tell(*replies, **settings):
    return ModelNarrator(Settings(model="m", **settings), Mock(*replies)).tell(known(), Screen())


def test_the_dice_are_a_budget_and_no_roll_call():
    user = prompt().user
    (blow,) = known().blows
    for fact in (ACTION, "she/her", "Exactly 2 of the punks", blow.where, "leaves 4 punks"):
        assert fact in user
    assert not [fall for fall in known().falls if fall.who.name in user]


def test_foes_who_fall_in_two_runs_add_up():
    brief = known()
    user = prompt(replace(brief, facts=(*brief.falls, *brief.blows, brief.falls[0]))).user
    assert user.index("Exactly 2 of the punks") < user.index("Exactly 1 more of the punks")


def test_a_peaceful_deed_says_how_foes_leave():
    assert "give up, walk off" in prompt(replace(known(), reading=Reading(intent="talk"))).user
    unsure = Reading(intent="talk", sure={"intent": 0.3})
    assert "give up, walk off" not in prompt(replace(known(), reading=unsure)).user


def test_length_follows_drama_and_not_the_body_count():
    brief = known()
    villain = Fall(Figure("Cao Ming", "Cao", "he", "boss"), brief.hero)
    massacre, climax = replace(brief, facts=brief.facts * 9), replace(brief, facts=(villain,))
    assert words(brief, Settings()) == words(massacre, Settings()) < words(climax, Settings())


@pytest.mark.parametrize("kind", ["turn", "flourish", "beat", "opening", "interlude", "epilogue"])
def test_what_the_gm_decided_is_given_to_be_voiced(kind):
    speech = Speech(Figure("Tang Jones", "Tang", "he", "ally"), "Mind the gap.")
    cued = replace(known(), kind=kind, speeches=(speech,), happenings=(Happening("It rains."),))
    for cue in ("Tang speaks", "Mind the gap.", "It rains."):
        assert cue in prompt(cued).user


def test_no_successes_is_little_effect_and_a_block_is_a_near_miss():
    brief = known()
    block = Blow(brief.foes[0], brief.hero, "blocked")
    user = prompt(replace(brief, facts=(block,))).user
    for fact in ("No foe falls", "little effect", "A near miss", "takes no new wound"):
        assert fact in user


def test_a_blow_from_the_fallen_or_from_the_place_says_so():
    brief = known()
    fall = brief.falls[0]
    blows = Blow(fall.who, brief.hero, "blocked"), Blow(None, brief.hero, "landed")
    scene = replace(brief.scene, hazards=("a burst main",))
    user = prompt(replace(brief, scene=scene, left=0, facts=(fall, *blows))).user
    assert "one who falls" in user
    assert "a wound from a burst main" in user


def test_the_foe_whom_the_player_singled_out_is_named():
    assert "at the cook" in prompt(replace(known(), reading=Reading(target="the cook"))).user


def test_a_duel_of_words_is_no_fight_until_a_blow_is_struck():
    brief = replace(known(), stakes="wits")
    lost = replace(brief, facts=(Fall(brief.hero, None, "wits"),), outcome="lost")
    assert "nobody is touched" in prompt(lost).user
    assert "goes down" not in prompt(lost).user
    assert "nobody is touched" not in prompt(brief).user


def test_a_task_is_remembered_after_its_opening():
    brief = known()
    task = replace(brief.scene, fight=False, opening="{hero} must defuse the bomb.")
    user = prompt(replace(brief, scene=task, memory=Memory(turns=3))).user
    assert "Arika must defuse the bomb." in user


def test_only_the_wounds_of_those_still_in_the_story_are_remembered():
    wounds = (Wound("Arika", "hip"), Wound("Last Scene's Villain", "ear"), Wound("Arika", "ribs"))
    assert "wounds: Arika (ribs, hip)." in prompt(replace(known(), memory=Memory(wounds))).user


def test_a_flourish_keeps_its_facts_and_needs_no_words():
    brief = known()
    feat = Feat(brief.hero, "spell", "Arika calls the fog.")
    user = prompt(replace(brief, kind="flourish", action="", facts=(feat,))).user
    assert feat.says in user
    assert "«»" not in user


def test_an_answer_may_talk_to_the_table():
    reply = "Roll three dice. Two successes drop two punks. Would you like an idea?"
    brief = replace(known(), kind="answer", script="Roll three dice.", facts=())
    assert ModelNarrator(Settings(model="m"), Mock(reply)).tell(brief).text == reply


def test_the_oracles_detail_is_the_models_own_and_a_rule_is_not():
    answer = replace(known(), kind="answer", script="Yes.", facts=())
    assert "detail of your own" in prompt(replace(answer, move="oracle")).user
    assert "no new fact" in prompt(answer).user


def test_a_stock_reply_is_left_to_the_model_on_a_free_beat():
    shrug = Speech(Figure("Tang Jones", "Tang", "he", "ally"), "No idea.", stock=True)
    user = prompt(replace(known(), kind="beat", facts=(), speeches=(shrug,))).user
    assert ("Tang replies" in user, "No idea." in user) == (True, False)


def test_a_beaten_hero_lives():
    brief = known()
    user = prompt(replace(brief, facts=(Fall(brief.hero, None),), outcome="lost")).user
    assert "out of the fight but alive" in user


@pytest.mark.parametrize(
    ("setting", "shown"),
    [
        ({"gore": "none"}, "No blood"),
        ({"gore": "splatter"}, "Arterial"),
        ({"style": "wuxia"}, "Weightless"),
        ({"style": "Hong-Kong"}, "Neon"),
        ({"style": "grindhouse"}, "Scratched"),
        ({"style": "anime"}, "Speed lines"),
        ({"style": "spaghetti western"}, "spaghetti western"),
        ({"length": "short"}, "About 45 words"),
        ({"language": "French"}, "Write in French"),
        ({"avoid": ("spiders", "fire")}, "spiders; fire"),
    ],
)
def test_a_setting_reaches_the_prompt_after_its_fixed_start(setting, shown):
    usual, changed = str(prompt()), str(prompt(**setting))
    assert shown in changed
    assert shown not in usual
    assert usual[:900] == changed[:900]


def test_takes_differ_and_a_retelling_is_steered():
    assert len({prompt(replace(known(), take=take)) for take in range(4)}) == 4
    steered = replace(known(), take=1, steer="gorier and shorter")
    for shown in ("but gorier and shorter", "Gore: splatter", "About 45 words"):
        assert shown in str(prompt(steered))
    assert "Gore: none" in prompt(steered, gore="none").system


def test_a_long_game_and_a_huge_roll_stay_under_the_limit():
    brief = known()
    memory = Memory(
        wounds=tuple(Wound("Arika", f"rib {n}") for n in range(500)),
        fallen=tuple(f"the punk with tattoo number {n}" for n in range(500)),
        facts=tuple(f"Door {n} is locked from within, and barred." for n in range(500)),
        last_telling=GOOD * 50,
    )
    huge = replace(brief, memory=memory, facts=(*brief.falls * 50, *brief.blows * 50))
    text = str(prompt(huge, style="grindhouse", gore="splatter", avoid=("spiders",)))
    assert len(text) < 4000
    assert "100 of the punks" in text
    assert "rib 499" in text


def test_the_small_prompt_holds_the_draft():
    assert Crew().built_in.tell(known()).text in prompt(prompt="small").user


def test_a_users_template_is_used_and_a_broken_one_costs_no_turn(home):
    (home / "templates").mkdir(parents=True)
    (home / "templates" / "taste.j2").write_text("Café noir, {{ gore }}.", encoding="utf-16")
    assert prompt().system.endswith("Café noir, pulp.")
    (home / "templates" / "taste.j2").write_text("{% if %}")
    telling = tell(GOOD)
    assert telling.source == "offline"
    assert "taste.j2, line 1" in telling.warnings[0]


def test_the_check_can_be_switched_off():
    wrong = f"{MOVE} All six punks fall dead."
    assert tell(wrong, wrong).source == "offline"
    assert tell(wrong, check=False).text == wrong


def test_another_language_is_said_once_to_be_unchecked():
    crew = Crew(settings := Settings(model="mock", language="French"))
    assert "only English" in crew.narrator.tell(known()).warnings[0]
    crew.configure(replace(settings, gore="none"))
    assert crew.narrator.tell(known()).warnings == ()


def test_a_failure_is_credited_to_no_model():
    assert tell(GOOD).model == "m"
    assert tell(ModelFailure("Down.")).model == ""


def test_a_key_is_kept_out_of_the_story(monkeypatch):
    monkeypatch.setenv("WUXIA_API_KEY", "sk-own-secret")
    assert "secret" not in tell(f"{MOVE} A sign reads sk-own-secret. {FALLS}").text


@pytest.mark.parametrize("name", system_keys())
def test_the_mock_tells_a_whole_movie_within_the_context(name):
    system = find_system(name)
    movie = shelf.find_movie(next(shelf.entries("movie", system)).path, system)
    hero = shelf.find_hero(next(shelf.entries("hero", system)).path, system, {})
    game = Game.start(system, movie, [hero], seed=3, settings=Settings(model="mock"))
    for _ in range(25):
        if not game.world.ended:
            game.play(ACTION)
    for moment in game.story.moments:
        assert (moment.telling.source, moment.telling.warnings) == ("model", ())
        assert len(str(prompt(game.story.brief(moment), context=9000))) <= 9000
