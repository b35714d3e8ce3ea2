"""`steady` and `expert` at a table: a position, handed to the kernels."""

from functools import lru_cache

from playchest.accel.buffers import Ints
from playchest.ai.treasure import nodes as at
from playchest.ai.treasure.search import Search, move_score, new_search, run_search, value_of
from playchest.ai.treasure.snack import save_the_snack
from playchest.ai.treasure.steady import find_favourites, new_planner
from playchest.core.move import Move, Moves
from playchest.games.treasure.board import OGRE
from playchest.games.treasure.notation import DISCARD, DRAW, FEED, LAY_OGRE, PLACE
from playchest.games.treasure.rules import TreasurePosition, legal


def steady(position: TreasurePosition, moves: Moves, log: Moves) -> Moves:
    moves = save_the_snack(position, moves)
    return moves if len(moves) == 1 else _plan(root_position(position, position.ogres_to_spare))


def expert(position: TreasurePosition, moves: Moves, log: Moves) -> list[Move]:
    moves = save_the_snack(position, moves)
    if len(moves) == 1:
        return list(moves)
    return [next(move for move in rate_moves(position, new_search()) if move in moves)]


@lru_cache(maxsize=1024)
def _plan(now: at.RootPosition) -> Moves:
    """The ways to play the drawn path card that `steady` likes best. Replays ask many times."""
    planner = new_planner()
    liked = find_favourites(planner, now)
    return tuple(move_to(planner.nodes, child) for child in planner.favourites[:liked])


def rate_moves(position: TreasurePosition, search: Search) -> dict[Move, float]:
    """The chance of winning after every legal move, best first."""
    if position.drawn is None:
        chances = {DRAW: before_drawing(position, position.ogres_to_spare, search)}
    elif position.drawn == OGRE:
        chances = {LAY_OGRE: before_drawing(position, position.ogres_to_spare - 1, search)}
    else:
        chances = _with_card(position, search)
    # A snack is worth the same whenever it is given, so long as that is in time.
    feed = {FEED: next(iter(chances.values()))} if FEED in legal(position) else {}
    return feed | {LAY_OGRE: 0.0} if position.ogre_arriving else chances | feed


def move_to(nodes: Ints, child: int) -> Move:
    square, sides = nodes[child + at.SQUARE], nodes[child + at.SIDES]
    return DISCARD if square == at.DISCARDED else PLACE[square, sides]


def before_drawing(position: TreasurePosition, spare: int, search: Search) -> float:
    if spare < 0 or not any(position.pile[:OGRE]):
        return 0.0
    return float(value_of(search, root_position(position, spare)))


def _with_card(position: TreasurePosition, search: Search) -> dict[Move, float]:
    run_search(search, root_position(position, position.ogres_to_spare))
    children = range(search.nodes[at.CHILDREN], search.nodes[at.CHILDREN_END], at.SIZE)
    ranked = sorted(children, key=lambda child: -move_score(search, child))
    return {move_to(search.nodes, each): float(search.values[each // at.SIZE]) for each in ranked}


def root_position(position: TreasurePosition, spare: int) -> at.RootPosition:
    in_hand = at.ANY_SHAPE if position.drawn is None or position.drawn == OGRE else position.drawn
    goals = (position.keys, position.snacks, position.keys_wanted, int(position.house.free_discard))
    return at.RootPosition._make((*position.paths, *goals, *position.pile, spare, in_hand))
