"""Play from standard input when it is not a terminal."""

import sys
from codecs import BOM_UTF16_BE, BOM_UTF16_LE

from narrator.play.reports import note
from narrator.play.session.screen import Screen
from narrator.play.session.session import Session
from narrator.user.files import as_text
from rules.errors import WuxiaError


def play(session: Session, screen: Screen) -> None:
    """Send each line as it comes, as another program may be waiting for the reply to it."""
    while not session.over and (raw := sys.stdin.buffer.readline()):
        if raw.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):  # its lines do not end on a byte
            raw += sys.stdin.buffer.read()
        try:
            lines = as_text(raw, "line").split("\n")
        except WuxiaError as error:
            screen.reported(note(str(error), error=True))
            continue
        for line in lines:
            if line.strip() and not session.over:
                session.send(line)
