"""Notes, free beats, people, twists and interludes."""

import re
from dataclasses import replace

import pytest

import narrator
from narrator import Character, Movie, Note, Refused, Secret, Telling, Twist, Variant
from narrator.play.fiction import consequences
from narrator.play.fiction.additions import Additions, stock
from narrator.story.brief import Fall
from narrator.story.records import Prequel
from rules.reading import Reading
from rules.system import system_keys
from tests.support import Forced, hero, roll, scene

LEAD = "The hideout is under the old mill."
MO = Character(
    name="Mo Chen",
    short="Mo",
    partner=True,
    knows=(Secret(about="the van, bring it round, pick me up", says="Two minutes."),),
    says={"warning": ("Mind yourself.",), "joke": ("Tidy.",), "won": ("Home.",)},
)
RAT = Character(
    name="Rat Lau",
    pronouns="he",
    stance="foe",
    knows=(Secret(about="where the hideout is", says="The mill!", when="beaten", lead=True),),
)
BOSS = Character(
    name="Madam Wu",
    pronouns="she",
    knows=(Secret(about="why she took the daughter", says="She had my eyes."),),
    says={"falling": ("So soon?",)},
)


def film(*, first=None, last=None, **more):
    one = {"people": (RAT,), "lead": LEAD, "easy": "A clerk names the mill.", "onward": "Off."}
    two = {"location": "An old mill", "boss": BOSS, "people": (Character(name="Lian"),)}
    scenes = (scene(**one | (first or {})), scene(**two | (last or {})))
    return Movie(title="Trouble", scenes=scenes, people=(MO,), goal="Find Lian.", **more)


def start(movie=None, **more):
    game = narrator.open_game(movie or film(), more.pop("heroes", [hero()]), seed=1, **more)
    game.advance()
    return game


def say(game, line):
    return game.act(game.propose(line, free=True))


def states(game):
    return {note.name: note.state for note in game.story.notes}


def win(game):
    game.override("danger", 1)
    return roll(game, [1, 5, 5])


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("I radio Mo and tell him to bring the van round", "Two minutes."),
        ('"Mo, can you pick me up?"', "Two minutes."),
        ('"Madam Wu! Why did you take my daughter?"', "She had my eyes."),
    ],
)
def test_people_answer_and_nothing_is_rolled(line, reply):
    game = start()
    game.cut()
    before = game.world
    moment = say(game, line)
    assert reply in moment.narration
    assert (moment.step.kind, game.world, game.story.turn) == ("beat", before, 0)


def test_someone_who_does_not_know_says_so():
    (speech,) = say(start(), '"Mo, what is the capital of Peru?"').step.speeches
    assert (speech.who.name, speech.occasion) == ("Mo Chen", "unknown")


def speakers(game, line):
    return [speech.who.name for speech in say(game, line).step.speeches]


@pytest.mark.parametrize(
    "line",
    [
        "I wait",
        "I light a cigarette",
        '"Nice night for it."',
        '"Where is the hideout?"',
        '"Is that all you have got?"',
        '"What is Rat Lau doing here?"',
        '"Tiberius, will you?"',
    ],
)
def test_a_villain_answers_only_what_is_put_to_him(line):
    assert "Rat Lau" not in speakers(start(), line)


def test_a_lie_is_answered_as_a_lie_though_it_touches_on_a_secret():
    porter = Character(name="the porter", stance="wary", knows=(Secret(about="Wu", says="Up."),))
    line = '"I am a gift for Madam Wu," I lie to the porter'
    moment = roll(start(film(first={"people": (porter,)})), [1, 5, 5], text=line)
    assert [speech.occasion for speech in moment.step.speeches] == ["deceived"]


def test_a_partner_with_no_better_advice_recalls_the_goal():
    assert "Find Lian." in say(start(), '"Mo, what should we do?"').narration


def test_a_henchman_says_who_would_know():
    game = start(film(first={"faces": ("the punk in the red hat",)}))
    (speech,) = say(game, '"You in the red hat, where is the hideout?"').step.speeches
    assert (speech.who.name, "Rat Lau" in speech.words) == ("the punk in the red hat", True)


