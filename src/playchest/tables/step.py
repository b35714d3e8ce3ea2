"""One change to a table's game."""

from typing import NamedTuple

from playchest.core.game import State
from playchest.tables.storage import Event


class Step(NamedTuple):
    event: Event
    state: State
    """After it."""
    length: int
    """Of that state's log."""
