import gc
import socket
import weakref
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from websockets.exceptions import InvalidStatus

from playchest.web import garbage
from tests.support.programs import wait_until
from tests.support.site import running_site
from tests.support.tables import ADA, BEN, BOT, REMOTE, Device, Live, on_both_databases


def test_moves_presence_and_pointing_reach_every_device(serve):
    host = Device.open(serve().http, "treasure", [ADA, REMOTE, BOT], bot_delay=0.01)
    guest = host.invite(1)
    with host.live() as hosts, host.onlooker().live() as onlookers:
        hosts.next("presence", seats=[0], onlookers=1)
        with guest.live() as guests:
            hosts.next("presence", seats=[0, 1])
            assert "steps" not in guests.next("snapshot", version=5)
            onlookers.say(point="A1")
            guests.say(point="C3")
            for live in (hosts, onlookers):
                assert live.next("point") == {"type": "point", "seat": 1, "at": "C3"}
            drawn = host.play("draw")
            assert guests.next("snapshot")["steps"] == drawn["steps"]
        hosts.next("presence", seats=[0])

        host.play(drawn["moves"][0])
        guest.play(guest.play("draw")["moves"][0])
        # Nobody asks after the bot: the live connections alone make it move.
        seen = wait_until(
            lambda: [s for s in onlookers.next("snapshot").get("steps", []) if s["by"] == 2]
        )
        assert seen[0]["verb"] == "draw"
        rematch = host.rematch()
        onlookers.next("snapshot", rematch=rematch.id)
        host.request("DELETE")
        assert onlookers.next("refused")["status"] == 401


def test_odd_messages_and_other_sites_are_refused(serve):
    host = Device.open(serve().http, "treasure", [ADA])
    for message in ("{", b"bytes", '{"point": "<b>"}', '{"move": "draw"}', "[]"):
        with host.live() as live:
            live.socket.send(message)
            assert live.next("refused")["code"] == "malformed"
    with pytest.raises(InvalidStatus, match="403"), Live(host, {}, origin="http://other.example"):
        pass


@on_both_databases
def test_of_racing_devices_one_plays_and_the_rest_are_told(serve):
    servers = [serve(), serve()]
    host = Device.open(servers[0].http, "throttle", [ADA, BEN], options={"track": 15})
    devices = [host.via(server.http) for server in servers * 3]
    with ThreadPoolExecutor(len(devices)) as pool:
        for _ in range(30):
            before = host.look()
            sends = [pool.submit(d.send, before["moves"][0], before["version"]) for d in devices]
            answers = sorted((send.result() for send in sends), key=lambda each: each.status_code)
            assert [answer.status_code for answer in answers] == [200] + [409] * 5
            assert answers[0].json()["log"] == devices[0].look()["log"] == devices[1].look()["log"]


@pytest.mark.thorough
def test_a_stalled_client_delays_nobody(serve):
    server = serve(RATE_LIMITS="off")
    host = Device.open(server.http, "throttle", [ADA, BEN])
    address = ("127.0.0.1", int(server.port))
    with socket.create_connection(address) as mute, socket.socket() as deaf:
        mute.sendall(b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{")
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.connect(address)
        choice = host.play("roll")["moves"][0]
        with Live(host, {}, sock=deaf, max_queue=1, close_timeout=0), host.live() as attentive:
            for _ in range(300):
                host.play(choice)
                version = host.take_back().json()["version"]
                attentive.next("snapshot", version=version)


def test_a_thinking_bot_delays_nobody_and_outlives_its_worker(serve):
    server = serve()
    Device.open(server.http, "treasure", [BOT, ADA]).finish()
    workers = psutil.Process(server.process.pid).children()
    for worker in workers:
        worker.suspend()  # now any bot that thinks does so for ever
    try:
        stuck = Device.open(server.http, "throttle", [BOT, BOT, BOT, BOT, BOT, ADA])
        with stuck.live() as live:
            live.next("snapshot", bot_due_in=0)
            assert Device.open(server.http, "treasure", [ADA, {"bot": "random"}]).finish()["over"]
    finally:
        for worker in workers:
            worker.kill()
    wait_until(lambda: stuck.look()["bot_due_in"] is None)


@on_both_databases
@pytest.mark.parametrize("change", ["move", "reseat", "delete"])
def test_a_move_tried_from_memory_yields_to_what_another_process_did(serve, change):
    here, there = serve(), serve()
    host = Device.open(there.http, "throttle", [REMOTE, ADA])
    guest = host.invite(0)
    with guest.via(here.http).live() as live:
        live.next("snapshot", version=2)
    if change == "move":
        guest.play("roll")
    elif change == "reseat":
        host.reseat(0, **REMOTE).raise_for_status()
    else:
        host.request("DELETE").raise_for_status()
    assert guest.via(here.http).send("roll", 2).status_code == (409 if change == "move" else 401)


@on_both_databases
def test_memory_that_is_behind_refuses_no_good_move(serve):
    here, there = serve(), serve()
    host = Device.open(there.http, "throttle", [ADA, BEN])
    with host.via(here.http).live() as live:
        live.next("snapshot", version=2)
    rolled = host.play("roll")
    assert host.via(here.http).send(rolled["moves"][0], rolled["version"]).status_code == 200


def test_a_replaced_guest_cannot_move_on_the_strength_of_a_live_connection(serve):
    host = Device.open(serve().http, "throttle", [REMOTE, ADA])
    guest = host.invite(0)
    with guest.live() as live:
        live.next("snapshot", version=2)
        host.reseat(0, **REMOTE).raise_for_status()
        assert guest.send("roll", 2).status_code == 401


def test_a_quiet_connection_is_not_taken_for_a_stalled_one(tmp_path, monkeypatch):
    monkeypatch.setattr("playchest.web.rooms.BEAT_SECONDS", 0.1)
    monkeypatch.setattr("playchest.web.live._STALLED_SECONDS", 2)
    with running_site(tmp_path) as site, Device.open(site.http, "treasure", [ADA]).live() as live:
        assert [live.next("beat") for _ in range(25)] == [{"type": "beat"}] * 25


@pytest.mark.parametrize("ending", ["goodbye", "cut off", "refused", "bad message"])
def test_a_closed_connection_is_freed_without_the_garbage_collector(site, monkeypatch, ending):
    made, make = [], garbage.WebSocketProtocol.connection_made

    def note(protocol, transport):
        made.extend(map(weakref.ref, (protocol, protocol.conn)))
        make(protocol, transport)

    monkeypatch.setattr(garbage.WebSocketProtocol, "connection_made", note)
    monkeypatch.setattr(garbage.Collector, "collect", lambda *_: None)
    host = Device.open(site.http, "throttle", [ADA, REMOTE])
    gc.disable()
    try:
        with host.live(**{"token": "wrong"} if ending == "refused" else {}) as live:
            live.next("refused" if ending == "refused" else "snapshot")
            if ending == "cut off":
                live.socket.socket.shutdown(socket.SHUT_RDWR)
            elif ending == "bad message":
                live.say(point="?")
                live.next("refused")
        assert made
        wait_until(lambda: not any(each() for each in made), 10)
    finally:
        gc.enable()
