"""Which of the shapes in data/plots.toml a premise takes."""

from collections.abc import Mapping

from narrator.library.studio.reading.parts import Part
from narrator.library.studio.reading.premise import Tone
from narrator.library.studio.reading.schemes import ENEMIES
from narrator.library.studio.reading.words import is_a
from rules.reading import SURE

_LIKELY = 0.45  # enough for one of eleven shapes
_LIKELY_ESCAPE = 0.35  # since the hunt that would stand in for it is its opposite
_PLAIN = 0.95  # whatever the verb
_MILD = ("heist", "mystery", "journey", "escape", "ordeal")  # these suit a gentle story
_PEOPLE = ("she", "he", "they", "many")


def shape_of(
    chances: Mapping[str, float], parts: Mapping[str, Part], aim: str, tone: Tone, *, loves: bool
) -> str:
    """By the tagger's `chances`, made milder if nobody's life is at risk."""
    shape, opposed = _likeliest_true(chances, parts, aim), not ENEMIES.isdisjoint(parts)
    is_contest = shape == "tournament" and not (loves and "partner" in parts)
    if "menace" in parts and not opposed and shape in ("journey", "quest", "escape"):
        return "ordeal"
    is_calm = tone == "gentle" or not (aim or parts.keys() & {"menace", "stake"})
    if loves and is_calm and not (opposed or is_contest):
        return "courtship"
    saves_someone = shape == "rescue" and "stake" in parts and parts["stake"].trait in _PEOPLE
    is_mild = is_contest or saves_someone or (shape == "siege" and "foes" in parts)
    if tone != "gentle" or is_mild or shape in _MILD:
        return shape
    return "ordeal" if not opposed and shape == "quest" else "feud"


def _likeliest_true(chances: Mapping[str, float], parts: Mapping[str, Part], aim: str) -> str:
    """The likeliest of the shapes whose lines would be true, or a quest if none is likely."""
    stake = parts["stake"].trait if "stake" in parts else None
    opposed, verb = not ENEMIES.isdisjoint(parts), aim.partition(" ")[0]
    defended = ("place" in parts or stake == "place") and not is_a(verb, "attacking")
    at_an_event = "place" in parts and parts["place"].trait == "event"
    true = {
        "rescue": (stake in (*_PEOPLE, "") and not is_a(verb, "guarding")) or not (stake or aim),
        "heist": stake not in (*_PEOPLE, "dead")
        and (is_a(verb or "rob", "stealing") or chances["heist"] >= _PLAIN)
        and not is_a(verb, "guarding"),
        "siege": defended and (opposed or (not aim and chances["siege"] >= SURE)),
        "journey": not at_an_event and (is_a(verb, "bringing") or not is_a(verb, "attacking")),
        "escape": " across " not in aim and not (stake == "thing" and " to " in aim),
        "mystery": "boss" not in parts,
        "hunt": opposed or verb != "learn",
        "tournament": verb != "stop" and (stake not in (*_PEOPLE, "dead") or at_an_event),
        "ordeal": not opposed and chances["ordeal"] >= SURE,
    }
    shape = max((name for name in chances if true.get(name, True)), key=chances.__getitem__)
    is_likely = chances[shape] >= (_LIKELY_ESCAPE if shape == "escape" else _LIKELY)
    if is_likely and shape != "quest":
        return shape
    is_aimed_at_boss = "boss" in parts and parts["boss"].text in aim
    has_nothing_else = opposed and not aim and not (is_likely and stake is not None)
    return "hunt" if is_aimed_at_boss or has_nothing_else else "quest"
