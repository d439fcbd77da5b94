import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.language.pronouns import PRONOUNS
from narrator.language.retelling.retell import is_question, retell


def told(text, name="Mei", pronouns="she", **options):
    retold = retell(text, name=name, pronouns=PRONOUNS[pronouns], **options)
    return retold and retold.text


def cases(table):
    """Pairs of lines: what was typed, then how it is told."""
    lines = [line.strip() for line in table.splitlines() if line.strip()]
    pairs = list(zip(lines[::2], lines[1::2], strict=True))
    return pytest.mark.parametrize(("line", "expected"), pairs)


@cases("""
    I vault off the scaffolding and hammer Yan into the rice
    Mei vaults off the scaffolding and hammers Yan into the rice.
    I jump the rail and knee Dan Hong through it
    Mei jumps the rail and knees Dan Hong through it.
    I attack the thug and boss Wang
    Mei attacks the thug and boss Wang.
    I leap off the crate, draw my sword and try to gut him
    Mei leaps off the crate, draws her sword and tries to gut him.
    ok so im gonna, like, slowly stand up and crack my knuckles
    Mei slowly stands up and cracks her knuckles.
    I'd like to feint. Then I'll do a backflip
    Mei feints. Then she does a backflip.
    i jump off the balcony grab the banner and kick him
    Mei jumps off the balcony, grabs the banner and kicks him.
    *leaps* *spins* *kicks the door*
    Mei leaps, spins and kicks the door.
    I PUNCH HIM IN THE FACE
    Mei punches him in the face.
    I zorble the guard and body slam him
    Mei zorbles the guard and body slams him.
    I'm swinging my chain and backing toward the stairs
    Mei swings her chain and backs toward the stairs.
    Swinging my sword at his head
    Mei swings her sword at his head.
    You yank the rug and brace yourself
    Mei yanks the rug and braces herself.
    She kicked the stool, grabbed his collar and threw him
    Mei kicks the stool, grabs his collar and throws him.
    My character wants to climb the wall and hide
    Mei climbs the wall and hides.
    We took the stairs and drew our swords
    Mei and the others take the stairs and draw their swords.
    Jin and I grab the bench and ram the door
    Jin and Mei grab the bench and ram the door.
""")
def test_every_way_of_typing_comes_to_the_third_person_present(line, expected):
    assert told(line) == expected


@cases("""
    i thorw the teapot and jmup over the counter
    Mei throws the teapot and jumps over the counter.
    I like grab his hair and, like, bang there heads with the, uh, the tray
    Mei grabs his hair and bangs their heads with the tray.
    run up the wall → backflip -> land
    Mei runs up the wall, backflips and lands.
    spinning back kick to his jaw
    Mei goes in with a spinning back kick to his jaw.
    Mei's going to draw both pistols
    Mei draws both pistols.
    i dunno, I back flip onto the table and open all the doors
    Mei back flips onto the table and opens all the doors.
    I pull, but my sword's stuck in the pillar
    Mei pulls, but her sword is stuck in the pillar.
    I grab him and I'm like, where's the girl
    Mei grabs him and says, "Where's the girl."
    Mei turns to duck and run
    Mei turns to duck and run.
    Me and Jin charge the gate
    Jin and Mei charge the gate.
    Can I swing off the banner?
    Mei swings off the banner.
    not sure if this works but I run across the water, I have 3 chi left
    Mei runs across the water.
    i was gonna hide but nah, I shake the jar and roll it at their feet
    Mei shakes the jar and rolls it at their feet.
    I drop through the glass, scattering smoke bombs on the way down
    Mei drops through the glass, scattering smoke bombs on the way down.
    I boot the bell. Slow motion: incense ash hangs in the air.
    Mei boots the bell. In slow motion, incense ash hangs in the air.
    I ask, very pleasantly, who else has been thirsty
    Mei asks, very pleasantly, who else has been thirsty.
    I say, smiling, you first
    Mei says, smiling, "You first."
    I ask the monk, where is the scroll?
    Mei asks the monk, "Where is the scroll?"
""")
def test_slips_and_shorthand_are_read_as_they_were_meant(line, expected):
    assert told(line) == expected


