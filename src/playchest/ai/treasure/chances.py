"""Each move's chance of winning: exact where it can be solved, and else the expert's estimate."""

from math import isqrt

from playchest.accel.jit import COMPILED
from playchest.ai.spec import as_estimate
from playchest.ai.treasure import solver
from playchest.ai.treasure.bots import before_drawing, rate_moves, root_position
from playchest.ai.treasure.search import new_search
from playchest.core.move import Move
from playchest.games.treasure.board import FORK, OGRE
from playchest.games.treasure.notation import DRAW, FEED, LAY_OGRE
from playchest.games.treasure.reachability import hopeless, is_out_of_reach
from playchest.games.treasure.routes import has_route
from playchest.games.treasure.rules import TreasurePosition, apply

_EFFORT, _MOST_EFFORT = (2000, 400) if COMPILED else (40, 12)
"""Of the searches after all the moves, and after any one, once a shape has all but run out."""


def chances_of(position: TreasurePosition) -> dict[Move, float]:
    """For every legal move, best first. Only what is certain is 0 or 1."""
    is_scarce = _is_scarce(position)
    estimates = rate_moves(position, new_search(is_scarce=is_scarce))
    afters = {move: after for move in estimates if (after := _before_next_draw(position, move))}
    exact = exact_chances(afters, solver.EFFORT)
    unsolved = [move for move in afters if move not in exact]
    if unsolved and min(position.pile[:OGRE]) <= 1:
        search = new_search(effort=min(_MOST_EFFORT, _EFFORT // len(unsolved)), is_scarce=True)
        for move in unsolved if search.effort else ():
            estimates[move] = before_drawing(afters[move], afters[move].ogres_to_spare, search)
    # The expert may rank a shorter way above one that it rates a shade higher.
    highest = 1.0 if is_scarce else next(iter(estimates.values()))
    chances = {move: exact.get(move, as_estimate(min(estimates[move], highest))) for move in afters}
    ranked = dict(sorted(chances.items(), key=lambda each: -each[1]))
    return ranked | {move: next(iter(ranked.values())) for move in estimates if move not in ranked}


def exact_chances(afters: dict[Move, TreasurePosition], effort: int) -> dict[Move, float]:
    """Of positions before a draw, those that are certain, and the first that can be solved."""
    certain = {move: _certain_result(after) for move, after in afters.items()}
    exact = {move: result for move, result in certain.items() if result is not None}
    if undecided := {move: after for move, after in afters.items() if move not in exact}:
        first = min(undecided.values(), key=lambda after: after.ogres_to_spare)
        snacks = first.house.snacks
        endgame = solver.new_solver(first.pile[OGRE], first.ogres_to_spare, snacks, effort)
        for move, after in undecided.items():
            if _is_too_large(after, effort):
                break
            chance = float(solver.solve(endgame, root_position(after, after.ogres_to_spare)))
            if chance == solver.UNSOLVED:
                break
            exact[move] = chance
    return exact


def _is_scarce(position: TreasurePosition) -> bool:
    """Whether the pile is short of a shape, which the expert's own network judges badly."""
    straights, bends, forks, _ = position.pile
    return forks <= 3 or min(straights, bends) <= 2


def _is_too_large(position: TreasurePosition, effort: int) -> bool:
    """Even the smallest search has about as many positions as the square of its route's length."""
    goals = 1 + (position.snacks | (position.keys if position.keys_wanted else 0)).bit_count()
    work_a_position = position.paths.open_ends.bit_count() * goals << goals
    return is_out_of_reach(position, isqrt(effort // work_a_position))


def _before_next_draw(position: TreasurePosition, move: Move) -> TreasurePosition | None:
    """None for a snack that is given early, which is worth just what the best other move is."""
    if move == FEED:
        return apply(apply(position, FEED), LAY_OGRE) if position.ogre_arriving else None
    return position if move == DRAW else apply(position, move)


def _certain_result(position: TreasurePosition) -> float | None:
    if position.winners or hopeless(position):
        return float(bool(position.winners))
    # With no hurry, every card but the forks can be put aside, and their order does not matter.
    may_wait = position.house.free_discard and position.pile[OGRE] <= position.ogres_to_spare
    forks = (0, 0, position.pile[FORK])
    return (
        1.0
        if may_wait and has_route(position.paths, position.keys, position.keys_wanted, forks)
        else None
    )
