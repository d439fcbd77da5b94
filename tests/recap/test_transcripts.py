"""The examples are what today's code makes. To refresh them: make transcripts"""

from io import BytesIO

import pytest
from pypdf import PdfReader

from transcripts import remake


def comparable(name, content):
    """A PDF's bytes vary with the versions of its libraries, and Git may change line ends."""
    if name.endswith(".pdf"):
        return [page.extract_text() for page in PdfReader(BytesIO(content)).pages]
    return content.decode().splitlines()


@pytest.mark.parametrize("folder", remake.folders(), ids=lambda folder: folder.name)
def test_a_transcript_is_fresh(folder):
    for name, content in remake.remake(folder).items():
        kept = (folder / name).read_bytes()
        assert comparable(name, kept) == comparable(name, content), f"{name}: make transcripts"


def test_the_list_of_transcripts_is_fresh():
    assert (remake.HERE / "README.md").read_text(encoding="utf-8") == remake.index()


def test_fewer_than_half_of_feather_phoenixs_paragraphs_open_on_the_heros_name():
    movie = (remake.HERE / "feather-phoenix" / "recap.md").read_text(encoding="utf-8")
    story = movie[movie.index("## Scene One") : movie.index("*Fade to black")]
    paragraphs = [line for line in story.splitlines() if line and not line.startswith("#")]
    assert 2 * sum(each.startswith(("Xiu Mei", "Ushi")) for each in paragraphs) < len(paragraphs)
