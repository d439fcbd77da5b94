"""Finds a sentence that flatly contradicts the dice. It knows a few plain English claims."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from narrator.language.inflection import number_values, plural, singular
from narrator.language.pronouns import PRONOUNS, Pronouns
from narrator.language.wordlists import WordLists
from narrator.story.brief import WORDLESS, Brief, Figure
from rules.text import affirmed, without_dialogue, words

_CLAIMS = WordLists(Path(__file__).with_name("claims.txt"))
_FEW_WORDS = r"(?:(?!of |{joints} )\w+ ){0,2}?"
_START = r"(?:^|{joints} )"
_END = r"(?= (?:{joints}|{places})(?!\S)|$)"


class Continuity:
    """Judges each sentence of one brief's telling alone, and lets pass whatever it doubts."""

    def __init__(self, brief: Brief) -> None:
        self._brief = brief
        foe = singular(brief.scene.foes)
        nouns = [*words(foe)[-1:], *words(plural(foe))[-1:], *_CLAIMS.entries("foes")]
        name, pronouns = _names(brief.hero), _own_pronouns(brief)
        self._slots = {
            "hero": f"(?:{name}|{_any_of(*(each.subject for each in pronouns), 'you')})",
            "heros": f"(?:{name}'s|{_any_of(*(each.possessive for each in pronouns), 'your')})",
            "boss": _names(brief.boss_figure),
            "foe": _any_of(*nouns),
            "number": rf"(?P<number>\d{{1,3}}|{_any_of(*number_values())})",
        }

    def check(self, sentence: str) -> str | None:
        """How the sentence contradicts the dice, as a clause: "it wounds Mei, and ..."."""
        if self._brief.stakes in WORDLESS:  # in a duel of words, a death is a figure of speech
            return None
        prose = without_dialogue(sentence)
        if self._find("{hedges}", _spelt(prose)):
            return None
        return next(self._contradictions(prose), None)

    def _contradictions(self, prose: str) -> Iterator[str]:
        brief, hero, told = self._brief, self._brief.hero, _spelt(affirmed(prose))
        common_noun = hero.short.lower() in prose and not hero.short.islower()  # "hope dies"
        if self._find(_START + "{hero} (?:{dies}|{be} {dead})" + _END, told) and not common_noun:
            yield f"it kills {hero.name}, and a hero never dies"
        if brief.kind != "turn":  # the others may look back on fights that the brief does not count
            return
        hero_down = _START + "{hero} (?:blacks out|{be} {beaten})" + _END
        if not brief.hero_falls and brief.hits and self._find(hero_down, told):
            yield f"it puts {hero.name} out of the fight, and the dice did not"
        boss_down = _START + "{boss} (?:{dies}|{be} (?:{dead}|{beaten}))|{kills} {boss}"
        if brief.boss and self._find(f"(?:{boss_down}){_END}", told):
            yield f"it fells {brief.boss.name}, and the dice did not"
        yield from self._wounds(told)
        if brief.scene.fight and not brief.chase:
            yield from self._counts(told)
            yield from self._endings(_spelt(prose))

    def _wounds(self, told: str) -> Iterator[str]:
        brief, hero = self._brief, self._brief.hero
        harms = {
            blow.harm for blow in brief.blows if blow.target == hero and blow.result == "landed"
        }
        wound = "{pierces} (?:{into} )?{heros} (?:left |right )?{body}"
        if not harms and self._find(wound, told) and not self._find("{weather}", told):
            yield f"it wounds {hero.name}, and the dice did not"
        unhurt = self._find(r"{hero} (?:\w+ ){1,8}{unhurt}$", told)
        if "wound" in harms and unhurt and not self._find("{foe}|{boss}", unhurt[0]):
            yield f"it leaves {hero.name} unhurt, and the dice dealt a wound"

    def _counts(self, told: str) -> Iterator[str]:
        brief = self._brief
        some = "(?<!of the ){number} " + _FEW_WORDS + "{foe}"
        one = "(?:a|the) " + _FEW_WORDS + "{foe}"
        # Those who lie dead may have fallen on an earlier turn.
        down = "{falls} {dead}" if brief.memory.fallen else "(?:{be} )?(?:{dead}|{beaten})"
        felled = max(
            self._count(some + " (?:{dies}|" + down + ")", told),
            self._count(some + " {falls}" + _END, told),
            self._count("{kills} (?:all )?" + some, told),
            1 if self._find(f"(?:{one} {{dies}}|{{kills}} {one}){_END}", told) else 0,
        )
        if felled > len(brief.falls):
            yield f"it fells {felled}, and the dice felled {brief.felled}"
        # Mid-telling, those who are about to fall may still be counted, and so may a boss.
        most = brief.left + brief.felled + (1 if brief.boss or brief.boss_falls else 0)
        left = self._count(_START + "(?:now )?{only} {number} (?:{foe} )?{remain}", told)
        left = left or self._count(some + " {remain}(?= [,;:—–]|$)", told)
        left = left or self._count("the {number} remaining {foe}", told)
        if left and not brief.on_stage <= left <= most:
            yield f"it leaves {left} standing, and the dice left {brief.left}"

    def _endings(self, told: str) -> Iterator[str]:
        brief = self._brief
        if brief.outcome or brief.hero_falls:
            return
        endings = ["the {fight} (?:is|was) {over}"]
        if brief.left and brief.on_stage == brief.left:
            endings += [
                "{all} {foe} (?:{dies}|{falls}|{be} (?:{dead}|{beaten}|down))",
                r"(?:there is )?(?:no one|nobody|no {foe}) (?:is )?left (?:standing|to fight)",
            ]
        if any(self._find(_START + ending + _END, told) for ending in endings):
            yield "it ends the fight, which goes on"

    def _count(self, shape: str, told: str) -> int:
        if not (found := self._find(shape, told)):
            return 0
        number = found["number"]
        return int(number) if number.isdecimal() else number_values()[number]

    def _find(self, shape: str, told: str) -> re.Match[str] | None:
        """Match whole words. Each {slot} is a person, or any entry of the list of that name."""
        pattern = re.sub(r"\{([a-z]+)}", lambda s: self._slots.get(s[1]) or _listed(s[1]), shape)
        return re.search(rf"(?<!\S)(?:{pattern})(?!\S)", told)


def _spelt(prose: str) -> str:
    """Folded words and the marks that part clauses, with one space between each."""
    return " ".join(words(prose, ",;:—–"))


def _own_pronouns(brief: Brief) -> list[Pronouns]:
    """The hero's, if nobody else can be meant by them. Any extra may be "he", "they" or "it"."""
    scene = brief.scene
    figures = [*brief.foes, *(fall.who for fall in brief.falls)]
    cast = [*scene.cast, *scene.people, *brief.movie.people, *filter(None, [scene.boss])]
    others = [(who.name, who.pronouns) for group in (figures, cast, brief.party) for who in group]
    shared = any(name != brief.hero.name and taken == "she" for name, taken in others)
    return [PRONOUNS["she"]] if brief.hero.pronouns == "she" and not shared else []


@cache
def _listed(name: str) -> str:
    return _any_of(*_CLAIMS.entries(name))


def _names(who: Figure | None) -> str:
    names = (who.name, who.short) if who else ()
    return _any_of(*(" ".join(words(name)) for name in names))


def _any_of(*phrases: str) -> str:
    return f"(?:{'|'.join(re.escape(phrase) for phrase in phrases if phrase) or '(?!)'})"
