import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from narrator.play.session.commands import COMMANDS
from narrator.story import saves
from rules.system import system_keys
from tests.support import objects

KICKS = [f"I kick gangster number {n} in the ribs" for n in range(80)]


def played(wuxia, *flags, typed=()):
    result = wuxia("play", "--json", *flags, typed=typed)
    assert result.code == 0, result.err
    return objects(result.out)


def only(kind, lines):
    return [line for line in lines if line["type"] == kind]


def test_a_whole_movie(wuxia):
    lines = played(wuxia, "--seed", 1, typed=KICKS)
    turns = only("turn", lines)
    assert [scene["danger"] for scene in only("scene", lines)] == [10, 8, 20]
    assert [turn["turn"] for turn in turns] == list(range(1, len(turns) + 1))
    assert (turns[0]["hero"], lines[-1]["type"]) == ("Ushi Xiu Mei", "end")
    assert all(line["narration"] for line in lines)


def test_stopping_and_resuming_plays_the_same_movie(wuxia, tmp_path):
    whole = played(wuxia, "--seed", 2, typed=KICKS[:6])
    parts = [
        played(wuxia, "--seed", 2, "--save", tmp_path / "a", typed=KICKS[n : n + 3]) for n in (0, 3)
    ]
    assert whole == parts[0] + parts[1]


def test_a_save_outlives_its_movie_and_hero_files(wuxia, tmp_path):
    movie, sheet = tmp_path / "m.toml", tmp_path / "h.txt"
    movie.write_text('title = "T"\n[[scenes]]\nlocation = "A pier"\ndanger = 40\nfoes = "punks"\n')
    sheet.write_text("Bo\nIron Fist: 3\nChi: 5\n")
    played(wuxia, movie, "--hero", sheet, "--save", tmp_path / "a")
    movie.unlink()
    sheet.unlink()
    assert played(wuxia, "--save", tmp_path / "a", typed=KICKS[:1])[0]["hero"] == "Bo"


def test_saves_are_listed_and_found_by_name(wuxia):
    played(wuxia, "garage", "--seed", 1, typed=["bonus=0 I kick"])
    (listed,) = objects(wuxia("saves", "--json").out)
    assert (listed["title"], listed["heroes"], listed["turn"]) == ("The Garage", ["Arika"], 1)
    assert played(wuxia, "--save", listed["name"], typed=KICKS[:1])[0]["turn"] == 2
    assert "Scene One" in wuxia("recap", listed["name"]).out


def test_questions_commands_and_mistakes_cost_no_turn(wuxia):
    typed = [
        "How bad is it?",
        "/idea",
        "/oracle Is it raining?",
        "/flourish I yawn",
        "/retell",
        "/stauts",
    ]
    lines = played(wuxia, typed=[*typed, "/ninja I throw a star", "/quit", "I never act"])
    (turn,) = only("turn", lines)
    assert (turn["turn"], turn["move"], turn["roll"]["banked"]) == (1, "Ninja Skills", 1)
    assert "Did you mean '/status'" in only("note", lines)[-1]["text"]


def test_stray_words_and_commands_without_a_slash_cost_no_turn(wuxia):
    typed = [
        "help",
        "\\status",
        "?",
        "y",
        "3",
        "1 2 3",
        "(ooc) brb",
        "I kick",
        "Undo",
        "exit",
        "I never act",
    ]
    lines = played(wuxia, typed=typed)
    assert [turn["action"] for turn in only("turn", lines)] == ["I kick"]
    assert "is undone" in lines[-1]["text"]


