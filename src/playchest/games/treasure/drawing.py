"""The hunt as a drawing: the map, and beside it the card in hand and what is held."""

from collections.abc import Iterator

from playchest.core.drawing import GOLD, GRASS, INK, Box, Drawing, Label, disc
from playchest.games.treasure.board import (
    CARD_NAMES,
    COLUMNS,
    END,
    OGRE,
    ROWS,
    SQUARE_NAMES,
    TURNINGS,
    WIDTH,
    E,
    N,
    S,
    W,
    squares_in,
)
from playchest.games.treasure.rules import TreasurePosition

_SQUARE, _MARGIN, _SIDE_X = 44, 24, 406
_WAYS = {N: (0, -1), E: (1, 0), S: (0, 1), W: (-1, 0)}
_SAND, _FOREST = "#f3d9a4", "#4f9e3c"


def drawing(position: TreasurePosition) -> Drawing:
    return Drawing(480, 384, [*_ground(position), *_pieces(position), *_side(position)])


def _middle(square: int) -> tuple[float, float]:
    row, column = divmod(square, WIDTH)
    return _MARGIN + (column + 0.5) * _SQUARE, _MARGIN + (row + 0.5) * _SQUARE


def _ogres_spaces(position: TreasurePosition) -> range:
    return range(END - (position.house.ogre_steps - 1) * WIDTH, END + 1, WIDTH)


def _ground(position: TreasurePosition) -> Iterator[Box | Label]:
    yield from (Label(_middle(at)[0], 12, letter) for at, letter in enumerate(COLUMNS))
    yield from (Label(12, _middle(row * WIDTH)[1], str(row)) for row in range(ROWS))
    colours = dict.fromkeys(_ogres_spaces(position), "#d5c4ee") | dict.fromkeys(SQUARE_NAMES, GRASS)
    colours |= dict.fromkeys(squares_in(position.paths.open_ends), "#e9f7cf") | {END: GOLD}
    for square, colour in colours.items():
        yield Box(*_middle(square), _SQUARE - 2, _SQUARE - 2, colour, 4)
    yield Label(*_middle(END), "END")


def _pieces(position: TreasurePosition) -> Iterator[Box]:
    for square in squares_in(position.paths.laid):
        yield from _path(*_middle(square), position.paths.sides_at(square))
    for x, y in map(_middle, squares_in(position.keys)):
        yield from (Box(x + 5, y, 22, 5, "#b97700"), Box(x + 13, y + 5, 5, 9, "#b97700"))
        yield from (disc(x - 9, y, 17, "#b97700"), disc(x - 9, y, 8, GOLD))
    for x, y in map(_middle, squares_in(position.snacks)):
        yield from (Box(x, y + 8, 20, 14, "#5aa9e6", 3), Box(x, y - 3, 28, 15, "#f78fb3", 7))
        yield disc(x, y - 12, 8, "#e0392f")
    for square in _ogres_spaces(position)[: position.ogre]:
        yield from _ogre(*_middle(square))


def _side(position: TreasurePosition) -> Iterator[Box | Label]:
    if position.drawn == OGRE:
        yield from _ogre(_SIDE_X, 46)
    elif position.drawn is not None:
        yield from _path(_SIDE_X, 46, TURNINGS[position.drawn][0])
    lines = [
        ("won" if position.winners else "lost") if position.ending else f"seat {position.turn}",
        f"keys: {position.keys_held} of {position.house.keys_needed}",
        f"snacks: {position.snacks_held}",
        "",
        "in the pile",
        *(f"{name}: {left}" for name, left in zip(CARD_NAMES, position.pile, strict=True)),
    ]
    yield from (Label(_SIDE_X, 96 + 24 * row, line) for row, line in enumerate(lines))


def _path(x: float, y: float, sides: int) -> Iterator[Box]:
    yield from (Box(x, y, _SQUARE, _SQUARE, _FOREST), disc(x, y, 16, _SAND))
    arm = _SQUARE / 2
    for across, down in (way for side, way in _WAYS.items() if sides & side):
        width, height = (arm, 16) if across else (16, arm)
        yield Box(x + across * arm / 2, y + down * arm / 2, width, height, _SAND)


def _ogre(x: float, y: float) -> Iterator[Box]:
    yield from (Box(x, y - 4, 40, 9, "#6f9a3a", 4), disc(x, y, 32, "#6f9a3a"))
    yield from (
        disc(x - 6, y - 4, 6, INK),
        disc(x + 6, y - 4, 6, INK),
        Box(x, y + 7, 16, 4, INK, 2),
    )
