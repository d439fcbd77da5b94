"""How many foes are left, and whether the fight is over."""

from narrator.brief import Brief
from narrator.continuity.clauses import Sentence
from narrator.continuity.fallen import Tally, felled_in, foes_in
from narrator.continuity.words import Mention


def survivors(sentence: Sentence) -> list[Mention]:
    """The groups that it says are left."""
    marked = [who for who in sentence.people if who.side == "FOE" and "LEFT" in who.tags]
    return [*foes_in(sentence.claims("remain")), *marked]


def wrong_number_left(sentence: Sentence, brief: Brief, told: Tally, seen: Tally) -> str | None:
    """`told` holds those who may have fallen so far, and `seen` all who have been mentioned."""
    to_fall = max(brief.felled - told.count, 0)
    fewest = min(brief.left, brief.on_stage or brief.left)
    most = brief.left + to_fall + bool(brief.boss or brief.boss_falls)
    outright = [*foes_in(sentence.claims("remain"))]
    for who in survivors(sentence):
        if not who.count or who in told.counted or _part(who):
            continue
        whole = who in outright or bool(who.tags & {"=remaining", "=surviving"})
        # "One swings, and the other three hang back" leaves four.
        aside = 0 if whole else max(seen.count - told.count, 0) + 1
        if not whole and (who.count == 1 or not told.count):
            continue
        if not fewest - aside <= who.count <= most:
            return f"it leaves {who.count} standing, and the dice left {brief.left}"
    return None


def _part(who: Mention) -> bool:
    """As in "two of the remaining guards"."""
    return "=of" in who.tags and "=them" not in who.tags


def says_over(sentence: Sentence, brief: Brief) -> bool:
    everyone = any(_everyone(who) for who in felled_in(sentence, brief))
    return everyone or (sentence.says("over") and not sentence.has("FOR_NOW"))


def _everyone(who: Mention) -> bool:
    if who.looks - {"whole", "entire"} or ("=them" in who.tags and "=last" not in who.tags):
        return False
    if who.tags & {"=every", "=whole", "=entire"}:
        return True
    return not who.count and bool(who.tags & {"=all", "LEFT"}) and "SOME" not in who.tags


def false_ending(sentence: Sentence, brief: Brief) -> str | None:
    if brief.outcome or brief.hero_falls:
        return None
    if brief.left and brief.on_stage and says_over(sentence, brief):
        return f"it ends the fight, and the dice left {brief.left} standing"
    if (brief.boss or brief.left) and sentence.says("won") and not sentence.has("FOR_NOW"):
        return "it ends the fight, which goes on"
    return None


def missed_ending(sentence: Sentence, brief: Brief, told: Tally) -> str | None:
    """`told` holds those who may have fallen before this sentence."""
    if brief.outcome != "won" or brief.left or brief.boss or brief.boss_falls:
        return None
    if not told.count or told.count < brief.felled or felled_in(sentence, brief):
        return None
    further = {"LEFT", "=another", "=more", "=fresh"}
    attackers = [who for who in foes_in(sentence.claims("attacks")) if who.tags & further]
    if attackers or sentence.says("goes on") or sentence.says("remain", "FOE"):
        return "the fight goes on, and the dice ended it"
    return None
