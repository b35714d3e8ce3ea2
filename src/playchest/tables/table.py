"""One table in memory: its log replayed, and the events that a command adds to it."""

from collections.abc import Collection, Iterable
from hashlib import sha256
from random import Random
from typing import NamedTuple

from playchest.core.bot import Companion
from playchest.core.game import State, rules_of
from playchest.core.move import CHANCE, Move
from playchest.tables.setup import Seat, Setup
from playchest.tables.stored import MOVE, TAKE_BACK, Event, StoredTable


class Step(NamedTuple):
    """One change to the game, and the state after it."""

    event: Event
    state: State


class Table:
    def __init__(self, stored: StoredTable) -> None:
        self.id = stored.id
        self.setup = Setup.from_stored(stored.setup)
        self.created_at = stored.created_at
        self.steps: list[Step] = []
        """Every change so far, those that were taken back included."""
        self.saved = len(stored.events)
        """How many events the store has."""
        self._secret = stored.secret
        self._standing: list[Step] = []
        for event in stored.events:
            self._apply(event)

    @property
    def state(self) -> State:
        return self._standing[-1].state if self._standing else self.setup.game.start()

    @property
    def version(self) -> int:
        return len(self.steps)

    @property
    def changed_at(self) -> float:
        return self.steps[-1].event.at if self.steps else self.created_at

    @property
    def has_secret(self) -> bool:
        return self.state.view(None).log != self.state.log

    def unsaved(self) -> list[Event]:
        return [step.event for step in self.steps[self.saved :]]

    def moves_for(self, seats: Collection[int]) -> list[Move]:
        """What someone who holds these seats may play now."""
        state = self.state
        if state.actor in seats:
            return list(state.moves())
        shared = rules_of(state.game).shared_moves
        return [move for move in state.moves() if seats and move in shared]

    def may_take_back(self, seats: Collection[int]) -> bool:
        """Only one's own last move, and never across a chance move or the game's end."""
        if not self.setup.take_backs or self.state.actor is None or not self._standing:
            return False
        return self._standing[-1].event.seat in seats

    def play(self, seat: int, move: str, at: float, rng: Random) -> None:
        """A choice and the chance moves that follow it."""
        self._apply(Event(MOVE, seat, move, at))
        self.settle_chance(at, rng)

    def follow(self, log: Iterable[Move], at: float) -> None:
        """Moves and chance outcomes that happened elsewhere."""
        for move in log:
            actor = self.state.actor
            self._apply(Event(MOVE, actor if isinstance(actor, int) else None, move, at))

    def settle_chance(self, at: float, rng: Random) -> None:
        while self.state.actor is CHANCE:
            self._apply(Event(MOVE, None, self.state.sample(rng), at))

    def take_back(self, at: float) -> None:
        self._apply(self._standing[-1].event._replace(kind=TAKE_BACK, at=at))

    def bot_due_at(self, now: float) -> float | None:
        """When the bot on turn moves; None if no bot is on turn."""
        if self._seat_on_turn().bot is None:
            return None
        if self.changed_at > now:  # the clock was set back, which must not strand the bot
            return now
        return self.changed_at + self.setup.bot_delay

    def play_due_bots(self, now: float, rng: Random) -> None:
        """Each move is dated when it fell due, so a table nobody watched catches up at once."""
        while (due := self.bot_due_at(now)) is not None and due <= now:
            seat, level = self.state.actor, self._seat_on_turn().bot
            assert isinstance(seat, int)
            assert level is not None
            seed = int.from_bytes(sha256(f"{self._secret} {self.version}".encode()).digest())
            move = Companion(self.setup.game, level, seed).choose(self.state.view(seat))
            self.play(seat, move, due, rng)

    def _seat_on_turn(self) -> Seat:
        actor = self.state.actor
        return self.setup.seats[actor] if isinstance(actor, int) else Seat()

    def _apply(self, event: Event) -> None:
        if event.kind == MOVE:
            self._standing.append(Step(event, self.state.play(event.text)))
        elif event.kind == TAKE_BACK:
            self._standing.pop()
        else:
            raise ValueError(f"unknown kind of event {event.kind!r}")
        self.steps.append(Step(event, self.state))
