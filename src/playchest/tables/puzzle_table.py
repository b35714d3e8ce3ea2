"""A table for one try at a puzzle. It is never stored: each request lays it out anew."""

from collections.abc import Collection
from http import HTTPStatus
from random import Random
from typing import NamedTuple

from playchest.core.errors import IllegalMove, OptionError
from playchest.core.game import position_of, replay_with_unseen
from playchest.core.given_chance import outcomes_in
from playchest.core.json_type import Json
from playchest.core.move import CHANCE, Actor, Move
from playchest.core.unseen import states_of, unseen_places
from playchest.puzzles.puzzle import Puzzle, TooManyWays, lead_in, require_goal
from playchest.tables.errors import Refusal, malformed
from playchest.tables.limits import MAX_NAME_LENGTH
from playchest.tables.records import read_for_table
from playchest.tables.setup import Seat, Setup
from playchest.tables.snapshots import snapshot
from playchest.tables.storage import MOVE, Event, StoredTable, Ticket
from playchest.tables.table import Table
from playchest.tables.winnable import is_hopeless


class PuzzleTable(Table):
    """It throws and draws by itself, and makes the moves that leave a rival no choice."""

    def __init__(self, puzzle: Puzzle) -> None:
        start = puzzle.start
        chance = outcomes_in(states_of(start)) + puzzle.chance
        seats = (Seat(),) * start.game.players
        setup = Setup(start.game, seats, take_backs=False, chance=chance)
        super().__init__(StoredTable("puzzle", setup.as_json, "", 0, ()))
        self._puzzle = puzzle
        self._solution: tuple[Move, ...] | None = ()
        self.follow(start.log, 0)

    @property
    def actor(self) -> Actor:
        """None too once the cards or dice are spent, or nobody can win."""
        state = self.state
        is_spent = not self.chance_to_come and (state.actor is CHANCE or lead_in(state))
        return None if is_spent or is_hopeless(state) else state.actor

    def moves_for(self, seats: Collection[int]) -> list[Move]:
        return [] if self.actor is None else list(self.state.moves())

    def settle_chance(self, at: float = 0, rng: Random | None = None) -> None:
        while (actor := self.actor) is not None:
            moves = self.state.moves()
            is_forced = actor != self._puzzle.start.actor and len(moves) == 1
            if not isinstance(actor, int):
                self.add(Event(MOVE, None, self.chance_to_come[0], at))
            elif move := moves[0] if is_forced else lead_in(self.state):
                self.add(Event(MOVE, actor, move, at))
            else:
                return

    def choose(self, move: str) -> None:
        if self.actor is None:
            raise IllegalMove("the puzzle is over", "game_over")
        self.follow([self.legal(move)], 0)
        self.settle_chance()

    def play_out_if_wrong(self) -> None:
        """As well as it can still be played, which shows why it fails."""
        self._solution = self._puzzle.solution_from(self.state, self.chance_to_come)
        while self._solution is None and self.actor is not None:
            self.choose(self._puzzle.best_failure_from(self.state, self.chance_to_come)[0])

    def fields_of_mode(self) -> Json:
        is_solved = self.actor is None and self._puzzle.is_reached_in(position_of(self.state))
        outcome = "solved" if is_solved else "failed" if self._solution is None else None
        solution = list(self._solution or ()) if self.actor is not None else []
        return {"puzzle": {"outcome": outcome, "solution": solution}}


class Attempt(NamedTuple):
    record: str
    chance: tuple[str, ...]
    goal: str
    moves: tuple[str, ...]


def try_puzzle(attempt: Attempt) -> Json:
    """A snapshot, with the steps from the last move on."""
    try:
        table = PuzzleTable(_read(attempt))
        since = table.version
        table.settle_chance()
        for move in attempt.moves:
            since = table.version
            table.choose(move)
        table.play_out_if_wrong()
    except IllegalMove as error:
        raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, error.code, str(error)) from error
    except OptionError as error:
        raise malformed(str(error)) from error
    except TooManyWays as error:
        detail = "this puzzle can be played in too many ways; give fewer cards or dice"
        raise malformed(detail) from error
    return snapshot(table, Ticket(table.id, (), host=True), None, since, 0)


def _read(attempt: Attempt) -> Puzzle:
    setup, log, *_ = read_for_table(MAX_NAME_LENGTH, attempt.record.encode(errors="replace"))
    require_goal(setup.game.name, attempt.goal)
    start = replay_with_unseen(setup.game, log)
    if not isinstance(start.actor, int) or unseen_places(start):
        raise malformed("a puzzle's record has all its cards, and stops where a seat is on turn")
    return Puzzle(start, tuple(map(Move, attempt.chance)), attempt.goal)
