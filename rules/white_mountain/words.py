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
    REST: "Spend one Time on getting back chi and treating wounds",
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


ELEMENTS = {
    CRUSH: Element(0, "+2 damage dice", "smash slam hammer shatter stamp stomp overhead"),
    PIERCE: Element(0, "ignores armour and 2 soak dice", "thrust stab lunge skewer gap chink"),
    "Sweep": Element(0, "-2 dice for a turn", "trip legs ankle topple knees", FLOORED),
    "Hold": Element(0, "no dodging until they escape", "grapple pin wrestle snare headlock", HELD),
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
    "Survival": (STAMINA, "track trail follow forage weather snow footprints camp sniff"),
    "Stealth": (DEXTERITY, "sneak creep hide shadow steal slip tiptoe pickpocket lock"),
    "Investigation": (
        "Perception",
        "search examine inspect clue look study question listen watch find interrogate follow",
    ),
    "Scholarship": (INTELLIGENCE, "read scroll ledger record law recall history sutra cipher"),
    MEDICINE: (INTELLIGENCE, "heal herb bandage pulse needle poison treat sick fever doctor"),
    PRESENCE: (CHARISMA, "persuade talk ask command demand order shout plead rally tell"),
    "Deception": ("Manipulation", "lie bluff trick pretend disguise bribe cheat haggle"),
    "Etiquette": ("Appearance", "bow flatter smile charm court tea compliment flirt"),
}

STRIKING = (
    "strike hit punch kick stab slash cut thrust jab chop smash slam swing elbow knee headbutt "
    "attack lunge slice whack hammer batter drive shove ram crack slap bash throw hurl sweep "
    "shoot trip counter riposte rap whip lash fling break split smack charge hack"
)
FLURRYING = "flurry twice combo barrage"
GUARDING = r"\b(?:(?:on|my) guard|defend|defen[cs]|brace|wait|let \w+ come)"
# Parries and dodges come free, so they give up the attack only when nothing else is described.
EVADING = "parry block dodge duck evade deflect retreat distance away withstand sit rest"
AWING = "surrender yield intimidate overawe threaten glare persuade demand plead warn shame"
SHRUGGING = "shrug shake"
BRACING = "harden brace toughen withstand absorb soak"
CHANNELLING, ALL_OUT = "chi qi", "all every everything last"
RESTING = "rest nap"
# Turns of phrase, and the cue that each comes to. Those that come to nothing only look like cues.
_SOMEONE = r"(?:[\w'’-]+ ){1,3}"
IDIOMS = {
    r"(?:don['’]?t|do not|without|no need (?:to|for)) (?:\w+ ){0,2}?(?:wait\w*|chi|qi)": "",
    r"hold\w* (?:up|out|my|the|on|still|back)|the rest|rests? my|last (?:moment|second)": "",
    r"(?:his|her|their|the|next) (?:attack|strike|swing|punch|kick|thrust|charge)s?": "",
    r"inner (?:strength|energy|power|force)|internal energy": "chi",
    r"steels? my\w*|iron (?:shirt|body|skin)|take the (?:hit|blow)": "withstand",
    r"again and again|(?:rain|hail|storm)\w* (?:of |down )?(?:blows|cuts|punches|kicks)": "flurry",
    r"left and right|(?:at|hit|strike|attack|cut) both(?! (?:his|her|legs|knees))": "flurry",
    rf"stand down|give up|(?:drop|lay down) (?:your|their)|(?:talk|stare) {_SOMEONE}down": "yield",
    rf"knock\w* {_SOMEONE}(?:out(?! from| of)|cold|unconscious)": "hit stun",
    r"runs? (?:him|her|them|(?-i:[A-Z])\w+) through": "stab",
    r"(?:feet|legs) (?:out )?from under": "sweep",
    r"bear hug|(?:arm|wrist|joint) ?lock": "grapple",
    rf"(?:tell|order)s? {_SOMEONE}to (?:stop|leave|run|go|kneel|think|let)": "yield",
    r"pressure points?": "paralyse",
    r"(?:tend|bind|bandage|dress|treat|heal)\w* (?:to |up )?my(?:self| \w+)": "rest",
    r"catch my breath|take a break|meditate": "rest",
}
WEAPONS = "sword sabre saber blade dagger knife spear staff axe hammer fan chain whip glaive"
