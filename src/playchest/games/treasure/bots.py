"""The path-builders, and how a bot treats the snack."""

from functools import cache
from math import comb, fsum

from playchest.core.move import Move
from playchest.core.rules import Moves
from playchest.games.treasure.board import END, OGRE
from playchest.games.treasure.notation import FEED
from playchest.games.treasure.routes import Rings, fewest_cards, steiner_trees
from playchest.games.treasure.rules import Hunt, apply


def save_the_snack(hunt: Hunt, moves: Moves) -> Moves:
    """Feed the Ogre exactly when he would arrive otherwise. Feeding sooner gains nothing."""
    if FEED in moves and hunt.ogre_arriving:
        return (FEED,)
    return tuple(move for move in moves if move != FEED)


def expert(hunt: Hunt, moves: Moves, log: Moves) -> list[Move]:
    from playchest.games.treasure.expert import weigh  # here, since it loads Numba

    moves = save_the_snack(hunt, moves)
    return list(moves) if len(moves) == 1 else [next(m for m in weigh(hunt) if m in moves)]


def steady(hunt: Hunt, moves: Moves, log: Moves) -> list[Move]:
    """Lay each card so that the cards still needed are likeliest to come before the Ogre does."""
    moves = save_the_snack(hunt, moves)
    if len(moves) == 1:
        return list(moves)
    trees_by_empty: dict[int, dict[int, Rings]] = {}
    scores = [_score(apply(hunt, move), trees_by_empty) for move in moves]
    best = max(scores)
    return [move for move, score in zip(moves, scores, strict=True) if score == best]


def _score(hunt: Hunt, trees_by_empty: dict[int, dict[int, Rings]]) -> tuple[float, ...]:
    """Greater is better: the best route's odds and shortness, then how much choice is left."""
    if hunt.ending:
        return (2.0 if hunt.winners else -1.0,)
    empty, open_ends = hunt.paths.empty, hunt.paths.open_ends
    if empty not in trees_by_empty:  # the turnings of a card on one square share their trees
        goals = hunt.keys | hunt.snacks | 1 << END
        trees_by_empty[empty] = steiner_trees(empty, goals, hunt.keys, hunt.keys_wanted)

    path_cards, ogre_cards = sum(hunt.pile[:OGRE]), hunt.pile[OGRE]
    routes = []
    for goals, cards in fewest_cards(trees_by_empty[empty], open_ends).items():
        if goals >> END & 1 and (goals & hunt.keys).bit_count() == hunt.keys_wanted:
            spare = hunt.ogres_to_spare + (goals & hunt.snacks).bit_count()
            odds = _odds_in_time(cards, path_cards, ogre_cards, spare)
            routes.append((odds, -cards))
    return (*max(routes), open_ends.bit_count(), fsum(odds for odds, _ in routes))


@cache
def _odds_in_time(needed: int, path_cards: int, ogre_cards: int, ogres_to_spare: int) -> float:
    """The chance of drawing the needed path cards with no more Ogre cards than can be spared."""
    if needed > path_cards:
        return 0.0
    draws = min(needed + ogres_to_spare, path_cards + ogre_cards)
    good = sum(
        comb(ogre_cards, ogres) * comb(path_cards, draws - ogres)
        for ogres in range(min(ogres_to_spare, draws) + 1)
    )
    return good / comb(path_cards + ogre_cards, draws)