@pytest.mark.parametrize(
    "claim", ["one-shot the boss", "bash his brains in", "send him to meet his maker"]
)
def test_a_kill_in_slang_is_only_an_attempt(claim):
    assert told(f"I {claim}", kills=0) == f"Mei tries to {claim}."


@cases("""
    I draw my sword and shield and head for the door
    Mei draws her sword and shield and heads for the door.
    I try to catch the arrow and throw it back
    Mei tries to catch the arrow and throw it back.
    I tell the old man to get down and stay quiet
    Mei tells the old man to get down and stay quiet.
    I dive as bullets rip through the bar and the mirror shatters
    Mei dives as bullets rip through the bar and the mirror shatters.
    I stab at him, but he blocks and counters, so I retreat
    Mei stabs at him, but he blocks and counters, so she retreats.
    I catch the knife he threw and throw it back
    Mei catches the knife he threw and throws it back.
    I hit him with a jab, cross and uppercut
    Mei hits him with a jab, cross and uppercut.
    I focus, and time slows
    Mei focuses, and time slows.
    Light as a feather, I leap onto the mine cart
    Light as a feather, Mei leaps onto the mine cart.
    As the fist connects and he wobbles I reach over
    As the fist connects and he wobbles, Mei reaches over.
""")
def test_only_the_heros_verbs_change(line, expected):
    assert told(line) == expected


@cases("""
    I grin. "I am (not) your father." I attack
    Mei grins. "I am (not) your father." She attacks.
    I say, you picked the wrong shop, and flip the pot at him
    Mei says, "You picked the wrong shop," and flips the pot at him.
    I scream, leap off the roof and stab him
    Mei screams, leaps off the roof and stabs him.
    "Stop, police," I say, and draw my gun
    "Stop, police," Mei says, and draws her gun.
    "Check, please."
    Mei says, "Check, please."
""")
def test_dialogue_is_left_alone(line, expected):
    assert told(line) == expected


@cases("""
    (laughs) I kick the door [cheering] and go in. That's two dice, right?
    Mei kicks the door and goes in.
    I've got the dagger, right? I throw it at him, does he fall?
    Mei throws it at him.
    I roll 3 dice to kick him
    Mei tries to kick him.
    I kick the door for a bonus die
    Mei kicks the door.
    I fire my .45 at <b>him</b>
    Mei fires her .45 at <b>him</b>.
""")
def test_table_talk_goes_and_the_deed_stays(line, expected):
    assert told(line) == expected


@pytest.mark.parametrize(
    "line",
    [
        *["", "I", "🔥🔥", "我踢他", "How bad is it?", "brb, the pizza is here"],
        *["backflip explosion katana blood chandelier dragon", "The first one I kick"],
    ],
)
def test_what_cannot_be_retold_is_not(line):
    assert told(line) is None


def test_complete_means_that_only_table_talk_was_lost():
    she = {"name": "Mei", "pronouns": PRONOUNS["she"]}
    assert retell("Okay. I kick him. That's my turn.", **she).complete
    partial = retell("I kick him. Sand in his eyes. I bow.", **she)
    assert (partial.sentences, partial.complete) == (("Mei kicks him.", "She bows."), False)


def test_singular_they_agrees_with_whichever_subject_was_written():
    line = "I leap and land. I have my staff and I brace myself."
    ending = "They have their staff and brace themself."
    assert told(line, "Lin", "they") == f"Lin leaps and lands. {ending}"
    assert told(line, None, "they") == f"They leap and land. {ending}"


def test_the_name_returns_when_a_pronoun_could_be_a_foe():
    assert told("I wait. He swings and I duck.", "Bo", "he") == "Bo waits. He swings and Bo ducks."


