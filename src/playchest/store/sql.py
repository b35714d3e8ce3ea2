"""The store, in SQL."""

import json
from collections.abc import Sequence
from contextlib import AbstractContextManager
from functools import lru_cache
from typing import Any

from sqlalchemy import bindparam, delete, insert, select, update

from playchest.core.json_type import Json
from playchest.store.database import Database
from playchest.store.parties import SqlParties
from playchest.store.pubsub import PubSub
from playchest.store.schema import events, tables, tickets
from playchest.tables.storage import Event, Selection, StoredTable, Ticket

_THE_TABLE = tables.c.id == bindparam("table")
_ITS_TICKETS = tickets.c.table_id == bindparam("table")
_NOT_NOTED = tables.c.finished.is_(None)

_TABLE = select(tables).where(_THE_TABLE)
_TICKETS_AT = select(tickets).where(_ITS_TICKETS).order_by(tickets.c.id)

_ADD_TABLE = insert(tables)
_ADD_TICKET = insert(tickets).inline()
_DELETE_TICKETS = delete(tickets).where(_ITS_TICKETS)
_ADD_EVENT = insert(events)
_TOUCH = (
    update(tables).where(_THE_TABLE).values(changed_at=bindparam("at"), finished=bindparam("over"))
)
_EVENTS_FROM = (
    select(*(events.c[name] for name in Event._fields))
    .where(events.c.table_id == bindparam("table"), events.c.number >= bindparam("first"))
    .order_by(events.c.number)
)
_TICKET = select(tickets).where(tickets.c.token_hash == bindparam("hash"))


class SqlStore:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._read = database.read
        self._write = database.write
        self.pubsub = PubSub(database)
        self.parties = SqlParties(database)

    def batch(self) -> AbstractContextManager[None]:
        return self.database.batch()

    def create(self, table: StoredTable, new_tickets: Sequence[Ticket], /) -> None:
        with self.batch():
            row = {name: getattr(table, name) for name in table._fields if name != "events"}
            self._write(
                _ADD_TABLE, row | {"setup": json.dumps(table.setup), "changed_at": table.created_at}
            )
            self._add_tickets(new_tickets)
            self._add_events(table.id, 0, table.events)

    def load(self, table_id: str) -> StoredTable | None:
        # Events first: a table deleted between the two reads is then missing, not empty.
        log = self.events_from(table_id, 0)
        for row in self._read(_TABLE, {"table": table_id}):
            setup = json.loads(row.setup)
            return StoredTable(
                row.id, setup, row.secret, row.created_at, log, row.kept, row.finished
            )
        return None

    def events_from(self, table_id: str, first_number: int) -> list[Event]:
        return list(
            map(Event._make, self._read(_EVENTS_FROM, {"table": table_id, "first": first_number}))
        )

    def append(
        self, table_id: str, first_number: int, new_events: Sequence[Event], finished: bool, /
    ) -> None:
        with self.batch():
            touch = {"at": new_events[-1].at, "over": finished, "table": table_id}
            self.database.write_later(_TOUCH, [touch])
            self._add_events(table_id, first_number, new_events)
            self.pubsub.send(table_id)

    def replace_setup(self, table_id: str, setup: Json, /) -> None:
        changed = update(tables).where(_THE_TABLE).values(setup=json.dumps(setup))
        self._write(changed, {"table": table_id})

    def without_finished(self) -> list[str]:
        return [row.id for row in self._read(select(tables.c.id).where(_NOT_NOTED))]

    def note_finished(self, table_id: str, finished: bool) -> None:
        unknown = update(tables).where(_THE_TABLE, _NOT_NOTED)
        self._write(unknown.values(finished=finished), {"table": table_id})

    def delete(self, table_id: str) -> None:
        with self.batch():
            self._write(delete(tables).where(_THE_TABLE), {"table": table_id})
            self.pubsub.send(table_id)

    def idle_since(self, moment: float, limit: int) -> list[str]:
        idle = select(tables.c.id).where(tables.c.changed_at < moment, ~tables.c.kept)
        return [row.id for row in self._read(idle.limit(limit))]

    def ticket(self, token_hash: str) -> Ticket | None:
        return next(map(_ticket, self._read(_TICKET, {"hash": token_hash})), None)

    def tickets_at(self, table_id: str) -> list[Ticket]:
        return list(map(_ticket, self._read(_TICKETS_AT, {"table": table_id})))

    def replace_tickets(self, table_id: str, new_tickets: Sequence[Ticket], /) -> None:
        with self.batch():
            self._write(_DELETE_TICKETS, {"table": table_id})
            self._add_tickets(new_tickets)

    def recent(self, selection: Selection, skip: int, limit: int) -> list[Ticket]:
        token_hashes, finished, kept, members = selection
        wanted = ((tables.c.finished, finished), (tables.c.kept, kept))
        conditions = [column == value for column, value in wanted if value is not None]
        if token_hashes is None:
            # Walk the tables by their index, so that the owner's page never sorts them all.
            newest = select(tables.c.id).where(*conditions).order_by(tables.c.changed_at.desc())
            ids = [row.id for row in self._read(newest.offset(skip).limit(limit))]
            return [ticket for each in ids for ticket in self.tickets_at(each) if ticket.host]
        is_theirs = tickets.c.token_hash.in_(token_hashes) | tickets.c.member.in_(members)
        query = select(tickets).join(tables).where(is_theirs, tickets.c.lost.is_(None))
        query = query.where(*conditions).order_by(tables.c.changed_at.desc(), tickets.c.id.desc())
        return list(map(_ticket, self._read(query.offset(skip).limit(limit))))

    def _add_tickets(self, new_tickets: Sequence[Ticket]) -> None:
        if rows := [each._asdict() | {"seats": json.dumps(each.seats)} for each in new_tickets]:
            self._write(_ADD_TICKET, rows)

    def _add_events(self, table_id: str, first_number: int, new_events: Sequence[Event]) -> None:
        rows = [
            event._asdict() | {"table_id": table_id, "number": number, "text": str(event.text)}
            for number, event in enumerate(new_events, start=first_number)
        ]
        if rows:
            self.database.write_later(_ADD_EVENT, rows)


def _ticket(row: Sequence[Any]) -> Ticket:
    _, table_id, seats, host, *holder = row
    return Ticket(table_id, _seats(seats), bool(host), *holder)


@lru_cache(maxsize=128)
def _seats(stored: str) -> tuple[int, ...]:
    return tuple(json.loads(stored))
