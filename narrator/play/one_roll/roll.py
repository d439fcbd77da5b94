"""A one-scene movie, set up from a GM's numbers and played for one turn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any

from narrator.language.inflection import plural, singular
from narrator.language.reader import read_line
from narrator.play.crew import Crew
from narrator.play.header import new_header
from narrator.play.one_roll import arguments, duel, heard, names
from narrator.play.table import NOBODY, Table
from narrator.play.throws import from_totals
from narrator.story.brief import Brief
from narrator.story.records import Step
from narrator.story.story import Moment, Story
from narrator.user import config
from narrator.user.settings import Settings
from narrator.user.text import description, label
from rules import limits, reel
from rules.action import Action
from rules.content import Character, Hero, Movie, Pronoun, Scene
from rules.dice import GivenDice, SeededDice, Throw
from rules.errors import Refused, unknown, within
from rules.stage import Stage, resolve
from rules.system import house_rules
from rules.wuxia_de import roll as wuxia_de
from rules.wuxia_de.system import SYSTEM

SKILL = "Skill"
MOST_TAKES = 10
_INTERRUPTED = "The model was interrupted. The built-in narrator took over."


@dataclass(frozen=True, kw_only=True)
class OneRoll:
    """What the GM knows. The rest is taken from the text, scored, or rolled.

    A value may be given as the command line takes it, as in `dice="1 2 6"`. Others are `Refused`.
    """

    text: str
    hero: str | None = None
    pronouns: Pronoun | None = None
    foes: str | None = None
    boss: str | None = None
    setting: str | None = None
    skill: int = 3
    danger: int = 10
    chi: int = 3
    chi_stat: int = 3
    bonus: int | None = None
    seed: int | None = None
    dice: Sequence[int] | None = None
    chi_dice: Sequence[int] | None = None
    successes: int | None = None
    threats: int | None = None
    hits: int | None = None
    rules: Mapping[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for each in fields(self):
            value = arguments.read(each.name, getattr(self, each.name), each.default)
            object.__setattr__(self, each.name, value)

    def narrate(self, crew: Crew, table: Table = NOBODY, takes: int = 1) -> list[Moment]:
        """The same dice, told `takes` times."""
        within("--takes", takes, 1, MOST_TAKES)
        crew.listener = table
        moment, brief = self.resolve(crew)
        lines = heard.recall() if self.seed is None else ()
        table.saved(moment)
        told: list[Moment] = []
        narrator = crew.narrator
        for take in range(takes):
            this_take = replace(brief, memory=replace(brief.memory, lines=lines), take=take)
            try:
                telling = narrator.tell(this_take, table)
            except KeyboardInterrupt:  # there is no save, so the roll is kept by telling it
                table.retract()
                narrator = crew.built_in
                telling = replace(narrator.tell(this_take, table), warnings=(_INTERRUPTED,))
            lines += telling.lines
            told.append(replace(moment, telling=telling, takes=take + 1))
            table.told(told[-1])
        if self.seed is None:
            heard.keep(lines)
        return told

    def resolve(self, crew: Crew) -> tuple[Moment, Brief]:
        """The roll, untold, and the brief for telling it."""
        text = description(self.text)
        story = self._opened(text)
        seeded = SeededDice(story.header.seed, "one roll")
        bonus = self._bonus()
        score = crew.score(text, cap=story.header.rules["bonus_cap"]) if bonus is None else None
        world = story.world
        reading = read_line(text, world.scene, world.heroes[0])
        asked = Action(hero=world.active, text=text, move=SKILL, bonus=bonus or 0, reading=reading)
        action = SYSTEM.read(story.world, replace(asked, bonus=score.bonus) if score else asked)
        first = self._action_throw(self.skill + action.bonus, seeded)
        dice = GivenDice([first, self._chi_throw(first.faces.count(6), seeded)], seeded)
        result = resolve(lambda stage: SYSTEM.act(stage, action), story.world, dice)
        step = Step(kind="turn", events=result.events, action=action, score=score, roll=result.roll)
        story.apply(story.detailed(step, result.world))
        moment = story.moments[-1]
        brief = replace(story.brief(moment), move="")
        if not self._rival:
            return moment, brief
        brief = duel.against(self._rival, brief)
        return replace(moment, facts=brief.facts), brief

    def _opened(self, text: str) -> Story:
        hero = Hero(
            name=label("--hero", self.hero) or names.hero_in(text) or "the hero",
            pronouns=self.pronouns or names.pronouns_in(text) or "they",
            sheet={"skills": {SKILL: self.skill}, "chi": within("--chi-stat", self.chi_stat, 1, 5)},
        )
        foes = None if self._rival else self._foes or names.foes_in(text)
        boss, theirs = label("--boss", self.boss), names.foes_pronouns(text, hero.pronouns)
        scene = Scene(
            location=label("--setting", self.setting),
            danger=self.danger,
            foes=plural(singular(foes or "thugs")),
            boss=Character(name=boss, pronouns=theirs) if boss else None,
        )
        # The GM has the boss's dice, if the table plays that he rolls.
        rules = house_rules(SYSTEM, self.rules) | {"hard_boss": 0}
        story = Story(
            new_header(SYSTEM, Movie(title="", scenes=(scene,)), [hero], rules, self.seed)
        )
        stage = Stage(story.world, GivenDice(()))
        reel.advance(SYSTEM, stage)
        chi = within("Chi", self.chi, 1, limits.DICE)
        stage.fill(hero.name, "chi", max(chi, self.chi_stat), "Chi", chi)
        story.apply(Step(kind="scene", events=tuple(stage.events)))
        return story

    @property
    def _foes(self) -> str:
        return label("--foes", self.foes).partition(",")[0].strip()

    @property
    def _rival(self) -> str:
        return self._foes if not self.boss and duel.is_somebody(self._foes) else ""

    @property
    def _has_totals(self) -> bool:
        return (self.successes, self.threats) != (None, None)

    @property
    def _sixes(self) -> int:
        """A GM who gives hits and no threats means that each threat hit."""
        return (self.hits or len(self.chi_dice or ())) if self.threats is None else self.threats

    def _bonus(self) -> int | None:
        """The bonus that was awarded, or None if the description is to be scored."""
        if self.dice is not None and self._has_totals:
            raise Refused("Give the faces with --dice or the totals with --successes, not both.")
        if self.bonus is not None:
            return within("--bonus", self.bonus, 0, limits.DICE - self.skill)
        if self._has_totals:
            successes = within("--successes", self.successes or 0, 0, limits.DICE)
            return max(successes + within("--threats", self._sixes, 0, limits.DICE) - self.skill, 0)
        return None if self.dice is None else max(len(self.dice) - self.skill, 0)

    def _action_throw(self, count: int, seeded: SeededDice) -> Throw:
        pool = wuxia_de.action_pool("", SKILL, self.skill, count)
        if self._has_totals:
            totals = {"successes": self.successes or 0, "sixes": self._sixes}
            return from_totals(replace(pool, count=sum(totals.values())), totals)
        return seeded.throw(pool, 0) if self.dice is None else Throw(tuple(self.dice))

    def _chi_throw(self, threats: int, seeded: SeededDice) -> Throw:
        pool = wuxia_de.chi_pool("", threats)
        if self.hits is not None and self.chi_dice is not None:
            raise Refused("Give the faces with --chi-dice or the total with --hits, not both.")
        given = self.chi_dice or ()
        if (count := self.hits or len(given)) > threats:
            flag = "--hits" if self.hits else "--chi-dice"
            raise Refused(
                f"{flag} gives {count}, but there is one Chi die for each threat, and the number "
                f"of threats (sixes) is {threats}."
            )
        if self.hits is not None:
            return from_totals(pool, {"hits": self.hits})
        return Throw((*given, *seeded.throw(pool, 1).faces[len(given) :]))


def narrate(text: str, *, settings: Settings | None = None, **known: Any) -> Moment:
    """Resolve and tell one roll. `known` takes the fields of `OneRoll`, and any setting."""
    own = [each.name for each in fields(OneRoll)]
    chosen = {name: known.pop(name) for name in list(known) if name not in own}
    allowed = [each.name for each in fields(Settings)]
    for name, value in chosen.items():
        if name not in allowed:
            raise Refused(unknown("argument", name, [*own, *allowed]))
        if value is not None:
            settings = config.change(settings or Settings(), name, value)
    return OneRoll(text=text, **known).narrate(Crew(settings))[0]
