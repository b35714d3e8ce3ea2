"""Making the bots' moves that need thought."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from playchest.ai.bot import EXPERT
from playchest.tables.playing import Playing
from playchest.tables.refusal import Refusal
from playchest.web.clerk import Clerk
from playchest.web.thinker import Thinker

_log = logging.getLogger(__name__)


class Bots:
    """Whoever sees that a bot is due nudges it. So a failure needs no retry of its own."""

    def __init__(
        self, playing: Playing, clerk: Clerk, thinker: Thinker, expert_thinker: Thinker
    ) -> None:
        self._playing = playing
        self._clerk = clerk
        self._thinker = thinker
        self._expert_thinker = expert_thinker
        self._under_way: dict[str, asyncio.Task[None]] = {}

    def nudge(self, table_id: str) -> asyncio.Task[None]:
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
                turn = await self._clerk.do(partial(self._playing.bot_turn, table_id), table_id)
                while turn:
                    thinker = self._expert_thinker if turn.level == EXPERT else self._thinker
                    move = await thinker.think(turn.choose)
                    made = partial(self._playing.bot_chose, table_id, turn, move)
                    turn = await self._clerk.do(made, table_id)
        except Exception:  # noqa: BLE001 (nobody waits for this task's result)
            _log.exception("a bot failed at table %s", table_id)
        finally:
            del self._under_way[table_id]
