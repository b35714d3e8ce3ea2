"""The errors that bad input raises."""

from collections.abc import Iterable

_MAX_QUOTE_LENGTH = 60


class OptionError(ValueError):
    """An unknown game or bot level, or an option that is unknown or out of range."""

    def __init__(self, message: str, option: str | None = None) -> None:
        super().__init__(message)
        self.option = option


class IllegalMove(ValueError):
    """A move that cannot be read or is not allowed now. `code` names the reason and is stable."""

    def __init__(self, message: str, code: str = "illegal") -> None:
        super().__init__(message)
        self.code = code


class PositionError(OptionError):
    """A position that cannot be read or cannot arise. `option` is the line that is at fault."""

    def __init__(self, message: str, option: str, code: str, **facts: str | int) -> None:
        super().__init__(message.format(**facts), option)
        self.code = code
        self.facts = facts


class RecordError(ValueError):
    """A faulty game record. `line` counts from 1, and is None if no one line is at fault."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else f"line {line}: {cause}")
        self.line = line


class CodedRecordError(RecordError):
    """With a code and what the cause names, so that it can be said in another language."""

    def __init__(
        self, cause: str, line: int | None = None, code: str = "", **facts: str | int
    ) -> None:
        super().__init__(cause, line)
        self.code = code
        self.facts = facts


class RecordWarning(UserWarning):
    """The record opens, but perhaps not as it was meant. It has the fields of a coded error."""

    def __init__(
        self, cause: str, line: int | None = None, code: str = "", **facts: str | int
    ) -> None:
        super().__init__(cause if line is None else f"line {line}: {cause}")
        self.line = line
        self.code = code
        self.facts = facts


def quote(value: object) -> str:
    """Show someone's input inside a message: short, and with control characters escaped."""
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    try:
        text = repr(value)
    except (RecursionError, ValueError):  # it is nested very deeply, or holds a huge number
        return f"a huge {type(value).__name__}"
    return text if len(text) <= _MAX_QUOTE_LENGTH else f"{text[:_MAX_QUOTE_LENGTH]}..."


def either(choices: Iterable[str]) -> str:
    """Join choices as "a, b or c"."""
    *others, last = choices
    return f"{', '.join(others)} or {last}" if others else last
