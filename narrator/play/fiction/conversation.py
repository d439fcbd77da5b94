"""Whom a line is spoken to, and what they say back."""

import re
from collections.abc import Sequence

from narrator.language.inflection import singular
from narrator.language.reader import similarity
from narrator.language.things import definite
from narrator.play.fiction.additions import Additions, stock
from narrator.story import people
from narrator.story.brief import WORDLESS
from narrator.story.notes import noted
from narrator.story.scripts import lead_name
from narrator.story.story import Story
from rules.content import Character, Occasion, Secret
from rules.reading import Free, Reading
from rules.text import stems, without_dialogue, words

_FITS = 1.0  # the least fit at which a line is about a secret
_PRESSURE = {
    "threat": "threatened",
    "hostage": "threatened",
    "authority": "threatened",
    "bribe": "paid",
}
_OCCASIONS: dict[str, Occasion] = {
    **dict.fromkeys(("threat", "hostage", "authority"), "threatened"),
    **dict.fromkeys(("bluff", "disguise", "charm"), "deceived"),
    **dict.fromkeys(("rescue", "shield", "free", "heal"), "helped"),
}


def listener(story: Story, line: str, reading: Reading) -> Character | None:
    """Whom a line is for: whoever it names, describes or answers; else whoever is at hand."""
    world = story.world
    in_reach = people.in_reach(world, story.notes)
    called, person = _called(reading), _meant(story, line, reading)
    if person or reading.free not in ("say", "ask", ""):
        return person
    if called and not stems(called) & stems(stock()["words"]["prisoner"]):
        return people.named(called, people.met(world)) or _stranger(story, called)
    if not called and (speaker := _last_speaker(story, in_reach)):
        return speaker
    if reading.free == "say" and not called and world.in_play:
        return people.partner(world)
    foes = [each for each in in_reach if people.is_hostile(each, world.scene) or each.knows]
    alive = [each for each in foes if noted(story.notes, each.name).state != "dead"]
    knowing = max(alive, key=lambda each: _best_fit(line, each.knows)[0], default=None)
    if knowing or not world.scene.fight:
        return knowing or people.partner(world)
    return _stranger(story, singular(world.scene.foes))


def mere_talk(story: Story, line: str, reading: Reading) -> Free:
    """ "say" or "ask" for words to a friend, and for a question outside a duel of words."""
    world, person = story.world, _meant(story, line, reading)
    friend = person and people.stance(person, world, story.notes) == "ally"
    only_words = reading.intent == "talk" or not words(without_dialogue(line))
    if friend and (only_words or reading.free in ("say", "ask")):
        return "ask" if "?" in line or reading.free == "ask" else "say"
    return "ask" if reading.free == "ask" and world.stakes not in WORDLESS else ""


def singled_out(added: Additions) -> Character | None:
    """The written character whom the line calls to, aims at or names."""
    return _meant(added.story, added.line, added.reading)


def converse(added: Additions, person: Character) -> None:
    """Answer a line that rolled nothing."""
    world, notes = added.world, added.notes
    note, short = noted(notes, person.name), person.short or person.name
    absent = person in people.met(world) and person not in people.in_reach(world, notes)
    if absent or note.state in ("dead", "fled"):
        silence = stock()["silence"]["dead" if note.state == "dead" else "absent"]
        added.happen(added.any_of(silence), "find", name=short)
    elif not (_confide(added, person) or _small_talk(added, person) or _give_lead(added, person)):
        occasion = _occasion(added)
        added.say(person, _line(added, person, occasion), occasion)


def react(added: Additions, person: Character) -> None:
    """Answer a roll that has threatened, fooled or helped someone."""
    occasion = _OCCASIONS.get(added.reading.kind) or (
        "helped" if added.reading.intent == "aid" else None
    )
    if occasion and not (added.reading.said and _confide(added, person)):
        added.say(person, _line(added, person, occasion), occasion)


def search(added: Additions) -> None:
    """Turn up what the hero is looking for; or else the next thing that is there to find."""
    scene = added.world.scene
    hidden = [each for each in scene.finds if not added.is_heard(each.says)]
    hidden = [each for each in hidden if each.when == "asked" or added.world.outcome == "won"]
    fit, find = _best_fit(added.line, hidden)
    if find and (fit >= _FITS or not added.reading.trusts("thing")):
        added.happen(find.says, "find")
        _learn(added, find)
    elif added.reading.trusts("thing") or not added.world.in_play or not scene.props:
        added.happen(added.any_of(stock()["look"]["nothing"]), "find")
    else:
        whole = [each for each in scene.props if not noted(added.notes, each).state] or scene.props
        prop = definite(added.lots.choice(whole))
        added.happen(added.any_of(stock()["look"]["prop"]), "find", name=prop)


def knows_about(person: Character, line: str) -> bool:
    """Whether a line asks for something that this person knows."""
    return not person.partner and _best_fit(line, person.knows)[0] >= _FITS


def _topic_fit(line: str, about: str) -> float:
    """How surely a line asks for what `about` lists. From 1 up, it does."""
    lists = stock()["words"]
    shared = (stems(line) & stems(about)) - stems(lists["empty"])
    asking = shared & stems(lists["asking"])
    return len(shared) - len(asking) / 2 + similarity(line, about)


def _called(reading: Reading) -> str:
    return next(
        (getattr(reading, each) for each in ("addressed", "target") if reading.trusts(each)), ""
    )


def _meant(story: Story, line: str, reading: Reading) -> Character | None:
    world = story.world
    in_reach = people.in_reach(world, story.notes)
    besides = world.scene.foes if world.in_play else ""
    return people.described(_called(reading), in_reach, besides) or people.named(line, in_reach)


