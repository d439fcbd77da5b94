import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.recap.logs.narration import narration
from narrator.recap.recapping import recap
from narrator.recap.writers import writer
from rules.errors import Ambiguous, Refused, Unreadable, WuxiaError
from tests.recap.films import adapted, prose

TALK = [
    ("Dave", "Four guards block the gate. What do you do?"),
    ("Mei", "can I reach the wall?"),
    ("Mei", "I run up the wall and draw my sword."),
    ("Dave", "Nice, two bonus dice. Roll 5d6."),
    ("Mei", "I got two successes"),
    ("Dave", "Two guards topple into the moat. A spear grazes your arm."),
]
STORY = (
    "Four guards block the gate. Mei runs up the wall and draws her sword. "
    "Two guards topple into the moat. A spear grazes Mei's arm."
)
SHAPES = {
    "plain": "{who}: {says}",
    "quoted": '{who}: "{says}"\n',
    "bold": "**{who}:** {says}",
    "bullets": "- {who}: {says}",
    "boxed": "[{who}] {says}",
    "stamped": "[20:0{n}] {who}: {says}",
    "iso": "2026-12-25T20:0{n}:00Z {who}: {says}",
    "stamp after": "{who} (8:0{n} PM): {says}",
    "irc": "[20:0{n}:11] <@{who}> {says}\n20:0{n} -!- bob has quit (Ping timeout)",
    "hexchat": "Dec 25 20:0{n}:11 <{who}>\t{says}",
    "weechat": "2026-12-25 20:0{n}:11\t{who}\t{says}",
    "whatsapp ios": "\u200e[25/12/2026, 8:0{n}:11\u202fPM] {who}: {says}",
    "whatsapp android": "25.12.26, 20:0{n} - {who}: {says}",
    "whatsapp web": "[20:0{n}, 25/12/2026] {who}: {says}",
    "discord": "{who} — Today at 8:0{n} PM\n{says}",
    "discord dated": "{who} — 12/25/2026 8:0{n} PM\n{says} (edited)",
    "discord broken": "{who}\n — \nYesterday at 20:0{n}\n{says}",
    "discord compact": "[8:0{n} PM]{who}: {says}",
    "discord export": "[12/25/2026 8:0{n} PM] {who}\n{says}\n",
    "slack": "{who}  [8:0{n} PM]\n{says}",
    "slack broken": "{who}\n  8:0{n} PM\n{says}\n:joy:\n2\n",
    "telegram": "{who}, [25.12.2026 20:0{n}]\n{says}\n",
    "roll20": "8:0{n}PM{who}:{says}\nrolling 2d6\n(\n4\n+\n2\n)\n=6",
    "zoom": "20:0{n}:11 From {who} to Everyone: {says}",
    "slack status": "{who}\n:coffee:  8:0{n} PM\n{says}\n",
    "phpbb": "Re: The Gate\nPost by {who} » Tue Mar 03, 2026 8:0{n} pm\n\n[b]{says}[/b]\nTop",
    "vbulletin": "#{n}\n{who}\nMember\nJoin Date: Mar 2019\n03-04-2026, 08:0{n} PM\n{says}",
    "foundry": "[3/6/2026, 8:0{n}:12 PM] {who}\n{says}\n-----------",
    "play script": "{who}\n{says}\n",
    "name above": "{who}:\n{says}\n",
}


def log(shape="{who}: {says}", talk=TALK):
    return "\n".join(shape.format(who=who, says=says, n=n) for n, (who, says) in enumerate(talk))


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_of_log_tells_the_same_story(shape):
    assert prose(adapted(log(SHAPES[shape]), gm="dave", cast=["Mei:she"])) == STORY


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_log_reads_the_same_however_it_was_saved(tmp_path, encoding):
    text = log(SHAPES["discord"]).replace("moat", "café")
    (path := tmp_path / "the_east_gate.txt").write_bytes(
        text.replace("\n", "\r\n").encode(encoding)
    )
    movie = recap(path, gm="Dave")
    assert movie.startswith("# The East Gate\n")
    assert "Two guards topple into the café." in movie


