"""The shipped weights, against lines by another writer that they were not fitted or tuned on."""

from benchmarks.reading import measures
from training import examples


def test_the_reader_agrees_with_the_labels():
    lines = examples.read(examples.HERE / "lines" / "held-out-2.txt")
    rates = {name: some / every for name, (some, every) in measures(lines).items()}
    assert rates["intent or free beat right"] >= 0.8
    assert rates["peaceful deeds told as violent"] <= 0.05
    assert rates["attacks told as peaceful"] <= 0.1


def test_no_held_out_line_is_trained_on():
    files = (examples.HERE / "lines").glob("held-out*.txt")
    held_out = {each.text.casefold() for file in files for each in examples.read(file)}
    assert held_out.isdisjoint(each.text.casefold() for each in examples.lines())
