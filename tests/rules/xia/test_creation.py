from collections import Counter
from itertools import permutations

import pytest

from narrator.library.shelf import entries, load_hero
from rules.content import Scene
from rules.errors import Malformed
from rules.xia.advantages import KINDS, read_advantage
from rules.xia.build import Build, build_of
from rules.xia.system import SYSTEM
from rules.xia.terms import TRIGRAMS
from tests.rules.xia.bout import TRAITS, VALUES, hero, wu

TWO = ("Cinder Palm", "Falconry (skill)")


def resiliences(made):
    return [made.resilience(kind) for kind in ("physical", "social", "mental")]


def test_iron_fist_weng_has_19_16_and_13():
    entry = next(each for each in entries("hero", SYSTEM) if each.path.stem == "iron-fist-weng")
    assert resiliences(build_of(load_hero(entry, SYSTEM, {}).content)) == [19, 16, 13]


@pytest.mark.parametrize(
    ("traits", "mountain", "expected"),
    [((4, 3, 4), 4, [26, 22, 26]), ((3, 1, 1), 1, [13, 11, 11]), ((1, 1, 1), 0, [10, 10, 10])],
    ids=["horse-headed general", "frog warrior", "mook"],
)
def test_the_published_foes_fit_the_formula(traits, mountain, expected):
    made = Build(traits=dict(zip(TRAITS, traits, strict=True)), trigrams={"mountain": mountain})
    assert resiliences(made) == expected


def test_the_pools_and_dominance_of_every_layout():
    layouts = set(permutations(VALUES.values()))
    builds = [Build(trigrams=dict(zip(TRIGRAMS, each, strict=True))) for each in layouts]
    yang = Counter(made.chi("yang") for made in builds)
    assert [yang[n] for n in range(6, 15)] == [36, 144, 324, 432, 648, 432, 324, 144, 36]
    assert {made.chi("yang") + made.chi("yin") for made in builds} == {20}
    assert {(made.chi("yang"), made.dominance) for made in builds} == {
        (n, "yin" if n < 10 else "yang" if n > 10 else "balanced") for n in range(6, 15)
    }


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("cinder palm", "wushu"),
        ("Last Word", "heart"),
        ("The Empty Cup", "shen"),
        ("Slow ageing (Inner mastery)", "mastery"),
        ("Blacksmithy (skill)", "skill"),
        ("Fine sword (item: +1 accuracy, +1 defence, -1 evasion)", "item"),
        ("Spy network (Major edge: +2 accuracy and -1 defense)", "edge"),
        ("Ban ghosts (spell)", "magic"),
    ],
)
def test_each_kind_of_advantage_is_legal_and_on_the_card(line, kind):
    checked = SYSTEM.check_hero(hero(line, "Falconry (skill)"), {})
    assert read_advantage(checked.sheet["advantages"][0]).kind == kind
    assert f"{KINDS[kind]}: " in "\n".join(SYSTEM.describe(checked)[:-1])


@pytest.mark.parametrize(
    ("broken", "rule"),
    [
        (hero(*TWO, traits=TRAITS | {"mental": 2}), "traits take the values 3, 2, 1"),
        (hero(*TWO, traits={"physical": 3, "social": 2}), "Give one to Mental"),
        (hero(*TWO, mist=2), "4, 4, 3, 3, 2, 2, 1, 1, in any order"),
        (hero(*TWO, lake=1), "no trigram called 'lake'"),
        (hero("Cinder Palm"), "2 advantages, not 1"),
        (hero(*TWO, "Yin Mastery"), "2 advantages, not 3"),
        (hero("Cinder Palm", "cinder palm"), "no secret or name may"),
        (hero("Cinder Palm", "Strike (skill)"), "'Strike' is taken"),
        (hero("Cinder Palm", "Flying Fist (wushu)"), "no Wushu secret called 'Flying Fist'"),
        (hero("Cinder Palm", "Luck"), r"add \(skill\)"),
        (hero("Cinder Palm", "Axe (item: +2 power)"), r"nets \+1, and Axe nets \+2"),
        (hero("Cinder Palm", "Spies (edge)"), r"nets \+1, and Spies nets \+0"),
        (hero("Cinder Palm", "Axe (item: +3 power -2 evasion)"), "Axe's power"),
        (hero("Cinder Palm", "Axe (item: +1 luck)"), "no attribute called 'luck'"),
    ],
)
def test_the_broken_rule_is_named(broken, rule):
    with pytest.raises(Malformed, match=rule):
        SYSTEM.check_hero(broken, {})


def test_physical_1_is_legal_with_a_warning():
    frail = hero(*TWO, traits={"physical": 1, "social": 2, "mental": 3})
    assert "2 is safer" in SYSTEM.describe(SYSTEM.check_hero(frail, {}))[-1]


def test_a_mastery_deepens_its_pool():
    made = build_of(hero("Yang Mastery", "Yin Mastery"))
    assert (made.chi("yang"), made.chi("yin")) == (12 + 1, 8 + 3)


def test_a_concept_picks_the_best_trait():
    traits = SYSTEM.invent_sheet("a cunning scholar", 0)["traits"]
    assert traits == {"mental": 3, "physical": 2, "social": 1}


@pytest.mark.parametrize(
    ("scene", "rule"),
    [
        ({"sheet": {"conflict": "musical"}}, "'conflict' must be"),
        ({"sheet": {"extras": 0}}, "extras"),
        ({"boss": wu(heaven=10)}, "heaven"),
    ],
)
def test_a_bad_scene_is_refused(scene, rule):
    with pytest.raises(Malformed, match=rule):
        SYSTEM.check_scene(Scene(location="A yard", danger=3, **scene))
