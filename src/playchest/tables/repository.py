"""Tables between the store and memory."""

import logging
from collections import OrderedDict
from http import HTTPStatus
from json import JSONDecodeError

from playchest.core.errors import IllegalMove, OptionError
from playchest.tables.errors import Refusal, no_table
from playchest.tables.followed_table import FollowedTable
from playchest.tables.storage import DamagedData, Store, StoredTable
from playchest.tables.table import Table

_MAX_IN_MEMORY = 750
_DAMAGE = (DamagedData, IllegalMove, OptionError, JSONDecodeError)
"""Any other error is a bug, and is left to show its traceback."""

_log = logging.getLogger(__name__)


def table_from(stored: StoredTable) -> Table:
    is_entered = isinstance(stored.setup, dict) and stored.setup.get("entered_by_hand")
    return FollowedTable(stored) if is_entered else Table(stored)


class Repository:
    """Keeps recent tables replayed. The store stays the truth: a load asks it for news."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._tables: OrderedDict[str, Table] = OrderedDict()
        self.trusts_memory = False
        self.changed: set[str] = set()
        """The tables that were written to since this was last emptied."""

    def load(self, table_id: str) -> Table:
        table = self._tables.pop(table_id, None)
        try:
            if table and not table.unsaved():
                if not self.trusts_memory:
                    table.catch_up(self._store.events_from(table_id, table.saved))
            elif stored := self._store.load(table_id):
                table = table_from(stored)
            else:
                raise no_table()
        except _DAMAGE as error:
            # The cause stays out of the answer and the log, since it may quote a secret card.
            _log.error("table %s is unreadable (%s)", table_id, type(error).__name__)
            detail = "what is stored about this table is damaged"
            raise Refusal(HTTPStatus.INTERNAL_SERVER_ERROR, "unreadable_table", detail) from None
        self._tables[table_id] = table
        if len(self._tables) > _MAX_IN_MEMORY:
            self._tables.popitem(last=False)
        return table

    def in_memory(self, table_id: str) -> Table | None:
        """As this process last knew it, without asking the store."""
        table = self._tables.get(table_id)
        return None if table is None or table.unsaved() else table

    def save(self, table: Table) -> None:
        if events := table.unsaved():
            self.changed.add(table.id)
            self._store.append(table.id, table.saved, events, table.actor is None)
            table.saved += len(events)

    def delete(self, table_id: str) -> None:
        self.changed.add(table_id)
        self._tables.pop(table_id, None)
        self._store.delete(table_id)

    def forget(self, everything: bool) -> None:
        """After a failed batch, memory is ahead of the store."""
        for table_id in list(self._tables) if everything else self.changed:
            self._tables.pop(table_id, None)
        self.changed = set()
