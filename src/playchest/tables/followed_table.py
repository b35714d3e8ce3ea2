"""A table that follows a game on a real board. People enter what chance does, and correct it."""

from collections.abc import Collection
from http import HTTPStatus
from itertools import accumulate
from random import Random

from playchest.core.errors import IllegalMove
from playchest.core.game import State, legal_move, play_or_unseen, position_of, spec_of
from playchest.core.json_type import Json
from playchest.core.move import CHANCE, Move
from playchest.core.unseen import unseen_moves, unseen_places
from playchest.tables.errors import Refusal
from playchest.tables.step import Step
from playchest.tables.storage import MOVE, REVEAL, DamagedData, Event
from playchest.tables.table import Table


class FollowedTable(Table):
    needs_notes = True

    @property
    def has_secret(self) -> bool:
        """Whatever it knows, its one device has told it."""
        return False

    @property
    def seat_on_turn(self) -> int | None:
        """While chance acts, the seat that threw or drew."""
        if self.actor is not CHANCE:
            return super().seat_on_turn
        return (self._standing[-1].event.seat or 0) if self._standing else 0

    def moves_for(self, seats: Collection[int]) -> list[Move]:
        if self.actor is CHANCE:
            return [*self.state.moves(), *unseen_moves(self.state)]
        return super().moves_for(seats)

    def require_shareable(self) -> None:
        detail = "a game that is entered by hand stays with its seats, at one device"
        raise Refusal(HTTPStatus.CONFLICT, "entered_by_hand", detail)

    def fields_of_mode(self) -> Json:
        return {"awaits_chance": self.actor is CHANCE, "unseen": unseen_places(self.state)}

    def legal(self, text: str) -> Move:
        return Move(text) if text in unseen_moves(self.state) else legal_move(self.state, text)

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
        return None if self.has_resigned else self._last_entry()

    def reveal(self, index: int, text: str, at: float, rng: Random) -> None:
        """Put another outcome in place of a secret one. If it raises, nothing has changed."""
        before = self._state_before(index)
        if not unseen_moves(before) or index >= len(self._standing):
            raise IllegalMove(f"the log has no secret at place {index}", "no_secret")
        move = spec_of(before.game).notation.read_move(text)
        state, length = play_or_unseen(before, move), index + 1
        for later in self._log[length:]:
            if state.actor is None:
                break
            state, length = play_or_unseen(state, later), length + 1
        if length <= (self._last_entry() or 0):
            cause = "with that card the game was over before the last entry; take that back first"
            raise IllegalMove(cause, "over_earlier")
        self.take_back_to(length, at)
        self.add(Event(REVEAL, None, f"{index} {move}", at))
        self.settle_chance(at, rng)

    def _add_other(self, event: Event) -> None:
        place, _, move = event.text.partition(" ")
        if event.kind != REVEAL or not place.isdecimal() or int(place) >= len(self._log):
            raise DamagedData
        self._log = (*self._log[: int(place)], Move(move), *self._log[int(place) + 1 :])
        _, *states = accumulate(self._log, play_or_unseen, initial=self.setup.game.start())
        self._standing = [
            step._replace(state=state) for step, state in zip(self._standing, states, strict=True)
        ]
        self.state = states[-1]
        self.steps.append(Step(event, self.state, len(self._log)))

    def _state_before(self, index: int) -> State:
        index = min(index, len(self._standing))
        return self._standing[index - 1].state if index else self.setup.game.start()

    def _last_entry(self) -> int | None:
        """The place in the log of the last move that a person entered."""
        for index, step in reversed(list(enumerate(self._standing))):
            seat = step.event.seat
            if seat is None or not (
                self.setup.seats[seat].bot or _forced_move(self._state_before(index))
            ):
                return index
        return None


def _forced_move(state: State) -> Move | None:
    """Throwing and drawing count too, since whatever else can be done then can be done after."""
    moves, lead_ins = state.moves(), spec_of(state.game).notation.lead_ins.values()
    return moves[0] if len(moves) == 1 else next((move for move in moves if move in lead_ins), None)
