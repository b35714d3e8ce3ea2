"""A server process on loopback, and tables of two devices that keep it busy."""

import asyncio
import gc
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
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
def server(folder: Path, db: str | None = None, **variables: str) -> Iterator[Running]:
    env = os.environ | {"PLAYCHEST_DATA_DIR": str(folder), "PLAYCHEST_RATE_LIMITS": "off"}
    env |= variables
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
        return await self.ask("POST", path, json.dumps(body), token)

    async def ask(self, method: str, path: str, content: str, token: str) -> Any:
        head = f"{method} {path} HTTP/1.1\r\nHost: {LOOPBACK}\r\nAuthorization: Bearer {token}\r\n"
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


async def play(running: Running, tables: int, seconds: float, interval: float) -> float:
    """Half of the tables play each game. A move that is sent late counts its lateness too.

    Gives the moves a second.
    """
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
    return len(latencies) / seconds
