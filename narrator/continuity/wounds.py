"""Whether the hero is hurt."""

from narrator.brief import Brief
from narrator.continuity.clauses import Sentence
from narrator.continuity.words import words_of


def wounds_in(sentence: Sentence) -> int:
    """How many clauses land something on the hero."""
    clauses = {
        id(claim.clause)
        for claim in sentence.claims("cut", "struck")
        if claim.who and claim.who.side == "HERO"
    }
    return len(clauses)


def invented_wound(sentence: Sentence, brief: Brief) -> str | None:
    landed = [blow for blow in brief.blows if blow.target == brief.hero and blow.result == "landed"]
    if brief.hero_falls or any(blow.harm == "wound" for blow in landed):
        return None
    if sentence.has("EARLIER", "HARMLESSLY") or sentence.says("unhurt") or sentence.says("saved"):
        return None
    old = [wound.where for wound in brief.memory.wounds + brief.memory.scars]
    kinds = ["cut"] if landed else ["cut", "struck"]
    if not (old or sentence.says("not theirs")):
        kinds.append("bleeds")
    sore = {word.text for where in old for word in words_of(where) if word.is_("BODY")}
    for claim in sentence.claims(*kinds):
        if not claim.who or claim.who.side != "HERO":
            continue
        own_doing = (
            claim.clause[0].is_("HERO") and sum(w.who is claim.who for w in claim.clause) > 1
        )
        if own_doing and not claim.clause[1].is_("SUFFER"):
            continue
        if not (sore and sentence.has("wound", "=still", "=again") and sentence.has(*sore)):
            return f"it wounds {brief.hero.name}, and the dice did not"
    return None


def denied_wound(sentence: Sentence, brief: Brief) -> str | None:
    hurt = any(
        b.target == brief.hero and b.result == "landed" and b.harm == "wound" for b in brief.blows
    )
    if not hurt or sentence.has("SO_FAR") or wounds_in(sentence):
        return None
    for claim in sentence.claims("unhurt", *([] if brief.blocked else ["all miss"])):
        if not claim.who or claim.who.side == "HERO":
            return f"it leaves {brief.hero.name} unhurt, and the dice dealt a wound"
    return None
