import shutil
from pathlib import Path

import pytest

from narrator.library.advancing import carried
from narrator.story import journal
from rules.errors import Refused
from rules.white_mountain.system import SYSTEM
from tests.rules.white_mountain.bout import scott
from tests.support import ROOT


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


def test_the_command_spends_a_films_points_and_leaves_its_save_alone(wuxia, tmp_path):
    save = Path(shutil.copy(ROOT / "tests/story/frozen/white-mountain.jsonl", tmp_path))
    before, story = save.read_bytes(), journal.read(save).story
    name = story.header.heroes[0].name
    assert wuxia("advance", "chi", "--save", save, "--hero", name).code == 0
    refused = wuxia("advance", "will", "legend", "legend", "--save", save, "--hero", name)
    assert (refused.code, "short of Legend" in refused.err) == (2, True)
    sheet = carried(SYSTEM, save, story)[0].sheet
    assert (sheet["extra_chi"], sheet["willpower"], save.read_bytes()) == (1, 3, before)
    wuxia("advance", "--reset", "--save", save)
    assert carried(SYSTEM, save, story)[0].sheet["extra_chi"] == 0
