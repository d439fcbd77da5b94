"""A model writes the film: a plan, then each scene. A scene that fails keeps its own text."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from narrator.language.inflection import number_values
from narrator.model.backend import ModelFailure
from narrator.recap.commission import Commission
from narrator.recap.film import Chapter, Film, Paragraph, Part
from narrator.recap.shots import Cut
from narrator.recap.vocabulary import pattern
from narrator.telling.model.shot_list import clip, in_english
from narrator.user.safe_text import one_line
from rules.text import dialogue, without_dialogue, words

Progress = Callable[[int, int], None]  # passages done, and in all

_PLAN_CHARACTERS, _RECALLED = 2_400, 500
_FROM_TALK = {"full": 2, "short": 5, "trailer": 20}  # words at the table, for one in the film


def written(
    film: Film, commission: Commission, progress: Progress, *, log: bool = False, cut: Cut = "full"
) -> Film:
    """The film in a model's words, with a credit if it wrote any.

    From a `log`, each paragraph's facts are the table's posts, and its text only a summary;
    the `cut` then says how much of it to tell.
    """
    work = [(chapter, list(_passages(chapter, commission.room // 2))) for chapter in film.chapters]
    total, done = sum(len(passages) for _, passages in work), 0
    writer = _Writer(film, commission, cut, log=log, plans=total > 1 and not log)
    chapters = []
    for chapter, passages in work:
        commission.try_again()
        paragraphs: list[Paragraph] = []
        for passage in passages:
            progress(done, total)
            paragraphs += [each for each in writer.write(chapter, passage) if each.text]
            done += 1
        if paragraphs:
            chapters.append(replace(chapter, paragraphs=tuple(paragraphs)))
    progress(done, total)
    credit = [("Screenplay by", one_line(commission.settings.model))] if writer.wrote else []
    return replace(film, chapters=tuple(chapters), crew=(*credit, *film.crew))


def _passages(chapter: Chapter, room: int) -> Iterator[list[Paragraph]]:
    """The scene in as few pieces as fit. What someone typed is a piece of its own."""
    passage: list[Paragraph] = []
    size = 0
    for paragraph in chapter.paragraphs:
        size += _size(paragraph)
        if passage and (size > room or paragraph.typed or passage[-1].typed):
            yield passage
            passage, size = [], _size(paragraph)
        passage.append(paragraph)
    yield passage


def _size(paragraph: Paragraph) -> int:
    return len(paragraph.text) + sum(map(len, paragraph.facts))


class _Writer:
    def __init__(
        self, film: Film, commission: Commission, cut: Cut, *, log: bool, plans: bool
    ) -> None:
        self._film, self._commission, self._log, self._plans = film, commission, log, plans
        self._cut = cut
        self._last = ""  # the paragraph before the one being written
        self.wrote = False

    def write(self, chapter: Chapter, passage: Sequence[Paragraph]) -> Sequence[Paragraph]:
        fits = sum(map(_size, passage)) <= self._commission.room
        if fits and not passage[0].typed and (text := self._text(chapter, passage)):
            self.wrote = True
            *first, last = [one_line(each) for each in text.split("\n\n") if each.strip()]
            notes = tuple(note for paragraph in passage for note in paragraph.notes)
            passage = [*map(Paragraph, first), Paragraph(last, notes)]
        self._last = passage[-1].text
        return passage

    def _text(self, chapter: Chapter, passage: Sequence[Paragraph]) -> str:
        commission, film = self._commission, self._film
        text = "\n\n".join(paragraph.text for paragraph in passage).strip()
        facts = [fact for paragraph in passage for fact in paragraph.facts]
        draft = "\n".join(facts) if self._log else text
        count = len(draft.split())
        count = max(count // _FROM_TALK[self._cut], 40) if self._log else count * 6 // 5
        own = {
            "title": clip(film.title, 100),
            "heading": chapter.heading,
            "place": clip(chapter.place, 200),
            "cast": [part for part in film.cast if part.star or part.called in draft],
            "facts": [] if self._log else facts,
            "draft": draft,
            "words": 10 * (count // 10 + 1),
            "opens": passage[0] is chapter.paragraphs[0],
            "closes": passage[-1] is chapter.paragraphs[-1],
            "log": self._log,
        }

        def ask(slip: str = "") -> str:
            before = self._last[-_RECALLED:]
            prompt = commission.prompt("recap", **own, plan=self._plan, before=before, slip=slip)
            reply = commission.prose(prompt, 16 * count + 600, text or chapter.summary)
            if len(reply) < min(count // 2 + 20, len(draft) // 2):
                raise ModelFailure("The model's reply left out most of the scene.")
            if found := self._slip(reply, text, facts):
                if slip:
                    raise ModelFailure(f"The model {found}.")
                return ask(found)
            return reply

        stays = "is only summed up" if self._log else "keeps the built-in text"
        otherwise = f"{chapter.heading} {stays} there."
        try:
            # Kept by what it tells alone, so that a longer game costs only its new scenes.
            key = commission.prompt("recap", **own, plan="", before="", slip="")
        except ModelFailure as failure:
            commission.warn(f"{failure} {otherwise}")
            return ""
        return commission.reply(key, ask, otherwise)

    @cached_property
    def _plan(self) -> str:
        """The scenes in summary, and for a save, what the model makes of the whole story."""
        film, commission = self._film, self._commission
        room = commission.room // (len(film.chapters) or 1)
        if not self._plans:
            summaries = (f"{c.heading}: {clip(c.summary, room // 2)}" for c in film.chapters)
            return "\n".join(summaries) if self._log else ""
        whole = [" ".join(each.text for each in chapter.paragraphs) for chapter in film.chapters]
        if sum(map(len, whole)) > commission.room:
            whole = [clip(chapter.summary, room) for chapter in film.chapters]
        scenes = list(zip(film.chapters, whole, strict=True))
        prompt = commission.prompt("recap-plan", film=film, scenes=scenes)
        canned = " ".join(chapter.summary for chapter in film.chapters)[: _PLAN_CHARACTERS // 2]
        return commission.reply(
            prompt,
            lambda: commission.prose(prompt, _PLAN_CHARACTERS, f"{canned.rstrip('. ')}."),
            "The scenes are written with no plan.",
        )

    def _slip(self, reply: str, text: str, facts: Sequence[str]) -> str:
        settings = self._commission.settings
        if not (settings.check and in_english(settings)):
            return ""
        if self._log:
            return _slip_of_voice(reply, "", ())
        return _slip_of_voice(reply, text, self._film.cast) or _slip_of_fact(reply, text, facts)


def _slip_of_voice(reply: str, draft: str, cast: Sequence[Part]) -> str:
    """What the reply does that no film of ours may, unless the draft does it too; or ""."""
    told, known = without_dialogue(reply), without_dialogue(draft)
    slips = {
        "spoke of the dice": pattern("dice in prose").pattern,
        "left the third person": r"(?-i:\bI\b)|\byou\b",
    }
    for name in {name for part in cast if part.star for name in (part.name, part.called)}:
        slips[f"killed {name}"] = rf"\b{re.escape(name)} (?:\w+ly )?(?:dies|(?:is|lies|falls) dead)"
    made = (slip for slip, shape in slips.items() if re.search(shape, told, re.I))
    return next((slip for slip in made if not re.search(slips[slip], known, re.I)), "")


def _slip_of_fact(reply: str, draft: str, facts: Sequence[str]) -> str:
    """A hero's words that are gone, or a body count that nothing gave; or ""."""
    told, typed = (f" {' '.join(words(each))} " for each in (reply, " ".join(facts)))
    for speech in dialogue(draft):
        # A speech may be parted by a "she says", so its sentences are looked for one by one.
        parts = [f" {' '.join(words(part))} " for part in re.split("[,.!?]", speech) if words(part)]
        if any(part in typed and part not in told for part in parts):
            return f'changed a hero\'s words, "{clip(speech, 80)}"'
    known = {*words(draft), *typed.split()}
    for count in pattern("body counts").findall(without_dialogue(reply).lower()):
        if number_values().get(count, 0) > 2 and count not in known:
            return f"invented a body count of {count}"
    return ""
