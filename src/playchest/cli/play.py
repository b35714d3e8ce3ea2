"""`playchest play`."""

from pathlib import Path
from random import Random, SystemRandom
from typing import Annotated

import typer

from playchest.accel.cache import do_without_jit, is_warm
from playchest.ai.bot import default_level
from playchest.ai.policy import EXPERT
from playchest.cli.follow_prompts import FollowPrompts
from playchest.cli.game_loop import GameLoop
from playchest.cli.house_rules import GameName, Preset, Settings, check_seat_count, read_settings
from playchest.cli.lineup import Lineup, split_seats
from playchest.cli.play_prompts import PlayPrompts
from playchest.cli.record_file import RecordFile, read_file
from playchest.cli.saved_game import SavedGame, unused_file
from playchest.cli.terminal import BadInput, Terminal
from playchest.cli.warmup import warm_up_with_spinner
from playchest.core.errors import quote
from playchest.core.game import Game
from playchest.core.unseen import unseen_places
from playchest.games import load_untrusted
from playchest.tables.record_notes import ENTERED_BY_HAND, is_marked_as_entered


def play(
    game: GameName,
    seats: Annotated[
        str | None,
        typer.Option(
            metavar="A,B",
            help="Names and bots in turn order, as in Ada,Ben,expert or Ada,module:name. "
            "Without it, you play with steady.",
        ),
    ] = None,
    settings: Settings = None,
    preset: Preset = None,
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
    if entries:
        check_seat_count(game, "--seats", entries)
    resumed = None
    if resume is None:
        state = _new_game(game, entries, read_settings(game, preset, settings)).start()
        bots = [default_level(state.game)] * (state.game.players - 1)
        lineup = Lineup(state.game, entries or ["Player", *bots], runs_own_bots=True)
    else:
        if settings or preset:
            flag = "--set" if settings else "--preset"
            raise BadInput(
                f"{flag} cannot change a game that is resumed; its record has the options"
            )
        resumed = _resumed(game, resume)
        state, text = resumed.reading.state, resumed.text
        lineup = Lineup(state.game, entries, True) if entries else Lineup.recalled(state.game, text)

    saved = SavedGame(_file_to_save(state.game.name, save, resume), state, resumed)
    if entries or not resumed:
        saved.note_seats(lineup.entries)
    is_entered = bool(resumed and is_marked_as_entered(resumed.text))
    if unseen_places(state) and not is_entered:  # only a real game has a card that nobody saw
        saved.add_comment(ENTERED_BY_HAND)
        is_entered = True
    if EXPERT in lineup.bots.values():
        warm_up_with_spinner()
    elif not is_warm():  # hints are then a little less exact, but nobody waits for compiling
        do_without_jit()
    for name, level in lineup.likely_slips().items() if entries else ():
        Terminal().say(f"{name} is seated as a person. For the bot, write {level}.", "yellow")
    if lineup.own_bots and not lineup.runs_own_bots:
        flag = f"--seats {','.join(lineup.entries)}"
        Terminal().say(f"A record starts no bot of your own. To let it play, add {flag}", "yellow")
    rng = SystemRandom() if seed is None else Random(seed)
    prompts = (FollowPrompts if is_entered else PlayPrompts)(state, lineup, rng)
    GameLoop(prompts, lineup, saved, rng).run()


def _file_to_save(game: str, save: Path | None, resume: Path | None) -> Path:
    if save and save.exists() and not (resume and save.samefile(resume)):
        raise BadInput(f"{save} already exists; go on from it with --resume, or choose a new name")
    return save or resume or unused_file(game)


def _new_game(name: str, entries: list[str] | None, options: dict[str, object]) -> Game:
    if entries:
        options.setdefault("players", len(entries))
    return load_untrusted(name.lower(), options)


def _resumed(name: str, file: Path) -> RecordFile:
    found = read_file(file)
    if (actual := found.reading.state.game.name) != name.lower():
        raise BadInput(f"{file} is a game of {actual}, not of {quote(name)}")
    return found
