"""The model scorer. The model only points at beats; the code checks them and does the counting."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from narrator.model.asking import ask_json
from narrator.model.backend import Backend, ModelFailure, Request
from narrator.model.templates import render_prompt
from narrator.scoring import foreign, guards, offline
from narrator.scoring.clauses import Clause, read_clauses, read_words, words_of
from narrator.scoring.heard import Question
from narrator.scoring.tally import Candidate, kind_of, tally
from narrator.scoring.weights import bundled
from narrator.story.score import Score
from narrator.user.settings import Generosity
from rules.reading import Reading

_PROPERTIES = {
    "beats": {"type": "array", "items": {"type": "string"}},
    "spectacle": {"type": "boolean"},
}
_QUOTES_READ = 120


def score(
    text: str,
    model: Backend,
    *,
    props: Sequence[str] = (),
    recent: Sequence[str] = (),
    generosity: Generosity = "fair",
    cap: int = 6,
) -> Score:
    """As `offline.score`, which answers instead, with a warning, if the model fails."""
    return score_and_read(
        text, model, None, props=props, recent=recent, generosity=generosity, cap=cap
    )[0]


def score_and_read(
    text: str,
    model: Backend,
    question: Question | None,
    *,
    props: Sequence[str] = (),
    recent: Sequence[str] = (),
    generosity: Generosity = "fair",
    cap: int = 6,
) -> tuple[Score, Reading | None]:
    """As `score`; and, in the same request, the model's reading if there is a question."""
    built_in = offline.score(text, props=props, recent=recent, generosity=generosity, cap=cap)
    reply: dict[str, Any] = {}
    try:
        reply = ask_json(model, _request(text, props, generosity, built_in, question))
        found = _believed(text, reply, built_in)
        earned = replace(tally(found, text, props=props, recent=recent, cap=cap), source="model")
    except ModelFailure as failure:
        warning = f"{failure} The built-in scorer answered instead."
        earned = replace(built_in, warnings=(warning, *built_in.warnings))
    return earned, question.answered(text, reply) if question else None


def _believed(text: str, reply: dict[str, Any], built_in: Score) -> list[Candidate]:
    """The beats in a reply that pass the checks. Raises `ModelFailure` if it is of no use."""
    quotes, spectacle = _read(reply)
    if not (spans := _locate(text, quotes)) and quotes:
        raise ModelFailure("None of the model's quotations is in the description.")
    clauses = read_clauses(text)
    if guards.pleads(clauses):
        # The model may have been talked round, so it can confirm beats here but not add any.
        believed = [span for beat in built_in.beats for span in _locate(text, [beat.quote])]
        spans = [span for span in spans if _overlaps(span, believed)]
        spans, spectacle = spans[: len(believed)], spectacle and built_in.spectacle
    found = list(_candidates(text, clauses, spans))
    if not (foreign.is_possible(words_of(clauses)) or guards.is_prose(clauses)):
        found = found[:1]
    if spectacle and found:
        grandest = max(found, key=lambda each: offline.grandeur(text, each.words, bundled()))
        found = [each._replace(effect=each is grandest) for each in found]
    return found


def _request(
    text: str,
    props: Sequence[str],
    generosity: Generosity,
    built_in: Score,
    question: Question | None,
) -> Request:
    prompt = render_prompt(
        "score",
        description=json.dumps(text, ensure_ascii=False),
        props=props,
        generosity=generosity,
        question=question,
    )
    canned = {"beats": [beat.quote for beat in built_in.beats], "spectacle": built_in.spectacle}
    properties = _PROPERTIES | (question.properties() if question else {})
    schema = {"type": "object", "properties": properties, "required": list(properties)}
    return Request(
        prompt,
        canned=lambda: json.dumps(canned),
        max_tokens=(320 if question else 200) + min(len(text) // 3, 800),
        temperature=0,
        schema=schema | {"additionalProperties": False},
        scoring=True,
    )


def _read(reply: dict[str, Any]) -> tuple[list[str], bool]:
    """Endpoints that ignore the schema like to wrap each quotation in an object."""
    if isinstance(beats := reply.get("beats"), list):
        quotes = [beat.get("quote") if isinstance(beat, dict) else beat for beat in beats]
        if all(isinstance(quote, str) for quote in quotes):
            return list(map(str, quotes[:_QUOTES_READ])), reply.get("spectacle") is True
    raise ModelFailure("The model's reply was not a list of quotations.")


def _locate(text: str, quotes: Sequence[str]) -> list[range]:
    """Where each quotation is, whatever its capitals and punctuation. No two may overlap."""
    letters, places = _letters(text)
    spans: list[range] = []
    for quote in quotes:
        wanted, _ = _letters(quote)
        if wanted and (at := letters.find(wanted)) >= 0:
            span = range(places[at], places[at + len(wanted) - 1] + 1)
            if not _overlaps(span, spans):
                spans.append(span)
    return sorted(spans, key=lambda span: span.start)


def _letters(text: str) -> tuple[str, list[int]]:
    """The text's letters and digits alone, and where each came from."""
    places = [at for at, character in enumerate(text) if character.isalnum()]
    return "".join(text[at].lower()[0] for at in places), places


def _overlaps(span: range, others: Sequence[range]) -> bool:
    return any(span.start < other.stop and other.start < span.stop for other in others)


def _candidates(
    text: str, clauses: Sequence[Clause], spans: Sequence[range]
) -> Iterator[Candidate]:
    spoken = {word.start for clause in clauses for word in clause.said}
    for span in spans:
        quote = text[span.start : span.stop]
        words = [word._replace(start=word.start + span.start) for word in read_words(quote)]
        is_line = words[-1].start in spoken
        # Single words are not beats, or one stunt could be cut up and sold several times.
        if len(words) > 1 or is_line or foreign.is_unspaced(quote):
            yield Candidate(quote, words, kind_of(words, is_line))
