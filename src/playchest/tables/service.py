"""Every command that a device can give: JSON in, JSON out."""

import logging
from collections.abc import Callable
from http import HTTPStatus
from random import Random

from playchest.core.errors import IllegalMove, RecordError, quote
from playchest.core.game import parse_move, rules_of
from playchest.core.record import write_record
from playchest.core.rules import Json, Moves
from playchest.games import read_record
from playchest.tables.fields import Fields
from playchest.tables.refusal import Refusal, malformed
from playchest.tables.setup import Seat, Setup
from playchest.tables.snapshots import MOST_STEPS, snapshot, summary
from playchest.tables.stored import Conflict, Store, StoredTable, Ticket
from playchest.tables.table import Table
from playchest.tables.tokens import derive, digest, new_secret

SHELF_PAGE = 24
_MOST_SHELF_TOKENS = 1000
_LONGEST_TEXT = 200

_log = logging.getLogger(__name__)


class Tables:
    """The one authority on what happens at the tables. It keeps nothing in memory."""

    def __init__(
        self, store: Store, clock: Callable[[], float], rng: Random, owner_key: str
    ) -> None:
        self._store = store
        self._clock = clock
        self._rng = rng
        self._owner_hash = digest(owner_key)

    def open(self, body: object) -> Json:
        return self._open(Setup.from_request(body), ())

    def open_record(self, record: bytes) -> Json:
        """A table of people where a record stops."""
        try:
            state = read_record(record)
            if len(state.log) > MOST_STEPS:
                raise RecordError(f"a table takes a record of {MOST_STEPS} moves at most")
        except RecordError as error:
            raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, "bad_record", str(error)) from error
        return self._open(Setup(state.game, (Seat(),) * state.game.players), state.log)

    def join(self, body: object) -> Json:
        fields = Fields(body, "the request", ("code", "nonce"))
        code = fields.text("code", _LONGEST_TEXT)
        nonce = fields.text("nonce", _LONGEST_TEXT, "") or new_secret(self._rng)
        # Derived, so that a retry gets the same token although only its hash is kept.
        token = derive(code, nonce)
        ticket = self._store.claim(digest(code), digest(token))
        if ticket is None:
            raise Refusal(HTTPStatus.NOT_FOUND, "no_invitation", "this code is unknown or used")
        return {"id": ticket.table_id, "token": token}

    def admit(self, token: str | None, table_id: str) -> Ticket:
        """What a token may do at a table. The owner key stands in for every host's token."""
        if not token:
            detail = "send the table's token as 'Authorization: Bearer TOKEN'"
            raise Refusal(HTTPStatus.UNAUTHORIZED, "no_token", detail)
        if digest(token) == self._owner_hash:
            ticket = self._store.host_ticket(table_id)
        elif (ticket := self._store.ticket(digest(token))) is None:
            raise Refusal(HTTPStatus.UNAUTHORIZED, "unknown_token", "this token is not known")
        if ticket is None or ticket.table_id != table_id:
            raise _no_table()
        return ticket

    def look(self, ticket: Ticket, seat: int | None = None, since: int | None = None) -> Json:
        seat = _eyes(ticket, seat)
        return self._tell(self._up_to_date(ticket.table_id), ticket, seat, since)

    def move(self, ticket: Ticket, body: object, seat: int | None = None) -> Json:
        fields = Fields(body, "the request", ("version", "move"))
        version, text = fields.whole("version"), fields.text("move", _LONGEST_TEXT)

        def play(table: Table) -> None:
            mover = _mover(table, ticket, text)
            try:
                move = table.state.play(text).log[-1]
            except IllegalMove as error:
                raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, error.code, str(error)) from error
            table.play(mover, move, self._clock(), self._rng)

        return self._change(ticket, seat, version, play)

    def take_back(self, ticket: Ticket, body: object, seat: int | None = None) -> Json:
        version = Fields(body, "the request", ("version",)).whole("version")

        def undo(table: Table) -> None:
            if not table.may_take_back(ticket.seats):
                detail = "only your own last choice can be taken back, until the next roll or draw"
                if not table.setup.take_backs:
                    detail = "take-backs are switched off at this table"
                raise Refusal(HTTPStatus.FORBIDDEN, "no_take_back", detail)
            table.take_back(self._clock())

        return self._change(ticket, seat, version, undo)

    def record(self, ticket: Ticket) -> str:
        table = self._up_to_date(ticket.table_id)
        if table.has_secret:
            detail = "the record would give away a secret; ask again when the game is over"
            raise Refusal(HTTPStatus.CONFLICT, "secret", detail)
        return write_record(table.state)

    def delete(self, ticket: Ticket) -> None:
        if not ticket.host:
            raise Refusal(HTTPStatus.FORBIDDEN, "not_host", "only the host may delete a table")
        self._store.delete(ticket.table_id)

    def shelf(self, body: object) -> Json:
        """The tables that some tokens open, the one last played first."""
        fields = Fields(body, "the request", ("tokens", "skip"))
        tokens, skip = fields.items("tokens", _MOST_SHELF_TOKENS), fields.whole("skip", 0)
        if not all(isinstance(token, str) for token in tokens):
            raise malformed("tokens must be a list of text")
        if not 0 <= skip < 2**31:
            raise malformed(f"skip must be a count of tables, not {quote(skip)}")
        hashes = {digest(str(token)) for token in tokens}
        owner = self._owner_hash in hashes
        tickets = self._store.recent(None if owner else hashes, skip, SHELF_PAGE + 1)
        tables = [self._shelf_entry(ticket.table_id) for ticket in tickets[:SHELF_PAGE]]
        return {"tables": tables, "more": len(tickets) > SHELF_PAGE, "owner": owner}

    def _open(self, setup: Setup, log: Moves) -> Json:
        now = self._clock()
        table_id, secret = self._rng.randbytes(8).hex(), new_secret(self._rng)
        stored = StoredTable(table_id, setup.as_json(), secret, now, ())
        table = Table(stored)
        table.follow(log, now)
        table.settle_chance(now, self._rng)

        people = [index for index, seat in enumerate(setup.seats) if seat.bot is None]
        codes = {seat: new_secret(self._rng) for seat in people if setup.seats[seat].remote}
        token, own_seats = new_secret(self._rng), tuple(s for s in people if s not in codes)
        tickets = [Ticket(table_id, own_seats, host=True, token_hash=digest(token))]
        tickets += [Ticket(table_id, (s,), code_hash=digest(code)) for s, code in codes.items()]
        self._store.create(stored._replace(events=table.unsaved()), tickets)
        invites = {str(seat): code for seat, code in codes.items()}
        return {"id": table_id, "token": token, "invites": invites}

    def _shelf_entry(self, table_id: str) -> Json:
        try:
            table = self._load(table_id)
        except Refusal as refusal:
            return {"id": table_id, "unreadable": str(refusal)}
        return summary(table, table.state.view(None))

    def _change(
        self, ticket: Ticket, seat: int | None, version: int, command: Callable[[Table], None]
    ) -> Json:
        seat = _eyes(ticket, seat)
        while True:
            table = self._up_to_date(ticket.table_id)
            if version != table.version:
                detail = f"the game is at version {table.version}, not {quote(version)}; look again"
                raise Refusal(HTTPStatus.CONFLICT, "stale", detail)
            command(table)
            if self._save(table):
                return self._tell(self._up_to_date(table.id, table), ticket, seat, version)

    def _up_to_date(self, table_id: str, table: Table | None = None) -> Table:
        """The table once every bot move that has fallen due is made and stored."""
        while True:
            table = table or self._load(table_id)
            table.play_due_bots(self._clock(), self._rng)
            if self._save(table):
                return table
            table = None

    def _save(self, table: Table) -> bool:
        """False if someone else got there first, which leaves this copy of the table void."""
        if events := table.unsaved():
            try:
                self._store.append(table.id, table.saved, events)
            except Conflict:
                return False
            table.saved += len(events)
        return True

    def _load(self, table_id: str) -> Table:
        try:
            stored = self._store.load(table_id)
            if stored is None:
                raise _no_table()
            return Table(stored)
        except (ValueError, LookupError, TypeError) as error:
            # The cause stays out of the answer and the log, since it may quote a secret card.
            _log.error("table %s is unreadable (%s)", table_id, type(error).__name__)
            detail = "what is stored about this table is damaged"
            raise Refusal(HTTPStatus.INTERNAL_SERVER_ERROR, "unreadable_table", detail) from None

    def _tell(self, table: Table, ticket: Ticket, seat: int | None, since: int | None) -> Json:
        return snapshot(table, ticket.seats, seat, since, self._clock())


def _no_table() -> Refusal:
    return Refusal(HTTPStatus.NOT_FOUND, "no_table", "this token has no such table")


def _eyes(ticket: Ticket, seat: int | None) -> int | None:
    """Whose view a device gets. On a shared device it is nobody's, unless one seat asks."""
    if seat is None:
        return ticket.seats[0] if len(ticket.seats) == 1 else None
    if seat not in ticket.seats:
        detail = f"this token does not hold seat {quote(seat)}"
        raise Refusal(HTTPStatus.FORBIDDEN, "not_your_seat", detail)
    return seat


def _mover(table: Table, ticket: Ticket, text: str) -> int:
    """The seat that makes this move, if the ticket holds one that may."""
    actor, game = table.state.actor, table.setup.game
    if actor is None:
        raise Refusal(HTTPStatus.FORBIDDEN, "game_over", "the game is over")
    if isinstance(actor, int) and actor in ticket.seats:
        return actor
    try:
        shared = parse_move(game, text) in rules_of(game).shared_moves
    except IllegalMove:
        shared = False
    if shared and ticket.seats:
        return ticket.seats[0]
    raise Refusal(HTTPStatus.FORBIDDEN, "not_your_turn", f"it is the turn of seat {actor}")
