"""A user's bot in a process of its own. It is sent views alone, and is stopped if it hangs."""

import json
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Hashable
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any

from playchest.ai.own_bots import BotError, OwnBot
from playchest.core.errors import IllegalMove, either, quote
from playchest.core.game import Game, View, spec_of
from playchest.core.move import Move

# Spawned: a fork would copy the games in memory, with their secrets.
_CONTEXT = multiprocessing.get_context("spawn")
_LOADING_SECONDS = 120
_GAMES_KEPT = 64
_MAX_ANSWER_BYTES = 100_000


class BotProcess:
    """Any thread may ask it, and each waits for its turn. After a fault it starts anew."""

    def __init__(self, reference: str, seconds: float) -> None:
        self._reference, self._seconds = reference, seconds
        self._lock = threading.Lock()
        self._running: tuple[BaseProcess, Connection] | None = None
        self._is_closed = False
        self.game_name: str | None = self._start()
        """The one game that the bot plays, if it has a `game` that says so."""

    def choose(self, view: View, seating: Hashable, seed: int) -> Move:
        """`seating` stands for one seat in one game, for which a class gets one instance."""
        if len(view.moves()) == 1:
            return view.moves()[0]
        with self._lock:
            if not self._running:
                self._start()
            text = self._answer(self._seconds, (view, seating, seed))
        fault = f"{self._reference} in seat {view.seat} chose badly"
        try:
            move = spec_of(view.game).notation.read_move(text)
        except IllegalMove as error:
            raise BotError(f"{fault}: {error}") from None
        if move not in view.moves():
            raise BotError(f"{fault}: {quote(move)} is not {either(view.moves())}")
        return move

    def close(self) -> None:
        """At once, even in mid-thought."""
        self._is_closed = True
        if running := self._running:
            running[0].kill()

    def _start(self) -> Any:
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
            process.kill()
            process.join()
            pipe.close()


def _serve(reference: str, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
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
        seated[seating] = seated.pop(seating) if is_seated else bot.start(view.game, seed)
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
        os._exit(0)
