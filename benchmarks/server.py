"""How quickly a move reaches the other player, against a real server process on loopback.

python benchmarks/server.py paced     500 tables, each making a move a second
python benchmarks/server.py maximum   tables that move as fast as they are answered
python benchmarks/server.py stored    one table's moves, among 100 stored tables and 100,000
python benchmarks/server.py start     from launching to the first page
"""

import argparse
import asyncio
import gc
import json
import os
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import orjson
import psutil
from websockets.asyncio.client import ClientConnection, connect

from playchest.games import GAMES

LOOPBACK = "127.0.0.1"


class Running(NamedTuple):
    port: int
    process: psutil.Process


@contextmanager
def server(folder: Path, db: str | None = None) -> Iterator[Running]:
    env = os.environ | {"PLAYCHEST_DATA_DIR": str(folder), "PLAYCHEST_RATE_LIMITS": "off"}
    command = [sys.executable, "-m", "playchest", "serve", "--no-browser", "--port", "0"]
    command += ["--db", db] if db else []
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            port = int(process.stdout.readline().rpartition(":")[2].strip("/\n"))
            yield Running(port, psutil.Process(process.pid))
        finally:
            process.terminate()


class Line:
    """One kept-alive connection. A full HTTP client would need more CPU than the server does."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader, self.writer = reader, writer

    async def post(self, path: str, body: object, token: str = "") -> Any:
        content = json.dumps(body)
        head = f"POST {path} HTTP/1.1\r\nHost: {LOOPBACK}\r\nAuthorization: Bearer {token}\r\n"
        self.writer.write(f"{head}Content-Length: {len(content)}\r\n\r\n{content}".encode())
        answer = await self.reader.readuntil(b"\r\n\r\n")
        length = int(answer.partition(b"content-length: ")[2].partition(b"\r")[0])
        told = orjson.loads(await self.reader.readexactly(length))
        if answer[9:11] != b"20":
            raise RuntimeError(told)
        return told


class Pair:
    """Two players on two devices, each with a live connection, who play game after game."""

    def __init__(self, port: int, game: str, seed: int) -> None:
        self._port, self._game, self._rng = port, game, Random(seed)
        self._sockets: list[ClientConnection] = []
        self._line: Line | None = None

    async def sit_down(self) -> None:
        await self.leave()
        line = self._line = Line(*await asyncio.open_connection(LOOPBACK, self._port))
        host = await line.post("/api/tables", {"game": self._game, "seats": [{}, {"remote": True}]})
        guest = await line.post("/api/join", {"code": host["invites"]["1"]})
        self._path, self._tokens = f"/api/tables/{host['id']}", [host["token"], guest["token"]]
        for token in self._tokens:
            url = f"ws://{LOOPBACK}:{self._port}{self._path}/live"
            self._sockets.append(await connect(url, proxy=None, ping_interval=None))
            await self._sockets[-1].send(json.dumps({"token": token}))
        self._told = [await self._hear(seat, 0) for seat in (0, 1)]

    async def move(self) -> float:
        """The seconds from sending a move until the other player has its snapshot."""
        if self._told[0]["over"] or not self._line or self._line.reader.at_eof():
            await self.sit_down()
        assert self._line
        seat, version = self._told[0]["actor"], self._told[0]["version"]
        body = {"version": version, "move": self._rng.choice(self._told[seat]["moves"])}
        sent = time.perf_counter()
        await self._line.post(f"{self._path}/moves", body, self._tokens[seat])
        self._told[1 - seat] = await self._hear(1 - seat, version + 1)
        seconds = time.perf_counter() - sent
        self._told[seat] = await self._hear(seat, version + 1)
        return seconds

    async def leave(self) -> None:
        if self._line:
            self._line.writer.close()
        while self._sockets:
            await self._sockets.pop().close()

    async def _hear(self, seat: int, version: int) -> Any:
        while (told := orjson.loads(await self._sockets[seat].recv())).get("version", -1) < version:
            if told["type"] == "refused":
                raise RuntimeError(told)
        return told


async def play(running: Running, tables: int, seconds: float, interval: float) -> None:
    """Half of the tables play each game. A move that is sent late counts its lateness too."""
    pairs = [Pair(running.port, list(GAMES)[at % len(GAMES)], at) for at in range(tables)]
    for pair in pairs:
        await pair.sit_down()
    gc.disable()  # a pause here would be counted against the server
    began, latencies, memory = time.perf_counter(), [], []
    cpu_before = sum(running.process.cpu_times()[:2])

    async def keep_moving(pair: Pair, due: float) -> None:
        while max(due, time.perf_counter()) < began + seconds:
            await asyncio.sleep(max(0, due - time.perf_counter()))
            lateness = max(0, time.perf_counter() - due) if interval else 0
            latencies.append(lateness + await pair.move())
            due += interval

    async with asyncio.timeout(seconds + 60), asyncio.TaskGroup() as group:
        for seed, pair in enumerate(pairs):
            group.create_task(keep_moving(pair, began + Random(seed).random() * interval))
        while time.perf_counter() < began + seconds:
            await asyncio.sleep(0.5)
            memory.append(running.process.memory_info().rss)
    cpu = sum(running.process.cpu_times()[:2]) - cpu_before
    for pair in pairs:
        await pair.leave()
    centiles = [1000 * each for each in statistics.quantiles(latencies, n=100)]
    print(
        f"{tables} tables: {len(latencies) / seconds:.0f} moves/s, median {centiles[49]:.2f} ms, "
        f"p99 {centiles[98]:.1f} ms, worst {1000 * max(latencies):.0f} ms, "
        f"{max(memory) / 1e6:.0f} MB, {1000 * cpu / len(latencies):.2f} ms of server CPU a move"
    )


def fill(file: Path, count: int) -> None:
    """Make up the number of stored tables with copies of the one that has the longest log."""
    with closing(sqlite3.connect(file)) as db, db:
        longest = "SELECT table_id FROM events ORDER BY number DESC LIMIT 1"
        (model,), (stored,) = (
            db.execute(each).fetchone() for each in (longest, "SELECT count(*) FROM tables")
        )
        rng = Random(count)
        rows = [(rng.randbytes(8).hex(), model) for _ in range(count - stored)]
        for copy in (
            "tables SELECT ?, setup, secret, created_at, changed_at, kept FROM tables WHERE id = ?",
            "events SELECT ?, number, kind, seat, text, at FROM events WHERE table_id = ?",
            "tickets SELECT NULL, ?, seats, host, lower(hex(randomblob(32))), NULL "
            "FROM tickets WHERE table_id = ?",
        ):
            db.executemany(f"INSERT INTO {copy}", sorted(rows))


def time_start(folder: Path) -> float:
    began = time.perf_counter()
    with server(folder) as running, closing(HTTPConnection(LOOPBACK, running.port)) as connection:
        connection.request("GET", "/")
        connection.getresponse().read()
        return time.perf_counter() - began


def main(folder: Path) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("what", choices=["paced", "maximum", "stored", "start"])
    parser.add_argument("--tables", type=int)
    parser.add_argument("--seconds", type=float)
    parser.add_argument("--db", help="a PostgreSQL URL on this machine, for paced and maximum")
    args = parser.parse_args()
    if args.what == "start":
        first, *later = (time_start(folder) for _ in range(6))
        print(f"with a new database {first:.2f} s, later {statistics.median(later):.2f} s (median)")
    elif args.what == "stored":
        with server(folder) as running:
            print("to have a game to copy,", end=" ")
            asyncio.run(play(running, 1, 0.5, 0))
        for count in (100, 100_000):
            fill(folder / "playchest.db", count)
            with server(folder) as running:
                print(f"{count:,} stored,", end=" ")
                asyncio.run(play(running, 2, args.seconds or 5, 0))
    else:
        tables, seconds, interval = (500, 120, 1) if args.what == "paced" else (100, 20, 0)
        with server(folder, args.db) as running:
            asyncio.run(play(running, args.tables or tables, args.seconds or seconds, interval))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
