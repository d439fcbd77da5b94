"""Heroes between films. What they buy is kept beside the finished save, which never changes."""

import json
from collections.abc import Mapping, Sequence
from functools import reduce
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from narrator.story.story import Story
from narrator.user.files import read_text, write_new
from rules.content import Hero
from rules.errors import Unreadable
from rules.events import SceneEnded
from rules.system import Advancing, RuleSystem

Purchases = Mapping[str, Sequence[str]]  # the upgrades of each hero, in order


def carried(system: RuleSystem, save: Path, story: Story) -> tuple[Hero, ...]:
    """The heroes as the next film gets them: with any points earned, and all that they bought."""
    if not isinstance(system, Advancing):
        return story.header.heroes
    return advanced(system, story, purchases(save))


def advanced(system: Advancing, story: Story, bought: Purchases) -> tuple[Hero, ...]:
    """The heroes after a film and those purchases. Raises `Refused` if one cannot be made."""
    events = [event for moment in story.moments for event in moment.step.events]
    scenes_won, won = events.count(SceneEnded("won")), story.world.outcome == "won"
    return tuple(
        reduce(system.buy, bought.get(hero.name, ()), system.earn(hero, scenes_won, won))
        for hero in story.header.heroes
    )


def purchases(save: Path) -> Purchases:
    """What has been bought since that save's film ended."""
    if not (file := _file(save)).exists():
        return {}
    try:
        return TypeAdapter(dict[str, list[str]]).validate_json(read_text(file, "list of upgrades"))
    except ValidationError:
        raise Unreadable(f"'{file}' is damaged. `wuxia advance --reset` starts it again.") from None


def record(save: Path, bought: Purchases) -> None:
    """Replace the purchases that are kept beside a save."""
    write_new(_file(save), json.dumps(bought, ensure_ascii=False), overwrite=True)


def _file(save: Path) -> Path:
    return save.with_name(f"{save.name}.upgrades")
