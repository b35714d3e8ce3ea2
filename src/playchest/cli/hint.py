"""`playchest hint`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from playchest.ai.hint import as_percent, hint_as_json
from playchest.ai.hint import hint as hint_for
from playchest.cli.lineup import Lineup
from playchest.cli.record_file import read_file, seats_noted_in
from playchest.cli.terminal import Terminal
from playchest.cli.warmup import warm_up_with_spinner
from playchest.games import read_view


def hint(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A game record.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the advice as JSON.")] = False,
) -> None:
    """Advise the seat on turn where a record stops. Write a card you cannot see as 'deal ? ?'."""
    view, text = read_file(file, read_view)
    warm_up_with_spinner()
    advice = hint_as_json(hint_for(view))
    if as_json:
        print(json.dumps({"seat": view.seat, **advice}))
        return

    terminal, names = Terminal(), Lineup.recalled(view.game, seats_noted_in(text)).names
    terminal.draw(view, names)
    terminal.say(f"{names[view.seat or 0]}, try {advice['best']}: {advice['reason']}.", "bold")
    terminal.say()
    terminal.say("The chance of winning, with expert play from here on:")
    for each in advice["moves"]:
        terminal.say(f"{as_percent(each['win'], 1):>7}  {each['move']}")
