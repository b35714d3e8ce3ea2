"""One table in memory: its log replayed, and the events that a command adds to it."""

import json
from collections.abc import Collection, Iterable
from dataclasses import replace
from hashlib import sha256
from http import HTTPStatus
from random import Random

from playchest.core.game import (
    View,
    legal_move,
    play_or_unseen,
    position_of,
    spec_of,
    view_after,
)
from playchest.core.given_chance import GivenChance
from playchest.core.json_type import Json
from playchest.core.move import CHANCE, Actor, Move, Moves
from playchest.tables.bot_turn import BotTurn
from playchest.tables.errors import Refusal
from playchest.tables.json_schema import SWITCH, TEXT, request
from playchest.tables.setup import Setup
from playchest.tables.step import Step
from playchest.tables.storage import (
    ALIAS,
    MOVE,
    MOVED,
    ONLOOKERS,
    REMATCH,
    RESEAT,
    RESIGN,
    REVOKED,
    TAKE_BACK,
    TAKE_BACKS,
    DamagedData,
    Event,
    StoredTable,
    Ticket,
    checked_stored,
)
from playchest.tables.take_backs import last_choice_by, last_move_by

_SITTER = request({"remote": SWITCH}, bot=TEXT)


class Table:
    """One that throws the dice and draws the cards itself. Each other mode is a subclass."""

    needs_notes = False
    """Whether its record always begins with the comments on who played, and how."""

    def __init__(self, stored: StoredTable) -> None:
        self.id = stored.id
        self.kept = stored.kept
        self.setup = Setup.from_stored(stored.setup)
        """With the seats as they are now, or as they were at the game's end."""
        self.upcoming = self.setup
        """With the seats as a rematch will have them."""
        self.state = self.setup.game.start()
        self.changed_at = self._created_at = stored.created_at
        self.steps: list[Step] = []
        """Every change to the game so far, those that were taken back included."""
        self.has_resigned = False
        self.has_onlookers = False
        self.rematch: str | None = None
        self.moved_to: str | None = None
        """The table to which its party went, unless that has come back."""
        self.saved = 0
        """How many events the store has."""
        self.admitted: dict[str, Ticket] = {}
        """By token, the tickets known to be good. No ticket is revoked without an event."""
        self._secret = stored.secret
        self._events: list[Event] = []
        self._standing: list[Step] = []
        """The moves that have not been taken back."""
        self._log: Moves = ()
        self._chance = GivenChance(self.setup.chance)
        """What the set-up gives, and what take-backs have put back."""
        self._last_views: dict[int | None, View] = {}
        self.catch_up(stored.events)

    @property
    def actor(self) -> Actor:
        """None once the game is over, by its rules or by resigning."""
        return None if self.has_resigned else self.state.actor

    @property
    def seat_on_turn(self) -> int | None:
        actor = self.actor
        return actor if isinstance(actor, int) else None

    @property
    def played_at(self) -> float | None:
        """The date in the record that it was opened from, until the game is played on."""
        return None if self._is_played_on else self.setup.played_at

    @property
    def started_at(self) -> float:
        """The game's date, which never moves."""
        return self.setup.played_at or self._created_at

    @property
    def _is_played_on(self) -> bool:
        return bool(self.steps) and self.steps[-1].event.at != self._created_at

    @property
    def is_unplayed_record(self) -> bool:
        """Whether it was opened from a record, and not played on."""
        return self.setup.from_record and not self._is_played_on

    @property
    def version(self) -> int:
        return len(self.steps)

    @property
    def revision(self) -> int:
        """Grows with every event, whether of the game or not."""
        return len(self._events)

    @property
    def arrangements(self) -> int:
        """How many events were not of the game."""
        return self.revision - self.version

    @property
    def chance_to_come(self) -> Moves:
        return self._chance.to_come

    @property
    def has_secret(self) -> bool:
        censor = spec_of(self.setup.game).secrets.censor
        return censor(position_of(self.state), self._log, None) != self._log

    @property
    def has_throws_left_out(self) -> bool:
        """Whether its log has throws that only stand in for those on a real board."""
        return self.setup.throws_left_out

    def view(self, seat: int | None, step: Step | None = None) -> View:
        """A seat's view of the game now, or after one of its steps."""
        state, log = (step.state, self._log_after(step)) if step else (self.state, self._log)
        view = self._last_views[seat] = view_after(self._last_views.get(seat), state, seat, log)
        return view

    def catch_up(self, stored_events: Iterable[Event]) -> None:
        for event in stored_events:
            self.add(event)
            self.saved += 1

    def unsaved(self) -> list[Event]:
        return self._events[self.saved :]

    def held_by(self, ticket: Ticket) -> tuple[int, ...]:
        return self.setup.hosts_seats if ticket.host else ticket.seats

    def moves_for(self, seats: Collection[int]) -> list[Move]:
        """What someone who holds these seats may play now."""
        state = self.state
        if self.has_resigned:
            return []
        if state.actor in seats:
            return list(state.moves())
        shared = spec_of(state.game).shared_moves
        return [move for move in state.moves() if seats and move in shared]

    def legal(self, text: str) -> Move:
        return legal_move(self.state, text)

    def take_back_point(self, seats: Collection[int], to_choice: bool = False) -> int | None:
        """How long the log would be after a take-back by these seats. None if they may not."""
        if not self.setup.take_backs or self.actor is None:
            return None
        return (last_choice_by if to_choice else last_move_by)(seats, self._standing, self.setup)

    def have_only_bots_moved(self, version: int) -> bool:
        """Since that version."""
        events = [step.event for step in self.steps[version:]]
        return 0 <= version <= self.version and all(
            each.kind == MOVE and (each.seat is None or self.setup.seats[each.seat].bot)
            for each in events
        )

    def play(self, seat: int | None, move: str, at: float, rng: Random) -> None:
        """A choice and the chance moves that follow it."""
        self.add(Event(MOVE, seat, move, at))
        self.settle_chance(at, rng)

    def follow(self, log: Iterable[Move], at: float) -> None:
        """Moves and chance outcomes that happened elsewhere."""
        for move in log:
            actor = self.state.actor
            self.add(Event(MOVE, actor if isinstance(actor, int) else None, move, at))

    def settle_chance(self, at: float, rng: Random) -> None:
        while self.state.actor is CHANCE:
            self.add(Event(MOVE, None, self._chance.outcome_in(self.state, rng), at))

    def take_back_to(self, length: int, at: float) -> None:
        while len(self._standing) > length:
            self.add(self._standing[-1].event._replace(kind=TAKE_BACK, at=at))

    def allow_take_backs(self, allowed: bool, at: float) -> None:
        if allowed != self.setup.take_backs:
            self.add(Event(TAKE_BACKS, None, "on" if allowed else "off", at))

    def reveal(self, index: int, text: str, at: float, rng: Random) -> None:
        detail = "cards can be entered only in a game that is entered by hand"
        raise Refusal(HTTPStatus.FORBIDDEN, "not_entered_by_hand", detail)

    def require_shareable(self) -> None:
        """Refuse if its seats cannot go to bots or to other devices."""

    def fields_of_mode(self) -> Json:
        """What a snapshot has besides the usual."""
        return {}

    def resign(self, seat: int, at: float) -> None:
        self.add(Event(RESIGN, seat, "", at))

    def reseat(self, seat: int, bot: str | None, remote: bool, at: float) -> None:
        self.add(Event(RESEAT, seat, json.dumps({"bot": bot, "remote": remote}), at))

    def bot_due_at(self, now: float) -> float | None:
        """When the bot on turn moves; None if no bot is on turn."""
        actor = self.actor
        if not isinstance(actor, int) or self.setup.seats[actor].bot is None:
            return None
        if self.changed_at > now:  # the clock was set back, which must not strand the bot
            return now
        return self.changed_at + self.setup.bot_delay

    def due_bot(self, now: float) -> BotTurn | None:
        due, seat = self.bot_due_at(now), self.state.actor
        if due is None or due > now or not isinstance(seat, int):
            return None
        seed = int.from_bytes(sha256(f"{self._secret} {len(self._log)}".encode()).digest())
        return BotTurn(self.view(seat), str(self.setup.seats[seat].bot), seed)

    def play_for_bot(self, move: str, now: float, rng: Random) -> None:
        """The move is dated when it fell due, so a table nobody watched catches up at once."""
        due, seat = self.bot_due_at(now), self.state.actor
        assert due is not None
        assert isinstance(seat, int)
        self.play(seat, move, due, rng)

    def add(self, event: Event) -> None:
        if event.kind == MOVE:
            move = self._move_of(event)
            if event.seat is None:
                self._chance.note_played()
            self.state, self._log = play_or_unseen(self.state, move), (*self._log, move)
            self._standing.append(Step(event, self.state, len(self._log)))
            self.steps.append(self._standing[-1])
        elif event.kind == TAKE_BACK and self._standing:
            if self._standing.pop().event.seat is None:
                self._chance.put_back(self._log[-1])
            self.state = self._standing[-1].state if self._standing else self.setup.game.start()
            self._log = self._log[:-1]
            self.steps.append(Step(event, self.state, len(self._log)))
        elif event.kind == RESIGN:
            self.has_resigned = True
            self.steps.append(Step(event, self.state, len(self._log)))
        elif event.kind in (RESEAT, ALIAS, ONLOOKERS, REMATCH, MOVED, REVOKED, TAKE_BACKS):
            self._rearrange(event)
        else:
            self._add_other(event)
        self._events.append(event)
        self.changed_at = event.at

    def _move_of(self, event: Event) -> Move:
        return self.legal(event.text)

    def _rearrange(self, event: Event) -> None:
        if event.kind == RESEAT:
            self._change_sitter(self._seat_of(event), json.loads(event.text))
        elif event.kind == ALIAS:
            self.setup, self.upcoming = (
                each.with_seat(self._seat_of(event), name="", alias=event.text)
                for each in (self.setup, self.upcoming)
            )
        elif event.kind == TAKE_BACKS:
            self.setup, self.upcoming = (
                replace(each, take_backs=event.text == "on") for each in (self.setup, self.upcoming)
            )
        elif event.kind == ONLOOKERS:
            self.has_onlookers = True
        elif event.kind == REMATCH:
            self.rematch = self.moved_to = event.text
        elif event.kind == MOVED:
            self.moved_to = event.text or None
        if event.kind in (RESEAT, ONLOOKERS, REVOKED):
            self.admitted.clear()

    def _change_sitter(self, seat: int, stored: object) -> None:
        """Who played a game that is over does not change."""
        sitter: Json = {"bot": None} | checked_stored(_SITTER, stored)
        self.upcoming = self.upcoming.with_seat(seat, **sitter, adapts=False)
        if self.actor is not None:
            self.setup = self.upcoming
        elif not self.setup.seats[seat].bot:
            self.setup = self.setup.with_seat(seat, remote=sitter["remote"])

    def _seat_of(self, event: Event) -> int:
        if event.seat is None or event.seat not in range(len(self.setup.seats)):
            raise DamagedData
        return event.seat

    def _add_other(self, event: Event) -> None:
        raise DamagedData

    def _log_after(self, step: Step) -> Moves:
        stands = 0 < step.length <= len(self._log) and self._standing[step.length - 1] is step
        return self._log[: step.length] if stands else step.state.log
