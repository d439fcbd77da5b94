"""The words by which a description calls for a move, or a concept for a build."""

from rules.xia.terms import Conflict

# Verbs that hurt whoever is their object.
BLOWS = (
    "punch kick stab slash headbutt uppercut throttle strangle choke behead pummel tackle suplex "
    "strike hit cut jab chop smash slam elbow knee attack slice whack club hammer batter shove "
    "bash throw hurl trip grab shoot kill hook break sweep knock lunge swing tear"
)
WEAPONS = "sword blade sabre saber staff spear knife dagger axe whip claw arrow gun pistol shot"
VIOLENT = (
    f"{BLOWS} {WEAPONS} thrust ram slap toss fling flip leap vault charge fist palm fan brush "
    "drive crack counter riposte disarm"
)
BODY = "head skull face eye jaw nose chin throat neck chest ribs belly gut arm wrist knee leg ankle"
FIGURATIVE = "question argument fact truth proof evidence quote proverb word remark short"
SAYING = "say said shout yell call cry ask reply answer whisper growl snarl mutter smile grin"
MEANS: dict[Conflict, str] = {
    "physical": f"{VIOLENT} climb run jump lift haul force swim chase sprint pull push break",
    "mental": (
        "outwit outsmart outthink riddle logic deduce paradox puzzle reason prove calculate "
        "confuse baffle bewilder study decipher solve analyse analyze search examine hack "
        "argue debate trick fool"
    ),
    "social": (
        "sway persuade convince taunt mock shame insult flatter charm intimidate threaten plead "
        "accuse denounce humiliate scold bribe bargain surrender ridicule tell talk coax beg "
        "negotiate apologise apologize lecture appeal bluff"
    ),
}
TINKERING = "lock combination code figure think read repair wire map track"  # in a task
GATHERING = "gather meditate breathe breath centre center compose"
# These mean a turn spent on no attack only if the line says little else.
PAUSING = "rest collect recover wait sip pause"
DEFENDING = "dodge duck parry block defend brace hide retreat flee away"

CALLINGS: dict[Conflict, str] = {
    "physical": "warrior swordsman swordswoman soldier boxer monk bandit guard fighter smith",
    "mental": "scholar sage strategist doctor detective taoist alchemist clerk sorceress judge",
    "social": "courtier noble lady lord merchant singer poet envoy diplomat princess spy actor",
}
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