@pytest.mark.parametrize("line", ["I tell Marcus to cover the door", "Marcus, watch my back"])
def test_nobody_answers_to_a_name_until_the_story_has_it(line):
    game = start()
    for _ in range(2):
        step = say(game, line).step
        assert not step.speeches
        assert "Marcus" in step.happenings[0].text
    game.remember("Marcus is my cousin, and came with me")
    assert speakers(game, "I tell Marcus to cover the door") == ["Marcus"]


@pytest.mark.parametrize(
    "line", ['I run over to Marcus and say, "Nice shooting."', '"Boys, who is in charge here?"']
)
def test_nobody_is_called_absent_whom_the_player_has_in_the_scene(line):
    assert not say(start(), line).step.happenings


@pytest.mark.parametrize(
    "line",
    [
        "I tell them Madam Wu has sold them out and they had better run",
        "convince the guard im madam wus new bodyguard",
    ],
)
def test_someone_who_is_only_spoken_of_neither_answers_nor_falls(line):
    game = start(film(first={"boss": BOSS, "danger": 9}))
    moment = say(game, line)
    assert BOSS.name not in [speech.who.name for speech in moment.step.speeches]
    assert game.story.world[BOSS.name].standing


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("I turn him over and look at him", "studied"),
        ("I examine the gong", "studied"),
        ("I watch to see who is in charge", "studied"),
        ("I count the exits", "exits"),
        ("I look down and count heads", "fight"),
        ("I press my ear to the wall and listen", "listened"),
        ("I search the stool", "nothing"),
        ("I take a good look at what is around", "fight"),
    ],
)
def test_a_look_is_answered_in_kind(line, kind):
    game = start(film(first={"props": ("a stool", "a gong")}))
    (happening,) = say(game, line).step.happenings
    assert any(max(re.split(r"{\w+}", s), key=len) in happening.text for s in stock()["look"][kind])


def test_an_eavesdropper_hears_what_is_no_secret_and_hears_it_once():
    rat = replace(RAT, knows=(*RAT.knows, Secret(about="the price", says="Ten a bag.")))
    game = start(film(first={"people": (rat,)}))
    heard = [say(game, "I listen to what Rat Lau is saying").narration for _ in range(2)]
    assert ["Ten a bag." in each for each in heard] == [True, False]
    assert "mill" not in "".join(heard)


@pytest.mark.parametrize(
    "line", ["Tang, what time is it?", "Tang, did you see that?", "Tang, any idea how deep it is?"]
)
def test_a_small_word_in_common_draws_no_secret(line):
    (speech,) = say(start("feather-phoenix"), line).step.speeches
    assert speech.occasion == "unknown"


def test_the_heros_own_things_hold_no_clue():
    assert "briefcase" not in say(start("feather-phoenix"), "I check my phone").narration


def test_a_stranger_whom_the_player_introduces_can_answer():
    assert speakers(start(), "I ask Old Chan the watchman where the fuse box is")


@pytest.mark.parametrize(
    ("line", "state"),
    [("I set fire to the crates", "burning"), ("I wedge the door shut with a chair", "barred")],
)
def test_a_fire_or_a_barrier_is_noted_though_the_reading_is_unsure(line, state):
    game = start(film(first={"danger": 9}))
    step = roll(game, [1, 5, 5], text=line).step
    unsure = replace(
        step, action=replace(step.action, reading=Reading(sure={"intent": 0.3})), notes=()
    )
    consequences.note_things(added := Additions(game.story, unsure, game.world))
    assert [note.state for note in added.step.notes] == [state]


@pytest.mark.parametrize(
    ("line", "recalled"),
    [
        ("Mo, do you remember Madam Qiu?", "You beat Madam Qiu."),
        ("Mo, do you remember the lighthouse?", "You saved Pip and beat Madam Qiu."),
    ],
)
def test_a_partner_recalls_an_earlier_film(line, recalled):
    deeds = ("saved Pip", "beat Madam Qiu")
    notes = tuple(Note("thread", each, f"In Salt, Arika {each}.", "known") for each in deeds)
    salt = Prequel(
        title="Salt", seed=1, outcome="won", summary="", sets=("A lighthouse",), notes=notes
    )
    game = start()
    game.story.header = replace(game.story.header, series=(salt,))
    assert recalled in say(game, line).narration


HIRED = Secret(about="who he works for", says="Wu pays us.", when="paid", fact="Wu hired them.")
COOK = Character(
    name="the cook",
    knows=(HIRED, Secret(about="the back door", says="It is open.", fact="The door is open.")),
)


