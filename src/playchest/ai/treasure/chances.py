"""Each move's chance of winning: exact where it can be solved, and else the expert's estimate."""

from math import isqrt

from playchest.ai.spec import as_estimate
from playchest.ai.treasure import solver
from playchest.ai.treasure.bots import rate_moves, root_position
from playchest.core.move import Move
from playchest.games.treasure.board import FORK, OGRE
from playchest.games.treasure.notation import DRAW, FEED, LAY_OGRE
from playchest.games.treasure.reachability import hopeless, is_out_of_reach
from playchest.games.treasure.routes import has_route
from playchest.games.treasure.rules import TreasurePosition, apply


def chances_of(position: TreasurePosition) -> dict[Move, float]:
    """For every legal move, best first. Only what is certain is 0 or 1."""
    estimates = rate_moves(position)
    afters = {move: after for move in estimates if (after := _before_next_draw(position, move))}
    exact = exact_chances(afters, solver.EFFORT)
    # The expert may rank a shorter way above one that it rates a shade higher.
    highest = next(iter(estimates.values()))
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
