"""The notes, showing themselves in the story; and the twist that grows from them."""

from narrator.language.things import definite
from narrator.play.fiction.additions import Additions, stock
from narrator.play.fiction.consequences import PROMISE
from narrator.story import people, scripts
from narrator.story.brief import Blow
from narrator.story.notes import Note, noted
from rules.content import Twist

_MOST_PAYOFFS = 3


def twist(added: Additions) -> bool:
    """Once a scene, after its first roll, when the foes strike back or are half beaten."""
    world, scene = added.world, added.world.scene
    earlier = (each for moment in added.story.scene for each in moment.step.happenings)
    if not added.story.memory.turns or any(each.why == "twist" for each in earlier):
        return False
    danger = world.setting.meters.get("danger")
    struck = any(isinstance(fact, Blow) and not fact.target.hostile for fact in added.facts)
    turning = danger and 2 * danger.value <= danger.maximum and added.reading.intent != "sneak"
    if not (struck or turning):
        return False
    possible = [each for each in scene.twists if _can_happen(added, each)]
    if earned := [each for each in possible if each.needs] or possible:
        chosen = added.lots.choice(earned)
        added.happen(scripts.uncontradicted(chosen.text, world, added.story.notes), "twist")
        if chosen.changes:
            _note_change(added, chosen)
        return True
    return _stock_twist(added)


def echo(added: Additions) -> None:
    """Show that something which the heroes changed in this scene has stayed changed."""
    for note in reversed(_changes(added)):
        if line := added.first_unheard(stock()["echo"].get(note.state, ())):
            added.happen(line, "echo", name=note.name)
            return


def carry_over(added: Additions) -> None:
    """In an opening: what was got ready in the interlude, and someone who owes the hero."""
    prepared = [note for moment in added.story.interlude for note in moment.notes]
    ready = [note for note in added.notes if note in prepared and note.state in ("worn", "carried")]
    if ready and not scripts.has_variant(added.world, added.notes):
        _show(added, "prepared", max(reversed(ready), key=lambda note: note.state == "worn"))
    spared = (note for note in added.story.notes if note.state == "spared")
    owing = [note for note in spared if note.scene < added.world.number - 1]
    if (
        owing
        and added.world.scene.fight
        and added.world.stakes == "wound"
        and not any(map(added.is_heard, stock()["returns"]["spared"]))
    ):
        _show(added, "returns", owing[-1])


def pay_off(added: Additions) -> None:
    """In the epilogue: the promises, rescues and mercies that the players chose."""
    theirs = [note for note in added.story.notes if note.source != "movie" and note.scene]
    promises = [note for note in theirs if note.name.startswith(PROMISE)]
    by_state = {note.state: note for note in theirs if note.state in stock()["payoff"]}
    for note in [*promises[-1:], *by_state.values()][:_MOST_PAYOFFS]:
        key = f"promise-{added.world.outcome}" if note in promises else note.state
        if lines := stock()["payoff"].get(key):
            added.happen(added.any_of(lines), "payoff", name=note.name)
    for promise in promises if added.world.outcome == "won" else ():
        added.note("thread", promise.name, f"Kept: {promise.text}", "closed")


def _show(added: Additions, section: str, note: Note) -> None:
    added.happen(added.any_unheard(stock()[section][note.state]), "echo", name=note.name)


def _can_happen(added: Additions, twist: Twist) -> bool:
    """Its need is met, and the players have not already settled what it would change."""
    changes = _changes(added)
    if twist.state == "dark" and any(note.state == "dark" for note in changes):
        return False
    if not twist.needs:
        return not noted(changes, twist.changes, loosely=True).text
    needed = noted(added.notes, twist.needs, loosely=True)
    at_large = needed.text and needed.state not in people.OUT_OF_IT
    return bool(at_large) or any(note.state == twist.needs for note in changes)


def _changes(added: Additions) -> list[Note]:
    """What has become of people and things in this scene."""
    here = (note for note in added.notes if note.scene == added.world.number)
    return [note for note in here if note.about != "thread" and note.state != "present"]


def _note_change(added: Additions, twist: Twist) -> None:
    person = noted(added.notes, twist.changes).about == "person"
    text = stock()["notes"].get(twist.state) or twist.text
    added.note("person" if person else "thing", twist.changes, text, twist.state, "movie")


def _stock_twist(added: Additions) -> bool:
    """For a scene with none of its own, from what has been changed or else from a prop."""
    scene, twists = added.world.scene, stock()["twist"]
    changed = (note for note in reversed(_changes(added)) if note.state in twists)
    whole = [prop for prop in scene.props if not noted(added.notes, prop).state]
    if note := next(changed, None):
        added.happen(added.any_unheard(twists[note.state]), "twist", name=note.name)
    elif scene.fight and added.world.stakes == "wound" and whole and scene.hazards:
        prop = definite(added.lots.choice(whole))
        hazard = added.lots.choice(scene.hazards)
        added.happen(added.any_of(twists["hazard"]), "twist", name=prop, hazard=hazard)
        added.note("thing", prop, stock()["notes"]["broken"], "broken", "movie")
    return any(happening.why == "twist" for happening in added.step.happenings)
