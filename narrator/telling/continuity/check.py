"""Follows a telling sentence by sentence, and stops at the first that contradicts the brief."""

from dataclasses import dataclass, field, replace

from narrator.story.brief import Brief
from narrator.story.telling import Covered
from narrator.telling.continuity import fallen, fates, standing, wounds
from narrator.telling.continuity.cast import Cast
from narrator.telling.continuity.clauses import Sentence
from narrator.telling.continuity.fallen import Tally, Toll
from narrator.telling.continuity.people import Context, Reader
from narrator.telling.continuity.words import words_of
from rules.text import without_dialogue


@dataclass(frozen=True)
class _Told:
    """All that the accepted sentences have established."""

    context: Context = field(default_factory=Context)
    toll: Toll = field(default_factory=Toll)
    bystanding: int = 0  # foes mentioned and not struck
    yet_to_fall: int = 0  # foes whom the dice felled, and the latest sentence has standing
    covered: Covered = field(default_factory=Covered)
    hits: int = 0  # blows on the hero, said outright
    signs: frozenset[str] = frozenset()  # the classes of every word so far


class Continuity:
    """Checks narrow facts only, and would rather miss a slip than spoil good prose."""

    def __init__(self, brief: Brief) -> None:
        self._brief = brief
        self._cast = Cast(brief)
        self._told = _Told()

    def check(self, sentence: str) -> str | None:
        """Why the next sentence contradicts the brief, if it does. If so, it is forgotten."""
        reader = Reader(self._cast, self._told.context, self._told.toll.felled.counted)
        read = Sentence(reader.read(words_of(without_dialogue(sentence))))
        told = self._after(read, reader.context)
        reason = self._contradiction(read, told)
        if not reason:
            self._told = told
        return reason

    @property
    def covered(self) -> Covered:
        """What the accepted sentences have told."""
        covered, due = self._told.covered, self._told.yet_to_fall
        if not due:
            return covered
        felled = min(covered.felled, max(self._brief.felled - due, 0))
        return replace(covered, felled=felled, standing=False)

    def untold(self) -> bool:
        """Whether a change of state is missing so plainly that no word even hints at it."""
        brief, covered = self._brief, self.covered
        fell = self._hinted("FALL", "KILL", "FELL", "DEAD", "OUT", "FALLEN")
        hurt = self._hinted("HURT")
        bleeds = "wound" in wounds.landed_on_hero(brief)
        # No list could hold the ways to lose an argument, so a bloodless defeat is taken on trust.
        beaten = {fall.who.role for fall in brief.falls if fall.harm == "wound"}
        down = covered.hero_falls or self._hinted("BEATEN", "OUT", "FLOOR")
        boss_told = self._hinted("BOSS", "BOSS'S") and "boss" not in beaten
        return bool(
            (brief.felled and self._told.yet_to_fall)
            or (brief.felled and not (covered.felled or covered.standing or fell))
            or (bleeds and not (covered.hits or covered.hero_falls or hurt))
            or (brief.hero_falls and "hero" in beaten and not down)
            or (
                brief.boss_falls
                and not (covered.boss_falls or covered.standing or fell or boss_told)
            )
        )

    def _hinted(self, *tags: str) -> bool:
        return not self._told.signs.isdisjoint(tags)

    def _after(self, sentence: Sentence, context: Context) -> _Told:
        told = self._told
        toll = told.toll.after(sentence, self._brief)
        accounted = {*toll.struck.counted, *standing.survivors(sentence)}
        signs = {tag for tag in sentence.tags if tag.isupper()}
        return _Told(
            context=context,
            toll=toll,
            bystanding=told.bystanding + sum(w.count for w in sentence.foes if w not in accounted),
            yet_to_fall=standing.yet_to_fall(sentence, self._brief, toll.featured),
            hits=told.hits + wounds.wounds_in(sentence),
            covered=self._covering(sentence, toll.featured),
            signs=told.signs | signs | ({"HURT"} if sentence.says("may hurt") else set()),
        )

    def _covering(self, sentence: Sentence, featured: Tally) -> Covered:
        """Errs towards "told", since a fall told twice would be one too many."""
        brief, was = self._brief, self._told.covered
        over = standing.says_over(sentence, brief) or sentence.says("won")
        left = [who.count for who in standing.survivors(sentence) if who not in featured.counted]
        # Whoever gives the right number left has done with the fallen.
        summed_up = featured.count > 0 and (over or (brief.left > 0 and brief.left in left))
        felled = brief.felled if summed_up else min(max(featured.count, was.felled), brief.felled)
        accounted = bool(left) or (not brief.felled and sentence.says("nobody falls"))
        boss_falls = was.boss_falls or fates.says_boss_down(sentence, brief)
        hero_falls = was.hero_falls or fates.hints_hero_down(sentence)
        return Covered(
            move=True,
            felled=felled,
            hits=min(was.hits + wounds.likely_wounds(sentence, brief), brief.hits),
            blocked=min(was.blocked + wounds.likely_misses(sentence), brief.blocked),
            boss_falls=brief.boss_falls and boss_falls,
            hero_falls=brief.hero_falls and hero_falls,
            standing=was.standing or over or (accounted and felled == brief.felled),
        )

    def _contradiction(self, sentence: Sentence, told: _Told) -> str | None:
        brief, before = self._brief, self._told
        # In a duel of words, every wound and death is a figure of speech.
        if brief.kind == "turn" and brief.stakes in ("standing", "wits"):
            return standing.false_victory(sentence, brief)
        if reason := fates.hero_dead(sentence, brief, before.toll.struck.count):
            return reason
        # Openings and epilogues look back on other fights, which the brief does not count.
        if brief.kind not in ("turn", "flourish"):
            return None
        reason = (
            fates.hero_down(sentence, brief, before.toll.struck.count)
            or fates.hero_up(sentence, brief, before.hits)
            or wounds.invented_wound(sentence, brief)
            or wounds.denied_wound(sentence, brief, before.hits)
            or fates.boss_down(sentence, brief)
            or fates.boss_up(sentence, brief)
        )
        if reason or brief.chase or not brief.scene.fight:
            return reason
        return (
            fallen.too_many(sentence, brief, told.toll.felled)
            or fallen.too_few(sentence, brief, told.toll)
            or standing.too_many_attack(sentence, brief, told.toll.felled)
            or standing.false_ending(sentence, brief, before.toll.felled)
            or standing.false_victory(sentence, brief)
            or standing.missed_ending(sentence, brief, before.toll)
            or standing.wrong_number_left(sentence, brief, told.toll.struck, told.bystanding)
        )
