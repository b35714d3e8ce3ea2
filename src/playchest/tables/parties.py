"""A party: a host and the devices that it has invited, who go from table to table together."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from http import HTTPStatus
from random import Random

from playchest.ai.bot import default_level
from playchest.core.json_type import Json
from playchest.tables.auth import Auth, invitation, parties_of, place_hash
from playchest.tables.errors import Cause, Refusal
from playchest.tables.limits import MAX_GUESTS
from playchest.tables.party_storage import Credential, Member, Party, PartyStore, Role
from playchest.tables.repository import Repository
from playchest.tables.setup import Seat
from playchest.tables.storage import MOVED, REVOKED, Event, Selection, Store, Ticket
from playchest.tables.table import Table
from playchest.tables.tokens import new_id, new_secret

_MAX_TABLES_TOLD = 200
"""At any further unfinished table, a live connection notices within one beat."""


class Parties:
    def __init__(
        self,
        store: Store,
        repository: Repository,
        auth: Auth,
        clock: Callable[[], float],
        rng: Random,
    ) -> None:
        self._store = store
        self._repository = repository
        self._auth = auth
        self._clock = clock
        self._rng = rng

    @property
    def _stored(self) -> PartyStore:
        return parties_of(self._store)

    def describe(self, token: str) -> Json:
        """Where a member is wanted now. The host is told of the guests too."""
        member, table_id, cause = self._auth.member_with(token), None, None
        try:
            table_id = self._auth.place_of(member)
        except Refusal as refusal:
            cause = refusal.cause
        others = self.with_role(member.party, Role.GUEST) if member.role == Role.HOST else []
        guests = [
            {"id": each.id, "name": each.name, "picture": each.picture}
            | {"alias": self._alias_of(each), "joined": self.has_joined(each.id)}
            for each in others
        ]
        return {"table": table_id, "cause": cause, "guests": guests}

    def _alias_of(self, guest: Member) -> str:
        """That of her latest seat."""
        for ticket in self._tickets_of(guest, None, 1):
            with suppress(Refusal):  # unreadable
                return self._repository.load(ticket.table_id).setup.seats[ticket.seats[0]].alias
        return ""

    def erase_name_at(self, table_id: str, seat: int) -> None:
        """Of the guest in that seat, if there is one."""
        for ticket in self._store.tickets_at(table_id):
            is_guests = ticket.member and not ticket.host and seat in ticket.seats
            if is_guests and not ticket.lost and (guest := self._stored.member(str(ticket.member))):
                self._stored.put_member(guest._replace(name=""))

    def host_with(self, token: str) -> Member:
        member = self._auth.member_with(token)
        if member.role != Role.HOST:
            raise Refusal(HTTPStatus.FORBIDDEN, "not_host", "only the party's host may do that")
        return member

    def form(self, token_hash: str | None, table_id: str, kept: bool) -> Member:
        """A new party at this table. Gives its host."""
        party = Party(new_id(self._rng), table_id, self._clock(), kept)
        host = Member(new_id(self._rng), party.id, Role.HOST)
        self._stored.put_party(party)
        self._stored.put_member(host)
        self._stored.replace_credentials(host.id, [Credential(token_hash)])
        return host

    def host_at(self, table: Table) -> Member:
        """A table that has no party gets one, to which its host's token then belongs."""
        tickets = self._store.tickets_at(table.id)
        own = next(each for each in tickets if each.host)
        if own.member:
            return self.member(own.member)
        host = self.form(own.token_hash, table.id, table.kept)
        self._store.replace_tickets(table.id, [own._replace(token_hash=None, member=host.id)])
        return host

    def member(self, member_id: str) -> Member:
        member = self._stored.member(member_id)
        assert member, "a member is deleted with its tickets"
        return member

    def with_role(self, party_id: str, role: Role) -> list[Member]:
        return [each for each in self._stored.members(party_id) if each.role == role]

    def has_joined(self, member_id: str) -> bool:
        return any(each.token_hash for each in self._stored.credentials(member_id))

    def table_of(self, party_id: str) -> str | None:
        """None if it was deleted."""
        party = self._stored.party(party_id)
        return party.table_id if party and self._store.tickets_at(party.table_id) else None

    def require_room(self, party_id: str, newcomers: int) -> None:
        if len(self.with_role(party_id, Role.GUEST)) + newcomers > MAX_GUESTS:
            detail = f"a party has {MAX_GUESTS} guests at most; remove one first"
            raise Refusal(HTTPStatus.FORBIDDEN, "party_full", detail)

    def seat_guest(
        self, party_id: str, member_id: str | None, seat: Seat
    ) -> tuple[str, str | None]:
        """The guest's id, and a code unless a device has joined. Earlier codes go on working."""
        member_id = member_id or new_id(self._rng)
        self._stored.put_member(Member(member_id, party_id, Role.GUEST, seat.name, seat.picture))
        if self.has_joined(member_id):
            return member_id, None
        code, earlier = new_secret(self._rng), self._stored.credentials(member_id)
        # The first is the likeliest to have been sent.
        kept = [*earlier[:1], *earlier[1:][-8:], invitation(Role.GUEST, code)]
        self._stored.replace_credentials(member_id, kept)
        return member_id, code

    def invite_onlookers(self, party_id: str) -> tuple[str, str]:
        """Their member's id, and a code in place of the last."""
        new = Member(new_id(self._rng), party_id, Role.ONLOOKERS)
        [member, *_] = self.with_role(party_id, Role.ONLOOKERS) or [new]
        self._stored.put_member(member)
        return member.id, self.invite_again(member)

    def invite_again(self, member: Member) -> str:
        """The member's device and link stop working, at every table."""
        self._revoke(member, Cause.REPLACED)
        code = new_secret(self._rng)
        self._stored.replace_credentials(member.id, [invitation(member.role, code)])
        return code

    def remove(self, token: str, member_id: str) -> None:
        """A robot takes the guest's seat in the games that go on, and in a rematch."""
        host = self.host_with(token)
        for member in self.with_role(host.party, Role.GUEST):
            if member.id == member_id:
                for table, ticket in self._revoke(member, Cause.REMOVED):
                    if not ticket.lost:
                        self._fill_seat(table, ticket.seats[0])
                self._stored.delete_member(member.id)

    def move(self, party_id: str, table_id: str) -> None:
        """The devices at the table that it leaves learn of it by an event."""
        party, now = self._stored.party(party_id), self._clock()
        assert party, "a party is deleted with its members"
        if party.table_id != table_id:
            with suppress(Refusal):  # deleted or unreadable
                left = self._repository.load(party.table_id)
                if left.moved_to != table_id:
                    left.add(Event(MOVED, None, table_id, now))
                    self._repository.save(left)
        self._stored.put_party(party._replace(table_id=table_id, changed_at=now))

    def note_deleted(self, tickets: Sequence[Ticket]) -> None:
        """After their table has gone. A party with no table and no guest goes too."""
        if self._store.parties is None:
            return
        hashes = [
            each.token_hash or place_hash(each.member or "", each.table_id) for each in tickets
        ]
        self._stored.note_revoked(hashes, Cause.DELETED, self._clock())
        for host in (self.member(each.member) for each in tickets if each.host and each.member):
            if not (self.with_role(host.party, Role.GUEST) or self._tickets_of(host, None, 1)):
                self._dissolve(host.party)

    def expire(self, moment: float, limit: int) -> None:
        for party_id in self._stored.idle_since(moment, limit):
            self._dissolve(party_id)

    def _dissolve(self, party_id: str) -> None:
        for member in self._stored.members(party_id):
            self._note_revoked(member, Cause.DELETED)
        self._stored.delete_party(party_id)

    def _revoke(self, member: Member, cause: Cause) -> list[tuple[Table, Ticket]]:
        """Gives the tables at which it could still play or watch."""
        self._note_revoked(member, cause)
        latest = self._tickets_of(member, None, 1)
        places = []
        for ticket in {*latest, *self._tickets_of(member, False, _MAX_TABLES_TOLD)}:
            with suppress(Refusal):  # unreadable
                table = self._repository.load(ticket.table_id)
                table.add(Event(REVOKED, None, "", table.changed_at))
                self._repository.save(table)
                places.append((table, ticket))
        return places

    def _note_revoked(self, member: Member, cause: Cause) -> None:
        hashes = [one for each in self._stored.credentials(member.id) for one in each if one]
        self._stored.note_revoked(hashes, cause, self._clock())

    def _tickets_of(self, member: Member, finished: bool | None, limit: int) -> list[Ticket]:
        return self._store.recent(Selection((), finished, members=[member.id]), 0, limit)

    def _fill_seat(self, table: Table, seat: int) -> None:
        """The last person's seat goes to the host instead."""
        people = [at for at, each in enumerate(table.upcoming.seats) if not each.bot]
        bot = default_level(table.setup.game) if people != [seat] else None
        table.reseat(seat, bot, False, self._clock())
        self._repository.save(table)
