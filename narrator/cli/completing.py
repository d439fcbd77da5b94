"""What the shell offers for a value. Typer keeps those that fit what is typed.

Every command imports this, so the shelves load only when Tab is pressed.
"""


def movies() -> list[str]:
    from narrator.library.shelf import entries

    return [entry.path.stem for entry in entries("movie", None)]


def heroes() -> list[str]:
    from narrator.library.shelf import entries

    return [entry.path.stem for entry in entries("hero", None)]


def saves() -> list[str]:
    from narrator.story.saves import paths

    return [path.stem for path in paths()]
