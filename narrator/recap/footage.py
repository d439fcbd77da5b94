"""One moment of a save as a shot: its sentences, and what an editor needs to know of it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from narrator.language.inflection import capitalised, listed, number_word, plural, singular
from narrator.language.pronouns import PRONOUNS
from narrator.language.retelling.retell import retell
from narrator.recap.film import DiceNote, Part
from narrator.recap.shots import Shot, overlap
from narrator.recap.sorting import sorted_out
from narrator.recap.vocabulary import pattern
from narrator.story.brief import Brief
from narrator.story.story import Moment, Story
from narrator.story.telling import Narrator, Telling
from narrator.user.text import one_line
from rules import events as ev
from rules.text import without_dialogue

_HONOURED = 0.34  # the share of a player's words that shows that a telling used them
_PLAIN = 40  # characters: a move no longer than this has nothing to lose
_NAMED = 6  # of the fallen, in a fact
_ROUTS = (
    "Soon the {many} have had enough.",
    "The {many} are beaten.",
    "Not one {one} is left in the fight.",
)


class Camera:
    def __init__(self, story: Story, narrator: Narrator, stars: Mapping[str, Part]) -> None:
        self._story, self._narrator, self._stars = story, narrator, stars

    def shoot(self, moment: Moment) -> Shot | None:
        step = moment.step
        if step.kind == "ruling":
            return None
        brief = self._story.brief(moment)
        telling = moment.telling or self._narrator.tell(brief)
        stunt = _stunt(telling, brief)
        if not (lines := list(sorted_out(_with_stunt(telling, stunt, brief), brief))):
            return None
        return Shot(
            lines,
            hero=self._stars.get(step.action.hero) if step.action else None,
            opens=step.kind in ("scene", "end"),
            stunt=one_line(stunt),
            weight=_weight(moment, brief),
            vital=bool(brief.outcome or brief.boss_falls or brief.hero_falls),
            upshot=_upshot(brief, moment.after.number) if brief.kind == "turn" else "",
            crowd=_crowd(brief) if telling.source == "offline" else frozenset(("she", "he")),
            note=_note(moment) if step.kind == "turn" else None,
            facts=tuple(_facts(brief)),
        )


def _stunt(telling: Telling, brief: Brief) -> str:
    """The player's own words. The built-in narrator leaves them out only for a reason."""
    if telling.source != "offline":
        return _retold(brief.action, brief, sum(fall.who.hostile for fall in brief.falls))
    return telling.move if overlap(brief.action, telling.move) >= _HONOURED else ""


def _with_stunt(telling: Telling, stunt: str, brief: Brief) -> Telling:
    """The telling, led by the player's own stunt if it left that out, and with no "I"."""
    text, hero = telling.text, brief.hero
    if telling.source == "player" and re.search(r"\b(?:I|[Mm]y|me)\b", without_dialogue(text)):
        return replace(telling, text=_retold(text, brief, None), move="")
    ignored = len(stunt) > _PLAIN and overlap(stunt.replace(hero.short, ""), text) < _HONOURED
    if ignored and telling.source != "offline" and pattern("english").search(text):
        return replace(telling, text=f"{stunt} {text}", move=stunt)
    return telling


def _retold(text: str, brief: Brief, kills: int | None) -> str:
    hero = brief.hero
    pronouns, foes = PRONOUNS[hero.pronouns], brief.scene.foes
    told = retell(
        text, name=hero.short, pronouns=pronouns, aliases=[hero.name], kills=kills, foes=foes
    )
    return told.text if told else ""


def _weight(moment: Moment, brief: Brief) -> int:
    """Style first; what it achieved breaks a tie."""
    action = moment.step.action
    if not (action and action.bonus and action.text):
        return 0
    return 100 * action.bonus + 50 * brief.spectacle + min(len(brief.falls), 9) + brief.boss_falls


def _upshot(brief: Brief, scene: int) -> str:
    """Who is down or who still stands. Nothing for a chase or a task, which has no such tally."""
    foe = singular(brief.scene.foes)
    if brief.chase or not brief.scene.fight:
        told = ""
    elif brief.outcome == "lost" and brief.hero_falls:
        told = f"{brief.hero.short} goes down, and the fight is lost."
    elif brief.outcome == "won" and brief.scene.boss:
        told = f"{brief.scene.boss.name} is beaten."
    elif brief.outcome == "won":
        told = _ROUTS[scene % len(_ROUTS)].format(one=foe, many=plural(foe))
    elif brief.outcome or not (brief.boss or brief.left):
        told = ""
    else:
        crowd = f"{number_word(brief.left)} {foe if brief.left == 1 else plural(foe)}"
        standing = [brief.boss.name] if brief.boss else []
        verb = "stands" if len(standing) + brief.left == 1 else "stand"
        told = f"{listed([*standing, crowd] if brief.left else standing)} still {verb} in the way."
    return capitalised(one_line(told))


def _crowd(brief: Brief) -> frozenset[str]:
    if brief.kind in ("opening", "epilogue"):
        return frozenset(("she", "he"))  # a script may bring in anyone
    figures = [*brief.foes, *(fall.who for fall in brief.falls), *(b.by for b in brief.blows)]
    nameless = frozenset(each.pronouns for each in figures if each and not each.named)
    return nameless or frozenset(["he"] if brief.scene.fight else [])


def _note(moment: Moment) -> DiceNote:
    rolls = tuple(event for event in moment.step.events if isinstance(event, ev.Rolled))
    changes = []
    for who in (ev.SCENE, *moment.before.fighters):
        for name, meter in moment.after[who].meters.items():
            old = moment.before[who].meters.get(name, meter)
            if old.value != meter.value:
                owner = f"{who}'s " if who else ""
                changes.append(one_line(f"{owner}{meter.label} {old.value} → {meter.value}"))
    return DiceNote(moment.turn, rolls, tuple(changes))


def _facts(brief: Brief) -> Iterator[str]:
    """The journal's own account, for a model to be held to."""
    fallen = list(dict.fromkeys(fall.who.name for fall in brief.falls if fall.who.hostile))
    if fallen:
        others = ["others"] if len(fallen) > _NAMED else []
        yield f"Put out of the fight: {listed([*fallen[:_NAMED], *others])}."
    for blow in brief.blows:
        if blow.where and not blow.target.hostile:
            yield f"{blow.target.short} is wounded: {blow.where}."
    for fall in brief.falls:
        if not fall.who.hostile:
            yield f"{fall.who.short} goes down, but lives."
    if brief.kind == "turn" and brief.outcome in ("won", "lost"):
        yield f"The {'chase' if brief.chase else 'scene'} is {brief.outcome}."
