"""Whether the hero is hurt."""

from itertools import pairwise, takewhile

from narrator.story.brief import Brief
from narrator.telling.continuity.clauses import Claim, Sentence, about
from narrator.telling.continuity.words import NOTHING, words_of
from rules.events import Harm


def _on_hero(sentence: Sentence, *kinds: str) -> list[Claim]:
    return about(sentence.claims(*kinds), "HERO")


def landed_on_hero(brief: Brief) -> set[Harm]:
    return {b.harm for b in brief.blows if b.target == brief.hero and b.result == "landed"}


def wounds_in(sentence: Sentence) -> int:
    """How many blows it lands on the hero."""
    return len({claim.place for claim in _blows(sentence, "cut", "struck")})


def likely_wounds(sentence: Sentence, brief: Brief) -> int:
    """The same, at the likeliest reading: enough to count as told, but not for an alarm."""
    missed = {claim.place for claim in sentence.claims("near miss")}
    places = {claim.place for claim in _blows(sentence, "may land")} - missed
    sore = [blow.where.split() for blow in brief.blows if blow.target == brief.hero and blow.where]
    named = any(all(map(sentence.has, where)) for where in sore)
    shaken = landed_on_hero(brief) - {"wound"} and sentence.says("shaken", "HERO")
    signs = _blows(sentence, "bleeds") or named or (shaken and not missed)
    return max(wounds_in(sentence), len(places), bool(signs))


def likely_misses(sentence: Sentence) -> int:
    return len({claim.place for claim in sentence.claims("near miss")})


def _blows(sentence: Sentence, *kinds: str) -> list[Claim]:
    # Where a foe is struck as well, the blood may be theirs.
    struck = any(claim.clause[0].who is not claim.who for claim in sentence.claims("may fall"))
    drew_blood = sentence.says("hurts") and not (struck or sentence.claims("dies", "falls"))
    claims = _on_hero(sentence, *kinds, *(["touches"] if drew_blood else []))
    return [claim for claim in claims if _inflicted(claim)]


def _inflicted(claim: Claim) -> bool:
    """Not the wind that bites, nor the hero's own hand or heart."""
    first = claim.clause[0]
    twice = sum(word.who is claim.who for word in claim.clause) > 1
    suffers = any(word.is_("SUFFER") for word in claim.clause[1:])
    if first.who is claim.who and twice and not suffers:
        return False
    before_hero = takewhile(lambda word: word.who is not claim.who, claim.clause)
    # After its subject, it is a verb: "a bullet tears".
    nouns = (
        word for ahead, word in pairwise([NOTHING, *before_hero]) if not ahead.is_("WEAPON", "WHO")
    )
    return not any(word.is_("WEATHER") and not word.text.endswith("ing") for word in nouns)


def invented_wound(sentence: Sentence, brief: Brief) -> str | None:
    landed = landed_on_hero(brief)
    if brief.hero_falls or "wound" in landed or sentence.has("EARLIER", "HARMLESSLY"):
        return None
    old = brief.memory.wounds + brief.memory.scars
    sore = [word.text for wound in old for word in words_of(wound.where) if word.is_("BODY")]
    if old and sentence.has("=still", "=again", "=old", "=where", *sore):
        return None
    claims = _blows(sentence, "cut") if landed else _blows(sentence, "cut", "struck")
    if not (old or sentence.has("=old", "=still") or sentence.says("not theirs")):
        claims += _on_hero(sentence, "bleeds")
        claims += [claim for claim in sentence.claims("a wound") if sentence.is_heros(claim)]
    saved = max((claim.place for claim in sentence.claims("saved", "unhurt")), default=-1)
    if any(claim.place > saved for claim in claims):
        return f"it wounds {brief.hero.name}, and the dice did not"
    return None


def denied_wound(sentence: Sentence, brief: Brief, hits_told: int) -> str | None:
    # Beside a wound, a bloodless blow may rightly leave the hero "untouched".
    if landed_on_hero(brief) != {"wound"} or wounds_in(sentence):
        return None
    # Where a blow was turned aside, or the wound is already told, a miss is only a miss.
    misses = [] if brief.blocked or hits_told else ["all miss"]
    for claim in sentence.concludes("unhurt", *misses):
        one_blow = claim.clause[0].is_("=a", "=an", "=one", "=the") and any(
            word.is_("WEAPON") for word in claim.clause[:3]
        )
        if one_blow and brief.blocked:
            continue
        people = [word.who.side for word in claim.clause if word.is_("WHO", "HERO'S") and word.who]
        about_hero = "HERO" in people and not claim.clause[0].is_("OTHER", "FRIEND", "BOSS")
        # "The guard shakes his head, without a mark on him" is about the guard.
        if about_hero or not (people or sentence.last_named(claim, "WHO") in sentence.foes):
            return f"it leaves {brief.hero.name} unhurt, and the dice dealt a wound"
    return None
