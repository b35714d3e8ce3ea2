"""What a host does: open a table, give out its seats, start a rematch, and clear it away."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from http import HTTPStatus
from random import Random

from playchest.core.errors import quote
from playchest.core.json_type import Json
from playchest.core.move import Moves
from playchest.tables.auth import find_successor, invitation, is_taken_up, successor
from playchest.tables.errors import Cause, Refusal, malformed
from playchest.tables.playing import MAX_VERSIONS, open_state
from playchest.tables.repository import Repository, table_from
from playchest.tables.setup import OwnBots, Seat, Setup, load_for
from playchest.tables.snapshots import MAX_STEPS
from playchest.tables.storage import ALIAS, ONLOOKERS, REMATCH, Event, Store, StoredTable, Ticket
from playchest.tables.table import Table
from playchest.tables.tokens import digest, new_secret

_EXPIRED_AT_ONCE = 20


class Hosting:
    def __init__(
        self,
        store: Store,
        repository: Repository,
        clock: Callable[[], float],
        rng: Random,
        own_bots: OwnBots,
    ) -> None:
        self.own_bots = own_bots
        self._store = store
        self._repository = repository
        self._clock = clock
        self._rng = rng

    def open(self, setup: Setup, kept: bool, log: Moves = ()) -> Json:
        stored, token = self._new_stored_table(setup, kept, log), new_secret(self._rng)
        codes = {at: new_secret(self._rng) for at, seat in enumerate(setup.seats) if seat.remote}
        tickets = [Ticket(stored.id, setup.hosts_seats, host=True, token_hash=digest(token))]
        tickets += [invitation(stored.id, seat, code) for seat, code in codes.items()]
        self._store.create(stored, tickets)
        invites = {str(seat): code for seat, code in codes.items()}
        return {"id": stored.id, "token": token, "invites": invites}

    def branch(self, ticket: Ticket, count: int) -> Json:
        """A new table, with everyone at one device, after the first so many moves of this one."""
        table = self._repository.load(ticket.table_id)
        state = open_state(table)
        log = state.log[:MAX_STEPS]
        if not 0 <= count <= len(log):
            raise malformed(f"moves must be from 0 to {len(log)}, not {quote(count)}")
        seats = tuple(replace(seat, remote=False) for seat in table.setup.seats)
        setup = replace(table.setup, seats=seats, entered_by_hand=False).played_anew()
        return self.open(setup.going_on_from(log[:count]), table.kept and ticket.host, log[:count])

    def reseat(self, ticket: Ticket, seat: int, wanted: Seat) -> Json:
        """Give a seat to a bot, a new guest or the host. Its old token or code stops working."""
        table = self._to_share(ticket)
        game, seats = table.setup.game, list(table.setup.seats)
        _require_seat(table, seat)
        own_bots = [*self.own_bots.get(game.name, ()), *(each.bot for each in seats if each.bot)]
        seats[seat] = wanted
        load_for(seats, game.name, game.options, own_bots=own_bots)
        table.reseat(seat, wanted.bot, wanted.remote, self._clock())
        self._repository.save(table)
        cause = Cause.ROBOT if wanted.bot else Cause.REPLACED if wanted.remote else Cause.HOST
        self._revoke(table.id, (seat,), cause)
        return {"code": self._invite(table, seat) if wanted.remote else None}

    def give_alias(self, ticket: Ticket, seat: int, alias: str) -> None:
        """The event tells other processes. It is dated so that the shelf keeps its order."""
        table = self._hosted(ticket)
        _require_seat(table, seat)
        table.add(Event(ALIAS, seat, alias, table.changed_at))
        self._repository.save(table)
        self._store.replace_setup(table.id, table.setup.as_json)

    def invite_onlookers(self, ticket: Ticket) -> Json:
        """A code for any number of onlookers. The one before it stops working."""
        table = self._to_share(ticket)
        table.add(Event(ONLOOKERS, None, "", self._clock()))
        self._repository.save(table)
        self._revoke(table.id, (), Cause.REPLACED)
        return {"code": self._invite(table, None)}

    def invitations(self, ticket: Ticket) -> Json:
        _require_host(ticket)
        guests = (each for each in self._store.tickets_at(ticket.table_id) if not each.host)
        return {
            "used": sorted({seat for each in guests if is_taken_up(each) for seat in each.seats})
        }

    def rematch(self, ticket: Ticket) -> str:
        """The next table's id. The host's first asking opens it."""
        table = self._repository.load(ticket.table_id)
        if table.rematch and (not ticket.host or self._store.tickets_at(table.rematch)):
            return table.rematch
        table, now = self._hosted(ticket), self._clock()
        stored = self._new_stored_table(table.setup.after(table.state.winners), table.kept, ())
        if table.has_onlookers:
            stored = stored._replace(events=[*stored.events, Event(ONLOOKERS, None, "", now)])
        table.add(Event(REMATCH, None, stored.id, now))
        self._repository.save(table)
        tickets = self._store.tickets_at(table.id)
        self._store.free_unused_codes(table.id)
        self._store.create(stored, [successor(each, stored.id) for each in tickets])
        return stored.id

    def delete(self, ticket: Ticket) -> None:
        _require_host(ticket)
        self._delete(ticket.table_id)

    def expire(self, idle_seconds: float) -> int:
        """Delete a few abandoned tables, so as not to hold up play. Gives how many."""
        abandoned = self._store.idle_since(self._clock() - idle_seconds, _EXPIRED_AT_ONCE)
        for table_id in abandoned:
            self._delete(table_id)
        return len(abandoned)

    def _delete(self, table_id: str) -> None:
        """Its guests keep their places: their tokens and links then open the newest rematch."""
        tickets = self._store.tickets_at(table_id)
        guests = [each for each in tickets if not each.host]
        moved = [each._replace(table_id=self._newest_table_of(each)) for each in guests]
        self._repository.delete(table_id)
        self._note_revoked(tickets, Cause.DELETED)
        for ticket in moved:
            if ticket.table_id != table_id:
                self._store.add_ticket(ticket)

    def _revoke(self, table_id: str, seats: tuple[int, ...], cause: Cause) -> None:
        here = self._store.tickets_at(table_id)
        self._note_revoked([each for each in here if not each.host and each.seats == seats], cause)
        self._store.revoke(table_id, seats)

    def _note_revoked(self, tickets: list[Ticket], cause: Cause) -> None:
        hashes = [one for each in tickets for one in (each.token_hash, each.code_hash) if one]
        self._store.note_revoked(hashes, cause.value, self._clock())

    def _newest_table_of(self, ticket: Ticket) -> str:
        with suppress(Refusal):  # a table that is unreadable must still be deletable
            while later := find_successor(
                self._store, ticket, self._repository.load(ticket.table_id).rematch
            ):
                ticket = later
        return ticket.table_id

    def _new_stored_table(self, setup: Setup, kept: bool, log: Moves) -> StoredTable:
        now = self._clock()
        table_id, secret = self._rng.randbytes(8).hex(), new_secret(self._rng)
        stored = StoredTable(table_id, setup.as_json, secret, now, (), kept)
        table = table_from(stored)
        table.follow(log, now)
        table.settle_chance(now, self._rng)
        return stored._replace(events=table.unsaved(), finished=table.actor is None)

    def _hosted(self, ticket: Ticket) -> Table:
        _require_host(ticket)
        table = self._repository.load(ticket.table_id)
        if table.arrangements >= MAX_VERSIONS:
            detail = "this table has been rearranged too often; start a new game"
            raise Refusal(HTTPStatus.FORBIDDEN, "too_long", detail)
        return table

    def _to_share(self, ticket: Ticket) -> Table:
        table = self._hosted(ticket)
        table.require_shareable()
        return table

    def _invite(self, table: Table, seat: int | None) -> str:
        code = new_secret(self._rng)
        self._store.add_ticket(invitation(table.id, seat, code))
        return code


def _require_seat(table: Table, seat: int) -> None:
    if not 0 <= seat < (count := len(table.setup.seats)):
        raise malformed(f"there is no seat {quote(seat)}; use 0 to {count - 1}")


def _require_host(ticket: Ticket) -> None:
    if not ticket.host:
        raise Refusal(HTTPStatus.FORBIDDEN, "not_host", "only the table's host may do that")
