"""Hints: the expert's chances, and a reason that a child can check on the board."""

from playchest.ai.spec import Advice, Advisor
from playchest.ai.treasure.bots import rate_moves
from playchest.core.move import Move, Moves
from playchest.games.treasure.board import END, neighbours, squares_in
from playchest.games.treasure.notation import DISCARD, DRAW, FEED, LAY_OGRE
from playchest.games.treasure.reachability import hopeless
from playchest.games.treasure.rules import Hunt, apply, legal

_REASONS = {
    "draw": "it is time to take a card",
    "ogre": "the Ogre's card goes on his path",
    "feed": "the snack stops the Ogre just in time",
    "only": "that is the only way to play this card",
    "lost": "no way can win any more",
    "treasure": "this card opens the treasure",
    "key": "this card picks up a key",
    "snack": "this card picks up a snack",
    "only_hope": "every other way would leave us stuck",
    "to_key": "this way leads to a key",
    "to_treasure": "this way leads to the treasure",
    "to_snack": "this way leads to a snack",
    "aside": "this card is best put aside",
    "more_ways": "this gives us more ways to go on",
    "out_of_the_way": "here the card is out of our way",
    "best_odds": "this gives us the best chance",
}

_UNREACHABLE = 99
_PLAIN = {DRAW: "draw", LAY_OGRE: "ogre", FEED: "feed"}


def advise(hunt: Hunt, log: Moves) -> Advice:
    rated = rate_moves(hunt)
    best = next(iter(rated))
    chances = {move: min(chance, rated[best]) for move, chance in rated.items()}
    return Advice(chances, _PLAIN.get(best) or _reason(hunt, best))


def _reason(hunt: Hunt, best: Move) -> str:
    """The first of these that is true."""
    after = apply(hunt, best)
    others = [move for move in legal(hunt) if move not in (best, FEED)]
    wanted_keys = hunt.keys if hunt.keys_wanted else 0
    goals = squares_in(wanted_keys | hunt.snacks | 1 << END)
    nearer = {goal: _cards_to(hunt, goal) - _cards_to(after, goal) for goal in goals}
    facts = {
        "treasure": bool(after.winners),
        "lost": hopeless(after) and all(hopeless(apply(hunt, move)) for move in others),
        "key": after.keys_wanted < hunt.keys_wanted,
        "snack": after.snacks_held > hunt.snacks_held,
        "only": not others,
        "aside": best == DISCARD,
        "only_hope": all(hopeless(apply(hunt, move)) for move in others),
        "to_key": any(gain > 0 for at, gain in nearer.items() if wanted_keys >> at & 1),
        "to_treasure": nearer[END] > 0,
        "to_snack": any(gain > 0 for at, gain in nearer.items() if hunt.snacks >> at & 1),
        "more_ways": after.paths.open_ends.bit_count() > hunt.paths.open_ends.bit_count(),
        "out_of_the_way": not any(nearer.values()),
    }
    return next((code for code, is_true in facts.items() if is_true), "best_odds")


def _cards_to(hunt: Hunt, square: int) -> int:
    reached, empty = hunt.paths.open_ends, hunt.paths.empty
    for cards in range(1, empty.bit_count() + 1):
        if reached >> square & 1:
            return cards
        reached |= neighbours(reached) & empty
    return _UNREACHABLE


ADVISOR = Advisor(advise, _REASONS)
