"""The examples in the README and the docs run, and their links lead somewhere."""

import re
import shlex

import pytest

import narrator
from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "console")], ids=lambda p: p.name)
def test_console_examples(page, wuxia, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for example in "".join(blocks(page, "console")).split("$ ")[1:]:
        line, _, shown = example.partition("\n")
        words = shlex.split(line, comments=True)
        piped = words[: words.index("wuxia")]
        typed = [word for word in piped[1:-1] if "%s" not in word] or ["I kick the table over"]
        result = wuxia(*words[len(piped) + 1 :], typed=typed)
        assert (result.code, "Error" in result.err) == (0, False), (line, result.err)
        assert shown in result.out


def test_everything_that_is_exported_exists():
    assert all(getattr(narrator, name) for name in narrator.__all__)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
