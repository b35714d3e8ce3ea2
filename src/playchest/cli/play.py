"""`playchest play`."""

from pathlib import Path
from random import Random, SystemRandom
from typing import Annotated

import typer

from playchest.accel.cache import do_without_jit
from playchest.ai.bot import EXPERT, default_level
from playchest.cli.game_loop import GameLoop
from playchest.cli.house_rules import GameName, Settings, read_settings
from playchest.cli.lineup import Lineup, split_seats
from playchest.cli.record_file import SavedGame, read_file, seats_noted_in, unused_file
from playchest.cli.terminal import BadInput
from playchest.cli.warmup import warm_up_with_spinner
from playchest.core.errors import quote
from playchest.core.game import Game, State
from playchest.core.record import write_record
from playchest.games import load_untrusted, read_record


def play(
    game: GameName,
    seats: Annotated[
        str | None,
        typer.Option(
            metavar="A,B",
            help="Names and bot levels in turn order, as in Ada,Ben,expert. "
            "Without it, you play with steady.",
        ),
    ] = None,
    settings: Settings = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Keep the record here, not in the data folder."),
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Go on from where this record stops.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="S", help="Make the dice and the bots repeatable.")
    ] = None,
) -> None:
    """Play in the terminal. The game is saved after every move."""
    entries = None if seats is None else split_seats(seats)
    if resume is None:
        state = _new_game(game, entries, settings).start()
        text = write_record(state)
        bots = [default_level(state.game)] * (state.game.players - 1)
        lineup = Lineup(state.game, entries or ["Player", *bots])
    else:
        state, text = _resumed(game, resume, settings)
        noted = seats_noted_in(text)
        lineup = Lineup(state.game, entries) if entries else Lineup.recalled(state.game, noted)

    if save and save.exists() and not (resume and save.samefile(resume)):
        raise BadInput(f"{save} already exists; go on from it with --resume, or choose a new name")
    saved = SavedGame(save or resume or unused_file(state.game.name), text, state, lineup.entries)
    if EXPERT in lineup.bots.values():
        warm_up_with_spinner()
    else:
        do_without_jit()
    GameLoop(state, lineup, saved, SystemRandom() if seed is None else Random(seed)).run()


def _new_game(name: str, entries: list[str] | None, settings: list[str] | None) -> Game:
    options = read_settings(settings)
    if entries:
        options.setdefault("players", len(entries))
    return load_untrusted(name.lower(), options)


def _resumed(name: str, file: Path, settings: list[str] | None) -> tuple[State, str]:
    if settings:
        raise BadInput("--set cannot change a game that is resumed; its record has the options")
    state, text = read_file(file, read_record)
    if state.game.name != name.lower():
        raise BadInput(f"{file} is a game of {state.game.name}, not of {quote(name)}")
    return state, text
