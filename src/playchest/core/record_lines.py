"""A record's text as lines that say something, without the numbers and bullets that people add."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from playchest.core.errors import CodedRecordError
from playchest.core.text import decode, split_lines, tidy

MAX_RECORD_BYTES = 1_000_000

_SOFT_BREAK = re.compile("[\v\f\x85\u2028\u2029]")
_HASH_NUMBER = re.compile(r"\s*#\s?[0-9]{1,6}[.):]?\s+")
_BULLETS = "-*+>\u00b7\u2010-\u2015\u2022\u2023\u2043\u25a0-\u25ff\u2713\u2714\uf000-\uf0ff"
_MARKER = re.compile(
    rf"(?:[{_BULLETS}] ?|\(?[0-9]{{1,6}}(?:[.):]+ ?| )|\(?(?:[a-z]|[ivx]{{2,5}})[.)] |o ){{0,3}}"
)
_SETTING = re.compile(r"([^:=]*)[:=](.*)")

OTHER_FORMATS = {
    "rtf": (("{\\rtf",), "this is an RTF file"),
    "word": (("PK\x03\x04", "\xd0\xcf\x11\xe0"), "this is a Word file, or one like it"),
    "pdf": (("%PDF",), "this is a PDF file"),
    "web_page": (("<!doctype", "<!DOCTYPE", "<html", "<HTML", "<?xml"), "this is a web page"),
    "picture": (("\x89PNG", "\xff\xd8\xff", "GIF8"), "this is a picture"),
}


class Line(NamedTuple):
    number: int
    text: str
    after_soft_break: bool = False
    """Within a comment, which it may only be the rest of."""
    is_hash_numbered: bool = False
    """As in `#3 move red`, which may also be a comment."""

    @property
    def setting(self) -> tuple[str, str] | None:
        """The name and the value, if it is written as `name: value` or `name = value`."""
        found = _SETTING.match(self.text)
        return (re.sub("[ -]", "_", found[1].strip()), found[2].strip()) if found else None

    @property
    def as_move(self) -> str:
        return " ".join(re.split(" ?[:=] ?", self.text)).strip()

    @property
    def first_word(self) -> str:
        return self.as_move.partition(" ")[0]


def as_text(data: str | bytes) -> str:
    if not isinstance(data, str | bytes):
        raise TypeError(
            f"a record is text or bytes, not {type(data).__name__}; read the file first"
        )
    start = data[:64].decode("latin-1") if isinstance(data, bytes) else data[:64]
    for code, (marks, what) in OTHER_FORMATS.items():
        if start.removeprefix("\xef\xbb\xbf").lstrip("\ufeff \r\n").startswith(marks):
            raise CodedRecordError(f"{what}; a record must be saved as plain text (.txt)", 1, code)
    if len(data) > MAX_RECORD_BYTES or (
        isinstance(data, str) and len(data.encode(errors="replace")) > MAX_RECORD_BYTES
    ):
        cause = "the record is too large: the limit is 1 MB, far more than any game needs"
        raise CodedRecordError(cause, None, "too_large")
    return data if isinstance(data, str) else decode(data)


def lines_of(text: str) -> Iterator[Line]:
    """A soft line break begins a line too, but does not count, as in most editors."""
    for number, whole in enumerate(split_lines(text), start=1):
        is_in_comment = False
        for part in _SOFT_BREAK.split(whole):
            numbered = _HASH_NUMBER.match(part)
            content, comment, _ = part[numbered.end() if numbered else 0 :].partition("#")
            content = tidy(content)
            if content := _MARKER.sub("", content, count=1).rstrip(".;! "):
                yield Line(number, content, is_in_comment, bool(numbered))
            is_in_comment |= bool(comment or numbered)
