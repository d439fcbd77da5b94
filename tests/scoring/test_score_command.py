import json

import pytest

from narrator.cli.app import main

TEXT = 'I wait. I cartwheel over the spears. "Is that all you brought?"'


@pytest.fixture
def wuxia_score(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main(["score", *map(str, arguments)])
        return stopped.value.code, *capsys.readouterr()

    return run


def test_beats_are_marked_by_more_than_colour(wuxia_score):
    _, out, _ = wuxia_score(TEXT)
    assert out.splitlines()[:3] == [
        'I wait. [1: I cartwheel over the spears]. "[2: Is that all you brought]?"',
        "  [1] a stunt",
        "  [2] a one-liner",
    ]
    assert "2 bonus dice." in out


def test_plain_output_is_words_only(wuxia_score):
    _, out, _ = wuxia_score(TEXT, "--plain")
    assert out.startswith("Beat 1, a stunt: I cartwheel over the spears.\n")
    assert "[" not in out


def test_markup_stays_text_and_escapes_are_dropped(wuxia_score):
    _, out, _ = wuxia_score("I hit [bold]him[/bold] \x1b[31m:smile:")
    assert out.startswith("I hit [bold]him[/bold] :smile:\n")


@pytest.mark.parametrize(("model", "source"), [("offline", "offline"), ("mock", "model")])
def test_json_says_who_scored(wuxia_score, model, source):
    earned = json.loads(wuxia_score(TEXT, "--json", "--model", model)[1])
    assert (earned["bonus"], len(earned["beats"]), earned["source"]) == (2, 2, source)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_gives_one_score_a_line(wuxia_score, tmp_path, encoding):
    file = tmp_path / "lines.txt"
    file.write_bytes("I punch the guy\r\n \r\nZoë cartwheels over the spears\r\n".encode(encoding))
    _, out, _ = wuxia_score("--file", file, "--json")
    beats = [json.loads(line)["beats"] for line in out.splitlines()]
    assert beats == [[], ["Zoë cartwheels over the spears"]]


@pytest.mark.parametrize(
    ("content", "cause"), [("I hit\n" + "a" * 10_001, "Line 2"), ("\n", "nothing to score")]
)
def test_a_bad_file_is_refused_before_anything_is_scored(wuxia_score, tmp_path, content, cause):
    (tmp_path / "bad.txt").write_text(content, encoding="utf-8")
    code, out, err = wuxia_score("--file", tmp_path / "bad.txt")
    assert (code, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize("arguments", [(), ("I hit", "--file", "x"), ("  ",), ("--file", "absent")])
def test_bad_arguments_get_one_line(wuxia_score, arguments):
    code, _, err = wuxia_score(*arguments)
    assert (code, len(err.splitlines())) == (2, 1)
