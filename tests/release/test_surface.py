"""Names, parameters, flags and JSON keys may be added to, and never removed or changed."""

from functools import reduce

import pytest

import narrator
from tests.release.surface import frozen, keys, live_objects, parameters, usage

EXPORTS = frozen("exports.json")
COMMANDS = frozen("commands.json")
KEYS = frozen("keys.json")


def find(name):
    return reduce(getattr, name.split("."), narrator)


def assert_takes_the_same_calls(name, then):
    now = parameters(find(name))
    today = {each[0]: (place, *each[1:]) for place, each in enumerate(now)}
    for place, (parameter, kind, default) in enumerate(then):
        where = f"{name}({parameter})"
        assert parameter in today, where
        new_place, new_kind, new_default = today.pop(parameter)
        assert new_kind == kind or (kind, new_kind) == ("KEYWORD_ONLY", "POSITIONAL_OR_KEYWORD"), (
            where
        )
        assert new_place == place or not kind.startswith("POSITIONAL"), where
        if default == "optional":
            assert new_default != "required", where
        elif default != "required":
            assert new_default == default, where
    assert all(default != "required" for *_, default in today.values()), name


def test_every_name_is_exported():
    assert {name for name in EXPORTS if "." not in name} <= set(narrator.__all__)


@pytest.mark.parametrize("export", [name for name in EXPORTS if "." not in name])
def test_an_export_offers_what_it_did(export):
    for name, then in EXPORTS.items():
        if name.split(".")[0] != export:
            continue
        found = find(name)
        if "parameters" in then:
            assert_takes_the_same_calls(name, then["parameters"])
        if "value" in then:
            assert found == then["value"], name
        if "property" in then:
            assert not callable(found), name
        if "fields" in then:
            assert set(then["fields"]) <= {*found.__dataclass_fields__, *dir(found)}, name
        if "bases" in then:
            assert set(then["bases"]) <= {base.__name__ for base in found.__mro__}, name


def test_live_objects_keep_their_attributes():
    now = live_objects(narrator)
    then = frozen("attributes.json")
    assert [(at, name) for at in then for name in then[at] if not hasattr(now[at], name)] == []


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_takes_what_it_did(wuxia, command):
    then, now = COMMANDS[command], usage(wuxia, command)
    assert then["flags"].items() <= now["flags"].items()
    assert set(now["required"]) <= set(then["required"])
    assert len(now["arguments"]) >= len(then["arguments"])
    assert now["arguments"].count("required") <= then["arguments"].count("required")


@pytest.mark.parametrize("command", KEYS)
def test_json_keeps_its_keys(wuxia, command):
    assert set(KEYS[command]) - keys(wuxia, command) == set()
