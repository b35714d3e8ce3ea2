"""What is kept about a table, and the store that keeps it."""

from collections.abc import Collection, Sequence
from contextlib import AbstractContextManager
from typing import Final, NamedTuple, Protocol

from playchest.core.json_type import Json
from playchest.tables.errors import Refusal
from playchest.tables.party_storage import PartyStore
from playchest.tables.validation import check

MOVE: Final = "move"
"""The text is the move's notation."""
TAKE_BACK: Final = "take_back"
"""The text is the notation of the move that was taken back."""
TAKE_BACKS: Final = "take_backs"
"""They were switched "on" or "off"."""
RESIGN: Final = "resign"
"""The people ended a game that could no longer be won. It is no move, so no record shows it."""
REVEAL: Final = "reveal"
"""At a real table, a secret was entered or corrected. The text is its place in the log, and it."""
RESEAT: Final = "reseat"
"""The text is JSON: the seat's new `bot` and `remote`."""
ALIAS: Final = "alias"
"""A seat's name was erased from the set-up. The text is the alias that took its place."""
ONLOOKERS: Final = "onlookers"
"""A new link for onlookers was made."""
REMATCH: Final = "rematch"
"""The text is the id of the next table."""
MOVED: Final = "moved"
"""The party went to another table, whose id is the text. With no text, it has come back."""
REVOKED: Final = "revoked"
"""A token that had a place here has stopped working."""

PATIENCE_SECONDS = 3
"""How long a request waits for a store that is locked or does not answer."""


class Event(NamedTuple):
    """One entry of a table's append-only log."""

    kind: str
    seat: int | None
    """Who moved (None for chance), or which seat changed hands."""
    text: str
    at: float


class StoredTable(NamedTuple):
    id: str
    setup: Json
    secret: str
    """Seeds the bots. No answer holds it."""
    created_at: float
    events: Sequence[Event]
    kept: bool = False
    """The owner opened it, so it never expires."""
    finished: bool | None = None
    """Whether its game is over, which the events say too. Older releases did not note it."""


class Selection(NamedTuple):
    """Some of the tables. None stands for any."""

    token_hashes: Collection[str] | None = None
    """Without them, it is the hosts' tickets that are meant."""
    finished: bool | None = None
    kept: bool | None = None
    members: Collection[str] = ()
    """Their tickets count besides those of the tokens."""


class Ticket(NamedTuple):
    """The right to some seats at one table, which a token or a member of a party has."""

    table_id: str
    seats: tuple[int, ...]
    """A guest's seat; none for onlookers. A host holds whichever people are not remote now."""
    host: bool = False
    token_hash: str | None = None
    member: str | None = None
    lost: str | None = None
    """The cause, while a guest's seat is played by a robot or at the host's device."""


class Conflict(Exception):
    """Someone else changed the table first."""


class StoreError(Exception):
    """The store cannot be read or written. The message tells whoever runs the server why."""

    def __init__(self, message: str, public_cause: str = "the database does not answer") -> None:
        super().__init__(message)
        self.public_cause = public_cause
        """For players, so it names no host, user or path."""


class Locked(StoreError):
    """Another program is writing. Nothing was changed, and it may work in a moment."""

    def __init__(self) -> None:
        cause = "another program has locked the database"
        super().__init__(cause, cause)


class NoAnswer(StoreError):
    def __init__(self) -> None:
        super().__init__(f"the database has not answered for {PATIENCE_SECONDS} seconds")


class DamagedData(Exception):
    """What is stored about a table does not have the shape in which it was written."""


def checked_stored(schema: Json, found: object) -> Json:
    try:
        return check(schema, found)
    except Refusal as error:
        raise DamagedData from error


class Store(Protocol):
    """Any method may raise StoreError. Outside a batch, each is durable once it returns."""

    @property
    def parties(self) -> PartyStore | None:
        """None where there are no other devices."""

    def batch(self) -> AbstractContextManager[None]:
        """All that is written inside is made durable at the end, or none of it."""

    def create(self, table: StoredTable, tickets: Sequence[Ticket], /) -> None: ...

    def load(self, table_id: str) -> StoredTable | None: ...

    def events_from(self, table_id: str, first_number: int) -> list[Event]: ...

    def append(
        self, table_id: str, first_number: int, events: Sequence[Event], finished: bool, /
    ) -> None:
        """Add events, numbered from 0. If that number is taken, the batch raises Conflict."""

    def replace_setup(self, table_id: str, setup: Json, /) -> None:
        """Only to erase a name. Nothing else that is stored about a game ever changes."""

    def without_finished(self) -> list[str]:
        """The ids of the tables for which that is not noted."""

    def note_finished(self, table_id: str, finished: bool) -> None:
        """Unless it has been noted meanwhile."""

    def delete(self, table_id: str) -> None: ...

    def idle_since(self, moment: float, limit: int) -> list[str]:
        """The ids of tables that are not `kept` and were last changed before this moment."""

    def ticket(self, token_hash: str) -> Ticket | None: ...

    def tickets_at(self, table_id: str) -> list[Ticket]: ...

    def replace_tickets(self, table_id: str, tickets: Sequence[Ticket], /) -> None: ...

    def recent(self, selection: Selection, skip: int, limit: int) -> list[Ticket]:
        """The table last played first."""
