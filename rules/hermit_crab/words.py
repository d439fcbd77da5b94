"""The names of the moves, and the words by which a description calls for each."""

STRIKE, THROW, BLOCK, INTERCEPT, DISARM = "Strike", "Throw", "Block", "Intercept", "Disarm"
FOCUS, FINISH, RECOVER, TEAM_UP, UNSKILLED = "Focus", "Finish", "Recover", "Team-up", "Unskilled"

MOVES = {
    STRIKE: "Each success is a point of Push",
    THROW: "Each success costs the foe a die",
    BLOCK: "Stop one attack, and return the rest",
    INTERCEPT: "Block, and step in for a friend",
    DISARM: "Beat their Style to take a weapon",
    FINISH: "Knock out a foe who is at 5 Push",
    TEAM_UP: "Attack together with your summon",
    RECOVER: "Get your weapon back",
    FOCUS: "Refill Chi and shake off throws",
    UNSKILLED: "Anything else",
}

STRIKING = (
    "strike hit punch kick stab slash cut thrust jab chop smash slam swing elbow knee headbutt "
    "attack lunge slice whack club hammer batter pummel drive shove ram crack slap bash finish"
)
TRIPPING = "trip suplex topple wrestle tackle takedown"
HURLING = "throw threw hurl toss fling flip"  # a throw only if a person is what flies
SWEEPING, LEGS = "sweep hook", "legs ankle feet"
PRISING = "knock twist snatch wrench kick flick pluck rip tear prise pry strike slap yank grab"
GRIPS = "hand grip grasp fingers"
BLOCKING = "block parry guard deflect defend brace dodge evade sidestep meditate"
COVERING = "intercept protect shield cover defend"
FOCUSING = "focus meditate breathe breath centre center gather calm concentrate refocus"
RECOVERING = "recover retrieve pick scoop reclaim snatch grab"
CASTING = "cast spell sorcery magic conjure summon invoke chant incantation talisman mudra"
TEAMING = "together team alongside"
CHANNELLING = "chi qi ki"
MAIMING = "injure cripple maim scar wound"
# Too common in a brawl to mean a spell, even if one is named after them.
EVERYDAY = f"fist fists palm hand skin wall blade foot step breath {STRIKING}"
WEAPONS = (
    "sword sabre saber blade dagger knife spear staff axe hammer fan chain whip bow glaive "
    "halberd club ladle umbrella"
)

SKILLS = {
    "Cooking": "cook chef kitchen food soup noodles dumplings taste smell spice tea feed",
    "History": "scholar monk scroll ledger record legend remember recall read ancient archive",
    "Barter": "merchant haggle bargain buy sell trade coin price bribe pay offer",
    "Survival": "hunter track trail tide forage climb swim footprints weather follow",
    "Forging": "smith forge metal iron lock hinge anvil repair mend tool",
    "Charm": "courtier smile flatter persuade talk ask flirt coax joke compliment chat",
    "Medicine": "doctor healer heal herb bandage pulse needle poison treat sick fever",
}
