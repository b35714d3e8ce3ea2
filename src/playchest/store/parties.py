"""Parties, their members and revoked tokens, in SQL."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import BindParameter, Table, bindparam, delete, exists, insert, select, update

from playchest.store.database import Database
from playchest.store.schema import credentials, members, parties, revocations, tickets
from playchest.tables.party_storage import REVOCATION_SECONDS, Credential, Member, Party, Role

# Built once, since building a statement takes several times as long as running it.
_KEY: BindParameter[str] = bindparam("key")
_KEYS: BindParameter[str] = bindparam("keys", expanding=True)
_BY_ID = {table: select(table).where(table.c.id == _KEY) for table in (parties, members)}
_CHANGE = {table: update(table).where(table.c.id == _KEY) for table in (parties, members)}
_ADD = {table: insert(table).inline() for table in (parties, members, credentials, revocations)}
_MEMBERS_OF = (
    select(members).where(members.c.party == _KEY).order_by(members.c.name, members.c.picture)
)
_WITH_CREDENTIAL = select(members, credentials.c.token_hash).join(credentials)
_HOLDERS = _WITH_CREDENTIAL.where(credentials.c.token_hash.in_(_KEYS))
_INVITED = _WITH_CREDENTIAL.where(credentials.c.code_hash == _KEY)
_CREDENTIALS = select(credentials).where(credentials.c.member == _KEY).order_by(credentials.c.id)
_DELETE_CREDENTIALS = delete(credentials).where(credentials.c.member == _KEY)
_CLAIM = update(credentials).where(
    credentials.c.code_hash == _KEY, credentials.c.token_hash.is_(None)
)
_REVOCATION = select(revocations).where(revocations.c.hash == _KEY)
_FORGET_REVOCATIONS = delete(revocations).where(
    (revocations.c.at < bindparam("before")) | revocations.c.hash.in_(_KEYS)
)


class SqlParties:
    def __init__(self, database: Database) -> None:
        self._batch = database.batch
        self._read = database.read
        self._write = database.write

    def put_party(self, party: Party, /) -> None:
        self._put(parties, party._asdict())

    def party(self, party_id: str, /) -> Party | None:
        return next(map(Party._make, self._read(_BY_ID[parties], {"key": party_id})), None)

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
        return next(map(_member, self._read(_BY_ID[members], {"key": member_id})), None)

    def members(self, party_id: str, /) -> list[Member]:
        return list(map(_member, self._read(_MEMBERS_OF, {"key": party_id})))

    def delete_member(self, member_id: str, /) -> None:
        with self._batch():
            self._write(delete(tickets).where(tickets.c.member == member_id))
            self._write(delete(members).where(members.c.id == member_id))

    def holders(self, token_hashes: Collection[str], /) -> dict[str, Member]:
        found = self._read(_HOLDERS, {"keys": list(token_hashes)})
        return {row.token_hash: _member(row) for row in found}

    def invited_by(self, code_hash: str, /) -> tuple[Member, Credential] | None:
        found = self._read(_INVITED, {"key": code_hash})
        return next(((_member(row), Credential(row.token_hash, code_hash)) for row in found), None)

    def credentials(self, member_id: str, /) -> list[Credential]:
        found = self._read(_CREDENTIALS, {"key": member_id})
        return [Credential(row.token_hash, row.code_hash) for row in found]

    def replace_credentials(self, member_id: str, new: Sequence[Credential], /) -> None:
        with self._batch():
            self._write(_DELETE_CREDENTIALS, {"key": member_id})
            for each in new:
                self._write(_ADD[credentials], {"member": member_id, **each._asdict()})

    def claim(self, code_hash: str, token_hash: str, /) -> bool:
        self._write(_CLAIM, {"key": code_hash, "token_hash": token_hash})
        return token_hash in self.holders([token_hash])

    def note_revoked(self, hashes: Collection[str], cause: str, at: float, /) -> None:
        with self._batch():
            self._write(
                _FORGET_REVOCATIONS, {"before": at - REVOCATION_SECONDS, "keys": list(hashes)}
            )
            for each in set(hashes):
                self._write(_ADD[revocations], {"hash": each, "cause": str(cause), "at": at})

    def why_revoked(self, secret_hash: str, /) -> str | None:
        return next((row.cause for row in self._read(_REVOCATION, {"key": secret_hash})), None)

    def _put(self, table: Table, row: dict[str, Any]) -> None:
        if self._read(_BY_ID[table], key := {"key": row["id"]}):
            self._write(_CHANGE[table], row | key)
        else:
            self._write(_ADD[table], row)


def _member(row: Any) -> Member:
    return Member(row.id, row.party, Role(row.role), row.name, row.picture)
