"""A movie typed as scene cards: a heading, a place, a Danger Level, and the ways on."""

import re
from dataclasses import replace
from typing import Any

from narrator.language.inflection import number_values
from narrator.library.cards import WORDS, wushu
from narrator.library.cards.directions import as_endings, as_film, is_ending, path_of
from narrator.library.cards.markup import Line, label_key, plain_lines
from narrator.library.cards.ratings import bare, pieces, rated
from narrator.library.cards.villains import give_pronouns, likely_foes, read_boss, uncounted
from narrator.library.draft import Draft, Place, at, prefixed, quoted
from rules import limits
from rules.errors import Ambiguous, Refused, Unreadable

_HEADING = (
    r"(?i)(?:(?:scene|act) ?#?(?P<number>\d{1,4}|[a-z]++(?:-[a-z]++(?![ \w]))?)|final scene|finale)"
    r"(?:$|(?: ?[:.,)(–—\t-][ \t]?| (?=(?-i:[A-Z])))(?P<rest>.*))"
)
_DANGER = (
    r"(?i)(?:^|(?<=[(\[,;.\t–—-])|(?<=[,;.:–—-] ))"
    r"(?:danger(?:[ -](?:level|rating|lvl))?|DL)(?![a-z])"
)
_LONE_DANGER = _DANGER + r"[ \t:]++\d++(?:$| \()"
_LEVEL = (
    r"(?:[ \t:=(–—]|-(?!\d)|of\b|is\b)*+"
    r"(?P<level>-?\d[\d,./–-]*+(?: (?:or|to|[–/-]) \d++\b(?! \w))?|[a-z]++(?:-[a-z]++)?)?"
)
_ROMAN = {
    name: n
    for n, name in enumerate(["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"], 1)
}
_LISTS = ("props", "hazards", "arms", "faces", "starring")


def read_scene_cards(text: str, title: str) -> Draft:
    """Scene cards as a draft. `title` is used if they give none."""
    cards = _Cards()
    lines = list(plain_lines(text))
    if wushu.is_wushu(lines):
        cards.draft.note(None, wushu.NOTE)
        lines = list(wushu.translated(lines))
    for line in _with_levels(lines):
        with prefixed(f"Line {line.number}"):
            cards.read(line)
    return cards.finish(title)


def _with_levels(lines: list[Line]) -> list[Line]:
    """A Danger Level's number may be on the line below it."""
    joined: list[Line] = []
    for line in lines:
        if joined and line.text[0].isdigit() and re.fullmatch(_DANGER + ":?", joined[-1].text):
            joined[-1] = replace(joined[-1], text=f"{joined[-1].text} {line.text}")
        else:
            joined.append(line)
    return joined


