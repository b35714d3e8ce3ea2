"""Reading text as people type and save it."""

import json
import re
import unicodedata

# Invisible characters, and the colour codes in text that was saved from a terminal.
_INVISIBLE = re.compile("[\ufeff\u00ad\u200b-\u200f\u2060\x1a]|\x1b\\[[0-9;]*m")
_LINE_END = re.compile(r"\r\n|\r|\n")
_PIECE = 100


def decode(data: bytes) -> str:
    """Decode UTF-8, -16 or -32. Stray bytes become U+FFFD, which is harmless in a comment."""
    return data.decode(json.detect_encoding(data), errors="replace")


def split_lines(text: str) -> list[str]:
    """Split where an editor does; `str.splitlines` also breaks at form feeds and the like."""
    return _LINE_END.split(text)


def tidy(text: str) -> str:
    """Fold case, odd spaces and full-width letters, and drop invisible characters."""
    # Piece by piece, since a long run of accents would take quadratic time.
    pieces = (text[at : at + _PIECE] for at in range(0, len(text), _PIECE))
    folded = text if text.isascii() else "".join(unicodedata.normalize("NFKC", p) for p in pieces)
    plain = _INVISIBLE.sub("", folded)
    return " ".join(plain.lower().split())


def words(text: str) -> list[str]:
    """The tidied words of a move. Commas count as spaces."""
    return tidy(text).replace(",", " ").split()


def printable(text: str) -> str:
    return "".join(
        repr(char)[1:-1] if unicodedata.category(char) in ("Cc", "Cs") else char for char in text
    )
