"""Working out hints, suggestions and reviews in the worker processes."""

from collections import OrderedDict
from collections.abc import Awaitable, Callable
from functools import partial
from http import HTTPStatus

from playchest.core.json_type import Json
from playchest.tables.errors import Refusal
from playchest.tables.thinking import Thinking
from playchest.web.worker_pool import Workers

_REMEMBERED_RESULTS = 2000


class AdviceScheduler:
    """It remembers by view, so a review reuses the game's hints and any review that broke off."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._results: OrderedDict[object, object] = OrderedDict()

    async def answer(
        self, thinking: Thinking, address: str, is_abandoned: Callable[[], Awaitable[bool]]
    ) -> Json:
        pool, results = self._workers.pool(thinking.needs_expert), []
        for each in thinking.inputs:
            key = (thinking.think, each)
            if key not in self._results:
                async with pool.queue.turn(thinking.priority, address):
                    if await is_abandoned():
                        raise Refusal(HTTPStatus.REQUEST_TIMEOUT, "abandoned", "nobody is waiting")
                    if key not in self._results:  # another request may have got there meanwhile
                        self._results[key] = await pool.run(partial(thinking.think, each))
            results.append(self._recall(key))
        return thinking.answer(results)

    def _recall(self, key: object) -> object:
        self._results.move_to_end(key)
        if len(self._results) > _REMEMBERED_RESULTS:
            self._results.popitem(last=False)
        return self._results[key]
