"""The pronouns that a hero or a foe can take."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Pronouns:
    subject: str
    object: str
    possessive: str
    independent: str
    reflexive: str
    plural: bool  # whether verbs agree as for many: "they leap"


PRONOUNS: Mapping[str, Pronouns] = {
    "she": Pronouns("she", "her", "her", "hers", "herself", plural=False),
    "he": Pronouns("he", "him", "his", "his", "himself", plural=False),
    "they": Pronouns("they", "them", "their", "theirs", "themself", plural=True),
    "it": Pronouns("it", "it", "its", "its", "itself", plural=False),
}
