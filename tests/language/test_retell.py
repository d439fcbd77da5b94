import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.language.pronouns import PRONOUNS
from narrator.language.retelling.clauses import parse, split, written
from narrator.language.retelling.retell import is_question, retell
from narrator.language.retelling.shift import in_present, in_third_person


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
    I slide down the rail, ladle first
    Mei slides down the rail, ladle first.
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
    I get the doorman to let me use the phone
    Mei gets the doorman to let her use the phone.
    Let me grab the rope
    Mei grabs the rope.
    I ask the boy, very quietly, where the boss is
    Mei asks the boy, very quietly, where the boss is.
    I'm going to go help Brisa with the door
    Mei goes to help Brisa with the door.
    I go round the back and come at him low
    Mei goes round the back and comes at him low.
    I duck, and I Wild Shape into a wolf
    Mei ducks.
    I shoot for the head. Oh, thank god.
    Mei shoots for the head.
    Punch punch punch him
    Mei punches him.
    I zorble the guard and body slam him
    Mei zorbles the guard and body-slams him.
    I'm swinging my chain and backing toward the stairs
    Mei swings her chain and backs toward the stairs.
    Swinging my sword at his head
    Mei swings her sword at his head.
    You yank the rug and brace yourself
    Mei yanks the rug and braces herself.
    She kicked the stool, grabbed his collar and threw him
    She kicks the stool, grabs his collar and throws him.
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
    I like grab his hair and, like, bang their heads with the, uh, the tray
    Mei grabs his hair and bangs their heads with the tray.
    i kik the guy and punch evrybody immediatly
    Mei kicks the guy and punches everybody immediately.
    I flick a tael at the guard with the taser
    Mei flicks a tael at the guard with the taser.
    Mei ran up the wall, backflipped, and brought her heel down
    Mei runs up the wall, backflips, and brings her heel down.
    I kick him and then elbow his buddy if there's time
    Mei kicks him and then elbows his buddy.
    I tug the handle to see if it is locked
    Mei tugs the handle to see if it is locked.
    I land, I guess, on the roof
    Mei lands on the roof.
    I run forward. Well, actually, I stay hidden.
    Mei stays hidden.
    I'm going to, um, I'm going to crash through the skylight
    Mei crashes through the skylight.
    I want to, okay, hear me out, I want to cut the rope
    Mei cuts the rope.
    I'm going to shoot, no, wait, I don't have a gun. I'm going to throw a knife.
    Mei throws a knife.
    I choke him before he can, you know, yell
    Mei chokes him before he can yell.
    I loop the chain round him and, and yank
    Mei loops the chain round him and yanks.
    I'm spending a Fortune point, and I'm going to spin through them
    Mei spins through them.
    I vault the crate, plant one hand, and kick him
    Mei vaults the crate, plants one hand, and kicks him.
    i pretend to be a waiter and knock on the door
    Mei pretends to be a waiter and knocks on the door.
    I say, it's over, your driver talked. Which is a total lie. Does he buy it?
    Mei says, "It's over, your driver talked."
    I say, sorry, boys, and I'm going to do a flying kick
    Mei says, "Sorry, boys," and she does a flying kick.
    *pulls the alarm* >:3
    Mei pulls the alarm.
    *kicks a crate onto them* oops~
    Mei kicks a crate onto them.
    "This is for Lau." One punch. "This is for me."
    "This is for Lau." One punch. "This is for me."
    Blood on her lip. Fire in her eyes. Mei charges.
    Blood on her lip. Fire in her eyes. Mei charges.
    I bandage Captain Squall's knee
    Mei bandages Captain Squall's knee.
    OK so what I want to do is, like, duck and then cut the rope
    Mei ducks and then cuts the rope.
    I run across and Thorn Whip him
    Mei runs across and thorn-whips him.
    "Cancel the baths!" _as they cast a bolt at the hag_
    Mei says, "Cancel the baths!"
    Sorry for the late post, all. Mei lands in a crouch.
    Mei lands in a crouch.
    EDIT: changed my mind. I go for the radio.
    Mei goes for the radio.
    I grab again. I grab again.
    Mei grabs again.
    I open the wings, and I glide Bo and I gently down
    Mei opens the wings.
    *But the creature is too quick, and slips away!*
    The creature is too quick, and slips away!
    run up the wall → backflip -> land
    Mei runs up the wall, backflips and lands.
    spinning back kick to his jaw
    Mei goes in with a spinning back kick to his jaw.
    i dunno, I back flip onto the table and open all the doors
    Mei back-flips onto the table and opens all the doors.
    I pull, but my sword's stuck in the pillar
    Mei pulls, but her sword's stuck in the pillar.
    I grab him and I'm like, where's the girl
    Mei grabs him and says, "Where's the girl."
    Mei turns to duck and run
    Mei turns to duck and run.
    Me and Jin charge the gate
    Mei and Jin charge the gate.
    Can I swing off the banner?
    Mei swings off the banner.
    not sure if this works but I run across the water, I have 3 chi left
    Mei runs across the water.
    i was gonna hide but nah, I shake the jar and roll it at their feet
    Mei shakes the jar and rolls it at their feet.
    I drop through the glass, scattering smoke bombs on the way down
    Mei drops through the glass, scattering smoke bombs on the way down.
    I boot the bell. Slow motion: incense ash hangs in the air.
    Mei boots the bell. Slow motion: incense ash hangs in the air.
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
    As the fist connects and he wobbles Mei reaches over.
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
    Mei kicks him.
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
        *["", "I", "🔥🔥", "我踢他", "brb, the pizza is here"],
        "time to introduce these gentlemen to my katana",
        *["backflip explosion katana blood chandelier dragon", "I grab the", "Le doy una patada."],
    ],
)
def test_what_cannot_be_retold_is_not(line):
    assert told(line) is None


