"""Checking the JSON of a request, with refusals that name the field."""

import unicodedata
from collections.abc import Collection
from typing import Any

from playchest.core.errors import either, quote
from playchest.tables.errors import malformed

MAX_TEXT_LENGTH = 200
"""Of a move, a code or a nonce."""

_REQUIRED: Any = object()


class Fields:
    """A JSON object with known keys. A field that is null counts as left out."""

    def __init__(self, value: object, what: str, keys: Collection[str]) -> None:
        if not isinstance(value, dict):
            raise malformed(f"{what} must be a JSON object, not {quote(value)}")
        for key in value:
            if key not in keys:
                raise malformed(f"{what} has no field {quote(key)}; use {either(keys)}")
        self._values = {key: field for key, field in value.items() if field is not None}
        self._what = what

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def text(self, key: str, longest: int, default: str = _REQUIRED) -> str:
        text: str = self._typed(key, (str,), "text", default)
        if len(text) > longest:
            raise malformed(f"{key} may have {longest} characters at most, not {len(text)}")
        return text

    def label(self, key: str, longest: int) -> str:
        """One line of text for people to read; empty if left out."""
        text = self.text(key, longest, "")
        if any(unicodedata.category(char) in ("Cc", "Cs") for char in text):
            raise malformed(f"{key} must not hold control characters, as {quote(text)} does")
        return text.strip()

    def switch(self, key: str, default: bool = _REQUIRED) -> bool:
        switch: bool = self._typed(key, (bool,), "true or false", default)
        return switch

    def whole(self, key: str, default: int = _REQUIRED) -> int:
        number: int = self._typed(key, (int,), "a whole number", default)
        return number

    def seconds(self, key: str, most: float) -> float:
        seconds: float = self._typed(key, (int, float), "a number", 0)
        if not 0 <= seconds <= most:
            raise malformed(f"{key} must be from 0 to {most:g} seconds, not {quote(seconds)}")
        return seconds

    def items(self, key: str, most: int) -> list[object]:
        items: list[object] = self._typed(key, (list,), "a list", _REQUIRED)
        if len(items) > most:
            raise malformed(f"{key} may have {most} entries at most, not {len(items)}")
        return items

    def mapping(self, key: str) -> dict[str, object]:
        mapping: dict[str, object] = self._typed(key, (dict,), "a JSON object", {})
        return mapping

    def _typed(self, key: str, types: tuple[type, ...], wanted: str, default: object) -> Any:
        value = self._values.get(key, default)
        if value is _REQUIRED:
            raise malformed(f"{self._what} needs the field {quote(key)}")
        if type(value) not in types:
            raise malformed(f"{key} must be {wanted}, not {quote(value)}")
        return value
