"""What can be told about a scene from its own words: its era, its floor, what its foes are."""

from dataclasses import dataclass

from narrator.language import lexicon
from narrator.language.things import body_of, definite, mentions, place_name
from narrator.story.brief import Brief, Figure
from narrator.telling.builtin.schema import game_tag
from rules.text import words

_WORDY = 3  # a longer name for a place is tiresome to hear every turn
_THREATS = {
    **dict.fromkeys(("edge", "point", "thrown"), "vs-blade"),
    **dict.fromkeys(("blunt", "chain", "improvised"), "vs-blunt"),
    **dict.fromkeys(("fist", "foot", "grapple"), "vs-bare"),
    "gun": "vs-gun",
    "bow": "vs-bow",
    "chi": "vs-chi",
}


@dataclass(frozen=True)
class Setting:
    """What holds throughout a scene."""

    tags: frozenset[str]
    place: str  # "the warehouse"
    ground: str  # "the floorboards"
    props: tuple[str, ...]  # those that are still whole


def read_setting(brief: Brief) -> Setting:
    """The setting of a brief's scene."""
    scene = brief.scene
    place = lexicon.kind_of("place", place_name(scene.location))
    shelter, ground = lexicon.entries("setting", place) or ("", "ground")
    mode = "chase" if brief.chase else "fight" if scene.fight else "task"
    tags = {place, shelter, mode, _era(brief), body_of(scene.foes), scene.defeat}
    notes = [note for note in brief.notes if note.is_at_hand(brief.number)]
    tags |= {game_tag("note", note.state) for note in notes}
    ruined = [note.name for note in notes if note.state in ("broken", "burning")]
    props = (prop for prop in scene.props if not any(mentions(prop, name) for name in ruined))
    return Setting(frozenset(tags - {""}), _short_name(brief), f"the {ground}", tuple(props))


def _short_name(brief: Brief) -> str:
    """After the opening, "the Spider Foot Martial Arts Academy" is "the academy"."""
    name = place_name(brief.scene.location, full=brief.kind == "opening")
    if brief.kind == "opening" or len(name.split()) <= _WORDY:
        return name
    head, _, whole = name.partition(" of ")
    noun = "".join(words(head)[-1:])
    if lexicon.kind_of("place", noun) or (head.islower() and not whole):
        return f"the {noun}"
    return definite(whole) if head.islower() else name  # "the outside of a lift" is "the lift"


def _era(brief: Brief) -> str:
    """Stated, or given away by the scene. An unknown era allows only timeless lines."""
    scene = brief.scene
    named = words(", ".join([scene.location, scene.foes, *scene.props, *scene.arms]), ",")
    hinted = {found.kind for found in lexicon.find("era", named)}
    hint = next((era for era in lexicon.kinds("era") if era in hinted), "")
    return scene.era or brief.movie.era or hint


def body_tag(figure: Figure) -> str:
    """What they are made of."""
    if figure.named and figure.pronouns != "it":
        return "human"  # Iron Tiger is a man
    body = body_of(figure.name if figure.named else figure.short or figure.name)
    return "beast" if body == "human" and figure.pronouns == "it" else body


def threat_tag(figure: Figure) -> str:
    """What they attack with."""
    if not figure.weapon:
        return "vs-bare"
    return _THREATS.get(lexicon.kind_of("weapon", figure.weapon), "vs-other")
