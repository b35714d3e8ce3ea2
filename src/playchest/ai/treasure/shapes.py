"""Which mixes of straights and bends lead over the keys to END, as inputs for a network.

It follows one strand from key to key, which may cross itself. So it is a guide, and no proof.
"""

from playchest.accel.bits import count_bits
from playchest.accel.buffers import Ints
from playchest.accel.jit import ints, jit
from playchest.accel.mlp import InputLayout, Network, set_input
from playchest.ai.treasure import nodes as at
from playchest.ai.treasure.steiner import FAR, SteinerTrees
from playchest.games.treasure.board import END, WIDTH

_MOST = 15
"""Routes with so many of one shape are left out."""
_LONGEST_DETOUR = 5

# The weights were trained with the inputs in this order.
_inputs = InputLayout()
_FORKS_SPENT = _inputs.group(5 * 7)
_STRAIGHTS_TO_SPARE = _inputs.group(10)
_BENDS_TO_SPARE = _inputs.group(10)
_BOTH_TO_SPARE = _inputs.group(10)
_FEWEST_STRAIGHTS = _inputs.group(9)
_FEWEST_BENDS = _inputs.group(9)
_DETOUR = _inputs.group(9)
_MIXES = _inputs.group(9)
_SCARCE_PILE = _inputs.group(2 * 4 * 4 * 5)
_LOOSE_ENDS = _inputs.group(2 * 6 * 5)
INPUTS = _inputs.size


def new_reach() -> Ints:
    """By straights, bends and entrance, the squares at which a route with just those arrives."""
    return ints(_MOST * _MOST * 4)


@jit
def describe_shapes(
    network: Network,
    first: int,
    reach: Ints,
    trees: SteinerTrees,
    nodes: Ints,
    node: int,
    keys: int,
) -> None:
    """`keys` is the set of those that the plan takes. The inputs are numbered from `first`."""
    longest = min(nodes[node + at.NEEDED] + _LONGEST_DETOUR, at.cards_left(nodes, node))
    _follow_routes(reach, trees, nodes, node, keys, longest)
    straights, bends = nodes[node + at.PILE], nodes[node + at.PILE + 1]
    forks, needed = nodes[node + at.PILE + 2], nodes[node + at.NEEDED]
    spent = fewest_straights = fewest_bends = shortest = FAR
    spare_straights = spare_bends = spare_both = -1
    mixes = 0
    for on in range(min(longest, _MOST)):
        for turns in range(min(longest - on, _MOST)):
            # END is entered from the west alone.
            if reach[(on * _MOST + turns) * 4 + 3] >> END & 1:
                lacking = max(on - straights, 0) + max(turns - bends, 0)
                spent = min(spent, lacking)
                fewest_straights, fewest_bends = min(fewest_straights, on), min(fewest_bends, turns)
                if lacking <= forks:
                    left = max(straights - on, 0) + forks - lacking
                    right = max(bends - turns, 0) + forks - lacking
                    spare_straights, spare_bends = (
                        max(spare_straights, left),
                        max(spare_bends, right),
                    )
                    spare_both = max(spare_both, min(left, right))
                    shortest, mixes = min(shortest, on + turns + 1), mixes + 1
    may_discard, ends = nodes[node + at.MAY_DISCARD], at.open_ends(nodes, node)
    pile = ((may_discard * 4 + min(straights, 3)) * 4 + min(bends, 3)) * 5 + min(forks, 4)
    for index in (
        _FORKS_SPENT + 7 * min(spent, 4) + max(min(forks - spent, 4), -2) + 2,
        _STRAIGHTS_TO_SPARE + min(spare_straights, 8) + 1,
        _BENDS_TO_SPARE + min(spare_bends, 8) + 1,
        _BOTH_TO_SPARE + min(spare_both, 8) + 1,
        _FEWEST_STRAIGHTS + min(fewest_straights, 8),
        _FEWEST_BENDS + min(fewest_bends, 8),
        _DETOUR + max(min(shortest - needed, 6), -2) + 2,
        _MIXES + min(mixes, 8),
        _SCARCE_PILE + pile,
        _LOOSE_ENDS + (may_discard * 6 + min(count_bits(ends), 5)) * 5 + min(spare_both + 1, 4),
    ):
        set_input(network, first + index, 1.0)


@jit
def _follow_routes(
    reach: Ints, trees: SteinerTrees, nodes: Ints, node: int, keys: int, longest: int
) -> None:
    """To each key in turn, the nearest first, and from the last one on."""
    entrances, empty = at.entrances_of(nodes, node), at.empty_squares(nodes, node)
    has_other_end = count_bits(at.open_ends(nodes, node)) > 1
    for index in range(len(reach)):
        reach[index] = entrances[index] if index < 4 else 0
    _extend(reach, empty, longest)
    while keys:
        nearest, rest = keys & -keys, keys
        while rest:
            if trees.fewest[rest & -rest] < trees.fewest[nearest]:
                nearest = rest & -rest
            rest &= rest - 1
        keys ^= nearest
        key = trees.goals[count_bits(nearest - 1)]
        for mix in range(0, len(reach), 4):
            squares = reach[mix] | reach[mix + 1] | reach[mix + 2] | reach[mix + 3]
            if squares:
                restarts = -1 if has_other_end and squares & key else 0
                for side in range(4):
                    reach[mix + side] = reach[mix + side] & key | entrances[side] & restarts
        _extend(reach, empty, longest)


@jit
def _extend(reach: Ints, empty: int, longest: int) -> None:
    for on in range(min(longest, _MOST)):
        for turns in range(min(longest - on, _MOST)):
            mix = (on * _MOST + turns) * 4
            north, east, south, west = reach[mix], reach[mix + 1], reach[mix + 2], reach[mix + 3]
            west &= ~(1 << END)
            if not north | east | south | west:
                continue
            if on + 1 < _MOST:
                _step(reach, mix + 4 * _MOST, empty, north, east, south, west)
            if turns + 1 < _MOST:
                _step(reach, mix + 4, empty, east | west, north | south, east | west, north | south)


@jit
def _step(reach: Ints, mix: int, empty: int, down: int, left: int, up: int, right: int) -> None:
    """From the squares whose cards lead each of those ways."""
    reach[mix] |= down << WIDTH & empty
    reach[mix + 1] |= left >> 1 & empty
    reach[mix + 2] |= up >> WIDTH & empty
    reach[mix + 3] |= right << 1 & empty
