"""The GM between rolls: answers, ideas and the oracle. None of them costs a turn."""

from narrator.gm.answers import answer
from narrator.gm.hearing import is_asked, is_chatter
from narrator.gm.ideas import ideas
from narrator.gm.oracle import consult

__all__ = ["answer", "consult", "ideas", "is_asked", "is_chatter"]
