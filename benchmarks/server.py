"""How quickly a move reaches the other player, against a real server process on loopback.

python benchmarks/server.py paced     500 tables, each making a move a second
python benchmarks/server.py maximum   tables that move as fast as they are answered
python benchmarks/server.py long      the same, ten times over on one server
python benchmarks/server.py beside    the same, in turns with an earlier commit (--commit)
python benchmarks/server.py fresh     advice with an empty cache of kernels, beside that commit
python benchmarks/server.py stored    one table's moves, among 100 stored tables and 100,000
python benchmarks/server.py start     from launching to the first page
"""

import argparse
import asyncio
import io
import sqlite3
import statistics
import subprocess
import tarfile
import tempfile
import time
from collections import defaultdict
from collections.abc import Awaitable
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from typing import Any

from server_load import LOOPBACK, Line, Running, play, server

from playchest.games import GAMES

ROOT = Path(__file__).parents[1]
_TURNS = 6
_MOST_REQUESTS = 1000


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
            "tables SELECT ?, setup, secret, created_at, changed_at, kept, finished "
            "FROM tables WHERE id = ?",
            "events SELECT ?, number, kind, seat, text, at FROM events WHERE table_id = ?",
            "tickets SELECT NULL, ?, seats, host, lower(hex(randomblob(32))), NULL, NULL "
            "FROM tickets WHERE table_id = ?",
        ):
            db.executemany(f"INSERT INTO {copy}", sorted(rows))


def time_start(folder: Path) -> float:
    began = time.perf_counter()
    with server(folder) as running, closing(HTTPConnection(LOOPBACK, running.port)) as connection:
        connection.request("GET", "/")
        connection.getresponse().read()
        return time.perf_counter() - began


def builds_beside(folder: Path, commit: str) -> dict[str, dict[str, str]]:
    """For that commit and for today's code, the variables that make a server run it."""
    archive = subprocess.check_output(["git", "archive", commit, "src"], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as sources:
        sources.extractall(folder / commit, filter="data")
    return {commit: {"PYTHONPATH": str(folder / commit / "src")}, "now": {}}


def compare(folder: Path, commit: str, tables: int, seconds: float) -> None:
    """In turns, since a shared machine's speed drifts. No expert plays, so nothing is compiled."""
    builds = builds_beside(folder, commit)
    rates: dict[str, list[float]] = {name: [] for name in builds}
    with ExitStack() as stack:
        servers = {
            name: stack.enter_context(server(folder / name, PLAYCHEST_JIT="off", **variables))
            for name, variables in builds.items()
        }
        for _ in range(_TURNS):
            for name, running in servers.items():
                print(f"{name:>8},", end=" ")
                rates[name].append(asyncio.run(play(running, tables, seconds, 0)))
    then, now = (statistics.mean(each) for each in rates.values())
    print(f"in all: {now:.0f} moves/s beside {then:.0f}, which is {now / then:.2f} times")


async def time_advice(running: Running) -> None:
    """A hint, an expert's turn and a review in each game, with the box's rules."""
    line, rng = Line(*await asyncio.open_connection(LOOPBACK, running.port)), Random(1)
    for game in GAMES:
        seats = [{}, {"bot": "expert"}]
        waits: dict[str, list[float]] = defaultdict(list)
        told = await line.post("/api/tables", {"game": game, "seats": seats})
        path, token = f"/api/tables/{told['id']}", told["token"]
        told = await line.ask("GET", path, "", token)

        async def timed(name: str, asking: Awaitable[Any], waits: Any = waits) -> Any:
            began, answer = time.perf_counter(), await asking
            waits[name].append(time.perf_counter() - began)
            return answer

        for _ in range(_MOST_REQUESTS):
            if told["over"]:
                break
            if told["bot_due_in"] is not None:
                told = await timed("turn", line.ask("GET", path, "", token))
                continue
            hint = await timed("hint", line.ask("GET", f"{path}/hint", "", token))
            move = hint["best"] if rng.random() < 0.8 else rng.choice(told["moves"])
            body = {"version": told["version"], "move": move}
            told = await timed("turn", line.post(f"{path}/moves", body, token))
        await timed("review", line.ask("GET", f"{path}/review", "", token))
        print(
            f"{game}, the longest:", *(f"{name} {max(each):.2f} s" for name, each in waits.items())
        )
    line.writer.close()


def main(folder: Path) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument(
        "what", choices=["paced", "maximum", "long", "beside", "fresh", "stored", "start"]
    )
    parser.add_argument("--tables", type=int)
    parser.add_argument("--seconds", type=float)
    parser.add_argument("--db", help="a PostgreSQL URL on this machine (paced, maximum, long)")
    parser.add_argument("--commit", default="8d19e2d", help="for beside and fresh")
    args = parser.parse_args()
    if args.what == "beside":
        compare(folder, args.commit, args.tables or 100, args.seconds or 6)
    elif args.what == "fresh":
        for name, variables in builds_beside(folder, args.commit).items():
            print(name)
            cache = str(folder / name / "cache")
            with server(folder / name, PLAYCHEST_CACHE_DIR=cache, **variables) as running:
                asyncio.run(time_advice(running))
    elif args.what == "long":
        with server(folder, args.db) as running:
            for _ in range(10):
                asyncio.run(play(running, args.tables or 100, args.seconds or 60, 0))
    elif args.what == "start":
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
