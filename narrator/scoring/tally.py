"""From beats to dice. Both scorers end here, so the counting is the same and is never a model's."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile
from typing import Literal, NamedTuple

from narrator.language import lexicon
from narrator.language.reader import guess
from narrator.scoring import guards
from narrator.scoring.clauses import Word, content, cues, read_clauses, read_words, words_of
from narrator.story.score import Beat, Score

Kind = Literal["stunt", "blow", "scenery", "line", "shot", "flourish"]
_OPENS_A_NOUN = ("determiner", "pointer")

SPECTACLE_NEEDS = 3
_REASONS: dict[Kind, str] = {
    "stunt": "a stunt",
    "blow": "a vivid blow",
    "scenery": "a use of the scenery",
    "line": "a one-liner",
    "shot": "a camera shot",
    "flourish": "a flourish",
}
IDEAS: dict[Kind, str] = {
    "stunt": "Show how you move: a leap, a slide or a swing would earn a die.",
    "scenery": "Put the scenery to work for another die. What is within reach?",
    "blow": "Show the blow landing, and what it does, for another die.",
    "line": "A one-liner, in quotation marks, would earn another die.",
    "shot": "Direct the camera for another die: a close-up, or slow motion.",
}


class Candidate(NamedTuple):
    """A stretch of the description that a scorer takes for a beat."""

    quote: str
    words: Sequence[Word]
    kind: Kind
    strength: float = 1.0
    effect: bool = False


def tally(
    candidates: Sequence[Candidate],
    text: str,
    *,
    props: Sequence[str],
    recent: Sequence[str],
    cap: int,
) -> Score:
    """Pay for the strongest beats that are new. `cap` counts the spectacle's die."""
    distinct = _distinct(candidates)
    stale = _reused(distinct, recent, props)
    fresh = [each for each in distinct if each not in stale]
    # The last die is kept for a spectacle, unless the cap is too low for there to be one.
    room = cap - 1 if cap > SPECTACLE_NEEDS else max(cap, 0)
    best = sorted(fresh, key=lambda each: (each.effect, each.strength), reverse=True)[:room]
    paid = [each for each in fresh if each in best]
    spectacle = SPECTACLE_NEEDS <= len(paid) < cap and any(each.effect for each in paid)
    if len(paid) + spectacle >= cap:
        hint = "That is every die there is. Roll them!"
    elif stale:
        hint = "The audience has just seen one of those moves. A new one would earn a die."
    elif len(paid) == room:
        hint = "Only an over-the-top special effect could add to that."
    else:
        hint = _idea(paid, text, props)
    finale = [each for each in paid if each.effect and spectacle][-1:]
    beats = tuple(
        Beat(each.quote, "a special effect" if each in finale else _reason(each, props))
        for each in paid
    )
    return Score(beats, spectacle, hint=hint)


def prop_used(words: Sequence[Word], props: Sequence[str]) -> str | None:
    """The first of the scene's props that these words name."""
    # "The guard near the table" is placed by it, and no more.
    used = list(takewhile(lambda word: word.text not in ("near", "beside"), words))
    roots = {word.entry.root for at, word in enumerate(used) if not _is_a_verb(used, at)}
    return next((prop for prop in props if roots & _heads(prop)), None)


def kind_of(words: Sequence[Word], spoken: bool) -> Kind:
    """The kind of beat that these words most resemble."""
    if spoken:
        return "line"
    if "shot" in cues(words):
        return "shot"
    meant = content(words)

    def most(*names: str, first: int | None = None) -> float:
        return max((sum(map(word.trait, names)) for word in meant[:first]), default=0.0)

    # The verb, which comes early, says most about what a beat is.
    fits: dict[Kind, float] = {
        "stunt": most("stunt", first=2) + most("stunt", first=3) / 2 + most("stunt") / 3,
        "blow": most("blow", "attack", first=3) * (0.4 + most("body", "weapon", "person") * 0.7),
        "scenery": most("prop") * 0.9,
        "flourish": 0.35,
    }
    return max(fits, key=fits.__getitem__)


def _is_a_verb(words: Sequence[Word], at: int) -> bool:
    """By its neighbours: "I fire" and "fires her pistol" make no use of the fire."""
    before = words[at - 1].role if at else ""
    after = words[at + 1].role if words[at + 1 :] else ""
    takes_object = after in (*_OPENS_A_NOUN, "object") and before not in _OPENS_A_NOUN
    return before in ("subject", "join") or takes_object


@lru_cache
def _heads(prop: str) -> set[str]:
    """What a prop would be called: "a stack of oil drums by the door" is a stack, or drums."""
    heads, last = set(), None
    for word in read_words(prop):
        if word.entry.traits or word.role == "?":
            last = word.entry.root
        elif last:
            heads.add(last)
            if word.text != "of":
                break
    return heads | {last} if last else heads


def _distinct(candidates: Sequence[Candidate]) -> list[Candidate]:
    kept, seen = [], set[str]()
    for each in candidates:
        senses = guards.senses(each.words) or {" ".join(word.text for word in each.words)}
        if not guards.repeats(senses, seen):
            kept.append(each)
        seen |= senses
    return kept


def _reused(
    candidates: Sequence[Candidate], recent: Sequence[str], props: Sequence[str]
) -> list[Candidate]:
    """The moves that were just made. A new use of the same prop is a new move."""
    earlier = [guards.senses(read_words(action)) for action in recent]
    scenery = guards.senses([word for prop in props for word in read_words(prop)])
    return [
        each
        for each in candidates
        if (senses := guards.senses(each.words) - scenery or guards.senses(each.words))
        and any(len(senses & action) >= 0.6 * len(senses) for action in earlier)
    ]


def _reason(beat: Candidate, props: Sequence[str]) -> str:
    if beat.kind != "line" and (prop := prop_used(beat.words, props)):
        return f"uses {prop}"
    return _REASONS[beat.kind]


def _idea(paid: Sequence[Candidate], text: str, props: Sequence[str]) -> str:
    """What to add for another die. It is never something that the line has, paid for or not."""
    clauses = read_clauses(text)
    words = words_of(clauses)
    if props and not any(prop_used(clause.words, props) for clause in clauses):
        return f"The scene offers {props[len(words) % len(props)]}. Work that in for a die."
    if len(paid) >= SPECTACLE_NEEDS and not any(each.effect for each in paid):
        return "Top it off with an over-the-top special effect for another die."

    def has(trait: str, *groups: str) -> bool:
        listed = (lexicon.find(group, [word.entry.root for word in words]) for group in groups)
        return any(word.trait(trait) > 0.5 for word in words) or any(map(any, listed))

    labels = guess(text, any_person=True).labels
    peaceful = not max(labels, key=labels.__getitem__, default="attack").startswith("attack")
    needless: dict[Kind, bool] = {
        "stunt": has("stunt", "motion") or any(word.role == "path" for word in words),
        "scenery": bool(props) or has("prop", "fixture"),
        "blow": peaceful or has("body", "part"),
        "line": any(clause.said for clause in clauses),
        "shot": "shot" in cues(words),
    }
    needless |= {each.kind: True for each in paid}
    wanted = (idea for kind, idea in IDEAS.items() if not needless[kind])
    return next(wanted, "One more flourish would earn another die.")
