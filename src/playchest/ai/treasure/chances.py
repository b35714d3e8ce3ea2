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
from playchest.games.treasure.rules import Hunt, apply


def chances_of(hunt: Hunt) -> dict[Move, float]:
    """For every legal move, best first. Only what is certain is 0 or 1."""
    estimates = rate_moves(hunt)
    afters = {move: after for move in estimates if (after := _before_next_draw(hunt, move))}
    exact = exact_chances(afters, solver.EFFORT)
    # The expert may rank a shorter way above one that it rates a shade higher.
    highest = next(iter(estimates.values()))
    chances = {move: exact.get(move, as_estimate(min(estimates[move], highest))) for move in afters}
    ranked = dict(sorted(chances.items(), key=lambda each: -each[1]))
    return ranked | {move: next(iter(ranked.values())) for move in estimates if move not in ranked}


def exact_chances(afters: dict[Move, Hunt], effort: int) -> dict[Move, float]:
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


def _is_too_large(hunt: Hunt, effort: int) -> bool:
    """Even the smallest search has about as many positions as the square of its route's length."""
    goals = 1 + (hunt.snacks | (hunt.keys if hunt.keys_wanted else 0)).bit_count()
    work_a_position = hunt.paths.open_ends.bit_count() * goals << goals
    return is_out_of_reach(hunt, isqrt(effort // work_a_position))


def _before_next_draw(hunt: Hunt, move: Move) -> Hunt | None:
    """None for a snack that is given early, which is worth just what the best other move is."""
    if move == FEED:
        return apply(apply(hunt, FEED), LAY_OGRE) if hunt.ogre_arriving else None
    return hunt if move == DRAW else apply(hunt, move)


def _certain_result(hunt: Hunt) -> float | None:
    if hunt.winners or hopeless(hunt):
        return float(bool(hunt.winners))
    # With no hurry, every card but the forks can be put aside, and their order does not matter.
    may_wait = hunt.house.free_discard and hunt.pile[OGRE] <= hunt.ogres_to_spare
    forks = (0, 0, hunt.pile[FORK])
    return 1.0 if may_wait and has_route(hunt.paths, hunt.keys, hunt.keys_wanted, forks) else None
