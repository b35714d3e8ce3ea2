"""Reading text as people type and save it."""

import codecs
import re
import unicodedata

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it begins with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Invisible characters, and the colour codes in text that was saved from a terminal.
_INVISIBLE = re.compile("[\ufeff\u00ad\u200b-\u200f\u2060\x1a]|\x1b\\[[0-9;]*m")
_LINE_END = re.compile(r"\r\n|\r|\n")


def decode(data: bytes) -> str:
    """Decode UTF-8, -16 or -32. Stray bytes become U+FFFD, which is harmless in a comment."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    # UTF-16 without a mark shows as zero bytes beside the first letters.
    if data[1:4:2] == b"\0\0":
        return data.decode("utf-16-le", errors="replace")
    if data[0:3:2] == b"\0\0":
        return data.decode("utf-16-be", errors="replace")
    return data.decode("utf-8-sig", errors="replace")


def split_lines(text: str) -> list[str]:
    """Split where an editor does; `str.splitlines` also breaks at form feeds and the like."""
    return _LINE_END.split(text)


def tidy(text: str) -> str:
    """Fold case, odd spaces and full-width letters, and drop invisible characters."""
    plain = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))
    return " ".join(plain.lower().split())


def words(text: str) -> list[str]:
    """The tidied words of a move. Commas count as spaces."""
    return tidy(text).replace(",", " ").split()


def printable(text: str) -> str:
    return "".join(
        repr(char)[1:-1] if unicodedata.category(char) in ("Cc", "Cs") else char for char in text
    )