def _best_fit(line: str, secrets: Sequence[Secret]) -> tuple[float, Secret | None]:
    fits = [(_topic_fit(line, secret.about), secret) for secret in secrets]
    return max(fits, key=lambda each: each[0], default=(0.0, None))


def _confide(added: Additions, person: Character) -> bool:
    """Tell, or refuse to tell, the secret that is asked for. False if none is."""
    fit, secret = _best_fit(_without_name(added.line, person), person.knows)
    untold = [each for each in person.knows if not added.is_heard(each.says)]
    if fit < _FITS:
        pressed = _is_about(added, "everything") or any(
            each.when == _pressure(added) for each in untold
        )
        secret = (
            next((each for each in untold if _yields(added, person, each)), None)
            if pressed
            else None
        )
    if secret is None:
        return False
    known = secret.lead and noted(added.notes, lead_name(added.world)).text
    if secret not in untold or known:
        added.say(
            person, added.any_of(stock()["again"]["confirms" if secret in untold else "repeats"])
        )
    elif _yields(added, person, secret):
        added.say(person, secret.says)
        _learn(added, secret)
    else:
        own = added.first_unheard(person.says.get("refusal", ()))
        added.say(person, own or added.any_of(stock()["refusal"][secret.when]), "refusal")
    return True


def _yields(added: Additions, person: Character, secret: Secret) -> bool:
    """Whether they have been given a reason. All but a standing foe give in if asked twice."""
    world, notes = added.world, added.notes
    beaten = people.is_beaten(person, world, notes)
    reasons = {"asked", _pressure(added), "beaten" if beaten else ""}
    if noted(notes, person.name).state == "rescued" or added.reading.free == "tend":
        reasons.add("helped")
    speeches = (speech for moment in added.story.moments[-3:] for speech in moment.step.speeches)
    refused = any((s.who.name, s.occasion) == (person.name, "refusal") for s in speeches)
    return secret.when in reasons or (refused and people.stance(person, world, notes) != "foe")


def _pressure(added: Additions) -> str:
    reading = added.reading
    if reading.intent == "attack" and not reading.free:
        return "threatened"
    return "paid" if reading.free == "prepare" else _PRESSURE.get(reading.kind, "")


def _learn(added: Additions, secret: Secret) -> None:
    fact = secret.fact or secret.says
    if secret.lead:
        added.note(
            "thread", lead_name(added.world), added.world.scene.lead or fact, "known", "movie"
        )
    elif secret.fact:
        added.note("thread", secret.fact, secret.fact, "known", "movie")


def _small_talk(added: Additions, person: Character) -> bool:
    """Answer what anyone might be asked: their name, their health, their reasons."""
    stance = people.stance(person, added.world, added.notes)
    for topic, answers in stock()["topics"].items():
        if stance in answers and _is_about(added, topic):
            own = person.says.get("greeting", ()) if topic == "greeting" else ()
            added.say(person, added.first_unheard(own) or added.any_of(answers[stance]))
            return True
    return False


def _give_lead(added: Additions, person: Character) -> bool:
    """A prisoner with no lines of their own can still give up the scene's lead."""
    world, scene = added.world, added.world.scene
    talks = world.outcome == "won" and not person.knows and people.is_hostile(person, scene)
    if not (talks and (scene.lead or scene.easy) and _is_about(added, "lead")):
        return False
    if noted(added.notes, lead_name(world)).text:
        added.say(person, added.any_of(stock()["again"]["repeats"]))
        return True
    told = f"{added.any_of(stock()['lead']['given'])} {scene.lead}" if scene.lead else scene.easy
    added.happen(told, "find", name=person.short or person.name)
    added.note("thread", lead_name(world), scene.lead or scene.easy, "known", "movie")
    return True


def _occasion(added: Additions) -> Occasion:
    reading = added.reading
    by_beat: dict[str, Occasion] = {"ask": "unknown", "taunt": "taunted", "tend": "helped"}
    if "?" in added.line or reading.free in by_beat:
        return by_beat.get(reading.free, "unknown")
    return (
        "threatened" if _pressure(added) == "threatened" else _OCCASIONS.get(reading.kind, "told")
    )


def _line(added: Additions, person: Character, occasion: Occasion) -> str:
    """Their own line for the occasion, or else a stock one for their stance."""
    stance = people.stance(person, added.world, added.notes)
    own = added.first_unheard(person.says.get(occasion, ()))
    if not own and stance == "foe" and occasion in ("told", "taunted"):
        own = added.first_unheard(person.lines[1:-1])
    lines = stock()["says"][occasion]
    return own or added.any_of(lines.get(stance) or lines["neutral"])


def _is_about(added: Additions, topic: str) -> bool:
    asked = " ".join(words(added.reading.said or added.line)).replace("'", " ")
    return re.search(rf"\b(?:{stock()['topics'][topic]['asked']})\b", asked) is not None


def _without_name(line: str, person: Character) -> str:
    """Calling someone by name does not ask about that name."""
    own = set(words(f"{person.name} {person.short}"))
    return " ".join(word for word in words(line) if word not in own)


def _last_speaker(story: Story, in_reach: Sequence[Character]) -> Character | None:
    """Whoever answered the line before, so that a conversation can go on."""
    step = story.moments[-1].step
    if not (step.action and step.speeches):
        return None
    name = step.speeches[-1].who.name
    return next((each for each in in_reach if each.name == name), None) or _stranger(story, name)


def _stranger(story: Story, called: str) -> Character:
    """Someone whom the movie has not written: one of the foes, or a bystander."""
    scene = story.world.scene
    hostile = scene.fight and stems(called) & stems(f"{scene.foes} {stock()['words']['foe']}")
    return Character(name=definite(called), stance="foe" if hostile else "neutral")
