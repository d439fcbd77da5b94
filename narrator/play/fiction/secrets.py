"""What people know and what a search turns up, matched to the words that ask for it."""

from collections.abc import Sequence

from narrator.language.reader import similarity
from narrator.language.things import definite
from narrator.play.fiction.additions import Additions, stock
from narrator.story.notes import noted
from narrator.story.scripts import lead_name
from rules.content import Character, Secret
from rules.text import stems, words

_FITS = 1.0  # one telling word in common is enough, and so is a question word with a like meaning


def asked_of(person: Character, line: str) -> Secret | None:
    """The secret of theirs that a line asks for. Calling them by name asks for nothing."""
    own = set(words(f"{person.name} {person.short}"))
    return _asked_for(" ".join(word for word in words(line) if word not in own), person.knows)


def best_informed(line: str, among: Sequence[Character]) -> Character | None:
    """Whoever has the secret that fits a line best; None if none fits."""
    secret = _asked_for(line, [secret for person in among for secret in person.knows])
    return next((person for person in among if secret in person.knows), None)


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
    hidden = [
        find
        for find in world.scene.finds
        if not (added.is_heard(find.says) or is_known(added, find))
        and (find.when == "asked" or not world.in_play)
    ]
    # In the thick of a fight, only a search in the right place finds anything.
    at_leisure = hidden if not (specific or world.in_play) else ()
    whole = [prop for prop in world.scene.props if not noted(added.notes, prop).state]
    if find := _asked_for(added.line, hidden) or next(iter(at_leisure), None):
        added.happen(find.says, "find")
        learn(added, find)
    elif world.in_play and whole and not specific:
        prop = definite(added.lots.choice(whole))
        added.happen(added.any_of(stock()["look"]["prop"]), "find", name=prop)
    else:
        added.happen(added.any_of(stock()["look"]["nothing"]), "find")


def _asked_for(line: str, secrets: Sequence[Secret]) -> Secret | None:
    best = max(secrets, key=lambda secret: _fit(line, secret.about), default=None)
    return best if best and _fit(line, best.about) >= _FITS else None


def _fit(line: str, about: str) -> float:
    lists = stock()["words"]
    shared = (stems(line) & stems(about)) - stems(lists["empty"])
    asking = shared & stems(lists["asking"])
    return len(shared) - len(asking) / 2 + similarity(line, about)
