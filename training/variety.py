"""Makes new lines from the labelled ones, in ways that keep their labels true."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from random import Random

from training.examples import HERE, Example

_LEADS = (
    *("ok so I", "I'm going to", "I want to", "I try to", "I'd like to", "Okay, I", "I'm gonna"),
    *("Then I", "I will", "Yeah, I think I", "I just", "So I'm just going to", "Alright. I"),
    *("This time I", "I'll", "I quickly"),
)
_MAY_I = ("Can I", "Could I", "Maybe I could", "What if I", "How about I", "Is it ok if I")
# What may come before a deed without changing what the line is for.
_BEFORE_ANY = ("free/gesture", "free/look", "free/prepare", "free/table", "free/say", "free/take")
_ON_THE_WAY = ("move/leap", "move/dodge", "move/climb", "free/taunt", "move/chase")


def filled(example: Example, rng: Random) -> Example:
    """One of the lines that a pattern stands for. Any other example is left as it is."""
    if not example.pattern:
        return example
    marked, changed = example.marked, 1
    while changed:
        marked = re.sub(r"\$([a-z]+)", lambda slot: f"({rng.choice(_slots()[slot[1]])})", marked)
        marked, changed = re.subn(r"\(([^()]*)\)", lambda m: rng.choice(m[1].split("|")), marked)
    marked = re.sub(r"(?<=<\w:) | (?=[,.?!>](?:\s|$))", "", " ".join(marked.split()))
    stop = "." if marked[-1] not in '.?!"' and rng.random() < 0.5 else ""
    return replace(example, marked=marked + stop)


@cache
def _slots() -> dict[str, list[str]]:
    text = re.sub(r"(?m)^#.*", "", (HERE / "slots.txt").read_text(encoding="utf-8"))
    _, *parts = re.split(r"(?m)^\[(\w+)\] ", text)
    return dict(zip(parts[::2], map(_alternatives, parts[1::2]), strict=True))


def _alternatives(body: str) -> list[str]:
    """The parts between bars, but for bars inside parentheses."""
    found: list[str] = []
    for piece in body.replace("\n", "").split("|"):
        if found and found[-1].count("(") > found[-1].count(")"):
            found[-1] += f"|{piece}"
        else:
            found.append(piece)
    return found


class Variety:
    """Draws variations on examples, from what the other examples have."""

    def __init__(self, examples: Sequence[Example], rng: Random) -> None:
        self._rng = rng
        self._phrases: dict[tuple[str, str], list[str]] = defaultdict(list)
        self._by_label: dict[str, list[Example]] = defaultdict(list)
        for example in (filled(each, rng) for each in examples):
            self._by_label[example.label].append(example)
            for mark, phrase in re.findall(r"<([mtao]):([^<>\[\]{}]*)>", example.marked):
                self._phrases[self._pool(mark, example)].append(phrase)

    def of(self, example: Example) -> Example:
        """The example, changed in a few ways or in none."""
        example = filled(example, self._rng)
        changes = (
            (0.4, self._other_nouns),
            (0.2, self._two_lines),
            (0.3, self._other_voice),
            (0.22, self._dressed),
            (0.15, self._careless),
        )
        for chance, change in changes:
            if self._rng.random() < chance:
                example = replace(example, marked=change(example))
        return example

    @staticmethod
    def _pool(mark: str, example: Example) -> tuple[str, str]:
        """Any person can stand for another, but a thing only for one that is used alike."""
        return ("t", "") if mark in "ta" else (mark, example.label)

    def _other_nouns(self, example: Example) -> str:
        def other(found: re.Match[str]) -> str:
            return f"<{found[1]}:{self._rng.choice(self._phrases[self._pool(found[1], example)])}>"

        return re.sub(r"<([mtao]):[^<>\[\]{}]*>", other, example.marked)

    def _two_lines(self, example: Example) -> str:
        """With a lesser deed or a remark beside it, as long lines have."""
        if example.intent in ("", "free") and example.label not in _BEFORE_ANY:
            return example.marked
        labels = _BEFORE_ANY if example.intent in ("move", "free") else _BEFORE_ANY + _ON_THE_WAY
        lesser = self._rng.choice(self._by_label[self._rng.choice(labels)])
        aside = re.sub(r"<[mtao]:|>", "", lesser.marked)
        first, second = aside, example.marked
        if lesser.intent == "free" and self._rng.random() < 0.3:
            first, second = second, first
        if first[-1] not in '?!"' and second[:2].lower() == "i " and self._rng.random() < 0.6:
            return first.rstrip(".") + self._rng.choice((" and", ", then", ", and")) + second[1:]
        return f"{first}{'.' if first[-1].isalnum() or first[-1] in ']}' else ''} {second}"

    def _other_voice(self, example: Example) -> str:
        """The network sees no verb endings, so only the pronouns need change."""
        marked = example.marked
        if example.label == "free/table" or '"' in marked or not re.match(r"\[?[Ii] ", marked):
            return marked
        if example.intent != "free" and self._rng.random() < 0.1:
            return (
                re.sub(r"[Ii] ", f"{self._rng.choice(_MAY_I)} ", marked, count=1).rstrip(".") + "?"
            )
        subject = self._rng.choice(("Mei", "She", "", self._rng.choice(_LEADS)))
        marked = re.sub(r"[Ii] ", f"{subject} ".lstrip(), marked, count=1)
        if subject in ("Mei", "She"):
            marked = re.sub(r"\b[Ii]\b(?!')", "she", re.sub(r"\b(?:[Mm]y|me)\b", "her", marked))
        return marked

    def _dressed(self, example: Example) -> str:
        """With words of violence that are not the deed, so that those alone make no attack."""
        marked = example.marked
        if example.label in ("", "free/table") or not marked[0].isalpha() or '"' in marked:
            return marked
        slot = self._rng.choice(("$before", "$after"))
        words = filled(Example(slot, pattern=True), self._rng).marked.rstrip(".")
        return f"{words}, {marked}" if slot == "$before" else f"{marked.rstrip('.')}, {words}."

    def _careless(self, example: Example) -> str:
        dropped = self._rng.choice((r"[.,]", r"\.$", r'"', r"\b(?:the|a|my) ", r"[*]"))
        marked = re.sub(dropped, "", example.marked)
        return marked.lower() if self._rng.random() < 0.5 else marked
