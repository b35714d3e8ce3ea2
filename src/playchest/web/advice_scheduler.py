"""Working out hints, suggestions and reviews in the worker processes."""

from collections import OrderedDict
from collections.abc import Awaitable, Callable
from http import HTTPStatus

from playchest.ai.pure_call import PureCall
from playchest.core.json_type import Json
from playchest.tables.errors import Refusal
from playchest.tables.thinking import Thinking
from playchest.web.worker_pool import Workers

_REMEMBERED_RESULTS = 2000


class AdviceScheduler:
    """It remembers by view, so a review reuses the game's hints and any review that broke off."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._results: OrderedDict[PureCall, object] = OrderedDict()

    async def answer(
        self, thinking: Thinking, address: str, is_abandoned: Callable[[], Awaitable[bool]]
    ) -> Json:
        pool, results = self._workers.pool(thinking.needs_expert), []
        for task in thinking.tasks:
            if task not in self._results:
                async with pool.queue.turn(thinking.priority, address):
                    if await is_abandoned():
                        raise Refusal(HTTPStatus.REQUEST_TIMEOUT, "abandoned", "nobody is waiting")
                    if task not in self._results:  # another request may have got there meanwhile
                        self._results[task] = await pool.run(task.run)
            results.append(self._recall(task))
        return thinking.answer(results)

    def _recall(self, task: PureCall) -> object:
        self._results.move_to_end(task)
        if len(self._results) > _REMEMBERED_RESULTS:
            self._results.popitem(last=False)
        return self._results[task]
