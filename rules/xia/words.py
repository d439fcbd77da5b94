"""The words by which a description calls for a move, or a concept for a build."""

from rules.xia.terms import Conflict

# Violence that nobody could take for a figure of speech, and violence that might be one.
BRUTAL = "punch kick stab slash headbutt uppercut throttle behead pummel tackle suplex"
VIOLENT = (
    f"{BRUTAL} strike hit cut thrust jab chop smash slam swing elbow knee attack lunge slice whack "
    "club hammer batter shove ram slap bash throw hurl toss fling flip sweep trip grab shoot leap "
    "vault charge whip fist palm sword blade staff spear knife fan brush drive crack knock"
)
VICTIMS = "him her them"
MEANS: dict[Conflict, str] = {
    "physical": f"{VIOLENT} climb run jump lift haul force swim chase sprint pull push break",
    "mental": (
        "outwit outsmart outthink riddle logic deduce paradox puzzle reason prove calculate "
        "confuse baffle bewilder study decipher solve analyse analyze search examine hack"
    ),
    "social": (
        "sway persuade convince taunt mock shame insult flatter charm intimidate threaten plead "
        "accuse denounce humiliate scold bribe bargain surrender ridicule tell talk coax"
    ),
}
GATHERING = "gather meditate breathe breath centre center rest compose collect recover wait sip"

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
