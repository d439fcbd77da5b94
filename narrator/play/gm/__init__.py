"""The GM between rolls: answers, ideas and the oracle. None of them costs a turn."""

from narrator.play.gm.answers import answer, is_for_a_friend
from narrator.play.gm.hearing import as_deed, is_asked, is_chatter
from narrator.play.gm.ideas import ideas
from narrator.play.gm.oracle import consult

__all__ = ["answer", "as_deed", "consult", "ideas", "is_asked", "is_chatter", "is_for_a_friend"]
