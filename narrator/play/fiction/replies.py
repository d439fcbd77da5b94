"""What someone says when they are spoken to, threatened, fooled or helped."""

import re
from collections.abc import Mapping, Sequence

from narrator.language.inflection import listed
from narrator.language.things import body_of
from narrator.play.fiction import consequences, secrets
from narrator.play.fiction.additions import Additions, stock, uses
from narrator.play.fiction.listeners import is_speech, is_unknown
from narrator.play.fiction.notebook import earlier_deeds
from narrator.story import people
from narrator.story.notes import noted
from narrator.story.scripts import lead_name
from narrator.user.safe_text import filled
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
    """Reply to a line that rolled nothing, if it calls for a reply."""
    if silence := _silence(added, person):
        if is_speech(added.line, added.reading):
            name = person.short or person.name
            added.happen(added.any_of(stock()["silence"][silence]), "find", name=name)
    elif fate := consequences.note_prisoner(added, person):
        _say_stock(added, person, stock()["treated"][fate])
    elif uses(added.line, "promise") and added.reading.said and not _is_asking(added):
        _say_stock(added, person, stock()["treated"]["promised"])
    elif any(reply(added, person) for reply in (_reminisce, _confide, _accept, _small_talk)):
        return
    elif _is_asking(added):
        if not any(reply(added, person) for reply in (_refer, _give_lead, _offer, _banter)):
            _say_for(added, person, "unknown")
    elif not _give_lead(added, person):
        spoken = is_speech(added.line, added.reading)
        if occasion := _occasion(added) or ("told" if spoken else None):
            _say_for(added, person, occasion)


def react(added: Additions, person: Character) -> None:
    """Reply to a roll that has threatened, fooled or helped someone."""
    occasion = _occasion(added)
    presses = added.reading.said and (occasion != "deceived" or _is_asking(added))
    if occasion and not (presses and _confide(added, person)):
        _say_for(added, person, occasion)


def _silence(added: Additions, person: Character) -> str:
    """Why they cannot answer, as a key of [silence]; "" if they can."""
    world, state = added.world, noted(added.notes, person.name).state
    written = person in people.written(world)
    if people.is_dead(added.story.scene_facts, person) or state == "dead":
        return "dead"
    if state == "fled" or (written and person not in people.in_reach(world, added.notes)):
        return "absent"
    if not written and person.stance == "foe" and body_of(world.scene.foes) != "human":
        return "mute"
    return "unknown" if is_unknown(added.story, person) else ""


def _reminisce(added: Additions, person: Character) -> bool:
    """A partner who is asked about an earlier film of the series says what the heroes did in it."""
    asked = person.partner and _is_asking(added) and _is_about(added, "past")
    if deeds := earlier_deeds(added.story, added.line) if asked else []:
        line = added.any_of(stock()["again"]["recalls"])
        added.say(person, filled(line, {"deeds": listed(deeds)}), stock=True)
    return bool(deeds)


def _confide(added: Additions, person: Character) -> bool:
    """Tell, or refuse to tell, the secret that is asked for. False if none is."""
    untold = [each for each in person.knows if not added.is_heard(each.says)]
    reading = added.reading
    if _is_about(added, "greeting"):
        return False
    asks = is_speech(added.line, reading) or reading.free == "prepare"
    asked = secrets.asked_of(person, reading.said or added.line) if asks else None
    secret = asked if asked in untold else None
    if secret is None or secrets.is_known(added, secret):
        secret = _volunteered(added, person, untold) or asked
    if secret and secret.fact and person.partner and not _is_asking(added):
        return False  # an order that mentions the letter does not ask about it
    if secret is None or (secret not in untold and not _is_asking(added)):
        return False
    plainly = secret.fact if not people.named(secret.fact, [person]) else ""
    if secret not in untold and (plainly or not secret.lead):
        again = added.any_of(stock()["again"]["repeats"])
        added.say(person, filled(again, {"fact": plainly or secret.says}), stock=True)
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
    if _is_about(added, "everything") and is_speech(added.line, added.reading):
        worth_telling = (each for each in fresh if each.fact or not person.partner)
        return next((each for each in worth_telling if _has_reason(added, person, each)), None)
    pressed = not added.world.in_play and _pressure(added)
    if pressed == "helped":  # thanks come first, and the secret when it is asked for
        return None
    return next((each for each in fresh if each.when == pressed), None)


