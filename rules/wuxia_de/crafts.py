"""What a skill's name implies: when it applies, and the gear that comes with it."""

from dataclasses import dataclass

from rules.matching import overlap


@dataclass(frozen=True)
class Craft:
    skill: str  # what a new hero calls it
    names: str  # words in a skill, title or concept that mean this craft
    deeds: str  # words in a description that call for it
    gear: tuple[str, ...] = ()
    fights: bool = True
    common: bool = False  # suits any hero whose concept leaves room


CRAFTS = (
    Craft(
        "Kung Fu",
        "fist palm kung karate judo boxing boxer brawl brawler brawling martial style monk "
        "wrestling wrestler muay taekwondo aikido capoeira jutsu chi wing kick unarmed strength",
        "punch kick fist palm elbow knee headbutt chop uppercut roundhouse sweep grab grapple slam "
        "stomp heel foot feet knuckle finger jab slap suplex tackle choke dropkick barehanded trip",
        common=True,
    ),
    Craft(
        "Ninja Arts",
        "ninja ninjutsu shinobi kunoichi assassin stealth shadow",
        "shuriken star katana sword blade smoke bomb rope claw kunai sneak shadow vanish stealth "
        "creep hide dagger knife caltrop dart hairpin slash stab slice silently grappling hook",
        ("a katana", "shuriken", "smoke bombs", "a claw rope"),
    ),
    Craft(
        "Swordplay",
        "sword swordplay swordsman swordswoman swordsmanship blade jian dao sabre saber katana "
        "fencing samurai ronin kendo kenjutsu duellist knight pirate",
        "sword blade jian dao sabre saber katana rapier slash slice cut stab thrust parry lunge "
        "behead scabbard sheath",
        ("a sword",),
    ),
    Craft(
        "Knife Work",
        "knife knives dagger cleaver chef cook butcher",
        "knife knives dagger cleaver stab slash slice cut wok",
        ("a pair of knives",),
    ),
    Craft(
        "Staff and Spear",
        "staff spear pole polearm glaive halberd bo naginata guandao",
        "staff spear pole glaive halberd vault thrust twirl shaft",
        ("a staff",),
    ),
    Craft(
        "Kusari-gama",
        "kusari kusarigama sickle",
        "chain kusari gama kusarigama sickle blade hook weight",
        ("a kusari-gama",),
    ),
    Craft(
        "Chain Whip",
        "chain whip meteor flail nunchaku",
        "chain whip lash hook weight flail nunchaku entangle",
        ("a weighted chain",),
    ),
    Craft(
        "Gunplay",
        "gun gunplay gunslinger firearm pistol marksman marksmanship sharpshooter shooting sniper "
        "cop police officer agent soldier forces hitman inspector cowboy sheriff bounty shotgun "
        "rifle revolver",
        "gun pistol revolver rifle shotgun shoot shot bullet trigger reload magazine ak uzi",
        ("a pistol",),
    ),
    Craft(
        "Archery",
        "bow archer archery crossbow ranger",
        "bow arrow crossbow quiver shoot nock loose",
        ("a bow",),
    ),
    Craft(
        "Sorcery",
        "sorcery sorcerer sorceress magic spell wizard witch taoist exorcist psychic elemental "
        "power superhero lightning",
        "spell magic fireball flame lightning talisman summon curse conjure blast beam energy ice",
    ),
    Craft(
        "Mecha Piloting",
        "mecha mech robot armor armour cyborg",
        "mecha mech thruster missile cannon cockpit laser booster servo rocket",
    ),
    Craft(
        "Acrobatics",
        "acrobatic acrobat parkour lightfoot qinggong dance dancer opera athletic gymnast thief "
        "burglar ninja ninjutsu shinobi kunoichi",
        "leap flip backflip somersault vault cartwheel tumble swing climb jump sprint run",
        fights=False,
        common=True,
    ),
    Craft(
        "Hacking",
        "hack hacker computer electronic tech engineer engineering mechanic cyber netrunner",
        "hack computer laptop terminal password firewall server keyboard upload download rewire "
        "decrypt mainframe network database console drone camera email firmware",
        ("a laptop",),
        fights=False,
    ),
    Craft(
        "Investigation",
        "investigation investigator detective forensic cop police officer agent inspector "
        "magistrate reporter spy scholar",
        "investigate search clue examine deduce interrogate inspect evidence fingerprint badge",
        fights=False,
        common=True,
    ),
    Craft(
        "Stunt Driving",
        "drive driver pilot wheelman rider riding biker racer courier",
        "steer drift handbrake throttle accelerate swerve gallop pilot reins",
        fights=False,
    ),
    Craft(
        "Silver Tongue",
        "charm tongue persuasion bluff con disguise diplomacy gambler actor courtier trickster "
        "intimidation talk",
        "persuade bluff charm convince seduce disguise flirt negotiate bribe intimidate pretend",
        fights=False,
        common=True,
    ),
    Craft(
        "Medicine",
        "medicine medic doctor healer healing acupuncture herbalist surgeon nurse",
        "heal bandage diagnose antidote suture acupuncture",
        ("a roll of needles",),
        fights=False,
    ),
)

# What Kung Fu is called, by the words of a concept.
SCHOOLS = {
    "Drunken Boxing": "drunk drunken drunkard tipsy wine",
    "Buddha Palm": "buddha buddhist nun abbot abbess",
    "Shaolin Fist": "shaolin",
    "Tai Chi Boxing": "tai taiji wudang",
    "Tiger Claw Style": "tiger",
    "White Crane Style": "crane",
    "Praying Mantis Fist": "mantis",
    "Monkey Fist": "monkey",
    "Snake Fist": "snake serpent viper",
    "Eagle Claw Style": "eagle",
    "Karate": "karate",
    "Judo": "judo",
    "Wrestling": "wrestler wrestling luchador sumo",
    "Boxing": "boxer prizefighter",
}


# Gear that a skill may name outright.
ARMS = (
    "a shotgun, a rifle, a revolver, a crossbow, a katana, a sabre, a rapier, a cleaver, a dagger, "
    "a spear, a glaive, a halberd, a whip, an axe, a fan, an umbrella, a cane, a chainsaw"
)


def crafts_of(name: str) -> list[Craft]:
    return [craft for craft in CRAFTS if overlap(name, craft.names)]


# The intents, kinds and deeds of a reading that each craft is rolled for.
USES = {
    "Kung Fu": "fist foot claw grapple bowled turned dodge trip throw shove lift",
    "Ninja Arts": "sneak smoke disguise edge point thrown bow cord move climb "
    "dark lock trap fire vehicle",
    "Swordplay": "edge point",
    "Knife Work": "edge point thrown",
    "Staff and Spear": "blunt point",
    "Kusari-gama": "chain cord edge",
    "Chain Whip": "chain cord",
    "Gunplay": "gun beam",
    "Archery": "bow",
    "Sorcery": "chi summon",
    "Mecha Piloting": "beam blast driven drive",
    "Acrobatics": "move rescue creep steal",
    "Hacking": "hack alarm mend",
    "Investigation": "authority threat plead deceive bribe look ask search assess question outwit "
    "track study",
    "Stunt Driving": "drive driven",
    "Silver Tongue": "talk bluff bribe charm plead disguise",
    "Medicine": "heal",
}
