"""The store, over rows that the browser has fetched from IndexedDB and will write back.

A row is all about one table, as JSON. Rows lie in users' browsers, so every later release must
read this shape: see tests/pyodide_backend/stored.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from playchest.core.json_type import Json
from playchest.tables.storage import Conflict, DamagedData, Event, Selection, StoredTable, Ticket


class RowStore:
    """A row is replaced and never changed, so undoing a batch is only going back to the old."""

    parties = None

    def __init__(self, rows: Iterable[Json]) -> None:
        self._given = {row["id"]: row for row in rows}
        self._rows = dict(self._given)

    def changes(self) -> dict[str, Json | None]:
        """The rows to write, by id. None is to be deleted."""
        now = {table_id: self._rows.get(table_id) for table_id in self._given | self._rows}
        return {key: row for key, row in now.items() if row is not self._given.get(key)}

    @contextmanager
    def batch(self) -> Iterator[None]:
        before = dict(self._rows)
        try:
            yield
        except BaseException:
            self._rows = before
            raise

    def create(self, table: StoredTable, tickets: Sequence[Ticket], /) -> None:
        if table.id in self._rows:
            raise Conflict
        self._rows[table.id] = table._asdict() | {
            "changed_at": table.created_at,
            "events": [list(event) for event in table.events],
            "tickets": [ticket._asdict() for ticket in tickets],
        }

    def load(self, table_id: str) -> StoredTable | None:
        if (row := self._rows.get(table_id)) is None:
            return None
        row = {"finished": None} | row
        if not row.keys() >= set(StoredTable._fields):
            raise DamagedData
        table = StoredTable._make(row[field] for field in StoredTable._fields)
        return table._replace(events=self.events_from(table_id, 0))

    def events_from(self, table_id: str, first_number: int) -> list[Event]:
        events = self._part(table_id, "events")
        if not isinstance(events, list) or not all(map(_is_event, events)):
            raise DamagedData
        return list(map(Event._make, events[first_number:]))

    def append(
        self, table_id: str, first_number: int, events: Sequence[Event], finished: bool, /
    ) -> None:
        row = self._rows.get(table_id)
        if row is None or len(row["events"]) != first_number:
            raise Conflict
        log = [*row["events"], *map(list, events)]
        self._rows[table_id] = row | {
            "events": log,
            "changed_at": events[-1].at,
            "finished": finished,
        }

    def replace_setup(self, table_id: str, setup: Json, /) -> None:
        self._rows[table_id] = self._rows[table_id] | {"setup": setup}

    def without_finished(self) -> list[str]:
        return [row["id"] for row in self._rows.values() if row.get("finished") is None]

    def note_finished(self, table_id: str, finished: bool) -> None:
        self._rows[table_id] = self._rows[table_id] | {"finished": finished}

    def delete(self, table_id: str) -> None:
        self._rows.pop(table_id, None)

    def idle_since(self, moment: float, limit: int) -> list[str]:
        idle = (row for row in self._rows.values() if row["changed_at"] < moment)
        return [row["id"] for row in idle if not row["kept"]][:limit]

    def ticket(self, token_hash: str) -> Ticket | None:
        return next((each for each in self._tickets() if each.token_hash == token_hash), None)

    def tickets_at(self, table_id: str) -> list[Ticket]:
        stored = self._part(table_id, "tickets")
        return [
            Ticket(table_id, tuple(each["seats"]), each["host"], each["token_hash"])
            for each in stored
        ]

    def replace_tickets(self, table_id: str, tickets: Sequence[Ticket], /) -> None:
        stored = [ticket._asdict() for ticket in tickets]
        self._rows[table_id] = self._rows[table_id] | {"tickets": stored}

    def recent(self, selection: Selection, skip: int, limit: int) -> list[Ticket]:
        token_hashes, finished, kept, _ = selection
        wanted = [
            ticket
            for ticket in self._tickets()
            if (ticket.host if token_hashes is None else ticket.token_hash in token_hashes)
            and finished in (None, self._rows[ticket.table_id].get("finished"))
            and kept in (None, self._rows[ticket.table_id].get("kept"))
        ]
        wanted.sort(key=lambda ticket: (self._rows[ticket.table_id]["changed_at"], ticket.table_id))
        return wanted[::-1][skip : skip + limit]

    def _part(self, table_id: str, name: str) -> list[Json]:
        part: list[Json] = self._rows.get(table_id, {}).get(name, [])
        return part

    def _tickets(self) -> list[Ticket]:
        return [ticket for table_id in self._rows for ticket in self.tickets_at(table_id)]


def _is_event(stored: object) -> bool:
    return isinstance(stored, list) and len(stored) == len(Event._fields)
