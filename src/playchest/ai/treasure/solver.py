"""Exact chances for endgames: a depth-first expectimax, with bounds and a transposition table.

The Ogre's cards change nothing on the map. So a position's value is a row of chances, one for each
number of Ogre cards drawn since the search began, and only the path cards branch.
"""

from typing import NamedTuple

from playchest.accel.bits import count_bits
from playchest.accel.buffers import Floats, Ints
from playchest.accel.jit import COMPILED, floats, ints, jit
from playchest.accel.splitmix64 import random_fraction
from playchest.ai.treasure import nodes as at
from playchest.ai.treasure.nodes import ANY_SHAPE, MAX_CHILDREN, ROOT, SIZE, RootPosition
from playchest.ai.treasure.ogre_odds import MAX_CARDS
from playchest.ai.treasure.steiner import (
    FAR,
    SteinerTrees,
    build_trees,
    find_fewest,
    key_bits,
    neighbours,
    new_trees,
)
from playchest.games.treasure.board import END

UNSOLVED = -1.0
PLAIN_EFFORT = 12_000
EFFORT = 1_500_000 if COMPILED else PLAIN_EFFORT
"""The work that a hint may take: a tenth of a second compiled, and more in plain Python."""

_NEARLY_CERTAIN = 1 - 1e-5
"""The most that an uncertain win is given, so that rounding never makes it certain."""
_ROUNDING = 1e-6
_NARROWING = 0.13
"""The more moves a position has, the less work each may take. So large games fail early."""
_LEAST_SHARE = 0.02
"""Of the whole effort, at any depth. Proofs of certain wins are deep, but small."""
_WORK_A_POSITION = 16
"""The least that a stored position has cost, which gives the table its size."""
_ROOM = 3000 + MAX_CHILDREN

# A solver's rows of chances: a bound, then two for each depth, then the table's.
_BOUND, _SUM, _BEST = 0, 1, 2
_STORED = 1 + 2 * MAX_CARDS
_WORK, _ROWS_USED, _SPARE = range(3)


class Solver(NamedTuple):
    """For positions that have the same number of Ogre cards in the pile."""

    trees: SteinerTrees
    nodes: Ints
    rows: Floats
    table: Ints
    """Pairs of a position's hash and its row."""
    shapes: Ints
    """By depth, the shape whose best move is being sought."""
    deadlines: Ints
    """By depth, the work at which to give up."""
    allowances: Ints
    """By depth, the most work that one move may take."""
    counters: Ints
    ogres: int
    width: int
    effort: int


def new_solver(ogres: int, spare: int, snacks: int, effort: int) -> Solver:
    """`effort` is the most work for all positions together, counted in Steiner trees and moves."""
    ogres = ogres if ogres > spare else 0  # so few can do no harm
    width, positions = 1 + min(ogres, spare + snacks), effort // _WORK_A_POSITION + 1
    return Solver(
        new_trees(),
        ints(_ROOM * SIZE),
        floats((_STORED + positions) * width),
        ints(4 << positions.bit_length()),
        ints(MAX_CARDS),
        ints(MAX_CARDS),
        ints(MAX_CARDS),
        ints([0, _STORED, 0]),
        ogres,
        width,
        effort,
    )


@jit
def solve(solver: Solver, now: RootPosition) -> float:
    """The chance of winning before a draw, or UNSOLVED if that takes too much work."""
    nodes, node = solver.nodes, ROOT
    at.set_root(nodes, now)
    solver.counters[_SPARE] = now.spare
    _enter(solver, ROOT, SIZE, solver.effort)
    while True:
        deadline, free = solver.deadlines[nodes[node + at.DRAWN]], nodes[node + at.CHILDREN_END]
        if solver.counters[_WORK] > deadline or free + MAX_CHILDREN * SIZE > len(nodes):
            return UNSOLVED
        child = _next_unknown_child(solver, node)
        if child:
            _enter(solver, child, free, deadline)
            node = child
        else:
            row = _store(solver, node)
            if node == ROOT:
                return solver.rows[row]
            node = nodes[node + at.PARENT]
            _improve(solver, node, row)


