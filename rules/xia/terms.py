"""The three kinds of conflict, the eight trigrams and the six numbers of an attack."""

from typing import Literal

from rules.events import Harm

Conflict = Literal["physical", "mental", "social"]
CONFLICTS: tuple[Conflict, ...] = ("physical", "mental", "social")  # as they break ties
HARMS: dict[Conflict, Harm] = {"physical": "wound", "mental": "wits", "social": "standing"}

YANG = ("heaven", "fire", "wind", "thunder")
YIN = ("earth", "water", "mist", "mountain")
TRIGRAMS = (*YANG, *YIN)
POOLS = {"yang": YANG, "yin": YIN}
OPPOSITE = dict(zip(YANG, YIN, strict=True))

# Each number of an attack: the defence that comes off it, and the trigram that adds to it.
NUMBERS = {
    "motion": ("evasion", "wind"),
    "accuracy": ("interference", "heaven"),
    "power": ("absorption", "fire"),
}
ATTRIBUTES = (*NUMBERS, *(defence for defence, _ in NUMBERS.values()))

# The moves that every hero has.
ATTACKS: dict[str, Conflict] = {"Strike": "physical", "Outwit": "mental", "Sway": "social"}
GATHER = "Gather"

# Words in a description, or in a hero's concept, that suggest each trigram.
TEMPERS = {
    "heaven": "precise precisely exact exactly aim perfect leader noble focus calm needle",
    "fire": "fierce fury furious angry rage roar passion strong strength flame burn mighty",
    "wind": "flurry whirl spin dance flow wander nomad rush barrage storm leap",
    "thunder": "quick fast sudden lightning swift",
    "earth": "patient kind protect farmer gentle mother guard",
    "water": "learned scholar wise river drunk drunken adapt",
    "mist": "thief spy cunning shadow trickster assassin ghost",
    "mountain": "tough old iron stubborn giant monk stoic",
}
