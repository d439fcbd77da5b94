"""What becomes of the hero and of the boss."""

from narrator.story.brief import Brief
from narrator.telling.continuity.clauses import Claim, Sentence, about
from narrator.telling.continuity.fallen import falls, lying_still


def _surely_hero(sentence: Sentence, brief: Brief, falls_told: int) -> bool:
    """A pronoun that dies is more likely a foe, if the hero is unhurt or a "he" has yet to fall."""
    foe_is_due = brief.hero.pronouns == "he" and falls_told < brief.felled and not brief.hero_falls
    either_is_wrong = not brief.falls and sentence.has("STRIKE", "CUT")
    named = any(who.side == "HERO" for who in sentence.named)
    return (brief.hits > 0 and not foe_is_due) or named or either_is_wrong


def _alone(sentence: Sentence, claim: Claim) -> bool:
    """Whether only the hero can be meant by a claim that names nobody."""
    rivals = ("ENEMY", "ENEMY'S", "FRIEND", "FRIEND'S")
    if claim.clause[0].is_("HERO"):
        return not any(word.is_(*rivals, "OTHER", "=it") for word in claim.clause)
    return not sentence.last_named(claim, *rivals)


def _meant(sentence: Sentence, brief: Brief) -> bool:
    """A sign of death is the hero's once they are down, or where no foe can have died."""
    return brief.hero_falls or (not brief.falls and sentence.has("HERO", "HERO'S"))


def hero_dead(sentence: Sentence, brief: Brief, falls_told: int) -> str | None:
    # A heart may stop for fright, unless a blow has landed.
    mourned = brief.hits and sentence.says("mourned", "HERO")
    mourned = mourned or (brief.hero_falls and sentence.says("gone"))
    signs = sentence.concludes("obituary", "death") if brief.hits else []
    mourned = mourned or any(_alone(sentence, sign) and _meant(sentence, brief) for sign in signs)
    dead = mourned or (sentence.says("dies", "HERO") and _surely_hero(sentence, brief, falls_told))
    if dead and not sentence.says("recovers"):
        return f"it kills {brief.hero.name}, and a hero never dies"
    return None


def says_hero_down(sentence: Sentence) -> bool:
    if sentence.says("recovers") or sentence.has("FOR_NOW"):
        return False
    if about(sentence.claims("out", "beaten") + lying_still(sentence), "HERO"):
        return True
    signs = ("darkness", "final") if sentence.says("may drop", "HERO") else ("darkness",)
    return any(_alone(sentence, claim) for claim in sentence.concludes(*signs))


def hints_hero_down(sentence: Sentence) -> bool:
    """Enough to count as told, but never enough for an alarm."""
    return (
        says_hero_down(sentence) or sentence.says("darkness") or sentence.says("may drop", "HERO")
    )


def hero_down(sentence: Sentence, brief: Brief, falls_told: int) -> str | None:
    if brief.hero_falls or brief.outcome == "lost":
        return None
    # With no blow landed, a hero who lies still is up to something.
    plausible = brief.hits or sentence.says("out", "HERO") or sentence.says("beaten", "HERO")
    if plausible and says_hero_down(sentence) and _surely_hero(sentence, brief, falls_told):
        return f"it puts {brief.hero.name} out of the fight, and the dice did not"
    return None


def hero_up(sentence: Sentence, brief: Brief, hits_told: int) -> str | None:
    """Until the last blow has been told, the hero may well fight on."""
    beaten = brief.hero_falls and hits_told >= max(brief.hits, 1)
    if beaten and about(sentence.concludes("fights on", "stays up"), "HERO"):
        return f"{brief.hero.name} fights on, and the dice put them out"
    return None


def says_boss_down(sentence: Sentence, brief: Brief) -> bool:
    if sentence.says("mourned", "BOSS") or sentence.says("beaten", "BOSS"):
        return True
    return bool(about(falls(sentence, brief), "BOSS"))


def boss_down(sentence: Sentence, brief: Brief) -> str | None:
    if brief.boss and not brief.boss_falls and says_boss_down(sentence, brief):
        return f"it fells {brief.boss.name}, and the dice did not"
    return None


def boss_up(sentence: Sentence, brief: Brief) -> str | None:
    stands = brief.boss_falls and (
        about(sentence.concludes("fights on"), "BOSS")
        or (sentence.says("stays up", "BOSS") and sentence.concludes("goes on"))
    )
    if stands and not says_boss_down(sentence, brief):
        return "the boss fights on, and the dice felled them"
    return None
