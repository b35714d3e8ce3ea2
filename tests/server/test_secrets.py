import json
import re
from contextlib import ExitStack
from pathlib import Path

from tests.support.programs import wait_until
from tests.support.tables import ADA, BOT, REMOTE, Device

CARD = re.compile(r'deal (\w+ \w+)|"verb": ?"deal", ?"args": ?\["(\w+)", ?"(\w+)"\]')


def cards_in(text):
    """Every card in a log, a step, a scene or a message, wherever it stands."""
    found = {" ".join(filter(None, groups)) for groups in CARD.findall(text)}
    for cards in re.findall(r'"cards": ?(\[.*?\]), ?"face_up"', text):
        found |= {" ".join(card) for card in json.loads(cards) if card}
    return found


def pry(device):
    """All that a curious device can get the server to say."""
    answers = [device.request("GET", params={"since": 0}), device.request("GET", "/record")]
    answers += [device.request("GET", params={"seat": seat, "since": 0}) for seat in range(4)]
    answers += [device.request("GET", path) for path in ("/hint", "/review")]
    answers += [device.send(move) for move in ("deal ? ?", "dice red", "move ?", "?")]
    answers += [device.send("roll", 0), device.request("POST", "/take-backs", json={"version": 0})]
    answers.append(device.http.post("/api/shelf", json={"tokens": [device.token]}))
    return [answer.text for answer in answers]


def test_no_card_and_no_token_shows_where_it_should_not(serve, location):
    server = serve()
    host = Device.open(server.http, "throttle", [ADA, REMOTE, BOT])
    devices = [
        host,
        host.invite(1),
        host.onlooker(),
        Device(server.http, host.id, server.owner_key),
    ]
    texts = [[] for _ in devices]
    with ExitStack() as stack:
        lives = [stack.enter_context(device.live(since=0)) for device in devices]
        for seat, player in enumerate(devices[:2]):  # one round, too short to end the game
            while (now := player.look())["actor"] == seat:
                texts[seat].append(player.send(now["moves"][0]).text)
                if len(now["view"]["dice"]) == 3:
                    texts[seat].append(player.take_back().raise_for_status().text)
                    player.play(now["moves"][-1])
        wait_until(lambda: host.look()["actor"] == 0)
        for seen, device in zip(texts, devices, strict=True):
            seen += pry(device)
        for seen, live in zip(texts, lives, strict=True):
            live.next("snapshot", version=host.look()["version"])
            seen.append(json.dumps(live.heard))

    own = [{host.look()["log"][0][5:]}, {devices[1].look()["log"][1][5:]}]
    assert [cards_in("".join(seen)) for seen in texts] == [*own, set(), own[0]]
    printed = server.kill()
    secrets = [device.token for device in devices[:3]] + list(host.invites.values())
    assert cards_in(printed) == set()
    assert not any(secret in printed for secret in [*secrets, server.owner_key])
    stored = b"".join(file.read_bytes() for file in Path(location).parent.glob("test.db*"))
    assert host.id.encode() in stored
    assert not any(secret.encode() in stored for secret in [*secrets, server.owner_key])


def test_a_seat_needs_its_own_living_token(serve):
    server = serve()
    host, other = (Device.open(server.http, "throttle", [REMOTE, ADA]) for _ in range(2))
    revoked = host.invite(0)
    with revoked.live() as live:
        assert live.next("snapshot")["moves"] == ["roll"]
        host.reseat(0, **REMOTE).raise_for_status()
        assert live.next("refused")["status"] == 401
    unused_code = host.invites["0"]
    host.reseat(0, **REMOTE).raise_for_status()
    assert server.http.post("/api/join", json={"code": unused_code}).status_code == 404

    routes = (
        "GET ,GET /record,GET /hint,POST /moves,POST /take-backs,PUT /seats/0,POST /rematch,DELETE "
    )
    for token, status in [("", 401), ("guess", 401), (revoked.token, 401), (other.token, 404)]:
        stranger = Device(server.http, host.id, token)
        for route in routes.split(","):
            answer = stranger.request(*route.split(" "), json={"version": 2, "move": "roll"})
            assert answer.status_code == status, route
        with stranger.live() as live:
            assert live.next("refused")["status"] == status
            assert len(live.heard) == 1
    assert host.invite(0).look()["version"] == 2
