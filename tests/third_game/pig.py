"""Pig: throw a die as often as you dare. A 1 loses all that this turn has won."""

from typing import NamedTuple

from playchest.core.move import CHANCE, Actor, Move, Moves
from playchest.core.notation import Notation
from playchest.core.options import Option, Options
from playchest.core.rules import Rules
from playchest.core.spec import GameSpec

ROLL, HOLD = Move("roll"), Move("hold")
FACES = {Move(f"die {pips}"): pips for pips in range(1, 7)}


class Position(NamedTuple):
    goal: int
    scores: tuple[int, ...]
    turn: int = 0
    at_stake: int = 0
    actor: Actor = 0

    @property
    def winners(self) -> frozenset[int]:
        return frozenset(seat for seat, score in enumerate(self.scores) if score >= self.goal)

    @property
    def ending(self) -> str | None:
        return "goal" if self.winners else None


def opening(options: Options) -> Position:
    return Position(options["goal"], (0,) * options["players"])


def legal(now: Position) -> Moves:
    if now.actor is None:
        return ()
    if now.actor is CHANCE:
        return tuple(FACES)
    return (ROLL, HOLD) if now.at_stake else (ROLL,)


def apply(now: Position, move: Move) -> Position:
    if move == ROLL:
        return now._replace(actor=CHANCE)
    if FACES.get(move, 1) > 1:
        return now._replace(actor=now.turn, at_stake=now.at_stake + FACES[move])
    scores, turn = list(now.scores), (now.turn + 1) % len(now.scores)
    scores[now.turn] += now.at_stake if move == HOLD else 0
    return Position(now.goal, tuple(scores), turn, actor=None if max(scores) >= now.goal else turn)


SPEC = GameSpec(
    name="pig",
    title="Pig",
    options=(Option("players", 2, low=2, high=3), Option("goal", 20, low=10, high=50)),
    rules=Rules(
        opening=opening,
        legal=legal,
        weights=lambda now: (1,) * len(FACES),
        apply=apply,
        endings={"goal": "A score has reached the goal."},
    ),
    notation=Notation(choices=(ROLL, HOLD), outcomes=tuple(FACES)),
)
