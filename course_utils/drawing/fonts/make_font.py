"""Cut Noto Sans CJK SC down to CourseSansSC.otf, so plots show Chinese on any computer.

    python make_font.py NotoSansCJK-Regular.ttc

That file is in Debian's fonts-noto-cjk and at https://github.com/notofonts/noto-cjk.
OFL.txt is the licence of both fonts.
"""

import sys
from pathlib import Path

from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.transformPen import TransformPen
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTCollection, TTFont

FAMILY = "Course Sans SC"
POSTSCRIPT_NAME = "CourseSansSC-Regular"
BLOCKS = {
    "Latin": (0x20, 0x24F),
    "accents and Greek": (0x2B0, 0x3FF),
    "punctuation, currency, arrows and mathematics": (0x2000, 0x22FF),
    "circled numbers": (0x2460, 0x2473),
    "shapes, stars and ticks": (0x25A0, 0x2717),
    "Chinese punctuation": (0x3000, 0x301F),
    "full-width forms": (0xFF01, 0xFF60),
    "full-width currency": (0xFFE0, 0xFFE6),
}
# Signs that Noto lacks, each built from parts: (character, scale, right, up).
SMALL = 0.62
BUILT = {
    **{low: [(n, SMALL, 0, -130)] for low, n in zip("₀₁₂₃₄₅₆₇₈₉ₙᵢⱼ", "0123456789nij", strict=True)},
    **{high: [(n, SMALL, 0, 420)] for high, n in zip("⁰⁵⁶⁷⁸⁹⁻ᵀ", "056789−T", strict=True)},
    "ŷ": [("y", 1, 0, 0), ("^", 0.62, 90, 400)],
}


def wanted_characters() -> set[int]:
    """The blocks above and all of GB2312, which has the 6,763 common Chinese characters."""
    codes = {code for first, last in BLOCKS.values() for code in range(first, last + 1)}
    chinese = "".join(map(chr, range(0x4E00, 0xA000))).encode("gb2312", "ignore").decode("gb2312")
    return codes | set(map(ord, chinese))


def add_sign(font: TTFont, sign: str) -> None:
    glyphs, names = font.getGlyphSet(), font.getBestCmap()
    base, size = BUILT[sign][0][:2]
    width = round(glyphs[names[ord(base)]].width * size)
    outlines = font["CFF "].cff[0]
    like, group = outlines.CharStrings.getItemAndSelector(names[ord(base)])
    pen = T2CharStringPen(width - like.private.nominalWidthX, glyphs)
    for part, scale, right, up in BUILT[sign]:
        glyphs[names[ord(part)]].draw(TransformPen(pen, (scale, 0, 0, scale, right, up)))
    name = f"cid{int(outlines.charset[-1][3:]) + 1:05}"
    outlines.CharStrings.charStrings[name] = len(outlines.charset)
    outlines.CharStrings.charStringsIndex.append(pen.getCharString(like.private, like.globalSubrs))
    outlines.charset.append(name)
    outlines.FDSelect.append(group)
    font.setGlyphOrder(list(outlines.charset))
    font["hmtx"][name] = (width, 0)
    for table in font["cmap"].tables:
        if table.format in (4, 12):
            table.cmap[ord(sign)] = name


def make_font(collection: str, target: Path) -> None:
    fonts = TTCollection(collection, recalcTimestamp=False).fonts
    font = next(font for font in fonts if font["name"].getDebugName(1) == "Noto Sans CJK SC")
    options = Options(layout_features=["kern"], name_IDs=["*"], hinting=False)
    options.drop_tables += ["vhea", "vmtx", "VORG"]  # for text that runs downwards
    subsetter = Subsetter(options)
    subsetter.populate(unicodes=wanted_characters())
    subsetter.subset(font)
    for sign in BUILT:
        add_sign(font, sign)
    names = {1: FAMILY, 3: POSTSCRIPT_NAME, 4: FAMILY, 6: POSTSCRIPT_NAME}
    for record in font["name"].names:
        record.string = names.get(record.nameID, record.string)
    outlines = font["CFF "].cff
    outlines.fontNames = [POSTSCRIPT_NAME]
    outlines[0].FamilyName = outlines[0].FullName = FAMILY
    font.save(target)


if __name__ == "__main__":
    make_font(sys.argv[1], Path(__file__).with_name("CourseSansSC.otf"))