@pytest.mark.parametrize("question", ["Who sent them?", "who is behind this", "Who's their boss?"])
def test_the_gm_says_how_to_find_out_and_later_what_was_found(question):
    assert "time to find out" in narrator.answer(start(), question).text
    game = start(film(first={"people": (COOK,)}))
    assert "The cook knows, and has a price" in narrator.answer(game, question).text
    win(game)
    game.interlude()
    assert HIRED.says not in say(game, "I ask the cook who hired these men").narration
    assert HIRED.says in say(game, "I slide a gold coin across the table").narration
    assert narrator.answer(game, question).text == HIRED.fact


def test_after_the_fight_someone_who_does_not_know_tells_what_they_do():
    game = start(film(first={"people": (COOK,)}))
    question = '"Cook, what is the capital of Peru?"'
    assert "It is open." not in say(game, question).narration
    win(game)
    game.interlude()
    assert "It is open." in say(game, question).narration


@pytest.mark.parametrize(
    ("line", "name", "state"),
    [
        ("I tie Rat Lau to a chair", "Rat Lau", "captive"),
        ("I let Rat Lau go", "Rat Lau", "spared"),
        ("I let one of the punks go", "the punk from the garage", "spared"),
        ("I take the mirror", "the mirror", "carried"),
    ],
)
def test_a_deed_in_an_interlude_is_remembered(line, name, state):
    game = start()
    win(game)
    game.interlude()
    say(game, line)
    assert states(game)[name] == state


def test_the_player_can_insist_on_a_roll_or_on_none():
    game = start()
    beat = game.propose("I look around the garage", free=True)
    assert (beat.kind, game.amend(beat, "roll").kind) == ("beat", "roll")
    assert game.propose("bonus=1 I look around the garage", free=True).kind == "roll"
    assert game.play("I look around the garage")[0].step.kind == "turn"
    assert game.amend(game.propose("I kick him", free=True), "free").kind == "beat"


def test_one_word_corrects_the_reading():
    game = start()
    proposal = game.amend(game.propose("I kick the nearest punk"), "sneak")
    assert proposal.preview.startswith("Sneaking: ")
    assert narrator.report(game.act(proposal))["intent"] == "sneak"


def test_a_taunt_banks_a_die_once():
    game = start()
    taunt = "I taste my own blood, grin, and flip off the remaining punks"
    assert [say(game, taunt).step.kind for _ in range(2)] == ["aside", "beat"]
    assert game.world["Arika"].number("Banked die") == 1


def test_a_secret_is_told_once_its_reason_is_met_and_a_lead_only_once():
    game = start()
    question = '"Rat Lau, where is the hideout?"'
    assert "The mill!" not in say(game, question).narration
    win(game)
    assert "Tidy." in game.interlude().narration
    assert "The mill!" in say(game, question).narration
    assert "The mill!" not in say(game, question).narration
    assert LEAD in narrator.answer(game, "What do I know?").text
    (opening,) = game.go_on()
    assert opening.narration.startswith("Off.")


def test_a_lead_that_was_not_asked_for_is_revealed_on_the_way():
    game = start()
    win(game)
    (opening,) = game.advance()
    assert opening.narration.startswith("A clerk names the mill.")
    assert LEAD in [note.text for note in game.story.notes]


def test_a_foe_who_knows_something_is_taken_alive():
    moment = roll(start(), [1, 5, 5], text="I cut Rat Lau down with my sword")
    (fall,) = [fact for fact in moment.facts if isinstance(fact, Fall)]
    assert (fall.who.name, fall.alive) == ("Rat Lau", True)


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("go on", "onward"),
        ("ok, let's go", "onward"),
        ("We head for the old mill", "onward"),
        ("We eat, sleep until dawn and then set off", "onward"),
        ("ok I'm ready to go", "onward"),
        ("I let him go", "beat"),
        ("I punch the wall", "beat"),
        ("chase", "chase"),
        ("I go through his pockets", "beat"),
        ("I don't go on yet, I look around", "beat"),
        ('I slam Rat Lau against the wall. "Talk."', "beat"),
        ("I leap in and behead the nearest guard", "fight"),
    ],
)
def test_an_interlude_ends_when_the_player_says(line, kind):
    game = start()
    win(game)
    game.interlude()
    assert game.propose(line, free=True).kind == kind


