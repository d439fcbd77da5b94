from dataclasses import replace

import pytest

from narrator.model.backend import ModelFailure
from narrator.model.mock import Mock
from narrator.recap.api import recap
from narrator.recap.rewriting import rewritten
from narrator.user.settings import Settings
from tests.recap.films import film, prose
from tests.recap.games import STUNT, game

DRAFT = "Xiu Mei kicks the door in. Two guards fall across the table."
BETTER = "The door leaves its frame under Xiu Mei's heel, and takes two guards with it."
LONG = " ".join(f"Xiu Mei passes lantern {n}." for n in range(60))


def rewrite(backend, *paragraphs, warnings=None, progress=lambda *_: None):
    warn = pytest.fail if warnings is None else warnings.append
    return rewritten(film(*paragraphs), backend, Settings(model="mock"), warn, progress)


def test_a_finished_scene_is_kept_and_costs_no_second_request():
    backend = Mock(f"Sure! Here is the scene:\n\n{BETTER}")
    assert prose(rewrite(backend, DRAFT)) == prose(rewrite(backend, DRAFT)) == BETTER
    assert len(backend.requests) == 1


@pytest.mark.parametrize(
    "reply",
    [
        ModelFailure("The server is down."),
        "I'm sorry, but I can't help with that.",
        "Boom.",
        "I kick the door in, and the guards fall across the table.",
        "Xiu Mei earns a bonus die, and the guards fall across the table.",
        "Xiu Mei kicks the door in, and nine guards fall across the table.",
        "The door is kicked in, and Xiu Mei falls dead across the table.",
    ],
)
def test_a_bad_reply_falls_back_and_is_asked_for_again_next_time(reply):
    backend, warnings = Mock(reply, BETTER), []
    made = rewrite(backend, DRAFT, warnings=warnings)
    assert (prose(made), made.crew) == (DRAFT, ())
    assert "Scene One keeps the built-in text" in warnings[0]
    assert prose(rewrite(backend, DRAFT)) == BETTER


def test_a_long_scene_goes_in_bounded_passages_and_one_fails_alone():
    backend, warnings, steps = Mock(ModelFailure("No.")), [], []
    paragraphs = [f"{LONG} Night {n} falls." for n in range(3)]
    made = rewrite(backend, *paragraphs, warnings=warnings, progress=lambda *n: steps.append(n))
    assert max(len(str(request.prompt)) for request in backend.requests) < 4_000
    assert (len(warnings), made.crew) == (1, (("Screenplay by", "mock"),))
    assert steps == [(0, 3), (1, 3), (2, 3), (3, 3)]


def test_a_dead_model_is_not_asked_for_ever():
    backend = Mock(*[ModelFailure("No.")] * 9)
    rewrite(backend, *[LONG] * 9, warnings=[])
    assert len(backend.requests) == 3


def test_a_scene_that_fails_throughout_does_not_cost_the_next_its_turn():
    bad = film(*[LONG] * 4)
    both = replace(bad, chapters=(*bad.chapters, *film(DRAFT).chapters))
    backend = Mock(*[ModelFailure("No.")] * 3, BETTER)
    made = rewritten(both, backend, Settings(model="mock"), lambda _: None, lambda *_: None)
    assert made.chapters[1].paragraphs[0].text == BETTER


def test_the_mock_runs_the_whole_path():
    movie = recap(game(STUNT).story, settings=Settings(model="mock"), warn=pytest.fail)
    assert "**Screenplay by**: mock" in movie
