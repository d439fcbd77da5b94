"""The words that point to a move, an element or a weapon.

Patterns are matched against lower-case words with one space between, so none can run long.
"""

from rules.seln_alora.elements import AIR, EARTH, FIRE, WATER

_END = r"(?:e|s|es|ed|ing)?"
_FEW = r"(?:\w+ ){0,3}"  # words
_OWN = r"(?:my|his|her|their|its|the)"
_PERSON = r"(?:man|woman|one|guy|fellow|fool|brute|thug|foe|enemy|opponent)"
_WAY = r"(?:into|onto|over|across|through|off|against|out|down|away|aside|back|backwards|to)"
# "Her" is a person only if nothing of hers follows.
_NAMED = rf"(?:the |that |this )?(?:\w+ )?(?:{{names}}|{_PERSON})(?! s\b)"
_SOMEONE = rf"(?:him|them|her(?= {_WAY}\b|$)|{_NAMED})"
_TOSS = rf"(?:(?:throw|hurl|fling|toss|heav|chuck|flip|flipp|pitch|launch){_END}|threw|flung)"
_WEAPON = rf"{_OWN} (?:\w+ )?(?:weapon|blade|{{weapon}})"
_CROWD = r"(?:them all|all of them|every(?:one|body)|the (?:whole|entire) \w+)"
_LEGS = r"(?:legs?|feet|ankles?)"
_ARM = r"(?:arms?|wrists?|elbow|neck|waist)"

# In order: the first that fits is the move. {weapon}, {names} and {friends} are the scene's own.
MOVES = (
    ("hurl", rf"{_TOSS} {_WEAPON}|sends? {_WEAPON} (?:flying|spinning|whirling|sailing)"),
    (
        "area",
        r"shock ?waves?|fireballs?|firestorm|tidal wave|earthquake|area attack|(?:all|them) at once"
        rf"|(?:blast|engulf|flatten|scatter|sweep|flood|drown|scorch){_END} (?:over )?{_CROWD}"
        rf"|(?:whirlwind|gale|wave|wall of \w+|blast) {_FEW}{_CROWD}",
    ),
    (
        "break",
        rf"(?:break|broke|burst|wrench|twist|wriggl|tear|pull|pry|pris|slip){_END} {_FEW}"
        rf"(?:free|loose|hold|grip|grasp)|escap{_END}",
    ),
    ("release", r"lets? (?:\w+ )?go|releases? (?:him|her|them|it|my hold|my grip)"),
    ("feint", r"(?:so|so that|while|opening for|gap for) {friends}|pretends? to"),
    (
        "throw",
        rf"{_TOSS} {_SOMEONE}|suplex\w*|(?:hip|shoulder|judo) throw"
        rf"|{_SOMEONE} over my (?:hip|shoulder|head)",
    ),
    (
        "trip",
        rf"trip(?:s|ped|ping)?|(?:sweep|swept|hook){_END} {_FEW}{_LEGS}|(?:leg|foot|low) sweep"
        rf"|{_LEGS} (?:out )?from under|takes? (?:out {_FEW}{_LEGS}|{_FEW}{_LEGS} (?:out|away))",
    ),
    (
        "shove",
        rf"(?:shov|push|barg|ram|ramm|shoulder){_END} (?:into )?{_SOMEONE}|shoulder charg{_END}"
        rf"|(?:driv|forc){_END} {_SOMEONE} (?:back|backwards|off|into)",
    ),
    (
        "grapple",
        rf"(?:grappl|wrestl|restrain|tackl){_END}(?! hook)|pin(?:s|ned|ning)? {_SOMEONE}"
        r"|(?:arm|head|wrist|joint|leg) ?(?:lock|bar)|choke ?hold|bear ?hug"
        rf"|(?:lock|pin|twist)s? (?:\w+ ){{1,3}}{_ARM}|behind (?:his|her|its) back"
        rf"|holds? {_SOMEONE} (?:down|fast|still|tight)|wraps? my {_ARM} a?round",
    ),
    (
        "attack",
        r"(?:attack|strik|struck|hit|hitt|punch|kick|slash|stab|stabb|cut|cutt|thrust|slic"
        r"|swing|lung|chop|chopp|smash|slam|slamm|shoot|jab|jabb|hack|bash|headbutt|whip"
        rf"|punt|cleav|impal|skewer|pummel|stomp|club|clubb|swat|smack|slap|parr(?:y|ies)){_END}",
    ),
    (
        "feint",
        rf"(?:feint|distract|harass|taunt|bait|fak|goad|mock|jeer|lur){_END}|diversion|distraction"
        rf"|(?:draw|catch|get|keep)s? (?:\w+ ){{1,3}}(?:eyes?|attention|guard|busy)",
    ),
    (
        "assess",
        rf"(?:assess|stud(?:y|ies)|observ|scrutini[sz]|analy[sz]|examin|gaug){_END}"
        rf"|siz\w+ {_FEW}up|weak(?:ness|nesses| points?| spots?)|takes? {_FEW}measure"
        rf"|(?:read|watch)\w* {_FEW}(?:stance|guard|footwork|breathing|style|aura|moves?)"
        rf"|(?:look|search|watch|feel)\w* {_FEW}for {_FEW}(?:gap|flaw|opening|pattern|crack)s?",
    ),
    (
        "intimidate",
        r"(?:intimidat|threaten|glar|glower|roar|snarl|growl|menac|scar|frighten|warn|loom"
        rf"|terrif(?:y|ies)|bellow){_END}|star\w+ {_FEW}down|cracks? \w+ knuckles|or else"
        r"|killing intent|bares? \w+ teeth|towers? over|(?:cold|hard|icy|murderous) (?:stare|look)",
    ),
    (
        "reason",
        r"(?:reason|argu|persuad|convinc|explain|plead|appeal|remind|negotiat|lectur|quot|urg|cit"
        rf"|recit|begg?|implor|suggest|promis|offer|bargain){_END}|points? out"
        rf"|(?:tell|ask|talk|speak)s? (?:to )?(?:{_SOMEONE}|her|it|why|what|who|how|whether)",
    ),
    ("initiate", r"hostilities|(?:draw|unsheathe)s? (?:my|his|her|their) \w+|fighting stance"),
)
# Too slight to pick a move, but enough to show that a standoff is no longer talk.
VIOLENT = (
    rf"(?:into|through|at|across) {_OWN} (?:\w+ )?(?:jaw|ribs|throat|chest|gut|skull|head|spine)"
    r"|(?:my|his|her) (?:fists?|heel|elbow|knee|blade|{weapon})|blood|lightning"
    rf"|(?:kill|lop|lopp|sever|behead|blast|crush|pierc|burn|charg|pounc|fight){_END}"
)
# What a hero only talks about is not done: "I ask why he would strike a guest".
REPORTED = (
    r"\b((?:ask|tell|explain|remind|convinc|persuad|warn|argu|say|point)\w{0,3}(?: \w{1,20}){0,3}?"
    r" (?:why|that|how|what|whether|if)|(?:tell|warn)s? (?:him|her|them) (?:i|he|she|they)"
    r"|(?:threaten|promise|offer|refuse)s? to)\b(?:(?! then )[^,.;!?])*"
)
# Speech that does not argue.
THREAT = (
    r"or (?:else|i|die)|last (?:chance|warning)|you (?:are|re) next|while you (?:still )?can"
    r"|i (?:will|shall|ll) (?:kill|break|bury|cut|end|destroy|crush|burn|tear|gut|feed)"
)
SMASH = (
    rf"(?:smash|shatter|break|toppl|wreck|destroy|split|cut|slash|kick|knock|bring|pull){_END} "
    r"(?:down |over |apart |open |through |loose )?(?:the|a|an|that) "
    r"(\w+(?: (?!(?:in|on)to|with|at|and)\w+){0,2})"
)
GOING = (
    r"(?:run|dash|sprint|leap|jump|vault|climb|retreat|move|step|race|go|back|cross|head|drag)\w* "
    r"(?:\w+ ){0,2}?(?:to|onto|into|towards?|for|up|across) (?!to |onto )((?:the )?\w+(?: \w+)?)"
)

