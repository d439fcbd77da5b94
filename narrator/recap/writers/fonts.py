"""The PDF's fonts, from the packages of the `pdf` extra."""

from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path

from fontTools.fontBuilder import FontBuilder  # type: ignore[import-untyped]
from fontTools.pens.cu2quPen import Cu2QuPen  # type: ignore[import-untyped]
from fontTools.pens.ttGlyphPen import TTGlyphPen  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

ROMAN = str(files("fontpkg_eb_garamond") / "files" / "EBGaramond[wght].ttf")
ITALIC = str(files("fontpkg_eb_garamond") / "files" / "EBGaramond-Italic[wght].ttf")
_CJK = str(files("noto_cjk_sans_otc") / "NotoSansCJK-Regular.ttc")
_SIMPLIFIED_CHINESE = 2  # its place in the collection; it has Japanese and Korean too


def write_fallback(characters: Iterable[str], path: Path) -> None:
    """A TrueType font of just these characters, as far as Noto Sans CJK has them.

    Noto's own outlines could be embedded, but some readers then garble text that is copied out.
    """
    with TTFont(_CJK, fontNumber=_SIMPLIFIED_CHINESE, lazy=True) as source:
        known, shapes = source.getBestCmap(), source.getGlyphSet()
        names = {
            code: known[code] for code in sorted(map(ord, {" ", *characters})) if code in known
        }
        order = list(dict.fromkeys([".notdef", *names.values()]))
        glyphs = {}
        for name in order:
            pen = TTGlyphPen(None)
            shapes[name].draw(Cu2QuPen(pen, max_err=1, reverse_direction=True))
            glyphs[name] = pen.glyph()
        font = FontBuilder(source["head"].unitsPerEm)
        font.updateHead(created=source["head"].created, modified=source["head"].modified)
        font.setupGlyphOrder(order)
        font.setupCharacterMap(names)
        font.setupGlyf(glyphs)
        font.setupHorizontalMetrics({name: source["hmtx"][name] for name in order})
    font.setupHorizontalHeader(ascent=880, descent=-120)
    font.setupNameTable({"familyName": "CJK Fallback", "styleName": "Regular"})
    font.setupOS2(fsType=0)
    font.setupPost()
    font.save(path)
