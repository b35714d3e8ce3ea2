"""A position's chance of winning, without looking ahead.

The network predicts how the building will end: how many cards more than the fewest it will take,
and how many snacks it will find, or that it will fail. The race's odds for each are exact.
"""

from playchest.accel.bits import count_bits, lowest_bit
from playchest.accel.buffers import Floats, Ints
from playchest.accel.jit import jit
from playchest.accel.mlp import InputLayout, Network, clear_inputs, forward, set_input
from playchest.ai.treasure import nodes as at
from playchest.ai.treasure import shapes
from playchest.ai.treasure.ogre_odds import MAX_CARDS, row
from playchest.ai.treasure.steiner import FAR, SteinerTrees, find_fewest, key_bits
from playchest.games.treasure import board
from playchest.games.treasure.board import END, WIDTH

EXTRAS = 14
"""Outcome `snacks * EXTRAS + extra cards`, and last, failure."""
FAILURE = 3 * EXTRAS
OUTCOMES = FAILURE + 1

_SQUARES = board.END + 1
_SNACK_IN_CARDS = 2
"""The detour that a snack is worth, when picking the one plan that the inputs describe."""

# The weights were trained with the inputs in this order.
_inputs = InputLayout()
_LAID = _inputs.group(_SQUARES)
_OPEN_END = _inputs.group(_SQUARES * 8)
_GOAL = _inputs.group(_SQUARES * 4)
_WAYS_ON = _inputs.group(3 * 4**3)
_NEEDED = _inputs.group(FAR)
_SNACK_DETOUR = _inputs.group(9)
_KEY_CHOICE = _inputs.group(6 * 6)
_END_COUNT = _inputs.group(5 * 10)
_PILE = _inputs.group(3 * 13)
_PILE_SHARE = _inputs.group(3)
_CARDS_TO_SPARE = _inputs.group(16)
_PRESSURE = _inputs.group(8)
_MAY_DISCARD = _inputs.group(1)
INPUTS = _inputs.size


@jit
def evaluate(
    network: Network, trees: SteinerTrees, ogre_odds: Floats, reach: Ints, nodes: Ints, node: int
) -> float:
    """`trees` must be built for the node's empty squares. Sets NEEDED, and SOLVED if it is lost.

    `reach` is empty unless the network is the one for scarce piles, which has more inputs.
    """
    snacks, keys, wanted = nodes[node + at.SNACKS], nodes[node + at.KEYS], nodes[node + at.WANTED]
    are_keys, sets = key_bits(snacks, keys), 2 << count_bits(snacks | keys)
    find_fewest(trees, at.open_ends(nodes, node), sets, are_keys, wanted)
    needed, with_snack, plan = FAR, FAR, 0
    for goals in range(1, sets, 2):
        if count_bits(goals & are_keys) == wanted:
            needed = min(needed, trees.fewest[goals])
            if goals & ~are_keys > 1:
                with_snack = min(with_snack, trees.fewest[goals])
            if plan == 0 or _cost(trees, goals, goals, are_keys) < _cost(
                trees, plan, plan, are_keys
            ):
                plan = goals
    nodes[node + at.NEEDED] = needed
    if needed >= FAR or needed > at.cards_left(nodes, node):
        nodes[node + at.SOLVED] = 1
        return 0.0

    clear_inputs(network)
    _describe_board(network, trees, nodes, node, plan)
    _describe_ends(network, trees, nodes, node, plan)
    _describe_pile(network, ogre_odds, nodes, node)
    set_input(network, _NEEDED + needed, 1.0)
    set_input(network, _SNACK_DETOUR + (min(with_snack - needed, 7) if snacks else 8), 1.0)
    set_input(network, _KEY_CHOICE + 6 * wanted + count_bits(keys), 1.0)
    if len(reach):
        shapes.describe_shapes(network, INPUTS, reach, trees, nodes, node, plan & are_keys)
    forward(network, INPUTS + (shapes.INPUTS if len(reach) else 0))
    return _chance_against_ogre(network.output, trees, ogre_odds, nodes, node)


@jit
def _cost(trees: SteinerTrees, goals: int, plan: int, are_keys: int) -> int:
    """The cards for these goals, less what the snacks of their plan are worth."""
    return trees.fewest[goals] - _SNACK_IN_CARDS * (count_bits(plan & ~are_keys) - 1)


@jit
def _chance_against_ogre(
    odds: Floats, trees: SteinerTrees, ogre_odds: Floats, nodes: Ints, node: int
) -> float:
    drawn, found = nodes[node + at.DRAWN], nodes[node + at.FOUND]
    snacks = count_bits(nodes[node + at.SNACKS])
    after = nodes[node + at.FOUND_AFTER]
    if snacks and not found:
        after = drawn + min(trees.fewest[2], trees.fewest[2 * snacks])
    total, least = 0.0, drawn + nodes[node + at.NEEDED]
    for more in range(3):
        start = row(found + min(more, snacks), after)
        for extra in range(min(EXTRAS, MAX_CARDS - least)):
            total += odds[more * EXTRAS + extra] * ogre_odds[start + least + extra]
    return total


