"""What players do at a table: look, move, take back and resign. And the bots' moves."""

from collections.abc import Callable
from http import HTTPStatus
from random import Random

from playchest.ai.bot import is_level
from playchest.ai.registry import ai_of
from playchest.core.errors import IllegalMove, quote
from playchest.core.game import Game, State, View, position_of, spec_of
from playchest.core.json_type import Json
from playchest.core.move import CHANCE
from playchest.core.record import write_record
from playchest.tables.bot_turn import BotTurn
from playchest.tables.errors import Refusal
from playchest.tables.record_notes import THROWS_LEFT_OUT, write_notes
from playchest.tables.repository import Repository
from playchest.tables.snapshots import MAX_STEPS, snapshot
from playchest.tables.storage import Ticket
from playchest.tables.table import Table
from playchest.tables.winnable import is_hopeless

MAX_VERSIONS = 10_000


class Playing:
    def __init__(self, repository: Repository, clock: Callable[[], float], rng: Random) -> None:
        self._repository = repository
        self._clock = clock
        self._rng = rng

    def look(self, ticket: Ticket, seat: int | None = None, since: int | None = None) -> Json:
        return self.tell(self.load(ticket.table_id), ticket, seat, since)

    def load(self, table_id: str) -> Table:
        return self._settle(self._repository.load(table_id))

    def tell(self, table: Table, ticket: Ticket, seat: int | None, since: int | None) -> Json:
        return snapshot(table, ticket, _viewing_seat(table, ticket, seat), since, self._clock())

    def move(self, ticket: Ticket, version: int, move: str, seat: int | None = None) -> Json:
        def play(table: Table) -> None:
            # Chance is only ever on turn in a game that is entered by hand.
            mover = None if table.actor is CHANCE else _mover(table, table.held_by(ticket), move)
            try:
                exact = table.legal(move)
            except IllegalMove as error:
                raise _illegal(error) from error
            table.play(mover, exact, self._clock(), self._rng)

        return self._change(ticket, seat, version, play)

    def take_back(
        self, ticket: Ticket, version: int, to_choice: bool = False, seat: int | None = None
    ) -> Json:
        def undo(table: Table) -> None:
            length = table.take_back_point(table.held_by(ticket), to_choice)
            if length is None:
                detail = "only your own last move can be taken back, until a person rolls or draws"
                if not table.setup.take_backs:
                    detail = "take-backs are switched off at this table"
                raise Refusal(HTTPStatus.FORBIDDEN, "no_take_back", detail)
            table.take_back_to(length, self._clock())
            table.settle_chance(self._clock(), self._rng)

        # A slow hand must not lose the race with a robot's next move.
        return self._change(ticket, seat, version, undo, despite_bots=to_choice)

    def reveal(self, ticket: Ticket, version: int, index: int, move: str) -> Json:
        def enter(table: Table) -> None:
            try:
                table.reveal(index, move, self._clock(), self._rng)
            except IllegalMove as error:
                raise _illegal(error) from error

        return self._change(ticket, None, version, enter)

    def resign(self, ticket: Ticket, version: int) -> Json:
        """Any player may end a game that nobody can win any more."""

        def end(table: Table) -> None:
            _require_running(table)
            if not (held := table.held_by(ticket)):
                raise Refusal(HTTPStatus.FORBIDDEN, "not_your_seat", "only a player may resign")
            if not is_hopeless(table.state):
                raise Refusal(HTTPStatus.FORBIDDEN, "not_hopeless", "this game can still be won")
            table.resign(held[0], self._clock())

        return self._change(ticket, None, version, end)

    def record(self, ticket: Ticket, with_players: bool) -> str:
        table = self.load(ticket.table_id)
        record = write_record(open_state(table))
        if not (with_players or table.needs_notes):
            return record
        return _notes(table) + record

    def to_review(self, ticket: Ticket) -> tuple[State, list[str | None]]:
        """The state, and each seat's level. A user's own bot counts as a person."""
        table = self.load(ticket.table_id)
        state = open_state(table)
        _require_expert(state.game)
        if table.has_throws_left_out:
            detail = "a review needs every throw, and some were left out"
            raise Refusal(HTTPStatus.CONFLICT, "throws_left_out", detail)
        if len(state.log) > MAX_STEPS:
            detail = f"a review takes a game of {MAX_STEPS} moves at most"
            raise Refusal(HTTPStatus.CONFLICT, "too_long", detail)
        bots = (seat.bot for seat in table.setup.seats)
        return state, [bot if is_level(state.game, bot) else None for bot in bots]

    def to_advise(self, ticket: Ticket) -> tuple[int, View]:
        version, view = self.view_on_turn(ticket)
        _require_expert(view.game)
        return version, view

    def view_on_turn(self, ticket: Ticket) -> tuple[int, View]:
        """The version, and the view of the seat on turn. Advice leaves no trace at the table."""
        table = self.load(ticket.table_id)
        seat = _mover(table, table.held_by(ticket), "")
        view = table.view(seat)
        if fault := spec_of(view.game).secrets.fault_in(position_of(view)):
            raise Refusal(HTTPStatus.CONFLICT, "card_needed", fault)
        return table.version, view

    def bot_turn(self, table_id: str) -> BotTurn | None:
        """The bot's move that is due and needs thought, which the caller does elsewhere."""
        return self.load(table_id).due_bot(self._clock())

    def bot_chose(self, table_id: str, turn: BotTurn, move: str) -> BotTurn | None:
        """Make the move, unless the table has moved on meanwhile. Gives the next turn due."""
        table, now = self._repository.load(table_id), self._clock()
        if table.due_bot(now) == turn:
            table.play_for_bot(move, now, self._rng)
        return self._settle(table).due_bot(now)

    def _change(
        self,
        ticket: Ticket,
        seat: int | None,
        version: int,
        command: Callable[[Table], None],
        despite_bots: bool = False,
    ) -> Json:
        table = self.load(ticket.table_id)
        seat = _viewing_seat(table, ticket, seat)
        if version != table.version and not (despite_bots and table.have_only_bots_moved(version)):
            detail = f"the game is at version {table.version}, not {quote(version)}; look again"
            raise Refusal(HTTPStatus.CONFLICT, "stale", detail)
        if version >= MAX_VERSIONS:
            detail = f"a table takes {MAX_VERSIONS:,} changes at most; start a new game"
            raise Refusal(HTTPStatus.FORBIDDEN, "too_long", detail)
        command(table)
        return snapshot(self._settle(table), ticket, seat, version, self._clock())

    def _settle(self, table: Table) -> Table:
        """Make the bots' due moves that need no thought, and store what is new."""
        now = self._clock()
        while (turn := table.due_bot(now)) and not turn.must_think():
            table.play_for_bot(turn.choose(), now, self._rng)
        self._repository.save(table)
        return table


