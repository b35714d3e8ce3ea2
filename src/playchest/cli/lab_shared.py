"""What `simulate` and `sweep` share: their flags, the progress bar, and surviving Ctrl-C."""

import json
import signal
import sys
from collections.abc import Callable, Collection, Generator, Iterator
from concurrent.futures import BrokenExecutor, CancelledError
from contextlib import ExitStack, closing, contextmanager
from typing import TYPE_CHECKING, Annotated, TextIO, TypeAlias, TypeVar

import typer
from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

from playchest.ai.bot import default_level
from playchest.cli.house_rules import check_seat_count
from playchest.cli.own_bots import import_from_current_folder, printing_to_stderr
from playchest.cli.saved_game import unused_file
from playchest.cli.terminal import BadInput, Terminal
from playchest.core.errors import quote
from playchest.core.text import printable
from playchest.games import load

if TYPE_CHECKING:
    from playchest.lab import Comparison, Results, Sweep
    from playchest.lab.match import Match
    from playchest.lab.workers import Workers

T = TypeVar("T")

Bots: TypeAlias = Annotated[
    str | None,
    typer.Option(
        metavar="A,B",
        help="One for each player: random, steady, expert, or your own as module:name. "
        "Without it, steady,steady.",
    ),
]
Games: TypeAlias = Annotated[int, typer.Option(metavar="N", help="How many games to play.")]
Seed: TypeAlias = Annotated[
    int | None, typer.Option(metavar="S", help="The same seed gives the same counts.")
]
Jobs: TypeAlias = Annotated[
    int | None, typer.Option(metavar="N", help="How many cores to use. Without it, all.")
]
Scheduler: TypeAlias = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on the Dask cluster at this address.")
]
AsJson: TypeAlias = Annotated[bool, typer.Option("--json", help="Print JSON.")]
AsCsv: TypeAlias = Annotated[bool, typer.Option("--csv", help="Print CSV.")]

DEFAULT_GAMES = 10_000  # as in `lab`, which other commands should not wait to import
INTERRUPTED = 130


def read_bots(text: str | None, game: str, flag: str = "--bots", players: int = 2) -> list[str]:
    if text is None:
        return [default_level(load(game))] * players
    bots = [each.strip() for each in text.split(",")]
    if not all(bots):
        raise BadInput(f"{flag} has an empty place in {quote(text)}; write it as steady,random")
    check_seat_count(game, flag, bots)
    if any(":" in each for each in bots):
        import_from_current_folder()
    return [each if ":" in each else each.lower() for each in bots]


def check_format(**flags: bool) -> None:
    if len(given := [f"--{name.replace('_', '-')}" for name in flags if flags[name]]) > 1:
        raise BadInput(f"choose one of {' and '.join(given)}")


@contextmanager
def guarding_against_bots(game: str) -> Iterator[TextIO]:
    """Tell of a user's bot that fails, and keep the game in which it did.

    What bots print goes to standard error meanwhile. It gives the true standard output.
    """
    from playchest.lab import BotError

    try:
        with printing_to_stderr() as stdout:
            yield stdout
    except BotError as error:
        if not error.record:
            raise BadInput(str(error)) from error
        file = unused_file(game)
        file.write_text(error.record, "utf-8")
        raise BadInput(f"{error}. The game so far is in {file}") from error


def follow(
    start: Callable[["Workers"], Generator[T, None, None]],
    played: Callable[[T], int],
    games: int,
    match: "Match",
    jobs: int | None,
    scheduler: str | None,
    bots: Collection[str] = (),
) -> tuple[T, int]:
    """Run under a progress bar. Gives the last news, however the run ends, and the exit status.

    `bots` names all that play, if `match` is only one of several.
    """
    from playchest.lab.dask_cluster import dask_cluster
    from playchest.lab.workers import workers_for

    console, latest = Console(stderr=True), None
    columns = (TextColumn("{task.description}"), BarColumn(), TimeRemainingColumn())
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with bar, ExitStack() as stack:
            task = bar.add_task("Getting the bots ready; the first time takes a while", total=None)
            hire = (
                dask_cluster(scheduler, jobs, bots or match.names)
                if scheduler
                else workers_for(match, jobs, None)
            )
            for latest in stack.enter_context(closing(start(stack.enter_context(hire)))):
                words = f"{played(latest):,} of {games:,} games"
                bar.update(task, description=words, completed=played(latest), total=games)
    except KeyboardInterrupt:
        cause, status = "interrupted", INTERRUPTED
    except (BrokenExecutor, CancelledError) as error:
        cause, status = f"the workers stopped ({type(error).__name__})", 1
    else:
        assert latest is not None
        return latest, 0
    done = 0 if latest is None else played(latest)
    print(printable(f"playchest: {cause} after {done:,} of {games:,} games"), file=sys.stderr)
    if latest is None:
        raise typer.Exit(status)
    return latest, status


def show(found: "Results | Sweep | Comparison", status: int, as_json: bool, csv: str = "") -> None:
    from playchest.lab.report import report_of

    if as_json:
        print(json.dumps({**found.as_json(), "complete": status == 0}))
    elif csv:
        print(csv, end="")
    else:
        terminal = Terminal()
        for text, style in report_of(found).lines():
            terminal.say(text, style)
