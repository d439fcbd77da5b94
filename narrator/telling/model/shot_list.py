"""The moment to be told, and the table's taste, as the plain data that templates word."""

from collections.abc import Iterable
from typing import Any

from narrator.language.inflection import plural, singular
from narrator.story.brief import WORDLESS, Brief, Figure
from narrator.telling.builtin.taste import Taste
from narrator.telling.model.excerpts import clip as clip
from narrator.telling.model.excerpts import ending, introduced, with_hero
from narrator.telling.model.results import results
from narrator.user.settings import Settings
from rules.content import Character, Hero

_WORDS = {"short": 45, "medium": 85, "long": 150}
_SHARE = {
    "opening": 1.4,
    "epilogue": 2.4,
    "interlude": 0.8,
    "beat": 0.7,
    "flourish": 0.5,
    "answer": 0.5,
}
_OWN_TOUCHES = 25  # words, on top of a script that must be kept
_LISTED = 4  # of props, hazards and the like
_WOUNDS = 12
_RECALLED = 240  # characters of an earlier telling


def in_english(settings: Settings) -> bool:
    """Whether the language setting names English, in words or as a code such as en-GB."""
    name = settings.language.casefold()
    return "english" in name or name.replace("_", "-").partition("-")[0] == "en"


def words(brief: Brief, settings: Settings) -> int:
    """How long the telling should be. Drama lengthens it, and a body count does not."""
    length = Taste.of(settings, brief.steer).length
    cues = [*(each.words for each in brief.speeches), *(each.text for each in brief.happenings)]
    usual = _WORDS[length] * _SHARE.get(brief.kind, _drama(brief))
    usual += min(len(" ".join(cues).split()), 2 * _WORDS[length]) * 0.7
    scripts = f"{brief.script} {brief.bridge.script if brief.bridge else ''}"
    scripted = min(len(scripts.split()), 220) + (0 if length == "short" else _OWN_TOUCHES)
    return 5 * round(max(usual, scripted) / 5)


def _drama(brief: Brief) -> float:
    if brief.boss_falls:
        return 2.0
    if brief.outcome or any(fall.who.named for fall in brief.falls):
        return 1.3
    if brief.spectacle:
        return 1.2
    return 1.0 if brief.facts else 0.7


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


def moment(brief: Brief) -> dict[str, Any]:
    """What happens now, and where. Users' own templates may use any of these names."""
    return {
        "kind": brief.kind,
        "title": brief.movie.title,
        "voice": brief.voice,
        "name": brief.hero.short,
        "action": brief.action,
        "move": brief.move,
        "spectacle": brief.spectacle,
        "script": clip(brief.script, 900),
        **_stage(brief),
        **_past(brief),
        **results(brief),
    }


def _stage(brief: Brief) -> dict[str, Any]:
    scene = brief.scene
    lead = next((hero for hero in brief.party if hero.name == brief.hero.name), None)
    others: list[Hero | Character] = [hero for hero in brief.party if hero is not lead]
    others += [each for each in scene.cast if each.name not in brief.memory.fallen]
    boss = brief.boss or (scene.boss if brief.boss_falls else None)
    return {
        "location": clip(scene.location, 200).rstrip("."),
        "era": scene.era or brief.movie.era,
        "fight": scene.fight and not brief.chase,
        "chase": brief.chase,
        "foes": plural(singular(scene.foes)),
        "props": _some(scene.props),
        "hazards": _some(scene.hazards),
        "arms": _some(scene.arms),
        "hero": introduced(brief.hero, lead.title if lead else "", brief.hero.weapon),
        "company": [introduced(each, *_part(each)) for each in others[:_LISTED]],
        "boss": boss and introduced(boss, boss.title, boss.weapon),
        "boss_line": clip(boss.lines[0], 160) if boss and boss.lines else "",
    }


def _past(brief: Brief) -> dict[str, Any]:
    memory, bridge = brief.memory, brief.bridge
    return {
        "wounds": _wounds(brief),
        "threads": [
            note.name for note in brief.notes if (note.about, note.state) == ("thread", "open")
        ],
        "fallen": _some(reversed(memory.fallen)),
        # Saves of format 1 have the oracle's answers only here; later ones have them as notes.
        "established": [] if brief.notes else _some(reversed(memory.facts), 120),
        "premise": ending(_premise(brief), _RECALLED),
        "last_telling": ending(memory.last_telling, _RECALLED),
        "bridge": bridge
        and {
            "location": clip(bridge.scene.location, 200),
            "outcome": bridge.outcome,
            "link": bridge.link,
            "from_chase": bridge.from_chase,
            "defeat": bridge.scene.defeat,
            "script": clip(bridge.script, 500),
        },
    }


def _premise(brief: Brief) -> str:
    """What a task, a chase or an argument is about, once its opening is no longer the last shot."""
    if not brief.memory.turns or (brief.scene.fight and brief.stakes not in WORDLESS):
        return ""
    return with_hero(brief.scene.opening, brief)


def _wounds(brief: Brief) -> list[str]:
    """The latest of each who is still in the story, starting with the hero."""
    memory, scene = brief.memory, brief.scene
    here: list[Figure | Hero | Character | None]
    here = [brief.hero, scene.boss, *brief.party, *scene.cast, *brief.foes]
    latest = [*memory.scars, *memory.wounds][::-1]
    hurt = {
        who.name: dict.fromkeys(wound.where for wound in latest[:_WOUNDS] if wound.who == who.name)
        for who in here
        if who and who.name not in memory.fallen
    }
    return [f"{name} ({', '.join(places)})" for name, places in hurt.items() if places][:_LISTED]


def _part(who: Hero | Character) -> list[str]:
    if isinstance(who, Hero):
        return ["another player's hero"]
    return ["ally" if who.ally else "enemy", who.weapon]


def _some(items: Iterable[str], each: int = 60) -> list[str]:
    return [clip(item, each) for item in dict.fromkeys(items) if item][:_LISTED]
