"""Measures the continuity check on labelled narrations.

python benchmarks/continuity.py [--errors] [FILE ...]

Tune on continuity-tuning.jsonl alone. Reading the errors of the held-out set would spoil it.
"""

import argparse
import json
import time
from collections import Counter
from pathlib import Path
from typing import Any

from narrator.language.inflection import singular
from narrator.language.sentences import sentences
from narrator.story.brief import Blow, Brief, Fact, Fall, Figure, Memory, Wound
from narrator.telling.continuity.check import Continuity
from rules.content import Character, Hero, Movie, Scene

DATA = Path(__file__).parent / "data"
Case = dict[str, Any]


def brief_of(case: Case) -> Brief:
    """A case gives Danger and Chi as they stood before the roll."""
    hero = Figure(case["hero"], case["hero"], case["pronouns"], "hero")
    name = f"the {singular(case['foes'])}"
    foe = Figure(name, name, "he", "crowd", named=False)
    facts: list[Fact] = [Fall(foe, hero)] * case["felled"]
    facts += [Blow(foe, hero, "blocked")] * case["blocked"]
    facts += [Blow(foe, hero, "landed")] * case["hits"]
    boss = Character(name=case["boss"], pronouns="he") if case.get("boss") else None
    standing = None if case.get("boss_falls") else boss
    if boss and not standing:
        facts.append(Fall(Figure(boss.name, boss.name, "he", "boss"), hero))
    left, down = max(case["danger"] - case["felled"], 0), case["hits"] >= case["chi"]
    if down:
        facts.append(Fall(hero, foe))
    scene = Scene(location="the set", danger=case["danger"], foes=case["foes"], boss=boss)
    return Brief(
        kind="turn",
        seed=0,
        system="wuxia",
        movie=Movie(title="Continuity", scenes=(scene,)),
        scene=scene,
        hero=hero,
        party=(Hero(name=hero.name, pronouns=hero.pronouns),),
        action=case.get("action", ""),
        facts=tuple(facts),
        left=left,
        on_stage=left,
        boss=standing,
        outcome="won" if not (left or standing) else "lost" if down else None,
        memory=Memory(
            wounds=tuple(Wound(hero.name, where) for where in case.get("old_wounds", ())),
            fallen=(name,) * case.get("fell_earlier", 0),
        ),
    )


def judge(case: Case) -> tuple[str, str]:
    """What came of a case, and the sentence that decided it."""
    continuity, bad = Continuity(brief_of(case)), case["bad"]
    for sentence in sentences(case["narration"]):
        guilty = bad and (bad in sentence or sentence in bad)
        if reason := continuity.check(sentence):
            return "caught" if guilty else "false alarm", f"{sentence} ({reason})"
        if guilty and bad.endswith(sentence[-10:]):
            return "missed", sentence
    return ("missed", bad) if bad else ("whole", "")


def cases_in(file: Path) -> list[Case]:
    return [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]


def report(file: Path, *, errors: bool) -> None:
    cases = cases_in(file)
    started = time.process_time()
    results = [judge(case) for case in cases]
    each = (time.process_time() - started) / sum(len(sentences(c["narration"])) for c in cases)
    bad = Counter(verdict for case, (verdict, _) in zip(cases, results, strict=True) if case["bad"])
    good = Counter(verdict for verdict, _ in results) - bad
    print(
        f"{file.name}: caught {bad['caught']}/{bad.total()} (stopped early {bad['false alarm']}), "
        f"false alarms {good['false alarm']}/{good.total()}, "
        f"{each * 1000:.2f} ms a sentence"
    )
    for case, (verdict, text) in zip(cases, results, strict=True):
        if errors and verdict not in ("caught", "whole"):
            print(f"  {verdict} [{case['kind']}]: {text}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "files", nargs="*", type=Path, default=sorted(DATA.glob("continuity*.jsonl"))
    )
    parser.add_argument("--errors", action="store_true", help="show each case that went wrong")
    arguments = parser.parse_args()
    for file in arguments.files:
        report(file, errors=arguments.errors)


if __name__ == "__main__":
    main()
