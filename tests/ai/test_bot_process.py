"""A user's bot in its own processes."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest

from playchest.ai.bot_process import BotProcess
from playchest.ai.own_bots import BotError
from tests.support.games import play, race
from tests.support.programs import is_alive, wait_until

BOT = """
import multiprocessing, pathlib, time

def bot(view):
    if "dice red blue green" in view.log:
        child = multiprocessing.get_context("spawn").Process(target=time.sleep, args=(300,))
        child.start()
        pathlib.Path(__file__).with_name(f"{child.pid}.pid").touch()
        child.join()
    return view.moves()[0]
"""


@pytest.mark.thorough
@pytest.mark.skipif(os.name == "nt", reason="needs process groups")
def test_a_bot_that_hangs_holds_up_no_other_table_and_its_children_end_with_it(
    tmp_path, monkeypatch
):
    (tmp_path / "parent_bot.py").write_text(BOT)
    monkeypatch.syspath_prepend(tmp_path)
    hangs, answers = (
        play(race(), "roll", f"dice {faces}").view(0)
        for faces in ("red blue green", "red red blue")
    )
    with ThreadPoolExecutor(1) as thread, closing(BotProcess("parent_bot:bot", 120)) as bot:
        hung = thread.submit(bot.choose, hangs, "one table", 1)
        child = psutil.Process(int(wait_until(lambda: next(tmp_path.glob("*.pid"), None)).stem))
        assert (bot.choose(answers, "another", 1), hung.done()) == ("move red", False)
    assert isinstance(hung.exception(), BotError)
    wait_until(lambda: not is_alive(child))
