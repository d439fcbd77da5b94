import pytest

from narrator.language.inflection import (
    article,
    capitalised,
    listed,
    number_word,
    plural,
    singular,
    third_person,
)


@pytest.mark.parametrize(
    "pair",
    [
        *["leap/leaps", "parry/parries", "slay/slays", "punch/punches", "go/goes", "have/has"],
        *["be/is", "can/can", "cut down/cuts down", "Toss/Tosses", "lasso/lassos"],
    ],
)
def test_third_person(pair):
    verb, inflected = pair.split("/")
    assert third_person(verb) == inflected


@pytest.mark.parametrize(
    ("one", "many"),
    [
        ("swordsman", "swordsmen"),
        ("shaman", "shamans"),
        ("man in black", "men in black"),
        ("man-at-arms", "men-at-arms"),
        ("Spider Foot student", "Spider Foot students"),
        ("heavily armed guard", "heavily armed guards"),
        ("sword-wielding thug", "sword-wielding thugs"),
        ("ninja", "ninja"),
        ("thief", "thieves"),
        ("zombie", "zombies"),
        ("mercenary", "mercenaries"),
        ("boss", "bosses"),
        ("eunuch", "eunuchs"),
        ("刺客", "刺客"),
        ("", ""),
    ],
)
def test_one_and_many(one, many):
    assert (plural(one), plural(many)) == (many, many)
    assert (singular(many), singular(one)) == (one, one)


@pytest.mark.parametrize(
    ("many", "one"),
    [
        ("the police", "police officer"),
        ("the Black Lotus gang", "Black Lotus gang member"),
        ("undead", "undead creature"),
        ("a gang of punks", "punk"),
        ("six angry monks", "angry monk"),
        ("Five Venoms assassins", "Five Venoms assassin"),
        ("bandits and their dogs", "bandit"),
    ],
)
def test_a_crowd_has_individuals(many, one):
    assert singular(many) == one


def test_article_goes_by_sound():
    an = [
        "umbrella",
        "hour",
        "FBI agent",
        "8-ball",
        "18th monk",
        "M16",
        "éclair",
        "uninvited guest",
    ]
    a = ["sword", "unicorn", "one-armed man", "SWAT officer", "European", "100", "刀", ""]
    assert [phrase for phrase in an if article(phrase) != "an"] == []
    assert [phrase for phrase in a if article(phrase) != "a"] == []


def test_numbers():
    assert [number_word(n) for n in (0, 13, 40, 42, 300, 342, 1000, 1001)] == [
        *["zero", "thirteen", "forty", "forty-two", "three hundred"],
        *["three hundred and forty-two", "one thousand", "1,001"],
    ]


def test_lists():
    assert [listed("abc"[:n]) for n in range(4)] == ["", "a", "a and b", "a, b and c"]


def test_only_the_first_letter_is_capitalised():
    texts = ['"run, McCoy"', "élan", "жена", "秀美 leaps", "3 punks", ""]
    assert list(map(capitalised, texts)) == ['"Run, McCoy"', "Élan", "Жена", *texts[3:]]
