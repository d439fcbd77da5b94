"""The `wuxia` process. Nothing slow loads until Ctrl-C can be caught."""

import gc
import os

INTERRUPTED = 130  # the shell's status for Ctrl-C


def launch() -> None:
    """Run the command line, and end the process.

    Importing the SDK makes a great many objects that never die. Combing them for garbage as they
    load, and freeing them one by one at exit, would cost a quarter of a run.
    """
    gc.set_threshold(500_000)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # starting more costs more than they save
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # finding them reads every package
    try:
        from narrator.cli.app import main

        main()
    except KeyboardInterrupt:
        os._exit(INTERRUPTED)
    except SystemExit as stop:
        if not isinstance(stop.code, int):
            raise
        os._exit(stop.code)  # every file is closed by now, and the output is flushed


if __name__ == "__main__":
    launch()
