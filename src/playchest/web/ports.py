"""Finding the port. A browser keeps its data for one address, so a data folder keeps its port."""

import errno
import json
import os
import secrets
import socket
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any, NamedTuple

from playchest.store.data_folder import DATABASE_FILE, write_whole
from playchest.tables.tokens import derive

LOOPBACK = "127.0.0.1"
HOME_PORT = 8642
_PORTS_TO_TRY = 20
_ANSWER_SECONDS = 3
_PORT_FILE = "port.txt"


class Port(NamedTuple):
    number: int
    listener: socket.socket | None
    """None if the server is already running there."""


class PortError(Exception):
    """The port that was asked for cannot be had."""


def identity(owner_key: str, database: str) -> str:
    """Equal for two servers just when they share an owner and a database."""
    return derive(owner_key, f"server of {database}")


def last_port(folder: Path) -> int | None:
    """Where this data folder was last served. If that was never noted, it was the home port."""
    with suppress(OSError, ValueError):
        if 0 < (number := int((folder / _PORT_FILE).read_bytes())) < 2**16:
            return number
    return HOME_PORT if (folder / DATABASE_FILE).exists() else None


def note_port(folder: Path, number: int) -> None:
    with suppress(OSError):  # a full or read-only folder must not keep anyone from playing
        write_whole(folder / _PORT_FILE, b"%d\n" % number)


def find_port(wanted: int | None, secret: str, last: int | None = None) -> Port:
    """The wanted port, or the last. Only a first start steps aside for other programs."""
    fixed = last if wanted is None else wanted
    numbers = [*range(HOME_PORT, HOME_PORT + _PORTS_TO_TRY), 0] if fixed is None else [fixed]
    problem = ""
    for number in numbers:
        try:
            listener = listen(LOOPBACK, number)
        except OSError as error:
            if runs_at(number, secret):
                return Port(number, None)
            taken = error.errno == errno.EADDRINUSE
            problem = "another program is using it" if taken else str(error.strerror)
        else:
            return Port(listener.getsockname()[1], listener)
    if wanted is None and last:
        raise PortError(
            f"cannot use port {last}: {problem}. Browsers keep children, word lists, results and "
            "settings for that port alone, so close the other program and start playchest again. "
            f"To play on without those, run: playchest serve --port {last % 65535 + 1}"
        )
    raise PortError(f"cannot use port {wanted}: {problem}; choose another, or leave out --port")


def moved_warning(last: int) -> str:
    return (
        f"playchest last ran on port {last}. The games are all here, but browsers keep children, "
        f"word lists, results and settings for that port. To get back to those, use --port {last}."
    )


def listen(address: str, number: int) -> socket.socket:
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        # A restart must get its port back at once. On Windows it does anyway, and this option
        # would let two programs share the port.
        if os.name != "nt":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((address, number))
        listener.listen(socket.SOMAXCONN)
    except OSError:
        listener.close()
        raise
    return listener


def runs_at(number: int, secret: str) -> bool:
    """The owner key is about to be handed to that server's page, so it must prove who it is."""
    challenge = secrets.token_hex(16)
    try:
        answer = _ask(number, "GET", f"/healthz?challenge={challenge}")
    except (OSError, HTTPException, ValueError):
        return False
    return isinstance(answer, dict) and answer.get("proof") == derive(secret, challenge)


def open_running_server(number: int, owner_key: str) -> list[str]:
    """Have the playchest on this port open itself to the home network. Gives its addresses."""
    try:
        headers = {"Authorization": f"Bearer {owner_key}"}
        return list(_ask(number, "PUT", "/api/network", '{"open": true}', headers)["urls"])
    except (OSError, HTTPException, ValueError, KeyError) as error:
        raise PortError(f"the playchest on port {number} did not answer; restart it") from error


def _ask(number: int, method: str, path: str, *body_and_headers: Any) -> Any:
    with closing(HTTPConnection(LOOPBACK, number, timeout=_ANSWER_SECONDS)) as connection:
        connection.request(method, path, *body_and_headers)
        return json.loads(connection.getresponse().read(10_000))
