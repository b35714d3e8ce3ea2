"""What the kernels that play whole games share: filling in a batch."""

from collections.abc import Sequence

from playchest.accel.buffers import Ints
from playchest.accel.jit import ints, jit
from playchest.ai.batch import MAX_SEATS, MAX_TURNS, Batch, BatchOrder
from playchest.ai.careless import blind_lots


def level_numbers(levels: Sequence[str], known: Sequence[str]) -> Ints:
    """Each level's index. `careless` comes after all of those, plus its lots of blind choices."""
    lots = map(blind_lots, levels)
    return ints(
        known.index(level) if blind is None else len(known) + blind
        for level, blind in zip(levels, lots, strict=True)
    )


def new_batch(order: BatchOrder, endings: int) -> Batch:
    outcomes = 1 + 4 * order.games if order.lists_outcomes else 0
    lengths = (1, MAX_SEATS << MAX_SEATS, endings, MAX_TURNS + 1, order.traced_moves, outcomes)
    return Batch(
        order.key, order.first, order.games, order.is_paired, order.rotates, *map(ints, lengths)
    )


@jit
def trace(moves: Ints, move: int) -> None:
    if len(moves) and moves[0] + 1 < len(moves):
        moves[0] += 1
        moves[moves[0]] = move


@jit
def count(batch: Batch, first_bot: int, winners: int, ending: int, turns: int, steps: int) -> None:
    batch.steps[0] += steps
    batch.winners[first_bot << MAX_SEATS | winners] += 1
    batch.endings[ending] += 1
    batch.turns[min(turns, MAX_TURNS)] += 1
    if len(batch.outcomes):
        for number in (winners, ending, turns, steps):
            trace(batch.outcomes, number)
