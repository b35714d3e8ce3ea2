"""Every move of the game, and reading one from text. A colour is its index in COLOURS."""

from collections.abc import Iterable, Sequence
from itertools import combinations, combinations_with_replacement
from typing import TypeAlias

from playchest.core.errors import IllegalMove, either, quote
from playchest.core.move import Move

Card: TypeAlias = tuple[int, ...]

COLOURS = ("red", "blue", "green", "yellow", "orange", "purple")
CARS = range(len(COLOURS))
DICE_PER_TURN = 3


def colour_names(colours: Iterable[int]) -> list[str]:
    return [COLOURS[colour] for colour in colours]


def _write(verb: str, colours: Iterable[int]) -> Move:
    return Move(" ".join([verb, *colour_names(colours)]))


ROLL = Move("roll")
HIDDEN_DEAL = Move("deal ? ?")
DEALS: dict[Move, Card] = {_write("deal", card): card for card in combinations(CARS, 2)}
THROWS = {
    _write("dice", faces): faces
    for count in range(1, DICE_PER_TURN + 1)
    for faces in combinations_with_replacement(CARS, count)
}
DRIVES = {_write("move", [car]): car for car in CARS}

CHOICES = (*DRIVES, ROLL)
OUTCOMES = (*DEALS, *THROWS)

_FORMS = {
    "roll": "roll stands alone",
    "move": "move takes one colour, as in 'move red'",
    "dice": "dice takes one to three colours, as in 'dice red red green'",
    "deal": "deal takes two different colours, as in 'deal red blue'",
}


def parse(words: Sequence[str]) -> Move:
    if not words or words[0] not in _FORMS:
        raise IllegalMove(f"a move begins with {either(_FORMS)}")
    if " ".join(words) == HIDDEN_DEAL:
        return HIDDEN_DEAL
    verb, *names = words
    for name in names:
        if name not in COLOURS:
            raise IllegalMove(f"{quote(name)} is not a colour; choose {either(COLOURS)}")
    move = _write(verb, sorted(COLOURS.index(name) for name in names))
    if move == ROLL or move in DEALS or move in THROWS or move in DRIVES:
        return move
    raise IllegalMove(_FORMS[verb])
