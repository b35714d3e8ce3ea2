"""One game at the keyboard, from where it stands until it ends or the players stop."""

import os
import shlex
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from random import Random

from playchest.ai.bot import Bot, BotAmongPeople, is_level
from playchest.ai.hint import hint
from playchest.ai.own_bots import BotError
from playchest.cli.hint import tell_hint
from playchest.cli.lineup import Lineup
from playchest.cli.own_bots import start_bot
from playchest.cli.rules import tell_rules
from playchest.cli.saved_game import SavedGame
from playchest.cli.terminal import BadInput, Terminal
from playchest.core.errors import IllegalMove, OptionError
from playchest.core.game import State, View, position_of, spec_of
from playchest.core.move import Move

_COMMANDS = {
    "1, 2, ...": "Makes the move with that number. You can also type the move itself.",
    "h, hint": "Shows the best move, and each move's chance of winning.",
    "u, undo": "Takes back the last choice, and all that came after it.",
    "q, quit": "Stops. The game is saved.",
}
_PEEK = {"p, peek": "Shows your card to you alone."}


class GameLoop:
    def __init__(self, state: State, lineup: Lineup, saved: SavedGame, rng: Random) -> None:
        self._state = state
        self._names = lineup.names
        self._people = lineup.people
        self._saved = saved
        self._rng = rng
        self._spec = spec_of(state.game)
        self._terminal = Terminal()
        self._have_looked: set[int] = set()
        self._before_choices: list[State] = []
        self._undone_outcomes: list[Move] = []
        """They come again, so that nobody can undo a bad throw."""
        self._seats_flag = ["--seats", ",".join(lineup.entries)] if lineup.own_bots else []
        self._bots = {seat: self._seat_bot(level) for seat, level in lineup.bots.items()}

    def _seat_bot(self, level: str) -> Callable[[View], Move]:
        game, seed = self._state.game, self._rng.getrandbits(64)
        if is_level(game, level):
            return (BotAmongPeople if self._people else Bot)(game, level, seed).choose
        return partial(start_bot(level).choose, seating=0, seed=seed % 2**32)

    def run(self) -> None:
        say = self._terminal.say
        if self._state.actor is not None:
            self._saved.save(self._state)
        say(self._spec.title, "bold")
        try:
            while self._state.actor is not None:
                self._step()
        except (KeyboardInterrupt, EOFError):
            self._saved.save(self._state)
            say()
            say(f"Saved. To go on: {self._resume_command()}")
            return
        except BotError as error:
            raise BadInput(
                f"{error}. The game is saved. To go on: {self._resume_command()}"
            ) from error
        self._terminal.draw(self._shared_view(), self._names)
        self._terminal.announce_end(self._shared_view(), self._names)
        if self._saved.file.exists():
            say(f"The record is in {self._saved.file}")

    def _step(self) -> None:
        state, actor = self._state, self._state.actor
        if not isinstance(actor, int):
            self._make("", self._next_outcome())
        elif actor in self._bots:
            self._make(f"{self._names[actor]}: ", self._bots[actor](state.view(actor)))
        elif move := self._ask(actor):
            if len(state.moves()) > 1:
                self._before_choices.append(state)
            self._make(f"{self._names[actor]}: ", move)

    def _next_outcome(self) -> Move:
        if self._undone_outcomes and self._undone_outcomes[0] in self._state.moves():
            return self._undone_outcomes.pop(0)
        self._undone_outcomes.clear()
        return self._state.sample(self._rng)

    def _undo(self) -> bool:
        if not self._before_choices:
            self._terminal.say("There is no choice to take back.", "red")
            return False
        earlier = self._before_choices.pop()
        undone = self._state.log[len(earlier.log) :]
        self._undone_outcomes[:0] = [
            move for move in undone if move in self._spec.notation.outcomes
        ]
        self._state = earlier
        self._saved.save(earlier)
        self._terminal.say(f"Taken back: {undone[0]}. The same dice and cards will come again.")
        return True

    def _make(self, who: str, move: str) -> None:
        # Saved before it is shown, so that no throw that anyone saw is ever made again.
        self._state = self._state.play(move)
        self._saved.save(self._state)
        self._terminal.say(f"{who or '  '}{self._shared_view().log[-1]}")

    def _shared_view(self) -> View:
        """What may stand on the screen: a secret only if one person sits there alone."""
        return self._state.view(self._people[0] if len(self._people) == 1 else None)

    def _ask(self, seat: int) -> str | None:
        """None once the game has gone back."""
        has_secret = self._state.view(seat).log != self._shared_view().log
        if has_secret and seat not in self._have_looked:
            self._peek(seat)
        moves = self._state.moves()
        self._show_choices()
        numbers = "Enter" if len(moves) == 1 else f"1-{len(moves)}"
        keys = f"{numbers}, {'p to peek, ' if has_secret else ''}help, q to stop"
        while True:
            answer = self._terminal.ask(f"{self._names[seat]} ({keys}): ").lower()
            if answer in ("q", "quit"):
                raise EOFError
            if answer in ("p", "peek") and has_secret:
                self._peek(seat)
                self._show_choices()
            elif answer in ("u", "undo"):
                if self._undo():
                    return None
            elif answer in ("h", "hint"):
                self._hint(seat, has_secret)
            elif answer in ("?", "help"):
                self._help(_COMMANDS | (_PEEK if has_secret else {}))
            elif move := self._understand(answer):
                return move

    def _help(self, commands: dict[str, str]) -> None:
        tell_rules(self._terminal, self._state.game)
        self._terminal.say()
        width = max(map(len, commands))
        for command, meaning in commands.items():
            self._terminal.say(f"  {command:{width}}  {meaning}")

    def _hint(self, seat: int, is_secret: bool) -> None:
        try:
            advice = hint(self._state.view(seat))
        except OptionError as error:
            self._terminal.say(str(error), "red")
            return
        with self._in_secret(seat, "hint") if is_secret else nullcontext():
            tell_hint(self._terminal, advice, self._names[seat])

    def _show_choices(self) -> None:
        view = self._shared_view()
        self._terminal.draw(view, self._names)
        moves = self._state.moves()
        width = max(map(len, moves))
        for number, move in enumerate(moves, start=1):
            gloss = self._spec.display.gloss(position_of(view), move)
            self._terminal.say(f"{number:3}) {move:{width}}   {gloss}")

    def _understand(self, answer: str) -> str | None:
        """The legal move that a number or a typed move stands for; else say what is wrong."""
        moves = self._state.moves()
        by_number = {str(number): move for number, move in enumerate(moves, start=1)}
        if answer in by_number:
            return by_number[answer]
        if not answer and len(moves) == 1:
            return moves[0]
        if not answer or answer.isdigit():
            self._terminal.say(f"Type a number from 1 to {len(moves)}.", "red")
            return None
        try:
            self._state.play(answer)
        except IllegalMove as error:
            self._terminal.say(str(error), "red")
            return None
        return answer

    def _peek(self, seat: int) -> None:
        with self._in_secret(seat, "card"):
            self._terminal.draw(self._state.view(seat), self._names)
        self._have_looked.add(seat)

    @contextmanager
    def _in_secret(self, seat: int, what: str) -> Iterator[None]:
        terminal = self._terminal
        terminal.ask(f"Only {self._names[seat]} may look now. Press Enter to see the {what}. ")
        # The alternate screen leaves nothing behind, not even in the scrollback.
        can_switch = terminal.console.is_terminal and not (
            terminal.console.is_dumb_terminal or terminal.console.legacy_windows
        )
        with terminal.console.screen(hide_cursor=False) if can_switch else nullcontext():
            yield
            terminal.ask("Press Enter to hide it. ")
        if terminal.console.is_terminal and not can_switch:
            terminal.console.line(terminal.console.height * 2)

    def _resume_command(self) -> str:
        words = ["playchest", "play", self._state.game.name, "--resume", str(self._saved.file)]
        words += self._seats_flag
        return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
