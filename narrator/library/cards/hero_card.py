"""A hero typed as plain text. The game's sheet prompts say which labels it has."""

import re
from collections.abc import Sequence
from dataclasses import replace

from narrator.library.cards import WORDS
from narrator.library.cards.hero_form import HeroForm
from narrator.library.cards.hero_labels import Labels
from narrator.library.cards.markup import Line, label_key, plain_lines
from narrator.library.cards.ratings import (
    Rated,
    bare,
    is_chi,
    pieces,
    rated,
    ratings_in,
    unrated,
)
from narrator.library.draft import Draft, prefixed, quoted
from narrator.library.tables import pronoun
from rules.errors import Ambiguous, Refused, Unreadable
from rules.system import SheetPrompt

_LISTS = ("ratings", "names")
_PROSE = ("aside", "backstory")
_SENTENCE = 7  # words
_CARD_CHARACTERS = 30_000


def read_card(text: str, prompts: Sequence[SheetPrompt]) -> Draft:
    """A card as a draft. What could be read two ways raises `Ambiguous`, with the line."""
    card = _Card(prompts)
    for line in card.labels.rejoined(_card_lines(text)):
        with prefixed(f"Line {line.number}"):
            card.read(line)
    return card.finish()


def named_game(text: str) -> tuple[str, int] | None:
    """The game that a card names, and the line. It says how the rest is to be read."""
    for line in _card_lines(text):
        if found := re.fullmatch(r"(?i)(?:system|game) ?[:=\t]\s?+(\D++)", line.text):
            return label_key(found[1]).replace(" ", "-"), line.number
    return None


def _card_lines(text: str) -> list[Line]:
    if len("".join(text.split())) > _CARD_CHARACTERS:
        raise Refused(f"A hero's card holds at most {_CARD_CHARACTERS:,} characters. Shorten it.")
    if re.match(r'\s*+\{\s*+"', text):
        raise Unreadable("This is JSON. A sheet is TOML, or plain lines like 'Stealth: 3'.")
    return list(plain_lines(text))


class _Card:
    """Reads a card a line at a time, remembering which heading it is under."""

    def __init__(self, prompts: Sequence[SheetPrompt]) -> None:
        self.form = HeroForm(prompts)
        self.labels = Labels(prompts)
        self.section: str | None = None  # the heading that lines now fall under
        self.section_used = False
        self.unlabelled: list[tuple[Line, bool]] = []  # each with whether it follows the name
        self.after_name = False
        self.started = False

    def read(self, line: Line) -> None:
        follows_name, self.after_name = self.after_name, False
        if (line.after_gap and self.section_used) or line.heading:
            self.section = None
        cells = [label_key(cell) for cell in re.split("[\t,;]", line.text)]
        if len(cells) > 1 and set(cells) <= WORDS.listing("column headings"):
            return
        key, value = self.labels.split(line.text)
        if key and not value:
            self.section, self.section_used = key, False
        elif key:
            self.section = self.section if self._is_ratings(self.section) else None
            self._field(key, value, line)
        elif self.section and self._belongs(self.section, line.text):
            self._under_heading(self.section, line)
        else:
            self.section = None
            self._unlabelled(line, follows_name)

    def _field(self, key: str, value: str, line: Line) -> None:
        if key in ("aside", "figure"):
            self.form.set_aside(line.text, line.number)
        elif key == "backstory" and not self.form.answer(key):
            self.form.add_backstory(value, line.number)
        elif self._is_ratings(key):
            self._rate(ratings_in(value, listed=True), line, key)
        elif key == "gear" or self.form.answer(key) in _LISTS:
            self._list(key, value, line)
        elif key in ("name", "title"):
            text = self._before_ratings(value, line)
            if key == "title" and _is_skill(text) and re.search(r"\D[1-5]\)?$", text):
                raise Ambiguous(f"Is {quoted(text)} the title or a skill? A title has no rating.")
            self.form.put(key, text, line.number)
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
        if key in _PROSE and (entry := rated(line.text)) and len(line.text.split()) < 5:
            raise Ambiguous(f"Is {quoted(entry.name)} a skill? If so, put 'Skills:' above it.")
        if key not in (*_PROSE, "gear") and self.form.answer(key) not in _LISTS:
            self.section = None
        self._field(key, line.text, line)

    def _unlabelled(self, line: Line, follows_name: bool) -> None:
        first = not self.started and not self.form.has("name")
        self.started = True
        if (first and self._heading(line.text)) or self._is_remark(line):
            self.started = not first
            return
        if pronoun(line.text):
            self.form.put("pronouns", line.text, line.number)
            self.after_name = follows_name
            return
        text = self._before_ratings(line.text, line, colon=True) if first else line.text
        parts = pieces(text)
        entry = (rated(bare(parts[-1])) or rated(text)) if parts else None
        if entry and not _is_a_name(entry, line, first, follows_name):
            self.form.doubt(entry, line, first, follows_name)
            self._rate(ratings_in(text), line, None)
        elif any(rated(bare(each)) for each in parts[:-1]):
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
        too_short = len(text.split()) < 3 and not explains and text[0] not in '"“('
        if too_short or pronoun(text) or rated(text):
            return False
        only_a_name = len(self.unlabelled) == (0 if self.form.has("name") else 1)
        if only_a_name and not self.form.any_ratings():
            return False  # a long title
        self.form.set_aside(text, line.number)
        return True

    def _heading(self, text: str) -> bool:
        words = label_key(text).split()
        return (set(words) <= WORDS.listing("card headings") and len(words) > 1) or (
            text.endswith(":") and bool({"character", "hero", "sheet"} & set(words))
        )

    def _is_ratings(self, key: str | None) -> bool:
        return key == "ratings" or (key is not None and self.form.answer(key) == "ratings")

    def _belongs(self, section: str, text: str) -> bool:
        """Whether a line falls under the heading above it, which may be a field left blank."""
        if self._is_ratings(section):
            return True
        if section in (*_PROSE, "gear") or self.form.answer(section) == "names":
            return not (len(text) < 30 and is_chi(rated(text)))
        return not _is_skill(bare("".join(pieces(text)[:1])))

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
        elif re.search(r"(?i)\w(?<!level)(?<!rank)(?<!grade) [1-5] \w", text):
            raise Ambiguous(
                f"Is {quoted(text)} the title or a skill? Put 'Title:' before it, "
                "or a dash between the rating and the note."
            )
        elif follows_name or before_name:
            self.form.put("title", text, line.number)
        else:
            raise Unreadable(unrated(line.text))


def _is_skill(text: str) -> bool:
    entry = rated(text)
    return entry is not None and entry.rating < 10 and not _is_numbered(entry)


def _is_numbered(entry: Rated) -> bool:
    last = label_key(entry.name).rpartition(" ")[2]
    return entry.loose and last in WORDS.listing("numbered things")


def _is_a_name(entry: Rated, line: Line, first: bool, follows_name: bool) -> bool:
    """As "Agent 47" is on the first line, and "Chief of Section 9" on the second."""
    if first and entry.loose and not is_chi(entry) and (entry.rating > 9 or line.heading):
        return True
    return (first or follows_name) and (_is_numbered(entry) or " 00" in line.text)
