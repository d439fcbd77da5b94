"""Dice, meters and cards, drawn from the events and the world alone."""

from collections.abc import Iterable, Iterator
from math import ceil

from rich.text import Text

from narrator.cli.console import WIDTH
from narrator.play.session import meters
from rules import events as ev
from rules.world import Fighter, Meter, World

BAR = 12
# Each reading has its own sign as well as its own colour.
_SIGNS = {"success": "✓", "threat": "!", "miss": "·", "plain": ""}
_ASCII = str.maketrans({"✓": "+", "·": ".", "█": "#", "░": "-", "─": "-", "→": ">"})
_STYLES = {"success": "bold green", "threat": "bold red", "miss": "dim", "plain": "bold"}


class Pen:
    """Makes lines of styled text. `plain` is for screen readers, and uses words alone."""

    def __init__(self, *, plain: bool, unicode: bool) -> None:
        self.plain = plain
        self._signs = {} if unicode else _ASCII

    def heading(self, title: str, width: int) -> Text:
        rule = "" if self.plain else "─" * max(width - Text(title).cell_len - 4, 0)
        lead = "" if self.plain else "── "
        return Text.assemble(self._sign(lead, "red"), (title, "bold"), " ", self._sign(rule, "red"))

    def dice(self, events: Iterable[ev.Event]) -> Iterator[Text]:
        for event in events:
            if isinstance(event, ev.Ruled):
                yield Text(event.text, "dim")
            elif isinstance(event, ev.Rolled):
                yield self._rolled(event)

    def meters(self, world: World, before: World | None = None) -> Iterator[Text]:
        """A line for each row of meters, with how far they have moved since `before`."""
        if self.plain:
            yield from map(Text, meters.in_words(world, before))
            return
        for lead, fighters in meters.rows(world):
            drawn = (_packed(lead, self._cells(fighter, before)) for fighter in fighters)
            yield Text("   ").join(filter(None, drawn)) if fighters else Text(lead, "underline")

    def _rolled(self, roll: ev.Rolled) -> Text:
        if self.plain or not roll.faces:
            faces = f" {', '.join(map(str, roll.faces))}." if roll.faces else ""
            summary = f" {roll.summary}." if roll.summary else ""
            return Text(f"{roll.label}:{faces}{summary}")
        dice = (
            self._sign(f"[{face}{_SIGNS[reading]}]", _STYLES[reading])
            for face, reading in zip(roll.faces, roll.readings, strict=True)
        )
        thrown = Text.assemble((f"{roll.label}  ", "dim"), Text(" ").join(dice))
        return _packed("", [thrown, Text(roll.summary)])

    def _cells(self, fighter: Fighter, before: World | None) -> list[Text]:
        first = next(iter(fighter.meters.values()), None)
        drawn = (
            self._meter(meter, change, bar=meter is first)
            for meter, change in meters.changes(fighter, before)
        )
        return [*drawn, *(Text(mark, "italic") for mark in fighter.mark_labels)]

    def _meter(self, meter: Meter, change: int, *, bar: bool) -> Text:
        drawn = self._sign(f"{_bar(meter)} " if bar else "", "yellow")
        moved = f" ({change:+})" if change else ""
        return Text.assemble(
            (f"{meter.label} ", "bold"), drawn, f"{meter.value}/{meter.maximum}", (moved, "dim")
        )

    def _sign(self, signs: str, style: str) -> Text:
        return Text(signs.translate(self._signs), style)


def _bar(meter: Meter) -> str:
    """Rounded up, so that only an empty meter looks empty."""
    cells = min(meter.maximum, BAR)
    full = ceil(meter.value * cells / (meter.maximum or 1))
    return "█" * full + "░" * (cells - full)


def _packed(lead: str, cells: list[Text]) -> Text:
    """A row that is too long breaks between its cells, and goes on indented."""
    indent = " " * (len(lead) - len(lead.lstrip()) + 2)
    lines = [Text.assemble(lead, *cells[:1])]
    for cell in cells[1:]:
        if lines[-1].cell_len + 2 + cell.cell_len > WIDTH:
            lines.append(Text.assemble(indent, cell))
        else:
            lines[-1] = Text.assemble(lines[-1], "  ", cell)
    return Text("\n").join(lines)
