"""What a plain description calls for. It never spends what the hero cannot spare."""

import re
from dataclasses import replace

from rules.matching import overlap
from rules.text import stems
from rules.white_mountain import chi, menu, pools, skills, virtues
from rules.white_mountain import words as w
from rules.white_mountain.deed import Deed
from rules.white_mountain.sheet import sheet
from rules.world import World

_NUMBERS = {"one": 1, "two": 2, "three": 3, "1": 1, "2": 2, "3": 3}
_COUNTED = rf"\b({'|'.join(_NUMBERS)}) (?:points? )?(?:of )?(?:my )?(?:chi|qi)\b"


def move(world: World, who: str, text: str) -> str:
    text = _plainly(text)
    if not world.scene.fight:
        return skills.fitting(world, who, text)
    peaceful = not overlap(text, w.STRIKING) and not _elements(world, who, text)
    cued = {
        w.FLURRY: overlap(text, w.FLURRYING),
        w.OVERAWE: peaceful and overlap(text, w.AWING),
        w.GUARD: peaceful and _only_defends(text),
        w.ATTACK: True,
    }
    fits = (name for name, cue in cued.items() if cue and not menu.barred(world, who, name))
    return next(fits, w.GUARD)


def embellished(world: World, deed: Deed, text: str, settled: set[str]) -> Deed:
    """Add what the words ask for, except where an option has `settled` it."""
    text = _plainly(text)
    for key, add in _ADDITIONS.items():
        if key not in settled:
            deed = add(world, deed, text)
    return deed


def willpower_cost(world: World, deed: Deed) -> int:
    short = max(chi.cost(world, deed) - world[deed.who].meter("chi"), 0)
    return short + bool(deed.shrug) + len(deed.on) * bool(deed.virtue)


def _plainly(text: str) -> str:
    for idiom, cue in w.IDIOMS.items():
        text = re.sub(rf"\b(?:{idiom})\b", cue, text, flags=re.IGNORECASE)
    return text


def _only_defends(text: str) -> bool:
    deeds = [part for part in re.split(r"[,.;!]|\b(?:and|then)\b", text) if stems(part)]
    evades = bool(deeds) and all(overlap(part, f"{w.EVADING} {w.BRACING}") for part in deeds)
    return evades or bool(re.search(w.GUARDING, text.casefold()))


def _elements(world: World, who: str, text: str) -> list[str]:
    known = sheet(world, who).elements
    return [name for name in known if overlap(text, f"{name} {w.ELEMENTS[name].cues}")]


def _spare_chi(world: World, deed: Deed) -> int:
    return max(chi.spare(world[deed.who]) - chi.cost(world, deed), 0)


def _if_willing(world: World, deed: Deed, wanted: Deed) -> Deed:
    return wanted if willpower_cost(world, wanted) <= world[deed.who].meter("willpower") else deed


def _with_shrug(world: World, deed: Deed, text: str) -> Deed:
    shakes = overlap(text, w.SHRUGGING) and overlap(text, "off")
    if not shakes or menu.barred(world, deed.who, w.SHRUG):
        return deed
    return _if_willing(world, deed, replace(deed, shrug=pools.DODGE))


def _with_virtue(world: World, deed: Deed, text: str) -> Deed:
    virtue = virtues.appealed_to(world, deed.who, text) if deed.move != w.REST else ""
    if not virtue or virtues.uses_left(world, deed.who, virtue) < len(deed.on):
        return deed
    return _if_willing(world, deed, replace(deed, virtue=virtue))


def _with_stance(world: World, deed: Deed, text: str) -> Deed:
    """The one that is named, a blend before its parts; or the first, for "my stance"."""
    known, now = sheet(world, deed.who).stances, world[deed.who].word(pools.STANCE)
    named = [name for name in known if stems(name) <= stems(text)]
    vague = overlap(text, "stance") and not overlap(text, " ".join(w.STANCES))
    unnamed = known[0] if known and vague and not now else ""
    wanted = max(named, key=len, default=unnamed)
    return replace(deed, stance=wanted) if wanted != now and _spare_chi(world, deed) else deed


def _with_elements(world: World, deed: Deed, text: str) -> Deed:
    named = _elements(world, deed.who, text) if deed.move in w.ATTACKS else []
    for name in named[: sheet(world, deed.who).element_limit]:
        if w.ELEMENTS[name].chi <= _spare_chi(world, deed):
            deed = replace(deed, elements=(*deed.elements, name))
    return deed


def _channelled(world: World, deed: Deed, text: str) -> int:
    if not (world.scene.fight and overlap(text, w.CHANNELLING)):
        return 0
    wanted = chi.MOST if overlap(text, w.ALL_OUT) else 2
    if counted := re.search(_COUNTED, text.casefold()):
        wanted = _NUMBERS[counted[1]]
    return min(wanted, _spare_chi(world, deed))


def _braces(deed: Deed, text: str) -> bool:
    return deed.move == w.GUARD or overlap(text, w.BRACING) > 0


def _with_chi(world: World, deed: Deed, text: str) -> Deed:
    attacks = deed.move in w.ATTACKS and not _braces(deed, text)
    return replace(deed, chi=_channelled(world, deed, text)) if attacks else deed


def _with_soak(world: World, deed: Deed, text: str) -> Deed:
    return replace(deed, soak=_channelled(world, deed, text)) if _braces(deed, text) else deed


# In the order in which they have a claim on chi and Willpower.
_ADDITIONS = {
    "shrug": _with_shrug,
    "virtue": _with_virtue,
    "stance": _with_stance,
    "element": _with_elements,
    "chi": _with_chi,
    "soak": _with_soak,
}
