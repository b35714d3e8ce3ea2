"""How quickly a move reaches the other player, against a real server process on loopback.

python benchmarks/server.py paced     500 tables, each making a move a second
python benchmarks/server.py maximum   tables that move as fast as they are answered
python benchmarks/server.py beside    the same, in turns with an earlier commit (--commit)
python benchmarks/server.py fresh     the first minute after installing, while the kernels compile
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
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path
from random import Random

from server_load import LOOPBACK, Line, Running, play, server

ROOT = Path(__file__).parents[1]
_TURNS = 6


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


def compare(folder: Path, commit: str, tables: int, seconds: float) -> None:
    """In turns, since a shared machine's speed drifts."""
    archive = subprocess.check_output(["git", "archive", commit, "src"], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as sources:
        sources.extractall(folder / commit, filter="data")
    builds = {commit: {"PYTHONPATH": str(folder / commit / "src")}, "now": {}}
    rates: dict[str, list[float]] = {name: [] for name in builds}
    with ExitStack() as stack:
        servers = {
            name: stack.enter_context(server(folder / name, None, **variables))
            for name, variables in builds.items()
        }
        for running in servers.values():
            asyncio.run(time_a_hint(running))  # it waits until the kernels are compiled
        for _ in range(_TURNS):
            for name, running in servers.items():
                print(f"{name:>8},", end=" ")
                rates[name].append(asyncio.run(play(running, tables, seconds, 0)))
    then, now = (statistics.mean(each) for each in rates.values())
    print(f"in all: {now:.0f} moves/s beside {then:.0f}, which is {now / then:.2f} times")


async def time_a_hint(running: Running) -> float:
    line = Line(*await asyncio.open_connection(LOOPBACK, running.port))
    table = await line.post("/api/tables", {"game": "treasure", "seats": [{}]})
    began = time.perf_counter()
    await line.ask("GET", f"/api/tables/{table['id']}/hint", "", table["token"])
    line.writer.close()
    return time.perf_counter() - began


async def first_minute(running: Running, tables: int) -> None:
    wait, _ = await asyncio.gather(time_a_hint(running), play(running, tables, 60, 0))
    print(f"a hint that was asked for at once came after {wait:.0f} s")


def main(folder: Path) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("what", choices=["paced", "maximum", "beside", "fresh", "stored", "start"])
    parser.add_argument("--tables", type=int)
    parser.add_argument("--seconds", type=float)
    parser.add_argument("--db", help="a PostgreSQL URL on this machine (paced, maximum, fresh)")
    parser.add_argument("--commit", default="bc8b8dc", help="for beside")
    args = parser.parse_args()
    if args.what == "beside":
        compare(folder, args.commit, args.tables or 100, args.seconds or 6)
    elif args.what == "fresh":
        with server(folder, args.db, PLAYCHEST_CACHE_DIR=str(folder / "cache")) as running:
            asyncio.run(first_minute(running, args.tables or 100))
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
