"""One message at a table, whatever the log's format."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from narrator.user.safe_text import one_line


@dataclass(frozen=True)
class Post:
    """`speaker` is empty for a line that nobody said, such as a title or a scene heading."""

    speaker: str
    text: str
    bot: bool = False  # the format says that a program posted it

    @property
    def seat(self) -> str:
        """The same for every spelling of one speaker's label."""
        return bare(self.speaker).casefold()


@lru_cache(maxsize=1024)
def bare(name: str) -> str:
    """A speaker's name without its aside: "Dave (GM)" is Dave."""
    name = one_line(unicodedata.normalize("NFKC", name))  # chats allow ornamental letters
    return re.sub(r"[(\[][^()\[\]]*[)\]]", "", name).strip(" *_~@#") or name.strip("()[]")
