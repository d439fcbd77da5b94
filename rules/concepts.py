"""What a one-line concept says of a hero's weapon and sorcery, in any game."""

from rules.matching import best_fit, overlap

_WEAPONS = {
    "sword": "sword swordsman swordswoman swordmaster jian duellist fencer blade",
    "sabre": "sabre saber dao",
    "spear": "spear spearman spearwoman lancer",
    "bow": "bow archer bowman crossbow",
    "knife": "knife knives dagger",
    **{name: name for name in ("staff", "axe", "hammer", "fan", "chain", "whip", "glaive")},
    **{name: name for name in ("halberd", "club", "ladle", "cleaver", "umbrella")},
}
_SPELLS = {
    "Fireball": "fireball pyromancer",
    "Lightning Bolt": "lightning thunderbolt",
    "Spirit Servant": "summon summoner conjure conjurer necromancer",
    "Ban Ghosts": "exorcist exorcise",
    "Binding Curse": "curse hex",
}
_SORCEROUS = "sorcerer sorceress sorcery witch wizard mage magic magician spell taoist shaman"


def weapon(concept: str) -> str:
    """The weapon that it names or implies, as a bare noun; "" if there is none."""
    return best_fit(concept, _WEAPONS) or ""


def spells(concept: str) -> list[str]:
    """Names for the spells that it implies. Any sorcerer has at least one."""
    named = [name for name, cues in _SPELLS.items() if overlap(concept, cues)]
    return named or (["Thunder Talisman"] if overlap(concept, _SORCEROUS) else [])
