"""A model rewrites the film, a passage at a time. One that fails keeps the built-in text."""

import hashlib
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from narrator.language.inflection import number_values
from narrator.language.sentences import sentences
from narrator.model.backend import Backend, ModelFailure, Request
from narrator.model.cleaning import TakenBack, Wanted, clean
from narrator.model.templates import render_prompt
from narrator.recap.film import Chapter, Film, Paragraph, Part
from narrator.recap.vocabulary import pattern
from narrator.recap.writers import Warn
from narrator.telling.model import shot_list
from narrator.user import providers
from narrator.user.files import read_text, write_new
from narrator.user.home import home
from narrator.user.settings import Settings
from narrator.user.text import one_line
from prompts import Prompt
from rules.errors import WuxiaError
from rules.text import without_dialogue

Progress = Callable[[int, int], None]  # passages done, and in all

PASSAGE_CHARACTERS = 2_400
_FACTS, _CAST = 12, 6  # the most that one prompt lists
_FAILURES_IN_A_ROW = 3  # and then each later scene gets one try


def rewritten(
    film: Film, backend: Backend, settings: Settings, warn: Warn, progress: Progress
) -> Film:
    """The film in a model's words, with a credit if it wrote any."""
    work = [(chapter, list(_passages(chapter))) for chapter in film.chapters]
    total, done = sum(len(passages) for _, passages in work), 0
    writer = _Writer(film, backend, settings, warn)
    chapters = []
    for chapter, passages in work:
        paragraphs: list[Paragraph] = []
        for passage in passages:
            progress(done, total)
            paragraphs += writer.rewrite(chapter, passage)
            done += 1
        chapters.append(replace(chapter, paragraphs=tuple(paragraphs)))
    progress(done, total)
    credit = [("Screenplay by", one_line(settings.model))] if writer.written else []
    return replace(film, chapters=tuple(chapters), crew=(*credit, *film.crew))


def _passages(chapter: Chapter) -> Iterator[list[Paragraph]]:
    passage: list[Paragraph] = []
    for paragraph in chapter.paragraphs:
        if passage and sum(len(each.text) for each in (*passage, paragraph)) > PASSAGE_CHARACTERS:
            yield passage
            passage = []
        passage.append(paragraph)
    yield passage


class _Writer:
    def __init__(self, film: Film, backend: Backend, settings: Settings, warn: Warn) -> None:
        self._film, self._backend, self._settings, self._warn = film, backend, settings, warn
        self._failures = 0
        self.written = 0

    def rewrite(self, chapter: Chapter, passage: Sequence[Paragraph]) -> Sequence[Paragraph]:
        draft = "\n\n".join(paragraph.text for paragraph in passage)
        if passage[0] is chapter.paragraphs[0]:
            self._failures = min(self._failures, _FAILURES_IN_A_ROW - 1)
        if len(draft) > 2 * PASSAGE_CHARACTERS:  # one huge sentence: no prompt is that long
            return passage
        try:
            text = self._text(self._prompt(chapter, passage, draft), draft)
        except ModelFailure as failure:
            self._failures += 1
            where = "from there on" if self._failures == _FAILURES_IN_A_ROW else "there"
            self._warn(f"{failure} {chapter.heading} keeps the built-in text {where}.")
            return passage
        if not text:
            return passage
        self.written += 1
        *first, last = [one_line(each) for each in text.split("\n\n") if each.strip()]
        notes = tuple(note for paragraph in passage for note in paragraph.notes)
        return [*map(Paragraph, first), Paragraph(last, notes)]

    def _text(self, prompt: Prompt, draft: str) -> str:
        """The passage as it was kept, or else as it is written now; empty after giving up."""
        kept = self._kept(prompt)
        with suppress(WuxiaError):
            if text := read_text(kept, "kept scene").strip():
                return text
        if self._failures >= _FAILURES_IN_A_ROW:
            return ""
        text = self._ask(prompt, draft)
        if self._settings.check and shot_list.in_english(self._settings):
            text = _checked(text, draft, self._film.cast)
        if len(text) < min(len(draft) // 10 + 20, len(draft) // 2):
            raise ModelFailure("The model's reply left out most of the scene.")
        self._failures = 0
        try:
            write_new(kept, text, overwrite=True)
        except WuxiaError as error:
            self._warn(f"{error} The scene will be asked for again next time.")
        return text

    def _kept(self, prompt: Prompt) -> Path:
        settings = self._settings
        key = repr((providers.address(settings).host, settings.model, settings.check, str(prompt)))
        return home() / "recaps" / f"{hashlib.sha256(key.encode()).hexdigest()[:32]}.txt"

    def _prompt(self, chapter: Chapter, passage: Sequence[Paragraph], draft: str) -> Prompt:
        taste = shot_list.style(self._settings)
        facts = [shot_list.clip(fact, 160) for each in passage for fact in each.facts]
        return render_prompt(
            "recap",
            **{**taste, "words": 10 * (len(draft.split()) // 10 + 1)},
            title=shot_list.clip(self._film.title, 100),
            heading=chapter.heading,
            place=shot_list.clip(chapter.place, 200),
            cast=[part for part in self._film.cast if part.called in draft][:_CAST],
            facts=facts[-_FACTS:],
            draft=draft,
            opens=passage[0] is chapter.paragraphs[0],
            closes=passage[-1] is chapter.paragraphs[-1],
        )

    def _ask(self, prompt: Prompt, draft: str) -> str:
        most = 2 * len(draft) + 600
        request = Request(prompt, canned=lambda: draft, max_tokens=most // 3, temperature=0.7)
        with closing(self._backend.stream(request)) as stream:
            while True:
                with suppress(TakenBack):
                    return "".join(clean(stream, Wanted(most)))


def _checked(text: str, draft: str, cast: Sequence[Part]) -> str:
    """The reply, unless it makes one of the slips that can be seen without understanding it."""
    told, known = without_dialogue(text), without_dialogue(draft)
    slips = {
        "spoke of the dice": pattern("dice in prose").pattern,
        "left the third person": r"(?-i:\bI\b)|\byou\b",
    }
    for name in {name for part in cast if part.star for name in (part.name, part.short) if name}:
        slips[f"killed {name}"] = rf"\b{re.escape(name)} (?:\w+ly )?(?:dies|(?:is|lies|falls) dead)"
    for slip, shape in slips.items():
        if re.search(shape, told, re.I) and not re.search(shape, known, re.I):
            raise ModelFailure(f"The model {slip}.")
    counts = {each for each, value in number_values().items() if value > 2}
    for sentence in sentences(told):
        for found in pattern("body counts").finditer(sentence.lower()):
            if found[1] in counts and not re.search(rf"\b{found[1]}\b", draft, re.I):
                raise ModelFailure(f"The model invented a body count of {found[1]}.")
    return text
