"""Yes or no, by the dice."""

from dataclasses import replace
from random import Random

from narrator.language.inflection import capitalised
from narrator.language.things import definite
from narrator.play.game import Game
from narrator.play.gm.crib import notes
from narrator.play.recorder import queued
from narrator.play.table import NOBODY, Table
from narrator.story.notes import Note
from narrator.story.records import Step
from narrator.story.scripts import with_lead
from narrator.story.story import Moment
from narrator.user.safe_text import description, filled, label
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
    face = notes()["oracle"][faces[0] - 1]
    fact = f"{question} {face['verdict']}."
    told = _voiced(game, question, f"{face['verdict']}. {_detail(game, face['details'], about)}")
    note = Note("thread", question, f"{question} {told}", "known", game.world.number, "oracle")

    def establish(stage: Stage) -> None:
        stage.emit(Rolled("", "Oracle", faces, ("plain",), ""), Ruled(note.text), Established(fact))

    return game.run(Step(kind="ruling", notes=(note,)), establish, table)


def _detail(game: Game, details: list[str], about: str) -> str:
    """Something concrete from this scene, and the same whenever the question is."""
    world = game.world
    scene, lots = world.scene, Random(f"{game.story.header.seed}/oracle/{about}")
    things = {"prop": [definite(prop) for prop in scene.props], "hazard": scene.hazards}
    slots = {slot: lots.choice(names) for slot, names in things.items() if names}
    slots |= {"foes": scene.foes} if scene.fight else {}
    possible = [
        line
        for line in details
        if "{" not in with_lead(filled(line, dict.fromkeys(slots, "")), world)
    ]
    return capitalised(filled(with_lead(lots.choice(possible or [""]), world), slots))


def _voiced(game: Game, question: str, verdict: str) -> str:
    """The verdict in the narrator's words. A model may choose a better detail."""
    brief = replace(
        game.story.present(), kind="answer", action=question, move="oracle", script=verdict.strip()
    )
    return game.crew.narrator.tell(brief).text
