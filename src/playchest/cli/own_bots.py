"""What the commands share that take a user's bot."""

import atexit
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

from playchest.ai.bot import all_levels
from playchest.ai.bot_process import BotProcess
from playchest.ai.own_bots import seconds_for_a_move
from playchest.cli.terminal import BadInput
from playchest.core.errors import quote
from playchest.games import GAMES, load
from playchest.tables.setup import OWN_BOT_NAME, OwnBots

_BOT_SECONDS = 10
_STDOUT, _STDERR = 1, 2
_MATCHING = "matching"
"""The page's name for the robot that keeps races close."""


def import_from_current_folder() -> None:
    sys.path.insert(0, os.getcwd())  # noqa: PTH109 (as `python -m` does)


def start_bot(reference: str) -> BotProcess:
    import_from_current_folder()
    process = BotProcess(reference, seconds_for_a_move() or _BOT_SECONDS)
    atexit.register(process.close)
    return process


def start_own_bots(flags: list[str]) -> dict[str, BotProcess]:
    """Each flag is NAME=module:name."""
    taken = {_MATCHING, *(level for name in GAMES for level in all_levels(load(name)))}
    references = {}
    for flag in flags:
        name, equals, reference = (part.strip() for part in flag.partition("="))
        if not equals:
            raise BadInput(f"--bot takes NAME=module:name, as in Mine=mine:bot, not {quote(flag)}")
        if not OWN_BOT_NAME.fullmatch(name):
            wanted = "a letter, and then up to 19 letters, digits, - or _"
            raise BadInput(f"a bot's name is {wanted}, not {quote(name)}")
        if name.lower() in taken:
            raise BadInput(f"there is already a bot called {name}; choose another name")
        taken.add(name.lower())
        references[name] = reference
    return {name: start_bot(reference) for name, reference in references.items()}


def by_game(own_bots: dict[str, BotProcess]) -> OwnBots:
    return {
        game: [name for name, process in own_bots.items() if process.game_name in (None, game)]
        for game in GAMES
    }


@contextmanager
def printing_to_stderr() -> Iterator[TextIO]:
    """By the file's number, so that it holds for worker processes and compiled libraries too."""
    sys.stdout.flush()
    with os.fdopen(os.dup(_STDOUT), "w", encoding=sys.stdout.encoding, errors="replace") as stdout:
        os.dup2(_STDERR, _STDOUT)
        try:
            yield stdout
        finally:
            sys.stdout.flush()
            os.dup2(stdout.fileno(), _STDOUT)
