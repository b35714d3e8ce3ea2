"""Hints: the expert's chances, and a reason that a child can check on the board."""

from playchest.ai.spec import Advice, Advisor
from playchest.ai.treasure.chances import chances_of
from playchest.core.move import Move, Moves
from playchest.games.treasure.board import END, neighbours, squares_in
from playchest.games.treasure.notation import DISCARD, DRAW, FEED, LAY_OGRE
from playchest.games.treasure.rules import TreasurePosition, apply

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


def advise(position: TreasurePosition, log: Moves) -> Advice:
    chances = chances_of(position)
    best = next(iter(chances))
    if not chances[best]:
        return Advice(chances, "lost")
    others = [chance for move, chance in chances.items() if move not in (best, FEED)]
    return Advice(chances, _PLAIN.get(best) or _reason(position, best, others))


def _reason(position: TreasurePosition, best: Move, others: list[float]) -> str:
    """The first of these that is true, given the chances of the other ways to play the card."""
    after = apply(position, best)
    wanted_keys = position.keys if position.keys_wanted else 0
    goals = squares_in(wanted_keys | position.snacks | 1 << END)
    nearer = {goal: _cards_to(position, goal) - _cards_to(after, goal) for goal in goals}
    facts = {
        "treasure": bool(after.winners),
        "key": after.keys_wanted < position.keys_wanted,
        "snack": after.snacks_held > position.snacks_held,
        "only": not others,
        "aside": best == DISCARD,
        "only_hope": not any(others),
        "to_key": any(gain > 0 for at, gain in nearer.items() if wanted_keys >> at & 1),
        "to_treasure": nearer[END] > 0,
        "to_snack": any(gain > 0 for at, gain in nearer.items() if position.snacks >> at & 1),
        "more_ways": after.paths.open_ends.bit_count() > position.paths.open_ends.bit_count(),
        "out_of_the_way": not any(nearer.values()),
    }
    return next((code for code, is_true in facts.items() if is_true), "best_odds")


def _cards_to(position: TreasurePosition, square: int) -> int:
    reached, empty = position.paths.open_ends, position.paths.empty
    for cards in range(1, empty.bit_count() + 1):
        if reached >> square & 1:
            return cards
        reached |= neighbours(reached) & empty
    return _UNREACHABLE


ADVISOR = Advisor(advise, _REASONS)
