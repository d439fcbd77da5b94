"""The author's published secrets, and a plain one for each trigram in each kind of conflict."""

from dataclasses import dataclass

from rules import events as ev
from rules.rounds import round_number
from rules.stage import Stage
from rules.world import World
from rules.xia.terms import CONFLICTS, YANG, Conflict

KINDS: dict[Conflict, str] = {"physical": "wushu", "mental": "shen", "social": "heart"}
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
    art: str  # what it does: a plain secret's trigram, or a published secret's own word

    @property
    def pool(self) -> str:
        """Yang secrets are declared with an attack, and Yin secrets with a defence."""
        return "yang" if self.trigram in YANG else "yin"

    @property
    def resist_cost(self) -> int:
        """The Yin that cancels it, for a target whose opposite trigram is higher."""
        return 3 if self.art == "aim" else 2

    @property
    def price(self) -> str:
        return f"{self.cost} {self.pool.title()}"


def taught(name: str, conflict: Conflict, trigram: str) -> Secret:
    """A trigram's plain secret, under any name."""
    cost, effect = _TEACHINGS[trigram][0]
    return Secret(name, conflict, trigram, cost, effect, trigram)


_AIM, _AGAIN = "Add twice your Heaven to Accuracy", "Attack again, with no Chi effects"
_BURN = "If it hits, they take your Fire in damage after each of their turns"
_PREPARE = "Gain 1 Yang for each hit, up to your Wind"
_ABSORB = "Gain as much Yin as the Yang spent against you"
_PUBLISHED = (
    Secret("Strike of Celestial Perfection", "physical", "heaven", 3, _AIM, "aim"),
    Secret("Burning Chi Flame", "physical", "fire", 2, _BURN, "burn"),
    Secret("No Shadow Strike", "physical", "thunder", 3, _AGAIN, "again"),
    Secret("Incisive Solution", "mental", "heaven", 3, _AIM, "aim"),
    Secret("Merciless Instinct", "mental", "fire", 2, "Double your Power", "double"),
    Secret("Principle of Efficiency", "mental", "thunder", 3, _AGAIN, "again"),
    Secret("Active Preparation", "mental", "wind", 0, _PREPARE, "prepare"),
    Secret("Absorb Ideas", "mental", "water", 0, _ABSORB, "absorb"),
    Secret("Protection of Layered Deception", "mental", "mist", 5, "The attack misses", "earth"),
)
PLAIN = tuple(
    taught(name, conflict, trigram)
    for trigram, (_, names) in _TEACHINGS.items()
    for conflict, name in zip(CONFLICTS, names, strict=True)
)
SECRETS = {each.name: each for each in (*PLAIN, *_PUBLISHED)}


def used_this_round(world: World, who: str) -> bool:
    return world[who].number(_USED) == round_number(world)


def use(stage: Stage, who: str, secret: Secret, against: str) -> None:
    """A favourite is announced only now and then. In between, its trigram shows in the blow."""
    now, due = round_number(stage.world), f"_{secret.name}"
    stage.mark(who, _USED, now)
    if now >= stage.world[who].number(due):
        stage.mark(who, due, now + _ANNOUNCED_EVERY)
        stage.emit(ev.Performed(who, "secret", "{who} uses {name}.", secret.name, against))
