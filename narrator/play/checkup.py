"""Try the model set-up, and say what to fix."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from time import monotonic
from typing import get_args

import prompts
from narrator.model.asking import ask
from narrator.model.backend import ModelFailure, Request
from narrator.model.mock import MOCKS
from narrator.model.switchboard import Switchboard
from narrator.model.templates import own_templates
from narrator.play.crew import Crew
from narrator.play.one_roll.roll import OneRoll
from narrator.story.brief import Kind
from narrator.telling.model.wording import prompt_for
from narrator.user import providers
from narrator.user.settings import Settings
from rules.errors import unknown

_GREETING = Request(
    prompts.Prompt("This is a connection test.", "Reply with one word: ready"),
    canned=lambda: "ready",
    max_tokens=16,
)


@dataclass(frozen=True)
class Finding:
    """One line of the doctor's report; `sound` unless it needs fixing."""

    sound: bool
    text: str


def in_force(settings: Settings) -> Settings:
    """The settings with what their blanks amount to, and where that comes from."""
    if not _models(settings) - MOCKS.keys():
        return settings
    at = providers.address(settings)
    usual = f"default for a {'local' if at.local else 'hosted'} model"
    origins = {
        "score_model": "the same as model",
        "base_url": at.origin,
        "timeout": usual,
        "context": usual,
    }
    return replace(
        settings,
        score_model=settings.score_model or settings.model,
        base_url=at.shown,
        timeout=providers.timeout(settings),
        context=providers.context(settings),
        origins=origins | dict(settings.origins),
    )


def examine(settings: Settings) -> Iterator[Finding]:
    """Check the user's templates, and send one tiny request to each model that they chose."""
    yield from _templates(settings)
    models = _models(settings)
    if not models:
        yield _no_model(settings)
    if models - MOCKS.keys():
        yield from _address(settings)
    for model in models:
        yield _try(settings, model)


def _models(settings: Settings) -> list[str]:
    chosen = dict.fromkeys([settings.model, settings.score_model, settings.check_model])
    return [model for model in chosen if model and model != "offline"]


def _no_model(settings: Settings) -> Finding:
    if settings.provider or settings.base_url:
        return Finding(False, "An endpoint is set but no model is, so it is unused. Add --model.")
    return Finding(
        True,
        "No model is chosen, so the built-in narrator tells the story and nothing is sent. "
        "To choose one: wuxia config set provider ollama model NAME",
    )


def _address(settings: Settings) -> Iterator[Finding]:
    at = providers.address(settings)
    key = f"the key in {at.key_variable}" if at.key else "no key"
    yield Finding(True, f"Requests go to {at.host} with {key}.")
    if at.key and not at.local and at.url.startswith("http:"):
        yield Finding(False, "The key travels unencrypted. Use an https:// address.")
    if not at.key and settings.base_url and os.environ.get("OPENAI_API_KEY"):
        yield Finding(True, "OPENAI_API_KEY is not sent there. Any key goes in WUXIA_API_KEY.")


def _try(settings: Settings, model: str) -> Finding:
    backend = Switchboard().connect(settings, model)
    assert backend
    backend.warm()
    started = monotonic()
    try:
        ask(backend, _GREETING)
    except ModelFailure as failure:
        return Finding(False, f"{model}: {failure}")
    return Finding(True, f"{model} answered in {monotonic() - started:.1f} s.")


def _templates(settings: Settings) -> Iterator[Finding]:
    own = own_templates()
    if not own:
        return
    broken = prompts.compile_all(own)
    if not broken and (fault := _rehearse(settings)):
        yield Finding(False, fault)
        return
    for name in own:
        if name in broken:
            yield Finding(False, broken[name])
        elif name in prompts.names() or any(name in text for text in own.values()):
            yield Finding(True, f"Your own template {name} is in use.")
        else:
            yield Finding(False, unknown("template", name, prompts.names()))


def _rehearse(settings: Settings) -> str:
    """Word every kind of telling, since an unknown name shows only when a template is filled."""
    _, brief = OneRoll(text="I kick the table over", seed=0).resolve(Crew())
    try:
        for kind in get_args(Kind):
            prompt_for(replace(brief, kind=kind), settings)
    except ModelFailure as failure:
        return str(failure)
    return ""
