import re
from collections import Counter

import pytest

from narrator.language import lexicon
from narrator.language.things import Thing
from narrator.story.brief import Feat, Figure
from narrator.telling.builtin import phrasebook, schema
from narrator.telling.builtin.realise import Page, awkward_roles, can_realise
from narrator.user.home import home
from rules.errors import Unreadable
from tests.builtin.briefs import LIN, evening, tell, turn

LINES = phrasebook.bundled()


def own(text, name="mine.txt", encoding="utf-8"):
    (folder := home() / "phrases").mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(text.encode(encoding))


def using(pattern):
    return [
        line
        for line in LINES
        if re.search(rf"\b(?:{pattern})\b", phrasebook.SLOT.sub("", line.text), re.I)
    ]


def needs(line, *tags):
    return any(need <= {*tags} for need in line.condition.needs)


def test_no_line_is_written_twice():
    assert [text for text, times in Counter(line.text for line in LINES).items() if times > 1] == []
    assert len({line.id for line in LINES}) == len(LINES) > 1500


def test_every_line_but_a_segue_is_a_whole_sentence():
    def is_whole(line):
        return bool(re.fullmatch(r'["{A-Z].*(?:[.!?]"?|\})', line.text))

    assert [line.text for line in LINES if is_whole(line) == line.beat.startswith("to-")] == []


def test_every_beat_has_lines_and_is_documented(pytestconfig):
    manual = (pytestconfig.rootpath / "docs" / "phrasebook.md").read_text(encoding="utf-8")
    assert {line.beat for line in LINES} == set(schema.BEATS) - {"feat"}
    named = [*schema.BEATS, *(tag.rpartition("=")[2] for tag in schema.TAGS)]
    assert [word for word in named if f"`{word}`" not in manual] == []


def test_a_line_without_a_gore_tag_is_fit_for_children():
    gory = using(
        "blood\\w*|bleed\\w*|dies?|(?<!stops )dead(?! centre)|kills?"
        "|corpse|gore|guts?|skull|brains?|spine|bones?"
    )
    assert len(gory) > 100
    assert [line.text for line in gory if not needs(line, "bloody", "pulp", "splatter")] == []


def test_modern_things_stay_out_of_period_scenes():
    modern = using("neon|cars?|bus|windscreen|engine|phone|brass|alarm|warranty|strip light")
    allowed = ("modern", "future", "garage", "machine", "starship")
    assert modern
    assert [line.text for line in modern if not needs(line, *allowed)] == []


def test_ceilings_stay_indoors():
    roofed = [
        line for line in using("ceiling|rafters|floor") if line.beat not in ("epilogue", "bridge")
    ]
    indoors = [
        kind for kind in lexicon.kinds("setting") if "indoors" in lexicon.entries("setting", kind)
    ]
    assert [line.text for line in roofed if not needs(line, "indoors", *indoors)] == []


@pytest.mark.parametrize("pronouns", ["she", "he", "they"])
def test_every_line_can_be_said_of_anyone(pronouns):
    foe = Figure("Ash Noor", "Ash", pronouns, "boss")
    cast = dict.fromkeys(" ".join(schema.BEATS.values()).split(), "something")
    cast |= dict.fromkeys((*schema.COMMON_SLOTS, "arm"), Thing("the thing"))
    cast |= {
        "hero": Figure("林 美", "美", pronouns, "hero"),
        "foe": foe,
        "other": foe,
        "speech": '"No."',
    }
    for line in LINES:
        page = Page()
        assert can_realise(line.text, cast, awkward_roles(cast, page))
        page.write(line.text, cast)
        assert not re.search(r"[{}]|  |^[a-z]", page.text), line.text
        assert not re.search(r"\b[Tt]hey (?:is|was|has|does|[a-z]+[^su]s)\b", page.text), page.text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_users_line_is_preferred_however_it_was_saved(encoding):
    own("# mine\r\n[Fall fist]\r\n  {Foe} sees {hero’s} café, and drops.  \r\n", encoding=encoding)
    told = [telling.text for telling in evening(turn(), 4)]
    assert sum("café, and drops." in text for text in told) == 1


def test_a_line_can_be_conditioned_on_a_games_own_tags():
    own("[feat feat=stance name=iron-shirt]\n{Hero} breathes in, and {their} skin rings.\n")

    def told(name):
        return tell(turn("", facts=(Feat(LIN, "stance", "Lin Bao takes a stance.", name),))).text

    assert "Lin Bao breathes in, and her skin rings." in told("Iron Shirt")
    assert "Lin Bao takes a stance." in told("Crane")


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("\n{Foe} drops.", "line 2: Put a heading"),
        ("[fal]", "line 1: There is no beat called 'fal'. Did you mean 'fall'?"),
        ("[fall teahose]", "Did you mean 'teahouse'?"),
        ("[fall\n", "line 1: A heading stands alone"),
        ("[fall]\n\n{Foe} drops {wepon}.", "line 3: There is no [fall] slot called 'wepon'"),
        ("[won]\n{Foe} drops.", "There is no [won] slot called 'foe'"),
        ("[fall]\n{Foe drops.", "line 2: A { or } has no partner"),
        ("[fall]\n(edge {Foe} drops.", "line 2: Close the tags"),
    ],
)
def test_a_bad_line_is_reported_with_its_file_and_number(text, complaint):
    own(text)
    with pytest.raises(Unreadable, match=f"mine.txt.*{re.escape(complaint)}"):
        tell(turn())


def test_reading_a_beat_at_a_time_finds_every_line():
    book = phrasebook.book("wuxia-de", ())
    for beat in schema.BEATS:
        found = {line for alike in book(beat).values() for line in alike}
        assert found == {line for line in LINES if line.beat == beat}
