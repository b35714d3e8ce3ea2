"""Who may come to a table: tokens and invitations."""

from collections.abc import Callable, Collection
from http import HTTPStatus
from random import Random

from playchest.core.json_type import Json
from playchest.tables.errors import Cause, Refusal, needs_server, no_table
from playchest.tables.party_storage import Credential, Member, PartyStore, Role
from playchest.tables.storage import Store, Ticket
from playchest.tables.tokens import derive, digest, new_secret


class Auth:
    def __init__(
        self, store: Store, clock: Callable[[], float], rng: Random, owner_key: str
    ) -> None:
        self._store = store
        self._clock = clock
        self._rng = rng
        self._owner_hash = digest(owner_key)

    def is_owner(self, token: str) -> bool:
        return digest(token) == self._owner_hash

    def holders(self, token_hashes: Collection[str]) -> dict[str, Member]:
        return self._store.parties.holders(token_hashes) if self._store.parties else {}

    def admit(self, token: str, table_id: str) -> Ticket:
        """What a token may do at a table. The owner key stands in for every host's token."""
        token_hash = _hash_of(token)
        own = self._store.ticket(token_hash)
        if own and own.table_id == table_id:
            return own
        if own:
            raise no_table()
        member = None if token_hash == self._owner_hash else self.member_with(token)
        here = self._store.tickets_at(table_id) if table_id.isalnum() else []
        found = (each for each in here if (each.member == member.id if member else each.host))
        ticket = next(found, None)
        if ticket and not ticket.lost:
            return ticket
        if member and (cause := self._why_no_place(member.id, table_id, ticket)):
            raise _unknown_token(cause)
        raise no_table()

    def member_with(self, token: str) -> Member:
        token_hash, parties = _hash_of(token), self._store.parties
        if member := self.holders([token_hash]).get(token_hash):
            return member
        raise _unknown_token(parties.why_revoked(token_hash) if parties else None)

    def join(self, code: str, nonce: str = "") -> Json:
        parties, code_hash = parties_of(self._store), digest(code)
        found = parties.invited_by(code_hash)
        if found is None:
            raise no_invitation(parties.why_revoked(code_hash))
        member, credential = found
        # Derived, so that a retry gets the same token although only its hash is kept.
        token = derive(code, nonce or new_secret(self._rng))
        if member.role == Role.ONLOOKERS:
            token = _onlookers_token(code)
        table_id = self.place_of(member)
        if credential.token_hash not in (None, digest(token)):
            raise no_invitation(Cause.USED)
        if credential.token_hash is None:
            if not parties.claim(code_hash, digest(token)):
                raise no_invitation(Cause.USED)
            others = {each.code_hash or "" for each in parties.credentials(member.id)} - {code_hash}
            parties.note_revoked(others, Cause.USED, self._clock())
            parties.replace_credentials(member.id, [Credential(digest(token), code_hash)])
        return {"id": table_id, "token": token}

    def place_of(self, member: Member) -> str:
        """The table at which the party is now. It refuses if this member has no place there."""
        party = parties_of(self._store).party(member.party)
        here = self._store.tickets_at(party.table_id) if party else []
        ticket = next((each for each in here if each.member == member.id), None)
        if ticket is None or ticket.lost:
            raise no_invitation(
                ticket.lost if ticket else Cause.NOT_SEATED if here else Cause.DELETED
            )
        return ticket.table_id

    def _why_no_place(self, member_id: str, table_id: str, ticket: Ticket | None) -> str | None:
        if ticket:
            return ticket.lost
        return parties_of(self._store).why_revoked(place_hash(member_id, table_id))


def parties_of(store: Store) -> PartyStore:
    if store.parties is None:
        raise needs_server()
    return store.parties


def invitation(role: Role, code: str) -> Credential:
    """A guest's code is for one device. Onlookers all get one token."""
    token_hash = digest(_onlookers_token(code)) if role == Role.ONLOOKERS else None
    return Credential(token_hash, digest(code))


def place_hash(member_id: str, table_id: str) -> str:
    """Under which it is noted that a member's table was deleted."""
    return digest(f"{member_id} {table_id}")


def no_invitation(cause: str | None) -> Refusal:
    detail = "this code is unknown or used, or it has no place at the party's table"
    return Refusal(HTTPStatus.NOT_FOUND, "no_invitation", detail, cause)


def _hash_of(token: str) -> str:
    if not token:
        detail = "send the table's token as 'Authorization: Bearer TOKEN'"
        raise Refusal(HTTPStatus.UNAUTHORIZED, "no_token", detail)
    return digest(token)


def _unknown_token(cause: str | None) -> Refusal:
    return Refusal(HTTPStatus.UNAUTHORIZED, "unknown_token", "this token is not known", cause)


def _onlookers_token(code: str) -> str:
    return derive(derive(code, "onlookers"), "token")  # twice, so that no nonce gives the same