def test_singular_they_agrees_with_whichever_subject_was_written():
    line = "I leap and land. I have my staff and I brace myself."
    ending = "They have their staff and they brace themself."
    assert told(line, "Lin", "they") == f"Lin leaps and lands. {ending}"
    assert told(line, None, "they") == f"They leap and land. {ending}"


def test_the_name_returns_when_a_pronoun_could_be_a_foe():
    assert told("I wait. He swings and I duck.", "Bo", "he") == "Bo waits. He swings and Bo ducks."


def test_aliases_and_names_in_any_script():
    assert told("I duck and run", "秀美") == "秀美 ducks and runs."
    assert told("Sparrow ducked and ran", aliases=["Sparrow"]) == "Sparrow ducks and runs."


@cases("""
    I lop his head off and kick it across the room
    Mei tries to lop his head off.
    I spin, punch him and knock him out
    Mei spins, punches him and tries to knock him out.
    I swing my axe, decapitating the guard
    Mei swings her axe.
    I kick him so hard he dies
    Mei kicks him hard.
    I throw my fan and his head rolls across the floor
    Mei throws her fan.
    Mei bows. With a roar Mei beheads them all.
    Mei bows.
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
    Mei kills the first guard, then tries to behead the second and tries to gut the third.
    I cut down three of them
    Mei tries to cut down three of them.
""")
def test_kills_are_counted(line, expected):
    assert told(line, kills=1) == expected


@cases("""
    I knock the anchor out of Hu's hand
    Mei tries to knock the anchor out of Hu's hand.
    I leap the table and kick him out of the window
    Mei leaps the table and tries to kick him out of the window.
    I cut the power and wait in the rafters
    Mei tries to cut the power and wait in the rafters.
    I draw my sword and swing at him
    Mei draws her sword and swings at him.
""")
def test_a_line_that_fails_claims_no_result(line, expected):
    assert told(line, kills=0, fails=True) == expected


@pytest.mark.parametrize(
    "line",
    [
        "Kaspar fires his fireball into the crowd of goblins.",
        "Mei throws a handful of shuriken, silver in the lamplight.",
        "He sweeps his legs, and just for a moment the guards stare.",
        "Glasses on, cape tucked in: just another reporter going through the cordon.",
        "Ranulf fired the damp heather, and the clan walked out inside the reek.",
        "Ensign Pak reprograms the medical droid.",
    ],
)
def test_the_third_person_is_left_as_typed(line):
    assert told(line, foes="goblins") == line
    assert told(f"*{line}* (Athletics 14)") == line


