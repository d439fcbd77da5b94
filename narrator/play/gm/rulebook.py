"""Answers in a game's own terms: its moves, its meters, and what is known of each fighter."""

import re
import tomllib

from narrator.language.inflection import capitalised, listed
from narrator.library.shelf import SHELVES
from narrator.play.game import Game
from rules.matching import mentioned, overlap, spells_out
from rules.system import About
from rules.world import Fighter

_ABOUT_A_RULE = re.compile(
    r"(?i)\b(?:works?|means?|costs?|explain|happens (?:if|when))\b"
    r"|^what does .{1,40} do\W*$"
    r"|^what(?: is| are|['’]?s) (?!my |his |her |the |in )(?:an? )?[\w-]+(?: \w+)?\W*$"
)


def look_up(game: Game, question: str) -> str | None:
    """What a rule is, or how a fighter stands; None if the question asks neither."""
    world = game.world
    if _ABOUT_A_RULE.search(question) and (defined := _definition(game.system.about, question)):
        return defined
    if not world.in_play:
        return None
    hero = world[world.active]
    if _ABOUT_A_RULE.search(question):
        terms = f"{_terms(hero)} {_terms(world.setting)}"
        primer = " ".join(game.system.about.primer) if overlap(question, terms) else None
        return _move(game, question) or primer
    foes = [foe for foe in world.foes if state(foe)]
    if (foe := mentioned(world, question, foes)) and foe.role != "boss":
        return _line(foe)
    # "How much Yin do I have?" is about the hero, and "What is his Defence?" about the foes.
    theirs = overlap(question, "his her its their he she they")
    for fighters in (foes, [hero]) if theirs else ([hero], foes):
        if named := [each for each in fighters if overlap(question, _terms(each))]:
            return " ".join(map(_line, named))
    return None


def state(fighter: Fighter) -> str:
    """A fighter's meters and marks, as a list in prose."""
    meters = (f"{each.label} {each.value} of {each.maximum}" for each in fighter.meters.values())
    return listed([*meters, *fighter.mark_labels])


def _definition(about: About, question: str) -> str | None:
    """From the game's terms.toml, whose keys are terms parted by commas. The longest term wins."""
    file = (about.shelf or SHELVES / about.key) / "terms.toml"
    entries = tomllib.loads(file.read_text(encoding="utf-8-sig")) if file.is_file() else {}
    terms = {term.strip(): text for key, text in entries.items() for term in key.split(",")}
    asked = [term for term in terms if spells_out(question, term)]
    return str(terms[max(asked, key=len)]) if asked else None


def _line(fighter: Fighter) -> str:
    return f"{capitalised(fighter.name)}: {state(fighter)}."


def _terms(fighter: Fighter) -> str:
    return " ".join([*(meter.label for meter in fighter.meters.values()), *fighter.shown_marks])


def _move(game: Game, question: str) -> str | None:
    for move in game.moves():
        if move.help and spells_out(question, move.name):
            cost = f" ({move.cost})" if move.cost else ""
            return f"/{move.key}: {move.help.rstrip('.')}{cost}."
    for move in game.moves():
        for name, meaning in move.options.items():
            if overlap(question, name):
                return f"Start a line with {name}=... {meaning.rstrip('.')}."
    return None
