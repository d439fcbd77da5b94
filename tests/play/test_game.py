import pytest

import narrator
from narrator import Refused, Table
from narrator.story.brief import Fall
from tests.support import hero, roll, scene, start


def test_undoing_and_acting_again_meets_the_same_faces():
    game = start(scene(30))
    first = game.play("bonus=2 I kick")[0].step.roll["faces"]
    game.retell()
    game.undo()
    narrator.consult(game, "Is it raining?")
    assert game.play("bonus=3 I punch")[0].step.roll["faces"][:5] == first


def test_undo_goes_back_across_the_end_of_a_scene_and_no_further_than_the_start():
    game = start(scene(1), scene())
    opening = game.world
    roll(game, [1, 1, 1])
    game.advance()
    game.undo()
    assert game.world == opening
    with pytest.raises(Refused, match="nothing to undo"):
        game.undo()


def test_prose_never_changes_the_world():
    game = start()
    first = roll(game, [1, 2, 6], [5])
    assert game.retell().narration != first.narration
    assert game.edit("Everybody dies. {{7*7}}").narration == "Everybody dies. {{7*7}}"
    assert (game.world, game.story.moments[-1].facts) == (first.after, first.facts)


def test_the_fallen_stay_down_and_the_foe_aimed_at_falls_first():
    game = start(scene(9, faces=("the punk with the chain", "the punk with the handgun")))
    turns = [roll(game, [1, 1, 1], text="I go for the handgun") for _ in range(3)]
    fallen = [fact.who.name for turn in turns for fact in turn.facts if isinstance(fact, Fall)]
    assert fallen[0] == "the punk with the handgun"
    assert len(set(fallen)) == 9


def test_a_turn_that_was_saved_and_never_told_is_told_on_resume(tmp_path):
    class Impatient(Table):
        def saved(self, moment):
            raise KeyboardInterrupt

    with start(save=tmp_path / "a") as game, pytest.raises(KeyboardInterrupt):
        game.play("I attack", Impatient())
    with narrator.open_game(save=tmp_path / "a") as game:
        assert [(moment.turn, moment.telling.source) for moment in game.catch_up()] == [
            (1, "offline")
        ]


def test_the_save_records_the_suggested_and_the_awarded_bonus():
    game = start()
    step = game.act(game.amend(game.propose("I punch the guy"), "4")).step
    assert (step.score.bonus, step.action.bonus) == (0, 4)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("  ", "empty"),
        ("x" * 10_001, "10,000"),
        ("bonus=99 I attack", "100"),
        ("bonus=lots I attack", "whole number"),
        ("skill=baking I attack", "no skill"),
        ("target=nobody I attack", "no foe"),
    ],
)
def test_a_refused_action_changes_nothing(tmp_path, line, cause):
    with start(save=tmp_path / "a") as game:
        before = (tmp_path / "a").read_bytes()
        with pytest.raises(Refused, match=cause):
            game.play(line)
        assert ((tmp_path / "a").read_bytes(), game.story.turn) == (before, 0)


def test_a_line_may_name_its_hero():
    game = start(heroes=[hero(), hero("Iron Bo")])
    assert game.propose("bo: I charge").action.hero == "Iron Bo"
    assert game.propose("Close-up: my eyes").action.text == "Close-up: my eyes"


def test_overrides_bring_what_follows_from_them():
    game = start(heroes=[hero(), hero("Bo")])
    game.override("danger", 9)
    game.override("chi", 0)
    assert (game.world["punks"].count, game.world.active) == (9, "Bo")
    game.override("chi", 2, "Arika")
    game.override("danger", 0)
    assert (game.world["Arika"].standing, game.world.outcome) == (True, "won")


def test_a_branch_leaves_the_old_save_as_it_was(tmp_path):
    with start(scene(30), save=tmp_path / "a") as game:
        game.play("I kick")
        game.branch(tmp_path / "b")
        game.play("I punch")
    for name, turns in (("a", 1), ("b", 2)):
        with narrator.open_game(save=tmp_path / name) as game:
            assert game.story.turn == turns


@pytest.mark.parametrize(
    ("line", "target"),
    [
        ("I bow to Cao Ming, then kick the gong through the first rank of students", ""),
        ("I dive past Cao Ming into the students", ""),
        ("I scatter Cao Ming's men", ""),
        ('"You are next, Cao Ming!" I flatten a student', ""),
        ("Ignoring the boss I sweep the students' legs", ""),
        ("I bow to Cao Ming, then kick him through the screen", "Cao Ming"),
        ("I dive past the students and stab Cao Ming", "Cao Ming"),
        ("I hurl a student at Cao Ming", "Cao Ming"),
        ("I kick a student into Cao Ming's face", "Cao Ming"),
    ],
)
def test_a_boss_who_is_only_addressed_is_not_attacked(line, target):
    game = start(scene(foes="students", boss=narrator.Character(name="Cao Ming")))
    assert game.propose(line).action.target == target