def test_what_was_prepared_is_in_the_next_opening():
    game = start()
    win(game)
    game.interlude()
    say(game, "I buy a green cloak and put it on")
    assert "green cloak" in game.go_on()[0].narration


def test_a_deed_leaves_a_note_only_if_it_works_and_the_note_shows():
    game = start(film(first={"danger": 30}))
    roll(game, [5, 5, 5], text="I set fire to the hay bales")
    assert "the hay bales" not in states(game)
    roll(game, [1, 5, 5], text="I set fire to the hay bales")
    assert states(game)["the hay bales"] == "burning"
    assert "the fire is eating its way through the hay bales" in roll(game, [1, 5, 5]).narration
    assert "Fire" in narrator.answer(game, "What about the hay bales?").text


def test_a_fire_in_nothing_named_is_remembered_by_where_it_is():
    game = start(film(first={"danger": 30, "location": "A tea house by the river"}))
    roll(game, [1, 5, 5], text="I start a fire")
    assert states(game)["the tea house"] == "burning"


def test_a_thing_that_was_left_in_another_scene_is_not_offered():
    game = start(film(first={"danger": 30, "props": ()}, last={"props": ()}))
    roll(game, [1, 5, 5], text="I set fire to the hay bales")
    assert "The scene offers" in game.propose("I punch him").score.hint
    win(game)
    while game.world.number < 2:
        game.advance()
    assert "The scene offers" not in game.propose("I punch him").score.hint


@pytest.mark.parametrize(
    ("deed", "callback", "used"),
    [
        ("I start a fire", "I shove a guard backwards into the fire I started", "the fire"),
        ("I set fire to the hay bales", "I kick the hay bales at them", "the hay bales"),
        ("I cut the power to the lights", "I strike at them out of the darkness", "the darkness"),
    ],
)
def test_using_what_a_deed_established_is_a_beat(deed, callback, used):
    game = start(film(first={"danger": 30, "props": ()}))

    def reasons():
        return [beat.reason for beat in game.propose(callback).score.beats]

    assert f"uses {used}" not in reasons()
    roll(game, [1, 5, 5], text=deed)
    assert f"uses {used}" in reasons()


@pytest.mark.parametrize("line", ["I fire at him", "I duck and fire", "Mei fires her pistol"])
def test_a_verb_is_no_use_of_the_prop_of_that_name(line):
    game = start(film(first={"props": ("a fire",)}))
    assert "uses a fire" not in [beat.reason for beat in game.propose(line).score.beats]


def test_the_same_use_of_a_prop_is_not_paid_twice():
    game, line = start(film(first={"danger": 30, "props": ("a crate",)})), "I kick the crate at him"
    assert game.propose(line).score.beats
    game.act(game.propose(line))
    assert not game.propose(line).score.beats


def test_notes_are_right_under_undo_branch_and_resume(tmp_path):
    with start(save=tmp_path / "a") as game:
        game.remember("Rat Lau is my cousin")
        game.remember("The van is stolen")
        game.undo()
        game.forget("Find Lian")
        game.branch(tmp_path / "b")
        kept = game.story.notes
    texts = [note.text for note in kept]
    assert "Rat Lau is my cousin" in texts
    assert not {"The van is stolen", "Find Lian."} & {*texts}
    for name in "ab":
        with narrator.open_game(save=tmp_path / name) as game:
            assert game.story.notes == kept
            assert "cousin" in narrator.answer(game, "Is Rat Lau my cousin?").text
            with pytest.raises(Refused, match="No note"):
                game.forget("the moon")


def test_a_narrators_notes_go_with_its_telling_and_never_beat_the_dice():
    notes = (Note("person", "Madam Wu", "Dead.", "dead"), Note("person", "Old Ho", "A cook."))

    class Noting:
        def tell(self, brief, listener=None):
            return Telling("Things happen.", "model", notes=notes)

    game = start()
    game.cut()
    game.crew.narrator = Noting()
    roll(game, [5, 5, 5])
    assert (states(game)["Madam Wu"], "Old Ho" in states(game)) == ("present", True)
    game.edit("Nothing happens.")
    assert "Old Ho" not in states(game)


