"""A model writes the film of a save, or of a log."""

import json
from dataclasses import replace

import pytest

from narrator.model.backend import ModelFailure
from narrator.model.mock import Mock
from narrator.model.switchboard import Switchboard
from narrator.recap.commission import Commission
from narrator.recap.film import Paragraph
from narrator.recap.recapping import recap
from narrator.recap.screenwriter import written
from narrator.story.records import Told
from narrator.user.settings import Settings
from rules.errors import Refused
from tests.recap.films import film, prose
from tests.recap.games import KICK, STUNT, game

DRAFT = "Xiu Mei kicks the door in. Two guards fall across the table."
BETTER = "The door leaves its frame under Xiu Mei's heel, and takes two guards with it."
PLAN = "She wants the ledger, and pays for it with her sword."
LONG = " ".join(f"Xiu Mei passes lantern {n}." for n in range(60))
MOCK = Settings(model="mock")
NO = ModelFailure("No.")


def write(backend, made, warnings=None, progress=lambda *_: None):
    warn = pytest.fail if warnings is None else warnings.append
    return written(made, Commission(backend, replace(MOCK, context=5_000), warn), progress)


def scenes(*texts):
    return replace(film(), chapters=tuple(film(text).chapters[0] for text in texts))


@pytest.fixture
def model(monkeypatch):
    backend = Mock()
    monkeypatch.setattr(
        Switchboard, "connect", lambda _, __, name: backend if name == "mock" else None
    )
    return backend


def test_a_finished_scene_is_kept_and_costs_no_second_request():
    backend = Mock(f"Sure! Here is the scene:\n\n{BETTER}")
    assert prose(write(backend, film(DRAFT))) == prose(write(backend, film(DRAFT))) == BETTER
    assert len(backend.requests) == 1


def test_it_plans_from_the_whole_story_and_each_scene_sees_the_plan_and_the_last():
    backend = Mock(PLAN, BETTER)
    write(backend, scenes(DRAFT, "Xiu Mei finds the ledger under a loose board."))
    plan, first, second = (request.prompt.user for request in backend.requests)
    assert DRAFT in plan
    assert "loose board" in plan
    assert PLAN in first
    assert PLAN in second
    assert BETTER in second


def test_a_longer_game_costs_only_a_plan_and_its_new_scene():
    write(Mock(PLAN), scenes(DRAFT, BETTER))
    write(backend := Mock("Another plan altogether."), scenes(DRAFT, BETTER, LONG))
    assert len(backend.requests) == 2


@pytest.mark.parametrize(
    "replies",
    [
        [ModelFailure("The server is down.")],
        ["I'm sorry, but I can't help with that."],
        ["Boom."],
        2 * ["I kick the door in, and the guards fall across the table."],
        2 * ["Xiu Mei earns a bonus die, and the guards fall across the table."],
        2 * ["Xiu Mei kicks the door in, and nine guards fall across the table."],
        2 * ["The door is kicked in, and Xiu Mei falls dead across the table."],
    ],
)
def test_a_bad_reply_falls_back_and_is_asked_for_again_next_time(replies):
    backend, warnings = Mock(*replies, BETTER), []
    made = write(backend, film(DRAFT), warnings)
    assert (prose(made), made.crew) == (DRAFT, ())
    assert "Scene One keeps the built-in text" in warnings[0]
    assert prose(write(backend, film(DRAFT))) == BETTER


def test_a_heros_changed_words_are_named_in_a_second_try(model):
    story = game('bonus=1 I kick the table and say "Tea is over, boys."').story
    start = (
        "The table leaves the floor under Xiu Mei's heel, cups and all, and the room goes quiet."
    )
    model.replies += [
        f'{start} "No more tea," she says.',
        f'{start} "Tea is over," she says, "boys."',
    ]
    assert "Tea is over" in recap(story, settings=MOCK, warn=pytest.fail)
    assert "changed a hero's words" in model.requests[1].prompt.user


def test_a_long_scene_goes_in_bounded_passages_and_one_fails_alone():
    backend, warnings, steps = Mock(PLAN, NO), [], []
    long = film(*(f"{LONG} Night {n} falls." for n in range(3)))
    made = write(backend, long, warnings, lambda *n: steps.append(n))
    assert max(len(str(request.prompt)) for request in backend.requests) < 5_000
    assert (len(warnings), made.crew) == (1, (("Screenplay by", "mock"),))
    assert steps == [(0, 3), (1, 3), (2, 3), (3, 3)]


