"""Which skill a description calls for, and whom it is aimed at."""

from dataclasses import replace

from rules.action import Action, Move
from rules.content import Hero
from rules.matching import choose, mentioned, overlap, slug, spells_out
from rules.world import World
from rules.wuxia_de.crafts import CRAFTS, crafts_of
from rules.wuxia_de.sheet import skills

FLOURISH = "Flourish"
UNSKILLED = "Unskilled"
PROFESSION = "Profession"


def ratings(hero: Hero) -> dict[str, int]:
    """Everything that a hero can roll. A title covers its trade at the Professional's 2."""
    return {**({PROFESSION: 2} if hero.title else {}), UNSKILLED: 1, **skills(hero)}


def moves(hero: Hero) -> list[Move]:
    notes = {PROFESSION: f"What any {hero.title} could do", UNSKILLED: "Anything else"}
    rolled = [
        Move(slug(name), name, notes.get(name, ""), f"{rating}d6")
        for name, rating in sorted(ratings(hero).items(), key=lambda each: -each[1])
    ]
    taunt = Move(
        "flourish", FLOURISH, "A taunt or a pose: banks a die for the next roll", free=True
    )
    return [*rolled, taunt]


def read(world: World, action: Action) -> Action:
    hero = world.hero(action.hero)
    if action.move:
        move = choose("skill", action.move, [*ratings(hero), FLOURISH])
    else:
        move = _fitting_skill(hero, action.done, world.scene.fight)
    if action.target:
        target = choose("foe", action.target, [foe.name for foe in world.foes])
    else:
        boss = mentioned(world, action.text, world.standing("boss"))
        target = boss.name if boss else ""
    return replace(action, move=move, target=target)


def _fitting_skill(hero: Hero, text: str, fight: bool) -> str:
    """The closest fit. When in doubt it is the best skill: nobody loses dice to a guess."""
    own = skills(hero)
    fit = {
        name: 3 * overlap(text, name)
        + max((overlap(text, craft.deeds) for craft in crafts_of(name)), default=0)
        for name in own
    }
    called = [craft for craft in CRAFTS if overlap(text, craft.deeds)]
    violent = any(craft.fights for craft in called)
    if not any(fit.values()) and not violent and not fight:
        # Only a task that plainly needs another trade is rolled without a skill.
        for craft in called:
            if overlap(text, craft.deeds) > 1 and craft.skill != "Acrobatics":
                return PROFESSION if craft in crafts_of(hero.title) else UNSKILLED

    def merit(name: str) -> tuple[bool, int, bool, int]:
        fights = not crafts_of(name) or any(craft.fights for craft in crafts_of(name))
        named = spells_out(text, name)
        return (fight and violent and (fights or named), fit[name], fight and fights, own[name])

    return max(own, key=merit)
