import asyncio
import sys
import threading
from contextlib import closing
from http.client import HTTPConnection

import psutil

from tests.support.programs import wait_until
from tests.support.tables import ADA, BOT, REMOTE, Device


def test_a_hint_is_for_the_seat_on_turn_and_leaves_no_trace(serve):
    server = serve()
    host = Device.open(server.http, "throttle", [ADA, REMOTE])
    guest, rolled = host.invite(1), host.play("roll")
    before = guest.look(since=0)
    advice = host.request("GET", "/hint").json()
    assert (advice["version"], advice["best"] in rolled["moves"]) == (rolled["version"], True)
    assert guest.look(since=0) == before
    for other in (guest, host.onlooker()):
        assert other.request("GET", "/hint").json()["code"] == "not_your_turn"
    for method, path in (("GET", "/review"), ("POST", "/branches")):
        assert host.request(method, path, json={"moves": 2}).json()["code"] == "secret"


def test_a_game_with_the_expert_is_reviewed_and_played_on_without_numba_in_the_server(serve):
    server = serve()
    host = Device.open(server.http, "treasure", [ADA, {"bot": "expert"}])
    end = host.finish()
    (side,) = host.request("GET", "/review").json()["sides"]
    moment = [each for each in side["moments"] if each["seat"] == 0][1]
    assert end["log"][moment["index"]] == moment["move"]

    again = host.admitted(host.request("POST", "/branches", json={"moves": moment["index"]})).look()
    assert (again["log"], again["held"]) == (end["log"][: moment["index"]], [0])
    assert host.look()["log"] == end["log"]
    assert host.request("POST", "/branches", json={"moves": 5000}).status_code == 422
    if sys.platform == "linux":
        libraries = [each.path for each in psutil.Process(server.process.pid).memory_maps()]
        assert not any("numba" in path or "numpy" in path for path in libraries)


def test_compiling_holds_up_no_page_no_other_bot_and_no_stop(serve, tmp_path):
    server = serve(CACHE_DIR=tmp_path / "cold")
    compiler = psutil.Process(server.process.pid).children()[-1]
    compiler.suspend()  # now it compiles for ever
    try:
        assert server.http.get("/").is_success
        assert Device.open(server.http, "throttle", [ADA, BOT], options={"track": 3}).finish()[
            "over"
        ]
    finally:
        compiler.resume()
    server.process.terminate()
    server.process.wait(30)
    assert not list((tmp_path / "cold").rglob("ready"))


def test_a_suggestion_is_steadys_choice_and_only_for_the_seat_on_turn(site):
    site.dice.script = ["deal red blue", "deal green yellow", "dice red blue green"]
    host = Device.open(site.http, "throttle", [ADA, REMOTE])
    host.play("roll")
    suggested = host.request("GET", "/suggestion").json()
    assert suggested == {"version": 4, "moves": ["move red", "move blue"]}
    assert host.invite(1).request("GET", "/suggestion").json()["code"] == "not_your_turn"


def test_a_review_stops_when_its_connection_closes(site, monkeypatch):
    host = Device.open(site.http, "treasure", [ADA])
    host.finish()
    pool, thought, may_go_on = site.app_state.workers.pool(for_expert=True), [], threading.Event()

    async def think(task):
        thought.append(task)
        await asyncio.to_thread(may_go_on.wait, 30)
        return task()

    monkeypatch.setattr(pool, "run", think)
    with closing(HTTPConnection("127.0.0.1", site.http.base_url.port)) as connection:
        headers = {"Authorization": f"Bearer {host.token}"}
        connection.request("GET", f"/api/tables/{host.id}/review", headers=headers)
        wait_until(lambda: thought)
    host.look()  # by its answer, the server has seen the other connection close
    may_go_on.set()
    wait_until(lambda: not site.app_state.rate_limits._advice._held)
    assert len(thought) == 1
