"""`playchest sweep`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from playchest.cli import lab_shared as lab
from playchest.cli.house_rules import GameName, Preset, Settings, read_settings, read_varied
from playchest.cli.report import show_sweep
from playchest.cli.terminal import BadInput


def sweep(
    game: GameName,
    vary: Annotated[
        list[str],
        typer.Option(
            metavar="OPTION=VALUES",
            help="As in keys_needed=1..4 or free_discard=no,yes. Can be repeated.",
        ),
    ],
    bots: lab.Bots = None,
    games: lab.Games = lab.DEFAULT_GAMES,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw it, as a .png or an .svg.")
    ] = None,
    show: Annotated[
        str | None,
        typer.Option(metavar="WHAT", help="For the plot: the wins of bots or of seats, or turns."),
    ] = None,
    seed: lab.Seed = None,
    settings: Settings = None,
    preset: Preset = None,
    jobs: lab.Jobs = None,
    scheduler: lab.Scheduler = None,
    as_json: lab.AsJson = False,
    as_csv: lab.AsCsv = False,
) -> None:
    """Simulate every combination of some house rules, and compare them."""
    from playchest.lab.plots import check_plot  # here, so that other commands start sooner
    from playchest.lab.simulation import check_counts, settle_seed
    from playchest.lab.sweeps import arrange_all, run_all

    lab.check_format(as_json, as_csv)
    check_counts(games, jobs)
    game, varied = game.lower(), read_varied(vary)
    if twice := read_settings(game, None, settings).keys() & varied.keys():
        raise BadInput(f"{min(twice)} is given with both --set and --vary")
    chosen = read_settings(game, preset, settings)
    fixed = {name: value for name, value in chosen.items() if name not in varied}
    if show and not plot:
        raise BadInput("--show says what --plot draws, so give that too")
    with lab.reporting_bot_errors(game):
        matches = arrange_all(game, lab.read_bots(bots, game), fixed, varied, settle_seed(seed))
        if plot:
            check_plot(tuple(varied), [each.game for each in matches], plot, show)
        found, status = lab.follow(
            partial(run_all, tuple(varied), matches, games),
            lambda so_far: (len(so_far.results) - 1) * games + so_far.results[-1].games,
            games * len(matches),
            max(matches, key=lambda each: len(each.bots)),
            jobs,
            scheduler,
        )
    if as_json or as_csv:
        lab.print_data(found, as_json, status)
    else:
        show_sweep(found)
    if plot:
        found.plot(plot, show)
    raise typer.Exit(status)
