"""`make bench`: the speed table of docs/figures.md. Exits 1 if a target is missed. POSIX only.

It times the `wuxia` command beside this interpreter from outside, and imports none of it.
"""

import os
import sys
from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.speed_length import limits, long_games
from benchmarks.speed_model import requests, start_up


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("llm", type=Path, help="the path of the llm command")
    parts = {"start-up": start_up, "requests": requests, "games": long_games, "limits": limits}
    parser.add_argument("--only", choices=parts)
    options = parser.parse_args()
    parts["start-up"] = partial(start_up, llm=options.llm)

    for name in list(os.environ):  # the developer's own settings and keys play no part
        if name.startswith(("WUXIA_", "OPENAI_", "OPENROUTER_", "LLM_")):
            del os.environ[name]
    missed = False
    print("| Measure | Result | At most |\n|---|---|---|")
    with TemporaryDirectory() as scratch:
        os.environ["WUXIA_HOME"] = scratch
        for part in [options.only] if options.only else parts:
            for row in parts[part](Path(scratch)):
                print(row, flush=True)
                missed |= row.missed
    sys.exit(missed)


if __name__ == "__main__":
    main()
