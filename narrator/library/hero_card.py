"""A hero typed as plain text. The game's sheet prompts say which labels it has."""

import re
from collections.abc import Sequence
from dataclasses import replace

from narrator.english.lexicon import listing, pairs
from narrator.library.draft import Draft, prefixed, quoted
from narrator.library.hero_form import HeroForm, is_chi
from narrator.library.markup import Line, label_key, plain_lines
from narrator.library.ratings import Rated, bare, lone_rating, pieces, rated, ratings_in, unrated
from narrator.library.tables import pronoun
from rules.errors import Ambiguous, Unreadable
from rules.system import SheetPrompt

_LABEL = r"([^:=\t–—]{1,40}?)(?: ?[:=\t–—]| - |$)[ \t:=]*+"
_LISTS = ("ratings", "names")
_SENTENCE = 7  # words


def read_card(text: str, prompts: Sequence[SheetPrompt]) -> Draft:
    card = _Card(prompts)
    for line in card.rejoined(list(plain_lines(text))):
        with prefixed(f"Line {line.number}"):
            card.read(line)
    return card.finish()


def named_game(text: str) -> str | None:
    """The game that a card names, which has to be known before the rest can be read."""
    for line in plain_lines(text):
        if found := re.fullmatch(r"(?i)(?:system|game) ?[:=\t] ?(\D.*)", line.text):
            return label_key(found[1]).replace(" ", "-")
    return None


