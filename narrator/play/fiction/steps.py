"""What the GM adds to each kind of step."""

from narrator.play.fiction import consequences, conversation, echoes
from narrator.play.fiction.additions import Additions, stock
from narrator.story import people
from narrator.story.brief import Fall
from narrator.story.notes import noted
from narrator.story.records import Step
from narrator.story.scripts import lead_name
from narrator.story.story import Story
from rules.content import Occasion
from rules.world import World

GOAL = "the goal"


def with_fiction(story: Story, step: Step, after: World) -> Step:
    """A step that has just been played, with its notes, speeches and happenings."""
    add = {
        "scene": _opening,
        "turn": _turn,
        "aside": _taunt,
        "beat": _beat,
        "interlude": _interlude,
        "end": _epilogue,
    }.get(step.kind)
    if add is None:
        return step
    add(added := Additions(story, step, after))
    return added.step


def _opening(added: Additions) -> None:
    world, before = added.world, added.story.world
    if not before.number and world.movie.goal:
        added.note("thread", GOAL, world.movie.goal, "open", "movie")
    lead = before.movie.scenes[before.played - 1].lead if before.played else ""
    if lead and world.link not in (None, "chase") and not noted(added.notes, lead_name(before)).text:
        added.note("thread", lead_name(before), lead, "known", "movie")
    for person in (*world.movie.people, *people.in_scene(world.scene)):
        if person.name in world.fighters or not noted(added.notes, person.name).text:
            text = f"{{Name}}: {person.title}." if person.title else stock()["notes"]["present"]
            added.note("person", person.name, text, "present", "movie")
    if world.chasing:
        return
    if not added.story.interlude:
        _recover(added)
    echoes.carry_over(added)
    if world.played > before.played:
        _partner_says(added, "warning")


def _turn(added: Additions) -> None:
    world = added.world
    if added.step.helper:
        helper = world.hero(added.step.helper)
        added.happen(added.any_of(stock()["together"]["lines"]), "echo", name=helper.short or helper.name)
    if consequences.succeeded(added):
        consequences.note_things(added)
        saved = consequences.rescued(added)
        addressed = added.reading.intent in ("talk", "sneak") and added.reading.trusts("kind")
        if person := saved or (conversation.singled_out(added) if addressed else None):
            conversation.react(added, person)
        consequences.note_falls(added)
    consequences.note_promise(added, conversation.singled_out(added))
    boss = world.scene.boss
    if boss and any(isinstance(f, Fall) and f.who.name == boss.name for f in added.facts):
        own = added.first_unheard(boss.says.get("falling", ()))
        kind = "yields" if added.reading.spares or world.stakes != "wound" else "struck"
        added.say(boss, own or added.any_of(stock()["falling"][kind]), "falling")
    elif not echoes.twist(added) and not world.outcome and not added.step.notes:
        echoes.echo(added)


def _taunt(added: Additions) -> None:
    if person := conversation.singled_out(added):
        conversation.converse(added, person)


def _beat(added: Additions) -> None:
    reading = added.reading
    if reading.free == "surrender":
        added.happen(added.any_of(stock()["surrender"]["lines"]), "find")
        return
    person = conversation.listener(added.story, added.line, reading)
    consequences.note_belongings(added)
    consequences.note_promise(added, person)
    if not added.world.in_play:  # with nobody in the way, a deed simply works
        consequences.note_things(added)
        consequences.rescued(added)
    if reading.free == "look" and not reading.said:
        conversation.search(added)
    elif person and (reading.free in ("say", "ask") or conversation.singled_out(added) or reading.said):
        conversation.converse(added, person)


def _interlude(added: Additions) -> None:
    _recover(added)
    _partner_says(added, "joke")


def _epilogue(added: Additions) -> None:
    echoes.pay_off(added)
    goal = noted(added.notes, GOAL)
    if goal.text and added.world.outcome == "won":
        added.note("thread", GOAL, f"Done: {goal.text}", "closed", "movie")
    if added.world.outcome != "cut":
        _partner_says(added, "won" if added.world.outcome == "won" else "lost")


def _recover(added: Additions) -> None:
    """A hero who dropped in the moment of winning is seen to get up."""
    before = added.story.world
    for hero in before.heroes if before.outcome == "won" else ():
        if not before[hero.name].standing:
            line = added.any_of(stock()["recovery"]["lines"])
            added.happen(line, "recovery", name=hero.short or hero.name)


def _partner_says(added: Additions, occasion: Occasion) -> None:
    if partner := people.partner(added.world):
        added.say(partner, added.first_unheard(partner.says.get(occasion, ())), occasion)
