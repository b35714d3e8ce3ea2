"""A table that follows a game on a real board. People enter what chance does, and correct it."""

from collections.abc import Collection
from http import HTTPStatus
from itertools import accumulate
from random import Random
from typing import NamedTuple

from playchest.core.errors import IllegalMove
from playchest.core.game import State, legal_move, play_or_unseen, position_of, spec_of
from playchest.core.json_type import Json
from playchest.core.move import CHANCE, Move
from playchest.core.unseen import unseen_moves, unseen_places
from playchest.tables.errors import Refusal
from playchest.tables.step import Step
from playchest.tables.storage import MOVE, REVEAL, TAKE_BACK, DamagedData, Event, StoredTable
from playchest.tables.table import Table


class _Correction(NamedTuple):
    place: int
    before: Move
    length: int
    """Of the log, when it was made."""


class FollowedTable(Table):
    needs_notes = True

    def __init__(self, stored: StoredTable) -> None:
        self._corrections: list[_Correction] = []
        super().__init__(stored)

    @property
    def has_secret(self) -> bool:
        """Whatever it knows, its one device has told it."""
        return False

    @property
    def has_throws_left_out(self) -> bool:
        choices = spec_of(self.setup.game).notation.choices
        return self.setup.throws_left_out or any(
            step.event.seat is None and step.event.text in choices for step in self._standing
        )

    @property
    def seat_on_turn(self) -> int | None:
        """While chance acts, the seat that threw or drew."""
        if self.actor is not CHANCE:
            return super().seat_on_turn
        return (self._standing[-1].event.seat or 0) if self._standing else 0

    def moves_for(self, seats: Collection[int]) -> list[Move]:
        if self.actor is CHANCE:
            return [*self.state.moves(), *unseen_moves(self.state), *self._moves_between_turns()]
        return super().moves_for(seats)

    def require_shareable(self) -> None:
        detail = "a game that is entered by hand stays with its seats, at one device"
        raise Refusal(HTTPStatus.CONFLICT, "entered_by_hand", detail)

    def fields_of_mode(self) -> Json:
        return {
            "awaits_chance": self.actor is CHANCE,
            "unseen": unseen_places(self.state),
            "throws_left_out": self.has_throws_left_out,
        }

    def legal(self, text: str) -> Move:
        """While chance is awaited, a move may also come in place of the throw that allowed it."""
        if text in (*unseen_moves(self.state), *self._moves_between_turns()):
            return Move(text)
        return Move(text) if _outcome_forcing(self.state, text) else legal_move(self.state, text)

    def play(self, seat: int | None, move: str, at: float, rng: Random) -> None:
        if move in self._moves_between_turns():
            super().take_back_to(len(self._standing) - 1, at)
            seat = next(iter(self.setup.hosts_seats), 0)
        super().play(seat, move, at, rng)

    def settle_chance(self, at: float, rng: Random) -> None:
        """Chance waits for its entry. What offers no choice needs none."""
        while isinstance(seat := self.actor, int) and (move := _forced_move(self.state)):
            self.add(Event(MOVE, seat, move, at))

    def bot_due_at(self, now: float) -> float | None:
        """A bot waits while its own card is unknown, or someone must have won."""
        due = super().bot_due_at(now)
        fault_in = spec_of(self.setup.game).secrets.fault_in
        return None if due is None or fault_in(position_of(self.state)) else due

    def take_back_point(self, seats: Collection[int], to_choice: bool = False) -> int | None:
        """Before the last entry, and all that followed from it."""
        if self.has_resigned:
            return None
        return correction.length if (correction := self._last_correction()) else self._last_entry()

    def take_back_to(self, length: int, at: float) -> None:
        correction = self._last_correction()
        super().take_back_to(length, at)
        if correction:
            self.add(Event(REVEAL, None, f"{correction.place} {correction.before}", at))

    def reveal(self, index: int, text: str, at: float, rng: Random) -> None:
        """Put another outcome in place of a secret one. If it raises, nothing has changed."""
        if index not in range(len(self._standing)) or not unseen_moves(self._state_before(index)):
            raise IllegalMove(f"the log has no secret at place {index}", "no_secret")
        move = spec_of(self.setup.game).notation.read_move(text)
        state, length = play_or_unseen(self._state_before(index), move), index + 1
        for later in self._log[length:]:
            if state.actor is None:
                break
            state, length = play_or_unseen(state, later), length + 1
        if length <= (self._last_entry() or 0):
            cause = "with that card the game was over before the last entry; take that back first"
            raise IllegalMove(cause, "over_earlier")
        super().take_back_to(length, at)
        self.add(Event(REVEAL, None, f"{index} {move}", at))
        self.settle_chance(at, rng)

    def add(self, event: Event) -> None:
        super().add(event)
        if event.kind == TAKE_BACK:
            self._corrections = [c for c in self._corrections if c.length <= len(self._log)]

    def _move_of(self, event: Event) -> Move:
        return _outcome_forcing(self.state, event.text) or self.legal(event.text)

    def _add_other(self, event: Event) -> None:
        number, _, move = event.text.partition(" ")
        if event.kind != REVEAL or not number.isdecimal() or int(number) >= len(self._log):
            raise DamagedData
        place, length = int(number), len(self._log)
        if self._corrections and self._corrections[-1] == (place, move, length):
            self._corrections.pop()
        elif move != self._log[place]:
            self._corrections.append(_Correction(place, self._log[place], length))
        self._log = (*self._log[:place], Move(move), *self._log[place + 1 :])
        _, *states = accumulate(self._log, play_or_unseen, initial=self.setup.game.start())
        self._standing = [
            step._replace(state=state) for step, state in zip(self._standing, states, strict=True)
        ]
        self.state = states[-1]
        self.steps.append(Step(event, self.state, len(self._log)))

    def _state_before(self, index: int) -> State:
        return self._standing[index - 1].state if index else self.setup.game.start()

    def _moves_between_turns(self) -> list[Move]:
        """Anyone's, such as giving a snack. They go before the draw that was made by itself."""
        if self.actor is not CHANCE or not self._standing:
            return []
        shared = spec_of(self.setup.game).shared_moves
        return [m for m in self._state_before(len(self._standing) - 1).moves() if m in shared]

    def _last_correction(self) -> _Correction | None:
        """Unless there has been an entry since."""
        last = self._corrections[-1] if self._corrections else None
        return last if last and last.length > (self._last_entry() or 0) else None

    def _last_entry(self) -> int | None:
        """The place in the log of the last move that a person entered."""
        for index, step in reversed(list(enumerate(self._standing))):
            seat, forced = step.event.seat, _forced_move(self._state_before(index))
            if seat is None or not (self.setup.seats[seat].bot or forced == step.event.text):
                return index
        return None


def _outcome_forcing(state: State, move: str) -> Move | None:
    """The throw that would leave only this move. It stands in for one that is left out."""
    spec = spec_of(state.game)
    if state.actor is not CHANCE or spec.is_cooperative or move not in spec.notation.choices:
        return None
    throws = (each for each in state.moves() if each.verb in spec.notation.lead_ins)
    return next((each for each in throws if state.play(each).moves() == (move,)), None)


def _forced_move(state: State) -> Move | None:
    """Throwing and drawing count too, since whatever else can be done then can be done after."""
    moves, lead_ins = state.moves(), spec_of(state.game).notation.lead_ins.values()
    return moves[0] if len(moves) == 1 else next((move for move in moves if move in lead_ins), None)
