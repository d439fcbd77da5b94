"""Opens a turn with the player's own words, where they can be retold safely and tidily."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from narrator.language import lexicon
from narrator.language.inflection import capitalised, singular
from narrator.language.pronouns import PRONOUNS
from narrator.language.reader.blow import READ
from narrator.language.reader.target import read_target
from narrator.language.retelling.retell import retell
from narrator.language.things import trails
from narrator.story.brief import Blow, Brief, Fact, Fall, Figure
from narrator.telling.builtin.phrasebook import line_id
from narrator.telling.builtin.taste import Taste
from narrator.telling.builtin.writer import Writer
from rules.text import without_dialogue

_MOST_WORDS = {"short": 35, "medium": 110, "long": 200}
_LONGEST_SENTENCE = 65  # words and commas
_MOST_ITS = 4
_CHOPPY = 5.5  # words to a sentence, in a line of four sentences or more
_RECOLLECTS = re.compile(r"\bI (?:just )?saw\b")  # the past reads badly in the present tense
_RAMBLES = re.compile(r"(?:As|Because|Since) (?:.*?, and ){2}")  # thinking aloud
# How many foes stand is for the dice to say.
_HEAD_COUNT = re.compile(r"^There are (?:two|three|four|five|six|\d+)\b|\bare still standing\b")


def retell_stunt(writer: Writer, opponent: Figure | None) -> bool:
    brief, hero = writer.brief, writer.brief.hero
    if len(brief.action) > READ or _RECOLLECTS.search(brief.action) or _aims_at_the_fallen(writer):
        return False
    name = writer.page.name_for(hero)
    alone = opponent and opponent.named and not (brief.on_stage or brief.felled)
    foes = opponent.short if opponent and alone else brief.scene.foes
    retold = retell(
        _personified(brief.action) if "human" in writer.tags else brief.action,
        name=name,
        pronouns=PRONOUNS[hero.pronouns],
        aliases=[hero.name, hero.short],
        kills=brief.felled + brief.boss_falls,
        foes=foes if "fight" in writer.tags else None,
        keep=up_to_refusal(writer.taste),
    )
    kept = [each for each in retold.sentences if not _HEAD_COUNT.search(each)] if retold else []
    sentences = _trimmed(kept, _MOST_WORDS[writer.taste.length])
    if not sentences or not _is_tidy(sentences):
        return False
    heroless = not any(name in each for each in sentences)
    if heroless and (sentences[0].startswith("The nearest ") or not (retold and retold.complete)):
        return False  # the player's "he" may have been the hero, or the deed has been cut out
    if opponent:
        sentences = [_naming(each, opponent, singular(writer.foes)) for each in sentences]
    ids = [line_id(sentence) for sentence in sentences]
    if not all(map(writer.is_fresh, ids)):
        return False
    text = " ".join(sentences)
    seen = [opponent] if opponent and _shows(writer, text, opponent) else []
    writer.page.add(text, *[hero] * (name in text), *seen)
    for id in ids:
        writer.note(id)
    return True


def up_to_refusal(taste: Taste) -> Callable[[str], bool]:
    """A `keep` filter for one line. What follows a dropped clause would make no sense alone."""
    refused = False

    def keep(clause: str) -> bool:
        nonlocal refused
        refused = refused or not taste.allows(clause)
        return not refused

    return keep


def recast(brief: Brief) -> Brief:
    """If the player went for "the cook", then it is the cook who falls, this once."""
    target = read_target(brief.action, brief.scene.foes)
    first = next((fall.who for fall in brief.falls if fall.who.hostile), None)
    if not target or not first or first.named or target.likeness(first.name):
        return brief
    if target_id(brief) in brief.memory.lines or any(map(target.likeness, brief.memory.fallen)):
        return brief
    short = first.short if singular(brief.scene.foes) in target.name else target.name
    seen = replace(first, name=target.name, short=short, weapon="")

    def renamed(fact: Fact) -> Fact:
        if isinstance(fact, Fall) and fact.who == first:
            return replace(fact, who=seen)
        if isinstance(fact, Blow) and first in (fact.by, fact.target):
            return replace(fact, by=seen) if fact.by == first else replace(fact, target=seen)
        return fact

    return replace(brief, facts=tuple(map(renamed, brief.facts)))


def target_id(brief: Brief) -> str:
    """Kept among the lines heard, once a foe of the player's own invention has fallen."""
    target = read_target(brief.action, brief.scene.foes)
    return line_id(f"{brief.scene.location}/{target.name if target else ''}")


def _aims_at_the_fallen(writer: Writer) -> bool:
    brief = writer.brief
    if not (target := read_target(brief.action, brief.scene.foes)) or brief.kind == "flourish":
        return False
    up = (*brief.foes, *(fall.who for fall in brief.falls))
    gone = any(map(target.likeness, brief.memory.fallen))
    return gone and not any(target.likeness(foe.name) for foe in up)


def _personified(action: str) -> str:
    """ "I grab its head" is about a foe, but "I swing the goose by its neck" is not."""

    def mended(found: re.Match[str]) -> str:
        return f"his {found[1]}" if lexicon.kind_of("part", found[1].lower()) else found[0]

    return re.sub(r"(?<!by )\bits ((?:open |left |right )?\w+)", mended, action)


def _shows(writer: Writer, text: str, opponent: Figure) -> bool:
    """Whether the retelling has put this foe in the picture, by whatever name."""
    target = read_target(writer.brief.action, writer.brief.scene.foes)
    if target and target.likeness(opponent.name):
        return any(lexicon.find("person", lexicon.words_of(text)))
    one = singular(writer.foes)  # "the ninja" may be all of them
    vague = rf"the (?:nearest ){'?' * (one != writer.foes)}{re.escape(one)}\b"
    return opponent.name.lower() in text.lower() or bool(re.search(vague, text, re.IGNORECASE))


def _is_tidy(sentences: Sequence[str]) -> bool:
    """Not breathless, choppy or broken off, and not about an "it" that nobody has been shown."""
    told = [lexicon.words_of(without_dialogue(sentence)) for sentence in sentences]
    words = [word for sentence in told for word in sentence]
    endings = (sentence.rstrip(".!").rpartition(" ")[2] for sentence in sentences)
    dangles = any(ending in lexicon.entries("dangling") for ending in endings)
    its = words.count("it") + words.count("its")
    choppy = len(told) > 3 and sum(map(str.isalnum, words)) < _CHOPPY * len(told)
    rambles = any(map(_RAMBLES.match, sentences))
    breathless = max(map(len, told)) > _LONGEST_SENTENCE
    return not (dangles or choppy or rambles or breathless or its > _MOST_ITS)


def _naming(text: str, opponent: Figure, one: str) -> str:
    """With the foe whom the dice chose in place of "the nearest punk"."""
    vague = f"the nearest {one}"
    text = re.sub(r"\bthe (?:nearest|closest) (?:one|guy|man|dude|enemy|foe)\b", vague, text)
    if trails(opponent.name) and f"{vague}'s" in text.lower():
        return text
    if trails(opponent.name) and f"{vague} with " in text.lower():
        return text
    return text.replace(vague, opponent.name).replace(
        capitalised(vague), capitalised(opponent.name)
    )


def _trimmed(sentences: Sequence[str], most: int) -> list[str]:
    """A long stunt keeps its last sentence, where the blow is, and as much of its start as fits."""
    kept = list(sentences)
    while sum(len(sentence.split()) for sentence in kept) > most:
        del kept[max(len(kept) - 2, 0)]
    return kept
