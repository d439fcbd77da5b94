"""Which of the plots in data/plots.toml suits a premise."""

from narrator.library.studio.reading.aims import Aim
from narrator.library.studio.reading.kinds import is_someone, place_kind
from narrator.library.studio.reading.phrases import Parse, Phrase
from narrator.library.studio.reading.premise import Stake
from narrator.library.studio.reading.roles import Roles
from narrator.library.studio.reading.words import forms, forms_in, is_a
from narrator.library.studio.stock import first_list


def shape_of(aim: Aim, parsed: Parse, roles: Roles, stake: Stake | None) -> str:
    """By the aim's verbs or else by signs, so long as the shape's lines would be true."""
    said = forms_in(" ".join(parsed.words))
    kind, opposed = stake and stake.kind, roles.enemy
    by_verb = next(filter(None, (first_list("shape", forms(verb)) for verb in aim.verbs)), "")
    by_sign = first_list("sign", said | {"breakout"} if parsed.words[:1] == ["Escape"] else said)
    shape = by_sign if by_sign in ("revenge", "tournament") else by_verb or by_sign
    on_the_road = shape == "siege" and roles.place and place_kind(roles.place) == "road"
    if stake and kind != "place" and (roles.destination or on_the_road):
        return "journey"
    if (
        _is_dead(roles.stake)
        and shape in ("", "hunt", "mystery")
        and not roles.menace
        and "stop" not in aim.verbs
    ):
        return "revenge" if opposed and shape != "mystery" else "mystery"
    if is_taken(roles.stake) and kind != "place" and shape in ("", "rescue", "heist", "escape"):
        return "rescue" if kind == "person" and "steal" not in aim.verbs else "heist"
    untrue = {
        "rescue": kind != "person" and not (by_sign == "rescue" and not kind),
        "heist": kind == "person"
        or not (aim.text or stake or said & {"heist", "caper", "robbery"})
        or (kind != "thing" and bool({"recover", "reclaim"} & {*aim.verbs})),
        "siege": not opposed or (kind != "place" and not roles.place),
        "escape": bool(aim.text) and by_verb != "escape",
        "mystery": bool(roles.boss),
        "journey": bool(roles.stake and not is_a(roles.stake.after, "carrying")),
        "hunt": bool(aim.text) and not (opposed and opposed.head in aim.text.casefold()),
    }
    if shape and not untrue.get(shape):
        return shape
    if aim.text or not (opposed or said & {"someone", "somebody"}):
        return "quest"
    return "hunt" if opposed else "mystery"


def is_at_stake(phrase: Phrase, aim: Aim, shape: str) -> bool:
    """Whether the shape's lines about it would be true."""
    if _is_dead(phrase):
        return shape in ("revenge", "mystery")
    aside = shape in ("quest", "hunt", "tournament") and not is_someone(phrase)
    return phrase.head in aim.text.casefold() or not aside


def is_taken(phrase: Phrase | None) -> bool:
    """Whether it has been stolen or carried off."""
    return bool(phrase and any(is_a(verb, "taking") for verb in (phrase.after, *phrase.suffers)))


def _is_dead(phrase: Phrase | None) -> bool:
    if not phrase or not is_someone(phrase):
        return False
    done = (phrase.after, *phrase.suffers, *phrase.words)
    return any(is_a(word, "killing") or word == "avenge" for word in done)
