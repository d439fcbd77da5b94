"""Play turns on a real model, and log what it wrote against what reached the screen.

    python -m benchmarks.live --model smol17 --turns 20 --prompt small --log live.jsonl

The check's verdicts are counted, but only reading the log shows what it missed.
"""

import argparse
import json
import time
from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import ExitStack, suppress
from itertools import count, cycle, islice
from pathlib import Path
from typing import Any

from benchmarks.live_ollama import serving
from benchmarks.live_relay import prefix_shares
from narrator.library.shelf import find_hero, find_movie
from narrator.model.backend import Backend, Mark, ModelFailure, Request
from narrator.model.switchboard import Switchboard
from narrator.play.game import Game
from narrator.play.reports import report
from narrator.telling.model.narrator import ModelNarrator
from narrator.user.settings import Settings
from rules.system import find_system

ACTIONS = (
    "I vault over the nearest one and drive my heel into the man behind him",
    "I punch him",
    "I snatch up a lantern, whirl it overhead and hurl it into their faces",
    "I kill every last one of them with a single spinning kick",
    "I slide between their legs, sweep their ankles and spring up behind them",
    "I run along the wall, flip, and come down elbow first",
    "I catch a blade between my palms, snap it and flick the point back at its owner",
)


class Recorder:
    """Passes a reply on, and reads it to its end even when the narrator has stopped it."""

    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.wrote = ""
        self.prompts: list[str] = []
        self.first_word = 0.0  # seconds, in the latest request

    def stream(self, request: Request) -> Generator[str | Mark, None, None]:
        self.wrote += "\n[asked again]\n" if request.follows else ""
        self.prompts.append(str(request.prompt))
        pieces, started, self.first_word = self.backend.stream(request), time.monotonic(), 0.0
        try:
            for piece in pieces:
                if piece and not self.first_word:
                    self.first_word = time.monotonic() - started
                self.wrote += piece if isinstance(piece, str) else ""
                yield piece
        finally:
            with suppress(ModelFailure):
                self.wrote += "".join(piece for piece in pieces if isinstance(piece, str))

    def warm(self) -> None:
        self.backend.warm()


def turns(settings: Settings, first_seed: int) -> Iterator[dict[str, Any]]:
    """Turns without end. Only they use the model: scores and scene openings are built in."""
    system = find_system("wuxia-de")
    movie, hero = find_movie("feather-phoenix", system), find_hero("ushi-xiu-mei", system, {})
    recorder = Recorder(Switchboard().connect(settings, settings.model))
    narrator, actions = ModelNarrator(settings, recorder), cycle(ACTIONS)
    for seed in count(first_seed):
        game = Game.start(system, movie, [hero], seed=seed)
        game.advance()
        while not game.world.ended:
            game.crew.narrator, started = narrator, time.monotonic()
            recorder.wrote = ""
            moment = game.act(game.propose(next(actions)))
            brief, turn = game.story.brief(moment), report(moment)
            yield {
                "action": brief.action,
                "facts": {
                    "felled": brief.felled,
                    "left": brief.left,
                    "hits": brief.hits,
                    "blocked": brief.blocked,
                    "boss_falls": brief.boss_falls,
                    "outcome": brief.outcome,
                },
                "wrote": recorder.wrote,
                "shown": turn["narration"],
                "source": turn["source"],
                "warnings": turn["warnings"],
                "notes": [f"{note.name}: {note.text}" for note in moment.telling.notes],
                "prompt": len(recorder.prompts[-1]),
                "prefix": round(sum(prefix_shares(recorder.prompts[-2:])), 2),
                "first word": round(recorder.first_word, 1),
                "seconds": round(time.monotonic() - started, 1),
            }
            game.crew.narrator = game.crew.built_in
            game.advance()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--model", default="smol17")
    parser.add_argument("--base-url", help="a server that is running; else Ollama is started")
    parser.add_argument("--turns", type=int, default=20)
    parser.add_argument("--prompt", choices=("full", "small"), default="small")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--timeout", type=float, default=600)
    parser.add_argument("--log", type=Path, help="also write each turn here, as JSON")
    args = parser.parse_args()
    tally: Counter[str] = Counter()
    with ExitStack() as stack:
        url = args.base_url or stack.enter_context(serving(args.model))
        log = args.log and stack.enter_context(args.log.open("w", encoding="utf-8"))
        chosen = Settings(model=args.model, base_url=url, prompt=args.prompt, timeout=args.timeout)
        for number, turn in enumerate(islice(turns(chosen, args.seed), args.turns), 1):
            print(f"\nTurn {number}")
            for name, value in turn.items():
                print(f"  {name}: {value}", flush=True)
            if log:
                print(json.dumps(turn), file=log, flush=True)
            tally[f"source {turn['source']}"] += 1
            tally["stopped by the check"] += any("contradicted" in w for w in turn["warnings"])
    print("\n" + ", ".join(f"{name}: {n}" for name, n in sorted(tally.items())))


if __name__ == "__main__":
    main()