class _Card:
    def __init__(self, prompts: Sequence[SheetPrompt]) -> None:
        self.form = HeroForm(prompts)
        self.labels = {**pairs("hero labels"), **{label_key(p.key): p.key for p in prompts}}
        self.section: str | None = None  # the heading that lines now fall under
        self.section_used = False
        self.unlabelled: list[tuple[Line, bool]] = []  # each with whether it follows the name
        self.after_name = False
        self.started = False

    def rejoined(self, lines: list[Line]) -> list[Line]:
        """One field a line: a number alone joins its name, and "Name: A, Chi: 3" is parted."""
        result: list[Line] = []
        for line in lines:
            above = result[-1].text if result else ""
            alone = above.endswith(":") or not re.search(r"[)\]\d] [(–—-]? ?[^\W\d]", line.text)
            if above and lone_rating(line.text) and alone and not rated(above):
                result[-1] = replace(result[-1], text=f"{above.rstrip(':')}: {line.text}")
                continue
            parts = [""]
            for piece in pieces(line.text) if re.search("[:=]", line.text) else [line.text]:
                label = re.match(r"([^:=]{1,40})[:=]", bare(piece))
                if label and label_key(label[1]) in self.labels and parts[-1]:
                    parts.append(bare(piece))
                else:
                    parts[-1] += piece
            result += [replace(line, text=part) for part in parts]
        return result

    def read(self, line: Line) -> None:
        follows_name, self.after_name = self.after_name, False
        if (line.after_gap and self.section_used) or line.heading:
            self.section = None
        cells = [label_key(cell) for cell in re.split("[\t,;]", line.text)]
        if len(cells) > 1 and set(cells) <= listing("column headings"):
            return
        key, value = self._label(line.text)
        if key and not value:
            self.section, self.section_used = key, False
        elif key:
            self.section = self.section if self._is_ratings(self.section) else None
            self._field(key, value, line)
        elif self.section and not self._is_chi(line.text):
            self._under_heading(self.section, line)
        else:
            self._unlabelled(line, follows_name)

    def _label(self, text: str) -> tuple[str | None, str]:
        """The key that a line's label stands for, and the value after it."""
        label = re.match(_LABEL, text)
        words = label_key(label[1]) if label else ""
        key = self.labels.get(re.sub(r"(?<=skill|trait) \d$", "", words))
        if not label or not key:
            return self._label_without_colon(text)
        value = text[label.end() :]
        if (not value or self.form.answer(key) == "number") and rated(text):
            return None, ""
        if lone_rating(value) and key not in ("name", "figure") and self.form.answer(key) != "text":
            return None, ""  # "Weapons: 3" is a skill
        if words in ("weakness", "flaw") and (entry := rated(value)) and entry.rating == 1:
            return "ratings", value
        return key, value

    def _label_without_colon(self, text: str) -> tuple[str | None, str]:
        """As in "Age 24", or a spreadsheet's "Title,Drifter"."""
        found = re.fullmatch(r"(\w++)([ ,;]) ?(.++)", text)
        key = self.labels.get(found[1].casefold()) if found else None
        if found and (
            (key == "figure" and found[3].isdigit())
            or (key in ("name", "title", "pronouns") and found[2] != " ")
            or found[1].casefold() in ("name", "pronouns")
        ):
            return key, found[3]
        return None, ""

    def _field(self, key: str, value: str, line: Line) -> None:
        if key in ("aside", "figure"):
            self.form.set_aside(line.text, line.number)
        elif self._is_ratings(key):
            self._rate(ratings_in(value, listed=True), line, key)
        elif key == "gear" or self.form.answer(key) in _LISTS:
            self._list(key, value, line)
        elif key in ("name", "title"):
            self.form.put(key, self._before_ratings(value, line), line.number)
            self.after_name = key == "name"
        elif self.form.answer(key) == "number":
            raise Unreadable(f"{quoted(line.text)} needs a number, like '{key.title()}: 3'.")
        else:
            self.form.put(key, value, line.number)

    def _list(self, key: str, value: str, line: Line) -> None:
        items = [bare(piece).rstrip(".") for piece in pieces(value)]
        for item in items if key == "gear" else ():
            if re.search(r"\D(?<![x×])(?<![x×] )[ (][1-5]\)?$", item.replace(":", ": ")):
                raise Ambiguous(
                    f"{quoted(item)} could be gear or a skill. "
                    "List it under 'Skills:', or write a quantity like 'x3'."
                )
        self.form.extend(key, items, line.number)

    def _under_heading(self, key: str, line: Line) -> None:
        self.section_used = True
        if self._is_ratings(key):
            if not self._is_remark(line):
                self._rate(ratings_in(line.text), line, key)
            return
        if key == "aside" and (entry := rated(line.text)) and len(line.text.split()) < 5:
            raise Ambiguous(f"Is {quoted(entry.name)} a skill? If so, put 'Skills:' above it.")
        if key not in ("aside", "gear") and self.form.answer(key) not in _LISTS:
            self.section = None
        self._field(key, line.text, line)

    def _unlabelled(self, line: Line, follows_name: bool) -> None:
        first, self.started = not self.started and not self.form.has("name"), True
        if (first and self._heading(line.text)) or self._is_remark(line):
            self.started = not first
            return
        if pronoun(line.text):
            self.form.put("pronouns", line.text, line.number)
            self.after_name = follows_name
            return
        text = self._before_ratings(line.text, line, colon=True) if first else line.text
        entry = rated(bare(pieces(text)[-1])) or rated(text) if pieces(text) else None
        if entry and not _is_a_name(entry, line, first, follows_name):
            self.form.doubt(entry, line, first, follows_name)
            self._rate(ratings_in(text), line, None)
        elif len(pieces(text)) > 1 and any(rated(bare(each)) for each in pieces(text)[:-1]):
            self._rate(ratings_in(text), line, None)
        else:
            self.after_name = not self.unlabelled and not self.form.has("name")
            self.unlabelled.append((replace(line, text=text), follows_name))

    def _before_ratings(self, text: str, line: Line, *, colon: bool = False) -> str:
        """Take the ratings off a whole hero on one line: "Arika: Kusari-gama 3, Chi 3"."""
        parts = pieces(text)
        start = next((n for n, part in enumerate(parts) if _is_skill(bare(part))), None)
        if start is None:
            return text
        head, tail = "".join(parts[:start]), "".join(parts[start:])
        lead = re.match(r"([^:–—\d]{1,80}?)(?::| [–—-]) (?=[^\W\d])", bare(tail))
        if lead and len(parts) > 1 and _is_skill(bare(parts[start])[lead.end() :]):
            head = f"{head}, {lead[1]}" if head else lead[1]
            tail = bare(tail)[lead.end() :]
        elif not head or (colon and len(parts) == start + 1 and not is_chi(rated(bare(tail)))):
            return text
        self._rate(ratings_in(bare(tail), listed=True), line, None)
        return head

    def _is_remark(self, line: Line) -> bool:
        """Set aside a sentence, so long as no rating may be hiding in it."""
        text = line.text
        wordy = len(text.split()) >= _SENTENCE or text[0] in '"“(' or text[-1] in ".!?"
        explains = line.indented and text[0].islower()
        expected = self.form.has("name") or self.unlabelled
        if not expected or not (wordy or explains) or re.search(r"(?<!\d)\d(?![\d\w])|[●★]", text):
            return False
        if (
            pronoun(text)
            or rated(text)
            or (len(text.split()) < 3 and not explains and text[0] not in '"“(')
        ):
            return False
        if not self.form.any_ratings() and len(self.unlabelled) + self.form.has("name") == 1:
            return False  # a long title
        self.form.set_aside(text, line.number)
        return True

    def _heading(self, text: str) -> bool:
        words = label_key(text).split()
        return (set(words) <= listing("card headings") and len(words) > 1) or (
            text.endswith(":") and bool({"character", "hero", "sheet"} & set(words))
        )

    def _is_ratings(self, key: str | None) -> bool:
        return key == "ratings" or (key is not None and self.form.answer(key) == "ratings")

    def _is_chi(self, text: str) -> bool:
        return not self._is_ratings(self.section) and len(text) < 30 and is_chi(rated(text))

    def _rate(self, entries: list[Rated], line: Line, heading: str | None) -> None:
        for entry in entries:
            self.form.rate(entry, line.number, heading)

    def finish(self) -> Draft:
        for line, follows_name in self.unlabelled:
            with prefixed(f"Line {line.number}"):
                self._name_or_title(line, follows_name)
        return self.form.finish()

    def _name_or_title(self, line: Line, follows_name: bool) -> None:
        text = line.text.removesuffix(":")
        in_a_list = line.listed and self.form.any_ratings() and not self.unlabelled[0][0].listed
        before_name = line.number + 1 == self.form.draft.lines.get(("name",))
        if not self.form.has("name"):
            self.form.put("name", text, line.number)
            self.form.may_hold_title = True
        elif self.form.has("title") or in_a_list or ":" in text or text != line.text:
            raise Unreadable(unrated(line.text))
        elif follows_name or before_name:
            self.form.put("title", text, line.number)
        else:
            raise Unreadable(unrated(line.text))


def _is_skill(text: str) -> bool:
    entry = rated(text)
    return entry is not None and entry.rating < 10 and not _is_numbered(entry)


def _is_numbered(entry: Rated) -> bool:
    last = label_key(entry.name).rpartition(" ")[2]
    return entry.loose and last in listing("numbered things")


def _is_a_name(entry: Rated, line: Line, first: bool, follows_name: bool) -> bool:
    """As "Agent 47" is on the first line, and "Chief of Section 9" on the second."""
    if first and entry.loose and not is_chi(entry) and (entry.rating > 9 or line.heading):
        return True
    return (first or follows_name) and (_is_numbered(entry) or " 00" in line.text)
