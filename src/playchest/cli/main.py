"""The `playchest` command."""

import io
import os
import sys
from typing import Annotated

import typer

from playchest import __version__
from playchest.ai.own_bots import BotError
from playchest.cli.backup import backup, restore
from playchest.cli.compare import compare
from playchest.cli.hint import hint
from playchest.cli.play import play
from playchest.cli.puzzles import puzzles
from playchest.cli.replay import replay
from playchest.cli.rules import rules
from playchest.cli.serve import serve
from playchest.cli.simulate import simulate
from playchest.cli.sweep import sweep
from playchest.cli.terminal import BadInput
from playchest.core.errors import OptionError
from playchest.core.text import printable
from playchest.extras import MissingExtra

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve)
app.command()(play)
app.command()(replay)
app.command()(hint)
app.command()(rules)
app.command()(puzzles)
app.command()(simulate)
app.command()(compare)
app.command()(sweep)
app.command()(backup)
app.command()(restore)


@app.callback(invoke_without_command=True)
def launch(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Children's board games. With no command, they open in your browser."""
    if version:
        print(f"playchest {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        app(["serve"], prog_name="playchest", standalone_mode=False)  # with its environment


def main() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="playchest")
    except (BadInput, BotError, MissingExtra, OptionError) as error:
        print(f"playchest: {printable(str(error))}", file=sys.stderr)
        sys.exit(2)
    except OSError as error:
        subject = f"{os.fsdecode(error.filename)}: " if error.filename else ""
        print(printable(f"playchest: {subject}{error.strerror or error}"), file=sys.stderr)
        sys.exit(2)
