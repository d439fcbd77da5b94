"""A duel of words or of minds: the player's own argument, and the foe's own reply."""

from narrator.english import argument
from narrator.english.pronouns import PRONOUNS
from narrator.english.retell import retell
from narrator.facts.brief import Blow, Figure
from narrator.offline.phrasebook import line_id
from narrator.offline.stunt import up_to_refusal
from narrator.offline.vocabulary import WORDLESS
from narrator.offline.writer import Writer

_LONGEST = {"short": 300, "medium": 700, "long": 1500}  # characters of one argument
_RETORT = 0.7  # how often a boss attacks in their own words, while they have any left


def tell_argument(writer: Writer, opponent: Figure | None) -> bool:
    """Speech is quoted as it was typed. No claim is softened, for none of them draws blood."""
    brief, room = writer.brief, _LONGEST[writer.taste.length]
    if not writer.is_fresh(id := line_id(brief.action)):
        return False
    for part in argument.parts(brief.action[:room], (brief.hero.name, brief.hero.short)):
        text = part.text
        if len(brief.action) > room:  # keep whole sentences only
            text = text[: max(map(text[:-1].rfind, ".!?")) + 1]
        if not part.spoken:
            _tell_deed(writer, text, opponent)
        elif text and writer.taste.allows(text):
            writer.say("speech", foe=opponent, speech=f'"{text}"')
    if told := bool(writer.page.passages):
        writer.note(id)
    return told


def tell_retort(writer: Writer, blow: Blow) -> bool:
    boss = writer.brief.boss
    if blow.harm not in WORDLESS or not boss or not blow.by or blow.by.name != boss.name:
        return False
    if not writer.chance(_RETORT) or not writer.quote_boss(boss.lines):
        return False
    result = "landed" if blow.result == "landed" else "missed"
    return writer.say("retort", blow.harm, result, foe=blow.by)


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
            keep=up_to_refusal(writer.taste),
        )
        if retold and (line == deed or argument.STAND_IN in retold.text):
            text = retold.text if line == deed else retold.text.replace(argument.STAND_IN, claim)
            seen = [opponent] if opponent and opponent.short in text else []
            writer.page.add(text, hero, *seen)
            return
