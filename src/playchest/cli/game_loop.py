"""One game at the keyboard, from where it stands until it ends or the players stop."""

import os
import shlex
import subprocess
from contextlib import nullcontext
from random import Random

from playchest.ai.bot import Bot, BotAmongPeople
from playchest.cli.lineup import Lineup
from playchest.cli.record_file import SavedGame
from playchest.cli.terminal import Terminal
from playchest.core.errors import IllegalMove
from playchest.core.game import State, View, position_of, spec_of
from playchest.core.move import CHANCE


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
        kind = BotAmongPeople if self._people else Bot
        self._bots = {
            seat: kind(state.game, level, rng.getrandbits(64))
            for seat, level in lineup.bots.items()
        }

    def run(self) -> None:
        say = self._terminal.say
        if self._state.actor is not None:
            self._saved.save(self._state)
        say(self._spec.title, "bold")
        try:
            while (actor := self._state.actor) is not None:
                if actor is CHANCE:
                    self._make("", self._state.sample(self._rng))
                elif actor in self._bots:
                    move = self._bots[actor].choose(self._state.view(actor))
                    self._make(f"{self._names[actor]}: ", move)
                else:
                    self._make(f"{self._names[actor]}: ", self._ask(actor))
        except (KeyboardInterrupt, EOFError):
            self._saved.save(self._state)
            say()
            say(f"Saved. To go on: {self._resume_command()}")
            return
        self._terminal.draw(self._shared_view(), self._names)
        self._terminal.announce_end(self._shared_view(), self._names)
        if self._saved.file.exists():
            say(f"The record is in {self._saved.file}")

    def _make(self, who: str, move: str) -> None:
        # Saved before it is shown, so that no throw that anyone saw is ever made again.
        self._state = self._state.play(move)
        self._saved.save(self._state)
        self._terminal.say(f"{who or '  '}{self._shared_view().log[-1]}")

    def _shared_view(self) -> View:
        """What may stand on the screen: a secret only if one person sits there alone."""
        return self._state.view(self._people[0] if len(self._people) == 1 else None)

    def _ask(self, seat: int) -> str:
        has_secret = self._state.view(seat).log != self._shared_view().log
        if has_secret and seat not in self._have_looked:
            self._peek(seat)
        moves = self._state.moves()
        self._show_choices()
        numbers = "Enter" if len(moves) == 1 else f"1-{len(moves)}"
        keys = f"{numbers}, {'p to peek, ' if has_secret else ''}q to stop"
        while True:
            answer = self._terminal.ask(f"{self._names[seat]} ({keys}): ").lower()
            if answer in ("q", "quit"):
                raise EOFError
            if answer in ("p", "peek") and has_secret:
                self._peek(seat)
                self._show_choices()
            elif move := self._understand(answer):
                return move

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
        terminal = self._terminal
        terminal.ask(f"Only {self._names[seat]} may look now. Press Enter to see the card. ")
        # The alternate screen leaves nothing behind, not even in the scrollback.
        can_switch = terminal.console.is_terminal and not (
            terminal.console.is_dumb_terminal or terminal.console.legacy_windows
        )
        with terminal.console.screen(hide_cursor=False) if can_switch else nullcontext():
            terminal.draw(self._state.view(seat), self._names)
            terminal.ask("Press Enter to hide it. ")
        if terminal.console.is_terminal and not can_switch:
            terminal.console.line(terminal.console.height * 2)
        self._have_looked.add(seat)

    def _resume_command(self) -> str:
        words = ["playchest", "play", self._state.game.name, "--resume", str(self._saved.file)]
        return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
