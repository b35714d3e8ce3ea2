"""A view as text or as pixels."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import numpy as np

from playchest.adapters._numbers import Array
from playchest.core.drawing import PAPER, TEXT_SIZE, Label
from playchest.core.errors import OptionError, either, quote
from playchest.core.game import View, board_as_text, position_of, spec_of
from playchest.extras import extra

RENDER_MODES = ("ansi", "human", "rgb_array")
RENDER_FPS = 2
_OVERSAMPLING = 2
"""Pillow draws no smooth edges, so it draws large and then scales down."""


def check_mode(mode: object, modes: Sequence[str] = RENDER_MODES) -> None:
    if mode not in (None, *modes):
        raise OptionError(f"render_mode must be None, {either(modes)}, not {quote(mode)}")


class Renderer:
    """One game in one of Gymnasium's modes. Those that end in "_list" collect a frame a step."""

    MODES = (*RENDER_MODES, "ansi_list", "rgb_array_list")

    def __init__(self, mode: str) -> None:
        self._mode = mode.removesuffix("_list")
        self._frames: list[Any] | None = [] if self._mode != mode else None

    def note_step(self, view: Callable[[], View], is_new_game: bool) -> None:
        if self._frames is not None:
            self._frames = [*([] if is_new_game else self._frames), render(view(), self._mode)]
        elif self._mode == "human":
            render(view(), self._mode)

    def render(self, view: View) -> Any:
        if self._frames is None:
            return render(view, self._mode)
        frames, self._frames = self._frames, []
        return frames


def render(view: View, mode: str | None) -> Any:
    """Pixels for "rgb_array", and else text, which for "human" is printed and not returned."""
    if mode == "rgb_array":
        return as_pixels(view)
    return print(as_text(view), end="\n\n") if mode == "human" else as_text(view)


def as_text(view: View) -> str:
    return board_as_text(view, [f"player_{seat}" for seat in range(view.game.players)])


def as_pixels(view: View) -> Array:
    with extra("gymnasium"):
        from PIL import Image, ImageDraw

    width, height, shapes = spec_of(view.game).display.drawing(position_of(view))
    scale = _OVERSAMPLING
    image = Image.new("RGB", (width * scale, height * scale), PAPER)
    pen = ImageDraw.Draw(image)
    for shape in shapes:
        x, y = shape.x * scale, shape.y * scale
        if isinstance(shape, Label):
            pen.text((x, y), shape.text, shape.colour, _font(), anchor="mm")
        else:
            across, down = shape.width * scale / 2, shape.height * scale / 2
            corners = (x - across, y - down, x + across, y + down)
            pen.rounded_rectangle(corners, shape.rounding * scale, shape.colour)
    return np.array(image.reduce(scale))


@cache
def _font() -> Any:
    from PIL import ImageFont

    return ImageFont.load_default(TEXT_SIZE * _OVERSAMPLING)
