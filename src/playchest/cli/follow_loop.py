"""Following a game on a real board at the keyboard: people type what the dice and cards did."""

import re
from random import Random

from playchest.cli.game_loop import GameLoop
from playchest.cli.lineup import Lineup
from playchest.cli.saved_game import SavedGame
from playchest.core.errors import IllegalMove
from playchest.core.game import State, View, position_of, spec_of
from playchest.core.move import CHANCE
from playchest.tables.followed_table import FollowedTable
from playchest.tables.setup import Seat, Setup
from playchest.tables.storage import REVEAL, TAKE_BACK, StoredTable

_REVEAL = re.compile(r"reveal ([0-9]{1,2}) (.*)")
_COMMANDS = {
    "dice red green": "Type what was thrown or drawn, and then the move that was made.",
    "reveal 2 red blue": "Enters the second player's card, such as when it has won.",
    "h, hint": "Shows the best move, for a player whose card is entered.",
    "u, undo": "Takes back the last entry.",
    "q, quit": "Stops. The game is saved.",
}
_NOW = 0.0


class FollowLoop(GameLoop):
    def __init__(self, state: State, lineup: Lineup, saved: SavedGame, rng: Random) -> None:
        super().__init__(state, lineup, saved, rng)
        seats = tuple(Seat(bot=lineup.bots.get(seat)) for seat in range(state.game.players))
        setup = Setup(state.game, seats, entered_by_hand=True)
        self._table = FollowedTable(StoredTable("", setup.as_json, "", _NOW, ()))
        self._table.follow(state.log, _NOW)
        self._told = self._table.version

    def _step(self) -> None:
        table = self._table
        table.settle_chance(_NOW, self._rng)
        if table.version == self._told:
            if isinstance(seat := table.actor, int) and table.due_bot(_NOW):
                table.play_for_bot(self._bots[seat](table.view(seat)), _NOW, self._rng)
            else:
                self._take_entry()
        self._state = table.state
        self._saved.save(table.state)
        for event, *_ in table.steps[self._told :]:
            who = "  " if event.seat is None else f"{self._names[event.seat]}: "
            if event.kind != REVEAL:
                self._terminal.say(
                    f"{'Taken back: ' if event.kind == TAKE_BACK else who}{event.text}"
                )
        self._told = table.version

    def _take_entry(self) -> None:
        table, version = self._table, self._table.version
        if table.actor is CHANCE:
            self._terminal.draw(self._shared_view(), self._names)
            prompt = f"What came (as in '{self._state.moves()[0]}'"
        else:
            self._show_choices()
            prompt = f"{self._names[table.seat_on_turn or 0]} (1-{len(self._state.moves())}"
        while table.version == version:
            answer = self._terminal.ask(f"{prompt}, help, q to stop): ").lower()
            try:
                self._obey(answer)
            except IllegalMove as error:
                self._terminal.say(str(error), "red")

    def _obey(self, answer: str) -> None:
        table, seat = self._table, self._table.actor
        if answer in ("q", "quit"):
            raise EOFError
        if answer in ("?", "help"):
            self._help(_COMMANDS)
        elif answer in ("u", "undo"):
            if not table.may_take_back(()):
                raise IllegalMove("There is no entry to take back.")
            table.take_back(_NOW)
        elif found := _REVEAL.fullmatch(answer):
            self._reveal(int(found[1]) - 1, found[2])
        elif answer in ("h", "hint"):
            self._hint_if_possible()
        elif not isinstance(seat, int):
            table.play(
                None,
                table.legal(spec_of(self._state.game).notation.read_move(answer)),
                _NOW,
                self._rng,
            )
        elif move := self._understand(answer):
            table.play(seat, table.legal(move), _NOW, self._rng)

    def _reveal(self, seat: int, card: str) -> None:
        """The log begins with each seat's secret."""
        log = self._state.log
        if not 0 <= seat < min(len(self._names), len(log)):
            raise IllegalMove(f"There is no card of a player {seat + 1}.")
        self._table.reveal(seat, f"{log[seat].verb} {card}", _NOW, self._rng)

    def _hint_if_possible(self) -> None:
        if not isinstance(seat := self._table.actor, int):
            raise IllegalMove("Type what came first.")
        if self._spec.secrets.fault_in(position_of(self._state)):
            raise IllegalMove(
                f"A hint needs this player's card: type reveal {seat + 1} and the card."
            )
        self._hint(seat, is_secret=False)

    def _shared_view(self) -> View:
        return self._state.view(None)
