"""A puzzle out of a choice that went wrong in a real game."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from playchest.ai.hint import hint
from playchest.core.game import State, position_of, spec_of
from playchest.core.json_type import Json
from playchest.core.move import CHANCE, Moves
from playchest.core.unseen import states_of, unseen_places
from playchest.puzzles.puzzle import Puzzle, TooManyWays, goals_of, lead_in
from playchest.puzzles.registry import PUZZLE_SPECS

_MOST_OUTCOMES = 5


class Choice(NamedTuple):
    end: State
    at: int
    """Its place in that state's log."""


def puzzle_from(choice: Choice) -> Json | None:
    """The shortest one that the hint's move solves and the move that was made does not.

    It has the cards or dice that came in the game.
    """
    end, at = choice
    states, game = states_of(end), end.game
    if game.name not in PUZZLE_SPECS or unseen_places(end) or not 2 <= at < len(end.log):
        return None
    before, seat = states[at - 2], states[at].actor
    if not isinstance(seat, int) or states[at - 1].actor is not CHANCE or not lead_in(before):
        return None
    start = PUZZLE_SPECS[game.name].start_at(game, position_of(before))
    in_hand = start.play(end.log[at - 2]).play(end.log[at - 1])
    played, best = in_hand.play(end.log[at]), in_hand.play(hint(states[at].view(seat)).best)
    with suppress(TooManyWays):
        for chance in _outcomes_from(states, at - 1, seat):
            for puzzle in (Puzzle(start, chance, goal) for goal in goals_of(game.name)):
                is_solved = puzzle.solution_from(best, chance[1:]) is not None
                if is_solved and puzzle.solution_from(played, chance[1:]) is None:
                    return puzzle.as_json()
    return None


def _outcomes_from(states: list[State], first: int, seat: int) -> Iterator[Moves]:
    """More and more of them, until a rival's turn would come."""
    log, is_cooperative = states[-1].log, spec_of(states[0].game).is_cooperative
    chance: Moves = ()
    for move, then in zip(log[first:], states[first:], strict=False):
        if then.actor is CHANCE:
            chance = (*chance, move)
            yield chance
        if len(chance) == _MOST_OUTCOMES or not (is_cooperative or then.actor in (seat, CHANCE)):
            return
