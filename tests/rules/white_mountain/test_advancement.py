import pytest

from rules.errors import Refused
from rules.white_mountain.system import SYSTEM
from tests.rules.white_mountain.bout import scott


def test_a_movie_earns_a_point_and_one_for_each_win():
    assert SYSTEM.unspent(SYSTEM.earn(scott(), 0, False)) == 1
    assert SYSTEM.unspent(SYSTEM.earn(scott(), 3, True)) == 5


@pytest.mark.parametrize(
    ("upgrade", "key", "value", "left"),
    [
        ("valour", "virtues", {"Valor": 4, "Duty": 2, "Love": 1}, 4),
        ("will", "willpower", 4, 4),
        ("chi", "extra_chi", 1, 4),
        ("legend", "legend", 2, 0),
    ],
)
def test_points_buy_a_legal_sheet(upgrade, key, value, left):
    hero = SYSTEM.buy(SYSTEM.earn(scott(), 3, True), upgrade)
    assert (hero.sheet[key], SYSTEM.unspent(hero)) == (value, left)
    assert SYSTEM.check_hero(hero, {}) == hero


def test_nothing_is_bought_on_credit_or_beyond_a_cap():
    with pytest.raises(Refused, match="4 points short of Legend"):
        SYSTEM.buy(SYSTEM.earn(scott(), 0, False), "legend")
    assert "Wits" not in SYSTEM.upgrades(scott())
