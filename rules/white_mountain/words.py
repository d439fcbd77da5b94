"""The game's names for things, and the words by which a description calls for each."""

from typing import NamedTuple

STRENGTH, DEXTERITY, STAMINA = "Strength", "Dexterity", "Stamina"
CHARISMA, INTELLIGENCE, WITS = "Charisma", "Intelligence", "Wits"
STATS = (
    *(STRENGTH, DEXTERITY, STAMINA),
    *(CHARISMA, "Manipulation", "Appearance"),
    *("Perception", INTELLIGENCE, WITS),
)

MELEE, MARTIAL_ARTS, DODGE = "Melee", "Martial Arts", "Dodge"
ATHLETICS, MEDICINE, PRESENCE = "Athletics", "Medicine", "Presence"
COMBAT_SKILLS = (MELEE, MARTIAL_ARTS, "Archery")

ATTACK, FLURRY, GUARD, OVERAWE = "Attack", "Flurry", "Guard", "Overawe"
SHRUG, REST, UNSKILLED = "Shrug", "Rest", "Unskilled"
ATTACKS = (ATTACK, FLURRY)
MOVES = {
    ATTACK: "Your Action Pool against a parry or a dodge",
    FLURRY: "Two attacks, which leave little to parry with",
    GUARD: "Two more dice on every defence, until your next turn",
    OVERAWE: "Drain Willpower with words; a foe with none yields",
    SHRUG: "Throw off poison, a hold or a bad fall, and still act",
    REST: "Spend one Time on a quarter of an hour's rest",
    UNSKILLED: "Anything else, on a stat alone",
}


class Virtue(NamedTuple):
    corruption: str
    cues: str
    also: str = ""  # another name for it


VIRTUES = {
    "Duty": Virtue(
        "Individualism",
        "law oath office emperor throne warrant arrest order serve sworn swore magistrate post "
        "father mother ancestors county job seal",
    ),
    "Harmony": Virtue(
        "Obsession", "balance heaven mandate destiny fate peace tao way nature accord chaos"
    ),
    "Intellect": Virtue(
        "Certainty", "reason truth logic learn study know evidence proof ignorance answer facts"
    ),
    "Valor": Virtue(
        "Recklessness",
        "courage brave fear afraid teacher master sifu school family name glory prowess coward",
        "Valour",
    ),
    "Artfulness": Virtue(
        "Practicality", "art beauty beautiful grace perfect elegance elegant poem style gods"
    ),
    "Endurance": Virtue(
        "Preservation", "endure pain suffer hardship bear bore worse survive outlast scars years"
    ),
    "Justice": Virtue(
        "Revenge", "avenge wrong guilty crime pay deserve punish murder victims debt dead", "Xia"
    ),
    "Benevolence": Virtue(
        "Greed",
        "protect save help mercy spare kindness child children innocent weak sick hurt sacrifice",
        "Kuan",
    ),
    "Loyalty": Virtue(
        "Ambition", "friend brother sister comrade promise word honour honor vow trust", "Zhong"
    ),
    "Righteousness": Virtue(
        "Ruthlessness",
        "right people poor tyrant corrupt oppress villagers farmers starve everyone valley",
        "Yi",
    ),
    "Force": Virtue("Ferocity", "power might mastery kneel bend strongest strength awe", "Ba"),
    "Love": Virtue("Passion", "beloved heart wife husband lover darling daughter son dear"),
}

CRANE, TORTOISE, EEL, DEER = "Crane", "Tortoise", "Eel", "Deer"
STANCES = {
    CRANE: "+1 die to dodge",
    TORTOISE: "1 wound less from every blow",
    EEL: "+2 dice to escape a hold",
    DEER: "+50% to Athletics, +1 die to end a Flurry",
}

FLOORED, HELD, STUNNED, PARALYSED, POISONED = "floored", "held", "stunned", "paralysed", "poisoned"
CRUSH, PIERCE, DRAIN, DREAD = "Crush", "Pierce", "Drain", "Dread"


class Element(NamedTuple):
    chi: int
    gist: str
    cues: str
    leaves: str = ""  # the condition that it inflicts


ELEMENTS = {
    CRUSH: Element(0, "+2 damage dice", "smash slam hammer shatter stamp stomp overhead"),
    PIERCE: Element(0, "ignores armour and 2 soak dice", "thrust stab lunge skewer gap chink"),
    "Sweep": Element(0, "-2 dice for a turn", "trip legs ankle topple knees", FLOORED),
    "Hold": Element(0, "no dodging until they escape", "grapple pin wrestle entangle snare", HELD),
    "Stun": Element(1, "costs a turn and a stance", "daze headbutt skull senseless", STUNNED),
    "Poison": Element(1, "-1 die, and no chi returns", "venom toxin venomous", POISONED),
    DRAIN: Element(1, "takes 3 chi", "siphon leech sap"),
    DREAD: Element(1, "takes 1 Willpower", "terrify terror horror"),
    "Paralyse": Element(
        2, "no move or defence for two turns", "paralyze meridian acupoint nerve", PARALYSED
    ),
}

# Each skill's usual stat, and its cues. Any other skill goes with Wits.
SKILLS = {
    ATHLETICS: (DEXTERITY, "run climb leap jump swim vault sprint race chase swing balance"),
    "Labour": (STRENGTH, "lift haul heave push pull carry drag dig row break"),
    "Survival": (STAMINA, "track trail forage weather snow cold march footprints camp"),
    "Stealth": (DEXTERITY, "sneak creep hide shadow steal slip tiptoe pickpocket lock"),
    "Investigation": ("Perception", "search examine inspect clue look study question listen"),
    "Scholarship": (INTELLIGENCE, "read scroll ledger record law recall history sutra cipher"),
    MEDICINE: (INTELLIGENCE, "heal herb bandage pulse needle poison treat sick fever doctor"),
    PRESENCE: (CHARISMA, "persuade talk ask command demand order shout plead rally tell"),
    "Deception": ("Manipulation", "lie bluff trick pretend disguise bribe cheat haggle"),
    "Etiquette": ("Appearance", "bow flatter smile charm court tea compliment flirt"),
}

STRIKING = (
    "strike hit punch kick stab slash cut thrust jab chop smash slam swing elbow knee headbutt "
    "attack lunge slice whack hammer batter drive shove ram crack slap bash throw hurl sweep "
    "shoot trip counter riposte rap whip lash fling"
)
FLURRYING = "flurry twice combo barrage"
# Parries and dodges come free, so it takes more than one of those to give up the attack.
GUARDING = r"\b(?:(?:on|my) guard|defend|defen[cs]|brace|wait|(?:only|just) (?:parry|block|dodge))"
AWING = "surrender yield intimidate overawe threaten glare persuade demand plead warn shame tell"
SHRUGGING = "shrug shake"
BRACING = "harden brace toughen"
CHANNELLING, ALL_OUT = "chi qi", "all every everything last"
RESTING = r"\b(?:(?<!the )rests?|meditates?|naps?)\b"
WEAPONS = "sword sabre saber blade dagger knife spear staff axe hammer fan chain whip glaive"
