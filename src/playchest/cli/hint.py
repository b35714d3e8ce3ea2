"""`playchest hint`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from playchest.ai.hint import Hint, as_percent, hint_as_json
from playchest.ai.hint import hint as hint_for
from playchest.cli.lineup import Lineup
from playchest.cli.record_file import as_bad_input, read_file
from playchest.cli.terminal import Terminal
from playchest.cli.warmup import never_wait_for_kernels


def hint(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A game record.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the advice as JSON.")] = False,
) -> None:
    """Advise the seat on turn where a record stops. Write a card you cannot see as 'deal ? ?'."""
    _, text, reading = read_file(file)
    with as_bad_input(file):
        view = reading.view_on_turn()
    never_wait_for_kernels()
    advice = hint_for(view)
    if as_json:
        print(json.dumps({"seat": view.seat, **hint_as_json(advice)}))
        return

    terminal, names = Terminal(), Lineup.recalled(view.game, text).names
    terminal.draw(view, names)
    tell_hint(terminal, advice, names[view.seat or 0])


def tell_hint(terminal: Terminal, advice: Hint, name: str) -> None:
    terminal.say(f"{name}, try {advice.best}: {advice.reason}.", "bold")
    terminal.say()
    terminal.say("The chance of winning, if this side plays carefully from here on:")
    for move, chance in advice.moves.items():
        terminal.say(f"{as_percent(chance, 1):>7}  {move}")
