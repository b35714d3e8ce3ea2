"""A user's bot in a process of its own. It is sent views alone, and is stopped if it hangs."""

import json
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Hashable
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any

from playchest.ai.own_bots import BotError, OwnBot, SeatedBot, as_player
from playchest.core.errors import IllegalMove, either, quote
from playchest.core.game import Game, View, spec_of
from playchest.core.move import Move

# Spawned: a fork would copy the games in memory, with their secrets.
_CONTEXT = multiprocessing.get_context("spawn")
_LOADING_SECONDS = 120
_GAMES_KEPT = 64
MAX_PROCESSES = 8
_PATIENCE_SECONDS = 1
_MAX_ANSWER_BYTES = 100_000


class BotProcess:
    """Any thread may ask it. A game that a slow thought would hold up gets another process."""

    def __init__(self, reference: str, seconds: float) -> None:
        self._reference, self._seconds = reference, seconds
        self._lock = threading.Lock()
        self._thinkers = [_Thinker(reference, seconds)]
        self._homes: dict[Hashable, _Thinker] = {}
        """By seating, the process that has its instance."""
        self.game_name: str | None = self._thinkers[0].start()
        """The one game that the bot plays, if it has a `game` that says so."""
        self._thinkers += [_Thinker(reference, seconds) for _ in range(MAX_PROCESSES - 1)]

    def choose(self, view: View, seating: Hashable, seed: int) -> Move:
        """`seating` stands for one seat in one game, for which a class gets one instance."""
        if len(view.moves()) == 1:
            return view.moves()[0]
        thinker = self._take_thinker(seating)
        try:
            text = thinker.ask((view, seating, seed))
        finally:
            thinker.busy.release()
        fault = f"{as_player(self._reference, view.seat)} chose badly"
        try:
            move = spec_of(view.game).notation.read_move(text)
        except IllegalMove as error:
            raise BotError(f"{fault}: {error}") from None
        if move not in view.moves():
            raise BotError(f"{fault}: {quote(move)} is not {either(view.moves())}")
        return move

    def close(self) -> None:
        """At once, even in mid-thought."""
        for thinker in self._thinkers:
            thinker.close()

    def _take_thinker(self, seating: Hashable) -> "_Thinker":
        thinker = self._homes.get(seating, self._thinkers[0])
        while not thinker.busy.acquire(timeout=_PATIENCE_SECONDS):
            if idle := next((each for each in self._thinkers if each.busy.acquire(False)), None):
                thinker = idle
                break
        with self._lock:
            self._homes[seating] = thinker
            if len(self._homes) > _GAMES_KEPT * MAX_PROCESSES:
                del self._homes[next(iter(self._homes))]
        return thinker


class _Thinker:
    """One process. It starts when it is first asked, and anew after a fault."""

    def __init__(self, reference: str, seconds: float) -> None:
        self.busy = threading.Lock()
        self._reference, self._seconds = reference, seconds
        self._running: tuple[BaseProcess, Connection] | None = None
        self._is_closed = False

    def ask(self, question: object) -> Any:
        if not self._running:
            self.start()
        return self._answer(self._seconds, question)

    def close(self) -> None:
        self._is_closed = True
        if running := self._running:
            _kill_with_children(running[0])

    def start(self) -> Any:
        if self._is_closed:
            raise BotError(f"{self._reference} has been stopped")
        ours, theirs = _CONTEXT.Pipe()
        process = _CONTEXT.Process(target=_serve, args=(self._reference, theirs), daemon=True)
        process.start()
        theirs.close()
        self._running = process, ours
        try:
            return self._answer(_LOADING_SECONDS)
        except BotError:
            self._stop()
            raise

    def _answer(self, seconds: float, question: object = None) -> Any:
        """As JSON, since unpickling would let the bot run code here."""
        assert self._running
        process, pipe = self._running
        try:
            if question:
                pipe.send(question)
            if pipe.poll(seconds):
                answer, fault = json.loads(pipe.recv_bytes(_MAX_ANSWER_BYTES))
                if fault:
                    raise BotError(fault)
                return answer
            cause = f"gave no answer within {seconds:g} s"
        except (EOFError, OSError):
            process.join(1)
            cause = f"ended its process, with status {process.exitcode}"
        self._stop()
        raise BotError(f"{self._reference} {cause}")

    def _stop(self) -> None:
        if self._running:
            (process, pipe), self._running = self._running, None
            _kill_with_children(process)
            process.join()
            pipe.close()


def _kill_with_children(process: BaseProcess) -> None:
    if sys.platform != "win32" and process.pid:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()


def _serve(reference: str, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    if sys.platform != "win32":
        os.setpgid(0, 0)  # so that whatever it starts can be ended with it
    multiprocessing.current_process().daemon = False  # or it could start no process itself
    threading.Thread(target=_leave_with_the_parent, daemon=True).start()
    os.dup2(2, 1)  # what the bot prints is no part of the program's output
    bot = OwnBot(reference)
    seated: dict[Hashable, Callable[[View], str]] = {}

    def game_name() -> str | None:
        game = getattr(bot.load(), "game", None)
        return game.name if isinstance(game, Game) else None

    def choose() -> str:
        view, seating, seed = pipe.recv()
        is_seated = seating in seated
        seated[seating] = (
            seated.pop(seating) if is_seated else SeatedBot(bot, view.game, seed).answer
        )
        if len(seated) > _GAMES_KEPT:
            del seated[next(iter(seated))]
        return seated[seating](view)

    with suppress(EOFError, OSError):
        _reply(pipe, game_name)
        while True:
            _reply(pipe, choose)


def _reply(pipe: Connection, think: Callable[[], str | None]) -> None:
    try:
        answer, fault = think(), ""
    except BotError as error:
        answer, fault = None, str(error)
    pipe.send_bytes(json.dumps([answer and answer[:1000], fault[:5000]]).encode())


def _leave_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        if sys.platform != "win32":
            os.killpg(0, signal.SIGKILL)
        os._exit(0)
