"""Whom a line is meant for."""

import re
from collections.abc import Iterator, Sequence

from narrator.language.inflection import singular
from narrator.language.reader import likeness
from narrator.language.retelling.grammar import Form, form_of, opens_object
from narrator.language.retelling.retell import is_move, is_question
from narrator.language.sentences import sentences
from narrator.language.things import definite
from narrator.language.word_table import look_up
from narrator.play.fiction import secrets
from narrator.play.fiction.additions import uses
from narrator.play.fiction.consequences import fate_in
from narrator.story import casting, people
from narrator.story.brief import WORDLESS
from narrator.story.notes import noted
from narrator.story.story import Story
from rules.content import Character
from rules.reading import Reading
from rules.text import dialogue, stems, without_dialogue, without_reports, words

# Said with the scene unfinished.
_GO_ON = r"(?i)(?:(?:go|move|carry) on|continue|next|(?:ok,? )?let'?s go)\W*"
_UNPROMPTED = ("falling", "warning")
_A_PERSON = 0.5
_PUT_TO = r"\b(?:(?:ask|tell|call|radio)s?|(?:say|shout|yell|whisper|call|speak|talk)s? to)"
_PAUSES = r"[,!?.\"“”]"


def singled_out(story: Story, line: str, reading: Reading) -> Character | None:
    """The written character whom the line calls to or aims at, whether or not they are here."""
    world = story.world
    in_reach = people.in_reach(world, story.notes)
    besides = world.scene.foes if world.in_play else ""
    # "General Yue" is not "the general's daughter", though only she is here.
    cast = [*in_reach, *(each for each in people.written(world) if each.name[0].isupper())]
    return (
        called_by_name(line, cast)
        or people.described(_called(line, reading), cast, besides)
        or people.named(_narration(line, reading), in_reach)
    )


def called_by_name(line: str, among: Sequence[Character]) -> Character | None:
    """Whoever's name stands by itself in the line, as in "Tang, come in" or "Why, Cao Ming?"."""
    for part in _parts(line):
        for person in among:
            names = f"{person.name} {person.short} {'partner' if person.partner else ''}"
            if stems(part) and stems(part) <= stems(names):
                return person
            if person.partner and _is_an_order(part, names):
                return person
    return None


def listener(story: Story, line: str, reading: Reading) -> Character | None:
    """Whoever is singled out; or else, if the line is speech, whoever is likeliest to answer."""
    world, called = story.world, _called(line, reading)
    if person := singled_out(story, line, reading):
        return person
    if world.scene.fight and not world.in_play and fate_in(line) and not reading.said:
        return _foe(story, line)
    if not is_speech(line, reading):
        return None if world.in_play else _host(story, line, reading)
    if any(stems(called) & stems(f"{hero.name} {hero.short}") for hero in world.heroes):
        return None  # another player will answer
    if called and not uses(called, "prisoner"):
        stranger = _stranger(story, called)
        put_to = re.search(f"{_PUT_TO} {re.escape(called)}", line)
        is_hailed = put_to or called_by_name(line, [stranger])  # and not merely spoken of
        return stranger if is_hailed or not is_unknown(story, stranger) else None
    to_the_foes = called or stems(world.scene.foes) <= stems(_narration(line, reading))
    if to_the_foes and world.scene.fight:
        return _foe(story, line)
    return _unaddressed(story, line, reading)


def is_unknown(story: Story, person: Character) -> bool:
    """Whether this is a name that neither the movie, a note nor a narrator has ever used."""
    introduced = not person.name[0].isupper() or " the " in person.name  # "Wu the watchman"
    if introduced or person in people.written(story.world):
        return False
    told = (
        each.narration
        for each in story.moments
        if each.step.kind == "gm" or not (each.step.action and person.name in each.step.action.text)
    )
    known = (*told, *(note.text for note in story.notes), story.world.scene.foes)
    return not any(stems(person.name) <= stems(text) for text in known)


def is_speech(line: str, reading: Reading) -> bool:
    """Whether the hero says anything."""
    if reading.free:
        return reading.free in ("say", "ask", "taunt", "table") or bool(reading.said)
    return reading.intent == "talk" or bool(reading.said) or "?" in line


def has_own_deed(line: str) -> bool:
    """Whether there is a plain "I shoot him." in the line, whatever else it asks."""
    own = (each for each in sentences(line) if re.search(r"\bI\b", each))
    return any(is_move(each) and not is_question(each) for each in own)


def as_mere_talk(story: Story, line: str, reading: Reading) -> Reading | None:
    """The reading as a free beat, for words to a friend or a question outside a duel of words."""
    world, person = story.world, singled_out(story, line, reading)
    if world.in_play and re.fullmatch(_GO_ON, line):
        return reading.with_sure(free="table")
    called = _called(line, reading)
    works_on_them = not reading.free and reading.peaceful and reading.trusts("kind")  # "Police!"
    if called and not (person or works_on_them):
        stranger = _stranger(story, called)
        person = stranger if is_unknown(story, stranger) else None
    narration = without_dialogue(line)
    hailed = called_by_name(narration, [person] if person else [])
    asked = line.rstrip('"” ').endswith("?") or is_question(line)
    heroes = " ".join(hero.name for hero in world.heroes)
    narrates = stems(narration) & stems(heroes) or words(narration)[:1] == ["i"]
    acts = has_own_deed(line) and (asked or (not reading.free and reading.trusts("intent")))
    bare = (hailed or asked) and not (dialogue(line) or narrates or acts)
    only_words = bare or not words(narration)
    harmless = person and noted(story.notes, person.name).state in people.UNHURT
    # In a brawl, nothing is won by talking a bystander round.
    brawl = world.scene.fight and world.stakes not in WORDLESS
    stance = people.stance(person, world, story.notes) if person else ""
    friend = harmless or stance == "ally" or (only_words and brawl and stance == "neutral")
    to_a_friend = friend and (only_words or reading.intent == "talk" or reading.free == "say")
    presses = reading.intent == "talk" and reading.trusts("intent") and not reading.free
    asks = reading.free == "ask" or (only_words and asked and (friend or not presses))
    if not (
        to_a_friend or (asks and (friend or not world.in_play or world.stakes not in WORDLESS))
    ):
        return None
    return reading.with_sure(free="ask" if asks else "say", said=line if bare else reading.said)


