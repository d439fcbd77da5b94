"""The people of a movie: who is in reach, who is meant by some words, and how they stand."""

from collections.abc import Iterable, Sequence

from narrator.story.brief import Fact, Fall, Figure
from narrator.story.notes import Note, noted
from rules.content import Character, Scene, Stance
from rules.events import Role
from rules.text import stem, stems, tokens
from rules.world import World

UNHURT = ("captive", "spared", "outwitted")
OUT_OF_IT = (*UNHURT, "beaten", "dead")


def in_scene(scene: Scene) -> list[Character]:
    """Everyone whom a scene names, fighters first."""
    return [*filter(None, [scene.boss]), *scene.cast, *scene.people]


def in_reach(world: World, notes: Sequence[Note]) -> list[Character]:
    """Those who can be spoken to: the scene's people, the film's, and any whom play has added."""
    # Someone who runs through the film may also fight in a scene, under a barer entry.
    here = list(
        {each.name: each for each in (*in_scene(world.scene), *world.movie.people)}.values()
    )
    known = {stems(each.name): each for each in reversed(met(world))}
    for note in (each for each in notes if each.about == "person"):
        person = known.get(note.key)
        left_behind = note.state in OUT_OF_IT and note.scene != world.number
        if person is None and note.state not in ("dead", "fled") and not left_behind:
            here.append(
                Character(name=note.name, stance="scared" if note.state in UNHURT else None)
            )
        elif person and person.name not in {each.name for each in here} and note.state == "rescued":
            here.append(person)
    return here


def living(world: World, notes: Sequence[Note], facts: Sequence[Fact]) -> list[Character]:
    """Those in reach whom the facts have not killed."""
    return [each for each in in_reach(world, notes) if not is_dead(facts, each)]


def met(world: World) -> list[Character]:
    """Everyone whom the movie has brought on so far, the latest first."""
    scenes = (world.scene, *reversed(world.movie.scenes[: world.played]))
    return [*(each for scene in scenes for each in in_scene(scene)), *world.movie.people]


def written(world: World) -> list[Character]:
    """Everyone in the movie, met or not."""
    later = world.movie.scenes[world.played :]
    return [*met(world), *(each for scene in later for each in in_scene(scene))]


def partner(world: World) -> Character | None:
    """Whoever is always at the heroes' side, or on the line."""
    return next((each for each in world.movie.people if each.partner), None)


def described(words: str, among: Iterable[Character], besides: str = "") -> Character | None:
    """Who is meant by "Tang" or "the old shopkeeper". The words in `besides` tell nobody apart."""
    wanted = stems(words) - stems(besides)

    def fit(person: Character) -> int:
        title = f"{person.title} partner" if person.partner else person.title
        return 2 * len(wanted & stems(f"{person.name} {person.short}")) + len(wanted & stems(title))

    best = max(among, key=fit, default=None)
    return best if best and fit(best) else None


def named(text: str, among: Iterable[Character]) -> Character | None:
    """The first of them whom a whole line names, in full or by a capitalised word."""
    proper = {
        stem(token.folded.removesuffix("'s")) for token in tokens(text) if token.text[0].isupper()
    }
    for person in among:
        if stems(person.short or person.name) <= stems(text):
            return person
        if person.name[0].isupper() and proper & stems(person.name):
            return person
    return None


def is_hostile(person: Character, scene: Scene) -> bool:
    """Whether they are against the heroes, beaten or not."""
    if person.stance:
        return person.stance == "foe"
    return not person.ally and any(
        each.name == person.name for each in (scene.boss, *scene.cast) if each
    )


def is_beaten(person: Character, world: World, notes: Sequence[Note]) -> bool:
    """Whether they are in no state to resist."""
    return world.outcome == "won" or noted(notes, person.name).state in OUT_OF_IT


def is_dead(facts: Iterable[Fact], person: Character) -> bool:
    """Whether they were cut down, with nothing to say that they lived."""
    falls = (fact for fact in facts if isinstance(fact, Fall) and fact.who.hostile)
    return any(f.who.name == person.name and f.harm == "wound" and not f.alive for f in falls)


def introduced(person: Character) -> str:
    """As the subject of a sentence: "Tang Jones, the pilot,". A description needs no title."""
    titled = person.title and person.name[0].isupper()
    return f"{person.name}, {person.title}," if titled else person.name


def stance(person: Character, world: World, notes: Sequence[Note]) -> Stance:
    """How they feel towards the heroes, after all that has been done to them."""
    if noted(notes, person.name).state == "rescued":
        return "ally"
    if is_hostile(person, world.scene):
        if not is_beaten(person, world, notes):
            return "foe"
        return "wary" if person == world.scene.boss else "scared"
    return person.stance or ("ally" if person.ally or person.partner else "neutral")


def figure_of(person: Character, scene: Scene) -> Figure:
    """The person, as a telling shows them."""
    side: Role = "foe" if is_hostile(person, scene) else "ally"
    role: Role = "boss" if person == scene.boss else side
    return Figure(person.name, person.short or person.name, person.pronouns, role, person.weapon)
