"""What people know and what a search turns up, matched to the words that ask for it."""

import re
from collections.abc import Sequence
from functools import cache

from narrator.language.inflection import number_word
from narrator.language.reader import similarity
from narrator.language.things import definite
from narrator.language.word_table import small_words
from narrator.play.fiction.additions import Additions, stock, uses
from narrator.story import people
from narrator.story.notes import noted
from narrator.story.scripts import lead_name
from narrator.story.story import Story
from rules.content import Character, Secret
from rules.text import stems, words

_FITS = 1.0  # one telling word in common is enough, and so is a question word with a like meaning


def asked_of(person: Character, line: str) -> Secret | None:
    """The secret of theirs that a line asks for. Calling them by name asks for nothing."""
    own = set(words(f"{person.name} {person.short}"))
    return asked_for(" ".join(word for word in words(line) if word not in own), person.knows)


def best_informed(line: str, among: Sequence[Character]) -> Character | None:
    """Whoever has the secret that fits a line best; None if none fits."""
    secret = asked_for(line, [secret for person in among for secret in person.knows])
    return next((person for person in among if secret in person.knows), None)


def withheld(story: Story, person: Character, line: str) -> str:
    """What it would take to make them answer a line, as a secret's `when`; "" if they would now."""
    secret = asked_of(person, line)
    return secret.when if secret and secret.when not in reasons(story, person) else ""


def reasons(story: Story, person: Character) -> set[str]:
    """The reasons to tell that they have been given already."""
    if noted(story.notes, person.name).state == "rescued":
        return {"asked", "helped", "beaten"}
    return {"asked", "beaten"} if people.is_beaten(person, story.world, story.notes) else {"asked"}


def subjects(text: str) -> set[str]:
    """Which of the things that are asked in every movie a question, or a secret, is about."""
    plain = " ".join(words(text, ",;")).replace("'", " ")
    return {name for name, asked in stock()["subjects"].items() if re.search(asked, plain)}


def is_known(added: Additions, secret: Secret) -> bool:
    """Whether it is a lead that the heroes already have."""
    return secret.lead and bool(noted(added.notes, lead_name(added.world)).text)


def learn(added: Additions, secret: Secret) -> None:
    """Make a note of a secret that has come out."""
    if secret.lead:
        lead = added.world.scene.lead or secret.fact or secret.says
        added.note("thread", lead_name(added.world), lead, "known", "movie")
    elif secret.fact:
        added.note("thread", added.fill(secret.fact), secret.fact, "known", "movie")


def search(added: Additions) -> None:
    """Turn up what the hero is looking for; or else the next thing that is there to find."""
    world, specific = added.world, added.reading.trusts("thing")
    rummages = uses(added.line, "search")
    unfound = [find for find in world.scene.finds if not added.is_heard(find.says)]
    hidden = [find for find in unfound if find.when == "asked" or not world.in_play]
    fresh = [find for find in hidden if not is_known(added, find)]
    whole = [prop for prop in world.scene.props if not noted(added.notes, prop).state]
    # In the thick of a fight, only a search in the right place finds anything.
    at_leisure = () if world.in_play or (specific and not rummages) else fresh
    handles = rummages or specific or not world.in_play  # listening opens no briefcase
    sought = asked_for(added.line, hidden) if handles else None
    if sought and sought not in fresh:
        added.happen(added.any_of(stock()["look"]["known"]), "find")
    elif find := sought or next(iter(at_leisure), None):
        added.happen(find.says, "find")
        learn(added, find)
    elif (added.reading.target or {"him", "her"} & {*words(added.line)}) and not rummages:
        return  # a look at a person is for the player to fill in
    elif len(whole) > 1 and not (added.reading.thing or rummages or uses(added.line, "listen")):
        one, other = map(definite, added.lots.sample(whole, 2))
        left = sum(foe.count for foe in world.foes) if world.scene.fight and world.in_play else 0
        line = added.any_of(stock()["look"]["fight" if left > 1 else "props"])
        added.happen(line, "find", name=one, other=other, count=number_word(left))
    else:
        added.happen(added.any_of(stock()["look"]["nothing"]), "find")


def asked_for(line: str, secrets: Sequence[Secret]) -> Secret | None:
    """The secret that fits a line best; None if none fits."""
    best = max(secrets, key=lambda secret: _fit(line, secret.about), default=None)
    return best if best and _fit(line, best.about) >= _FITS else None


def _fit(line: str, about: str) -> float:
    shared = (stems(line) & stems(about)) - stems(stock()["words"]["empty"])
    weak = shared & _weak_stems()
    common = subjects(line) & subjects(about)
    return len(shared) - len(weak) / 2 + len(common) + similarity(line, about)


@cache
def _weak_stems() -> frozenset[str]:
    """Question words and small words, which count for half."""
    return stems(" ".join((stock()["words"]["asking"], *small_words())))
