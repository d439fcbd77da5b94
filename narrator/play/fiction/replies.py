"""What someone says when they are spoken to, threatened, fooled or helped."""

import re

from narrator.play.fiction import secrets
from narrator.play.fiction.additions import Additions, stock
from narrator.play.fiction.listeners import is_speech
from narrator.story import people
from narrator.story.notes import noted
from narrator.story.scripts import lead_name
from rules.content import Character, Occasion, Secret
from rules.text import words

_OCCASIONS: dict[str, Occasion] = {
    **dict.fromkeys(("threat", "hostage", "authority"), "threatened"),
    **dict.fromkeys(("bluff", "disguise", "charm"), "deceived"),
    **dict.fromkeys(("rescue", "shield", "free", "heal", "tend"), "helped"),
    "ask": "unknown",
    "taunt": "taunted",
}


def answer(added: Additions, person: Character) -> None:
    """Reply to a line that rolled nothing."""
    world, notes, name = added.world, added.notes, person.short or person.name
    elsewhere = person in people.written(world) and person not in people.in_reach(world, notes)
    if people.is_dead(added.story.scene_facts, person) or noted(notes, person.name).state == "dead":
        added.happen(added.any_of(stock()["silence"]["dead"]), "find", name=name)
    elif elsewhere or noted(notes, person.name).state == "fled":
        added.happen(added.any_of(stock()["silence"]["absent"]), "find", name=name)
    elif not (_confide(added, person) or _small_talk(added, person) or _give_lead(added, person)):
        _say_for(added, person, "unknown" if _is_asking(added) else _occasion(added) or "told")


def react(added: Additions, person: Character) -> None:
    """Reply to a roll that has threatened, fooled or helped someone."""
    occasion = _occasion(added)
    if occasion and not (added.reading.said and _confide(added, person)):
        _say_for(added, person, occasion)


def _confide(added: Additions, person: Character) -> bool:
    """Tell, or refuse to tell, the secret that is asked for. False if none is."""
    untold = [each for each in person.knows if not added.is_heard(each.says)]
    reading = added.reading
    if not (is_speech(added.line, reading) or reading.free == "prepare"):
        return False
    secret = secrets.asked_of(person, reading.said or added.line) or _volunteered(
        added, person, untold
    )
    if secret and secret.fact and person.partner and not _is_asking(added):
        return False  # an order that mentions the letter does not ask about it
    if secret is None or (secret not in untold and not _is_asking(added)):
        return False
    if secret not in untold:
        added.say(person, added.any_of(stock()["again"]["repeats"]), stock=True)
    elif secrets.is_known(added, secret):
        added.say(person, added.any_of(stock()["again"]["confirms"]))
    elif _has_reason(added, person, secret):
        added.say(person, secret.says)
        secrets.learn(added, secret)
    else:
        own = added.first_unheard(person.says.get("refusal", ()))
        added.say(person, own or added.any_of(stock()["refusal"][secret.when]), "refusal")
    return True


def _volunteered(added: Additions, person: Character, untold: list[Secret]) -> Secret | None:
    """The next secret, for a hero who asks for everything or gives its reason unasked."""
    fresh = [each for each in untold if not secrets.is_known(added, each)]
    if _is_about(added, "everything"):
        return next((each for each in fresh if _has_reason(added, person, each)), None)
    pressed = not added.world.in_play and _pressure(added)
    return next((each for each in fresh if each.when == pressed), None)


def _has_reason(added: Additions, person: Character, secret: Secret) -> bool:
    """Whether they have been given a reason. All but a standing foe give in if asked twice."""
    world, notes = added.world, added.notes
    reasons = {"asked", _pressure(added)}
    if people.is_beaten(person, world, notes):
        reasons.add("beaten")
    if noted(notes, person.name).state == "rescued":
        reasons |= {"helped", "beaten"}
    recent = (speech for moment in added.story.moments[-3:] for speech in moment.step.speeches)
    refused = any((each.who.name, each.occasion) == (person.name, "refusal") for each in recent)
    return secret.when in reasons or (refused and people.stance(person, world, notes) != "foe")


def _pressure(added: Additions) -> str:
    """The `when` of a secret that this line would loosen."""
    if added.reading.kind == "bribe" or added.reading.free == "prepare":
        return "paid"
    return _occasion(added) or ""


def _occasion(added: Additions) -> Occasion | None:
    reading = added.reading
    if any(note.state == "rescued" for note in added.step.notes):
        return "helped"
    if reading.free:
        return _OCCASIONS.get(reading.free)
    return "threatened" if reading.intent == "attack" else _OCCASIONS.get(reading.kind)


def _small_talk(added: Additions, person: Character) -> bool:
    """Answer what anyone might be asked: their name, their health, their reasons."""
    stance = people.stance(person, added.world, added.notes)
    for topic, answers in stock()["topics"].items():
        if stance in answers and _is_about(added, topic):
            own = person.says.get("greeting", ()) if topic == "greeting" else ()
            introduces = topic == "name" and person.name[0].isupper() and not person.partner
            lines = answers["known"] if introduces else answers[stance]
            added.say(person, added.first_unheard(own) or added.any_of(lines), stock=True)
            return True
    return False


def _give_lead(added: Additions, person: Character) -> bool:
    """A prisoner with no lines of their own can still give up the scene's lead."""
    world, scene = added.world, added.world.scene
    talks = world.outcome == "won" and not person.knows and people.is_hostile(person, scene)
    if not (talks and (scene.lead or scene.easy) and _is_about(added, "lead")):
        return False
    if noted(added.notes, lead_name(world)).text:
        added.say(person, added.any_of(stock()["again"]["confirms"]))
        return True
    told = f"{added.any_of(stock()['lead']['given'])} {scene.lead}" if scene.lead else scene.easy
    added.happen(told, "find", name=person.short or person.name)
    added.note("thread", lead_name(world), scene.lead or scene.easy, "known", "movie")
    return True


def _say_for(added: Additions, person: Character, occasion: Occasion) -> None:
    """Their own line for the occasion, or else a stock one for their stance."""
    stance = people.stance(person, added.world, added.notes)
    own = added.first_unheard(person.says.get(occasion, ()))
    lines = stock()["says"][occasion]
    added.say(
        person, own or added.any_of(lines.get(stance) or lines["neutral"]), occasion, stock=True
    )


def _is_asking(added: Additions) -> bool:
    return added.reading.free == "ask" or "?" in added.line or _is_about(added, "telling")


def _is_about(added: Additions, topic: str) -> bool:
    asked = " ".join(words(added.reading.said or added.line)).replace("'", " ")
    return re.search(rf"\b(?:{stock()['topics'][topic]['asked']})\b", asked) is not None
