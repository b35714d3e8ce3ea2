"""`playchest compare`."""

from functools import partial
from typing import Annotated

import typer

from playchest.cli import lab_shared as lab
from playchest.cli.house_rules import GameName, Preset, Settings, read_settings


def compare(
    game: GameName,
    bots: Annotated[
        str, typer.Option(metavar="A,B", help="The first line-up, as in expert,steady.")
    ],
    versus: Annotated[
        str, typer.Option(metavar="C,D", help="The second line-up, with equally many bots.")
    ],
    games: lab.Games = lab.DEFAULT_GAMES,
    seed: lab.Seed = None,
    settings: Settings = None,
    preset: Preset = None,
    jobs: lab.Jobs = None,
    scheduler: lab.Scheduler = None,
    as_json: lab.AsJson = False,
) -> None:
    """Let two line-ups play on the same dice and cards, and measure their difference."""
    from playchest.lab.comparison import paired, run_both  # here, so that others start sooner
    from playchest.lab.match import Match
    from playchest.lab.simulation import checked_counts, settle_seed

    checked_counts(games, jobs)
    game, seed = game.lower(), settle_seed(seed)
    with lab.guarding_against_bots(game):
        options = read_settings(game, preset, settings)
        lineups = (lab.read_bots(bots, game), lab.read_bots(versus, game, "--versus"))
        pair = paired(*(Match.arrange(game, each, options, seed) for each in lineups))
        start = partial(run_both, pair, games)
        found, status = lab.follow(
            start, lambda so_far: so_far.first.games, games, pair[0], jobs, scheduler
        )
    lab.show(found, status, as_json)
    raise typer.Exit(status)
