"""The public API, which `narrator` exports on first use. See docs/api.md and docs/plugins.md."""

from narrator.api import open_game, score
from narrator.play.game import Game
from narrator.play.gm import answer, consult, ideas
from narrator.play.one_roll.roll import OneRoll, narrate
from narrator.play.proposal import Proposal
from narrator.play.reports import report
from narrator.play.session.screen import Screen
from narrator.play.session.session import Session
from narrator.play.table import Table
from narrator.recap.recapping import recap as write_recap
from narrator.story.notes import Note
from narrator.story.score import Beat, Score
from narrator.story.story import Moment, Story
from narrator.story.telling import Telling
from narrator.user.settings import Settings
from rules import events, tasks, troupe
from rules.action import Action, Move
from rules.content import Character, Hero, Movie, Scene, Secret, Sheet, Twist, Variant
from rules.dice import Pool, Tally, Throw
from rules.errors import Ambiguous, Malformed, Refused, Unreadable, Unwritable, WuxiaError
from rules.matching import aim, choose
from rules.reading import Reading
from rules.rounds import Rounds
from rules.sheets import read_sheet
from rules.stage import Roll, Stage
from rules.system import About, HouseRule, RuleSystem, SheetPrompt
from rules.world import Fighter, Meter, World

__all__ = [
    "About", "Action", "Ambiguous", "Beat", "Character", "Fighter", "Game", "Hero", "HouseRule",
    "Malformed", "Meter", "Moment", "Move", "Movie", "Note", "OneRoll", "Pool", "Proposal",
    "Reading", "Refused", "Roll", "Rounds", "RuleSystem", "Scene", "Score", "Screen", "Secret",
    "Session", "Settings", "Sheet", "SheetPrompt", "Stage", "Story", "Table", "Tally", "Telling",
    "Throw", "Twist", "Unreadable", "Unwritable", "Variant", "World", "WuxiaError", "aim", "answer",
    "choose", "consult", "events", "ideas", "narrate", "open_game", "read_sheet", "report", "score",
    "tasks", "troupe", "write_recap",
]  # fmt: skip
