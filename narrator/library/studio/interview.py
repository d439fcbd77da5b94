"""A hero by question and answer. Every question after the name offers a default."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from narrator.library.draft import quoted
from narrator.library.studio.concept import as_answer, finished, read_answer
from narrator.library.tables import cleaned, pronoun
from rules.content import Hero
from rules.errors import Malformed, Refused, WuxiaError
from rules.system import RuleSystem

Ask = Callable[[str, str], str | None]  # question and default; None when no more will come
Complain = Callable[[WuxiaError], None]  # returns only if the question may be asked again


def interview(
    system: RuleSystem,
    rules: Mapping[str, int],
    seed: int,
    given: Mapping[str, str | None],
    ask: Ask,
    complain: Complain,
) -> Hero:
    """`given` may hold the name, pronouns or title already."""

    def answer(question: str, default: str, read: Callable[[str], Any]) -> Any:
        while True:
            try:
                return read(cleaned(ask(question, default) or "", "lines") or default)
            except WuxiaError as error:
                complain(error)

    name = _name(given["name"]) if given["name"] else answer("What is your hero's name?", "", _name)
    pronouns = given["pronouns"] or answer("Pronouns: she, he, they or it?", "they", _pronouns)
    title = given["title"] or answer("A profession, title or rank?", "", _title)
    hero = Hero(name=name, pronouns=_pronouns(pronouns), title=_title(title))
    sheet = dict(system.invent_sheet(hero.title, seed))
    prompts = unanswered = system.about.sheet_prompts
    while True:
        for each in unanswered:
            default = as_answer(sheet.get(each.key, ""))
            read = partial(read_answer, each)
            sheet[each.key] = answer(f"{each.question.rstrip('?')}?", default, read)
        try:
            return finished(hero, system, rules, **sheet)
        except Malformed as error:
            complain(error)
            unanswered = tuple(each for each in prompts if each.key in error.path[:2]) or prompts


def _name(text: str) -> str:
    if not (name := cleaned(text, "name")):
        raise Refused('A hero needs a name. Type one, or run: wuxia hero new "a wandering monk"')
    return str(name)


def _title(text: str) -> str:
    return str(cleaned(text, "title"))


def _pronouns(text: str) -> Any:
    if not (found := pronoun(text)):
        raise Refused(f"The narrator knows she, he, they and it, but not {quoted(text)}.")
    return found
