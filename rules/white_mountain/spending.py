"""The chi and Willpower that a description asks to spend. It never takes the last chi."""

from dataclasses import replace

from rules.action import Action
from rules.matching import overlap, spells_out
from rules.text import words
from rules.white_mountain import chi, menu, pools, virtues
from rules.white_mountain import words as w
from rules.white_mountain.deed import Deed
from rules.white_mountain.sheet import sheet
from rules.world import World

_NUMBERS = {"one": 1, "two": 2, "three": 3, "1": 1, "2": 2, "3": 3}
_ALL_OUT = dict.fromkeys(("all", "every", "everything"), chi.MOST)
_USUAL_CHI = 2
_BRACING = "harden brace toughen withstand absorb soak"


def embellished(world: World, deed: Deed, action: Action) -> Deed:
    """Add what the words ask for, except where an option has settled it."""
    for key, add in _ADDITIONS.items():
        if key not in action.options:
            deed = add(world, deed, action)
    return deed


def willpower_cost(world: World, deed: Deed) -> int:
    """For chi that is lacking, for shrugging an effect off, and for each roll with a virtue."""
    short = max(chi.cost(world, deed) - world[deed.who].meter("chi"), 0)
    return short + (1 if deed.shrug else 0) + (len(deed.on) if deed.virtue else 0)


def _spare_chi(world: World, deed: Deed) -> int:
    return max(chi.spare(world[deed.who]) - chi.cost(world, deed), 0)


def _if_willing(world: World, deed: Deed, wanted: Deed) -> Deed:
    return wanted if willpower_cost(world, wanted) <= world[deed.who].meter("willpower") else deed


def _with_shrug(world: World, deed: Deed, action: Action) -> Deed:
    shakes = overlap(action.done, "shrug shake") and overlap(action.done, "off")
    if not shakes or menu.barred(world, deed.who, w.SHRUG):
        return deed
    return _if_willing(world, deed, replace(deed, shrug=pools.DODGE))


def _with_virtue(world: World, deed: Deed, action: Action) -> Deed:
    virtue = virtues.appealed_to(world, deed.who, action.text) if deed.move != w.REST else ""
    if not virtue or virtues.uses_left(world, deed.who, virtue) < len(deed.on):
        return deed
    return _if_willing(world, deed, replace(deed, virtue=virtue))


def _with_stance(world: World, deed: Deed, action: Action) -> Deed:
    """The one that is named, a blend before its parts; or the first, for "my stance"."""
    known, now = sheet(world, deed.who).stances, world[deed.who].word(pools.STANCE)
    named = [name for name in known if spells_out(action.done, name)]
    vague = overlap(action.done, "stance") and not overlap(action.done, " ".join(w.STANCES))
    unnamed = known[0] if known and vague and not now else ""
    wanted = max(named, key=len, default=unnamed)
    return replace(deed, stance=wanted) if wanted != now and _spare_chi(world, deed) else deed


def _with_elements(world: World, deed: Deed, action: Action) -> Deed:
    known = sheet(world, deed.who).elements if deed.target and deed.move in w.ATTACKS else ()
    named = [name for name in known if _calls_for(action, name)]
    for name in named[: sheet(world, deed.who).element_limit]:
        if w.ELEMENTS[name].chi <= _spare_chi(world, deed):
            deed = replace(deed, elements=(*deed.elements, name))
    return deed


def _calls_for(action: Action, name: str) -> bool:
    """An element that costs chi must be asked for in words. A free one may be guessed at."""
    element, reading = w.ELEMENTS[name], action.reading
    kind = reading.kind if reading and reading.trusts("kind") else ""
    if element.deed and element.deed in (action.deed, kind):
        return True
    return overlap(action.done, f"{name} {element.cues}") > 0


def _channelled(world: World, deed: Deed, action: Action) -> int:
    """As many points as the words put before "chi": "one point of", "all my"."""
    said = words(action.done)
    at = next((at for at, word in enumerate(said) if word in ("chi", "qi", "inner")), None)
    if at is None or not world.scene.fight:
        return 0
    amounts = _NUMBERS | _ALL_OUT
    asked = (amounts[word] for word in said[max(at - 4, 0) : at] if word in amounts)
    return min(next(asked, _USUAL_CHI), _spare_chi(world, deed))


def _braces(deed: Deed, action: Action) -> bool:
    return deed.move == w.GUARD or overlap(action.done, _BRACING) > 0


def _with_chi(world: World, deed: Deed, action: Action) -> Deed:
    attacks = deed.move in w.ATTACKS and not _braces(deed, action)
    return replace(deed, chi=_channelled(world, deed, action)) if attacks else deed


def _with_soak(world: World, deed: Deed, action: Action) -> Deed:
    return replace(deed, soak=_channelled(world, deed, action)) if _braces(deed, action) else deed


# In the order in which they have a claim on chi and Willpower.
_ADDITIONS = {
    "shrug": _with_shrug,
    "virtue": _with_virtue,
    "stance": _with_stance,
    "element": _with_elements,
    "chi": _with_chi,
    "soak": _with_soak,
}
