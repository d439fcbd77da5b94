"""Making a hero: fixed values to assign, and two advantages."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rules import concepts
from rules.content import Character, Hero, Scene, Sheet, characters
from rules.dice import Pool, SeededDice
from rules.errors import Malformed, among, inside, within
from rules.matching import overlap, slug
from rules.sheets import as_sheet, read_sheet
from rules.xia.advantages import KINDS, read_advantage
from rules.xia.build import Build, Part, Setting, build_of, lowered
from rules.xia.secrets import PLAIN
from rules.xia.terms import ATTACKS, CONFLICTS, GATHER, POOLS, TEMPERS, TRIGRAMS, YANG, YIN

TRAIT_VALUES = (3, 2, 1)
TRIGRAM_VALUES = (4, 4, 3, 3, 2, 2, 1, 1)
ADVANTAGES = 2
MOST_FOR_CAST = 9
MOST_EXTRAS = 12
_CALLINGS = {
    "physical": "warrior swordsman swordswoman soldier boxer monk bandit guard fighter smith",
    "mental": "scholar sage strategist doctor detective taoist alchemist clerk sorceress judge",
    "social": "courtier noble lady lord merchant singer poet envoy diplomat princess spy actor",
}


def check_hero(hero: Hero, rules: Mapping[str, int]) -> Hero:
    given = read_sheet(Build, hero.sheet)
    # A card typed as plain text may list the trigrams under the traits, with no heading.
    stray = {name: n for name, n in lowered(given.traits).items() if name in TRIGRAMS}
    traits = {name: n for name, n in lowered(given.traits).items() if name not in stray}
    made = Build(
        traits=_assigned("trait", traits, CONFLICTS, TRAIT_VALUES),
        trigrams=_assigned("trigram", stray | lowered(given.trigrams), TRIGRAMS, TRIGRAM_VALUES),
        advantages=_advantages(given.advantages),
    )
    if (count := len(made.advantages)) != ADVANTAGES:
        message = f"A hero has {ADVANTAGES} advantages, not {count}."
        raise Malformed(f"{message} Try 'Cinder Palm' or 'Blacksmithing (skill)'.", "advantages")
    gear = hero.gear or tuple(item.name for item in made.held("item"))
    return replace(hero, gear=gear, sheet=as_sheet(made))


def check_scene(scene: Scene) -> None:
    """The cast are not held to a hero's values."""
    if (extras := read_sheet(Setting, scene.sheet).extras) is not None:
        led = scene.boss or any(not person.ally for person in scene.cast)
        within("extras", int(extras), 0 if led else 1, MOST_EXTRAS, "extras")
    for path, person in characters(scene).items():
        with inside(*path):
            _check_character(person)


def describe(hero: Hero) -> list[str]:
    made = build_of(hero)
    traits = sorted(CONFLICTS, key=made.trait, reverse=True)
    lines = [
        ", ".join(f"{t.title()} {made.trait(t)} (Resilience {made.resilience(t)})" for t in traits)
    ]
    for pool, trigrams in POOLS.items():
        values = ", ".join(f"{name.title()} {made.trigram(name)}" for name in trigrams)
        lines.append(f"{pool.title()} {made.chi(pool)}: {values}")
    lines.append(f"{made.dominance.title()}-dominant" if made.dominance in POOLS else "Balanced")
    for each in made.held():
        price = f", {each.secret.price}" if each.secret else ""
        lines.append(f"{KINDS[each.kind]}: {each.name}{price}")
        if each.effect:
            lines.append(f"  {each.effect}")
    if made.trait("physical") == 1:
        lines.append("Physical 1 is legal, but most stories have fights: 2 is safer.")
    return lines


