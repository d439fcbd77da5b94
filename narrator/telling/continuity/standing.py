"""How many foes are left, and whether the fight is over."""

from narrator.story.brief import Brief
from narrator.telling.continuity.cast import head_of
from narrator.telling.continuity.clauses import Sentence
from narrator.telling.continuity.fallen import Tally, Toll, felled_in, foes_in, seen_well, struck_in
from narrator.telling.continuity.words import Mention

_ANY_FOE = ("enemy", "foe", "opponent")  # "the last guard" may be the last of three just named


def survivors(sentence: Sentence) -> list[Mention]:
    """The groups that it says are left."""
    said = _said_to_remain(sentence)
    still = {who for who in foes_in(sentence.claims("persists")) if _is_total(who)}
    return [who for who in sentence.foes if who in said | still or "LEFT" in who.tags]


def _said_to_remain(sentence: Sentence) -> set[Mention]:
    """That "the guard is still standing" says nothing of how many others are."""
    return {who for who in foes_in(sentence.claims("remain")) if _is_total(who, "=one", "LEFT")}


def _is_total(who: Mention, *singling_out: str) -> bool:
    return who.count != 1 or bool(who.tags & {"=lone", "=single", "=sole", "ONLY", *singling_out})


def wrong_number_left(
    sentence: Sentence, brief: Brief, struck: Tally, bystanding: int
) -> str | None:
    """`struck` may have fallen so far; `bystanding` counts the others who have had a mention."""
    fewest = min(brief.left, brief.on_stage or brief.left)
    most = _most_standing(brief, struck)
    said = _said_to_remain(sentence)
    for who in survivors(sentence):
        if not who.count or who in struck.counted or (_part(who) and who not in said):
            continue
        whole = who in said or bool(who.tags & {"=remaining", "=surviving"})
        alone = who.head and who.tags & {"=last", "=final", "=lone", "=sole"}
        vague = not struck.count or (who.count == 1 and not alone)
        if (vague or not brief.left) and not whole:
            continue
        if not (struck.count or who in said) and who.count == brief.felled:
            continue  # these may be about to fall
        # "One swings, and the other three hang back" leaves four.
        if not fewest - (0 if whole else bystanding) <= who.count <= most:
            return f"it leaves {who.count} standing, and the dice left {brief.left}"
    return None


def yet_to_fall(sentence: Sentence, brief: Brief, struck: Tally) -> int:
    """How many more it has on their feet than the dice left: true, if they fall later on."""
    well = seen_well(sentence)
    counts = (w.count for w in survivors(sentence) if w in well and w not in struck.counted)
    return max(max(counts, default=0) - brief.left - bool(brief.boss or brief.boss_falls), 0)


def too_many_attack(sentence: Sentence, brief: Brief, felled: Tally) -> str | None:
    for who in foes_in(sentence.claims("attacks")):
        counted = (
            (who.head or "=more" in who.tags)
            and who.count > 1
            and who in sentence.foes
            and who not in felled.counted
        )
        if counted and who.count > _most_standing(brief, felled):
            return f"it has {who.count} fighting, and the dice left {brief.left}"
    return None


def _most_standing(brief: Brief, told: Tally) -> int:
    return brief.left + max(brief.felled - told.count, 0) + bool(brief.boss or brief.boss_falls)


def _part(who: Mention) -> bool:
    """As in "two of the remaining guards"."""
    return "=of" in who.tags and "=them" not in who.tags


def says_over(sentence: Sentence, brief: Brief) -> bool:
    felled = felled_in(sentence, brief)
    routed = foes_in(sentence.claims("routed")) + felled * sentence.says("to a man")
    rout = len(sentence.foes) == 1 and any(not w.count and "=the" in w.tags for w in routed)
    return (
        rout
        or any(map(_everyone, felled))
        or (sentence.says("over") and not sentence.has("FOR_NOW"))
    )


def _everyone(who: Mention) -> bool:
    if who.looks or "=them" in who.tags:  # "all of them" may be all who were just named
        return False
    if who.tags & {"=every", "=whole", "=entire"}:
        return True
    if who.head and {"=the", "=last"} <= who.tags and who.count == 1 and who.head in _ANY_FOE:
        return True
    return not who.count and bool(who.tags & {"=all", "LEFT"}) and "SOME" not in who.tags


def _fells_the_last(sentence: Sentence, brief: Brief, before: Tally) -> bool:
    """Whether "the last guard" falls, and cannot be merely the last of several who do."""
    noun = head_of(brief.scene.foes)
    last = any(
        who.head == noun and who.count == 1 and who.tags & {"=last", "=final"} and not who.looks
        for who in felled_in(sentence, brief)
    )
    return last and (brief.felled == 1 or before.count >= brief.felled or sentence.says("hush"))


def false_ending(sentence: Sentence, brief: Brief, before: Tally) -> str | None:
    if brief.outcome or brief.hero_falls:
        return None
    over = says_over(sentence, brief) or _fells_the_last(sentence, brief, before)
    if over and brief.left and brief.on_stage == brief.left:
        return f"it ends the fight, and the dice left {brief.left} standing"
    return None


def false_victory(sentence: Sentence, brief: Brief) -> str | None:
    goes_on = (brief.boss or brief.left) and not (brief.outcome or brief.hero_falls)
    if goes_on and sentence.says("won") and not sentence.has("FOR_NOW", "OTHER"):
        return "it ends the fight, which goes on"
    return None


def missed_ending(sentence: Sentence, brief: Brief, before: Toll) -> str | None:
    if brief.outcome != "won" or brief.left or brief.boss or brief.boss_falls:
        return None
    if not brief.felled or felled_in(sentence, brief):
        return None
    fighting = _fighting(sentence, all_down=before.felled.count >= brief.felled)
    fighting -= {*struck_in(sentence, brief), *before.struck.counted}
    # Until all have been struck, those who fight on may be the next to fall.
    to_fall = brief.felled - before.struck.count
    too_many = any((who.count or 2) > to_fall for who in fighting)
    newcomer = before.featured.count >= brief.felled and any(map(_is_newcomer, fighting))
    # "The fight is not over" may lead to the last fall, but only if the others were counted off.
    counting_off = before.felled.count > 0 and to_fall > 0
    if too_many or newcomer or (sentence.concludes("goes on") and not counting_off):
        return "the fight goes on, and the dice ended it"
    return None


def _fighting(sentence: Sentence, *, all_down: bool) -> set[Mention]:
    further = {who for who in sentence.foes if "LEFT" in who.tags or _is_newcomer(who)}
    assailants = {*foes_in(sentence.claims("assaults"))}
    fighting = {*foes_in(sentence.claims("remain", "resists"))}
    fighting |= assailants if all_down else assailants & further
    if sentence.says("spent"):
        return fighting
    # With no noun, "one of them" or "the others" may be some of the beaten.
    busy = {*foes_in(sentence.claims("acts"))} & further | {*foes_in(sentence.claims("persists"))}
    return fighting | {w for w in busy if w.head} | {*foes_in(sentence.claims("attacks"))} & further


def _is_newcomer(who: Mention) -> bool:
    return (
        bool(who.tags & {"=another", "=more", "=fresh", "=next"}) or {"=a", "ORDINAL"} <= who.tags
    )
