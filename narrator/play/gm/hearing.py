"""Telling what is said to the GM, or to nobody, from what a hero does."""

import re

from narrator.language.retelling.editing import edited
from narrator.language.retelling.retell import is_move, is_question
from narrator.language.retelling.table_talk import YOU, is_table_talk, proposed
from narrator.language.retelling.tidy import plain_words, without_markup
from narrator.play.fiction.listeners import called_by_name, has_own_deed
from narrator.play.fiction.secrets import best_informed
from narrator.play.game import Game
from narrator.play.orders import has_settings
from narrator.story import people
from narrator.story.brief import WORDLESS
from rules.text import words

_OUT_OF_CHARACTER = r"(?:\W{0,2}ooc\b\W*|\(\()"
# Questions that have neither the form nor the mark of one.
_REQUEST = (
    r"(?:look(?: a?round)?|(?:check )?(?:my )?inventory"
    r"|any (?:exits|ideas|\w+ (?:left|here|around|nearby))"
    r"|i(?:['’]?m| am) stuck|(?:i (?:don['’]?t|do not) know|no idea) what to do"
    r"|(?:please )?(?:describe(?! an? )|explain|remind me|tell me (?:about|again|more))\b"
    r"[^!,\"]{0,60})\.?"
)
_TO_THE_GM = (
    r"\b(?:gm|(?:first|last|previous) (?:film|movie)|how do you"
    r"|you (?:give me a|remind|describe|explain|suggest|play))\b"
)
_TO_SOMEONE = r"(?i)\b(?:your?|sir|madam|gentlemen)\b|(?<!can )(?<!may )\bi (?:\w+ ){0,6}ask\b"
_SHOUT = r"(?i)(?=.*\byour?\b)[^?]*!"  # "Tell me who sent you!"
# "Can I hide somewhere?" asks about the set, and "Can I undo?" about the game.
_NO_DEED = (
    r"(?i)\b(?:any|some)(?:thing|where)\b|^(?:\w+ ){0,2}(?:what|where|who|when|how) c\w+ i\b"
    r"|\bi (?:quit|save|undo|take that|win|die|survive|heal)"
)
_MEANS_IT = r"(?i)(?<=\?) (?:[\w']+,? ){1,5}(?:do|doing) (?:that|it)\W*$"  # "I'm doing that"
_CHATTER = (
    r"y|n|yes|no|ok|okay|brb|afk|lol|thanks|hi|hello|hm+"
    rf"|{_OUT_OF_CHARACTER}(?!.*\bic:).*|\[[^\]]*\]"
)
_ME = frozenset(("i", "i'm", "me", "my", "mine", "myself", "we", "us", "our"))
_METERS = frozenset(("yin", "yang", "chi", "resilience"))
_AN_ASIDE = 8  # words; "Can I use the bowl?" is for the GM, but a longer question is rhetoric


def is_asked(game: Game, line: str) -> bool:
    """Whether a line is a question for the GM. In a duel of words, most are for the foe."""
    if has_settings(line) or re.fullmatch(_SHOUT, line):
        return False
    if _is_to_someone(game, line) or has_own_deed(line):
        return False
    if game.world.in_play and game.world.stakes in WORDLESS:
        return not _is_put_to_a_foe(line) and is_question(line)
    line = re.sub(f"(?i)^{_OUT_OF_CHARACTER}", "", line)
    return is_question(line) or re.fullmatch(_REQUEST, line, re.IGNORECASE) is not None


def as_deed(line: str) -> str:
    """What "Can I run up and kick him?" has the hero do; "" if the line asks for no such leave."""
    deed = proposed(re.sub(_MEANS_IT, "", line)) or _hesitant(line)
    is_aside = is_chatter(line) or is_table_talk(deed.split())
    return "" if is_aside or re.search(_NO_DEED, line) else deed


def is_chatter(line: str) -> bool:
    """A stray "y", or a word out of character: it should cost no turn."""
    return re.fullmatch(_CHATTER, line, re.IGNORECASE) is not None


def _hesitant(line: str) -> str:
    """The deed in "I guess I'll, like, cut the rope?", or in a proposal with more after it."""
    told = edited(line)
    stated = told.rstrip("?")
    is_own = plain_words(without_markup(line))[:1] == ["I"] and is_move(stated)
    return proposed(told) or (stated if is_own and not is_question(stated) else "")


def _is_to_someone(game: Game, line: str) -> bool:
    """Whether a question is put to someone in the story: by name, as "you", or in their ear."""
    story = game.story
    if re.search(f"(?i)^{_OUT_OF_CHARACTER}|{_TO_THE_GM}", line):
        return False
    in_reach = people.in_reach(story.world, story.notes)
    if called_by_name(line, in_reach) or re.search(_TO_SOMEONE, line):
        return True
    if not story.in_interlude:  # then only a conversation that is under way can go on
        spoke = {speech.who.name for each in story.moments[-1:] for speech in each.step.speeches}
        in_reach = [each for each in in_reach if each.name in spoke]
    return bool(best_informed(line, [each for each in in_reach if not each.partner]))


def _is_put_to_a_foe(question: str) -> bool:
    """Whether a question in the middle of an argument is part of it, and not one for the GM."""
    asked = words(question)
    if is_table_talk(asked) or not _METERS.isdisjoint(asked):
        return False
    return not YOU.isdisjoint(asked) or _ME.isdisjoint(asked) or len(asked) > _AN_ASIDE