def invent(concept: str, seed: int) -> Sheet:
    """The concept picks the best trait and trigrams. Physical is never 1, and one Yin is 4."""
    lots = SeededDice(seed, concept).throw(Pool(len(TRIGRAMS), 1000), 0).faces
    lot = dict(zip(TRIGRAMS, lots, strict=True))
    best, *others = sorted(CONFLICTS, key=lambda each: -overlap(concept, _CALLINGS[each]))
    others.sort(key=lambda each: each != "physical")
    yang, yin = (
        sorted(side, key=lambda name: (-overlap(concept, f"{name} {TEMPERS[name]}"), lot[name]))
        for side in (YANG, YIN)
    )
    yang[1:] = sorted(yang[1:], key=lambda name: name == "thunder")  # it adds nothing to a blow
    ranked = [yang[0], yin[0], *yang[1:3], yang[3], *yin[1:]]
    wanted = ((best, yang[0]), ("physical", yin[0]))
    own = [f"{name} (magic)" for name in concepts.spells(concept)[:1]]
    if weapon := concepts.weapon(concept):
        own.append(f"Fine {weapon} (item: +1 power)")
    own += [each.name for each in PLAIN if (each.conflict, each.trigram) in wanted]
    sheet: Sheet = as_sheet(
        Build(
            traits=dict(zip((best, *others), TRAIT_VALUES, strict=True)),
            trigrams=dict(zip(ranked, TRIGRAM_VALUES, strict=True)),
            advantages=tuple(own[:ADVANTAGES]),
        )
    )
    return sheet


def stage_scene(scene: Scene, place: int, count: int, seed: int) -> Scene:
    """A scene in the middle is a duel of words or of wits. The last villain has a secret."""
    duel, secret = SeededDice(seed, "staging").throw(Pool(2, len(YANG)), 0).faces
    if place == count // 2 < count - 1 and not scene.sheet:
        conflict = "mental" if duel == 1 else "social"
        return replace(scene, fight=True, sheet={"conflict": conflict})
    if place < count - 1 or not scene.boss or scene.boss.sheet:
        return scene
    wushu = [each.name for each in PLAIN if each.conflict == "physical" and each.pool == "yang"]
    return replace(scene, boss=replace(scene.boss, sheet={"advantages": [wushu[secret - 1]]}))


def _assigned(
    kind: str, given: Mapping[str, int], names: Sequence[str], values: Sequence[int]
) -> dict[str, int]:
    key = f"{kind}s"
    among(kind, given, names, key)
    rule = f"The {key} take the values {_listed(values)}"
    if missing := [name.title() for name in names if name not in given]:
        raise Malformed(f"{rule}. Give one to {', '.join(missing)}.", key)
    if (used := sorted(given.values(), reverse=True)) != list(values):
        raise Malformed(f"{rule}, in any order, and these are {_listed(used)}.", key)
    return {name: given[name] for name in names}


def _listed(values: Sequence[int]) -> str:
    return ", ".join(map(str, values))


def _advantages(lines: Sequence[str]) -> tuple[str, ...]:
    """Each may become a command, so it needs a name of its own."""
    taken, written = {slug(name) for name in (*ATTACKS, GATHER)}, []
    for index, line in enumerate(lines):
        with inside("advantages", index):
            advantage = read_advantage(line)
        if slug(advantage.name) in taken:
            rule = "A kind of advantage may repeat, but no secret or name may"
            raise Malformed(f"{rule}: '{advantage.name}' is taken.", "advantages", index)
        taken.add(slug(advantage.name))
        written.append(str(advantage))
    return tuple(written)


def _check_character(person: Character) -> None:
    part = read_sheet(Part, person.sheet)
    _check_ratings("trait", part.traits, CONFLICTS, least=1)
    _check_ratings("trigram", part.trigrams, TRIGRAMS, least=0)
    _advantages(part.advantages)


def _check_ratings(kind: str, given: dict[str, int], names: Sequence[str], least: int) -> None:
    among(kind, lowered(given), names, f"{kind}s")
    for name, value in given.items():
        within(name, value, least, MOST_FOR_CAST, f"{kind}s", name)
