"""`playchest compare`."""

from functools import partial
from typing import Annotated

import typer

from playchest.cli import lab_shared as lab
from playchest.cli.house_rules import GameName, Preset, Settings, read_settings
from playchest.cli.terminal import BadInput


def compare(
    game: GameName,
    bots: lab.Bots = None,
    versus: Annotated[
        str | None, typer.Option(metavar="C,D", help="The second line-up, with equally many bots.")
    ] = None,
    versus_set: Annotated[
        list[str] | None,
        typer.Option(metavar="OPTION=VALUE", help="A house rule for the second games alone."),
    ] = None,
    versus_preset: Annotated[
        str | None, typer.Option(metavar="NAME", help="A preset for the second games alone.")
    ] = None,
    games: lab.Games = lab.DEFAULT_GAMES,
    seed: lab.Seed = None,
    settings: Settings = None,
    preset: Preset = None,
    jobs: lab.Jobs = None,
    scheduler: lab.Scheduler = None,
    as_json: lab.AsJson = False,
) -> None:
    """Measure the difference between two line-ups or sets of rules, on the same dice and cards."""
    from playchest.lab.comparison import paired, run_both  # here, so that others start sooner
    from playchest.lab.match import Match
    from playchest.lab.simulation import checked_counts, settle_seed

    checked_counts(games, jobs)
    if not (versus or versus_set or versus_preset):
        raise BadInput("say what to compare with: --versus, --versus-set or --versus-preset")
    game, seed = game.lower(), settle_seed(seed)
    with lab.guarding_against_bots(game):
        options = read_settings(game, preset, settings)
        changed = read_settings(game, versus_preset or preset, settings)
        changed |= read_settings(game, None, versus_set)
        pair = paired(
            Match.arrange(game, lab.read_bots(bots, game), options, seed),
            Match.arrange(game, lab.read_bots(versus or bots, game, "--versus"), changed, seed),
        )
        start = partial(run_both, pair, games)
        found, status = lab.follow(
            start,
            lambda so_far: so_far.first.games,
            games,
            pair[0],
            jobs,
            scheduler,
            pair[0].names + pair[1].names,
        )
    lab.show(found, status, as_json)
    raise typer.Exit(status)
