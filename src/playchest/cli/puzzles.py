"""`playchest puzzles`."""

import json
from typing import Annotated

import typer

from playchest.cli.house_rules import GameName
from playchest.cli.terminal import Terminal
from playchest.games import load_untrusted
from playchest.puzzles.trail import trail_of


def puzzles(
    game: GameName,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print them as JSON, with records and solutions.")
    ] = False,
) -> None:
    """List the puzzles of a game's trail, in order."""
    trail = trail_of(load_untrusted(game.lower(), {}).name)
    if as_json:
        print(json.dumps(trail))
        return
    terminal = Terminal()
    terminal.say(f"{'Puzzle':12}{'Goal':9}To come", "bold")
    for puzzle in trail:
        terminal.say(f"{puzzle['id']:12}{puzzle['goal']:9}{', '.join(puzzle['chance'])}")
