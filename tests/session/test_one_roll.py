import pytest

from narrator import Settings, WuxiaError
from narrator.play.one_roll.roll import narrate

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
