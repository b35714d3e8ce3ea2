"""`playchest simulate`."""

from functools import partial
from typing import Annotated

import typer

from playchest.cli import lab_shared as lab
from playchest.cli.house_rules import GameName, Preset, Settings, read_settings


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
    each_game: Annotated[
        bool, typer.Option("--each-game", help="Print CSV with a row for each game, as they end.")
    ] = False,
) -> None:
    """Play many games between bots, who take turns to start. Ctrl-C prints what there is."""
    from playchest.lab.game_rows import write_rows  # here, so that other commands start sooner
    from playchest.lab.match import Match
    from playchest.lab.simulation import checked_counts, run, settle_seed

    lab.check_format(json=as_json, csv=as_csv, each_game=each_game)
    checked_counts(games, jobs)
    game = game.lower()
    with lab.guarding_against_bots(game) as stdout:
        options = read_settings(game, preset, settings)
        match = Match.arrange(game, lab.read_bots(bots, game), options, settle_seed(seed))
        if each_game:
            start = partial(write_rows, stdout, match, games)
            raise typer.Exit(lab.follow(start, int, games, match, jobs, scheduler)[1])
        results, status = lab.follow(
            partial(run, match, games), lambda so_far: so_far.games, games, match, jobs, scheduler
        )
    lab.show(results, status, as_json, results.as_csv() if as_csv else "")
    raise typer.Exit(status)
