"""One device following one table."""

from playchest.core.json_type import Json
from playchest.tables.door import Door
from playchest.tables.ledger import Ledger
from playchest.tables.playing import Playing
from playchest.tables.stored import Ticket


class Watch:
    def __init__(
        self, door: Door, ledger: Ledger, playing: Playing, token: str, table_id: str
    ) -> None:
        self._door = door
        self._ledger = ledger
        self._playing = playing
        self._token = token
        self._table_id = table_id
        self._ticket: Ticket | None = None
        self._admitted_at = -1

    def look(self, since: int | None, ask_store: bool) -> Json:
        """A snapshot. The store need not be asked about a move that this process has just made."""
        table = None if ask_store else self._ledger.in_memory(self._table_id)
        if not (table and self._ticket and table.arrangements == self._admitted_at):
            self._door.admit(self._token, self._table_id)
            table = self._playing.load(self._table_id)
            # Again, in case another process revoked it between those two reads.
            self._ticket = self._door.admit(self._token, self._table_id)
            self._admitted_at = table.arrangements
        return self._playing.tell(table, self._ticket, None, since)
