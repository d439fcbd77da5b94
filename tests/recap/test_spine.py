"""The editor, on games that the built-in narrator told."""

import re
from dataclasses import replace

import pytest

from narrator.recap.continuity import grounded
from narrator.recap.recapping import recap
from narrator.recap.screenplay import screenplay
from narrator.recap.shots import Clip, Shot
from narrator.recap.spine import Spine
from narrator.story.records import Told
from narrator.story.telling import Passage, Telling
from narrator.telling.builtin.narrator import OfflineNarrator
from narrator.user.settings import Settings
from rules.reading import Reading
from tests.recap.games import game
from transcripts import remake

PROPS = ("oar", "anchor", "barrel", "lantern", "boathook", "crate", "mallet", "bucket")


@pytest.fixture
def brawl():
    return game(*(f"bonus=3 I swing the {prop} at them" for prop in PROPS), dangers=(60,)).story


def staged(story, **reading):
    """Each turn told as a stunt, and then one foe by name for each who falls."""
    for moment in story.moments:
        if moment.step.kind == "turn":
            action = replace(moment.step.action, reading=Reading(**reading))
            story.moments[moment.index] = replace(moment, step=replace(moment.step, action=action))
            text = f"Xiu Mei swings the {PROPS[moment.turn - 1]}."
            passages = [Passage(0, len(text), "stunt")]
            for number in range(story.brief(moment).felled):
                fall = f"Smuggler No{moment.turn}x{number} goes over the side and into the dark."
                passages.append(Passage(len(text) + 1, len(text) + 1 + len(fall), "fall"))
                text += f" {fall}"
            story.apply(Told(moment.index, Telling(text, passages=tuple(passages))))
    return story


def test_every_stunt_stays_and_at_most_four_foes_are_brought_on_to_fall(brawl):
    movie = recap(staged(brawl))
    assert all(f"swings the {PROPS[turn]}" in movie for turn in range(brawl.turn))
    assert len(re.findall(r"Smuggler No", movie)) == 4


def test_the_folded_falls_add_up(brawl):
    movie = recap(staged(brawl))
    numbers = ["one", "another", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
    folds = re.findall(
        rf"(?i)\b({'|'.join(numbers)})(?: more| smugglers?|(?<=another))\b",
        movie.partition("swings")[2],
    )
    folded = sum(max(numbers.index(word.lower()), 1) for word in folds)
    assert 4 + folded == sum(brawl.brief(moment).felled for moment in brawl.moments)


@pytest.mark.parametrize("reading", [{"intent": "sneak"}, {"intent": "talk"}, {"mercy": "bind"}])
def test_those_who_were_spared_are_not_felled_in_the_edit(brawl, reading):
    assert not re.search(
        r"down|drop|fall|the end of", recap(staged(brawl, **reading)).partition("swings")[2]
    )


def test_fewer_than_half_of_the_paragraphs_open_on_the_heros_name(brawl):
    [chapter] = screenplay(brawl, OfflineNarrator(Settings()), "full").chapters
    openings = [each.text.startswith(("Xiu Mei", "Ushi")) for each in chapter.paragraphs]
    assert len(openings) > 3
    assert 2 * sum(openings) < len(openings)


def test_a_change_of_tactics_is_told_as_one(brawl):
    story = staged(brawl, intent="sneak")
    second = story.moments[2]
    action = replace(second.step.action, reading=Reading())
    story.moments[2] = replace(second, step=replace(second.step, action=action))
    assert re.search(r"Done with hiding, (Xiu Mei|she) swings the anchor", recap(story))


def told_as(*parts):
    """The film of one turn that was told in these passages, each a role and its text."""
    story, passages, at = game("bonus=0 I light the Lantern Fists").story, [], 0
    for role, text in parts:
        passages.append(Passage(at, at + len(text), role, line=text))
        at += len(text) + 1
    text = " ".join(text for _, text in parts)
    story.apply(Told(1, Telling(text, move=parts[0][1], passages=tuple(passages))))
    return recap(story)


def test_a_busy_turn_keeps_what_comes_of_each_move_and_loses_the_echo():
    movie = told_as(
        ("stunt", "Xiu Mei lights the Lantern Fists."),
        ("feat", "A clap wakes the Lantern Fists."),
        ("parry", "The mate turns the blow."),
        ("happening", "A bell rings."),
        ("feat", "The mate calls up a wave."),
        ("hit", "The wave rolls over the pier."),
        ("miss", "A bottle sails past."),
    )
    assert "Fists. The mate turns the blow. A bell rings." in movie
    assert "calls up a wave. The wave rolls over the pier.\n" in movie


def test_a_models_telling_keeps_its_paragraphs_so_that_speakers_stay_apart():
    story = game("bonus=0 I ask who sent them").story
    text = '"Who sent you?"\n\n"Nobody."'
    story.apply(Told(1, Telling(text, source="model")))
    assert f"\n\n{text}\n\n" in recap(story)


@pytest.mark.parametrize(
    ("effect", "kept"), [("Something goes slack.", False), ("The oar snaps in half.", True)]
)
def test_an_effect_is_kept_only_if_it_takes_up_the_stunt(brawl, effect, kept):
    brief = next(each for each in map(brawl.brief, brawl.moments) if each.felled)
    shot = Shot([Clip(effect, "effect")], stunt="Xiu Mei swings the oar.")
    assert bool(grounded(brief, shot, []).clips) == kept


def test_what_a_peaceful_deed_does_is_kept_since_it_is_why_the_foes_leave(brawl):
    story = staged(brawl, intent="meddle")
    brief = next(each for each in map(story.brief, story.moments) if each.felled)
    shot = Shot([Clip("The flames take hold.", "effect")], stunt="Xiu Mei lights the straw.")
    assert grounded(brief, shot, []).clips == shot.clips


def test_a_folded_fall_echoes_no_word_of_the_stunt_that_carries_it(brawl):
    brief = next(each for each in map(brawl.brief, brawl.moments) if each.felled > 1)
    stunt = "Xiu Mei goes down the pier to fight the smugglers."
    shot = Shot([Clip(stunt, "stunt"), Clip("One falls.", "fall")], stunt=stunt)
    for edited in Spine().edited([(brief, shot)] * 8)[4:]:
        [clip] = edited.clips
        fate = clip.text.partition(", and ")[2]
        assert "of them" in fate
        assert not re.search("go|down|fight|smuggler", fate)


def test_a_rescue_brings_on_no_foe(brawl):
    movie = recap(staged(brawl, intent="aid", target="the ferryman"))
    assert "Smuggler No" not in movie
    assert "the ferryman got clear" in movie


def test_feather_phoenixs_villains_fall_where_and_how_they_were_hit():
    movie = remake.remake(remake.HERE / "feather-phoenix")["recap.md"].decode()
    assert re.search(r"left eye\. [^.]*\beye\b", movie)
    assert "too much for Hong" in movie
    assert re.search(r"Scene One\n\nFeather Phoenix must be traced[^\n]*stopped\.\n\n", movie)
    assert movie.index("on fire from end to end") < movie.index("drags the wounded guard")
