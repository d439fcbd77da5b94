"""The text of a hero or movie file, in TOML or as a card, into the thing itself."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Generic, TypeVar

from narrator.library.building import build_hero, build_movie
from narrator.library.cards.hero_card import named_game, read_card
from narrator.library.cards.scene_cards import read_scene_cards
from narrator.library.draft import Draft, prefixed
from narrator.library.toml_reading import is_toml, read_toml
from narrator.user.safe_text import one_line
from rules.content import Hero, Movie
from rules.errors import Malformed, Refused
from rules.system import DEFAULT, RuleSystem, find_system, house_rules, system_keys

T = TypeVar("T")


@dataclass(frozen=True)
class Checked(Generic[T]):
    """A hero or a movie that its game has accepted."""

    content: T
    system: RuleSystem  # the game that accepted it
    notes: tuple[str, ...] = ()  # whatever was assumed or set aside


def read_hero(
    text: str, system: RuleSystem | None = None, rules: Mapping[str, int] | None = None
) -> Checked[Hero]:
    """With no `system`, the game is the one that the text names, or else the default."""
    draft = hero_draft(text, system)
    game = _game(draft, system or _by_its_keys(draft), "hero")
    hero = build_hero(draft, game, house_rules(game, rules))
    remarks = game.remarks(hero, house_rules(game, rules)) if hasattr(game, "remarks") else ()
    return Checked(hero, game, (*draft.notes, *remarks))


def read_movie(text: str, system: RuleSystem | None = None, title: str = "") -> Checked[Movie]:
    """`title` is for scene cards that have none of their own."""
    draft = movie_draft(text, title)
    game = _game(draft, system, "movie")
    return Checked(build_movie(draft, game), game, tuple(draft.notes))


def hero_draft(text: str, system: RuleSystem | None) -> Draft:
    """A hero's file, parsed but not checked."""
    if is_toml(text):
        return read_toml(text)
    if not (named := named_game(text)):
        return read_card(text, (system or find_system()).about.sheet_prompts)
    key, line = named
    with prefixed(f"Line {line}"):
        game = find_system(key)
    draft = read_card(text, game.about.sheet_prompts)
    draft.data["system"] = key
    return draft


def movie_draft(text: str, title: str) -> Draft:
    """A movie's file, parsed but not checked."""
    return read_toml(text) if is_toml(text) else read_scene_cards(text, title)


def declared(draft: Draft, key: str) -> list[str]:
    """The text under a top-level key, before anything has been checked."""
    found: object = next(
        (value for name, value in draft.data.items() if name.casefold() == key), []
    )
    values = found if isinstance(found, list) else [found]
    return [one_line(each) for each in values if isinstance(each, str)]


def _by_its_keys(draft: Draft) -> RuleSystem | None:
    """A sheet that names no game may still plainly be another's: it has virtues, or trigrams."""

    def fit(game: RuleSystem) -> int:
        return len(draft.data.keys() & {prompt.key for prompt in game.about.sheet_prompts})

    own = {prompt.key for prompt in find_system().about.sheet_prompts}
    strays = draft.data.keys() - own - {field.name for field in fields(Hero)}
    if declared(draft, "system") or not strays:
        return None
    best = max(map(find_system, system_keys()), key=fit)
    return best if fit(best) > len(own) else None


def _game(draft: Draft, system: RuleSystem | None, kind: str) -> RuleSystem:
    wanted = next(iter(declared(draft, "system")), None)
    if system and wanted in (None, system.about.key):
        return system
    with draft.pointing():
        try:
            game = find_system(wanted or DEFAULT)
        except Refused as error:
            raise Malformed(str(error), "system") from None
        if system:
            message = f"This {kind} is for {game.about.title}, not {system.about.title}."
            raise Malformed(f"{message} Use --system {wanted}.", "system")
    return game
