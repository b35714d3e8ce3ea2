"""Making the bots' moves that need thought."""

import asyncio
import logging
from collections import deque
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from playchest.ai.bot import default_level
from playchest.ai.bot_process import MAX_PROCESSES, BotProcess
from playchest.ai.own_bots import BotError
from playchest.ai.policy import EXPERT
from playchest.core.move import Move
from playchest.core.text import printable
from playchest.tables.bot_turn import BotTurn
from playchest.tables.errors import Refusal
from playchest.tables.playing import Playing
from playchest.tables.thinking import Priority
from playchest.web.job_queue import JobQueue
from playchest.web.worker_pool import Workers

_TIMEOUT_SECONDS = 60
"""Long enough for an expert that must compile a damaged kernel again."""
_REPLACEMENTS_KEPT = 1000

_log = logging.getLogger(__name__)


class BotScheduler:
    """Whoever sees that a bot is due schedules its move, so a lost one is made anew."""

    def __init__(
        self, playing: Playing, jobs: JobQueue, workers: Workers, own_bots: Mapping[str, BotProcess]
    ) -> None:
        self._playing = playing
        self._jobs = jobs
        self._workers = workers
        self._own_bots = own_bots
        # Threads of its own for each, so that one which hangs holds up nothing else.
        self._own_threads = {name: ThreadPoolExecutor(2 * MAX_PROCESSES) for name in own_bots}
        self._replaced: deque[tuple[str, str]] = deque(maxlen=_REPLACEMENTS_KEPT)
        """The tables at which a user's bot has failed, each with its name."""
        self._under_way: dict[str, asyncio.Task[None]] = {}

    def schedule(self, table_id: str) -> asyncio.Task[None]:
        """The task that makes this table's due moves."""
        if table_id not in self._under_way:
            self._under_way[table_id] = asyncio.create_task(self._play(table_id))
        return self._under_way[table_id]

    def close(self) -> None:
        for task in self._under_way.values():
            task.cancel()
        for process in self._own_bots.values():
            process.close()

    async def _play(self, table_id: str) -> None:
        try:
            with suppress(Refusal):
                turn = await self._jobs.do(partial(self._playing.bot_turn, table_id), table_id)
                while turn:
                    move = await self._choose(turn, table_id)
                    made = partial(self._playing.bot_chose, table_id, turn, move)
                    turn = await self._jobs.do(made, table_id)
        except Exception:  # noqa: BLE001 (nobody waits for this task's result)
            _log.exception("a bot failed at table %s", table_id)
        finally:
            del self._under_way[table_id]

    async def _choose(self, turn: BotTurn, table_id: str) -> Move:
        if not turn.is_built_in and (move := await self._ask_own_bot(turn, table_id)):
            return move
        *attempts, last_resort = turn.attempts()
        for attempt in attempts:
            pool = self._workers.pool(attempt.level == EXPERT)
            try:
                async with asyncio.timeout(_TIMEOUT_SECONDS), pool.queue.turn(Priority.MOVE):
                    return await pool.run(attempt.choose)
            except Exception:  # noqa: BLE001 (whatever it was, children are waiting for a move)
                _log.exception("the bot %s failed at table %s", attempt.level, table_id)
        return last_resort.choose()  # the weakest needs no worker

    async def _ask_own_bot(self, turn: BotTurn, table_id: str) -> Move | None:
        """None if a built-in bot is to move for it, as it then does for the rest of that game."""
        view, name, seed = turn
        if (table_id, name) in self._replaced:
            return None
        try:
            if name not in self._own_bots:
                raise BotError(f"this server was not started with --bot {name}=module:name")
            ask = partial(self._own_bots[name].choose, view, (table_id, view.seat), seed % 2**32)
            return await asyncio.get_running_loop().run_in_executor(self._own_threads[name], ask)
        except BotError as error:
            self._replaced.append((table_id, name))
            news = "%s plays for the bot %s at table %s from now on: %s"
            _log.warning(news, default_level(view.game), name, table_id, printable(str(error)))
            return None
