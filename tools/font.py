"""Cut the client's font from Andika, SIL's font for early readers.

python -m tools.font FOLDER

The folder holds Andika-Regular.ttf and Andika-Bold.ttf. It needs `pip install brotli`.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

FONTS = Path(__file__).parents[1] / "src/playchest/client/vendor"
FAMILY = "Playchest Reader"
"""The licence keeps the name Andika for the uncut font."""

# ui/base.css has a face for each. A page fetches only the parts whose letters it shows.
PARTS = {
    "ascii": "20-7E,A0",
    "accents": "A1,AB,B7,BB,BF-FF,152-153,178,2013-2014,2018-201A,201C-201E,2026,202F,2212",
}
_FAMILY_NAME, _UNIQUE_NAME, _FULL_NAME, _POSTSCRIPT_NAME = 1, 3, 4, 6


def cut(source: Path, style: str, part: str) -> None:
    font = TTFont(source / f"Andika-{style}.ttf", recalcTimestamp=False)
    options = subset.Options(hinting=False, layout_features=[], name_IDs=[0, 2])
    options.drop_tables += ["Feat", "Glat", "Gloc", "Silf", "Sill", "Silt", "GDEF", "GPOS", "GSUB"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(PARTS[part]))
    subsetter.subset(font)
    _trim_line_height(font)
    short = f"{FAMILY.replace(' ', '')}-{style}"
    names = {
        _FAMILY_NAME: FAMILY,
        _UNIQUE_NAME: short,
        _FULL_NAME: f"{FAMILY} {style}",
        _POSTSCRIPT_NAME: short,
    }
    for number, name in names.items():
        font["name"].addMultilingualName({"en": name}, nameID=number, mac=False)
    font.flavor = "woff2"
    font.save(FONTS / f"reader-{style.lower()}-{part}.woff2")


def _trim_line_height(font: TTFont) -> None:
    """Andika leaves room for stacked accents, which our languages do not have."""
    above, below = (round(share * font["head"].unitsPerEm) for share in (0.96, 0.26))
    hhea, os2 = font["hhea"], font["OS/2"]
    hhea.ascent = os2.sTypoAscender = os2.usWinAscent = above
    hhea.descent = os2.sTypoDescender = -below
    os2.usWinDescent = below


if __name__ == "__main__":
    for each_style in ("Regular", "Bold"):
        for each_part in PARTS:
            cut(Path(sys.argv[1]), each_style, each_part)
