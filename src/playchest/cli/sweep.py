"""`playchest sweep`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from playchest.cli import lab_shared as lab
from playchest.cli.house_rules import (
    GameName,
    Preset,
    Settings,
    read_settings,
    read_settings_file,
    read_varied,
)
from playchest.cli.own_bots import import_from_current_folder
from playchest.cli.terminal import BadInput


def sweep(
    game: GameName,
    vary: Annotated[
        list[str] | None,
        typer.Option(
            metavar="OPTION=VALUES",
            help="As in track=3..9, preset=gentle,box or bot0=random,steady. Can be repeated.",
        ),
    ] = None,
    settings_file: Annotated[
        Path | None,
        typer.Option(
            "--settings",
            metavar="FILE",
            help="CSV: options' names, and then a row for each setting.",
        ),
    ] = None,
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
    """Simulate every combination of some house rules, or a list of settings."""
    from playchest.lab.plots import check_plot  # here, so that other commands start sooner
    from playchest.lab.settings import plan_sweep
    from playchest.lab.simulation import checked_counts, settle_seed
    from playchest.lab.sweeps import run_all

    lab.check_format(json=as_json, csv=as_csv)
    checked_counts(games, jobs)
    if not (vary or settings_file):
        raise BadInput("say what to sweep over, with --vary OPTION=VALUES or --settings FILE")
    game, varied = game.lower(), read_varied(vary or [])
    listed = read_settings_file(settings_file) if settings_file else None
    fixed = read_settings(game, None, settings) | ({"preset": preset} if preset else {})
    if twice := fixed.keys() & varied.keys():
        flag = "--preset" if min(twice) == "preset" else "--set"
        raise BadInput(f"{min(twice)} is given with both {flag} and --vary")
    if show and not plot:
        raise BadInput("--show says what --plot draws, so give that too")
    if any(":" in str(value) for values in varied.values() for value in values):
        import_from_current_folder()
    with lab.guarding_against_bots(game):
        plan = plan_sweep(game, lab.read_bots(bots, game), fixed, varied, listed, settle_seed(seed))
        if plot:
            check_plot(plan.settings, plan.layout, plot, show)
        found, status = lab.follow(
            partial(run_all, plan, games),
            lambda so_far: (len(so_far.results) - 1) * games + so_far.results[-1].games,
            games * len(plan.matches),
            plan.most_demanding,
            jobs,
            scheduler,
            {name for match in plan.matches for name in match.names},
        )
    lab.show(found, status, as_json, found.as_csv() if as_csv else "")
    if plot:
        found.plot(plot, show)
    raise typer.Exit(status)
