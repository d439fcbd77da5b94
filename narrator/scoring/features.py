"""What the trained models are shown: the shape of a phrase, and the kinds of word in it."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise

from narrator.language.word_table import TRAITS
from narrator.scoring.clauses import Clause, Word, content, cues

Features = dict[str, float]


def of_joint(before: Clause, clause: Clause, pace: float) -> Features:
    """For deciding whether `clause` goes on with the movement that `before` is part of.

    `pace` is the description's words a sentence: a florid writer spends more clauses on a beat.
    """
    lead, body = _lead_and_body(clause.words)
    first, opening = body[0], f"{clause.after}{lead}"
    features = {
        f"after {clause.after}": 1.0,
        f"lead {lead}": 1.0,
        f"opening {opening}": 1.0,
        f"first {_shape(first)}": 1.0,
        f"opening {opening} {_shape(first)}": 1.0,
        f"second {_shape(body[1]) if body[1:] else ''}": 1.0,
        f"previous lead {_lead_and_body(before.words)[0]}": 1.0,
        f"previous last {_shape(before.words[-1])}": 1.0,
        "pace": math.log(pace) - 3,
        "refers back": any(word.text in ("it", "its") for word in body),
        "previous is a shot": "shot" in cues(before.words),
        "is a shot": "shot" in cues(clause.words),
        "has its own subject": first.role == "determiner",
        "describes": any(word.text.endswith("ing") for word in body[:4]),
        "echoes": bool(_roots(before.words) & _roots(body)),
        f"previous opening {before.after} {_shape(before.words[0])}": 1.0,
    }
    for side, words in (("previous", _lead_and_body(before.words)[1]), ("own", body)):
        features[f"{side} length {min(len(words), 7)}"] = 1.0
        features[f"{side} has a path"] = any(word.role == "path" for word in words)
        for name in ("rare", "stunt", "blow", "errand", "prop"):
            features[f"{side} most {name}"] = max(word.trait(name) for word in words)
            features[f"{side} first {name}"] = words[0].trait(name)
    return features


def of_passage(words: Sequence[Word], spoken: bool) -> Features:
    """For deciding whether these words are a beat. Their neighbours have no say in it."""
    lead, body = _lead_and_body(words)
    meant = content(body)
    if spoken:
        return {"spoken": 1.0, **_prefixed("spoken", _meaning(meant) | _grammar(words))}
    verb = next((word for word in meant if "v" in word.role), None)
    return {
        f"lead {lead}": 1.0,
        f"first {_shape(body[0])}": 1.0,
        **_meaning(meant),
        **_grammar(body),
        **(_prefixed("verb", dict(verb.entry.traits)) if verb else {"no verb": 1.0}),
    }


def of_effect(words: Sequence[Word]) -> Features:
    """For deciding whether a beat is an over-the-top special effect."""
    meant = content(words)
    return {
        **_meaning(meant),
        "whole": any(word.text in ("whole", "entire", "every") for word in words),
        "grandeur": min(sum(word.trait("vast") + word.trait("sparkle") / 2 for word in meant), 3),
        "the world acts": _lead_and_body(words)[1][0].role == "determiner",
        "is a shot": 2.0 * ("shot" in cues(words)),
    }


def _meaning(words: Sequence[Word]) -> Features:
    features = {f"meaningful {min(len(words), 5)}": 1.0}
    distinct = {word.entry.root: word.entry.traits for word in words}.values()
    for name in TRAITS if words else ():
        values = sorted((traits[name] for traits in distinct), reverse=True)
        features[f"most {name}"] = values[0]
        features[f"next {name}"] = values[1] if values[1:] else 0.0
        features[f"mean {name}"] = sum(values) / len(values)
    if words:
        vivid = sorted((_vividness(traits) for traits in distinct), reverse=True)
        features |= {f"vivid {at}": 2 * value for at, value in enumerate(vivid[:3])}
    return features


def _vividness(traits: Mapping[str, float]) -> float:
    """How far a word is from the stock of every plain attack: hit, guard, sword, door."""
    stock = ("attack", "errand", "thought", "person", "weapon", "place", "table", "praise")
    return max(1 - sum(traits[name] for name in stock), 0) * (0.5 + traits["rare"] / 2)


def _grammar(words: Sequence[Word]) -> Features:
    roles = Counter(word.role for word in words if not word.entry.traits)
    return {
        f"length {min(len(words), 6)}": 1.0,
        **{f"role {role}": math.sqrt(min(count, 3)) for role, count in roles.items()},
        **{f"word {w.text}": 0.5 for w in words if not w.entry.traits and w.role != "?"},
        **{f"cue {name}": 1.5 for name in cues(words)},
        **{
            f"pair {one.role} {two.role}": 0.5
            for one, two in pairwise(words)
            if not (one.entry.traits or two.entry.traits)
        },
    }


def _lead_and_body(words: Sequence[Word]) -> tuple[str, Sequence[Word]]:
    """Part the last linking word from what the clause says."""
    at = 0
    while at < len(words) - 1 and words[at].role in ("join", "clause", "filler"):
        at += 1
    return (words[at - 1].text if at else ""), words[at:]


def _shape(word: Word) -> str:
    if not word.entry.traits:
        return word.role
    if word.text.endswith("ing"):
        return "-ing"
    return "verb" if word.role == "v" else "maybe verb" if "v" in word.role else "no verb"


def _roots(words: Sequence[Word]) -> set[str]:
    return {word.entry.root for word in content(words)}


def _prefixed(prefix: str, features: Features) -> Features:
    return {f"{prefix} {name}": value for name, value in features.items()}
