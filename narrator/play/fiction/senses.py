"""What a hero learns by searching, listening or looking."""

import re

from narrator.language.inflection import number_word
from narrator.language.things import definite, mentions, place_name
from narrator.play.fiction import secrets
from narrator.play.fiction.additions import Additions, stock, uses
from narrator.story import people
from narrator.story.notes import noted
from rules.content import Secret


def look(added: Additions) -> None:
    """Answer a free beat that pays attention to something. Only a search can come up empty."""
    rummages = uses(added.line, "search")
    if uses(added.line, "listen") and not rummages:
        if re.search(r"\b[Ll]isten\w* for\b", added.line) or not overhear(added):
            _tell(added, "listened")
    elif find := _turned_up(added):
        if secrets.is_known(added, find):
            _tell(added, "known")
        else:
            added.happen(find.says, "find")
            secrets.learn(added, find)
    elif re.search(stock()["look"]["ways out"], added.line):
        _tell(added, "exits")
    elif rummages or not _survey(added):
        _tell(added, "nothing" if rummages else "studied")


def overhear(added: Additions) -> bool:
    """Let the hero hear what somebody here makes no secret of. False if there is nothing."""
    here = people.living(added.world, added.notes, added.story.scene_facts)
    meant = people.named(added.line, here)
    talkers = [each for each in here if not each.partner and meant in (each, None)]
    for person in talkers if added.world.in_play else ():
        for secret in person.knows:
            if secret.when == "asked" and not (secret.lead or added.is_heard(secret.says)):
                line = added.any_of(stock()["look"]["overheard"])
                added.happen(line, "find", name=person.name, words=added.fill(secret.says))
                secrets.learn(added, secret)
                return True
    return False


def _turned_up(added: Additions) -> Secret | None:
    """What the hero is looking for; or else, with time to spare, the next thing there is."""
    world = added.world
    unfound = [find for find in world.scene.finds if not added.is_heard(find.says)]
    hidden = [find for find in unfound if find.when == "asked" or not world.in_play]
    searches, specific = uses(added.line, "search"), added.reading.trusts("thing")
    sought = secrets.asked_for(re.sub(r"\bmy \w+", "", added.line), hidden)  # not one's own
    if world.in_play:
        return sought if searches or specific else None
    fresh = (find for find in hidden if not secrets.is_known(added, find))
    anything = next(fresh, None) if searches or not specific else None
    return sought or anything


def _survey(added: Additions) -> bool:
    """Say what is to hand, for a look at the whole place. False for a look at anything less."""
    world, scene = added.world, added.world.scene
    whole = [prop for prop in scene.props if not noted(added.notes, prop).state]
    wide = re.search(stock()["look"]["around"], added.line)
    if len(whole) < 2 or not (wide or mentions(added.line, place_name(scene.location))):
        return False
    one, other = map(definite, added.lots.sample(whole, 2))
    left = sum(foe.count for foe in world.foes) if scene.fight and world.in_play else 0
    _tell(added, "fight" if left > 1 else "props", name=one, other=other, count=number_word(left))
    return True


def _tell(added: Additions, key: str, **slots: str) -> None:
    added.happen(added.any_of(stock()["look"][key]), "find", **slots)
