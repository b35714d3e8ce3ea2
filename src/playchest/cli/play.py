"""`playchest play`."""

from contextlib import suppress
from pathlib import Path
from random import Random, SystemRandom
from typing import Annotated

import typer

from playchest.ai.bot import default_level
from playchest.ai.policy import EXPERT
from playchest.cli.follow_prompts import FollowPrompts
from playchest.cli.game_loop import GameLoop
from playchest.cli.house_rules import GameName, Preset, Settings, check_seat_count, read_settings
from playchest.cli.lineup import Lineup, split_seats
from playchest.cli.play_prompts import PlayPrompts
from playchest.cli.record_file import RecordFile, read_game_file
from playchest.cli.saved_game import SEATS_COMMENT, SavedGame, unused_file
from playchest.cli.terminal import BadInput, Terminal
from playchest.cli.warmup import never_wait_for_kernels, warm_up_with_spinner
from playchest.core.game import Game
from playchest.core.move import CHANCE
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
    follow: Annotated[
        bool, typer.Option("--follow", help="Follow a game on a real board: you type what comes.")
    ] = False,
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
        lineup = Lineup(state.game, entries or _usual_seats(state.game, follow), runs_own_bots=True)
    else:
        if settings or preset:
            flag = "--set" if settings else "--preset"
            raise BadInput(
                f"{flag} cannot change a game that is resumed; its record has the options"
            )
        resumed = read_game_file(resume, game)
        state, text = resumed.reading.state, resumed.text
        lineup = Lineup(state.game, entries, True) if entries else Lineup.recalled(state.game, text)

    saved = SavedGame(_file_to_save(state.game.name, save, resume), state, resumed)
    if entries or not resumed:
        saved.note_seats(lineup.entries)
    is_marked = bool(resumed and is_marked_as_entered(resumed.text))
    # Only a real game has a card that nobody saw.
    is_entered = is_marked or follow or bool(unseen_places(state))
    if resumed and not (is_entered or entries or save) and _awaits_chance_as_typed(resumed):
        if (on_real_board := _is_on_real_board(saved.file)) is None:
            return
        is_entered = on_real_board
    if is_entered and not is_marked:
        saved.add_comment(ENTERED_BY_HAND)
    if seed is not None and EXPERT in lineup.bots.values():
        warm_up_with_spinner()  # so that the seed gives the same game on the first day too
    else:
        never_wait_for_kernels()
    _warn_about_seats(lineup, were_typed=bool(entries))
    rng = SystemRandom() if seed is None else Random(seed)
    prompts = (FollowPrompts if is_entered else PlayPrompts)(state, lineup, rng)
    GameLoop(prompts, lineup, saved, rng).run()


def _warn_about_seats(lineup: Lineup, were_typed: bool) -> None:
    for name, level in lineup.likely_slips().items() if were_typed else ():
        Terminal().say(f"{name} is seated as a person. For the bot, write {level}.", "yellow")
    if lineup.own_bots and not lineup.runs_own_bots:
        flag = f"--seats {','.join(lineup.entries)}"
        Terminal().say(f"A record starts no bot of your own. To let it play, add {flag}", "yellow")


def _usual_seats(game: Game, is_followed: bool) -> list[str]:
    if is_followed:
        return [f"Player {number}" for number in range(1, game.players + 1)]
    return ["Player", *[default_level(game)] * (game.players - 1)]


def _awaits_chance_as_typed(resumed: RecordFile) -> bool:
    """playchest's own records never stop there, unless they were typed or cut by hand."""
    return resumed.reading.state.actor is CHANCE and not SEATS_COMMENT.search(resumed.text)


def _is_on_real_board(file: Path) -> bool | None:
    """None if the user would rather stop."""
    terminal, answer = Terminal(), ""
    terminal.say(f"{file} stops before a card or a throw.")
    terminal.say("  r) The game is on a real board, and I type what comes.")
    terminal.say("  p) playchest draws and throws, and adds that to the file.")
    with suppress(EOFError, KeyboardInterrupt):
        while answer not in ("r", "p", "q"):
            answer = terminal.ask("Which is it? (r, p, q to stop): ").lower()
    return {"r": True, "p": False}.get(answer)


def _file_to_save(game: str, save: Path | None, resume: Path | None) -> Path:
    if save and save.exists() and not (resume and save.samefile(resume)):
        raise BadInput(f"{save} already exists; go on from it with --resume, or choose a new name")
    return save or resume or unused_file(game)


def _new_game(name: str, entries: list[str] | None, options: dict[str, object]) -> Game:
    if entries:
        options.setdefault("players", len(entries))
    return load_untrusted(name.lower(), options)
