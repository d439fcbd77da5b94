"""One secret for each trigram, which wushu, Shen and Heart each teach under a name of their own."""

from dataclasses import dataclass

from rules import events as ev
from rules.rounds import round_number
from rules.stage import Stage
from rules.world import World
from rules.xia.terms import CONFLICTS, YANG, Conflict

KINDS: dict[Conflict, str] = {"physical": "wushu", "mental": "shen", "social": "heart"}
RESIST_COST = 2
_USED = "_secret"  # the last round in which they used one
_ANNOUNCED_EVERY = 4  # rounds

# A trigram's cost and effect, and then its names in the order of CONFLICTS.
_TEACHINGS = {
    "heaven": (
        (2, "No Yin can be spent against this attack"),
        ("Needle Through Cloud", "The One Question", "Mandate of Plain Truth"),
    ),
    "fire": (
        (2, "If it hits, add Fire to the damage, and they are hampered: -1 Motion"),
        ("Cinder Palm", "Burning the Library", "Scalding Courtesy"),
    ),
    "wind": (
        (2, "Roll your misses again"),
        ("Gale Chases Leaves", "Ten Thousand Therefores", "Rumour Takes Wing"),
    ),
    "thunder": (
        (3, "Attack twice, with the same Chi effects"),
        ("Echo Before Thunder", "Two Moves Ahead", "The Last Word"),
    ),
    "earth": (
        (3, "Stop an attack outright"),
        ("Unbroken Field", "The Uncarved Block", "Spotless Name"),
    ),
    "water": (
        (2, "Halve the damage, gain Water in Yang and stop being hampered"),
        ("River Swallows Stone", "The Empty Cup", "Gracious Apology"),
    ),
    "mist": (
        (2, "Their hits must be rolled again"),
        ("Heron in Fog", "White Horse Paradox", "The Painted Smile"),
    ),
    "mountain": (
        (2, "If you stand after the attack, heal twice your Mountain"),
        ("Old Pine Roots", "Sitting and Forgetting", "Weight of Ancestors"),
    ),
}


@dataclass(frozen=True)
class Secret:
    name: str
    conflict: Conflict
    trigram: str
    cost: int
    effect: str

    @property
    def pool(self) -> str:
        """Yang secrets are declared with an attack, and Yin secrets with a defence."""
        return "yang" if self.trigram in YANG else "yin"

    @property
    def price(self) -> str:
        return f"{self.cost} {self.pool.title()}"


SECRETS = {
    name: Secret(name, conflict, trigram, cost, effect)
    for trigram, ((cost, effect), names) in _TEACHINGS.items()
    for conflict, name in zip(CONFLICTS, names, strict=True)
}


def used_this_round(world: World, who: str) -> bool:
    return world[who].number(_USED) == round_number(world)


def use(stage: Stage, who: str, secret: Secret, against: str) -> None:
    """A favourite is announced only now and then. In between, its trigram shows in the blow."""
    now, due = round_number(stage.world), f"_{secret.name}"
    stage.mark(who, _USED, now)
    if now >= stage.world[who].number(due):
        stage.mark(who, due, now + _ANNOUNCED_EVERY)
        stage.emit(ev.Performed(who, "secret", "{who} uses {name}.", secret.name, against))
