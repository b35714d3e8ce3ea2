"""The hunt's part in puzzles."""

from playchest.core.game import Game, State
from playchest.games import load_untrusted
from playchest.games.treasure.board import END, WIDTH, squares_in
from playchest.games.treasure.position import write
from playchest.games.treasure.reachability import hopeless
from playchest.games.treasure.rules import TreasurePosition
from playchest.puzzles.spec import PuzzleSpec

AMPLE_PILE = {"straights": 20, "bends": 20, "forks": 20, "ogre_cards": 15}
"""So that no way fails for want of a card, which nobody could see."""
_NO_WAY = 99


def _start_at(game: Game, position: TreasurePosition) -> State:
    lines = {**write(position, position), "put_aside": "none", "turn": "0"}
    snacks = position.snacks.bit_count() + position.snacks_held
    options = {**game.options, **AMPLE_PILE, "players": 1, "snacks": snacks}
    return load_untrusted(game.name, options, lines).start()


def _progress(position: TreasurePosition) -> tuple[int, ...]:
    goals = position.keys if position.keys_wanted else 1 << END
    distances = (
        abs(end // WIDTH - goal // WIDTH) + abs(end % WIDTH - goal % WIDTH)
        for end in squares_in(position.paths.open_ends)
        for goal in squares_in(goals)
    )
    return position.keys_held, -min(distances, default=_NO_WAY)


def _has_new_key(first: TreasurePosition, last: TreasurePosition) -> bool:
    return last.keys_held > first.keys_held and not hopeless(last)


SPEC = PuzzleSpec(start_at=_start_at, progress=_progress, goals={"key": _has_new_key})
