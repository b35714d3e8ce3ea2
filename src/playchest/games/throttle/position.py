"""A race from any position."""

import re
from dataclasses import replace

from playchest.core.errors import PositionError
from playchest.core.positions import PositionLines, Positions, number_in, unreadable
from playchest.games.throttle.notation import COLOURS, DICE_PER_TURN
from playchest.games.throttle.rules import Start, ThrottlePosition

_CAR = re.compile(r"[\s,;]*([a-z]+)[\s:=]*([^\s,;]+)[\s,;]*")


def read(opening: ThrottlePosition, lines: PositionLines) -> ThrottlePosition:
    dice = number_in("dice_left", lines.get("dice_left", str(DICE_PER_TURN)), 1, DICE_PER_TURN)
    position = replace(
        opening,
        cars=_cars_in(lines.get("cars", ""), opening.track),
        turn=number_in("turn", lines.get("turn", "0"), 0, opening.players - 1),
        dice_in_hand=dice,
    )
    if len(position.cards_still_out) < position.players:
        message = "so many cars are home that someone must have won already"
        raise PositionError(message, "cars", "already_won")
    return replace(position, start=Start(position.cars, position.dice_used))


def _cars_in(text: str, track: int) -> tuple[int, ...]:
    driven: dict[str, int] = {}
    while text not in ("", "none"):
        if not (found := _CAR.match(text)) or found[1] not in COLOURS:
            raise unreadable("cars", text, "red 4, blue 2")
        if found[1] in driven:
            raise PositionError("{text} is given twice", "cars", "twice", text=found[1])
        try:
            driven[found[1]] = number_in(found[1], found[2], 0, track)
        except PositionError as error:
            error.option = "cars"
            raise
        text = text[found.end() :]
    return tuple(driven.get(colour, 0) for colour in COLOURS)


def write(opening: ThrottlePosition, position: ThrottlePosition) -> PositionLines:
    return {
        "cars": ", ".join(map("{} {}".format, COLOURS, position.cars)),
        "turn": str(position.turn),
        "dice_left": str(position.dice_in_hand),
    }


POSITIONS = Positions(names=("cars", "turn", "dice_left"), read=read, write=write)
