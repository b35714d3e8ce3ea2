"""`steady` and `expert` at a table: a position, handed to the kernels."""

from playchest.accel.buffers import Ints
from playchest.ai.treasure import nodes as at
from playchest.ai.treasure.search import Search, move_score, new_search, run_search
from playchest.ai.treasure.snack import save_the_snack
from playchest.ai.treasure.steady import find_favourites, new_planner
from playchest.core.move import Move, Moves
from playchest.games.treasure.board import OGRE
from playchest.games.treasure.notation import DISCARD, DRAW, FEED, LAY_OGRE, PLACE
from playchest.games.treasure.rules import TreasurePosition, legal


def steady(position: TreasurePosition, moves: Moves, log: Moves) -> list[Move]:
    moves = save_the_snack(position, moves)
    return list(moves) if len(moves) == 1 else _plan(position)


def expert(position: TreasurePosition, moves: Moves, log: Moves) -> list[Move]:
    moves = save_the_snack(position, moves)
    return list(moves) if len(moves) == 1 else [next(m for m in rate_moves(position) if m in moves)]


def _plan(position: TreasurePosition) -> list[Move]:
    """The ways to play the drawn path card that `steady` likes best."""
    planner = new_planner()
    liked = find_favourites(planner, root_position(position, position.ogres_to_spare))
    return [move_to(planner.nodes, child) for child in planner.favourites[:liked]]


def rate_moves(position: TreasurePosition) -> dict[Move, float]:
    """The expert's chance of winning after every legal move, best first."""
    if position.drawn is None:
        chances = {DRAW: _before_drawing(position, position.ogres_to_spare)}
    elif position.drawn == OGRE:
        chances = {LAY_OGRE: _before_drawing(position, position.ogres_to_spare - 1)}
    else:
        chances = _with_card(position)
    # A snack is worth the same whenever it is given, so long as that is in time.
    feed = {FEED: next(iter(chances.values()))} if FEED in legal(position) else {}
    return feed | {LAY_OGRE: 0.0} if position.ogre_arriving else chances | feed


def search_from(position: TreasurePosition, spare: int) -> Search:
    search = new_search()
    run_search(search, root_position(position, spare))
    return search


def move_to(nodes: Ints, child: int) -> Move:
    square, sides = nodes[child + at.SQUARE], nodes[child + at.SIDES]
    return DISCARD if square == at.DISCARDED else PLACE[square, sides]


def _before_drawing(position: TreasurePosition, spare: int) -> float:
    if spare < 0 or not any(position.pile[:OGRE]):
        return 0.0
    return float(search_from(position, spare).values[at.ROOT])


def _with_card(position: TreasurePosition) -> dict[Move, float]:
    search = search_from(position, position.ogres_to_spare)
    children = range(search.nodes[at.CHILDREN], search.nodes[at.CHILDREN_END], at.SIZE)
    ranked = sorted(children, key=lambda child: -move_score(search, child))
    return {move_to(search.nodes, each): float(search.values[each // at.SIZE]) for each in ranked}


def root_position(position: TreasurePosition, spare: int) -> at.RootPosition:
    in_hand = at.ANY_SHAPE if position.drawn is None or position.drawn == OGRE else position.drawn
    goals = (position.keys, position.snacks, position.keys_wanted, int(position.house.free_discard))
    return at.RootPosition._make((*position.paths, *goals, *position.pile, spare, in_hand))
