"""A user's bot at a browser table."""

from pathlib import Path

import pytest

from tests.support.server import QUIET
from tests.support.tables import ADA, Device

ROOT = Path(__file__).parents[2]
BOTS = ("RaceOnly", "raising", "hanging", "cheating")


@pytest.mark.thorough
def test_it_is_offered_and_plays_and_no_fault_of_its_loses_a_game(launch):
    flags = [f"--bot={name}=tests.support.own_bots:{name}" for name in BOTS]
    env = {"PLAYCHEST_BOT_SECONDS": "3"}
    server = launch(*QUIET, 0, *flags, env=env, cwd=ROOT)
    offered = {
        each["name"]: each["own_bots"] for each in server.http.get("/api/games").json()["games"]
    }
    assert (offered["throttle"], offered["treasure"]) == (list(BOTS), list(BOTS[1:]))
    for name in BOTS:
        host = Device.open(server.http, "throttle", [{"bot": name}, ADA], bot_delay=0)
        assert host.finish()["over"]
    news = [line for line in server.kill().splitlines() if "steady plays for the bot" in line]
    causes = ("raised KeyError", "no answer within 3 s", "chose badly")
    assert [cause in line for cause, line in zip(causes, news, strict=True)] == [True] * 3
    assert "\x1b[2J" not in server.printed


@pytest.mark.parametrize("name", ["tests.support.own_bots:first", "os:abort", "Mine"])
def test_no_request_can_name_code(http, name):
    answer = http.post("/api/tables", json={"game": "throttle", "seats": [ADA, {"bot": name}]})
    assert answer.status_code == 422
    assert "bot" in answer.text


def test_its_table_outlives_the_flag_and_its_record_reopens_with_a_robot(launch, site):
    first = launch(*QUIET, 0, "--bot=Mine=tests.support.own_bots:first", cwd=ROOT)
    host = Device.open(first.http, "throttle", [ADA, {"bot": "Mine"}], bot_delay=0)
    first.kill()
    second = launch(*QUIET, 0)
    host = host.via(second.http)
    assert host.finish()["over"]
    second.prints("this server was not started with --bot Mine=")
    record = host.request("GET", "/record", params={"players": 1}).text
    reopened = host.admitted(site.http.post("/api/records", content=record))
    assert [seat["bot"] for seat in reopened.via(site.http).look()["seats"]] == [None, "Mine"]
