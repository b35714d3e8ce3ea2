"""One game at the keyboard, from where it stands until it ends or the players stop."""

import os
import shlex
import subprocess
from collections.abc import Callable
from functools import partial
from random import Random

from playchest.ai.bot import Bot, BotAmongPeople, is_level
from playchest.ai.own_bots import BotError
from playchest.cli.lineup import Lineup
from playchest.cli.own_bots import start_bot
from playchest.cli.prompts import Prompts
from playchest.cli.saved_game import SavedGame
from playchest.cli.terminal import BadInput
from playchest.cli.terminal_table import NOW
from playchest.core.game import View, spec_of
from playchest.core.move import Move


class GameLoop:
    def __init__(self, prompts: Prompts, lineup: Lineup, saved: SavedGame, rng: Random) -> None:
        self._prompts = prompts
        self._table = prompts.table
        self._lineup = lineup
        self._saved = saved
        self._rng = rng
        self._bots = {seat: self._seat_bot(level) for seat, level in lineup.bots.items()}

    def _seat_bot(self, level: str) -> Callable[[View], Move]:
        game, seed = self._lineup.game, self._rng.getrandbits(64)
        if is_level(game, level):
            return (BotAmongPeople if self._lineup.people else Bot)(game, level, seed).choose
        return partial(start_bot(level).choose, seating=0, seed=seed % 2**32)

    def run(self) -> None:
        table, terminal, names = self._table, self._prompts.terminal, self._lineup.names
        if table.actor is not None:
            self._saved.save(table.state)
        terminal.say(spec_of(table.setup.game).title, "bold")
        try:
            while table.actor is not None:
                self._step()
        except (KeyboardInterrupt, EOFError):
            self._saved.save(table.state)
            terminal.say()
            terminal.say(f"Saved. To go on: {self._resume_command()}")
            return
        except BotError as error:
            raise BadInput(
                f"{error}. The game is saved. To go on: {self._resume_command()}"
            ) from error
        terminal.draw(self._prompts.shared_view(), names)
        terminal.announce_end(self._prompts.shared_view(), names)
        if self._saved.file.exists():
            terminal.say(f"The record is in {self._saved.file}")

    def _step(self) -> None:
        table, version = self._table, self._table.version
        table.settle_chance(NOW, self._rng)
        if table.version == version:
            if isinstance(seat := table.actor, int) and table.due_bot(NOW):
                table.play_for_bot(self._bots[seat](table.view(seat)), NOW, self._rng)
            else:
                self._prompts.ask()
        # Saved before it is shown, so that no throw that anyone saw is ever made again.
        self._saved.save(table.state)
        self._prompts.tell(table.steps[version:])

    def _resume_command(self) -> str:
        words = ["playchest", "play", self._lineup.game.name, "--resume", str(self._saved.file)]
        if self._lineup.own_bots:
            words += ["--seats", ",".join(self._lineup.entries)]
        return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
