"""The few calls that a chat bot needs. `narrator` exports them."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from narrator.play.crew import Crew
from narrator.play.game import Game
from narrator.play.header import argument
from narrator.play.launch import Wishes
from narrator.story.score import Score
from narrator.user.safe_text import description, label
from narrator.user.settings import Settings
from rules.content import Hero, Movie


def score(text: str, *, settings: Settings | None = None) -> Score:
    """Suggest bonus dice for a description."""
    return Crew(settings).score(description(text))


def open_game(
    movie: str | Path | Movie | None = None,
    heroes: Sequence[str | Path | Hero] | str | Path | Hero = (),
    *,
    system: str | None = None,
    seed: int | None = None,
    rules: Mapping[str, int] | None = None,
    save: str | Path | None = None,
    settings: Settings | None = None,
) -> Game:
    """Start a game, or resume `save` if it exists. With no `save` it is kept in memory."""
    party = [heroes] if isinstance(heroes, str | Path | Hero) else heroes
    wishes = Wishes(
        movie,
        party or (),
        label("The system", system) or None,
        None if seed is None else argument("seed", int, seed),
        argument("rules", dict[str, int], rules or {}),
    )
    return wishes.open(argument("save", Path, save) if save else None, settings)
