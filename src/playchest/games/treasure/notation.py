"""Every move of the game, and reading one from text."""

import re
from collections.abc import Sequence

from playchest.core.errors import IllegalMove, either, quote
from playchest.core.move import Move
from playchest.games.treasure.board import (
    CARD_NAMES,
    HIDING_PLACES,
    SIDE_NAMES,
    SQUARE_NAMES,
    START,
    TURNINGS,
    side_names,
)

DRAW = Move("draw")
LAY_OGRE = Move("ogre")
DISCARD = Move("discard")
FEED = Move("feed")
CARDS = {Move(f"card {name}"): card for card, name in enumerate(CARD_NAMES)}
HIDE = {
    (thing, square): Move(f"hide {thing} {name}")
    for thing in ("key", "snack")
    for square, name in SQUARE_NAMES.items()
}
PLACE = {
    (square, sides): Move(f"place {name} {side_names(sides)}")
    for square, name in SQUARE_NAMES.items()
    for turnings in TURNINGS.values()
    for sides in turnings
}
HIDINGS = {move: hiding for hiding, move in HIDE.items()}
PLACEMENTS = {move: placement for placement, move in PLACE.items()}

CHOICES = (*PLACEMENTS, DRAW, LAY_OGRE, DISCARD, FEED)
OUTCOMES = (*CARDS, *(move for move, (_, at) in HIDINGS.items() if HIDING_PLACES >> at & 1))

_SQUARES = {name.lower(): square for square, name in SQUARE_NAMES.items()} | {"start": START}
_SPLIT_SQUARE = re.compile(r"\b([a-z]) ?[-\u2010-\u2015]? ?([0-9])\b")
_FORMS = {
    "draw": "draw stands alone",
    "place": "place takes a square and the open sides, as in 'place B3 NE'",
    "ogre": "ogre stands alone",
    "discard": "discard stands alone",
    "feed": "feed stands alone",
    "card": f"card takes {either(CARD_NAMES)}",
    "hide": "hide takes key or snack and a square, as in 'hide key C5'",
}


def parse(words: Sequence[str]) -> Move:
    match join_squares(words):
        case ["draw" | "ogre" | "discard" | "feed" as verb]:
            return Move(verb)
        case ["card", name] if name in CARD_NAMES:
            return Move(f"card {name}")
        case ["hide", "key" | "snack" as thing, square]:
            return HIDE[thing, _square(square)]
        case ["place", square, *sides] if sides:
            return PLACE[_square(square), _sides("".join(sides).replace("-", "").upper())]
        case [verb, *_] if verb in _FORMS:
            raise IllegalMove(_FORMS[verb])
    raise IllegalMove(f"a move begins with {either(_FORMS)}")


def join_squares(words: Sequence[str]) -> list[str]:
    """People also write C5 as `c-5` and `c 5`."""
    return _SPLIT_SQUARE.sub(r"\1\2", " ".join(words)).split()


def _square(name: str) -> int:
    if name not in _SQUARES:
        raise IllegalMove(f"there is no square {quote(name.upper())}; use A0 to F7, or END")
    return _SQUARES[name]


def _sides(letters: str) -> int:
    distinct = set(letters)
    if len(letters) not in (2, 3) or len(distinct) < len(letters) or distinct - set(SIDE_NAMES):
        raise IllegalMove(f"a card is open on two or three of N, E, S and W, not {quote(letters)}")
    return sum(1 << SIDE_NAMES.index(letter) for letter in letters)
