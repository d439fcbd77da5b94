"""True answers to a player's questions, from the state of the game."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace

from narrator.language.inflection import capitalised, listed, number_word, singular
from narrator.language.retelling.grammar import is_person
from narrator.language.things import definite
from narrator.play.chances import chance_now
from narrator.play.crew import Crew
from narrator.play.fiction import secrets
from narrator.play.fiction.additions import stock
from narrator.play.game import Game
from narrator.play.gm import recall, rulebook
from narrator.play.gm.crib import cues, notes
from narrator.play.gm.hearing import as_deed
from narrator.play.gm.ideas import ideas
from narrator.play.recorder import queued
from narrator.story import people
from narrator.story.brief import WORDLESS, Brief
from narrator.story.notes import noted
from narrator.story.story import Story
from narrator.story.telling import Telling
from narrator.user.safe_text import description, filled
from rules.matching import best_fit, overlap, slug
from rules.system import Calculable
from rules.text import stems

_TYPICAL_BONUS = 2
_LONGEST = 300  # characters that are searched for a topic
# Nobody in the story could answer these, whatever words they share with a secret.
_WHY_IT_FAILED = r"why (?:did ?n ?o?t (?:that|it) work|did (?:that|it|i) (?:fail|miss|not work))"
_WHAT_IS_SEEN = r"(?:can|could|do) i (?:see|notice|spot) (?:if|an?|any)"
_TALLIED = "scenes steps turns wounds hits successes sixes points beats actions"
_OF_THE_SET = r"any\w*|some\w*|what|where|there"


@queued
def answer(game: Game, question: str) -> Telling:
    """A model may word the answer, but never decides it. Nothing is rolled or saved."""
    question = description(question)
    staged = game
    if not game.story.moments:  # answer for the scene that is about to open
        staged = Game(Story(game.story.header), game.system, Crew())
        staged.advance()
    brief = replace(staged.story.present(), kind="answer", action=question)
    return game.crew.narrator.tell(replace(brief, script=_truth(staged, brief)))


def is_for_a_friend(game: Game, question: str) -> bool:
    """Whether all the GM could say is to ask someone who is here, and would gladly answer."""
    story, world = game.story, game.world
    here = people.in_reach(world, story.notes)
    person = secrets.best_informed(question, here)
    if not person or people.is_hostile(person, world.scene) or world.stakes in WORDLESS:
        return False
    if people.named(question, [person]):  # it is about them, and so not put to them
        return False
    truth = _truth(game, replace(story.present(), kind="answer", action=question))
    return truth == filled(notes()["inquiry"]["asked"], {"Name": capitalised(person.name)})


def _truth(game: Game, brief: Brief) -> str:
    question = brief.action
    if settled := noted(brief.notes, question).text:
        return f"The oracle has spoken. {settled}"
    for fact in reversed(brief.memory.facts):  # format 1 kept no notes
        if stems(question) == stems(fact.rpartition("?")[0]) and not brief.notes:
            return f"The oracle has spoken. {fact}"
    asked = slug(question[:_LONGEST]).replace("-", " ")
    if as_deed(question):
        return _stock("dare")
    if _says(asked, _WHY_IT_FAILED):
        return _stock("luck")
    if _says(asked, _WHAT_IS_SEEN):
        return _of_the_set(game, brief, asked) or f"{_stock('seen')} {_props(brief)}"
    ruling = rulebook.look_up(game, question)
    return ruling or recall.look_up(game.story, question) or _of_the_scene(game, brief, asked)


def _of_the_scene(game: Game, brief: Brief, asked: str) -> str:
    if brief.scene.boss and overlap(asked, brief.scene.boss.name):
        return _boss(game, brief)
    if there := _of_the_set(game, brief, asked):
        return there
    counted = re.search(r"\bhow many (\w+s)\b", asked)
    if counted and not (
        is_person(counted[1]) or overlap(counted[1], f"{brief.scene.foes} {_TALLIED}")
    ):
        return _stock("unsettled")
    if topic := next((t for t, words in notes()["topics"].items() if _says(asked, words)), None):
        return _TOPICS[topic](game, brief)
    return recall.inquiry(game.story, brief.action) or _stock("unsettled")


def _of_the_set(game: Game, brief: Brief, asked: str) -> str:
    """The props or the hazards that a question is about; "" if there are none."""
    if re.search(stock()["look"]["ways out"], asked):
        ways = listed(definite(p) for p in brief.scene.props if overlap(p, _stock("openings")))
        return _stock("exits") + (f" Do not forget {ways}." if ways else "")
    if _says(asked, _OF_THE_SET) and (use := best_fit(asked, cues("uses", "asked"))):
        return _prop_for(brief, notes()["uses"][use])
    if thing := best_fit(asked, {prop: _nouns(prop) for prop in brief.scene.props}):
        if _says(asked, "what(?: ?s| is) (?:in|on|inside|under|behind)"):
            return f"Search {definite(thing)}, and you will see. That takes no roll."
        if not _says(asked, _OF_THE_SET) or _says(asked, "what|how"):
            return filled(_stock("no more"), {"name": definite(thing)})
        return (
            f"There is {thing}, in easy reach. The details are yours: describe them, and it is so."
        )
    risky = overlap(asked, " ".join(map(_nouns, brief.scene.hazards)))
    return _hazards(game, brief) if risky else ""


def _nouns(thing: str) -> str:
    """What a thing is, without its adjectives: "How long?" is not about the long table."""
    return " ".join(part.rpartition(" ")[2] for part in re.split(" (?:of|with|on|in) ", thing))


def _says(asked: str, pattern: str) -> bool:
    return re.search(rf"\b(?:{pattern})\b", asked) is not None


def _stock(name: str) -> str:
    return str(notes()["stock"][name])


def _condition(game: Game, brief: Brief) -> str:
    hero = brief.hero.short
    places = [f"the {w.where}" for w in game.story.memory.wounds if w.who == brief.hero.name]
    state = rulebook.state(game.world[brief.hero.name])
    if not game.world[brief.hero.name].standing:
        return f"{hero} is down, but heroes do not die in this movie. The next scene will show it."
    if not places:
        return f"There is not a scratch on {hero}: {state}."
    verdict = "Flesh wounds, no more" if len(places) > 1 else "A flesh wound, no more"
    if brief.strength < 0.4:
        verdict = "It is bad, but nobody is dying"
    return (
        f"{verdict}. {capitalised(hero)} is hurt in {listed(places)}, and fights on with {state}."
    )


def _foes(game: Game, brief: Brief) -> str:
    left, foes = brief.left, brief.scene.foes
    if not brief.scene.fight:
        return f"There is nobody to fight: just {_many(left, 'step', 'steps')} still to go."
    boss = f" {capitalised(brief.boss.name)} is still standing." if brief.boss else ""
    if not left:
        return f"None of the {foes} is left.{boss}"
    unseen = f", {number_word(brief.on_stage)} of them in sight" if brief.on_stage < left else ""
    nearest = f" Nearest is {brief.foes[0].name}." if brief.foes and left > 1 else ""
    return f"{capitalised(_many(left, singular(foes), foes))} to go{unseen}.{nearest}{boss}"


def _boss(game: Game, brief: Brief) -> str:
    if (boss := brief.scene.boss) is None:
        return f"There is no boss in this scene. {_foes(game, brief)}"
    name = capitalised(boss.name)
    if brief.boss is None:
        return f"{name} is down, and staying down."
    title = f", {boss.title}," if boss.title else ""
    armed = f" with {boss.weapon}" if boss.weapon else ""
    state = rulebook.state(game.world[boss.name])
    known = f" {capitalised(state)}." if state else ""
    return f"{name}{title} is still standing{armed}.{known} Use the name to attack."


def _prop_for(brief: Brief, use: Mapping[str, str]) -> str:
    if fitting := [prop for prop in brief.scene.props if overlap(prop, use["props"])]:
        return f"Yes. For something {use['verb']}, try {listed(fitting[:3], 'or')}."
    return f"If you can picture something {use['verb']}, it is there. {_props(brief)}"


def _props(brief: Brief) -> str:
    if not brief.scene.props:
        return "Anything that belongs in such a place is yours to use."
    return f"Within reach: {listed(brief.scene.props)}."


def _arms(game: Game, brief: Brief) -> str:
    if not brief.scene.arms:
        return (
            f"The {brief.scene.foes} carry whatever such people would. Name it, and they have it."
        )
    return f"Between them, the {brief.scene.foes} have shown {listed(brief.scene.arms)}."


def _hazards(game: Game, brief: Brief) -> str:
    if not brief.scene.hazards:
        return f"The place itself is safe enough. {_foes(game, brief)}"
    return f"Watch out for {listed(brief.scene.hazards)}."


def _gear(game: Game, brief: Brief) -> str:
    found = (note.name for note in game.story.notes if note.state in ("carried", "worn"))
    gear = (*game.world.hero(brief.hero.name).gear, *found)
    extra = "whatever else the part calls for" if gear else "whatever the part calls for"
    return f"{capitalised(brief.hero.short)} carries {listed([*gear, extra])}."


def _sheet(game: Game, brief: Brief) -> str:
    hero = game.world.hero(brief.hero.name)
    title = f", {hero.title}" if hero.title else ""
    return f"{hero.name}{title}. {'; '.join(line.strip() for line in game.system.describe(hero))}."


def _odds(game: Game, brief: Brief) -> str:
    if not game.world.in_play:
        return "Nothing is at stake until the next scene."
    chance = chance_now(game.system, game.world, _TYPICAL_BONUS)
    exact = isinstance(game.system, Calculable) and len(game.world.heroes) == 1
    scale = 100 if exact else 10  # a sample is no finer than that
    share = min(max(round(chance * scale), 1), scale - 1)
    return f"About {share} in {scale} to win this scene, at {_TYPICAL_BONUS} bonus dice a turn."


def _plot(game: Game, brief: Brief) -> str:
    to_come = len(brief.movie.scenes) - game.world.played
    more = f"with {number_word(to_come)} more to come" if to_come else "the last"
    where = f"This is scene {number_word(game.world.number)}, {more}."
    return " ".join(filter(None, (brief.movie.tagline, where, _foes(game, brief))))


def _advice(game: Game, brief: Brief) -> str:
    if game.world.in_play:
        return f"Anything you can picture. For instance: {ideas(game)[0]}"
    names = [each.name for each in people.in_reach(game.world, brief.notes)] or ["anyone left"]
    return filled(notes()["inquiry"]["lull"], {"people": listed(names, "or")})


def _many(count: int, one: str, several: str) -> str:
    return f"{number_word(count)} {one if count == 1 else several}"


_TOPICS: Mapping[str, Callable[[Game, Brief], str]] = {
    "commands": lambda *_: _stock("commands"),
    "talk": lambda *_: _stock("talk"),
    "turn": lambda game, _: f"It is {game.world.active}'s turn.",
    "odds": _odds,
    "last": lambda game, _: game.last_told().narration,
    "plot": _plot,
    "sheet": _sheet,
    "condition": _condition,
    "boss": _boss,
    "arms": _arms,
    "hazards": _hazards,
    "foes": _foes,
    "gear": _gear,
    "rules": lambda game, _: " ".join(game.system.about.primer),
    "advice": _advice,
    "props": lambda _, brief: _props(brief),
    "place": lambda _, brief: f"{capitalised(brief.scene.location)}. {_props(brief)}",
}
