import asyncio
import os
from functools import partial

import pytest

from playchest.web import bot_scheduler
from tests.support.programs import wait_until
from tests.support.tables import ADA, Device

EXPERT = {"bot": "expert"}


def crashing(run):
    return lambda _task: run(partial(os._exit, 1))


def raising(run):
    return lambda _task: run(partial(int, "no number"))


def hanging(_run):
    return lambda _task: asyncio.Event().wait()


@pytest.mark.parametrize("fault", [crashing, raising, hanging])
def test_a_weaker_bot_moves_for_one_that_fails(site, monkeypatch, caplog, fault):
    for is_expert in (True, False):
        pool = site.app_state.workers.pool(is_expert)
        monkeypatch.setattr(pool, "run", fault(pool.run))
    if fault is hanging:
        monkeypatch.setattr(bot_scheduler, "_TIMEOUT_SECONDS", 0)
    site.dice.script = ["deal red blue", "deal green yellow", "dice red blue green"]
    host = Device.open(site.http, "throttle", [EXPERT, ADA])
    assert wait_until(lambda: host.look()["log"][4:])[0].startswith("move")
    failed = [record.args[0] for record in caplog.records if "failed at" in record.msg]
    assert failed[:3] == ["expert", "expert", "steady"]
