"""What people know, matched to the words that ask for it."""

import re
from collections.abc import Sequence
from functools import cache

from narrator.language.reader import similarity
from narrator.language.word_table import small_words
from narrator.play.fiction.additions import Additions, stock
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


def asked_for(line: str, secrets: Sequence[Secret]) -> Secret | None:
    """The secret that fits a line best; None if none fits."""
    best = max(secrets, key=lambda secret: _fit(line, secret.about), default=None)
    return best if best and _fit(line, best.about) >= _FITS else None


def _fit(line: str, about: str) -> float:
    asked = stems(line) - stems(stock()["words"]["empty"])
    shared, common = asked & stems(about), subjects(line) & subjects(about)
    weak = shared & _weak_stems()
    if shared == weak and asked - _weak_stems() and not common:
        return 0  # "What time is it?" is about the time, however like "what now" it sounds
    return len(shared) - len(weak) / 2 + len(common) + similarity(line, about)


@cache
def _weak_stems() -> frozenset[str]:
    """Question words, vague words and small words, which count for half."""
    lists = stock()["words"]
    return stems(" ".join((lists["asking"], lists["vague"], *small_words())))
