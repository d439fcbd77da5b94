"""What the dice and the GM made of an action, as the plain data that templates word."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import groupby
from typing import Any

from narrator.language.inflection import listed, plural, singular
from narrator.story.brief import WORDLESS, Arrival, Blow, Brief, Fact, Fall, Feat, Figure, Headway

_NAMED = 5


@dataclass(frozen=True)
class _Line:
    """One fact, or a run of like ones."""

    kind: str
    count: int = 1
    who: str = ""
    role: str = ""
    by: str = ""
    harm: str = ""
    where: str = ""
    move: str = ""
    says: str = ""
    named: bool = False  # `who` has a name; otherwise it is a label, and the model may choose
    alive: bool = False
    source: str = ""  # `by`, without the labels of nameless foes


def results(brief: Brief) -> dict[str, Any]:
    """The facts in order, who still stands, and how the scene ends if it does."""
    landed = [blow for blow in brief.blows if blow.result == "landed"]
    return {
        "facts": [asdict(line) for line in _lines(brief)],
        "target": brief.reading.target if brief.reading.trusts("target") else "",
        "deed": brief.reading.intent if brief.reading.trusts("intent") else "",
        "mercy": brief.reading.mercy if brief.reading.trusts("mercy") else "",
        "addressed": brief.reading.addressed,
        "peopled": bool(brief.scene.people or brief.scene.cast),
        "speeches": [
            {
                "who": _called(each.who),
                "words": "" if each.stock and brief.kind == "beat" else each.words,
                "occasion": each.occasion,
            }
            for each in brief.speeches
        ],
        "happenings": [asdict(each) for each in brief.happenings],
        "debate": {brief.stakes, *(blow.harm for blow in brief.blows)} <= WORDLESS,
        "foes_fall": any(fall.who.hostile for fall in brief.falls),
        "effective": any(_is_gain(fact, brief.hero) for fact in brief.facts),
        "hero_hurt": any(blow.target == brief.hero and blow.harm == "wound" for blow in landed),
        "hero_falls": brief.hero_falls,
        "strength": brief.strength,
        "standing": _standing(brief),
        "unseen": brief.left - brief.on_stage if brief.on_stage else 0,
        "outcome": brief.outcome,
    }


def _is_gain(fact: Fact, hero: Figure) -> bool:
    match fact:
        case Blow(target=target, result="landed") | Fall(who=target):
            return target.hostile
        case Feat(who):
            return who == hero
        case _:
            return isinstance(fact, Headway)


def _standing(brief: Brief) -> str:
    named = [foe.name for foe in brief.foes if foe.named]
    foe, count = singular(brief.scene.foes), brief.left - len(named)
    nameless = [f"{count} {foe if count == 1 else plural(foe)}"] if count > 0 else []
    return listed([*nameless, *named, *([brief.boss.name] if brief.boss else [])])


def _lines(brief: Brief) -> Iterator[_Line]:
    # A foe's fall says all that the blow behind it would, but for the move.
    beaten = {fall.who for fall in brief.falls if fall.who.hostile}
    finishers = [b for b in brief.blows if b.result == "landed" and b.target in beaten]
    moves = {blow.target: blow.move for blow in finishers}
    down: list[Figure] = []
    for _, group in groupby((fact for fact in brief.facts if fact not in finishers), _likeness):
        run = list(group)
        match run[0]:
            case Fall(who, by, harm, alive):
                down += (fallen := [fact.who for fact in run if isinstance(fact, Fall)])
                names, victor = _names(map(_called, fallen)), _called(by) if by else ""
                line = _Line("fall", len(run), names, who.role, victor, harm)
                yield replace(line, move=moves.get(who, ""), named=who.named, alive=alive)
            case Blow():
                yield _blows([fact for fact in run if isinstance(fact, Blow)], brief, down)
            case Feat(says=says):
                yield _Line("feat", says=says)
            case Arrival(count, newcomer):
                yield _Line("arrival", count, newcomer.name if newcomer else "")
            case Headway(steps):
                yield _Line("headway", steps)


def _blows(run: Sequence[Blow], brief: Brief, down: Sequence[Figure]) -> _Line:
    first = run[0]
    by = _names(dict.fromkeys(_attacker(blow, brief, down) for blow in run))
    where = _names(dict.fromkeys(blow.where for blow in run if blow.where))
    move = _names(dict.fromkeys(blow.move for blow in run if blow.move))
    target = first.target
    source = _names(dict.fromkeys(_attacker(blow, brief, down, labels=False) for blow in run))
    line = _Line(first.result, len(run), _called(target), target.role, by, first.harm, where, move)
    return replace(line, named=target.named, source=source)


def _attacker(blow: Blow, brief: Brief, down: Sequence[Figure], *, labels: bool = True) -> str:
    if not (who := blow.by):
        hazards = brief.scene.hazards or ("some danger of the place",)
        return hazards[brief.seed % len(hazards)]
    if not (labels or who.named):
        falling = " (the last blow of one who falls)" if who in down and not brief.left else ""
        return f"the {plural(singular(brief.scene.foes))}{falling}"
    # Those with names were introduced with their weapons.
    unseen = who.weapon and not who.named and who.weapon.split()[-1] not in who.name
    notes = [f"with {who.weapon}"] if unseen else []
    if who in down:
        notes.append("a last reflex, while falling")
    return f"{_called(who)} ({'; '.join(notes)})" if notes else _called(who)


def _called(who: Figure) -> str:
    return who.short if who.named else who.name


def _likeness(fact: Fact) -> object:
    match fact:
        case Fall(who, by, harm, alive) if who.hostile and not who.named:
            return by, harm, alive
        case Blow(target=target, result=result, harm=harm):
            return target, result, harm
        case _:
            return object()


def _names(names: Iterable[str]) -> str:
    every = list(names)
    more = [f"{len(every) - _NAMED} more"] if len(every) > _NAMED else []
    return listed(every[:_NAMED] + more)
