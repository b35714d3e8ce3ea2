from types import SimpleNamespace

import pytest

from playchest.ai.own_bots import BotError, read_bot
from playchest.lab.stuck_bots import Watch, _noting
from tests.support.games import play, race


def ponderer(view): ...


def leaver(view): ...


def test_the_bot_in_the_worker_that_died_is_named_and_not_the_longest_thinker(tmp_path):
    state, watch = play(race(), "roll", "dice red blue green"), Watch(tmp_path)
    watch.workers += [SimpleNamespace(pid=1, exitcode=-9), SimpleNamespace(pid=2, exitcode=3)]
    with (
        (tmp_path / "1").open("wb", buffering=0) as first,
        (tmp_path / "2").open("wb", buffering=0) as second,
        _noting(first, read_bot(state.game, ponderer), state),
        _noting(second, read_bot(state.game, leaver), state),
        pytest.raises(BotError, match="leaver as player 1 ended its process"),
    ):
        watch.blame()
