"""How long an expert's move takes while twelve reviews are asked for, against a real server."""

import json
import statistics
import tempfile
import time
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from typing import Any

from server_load import LOOPBACK, server

REVIEWS, SECONDS = 12, 5


class Table:
    def __init__(self, port: int, seats: list[dict[str, str]]) -> None:
        self._port, self._path, self._token = port, "/api/tables", ""
        opened = self.ask("POST", "", {"game": "treasure", "seats": seats})
        self._path, self._token = f"/api/tables/{opened['id']}", opened["token"]
        self.told = self.ask("GET", "")

    def send(self, method: str, path: str, body: object = None) -> HTTPConnection:
        connection = HTTPConnection(LOOPBACK, self._port, timeout=120)
        headers = {"Authorization": f"Bearer {self._token}"}
        connection.request(method, self._path + path, json.dumps(body) if body else None, headers)
        return connection

    def ask(self, method: str, path: str, body: object = None) -> Any:
        with closing(self.send(method, path, body)) as connection:
            return json.loads(connection.getresponse().read())

    def move(self, rng: Random) -> float:
        """The seconds until it is a person's turn again."""
        began = time.perf_counter()
        body = {"version": self.told["version"], "move": rng.choice(self.told["moves"])}
        self.told = self.ask("POST", "/moves", body)
        while self.told["bot_due_in"] is not None and time.perf_counter() < began + 120:
            self.told = self.ask("GET", "")
        return time.perf_counter() - began


def finished_game(port: int, rng: Random) -> Table:
    table = Table(port, [{}, {"bot": "steady"}, {"bot": "steady"}, {"bot": "steady"}])
    while not table.told["over"]:
        table.move(rng)
    return table


def time_the_expert(port: int, rng: Random, label: str) -> None:
    waits, end = [], time.perf_counter() + SECONDS
    while time.perf_counter() < end:
        table = Table(port, [{}, {"bot": "expert"}])
        while not table.told["over"] and time.perf_counter() < end:
            is_last_step = table.told["view"]["drawn"] is not None
            seconds = table.move(rng)
            waits += [seconds] * is_last_step
    print(f"{label}: median {statistics.median(waits):.3f} s, longest {max(waits):.3f} s")


def main(folder: Path) -> None:
    rng = Random(1)
    with server(folder) as (port, _):
        for label in ("while the first worker starts", "idle"):
            time_the_expert(port, rng, label)
        for label in ("awaited", "abandoned"):
            games = [finished_game(port, rng) for _ in range(REVIEWS)]
            with ExitStack() as waiting:
                for game in games:
                    waiting.enter_context(closing(game.send("GET", "/review")))
                if label == "abandoned":
                    time.sleep(0.2)
                    waiting.close()
                time_the_expert(port, rng, f"{REVIEWS} reviews {label}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