@pytest.mark.parametrize(
    ("variants", "ending"),
    [
        ((), "Dawn comes."),
        ((Variant(of="won", given="Lian", text="She walks home."),), "She walks"),
    ],
)
def test_the_ending_knows_of_a_rescue(variants, ending):
    game = start(film(won="Lian is let out of the cage. She weeps. Dawn comes.", variants=variants))
    game.cut()
    roll(game, [1, 5, 5], text="I smash the lock of the cage and hug Lian")
    game.override("danger", 0)
    game.override("boss", 0)
    (epilogue,) = game.advance()
    assert epilogue.narration.startswith(ending)
    assert "Home." in epilogue.narration


def test_a_villain_speaks_before_he_falls():
    game = start()
    game.cut()
    assert "So soon" in roll(game, [1, 1, 1], text="I run Madam Wu through").narration


def test_a_villains_fall_names_a_weapon_that_was_drawn_in_an_earlier_clause():
    game = start()
    game.cut()
    line = "I slide a thin needle out of my sleeve and flick it, very slowly, at Madam Wu's eye"
    moment = roll(game, [1, 1, 1], text=line)
    result = moment.narration.partition("eye.")[2]
    assert ("needle" in result, "eye" in result) == (True, True)


def test_a_word_to_a_friend_does_not_swallow_the_attack_after_it():
    line = "Mo, get down. I draw my sword and slash at the nearest punk."
    assert start().propose(line, free=True).kind == "roll"


def test_a_partner_answers_to_that_word():
    told = say(start(), "Partner, can you pick me up?").narration
    assert "Two minutes." in told


def test_a_name_that_is_only_spoken_of_is_not_called():
    assert not say(start(), "I smile and say the Shanghai people sent me").step.happenings


def test_a_foe_who_is_swung_at_the_others_is_no_weapon():
    reading = start().propose("I grab a punk and club the others with the punk").action.reading
    assert "punk" not in reading.means


def test_to_speak_of_the_villain_to_another_is_not_to_attack_him():
    game = start(film(first={"boss": BOSS}))
    line = 'I threaten the doorman. "Take me to Madam Wu, or else."'
    assert game.propose(line).action.target == ""


def test_a_foe_who_is_only_mentioned_in_a_sabotage_does_not_fall():
    game = start()
    proposal = game.propose("bonus=6 I cut the fuel lines so that Rat Lau can't get away")
    game.act(game.amend(proposal, "meddle"))
    assert game.story.memory.fallen
    assert RAT.name not in game.story.memory.fallen


def test_a_question_about_the_plot_is_not_small_talk():
    game = start()
    told = say(game, '"You, punk! Who are you working for?"').narration
    assert "my name" not in told
    assert "last person" not in told
    assert game.story.moments[-1].step.speeches[0].occasion == "unknown"


def test_someone_who_is_absent_and_only_spoken_of_is_not_said_to_be_silent():
    game = narrator.open_game("nine-winters", seed=11)
    game.advance()
    game.override("danger", 1)
    roll(game, [1, 5, 5, 5])
    game.interlude()
    told = say(game, "I order the rest to stand down in the Chancellor's name").narration
    assert "Wei" not in told


def test_the_gm_finds_a_thing_by_its_state():
    game = start()
    game.override("danger", 30)
    game.act(game.propose("bonus=6 I set the curtains on fire"))
    assert "Fire has taken hold" in narrator.answer(game, "Is anything still burning?").text


def test_a_shouted_rank_is_not_taken_for_a_stranger():
    assert start().propose('"FBI! Guns on the floor, all of you!"', free=True).kind == "roll"


def test_a_look_round_in_a_fight_counts_the_foes():
    game = start(film(first={"props": ("a crate", "a ladder"), "danger": 7}))
    assert "seven" in say(game, "I take a careful look at the room").narration


def test_a_name_in_small_letters_is_a_name():
    told = start(film(first={"cast": (RAT,), "people": ()})).play("punch rat lau")[0].narration
    assert "Rat Lau" in told
    assert "rat lau" not in told


def test_a_twist_comes_once_a_scene_and_moves_no_meter():
    twist = Twist(text="The roof falls in.", changes="the roof", state="broken")
    game = start(film(first={"twists": (twist,)}))
    told = [roll(game, [6, 5, 5], [1]).narration for _ in range(3)]
    assert [twist.text in each for each in told] == [False, True, False]
    assert states(game)["the roof"] == "broken"
    assert (game.world.setting.meter("danger"), game.world["Arika"].meter("chi")) == (6, 3)


