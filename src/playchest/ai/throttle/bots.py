"""The bots that follow a rule of thumb."""

from collections.abc import Callable

from playchest.core.move import Move, Moves
from playchest.games.throttle.notation import DRIVES
from playchest.games.throttle.rules import ThrottlePosition

_OWN_CAR, _FINISHED_CAR, _OTHER_CAR = range(3)


def steady(position: ThrottlePosition, moves: Moves, log: Moves) -> list[Move]:
    """Drive an own car, else waste the die, else help another car; the one furthest back."""
    return _extremes(min, position, moves)


def gentle(position: ThrottlePosition, moves: Moves, log: Moves) -> list[Move]:
    """What `steady` likes least, so that a small child wins most races with fair dice."""
    return _extremes(max, position, moves)


def _extremes(
    pick: Callable[..., tuple[int, int]], position: ThrottlePosition, moves: Moves
) -> list[Move]:
    own = position.cards[position.turn] or ()

    def rank(move: Move) -> tuple[int, int]:
        car = DRIVES[move]
        if position.finished(car):
            return _FINISHED_CAR, 0
        return _OWN_CAR if car in own else _OTHER_CAR, position.cars[car]

    wanted = pick(map(rank, moves))
    return [move for move in moves if rank(move) == wanted]
