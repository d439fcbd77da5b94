"""A brief as the plain data that templates word. Every part has a bound."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from itertools import groupby
from typing import Any

from narrator.english.sentences import sentences
from narrator.english.words import listed, plural, singular
from narrator.facts.brief import Arrival, Blow, Brief, Fact, Fall, Feat, Figure, Headway
from narrator.user.settings import Settings
from rules.content import Character, Hero

_PRONOUNS = {"she": "she/her", "he": "he/him", "they": "they/them", "it": "it/its"}
_WORDS = {"short": 45, "medium": 85, "long": 150}
_SHARE = {"turn": 1.0, "opening": 1.2, "epilogue": 1.2, "flourish": 0.5, "answer": 0.5}
_NAMED = 5


@dataclass(frozen=True)
class Detail:
    """How much of the setting and the past a prompt has room for."""

    items: int
    recall: int
    action: int


FULL = Detail(items=4, recall=240, action=10_000)
SPARE = Detail(items=2, recall=100, action=10_000)
BARE = Detail(items=0, recall=0, action=10_000)
SHRUNK = Detail(items=0, recall=0, action=400)


def in_english(settings: Settings) -> bool:
    name = settings.language.casefold()
    return "english" in name or name.replace("_", "-").partition("-")[0] == "en"


def words(brief: Brief, settings: Settings) -> int:
    """How long the telling should be: longer when there is more to tell."""
    crowded = 10 * min(max(len(brief.facts) - 4, 0), 8)
    usual = _WORDS[settings.length] * _SHARE[brief.kind] + crowded
    scripts = f"{brief.script} {brief.bridge.script if brief.bridge else ''}"
    return 5 * round(max(usual, min(len(scripts.split()), 220)) / 5)


def taste(brief: Brief, settings: Settings) -> dict[str, Any]:
    return {
        "gore": settings.gore,
        "style": settings.style and settings.style.replace("-", " ").replace("_", " "),
        "avoid": settings.avoid,
        "language": "" if in_english(settings) else settings.language,
        "words": words(brief, settings),
        "take": brief.take,
        "steer": clip(brief.steer, 200),
    }


def story(brief: Brief, detail: Detail) -> dict[str, Any]:
    return {
        "kind": brief.kind,
        "title": brief.movie.title,
        "voice": brief.voice if detail != SHRUNK else "",
        "name": brief.hero.short,
        "action": clip(brief.action, detail.action),
        "move": brief.move,
        "spectacle": brief.spectacle,
        "script": clip(brief.script, min(detail.action, 900)),
        **_stage(brief, detail),
        **_past(brief, detail),
        **_result(brief),
    }


def clip(text: str, most: int) -> str:
    return text if len(text) <= most else text[:most].rsplit(" ", 1)[0] + "…"


def _stage(brief: Brief, detail: Detail) -> dict[str, Any]:
    scene, most = brief.scene, detail.items
    lead = next((hero for hero in brief.party if hero.name == brief.hero.name), None)
    gear = [brief.hero.weapon] if brief.hero.weapon else lead.gear[:most] if lead else []
    others: list[Hero | Character] = [hero for hero in brief.party if hero is not lead]
    boss = brief.boss or (scene.boss if brief.boss_falls else None)
    return {
        "location": clip(scene.location, 200).rstrip("."),
        "era": scene.era or brief.movie.era,
        "fight": scene.fight and not brief.chase,
        "chase": brief.chase,
        "foes": plural(singular(scene.foes)),
        "props": _some(_in_turn(scene.props, brief.memory.turns), most),
        "hazards": _some(scene.hazards, most // 2),
        "arms": _some(scene.arms, most),
        "hero": _introduce(brief.hero, lead.title if lead else "", *gear),
        "company": [_introduce(each, _side(each)) for each in [*others, *scene.cast][:most]],
        "boss": boss and _introduce(boss, boss.title, boss.weapon),
        "boss_line": clip(boss.lines[0], 160) if boss and boss.lines and most else "",
    }


def _past(brief: Brief, detail: Detail) -> dict[str, Any]:
    memory, most, bridge = brief.memory, detail.items, brief.bridge
    wounds = [f"{wound.who}, {wound.where}" for wound in (*memory.scars, *memory.wounds)]
    return {
        "wounds": _some(reversed(wounds), most),
        "fallen": _some(reversed(memory.fallen), most),
        "established": _some(reversed(memory.facts), most, 120),
        "last_telling": _ending(memory.last_telling, detail.recall),
        "bridge": bridge
        and {
            "location": clip(bridge.scene.location, 200),
            "outcome": bridge.outcome,
            "link": bridge.link,
            "from_chase": bridge.from_chase,
            "defeat": bridge.scene.defeat,
            "script": clip(bridge.script, 400),
        },
    }


def _result(brief: Brief) -> dict[str, Any]:
    foe = singular(brief.scene.foes)
    standing = [f"{brief.left} {foe if brief.left == 1 else plural(foe)}"] * bool(brief.left)
    landed = [blow for blow in brief.blows if blow.result == "landed"]
    return {
        "facts": [asdict(line) for line in _lines(brief)],
        "foes_fall": any(fall.who.hostile for fall in brief.falls),
        "foes_hurt": any(blow.target.hostile for blow in landed),
        "hero_hurt": brief.hero_falls
        or any(blow.target == brief.hero and blow.harm == "wound" for blow in landed),
        "hero_falls": brief.hero_falls,
        "strength": brief.strength,
        "standing": listed(standing + ([brief.boss.name] if brief.boss else [])),
        "unseen": brief.left - brief.on_stage if brief.on_stage else 0,
        "outcome": brief.outcome,
    }


@dataclass(frozen=True)
class _Line:
    """One fact, or a run of like ones."""

    kind: str
    count: int = 1
    who: str = ""
    hero: bool = False
    by: str = ""
    harm: str = ""
    where: str = ""
    move: str = ""
    says: str = ""


def _lines(brief: Brief) -> Iterator[_Line]:
    beaten = {fall.who for fall in brief.falls if fall.who.hostile}
    facts = [
        fact  # a foe's fall says all that the blow behind it would
        for fact in brief.facts
        if not (isinstance(fact, Blow) and fact.result == "landed" and fact.target in beaten)
    ]
    for _, group in groupby(facts, _likeness):
        run = list(group)
        falls = [fact for fact in run if isinstance(fact, Fall)]
        blows = [fact for fact in run if isinstance(fact, Blow)]
        match run[0]:
            case Fall(who, by, harm):
                fallen = _names([fall.who.name for fall in falls])
                yield _Line("fall", len(run), fallen, not who.hostile, by.short if by else "", harm)
            case Blow(target=target, result=result, harm=harm, move=move):
                attackers = _names(dict.fromkeys(_armed(blow.by) for blow in blows if blow.by))
                where = _names(dict.fromkeys(blow.where for blow in blows if blow.where))
                name = target.short if target.named else target.name
                yield _Line(
                    result, len(run), name, not target.hostile, attackers, harm, where, move
                )
            case Feat(says=says):
                yield _Line("feat", says=says)
            case Arrival(count, newcomer):
                yield _Line("arrival", count, newcomer.name if newcomer else "")
            case Headway(steps):
                yield _Line("headway", steps)


def _likeness(fact: Fact) -> object:
    match fact:
        case Fall(who, by, harm) if who.hostile:
            return by, harm
        case Blow(target=target, result=result, harm=harm):
            return target, result, harm
        case _:
            return object()


def _names(names: Iterable[str]) -> str:
    every = list(names)
    more = [f"{len(every) - _NAMED} more"] * (len(every) > _NAMED)
    return listed(every[:_NAMED] + more)


def _armed(figure: Figure) -> str:
    shown = not figure.weapon or figure.weapon.split()[-1] in figure.name or not figure.hostile
    return figure.name if shown else f"{figure.name} ({figure.weapon})"


def _introduce(who: Figure | Hero | Character, *notes: str) -> str:
    return f"{who.name} ({'; '.join([_PRONOUNS[who.pronouns], *_some(notes, 4)])})"


def _side(who: Hero | Character) -> str:
    return "another player's hero" if isinstance(who, Hero) else "ally" if who.ally else "enemy"


def _in_turn(items: Sequence[str], turn: int) -> list[str]:
    """Start from a different one each turn, so that all get their moment."""
    start = turn % len(items) if items else 0
    return [*items[start:], *items[:start]]


def _some(items: Iterable[str], most: int, each: int = 60) -> list[str]:
    return [clip(item, each) for item in dict.fromkeys(items) if item][:most]


def _ending(text: str, most: int) -> str:
    """The last whole sentences that fit."""
    kept = ""
    for sentence in reversed(sentences(text)):
        if len(longer := f"{sentence} {kept}".rstrip()) > most:
            return kept or (clip(sentence, most) if most else "")
        kept = longer
    return kept
