"""The race as a drawing: a lane for each car, and the cards and dice below."""

from collections.abc import Iterator

from playchest.core.drawing import GOLD, GRASS, INK, Box, Drawing, Label, disc
from playchest.games.throttle.notation import CARS, COLOURS
from playchest.games.throttle.rules import ThrottlePosition

_WIDTH, _HEIGHT, _MARGIN, _LANE = 528, 336, 12, 36
_PAINTS = ("#e0392f", "#2379dd", "#1e9e52", "#ffd93b", "#ff8a1f", "#8e4ec6")
_LETTERS = ("#ffffff", "#ffffff", "#ffffff", INK, INK, "#ffffff")


def drawing(position: ThrottlePosition) -> Drawing:
    return Drawing(_WIDTH, _HEIGHT, [*_track(position), *_cards(position), *_dice(position)])


def _track(position: ThrottlePosition) -> Iterator[Box | Label]:
    square, height = (_WIDTH - 2 * _MARGIN) / (position.track + 1), len(CARS) * _LANE
    yield Box(_WIDTH / 2, _MARGIN + height / 2, _WIDTH, height + 2 * _MARGIN, GRASS)
    for driven in range(position.track + 1):
        colour = "#ffe9a3" if driven == position.track else ("#b9b4bd", "#aaa5af")[driven % 2]
        yield Box(_MARGIN + (driven + 0.5) * square, _MARGIN + height / 2, square, height, colour)
    for car, driven in enumerate(position.cars):
        x, y = _MARGIN + (driven + 0.5) * square, _MARGIN + (car + 0.5) * _LANE
        yield from (Box(x + axle, y, 8, 28, INK, 2) for axle in (-8, 8))
        yield from _chip(x, y, car, 30, 20)


def _cards(position: ThrottlePosition) -> Iterator[Box | Label]:
    for seat, card in enumerate(position.cards):
        x = 52 + 84 * seat
        is_marked = seat in position.winners if position.winners else seat == position.turn
        yield Box(x, 268, 78, 48, GOLD if is_marked else "#e8d9b8", 6)
        yield Label(x, 254, f"{seat} wins" if seat in position.winners else f"seat {seat}")
        for side, car in zip((-14, 14), card or (None, None), strict=True):
            if car is None:
                yield from (disc(x + side, 277, 22, INK), Label(x + side, 277, "?", "#ffffff"))
            else:
                yield from _chip(x + side, 277, car, 24, 22)


def _dice(position: ThrottlePosition) -> Iterator[Box | Label]:
    if position.dice:
        yield Label(32, 314, "dice")
    for at, car in enumerate(position.dice):
        yield from _chip(72 + 34 * at, 314, car, 28, 28)


def _chip(x: float, y: float, car: int, width: int, height: int) -> Iterator[Box | Label]:
    """With its letter, for those who cannot tell the colours apart."""
    yield Box(x, y, width, height, _PAINTS[car], 6)
    yield Label(x, y, COLOURS[car][0].upper(), _LETTERS[car])
