"""Write /weights.zip, and /modules.zip with only what play needs. Print the catalogue of games.

It runs under Pyodide. Python imports some modules only on first use, so all is tried once first.
"""

import json
import logging
import sys
from collections.abc import Iterator
from typing import Any

sys.path.append("/source")

from playchest.core.record_lines import MAX_RECORD_BYTES
from playchest.pyodide_backend.dispatch import Dispatch
from playchest.tables.catalogue import catalogue

LAYERS = ("accel", "ai", "core", "games", "puzzles", "pyodide_backend", "tables")
ENCODINGS = ("utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32")

rows: dict[str, Any] = {}


def ask(operation: str, file: bytes = b"", is_refused: bool = False, **fields: object) -> Any:
    dispatch = Dispatch(json.dumps({"operation": operation, **fields}), file)
    rows.update(json.loads(dispatch.run(json.dumps(list(rows.values())))))
    answer = json.loads(dispatch.answer())
    assert (answer["status"] >= 400) == is_refused, answer
    return answer["content"]


def rehearse() -> None:
    for game in catalogue()["games"]:
        seats = [{"name": "Zoë"}, *({"bot": level} for level in game["bots"])]
        seats = seats[: game["options"][0]["high"]]
        table = ask("open_table", body={"game": game["name"], "seats": seats})["id"]
        for _ in range(20):
            now = ask("live", table=table)
            if now["actor"] == 0:
                ask("hint", is_refused="expert" not in game["bots"], table=table)
                [move, *_] = ask("suggestion", table=table)["moves"]
                ask("move", table=table, body={"version": now["version"], "move": move})
        for encoding in ENCODINGS:
            ask("open_record", f"game: {game['name']} # Zoë".encode(encoding))
    ask("shelf")
    for [first, *_] in ask("puzzles").values():
        ask("try_puzzle", body={name: first[name] for name in ("record", "chance", "goal")})
    for faulty in (b"game: tresure", b"\xff" * (MAX_RECORD_BYTES + 1)):
        ask("open_record", faulty, is_refused=True)
    logging.Formatter().formatException(_some_failure())  # as when a fault is logged


def _some_failure() -> Any:
    try:
        return sys.no_such_name
    except AttributeError:
        return sys.exc_info()


def sources(imported: list[str]) -> Iterator[tuple[str, bytes]]:
    from pathlib import Path
    from zipfile import ZipFile

    library = next(each for each in sys.path if each.endswith(".zip"))
    with ZipFile(library) as archive:
        for name in archive.namelist():
            if f"{library}/{name}" in imported:
                yield name, archive.read(name)
    package = Path("/source/playchest")
    own = [file for layer in LAYERS for file in sorted((package / layer).rglob("*"))]
    for file in [package / "__init__.py", *own]:
        if file.suffix in (".py", ".f16", ".json"):
            yield file.relative_to("/source").as_posix(), file.read_bytes()


def pack(imported: list[str]) -> None:
    import marshal
    from importlib.util import MAGIC_NUMBER
    from zipfile import ZipFile, ZipInfo

    with ZipFile("/modules.zip", "w") as modules, ZipFile("/weights.zip", "w") as weights:
        for name, content in sources(imported):
            archive = weights if name.startswith("playchest/ai/weights/") else modules
            if name.endswith(".py"):
                # Level 2 drops docstrings, which only Pyodide's own modules read.
                level = 0 if "pyodide" in name else 2
                code = compile(content, name, "exec", dont_inherit=True, optimize=level)
                name, content = f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            archive.writestr(ZipInfo(name), content)  # undated, so that a build is repeatable


rehearse()
specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
pack([spec.origin for spec in specs if spec])
print(json.dumps(catalogue()))
