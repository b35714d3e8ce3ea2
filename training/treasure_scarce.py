"""Examples for the network that Treasure's hints use when the pile is short of a shape."""

from playchest.ai.treasure import evaluation, shapes
from playchest.ai.treasure.evaluation import OUTCOMES
from playchest.ai.treasure.search import new_search
from training.learner import Array, Examples, Generator
from training.treasure import play_for_examples

__all__ = [
    "EXAMPLES_A_ROUND",
    "INPUTS",
    "OUTCOMES",
    "PASSES",
    "ROUNDS",
    "generate_examples",
]

INPUTS = evaluation.INPUTS + shapes.INPUTS
ROUNDS, EXAMPLES_A_ROUND, PASSES = 350, 16384, 3


def generate_examples(weights: Array, examples: Examples, rng: Generator) -> None:
    play_for_examples(new_search(weights, 1, is_scarce=True), examples, rng)  # type: ignore[arg-type]
