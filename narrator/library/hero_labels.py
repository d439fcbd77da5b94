"""The labels on a hero's card: those that any game's may have, and one game's own."""

import re
from collections.abc import Sequence
from dataclasses import replace

from narrator.language.retelling.lexicon import pairs
from narrator.library.markup import Line, label_key
from narrator.library.ratings import bare, lone_rating, pieces, rated
from rules.system import SheetPrompt

_LABEL = r"([^:=\t–—]{1,40}?)(?: ?[:=\t–—]| - |$)[ \t:=]*+"


class Labels:
    def __init__(self, prompts: Sequence[SheetPrompt]) -> None:
        self._answers = {prompt.key: prompt.answer for prompt in prompts}
        self._keys = {**pairs("hero labels"), **{label_key(key): key for key in self._answers}}

    def rejoined(self, lines: list[Line]) -> list[Line]:
        """One field a line: a number alone joins its name, and "Name: A, Chi: 3" is parted."""
        result: list[Line] = []
        for line in lines:
            above = result[-1].text if result else ""
            alone = above.endswith(":") or not re.search(r"[)\]\d] [(–—-]? ?[^\W\d]", line.text)
            if (
                above
                and lone_rating(line.text)
                and alone
                and not re.search(r"\d\W*$|[●★]", above[-9:])
            ):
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
        if (
            lone_rating(value)
            and key not in ("name", "figure")
            and self._answers.get(key) != "text"
        ):
            return None, ""  # "Weapons: 3" is a skill
        if words in ("weakness", "flaw") and (entry := rated(value)) and entry.rating == 1:
            return "ratings", value
        return key, value

    def _split_without_colon(self, text: str) -> tuple[str | None, str]:
        """As in "Age 24", or a spreadsheet's "Title,Drifter"."""
        found = re.fullmatch(r"(\w++)([ ,;]) ?(.++)", text)
        key = self._keys.get(found[1].casefold()) if found else None
        if found and (
            (found[1].casefold() in ("skills", "traits") and not lone_rating(found[3]))
            or (key == "figure" and found[3].isdigit())
            or (key in ("name", "title", "pronouns") and found[2] != " ")
            or (found[1].casefold() in ("name", "pronouns") and not rated(text))
        ):
            return key, found[3]
        return None, ""
