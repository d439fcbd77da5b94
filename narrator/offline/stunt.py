"""Opens a turn with the player's own words, where they can be retold safely and tidily."""

from narrator.brief import Figure
from narrator.english.pronouns import PRONOUNS
from narrator.english.retell import retell
from narrator.offline.phrasebook import line_id
from narrator.offline.writer import Writer

_MOST_WORDS = {"short": 30, "medium": 70, "long": 140}
_FEWEST_WORDS = 6  # "Lin hits him" is better told by the phrasebook
_LONGEST_LINE = 1500  # characters


def retell_stunt(writer: Writer, opponent: Figure | None) -> bool:
    brief, hero = writer.brief, writer.brief.hero
    if len(brief.action) > _LONGEST_LINE:
        return False
    retold = retell(
        brief.action,
        name=hero.name,
        pronouns=PRONOUNS[hero.pronouns],
        aliases=[hero.short],
        kills=brief.felled + brief.boss_falls,
        foes=writer.foes if "fight" in writer.tags else None,
        keep=writer.taste.allows,
    )
    if not retold:
        return False
    sentences = _trimmed(retold.sentences, _MOST_WORDS[writer.taste.length])
    ids = [line_id(sentence) for sentence in sentences]
    text = " ".join(sentences)
    fewest = 1 if brief.kind == "flourish" else _FEWEST_WORDS
    if len(text.split()) < fewest or not all(map(writer.is_fresh, ids)):
        return False
    writer.page.add(text, hero)
    for id in ids:
        writer.note(id)
    return True


def _trimmed(sentences: tuple[str, ...], most: int) -> list[str]:
    kept = list(sentences)
    while sum(len(sentence.split()) for sentence in kept) > most:
        del kept[max(len(kept) - 2, 0)]
    return kept
