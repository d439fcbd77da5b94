"""The prompt for a brief."""

from collections.abc import Callable

from narrator.model.templates import render_prompt
from narrator.story.brief import Brief
from narrator.telling.builtin.narrator import OfflineNarrator
from narrator.telling.model import shot_list
from narrator.user.settings import Settings
from prompts import Prompt

PROMPT_CHARACTERS = 3_000
_ORDINARY_ACTION = 300


def prompt_for(brief: Brief, settings: Settings, draft: Callable[[], str] | None = None) -> Prompt:
    """Memory and scenery give way to keep it short; the facts never do."""
    taste = shot_list.taste(brief, settings)
    if settings.prompt == "small":
        text = draft() if draft else OfflineNarrator(settings).tell(brief).text
        return render_prompt("rewrite", draft=text, **taste)
    room = PROMPT_CHARACTERS + max(len(brief.action) - _ORDINARY_ACTION, 0)
    for detail in (shot_list.FULL, shot_list.SPARE, shot_list.BARE):
        prompt = render_prompt("narrate", **taste, **shot_list.story(brief, detail))
        if len(str(prompt)) < room:
            break
    return prompt


def terse_prompt_for(brief: Brief, settings: Settings) -> Prompt:
    """For a model whose context the usual one overflows."""
    taste = shot_list.taste(brief, settings)
    return render_prompt("terse", **taste, **shot_list.story(brief, shot_list.SHRUNK))
