import pytest

import prompts
from rules.errors import Unreadable


def render(user, **data):
    return prompts.render("job", data, {"job.system.j2": "Rules.", "job.user.j2": user})


def test_every_bundled_template_compiles():
    assert "narrate.system.j2" in prompts.names()
    assert prompts.compile_all({}) == {}


def test_data_is_never_read_as_a_template():
    assert render("{{ said }}", said="{{ 7 * 7 }} <b>").user == "{{ 7 * 7 }} <b>"


@pytest.mark.parametrize(
    ("template", "complaint"),
    [
        ("{{ heroo }}", "'heroo' is undefined"),
        ("Fine.\n{% if %}", "line 2"),
        ("{{ 1 / 0 }}", "division"),
        ("{% include 'job.user.j2' %}", "recursion"),
        ("{% include 'absent.j2' %}", "absent.j2"),
        ("{{ ''.__class__ }}", "unsafe"),
    ],
)
def test_a_broken_template_is_named(template, complaint):
    with pytest.raises(Unreadable, match=f"job.user.j2.*{complaint}"):
        render(template)