def test_aliases_and_names_in_any_script():
    assert told("Sparrow ducked and ran", "秀美", aliases=["Sparrow"]) == "秀美 ducks and runs."


@cases("""
    I lop his head off and kick it across the room
    Mei tries to lop his head off.
    I spin, punch him and knock him out
    Mei spins, punches him and tries to knock him out.
    I swing my axe, decapitating the guard
    Mei swings her axe, trying to decapitate the guard.
    I kick him so hard he dies
    Mei kicks him hard.
    I throw my fan and his head rolls across the floor
    Mei throws her fan.
    I snap his neck. I step over the corpse.
    Mei tries to snap his neck.
    I take out my sword, cut the rope in half and kill the lights
    Mei takes out her sword, cuts the rope in half and kills the lights.
    I ring the bell and he drops his knife
    Mei rings the bell and he drops his knife.
    I face the man who killed my father
    Mei faces the man who killed her father.
""")
def test_nobody_falls_when_the_dice_felled_nobody(line, expected):
    assert told(line, kills=0) == expected


@cases("""
    I stab him through the heart and cut off his head
    Mei stabs him through the heart and cuts off his head.
    I kill the first guard, then behead the second and gut the third
    Mei kills the first guard, then tries to behead the second and gut the third.
    I cut down three of them
    Mei tries to cut down three of them.
""")
def test_kills_are_counted(line, expected):
    assert told(line, kills=1) == expected


@pytest.mark.parametrize(
    ("line", "foes", "expected"),
    [
        ("I grab him and throw him", "punks", "Mei grabs the nearest punk and throws him."),
        ("I charge them", "men in black", "Mei charges the men in black."),
        ("I hit the guy with the gun", "punks", "Mei hits the punk with the gun."),
        ("I sweep his legs", "Master Wu", "Mei sweeps Master Wu's legs."),
        ("I grab the cook and throw him", "punks", "Mei grabs the cook and throws him."),
        ("I grab two plates and throw them", "punks", "Mei grabs two plates and throws them."),
    ],
)
def test_an_unnamed_foe_is_named(line, foes, expected):
    assert told(line, foes=foes) == expected


@cases("""
    I leap the table, rip out his guts and land on my feet
    Mei leaps the table and lands on her feet.
    I rip out his guts and throw them at the wall, then bow
    Mei bows.
    I slash him, spilling his guts, and run
    Mei slashes him and runs.
    As his guts spill I smile
    Mei smiles.
""")
def test_a_refused_clause_leaves_a_whole_sentence(line, expected):
    assert told(line, keep=lambda clause: "guts" not in clause) == expected


@pytest.mark.parametrize(
    "line",
    [
        *["How bad is it?", "is there anything to swing from", "ok so how many are left"],
        *["I've got the dagger, right?", "Wait, can I reach him?", "I wonder if there's a rope"],
    ],
)
def test_questions(line):
    assert is_question(line)


@pytest.mark.parametrize(
    "line",
    [
        *["I've got the dagger, right? I throw it", 'I ask "who are you?" and kick him', ""],
        *["Do a backflip", "When he swings I duck", "Who needs a sword? Grab the chair"],
    ],
)
def test_actions_are_not_questions(line):
    assert not is_question(line)


WORDS = "I my he his the and that as to , . ? \" * ( ) kick kill head say Mei running was ² 刀 I'm"


@settings(max_examples=300, deadline=None)
@given(
    st.lists(st.sampled_from(WORDS.split()), max_size=12).map(" ".join) | st.text(max_size=30),
    st.sampled_from(sorted(PRONOUNS)),
)
def test_any_text_gives_finished_sentences_or_nothing(line, pronouns):
    retold = retell(line, name="Mei", pronouns=PRONOUNS[pronouns], kills=0, foes="punks")
    for sentence in retold.sentences if retold else ():
        assert not sentence[-1].isalnum()
        assert '"' in sentence or not {"I", "my"} & set(sentence.split())
