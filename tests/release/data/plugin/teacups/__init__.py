from dataclasses import asdict, dataclass, replace
from pathlib import Path

from narrator import About, Malformed, Move, Pool, Rounds, aim, choose, events, read_sheet, troupe


@dataclass
class Sheet:
    grace: int = 2


def outfit(stage, who):
    stage.fill(who, "cups", 3, "Cups")


def jostle(stage, by, who, dice):
    """Each five or six spills a cup."""
    faces = stage.throw(Pool(dice, 6, by, "Jostle")).faces
    readings = tuple("success" if face >= 5 else "miss" for face in faces)
    spilt = -stage.shift(who, "cups", -readings.count("success"))
    stage.emit(events.Rolled(by, "Jostle", faces, readings, f"{spilt} spilt"))
    stage.emit(events.Struck(by, who, "landed" if spilt else "missed", "balance", spilt))
    if not stage.world[who].meter("cups"):
        stage.emit(events.Fell(who, by, harm="balance"))
    return spilt


def others_turn(stage, who):
    world = stage.world
    rivals = world.standing("hero") if world[who].hostile else world.foes
    jostle(stage, who, stage.pick(rivals).name, dice=1)


ROUNDS = Rounds(outfit=outfit, order=lambda world: world.fighters, play=others_turn)


class Teacups:
    about = About(
        key="teacups",
        title="Teacups",
        credit="the wuxia-narrator manual",
        primer=("Type how you jostle a foe.", "Each five or six spills one of their cups."),
        voice="Everyone fights while balancing cups of tea. Nobody is hurt.",
        movie="tea-time",
        shelf=Path(__file__).parent,
    )

    def check_hero(self, hero, rules):
        sheet = read_sheet(Sheet, hero.sheet)
        if not 1 <= sheet.grace <= 4:
            raise Malformed("Grace must be from 1 to 4.", "grace")
        return replace(hero, sheet=asdict(sheet))

    def check_scene(self, scene):
        if not scene.fight:
            raise Malformed("Every scene of Teacups is a fight.", "fight")

    def invent_sheet(self, concept, seed):
        return asdict(Sheet())

    def describe(self, hero):
        return [f"Grace {hero.sheet['grace']}"]

    def open_scene(self, stage, previous):
        troupe.revive(stage)
        for hero in stage.world.heroes:
            outfit(stage, hero.name)
        ROUNDS.open(stage, troupe.extras_for(stage.world, danger_each=3))

    def moves(self, world, hero):
        return [Move("jostle", "Jostle", "Spill a foe's tea")]

    def read(self, world, action):
        move = choose("move", action.move or "jostle", ["Jostle"])
        return replace(action, move=move, target=aim(world, action, world.foes))

    def preview(self, world, action):
        return f"Jostle {action.target} with {self.dice(world, action)} dice"

    def act(self, stage, action):
        spilt = jostle(stage, action.hero, action.target, self.dice(stage.world, action))
        ROUNDS.go_on(stage)
        return {"spilt": spilt}

    def settle(self, stage):
        ROUNDS.settle(stage, beaten=lambda fighter: not fighter.meter("cups"))

    def dice(self, world, action):
        return world.hero(action.hero).sheet["grace"] + action.bonus


SYSTEM = Teacups()
