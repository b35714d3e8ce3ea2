"""`playchest simulate`."""

from functools import partial

import typer

from playchest.cli import lab_shared as lab
from playchest.cli.house_rules import GameName, Preset, Settings, read_settings
from playchest.cli.report import show_results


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
) -> None:
    """Play many games between bots, who take turns to start. Ctrl-C prints what there is."""
    from playchest.lab.match import Match  # here, so that other commands start sooner
    from playchest.lab.simulation import check_counts, run, settle_seed

    lab.check_format(as_json, as_csv)
    check_counts(games, jobs)
    game = game.lower()
    with lab.reporting_bot_errors(game):
        match = Match.arrange(
            game,
            lab.read_bots(bots, game),
            read_settings(game, preset, settings),
            settle_seed(seed),
        )
        results, status = lab.follow(
            partial(run, match, games), lambda so_far: so_far.games, games, match, jobs, scheduler
        )
    if as_json or as_csv:
        lab.print_data(results, as_json, status)
    else:
        show_results(results)
    raise typer.Exit(status)
