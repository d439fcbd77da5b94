"""Groups of the deeds that a `Move` can stand for. docs/plugins.md lists them all."""

# Every way of laying hands or a weapon on a foe.
BLOWS = ("strike", "flurry", "trip", "throw", "shove", "grapple", "disarm", "hurl", "smash", "area")
# Every way of working on someone with words.
WORDS = ("reason", "outwit", "threaten", "authority", "bribe", "charm", "deceive")
TASKS = ("sneak", "climb", "lift", "track", "search", "study", "heal", "cook", "craft", "hack")
SPELLS = ("cast", "blast", "ward", "summon", "enhancement", "hex", "burn")
