"""What follows an alarm, from the patterns or from a model that reads the turn back."""

import json

import pytest

from narrator.model.backend import ModelFailure
from narrator.model.mock import Mock
from narrator.telling.model.narrator import ModelNarrator
from narrator.user.settings import Settings
from tests.model.garage import FALLS, GOOD, LEFT, MOVE, WOUND, Screen, act, known, start
from tests.model.server import hangs, raw, says, words

WRONG = f"{MOVE} All six punks fall dead. {WOUND}"
REST = f"{FALLS} {WOUND} {LEFT}"


def tell(model, checker=None, **settings):
    screen = Screen()
    narrator = ModelNarrator(Settings(model="m", **settings), model, checker=checker)
    telling = narrator.tell(known(), screen)
    assert " ".join(screen.shown).split() == telling.text.split()
    return telling


def report(out=2, named=(), hurt=("Arika",)):
    return json.dumps({"foes_out": out, "named_out": named, "heroes_hurt": hurt})


@pytest.mark.parametrize("second", [REST, GOOD], ids=["goes on", "starts again"])
def test_the_model_goes_on_from_the_last_good_sentence(second):
    telling = tell(model := Mock(WRONG, second))
    assert (telling.text, telling.source, telling.warnings) == (GOOD, "model", ())
    first, again = (request.prompt.user for request in model.requests)
    added = again.removeprefix(first)
    for part in (f"«{MOVE}»", "it fells 6", "Exactly 2 of the punks"):
        assert part in added


def test_a_second_slip_leaves_it_all_to_the_built_in_narrator():
    telling = tell(model := Mock(WRONG, f"{FALLS} The fight is over."))
    assert (telling.source, len(model.requests)) == ("offline", 2)
    assert FALLS not in telling.text


def test_a_small_model_is_not_asked_twice():
    assert tell(model := Mock(WRONG), prompt="small").source == "offline"
    assert len(model.requests) == 1


def test_a_dropped_reply_is_taken_up_again(chat):
    server = chat(raw(*words(f"{MOVE} Two pun")), says(REST))
    game = start(Settings(model="m", score_model="offline", base_url=server.url))
    assert act(game).narration == GOOD


def test_the_second_try_has_only_what_is_left_of_the_wait(serve):
    server = serve(raw(*words(f"{MOVE} Two"), 5), hangs)
    game = start(Settings(model="m", score_model="offline", base_url=server.url, timeout=0.5))
    assert "timed out" in act(game).telling.warnings[0]
    assert len(server.bodies) == 1


def test_repetition_for_effect_stays():
    assert tell(Mock(reply := f"Snick. Snick. Snick. Snick. {GOOD}")).text == reply


def test_the_checker_is_not_told_the_dice_and_reads_any_language():
    french = "Deux voyous tombent. Une lame entaille le bras d'Arika."
    telling = tell(Mock(french), checker := Mock(report()), language="French")
    assert (telling.text, telling.warnings) == (french, ())
    assert checker.requests[0].prompt.user == (
        f"Heroes: Arika. Villain: none. Foes: punks.\n\nPassage: «{french}»"
    )


@pytest.mark.parametrize(
    ("wrong", "reason"),
    [
        (report(out=5), "puts 5 foes out"),
        (report(hurt=()), "does not hurt Arika"),
        (report(named=("arika",)), "puts Arika out"),
    ],
)
def test_a_report_that_differs_from_the_dice_has_the_turn_told_again(wrong, reason):
    model = Mock("Everything happens at once.", GOOD)
    assert tell(model, Mock(wrong, report())).text == GOOD
    assert reason in model.requests[1].prompt.user
    assert tell(Mock(GOOD, GOOD), Mock(wrong, wrong)).source == "offline"


def test_a_count_that_the_checker_cannot_make_is_no_alarm():
    assert tell(Mock(GOOD), Mock(report(out=None))).text == GOOD


@pytest.mark.parametrize("reply", ["Looks fine!", '{"foes_out": "some"}', ModelFailure("Down.")])
def test_a_failing_checker_costs_no_telling(reply):
    telling = tell(Mock(GOOD), Mock(reply))
    assert (telling.text, "not checked" in telling.warnings[0]) == (GOOD, True)


def test_no_check_means_no_checker():
    tell(Mock(GOOD), checker := Mock(), check=False)
    assert checker.requests == []
