"""Parties, in place of tokens that were chained from one table to the next.

Each chain of rematches becomes a party, and each device in it a member with all its old tokens.
"""

import hmac
import json
import secrets
from base64 import urlsafe_b64encode
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

_MARK_SIGN = "-"


def upgrade() -> None:
    connection = op.get_bind()
    old = connection.execute(sa.text("SELECT * FROM tickets ORDER BY id")).all()
    rematches = connection.execute(
        sa.text("SELECT table_id, text FROM events WHERE kind = 'rematch'")
    ).all()
    with op.batch_alter_table("tickets") as batch:
        batch.drop_index("ix_tickets_code_hash")
        batch.drop_column("code_hash")
        batch.add_column(sa.Column("member", sa.String(32)))
        batch.add_column(sa.Column("lost", sa.String(16)))
        batch.create_index("ix_tickets_member", ["member"])
    _create_tables()
    successors = list(_successors(old, rematches))
    links = [*map(tuple, rematches), *((one.table_id, other.table_id) for one, other in successors)]
    party_of, place_of = _Groups(links), _Groups((_place(a), _place(b)) for a, b in successors)
    parties = defaultdict(list)
    for ticket in old:
        parties[party_of[ticket.table_id]].append(ticket)
    for tickets in parties.values():
        if any(each.code_hash or not each.host for each in tickets) or len(tickets) > 1:
            _store_party(tickets, place_of)


def _create_tables() -> None:
    op.create_table(
        "parties",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("table_id", sa.String(32), nullable=False),
        sa.Column("changed_at", sa.Double, nullable=False),
        sa.Column("kept", sa.Boolean, nullable=False),
    )
    op.create_table(
        "members",
        sa.Column("id", sa.String(32), primary_key=True),
        _reference("party", "parties.id"),
        sa.Column("role", sa.String(16), nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("picture", sa.Text, nullable=False),
    )
    op.create_table(
        "credentials",
        sa.Column("id", sa.Integer, primary_key=True),
        _reference("member", "members.id"),
        sa.Column("token_hash", sa.String(64), unique=True, index=True),
        sa.Column("code_hash", sa.String(64), unique=True, index=True),
    )


def _reference(name: str, target: str) -> sa.Column[str]:
    key = sa.ForeignKey(target, ondelete="CASCADE")
    return sa.Column(name, sa.String(32), key, nullable=False, index=True)


class _Groups:
    """Gives the same value for all that the pairs link, however indirectly."""

    def __init__(self, pairs: Iterable[Sequence[Hashable]]) -> None:
        self._parents: dict[Hashable, Hashable] = {}
        for one, other in pairs:
            if self[one] != self[other]:
                self._parents[self[other]] = self[one]

    def __getitem__(self, item: Hashable) -> Hashable:
        while item in self._parents:
            item = self._parents[item]
        return item


def _place(ticket: Any) -> Hashable:
    return ticket.table_id, ticket.seats, bool(ticket.host)


def _successors(tickets: Sequence[Any], rematches: Sequence[Any]) -> Iterable[tuple[Any, Any]]:
    """A ticket's twin at a rematch had, for its code, a mark made from the ticket's token."""
    by_code, next_tables = {each.code_hash: each for each in tickets}, defaultdict(list)
    for table_id, rematch in rematches:
        next_tables[table_id].append(rematch)
    for ticket in tickets:
        for rematch in next_tables[ticket.table_id] if ticket.token_hash else ():
            signed = hmac.digest(ticket.token_hash.encode(), rematch.encode(), "sha256")
            if twin := by_code.get(_MARK_SIGN + urlsafe_b64encode(signed[:24]).decode()):
                yield ticket, twin


def _store_party(tickets: Sequence[Any], place_of: _Groups) -> None:
    ids = {each.table_id for each in tickets}
    tables = {each: _run("SELECT * FROM tables WHERE id = :id", id=each).one() for each in ids}
    tickets = sorted(tickets, key=lambda each: (tables[each.table_id].created_at, each.id))
    newest, party = tables[tickets[-1].table_id], secrets.token_hex(8)
    _run(
        "INSERT INTO parties VALUES (:id, :table, :at, :kept)",
        id=party,
        table=newest.id,
        at=newest.changed_at,
        kept=bool(newest.kept),
    )
    members = defaultdict(list)
    for ticket in tickets:
        members["host" if ticket.host else place_of[_place(ticket)]].append(ticket)
    for own in members.values():
        _store_member(party, own, tables[own[-1].table_id].setup)


def _store_member(party: str, tickets: Sequence[Any], setup: str) -> None:
    member, last = secrets.token_hex(8), tickets[-1]
    codes = [
        None if (code := each.code_hash or _MARK_SIGN)[0] == _MARK_SIGN else code
        for each in tickets
    ]
    hashes = [(each.token_hash, code) for each, code in zip(tickets, codes, strict=True)]
    # A guest's ticket with neither had passed its code on to a rematch.
    is_member = last.host or any(map(any, hashes))
    if is_member:
        role = "host" if last.host else "guest" if json.loads(last.seats) else "onlookers"
        seat = _seat_of(last, setup) if role == "guest" else {}
        looks = {key: str(seat.get(key, "")) for key in ("name", "picture")}
        row = {"id": member, "party": party, "role": role} | looks
        _run("INSERT INTO members VALUES (:id, :party, :role, :name, :picture)", **row)
    for token, code in filter(any, hashes):
        _run(
            "INSERT INTO credentials (member, token_hash, code_hash)"
            " VALUES (:member, :token, :code)",
            member=member,
            token=token,
            code=code,
        )
    kept = {each.table_id: each.id for each in tickets}.values() if is_member else ()
    for ticket in tickets:
        change = "UPDATE tickets SET member = :member, token_hash = NULL"
        statement = change if ticket.id in kept else "DELETE FROM tickets"
        _run(f"{statement} WHERE id = :id", member=member, id=ticket.id)


def _seat_of(ticket: Any, setup: str) -> dict[str, object]:
    """A damaged table must not stop the upgrade."""
    try:
        return dict(json.loads(setup)["seats"][json.loads(ticket.seats)[0]])
    except (ValueError, LookupError, TypeError):
        return {}


def _run(statement: str, **values: object) -> sa.CursorResult[Any]:
    return op.get_bind().execute(sa.text(statement), values)
