"""Dice, meters and cards, drawn from the events and the world alone."""

from collections.abc import Iterable, Iterator
from math import ceil

from rich.text import Text

from narrator.cli.console import WIDTH
from narrator.language.inflection import capitalised
from rules import events as ev
from rules.world import Fighter, Meter, World

BAR = 12
# Each reading has its own sign as well as its own colour.
_SIGNS = {"success": "✓", "threat": "!", "miss": "·", "plain": ""}
_ASCII = str.maketrans({"✓": "+", "·": ".", "█": "#", "░": "-", "─": "-", "→": ">"})
_STYLES = {"success": "bold green", "threat": "bold red", "miss": "dim", "plain": "bold"}


class Pen:
    """`plain` is for screen readers, and uses words alone."""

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
        """The scene's and the heroes' meters, then the other fighters who have any, by zone."""
        shown = [each for each in world.fighters.values() if each.meters or each.zone]
        heroes = [each for each in shown if each.role == "hero"]
        if len(shown) == 1 and len(heroes[0].meters) == 1:
            both = (self._row(each, before, "") for each in (world.setting, heroes[0]))
            yield Text("   ").join(filter(None, both))
            return
        if row := self._row(world.setting, before, ""):
            yield row
        up = [each for each in shown if each.standing or each.role == "hero"]
        for zone in dict.fromkeys((*world.zones, *(each.zone for each in up))):
            there = [each for each in up if each.zone == zone]
            if zone:
                empty = "" if there else " nobody"
                yield Text.assemble((f"{capitalised(zone)}:", "underline"), (empty, "dim"))
            for fighter in there:
                indent = "  " if zone else ""
                down = "" if fighter.standing else " (down)"
                yield self._row(fighter, before, f"{indent}{capitalised(fighter.name)}{down}: ")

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

    def _row(self, fighter: Fighter, before: World | None, lead: str) -> Text:
        known = before is not None and (not fighter.name or fighter.name in before.fighters)
        old = before[fighter.name].meters if before and known else {}
        meters = [
            self._meter(meter, old.get(name, meter).value, bar=place == 0)
            for place, (name, meter) in enumerate(fighter.meters.items())
            if meter.maximum or fighter.name  # a duel with a lone boss has no foes to count
        ]
        marks = [Text(mark, "italic") for mark in fighter.mark_labels]
        if self.plain:
            return Text.assemble(lead, Text(", ").join([*meters, *marks]))
        return _packed(lead, [*meters, *marks])

    def _meter(self, meter: Meter, was: int, *, bar: bool) -> Text:
        change = meter.value - was
        if self.plain:
            moved = f" ({'up' if change > 0 else 'down'} {abs(change)})" if change else ""
            return Text(f"{meter.label} {meter.value} of {meter.maximum}{moved}")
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
