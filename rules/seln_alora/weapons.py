"""A hero's weapon: its Chakra sync, and where it is once thrown."""

from rules import events as ev
from rules.content import Hero
from rules.seln_alora.sheet import SYNCED_DAMAGE, cultivator
from rules.stage import Stage
from rules.world import World

# All three are marks on the weapon's owner.
LIES_IN, CLAIMED_BY, UNSYNCED = "_weapon in", "_weapon with", "_unsynced"


def in_hand(world: World, who: str) -> bool:
    return not (world[who].word(LIES_IN) or world[who].word(CLAIMED_BY))


def ranged(world: World, who: str) -> bool:
    person = world.person(who)
    return isinstance(person, Hero) and bool(cultivator(person).ranged)


def damage(world: World, who: str, element: str) -> int:
    """A weapon helps only in the element of its Chakra."""
    person = world.person(who)
    synced = isinstance(person, Hero) and cultivator(person).chakra == element
    return (
        SYNCED_DAMAGE if synced and in_hand(world, who) and not world[who].number(UNSYNCED) else 1
    )


def loose(world: World, zone: str) -> list[str]:
    """The heroes whose weapons lie there."""
    return [hero.name for hero in world.heroes if world[hero.name].word(LIES_IN) == zone]


def pick_up(stage: Stage, who: str, owner: str) -> None:
    """In any hand but its owner's, it loses its sync until the scene ends."""
    stage.mark(owner, LIES_IN, None)
    name = the(cultivator(stage.world.hero(owner)).weapon)
    if who == owner:
        stage.emit(ev.Performed(who, "reclaim", "{who} takes up {name} again.", name))
        return
    stage.mark(owner, CLAIMED_BY, who)
    stage.mark(owner, UNSYNCED, 1)
    stage.emit(ev.Ruled(f"The Chakra sync with {name} is lost for this scene."))
    stage.emit(ev.Performed(who, "claim", "{who} picks up {name}, and keeps it.", name, owner))


def drop_claimed(stage: Stage, who: str) -> None:
    for hero in stage.world.heroes:
        if stage.world[hero.name].word(CLAIMED_BY) == who:
            stage.mark(hero.name, CLAIMED_BY, None)
            stage.mark(hero.name, LIES_IN, stage.world[who].zone)


def the(thing: str) -> str:
    first, _, rest = thing.partition(" ")
    if first.casefold() in ("a", "an", "the") and rest:
        return f"the {rest}"
    return thing if thing[:1].isupper() else f"the {thing}"
