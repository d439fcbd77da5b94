"""The clause: what the parser makes, the editors prune, and the writer puts back into words."""

from dataclasses import dataclass, field
from enum import Enum, auto

from narrator.language.retelling.grammar import Form, is_quote


class Role(Enum):
    MAIN = auto()  # "I leap", "the rope snaps", and "kick him" with its subject understood
    SUBORDINATE = auto()  # "as he turns", "that sends him flying"
    INFINITIVE = auto()  # the last two words of "try to turn and run"
    PHRASE = auto()  # "spinning as I fall", "sword in hand", a quotation


@dataclass(eq=False)
class Clause:
    role: Role
    link: list[str]  # the marks and conjunctions before it
    subject: list[str] = field(default_factory=list)  # ["I"] for the hero
    adverbs: list[str] = field(default_factory=list)
    verb: str = ""  # the dictionary form
    form: Form | None = None
    typed: str = ""  # the verb as it was typed
    rest: list[str] = field(default_factory=list)
    plural: bool = False
    shares: "Clause | None" = None  # the clause that spells out this one's subject
    parent: "Clause | None" = None  # the clause without which this one makes no sense
    leads_into: "Clause | None" = None  # its parent, where that comes after it
    implied: bool = False  # the player left the subject out
    as_typed: bool = False  # a true past, as in "the sword I stole"
    dropped: bool = False

    @property
    def hero(self) -> bool:
        return self.subject == ["I"]

    @property
    def words(self) -> list[str]:
        return [*self.subject, *self.adverbs, *([self.typed] if self.typed else []), *self.rest]

    @property
    def gone(self) -> bool:
        clause: Clause | None = self
        while clause and not clause.dropped:
            clause = clause.parent
        return clause is not None


@dataclass
class Sentence:
    clauses: list[Clause]
    stop: str
    asks: bool

    @property
    def kept(self) -> list[Clause]:
        return [clause for clause in self.clauses if not clause.gone]

    @property
    def is_speech(self) -> bool:
        return len(self.clauses) == 1 and all(map(is_quote, self.clauses[0].words))