def test_a_dead_model_is_not_asked_for_ever_but_each_scene_gets_a_try():
    both = replace(film(), chapters=(*film(*[LONG] * 9).chapters, *film(DRAFT).chapters))
    made = write(backend := Mock(NO, NO, NO, BETTER), both, [])
    assert (len(backend.requests), made.chapters[1].paragraphs) == (4, (Paragraph(BETTER),))


def test_the_model_sees_the_players_lines_and_the_outcomes_but_never_rewrites_an_edit(model):
    played = game(STUNT, KICK)
    played.edit("spare me, says the last one")
    movie = recap(played.story, settings=MOCK, warn=pytest.fail)
    asked = model.requests[-1].prompt.user
    assert "I leap off the crate" in asked
    assert "out of the scene" in asked
    assert "\n\nspare me, says the last one\n\n" in movie
    assert "**Screenplay by**: mock" in movie


@pytest.mark.parametrize(
    ("settings", "restyle", "taste"),
    [
        (MOCK, None, ["Gore: splatter", "Style: anime"]),
        (replace(MOCK, gore="none"), None, ["Gore: none", "Style: anime"]),
        (MOCK, ["gore"], ["Gore: pulp", "Style: anime"]),
        (replace(MOCK, style="grindhouse"), [], ["Gore: splatter", "Style: anime"]),
    ],
)
def test_it_has_the_gore_and_style_of_the_game_unless_told_otherwise(
    model, settings, restyle, taste
):
    story = game(STUNT).story
    for moment in story.moments:
        story.apply(Told(moment.index, replace(moment.telling, gore="splatter", style="anime")))
    recap(story, settings=settings, restyle=restyle)
    assert all(each in model.requests[-1].prompt.system for each in taste)


@pytest.fixture
def talk(tmp_path):
    chat = ["ANN: Oh, you know, that one.", "BO: !r 1d20", "DEE: Yeah. Fifteen."] * 8
    story = ["DEE: A boar comes at you. ||It is tame.||", *chat, "DEE: At the inn, Ford waits."]
    (path := tmp_path / "session.txt").write_text("\n".join(story))
    return path


OUTLINE = {
    "title": "The Boar",
    "cast": [{"player": "ANN", "name": "Wen", "pronouns": "she"}, {"player": "Zed", "name": "Z"}],
    "scenes": [
        {"start": 18, "place": "an inn", "summary": "Fjord waits at the inn."},
        {"start": 2, "summary": "Wen faces a boar."},
        {"start": 99, "summary": "There is no such post."},
    ],
}
BOAR = "A boar comes out of the reeds, and Wen sets her feet in the mud to meet it."


def test_a_model_works_out_a_logs_cast_and_scenes_from_its_cleaned_posts(model, talk):
    model.replies += [json.dumps(OUTLINE), BOAR, NO]
    warnings = []
    movie = recap(talk, settings=MOCK, spell=["Ford=Fjord"], warn=warnings.append)
    assert movie.startswith(
        f"# The Boar\n\nStarring Ann as Wen\n\n## Scene One\n\n{BOAR}\n\n"
        "## Scene Two\n\nFjord waits at the inn.\n\n*To be"
    )
    assert "Scene Two is only summed up" in warnings[-1]
    asked = " ".join(request.prompt.user for request in model.requests)
    assert "[18] DEE: At the inn, Fjord waits." in asked
    assert "1d20" not in asked
    assert "tame" not in asked


def test_the_cast_flag_corrects_the_model(model, talk):
    model.replies += [json.dumps(OUTLINE)]
    assert "Starring Ann as Wenna" in recap(talk, settings=MOCK, cast=["ann=Wenna"])
    assert "ANN plays Wenna" in model.requests[0].prompt.user


def test_a_long_log_is_read_in_parts_that_fit(model, talk):
    talk.write_text("\n".join(f"DEE: The boar passes lantern {n}." for n in range(300)))
    recap(talk, settings=replace(MOCK, context=5_000))
    assert max(len(str(request.prompt)) for request in model.requests) < 6_000
    assert "lantern 299" in model.requests[-1].prompt.user


def test_a_log_with_no_outline_is_still_written_and_with_no_model_at_all_is_not(model, talk):
    model.replies += [NO, NO]
    with pytest.raises(Refused, match="needs a model"):
        recap(talk, settings=MOCK)
    model.replies += ["I found no JSON.", BOAR]
    assert BOAR in recap(talk, settings=MOCK)