def whole_record(table: Table) -> str:
    """With its secrets, so only for whoever holds the store anyway."""
    return _notes(table) + write_record(table.state)


def _notes(table: Table) -> str:
    notes = write_notes(table.setup, table.started_at, table.has_resigned)
    return notes + THROWS_LEFT_OUT * table.has_throws_left_out


def open_state(table: Table) -> State:
    if table.has_secret:
        detail = "this would give away a secret; ask again when the game is over"
        raise Refusal(HTTPStatus.CONFLICT, "secret", detail)
    return table.state


def _illegal(error: IllegalMove) -> Refusal:
    return Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, error.code, str(error))


def _viewing_seat(table: Table, ticket: Ticket, seat: int | None) -> int | None:
    """Whose view a device gets. On a shared device it is nobody's, unless one seat asks."""
    held = table.held_by(ticket)
    if seat is None:
        return held[0] if len(held) == 1 else None
    if seat not in held:
        detail = f"this token does not hold seat {quote(seat)}"
        raise Refusal(HTTPStatus.FORBIDDEN, "not_your_seat", detail)
    return seat


def _require_expert(game: Game) -> None:
    if ai_of(game).advisor is None:
        raise Refusal(HTTPStatus.CONFLICT, "no_expert", f"{game.name} has no hints or reviews")


def _require_running(table: Table) -> None:
    if table.actor is None:
        raise Refusal(HTTPStatus.FORBIDDEN, "game_over", "the game is over")


def _mover(table: Table, held: tuple[int, ...], text: str) -> int:
    """The seat that makes this move, if one of those held may."""
    _require_running(table)
    actor, game = table.actor, table.setup.game
    if isinstance(actor, int) and actor in held:
        return actor
    try:
        shared = spec_of(game).notation.read_move(text) in spec_of(game).shared_moves
    except IllegalMove:
        shared = False
    if shared and held:
        return held[0]
    raise Refusal(HTTPStatus.FORBIDDEN, "not_your_turn", f"it is the turn of seat {actor}")