def test_a_save_is_not_taken_for_a_movie(wuxia, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for turn in (1, 2):
        lines = played(
            wuxia, "garage", "--save", "garage", "--seed", 1, typed=["/unskilled I kick"]
        )
        assert only("turn", lines)[0]["turn"] == turn
    played(wuxia, "garage", "--save", "friday.jsonl")
    assert "Continue it with --save" in wuxia("play", "friday.jsonl").err


def test_part_of_a_name_means_a_hero_of_this_game(wuxia):
    assert played(wuxia, "--hero", "shen", typed=["I kick"])[1]["hero"] == "Shen Yuelin"


def test_a_chase_can_be_chosen_ahead(wuxia):
    lines = played(wuxia, typed=["/choose chase", "/set danger 0"])
    assert (lines[-1]["link"], lines[-1]["danger"]) == ("chase", 3)


def test_a_table_types_its_dice_in_two_steps(wuxia):
    typed = ["bonus=3 I swing", "1 2 3 4 5 6", "4", "bonus=0 I kick", "2 successes 0 sixes"]
    typed += ["/scene A rooftop; 2; ninjas", "Arika: bonus=0 I leap", "1,1,5", "/next"]
    lines = played(wuxia, "garage", "--table", "--hero", "arika", "--hero", "xiu mei", typed=typed)
    turns = [
        (t["hero"], t["scene"], t["roll"]["successes"], t["roll"]["hits"])
        for t in only("turn", lines)
    ]
    assert turns == [("Arika", 1, 3, 1), ("Ushi Xiu Mei", 1, 2, 0), ("Arika", 2, 2, 0)]
    assert only("end", lines)[0]["outcome"] == "won"
    assert "Scene Two" in lines[-1]["text"]


def at_the_table(wuxia, *typed):
    return played(wuxia, "garage", "--table", "--hero", "arika", "--hero", "xiu mei", typed=typed)


def test_chi_dice_may_come_one_at_a_time_and_the_rest_are_rolled(wuxia):
    (turn,) = only("turn", at_the_table(wuxia, "bonus=0 I swing", "6 6 6", "2", "5"))
    assert turn["roll"]["chi_faces"][:2] == [2, 5]
    assert len(turn["roll"]["chi_faces"]) == 3


def test_mistyped_dice_can_be_typed_again_and_are_never_rolled_instead(wuxia):
    typed = ["bonus=0 I swing", "1 2 7", "1 2 5", "bonus=0 I kick", "1 2 x 5", "/status"]
    assert [t["roll"]["faces"] for t in only("turn", at_the_table(wuxia, *typed))] == [[1, 2, 5]]


@pytest.mark.parametrize(
    ("line", "cause"), [("Arka: I kick", "Did you mean 'Arika'"), ("/set chi +1", "not a change")]
)
def test_a_gms_slip_is_not_misread(wuxia, line, cause):
    _, refusal = at_the_table(wuxia, line)
    assert cause in refusal["text"]


@pytest.mark.parametrize(
    "card",
    [
        "Pier 9; 6; ninjas; Master Wu",
        "Pier 9; ninjas; 6; Master Wu",
        "Pier 9 | danger 6 | ninjas | Master Wu",
    ],
)
def test_a_scene_is_made_up_on_the_spot(wuxia, card):
    _, scene, ruling = at_the_table(wuxia, f"/scene {card}", "/set wu 1")
    assert (scene["location"], scene["danger"], scene["foes"]) == ("Pier 9", 6, "ninjas")
    assert ruling["meters"]["boss"] == {"before": 3, "after": 1}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_piped_lines_in_any_encoding(wuxia, encoding):
    lines = played(wuxia, typed="I wreck the café\r\n\r\n/quit\r\n".encode(encoding))
    assert [line.get("action") for line in lines] == [None, "I wreck the café"]


@pytest.mark.parametrize("flags", [(), ("--plain",)])
def test_everything_fits_eighty_columns(wuxia, flags):
    out = wuxia("play", "--seed", 1, *flags, typed=["/help", "/status", "/idea", *KICKS]).out
    assert max(map(cell_len, out.splitlines())) <= 80
    assert ("█" in out) == (not flags)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=25)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(
                [
                    "",
                    "/",
                    "bonus=",
                    "target=",
                    *(f"/{name} " for name in COMMANDS if name not in ("model", "branch")),
                ]
            ),
            st.text(max_size=20)
            | st.sampled_from(["danger 0", "chi 0", "x; 1; y; z", "I kick", "1 2 3"]),
        ).map("".join),
        max_size=12,
    ),
    st.sampled_from([(), ("--table",)]),
)
def test_no_line_can_crash_the_game(wuxia, lines, flags):
    assert played(wuxia, "--seed", 1, *flags, typed=lines)[0]["type"] == "scene"


def test_the_prompt_of_any_game_can_be_shown(wuxia):
    ran = wuxia("play", "--system", "xia", "--show-prompt", typed=["I sweep his legs"])
    assert "[system]" in ran.err
    assert "I sweep his legs" in ran.err


def test_a_branch_outside_the_home_folder_is_listed(wuxia, tmp_path):
    played(wuxia, "--seed", 1, typed=["I kick", f"/branch {tmp_path / 'other-way.jsonl'}"])
    assert "other-way" in [save["name"] for save in objects(wuxia("saves", "--json").out)]


@pytest.mark.parametrize(
    ("system", "typed", "reason"),
    [
        ("hermit-crab", "/finish", "no foe is at 5 Push"),
        ("seln-alora", "/assess", "hidden Defence"),
        *((system, "/stauts", "Did you mean '/status'") for system in system_keys()),
    ],
)
def test_a_move_that_is_barred_says_why_and_a_typo_is_still_a_typo(wuxia, system, typed, reason):
    assert reason in wuxia("play", "--system", system, typed=[typed]).err


def test_a_sequel_follows_a_finished_game_and_leaves_it_alone(wuxia, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    played(wuxia, "garage", "--save", "one", "--seed", 1, typed=KICKS[:1])
    assert "No movie is finished" in wuxia("sequel").err
    played(wuxia, "--save", "one", typed=["/next"])
    first = saves.locate("one").read_bytes()
    for turn in (1, 2):  # the second time, it is resumed
        done = wuxia("sequel", "one", "--save", "two", "--json", typed=["bonus=0 I kick him"])
        assert [(t["hero"], t["turn"]) for t in only("turn", objects(done.out))] == [
            ("Arika", turn)
        ]
    assert "another game" in wuxia("sequel", "one", "--save", "one").err
    assert saves.locate("one").read_bytes() == first
    assert "Part 2 of a series, after The Garage" in wuxia("saves").out