def _has_reason(added: Additions, person: Character, secret: Secret) -> bool:
    """Whether they have been given a reason. All but a standing foe give in if asked twice."""
    world, notes = added.world, added.notes
    reasons = {*secrets.reasons(added.story, person), _pressure(added)}
    if people.is_beaten(person, world, notes):  # perhaps by this very roll
        reasons.add("beaten")
    recent = (speech for moment in added.story.moments[-3:] for speech in moment.step.speeches)
    refused = any((each.who.name, each.occasion) == (person.name, "refusal") for each in recent)
    return secret.when in reasons or (refused and people.stance(person, world, notes) != "foe")


def _pressure(added: Additions) -> str:
    """The `when` of a secret that this line would loosen."""
    if added.reading.kind == "bribe" or added.reading.free == "prepare" or _pays(added):
        return "paid"
    return _occasion(added) or ""


def _occasion(added: Additions) -> Occasion | None:
    reading = added.reading
    if any(note.state == "rescued" for note in added.step.notes):
        return "helped"
    if reading.free:
        return _OCCASIONS.get(reading.free)
    attacks = reading.intent == "attack" and reading.trusts("intent")
    return "threatened" if attacks else _OCCASIONS.get(reading.kind)


def _pays(added: Additions) -> bool:
    return uses(added.line, "pay") and not _is_asking(added)


def _accept(added: Additions, person: Character) -> bool:
    """Take what the hero hands over."""
    given = added.reading.free == "take" and uses(" ".join(words(added.line)[:2]), "give")
    if (given or _pays(added)) and not added.reading.said:
        _say_stock(added, person, stock()["treated"]["paid" if _pays(added) else "given"])
        return True
    return False


def _refer(added: Additions, person: Character) -> bool:
    """Name someone else here who knows."""
    others = [each for each in people.in_reach(added.world, added.notes) if each != person]
    expert = secrets.best_informed(added.reading.said or added.line, others)
    if expert is None or expert.partner or _silence(added, expert):
        return False
    scene = added.world.scene
    if people.is_hostile(person, scene) and not people.is_hostile(expert, scene):
        return False  # a foe knows only what his own side knows
    _say_stock(added, person, stock()["refer"], other=expert.name)
    return True


def _offer(added: Additions, person: Character) -> bool:
    """Once the scene is won, someone who has no answer to the question tells what they can.

    A partner who is asked for advice, and has none, recalls the goal.
    """
    goal = added.world.movie.goal
    if person.partner and goal and "{" not in goal and _is_about(added, "everything"):
        added.say(person, goal, stock=True)
        return True
    untold = (each for each in person.knows if each.fact and not added.is_heard(each.says))
    fresh = (each for each in untold if not secrets.is_known(added, each))
    ready = secrets.reasons(added.story, person)
    secret = next((each for each in fresh if each.when in ready), None)
    if secret is None or added.world.in_play or person.partner:
        return False
    added.say(person, f"{added.any_of(stock()['lead']['offered'])} {secret.says}")
    secrets.learn(added, secret)
    return True


def _banter(added: Additions, person: Character) -> bool:
    """Take up a remark that has only the form of a question."""
    if remark := added.reading.free in ("say", "taunt") and not uses(added.line, "asking"):
        _say_stock(added, person, stock()["treated"]["remark"])
    return remark


def _small_talk(added: Additions, person: Character) -> bool:
    """Answer what anyone might be asked: their name, their health, their reasons."""
    if secrets.subjects(added.line) - {"identity", "motive"}:
        return False  # it is about the plot
    stance = people.stance(person, added.world, added.notes)
    for topic, answers in stock()["topics"].items():
        if stance in answers and _is_about(added, topic):
            own = person.says.get("greeting", ()) if topic == "greeting" else ()
            if topic == "request" and person.partner:
                own = person.says.get("told", ())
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
    if own := added.first_unheard(person.says.get(occasion, ())):
        added.say(person, own, occasion, stock=True)
    else:
        _say_stock(added, person, stock()["says"][occasion], occasion)


def _say_stock(
    added: Additions,
    person: Character,
    by_stance: Mapping[str, Sequence[str]],
    occasion: str = "answer",
    **slots: str,
) -> None:
    lines = by_stance.get(people.stance(person, added.world, added.notes)) or by_stance["neutral"]
    added.say(person, filled(added.any_of(lines), slots), occasion, stock=True)


def _is_asking(added: Additions) -> bool:
    return added.reading.free == "ask" or "?" in added.line or _is_about(added, "telling")


def _is_about(added: Additions, topic: str) -> bool:
    asked = " ".join(words(added.reading.said or added.line)).replace("'", " ")
    return re.search(rf"\b(?:{stock()['topics'][topic]['asked']})\b", asked) is not None
