"""What becomes of the hero and of the boss."""

from narrator.continuity.clauses import Sentence
from narrator.continuity.fallen import falls
from narrator.facts.brief import Brief


def _surely_hero(sentence: Sentence, brief: Brief) -> bool:
    """With no blow landed, a "she" who dies is more likely a foe whom the brief calls "he"."""
    return bool(brief.hits) or any(who.side == "HERO" for who in sentence.named)


def _alone(sentence: Sentence, kind: str) -> bool:
    """Whether it makes a claim that names nobody, where only the hero can be meant."""
    rivals = ("ENEMY", "ENEMY'S", "FRIEND", "FRIEND'S")
    return any(not sentence.last_named(claim, *rivals) for claim in sentence.claims(kind))


def hero_dead(sentence: Sentence, brief: Brief) -> str | None:
    # A heart may stop for fright, unless a blow has landed.
    mourned = brief.hits and sentence.says("mourned", "HERO")
    mourned = mourned or (brief.hero_falls and _alone(sentence, "obituary"))
    dead = mourned or (sentence.says("dies", "HERO") and _surely_hero(sentence, brief))
    if dead and not sentence.says("recovers"):
        return f"it kills {brief.hero.name}, and a hero never dies"
    return None


def says_hero_down(sentence: Sentence) -> bool:
    if sentence.says("recovers") or sentence.has("FOR_NOW"):
        return False
    if sentence.says("out", "HERO") or sentence.says("beaten", "HERO"):
        return True
    return _alone(sentence, "darkness")


def hints_hero_down(sentence: Sentence) -> bool:
    """Enough to count as told, but never enough for an alarm."""
    return (
        says_hero_down(sentence) or sentence.says("darkness") or sentence.says("may drop", "HERO")
    )


def hero_down(sentence: Sentence, brief: Brief) -> str | None:
    if brief.hero_falls or brief.outcome == "lost":
        return None
    if says_hero_down(sentence) and _surely_hero(sentence, brief):
        return f"it puts {brief.hero.name} out of the fight, and the dice did not"
    return None


def hero_up(sentence: Sentence, brief: Brief, hits_told: int) -> str | None:
    """Until the last blow has been told, the hero may well fight on."""
    beaten = brief.hero_falls and hits_told >= max(brief.hits, 1)
    up = sentence.says("fights on", "HERO") or sentence.says("stays up", "HERO")
    if beaten and up and not sentence.has("SO_FAR", "FOR_NOW"):
        return f"{brief.hero.name} fights on, and the dice put them out"
    return None


def says_boss_down(sentence: Sentence, brief: Brief) -> bool:
    if sentence.says("mourned", "BOSS") or sentence.says("beaten", "BOSS"):
        return True
    return any(claim.who and claim.who.side == "BOSS" for claim in falls(sentence, brief))


def boss_down(sentence: Sentence, brief: Brief) -> str | None:
    if brief.boss and not brief.boss_falls and says_boss_down(sentence, brief):
        return f"it fells {brief.boss.name}, and the dice did not"
    return None


def boss_up(sentence: Sentence, brief: Brief) -> str | None:
    stands = brief.boss_falls and sentence.says("fights on", "BOSS")
    if stands and not (sentence.has("SO_FAR", "FOR_NOW") or says_boss_down(sentence, brief)):
        return "the boss fights on, and the dice felled them"
    return None
