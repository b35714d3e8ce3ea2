"""A turn of the hunt as kernels, for playouts and for agents. Tests hold it to the plain rules.

A game is a row of integers. Its fields follow those that `episodes` gives every game.
"""

from playchest.accel.buffers import Ints
from playchest.accel.jit import inlined, ints, unsigned
from playchest.accel.splitmix64 import split
from playchest.ai.episodes import COUNTER, HAS_LOST, HAS_WON, SHARED_FIELDS, STATUS, TURN, pass_turn
from playchest.ai.playout import trace
from playchest.ai.treasure import kernel_bots as bots
from playchest.ai.treasure.kernel_bots import (
    DISCARD,
    DRAW,
    FEED,
    LAY_OGRE,
    PLACE_NUMBERS,
    GameSettings,
)
from playchest.ai.treasure.nodes import DISCARDED, RootPosition
from playchest.ai.treasure.search import Search
from playchest.ai.treasure.steady import Planner
from playchest.ai.treasure.step import collect, entrances, lay
from playchest.games.treasure.board import END, OGRE, START
from playchest.games.treasure.notation import PLACEMENTS
from playchest.games.treasure.rules import TreasurePosition

# The first seven are the observation's planes, in their order.
NORTH, EAST, SOUTH, WEST, ENDS, KEYS, SNACKS, WANTED, SNACKS_HELD, OGRE_AT, DRAWN, PILE = range(
    SHARED_FIELDS, SHARED_FIELDS + 12
)
KINDS = OGRE + 1
FIELDS = PILE + KINDS
NO_CARD = -1

_SQUARE_OF = ints(square for square, _ in PLACEMENTS.values())
_SIDES_OF = ints(sides for _, sides in PLACEMENTS.values())


def row_of(position: TreasurePosition) -> Ints:
    drawn = NO_CARD if position.drawn is None else position.drawn
    on_the_map = (*position.paths, position.paths.open_ends, position.keys, position.snacks)
    counts = (position.keys_wanted, position.snacks_held, position.ogre, drawn, *position.pile)
    row = ints([0] * SHARED_FIELDS + [*on_the_map, *counts])
    row[TURN] = position.turn
    return row


@inlined
def set_up(game: Ints, settings: GameSettings, log: Ints) -> None:
    """In a row that has been cleared."""
    game[KEYS], game[SNACKS], game[COUNTER] = bots.hide(settings, game[COUNTER], log)
    game[ENDS], game[WANTED], game[DRAWN] = 1 << START, settings.keys_needed, NO_CARD
    game[PILE], game[PILE + 1] = settings.straights, settings.bends
    game[PILE + 2], game[PILE + OGRE] = settings.forks, settings.ogres


@inlined
def snacks_to_give(game: Ints) -> int:
    return min(game[SNACKS_HELD], game[OGRE_AT])


@inlined
def feed_blindly(game: Ints, fraction: int, log: Ints) -> int:
    """As `random` does beside one other move. Gives what is left of the random fraction."""
    fed, fraction = bots.feed_at_random(snacks_to_give(game), 1, fraction, log)
    _feed(game, fed)
    return fraction


@inlined
def draw(game: Ints, fraction: int, log: Ints) -> int:
    """Gives what is left of the random fraction."""
    pick, fraction = split(fraction, _cards_left(game))
    game[DRAWN] = card = bots.card_at(pick, game[PILE], game[PILE + 1], game[PILE + 2])
    game[unsigned(PILE + card)] -= 1
    trace(log, DRAW)
    trace(log, bots.FIRST_CARD + card)
    return fraction


@inlined
def play_as_bot(
    game: Ints,
    settings: GameSettings,
    level: int,
    fraction: int,
    log: Ints,
    planner: Planner | None,
    search: Search | None,
) -> None:
    """The card that has been drawn, after any snacks."""
    card, snacks = game[DRAWN], snacks_to_give(game)
    square, sides = DISCARDED, 0
    if card == OGRE or not game[ENDS]:
        if level == bots.RANDOM:
            feed_blindly(game, fraction, log)
        elif snacks and card == OGRE and game[OGRE_AT] + 1 == settings.ogre_steps:
            trace(log, FEED)
            _feed(game, 1)
    else:
        now = RootPosition(
            game[NORTH], game[EAST], game[SOUTH], game[WEST],
            game[KEYS], game[SNACKS], game[WANTED], settings.free_discard,
            game[PILE], game[PILE + 1], game[PILE + 2], game[PILE + OGRE],
            settings.ogre_steps - 1 - game[OGRE_AT] + game[SNACKS_HELD], card,
        )  # fmt: skip
        if level == bots.RANDOM or (level > bots.CARELESS and bots.slips(level, game[COUNTER])):
            snacks = snacks if level == bots.RANDOM else 0
            square, sides, fed = bots.lay_at_random(now, snacks, fraction, log)
            _feed(game, fed)
        else:
            square, sides = bots.lay_by_strategy(now, level, fraction, planner, search)
    _play_card(game, settings, square, sides, log)


@inlined
def play_action(game: Ints, settings: GameSettings, action: int, log: Ints) -> None:
    """Any legal one but the draw."""
    if action == FEED:
        trace(log, FEED)
        _feed(game, 1)
        return
    square, sides = DISCARDED, 0
    if action < DRAW:
        square, sides = _SQUARE_OF[unsigned(action)], _SIDES_OF[unsigned(action)]
    _play_card(game, settings, square, sides, log)


@inlined
def _feed(game: Ints, snacks: int) -> None:
    game[SNACKS_HELD] -= snacks
    game[OGRE_AT] -= snacks


@inlined
def _cards_left(game: Ints) -> int:
    return game[PILE] + game[PILE + 1] + game[PILE + 2] + game[PILE + OGRE]


@inlined
def _play_card(game: Ints, settings: GameSettings, square: int, sides: int, log: Ints) -> None:
    if square == DISCARDED:
        trace(log, LAY_OGRE if game[DRAWN] == OGRE else DISCARD)
        game[OGRE_AT] += game[DRAWN] == OGRE
    else:
        trace(log, PLACE_NUMBERS[unsigned(16 * square + sides)])
        _lay(game, square, sides)
    game[DRAWN] = NO_CARD
    if square == END and not game[WANTED]:
        game[STATUS] = HAS_WON
    elif square == END or game[OGRE_AT] == settings.ogre_steps or not _cards_left(game):
        game[STATUS] = HAS_LOST
    else:
        pass_turn(game, settings.players)


@inlined
def _lay(game: Ints, square: int, sides: int) -> None:
    paths = lay(game[NORTH], game[EAST], game[SOUTH], game[WEST], square, sides)
    game[NORTH], game[EAST], game[SOUTH], game[WEST] = paths
    north, east, south, west = entrances(*paths)
    game[ENDS] = north | east | south | west
    _, game[SNACKS], game[WANTED], found = collect(game[KEYS], game[SNACKS], game[WANTED], square)
    game[KEYS] &= ~(1 << square)  # an agent sees also the keys that are no longer needed
    game[SNACKS_HELD] += found
