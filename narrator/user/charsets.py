"""Telling which encoding a file was saved in.

The usual detectors need a page of text. A hero's card may have one accented letter, so each
likely encoding is tried instead, and the one that gives the fewest odd characters wins.
"""

import codecs
import re
from collections.abc import Iterable, Iterator

# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_WIDE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_ALPHABETS = ("cp1252", "mac-roman", "cp850", "cp1250", "cp1251")
# The first bytes of each encoding's everyday characters and punctuation.
_EVERYDAY = {
    "gb18030": (0xA1, 0xA3, *range(0xB0, 0xD8)),
    "cp932": (0x81, 0x82, 0x83, *range(0x88, 0x99)),
    "cp950": range(0xA1, 0xC7),
    "euc-jp": (0xA1, 0xA4, 0xA5, *range(0xB0, 0xD0)),
    "cp949": (0xA1, 0xA3, *range(0xB0, 0xC9)),
}
_PUNCTUATION = "‘’“”„–—…•·«»¡¿°£€×©®™½\xa0"
_CONTROLS = "[\x00-\x08\x0e-\x19\x1c-\x1f]"
_SAMPLE = 500  # runs of characters beyond ASCII that are enough to judge by


def decode(data: bytes) -> str | None:
    """The text that these bytes most likely hold, or None if they are not text."""
    text = _likeliest(data)
    if text is None or "\x00" in text or len(re.findall(_CONTROLS, text)) > 2 + len(text) // 100:
        return None
    return text


def _likeliest(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return dict(_readings(data, [encoding])).get(encoding)
    if b"\x00" in data:
        texts = [text for _, text in _readings(data, _WIDE) if "\x00" not in text]
        best = max(texts, key=_ascii_share, default=None)
        return best if best and _ascii_share(best) > 0.1 else None
    for _, text in _readings(data, ["utf-8"]):
        return text
    readings = dict(_readings(data, [*_ALPHABETS, *_EVERYDAY]))
    if _is_korean(readings.get("cp949", "")):
        return readings["cp949"]
    return readings[min(readings, key=lambda encoding: _oddness(readings[encoding], encoding))]


def _readings(data: bytes, encodings: Iterable[str]) -> Iterator[tuple[str, str]]:
    for encoding in encodings:
        try:
            yield encoding, data.decode(encoding)
        except UnicodeError:
            continue


def _ascii_share(text: str) -> float:
    return len(text.encode("ascii", "ignore")) / len(text)


def _is_korean(text: str) -> bool:
    """Hangul shares its bytes with half of everyday Chinese, so only a good deal of it tells."""
    letters = [each for each in text if not each.isascii() and each.isalpha()][:_SAMPLE]
    return len(letters) >= 8 and all(
        "가" <= each <= "힣" and min(each.encode("cp949")) > 0xA0 for each in letters
    )


def _oddness(text: str, encoding: str) -> float:
    odd = total = 0
    for _, run in zip(range(_SAMPLE), re.finditer(r"[^\x00-\x7f]+", text), strict=False):
        before, after = text[run.start() - 1 : run.start()], text[run.end() : run.end() + 1]
        letters = run.group()[:_SAMPLE]
        judge = _odd_ideographs if encoding in _EVERYDAY else _odd_letters
        odd += judge(before or " ", letters, after or " ", encoding)
        total += len(letters)
    return odd / max(total, 1)


def _odd_ideographs(before: str, run: str, after: str, encoding: str) -> int:
    if len(run) == 1 and run > "\u2e80" and run.isalpha() and (before.isalpha() or after.isalpha()):
        return 1  # an accent and the letter after it, taken for one character
    return sum(
        each.encode(encoding, "replace")[0] not in _EVERYDAY[encoding]
        and each not in _PUNCTUATION + "àáèéêìíòóùúüāēīōū"
        for each in run
    )


def _odd_letters(before: str, run: str, after: str, encoding: str) -> int:
    in_latin_word = before.isalpha() or after.isalpha()
    letters = sum(map(str.isalpha, run))
    if encoding == "cp1251":
        misplaced = in_latin_word or letters < 3 or run.isupper()
    else:
        misplaced = letters > 3 or not (in_latin_word or run in ("à", "é", "è", "À"))
    odd = 0
    for previous, each, following in zip(before + run, run, run[1:] + after, strict=False):
        if each.isalpha():
            odd += misplaced or each in "ƒªºµˆ" or (each.isupper() and previous.islower())
        else:
            inside_word = previous.isalpha() and following.isalpha() and each not in "’–—…·\xa0"
            odd += each not in _PUNCTUATION or inside_word
    return odd
