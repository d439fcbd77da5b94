"""The check by a model, which is not told the dice, and reports what a telling says."""

from pydantic import BaseModel, ConfigDict, ValidationError

from narrator.model.asking import ask_json
from narrator.model.backend import Backend, ModelFailure, Request
from narrator.model.templates import render_prompt
from narrator.story.brief import WORDLESS, Brief
from rules.text import stems


class _Report(BaseModel):
    model_config = ConfigDict(json_schema_extra={"additionalProperties": False})

    foes_out: int | None  # None: the telling gives no number
    named_out: list[str]
    heroes_hurt: list[str]


def read_back(text: str, brief: Brief, checker: Backend) -> str | None:
    """How a turn's telling differs from the dice, as a clause. Raises `ModelFailure` if unread."""
    boss = brief.scene.boss.name if brief.scene.boss else ""
    due = _due(brief)
    prompt = render_prompt(
        "check",
        text=text,
        heroes=[hero.name for hero in brief.party],
        villain=boss,
        foes=brief.scene.foes,
    )
    schema = _Report.model_json_schema()
    request = Request(prompt, due.model_dump_json, 200, 0, schema, follows=True)
    try:
        told = _Report.model_validate(ask_json(checker, request))
    except ValidationError:
        raise ModelFailure("The model's reply was not the report that it was asked for.") from None
    hero = brief.hero.name
    counted = brief.scene.fight and not brief.chase and told.foes_out is not None
    if counted and told.foes_out != due.foes_out:
        return f"it puts {told.foes_out} foes out, and the dice put {due.foes_out}"
    for name in filter(None, (hero, boss)):
        if (out := _among(name, told.named_out)) != (name in due.named_out):
            return f"it {'puts' if out else 'does not put'} {name} out, unlike the dice"
    # A throw, a lost argument or a collapse may or may not read as a hurt.
    harms = {b.harm for b in brief.blows if b.target == brief.hero and b.result == "landed"}
    clear = harms <= {"wound"} and brief.stakes not in WORDLESS and not brief.hero_falls
    if clear and (hurt := _among(hero, told.heroes_hurt)) != (hero in due.heroes_hurt):
        return f"it {'hurts' if hurt else 'does not hurt'} {hero}, unlike the dice"
    return None


def _due(brief: Brief) -> _Report:
    return _Report(
        foes_out=brief.felled,
        named_out=[fall.who.name for fall in brief.falls if fall.who.named],
        heroes_hurt=[brief.hero.name] if brief.hits else [],
    )


def _among(name: str, names: list[str]) -> bool:
    """Whether one of the names is this one, or a part of it: "Xiu Mei" for "Ushi Xiu Mei"."""
    return any(stems(each) and stems(each) <= stems(name) for each in names)
