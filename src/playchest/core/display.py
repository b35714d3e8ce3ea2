"""How a game is shown: as data for the browser, as text for a terminal, and as a drawing."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeAlias

from playchest.core.drawing import Drawing, Label
from playchest.core.json_type import Json
from playchest.core.move import Move
from playchest.core.rules import P


class Span(NamedTuple):
    """A run of text in a text picture. The colour is a plain name, such as "red"."""

    text: str
    colour: str | None = None


Picture: TypeAlias = list[list[Span]]


def _fields_as_scene(position: Any) -> Json:
    def plain(value: object) -> object:
        return sorted(value) if isinstance(value, frozenset) else str(value)

    fields = position._asdict() if isinstance(position, tuple) else vars(position)  # type: ignore[attr-defined]
    scene: Json = json.loads(json.dumps(fields, default=plain))
    return scene


def _fields_as_picture(position: Any, names: Sequence[str]) -> Picture:
    return [[Span(f"{name}: {value}")] for name, value in _fields_as_scene(position).items()]


def _fields_as_drawing(position: Any) -> Drawing:
    lines = enumerate(_fields_as_picture(position, ()), start=1)
    return Drawing(480, 320, [Label(240, 24 * row, span.text) for row, (span,) in lines])


@dataclass(frozen=True, kw_only=True)
class Display(Generic[P]):
    """By default, a position's fields are listed as they are."""

    scene: Callable[[P], Any] = _fields_as_scene
    """The position as plain data, ready to draw. A game on the screen gives it as a TypedDict."""
    geometry: Json = field(default_factory=dict)
    """What every scene has in common, such as where the squares lie."""
    picture: Callable[[P, Sequence[str]], Picture] = _fields_as_picture
    """The position as text, given the players' names."""
    drawing: Callable[[P], Drawing] = _fields_as_drawing
    gloss: Callable[[P, Move], str] = lambda position, move: ""
    """A few words on what a legal move does, for a text menu."""
