import re
from pathlib import Path

import pytest

from narrator.library.loading import read_hero, read_movie

DOCS = Path(__file__).parents[2] / "docs"


def examples(page):
    return re.findall(r"```(?:toml|text)\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


def test_the_heroes_in_the_manual_load():
    heroes = [read_hero(text).content for text in examples("heroes.md")]
    assert [hero.name for hero in heroes] == ["Ushi Xiu Mei", "Arika"]


@pytest.mark.parametrize(("index", "dangers"), [(0, [6]), (1, [8]), (2, [8, 15])])
def test_the_movies_in_the_manual_load(index, dangers):
    movie = read_movie(examples("movies.md")[index]).content
    assert [scene.danger for scene in movie.scenes] == dangers
