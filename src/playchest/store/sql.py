"""The store, in SQL."""

import json
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, delete, insert, select, update

from playchest.store.database import Database
from playchest.store.schema import events, tables, tickets
from playchest.tables.stored import Event, StoredTable, Ticket

_EVENT_COLUMNS = [events.c[name] for name in Event._fields]


class SqlStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def create(self, table: StoredTable, new_tickets: Sequence[Ticket], /) -> None:
        row = {
            "id": table.id,
            "setup": json.dumps(table.setup),
            "secret": table.secret,
            "created_at": table.created_at,
            "changed_at": table.created_at,
        }
        rows = [ticket._asdict() | {"seats": json.dumps(ticket.seats)} for ticket in new_tickets]
        with self._database.writing() as connection:
            connection.execute(insert(tables), row)
            connection.execute(insert(tickets), rows)
            _insert_events(connection, table.id, 0, table.events)

    def load(self, table_id: str) -> StoredTable | None:
        log = select(*_EVENT_COLUMNS).where(events.c.table_id == table_id).order_by(events.c.number)
        with self._database.reading() as connection:
            # Events first: a table deleted between the two reads is then missing, not empty.
            history = [Event._make(row) for row in connection.execute(log)]
            row = connection.execute(select(tables).where(tables.c.id == table_id)).first()
        if row is None:
            return None
        return StoredTable(row.id, json.loads(row.setup), row.secret, row.created_at, history)

    def append(self, table_id: str, first_number: int, new_events: Sequence[Event], /) -> None:
        touch = update(tables).where(tables.c.id == table_id).values(changed_at=new_events[-1].at)
        with self._database.writing() as connection:
            _insert_events(connection, table_id, first_number, new_events)
            connection.execute(touch)

    def delete(self, table_id: str) -> None:
        with self._database.writing() as connection:
            connection.execute(delete(tables).where(tables.c.id == table_id))

    def ticket(self, token_hash: str) -> Ticket | None:
        return self._one_ticket(tickets.c.token_hash == token_hash)

    def host_ticket(self, table_id: str) -> Ticket | None:
        return self._one_ticket((tickets.c.table_id == table_id) & tickets.c.host)

    def claim(self, code_hash: str, token_hash: str) -> Ticket | None:
        invited = tickets.c.code_hash == code_hash
        bind = update(tickets).where(invited, tickets.c.token_hash.is_(None))
        with self._database.writing() as connection:
            connection.execute(bind.values(token_hash=token_hash))
        return self._one_ticket(invited & (tickets.c.token_hash == token_hash))

    def recent(self, token_hashes: Collection[str] | None, skip: int, limit: int) -> list[Ticket]:
        wanted = tickets.c.host if token_hashes is None else tickets.c.token_hash.in_(token_hashes)
        query = select(tickets).join(tables).where(wanted)
        query = query.order_by(tables.c.changed_at.desc(), tickets.c.id.desc())
        with self._database.reading() as connection:
            return [_ticket(row) for row in connection.execute(query.offset(skip).limit(limit))]

    def _one_ticket(self, wanted: ColumnElement[bool]) -> Ticket | None:
        with self._database.reading() as connection:
            row = connection.execute(select(tickets).where(wanted)).first()
        return None if row is None else _ticket(row)


def _insert_events(
    connection: Connection, table_id: str, first_number: int, new_events: Sequence[Event]
) -> None:
    rows = [
        event._asdict() | {"table_id": table_id, "number": number, "text": str(event.text)}
        for number, event in enumerate(new_events, start=first_number)
    ]
    if rows:
        connection.execute(insert(events), rows)


def _ticket(row: Row[Any]) -> Ticket:
    seats = tuple(json.loads(row.seats))
    return Ticket(row.table_id, seats, row.host, row.token_hash, row.code_hash)
