"""The order in which the workers think. They are imitated here, so the order is exact."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import wraps
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from playchest.ai.pure_call import PureCall
from playchest.tables.errors import Refusal
from playchest.tables.thinking import Priority, Thinking
from playchest.web import worker_pool
from playchest.web.advice_scheduler import AdviceScheduler
from playchest.web.fair_queue import FairQueue
from playchest.web.rate_limits import RateLimits
from playchest.web.settings import Limits


def in_a_loop(test):
    """In a thread, since a browser test may have left a loop running in this one."""

    @wraps(test)
    def run():
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, asyncio.wait_for(test(), 30)).result()

    return run


class OneWorker:
    def __init__(self):
        self.queue, self.thought = FairQueue(1), []
        self._advice = AdviceScheduler(self)

    def pool(self, _for_expert):
        return self

    async def run(self, task):
        await asyncio.sleep(0)
        self.thought.append(task())
        return self.thought[-1]

    async def ask(self, views, priority=Priority.REVIEW, address="", leaves_after=1000):
        async def is_abandoned():
            return len(self.thought) >= leaves_after

        thinking = Thinking([PureCall(str.upper, view) for view in views], "".join, priority)
        return await self._advice.answer(thinking, address, is_abandoned)


@in_a_loop
async def test_moves_go_before_hints_and_both_go_between_a_reviews_steps():
    worker = OneWorker()
    await asyncio.gather(
        worker.ask("abc"), worker.ask("h", Priority.HINT), worker.ask("m", Priority.MOVE)
    )
    assert "".join(worker.thought) == "AMHBC"


@in_a_loop
async def test_addresses_take_turns_however_much_one_asks():
    worker = OneWorker()
    greedy = [worker.ask(view, address="greedy") for view in "abcdef"]
    await asyncio.gather(*greedy, worker.ask("xy", address="modest"))
    assert "".join(worker.thought) == "ABXCDYEF"


@in_a_loop
async def test_abandoned_work_stops_and_what_was_done_is_not_done_again():
    worker = OneWorker()
    with pytest.raises(Refusal):
        await worker.ask("abcdef", leaves_after=2)
    assert worker.thought == ["A", "B"]
    assert await asyncio.gather(worker.ask("abcd"), worker.ask("abcd")) == ["ABCD", "ABCD"]
    assert worker.thought == ["A", "B", "C", "D"]


@in_a_loop
async def test_a_cancelled_wait_loses_no_place():
    worker = OneWorker()
    for is_admitted_first in (False, True):
        async with worker.queue.turn(Priority.MOVE):
            waiting = asyncio.create_task(worker.ask("a"))
            await asyncio.sleep(0)
            if not is_admitted_first:
                waiting.cancel()
        waiting.cancel()
    assert await worker.ask("b") == "B"
    assert worker.thought == ["B"]


def test_one_address_cannot_fill_the_queue():
    limits = RateLimits(Limits())
    greedy, modest = (SimpleNamespace(client=SimpleNamespace(host=host)) for host in "gm")
    with ExitStack() as under_way:
        for _ in range(60):
            under_way.enter_context(limits.advice(greedy))
        with pytest.raises(Refusal, match="60 hints and reviews"):
            under_way.enter_context(limits.advice(greedy))
        under_way.enter_context(limits.advice(modest))


@in_a_loop
async def test_the_plain_workers_think_for_the_expert_until_it_has_compiled():
    with patch.object(worker_pool, "is_warm", return_value=False):
        workers, has_compiled = worker_pool.Workers(), asyncio.Event()
    with closing(workers), patch.object(workers._compiling, "run", lambda _: has_compiled.wait()):
        compiling = asyncio.create_task(workers.compile())
        await asyncio.sleep(0)
        assert workers.pool(for_expert=True) is workers.pool(for_expert=False)
        has_compiled.set()
        await compiling
        assert workers.pool(for_expert=True) is not workers.pool(for_expert=False)
