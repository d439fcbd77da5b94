"""The words that point to a move, an element or a weapon.

Patterns are matched against lower-case words with one space between, so none can run long.
"""

from rules.seln_alora.elements import AIR, EARTH, FIRE, WATER

_END = r"(?:e|s|es|ed|ing)?"
_PERSON = r"(?:man|woman|one|guy|fellow|fool|brute|thug|foe|enemy|opponent)"
_WAY = r"(?:into|onto|over|across|through|off|against|out|down|away|aside|back|backwards|to)"
# "Her" is a person only if nothing of hers follows.
_SOMEONE = rf"(?:him|them|her(?= {_WAY}\b|$)|{{names}}|(?:the |that |this )?(?:\w+ )?{_PERSON})"
_TOSS = rf"(?:(?:throw|hurl|fling|toss|heav|chuck|flip|flipp){_END}|threw|flung)"

# In order: the first that fits is the move. {weapon} and {names} stand for those in the scene.
MOVES = {
    "hurl": rf"{_TOSS} (?:my|his|her|their|the) (?:\w+ )?(?:weapon|blade|{{weapon}})",
    "area": r"shock ?waves?|fireballs?|firestorm|tidal wave|area attack|(?:all|them) at once"
    rf"|(?:blast|engulf|flatten|scatter){_END} (?:them all|all of them|everyone|the whole)",
    "break": rf"(?:break|broke|wrench|twist|wriggl|tear|pull|pry|slip){_END} (?:\w+ ){{0,2}}"
    rf"(?:free|loose)|break{_END} (?:\w+ )(?:hold|grip)|escap{_END}",
    "release": r"lets? (?:\w+ )?go|releases? (?:him|her|them|it|my hold|my grip)",
    "throw": rf"{_TOSS} {_SOMEONE}|suplex\w*|(?:hip|shoulder|judo) throw",
    "trip": rf"trip(?:s|ped|ping)?|(?:sweep|swept|hook){_END} (?:\w+ ){{0,3}}(?:legs?|feet|ankles?)"
    r"|leg sweep|(?:legs|feet) (?:out )?from under",
    "shove": rf"(?:shov|push|barg|ram|ramm){_END} (?:into )?{_SOMEONE}|shoulder charg{_END}",
    "grapple": rf"(?:grappl|wrestl|restrain|tackl){_END}(?! hook)|pin(?:s|ned|ning)? {_SOMEONE}"
    r"|(?:arm|head|wrist|joint|leg) ?lock|choke ?hold|bear ?hug"
    r"|locks? (?:\w+ ){1,2}(?:arms?|wrists?|elbow)",
    "attack": rf"(?:attack|strik|struck|hit|hitt|punch|kick|slash|stab|stabb|cut|cutt|thrust|slic"
    rf"|swing|lung|chop|chopp|smash|slam|slamm|shoot|jab|jabb|hack|bash|headbutt|whip"
    rf"|punt|cleav|impal|skewer|pummel|stomp|club|clubb|swat|smack|slap|parr(?:y|ies)){_END}",
    "feint": rf"(?:feint|distract|harass|taunt|bait|fak){_END}|diversion"
    r"|draws? (?:\w+ ){1,2}(?:eyes?|attention|guard)",
    "assess": rf"(?:assess|stud(?:y|ies)|observ|scrutini[sz]|analy[sz]|examin){_END}"
    r"|siz\w+ (?:\w+ ){0,2}up|weak(?:ness|nesses| points?| spots?)"
    r"|(?:read|watch)\w* (?:\w+ ){1,2}(?:stance|guard|footwork|breathing|style)",
    "intimidate": rf"(?:intimidat|threaten|glar|glower|roar|snarl|growl|menac|scar|frighten|warn"
    rf"|terrif(?:y|ies)|bellow){_END}|star\w+ (?:\w+ ){{0,3}}down|cracks? \w+ knuckles|or else",
    "reason": rf"(?:reason|argu|persuad|convinc|explain|plead|appeal|remind|negotiat|lectur|quot"
    rf"|urg|cit|recit){_END}|points? out"
    r"|(?:tell|ask|talk)s? (?:to )?(?:him|them|her|why|{names})",
    "initiate": r"hostilities|(?:draw|unsheathe)s? (?:my|his|her|their) \w+",
}
# What a hero only talks about is not done: "I ask why he would strike a guest".
REPORTED = (
    r"\b((?:ask|tell|explain|remind|convinc|persuad|warn|argu|say|point)\w{0,3}(?: \w{1,20}){0,3}?"
    r" (?:why|that|how|what|whether|if))\b(?:(?! then )[^,.;!?])*"
)
SMASH = (
    rf"(?:smash|shatter|break|toppl|wreck|destroy|split|cut|slash|kick|knock|bring|pull){_END} "
    r"(?:down |over |apart |open )?(?:the|a|an|that) (\w+(?: (?!(?:in|on)to|with|at|and)\w+){0,2})"
)
GOING = (
    r"(?:run|dash|sprint|leap|jump|vault|climb|retreat|move|step|race|go|back|cross|head|drag)\w* "
    r"(?:\w+ ){0,2}?(?:to|onto|into|towards?|for|up|across) (?!to |onto )((?:the )?\w+(?: \w+)?)"
)

# "Into the air" is scenery and "I fire" is a verb, so these words count only as a kind of Ki.
_AS_KI = (
    r"(?:of|with|my|use|using|channel\w*|summon\w*|like an?) (?:{0})"
    r"|(?:{0}) (?:ki|chakra|fist|palm|strike|kick|style)"
)
CHANNELLED = {
    AIR: _AS_KI.format("air|wind|gale") + "|whirlwind",
    WATER: _AS_KI.format("water|tide|torrent|river") + "|tidal wave",
    EARTH: _AS_KI.format("earth|mountain|landslide") + "|earthquake",
    FIRE: _AS_KI.format("fire|flames?") + "|fireball|firestorm|fiery|flaming",
}

# Air is the mind, Water is social, Earth is physical and Fire is creative.
TEMPERS = {
    AIR: "think study read search decipher notice scholar sage clever wind sky strategist doctor",
    WATER: "talk charm persuade bluff bargain flatter courtier diplomat river sea dancer drunken",
    EARTH: "climb lift force haul run swim push strong soldier monk wrestler mountain stone farmer",
    FIRE: "invent improvise build craft paint rig artist poet smith flame sorceress rebel cook",
}
WEAPONS = {
    "a straight sword": "sword swordsman swordswoman jian",
    "a sabre": "sabre saber dao",
    "a spear": "spear lancer",
    "an iron staff": "staff monk",
    "a war fan": "fan",
    "a horn bow": "bow archer hunter",
}
USUAL_WEAPONS = {
    AIR: "a war fan",
    WATER: "a straight sword",
    EARTH: "an iron staff",
    FIRE: "a sabre",
}
RANGED = "bow longbow crossbow sling darts needles chakram shuriken pistol rifle gun"
