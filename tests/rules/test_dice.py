from collections import Counter

from rules.dice import Pool, SeededDice


def test_a_larger_pool_starts_with_the_same_faces():
    dice = SeededDice(7, "turn")
    assert dice.throw(Pool(9, 6), 0).faces[:4] == dice.throw(Pool(4, 6), 0).faces
    assert dice.throw(Pool(9, 6), 0) != dice.throw(Pool(9, 6), 1)


def test_the_dice_are_fair():
    counts = Counter(SeededDice(1, "fair").throw(Pool(6000, 6), 0).faces)
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in counts.values())