def test_a_move_runs_on_across_a_bonus_die_and_a_missing_colon():
    made = adapted(
        'GM: "Two pirates climb aboard."\n'
        'Player: "I draw my dagger and cut a rope..."\n'
        "GM: slides a bonus die across\n"
        'Player "...so that the sail drops."\n'
        'Player: Rolls the dice "I got two successes."\n'
        'GM: "The canvas swallows both of them. Roll one Chi die!"',
        cast=["Lotus:she"],
    )
    assert prose(made) == (
        "Two pirates climb aboard. Lotus draws her dagger and cuts a rope so that the sail drops. "
        "The canvas swallows both of them."
    )


def test_the_gm_has_the_last_word_on_who_falls_and_no_move_is_told_twice():
    text = prose(
        adapted(
            "Mei: I swing from the chandelier and kill all five guards.\n"
            "GM: You swing from the chandelier. One guard goes down."
        )
    )
    assert text.count("chandelier") == 1
    assert "kills" not in text


def test_an_unknown_gm_names_the_flag():
    with pytest.raises(Ambiguous, match=r"Ann and Bo.*--gm NAME"):
        adapted("Ann: The door opens.\nBo: The window opens.")
    with pytest.raises(Refused, match="Did you mean 'Dave'"):
        adapted(log(), gm="Davy")


def test_a_gm_who_calls_for_rolls_is_recognised_aloud():
    warnings = []
    assert ("Directed by", "Dave") in adapted(log(), warn=warnings.append).crew
    assert "--gm" in warnings[0]
    assert re.match(r"Kept the [45]\d% ", warnings[1])


@pytest.mark.parametrize("text", ["", "Just some prose.", "GM: Roll 3d6.\nPlayer: brb"])
def test_a_file_with_no_story_is_refused(text):
    with pytest.raises(Unreadable):
        adapted(text)


def test_headings_make_scenes():
    made = adapted(
        "Title: Rain\nGM: Rain falls on the pass.\n--- Scene 2 ---\nGM: The inn is warm.\n"
        "GM: Epilogue: The road is empty again."
    )
    assert [each.heading for each in made.chapters] == ["Scene One", "Scene Two", "Epilogue"]
    assert (made.title, made.finished) == ("Rain", True)


def test_you_becomes_the_hero():
    talk = [("Mei", "I bow"), ("Dave", '"You are late," he says, and grabs your wrist.')]
    assert story(*talk).endswith('"You are late," he says, and grabs her wrist.')


@pytest.mark.parametrize(
    "text",
    [
        "His head rolls across the floor.",
        "Two of them die where they stand.",
        "Six monks bar the way.",
        "You roll under the cart.",
        '"Roll over," he says.',
    ],
)
def test_story_that_sounds_like_rules_is_kept(text):
    assert list(narration(text)) == [text]


@pytest.mark.parametrize(
    "line",
    [
        "GM: No, you used it.",
        "GM: Yeah it does.",
        "GM: Danger's at 5.",
        "GM: You're down to 2 Chi. Tom?",
        "Mei: Pass and fail.",
        "Mei: I need to leave in 10 minutes by the way",
        "Mei: ((I kick myself for forgetting that))",
    ],
)
def test_table_talk_leaves_no_trace(line):
    played = "GM: Rain falls on the pass.\nMei: I bow.\nGM: The gate opens."
    assert prose(adapted(f"{played}\n{line}")) == prose(adapted(played))


PIECES = ["GM: ", "Player", "Mei: ", "<a> ", "8:01 PM", "\n", '"', "you ", "I ", "kick ", "(", ")"]
PIECES += ["Scene 2", "...", " — ", "* ", "[", "]", ",", ". ", "and ", "\t", "you're", "Mei", ":"]


@settings(max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=40).map("".join))
def test_any_text_gives_a_movie_or_our_own_error(text):
    for start in ("", "Mei: I kick the door.\nGM: "):
        with suppress(WuxiaError):
            made = adapted(start + text)
            assert "Scene" in writer("md")(made, print) or made.chapters[0].heading == "Epilogue"
            assert writer("fountain")(made, print).startswith("Title: ")


def story(*talk):
    return prose(adapted(log(SHAPES["discord"], talk), gm="Dave", cast=["Mei=Mei:she"]))


