"""The prompt for a brief, fitted to the context."""

from collections.abc import Callable
from typing import Any

from narrator.model.templates import render_prompt
from narrator.story.brief import Brief
from narrator.telling.builtin.narrator import OfflineNarrator
from narrator.telling.model import dossier, shot_list
from narrator.user import providers
from narrator.user.settings import Settings
from prompts import Prompt

_FIXED = 6_000  # about how much of a context goes on all but the log
_SMALLEST_STEP = 3_000
_SHORTEST_ACTION = 400  # what is kept of the player's words after an overflow


def prompt_for(brief: Brief, settings: Settings, draft: Callable[[], str] | None = None) -> Prompt:
    """The story gives way to fit the context, oldest first. The moment to be told never does."""
    if settings.prompt == "small":
        text = draft() if draft else OfflineNarrator(settings).tell(brief).text
        return render_prompt("rewrite", draft=text, **shot_list.taste(brief, settings))
    return render_prompt("narrate", **_fitted(brief, settings))


def resume_prompt_for(brief: Brief, settings: Settings, so_far: str, fault: str) -> Prompt:
    """Asks for the rest of a telling, or for all of it if `so_far` is empty."""
    return render_prompt("resume", so_far=so_far, fault=fault, **_fitted(brief, settings))


def terse_prompt_for(brief: Brief, settings: Settings) -> Prompt:
    """For a model whose context the usual one overflows: the moment, and no story."""
    data = _moment(brief, settings)
    cut = {name: shot_list.clip(data[name], _SHORTEST_ACTION) for name in ("action", "script")}
    return render_prompt("terse", **(data | cut), film=None)


def _moment(brief: Brief, settings: Settings) -> dict[str, Any]:
    return shot_list.taste(brief, settings) | shot_list.moment(brief)


def _fitted(brief: Brief, settings: Settings) -> dict[str, Any]:
    context, moment = providers.context(settings), _moment(brief, settings)
    step = max((context - _FIXED) // 3, _SMALLEST_STEP)
    for room in (context, context // 2, 0):
        background = dossier.background(brief, room)
        for log in dossier.logs(brief, room, step):
            data = moment | background | log
            # The background gives way before the last telling does.
            wanted = log["log"] or not brief.past or not room
            if wanted and len(str(render_prompt("narrate", **data))) <= context:
                return data
    return data
