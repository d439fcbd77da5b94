"""A game's own keys, in a scene that the GM makes up or that `movie new` does."""

import pytest

from narrator import Scene, Session, open_game
from rules.system import find_system

THRONE_ROOM = "/scene A throne room; 4; ministers; Lord Wu"


def test_the_gm_can_give_them():
    game = open_game(system="xia", seed=1)
    Session(game).send(f"{THRONE_ROOM}; conflict=social; extras=1")
    assert (game.world.stakes, len(game.world.foes)) == ("standing", 2)


@pytest.mark.parametrize(
    ("system", "last", "cause"),
    [
        ("seln-alora", "conflict=social", "conflict"),
        ("wuxia-de", "conflict=social", "conflict"),
        ("xia", "conflict=loud", "loud"),
        ("xia", "at night", "at night"),
    ],
)
def test_what_the_game_cannot_use_is_refused(system, last, cause):
    game = open_game(system=system, seed=1)
    reply = Session(game).send(f"{THRONE_ROOM}; {last}")[-1]
    assert reply["error"]
    assert cause in reply["text"]
    assert game.world.number == 1


def test_a_movie_that_opens_with_no_fight_still_has_a_standoff():
    finale = find_system("seln-alora").stage_scene(Scene(location="A roof", danger=4), 3, 4, 0)
    assert finale.sheet["standoff"]