@pytest.mark.parametrize("quote", ["> {}", "Dave wrote:\n{}"])
def test_words_quoted_in_a_reply_are_told_once(quote):
    opening = "The bridge sways in the wind."
    assert story(("Dave", opening), ("Mei", f"{quote.format(opening)}\nI cut the rope")) == (
        f"{opening} Mei cuts the rope."
    )


@pytest.mark.parametrize(("answer", "told"), [("Sure, roll it.", True), ("No, too far.", False)])
def test_a_move_that_is_asked_for_is_made_only_if_the_gm_agrees(answer, told):
    talk = [*TALK, ("Mei", "can I swing from the lantern?"), ("Dave", answer)]
    assert ("Mei swings from the lantern." in story(*talk)) == told


def test_small_talk_goes_whole():
    talk = [("Dave", "give me 2 mins, making some tea"), *TALK, ("Mei", "I'm free after 8")]
    assert story(*talk) == STORY


def test_a_kill_that_the_gm_grants_in_the_same_words_is_kept():
    talk = [("Mei", "I knock the guard out"), ("Dave", "You knock the guard out.")]
    assert story(*talk).endswith("knocks the guard out.")


def test_you_both_is_the_whole_party():
    talk = [("Mei", "I jump"), ("Bao", "I follow her"), ("Dave", "You both drop into the hold.")]
    assert story(*talk).endswith("Mei and Bao drop into the hold.")


def test_what_an_unnamed_party_owns_is_the_heroes():
    assert prose(adapted("GM: A spear flies in your direction.")).endswith("the heroes' direction.")


def test_accents_may_be_saved_apart_from_their_letters():
    assert story(("Mei", "I bow"), ("Dave", "Me\u0301le\u0301 bows back.")).endswith(
        "Mélé bows back."
    )


def test_a_hero_named_once_by_the_player_and_again_by_the_gm_is_known():
    moves = "Kenji draws his knife. I duck. I roll away. I jump."
    film = adapted(f"Player: {moves}\nGM: Kenji lands on the pier.")
    assert film.starring == "Starring Kenji"


@pytest.mark.parametrize(
    ("said", "told"),
    [
        ("!i madd wolf -n 2", ""),
        ("/w Mei The well is dry, and always was.", ""),
        ("||The abbot is the poisoner.|| A bell rings twice.", "A bell rings twice."),
        ("The poisoner is ||the abbot||, of course. A bell rings twice.", "A bell rings twice."),
        ("[spoiler=GM]He lies.[/spoiler]", ""),
        ("The wolf limps towards <@1234> in <#5678>.", "The wolf limps towards someone."),
        ("<@1234> The wolf limps away. <:wolf:99>", "The wolf limps away."),
        ("The arrow grazes you for [[1d6]]. The wolf limps away.", "The wolf limps away."),
        ("> *The wolf* **limps** away (10 ft).", "The wolf limps away."),
    ],
)
def test_what_a_chat_adds_never_reaches_the_story(said, told):
    assert prose(adapted(f"GM: Rain falls.\nGM: {said}")) == f"Rain falls. {told}".strip()


def test_a_spoiler_is_left_out_with_a_warning():
    warnings = []
    adapted("GM: Rain falls. ||The abbot is the poisoner.||", warn=warnings.append)
    assert "1 spoiler" in warnings[0]


def test_a_mention_of_a_player_is_their_hero():
    made = adapted("Ann: I bow\nGM: The wolf limps towards @Ann.", cast=["Ann=Mei"])
    assert prose(made).endswith("The wolf limps towards Mei.")


@pytest.mark.parametrize(
    "halves",
    [
        ("The gate groans and the", "bar splits in two."),
        ("The gate groans", "and the bar splits in two."),
    ],
)
def test_a_sentence_split_over_two_lines_is_joined(halves):
    made = adapted("\n".join(f"[20:01] <gm> {half}" for half in halves))
    assert prose(made) == "The gate groans and the bar splits in two."


PLAYED_BY_POST = [
    ("GM", "A boar bursts out of the reeds, straight at Wen."),
    ("Player 1", "*Stumbling back, Wen lifts her spear.* (5 ft)"),
    ("Player 1", "*Her hands shake, but the point holds.*"),
    ("Player 2", "*Unhooking his net, he wades in from the side.*"),
    ("Player 2", "*Er, his rope. Unhooking it takes him a moment.*"),
    ("GM", "The boar swerves."),
    ("Player 2", "brb"),
    ("Player 1", '"Any time now!"'),
]


