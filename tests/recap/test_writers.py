"""Each format is read back by a parser that is not ours."""

import sys
from html.parser import HTMLParser
from io import BytesIO, StringIO

import pytest
from markdown_it import MarkdownIt
from pypdf import PdfReader
from screenplain import types
from screenplain.parsers.fountain import parse

from narrator.recap.film import Chart, Part, Stunt, Track
from narrator.recap.writers import plot, writer
from rules.errors import Refused
from tests.recap.films import film

AWKWARD = [
    "<script>alert(1)</script> &amp; <b>",
    "*stars* and **more** and \\*one",
    "# not a heading",
    "INT. NOT A SCENE - DAY",
    "ext. nor this",
    "SHE CUTS TO:",
    "1. not a list",
    "- nor this",
    "> nor a quotation <",
    "===",
    ".dot",
    "!bang @at ~tilde",
    "/* no boneyard */ [link](x) `code` {{ 7*7 }}",
    "_under_ and snake_case_name [[no note]]",
]


def written(format, made, warnings=None):
    return writer(format)(made, pytest.fail if warnings is None else warnings.append)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.texts.append(data)


def script(made):
    return parse(StringIO(written("fountain", made)))


def pdf_text(data):
    return " ".join(" ".join(p.extract_text() for p in PdfReader(BytesIO(data)).pages).split())


def test_markdown_is_laid_out_as_a_movie():
    assert written("md", film("She leaps.", finished=False)).split("\n\n")[:5] == [
        "# Night Work",
        "Starring Ushi Xiu Mei",
        "## Scene One",
        "She leaps.",
        "*To be continued…*",
    ]


@pytest.mark.parametrize("text", AWKWARD)
def test_text_stays_text_in_markdown(text):
    html = MarkdownIt().render(written("md", film(text, title=text)))
    assert Page(html).texts.count(text) == 2


@pytest.mark.parametrize("text", AWKWARD)
def test_text_stays_text_in_fountain(text):
    read = script(film(text, text, title=text))
    actions = [each for each in read if isinstance(each, types.Action) and not each.centered]
    assert [str(each.lines[0]).replace("\u200a", "") for each in actions] == [text, text]
    assert len(read.title_page["Title"]) == 1


def test_text_stays_text_in_html():
    nasty = AWKWARD[0]
    chart = Chart((Track(nasty, (2, 1), True),), (2,))
    cast, stunt = (Part(nasty, billing=nasty, star=True),), Stunt(nasty, "Scene One")
    made = film(*AWKWARD, title=nasty, place=nasty, cast=cast, chart=chart, stunt=stunt)
    page = Page(written("html", made))
    assert set(AWKWARD) <= set(page.texts)
    assert not [tag for tag, attrs in page.tags if tag == "script" or {"src", "href"} & {*attrs}]


def test_a_screenplay_has_headings_dialogue_and_transitions():
    text = 'Xiu Mei lands and whispers, "Nobody sneeze." "Who sent you?" Cao Ming screams.'
    read = script(film(text))
    assert read.title_page["Title"] == ["Night Work"]
    kinds = [type(each).__name__ for each in read][:7]
    assert kinds == ["Transition", "Section", "Slug", "Action", "Dialog", "Dialog", "Transition"]
    _, _, slug, action, first, second, *_ = read
    assert (str(slug.line), str(action.lines[0])) == ("INT. WAREHOUSE", "Xiu Mei lands.")
    said = [(str(each.character), str(each.blocks[-1][1])) for each in (first, second)]
    assert said == [("XIU MEI", "Nobody sneeze."), ("CAO MING", "Who sent you?")]


def test_words_said_between_two_deeds_are_dialogue():
    read = script(film('Xiu Mei bows, says, "After you," and opens the trapdoor.'))
    before, speech, after = list(read)[3:6]
    assert (str(before.lines[0]), str(speech.blocks[-1][1]), str(after.lines[0])) == (
        "Xiu Mei bows.",
        "After you.",
        "Xiu Mei opens the trapdoor.",
    )


@pytest.mark.parametrize(
    "text", ['Xiu Mei reads the word "Phoenix" on a crate.', 'A guard shouts, "Halt!"']
)
def test_words_with_no_certain_speaker_stay_in_the_action(text):
    assert text in [str(each.lines[0]) for each in script(film(text)) if type(each) is types.Action]


@pytest.mark.parametrize(
    ("place", "heading"),
    [
        ("A temple roof above the city", "EXT. TEMPLE ROOF ABOVE THE CITY"),
        ("A lab in a trailer park", "INT. LAB IN A TRAILER PARK"),
        ("少林寺", "少林寺"),
        ("", "SCENE ONE"),
    ],
)
def test_a_scene_heading_claims_a_side_only_when_the_place_does(place, heading):
    slugs = [each for each in script(film("Rain.", place=place)) if isinstance(each, types.Slug)]
    assert [str(slug.line) for slug in slugs] == [heading]


def test_a_pdf_keeps_chinese_and_pinyin_and_names_what_it_cannot_draw():
    warnings = []
    text = pdf_text(
        written("pdf", film("Lǐ Mùbái 李慕白 bows 🐒 *twice*.", title="臥虎"), warnings)
    )
    assert "Lǐ Mùbái 李慕白 bows [U+1F412] *twice*." in text
    assert "臥虎" in text
    assert len(warnings) == 1
    assert "U+1F412" in warnings[0]


def test_a_pdf_is_the_same_each_time():
    assert written("pdf", film("She leaps.")) == written("pdf", film("She leaps."))


def test_a_pdf_without_its_extra_names_the_extra(monkeypatch):
    monkeypatch.delitem(sys.modules, "narrator.recap.writers.pdf", raising=False)
    monkeypatch.setitem(sys.modules, "fpdf", None)
    with pytest.raises(Refused, match=r"\[pdf\]"):
        writer("pdf")


def test_a_meter_out_of_play_leaves_a_gap_in_its_line():
    track = Track("Danger", (4, 2, None, 4), True)
    assert plot.outlines(track) == [
        [(0, 0), (0.25, 0), (0.25, 0.5), (0.5, 0.5)],
        [(0.75, 0), (1, 0)],
    ]
