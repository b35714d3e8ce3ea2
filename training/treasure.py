"""Examples for Treasure's network: each position, and the outcome that one more card predicts."""

import numpy as np

from playchest.accel.bits import count_bits
from playchest.ai.treasure import nodes as at
from playchest.ai.treasure.evaluation import EXTRAS, FAILURE, INPUTS, OUTCOMES, evaluate
from playchest.ai.treasure.nodes import ANY_SHAPE, ROOT, SIZE
from playchest.ai.treasure.ogre_odds import fill_ogre_odds
from playchest.ai.treasure.search import Search, best_child, expand, new_search
from playchest.ai.treasure.steiner import build_trees
from playchest.games.treasure.board import END, HIDING_PLACES, squares_in
from training.learner import Array, Examples, Generator, compiled, note_inputs

__all__ = [
    "EXAMPLES_A_ROUND",
    "INPUTS",
    "OUTCOMES",
    "PASSES",
    "ROUNDS",
    "generate_examples",
]

ROUNDS, EXAMPLES_A_ROUND, PASSES = 600, 8192, 8
_HOUSE_RULES = 0.25
_HOUSE_RULES_IF_SCARCE = 0.9
_EXPLORATION_RATE = 0.06
_EXPLORATION_RATE_IF_SCARCE = 0.2
_PLACES = np.array(list(squares_in(HIDING_PLACES)))


def generate_examples(weights: Array, examples: Examples, rng: Generator) -> None:
    play_for_examples(new_search(weights, 1), examples, rng)  # type: ignore[arg-type]


@compiled
def play_for_examples(search: Search, examples: Examples, rng: Generator) -> None:
    nodes, count = search.nodes, 0
    while count < len(examples.counts):
        ogres, spare = _set_up(search, rng)
        while count < len(examples.counts):
            left = at.cards_left(nodes, ROOT)
            fill_ogre_odds(search.ogre_odds, left, ogres, spare, count_bits(nodes[at.SNACKS]))
            if not _evaluate_node(search, ROOT):
                break
            note_inputs(examples, count, search.network)
            expand(search, ROOT, SIZE, ANY_SHAPE)
            _fill_target(search, examples.targets[count])
            count += 1

            # He never arrives, so that no route is cut short.
            while rng.random() * (ogres + left) < ogres:
                ogres, spare = ogres - 1, max(spare - 1, 0)
            child = _play_on(search, rng)
            if nodes[child + at.SOLVED]:
                break
            spare += nodes[child + at.FOUND]
            for field in range(SIZE):
                nodes[field] = nodes[child + field] if field < at.DRAWN else 0


@compiled
def _set_up(search: Search, rng: Generator) -> tuple[int, int]:
    """Gives the Ogre's cards, and how many of them can be spared."""
    nodes = search.nodes
    for field in range(SIZE):
        nodes[field] = 0
    keys, wanted, snacks, ogres, spare = 4, 3, 1, 10, 7
    is_scarce = len(search.reach) > 0
    is_odd = rng.random() < (_HOUSE_RULES_IF_SCARCE if is_scarce else _HOUSE_RULES)
    if is_odd:
        keys, snacks = rng.integers(1, 6), rng.integers(0, 3)
        wanted, ogres, spare = rng.integers(0, keys + 1), rng.integers(4, 16), rng.integers(4, 8)
        nodes[at.MAY_DISCARD] = rng.random() < 0.4
    has_odd_pile = is_odd and rng.random() < (0.9 if is_scarce else 0.6)
    for shape in range(3):
        nodes[at.PILE + shape] = rng.integers(0, 21) if has_odd_pile else 9
    if is_scarce:
        if is_odd:
            ogres = rng.integers(0, 16)
        for _ in range(rng.integers(1, 3)):
            nodes[at.PILE + rng.integers(0, 3)] = rng.integers(0, 6 if rng.random() < 0.5 else 3)
    places = rng.permutation(_PLACES)
    for index in range(keys if wanted else 0):
        nodes[at.KEYS] |= 1 << places[index]
    for index in range(snacks):
        nodes[at.SNACKS] |= 1 << places[keys + index]
    nodes[at.WANTED] = wanted
    return ogres, spare


@compiled
def _evaluate_node(search: Search, node: int) -> bool:
    """Have the network look at a node. False if it is lost, and the network was not asked."""
    build_trees(search.trees, search.nodes, node)
    evaluate(search.network, search.trees, search.ogre_odds, search.reach, search.nodes, node)
    return not search.nodes[node + at.SOLVED]


@compiled
def _fill_target(search: Search, target: Array) -> None:
    nodes = search.nodes
    target[:] = 0
    for shape in range(3):
        child = best_child(search, ROOT, shape)
        if not child:
            continue
        share, found = nodes[at.PILE + shape] / at.cards_left(nodes, ROOT), nodes[child + at.FOUND]
        if nodes[child + at.SQUARE] == END and not nodes[child + at.WANTED]:
            target[0] += share
        elif nodes[child + at.SOLVED] or not _evaluate_node(search, child):
            target[FAILURE] += share
        else:
            wasted = max(1 + nodes[child + at.NEEDED] - nodes[at.NEEDED], 0)
            target[FAILURE] += share * search.network.output[FAILURE]
            for outcome in range(FAILURE):
                snacks = min(outcome // EXTRAS + found, count_bits(nodes[at.SNACKS]))
                extra = min(outcome % EXTRAS + wasted, EXTRAS - 1)
                target[snacks * EXTRAS + extra] += share * search.network.output[outcome]


@compiled
def _play_on(search: Search, rng: Generator) -> int:
    nodes = search.nodes
    shape, pick = 0, rng.integers(0, at.cards_left(nodes, ROOT))
    while pick >= nodes[at.PILE + shape]:
        pick -= nodes[at.PILE + shape]
        shape += 1
    if rng.random() < (_EXPLORATION_RATE_IF_SCARCE if len(search.reach) else _EXPLORATION_RATE):
        child = SIZE * rng.integers(1, nodes[at.CHILDREN_END] // SIZE)
        if not nodes[child + at.SOLVED]:
            return int(child)
    return best_child(search, ROOT, shape)
