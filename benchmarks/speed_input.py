"""`python -m benchmarks.speed_input`: is each reader's time linear, however nasty the input?

Each gets long runs of one unit, at its limit and at a tenth of that. Linear time makes the ratio
of CPU times about 10, and quadratic about 100. Exits 1 if any is over 30. POSIX only.
"""

import os
import signal
import sys
from argparse import ArgumentParser
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from tempfile import TemporaryDirectory
from time import thread_time

import narrator
from narrator.library.loading import read_hero, read_movie
from narrator.model.mock import Mock
from narrator.play import gm
from narrator.play.throws import looks_like_dice, read_faces
from narrator.recap.logs.adaptation import adapt
from narrator.recap.logs.log import read_log
from narrator.recap.writers import writer
from narrator.scoring import model as model_scorer
from narrator.telling.builtin import phrasebook
from narrator.telling.model.narrator import ModelNarrator
from narrator.user import config
from narrator.user.files import as_text, write_new
from narrator.user.safe_text import one_line
from rules.limits import ACTION_CHARACTERS, FILE_BYTES
from rules.system import system_keys
from tests.model.garage import known

UNITS = [
    *"aA1 \t\n\"'“([{<*_-.,:=#/\\|)徐\x1b",
    "\x1b[",
    "\x1b]",
    "a ",
    "A ",
    "1 ",
    "a-",
    "a.",
    "a:",
]
UNITS += ["a, ", "A. ", '"a ', "'a ", "(a ", "a\n", " \n", "I kick ", "and ", "I ", "the ", "not "]
STEEPEST = 30
NOTICEABLE = 0.1  # seconds; the ratio of shorter times is noise
PATIENCE = 60  # seconds
SCENE = '[[scenes]]\nlocation = "Pier"\ndanger = 3\n'


def action(system: str, text: str) -> None:
    game = narrator.open_game(system=system, seed=1)
    game.play(text)
    gm.is_asked(game, text)
    gm.answer(game, text)


def log(text: str) -> None:
    film = adapt(read_log(text, "log", (), str), gm=None, cast=(), cut="full", warn=str)
    for name in ("md", "fountain", "html"):
        writer(name)(film, str)


def reply(text: str) -> None:
    model_scorer.score("I kick the door", Mock(text))
    ModelNarrator(narrator.Settings(model="mock"), Mock(text)).tell(known())


def settings(text: str) -> None:
    try:
        write_new(config.path(), text, overwrite=True)
        config.load()
    finally:
        config.path().unlink()


def phrases(text: str) -> None:
    list(phrasebook.parse(map(one_line, text.splitlines()), "own.txt"))


# A reader, its limit, and the texts in which a run stands at the @.
READERS: dict[str, tuple[Callable[[str], object], int, list[str]]] = {
    **{
        f"{key} action": (partial(action, key), ACTION_CHARACTERS, ["I kick @him"])
        for key in system_keys()
    },
    "roll": (narrator.narrate, ACTION_CHARACTERS, ["@x", "Arika kicks the @punks"]),
    "dice": (lambda text: (looks_like_dice(text), read_faces(text)), ACTION_CHARACTERS, ["1@x"]),
    "encoding": (lambda text: as_text(b"\xe9" + text.encode(), "file"), FILE_BYTES, ["@"]),
    "hero": (read_hero, FILE_BYTES, ["@x", "Mei\nChi: 3\nSkills: Guns 3@x", 'name = "Mei"\n@x']),
    "movie": (
        read_movie,
        FILE_BYTES,
        ["@x", "Scene 1: Pier\nDanger 3\nFoes: a@x", f"title = 'T'\n{SCENE}opening = '''a@x'''"],
    ),
    "log": (log, FILE_BYTES, ["@x", "Mei: I kick @x\nGM: He falls.", "Mei: I kick.\nGM: He @x"]),
    "config": (settings, FILE_BYTES, ["@x", "avoid = '''@'''"]),
    "phrasebook": (phrases, FILE_BYTES, ["[fall @x", "[fall]\n@x"]),
    "reply": (reply, 100_000, ["@x", 'Arika kicks. {"beats": ["@x"]}']),
}


def seconds(read: Callable[[str], object], form: str, unit: str, size: int) -> float:
    text = form.replace("@", unit * ((size - 100) // len(unit.encode())))
    started = thread_time()
    signal.setitimer(signal.ITIMER_PROF, PATIENCE)  # it can interrupt a regular expression
    with suppress(narrator.WuxiaError, KeyboardInterrupt):
        read(text)
    signal.setitimer(signal.ITIMER_PROF, 0)
    return thread_time() - started


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("readers", nargs="*", default=READERS, help=", ".join(READERS))
    signal.signal(signal.SIGPROF, signal.default_int_handler)
    steep = False
    print("| Reader | Limit | Slowest input | Its ratio to a tenth |\n|---|---|---|---|")
    with TemporaryDirectory() as os.environ["WUXIA_HOME"]:
        for name in parser.parse_args().readers:
            read, limit, forms = READERS[name]
            seconds(read, forms[0], "a ", 200)  # loads the word lists
            times = []
            for form, unit in ((form, unit) for form in forms for unit in UNITS):
                short, long = (seconds(read, form, unit, size) for size in (limit // 10, limit))
                times.append((long, long / short))
                if long >= PATIENCE or (long > NOTICEABLE and long > STEEPEST * short):
                    steep = True
                    print(f"{name}: {unit!r} in {form!r}: {short:.2f} s, {long:.2f} s", flush=True)
            print("| {} | {:,} | {:.2f} s | {:.0f} |".format(name, limit, *max(times)), flush=True)
    sys.exit(steep)


if __name__ == "__main__":
    main()
