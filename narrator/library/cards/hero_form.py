"""Where each thing on a hero's card belongs, and what is in doubt once all of it has been read."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from narrator.library.cards.markup import Line, label_key
from narrator.library.cards.ratings import Rated, is_chi
from narrator.library.draft import Draft, at, quoted
from narrator.library.tables import pronoun
from rules import limits
from rules.errors import Ambiguous, Unreadable
from rules.system import SheetPrompt


@dataclass(frozen=True)
class _Entry:
    """A rating, and where the card had it."""

    rated: Rated
    line: int
    heading: str | None  # the list that the card put it in


class HeroForm:
    """Collects a card's fields and ratings. `finish` sorts them into a draft."""

    def __init__(self, prompts: Sequence[SheetPrompt]) -> None:
        self.draft = Draft()
        self.may_hold_title = False  # an unlabelled name may run on: "Arika, martial artist"
        self._answers = {prompt.key: prompt.answer for prompt in prompts}
        self._entries: list[_Entry] = []
        self._doubt: tuple[Rated, Line, str] | None = None

    def answer(self, key: str) -> str | None:
        return self._answers.get(key)

    def has(self, key: str) -> bool:
        return key in self.draft.data

    def any_ratings(self) -> bool:
        return bool(self._entries)

    def put(self, key: str, value: object, line: int) -> None:
        if self.has(key):
            earlier = self.draft.lines[key,]
            raise Ambiguous(f"The {key} was already given on line {earlier}. Keep one.")
        self.draft.data[key] = value
        self.draft.lines[key,] = line

    def extend(self, key: str, items: list[str], line: int) -> None:
        self.draft.data.setdefault(key, []).extend(items)
        self.draft.lines.setdefault((key,), line)

    def rate(self, rated: Rated, line: int, heading: str | None) -> None:
        self._entries.append(_Entry(rated, line, heading))
        if rated.note:
            self.set_aside(rated.note, line)

    def set_aside(self, text: str, line: int) -> None:
        self.draft.note(line, f"{quoted(text)} is a note, and plays no part in the game.")

    def add_backstory(self, text: str, line: int) -> None:
        told = f"{self.draft.data.get('backstory', '')} {text}".strip()
        if len(told) > limits.ACTION_CHARACTERS:
            self.set_aside(text, line)
        else:
            self.draft.data["backstory"] = told

    def doubt(self, rated: Rated, line: Line, first: bool, follows_name: bool) -> None:
        """Remember a rating that stands where the name or the title would."""
        if rated.loose and not line.listed and not is_chi(rated) and (first or follows_name):
            self._doubt = self._doubt or (rated, line, "name" if first else "title")

    def finish(self) -> Draft:
        self._name_from_first_line()
        self._settle_doubt()
        if not self.has("name"):
            raise Unreadable(at(1, "The hero has no name. Start with a line like 'Name: Arika'."))
        self._part_name()
        chi = self._chi() if self.answer("chi") == "number" else None
        for entry in self._entries:
            try:
                self._place(entry, entry is chi)
            except Ambiguous as error:
                raise Ambiguous(at(entry.line, str(error))) from None
        if self.answer("chi") and not self.has("chi"):
            self.draft.note(None, "No Chi is given, so the hero has the usual amount.")
        return self.draft

    def _name_from_first_line(self) -> None:
        """As in "Arika: Kusari-gama 3", when nothing else gives a name."""
        if self.has("name") or not self._entries:
            return
        first = self._entries[0]
        name, *skill = re.split(": | [–—-] ", first.rated.name, maxsplit=1)
        if skill and not first.heading:
            self.put("name", name, first.line)
            self._entries[0] = replace(first, rated=replace(first.rated, name=skill[0]))
            self._doubt = None

    def _settle_doubt(self) -> None:
        """One rating written unlike all the rest may be no rating: "Agent 3"."""
        if not self._doubt:
            return
        rated, line, role = self._doubt
        others = [each for each in self._entries if each.line != line.number]
        skills = [each for each in others if not is_chi(each.rated)]
        if not skills or any(each.rated.loose for each in others):
            return
        if role == "name":
            vacant = self.may_hold_title or not self.has("name")
        else:
            vacant = not self.has("title") and skills[0].line > line.number + 1
        if vacant:
            fix = f"Write '{role.title()}: {line.text}', or '{rated.name}: {rated.rating}'."
            raise Ambiguous(at(line.number, f"Is this the {role} or a skill? {fix}"))

    def _part_name(self) -> None:
        data, line = self.draft.data, self.draft.lines["name",]
        for key in [key for key in ("name", "title") if key in data]:
            tail = re.search(
                r"[(\[,\t–—-] ?(\w{2,4}(?: ?/ ?\w{2,6}){1,2}|she|he|they)\b[)\]]?", data[key], re.I
            )
            if tail and pronoun(tail[1]) and (tail[0][0] in "([" or "/" in tail[1]):
                data[key] = data[key][: tail.start()].rstrip() + data[key][tail.end() :]
                if not self.has("pronouns"):
                    self.put("pronouns", tail[1], self.draft.lines[key,])
        if self.may_hold_title and not self.has("title"):
            parts = re.split(
                r", (?![JS]r\b)|: | [–—-] |—|\t| \((?=[^()]*+\)$)", data["name"], maxsplit=1
            )
            if len(parts) == 2 and all(parts):
                data["name"] = parts[0]
                self.put("title", parts[1] if "(" in parts[1] else parts[1].removesuffix(")"), line)

    def _chi(self) -> _Entry | None:
        """Luck or Life is Chi, unless the card has Chi too and lists it among the skills."""
        found = [each for each in self._entries if is_chi(each.rated)]
        proper = [each for each in found if is_chi(each.rated, by_name=True)]
        rivals = [each for each in found if each in proper or not each.heading] or found
        if len(rivals) > 1:
            one, other = rivals[:2]
            raise Ambiguous(
                f"Line {other.line}: {quoted(other.rated.name)} and {quoted(one.rated.name)} (line "
                f"{one.line}) could each be Chi. Keep one, or list a skill under 'Skills:'."
            )
        return rivals[0] if rivals else None

    def _place(self, entry: _Entry, chi: bool) -> None:
        name, rating = entry.rated.name, entry.rated.rating
        key = "chi" if chi else label_key(name).replace(" ", "_")
        lists = [key for key, answer in self._answers.items() if answer == "ratings"]
        if self.answer(key) == "number" or not lists:
            self.put(key, rating, entry.line)
            return
        if len(lists) > 1 and entry.heading not in lists:
            headings = ", ".join(f"'{each.title()}:'" for each in lists)
            raise Ambiguous(f"Which list is {quoted(name)} in? Put it under one of {headings}.")
        key = lists[0] if len(lists) == 1 else str(entry.heading)
        if earlier := self.draft.lines.get((key, name.casefold())):
            raise Ambiguous(f"{quoted(name)} was already rated on line {earlier}. Keep one.")
        self.draft.data.setdefault(key, {})[name] = rating
        self.draft.lines[key, name.casefold()] = self.draft.lines[key,] = entry.line
