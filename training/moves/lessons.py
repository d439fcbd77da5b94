"""The lines that the model of deeds learns from, and variations on them that keep their deed."""

import re
import tomllib
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from narrator.language.moves import deeds_for
from rules.deeds import BLOWS
from training import examples as labelled

HERE = Path(__file__).parent
_ON_THE_WAY = ("block", "run", "climb", "focus", "assess", "taunt", "draw", "recover", "threaten")
_DENIALS = ("don't", "won't", "do not", "never", "am not going to")
_NAMES = ("Mei", "Kenji", "She", "He", "Master Luo")


class Example(NamedTuple):
    text: str
    deeds: tuple[str, ...]  # it is one of these, likeliest first


def examples() -> list[Example]:
    """Those in examples/, which each name one deed. All are model-written and model-labelled."""
    files = sorted((HERE / "examples").glob("*.toml"))
    tables = (tomllib.loads(file.read_text("utf-8")) for file in files)
    listed = (each for table in tables for each in table.items())
    return [Example(line, (deed,)) for deed, lines in listed for line in lines.splitlines()]


def readers_lines() -> list[Example]:
    """The reader's own lines, with the deeds that their labels could be."""
    found = []
    for line in labelled.lines():
        kind = "disarm" if line.mercy == "disarm" else line.label.partition("/")[2]
        found.append(Example(line.text, deeds_for(line.intent, kind)))
    return found


def varied(example: Example, rng: Random) -> str:
    """Its text, perhaps padded, after a lesser or a denied deed, in another voice, or careless."""
    text = example.text
    bare = re.sub(r"^[Ii] ", "", text).rstrip(".")
    if bare[0].islower() and example.deeds[0] not in ("chat", "vague") and rng.random() < 0.5:
        text = rng.choice(_padding()).format(bare)
    elif bare[0].islower() and example.deeds[0] in BLOWS and rng.random() < 0.2:
        text = rng.choice(_lead_ins()) + rng.choice((" and ", ", then ", ". I ")) + bare
    elif bare[0].islower() and rng.random() < (0.7 if example.deeds == ("vague",) else 0.06):
        denied = re.sub(r"^[Ii] ", "", rng.choice(_lead_ins()))
        text = f"I {rng.choice(_DENIALS)} {denied}"
        text += "" if example.deeds == ("vague",) else f"{rng.choice(',.')} I {bare}"
    if re.match(r"[Ii] ", text) and '"' not in text and rng.random() < 0.3:
        text = f"{rng.choice(_NAMES)} {text[2:]}."  # the model sees no verb endings
        for mine, his in (("I", "he"), ("my|me", "his"), ("myself", "himself")):
            text = re.sub(rf"\b(?:{mine})\b(?!')", his, text)
    if rng.random() < 0.2:
        text = re.sub(rng.choice((r"[.,!?]", r'["*]', r"\b(?:the|a|my) ")), "", text)
    return text + "." if text[-1].isalpha() and rng.random() < 0.2 else text


@cache
def _padding() -> list[str]:
    return (HERE / "padding.txt").read_text("utf-8").splitlines()


@cache
def _lead_ins() -> list[str]:
    lesser = (each.text for each in examples() if each.deeds[0] in _ON_THE_WAY)
    return [text.rstrip(".") for text in lesser if len(text.split()) < 8]
