"""Making the bots' moves that need thought."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from playchest.ai.bot import EXPERT
from playchest.core.move import Move
from playchest.tables.errors import Refusal
from playchest.tables.playing import Playing
from playchest.tables.table import BotTurn
from playchest.tables.thinking import Priority
from playchest.web.job_queue import JobQueue
from playchest.web.worker_pool import Workers

_TIMEOUT_SECONDS = 60
"""Long enough for an expert that is still compiling."""

_log = logging.getLogger(__name__)


class BotScheduler:
    """Whoever sees that a bot is due schedules its move, so a lost one is made anew."""

    def __init__(self, playing: Playing, jobs: JobQueue, workers: Workers) -> None:
        self._playing = playing
        self._jobs = jobs
        self._workers = workers
        self._under_way: dict[str, asyncio.Task[None]] = {}

    def schedule(self, table_id: str) -> asyncio.Task[None]:
        """The task that makes this table's due moves."""
        if table_id not in self._under_way:
            self._under_way[table_id] = asyncio.create_task(self._play(table_id))
        return self._under_way[table_id]

    def close(self) -> None:
        for task in self._under_way.values():
            task.cancel()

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
        *attempts, last_resort = turn.attempts()
        for attempt in attempts:
            pool = self._workers.pool(attempt.level == EXPERT)
            try:
                async with asyncio.timeout(_TIMEOUT_SECONDS), pool.queue.turn(Priority.MOVE):
                    return await pool.run(attempt.choose)
            except Exception:  # noqa: BLE001 (whatever it was, children are waiting for a move)
                _log.exception("the bot %s failed at table %s", attempt.level, table_id)
        return last_resort.choose()  # the weakest needs no worker
