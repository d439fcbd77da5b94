"""The game's stats, moves, virtues, stances, elements and skills."""

from typing import NamedTuple

from rules.deeds import BLOWS, SPELLS, WORDS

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
CAST = "Cast"
ATTACKS = (ATTACK, FLURRY, CAST)
MOVES = {
    ATTACK: "Your Action Pool against a parry or a dodge",
    FLURRY: "Two attacks, which leave little to parry with",
    GUARD: "Two more dice on every defence, until your next turn",
    OVERAWE: "Drain Willpower with words; a foe with none yields",
    CAST: "A spell, on Intelligence + Wits: it can be resisted, but not dodged",
    SHRUG: "Throw off poison, a hold or a bad fall, and still act",
    REST: "Spend one Time on getting back chi and treating wounds",
    UNSKILLED: "Anything else, on a stat alone",
}
DEEDS = {
    ATTACK: BLOWS,
    FLURRY: ("flurry",),
    GUARD: ("block", "protect", "focus"),
    OVERAWE: WORDS,
    CAST: SPELLS,
    SHRUG: ("shrug", "escape"),
    REST: ("focus", "tend"),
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
        "Preservation", "endure pain suffer hardship borne bore worse survive outlast scars years"
    ),
    "Justice": Virtue(
        "Revenge",
        "avenge wrong guilty crime pay deserve punish murder victims debt dead stole thief starve",
        "Xia",
    ),
    "Benevolence": Virtue(
        "Greed",
        "protect save help mercy spare kindness child children innocent weak sick hurt sacrifice "
        "girl boy hungry starve",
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
    deed: str = ""  # the deed or kind of attack that calls for it, whatever the words


ELEMENTS = {
    CRUSH: Element(0, "+2 damage dice", "smash slam hammer shatter stamp stomp overhead"),
    PIERCE: Element(
        0, "ignores armour and 2 soak dice", "thrust stab lunge skewer gap chink", deed="point"
    ),
    "Sweep": Element(0, "-2 dice for a turn", "trip ankle topple", FLOORED, "trip"),
    "Hold": Element(0, "no dodging until they escape", "grapple snare", HELD, "grapple"),
    "Stun": Element(1, "costs a turn and a stance", "daze headbutt senseless unconscious", STUNNED),
    "Poison": Element(1, "-1 die, and no chi returns", "venom toxin venomous", POISONED),
    DRAIN: Element(1, "takes 3 chi", "siphon leech sap"),
    DREAD: Element(1, "takes 1 Willpower", "terrify terror horror"),
    "Paralyse": Element(
        2, "no move or defence for two turns", "paralyze meridian acupoint pressure", PARALYSED
    ),
}


class Skill(NamedTuple):
    stat: str  # that it is usually rolled with
    deeds: tuple[str, ...]
    cues: str  # words in a hero's concept, or in a scene's opening, that suggest it


SKILLS = {
    ATHLETICS: Skill(DEXTERITY, ("climb", "run"), "acrobat courier climb leap race chase"),
    "Labour": Skill(STRENGTH, ("lift", "craft"), "farmer porter smith lift haul dig"),
    "Survival": Skill(STAMINA, ("track",), "hunter tracker trail weather snow footprints"),
    "Stealth": Skill(DEXTERITY, ("sneak",), "thief spy assassin sneak hide shadow"),
    "Investigation": Skill(
        "Perception", ("search", "assess"), "magistrate constable detective search clue"
    ),
    "Scholarship": Skill(INTELLIGENCE, ("study", "outwit"), "scholar monk clerk scroll ledger law"),
    MEDICINE: Skill(INTELLIGENCE, ("heal",), "doctor healer herbalist poison sick fever"),
    PRESENCE: Skill(CHARISMA, ("reason", "threaten", "authority"), "general judge captain crowd"),
    "Deception": Skill("Manipulation", ("deceive", "bribe"), "gambler swindler trickster disguise"),
    "Etiquette": Skill("Appearance", ("charm",), "courtier noble poet court tea"),
}
OTHER_SKILL = Skill(WITS, (), "")
