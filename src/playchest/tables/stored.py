"""What is kept about a table, and the store that keeps it."""

from collections.abc import Collection, Sequence
from typing import Final, NamedTuple, Protocol

from playchest.core.rules import Json

MOVE: Final = "move"
TAKE_BACK: Final = "take_back"


class Event(NamedTuple):
    """One entry of a table's append-only log."""

    kind: str
    seat: int | None
    """Who did it; None for chance."""
    text: str
    """The notation of the move that was made or taken back."""
    at: float


class StoredTable(NamedTuple):
    id: str
    setup: Json
    secret: str
    """Seeds the bots. It never leaves the server."""
    created_at: float
    events: Sequence[Event]


class Ticket(NamedTuple):
    """The right to some seats at one table. Only hashes of tokens and codes are kept."""

    table_id: str
    seats: tuple[int, ...]
    host: bool = False
    token_hash: str | None = None
    """None while an invitation is unused."""
    code_hash: str | None = None


class Conflict(Exception):
    """Someone else changed the table first."""


class StoreError(Exception):
    """The store cannot be read or written. The message says why."""


class Store(Protocol):
    """Each method is one transaction, durable once it returns, and may raise StoreError."""

    def create(self, table: StoredTable, tickets: Sequence[Ticket], /) -> None: ...

    def load(self, table_id: str) -> StoredTable | None: ...

    def append(self, table_id: str, first_number: int, events: Sequence[Event], /) -> None:
        """Add events, numbered from 0 per table. Raises Conflict if that number is taken."""

    def delete(self, table_id: str) -> None: ...

    def ticket(self, token_hash: str) -> Ticket | None: ...

    def host_ticket(self, table_id: str) -> Ticket | None: ...

    def claim(self, code_hash: str, token_hash: str) -> Ticket | None:
        """Bind an invitation to a token. None if it is unknown or bound to another token."""

    def recent(self, token_hashes: Collection[str] | None, skip: int, limit: int) -> list[Ticket]:
        """These tokens' tickets (None: every host's), the table last played first."""
