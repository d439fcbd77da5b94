"""Plans what frames the turns: the way into a scene, the lull after it, and the ending."""

from narrator.language.inflection import listed, number_word
from narrator.language.things import Thing, body_of, place_name
from narrator.story.brief import Bridge, Figure
from narrator.telling.builtin.deed import armed_with
from narrator.telling.builtin.facts import tell_facts
from narrator.telling.builtin.voices import tell_happenings, tell_speeches
from narrator.telling.builtin.writer import Writer


def open_scene(writer: Writer) -> None:
    """The way here from the last scene, the place, and whatever happens before the first turn."""
    brief = writer.brief
    if brief.hero.weapon and writer.taste.allows(brief.hero.weapon):
        writer.arm(armed_with(brief.hero.weapon))
    if brief.bridge and not (brief.chase and brief.script):  # that script is the bridge
        _tell_bridge(writer, brief.bridge)
    tell_happenings(writer, "recovery")
    if not brief.chase:
        writer.page.new_paragraph()
    if _tell_script(writer, brief.script):
        _bring_on_the_rest(writer, "entrance")
    else:
        _set_the_scene(writer)
    tell_happenings(writer)
    tell_speeches(writer)
    tell_facts(writer)


def open_interlude(writer: Writer) -> None:
    """The lull after a scene."""
    tell_happenings(writer, "recovery")
    if not _tell_script(writer, writer.brief.script):
        writer.say("lull")


def close_movie(writer: Writer) -> None:
    """The epilogue, in the movie's own words if it has any."""
    brief, outcome = writer.brief, writer.brief.outcome or "cut"
    if brief.bridge:
        _tell_script(writer, brief.bridge.script, "bridge")
    tell_happenings(writer, "recovery")
    writer.page.new_paragraph()
    if _tell_script(writer, brief.script):
        _bring_on_the_rest(writer, "last-shot")
        writer.page.new_paragraph()
        return
    writer.say("epilogue", outcome, villain=brief.scene.boss.name if brief.scene.boss else None)
    tell_happenings(writer)
    if not brief.speeches:  # or somebody has the last word
        wounds = (*brief.memory.scars, *brief.memory.wounds)
        own = [wound.where for wound in wounds if wound.who == brief.hero.name]
        writer.say("last-shot", outcome, wound=Thing(own[-1]) if own else None)


def _bring_on_the_rest(writer: Writer, beat: str) -> None:
    """A movie is written for one lead, but each hero at the table is in it."""
    brief = writer.brief
    rest = [hero for hero in brief.party if (hero.short or hero.name) not in brief.script]
    for hero in rest if len(brief.party) > 1 else ():
        weapon = next(iter(hero.gear), "")
        with writer.starring(Figure(hero.name, hero.short, hero.pronouns, "hero", weapon)):
            writer.say(beat, "friend")


def _tell_script(writer: Writer, script: str, role: str = "script") -> bool:
    """The movie's own words, less any sentence that the table would rather not hear."""
    if kept := writer.taste.censor(script):
        writer.page.add(kept, role=role)
    return bool(kept)


def _tell_bridge(writer: Writer, bridge: Bridge) -> None:
    if not _tell_script(writer, bridge.script, "bridge"):
        tags: list[str] = [
            bridge.outcome,
            bridge.link or "",
            bridge.scene.defeat,
            bridge.stakes,
            body_of(bridge.scene.foes),
        ]
        tags += ["from-chase"] if bridge.from_chase else []
        tags += [] if bridge.scene.fight else ["from-task"]
        writer.tags -= {"rescue", "capture"}
        writer.say("bridge", *tags, before=Thing(place_name(bridge.scene.location)))


def _set_the_scene(writer: Writer) -> None:
    brief = writer.brief
    if not (brief.chase and brief.bridge):
        writer.say("place")
    if "fight" in writer.tags and brief.on_stage > 1:
        many = f"{number_word(brief.on_stage)} {writer.foes}"
        writer.say("enemy", "waiting" if brief.left > brief.on_stage else "many", many=many)
    elif "fight" in writer.tags and brief.foes:
        writer.say("enemy", "one", foe=brief.foes[0])
    elif "fight" not in writer.tags:
        writer.say("enemy")
    if brief.boss:
        writer.say("boss-enters", foe=brief.boss_figure, rank=brief.boss.title)
        writer.quote_boss(brief.boss.lines[:1])
    party = listed(hero.name for hero in brief.party)
    several = len(brief.party) > 1
    # After a bridge, the hero needs no introduction.
    (writer.may if brief.bridge else writer.say)(
        "entrance", "many" if several else "one", party=party if several else None
    )
