"""Setting the stage for one roll: a hero and a scene, from what is known or carried over."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from narrator.language.inflection import plural, singular
from narrator.language.reader import read_line
from narrator.play.crew import Crew
from narrator.play.game import Game
from narrator.play.header import check_scene, new_header
from narrator.play.one_roll import duel, memory, names
from narrator.play.one_roll.known import Known
from narrator.story import casting
from narrator.story.records import Header, Step
from narrator.story.story import Story
from rules import events as ev
from rules import limits, reel
from rules.content import Character, Hero, Movie, Pronoun, Scene
from rules.dice import SeededDice
from rules.errors import Refused, WuxiaError, within
from rules.matching import choose
from rules.reading import Reading
from rules.stage import Stage, resolve_with
from rules.system import DEFAULT, RuleSystem, find_system, house_rules
from rules.world import World

SKILL = "Skill"  # the one skill of a Wuxia De hero who has no sheet
NAMELESS = "the hero"
_A_SKIRMISH = 4  # the Danger in other games, where each foe takes several blows
_NO_FOES = ("none", "nobody", "no one")
_OPENINGS = 30  # tries at one in which the hero moves first


def staged(known: Known, crew: Crew) -> Game:
    """A game, kept in memory, whose next step is the roll, with its hero up."""
    earlier = memory.evening() if known.carry_on else None
    system = find_system(known.system or (earlier.header.system if earlier else DEFAULT))
    _check_game(known, system, earlier)
    rules = house_rules(system, {**(earlier.header.rules if earlier else {}), **known.rules})
    if system.about.key == DEFAULT:
        rules["hard_boss"] = 0  # the GM has the boss's dice, if the table plays that he rolls
    reading = _first_reading(known)
    hero = _hero(known, system, rules, earlier)
    hero = replace(hero, pronouns=_pronouns(known, hero, reading))
    is_new = not earlier or hero.name not in earlier.world.fighters
    if is_new and known.chi is None and has_no_sheet(hero):
        known = replace(known, chi=Known.chi)
    scene = _scene(known, system, hero, reading, earlier.world if earlier else None)
    party = {each.name: each for each in (*(earlier.header.heroes if earlier else ()), hero)}
    movie = Movie(title="", scenes=(scene,))
    story = Story(new_header(system, movie, list(party.values()), rules, known.seed))
    for record in earlier.records() if earlier else ():
        story.apply(record)
    before = story.world
    if not before.in_play or _identity(before.scene) != _identity(scene):
        story.apply(Step(kind="scene", events=_opening(story, system, scene)))
    stage = Stage(story.world, SeededDice(story.header.seed, "settle"))
    if before.in_play and before is not story.world:
        _carry_meters(stage, before)
    _set_numbers(stage, known, system, story.header, hero.name)
    story.apply(Step(kind="ruling", events=tuple(stage.events)))
    game = Game(story, system, crew)
    if before.outcome:
        game.warnings.append(
            f"The last roll {before.outcome} its scene, so this one opens another."
        )
    return game


def has_no_sheet(hero: Hero) -> bool:
    """Whether a hero is only a name and the numbers that the GM gives."""
    return hero.sheet.keys() == {"skills", "chi"} and list(hero.sheet["skills"]) == [SKILL]


def _check_game(known: Known, system: RuleSystem, earlier: Story | None) -> None:
    if earlier and earlier.header.system != system.about.key:
        raise Refused(f"The last roll was in {earlier.header.game}. Leave off --continue.")
    for name in ("skill", "chi", "chi_stat", "chi_dice", "threats", "hits"):
        if system.about.key != DEFAULT and getattr(known, name) not in (None, getattr(Known, name)):
            raise Refused(
                f"--{name.replace('_', '-')} is for Wuxia De. In {system.about.title}, --hero "
                "names a sheet, and --dice and --then give the dice."
            )


def _hero(known: Known, system: RuleSystem, rules: dict[str, int], earlier: Story | None) -> Hero:
    name = known.hero or names.hero_in(known.text) or (_last_hero(earlier) if earlier else NAMELESS)
    hero = _among(name, earlier.header.heroes if earlier else ())
    if not hero and known.hero and (known.system or system.about.key != DEFAULT or _is_path(name)):
        hero = _from_sheet(name, system, rules)
    if hero is None:
        sheet = {"skills": {SKILL: Known.skill}, "chi": Known.chi_stat}
        own = sheet if system.about.key == DEFAULT else system.invent_sheet(known.text, 0)
        hero = Hero(name=name, sheet=own)
    if has_no_sheet(hero):
        skill = hero.sheet["skills"][SKILL] if known.skill is None else known.skill
        chi = hero.sheet["chi"] if known.chi_stat is None else known.chi_stat
        sheet = {"skills": {SKILL: skill}, "chi": within("--chi-stat", chi, 1, 5)}
        hero = replace(hero, sheet=sheet)
    return hero


def _pronouns(known: Known, hero: Hero, reading: Reading) -> Pronoun:
    if known.pronouns or hero.pronouns != "they":
        return known.pronouns or hero.pronouns
    shown = memory.pronouns_of(hero.name) or names.pronouns_in(known.text, reading)
    return shown or names.pronouns_by_title(hero.name) or "they"


def _first_reading(known: Known) -> Reading:
    """The line as it reads before there is a scene, which it helps to set."""
    reading = read_line(known.text, Scene(location="", danger=1), Hero(name=NAMELESS))
    return replace(reading, intent=known.intent, free="") if known.intent else reading


def _last_hero(story: Story) -> str:
    actors = (moment.step.action.hero for moment in reversed(story.moments) if moment.step.action)
    return next(actors, story.world.active)


def _among(name: str, heroes: Sequence[Hero]) -> Hero | None:
    by_name = {hero.name: hero for hero in heroes}
    with suppress(WuxiaError):
        return by_name[choose("hero", name, by_name)]
    return by_name.get(name)


def _is_path(name: str) -> bool:
    return Path(name).suffix in (".toml", ".txt", ".md")


def _from_sheet(name: str, system: RuleSystem, rules: dict[str, int]) -> Hero | None:
    """The hero of that name or file; None if it is only a name."""
    from narrator.library import shelf  # slow, and most rolls have no sheet

    try:
        entry = shelf.locate("hero", name, system)
    except Refused:
        return None
    is_theirs = entry.game in (None, system.about.key)
    return shelf.load_hero(entry, system, rules).content if is_theirs else None


def _scene(
    known: Known, system: RuleSystem, hero: Hero, reading: Reading, before: World | None
) -> Scene:
    """The scene that is asked for. Whatever is not said is as it was, if there was one."""
    last = before.scene if before else Scene(location="", danger=0, fight=False)
    going_on = before is not None and before.outcome != "won"
    boss = last.boss if before and going_on and before.standing("boss") else None
    if known.boss and known.boss != (boss and boss.name):
        boss = _foe(known.boss, known.text, hero)
    foes = _foes(known, reading, last, going_on=going_on) or ("thugs" if boss else "")
    usual = Known.danger if system.about.key == DEFAULT else _A_SKIRMISH
    if before and going_on and (left := before.setting.meters.get("danger")):
        usual = round(last.danger * left.value / (left.maximum or 1))
    danger = usual if known.danger is None else known.danger
    scene = Scene(location=known.setting or last.location, danger=danger or 0, boss=boss)
    if not foes:
        return _task(system, scene)
    if boss or not duel.is_somebody(foes):
        return replace(scene, foes=plural(singular(foes)))
    rival = _foe(foes, known.text, hero)
    if system.about.key == DEFAULT:
        return replace(scene, people=last.people if duel.rival_in(last) == foes else (rival,))
    return replace(scene, danger=0, boss=rival)


def _foe(name: str, text: str, hero: Hero) -> Character:
    return Character(name=name, pronouns=names.foes_pronouns(name, text, hero.pronouns))


def _task(system: RuleSystem, fight: Scene) -> Scene:
    """The scene with no foes in it, unless this game has only fights."""
    task = replace(fight, foes="", fight=False)
    try:
        system.check_scene(task)
    except Refused:
        return fight
    return task


def _foes(known: Known, reading: Reading, last: Scene, *, going_on: bool) -> str:
    """Who stands in the way; "" where nobody does, as with a lock or a wound."""
    if given := (known.foes or "").partition(",")[0].strip():
        return "" if given.casefold() in _NO_FOES else given
    if last.fight and going_on:
        return duel.rival_in(last) or last.foes
    if named := names.foes_in(known.text, reading):
        return named
    if reading.peaceful or reading.trusts("free"):
        return ""
    return last.foes if last.fight else Scene.foes


def _identity(scene: Scene) -> object:
    return scene.location, scene.foes, scene.boss, scene.people


def _opening(story: Story, system: RuleSystem, scene: Scene) -> tuple[ev.Event, ...]:
    """How the scene opens. No blow is struck before the GM's roll, if the dice allow it."""
    check_scene(system, scene, story.header.heroes)
    cast = casting.with_faces(scene, story.lots()) if story.moments else None
    play = partial(reel.improvise, system, scene=cast or story.header.movie.scenes[0])
    for attempt in range(_OPENINGS):
        dice = SeededDice(story.header.seed, f"opening/{attempt}")
        events = resolve_with(play, story.world, dice).events
        if not any(isinstance(event, ev.Struck | ev.Fell) for event in events):
            break
    return events


