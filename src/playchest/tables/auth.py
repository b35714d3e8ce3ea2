"""Who may come to a table: tokens, invitations, and following a rematch."""

from http import HTTPStatus
from random import Random

from playchest.core.json_type import Json
from playchest.tables.errors import Cause, Refusal, no_table
from playchest.tables.storage import Store, Ticket
from playchest.tables.tokens import derive, digest, new_secret

_MARK_SIGN = "-"


class Auth:
    def __init__(self, store: Store, rng: Random, owner_key: str) -> None:
        self._store = store
        self._rng = rng
        self._owner_hash = digest(owner_key)

    def is_owner(self, token: str) -> bool:
        return digest(token) == self._owner_hash

    def admit(self, token: str, table_id: str) -> Ticket:
        """What a token may do at a table. The owner key stands in for every host's token."""
        if not token:
            detail = "send the table's token as 'Authorization: Bearer TOKEN'"
            raise Refusal(HTTPStatus.UNAUTHORIZED, "no_token", detail)
        if (token_hash := digest(token)) == self._owner_hash:
            tickets = self._store.tickets_at(table_id) if table_id.isalnum() else []
            ticket = next((each for each in tickets if each.host), None)
        else:
            ticket = self._store.ticket(token_hash)
            is_here = ticket and ticket.table_id == table_id
            # A token that has moved on from a deleted table has both a ticket and a cause.
            cause = None if is_here else self._store.why_revoked(token_hash)
            if ticket is None or cause:
                detail = "this token is not known"
                raise Refusal(HTTPStatus.UNAUTHORIZED, "unknown_token", detail, cause)
        if ticket is None or ticket.table_id != table_id:
            raise no_table()
        return ticket

    def join(self, code: str, nonce: str = "") -> Json:
        nonce = nonce or new_secret(self._rng)
        token = _onlookers_token(code)
        ticket = self._store.ticket(digest(token))
        if ticket is None:
            # Derived, so that a retry gets the same token although only its hash is kept.
            token = derive(code, nonce)
            ticket = self._store.claim(digest(code), digest(token))
        if ticket is None:
            is_used = self._store.ticket_with_code(digest(code)) is not None
            cause = Cause.USED if is_used else self._store.why_revoked(digest(code))
            detail = "this code is unknown or used"
            raise Refusal(HTTPStatus.NOT_FOUND, "no_invitation", detail, cause)
        return {"id": ticket.table_id, "token": token}

    def follow(self, token: str, rematch: str) -> Json:
        """Exchange an admitted token for one at the rematch. Asking again gives the same."""
        if self.is_owner(token):
            return {"id": rematch, "token": token}
        next_token = derive(token, rematch)
        mark = _mark(digest(token), rematch)
        ticket = self._store.claim(mark, digest(next_token))
        if ticket is None:
            detail = "the rematch was deleted, or this seat was given to someone else"
            cause = self._store.why_revoked(mark)
            raise Refusal(HTTPStatus.NOT_FOUND, "no_invitation", detail, cause)
        return {"id": ticket.table_id, "token": next_token}


def invitation(table_id: str, seat: int | None, code: str) -> Ticket:
    """For a seat, or for onlookers, who all get one token."""
    if seat is None:
        return Ticket(table_id, (), False, digest(_onlookers_token(code)), digest(code))
    return Ticket(table_id, (seat,), code_hash=digest(code))


def successor(ticket: Ticket, rematch: str) -> Ticket:
    """A ticket's twin at the rematch: for its holder to claim, or for its unused code."""
    code_hash = _mark(ticket.token_hash, rematch) if ticket.token_hash else ticket.code_hash
    return ticket._replace(table_id=rematch, token_hash=None, code_hash=code_hash)


def find_successor(store: Store, ticket: Ticket, rematch: str | None) -> Ticket | None:
    """None if there is no rematch, or the seat has gone to someone else there."""
    if not (rematch and ticket.token_hash):
        return None
    return store.ticket_with_code(_mark(ticket.token_hash, rematch))


def is_taken_up(ticket: Ticket) -> bool:
    """Whether some device has joined with its invitation, here or at an earlier table."""
    return ticket.token_hash is not None or (ticket.code_hash or "").startswith(_MARK_SIGN)


def _onlookers_token(code: str) -> str:
    return derive(derive(code, "onlookers"), "token")  # twice, so that no nonce gives the same


def _mark(token_hash: str, rematch: str) -> str:
    """Stands where a code's hash would. It is not hexadecimal, so no code leads to it."""
    return f"{_MARK_SIGN}{derive(token_hash, rematch)}"
