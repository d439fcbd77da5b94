"""A brief as the plain data that templates word. Every part has a bound."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from narrator.language.inflection import plural, singular
from narrator.language.sentences import sentences
from narrator.story.brief import WORDLESS, Brief, Figure
from narrator.telling.builtin.taste import Taste
from narrator.telling.model.results import results
from narrator.user.settings import Settings
from narrator.user.text import filled
from rules.content import Character, Hero

_PRONOUNS = {"she": "she/her", "he": "he/him", "they": "they/them", "it": "it/its"}
_WORDS = {"short": 45, "medium": 85, "long": 150}
_SHARE = {
    "turn": 1.0,
    "opening": 1.2,
    "epilogue": 1.2,
}
_OWN_TOUCHES = 25  # words, on top of a script that must be kept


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
    """Whether the language setting names English, in words or as a code such as en-GB."""
    name = settings.language.casefold()
    return "english" in name or name.replace("_", "-").partition("-")[0] == "en"


def words(brief: Brief, settings: Settings) -> int:
    """How long the telling should be: longer when there is more to tell."""
    crowded = 10 * min(max(len(brief.facts) - 4, 0), 8)
    length = Taste.of(settings, brief.steer).length
    usual = _WORDS[length] * _SHARE.get(brief.kind, 0.5) + crowded
    scripts = f"{brief.script} {brief.bridge.script if brief.bridge else ''}"
    scripted = min(len(scripts.split()), 220) + (0 if length == "short" else _OWN_TOUCHES)
    return 5 * round(max(usual, scripted) / 5)


def style(settings: Settings, steer: str = "") -> dict[str, Any]:
    """What taste.j2 words: gore, style, subjects to avoid, and language."""
    return {
        "gore": Taste.of(settings, steer).gore,
        "style": settings.style and settings.style.replace("-", " ").replace("_", " "),
        "avoid": settings.avoid,
        "language": "" if in_english(settings) else settings.language,
        "take": 0,
        "steer": clip(steer, 200),
    }


def taste(brief: Brief, settings: Settings) -> dict[str, Any]:
    """The style as this telling is steered, with its length and its take."""
    return style(settings, brief.steer) | {"words": words(brief, settings), "take": brief.take}


def story(brief: Brief, detail: Detail) -> dict[str, Any]:
    """The place, the past and the moment to be told."""
    return {
        "kind": brief.kind,
        "title": brief.movie.title,
        "voice": brief.voice if detail.items else "",
        "name": brief.hero.short,
        "action": clip(brief.action, detail.action),
        "move": brief.move,
        "spectacle": brief.spectacle,
        "script": clip(brief.script, min(detail.action, 900)),
        **_stage(brief, detail),
        **_past(brief, detail),
        **results(brief),
    }


def clip(text: str, most: int) -> str:
    """The text, cut at a word and marked with an ellipsis if it is longer than `most`."""
    return text if len(text) <= most else text[:most].rsplit(" ", 1)[0] + "…"


def _stage(brief: Brief, detail: Detail) -> dict[str, Any]:
    scene, most = brief.scene, detail.items
    lead = next((hero for hero in brief.party if hero.name == brief.hero.name), None)
    gear = [brief.hero.weapon] if brief.hero.weapon else lead.gear[:most] if lead else []
    others: list[Hero | Character] = [hero for hero in brief.party if hero is not lead]
    others += [each for each in scene.cast if each.name not in brief.memory.fallen]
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
        "company": [_introduce(each, *_part(each)) for each in others[: max(most, 2)]],
        "boss": boss and _introduce(boss, boss.title, boss.weapon),
        "boss_line": clip(boss.lines[0], 160) if boss and boss.lines and most else "",
    }


def _past(brief: Brief, detail: Detail) -> dict[str, Any]:
    memory, most, bridge = brief.memory, detail.items, brief.bridge
    return {
        "wounds": _wounds(brief, most),
        "fallen": _some(reversed(memory.fallen), most),
        "established": _some(reversed(memory.facts), most, 120),
        "premise": _ending(_premise(brief), detail.recall),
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


def _premise(brief: Brief) -> str:
    """What a task, a chase or an argument is about, once its opening is no longer the last shot."""
    if not brief.memory.turns or (brief.scene.fight and brief.stakes not in WORDLESS):
        return ""
    lead = brief.party[0].name
    return filled(brief.scene.opening, {"hero": lead, "them": lead, "their": f"{lead}'s"})


def _wounds(brief: Brief, most: int) -> list[str]:
    """The latest of each who is still in the story, starting with the hero."""
    memory, scene = brief.memory, brief.scene
    here: list[Figure | Hero | Character | None]
    here = [brief.hero, scene.boss, *brief.party, *scene.cast, *brief.foes]
    latest = [*memory.scars, *memory.wounds][::-1]
    hurt = {
        who.name: _some((wound.where for wound in latest if wound.who == who.name), most)
        for who in here
        if who and who.name not in memory.fallen
    }
    return [f"{name} ({', '.join(places)})" for name, places in hurt.items() if places][:most]


def _introduce(who: Figure | Hero | Character, *notes: str) -> str:
    return f"{who.name} ({'; '.join([_PRONOUNS[who.pronouns], *_some(notes, 4)])})"


def _part(who: Hero | Character) -> list[str]:
    if isinstance(who, Hero):
        return ["another player's hero"]
    return ["ally" if who.ally else "enemy", who.weapon]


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
