"""What the GM adds to each kind of step."""

from narrator.language.inflection import capitalised
from narrator.play.fiction import consequences, echoes, listeners, replies, senses
from narrator.play.fiction.additions import Additions, stock, uses
from narrator.story import people
from narrator.story.brief import Blow, Fall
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
    if (
        lead
        and world.link not in (None, "chase")
        and not noted(added.notes, lead_name(before)).text
    ):
        added.note("thread", lead_name(before), lead, "known", "movie")
    for person in (*world.movie.people, *people.in_scene(world.scene)):
        if person.name in world.fighters or not noted(added.notes, person.name).text:
            text = f"{capitalised(people.introduced(person))} is in the story."
            added.note("person", person.name, text, "present", "movie")
    if world.chasing:
        return
    if not added.story.interlude:
        _recover(added)
    echoes.carry_over(added)
    partner = people.partner(world)
    if world.played > before.played and not (
        partner and people.named(world.scene.opening, [partner])
    ):
        _partner_says(added, "warning")


def _turn(added: Additions) -> None:
    world, reading = added.world, added.reading
    person = listeners.singled_out(added.story, added.line, reading)
    if added.step.helper:
        helper = world.hero(added.step.helper)
        line = added.any_of(stock()["together"]["lines"])
        added.happen(line, "echo", name=helper.short or helper.name)
    if consequences.succeeded(added):
        consequences.note_things(added)
        here = person in people.in_reach(world, added.notes) and reading.trusts("kind")
        worked_on = person if here and reading.intent in ("talk", "sneak") else None
        someone = consequences.rescued(added) or worked_on
        if someone and not uses(someone.name, "senseless"):
            replies.react(added, someone)
        consequences.note_falls(added)
        if reading.intent == "sneak" and uses(added.line, "listen") and not reading.said:
            senses.overhear(added)
    consequences.note_promise(added, person)
    # A twist would come between a deed and the reply to it, unless that is given at once.
    awaited = any(each.occasion not in ("threatened", "deceived") for each in added.step.speeches)
    if _last_words(added) or world.outcome or awaited or echoes.twist(added):
        return
    if _is_first_wound(added):
        _partner_says(added, "warning")
    elif not added.step.notes:
        echoes.echo(added)


def _last_words(added: Additions) -> bool:
    """A boss speaks before falling, and so does anyone who has a line for it."""
    scene = added.world.scene
    fallen = {fact.who.name for fact in added.facts if isinstance(fact, Fall) and fact.who.hostile}
    for person in (each for each in people.in_scene(scene) if each.name in fallen):
        if person != scene.boss and added.reading.intent != "attack":
            continue  # his line is for a blow
        words = added.first_unheard(person.says.get("falling", ()))
        if person == scene.boss and not words:
            yields = added.reading.spares or added.world.stakes != "wound"
            words = added.any_of(stock()["falling"]["yields" if yields else "struck"])
        added.say(person, words, "falling")
    return scene.boss is not None and scene.boss.name in fallen


def _is_first_wound(added: Additions) -> bool:
    hero = added.hero.name
    hurt = any(isinstance(f, Blow) and f.target.name == hero and f.where for f in added.facts)
    return hurt and not any(wound.who == hero for wound in added.story.memory.wounds)


def _taunt(added: Additions) -> None:
    if added.reading.free == "taunt" and (
        person := listeners.singled_out(added.story, added.line, added.reading)
    ):
        replies.answer(added, person)


def _beat(added: Additions) -> None:
    reading = added.reading
    if added.step.events:  # only a surrender changes the world
        added.happen(added.any_of(stock()["surrender"]["lines"]), "find")
        return
    person = listeners.listener(added.story, added.line, reading)
    consequences.note_belongings(added)
    consequences.note_promise(added, person)
    # With nobody in the way, a deed just works.
    if not (added.world.in_play or reading.free or consequences.is_handling(added)):
        consequences.note_things(added)
        person = consequences.rescued(added) or person
    searches = reading.free == "look" or (not reading.free and uses(added.line, "search"))
    if searches and not reading.said:
        senses.look(added)
    elif person:
        replies.answer(added, person)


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
