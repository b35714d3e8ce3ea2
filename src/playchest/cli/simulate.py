"""`playchest simulate`."""

import json
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Annotated, TextIO

import typer

from playchest.cli import lab_shared as lab
from playchest.cli.house_rules import GameName, Preset, Settings, read_settings
from playchest.cli.record_file import read_game_file
from playchest.cli.terminal import BadInput
from playchest.core.game import State
from playchest.core.unseen import unseen_places


def simulate(
    game: GameName,
    bots: lab.Bots = None,
    games: lab.Games = lab.DEFAULT_GAMES,
    seed: lab.Seed = None,
    settings: Settings = None,
    preset: Preset = None,
    jobs: lab.Jobs = None,
    scheduler: lab.Scheduler = None,
    as_json: lab.AsJson = False,
    as_csv: lab.AsCsv = False,
    record: Annotated[
        Path | None,
        typer.Option(
            "--record",
            "--from",
            metavar="FILE",
            help="Play on from where it stops, in fixed seats.",
        ),
    ] = None,
    is_exact: Annotated[
        bool, typer.Option("--exact", help="Work out each seat's chance, where the game is small.")
    ] = False,
    each_game: Annotated[
        bool, typer.Option("--each-game", help="Print CSV with a row for each game, as they end.")
    ] = False,
) -> None:
    """Play many games between bots, who take turns to start. Ctrl-C prints what there is."""
    from playchest.lab.exact_odds import exact_for
    from playchest.lab.game_rows import write_rows  # here, so that other commands start sooner
    from playchest.lab.simulation import checked_counts, match_for, run, settle_seed

    lab.check_format(json=as_json, csv=as_csv, each_game=each_game)
    lab.check_format(exact=is_exact, csv=as_csv, each_game=each_game)
    checked_counts(games, jobs)
    game = game.lower()
    with lab.guarding_against_bots(game) as stdout:
        options = read_settings(game, preset, settings)
        start_at = _state_in(record, game) if record else None
        seated = lab.read_bots(bots, game, players=start_at.game.players if start_at else 2)
        match = match_for(start_at or game, seated, options, settle_seed(seed))
        if is_exact:
            _tell_exact(exact_for(match), match.names, as_json, stdout)
            return
        if each_game:
            start = partial(write_rows, stdout, match, games)
            raise typer.Exit(lab.follow(start, int, games, match, jobs, scheduler)[1])
        results, status = lab.follow(
            partial(run, match, games), lambda so_far: so_far.games, games, match, jobs, scheduler
        )
    lab.show(results, status, as_json, results.as_csv() if as_csv else "")
    raise typer.Exit(status)


def _state_in(file: Path, game: str) -> State:
    state = read_game_file(file, game).reading.state
    if state.actor is None:
        raise BadInput(f"{file}: the game is over, so there is nothing to play on")
    if unseen_places(state):
        raise BadInput(f"{file}: a card is written as '?'; name it, or leave the deal out")
    return state


def _tell_exact(odds: Sequence[float], bots: Sequence[str], as_json: bool, file: TextIO) -> None:
    if as_json:
        print(json.dumps({"bots": bots, "by_seat": odds}), file=file)
        return
    for number, (bot, chance) in enumerate(zip(bots, odds, strict=True), start=1):
        print(f"Player {number}, {bot}, wins {chance:.3%}.", file=file)
