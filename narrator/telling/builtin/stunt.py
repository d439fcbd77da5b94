"""Opens a telling with the player's own words, where they can be retold safely."""

import re
from collections.abc import Sequence

from narrator.language.pronouns import PRONOUNS
from narrator.language.reader import likeness
from narrator.language.retelling.grammar import is_person
from narrator.language.retelling.retell import Retold, retell
from narrator.language.word_table import UNLISTED, look_up
from narrator.story.brief import WORDLESS, Brief, Figure
from narrator.story.people import in_scene
from narrator.telling.builtin.phrasebook import line_id
from narrator.telling.builtin.writer import Writer

_MOST_WORDS = {"short": 45, "medium": 120, "long": 250}
_LONGEST_LINE = 2000  # characters; nobody wants more than this read back
# How many foes stand is for the dice to say.
_HEAD_COUNT = re.compile(r"^There are (?:two|three|four|five|six|\d+)\b|\bare still standing\b")


def retell_stunt(writer: Writer, opponent: Figure | None) -> bool:
    """Write the player's line, for a turn, an argument or a free beat. False if none of it is told.

    A rolled line that was heard lately is not told again.
    """
    brief = writer.brief
    if not (retold := _retold(writer)):
        return False
    kept = [each for each in retold.sentences if not _HEAD_COUNT.search(each)]
    text = " ".join(_trimmed(kept, _MOST_WORDS[writer.taste.length]))
    if not text or not (writer.is_fresh(line_id(text)) or brief.kind == "beat"):
        return False
    writer.note(line_id(text))
    debating = brief.stakes in WORDLESS
    if debating and retold.speech and writer.say("speech", foe=opponent, speech=retold.speech):
        return True
    shown = (who for who in (brief.hero, opponent) if who and _names(text, who))
    writer.page.add(text, *shown)
    return True


def _retold(writer: Writer) -> Retold | None:
    brief, hero, reading = writer.brief, writer.brief.hero, writer.brief.reading
    if len(brief.action) > _LONGEST_LINE or reading.free == "table" or _aims_at_the_fallen(brief):
        return None
    works_on_them = reading.intent == "talk" and reading.trusts("intent") and not reading.free
    talks = reading.free in ("say", "ask", "taunt") or works_on_them or reading.said
    survives = not reading.spares and any(fall.alive for fall in brief.falls)
    return retell(
        _with_names_in_capitals(brief),
        name=writer.page.name_for(hero),
        pronouns=PRONOUNS[hero.pronouns],
        aliases=[hero.name, hero.short],
        kills=0 if survives else sum(fall.who.hostile for fall in brief.falls),
        foes=brief.scene.foes,
        fails="failed" in writer.tags,
        talk="argues" if brief.stakes in WORDLESS else "talks" if talks else "",
        keep=writer.taste.allows,
    )


def _with_names_in_capitals(brief: Brief) -> str:
    """The line with "dan hong" as "Dan Hong", so that he is not taken for a thing."""
    line = brief.action
    for person in (*brief.movie.people, *in_scene(brief.scene)):
        parts = [each for each in person.name.split() if look_up(each.lower()).role == UNLISTED]
        for name in filter(str.istitle, (person.name, person.short, *parts)):
            typed = rf"(?<!\bthe )(?<!\bmy )(?<!\ba )\b{re.escape(name.lower())}"
            line = f"{name}'s ".join(re.split(f"{typed}s ", line)) if name in parts else line
            line = name.join(re.split(rf"{typed}\b", line))
    return line


def _aims_at_the_fallen(brief: Brief) -> bool:
    """Whether the line would show someone fighting who is already out of the scene."""
    if brief.kind != "turn" or not brief.reading.trusts("target"):
        return False
    target = brief.reading.target
    standing = (who.name for who in (*brief.foes, *(fall.who for fall in brief.falls)))
    fallen = list(brief.memory.fallen)
    if brief.scene.boss and brief.scene.boss.name in fallen:
        fallen.append("the boss")
    gone = any(likeness(target, name) for name in fallen)
    return gone and not any(likeness(target, name) for name in standing)


def _names(text: str, who: Figure) -> bool:
    """Whether "he" could stand for them next, as it cannot after "Hong's bodyguards"."""
    name = re.escape(who.short if who.named else who.name)
    owned = re.findall(rf"(?i){name}(?:['’]s (\w+))?", text)
    return any(not (each and is_person(each)) for each in owned)


def _trimmed(sentences: Sequence[str], most: int) -> list[str]:
    """A long line keeps its last sentence, where the blow is, and as much of its start as fits."""
    kept = list(sentences)
    while sum(len(sentence.split()) for sentence in kept) > most:
        del kept[max(len(kept) - 2, 0)]
    return kept
