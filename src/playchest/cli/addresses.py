"""Telling the person at the terminal where the server is."""

import sys
from itertools import zip_longest

from playchest.cli.terminal import Terminal
from playchest.web.ports import LOOPBACK
from playchest.web.qr import qr_rows

_MARGIN = 3
_HALF_BLOCKS = {"00": "█", "01": "▀", "10": "▄", "11": " "}


def owners_link(port: int, owner_key: str) -> str:
    return f"http://{LOOPBACK}:{port}/#owner={owner_key}"


def show_link(state: str, link: str) -> None:
    # Output that is no terminal is likely a log, where the owner key must not stand.
    shown = link if sys.stdout.isatty() else link.partition("#")[0]
    print(f"playchest is {state} at {shown}", flush=True)


def show_network(urls: list[str]) -> None:
    terminal = Terminal()
    if not urls:
        terminal.say("This computer is on no home network. Join one, and run this again.")
        return
    terminal.say(f"On another device, open {urls[0]}")
    if terminal.console.encoding.startswith("utf"):
        for line in _qr_lines(urls[0]):
            terminal.say(line, "bright_white on black")
    for other in urls[1:]:
        terminal.say(f"If that does not answer, try {other}")


def _qr_lines(text: str) -> list[str]:
    """Two rows a line. The light modules are drawn, so it scans on a dark screen without colour."""
    rows = ["0" * _MARGIN + row + "0" * _MARGIN for row in qr_rows(text)]
    blank = "0" * len(rows[0])
    rows = [blank] * _MARGIN + rows + [blank] * _MARGIN
    return [
        "".join(_HALF_BLOCKS[above + below] for above, below in zip(upper, lower, strict=True))
        for upper, lower in zip_longest(rows[::2], rows[1::2], fillvalue=blank)
    ]
