"""Tables with a clock and dice that the test controls."""

import json
import time
from contextlib import suppress
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

import playchest

OWNER_KEY = "owner-key"
ADA, BEN, REMOTE, BOT = {"name": "Ada"}, {"name": "Ben"}, {"remote": True}, {"bot": "steady"}

on_both_databases = pytest.mark.parametrize("location", ["sqlite", "postgresql"], indirect=True)
on_every_store = pytest.mark.parametrize(
    "location", ["sqlite", "postgresql", "rows"], indirect=True
)


def as_far_as(now, then):
    """Today's answer without the fields that an earlier version did not have."""
    if not (isinstance(now, dict) and isinstance(then, dict)):
        return now
    return {key: as_far_as(now[key], then[key]) for key in then}


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


class LoadedDice(Random):
    """Gives the outcomes queued in `script` first, then seeded ones."""

    def __init__(self):
        super().__init__(1)
        self.script = []

    def begin_anew(self, name):
        """The same throws again, but ids and tokens that only a test of this name gets."""
        self.seed(1)
        self.script, self.randbytes = [], Random(name).randbytes

    def sample_for(self, state):
        return playchest.Move(self.script.pop(0)) if self.script else _sample(state, self)


_sample = playchest.State.sample
playchest.State.sample = lambda self, rng: (
    rng.sample_for(self) if isinstance(rng, LoadedDice) else _sample(self, rng)
)


class Device:
    """One token at one table, over HTTP."""

    def __init__(self, http, table_id, token, invites=None):
        self.http, self.id, self.token, self.invites = http, table_id, token, invites

    @classmethod
    def open(cls, http, game, seats, **fields):
        answer = http.post("/api/tables", json={"game": game, "seats": seats, **fields})
        assert answer.status_code == 201, answer.text
        return cls(http, answer.json()["id"], answer.json()["token"], answer.json()["invites"])

    def invite(self, seat):
        return self.admitted(self.http.post("/api/join", json={"code": self.invites[str(seat)]}))

    def admitted(self, answer):
        ticket = answer.raise_for_status().json()
        return Device(self.http, ticket["id"], ticket["token"])

    def onlooker(self):
        code = self.request("POST", "/onlookers").json()
        return self.admitted(self.http.post("/api/join", json=code))

    def reseat(self, seat, **sitter):
        answer = self.request("PUT", f"/seats/{seat}", json=sitter)
        if answer.is_success:
            self.invites[str(seat)] = answer.json()["code"]
        return answer

    def rematch(self):
        return self.admitted(self.request("POST", "/rematch"))

    def via(self, http):
        """The same device, at another server process."""
        return Device(http, self.id, self.token, self.invites)

    def live(self, **greeting):
        return Live(self, greeting)

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    def request(self, method, path="", **kwargs):
        url = f"/api/tables/{self.id}{path}"
        return self.http.request(method, url, headers=self.headers, **kwargs)

    def party(self):
        return self.http.get("/api/party", headers=self.headers).raise_for_status().json()

    def remove(self, member):
        return self.http.post("/api/party/removals", json={"member": member}, headers=self.headers)

    def look(self, **query):
        return self.request("GET", params=query).raise_for_status().json()

    def send(self, move, version=None):
        version = self.look()["version"] if version is None else version
        return self.request("POST", "/moves", json={"version": version, "move": move})

    def play(self, *moves):
        return [self.send(move).raise_for_status().json() for move in moves][-1]

    def take_back(self):
        return self.request("POST", "/take-backs", json={"version": self.look()["version"]})

    def finish(self):
        snapshot = self.look()
        for _ in range(2000):
            if snapshot["over"]:
                return snapshot
            if snapshot["moves"] and snapshot["bot_due_in"] is None:
                snapshot = self.send(snapshot["moves"][0], snapshot["version"]).json()
            else:
                snapshot = self.look()
        raise AssertionError("the game did not end")


class Live:
    """A device's live connection to a real server."""

    def __init__(self, device, greeting, **options):
        url = str(device.http.base_url.join(f"api/tables/{device.id}/live"))
        self._connection = connect(
            url.replace("http", "ws", 1), proxy=None, **{"max_queue": None} | options
        )
        self._greeting = {"token": device.token, **greeting}
        self.heard = []

    def __enter__(self):
        self.socket = self._connection.__enter__()
        with suppress(ConnectionClosed):  # a refusal may come first, and can still be read
            self.say(**self._greeting)
        return self

    def __exit__(self, *_):
        self._connection.__exit__(None, None, None)

    def say(self, **message):
        self.socket.send(json.dumps(message))

    def next(self, kind, **fields):
        """The next message of this kind that has these values."""
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline:
            self.heard.append(message := json.loads(self.socket.recv(30)))
            if message.items() >= {"type": kind, **fields}.items():
                return message
            assert message["type"] != "refused", message
        raise AssertionError(f"no {kind} with {fields} came")
