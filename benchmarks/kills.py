"""`python -m benchmarks.kills`: kill `wuxia play` at random moments, and resume it each time.

A save must always reopen, and must hold every turn just as it was printed.
"""

import json
import os
import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from subprocess import PIPE, Popen
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

import narrator
from benchmarks.speed_rig import ACTIONS, write_movie
from narrator.play.reports import report

# One save's life. Each process goes on from whatever the last one left.
MOMENTS = ("starting", "creating", "playing", "starting", "playing")
CREATING_SECONDS = 0.002
PLAYING_SECONDS = 0.3


@dataclass
class Tally:
    kills: Counter[str] = field(default_factory=Counter)
    turns: int = 0
    untold: int = 0  # kills that fell between saving a step and saving its telling
    faults: list[str] = field(default_factory=list)


def kill_many(kills: int, seed: int, scratch: Path) -> Tally:
    tally, rng = Tally(), Random(seed)
    movie = write_movie(scratch / "movie.toml", [12] * 100)
    started = perf_counter()
    _start(movie, scratch / "timing.jsonl", actions=0).communicate()
    start_up = perf_counter() - started

    for number in range(kills):
        life, stage = divmod(number, len(MOMENTS))
        save = scratch / str(life) / "game.jsonl"
        if not stage:
            save.parent.mkdir()
            shown: list[dict] = []
        with _start(movie, save, actions=50) as game:
            printed = _wait(MOMENTS[stage], game, save, rng, start_up)
            if game.poll() is not None:
                tally.faults.append(f"kill {number}: the game had stopped by itself")
            game.kill()
            printed += game.stdout.read()
        lines = [json.loads(line) for line in printed.split(b"\n")[:-1]]
        turns = [line for line in lines if line["type"] == "turn"]
        shown += turns
        tally.kills[MOMENTS[stage]] += 1
        tally.turns += len(turns)
        tally.faults += (f"kill {number}: {fault}" for fault in _resume(save, shown, tally))
    return tally


def _start(movie: Path, save: Path, actions: int) -> Popen:
    command = [sys.executable, "-m", "narrator", "play", movie, "--json", "--save", save]
    game = Popen([*command, "--seed", "1"], stdin=PIPE, stdout=PIPE)
    game.stdin.write("".join(f"{ACTIONS[n % len(ACTIONS)]}\n" for n in range(actions)).encode())
    game.stdin.flush()
    return game


def _wait(moment: str, game: Popen, save: Path, rng: Random, start_up: float) -> bytes:
    """Until a random point in that part of a run. Returns what was read on the way."""
    if moment == "playing":
        first = game.stdout.readline()
        sleep(rng.uniform(0, PLAYING_SECONDS))
        return first
    if moment == "creating":  # too brief to hit blind, so watch for the first file but the lock
        while game.poll() is None and all(f.suffix == ".lock" for f in save.parent.iterdir()):
            pass
    sleep(rng.uniform(0, CREATING_SECONDS if moment == "creating" else start_up))
    return b""


def _resume(save: Path, shown: list[dict], tally: Tally) -> Iterator[str]:
    if not save.exists() and not shown:
        return
    try:
        with narrator.open_game(save=save) as game:
            moments = game.story.moments
    except narrator.WuxiaError as error:
        yield str(error)
        return
    tally.untold += any(moment.untold for moment in moments)
    kept = [json.loads(json.dumps(report(moment))) for moment in moments if not moment.untold]
    yield from (f"turn {turn['turn']} is lost" for turn in shown if turn not in kept)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        os.environ.update(WUXIA_HOME=scratch, WUXIA_MODEL="offline", WUXIA_SCORE_MODEL="offline")
        tally = kill_many(options.kills, options.seed, Path(scratch))
    print("Kills:", ", ".join(f"{count} while {when}" for when, count in tally.kills.items()))
    print(f"Turns printed: {tally.turns}. Saves left with a step untold: {tally.untold}.")
    print(f"Faults: {len(tally.faults)}", *tally.faults, sep="\n")
    sys.exit(bool(tally.faults))


if __name__ == "__main__":
    main()
