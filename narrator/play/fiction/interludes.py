"""The lull after a scene that was won, in which nothing is rolled."""

import re
from typing import Literal

from narrator.play.fiction.consequences import fate_in
from narrator.story import people
from narrator.story.story import Story
from rules.reading import Reading
from rules.text import affirmed, stems, words

_GOING = r"go|going|move|moving|head|heading|carry|press|push|set|roll|ride|fly|drive|leave|travel"
_LEAVING = rf"(?:{_GOING}) (?:on|out|off|ahead)|onwards?|next scene|get out of here|(?:to|s) go"
# A line that ends by leaving; or one of a few words that does no more than that.
_ONWARD = (
    rf"(?:.*\b(?:{_LEAVING})|(?:\S+ ){{0,3}}?(?:{_GOING}|next|continue|ready|done|cut|skip))"
    r"(?: now| then| here| please)?"
)
_OTHERS = r"\b(?:let|tell|send|order)s? (?!us\b)"  # "I let him go" is not the hero's going
_CHASE = (
    r"(?:i |we |let's )?(?:give )?chase\b.*"
    r"|.*\blet (?:one|him|her|them)\b.* (?:run|go)\b.*\b(?:chase|follow|tail)\b.*"
)
_PLAINLY = 0.85  # ending an interlude by mistake costs the player all that they meant to do in it


def is_due(story: Story) -> bool:
    """Whether a scene has just been won, with more of the movie to come."""
    world = story.world
    return world.outcome == "won" and not (
        world.at_last_scene or world.chasing or story.in_interlude
    )


def kind_of_line(
    story: Story, line: str, reading: Reading
) -> Literal["beat", "table", "onward", "chase", "fight"]:
    """Whether a line is played in the interlude, ends it, or needs a foe whom it does not have."""
    world, plain = story.world, " ".join(words(affirmed(line)))
    if re.fullmatch(_CHASE, plain):
        return "chase"
    following = world.movie.scenes[world.played]
    heads_there = re.search(rf"\b(?:{_GOING}|take (?:me|us))\b", plain) and (
        stems(line) & stems(f"{following.location} next") - stems(world.scene.location)
    )
    all_go = re.match(r"we |let's ", plain) and reading.intent == "move" and not reading.free
    leaves = re.fullmatch(_ONWARD, plain) and not re.search(_OTHERS, plain)
    if "?" not in line and (heads_there or all_go or leaves):
        return "onward"
    if reading.free:
        return "table" if reading.free == "table" and "?" not in line else "beat"
    someone = people.named(line, people.in_reach(world, story.notes)) or reading.said or "?" in line
    attacks = reading.intent == "attack" and reading.sure.get("intent", 1.0) >= _PLAINLY
    return "fight" if attacks and not (someone or reading.thing or fate_in(line)) else "beat"
