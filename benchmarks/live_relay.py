"""Play a film through a loopback relay, with anyone at all in the model's seat.

    python -m benchmarks.live_relay FOLDER [--movie feather-phoenix] [--seed 1] [--context 20000]

The player's lines are read from FOLDER/typed.txt, which may grow as the film goes on, and what the
player sees goes to standard output. Each prompt is written to FOLDER/NNN.prompt.txt, and the relay
streams back FOLDER/NNN.reply.txt once that appears. Replies that are already there are used at
once, so a finished folder replays. Scoring is built in. The figures come at the credits, or /quit.
"""

import argparse
import statistics
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import pairwise, takewhile
from pathlib import Path

import narrator
from narrator.story.story import Moment
from narrator.user.safe_text import without_markdown
from tests.model.server import Server, says

_GLANCE = 0.3  # seconds between looks at the folder


@dataclass(frozen=True)
class Exchange:
    prompt: str
    reply: str


class Relay:
    """A reply for `Server` that comes from a file."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.exchanges: list[Exchange] = []

    def __call__(self, handler) -> None:
        number = f"{len(self.exchanges) + 1:03}"
        messages = handler.body["messages"]
        prompt = "\n\n".join(f"[{each['role']}]\n{each['content']}" for each in messages)
        (self.folder / f"{number}.prompt.txt").write_text(f"{prompt}\n", encoding="utf-8")
        answer = self.folder / f"{number}.reply.txt"
        while not (answer.exists() and (reply := answer.read_text("utf-8"))):
            time.sleep(_GLANCE)
        self.exchanges.append(Exchange(prompt, reply))
        says(reply)(handler)


def typed(path: Path) -> Iterator[str]:
    """The file's lines, waiting at its end for more."""
    path.touch()
    with path.open(encoding="utf-8") as file:
        while True:
            if line := file.readline().strip():
                yield line
            else:
                time.sleep(_GLANCE)


def prefix_shares(prompts: Sequence[str]) -> list[float]:
    """How much of each prompt after the first is the start of the one before."""
    shares = []
    for last, prompt in pairwise(prompts):
        same = takewhile(lambda pair: pair[0] == pair[1], zip(last, prompt, strict=False))
        shares.append(len(list(same)) / len(prompt))
    return shares


def figures(exchanges: Sequence[Exchange], moments: Sequence[Moment]) -> str:
    """A reply is altered unless all its prose is in the story, word for word."""
    told = {" ".join(moment.narration.split()) for moment in moments}
    prose = (each.reply.partition("<notes>")[0] for each in exchanges)
    altered = [
        number
        for number, text in enumerate(prose, 1)
        if " ".join(without_markdown(text).split()) not in told
    ]
    rows = sum(line.count("|") > 1 for each in exchanges for line in each.reply.splitlines())
    parsed = sum(len(moment.telling.notes) for moment in moments if moment.telling)
    shares = prefix_shares([each.prompt for each in exchanges]) or [0]
    return (
        f"{len(exchanges)} replies; altered, retold or not saved: {altered or 'none'}\n"
        f"{parsed} of {rows} notes parsed\n"
        f"longest prompt {max(len(each.prompt) for each in exchanges):,} characters\n"
        f"prefix shared with the last: median {statistics.median(shares):.0%}, "
        f"least {min(shares):.0%}, under 70% in {sum(s < 0.7 for s in shares)} of {len(shares)}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--movie", default="feather-phoenix")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--context", type=int, default=20_000)
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    save, relay = args.folder / "film.jsonl", Relay(args.folder)
    save.unlink(missing_ok=True)
    with closing(Server(relay)) as server:
        settings = narrator.Settings(
            model="relay",
            score_model="offline",
            base_url=server.url,
            timeout=3600,
            context=args.context,
        )
        with narrator.open_game(args.movie, seed=args.seed, save=save, settings=settings) as game:
            session, lines, line = (
                narrator.Session(game, waits="always"),
                typed(args.folder / "typed.txt"),
                "",
            )
            while True:
                for report in session.send(line):
                    shown = report.get("narration") or report.get("text", "")
                    print(shown, *report.get("warnings", ()), "", sep="\n", flush=True)
                if session.over:
                    break
                print(f"> {(line := next(lines))}", flush=True)
            print(figures(relay.exchanges, game.story.moments))


if __name__ == "__main__":
    main()
