"""The notes, showing themselves in the story; and the twist that grows from them."""

from narrator.language.things import definite
from narrator.play.fiction.additions import Additions, stock
from narrator.story import scripts
from narrator.story.brief import Blow
from narrator.story.notes import Note, noted
from rules.content import Twist

_MOST_PAYOFFS = 3


def twist(added: Additions) -> bool:
    """Once a scene, on a turn that goes on after the foes have struck or are half beaten."""
    world, scene = added.world, added.world.scene
    steps = (each.step for each in added.story.moments if each.after.number == world.number)
    if world.outcome or any(h.why == "twist" for step in steps for h in step.happenings):
        return False
    danger = world.setting.meters.get("danger")
    struck = any(isinstance(fact, Blow) and not fact.target.hostile for fact in added.facts)
    if not (struck or (danger and 2 * danger.value <= danger.maximum)):
        return False
    possible = [each for each in scene.twists if _can_happen(added, each)]
    if earned := [each for each in possible if each.needs] or possible:
        chosen = added.lots.choice(earned)
        added.happen(chosen.text, "twist")
        if chosen.changes:
            _note_change(added, chosen)
        return True
    return _stock_twist(added)


def echo(added: Additions) -> None:
    """Show that something which the heroes changed in this scene has stayed changed."""
    here = [note for note in added.story.notes if note.scene == added.world.number]
    for note in reversed(here):
        lines = stock()["echo"].get(note.state, ()) if note.source != "movie" or note.about == "thing" else ()
        if line := added.first_unheard(lines):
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
    if owing and added.world.scene.fight and not any(map(added.is_heard, stock()["returns"]["spared"])):
        _show(added, "returns", owing[-1])


def pay_off(added: Additions) -> None:
    """In the epilogue: the promises, rescues and mercies that the players chose."""
    theirs = [note for note in added.story.notes if note.source != "movie" and note.scene]
    promises = [note for note in theirs if note.name.startswith("the promise to")]
    by_state = {note.state: note for note in theirs if note.state in stock()["payoff"]}
    for note in [*promises[-1:], *by_state.values()][:_MOST_PAYOFFS]:
        key = f"promise-{added.world.outcome}" if note in promises else note.state
        if lines := stock()["payoff"].get(key):
            added.happen(added.any_of(lines), "payoff", name=note.name)


def _show(added: Additions, section: str, note: Note) -> None:
    added.happen(added.any_unheard(stock()[section][note.state]), "echo", name=note.name)


def _can_happen(added: Additions, twist: Twist) -> bool:
    """Its need is met, and the players have not already settled what it would change."""
    here = [note for note in added.notes if note.scene == added.world.number and note.state != "present"]
    if twist.needs:
        return any(note.state == twist.needs for note in here) or bool(noted(here, twist.needs, loosely=True).text)
    return not noted(here, twist.changes, loosely=True).text


def _note_change(added: Additions, twist: Twist) -> None:
    person = noted(added.notes, twist.changes).about == "person"
    text = stock()["notes"].get(twist.state) or twist.text
    added.note("person" if person else "thing", twist.changes, text, twist.state, "movie")


def _stock_twist(added: Additions) -> bool:
    """For a scene with none of its own, from what has been changed or else from a prop."""
    scene, twists = added.world.scene, stock()["twist"]
    changed = (n for n in reversed(added.notes) if n.scene == added.world.number and n.state in twists)
    whole = [prop for prop in scene.props if not noted(added.notes, prop).state]
    if note := next(changed, None):
        added.happen(added.any_unheard(twists[note.state]), "twist", name=note.name)
    elif scene.fight and added.world.stakes == "wound" and whole and scene.hazards:
        prop = definite(added.lots.choice(whole))
        hazard = added.lots.choice(scene.hazards)
        added.happen(added.any_of(twists["hazard"]), "twist", name=prop, hazard=hazard)
        added.note("thing", prop, stock()["notes"]["broken"], "broken", "movie")
    return any(happening.why == "twist" for happening in added.step.happenings)
