"""Whatever is read, the outcome is a result or our own error."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.library.loading import read_hero, read_movie
from narrator.library.shelf import SHELVES
from narrator.library.studio.concept import finished, sketch_hero
from narrator.library.studio.making import new_movie
from narrator.library.studio.reading.reader import read_premise
from narrator.library.writing import hero_toml, movie_toml
from narrator.user.safe_text import one_line, printable
from narrator.user.settings import Settings
from rules.errors import WuxiaError
from rules.system import find_system
from tests.library.test_scene_cards import CARDS

GAME = find_system()
TOKENS = [
    *"\n\n\n\t :=,;|-–()[]{}*_#.\"'/●²٣\x1b\0",
    *("Name", "Title", "Chi", "Luck", "Skills", "Gear", "Note", "System", "Guns", "she/her", "徐"),
    *("Scene 1", "Danger", "Boss", "Props", "Foes", "plus", "boss", "If", "will", "1.", "three"),
    *("3", "0", "47", "9" * 30, "[[scenes]]", "[skills]", "true", "1979-05-27", "inf", ": ", "\n"),
]
soup = st.lists(st.sampled_from(TOKENS) | st.text(max_size=3), max_size=14).map("".join)
SAMPLES = [
    (read_hero, "Arika\nDrifter\nTraits: Guns 3, Judo (2)\nGear: a rope\nChi: 3\n"),
    (read_hero, (SHELVES / "wuxia-de/heroes/ushi-xiu-mei.toml").read_text("utf-8")),
    (read_movie, CARDS),
    (read_movie, 'title = "T"\n[[scenes]]\nlocation = "L"\ndanger = 3\nboss = { name = "B" }\n'),
]


@pytest.mark.parametrize(("read", "sample"), SAMPLES, ids=["card", "hero", "cards", "movie"])
@settings(max_examples=150)
@given(noise=soup, where=st.floats(0, 1), cut=st.integers(0, 40))
def test_a_damaged_file(read, sample, noise, where, cut):
    at = int(len(sample) * where)
    for text in (noise, sample[:at] + noise + sample[at + cut :]):
        try:
            said = " ".join(read(text).notes)
        except WuxiaError as error:
            said = str(error)
        assert said == printable(said)
        assert "\n" not in said


PLOT = "a the my of from by in and who must is , . stop steal Lord Wu's ghost bandits town Paris"
plots = st.lists(st.sampled_from([*PLOT.split(), "$x", "{a}", "[b]"]), max_size=12).map(" ".join)


@given(st.text(max_size=30) | soup | plots, st.just("") | plots)
def test_any_premise_makes_a_movie_that_reads_back(text, flag):
    asked = read_premise(text, villain=flag, goal=flag, place=flag)
    movie = new_movie(asked, GAME, 1, Settings(), pytest.fail).movie
    assert read_movie(movie_toml(movie)).content == movie


@given(st.text(max_size=30) | soup)
def test_any_concept_makes_a_hero_that_reads_back(concept):
    hero = None
    with suppress(WuxiaError):
        hero = finished(sketch_hero(concept, GAME, 1), GAME, {})
    assert hero or not 0 < len(one_line(concept)) <= 1000
    assert not hero or read_hero(hero_toml(hero, "wuxia-de")).content == hero


@given(
    st.dictionaries(
        st.sampled_from(["Guns", "Tai Chi", "Wing-Chun", "Épée"]), st.integers(1, 4), min_size=1
    ),
    st.sampled_from(["{}: {}", "{} {}", "{} ({})", "- **{}** – {}", "{}\t{}"]),
    st.sampled_from(["Chi", "KI", "luck", "Life"]),
    st.randoms(),
)
def test_a_card_reads_the_same_in_any_order(skills, form, chi, lots):
    lines = ["Name: Arika", "Title: Drifter", *(form.format(*each) for each in skills.items())]
    lines.append(form.format(chi, 2))
    lots.shuffle(lines)
    hero = read_hero("\n".join(lines)).content
    assert (hero.name, hero.title, hero.sheet) == ("Arika", "Drifter", {"skills": skills, "chi": 2})