@cases("""
    She eyed the guards and kicked the door
    She eyes the guards and kicks the door.
    I fling a handful of shuriken, silver in the lamplight
    Mei flings a handful of shuriken, silver in the lamplight.
    we charge the gate together, the monk and I
    Mei and the monk charge the gate together.
    bonk flute guy w/ ladle
    Mei bonks the flute guy with the ladle.
    kick the crowbar guy
    Mei kicks the crowbar guy.
    I sweep his legs
    Mei sweeps his legs.
    I tackle the suspect and zip tie him
    Mei tackles the suspect and zip-ties him.
    I grab the limpet mine and make it mine
    Mei grabs the limpet mine and makes it hers.
""")
def test_nothing_is_invented_and_only_verbs_are_inflected(line, expected):
    assert told(line, foes="punks") == expected


@cases("""
    Dan Hong! DEA! Put the guns down.
    Mei says, "Dan Hong! DEA! Put the guns down."
    "Dan Hong! DEA! Put the guns down."
    Mei says, "Dan Hong! DEA! Put the guns down."
    Drop your weapons
    Mei says, "Drop your weapons."
    I draw my sword. You killed my father.
    Mei draws her sword. "You killed my father."
    Fifty gold, I say, and we were never here.
    "Fifty gold," Mei says. "And we were never here."
""")
def test_a_shout_is_never_a_deed(line, expected):
    assert told(line) == expected


@cases("""
    You lie, and you know it
    Mei says, "You lie, and you know it."
    Put the guns down.
    Mei says, "Put the guns down."
    I stand and say: the rice is gone
    Mei stands and says, "The rice is gone."
    I lean in and ask him, is this your seal?
    Mei leans in and asks him, "Is this your seal?"
    I say, with a smile, that he lies
    Mei says, with a smile, that he lies.
    Okay. I bow. Who paid you?
    Mei bows. "Who paid you?"
    I'm going to point at the door
    Mei points at the door.
    bribe the guard
    Mei bribes the guard.
""")
def test_in_talk_whatever_is_no_deed_is_speech(line, expected):
    assert told(line, talk="argues") == expected


@cases("""
    I leap the table, spin, rip out his guts and land on my feet. I bow.
    Mei leaps the table and spins.
    I slash him, spilling his guts, and run
    Mei slashes him.
    I bow. As his guts spill I smile
    Mei bows.
""")
def test_the_telling_ends_whole_before_a_refused_clause(line, expected):
    assert told(line, keep=lambda clause: "guts" not in clause) == expected


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        (
            "You duck, roll and come up. You're hurt.",
            {},
            "Mei ducks, rolls and comes up. She is hurt.",
        ),
        ("He swings at you, and your hat falls.", {}, "He swings at Mei, and her hat falls."),
        ('"You fool," he tells you.', {}, '"You fool," he tells Mei.'),
        ("You were late, and you ran.", {"named": True}, "She was late, and she ran."),
        ("You and Jin reach the gate.", {}, "Mei and Jin reach the gate."),
        ("It rains.\n\nNobody  comes", {}, "It rains.\n\nNobody  comes"),
    ],
)
def test_you_becomes_the_hero(text, options, expected):
    assert in_third_person(text, "Mei", PRONOUNS["she"], **options) == expected


@cases("""
    The guards will run and hide.
    The guards run and hide.
    The abbot will quietly open the gate and call the monks.
    The abbot quietly opens the gate and calls the monks.
    He will not talk.
    He does not talk.
    She kicked the door, and the guards ran.
    She kicks the door, and the guards run.
    He knows who killed the abbot.
    He knows who killed the abbot.
""")
def test_the_future_and_the_past_become_the_present(line, expected):
    assert in_present(line) == expected


@given(
    st.lists(
        st.sampled_from(["kick", "the", "AK-47", "and", "he,", "1,500", '"No, I"']), max_size=9
    )
)
def test_parsing_loses_no_word(words):
    line = " ".join(words)
    assert written(parse(split(line))) == line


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