# "Into the air" is scenery and "I fire" is a verb, so these words count only as a kind of Ki.
_AS_KI = (
    r"(?:of|with|my|use|using|channel\w*|summon\w*|calls?(?: up)?|like) (?:an? |the )?(?:{0})"
    r"|(?:{0}) (?:ki|chakra|fist|palm|strike|kick|style|blade)"
)
CHANNELLED = {
    AIR: _AS_KI.format("air|wind|breeze|storm") + "|whirlwind|gale|gust|hurricane",
    WATER: _AS_KI.format("water|tide|river|rain|wave(?! of)") + "|tidal wave|torrent|flood",
    EARTH: _AS_KI.format("earth|mountain|boulder") + "|earthquake|landslide|avalanche",
    FIRE: _AS_KI.format("fire|flames?|furnace|forge") + "|fireball|firestorm|fiery|flaming|red hot",
}
# A capital in the middle of a sentence makes it the game's own term.
TERM = r"(?<=[a-z] )(?:Air|Water|Earth|Fire)\b"

# Air is the mind, Water is social, Earth is physical and Fire is creative.
TEMPERS = {
    AIR: "think study read search decipher notice scholar sage clever wind sky strategist doctor",
    WATER: "talk charm persuade bluff bargain flatter courtier diplomat river sea dancer drunken",
    EARTH: "climb lift force haul run swim push strong soldier monk wrestler mountain stone farmer",
    FIRE: "invent improvise build craft paint rig artist poet smith flame sorceress rebel cook",
}
PATHS = {
    AIR: "Path of the Paper Kite",
    WATER: "Path of the Winding Ford",
    EARTH: "Path of the Sleeping Ox",
    FIRE: "Path of the Borrowed Ember",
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
