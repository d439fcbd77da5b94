"""Text cut to size for a prompt."""

from narrator.language.pronouns import PRONOUNS
from narrator.language.sentences import sentences
from narrator.story.brief import Brief, Figure
from narrator.user.safe_text import filled
from rules.content import Character, Hero


def clip(text: str, most: int) -> str:
    """The text, cut at a word and marked with an ellipsis if it is longer than `most`."""
    return text if len(text) <= most else text[:most].rsplit(" ", 1)[0] + "…"


def ending(text: str, most: int) -> str:
    """The last whole sentences that fit in `most` characters, or else the start of the last."""
    kept = ""
    for sentence in reversed(sentences(text)):
        if len(longer := f"{sentence} {kept}".rstrip()) > most:
            return kept or (clip(sentence, most) if most else "")
        kept = longer
    return kept


def with_hero(script: str, brief: Brief) -> str:
    """A movie's words, with the first hero's name in their {hero}, {them} and {their}."""
    lead = brief.party[0].short or brief.party[0].name
    return filled(script, {"hero": lead, "them": lead, "their": f"{lead}'s"})


def introduced(who: Figure | Hero | Character, *details: str) -> str:
    """A name with its pronouns and any details: "Cao Ming (he/him; a steel-toed slipper)"."""
    pronouns = PRONOUNS[who.pronouns]
    said = [f"{pronouns.subject}/{pronouns.object}", *filter(None, details)]
    return f"{who.name} ({'; '.join(said)})"
