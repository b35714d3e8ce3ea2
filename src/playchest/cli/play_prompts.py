"""The prompts of a game in which playchest throws and draws, and keeps each player's secret."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from random import Random

from playchest.ai.hint import hint
from playchest.cli.hint import tell_hint
from playchest.cli.lineup import Lineup
from playchest.cli.prompts import Prompts
from playchest.cli.terminal_table import TerminalTable
from playchest.core.game import State, View
from playchest.tables.step import Step
from playchest.tables.storage import TAKE_BACK

_COMMANDS = {
    "1, 2, ...": "Makes the move with that number. You can also type the move itself.",
    "h, hint": "Shows the best move, and each move's chance of winning.",
    "u, undo": "Takes back the last choice, and all that came after it.",
    "q, quit": "Stops. The game is saved.",
}
_PEEK = {"p, peek": "Shows your card to you alone."}


class PlayPrompts(Prompts):
    table_class = TerminalTable
    nothing_to_take_back = "There is no choice to take back."

    def __init__(self, state: State, lineup: Lineup, rng: Random) -> None:
        super().__init__(state, lineup, rng)
        self._lone_person = lineup.people[0] if len(lineup.people) == 1 else None
        self._have_looked: set[int] = set()

    def shared_view(self, step: Step | None = None) -> View:
        """A secret only if one person sits there alone."""
        return self.table.view(self._lone_person, step)

    def tell(self, steps: Sequence[Step]) -> None:
        if steps[-1].event.kind == TAKE_BACK:
            choice = steps[-1].event.text
            self.terminal.say(f"Taken back: {choice}. The same dice and cards will come again.")
            return
        for step in steps:
            self.terminal.say(f"{self._who(step)}{self.shared_view(step).log[-1]}")

    @property
    def _seat(self) -> int:
        return self.table.seat_on_turn or 0

    @property
    def _has_secret(self) -> bool:
        return self.table.view(self._seat).log != self.shared_view().log

    def _show_question(self) -> str:
        if self._has_secret and self._seat not in self._have_looked:
            self._peek()
        self._show_choices()
        count = len(self.table.state.moves())
        keys = ("Enter" if count == 1 else f"1-{count}") + ", p to peek" * self._has_secret
        return f"{self._names[self._seat]} ({keys}"

    def _commands(self) -> dict[str, str]:
        return _COMMANDS | _PEEK if self._has_secret else _COMMANDS

    def _give_hint(self) -> None:
        advice = hint(self.table.view(self._seat))
        with self._in_secret("hint") if self._has_secret else nullcontext():
            tell_hint(self.terminal, advice, self._names[self._seat])

    def _obey(self, answer: str) -> None:
        if answer in ("p", "peek") and self._has_secret:
            self._peek()
            self._show_choices()
        else:
            self._choose(self._seat, answer)

    def _peek(self) -> None:
        with self._in_secret("card"):
            self.terminal.draw(self.table.view(self._seat), self._names)
        self._have_looked.add(self._seat)

    @contextmanager
    def _in_secret(self, what: str) -> Iterator[None]:
        terminal, name = self.terminal, self._names[self._seat]
        terminal.ask(f"Only {name} may look now. Press Enter to see the {what}. ")
        # The alternate screen leaves nothing behind, not even in the scrollback.
        can_switch = terminal.console.is_terminal and not (
            terminal.console.is_dumb_terminal or terminal.console.legacy_windows
        )
        with terminal.console.screen(hide_cursor=False) if can_switch else nullcontext():
            yield
            terminal.ask("Press Enter to hide it. ")
        if terminal.console.is_terminal and not can_switch:
            terminal.console.line(terminal.console.height * 2)