@cases("""
    Put the guns down.
    Mei says, "Put the guns down."
    Tang, bring the chopper round
    Mei says, "Tang, bring the chopper round."
    Sliding a tael across, Madam Luo wonders if the jailer likes walks.
    Sliding a tael across, Madam Luo wonders if the jailer likes walks.
    The twins pretend to be inspectors.
    The twins pretend to be inspectors.
    I say, smiling, you first
    Mei says, smiling, "You first."
    I ask the monk, where is the scroll?
    Mei asks the monk, "Where is the scroll?"
    I tell the clerk I'll break his arm
    Mei tells the clerk she will break his arm.
""")
def test_an_account_of_talking_is_not_quoted(line, expected):
    assert told(line, talk="talks") == expected


def test_an_aside_takes_its_quotation_with_it():
    assert told('I bow (he said "go") and say "No."') == 'Mei bows and says, "No."'


def test_chatter_and_an_endless_sentence_are_left_out():
    assert told("oh that's perfect. I duck") == "Mei ducks."
    assert told(f"I duck. {'I kick him and ' * 100}run") == "Mei ducks."


@cases("""
    "Dinner." *whistles twice and fires from the hip*
    "Dinner." Mei whistles twice and fires from the hip.
    I thread the bay doors, paint screaming off both wings
    Mei threads the bay doors, paint screaming off both wings.
    i grab their boss and say nobody move or he gets it
    Mei grabs their boss and says, "Nobody move or he gets it."
    I kneel and say a prayer
    Mei kneels and says a prayer.
    I bring the bear with me, just so you know
    Mei brings the bear with her.
    Two fingers touch his spine, light as a calligrapher.
    Two fingers touch his spine, light as a calligrapher.
""")
def test_posts_and_run_on_speech(line, expected):
    assert told(line) == expected


@cases("""
    Okay, I'm going to run at the cart, because I don't think he's seen me, and I guess that's it.
    Mei runs at the cart.
    So I'm gonna grab the rail, and it's like a, you know, a brass one.
    Mei grabs the rail.
    Um, I swing the bench at his knees, sending him flying. He's the one who was near the door.
    Mei swings the bench at his knees, sending him flying.
    I swing the bench at his knees because he asked for it.
    Mei swings the bench at his knees because he asked for it.
    I'll throw up the net, like how long was I back there when he came in?
    Mei throws up the net.
    And I'm going to loose two arrows at him. Because what else am I going to do?
    Mei looses two arrows at him.
    right so theres probably a cart, its a market, i get in that and ram it into them
    Mei gets in that and rams it into them.
    with a yell, i vault the rail
    With a yell, Mei vaults the rail.
    I'd kind of like to kick him
    Mei kicks him.
    I swing for the place where his upper and lower jaw meet
    Mei swings for the place where his upper and lower jaw meet.
    I grab the bag and RUN
    Mei grabs the bag and runs.
    I duck so they hit each other, then throw the last one into the river
    Mei ducks so they hit each other, then throws the last one into the river.
    I offer him a deal: walk out now.
    Mei offers him a deal: walk out now.
    I drop the shutter between us and them
    Mei drops the shutter between her and them.
    Our heroine vaults the rail.
    Mei vaults the rail.
    I'm in no hurry to fight, maybe I could toss a coin into the corner?
    Mei tosses a coin into the corner.
    I jump the rail and kick him?
    Mei jumps the rail and kicks him.
""")
def test_only_the_gist_of_a_rambling_line_is_told(line, expected):
    assert told(line) == expected


def test_a_refusal_to_kill_is_no_attempt():
    assert told("I take the seal. I will not kill her.", kills=0) == (
        "Mei takes the seal. She will not kill her."
    )


def test_a_line_with_no_finite_verb_is_not_read_back():
    assert told("*His whip now crackling with power, slicing towards the hag.*") is None


def test_to_search_the_dead_is_no_claim_to_kill():
    assert told("I check the bodies", kills=0) == "Mei checks the bodies."


def test_an_order_whose_verb_is_misspelt_is_not_read_back():
    assert told("slise there guns in half then roundhouse em") is None


def test_what_follows_a_failed_deed_is_tried_too():
    assert told("I trip him and pin him", fails=True) == "Mei trips him and tries to pin him."
    line = "I knock him down and run off"
    assert told(line, fails=True) == "Mei tries to knock him down and run off."


def test_speech_goes_on_through_a_wish():
    line = "I step forward. Will you hear us? I want to help. We all do."
    assert (
        told(line, talk="talks")
        == 'Mei steps forward. "Will you hear us? I want to help. We all do."'
    )
