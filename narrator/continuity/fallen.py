"""How many foes a telling has felled."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from narrator.brief import Brief
from narrator.continuity.clauses import Claim, Sentence
from narrator.continuity.words import Mention

_REMEMBERED = 24


@dataclass(frozen=True)
class Tally:
    """The fewest foes that the mentions can add up to, since one foe may be mentioned twice."""

    count: int = 0
    counted: tuple[Mention, ...] = ()

    def plus(self, mentions: Iterable[Mention]) -> "Tally":
        count, counted = self.count, self.counted
        for who in mentions:
            if who not in counted:
                count = count + (who.count or 1) if _new(who, counted) else max(count, who.count, 1)
                counted = (*counted[-_REMEMBERED:], who)
        return Tally(count, counted)


def _new(who: Mention, counted: tuple[Mention, ...]) -> bool:
    if who.tags & {"=another", "=more", "=next"}:
        return True
    if ordinal := {tag for tag in who.tags if tag.startswith("=") and "ORDINAL" in who.tags}:
        return all(not ordinal - {"=a", "=the"} <= other.tags for other in counted)
    if "=the" not in who.tags or "=of" in who.tags:
        # "One falls" may go back over "two guards are hit", as "three lie dead" may sum up.
        return who.count == 1 and bool(who.tags) and all(other.count == 1 for other in counted)
    # "The fat guard" is not "the bald guard", but may well be "the brute".
    return bool(who.looks) and all(
        other.looks and not other.looks & who.looks and who.head in ("", other.head)
        for other in counted
    )


def falls(sentence: Sentence, brief: Brief) -> list[Claim]:
    """Where it says that someone is out of the fight."""
    kinds = ["dies", "out", "yields"]
    if not (sentence.says("recovers") or _knockdowns(brief)):
        kinds.append("falls")
    return list(sentence.claims(*kinds))


def _knockdowns(brief: Brief) -> bool:
    """Whether a foe takes a blow and fights on, and so may hit the floor without being out."""
    fallen = {fall.who for fall in brief.falls}
    return any(
        b.target.hostile and b.result == "landed" and b.target not in fallen for b in brief.blows
    )


def foes_in(claims: Iterable[Claim]) -> Iterator[Mention]:
    """The foes whom the claims are about, with those tacked on: "two guards, then two more"."""
    for claim in claims:
        if claim.who and claim.who.side == "FOE":
            yield claim.who


def felled_in(sentence: Sentence, brief: Brief) -> list[Mention]:
    claims = falls(sentence, brief)
    if brief.memory.fallen:
        lying = [claim.clause for claim in sentence.claims("lies")]
        claims = [claim for claim in claims if claim.clause not in lying[:_REMEMBERED]]
    felled = [who for who in foes_in(claims) if not who.tags & {"DEAD", "=fallen", "NOT"}]
    return felled + list(foes_in(sentence.claims("likewise"))) if felled else []


def miscounted(sentence: Sentence, brief: Brief, told: Tally) -> str | None:
    felled = felled_in(sentence, brief)
    # "The man" who falls may be the boss, a friend or the hero.
    most = len(brief.falls) - brief.hero_falls
    if felled and told.count > most and told.count != brief.felled + len(brief.memory.fallen):
        return f"it fells {told.count}, and the dice felled {brief.felled}"
    if not brief.felled:
        return None
    if not told.count and sentence.says("nobody falls") and not sentence.has("SO_FAR"):
        return f"it fells nobody, and the dice felled {brief.felled}"
    if sentence.has("SO_FAR"):
        return None
    summed = sentence.says("in all")
    for who in foes_in(sentence.claims("dies", "out", "falls", "tallied")):
        if (
            0 < max(who.count, told.count) < brief.felled
            and who.count
            and (summed or "ONLY" in who.tags)
        ):
            return f"it fells only {who.count}, and the dice felled {brief.felled}"
    return None
