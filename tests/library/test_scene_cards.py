import pytest

from narrator.library.loading import read_movie
from rules.errors import WuxiaError

# Laid out as the published cards are.
CARDS = """\
SCENE ONE
A cannery in Oakland, by the water.
Danger Level 10
A smuggler haggles with two gangs. Trucks wait outside.

1. A questioned thug will lead to scene two.
2. If a thug escapes, a boat chase will follow. When caught, he will talk. If killed, he has a map.
3. If all else fails, headquarters has a tip.

\xa0

SCENE TWO
A refinery.
Danger Level 8 (plus leaking fuel!)
Several guards watch the gate.

SCENE THREE
The Mantis Academy.
Danger Level 20 (plus boss Cao Ming who has Spider Foot Style Martial Arts: 3)
Cao Ming sips his tea while an army of students drills.

The movie ends with Cao Ming in chains, or if the players fail, a rescue. Nobody need die.
"""


def test_cards_in_the_published_layout():
    checked = read_movie(CARDS, title="Mantis")
    movie = checked.content
    one, two, three = movie.scenes
    assert [(each.danger, each.foes) for each in movie.scenes] == [
        (10, "thugs"),
        (8, "guards"),
        (20, "students"),
    ]
    assert one.location == "A cannery in Oakland, by the water"
    assert one.easy == "A questioned thug leads to a refinery."
    assert one.chase == "A thug escapes, and a boat chase follows."
    assert (one.caught, one.fallback) == ("When caught, he talks.", "Headquarters has a tip.")
    assert two.hazards == ("leaking fuel",)
    assert (three.boss.name, three.boss.rating, three.boss.pronouns) == ("Cao Ming", 3, "he")
    assert movie.won == "The movie ends with Cao Ming in chains."
    assert movie.lost == "The movie ends with a rescue."
    notes = " ".join(checked.notes)
    assert "Line 7: 'If killed" in notes
    assert "Line 22: 'Nobody need die.'" in notes


@pytest.mark.parametrize(
    "text",
    [
        "Heist\nScene 1: A roof\nDanger: 12\nFoes: ninja\nBoss: Wu (4)",
        "Title: Heist\n\nscene one\na roof\nfoes: ninja\ndanger level twelve (plus boss Wu: 4)",
        "# Heist\n## Scene I\n- **Location:** A roof\n- **DL** 12\n- Enemies: ninja\n- Boss: Wu 4",
        "Heist\nScene 1 - A roof (Danger 12)\nNinja wait.\nBoss: Wu, Tiger Claw: 4",
        "Heist\nAct 1: The Deal\nLocation: A roof\nDanger Level: 12, plus boss Wu (4)\nFoes: ninja",
        "Heist\nFinale\nA roof. Danger Level 12 + Boss: Wu who has Tiger Claw (4)\nFoes:\nninja",
        "Heist\nScene 1 A roof\nDanger Level\n12\nFoes: Six ninja\nBoss: Wu (Tiger Claw 4)",
    ],
)
def test_cards_in_other_layouts(text):
    movie = read_movie(text).content
    (scene,) = movie.scenes
    assert (movie.title, scene.location.lower(), scene.danger) == ("Heist", "a roof", 12)
    assert (scene.foes, scene.boss.name, scene.boss.rating) == ("ninja", "Wu", 4)


def test_wrapped_lines_and_lists():
    text = (
        "Scene 1\nA roof\nDanger 3\nDanger lurks\nin the rain.\nProps:\n- a rope\n- a kite, a fan"
    )
    (scene,) = read_movie(text).content.scenes
    assert scene.opening == "Danger lurks in the rain."
    assert scene.props == ("a rope", "a kite", "a fan")


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("Scene 1\nA roof\nDanger 3\nScene 2\nA pit", 4, "no danger"),
        ("Scene 1\nDanger 3", 1, "no location"),
        ("Scene 1\nA roof\nDanger Level high", 3, "needs a number"),
        ("Scene 1\nA roof\nDanger Level 8-10", 3, "one whole number"),
        ("Scene 1\nA roof\nDanger Level 8 or 10", 3, "one whole number"),
        ("Scene 1\nA roof\nDanger Level -3", 3, "not -3"),
        ("Scene 1\nA roof\nDanger 3\nA pit\nDanger 4", 5, "already given on line 3"),
        ("Scene 1\nA roof\nDanger 3 (plus Wu: 3)", 3, "a boss"),
        ("A roof\nDanger 3\nScene 2\nA pit\nDanger 4", 2, "heading"),
    ],
)
def test_doubt_is_reported_by_line(text, line, cause):
    with pytest.raises(WuxiaError, match=f"^Line {line}: .*{cause}"):
        read_movie(text)


def test_a_card_may_say_that_there_is_no_fighting():
    cards = "Scene One\nA vault\nDanger Level 4 (no fighting)\n"
    assert not read_movie(cards, None).content.scenes[0].fight


@pytest.mark.parametrize(
    "card",
    [
        "The crypt\nMooks: cultists, Threat 20\nNemesis: Zar (Dark Sorcery 5, Knife 3, Chi 4)",
        "Scene 1: The crypt\nThreat Rating: 20\nMooks: cultists\nNemesis: Zar, Sorcery 5",
    ],
)
def test_a_wushu_card_loads_with_a_note(card):
    checked = read_movie(card)
    (scene,) = checked.content.scenes
    assert (scene.location, scene.foes, scene.danger) == ("The crypt", "cultists", 20)
    assert (scene.boss.name, scene.boss.rating) == ("Zar", 5)
    assert "Wushu" in checked.notes[0]