def _carry_meters(stage: Stage, before: World) -> None:
    """Moving a fight, or changing its foes, heals neither the heroes nor the boss."""
    for who in (*before.standing("hero", "boss"), before.setting):
        for name, meter in who.meters.items():
            stays = who.role == "hero" or before.scene.boss == stage.world.scene.boss
            if stays and name != "danger":
                stage.fill(who.name, name, meter.maximum, meter.label, meter.value)


def _set_numbers(stage: Stage, known: Known, system: RuleSystem, header: Header, hero: str) -> None:
    """Bring on a hero who is new to the scene, and set the meters that the GM has given."""
    if not stage.world[hero].meters:
        alone = replace(header, heroes=(stage.world.hero(hero),))
        events = _opening(Story(alone), system, stage.world.scene)
        own = (each for each in events if isinstance(each, ev.MeterSet | ev.Marked | ev.Moved))
        stage.emit(*(event for event in own if event.who == hero))
    if system.about.key == DEFAULT and known.chi is not None:
        chi, stat = within("Chi", known.chi, 1, limits.DICE), stage.world.hero(hero).sheet["chi"]
        stage.fill(hero, "chi", max(chi, stat), "Chi", chi)
        system.settle(stage)
    meter = stage.world.setting.meters.get("danger")
    if known.carry_on and meter and known.danger not in (None, meter.value):
        reel.override(system, stage, ev.SCENE, "danger", known.danger or 0)
    if not stage.world[hero].standing:
        raise Refused(f"{hero} is down. Leave off --continue, or name another with --hero.")
    stage.emit(ev.TurnPassed(hero))
