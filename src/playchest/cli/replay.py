"""`playchest replay`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from playchest.ai.review import review as review_of
from playchest.ai.review import reviews_as_json
from playchest.cli.lineup import Lineup
from playchest.cli.record_file import read_file
from playchest.cli.review import tell_review
from playchest.cli.terminal import Terminal
from playchest.cli.warmup import never_wait_for_kernels
from playchest.core.game import State, View, play_or_unseen, spec_of
from playchest.core.move import CHANCE
from playchest.tables.record_notes import is_marked_as_entered


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A game record.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the outcome as JSON.")] = False,
    boards: Annotated[bool, typer.Option("--boards", help="Draw after every turn.")] = False,
    review: Annotated[bool, typer.Option("--review", help="Could it have been won?")] = False,
) -> None:
    """Check a game record and show it, secrets and all."""
    # Only a game that was entered by hand can end with a card that nobody saw.
    _, text, (state, *_) = read_file(file, allows_unseen=is_marked_as_entered)
    lineup = Lineup.recalled(state.game, text)
    if review:
        never_wait_for_kernels()
    if as_json:
        reviews = {"review": reviews_as_json(review_of(state, lineup.levels))} if review else {}
        print(json.dumps(_outcome(state) | reviews))
        return

    terminal, names = Terminal(), lineup.names
    terminal.say(spec_of(state.game).title, "bold")
    _tell_turns(terminal, state, names, boards)
    terminal.draw(_open_view(state), names)
    if state.actor is None:
        terminal.announce_end(state.view(None), names)
    else:
        waiting = "chance" if state.actor is CHANCE else names[state.actor]
        terminal.say(f"The game is not over: it waits for {waiting}.")
    if review:
        tell_review(terminal, state, lineup)


def _outcome(state: State) -> dict[str, object]:
    return {
        "game": state.game.name,
        "options": dict(state.game.options),
        "over": state.actor is None,
        "winners": sorted(state.winners),
        "actor": "chance" if state.actor is CHANCE else state.actor,
        "moves": state.moves(),
        "log": state.log,
    }


def _tell_turns(terminal: Terminal, last: State, names: list[str], boards: bool) -> None:
    """One line for each run of moves by one seat, with the chance moves among them."""
    state, who = last.game.start(), "Set-up"
    moves: list[str] = []
    for move in last.log:
        if isinstance(state.actor, int) and names[state.actor] != who:
            if moves:
                terminal.say(f"{who}: {', '.join(moves)}")
            if boards:
                terminal.draw(_open_view(state), names)
            who, moves = names[state.actor], []
        moves.append(move)
        state = play_or_unseen(state, move)
    if moves:
        terminal.say(f"{who}: {', '.join(moves)}")


def _open_view(state: State) -> View:
    return View(state.game, None, state.log)
