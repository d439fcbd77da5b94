import errno
import os

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from narrator.user.files import as_text, read_text, write_new
from narrator.user.safe_text import without_markdown
from rules.errors import Refused, Unreadable, WuxiaError

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-32"]
SAVED = [
    *(("徐梅\n剑法: 3\n", encoding) for encoding in UNICODE),
    *(("Renée d’Arc\nÉpée – 3\n", encoding) for encoding in [*UNICODE, "cp1252"]),
    ("Name,Said\nRenée,café 徐梅剑法\n" + "Bo,I kick the door\n" * 9, "utf-8"),
    ("José\n• Boxing: 3\n", "cp1252"),
    ("Jörg Müßig\nJudo\xa03\n", "latin-1"),
]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("홍길동\n태권도: 3\n검술과 활쏘기: 2\n", "euc-kr"),
        ("Name: 홍길동\nTaekwondo: 3\n", "euc-kr"),
        ("徐梅\n剑法: 3\n", "gb18030"),
        ("Arika\nNinja: 3\n", "utf-16-le"),
    ],
)
def test_other_encodings_are_refused_and_not_misread(text, encoding):
    with pytest.raises(Unreadable, match="Save it as UTF-8"):
        as_text(text.encode(encoding), "card")


@pytest.mark.parametrize(
    ("marked", "plain"),
    [
        ("# **Mei** _kicks_ `the` ~~red~~ [door](http://x)", "Mei kicks the red door"),
        ("> - One\n> - ***two***\n\nThree\nfour", "One\ntwo\n\nThree\nfour"),
        ("1. *Ninja* 3\n2. Cook 2", "1. Ninja 3\n2. Cook 2"),
        ("2 * 3 in snake_case <@12>", "2 * 3 in snake_case <@12>"),
        ("[Mei]: Hello", "[Mei]: Hello"),
    ],
)
def test_markdown_is_stripped_and_the_words_stay(marked, plain):
    assert without_markdown(marked) == plain


@pytest.mark.parametrize(("text", "encoding"), SAVED)
def test_common_encodings_read_the_same(text, encoding):
    assert as_text(text.encode(encoding), "card") == text


@given(st.text(st.characters(categories=["L", "M", "N", "P", "S", "Zs"])))
@example("«a»")
@example("Ω≈ç√")
@example('<meta charset="windows-1252">Renée')
def test_valid_utf_8_is_never_read_as_anything_else(text):
    assert as_text(text.encode(), "card") == text


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n", "\u2028"])
def test_line_ends(end):
    assert as_text(f"a{end}b{end}".encode(), "card") == "a\nb\n"


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", bytes(range(256)), b"\0" * 64, b"{\\rtf1 Arika}"]
)
def test_what_is_not_plain_text_is_refused(data):
    with pytest.raises(Unreadable, match="not plain text"):
        as_text(data, "card")


@given(st.binary(max_size=200))
def test_any_bytes_give_text_or_a_clear_error(data):
    try:
        assert "\r" not in as_text(data, "card")
    except WuxiaError as error:
        assert "card" in str(error)


def test_reading_names_the_cause(tmp_path):
    with pytest.raises(Unreadable, match=r"hero file .* no such file"):
        read_text(tmp_path / "none", "hero file")
    (tmp_path / "big").write_text("x" * 11)
    with pytest.raises(Refused, match="limit is 10 bytes"):
        read_text(tmp_path / "big", "hero file", limit=10)


def test_a_file_is_replaced_only_when_asked(tmp_path):
    path = tmp_path / "new" / "a.txt"
    write_new(path, "徐梅")
    with pytest.raises(Refused, match="already exists"):
        write_new(path, "second")
    assert path.read_text("utf-8") == "徐梅"
    write_new(path, b"third", overwrite=True)
    assert [each.read_text() for each in path.parent.iterdir()] == ["third"]


@pytest.mark.parametrize(("code", "cause"), [(errno.ENOSPC, "full"), (errno.EROFS, "read-only")])
def test_a_failed_write_keeps_the_old_file(tmp_path, monkeypatch, code, cause):
    def fail(_):
        raise OSError(code, "")

    path = tmp_path / "a.txt"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(Unreadable, match=cause):
        write_new(path, "new", overwrite=True)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]
