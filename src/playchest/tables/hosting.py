"""What a host does: open a table, give out its seats, start a rematch, and clear it away."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from http import HTTPStatus
from random import Random

from playchest.core.errors import quote
from playchest.core.given_chance import outcomes_in
from playchest.core.json_type import Json
from playchest.core.move import Moves
from playchest.core.unseen import states_of
from playchest.tables.auth import Auth, parties_of
from playchest.tables.errors import Cause, Refusal, malformed
from playchest.tables.parties import Parties
from playchest.tables.party_storage import Role
from playchest.tables.playing import MAX_VERSIONS, open_state
from playchest.tables.repository import Repository, table_from
from playchest.tables.setup import OwnBots, Seat, Setup, load_for
from playchest.tables.snapshots import MAX_STEPS
from playchest.tables.storage import (
    ALIAS,
    MOVED,
    ONLOOKERS,
    REMATCH,
    Event,
    Store,
    StoredTable,
    Ticket,
)
from playchest.tables.table import Table
from playchest.tables.tokens import digest, new_id, new_secret
from playchest.tables.winnable import SET_UPS_TRIED, is_hopeless

_EXPIRED_AT_ONCE = 20


class Hosting:
    def __init__(
        self,
        store: Store,
        repository: Repository,
        auth: Auth,
        parties: Parties,
        clock: Callable[[], float],
        rng: Random,
        own_bots: OwnBots,
    ) -> None:
        self.own_bots = own_bots
        self._store = store
        self._repository = repository
        self._auth = auth
        self._parties = parties
        self._clock = clock
        self._rng = rng

    def open(self, setup: Setup, kept: bool, log: Moves = (), resigned: bool = False) -> Json:
        """A table that belongs to no party yet."""
        if setup.has_guests:
            parties_of(self._store)
        stored, token = self._new_stored_table(setup, kept, log, resigned), new_secret(self._rng)
        if setup.has_guests:
            self._parties.form(digest(token), stored.id, kept)
            return self._seat_party(stored, setup, token, [None] * len(setup.seats))
        self._store.create(stored, [Ticket(stored.id, setup.hosts_seats, True, digest(token))])
        return {"id": stored.id, "token": token, "invites": {}}

    def open_for_party(
        self, setup: Setup, kept: bool, token: str, members: Sequence[str | None]
    ) -> Json:
        """`members` are by seat. A remote seat that names no guest of the party gets a new one."""
        party = self._parties.host_with(token).party
        guests = {each.id for each in self._parties.with_role(party, Role.GUEST)}
        known = [
            member if seat.remote and member in guests else None
            for seat, member in zip(setup.seats, members, strict=True)
        ]
        seated = list(filter(None, known))
        if len(set(seated)) < len(seated):
            raise malformed("a member has one seat at most")
        self._parties.require_room(party, sum(seat.remote for seat in setup.seats) - len(seated))
        return self._seat_party(self._new_stored_table(setup, kept), setup, token, known)

    def branch(self, ticket: Ticket, count: int, same_chance: bool = False) -> Json:
        """A new table, with everyone at one device, after the first so many moves of this one."""
        table = self._repository.load(ticket.table_id)
        state = open_state(table)
        log = state.log[:MAX_STEPS]
        if not 0 <= count <= len(log):
            raise malformed(f"moves must be from 0 to {len(log)}, not {quote(count)}")
        seats = tuple(replace(seat, remote=False) for seat in table.setup.seats)
        setup = replace(table.setup, seats=seats, entered_by_hand=False).played_anew()
        setup = replace(setup, throws_left_out=table.has_throws_left_out)
        if same_chance:
            setup = replace(setup, chance=outcomes_in(states_of(state)) + table.chance_to_come)
        return self.open(setup.going_on_from(log[:count]), table.kept and ticket.host, log[:count])

    def reseat(self, ticket: Ticket, seat: int, wanted: Seat, same_device: bool = False) -> Json:
        """Give a seat to a bot, a guest or the host. Whoever had it loses this table."""
        table = self._to_share(ticket)
        game, seats = table.setup.game, list(table.upcoming.seats)
        _require_seat(table, seat)
        own_bots = [*self.own_bots.get(game.name, ()), *(each.bot for each in seats if each.bot)]
        seats[seat] = wanted
        load_for(seats, game.name, game.options, own_bots=own_bots)
        party, code = self._parties.host_at(table).party, None
        tickets = self._store.tickets_at(table.id)
        guest = next((each for each in tickets if not each.host and each.seats == (seat,)), None)
        if wanted.remote and not guest:
            self._parties.require_room(party, 1)
            member, code = self._parties.seat_guest(party, None, table.setup.seats[seat])
            tickets.append(Ticket(table.id, (seat,), member=member))
        elif guest:
            lost = None if wanted.remote else Cause.ROBOT if wanted.bot else Cause.HOST
            tickets[tickets.index(guest)] = guest._replace(lost=lost and lost.value)
        table.reseat(seat, wanted.bot, wanted.remote, self._clock())
        self._repository.save(table)
        self._store.replace_tickets(table.id, tickets)
        if wanted.remote and guest and guest.member and not same_device:
            code = self._parties.invite_again(self._parties.member(guest.member))
        if wanted.remote:
            self.gather(ticket)
        return {"code": code}

    def gather(self, ticket: Ticket) -> None:
        """Bring the party to this table."""
        table = self._to_share(ticket)
        if table.moved_to:
            table.add(Event(MOVED, None, "", self._clock()))
            self._repository.save(table)
        self._parties.move(self._parties.host_at(table).party, table.id)

    def allow_take_backs(self, ticket: Ticket, allowed: bool) -> None:
        """The event is dated so that the shelf keeps its order, and a bot its pace."""
        table = self._hosted(ticket)
        table.allow_take_backs(allowed, table.changed_at)
        self._repository.save(table)

    def give_alias(self, ticket: Ticket, seat: int, alias: str) -> None:
        """The event tells other processes. It is dated so that the shelf keeps its order."""
        table = self._hosted(ticket)
        _require_seat(table, seat)
        table.add(Event(ALIAS, seat, alias, table.changed_at))
        self._repository.save(table)
        self._store.replace_setup(table.id, table.setup.as_json)
        self._parties.erase_name_at(table.id, seat)

    def invite_onlookers(self, ticket: Ticket) -> Json:
        """A code for any number of onlookers. The one before it stops working."""
        table = self._to_share(ticket)
        table.add(Event(ONLOOKERS, None, "", self._clock()))
        self._repository.save(table)
        member, code = self._parties.invite_onlookers(self._parties.host_at(table).party)
        others = [each for each in self._store.tickets_at(table.id) if each.member != member]
        self._store.replace_tickets(table.id, [*others, Ticket(table.id, (), member=member)])
        self.gather(ticket)
        return {"code": code}

    def invitations(self, ticket: Ticket) -> Json:
        _require_host(ticket)
        joined = [
            each
            for each in self._store.tickets_at(ticket.table_id)
            if each.member and not each.host and self._parties.has_joined(each.member)
        ]
        return {
            "used": sorted(seat for each in joined if not each.lost for seat in each.seats),
            "returnable": sorted(seat for each in joined if each.lost for seat in each.seats),
        }

    def rematch(self, ticket: Ticket) -> str:
        """The id of the table at which the party plays on. The host's first asking opens it."""
        table = self._repository.load(ticket.table_id)
        if table.moved_to and ticket.member and not ticket.host:
            return self._auth.place_of(self._parties.member(ticket.member))
        table, now = self._hosted(ticket), self._clock()
        party = self._parties.host_at(table).party
        current = self._parties.table_of(party)
        if table.rematch and current and current != table.id:
            return current
        stored = self._new_stored_table(table.upcoming.after(table.state.winners), table.kept)
        table.add(Event(REMATCH, None, stored.id, now))
        self._repository.save(table)
        tickets = self._store.tickets_at(table.id)
        self._create_for_party(
            party, stored, [each._replace(table_id=stored.id) for each in tickets]
        )
        return stored.id

    def delete(self, ticket: Ticket) -> None:
        _require_host(ticket)
        self._delete(ticket.table_id)

    def expire(self, idle_seconds: float) -> int:
        """Delete a few abandoned tables, so as not to hold up play. Gives how many."""
        moment = self._clock() - idle_seconds
        abandoned = self._store.idle_since(moment, _EXPIRED_AT_ONCE)
        for table_id in abandoned:
            self._delete(table_id)
        if self._store.parties:
            self._parties.expire(moment, _EXPIRED_AT_ONCE)
        return len(abandoned)

    def _delete(self, table_id: str) -> None:
        tickets = self._store.tickets_at(table_id)
        self._repository.delete(table_id)
        self._parties.note_deleted(tickets)

    def _seat_party(
        self, stored: StoredTable, setup: Setup, token: str, members: Sequence[str | None]
    ) -> Json:
        host, invites = self._parties.host_with(token), {}
        tickets = [Ticket(stored.id, setup.hosts_seats, host=True, member=host.id)]
        for at, seat in enumerate(setup.seats):
            if seat.remote:
                member, invites[str(at)] = self._parties.seat_guest(host.party, members[at], seat)
                tickets.append(Ticket(stored.id, (at,), member=member))
        for onlookers in self._parties.with_role(host.party, Role.ONLOOKERS):
            tickets.append(Ticket(stored.id, (), member=onlookers.id))
        self._create_for_party(host.party, stored, tickets)
        codes = {seat: code for seat, code in invites.items() if code}
        return {"id": stored.id, "token": token, "invites": codes}

    def _create_for_party(self, party: str, stored: StoredTable, tickets: list[Ticket]) -> None:
        if any(not (each.host or each.seats) for each in tickets):
            watched = Event(ONLOOKERS, None, "", stored.created_at)
            stored = stored._replace(events=[*stored.events, watched])
        self._parties.move(party, stored.id)
        self._store.create(stored, tickets)

    def _new_stored_table(
        self, setup: Setup, kept: bool, log: Moves = (), resigned: bool = False
    ) -> StoredTable:
        """A set-up from which nobody could win is rolled again."""
        now = self._clock()
        stored = StoredTable(new_id(self._rng), setup.as_json, new_secret(self._rng), now, (), kept)
        for _ in range(SET_UPS_TRIED):
            table = table_from(stored)
            table.follow(log, now)
            table.settle_chance(now, self._rng)
            if log or not table.version or not is_hopeless(table.state):
                break
        if resigned and table.actor is not None and is_hopeless(table.state):
            table.resign(setup.hosts_seats[0], now)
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


def _require_seat(table: Table, seat: int) -> None:
    if not 0 <= seat < (count := len(table.setup.seats)):
        raise malformed(f"there is no seat {quote(seat)}; use 0 to {count - 1}")


def _require_host(ticket: Ticket) -> None:
    if not ticket.host:
        raise Refusal(HTTPStatus.FORBIDDEN, "not_host", "only the table's host may do that")
