"""Filling in the lines of the studio's data files."""

import re
from collections.abc import Mapping
from string import Template

from narrator.language.inflection import capitalised


def filled_in(line: str, blanks: Mapping[str, str]) -> str:
    """Of each [one|another], the first whose blanks can all be filled is kept."""
    known = {key: text for key, text in blanks.items() if text}
    known |= {key.title(): capitalised(text) for key, text in known.items()}

    def choice(options: re.Match[str]) -> str:
        each = options[1].split("|")
        return next((o for o in each if known.keys() >= {*Template(o).get_identifiers()}), "")

    text = Template(" ".join(re.sub(r"\[(.*?)\]", choice, line).split())).substitute(known)
    # "{hero} finds {hero}'s daughter"
    return re.sub(
        r"(?<=\{hero\})[^.!?]*", lambda rest: rest[0].replace("{hero}'s", "{their}"), text
    )


def last_word(text: str) -> str:
    """Which is, as a rule, the noun of a phrase."""
    return text.rpartition(" ")[2]
