"""Time passes: wounds close, chi returns, and each morning brings back some Willpower."""

import re

from rules import events as ev
from rules.errors import Malformed
from rules.stage import Stage
from rules.troupe import called
from rules.white_mountain import chi, wounds
from rules.white_mountain import words as w
from rules.white_mountain.roll import Side, check
from rules.white_mountain.sheet import Setting, sheet
from rules.white_mountain.wounds import DAY, HOUR, WEEK

BREATHER, NIGHT = 15, 8 * HOUR  # in minutes
MEDITATION_DICE = 3
_UNITS = {"minute": 1, "hour": HOUR, "night": NIGHT, "day": DAY, "week": WEEK}
_METERS = {"health": "Health", "chi": "chi", "willpower": "Willpower"}
_MOST_MORNINGS = 14  # that are rolled for at once


def minutes_in(span: str) -> int:
    """As a movie writes it: "20 minutes", "an hour", "a night", "2 weeks", "none"."""
    said = " ".join(span.casefold().split())
    if said == "none":
        return 0
    found = re.fullmatch(rf"(?:(\d{{1,4}})|an?|one)? ?({'|'.join(_UNITS)})s?", said)
    if not found:
        fix = "Write a time such as '20 minutes', 'a night', '2 days' or 'none'."
        raise Malformed(f"'{span[:40]}' is not a length of rest. {fix}", "rest")
    return int(found[1] or 1) * _UNITS[found[2]]


def between_scenes(stage: Stage, setting: Setting, *, rescued: bool) -> None:
    minutes = minutes_in(setting.rest)
    for hero in stage.world.heroes:
        who, before = hero.name, stage.world[hero.name]
        if stage.world.rules["second_wind"]:
            wounds.ease(stage, who)
        _pass_time(stage, who, minutes, moving=setting.travel, tended=rescued)
        if not stage.world[who].meter("health"):  # the movie goes on, however badly
            wounds.hurt(stage, who, -1)
        gains = {
            name: stage.world[who].meter(key) - before.meter(key) for key, name in _METERS.items()
        }
        if listed := ", ".join(f"{gain} {name}" for name, gain in gains.items() if gain):
            span = f"{setting.rest} on the move" if setting.travel else setting.rest
            stage.emit(ev.Ruled(f"{called(stage.world, who)} regains {listed} (rest: {span})."))
        if gains["Health"] > 1:
            whole = not stage.world[who].number("wounded")
            says = "{who} has recovered." if whole else "{who} is mending, but is still hurt."
            stage.emit(ev.Performed(who, "healed" if whole else "mending", says))


def take_a_breather(stage: Stage, who: str) -> None:
    level = wounds.penalty(stage.world, who)
    stage.emit(ev.Performed(who, "rest", "{who} rests, and lets the breath come back."))
    _pass_time(stage, who, BREATHER)
    if wounds.penalty(stage.world, who) > level:
        stage.emit(ev.Performed(who, "treated", "{who} is patched up, and feels the better."))


def _pass_time(
    stage: Stage, who: str, minutes: int, *, moving: bool = False, tended: bool = False
) -> None:
    """Any real halt allows treatment. A still night allows treatment or deep meditation."""
    mornings = max(minutes // DAY, 1) if minutes >= NIGHT else 0
    meditates = bool(mornings) and not moving and _meditates(stage, who, tended)
    treated = tended or (minutes >= BREATHER and not meditates and _treated(stage, who, minutes))
    if treated:
        wounds.treat(stage, who)
    wounds.heal(stage, who, minutes, treated=treated)
    if treated or minutes >= NIGHT:
        stage.mark(who, w.POISONED, None)
    if mornings:
        _wake(stage, who, min(mornings, _MOST_MORNINGS), meditates)
    chi.recover(stage, who, minutes, moving=moving)
    chi.show(stage, who)


def _needs_treatment(stage: Stage, who: str, minutes: int = NIGHT) -> bool:
    """Whether they have a hurt that so much time would not mend by itself."""
    bearable = -1 if minutes >= HOUR else 0
    return wounds.penalty(stage.world, who) < bearable or bool(stage.world[who].number(w.POISONED))


def _weary(stage: Stage, who: str) -> bool:
    will = stage.world[who].meters["willpower"]
    return will.value < will.maximum


def _meditates(stage: Stage, who: str, tended: bool) -> bool:
    if tended or not (_weary(stage, who) and _needs_treatment(stage, who)):
        return _weary(stage, who)
    options = {
        "treat": "Have the wounds treated: a Medicine roll",
        "meditate": f"Meditate: {MEDITATION_DICE} more dice for Willpower",
    }
    return stage.ask(who, f"How does {who} spend the night?", options) == "meditate"


def _treated(stage: Stage, who: str, minutes: int) -> bool:
    """By the best doctor among the heroes."""
    if not _needs_treatment(stage, who, minutes):
        return False
    sheets = {hero.name: sheet(stage.world, hero.name) for hero in stage.world.heroes}
    dice = {name: own.stat(w.INTELLIGENCE) + own.skill(w.MEDICINE) for name, own in sheets.items()}
    doctor = max(dice, key=lambda name: dice[name])
    need = 2 if wounds.penalty(stage.world, who) == wounds.SERIOUS else 1
    care = Side(doctor, "gives treatment", dice[doctor], w.INTELLIGENCE)
    return check(stage, care, need) >= need


def _wake(stage: Stage, who: str, mornings: int, meditates: bool) -> None:
    if not _weary(stage, who):
        return
    dice = mornings * sheet(stage.world, who).legend + (MEDITATION_DICE if meditates else 0)
    side = Side(who, "meditates" if meditates else "wakes", dice)
    if stage.shift(who, "willpower", check(stage, side, 1, weighty=False)) and meditates:
        stage.emit(ev.Performed(who, "meditated", "A night of meditation has steadied {who}."))