def _is_an_order(text: str, names: str) -> bool:
    """As "tang shine the light" is, typed without its comma."""
    name, verb, following = [*words(text), "", "", ""][:3]
    acts = form_of(verb) is Form.BASE and (opens_object(following) or following == "em")
    return acts and not stems(name).isdisjoint(stems(names))


def _parts(line: str) -> Iterator[str]:
    """What stands between the pauses of a line, less any "hey" or "please"."""
    for part in re.split(_PAUSES, line):
        yield " ".join(word for word in part.split() if not uses(word, "hailing"))


def _narration(line: str, reading: Reading) -> str:
    """The line without what the hero says, in their own words or reported."""
    told = without_dialogue(line)
    return without_reports(told.replace(reading.said, "") if reading.said else told)


def _called(line: str, reading: Reading) -> str:
    """The player's words for whoever is meant, if they are not merely spoken of."""
    parts = list(_parts(reading.said or line))
    for field in filter(reading.trusts, ("addressed", "target")):
        who = stems(name := str(getattr(reading, field)))
        if who <= stems(_narration(line, reading)) or who in map(stems, parts):
            return name
    first = next(filter(None, parts), "")
    is_name = first.istitle() and first.isalpha() and not look_up(first.lower()).is_listed
    return first if is_name and f"{first}," in line else ""


def _unaddressed(story: Story, line: str, reading: Reading) -> Character | None:
    """Who takes up words that are put to nobody in particular."""
    world, speaker = story.world, _last_speaker(story)
    fighting = world.in_play and world.scene.fight
    aloud = "?" in reading.said or uses(line, "ask")
    asks = aloud or (not fighting and (reading.free == "ask" or "?" in line))
    if not asks:
        return speaker or (None if world.in_play else _host(story, line, reading))
    if speaker and re.search(r"(?i)\byour?\b", line) and secrets.best_informed(line, [speaker]):
        return speaker
    # In a fight, nobody speaks up only to refuse.
    expert = secrets.best_informed(line, [*filter(None, [speaker]), *_awake(story)])
    if expert and (expert == speaker or not (fighting and secrets.withheld(story, expert, line))):
        return expert
    friendly = speaker and not people.is_hostile(speaker, world.scene)
    if speaker and not (fighting and friendly and secrets.subjects(line) & {"employer", "motive"}):
        return speaker
    if fighting:
        return _foe(story, line)
    return _host(story, line, reading) or people.partner(world)


def _awake(story: Story) -> list[Character]:
    """Those in reach who could answer, with the partner last."""
    here = people.living(story.world, story.notes, story.scene_facts)
    return sorted(here, key=lambda person: person.partner)


def _host(story: Story, line: str, reading: Reading) -> Character | None:
    """Whoever the heroes are dealing with, where there is no fight: to ask, to pay, to buy from."""
    others = [each for each in _awake(story) if not each.partner]
    if reading.free == "prepare" and (seller := secrets.best_informed(line, others)):
        return seller
    if not (is_speech(line, reading) or uses(line, "pay")):
        return None
    speaker = _last_speaker(story)
    return speaker if speaker and not speaker.partner else next(iter(others), None)


def _foe(story: Story, line: str) -> Character:
    """One of the rank and file if the line describes him; else the one who would speak for them."""
    world, scene = story.world, story.world.scene
    faces = casting.standing(scene, story.memory.fallen)[: casting.FACES]
    fits = {face: likeness(line, face.replace(singular(scene.foes), "")) for face in faces}
    if world.in_play and any(fits.values()):
        return Character(name=max(fits, key=fits.__getitem__), stance="foe")
    named = [each for each in _awake(story) if people.is_hostile(each, scene)]
    crowd = world.in_play and any(not foe.named for foe in world.standing("crowd", "foe"))
    if named and not crowd and not stems(scene.foes) <= stems(line):
        return named[0]
    return Character(name=definite(singular(scene.foes)), stance="foe")


def _last_speaker(story: Story) -> Character | None:
    """Whoever last answered, so that a conversation can go on until the next roll."""
    for step in (moment.step for moment in reversed(story.scene)):
        if step.action and step.speeches and step.speeches[-1].occasion not in _UNPROMPTED:
            who = step.speeches[-1].who
            known = (each for each in _awake(story) if each.name == who.name)
            return next(known, Character(name=who.name, stance="foe" if who.hostile else "neutral"))
        if step.kind in ("turn", "interlude"):
            break
    return None


def _stranger(story: Story, called: str) -> Character:
    """Someone whom the movie has not written: one of the foes, or a bystander."""
    scene = story.world.scene
    among = stems(" ".join((scene.foes, *scene.faces))) & stems(called)
    hostile = scene.fight and (among or uses(called, "foe"))
    word = look_up(called.lower())
    rank = "n" in word.role and word.traits.get("person", 0) > _A_PERSON  # "Captain" is no name
    return Character(
        name=definite(called.lower() if rank else called), stance="foe" if hostile else "neutral"
    )