@jit
def _enter(solver: Solver, node: int, free: int, deadline: int) -> None:
    depth = solver.nodes[node + at.DRAWN]
    moves = (at.add_children(solver.nodes, node, free, ANY_SHAPE) - free) // SIZE
    allowance = solver.allowances[depth - 1] if depth else solver.effort
    narrowed = int(allowance / max(moves, 1) ** _NARROWING)
    solver.allowances[depth] = max(narrowed, int(solver.effort * _LEAST_SHARE))
    solver.deadlines[depth] = min(deadline, solver.counters[_WORK] + allowance)
    solver.counters[_WORK] += _WORK_A_POSITION + moves
    solver.shapes[depth] = 0
    _fill(solver, _row(solver, node, _SUM), 0.0)
    _fill(solver, _row(solver, node, _BEST), 0.0)
    _rate_children(solver, node)


@jit
def _rate_children(solver: Solver, node: int) -> None:
    """Set NEEDED, OPEN_ENDS and SNACKS_IN_REACH. A child that cannot win is SOLVED at once."""
    nodes, trees = solver.nodes, solver.trees
    for child in range(nodes[node + at.CHILDREN], nodes[node + at.CHILDREN_END], SIZE):
        snacks, keys = nodes[child + at.SNACKS], nodes[child + at.KEYS]
        wanted, sets = nodes[child + at.WANTED], 2 << count_bits(snacks | keys)
        if nodes[child + at.SQUARE] == END:
            nodes[child + at.SOLVED] = wanted > 0
            continue
        if at.begins_a_square(nodes, child):
            solver.counters[_WORK] += sets * count_bits(sets - 1)
            if solver.counters[_WORK] > solver.deadlines[nodes[node + at.DRAWN]]:
                return
            build_trees(trees, nodes, child)
        are_keys, needed = key_bits(snacks, keys), FAR
        ends = at.open_ends(nodes, child)
        nodes[child + at.OPEN_ENDS] = count_bits(ends)
        find_fewest(trees, ends, sets, are_keys, wanted)
        for goals in range(1, sets, 2):
            if count_bits(goals & are_keys) == wanted:
                needed = min(needed, trees.fewest[goals])
        nodes[child + at.NEEDED] = needed
        nodes[child + at.SOLVED] = needed >= FAR or needed > at.cards_left(nodes, child)
        for snack in range(count_bits(snacks)):
            nodes[child + at.SNACKS_IN_REACH] += trees.fewest[2 << snack] < needed


@jit
def _next_unknown_child(solver: Solver, node: int) -> int:
    """Go through the moves, shape by shape, until one needs a search. 0 once all are done."""
    nodes, depth = solver.nodes, solver.nodes[node + at.DRAWN]
    total, best = _row(solver, node, _SUM), _row(solver, node, _BEST)
    while solver.shapes[depth] < 3:
        shape = solver.shapes[depth]
        child = _take_shortest(nodes, node, shape)
        if not child:
            for ogres in range(solver.width):
                solver.rows[total + ogres] += (
                    nodes[node + at.PILE + shape] * solver.rows[best + ogres]
                )
            _fill(solver, best, 0.0)
            solver.shapes[depth] += 1
        elif nodes[child + at.SQUARE] == END:
            _fill(solver, best, 1.0)
        elif _may_improve(solver, child, best):
            row = solver.table[_slot(solver, _hash(solver, child)) + 1]
            if not row:
                return child
            _improve(solver, node, row)
        else:
            _rule_out_no_better(nodes, node, child)
    return 0


@jit
def _rule_out_no_better(nodes: Ints, node: int, beaten: int) -> None:
    """The moves with its card that need as many cards or more, and have no more snacks."""
    shape, needed = nodes[beaten + at.SHAPE], nodes[beaten + at.NEEDED]
    snacks = nodes[beaten + at.FOUND] + nodes[beaten + at.SNACKS_IN_REACH]
    for child in range(nodes[node + at.CHILDREN], nodes[node + at.CHILDREN_END], SIZE):
        if nodes[child + at.SHAPE] == shape and nodes[child + at.NEEDED] >= needed:
            nodes[child + at.SOLVED] |= (
                nodes[child + at.FOUND] + nodes[child + at.SNACKS_IN_REACH] <= snacks
            )


