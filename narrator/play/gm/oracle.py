"""Yes or no, by the dice."""

from narrator.language.inflection import capitalised
from narrator.play.game import Game, queued
from narrator.play.gm.crib import notes
from narrator.play.table import NOBODY, Table
from narrator.story.records import Step
from narrator.story.story import Moment
from narrator.user.text import description, label
from rules.dice import Pool, SeededDice
from rules.events import Established, Rolled, Ruled
from rules.stage import Stage
from rules.text import stems


@queued
def consult(game: Game, question: str, table: Table = NOBODY) -> Moment:
    """The answer becomes a fact. The die belongs to the question, so asking twice is no use."""
    question = capitalised(label("The question", description(question)).rstrip("?") + "?")
    about = " ".join(sorted(stems(question)))
    dice = SeededDice(game.story.header.seed, f"oracle/{game.world.number}/{about}")
    faces = dice.throw(Pool(1, 6), 0).faces
    verdict = notes()["oracle"]["verdicts"][faces[0] - 1]

    def establish(stage: Stage) -> None:
        fact = f"{question} {verdict}."
        stage.emit(Rolled("", "Oracle", faces, ("plain",), ""), Ruled(fact), Established(fact))

    return game.run(Step(kind="ruling"), establish, table)
