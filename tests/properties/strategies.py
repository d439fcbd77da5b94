"""Bad input of every kind: loose words, and sound data with one thing wrong."""

from copy import deepcopy
from functools import reduce
from operator import getitem

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

MARKS = [*" \t:=,;|-–()[]{}<>*_#.?!\"'“”/\\~²٣徐İß\x1b\0\u202e", "[/x]", "{hero}", "%s", "{{ x }}"]
NUMBERS = ["0", "1", "2", "3", "6", "-1", "100", "1000", "1e9", "nan", "9" * 5000]
ODD = [None, True, 0, -1, 1, 7, 10**12, 0.5, "", " ", "x", "?", "徐", "\x1b[2J", "{a}", "a" * 300]
ODD += [[], [[]], [""], [1], ["x", "x"], {}, {"": 1}, {"x": "y"}, {"x": 10**12}]


def few(count):
    """For properties that play a game. The fixtures that they share hold no state that matters."""
    return settings(
        max_examples=count * settings().max_examples // 60, suppress_health_check=list(HealthCheck)
    )


def soup(*words, most=8):
    piece = st.sampled_from(words) | st.sampled_from(MARKS + NUMBERS) | st.text(max_size=2)
    spaced = st.tuples(piece, st.sampled_from([" ", " ", ""])).map("".join)
    return st.lists(spaced, max_size=most).map("".join)


@st.composite
def spoilt(draw, data):
    """A copy of nested lists and dicts, with one value dropped, or swapped for an odd one."""
    data = deepcopy(data)
    *path, key = draw(st.sampled_from(list(_paths(data))))
    holder = reduce(getitem, path, data)
    if draw(st.integers(0, 5)):
        holder[key] = draw(st.sampled_from(ODD))
    else:
        del holder[key]
    return data


def _paths(data):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield (key,)
            yield from ((key, *rest) for rest in _paths(data[key]))
