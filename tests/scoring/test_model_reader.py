import json
import shutil

import pytest

from narrator.model.backend import ModelFailure
from narrator.model.mock import Mock
from narrator.scoring.heard import Question
from narrator.scoring.model import score_and_read
from rules.action import Move
from rules.content import Scene
from rules.reading import Reading
from tests.release.surface import DATA

TEXT = "I wave my Iron Fan at the tall guard's throat and cut the bell rope"
BUILT_IN = Reading(
    kind="edge", mercy="stun", means="Fan", part="throat", move="Strike", sure={"intent": 0.4}
)
MOVES = (Move(key="strike", name="Strike"), Move(key="block", name="Block", help="Stop a blow."))
QUESTION = Question(BUILT_IN, Scene(location="A gate", danger=3, foes="guards"), MOVES)


def read(**fields):
    reply = json.dumps({"beats": [], "spectacle": False, **fields})
    return score_and_read(TEXT, Mock(reply), QUESTION)[1]


def test_one_request_scores_reads_and_picks_a_move():
    fields = {"label": "meddle/alarm", "thing": "the bell rope", "means": "my iron fan"}
    reply = {"beats": ["cut the bell rope"], "spectacle": False, "move": "Block", **fields}
    mock = Mock(json.dumps(reply))
    score, reading = score_and_read(TEXT, mock, QUESTION)
    (request,) = mock.requests
    assert (score.bonus, reading.intent, reading.kind) == (1, "meddle", "alarm")
    assert (reading.means, reading.thing, reading.move) == ("Iron Fan", "bell rope", "Block")
    assert reading.trusts("intent")
    assert (reading.part, reading.mercy) == ("", "")
    assert 'Move "Block": Stop a blow.' in request.prompt.user
    assert request.schema["required"] == list(request.schema["properties"])


def test_the_prompt_explains_every_label_on_offer():
    mock = Mock()
    score_and_read(TEXT, mock, QUESTION)
    (request,) = mock.requests
    rows = {row.split()[0].rstrip(":"): row for row in request.prompt.system.splitlines() if row}
    for label in request.schema["properties"]["label"]["enum"]:
        intent, kind = label.split("/")
        assert f" {kind}" in rows[intent]


@pytest.mark.parametrize(
    "wrong",
    [
        *({"label": "dance/waltz"}, {"label": 3}, {"mercy": "lots"}, {"means": "bazooka"}),
        *({"means": "an"}, {"means": ["fan"]}, {"means": " "}, {"target": TEXT}, {"move": "fly"}),
        *({"said": "Die!"}, {"move": ""}, {"label": None}),
    ],
)
def test_a_bad_field_is_left_to_the_built_in_reader_and_spoils_no_other(wrong):
    assert read(**wrong) == BUILT_IN
    assert read(thing="rope", **wrong).thing == "rope"


def test_the_model_may_say_that_there_is_no_means_or_no_roll():
    reading = read(label="free/taunt", means="")
    assert (reading.free, reading.intent, reading.means) == ("taunt", "attack", "")


def test_a_failure_leaves_the_built_in_reading():
    score, reading = score_and_read(TEXT, Mock(ModelFailure("It timed out.")), QUESTION)
    assert (score.source, reading) == ("offline", BUILT_IN)


def test_the_releases_templates_still_score(home):
    shutil.copytree(DATA / "templates", home / "templates")
    score, reading = score_and_read(TEXT, Mock(), QUESTION)
    assert (score.source, score.warnings, reading) == ("model", (), BUILT_IN)
