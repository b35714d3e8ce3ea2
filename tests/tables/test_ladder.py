"""The bot that keeps races close."""

import pytest

import playchest
from playchest.ai.ladder import next_level
from playchest.ai.registry import ai_named
from tests.support.tables import ADA, Device, on_both_databases

LADDER = ai_named("throttle").ladder
ADAPTING = {"bot": "random", "adapts": True}


@pytest.mark.parametrize(
    ("players", "rung", "winners", "then"),
    [
        (2, 2, {0}, 3),
        (2, 2, {1}, 1),
        (2, 2, {0, 1}, 2),
        (2, 2, set(), 2),
        (2, 0, {1}, 0),
        (2, -1, {0}, -1),
        (4, 4, {1}, 1),
        (4, 4, {2}, 5),
    ],
)
def test_it_goes_up_after_a_loss_and_down_after_a_win(players, rung, winners, then):
    game = playchest.load("throttle", players=players)
    assert next_level(game, LADDER[rung], 1, winners, [0, 2, 3]) == LADDER[then]


@on_both_databases
def test_its_level_changes_with_a_rematch_and_never_during_a_race(http):
    host, levels = Device.open(http, "throttle", [ADA, ADAPTING], options={"track": 3}), set()
    for _ in range(5):
        start, end = host.look(), host.finish()
        assert start["seats"] == end["seats"]
        assert "next_bots" not in start
        level = next_level(
            playchest.load("throttle"), end["seats"][1]["bot"], 1, end["winners"], [0]
        )
        assert end["next_bots"] == [None, level]
        host = host.rematch()
        assert host.look()["seats"][1] == end["seats"][1] | {"bot": level, "adapts": True}
        levels.add(level)
    assert len(levels) > 1


def test_other_bots_keep_their_levels(http):
    host = Device.open(http, "throttle", [ADA, ADAPTING, {"bot": "random"}], options={"track": 3})
    host.reseat(1, bot="steady")
    host.finish()
    seats = host.rematch().look()["seats"]
    assert [(seat["bot"], "adapts" in seat) for seat in seats[1:]] == [
        ("steady", False),
        ("random", False),
    ]


@pytest.mark.parametrize(
    ("game", "seat", "cause"),
    [
        ("treasure", ADAPTING, "treasure has no bot that adapts"),
        ("throttle", {"adapts": True}, "needs the bot gentle, random"),
        ("throttle", {"bot": "careless:0.33", "adapts": True}, "needs the bot gentle, random"),
    ],
)
def test_only_a_bot_on_the_ladder_adapts(http, game, seat, cause):
    answer = http.post("/api/tables", json={"game": game, "seats": [ADA, seat]})
    assert (answer.status_code, cause in answer.json()["detail"]) == (422, True)
