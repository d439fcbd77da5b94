"""A saved game, through the API and the command."""

import re
from dataclasses import replace

import pytest

from narrator.cli.app import main
from narrator.recap.charting import chart
from narrator.recap.recapping import previously_on, recap
from narrator.story.records import Told
from narrator.story.telling import Passage, Telling
from rules.errors import Refused, Unreadable
from tests.recap.games import KICK, STUNT, game


@pytest.fixture
def save(tmp_path):
    game(STUNT, dangers=(1, 40), save=tmp_path / "tide.jsonl").close()
    return tmp_path / "tide.jsonl"


def story_of(movie):
    return movie.partition("## Credits")[0]


def test_a_finished_game_has_scenes_an_epilogue_and_no_dice():
    movie = recap(game(STUNT, STUNT, dangers=(1, 1)).story)
    assert re.findall(r"^#.*", movie, re.M) == [
        "# Low Tide",
        "## Scene One",
        "## Scene Two",
        "## Epilogue",
        "## Credits",
    ]
    assert "leaps off the crate, draws her sword" in movie
    assert not re.search(r"\b(I|my|dice|Danger|Chi)\b|continued", story_of(movie))


def test_an_undone_turn_never_appears_and_the_movie_is_to_be_continued():
    played = game(KICK, "bonus=0 I juggle three pineapples and throw them")
    assert "pineapples" in recap(played.story)
    played.undo()
    assert "pineapples" not in recap(played.story)
    assert "To be continued" in recap(played.story)


def test_a_turn_that_was_never_told_is_told_without_touching_the_story():
    story = game(STUNT).story
    story.moments[-1] = replace(story.moments[-1], telling=None)
    assert "leaps off the crate" in recap(story)
    assert story.moments[-1].untold


def test_a_telling_that_ignored_the_stunt_gets_it_back_and_a_faithful_one_is_not_doubled():
    story = game(STUNT).story
    for text in ("The smugglers scatter.", "Off the crate she leaps, sword drawn, a mill wheel."):
        story.apply(Told(1, Telling(text, "model", "poet")))
        assert recap(story).count("crate") == 1
    assert "poet" in recap(story)


@pytest.mark.parametrize(
    "typed",
    [
        "The leader hits the wall of Level I. Dust everywhere.",
        "Ushi Xiu Mei me mira y el jefe cae al agua, sin decir nada.",
        "Spare me, the last one begs. Two smugglers remain.",
        "I wipe my blade on a sail",
        "他倒下了。雨停了。",
    ],
)
def test_an_edit_is_kept_as_typed(typed):
    played = game(STUNT, KICK, KICK)
    played.edit(typed)
    played.play(KICK)
    assert typed in recap(played.story)


def test_a_sentences_role_is_the_one_that_was_saved():
    story = game(KICK, KICK).story
    for index, count in enumerate(("A dozen hang back.", "A handful hang back."), 1):
        passages = (Passage(0, 10, "stunt"), Passage(11, 11 + len(count), "left", "long-gone"))
        story.apply(Told(index, Telling(f"She kicks. {count}", passages=passages)))
    assert re.findall(r"A (\w+) hang back", recap(story)) == ["handful"]


def test_the_running_count_is_told_once_a_scene():
    story = game(KICK, KICK, KICK).story
    for index, count in enumerate(("Nine", "Eight", "Seven"), 1):
        text = f"She kicks the nearest one. {count} smugglers remain."
        story.apply(Told(index, Telling(text, "model", "poet")))
    assert re.findall(r"(\w+) smugglers remain", recap(story)) == ["Seven"]


def test_each_cut_is_shorter_and_the_trailer_is_the_previously():
    story = game(KICK, STUNT, KICK, dangers=(100,)).story
    full, short, trailer = (recap(story, cut=cut) for cut in ("full", "short", "trailer"))
    assert len(full) > len(short) > len(trailer)
    assert "mill wheel" in previously_on(story)
    assert previously_on(story) in trailer
    assert previously_on(story).endswith("smugglers still stand in the way.")
    assert previously_on(game().story) == ""


def test_the_chart_follows_the_meters():
    story = game(STUNT, KICK).story
    danger, chi = chart(story.moments).tracks
    assert (danger.label, chi.label) == ("Danger", "Xiu Mei's Chi")
    assert danger.values == tuple(each.after.setting.meter("danger") for each in story.moments)


def test_a_save_in_play_can_be_recapped_and_is_not_changed(tmp_path):
    with game(STUNT, save=(path := tmp_path / "open.jsonl")):
        before = path.read_bytes()
        assert "crate" in recap(path)
        assert path.read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [lambda data: data[30:], lambda data: data[:25], lambda data: data.replace(b"Pier", b"Peer")],
)
def test_a_damaged_save_is_refused_as_a_save_whatever_it_is_called(save, damage):
    (path := save.with_name("notes.txt")).write_bytes(damage(save.read_bytes()))
    with pytest.raises(Unreadable, match="damaged"):
        recap(path)


def test_a_torn_save_is_recapped_with_a_warning(save):
    save.write_bytes(save.read_bytes()[:-20])
    warnings = []
    assert "## Scene Two" in recap(save, warn=warnings.append)
    assert "damaged" in warnings[0]


@pytest.mark.parametrize(
    ("name", "start"),
    [("a.md", b"# Low"), ("a.fountain", b"Title:"), ("a.HTML", b"<!DOCTYPE"), ("a.pdf", b"%PDF")],
)
def test_the_format_follows_the_extension(save, name, start):
    recap(save, output=save.with_name(name))
    assert save.with_name(name).read_bytes().startswith(start)


def test_no_file_is_overwritten_unasked_and_a_save_never(save):
    (out := save.with_name("movie.md")).write_text("mine")
    with pytest.raises(Refused, match="--force"):
        recap(save, output=out)
    assert out.read_text() == "mine"
    recap(save, output=out, overwrite=True)
    assert out.read_bytes().startswith(b"# Low Tide")
    with pytest.raises(Refused, match="holds a game"):
        recap(save, output=save, format="md", overwrite=True)


def test_the_command_prints_what_the_api_returns(save, capsys):
    with pytest.raises(SystemExit) as stop:
        main(["recap", str(save), "--cut", "short", "--format", "fountain"])
    assert stop.value.code == 0
    assert capsys.readouterr().out == recap(save, cut="short", format="fountain")


def test_the_gms_own_line_is_kept_as_typed():
    played = game(KICK)
    played.interject("Ushi Xiu Mei, you hear it first: the lights go out")
    played.play(KICK)
    assert "Ushi Xiu Mei, you hear it first: the lights go out" in recap(played.story)