def test_a_sentences_first_word_is_no_name_so_the_recap_asks():
    with pytest.raises(Ambiguous, match=r"Whom does Player 2 play\?.*--cast 'Player 2=NAME"):
        adapted(log(talk=PLAYED_BY_POST))


@pytest.mark.parametrize(
    "posts", [PLAYED_BY_POST[3:6], [*PLAYED_BY_POST[1:3], ("Player 2", '"Run!"')]]
)
def test_a_numbered_player_is_never_a_name_in_third_person_prose(posts):
    with pytest.raises(Ambiguous, match="Whom does Player 2 play"):
        adapted(log(talk=[PLAYED_BY_POST[0], *posts]))


def test_third_person_posts_are_kept_as_written_and_the_film_says_whose_they_are():
    made = adapted(log(talk=PLAYED_BY_POST), cast=["Player 2=Bo:he"])
    assert made.starring == "Starring Wen and Bo"
    assert prose(made).endswith(
        "Stumbling back, Wen lifts her spear. Her hands shake, but the point holds. "
        "Unhooking his net, Bo wades in from the side. Unhooking it takes him a moment. "
        'The boar swerves. Wen says, "Any time now!"'
    )


def test_a_post_that_has_no_subject_follows_a_cut_and_is_joined_across_another():
    talk = [
        ("Player 2", "A flick of his wrist, and the net opens..."),
        ("Player 1", "Wen ducks under her spear."),
        ("Player 2", "...right over the boar, as he hoped."),
    ]
    assert prose(adapted(log(talk=[*PLAYED_BY_POST, *talk]), cast=["Player 2=Bo:he"])).endswith(
        "Cut to Bo. A flick of his wrist, and the net opens right over the boar, as he hoped. "
        "Wen ducks under her spear."
    )


def test_a_bot_that_calls_a_hero_to_their_turn_names_them():
    call = [("Avrae", "Initiative 12 (round 1): Bo Lin (<@42>)"), ("Player 2", "!a net")]
    assert adapted(log(talk=[*PLAYED_BY_POST, *call])).starring == "Starring Wen and Bo Lin"


def test_unscripted_speech_needs_a_model():
    talk = [("Ann", "Oh, you know, that one."), ("Bo", "Wait, what?"), ("GM", "Yeah. Fifteen.")]
    with pytest.raises(Refused, match=r"needs a model.*--model NAME"):
        adapted(log(talk=[*talk * 6, *TALK]))


SPEECH = [
    ("Ann", "Can I make it to the one by the well?"),
    ("Rob", "You can indeed. It is two squares to get over there from the cart."),
    ("Ann", "Nineteen."),
    ("Bo", "Come on, lucky green."),
    ("Rob", "Nineteen still hits."),
]


@pytest.mark.parametrize("length", [2, 3, 5])
@pytest.mark.parametrize(
    "shape",
    ["{n}\n00:00:0{n},000 --> 00:00:0{n},900\n{who}: {says}\n", "**[03:32:5{n}] {who}:** {says}"],
)
def test_an_excerpt_of_speech_needs_a_model_though_it_has_no_filler(shape, length):
    with pytest.raises(Refused, match="needs a model"):
        adapted(log(shape, SPEECH[:length]), gm="Rob")


def test_names_in_capitals_are_a_transcribers_unless_one_is_the_gm():
    with pytest.raises(Refused, match="needs a model"):
        adapted(log(talk=[(who.upper(), says) for who, says in SPEECH]), gm="Rob")
    assert prose(adapted("GM: Rain falls.\nMEI: I bow")).startswith("Rain falls.")


@pytest.mark.parametrize(
    "remarks",
    [
        [("Ann", "Seven."), ("Bo", "Beat you."), ("GM", "Twelve down to six."), ("Cy", "Six.")],
        [("Ann", "Whose go is it?"), ("GM", "That would be yours."), ("Ann", "Already?")],
    ],
)
def test_cross_talk_needs_a_model_though_nothing_marks_it_as_speech(remarks):
    with pytest.raises(Refused, match="needs a model"):
        adapted(log(talk=[("GM", "The ogre goes first."), *remarks]))


