"""The game's moves and skills, and the deeds that each stands for."""

from rules.deeds import BLOWS

STRIKE, THROW, BLOCK, INTERCEPT, DISARM = "Strike", "Throw", "Block", "Intercept", "Disarm"
FOCUS, FINISH, RECOVER, TEAM_UP, UNSKILLED = "Focus", "Finish", "Recover", "Team-up", "Unskilled"
COMMAND = "Command"

MOVES = {
    STRIKE: "Each success is a point of Push",
    THROW: "Each success costs the foe a die",
    BLOCK: "Stop one attack, and return the rest",
    INTERCEPT: "Block, and step in for a friend",
    DISARM: "Beat their Style to take a weapon",
    FINISH: "Knock out a foe who is at 5 Push",
    TEAM_UP: "Add your summon's dice to a move; it uses both turns",
    COMMAND: "Your summon acts now, on your dice, and keeps to the order",
    RECOVER: "Get your weapon back",
    FOCUS: "Refill Chi and shake off throws",
    UNSKILLED: "Anything else",
}
DEEDS = {
    STRIKE: BLOWS,
    THROW: ("trip", "throw"),
    BLOCK: ("block",),
    INTERCEPT: ("protect",),
    DISARM: ("disarm",),
    TEAM_UP: ("team", "summon"),
    COMMAND: ("command",),
    RECOVER: ("recover",),
    FOCUS: ("focus",),
}

# What a summon can be told to do, or can join in, and the words that ask for each.
FORMS = {
    STRIKE: "attack strike maul bite",
    THROW: "throw trip topple sweep hurl",
    BLOCK: "block parry brace",
    INTERCEPT: "intercept guard protect defend shield cover safe",
    DISARM: "disarm",
}
CHANNELLING = "chi qi ki"
MAIMING = "injure cripple maim scar wound"
WEAPONS = (
    "sword sabre saber blade dagger knife spear staff axe hammer fan chain whip bow glaive "
    "halberd club ladle cleaver umbrella"
)

# Each skill's deeds, and the callings that would have taught it.
SKILLS = {
    "Cooking": (("cook",), "cook chef kitchen noodles tea"),
    "History": (("study",), "scholar monk scribe librarian"),
    "Barter": (("bribe",), "merchant trader pedlar gambler thief"),
    "Survival": (("track", "climb"), "hunter tracker fisherman sailor hermit wanderer"),
    "Forging": (("craft",), "smith blacksmith swordsmith tinker"),
    "Charm": (("charm", "reason", "deceive"), "courtier actor singer dancer noble spy"),
    "Medicine": (("heal", "tend"), "doctor healer herbalist poisoner"),
}
