"""A duel of words or of minds: the player's own argument, and the foe's own reply."""

import re
from collections.abc import Iterator, Sequence

from narrator.language.inflection import capitalised
from narrator.language.pronouns import PRONOUNS
from narrator.language.retelling import argument
from narrator.language.retelling.grammar import is_content
from narrator.language.retelling.retell import retell
from narrator.language.things import Thing, definite
from narrator.story.brief import Blow, Feat, Figure
from narrator.telling.builtin.deed import Deed
from narrator.telling.builtin.phrasebook import line_id
from narrator.telling.builtin.stunt import up_to_refusal
from narrator.telling.builtin.vocabulary import WORDLESS
from narrator.telling.builtin.writer import Writer
from rules.text import stems, tokens, without_dialogue

_LONGEST = {"short": 300, "medium": 700, "long": 1500}  # characters of one argument
_RETORT = 0.7  # how often a boss attacks in their own words, while they have any left
_ARTICLES = ("a", "an", "the", "your", "my", "our")
_EMPTY_NOUNS = re.compile("way|thing|lot|bit|same|rest|moment|difference|word|end|back|front|top")
_QUOTATION = re.compile(r'["“]([^"“”]+)["”]?\.?')
_FILLER = re.compile(r"(?i)(?:ok|okay|um|uh|so|well|right|\[.*\]|\(.*\))\W*")
_INTENT = re.compile(
    r"(?i)I(?:['’]m| am|['’]d)? (?:going to|gonna|want to|like to) (?!.*\byour?\b)"
)
_VICTORY = re.compile(r"\b(convince|persuade|refute|outwit|disprove)s(?= (?:him|her|the|[A-Z]))")
# Speech with no quotation marks, after a deed: "I stand and say: you lie".
_UNMARKED = re.compile(
    r"(?i)\b((?:say|ask|shout|reply|answer|whisper|declare|demand|tell)s?(?: \w+){0,3}?)"
    r"(?:: |, (?=.*\byour?\b|.*\?$))(.+)"
)


def tell_argument(writer: Writer, opponent: Figure | None) -> bool:
    """Speech is quoted as it was typed, and deeds are retold."""
    brief, room = writer.brief, _LONGEST[writer.taste.length]
    if brief.stakes not in WORDLESS:  # a brawl, where nobody has come to debate
        writer.arm(Deed("trick" if "wits" in writer.tags else "awe"))
    if not writer.is_fresh(id := line_id(brief.action)):
        return False
    for part in _parts(brief.action[:room], (brief.hero.name, brief.hero.short)):
        text = part.text
        if len(brief.action) > room:  # keep whole sentences only
            text = text[: max(map(text[:-1].rfind, ".!?")) + 1]
        if not part.spoken:
            _tell_deed(writer, text, opponent)
        elif text and writer.taste.allows(text):
            writer.say("speech", foe=opponent, speech=f'"{text}"')
    if told := bool(writer.page.passages):
        writer.note(id)
        if brief.stakes in WORDLESS:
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


def marked(line: str, names: Sequence[str]) -> str:
    """The line with all of its speech in quotation marks."""
    return " ".join(f'"{part.text}"' if part.spoken else part.text for part in _parts(line, names))


def _parts(line: str, names: Sequence[str]) -> Iterator[argument.Part]:
    if quoted := _QUOTATION.fullmatch(line.strip()):
        yield argument.Part(_stopped(quoted[1]), spoken=True)
        return
    for part in argument.parts(line, names):
        deed = part.text.startswith(("I ", *filter(None, names)))
        if deed and not _QUOTATION.search(part.text) and (found := _UNMARKED.search(part.text)):
            yield argument.Part(f'{part.text[: found.end(1)]}, "{_stopped(found[2])}"', False)
        elif _INTENT.match(part.text):
            yield argument.Part(part.text, spoken=False)
        elif not _FILLER.fullmatch(part.text):
            yield part


def _stopped(speech: str) -> str:
    speech = capitalised(speech.strip().rstrip(","))
    return speech if speech.endswith((*".!?…。！？",)) else f"{speech}."


def _take_up(writer: Writer) -> None:
    """Let the reception dwell on the prop that was shown, or on a word that was said."""
    hero = writer.brief.hero
    deeds = stems(without_dialogue(marked(writer.brief.action, (hero.name, hero.short))))
    shown = (prop for prop in writer.brief.scene.props if stems(prop.split()[-1]) & deeds)
    if prop := next(filter(writer.taste.allows, shown), ""):
        writer.cast["scenery"] = Thing(definite(prop))
    heard = " ".join(_QUOTATION.findall(writer.page.text))
    writer.cast["word"] = max(_nouns(heard), key=len, default=None)


def _nouns(speech: str) -> Iterator[str]:
    """Only the surest: a word that stands alone after an article, as "oath" in "an oath to him"."""
    words = [*(token.text for token in tokens(speech)), "."]
    for before, word, after in zip(words, words[1:], words[2:], strict=False):
        plain = word.isalpha() and word.islower() and not _EMPTY_NOUNS.fullmatch(word)
        if before.lower() in _ARTICLES and plain and is_content(word) and not is_content(after):
            yield word


def _tell_deed(writer: Writer, deed: str, opponent: Figure | None) -> None:
    hero = writer.brief.hero
    outline, claim = argument.reported(deed)
    if not writer.taste.allows(claim):
        return
    for line in dict.fromkeys((outline, deed)):
        retold = retell(
            line,
            name=writer.page.name_for(hero),
            pronouns=PRONOUNS[hero.pronouns],
            aliases=[hero.name, hero.short],
            foes=opponent.short if opponent and opponent.named else writer.brief.scene.foes,
            kills=0,
            keep=up_to_refusal(writer.taste),
        )
        if retold and (line == deed or argument.STAND_IN in retold.text):
            text = retold.text if line == deed else retold.text.replace(argument.STAND_IN, claim)
            if not any(fall.who == opponent for fall in writer.brief.falls):
                text = _VICTORY.sub(r"sets out to \1", text, count=1)
            seen = [opponent] if opponent and opponent.short in text else []
            writer.page.add(text, hero, *seen)
            return
