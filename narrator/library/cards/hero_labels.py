"""The labels on a hero's card: those that any game's may have, and one game's own."""

import re
from collections.abc import Sequence
from dataclasses import replace

from narrator.library.cards import WORDS
from narrator.library.cards.markup import Line, label_key
from narrator.library.cards.ratings import bare, lone_rating, pieces, rated
from rules.system import SheetPrompt

_LABEL = r"([^:=\t–—]{1,40}?)(?: ?[:=\t–—]| - |$)[ \t:=]*+"


class Labels:
    """Finds the labels on a card for one game."""

    def __init__(self, prompts: Sequence[SheetPrompt]) -> None:
        self._answers = {prompt.key: prompt.answer for prompt in prompts}
        self._keys = {
            **WORDS.pairs("hero labels"),
            **{label_key(key): key for key in self._answers},
        }

    def rejoined(self, lines: list[Line]) -> list[Line]:
        """One field a line: a number alone joins its name, and "Name: A, Chi: 3" is parted."""
        result: list[Line] = []
        for line in lines:
            above = result[-1].text if result else ""
            alone = above.endswith(":") or not re.search(r"[)\]\d] [(–—-]? ?[^\W\d]", line.text)
            above_is_rated = re.search(r"\d\W*$|[●★]", above[-9:])
            if above and not above_is_rated and lone_rating(line.text) and alone:
                result[-1] = replace(result[-1], text=f"{above.rstrip(':')}: {line.text}")
                continue
            parts = [""]
            for piece in pieces(line.text) if re.search("[:=]", line.text) else [line.text]:
                label = re.match(r"([^:=]{1,40})[:=]", bare(piece))
                if label and label_key(label[1]) in self._keys and parts[-1]:
                    parts.append(bare(piece))
                else:
                    parts[-1] += piece
            result += [replace(line, text=part) for part in parts]
        return result

    def split(self, text: str) -> tuple[str | None, str]:
        """The key that a line's label stands for, and the value after it."""
        label = re.match(_LABEL, text)
        words = label_key(label[1]) if label else ""
        key = self._keys.get(re.sub(r"(?<=skill|trait) \d$", "", words))
        if not label or not key:
            return self._split_without_colon(text)
        value = text[label.end() :]
        if (not value or self._answers.get(key) == "number") and rated(pieces(text)[0]):
            return None, ""
        may_be_a_number = key in ("name", "figure") or self._answers.get(key) == "text"
        if lone_rating(value) and not may_be_a_number:
            return None, ""  # "Weapons: 3" is a skill
        if words in ("weakness", "flaw") and (entry := rated(value)) and entry.rating == 1:
            return "ratings", value
        return key, value

    def _split_without_colon(self, text: str) -> tuple[str | None, str]:
        """As in "Age 24", or a spreadsheet's "Title,Drifter"."""
        found = re.fullmatch(r"(\w++)([ ,;]) ?(.++)", text)
        if not found:
            return None, ""
        label, gap, value = found[1].casefold(), found[2], found[3]
        key = self._keys.get(label)
        a_list = label in ("skills", "traits") and not lone_rating(value)
        a_figure = key == "figure" and value.isdigit()
        a_cell = key in ("name", "title", "pronouns") and gap != " "
        not_a_skill = label in ("name", "pronouns") and not rated(text)
        return (key, value) if a_list or a_figure or a_cell or not_a_skill else (None, "")
