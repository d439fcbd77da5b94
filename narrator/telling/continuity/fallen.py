"""How many foes a telling has felled."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from narrator.story.brief import Brief
from narrator.telling.continuity.clauses import Claim, Sentence
from narrator.telling.continuity.vocabulary import tags_of
from narrator.telling.continuity.words import Mention

_REMEMBERED = 24
_ARTICLES = frozenset({"a", "=a", "the", "=the"})


@dataclass(frozen=True)
class Tally:
    """What mentions of foes add up to, given that one foe may be mentioned twice."""

    count: int = 0
    counted: tuple[Mention, ...] = ()

    def at_least(self, mentions: Iterable[Mention]) -> "Tally":
        """With these as well, at the lowest reading."""
        return self._plus(mentions, _surely_new)

    def about(self, mentions: Iterable[Mention]) -> "Tally":
        """With these as well, at the likeliest reading."""
        return self._plus(mentions, _likely_new)

    def _plus(
        self, mentions: Iterable[Mention], is_new: Callable[[Mention, "Tally"], bool]
    ) -> "Tally":
        tally = self
        for who in mentions:
            if who not in tally.counted:
                many = who.count or 1
                count = tally.count + many if is_new(who, tally) else max(tally.count, many)
                tally = Tally(count, (*tally.counted[-_REMEMBERED:], who))
        return tally


@dataclass(frozen=True)
class Toll:
    """The fallen so far, at three degrees of certainty."""

    felled: Tally = Tally()  # said outright: enough to raise an alarm on
    struck: Tally = Tally()  # those, and whoever may have fallen
    featured: Tally = Tally()  # those, and whoever is not seen to be well

    def after(self, sentence: Sentence, brief: Brief) -> "Toll":
        return Toll(
            self.felled.at_least(felled_in(sentence, brief)),
            self.struck.about(struck_in(sentence, brief)),
            self.featured.about(_featured_in(sentence, brief)),
        )


def _surely_new(who: Mention, tally: Tally) -> bool:
    if who.tags & {"=another", "=more", "=next", "=further"}:
        return True
    if "ORDINAL" in who.tags:
        grouped = "=the" in who.tags and any(other.count > 1 for other in tally.counted)
        if grouped or "=first" in who.tags:
            return False  # "three die: the first…, the second…"
        return all(other.tags - _ARTICLES != who.tags - _ARTICLES for other in tally.counted)
    if any(other.count != 1 for other in (who, *tally.counted)):
        return False  # "three lie dead" may sum up, and "a guard" may be one of two just named
    if "=the" not in who.tags:
        return bool(who.tags & {"=a", "=an"})
    # "The fat guard" is not "the bald guard", but may well be "the brute".
    alike = all(other.looks and who.head in ("", other.head) for other in tally.counted)
    return alike and _looks_new(who, tally)


def _likely_new(who: Mention, tally: Tally) -> bool:
    unmet = bool(who.tags & {"=a", "=an", "=other", "=others", "=last"})
    return unmet or _looks_new(who, tally) or _surely_new(who, tally)


def _looks_new(who: Mention, tally: Tally) -> bool:
    return bool(who.looks) and not any(other.looks & who.looks for other in tally.counted)


def falls(sentence: Sentence, brief: Brief) -> list[Claim]:
    """Where it says that someone is out of the fight."""
    final = sentence.claims("dies", "out") + _unattributed(sentence)
    if any("UNDEAD" in tags_of(word) for word in brief.scene.foes.casefold().split()):
        # They were dead already.
        final = [claim for claim in final if not any(word.is_("=dead") for word in claim.clause)]
    # Whoever takes a blow and fights on may hit the floor without being out.
    fallen = {fall.who for fall in brief.falls}
    shaken = {
        "BOSS" if blow.target.role == "boss" else "FOE"
        for blow in brief.blows
        if blow.target.hostile and blow.result == "landed" and blow.target not in fallen
    }
    # When a scene ends, somebody is often left to talk or to bolt.
    plain = sentence.lasting("falls") if brief.outcome else sentence.lasting("falls", "yields")
    plain += lying_still(sentence)
    return final + [claim for claim in plain if claim.who and claim.who.side not in shaken]


def lying_still(sentence: Sentence) -> list[Claim]:
    """That someone "does not move" is mere composure, unless they have just been knocked down."""
    dropped = {claim.who for claim in sentence.claims("may drop", "may fall")}
    return [claim for claim in sentence.lasting("inert") if claim.who in dropped]


def _unattributed(sentence: Sentence) -> list[Claim]:
    """As in "and none gets up": no pattern says who, so it is the last enemy named."""
    if any(who.side in ("FRIEND", "OTHER") and who.head for who in sentence.people):
        return []
    return [
        replace(claim, who=sentence.last_named(claim, "ENEMY", "ENEMY'S", "FRIEND"))
        for claim in sentence.lasting("final", "death")
        if _may_be_an_enemy(claim)
    ]


def _may_be_an_enemy(claim: Claim) -> bool:
    """Not the hero who "falls dead", nor "the lantern", nor "Shen's hawk"."""
    first = claim.clause[0]
    if any(word.is_("ENEMY", "=it") for word in claim.clause):
        return True
    bodily = any(word.is_("BODY", "body", "wound", "WEAPON") for word in claim.clause[1:3])
    return not first.is_("HERO", "HERO'S") and (bodily or not first.is_("=the", "WHO'S"))


def foes_in(claims: Iterable[Claim]) -> list[Mention]:
    return [claim.who for claim in claims if claim.who and claim.who.side == "FOE"]


def felled_in(sentence: Sentence, brief: Brief) -> list[Mention]:
    """The foes who fall in it, in the order in which it names them."""
    felled = set(foes_in(falls(sentence, brief)))
    if brief.memory.fallen:
        felled -= set(foes_in(sentence.claims("lies"))) - set(foes_in(sentence.claims("falls")))
        felled = {who for who in felled if who.head not in ("body", "corpse")}
    if felled and sentence.says("all of them"):
        felled |= {who for who in foes_in(sentence.claims("may fall")) if who in sentence.foes}
    if any(who.count for who in felled):
        felled |= set(foes_in(sentence.claims("likewise")))
    return [who for who in sentence.people if who in felled and not who.tags & {"GONE", "NOT"}]


def struck_in(sentence: Sentence, brief: Brief) -> list[Mention]:
    """The foes who may fall in it: enough to count as told, but never enough for an alarm."""
    # "She wades into the guards" is the action, and not yet what came of it.
    hit = {who for who in foes_in(sentence.claims("may fall")) if who.count or who.tags & {"LEFT"}}
    if brief.felled > 1 and brief.left not in (0, brief.felled):
        # The very number that fell is no accident, in whatever words it comes.
        active = foes_in(sentence.claims("attacks", "remain", "persists"))
        counted = (w for w in sentence.foes if w.head and w.count == brief.felled)
        hit |= {who for who in counted if who not in active and "LEFT" not in who.tags}
    if hit := hit | {*felled_in(sentence, brief)}:
        hit |= {*foes_in(sentence.claims("likewise"))}
    return [who for who in sentence.people if who in hit]


def seen_well(sentence: Sentence) -> list[Mention]:
    return foes_in(sentence.claims("attacks", "remain", "persists", "idles"))


def _featured_in(sentence: Sentence, brief: Brief) -> list[Mention]:
    """The foes whose fall it may be telling, in whatever words: all who are not seen to be well."""
    well = seen_well(sentence)
    if sentence.claims("may land", "near miss"):
        well = sentence.foes
    # All of them at once, with no sign of a fall, are only being introduced.
    most = brief.felled if brief.left or sentence.has("FALLEN") else brief.felled - 1
    singled_out = (w for w in sentence.foes if 0 < w.count <= most and w not in well)
    featured = {*struck_in(sentence, brief), *(w for w in singled_out if "LEFT" not in w.tags)}
    return [who for who in sentence.people if who in featured]


def too_many(sentence: Sentence, brief: Brief, told: Tally) -> str | None:
    most = len(brief.falls) - brief.hero_falls  # "the man" who falls may be the boss or a friend
    running_total = brief.memory.fallen and any(
        who.count == brief.felled + len(brief.memory.fallen) for who in told.counted
    )
    if told.count > most and not running_total and felled_in(sentence, brief):
        return f"it fells {told.count}, and the dice felled {brief.felled}"
    return None


def too_few(sentence: Sentence, brief: Brief, toll: Toll) -> str | None:
    """Only a count that is given as final, since more may yet fall."""
    told, struck = toll.felled, toll.struck
    if told.count >= brief.felled:
        return None
    if not told.count and sentence.concludes("nobody falls"):
        return f"it fells nobody, and the dice felled {brief.felled}"
    scores = ("dies", "out", "falls", "tallied", "may fall")
    named = {who for who in sentence.foes if "LEFT" not in who.tags}
    scored = {*foes_in(sentence.concludes(*scores))} & named
    count = sum(who.count for who in scored)
    final = sentence.says("in all") or any(
        who.tags & {"ONLY", "=lone", "=single"} for who in scored
    )
    # "Only one has time to scream" may follow three who were told in other words.
    summed = struck.count < brief.felled or sentence.says("in all") or felled_in(sentence, brief)
    if final and summed and 0 < count < brief.felled and all(who.count for who in scored):
        return f"it fells only {count}, and the dice felled {brief.felled}"
    return None
