"""Races whose end is certain for a seat, however the dice fall and whatever anyone chooses.

Any car can be the next to finish, so this depends only on which cars are home.
"""

from playchest.games.throttle.notation import DEALS, Card
from playchest.games.throttle.rules import ThrottlePosition


def certain_result(
    position: ThrottlePosition, seat: int, before: ThrottlePosition | None = None
) -> float | None:
    """1 for a certain win, 0 for a certain loss, and else None.

    With cards face down, `before` is the race one move ago, when nobody's pair was home yet.
    """
    if position.actor is None:
        return float(seat in position.winners)
    own = _cars_out(position, position.cards[seat] or ())
    seen = [
        _cars_out(position, card) for at, card in enumerate(position.cards) if card and at != seat
    ]
    face_down = position.cards.count(None)
    possible = [
        _cars_out(position, card)
        for card in DEALS.values()
        if face_down and card not in position.cards and _cars_out(before or position, card)
    ]
    if all(own <= cars for cars in seen + possible):
        return 1.0
    for home_first in (own - {last} for last in own):
        still_out = sum(not cars <= home_first for cars in possible)
        if still_out >= face_down and not any(cars <= home_first for cars in seen):
            return None
    return 0.0


def _cars_out(position: ThrottlePosition, card: Card | tuple[()]) -> set[int]:
    return {car for car in card if not position.finished(car)}