class _Cards:
    """Reads scene cards a line at a time."""

    def __init__(self) -> None:
        self.draft = Draft({"scenes": []})
        self.scenes: list[dict[str, Any]] = self.draft.data["scenes"]
        self.running: Place = ()  # the prose or list that a wrapped line adds to
        self.ended = False

    def read(self, line: Line) -> None:
        awaits_items = self._value(self.running) == []
        if (line.after_gap or line.item) and not awaits_items:
            self.running = ()
        heading = re.match(_HEADING, line.text)
        if heading and (not heading["number"] or _ordinal(heading["number"])):
            self._open_scene(heading, line)
        elif self.scenes and self._danger(line):
            self.running = ()
        elif self._labelled(line):
            pass
        elif self.scenes:
            self._prose(line)
        elif self.draft.data.get("title") and re.match(_LONE_DANGER, line.text):
            raise Unreadable("A Danger Level needs a heading above it, like 'Scene One'.")
        elif "title" in self.draft.data or line.text.endswith(":") or len(line.text) > 100:
            self._set_aside(line)
        else:
            self._put(("title",), line.text.strip('"“”'), line)

    def _open_scene(self, heading: re.Match[str], line: Line) -> None:
        expected = len(self.scenes) + 1
        if expected > limits.SCENES:
            raise Refused(f"A movie has at most {limits.SCENES} scenes.")
        if heading["number"] and _ordinal(heading["number"]) != expected:
            self.draft.note(line.number, f"Going by its place, this is scene {expected}.")
        self.draft.lines["scenes", len(self.scenes)] = line.number
        self.scenes.append({})
        self.running, self.ended = (), False
        if rest := (heading["rest"] or "").strip():
            on_heading = Line(line.number, rest)
            if not self._danger(on_heading):
                self._put(self._in_scene("location"), rest, line)

    def _danger(self, line: Line) -> bool:
        found = re.search(_DANGER + _LEVEL, line.text)
        if not found:
            return False
        level = (found["level"] or "").rstrip(",.-").casefold()
        if not re.match(r"-?\d", level) and level not in number_values():
            if found.start() or not re.match(r"(?i)danger(?: level|:)", line.text):
                return False  # "Danger lurks in every shadow."
            raise Unreadable(f"{quoted(line.text)} needs a number, like 'Danger Level 10'.")
        self._put(self._in_scene("danger"), _number(level), line)
        if before := line.text[: found.start()].rstrip(" \t([,;:–—-"):
            self._prose(Line(line.number, before))
        for extra in re.split(r"(?i)\bplus\b|\+|;", line.text[found.end() :]):
            if extra := extra.strip(" \t,.!:–—-").removeprefix("(").rstrip("(").strip():
                self._extra(extra, line)
        return True

    def _extra(self, text: str, line: Line) -> None:
        """What comes with a Danger Level: "(plus boss Cao Ming ...)", "(plus thin ice!)"."""
        while text.count(")") > text.count("(") and ")" in text[-2:]:
            text = text.rstrip(".!").removesuffix(")").rstrip(" .!,")
        if boss := re.search(r"(?i)\bboss\b[ :,–—-]*+", text):
            lead = text[: boss.start()][: limits.NAME_CHARACTERS]
            self._extra(re.sub(r"(?i)(?:\b(?:and|the|a|final)\b|[ ,])*+$", "", lead), line)
            self._put(self._in_scene("boss"), read_boss(text[boss.end() :]), line)
        elif re.search(r"\d", text) and (entry := rated(text)):
            raise Ambiguous(f"Is {quoted(entry.name)} a boss? If so, write 'plus boss' before it.")
        elif re.fullmatch(r"(?i)no (?:fight(?:ing)?|combat|foes|enemies)|non-?combat", text):
            self._put(self._in_scene("fight"), False, line)
        elif text.strip(")]") and re.search(r"(?i)\bplus\b|\+", line.text):
            self.scenes[-1].setdefault("hazards", []).append(text)
        elif text.strip(")]"):
            self._set_aside(Line(line.number, text))

    def _labelled(self, line: Line) -> bool:
        found = re.match(r"([^:=\t]{1,20}?)(?: ?[:=\t]| [–—-] |$)[ \t]?(.*)", line.text)
        label, value = (label_key(found[1]), found[2]) if found else ("", "")
        place: Place
        if self.scenes and label in WORDS.pairs("scene labels"):
            place = self._in_scene(WORDS.pairs("scene labels")[label])
        elif label in WORDS.pairs("movie labels") and not (
            self.scenes and label in ("name", "title")
        ):
            place = (WORDS.pairs("movie labels")[label],)
        else:
            return False
        if place[-1] == "location" and "location" in self.scenes[-1]:
            named = self.draft.lines[place]  # "Scene 1: The Deal" was the scene's name
            if named == self.draft.lines[place[:-1]]:
                self._set_aside(Line(named, self.scenes[-1].pop("location")))
        if place[-1] in _LISTS:
            self._put(place, _items(value), line)
        else:
            self._put(place, read_boss(value) if place[-1] == "boss" else value, line)
        self.running = place if place[-1] in (*_LISTS, "opening") or not value else ()
        return True

    def _prose(self, line: Line) -> None:
        scene = self.scenes[-1]
        path = path_of(line) if "danger" in scene else None
        if isinstance(running := self._value(self.running), list) and (line.listed or not running):
            running += _items(line.text)
        elif path:
            self.running = self._in_scene(path)
            self._put(self.running, line.text, line)
        elif isinstance(running, str):
            self._holder(self.running)[self.running[-1]] = f"{running} {line.text}".strip()
            self._bound(self.running)
        elif "location" not in scene:
            self._put(self._in_scene("location"), line.text, line)
        elif is_ending(line.text):
            self.running, self.ended = ("won",), True
            self._put(self.running, line.text, line)
        elif self.ended or line.item:
            self._set_aside(line)
        else:
            self.running = self._in_scene("opening")
            self.draft.lines.setdefault(self.running, line.number)
            scene["opening"] = f"{scene.get('opening', '')} {line.text}".strip()
            self._bound(self.running)

    def _bound(self, place: Place) -> None:
        if len(self._value(place)) > limits.ACTION_CHARACTERS:
            raise Refused(f"The {place[-1]} is over {limits.ACTION_CHARACTERS:,} characters long.")

    def _in_scene(self, key: str) -> Place:
        return ("scenes", len(self.scenes) - 1, key)

    def _holder(self, place: Place) -> dict[Any, Any]:
        return self.scenes[-1] if len(place) > 1 else self.draft.data

    def _value(self, place: Place) -> Any:
        return self._holder(place).get(place[-1]) if place else None

    def _put(self, place: Place, value: object, line: Line) -> None:
        if self._value(place) is not None:
            raise Ambiguous(
                f"The {place[-1]} was already given on line {self.draft.line(place)}. Keep one, "
                "or start the next scene with a heading like 'Scene Two'."
            )
        self._holder(place)[place[-1]] = value
        self.draft.lines[place] = line.number

    def _set_aside(self, line: Line) -> None:
        self.draft.note(line.number, f"{quoted(line.text)} is a note, and is not shown in play.")

    def finish(self, title: str) -> Draft:
        data = self.draft.data
        if not self.scenes:
            raise Unreadable(
                "There are no scenes here. Start each with a heading like 'Scene One', "
                "then its place, then 'Danger Level 10'."
            )
        if "title" not in data:
            data["title"] = title or "Untitled"
            self.draft.note(None, f"No title is given, so it is called {quoted(data['title'])}.")
        for index, scene in enumerate(self.scenes):
            self._complete(scene, index)
        for index, scene in enumerate(self.scenes):
            onward = self.scenes[index + 1]["location"] if index + 1 < len(self.scenes) else ""
            for key, left in as_film(scene, onward):
                self._set_aside(Line(self.draft.lines["scenes", index, key], left))
        if left := as_endings(data):
            self._set_aside(Line(self.draft.lines["won",], left))
        return self.draft

    def _complete(self, scene: dict[str, Any], index: int) -> None:
        line = self.draft.lines["scenes", index]
        for key, example in (("location", "A rooftop at night"), ("danger", "Danger Level 10")):
            if key not in scene:
                raise Unreadable(at(line, f"This scene has no {key}. Add a line like '{example}'."))
        scene["location"] = scene["location"].rstrip(".")
        if "boss" in scene:
            give_pronouns(scene["boss"], scene.get("opening", ""))
        if "foes" in scene:
            scene["foes"] = uncounted(scene["foes"])
        elif foes := likely_foes(scene):
            scene["foes"] = foes
            self.draft.note(line, f"The foes are taken to be {foes}. A 'Foes:' line changes that.")


def _ordinal(text: str) -> int:
    word = text.casefold()
    return int(word) if word.isdecimal() else number_values().get(word) or _ROMAN.get(word, 0)


def _number(text: str) -> int:
    if text in number_values():
        return number_values()[text]
    if not re.fullmatch(r"-?\d{1,9}(?:,\d{3})?(?:\.0+)?", text):
        raise Ambiguous(f"Danger must be one whole number, not {quoted(text)}.")
    return int(text.partition(".")[0].replace(",", ""))


def _items(text: str) -> list[str]:
    return [bare(piece).rstrip(".") for piece in pieces(text)]
