"""A duel of words or of minds: the player's own argument, and the foe's own reply."""

import re
from collections.abc import Iterator

from narrator.language.retelling.grammar import is_content
from narrator.language.things import Thing, definite
from narrator.story.brief import WORDLESS, Blow, Feat, Figure
from narrator.telling.builtin.stunt import retell_stunt
from narrator.telling.builtin.writer import Writer
from rules.text import dialogue, stems, tokens, without_dialogue

_RETORT = 0.7  # how often a boss attacks in their own words, while they have any left
_ARTICLES = ("a", "an", "the", "your", "my", "our")
_EMPTY_NOUNS = re.compile("way|thing|lot|bit|same|rest|moment|difference|word|end|back|front|top")


def tell_argument(writer: Writer, opponent: Figure | None) -> bool:
    """Speech is quoted as it was typed, and deeds are retold."""
    if told := retell_stunt(writer, opponent):
        _take_up(writer)
    return told


def tell_retort(writer: Writer, blow: Blow) -> bool:
    """Tell a boss's blow with one of their own lines. False if it is better told otherwise."""
    boss = writer.brief.boss
    if blow.harm not in WORDLESS or not boss or not blow.by or blow.by.name != boss.name:
        return False
    facts = writer.brief.facts
    if any(isinstance(fact, Feat) and fact.who == blow.by for fact in facts):
        return False  # a secret has had a sentence of its own, and a third would drag
    if not writer.chance(_RETORT) or not writer.quote_boss(boss.lines):
        return False
    result = "landed" if blow.result == "landed" else "missed"
    return writer.say("retort", blow.harm, result, foe=blow.by)


def _take_up(writer: Writer) -> None:
    """Let the reception dwell on the prop that was shown, or on a word that was said."""
    deeds = stems(without_dialogue(writer.page.text))
    shown = (prop for prop in writer.brief.scene.props if stems(prop.split()[-1]) & deeds)
    if prop := next(filter(writer.taste.allows, shown), ""):
        writer.cast["scenery"] = Thing(definite(prop))
    heard = " ".join(dialogue(writer.page.text))
    writer.cast["word"] = max(_nouns(heard), key=len, default=None)


def _nouns(speech: str) -> Iterator[str]:
    """Only the surest: a word that stands alone after an article, as "oath" in "an oath to him"."""
    words = [*(token.text for token in tokens(speech)), "."]
    for before, word, after in zip(words, words[1:], words[2:], strict=False):
        plain = word.isalpha() and word.islower() and not _EMPTY_NOUNS.fullmatch(word)
        if before.lower() in _ARTICLES and plain and is_content(word) and not is_content(after):
            yield word
