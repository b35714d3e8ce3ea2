"""A position as a few plain shapes, for notebooks and for the frames of an environment."""

from collections.abc import Sequence
from typing import NamedTuple

INK, PAPER, GRASS, GOLD = "#4a2c1a", "#fdf0d5", "#b5dd8b", "#ffc533"
TEXT_SIZE = 15


class Box(NamedTuple):
    """Around its middle. With a large radius it is a circle."""

    x: float
    y: float
    width: float
    height: float
    colour: str
    radius: float = 0

    @property
    def rounding(self) -> float:
        return min(self.radius, self.width / 2, self.height / 2)


class Label(NamedTuple):
    """Around its middle. Only ASCII, which every font has."""

    x: float
    y: float
    text: str
    colour: str = INK


class Drawing(NamedTuple):
    """Its size depends on the options alone, and is even, as video formats want."""

    width: int
    height: int
    shapes: Sequence[Box | Label]


def disc(x: float, y: float, size: float, colour: str) -> Box:
    return Box(x, y, size, size, colour, size)


def _escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;")  # `html` would weigh on the static build


def as_svg(drawing: Drawing, description: str) -> str:
    width, height, shapes = drawing
    content = "".join(map(_element, (Box(width / 2, height / 2, width, height, PAPER), *shapes)))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" '
        f'font-size="{TEXT_SIZE}" text-anchor="middle">'
        f"<title>{_escape(description)}</title>{content}</svg>"
    )


def _element(shape: Box | Label) -> str:
    if isinstance(shape, Label):
        place = f'x="{shape.x:g}" y="{shape.y + TEXT_SIZE / 3:g}"'
        return f'<text {place} fill="{shape.colour}">{_escape(shape.text)}</text>'
    x, y, width, height, colour, _ = shape
    place = f'x="{x - width / 2:g}" y="{y - height / 2:g}" width="{width:g}" height="{height:g}"'
    return f'<rect {place} rx="{shape.rounding:g}" fill="{colour}"/>'