@jit
def _describe_board(
    network: Network, trees: SteinerTrees, nodes: Ints, node: int, plan: int
) -> None:
    laid = board.PATH_SQUARES & ~at.empty_squares(nodes, node)
    while laid:
        set_input(network, _LAID + lowest_bit(laid), 1.0)
        laid &= laid - 1
    snacks = nodes[node + at.SNACKS]
    for goal in range(1, 1 + count_bits(snacks | nodes[node + at.KEYS])):
        kind = 2 * (trees.goals[goal] & snacks != 0) + (plan >> goal & 1)
        set_input(network, _GOAL + 4 * lowest_bit(trees.goals[goal]) + kind, 1.0)


@jit
def _describe_ends(
    network: Network, trees: SteinerTrees, nodes: Ints, node: int, plan: int
) -> None:
    """For each open end, which shapes would lead somewhere from it."""
    empty = at.empty_squares(nodes, node)
    goals = nodes[node + at.KEYS] | nodes[node + at.SNACKS] | 1 << END
    as_good, better = _promising_squares(trees, nodes, node, plan)
    for index in range(4):
        ends = at.entrances_of(nodes, node)[index]
        while ends:
            here = ends & -ends
            ends ^= here
            ahead = _promise_of(_step(here, (index + 2) % 4), empty, as_good, better)
            left = _promise_of(_step(here, (index + 1) % 4), empty, as_good, better)
            right = _promise_of(_step(here, (index + 3) % 4), empty, as_good, better)
            useful = 1 if here & as_good else 0
            kind = 2 if here & goals else useful
            ways = ((kind * 4 + ahead) * 4 + max(left, right)) * 4 + min(left, right)
            set_input(network, _WAYS_ON + ways, 1.0)
            set_input(network, _OPEN_END + (lowest_bit(here) * 4 + index) * 2 + useful, 1.0)
    ends = at.open_ends(nodes, node)
    counts = min(count_bits(ends & as_good), 4) * 10 + min(count_bits(ends & ~as_good), 9)
    set_input(network, _END_COUNT + counts, 1.0)


@jit
def _promising_squares(trees: SteinerTrees, nodes: Ints, node: int, plan: int) -> tuple[int, int]:
    """Where one more open end would be as good a start as the best, and where a better one."""
    snacks, keys, wanted = nodes[node + at.SNACKS], nodes[node + at.KEYS], nodes[node + at.WANTED]
    are_keys, sets = key_bits(snacks, keys), 2 << count_bits(snacks | keys)
    best = _cost(trees, plan, plan, are_keys)
    as_good = better = 0
    for goals in range(1, sets, 2):
        part = goals if count_bits(goals & are_keys) == wanted else 0
        while part:
            cards = min(best - _cost(trees, goals ^ part, goals, are_keys), FAR - 1)
            if cards > 0:
                as_good |= trees.within[part * FAR + cards]
                better |= trees.within[part * FAR + cards - 1]
            part = (part - 1) & goals
    return as_good, better


@jit
def _step(square: int, side: int) -> int:
    if side == 0:
        return square >> WIDTH
    if side == 1:
        return square << 1
    return square << WIDTH if side == 2 else square >> 1


@jit
def _promise_of(square: int, empty: int, as_good: int, better: int) -> int:
    return (square & empty != 0) + (square & as_good != 0) + (square & better != 0)


@jit
def _describe_pile(network: Network, ogre_odds: Floats, nodes: Ints, node: int) -> None:
    left, needed, drawn = (
        at.cards_left(nodes, node),
        nodes[node + at.NEEDED],
        nodes[node + at.DRAWN],
    )
    for shape in range(3):
        count = nodes[node + at.PILE + shape]
        set_input(network, _PILE + 13 * shape + min(count, 12), 1.0)
        set_input(network, _PILE_SHARE + shape, 3 * count / left - 1)
    set_input(network, _CARDS_TO_SPARE + min(left - needed, 15), 1.0)
    start = row(nodes[node + at.FOUND], nodes[node + at.FOUND_AFTER])
    in_time = ogre_odds[start + drawn + min(needed + 3, left)] / max(ogre_odds[start + drawn], 1e-9)
    set_input(network, _PRESSURE + min(int(8 * in_time * in_time), 7), 1.0)
    if nodes[node + at.MAY_DISCARD]:
        set_input(network, _MAY_DISCARD, 1.0)
