"""Starting a game from a position, which is given as named lines of text."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeAlias

from playchest.core.errors import OptionError, PositionError, either, quote
from playchest.core.rules import P
from playchest.core.text import tidy

PositionLines: TypeAlias = Mapping[str, str]

_NOTHING = ("", "none", "-")


@dataclass(frozen=True, kw_only=True)
class Positions(Generic[P]):
    names: Sequence[str]
    """Of the lines. No option may have one of them."""
    read: Callable[[P, PositionLines], P]
    """The opening, changed as these tidied lines say. Raises PositionError."""
    write: Callable[[P, P], PositionLines]
    """Given the opening and a position that `read` made of it, the exact lines."""
    doubts: Callable[[P, P], Iterable[PositionError]] = lambda opening, position: ()
    """Given the same two, why no game can have led there, though one can go on from there."""


def opening_from(
    positions: Positions[P] | None, opening: P, lines: PositionLines
) -> tuple[P, PositionLines]:
    """The position that these lines give, and its exact lines."""
    if positions is None:
        raise OptionError("this game can only start from its opening", next(iter(lines)))
    for name in lines:
        if name not in positions.names:
            choices = either(positions.names)
            raise OptionError(f"a position has no line {quote(name)}; choose {choices}", name)
    position = positions.read(opening, {name: tidy(text) for name, text in lines.items()})
    return position, positions.write(opening, position)


def unreadable(name: str, text: str, example: str) -> PositionError:
    message = "cannot read {text} in {name}; write it as in '{name}: {example}'"
    return PositionError(
        message, name, "unreadable_line", name=name, text=quote(text), example=example
    )


def items_in(lines: PositionLines, name: str) -> list[str]:
    """Of a list with commas."""
    items = (item.strip() for item in re.split("[,;]", lines.get(name, "")))
    return [item for item in items if item not in _NOTHING]


def number_in(name: str, text: str, low: int, high: int) -> int:
    if re.fullmatch("[0-9]{1,4}", text) and low <= int(text) <= high:
        return int(text)
    message = "{name} must be a whole number from {low} to {high}, not {text}"
    raise PositionError(
        message, name, "out_of_range", name=name, low=low, high=high, text=quote(text)
    )
