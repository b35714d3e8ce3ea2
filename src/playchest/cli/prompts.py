"""Asking the people at the keyboard for their moves, and telling them what has happened."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import ClassVar

from playchest.cli.lineup import Lineup
from playchest.cli.rules import tell_rules
from playchest.cli.terminal import Terminal
from playchest.cli.terminal_table import NOW
from playchest.core.errors import IllegalMove, OptionError, either
from playchest.core.game import State, View, position_of, spec_of
from playchest.tables.setup import Seat, Setup
from playchest.tables.step import Step
from playchest.tables.storage import StoredTable
from playchest.tables.table import Table

_MOST_LISTED = 4


class Prompts(ABC):
    """Each mode of table has a subclass."""

    table_class: ClassVar[type[Table]]
    nothing_to_take_back: ClassVar[str]

    def __init__(self, state: State, lineup: Lineup, rng: Random) -> None:
        seats = tuple(Seat(bot=lineup.bots.get(seat)) for seat in range(state.game.players))
        self.table = self.table_class(
            StoredTable("", Setup(state.game, seats).as_json, "", NOW, ())
        )
        self.table.follow(state.log, NOW)
        self.terminal = Terminal()
        self._names = lineup.names
        self._rng = rng

    @abstractmethod
    def shared_view(self, step: Step | None = None) -> View:
        """What may stand on the screen."""

    @abstractmethod
    def tell(self, steps: Sequence[Step]) -> None: ...

    @abstractmethod
    def _show_question(self) -> str:
        """Gives the prompt."""

    @abstractmethod
    def _commands(self) -> dict[str, str]: ...

    @abstractmethod
    def _give_hint(self) -> None: ...

    @abstractmethod
    def _obey(self, answer: str) -> None:
        """A move, or a command of this mode's own."""

    def ask(self) -> None:
        """Until the game has changed. To quit, it raises EOFError."""
        prompt, version = self._show_question(), self.table.version
        while self.table.version == version:
            answer = self.terminal.ask(f"{prompt}, help, q to stop): ").lower()
            try:
                if answer in ("q", "quit"):
                    raise EOFError
                if answer in ("?", "help"):
                    self._help()
                elif answer in ("h", "hint"):
                    self._give_hint()
                elif answer in ("u", "undo"):
                    self._take_back()
                else:
                    self._obey(answer)
            except (IllegalMove, OptionError) as error:
                self.terminal.say(str(error), "red")

    def _take_back(self) -> None:
        if (length := self.table.take_back_point(())) is None:
            raise IllegalMove(self.nothing_to_take_back)
        self.table.take_back_to(length, NOW)

    def _help(self) -> None:
        tell_rules(self.terminal, self.table.setup.game)
        self.terminal.say()
        commands = self._commands()
        width = max(map(len, commands))
        for command, meaning in commands.items():
            self.terminal.say(f"  {command:{width}}  {meaning}")

    def _show_choices(self) -> None:
        view, moves = self.shared_view(), self.table.state.moves()
        self.terminal.draw(view, self._names)
        width = max(map(len, moves))
        for number, move in enumerate(moves, start=1):
            gloss = spec_of(view.game).display.gloss(position_of(view), move)
            self.terminal.say(f"{number:3}) {move:{width}}   {gloss}")

    def _choose(self, seat: int, answer: str) -> None:
        """By a move's number, or by the move itself."""
        moves = self.table.state.moves()
        by_number = {str(number): move for number, move in enumerate(moves, start=1)}
        if len(moves) == 1:
            by_number[""] = moves[0]
        if answer not in by_number and (not answer or answer.isdigit()):
            raise IllegalMove(f"Type a number from 1 to {len(moves)}.")
        move = by_number.get(answer) or spelt_out(answer, moves)
        self.table.play(seat, self.table.legal(move), NOW, self._rng)

    def _who(self, step: Step) -> str:
        return "  " if step.event.seat is None else f"{self._names[step.event.seat]}: "


def spelt_out(answer: str, moves: Sequence[str]) -> str:
    """The one move that has all these words, as `red` or `c5` may be. Else the answer as it is."""
    words = Counter(answer.replace(",", " ").split())
    fitting = [move for move in moves if words and words <= Counter(move.lower().split())]
    if len(fitting) > 1:
        shown = [*fitting[:_MOST_LISTED], *["another"] * (len(fitting) > _MOST_LISTED)]
        raise IllegalMove(f"That could be {either(shown)}.")
    return fitting[0] if fitting else answer
