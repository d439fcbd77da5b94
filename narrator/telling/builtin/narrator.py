"""The narrator that needs no model."""

from narrator.story.brief import Brief
from narrator.story.telling import Listener, Telling
from narrator.telling.builtin import frames, phrasebook, turns, voices
from narrator.telling.builtin.spotlight import focused
from narrator.telling.builtin.taste import Taste
from narrator.telling.builtin.writer import Writer
from narrator.user.home import home
from narrator.user.settings import Settings


class OfflineNarrator:
    """Tells a brief from the phrasebook. The same brief always gets the same words."""

    def __init__(self, settings: Settings) -> None:
        """Raises `Unreadable` for a bad line of the user's, so that it comes before any roll."""
        self._settings = settings
        self._own = phrasebook.read_folder(home() / "phrases")
        self._books: dict[str, phrasebook.Book] = {}

    def tell(self, brief: Brief, listener: Listener | None = None) -> Telling:
        """Never fails, and the listener hears the whole of the text."""
        seen = focused(brief) if brief.kind in ("turn", "flourish", "beat") else brief
        writer = Writer(self._book(brief.system), seen, Taste.of(self._settings, brief.steer))
        if brief.memory.last_telling:  # one introduction is enough
            writer.page.assume(brief.hero)
        move = ""
        match brief.kind:
            case "answer":
                writer.page.add(brief.script, role="script")
            case "opening":
                frames.open_scene(writer)
            case "interlude":
                frames.open_interlude(writer)
            case "epilogue":
                frames.close_movie(writer)
            case "beat":
                move = turns.tell_beat(writer)
            case "turn" | "flourish":
                move = turns.tell_turn(writer)
        voices.tell_happenings(writer)
        voices.tell_speeches(writer)
        text = writer.page.text
        if listener and text:
            listener.hear(text)
        passages = tuple(writer.page.passages)
        return Telling(text, lines=tuple(writer.used), move=move, passages=passages)

    def _book(self, system: str) -> phrasebook.Book:
        if system not in self._books:
            self._books[system] = phrasebook.book(system, self._own)
        return self._books[system]
