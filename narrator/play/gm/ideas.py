"""Stunts for a player who is running dry, from this scene's props and this hero's moves."""

from itertools import cycle
from random import Random

from narrator.language.things import definite
from narrator.play.game import Game
from narrator.play.gm.crib import cues, notes
from narrator.play.recorder import queued
from narrator.user.safe_text import filled
from rules.matching import best_fit

IDEAS = 3


@queued
def ideas(game: Game, take: int = 0) -> list[str]:
    """Lines that can be typed as they are. Another `take` gives others."""
    moves = [move for move in game.moves() if not move.free]
    brief, lots = game.story.present(), Random(f"{game.story.lots().random()}/{take}")
    props = [definite(prop) for prop in brief.scene.props or notes()["any"]["props"]]
    foes = [figure.name for figure in (*brief.foes, brief.boss) if figure] or ["the runner"]
    lots.shuffle(props)
    lots.shuffle(foes)
    if arguments := notes()["arguments"].get(brief.stakes):
        chosen = zip(lots.sample(arguments, IDEAS), cycle(props), cycle(foes))
        return [filled(line, {"prop": prop, "foe": foe}) for line, prop, foe in chosen]
    if brief.scene.fight:
        fits = (best_fit(f"{move.name} {move.help}", cues("styles", "names")) for move in moves)
        styles = list(dict.fromkeys(filter(None, fits))) or ["fists"]
        lines = _stunts(styles, props, lots)
    else:
        lines = lots.sample(notes()["any"]["chases" if brief.chase else "tasks"], IDEAS)
    tags = lots.sample(notes()["any"]["tags"], IDEAS) if brief.scene.fight else [""] * IDEAS
    return [
        filled(f"{line}. {tag}", {"prop": prop, "foe": foe}).strip()
        for line, tag, prop, foe in zip(lines, tags, cycle(props), cycle(foes))
    ]


def _stunts(styles: list[str], props: list[str], lots: Random) -> list[str]:
    used: set[str] = set()

    def fresh(lines: list[str]) -> str:
        used.add(line := lots.choice([each for each in lines if each not in used] or lines))
        return line

    stunts = []
    for _, name, prop in zip(range(IDEAS), cycle(styles), cycle(props)):
        style, use = notes()["styles"][name], best_fit(prop, cues("uses", "props"))
        if "whole" in style:
            stunts.append(fresh(style["whole"]))
        else:
            way = fresh((notes()["uses"][use] if use else notes()["any"])["ways"])
            stunts.append(f"{way}. Then I {fresh(style['blows'])}")
    return stunts
