"""With no model: what a turn costs, and how the cost grows with the game and with the input."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.speed_rig import (
    ACTIONS,
    EXAMPLES,
    WUXIA,
    Row,
    Sitting,
    medians,
    ratio,
    run,
    write_movie,
)

TURNS = 3 * len(ACTIONS)
ROUNDS = 5


def long_games(scratch: Path) -> Iterator[Row]:
    movie = write_movie(scratch / "long.toml", [20] * 500)
    short, long = scratch / "100.jsonl", scratch / "1000.jsonl"
    with Sitting(movie, short) as young, Sitting(movie, long) as old:
        young.play(9)
        old.play(1000 - TURNS)
        early, late = medians(TURNS, young.turn, old.turn)
        young.play(100 - 9 - TURNS)
    yield Row("A turn: score, roll, save, tell", early.ms, "ms", 30)
    yield ratio("Turn 1,000 to turn 10", late.ms, early.ms, 1.2)

    for doing, command in ("Resuming", ["play", "--save"]), ("Recapping", ["recap"]):
        few, many = medians(ROUNDS, *(partial(run, WUXIA, *command, s) for s in (short, long)))
        yield ratio(f"{doing} 1,000 turns to 100, time", many.ms, few.ms, 10)
        yield ratio(f"{doing} 1,000 turns to 100, memory", many.mb, few.mb, 10, "MB")
        yield Row(f"{doing} 1,000 turns, peak memory", many.mb, "MB", 150)
    for name in ("HTML", "PDF"):
        cost = run(WUXIA, "recap", long, "--format", name.lower())
        detail = f"{cost.ms / 1000:.1f} s"
        yield Row(f"Recapping 1,000 turns as {name}, peak memory", cost.mb, "MB", 150, detail)


def limits(scratch: Path) -> Iterator[Row]:
    """The largest input allowed. Time that is linear gives a ratio near that of the sizes."""
    horde = write_movie(scratch / "horde.toml", [1000] * 50)
    with Sitting(horde, scratch / "horde.jsonl") as game:
        yield Row("A turn at Danger 1,000", medians(TURNS, game.turn)[0].ms, "ms", 30)
        speech = ". ".join(ACTIONS * 20)
        brief, endless = medians(ROUNDS, *(partial(game.turn, speech[:n]) for n in (1000, 10_000)))
        yield ratio("An action of 10,000 characters to 1,000", endless.ms, brief.ms, None)

    def begin(movie: Path):
        (save := scratch / "begun.jsonl").unlink(missing_ok=True)
        return run(WUXIA, "play", movie, "--save", save)

    movies = [write_movie(scratch / f"{scenes}.toml", [20] * scenes) for scenes in (5, 500)]
    few, many = medians(ROUNDS, *(partial(begin, movie) for movie in movies))
    yield ratio("Starting a movie of 500 scenes to 5", many.ms, few.ms, None)

    def recap_log(size: int):
        chat = (EXAMPLES / "the-last-ferry" / "log.txt").read_bytes()
        (log := scratch / "log.txt").write_bytes(chat * (size // len(chat)))
        return run(WUXIA, "recap", log, "--gm", "Osk", may_warn=True)  # of the table talk left out

    small, large = recap_log(100_000), recap_log(1_000_000)
    yield ratio("Recapping a chat log of 1 MB to 100 kB", large.ms, small.ms, None)
