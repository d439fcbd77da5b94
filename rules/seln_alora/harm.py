"""Damage: Aura first, then Health, and the special rules that a blow sets off in a boss."""

from rules import events as ev
from rules.seln_alora import foes, grapple, weapons
from rules.seln_alora.challenge import Deed, short
from rules.stage import Stage

RAGE = "Rage"  # added to the Result of their attacks


def fill_aura(stage: Stage, who: str) -> None:
    """A boss has their Aura once for each hero."""
    times = len(stage.world.heroes) if stage.world[who].role == "boss" else 1
    stage.fill(who, "aura", foes.foe(stage.world, who).aura * times, "Aura")


def hurt(stage: Stage, deed: Deed, amount: int, move: str = "", harm: ev.Harm = "aura") -> bool:
    """Whether it can be followed through: it did damage, and raised no second form.

    `move` tags the blow for the narrator, and is its element by default.
    """
    blow = ev.Struck(deed.who, deed.target, "landed", harm, amount, move or deed.element.lower())
    if stage.world[deed.target].hostile:
        return _hurt_foe(stage, blow, deed)
    _hurt_friend(stage, blow)
    return True


def miss(stage: Stage, deed: Deed, move: str = "") -> None:
    """A blow that is stopped. An immunity has told its own story."""
    if not foes.immune(stage.world, deed.target, deed.element):
        tag = move or deed.element.lower()
        stage.emit(ev.Struck(deed.who, deed.target, "blocked", "aura", 0, tag))


def backlash(stage: Stage, boss: str, who: str, why: str) -> None:
    if stage.world[who].standing and not stage.world[who].hostile:
        stage.emit(ev.Ruled(f"Backlash: {short(stage.world, boss)} punishes {why}."))
        hurt(stage, Deed(boss, who), 1, "backlash")


def _hurt_friend(stage: Stage, blow: ev.Struck) -> None:
    """The blow that leaves a hero Open does not overflow. Each one after it is a wound."""
    who = blow.who
    is_open = not stage.world[who].meter("aura")
    harm: ev.Harm = "wound" if is_open else "aura"
    amount = 1 if is_open else blow.amount
    stage.emit(ev.Struck(blow.by, who, "landed", harm, amount, blow.move))
    stage.shift(who, "health" if is_open else "aura", -amount)
    if stage.world[who].meter("aura"):
        return
    if not stage.world[who].meter("health"):
        _fall(stage, ev.Fell(who, blow.by, harm=harm))
    elif not is_open:
        stage.emit(ev.Performed(who, "open", "{who} has no Aura left, and stands Open."))


def _hurt_foe(stage: Stage, blow: ev.Struck, deed: Deed) -> bool:
    world, by, who, element = stage.world, blow.by, blow.who, deed.element
    sheet = foes.foe(world, who)
    armour = sheet.armour if blow.harm == "aura" else 0  # words go through it
    amount = blow.amount - armour
    if not deed.follows and element not in (wanted := foes.open_to(world, who)):
        says = "The blow is good, but only {name} can harm {target} now."
        stage.emit(ev.Ruled(f"No damage: the next element in the order is {wanted[0]}."))
        stage.emit(ev.Performed(by, "out-of-order", says, wanted[0], who))
        return False
    if amount <= 0 or foes.immune(world, who, element):
        stage.emit(ev.Ruled(f"No damage: {'Armour' if amount <= 0 else 'an immunity'} stops it."))
        stage.emit(ev.Struck(by, who, "blocked", blow.harm, 0, blow.move))
        return False
    stage.emit(ev.Struck(by, who, "landed", blow.harm, amount, blow.move))
    stage.shift(who, "aura", -amount)
    if stage.world[who].meter("aura"):
        if not deed.follows:
            _react(stage, blow, element, sheet)
    elif sheet.second_form:
        _transform(stage, who)
        return False
    else:
        _fall(stage, ev.Fell(who, by, harm=blow.harm))
    return True


def _react(stage: Stage, blow: ev.Struck, element: str, sheet: foes.Foe) -> None:
    who = blow.who
    stage.mark(who, foes.BLOWS_TAKEN, stage.world[who].number(foes.BLOWS_TAKEN) + 1)
    if sheet.shifting:
        stage.emit(ev.Performed(who, "shift", "{who} shifts to a new guard."))
    if not sheet.trigger or sheet.trigger.element.strip().capitalize() != element:
        return
    if sheet.trigger.effect == "backlash":
        backlash(stage, who, blow.by, f"every blow of {element}")
    else:
        stage.mark(who, RAGE, stage.world[who].number(RAGE) + 1)
        stage.emit(ev.Ruled(f"Rage: {element} adds 1 to the attacks of {short(stage.world, who)}."))
        stage.emit(ev.Performed(who, "rage", "{who} feeds on {name}, and grows stronger.", element))


def _transform(stage: Stage, who: str) -> None:
    grapple.end(stage, who)
    for mark in (foes.BLOWS_TAKEN, foes.PRONE, RAGE):
        stage.mark(who, mark, None)
    stage.mark(who, foes.REBORN, 1)
    fill_aura(stage, who)
    form = foes.foe(stage.world, who).form or "something far worse"
    stage.emit(ev.Ruled(f"A second form: {form}."), ev.Established(f"{who} became {form}."))
    stage.emit(ev.Performed(who, "second-form", "{who} seems beaten, then rises as {name}.", form))


def _fall(stage: Stage, fell: ev.Fell) -> None:
    stage.emit(fell)
    let_fall(stage, fell.who)


def let_fall(stage: Stage, who: str) -> None:
    """The fallen hold nobody and nothing."""
    grapple.end(stage, who)
    weapons.drop_claimed(stage, who)