def test_a_twist_about_a_person_waits_until_the_fight_is_under_way():
    twist = Twist(text="Rat Lau crawls for the door.", needs="Rat Lau")
    game = start(film(first={"twists": (twist,)}))
    told = [roll(game, [6, 5, 5], [1]).narration for _ in range(2)]
    assert [twist.text in each for each in told] == [False, True]


def test_a_surrender_leads_to_an_escape_that_is_played():
    game = start()
    proposal = game.propose("I drop my katana and surrender", free=True)
    assert (proposal.kind, game.act(proposal).after.outcome) == ("surrender", "lost")
    (cell,) = game.advance()
    assert (cell.after.scene.fight, cell.after.played) == (False, 1)
    roll(game, [1, 1, 1], text="I pick the lock")
    assert game.advance()[0].after.scene.location == "An old mill"


def test_a_hero_who_drops_in_winning_is_seen_to_recover():
    game = start()
    game.override("chi", 1)
    game.override("danger", 1)
    roll(game, [1, 6, 5], [6])
    (opening,) = game.advance()
    (recovery,) = [each.text for each in opening.step.happenings if each.why == "recovery"]
    assert recovery in opening.narration


def test_the_gms_words_enter_as_typed():
    game = start()
    moment = game.interject("The lights go out. I mean it {hero}")
    assert (moment.narration, game.story.turn) == ("The lights go out. I mean it {hero}", 0)
    assert game.retell().index != moment.index


@pytest.mark.parametrize("line", ["Arika and Bo: we charge", "Bo and I charge them together"])
def test_two_heroes_can_move_together(line):
    game = start(heroes=[hero(), hero("Bo")])
    proposal = game.propose(line)
    assert (proposal.helper, proposal.action.bonus) == ("Bo", proposal.score.bonus + 1)
    assert "Bo" in game.act(proposal, Forced([1] * (3 + proposal.action.bonus))).narration


@pytest.mark.parametrize("people", [(RAT,), ()])
def test_whoever_is_in_the_opening_is_in_the_scene(people):
    game = start(film(first={"opening": "Rat Lau counts his money.", "people": people}))
    assert narrator.answer(game, "Is Rat Lau here?").text.startswith("Rat Lau is ")


def test_the_oracle_gives_a_detail_and_makes_a_note():
    game = start(film(first={"props": ("a sedan",), "hazards": ("an oil slick",)}))
    (note,) = narrator.consult(game, "Is the door locked?").notes
    assert note.text.count(".") >= 2
    assert note.text in narrator.answer(game, "is the door locked").text


@pytest.mark.parametrize("system", system_keys())
def test_free_beats_work_in_every_game(system):
    game = narrator.open_game(replace(film(), system=None), system=system, seed=1)
    game.advance()
    before = game.world
    assert "Two minutes." in say(game, '"Mo, bring the van round, please."').narration
    assert game.world == before


@pytest.mark.parametrize(
    ("line", "state"),
    [("I pick up the seal and slip it into my sleeve", "carried"), ("I put on the seal", "worn")],
)
def test_only_what_is_put_on_is_worn_and_the_gm_counts_it(line, state):
    game = start()
    say(game, line)
    assert states(game)["the seal"] == state
    assert "the seal" in narrator.answer(game, "what weapons do I have").text


def test_a_promise_is_heard_as_one_and_closed_once_it_is_kept():
    game = start(Movie(title="Trouble", scenes=(scene(),), people=(MO,)))
    moment = say(game, 'I swear to Mo, "When this is over I will buy you new boots."')
    assert moment.step.speeches[0].words in stock()["treated"]["promised"]["ally"]
    win(game)
    game.advance()
    assert game.world.ended
    assert states(game)["the promise to Mo"] == "closed"


def test_an_order_to_the_partner_needs_no_comma():
    moment = say(start(), "mo bring the van round")
    assert (moment.step.kind, moment.step.speeches[0].who.name) == ("beat", "Mo Chen")


def test_those_beside_a_named_foe_are_not_him():
    game = narrator.open_game("feather-phoenix", seed=102)
    turn = game.play("I sweep my blade through the men on either side of Dan Hong")[-1]
    assert game.story.brief(turn).falls
    assert all(fall.who.name != "Dan Hong" for fall in game.story.brief(turn).falls)
