"""Parties, their members and revoked tokens, in SQL."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Table, delete, exists, insert, select, update

from playchest.store.database import Database
from playchest.store.schema import credentials, members, parties, revocations, tickets
from playchest.tables.party_storage import REVOCATION_SECONDS, Credential, Member, Party, Role

_WITH_CREDENTIAL = select(members, credentials.c.token_hash, credentials.c.code_hash).join(
    credentials
)


class SqlParties:
    def __init__(self, database: Database) -> None:
        self._batch = database.batch
        self._read = database.read
        self._write = database.write

    def put_party(self, party: Party, /) -> None:
        self._put(parties, party._asdict())

    def party(self, party_id: str, /) -> Party | None:
        found = self._read(select(parties).where(parties.c.id == party_id))
        return next(map(Party._make, found), None)

    def delete_party(self, party_id: str, /) -> None:
        self._write(delete(parties).where(parties.c.id == party_id))

    def idle_since(self, moment: float, limit: int, /) -> list[str]:
        has_table = exists().where(
            members.c.party == parties.c.id, tickets.c.member == members.c.id
        )
        idle = select(parties.c.id).where(
            parties.c.changed_at < moment, ~parties.c.kept, ~has_table
        )
        return [row.id for row in self._read(idle.limit(limit))]

    def put_member(self, member: Member, /) -> None:
        self._put(members, member._asdict() | {"role": member.role.value})

    def member(self, member_id: str, /) -> Member | None:
        return next(
            map(_member, self._read(select(members).where(members.c.id == member_id))), None
        )

    def members(self, party_id: str, /) -> list[Member]:
        query = select(members).where(members.c.party == party_id)
        return list(map(_member, self._read(query.order_by(members.c.name, members.c.picture))))

    def delete_member(self, member_id: str, /) -> None:
        with self._batch():
            self._write(delete(tickets).where(tickets.c.member == member_id))
            self._write(delete(members).where(members.c.id == member_id))

    def holders(self, token_hashes: Collection[str], /) -> dict[str, Member]:
        query = _WITH_CREDENTIAL.where(credentials.c.token_hash.in_(token_hashes))
        return {row.token_hash: _member(row) for row in self._read(query)}

    def invited_by(self, code_hash: str, /) -> tuple[Member, Credential] | None:
        found = self._read(_WITH_CREDENTIAL.where(credentials.c.code_hash == code_hash))
        return next(((_member(row), Credential(row.token_hash, code_hash)) for row in found), None)

    def credentials(self, member_id: str, /) -> list[Credential]:
        query = select(credentials).where(credentials.c.member == member_id)
        found = self._read(query.order_by(credentials.c.id))
        return [Credential(row.token_hash, row.code_hash) for row in found]

    def replace_credentials(self, member_id: str, new: Sequence[Credential], /) -> None:
        with self._batch():
            self._write(delete(credentials).where(credentials.c.member == member_id))
            for each in new:
                self._write(insert(credentials).values(member=member_id, **each._asdict()))

    def claim(self, code_hash: str, token_hash: str, /) -> bool:
        unused = (credentials.c.code_hash == code_hash, credentials.c.token_hash.is_(None))
        self._write(update(credentials).where(*unused).values(token_hash=token_hash))
        return token_hash in self.holders([token_hash])

    def note_revoked(self, hashes: Collection[str], cause: str, at: float, /) -> None:
        with self._batch():
            self._write(delete(revocations).where(revocations.c.at < at - REVOCATION_SECONDS))
            self._write(delete(revocations).where(revocations.c.hash.in_(hashes)))
            for each in set(hashes):
                self._write(insert(revocations).values(hash=each, cause=str(cause), at=at))

    def why_revoked(self, secret_hash: str, /) -> str | None:
        found = self._read(select(revocations).where(revocations.c.hash == secret_hash))
        return next((row.cause for row in found), None)

    def _put(self, table: Table, row: dict[str, Any]) -> None:
        is_it = table.c.id == row["id"]
        is_there = self._read(select(table.c.id).where(is_it))
        self._write((update(table).where(is_it) if is_there else insert(table)).values(row))


def _member(row: Any) -> Member:
    return Member(row.id, row.party, Role(row.role), row.name, row.picture)
