"""Lines as they are typed on cards and forums, with the decoration taken off."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from narrator.library.draft import at
from narrator.user.safe_text import printable, without_markdown
from rules import limits
from rules.errors import Refused
from rules.matching import slug

_TAGS = (
    r"(?i)\[/?(?:[biu]|size|colou?r|font|center|quote|code|spoiler|list|h\d)(?:=[^\[\]]{0,40})?\]"
    r"|</?(?:[biup]|br|em|strong|ul|ol|h\d) ?/?>|[\u200b\u2060\xad]"
)
_FANCY = "[\uff01-\uff5e\U0001d400-\U0001d7ff]+"  # full-width, and the bold that forums fake
_BULLET = r"(?:[-*+–—~o] |[-*+–—](?=[^\W\d])(?!.*\*)|[•·‣→■-➿⬀-⯿🀀-🫿]\ufe0f? ?|\[[*x ]\] ?|<li>)"
_NUMBERED = r"(?:\(?(\d{1,2})[.)](?: |(?=[^\W\d]))|[a-d]\) )"


@dataclass(frozen=True)
class Line:
    """A line's bare text, and what its decoration said about it."""

    number: int
    text: str  # a tab stands for any wide gap, or the edge of a table's cell
    heading: bool = False
    listed: bool = False
    item: int | None = None  # its number in a numbered list
    indented: bool = False
    after_gap: bool = False


def plain_lines(text: str) -> Iterator[Line]:
    """Every line that says something."""
    gap = True
    for number, raw in enumerate(text.split("\n"), 1):
        if len(raw) > limits.ACTION_CHARACTERS:
            limit = f"{limits.ACTION_CHARACTERS:,} characters"
            raise Refused(at(number, f"This line is longer than the limit of {limit}."))
        line = _undecorated(number, raw, gap) if raw.strip() else Line(number, "")
        gap = not any(each.isalnum() or each in "●★" for each in line.text)
        if not gap:
            yield line


def label_key(text: str) -> str:
    """Just the words, in lower case: "Hero's Name:" gives "hero s name"."""
    return slug(text).replace("-", " ")


def _undecorated(number: int, raw: str, after_gap: bool) -> Line:
    text = unicodedata.normalize("NFC", re.sub(_TAGS, "", printable(raw))).replace("</li>", "")
    text = re.sub(_FANCY, lambda letters: unicodedata.normalize("NFKC", letters[0]), text)
    indented = text[:1].isspace()
    text = text.strip().lstrip("> \t")
    if text.startswith(("```", "~~~")):
        return Line(number, "")
    heading = bool(re.match(r"#|==|--+ ?\w", text))
    if heading:
        text = text.strip("#=- \t")
    text = re.sub(r"^(\S{1,4})\s++", r"\1 ", text) if re.match(r"\W|\d++[.)]", text) else text
    bullet = re.match(_BULLET + r"(?:\[[x ]\] )?", text)
    text = text[bullet.end() :] if bullet else text
    text = without_markdown(text)
    text = re.sub(r"^\*\*(?=\w)|(?<=\w)\*\*$", "", text)  # bold that spans lines
    numbered = re.match(_NUMBERED, text)
    text = text[numbered.end() :] if numbered else text
    text = re.sub(r"(?<=[\d)])  (?=[A-Z])", "\t", text)
    text = re.sub(r"\s++", lambda gap: "\t" if "\t" in gap[0] or gap[0][2:] else " ", text)
    text = re.sub(r"[ \t]?[|│][ \t|]*+", "\t", text).strip()
    item = int(numbered[1]) if numbered and numbered[1] else None
    return Line(number, text, heading, bool(bullet or numbered), item, indented, after_gap)
