"""How far a take-back goes. It passes the bots' moves, since the same cards and dice come again."""

from collections.abc import Collection, Sequence

from playchest.core.game import State, spec_of
from playchest.tables.setup import Setup
from playchest.tables.step import Step


def last_move_by(seats: Collection[int], steps: Sequence[Step], setup: Setup) -> int | None:
    """The place in the log of these seats' last move, if only bots have acted since."""
    for at in reversed(range(len(steps))):
        seat = steps[at].event.seat
        # A throw or a card belongs to whoever asked for it.
        mover = steps[at - 1].event.seat if seat is None and at else seat
        if mover is None or not setup.seats[mover].bot:
            return at if seat in seats else None
    return None


def last_choice_by(seats: Collection[int], steps: Sequence[Step], setup: Setup) -> int | None:
    """The same, but past the end of that turn if it left nothing to choose, as a last die does."""
    last = last_move_by(seats, steps, setup)
    if last is None:
        return None
    seat = steps[last].event.seat
    has_turn_passed = last < len(steps) - 1 or steps[last].state.actor != seat
    for at in range(last, -1, -1) if has_turn_passed else [last]:
        event = steps[at].event
        if event.seat not in (seat, None):
            break
        before = steps[at - 1].state if at else setup.game.start()
        if event.seat is not None and _was_chosen(event.text, before):
            return at
    return None


def _was_chosen(move: str, before: State) -> bool:
    shared = spec_of(before.game).shared_moves
    return move in shared or sum(each not in shared for each in before.moves()) > 1