@jit
def _take_shortest(nodes: Ints, node: int, shape: int) -> int:
    """The untried move that needs the fewest cards, and of those has the most open ends."""
    chosen, lowest = 0, MAX_CARDS * FAR
    for child in range(nodes[node + at.CHILDREN], nodes[node + at.CHILDREN_END], SIZE):
        if nodes[child + at.SHAPE] == shape and not nodes[child + at.SOLVED]:
            rank = MAX_CARDS * nodes[child + at.NEEDED] - nodes[child + at.OPEN_ENDS]
            if rank < lowest:
                chosen, lowest = child, rank
    if chosen:
        nodes[chosen + at.SOLVED] = 1
    return chosen


@jit
def _may_improve(solver: Solver, child: int, best: int) -> bool:
    """Whether it could beat the best so far, if no card were wasted from there on."""
    nodes, rows = solver.nodes, solver.rows
    spare = _spare(solver, child) + nodes[child + at.SNACKS_IN_REACH]
    _fill(solver, _BOUND, 1.0)
    for drawn in range(nodes[child + at.NEEDED] - 1, -1, -1):
        cards = at.cards_left(nodes, child) - drawn
        _let_ogre_draw(solver, _BOUND, cards, cards, spare)
    for ogres in range(min(solver.width, _spare(solver, nodes[child + at.PARENT]) + 1)):
        bound = rows[_BOUND + ogres]
        if rows[best + ogres] < bound * (1 - _ROUNDING):
            return True
    return False


@jit
def _let_ogre_draw(solver: Solver, row: int, weight: int, cards: int, spare: int) -> None:
    """Turn a row of chances after a path card, times `weight`, into those before the draw."""
    chance = 0.0
    for drawn in range(solver.width - 1, -1, -1):
        ogres = solver.ogres - drawn
        total = weight * solver.rows[row + drawn] + ogres * chance
        if drawn > spare or not cards:
            chance = 0.0
        else:
            chance = (
                1.0 if total >= cards + ogres else min(total / (cards + ogres), _NEARLY_CERTAIN)
            )
        solver.rows[row + drawn] = chance


@jit
def _store(solver: Solver, node: int) -> int:
    """Gives the row that now holds the node's chances."""
    total, row = _row(solver, node, _SUM), solver.counters[_ROWS_USED] * solver.width
    _let_ogre_draw(solver, total, 1, at.cards_left(solver.nodes, node), _spare(solver, node))
    for ogres in range(solver.width):
        solver.rows[row + ogres] = solver.rows[total + ogres]
    key = _hash(solver, node)
    slot = _slot(solver, key)
    solver.table[slot], solver.table[slot + 1] = key, row
    solver.counters[_ROWS_USED] += 1
    return row


@jit
def _hash(solver: Solver, node: int) -> int:
    """Of all that still matters: not the cards that lie, but where the path can go from them."""
    nodes = solver.nodes
    goals = nodes[node + at.KEYS] | nodes[node + at.SNACKS] | 1 << END
    # Where cards may be put aside, room to get rid of them is worth nothing.
    ring = goals if nodes[node + at.MAY_DISCARD] else at.open_ends(nodes, node)
    empty, region = at.empty_squares(nodes, node), 0
    while ring:
        region |= ring
        ring = neighbours(ring) & empty & ~region
    key = _spare(solver, node) * 8 + nodes[node + at.WANTED]
    for shape in range(3):
        key = key * MAX_CARDS + nodes[node + at.PILE + shape]
    key = random_fraction(random_fraction(key) ^ region)
    for squares in at.entrances_of(nodes, node):
        key = random_fraction(key ^ squares & region)
    return key


@jit
def _slot(solver: Solver, key: int) -> int:
    """Where the table has this hash, or has room for it."""
    slot = 2 * key & len(solver.table) - 1
    while solver.table[slot + 1] and solver.table[slot] != key:
        slot = slot + 2 & len(solver.table) - 1
    return slot


@jit
def _improve(solver: Solver, node: int, row: int) -> None:
    best = _row(solver, node, _BEST)
    for ogres in range(solver.width):
        solver.rows[best + ogres] = max(solver.rows[best + ogres], solver.rows[row + ogres])


@jit
def _spare(solver: Solver, node: int) -> int:
    return solver.counters[_SPARE] + solver.nodes[node + at.FOUND]


@jit
def _row(solver: Solver, node: int, which: int) -> int:
    return (2 * solver.nodes[node + at.DRAWN] + which) * solver.width


@jit
def _fill(solver: Solver, row: int, chance: float) -> None:
    for ogres in range(solver.width):
        solver.rows[row + ogres] = chance
