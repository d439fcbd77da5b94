import pytest

from narrator.recap.recapping import recap
from narrator.story.records import Prequel
from rules.errors import Refused
from tests.recap.games import KICK, STUNT, game


@pytest.fixture
def first(tmp_path):
    game(STUNT, dangers=(1,), save=tmp_path / "first.jsonl").close()
    return tmp_path / "first.jsonl"


def sequel(first, seed=3):
    summary = "The smugglers lost their pier."
    prequel = Prequel(title="Low Tide", seed=seed, save=str(first), outcome="won", summary=summary)
    return game(KICK, title="High Water", series=(prequel,)).story


def test_a_series_is_bound_in_order(first):
    book = recap(sequel(first), series=True, warn=pytest.fail)
    assert [line for line in book.splitlines() if line.startswith("#")] == [
        "# Low Tide: The Series",
        "## Part One: Low Tide",
        "### Scene One",
        "### Epilogue",
        "## Part Two: High Water",
        "### Scene One",
        "## Credits",
    ]
    assert "mill wheel" in book
    assert "mill wheel" not in recap(sequel(first))


@pytest.mark.parametrize("format", ["fountain", "html"])
def test_each_format_has_the_films_titles(first, format):
    assert "Part Two: High Water" in recap(sequel(first), series=True, format=format)


@pytest.mark.parametrize("lost", ["deleted", "replaced"])
def test_a_film_whose_save_is_gone_is_summed_up(first, lost):
    story, warnings = sequel(first, seed=3 if lost == "deleted" else 4), []
    if lost == "deleted":
        first.unlink()
    book = recap(story, series=True, warn=warnings.append)
    assert "The smugglers lost their pier." in book
    assert "mill wheel" not in book
    assert "'Low Tide' is gone" in warnings[0]


def test_a_first_film_is_no_series(first):
    with pytest.raises(Refused, match="not a sequel"):
        recap(first, series=True)