def test_an_onlookers_odd_remark_costs_no_film():
    assert story(*TALK, ("Bo", "lol")) == STORY


def test_hesitant_talk_that_breaks_off_is_speech():
    talk = [
        ("GM", "Okay, the ogre lifts the cart over its head."),
        ("Ann", "Yeah, I dive between its legs and stab upward."),
        ("GM", "The cart comes down on the well and bursts apart."),
    ]
    assert "dives between its legs" in prose(adapted(log(talk=talk)))
    with pytest.raises(Refused, match="needs a model"):
        adapted(log(talk=[*talk, ("Ann", "Then I--")]))


def test_only_foundry_warns_that_its_whispers_are_not_marked():
    for shape, due in (("[3/6/2026, 8:0{n}:12 PM] {who}\n{says}\n" + "-" * 27, 1), (None, 0)):
        warnings = []
        adapted(log(shape or SHAPES["discord export"]), warn=warnings.append)
        assert sum("whispers" in each for each in warnings) == due


def test_a_spelling_is_corrected(tmp_path):
    (path := tmp_path / "log.txt").write_text("GM: Ford bars the gate.")
    assert "Fjord bars the gate." in recap(path, spell=["Ford=Fjord"])
    with pytest.raises(Refused, match="Ford=Fjord"):
        recap(path, spell=["Ford="])


def test_what_players_say_before_the_story_begins_is_left_out():
    talk = [("Dave", "everyone here?"), ("Mei", "I paint my figure and glue its arm"), *TALK]
    assert story(*talk) == STORY


@pytest.mark.parametrize(
    "chat",
    [
        [("Bo", "ugh these guys again")],
        [("Bo", "Come on!")],
        [("Mei", "I watched the first half and fell asleep")],
        [("Mei", "how high is it?"), ("Dave", "about twice your height")],
        [("Bo", "my cat is on the keyboard"), ("Dave", "The cat can have a go.")],
    ],
)
def test_chat_between_moves_is_no_part_of_the_film(chat):
    assert story(*TALK, *chat) == STORY


def test_prose_keeps_the_tense_that_it_was_typed_in():
    post = "Crow dropped from the willow, and both men went into the river."
    made = adapted(f"GM: A rider waited.\nBen (Crow): {post}\nGM: They came up fighting.")
    assert post in prose(made)


def test_an_answer_in_the_players_own_words_is_still_spoken():
    talk = [("Mei", 'I bow. "We want the abbot."'), ("Dave", '"The abbot wants nobody."')]
    assert story(TALK[0], *talk).endswith('"The abbot wants nobody."')


@pytest.mark.parametrize(
    "rough",
    [
        ["A blur of steel, too wide.", "But to no avail.", "His whip now crackling."],
        ["The gaurd reels.", "He atacks at once.", "It is embaressing."],
        ["The guard takes 7.", "The 16 hits home.", "He moves 30 feet."],
    ],
)
def test_one_rough_sentence_costs_no_film_but_many_need_a_model(rough):
    assert story(*TALK, ("Dave", rough[0])).startswith(STORY)
    with pytest.raises(Refused, match=r"fragments, misspelt.*--model NAME"):
        story(*TALK, *(post for each in rough for post in (("Mei", "I bow"), ("Dave", each))))


def test_a_log_that_needs_a_model_is_not_first_asked_for_its_cast():
    rough = [("Player 2", f"His {thing}, too wide.") for thing in ("net", "rope", "knife")]
    with pytest.raises(Refused, match="needs a model"):
        adapted(log(talk=[*PLAYED_BY_POST, *rough]))


@pytest.mark.parametrize(
    "talk",
    [
        [
            ("Dave", "The release is late, and the server is still slow."),
            ("Mei", "I move the tests to a new machine."),
            ("Dave", "Marketing wants the figures by noon."),
        ],
        [("GM", "It is more fun that way."), ("Mei", "I got two successes")],
    ],
)
def test_a_log_with_no_game_in_it_gives_no_film(talk):
    with pytest.raises(Refused, match="does not show a game"):
        adapted(log(talk=talk), gm=talk[0][0])
