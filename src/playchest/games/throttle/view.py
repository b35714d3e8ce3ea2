"""What a seat may know, and the same as data to draw."""

from typing import TypedDict

from playchest.core.move import Moves
from playchest.games.throttle.notation import COLOURS, HIDDEN_DEAL, colour_names
from playchest.games.throttle.rules import ThrottlePosition


class Scene(TypedDict):
    turn: int
    ending: str | None
    track: int
    cars: dict[str, int]
    finished: list[str]
    cards: list[list[str] | None]
    face_up: bool
    dice: list[str]
    aside: list[str]
    in_hand: int


def censor(position: ThrottlePosition, log: Moves, seat: int | None) -> Moves:
    if position.open_cards or position.actor is None:
        return log
    dealt = len(position.cards)
    deals = tuple([log[owner] if owner == seat else HIDDEN_DEAL for owner in range(dealt)])
    return deals + log[dealt:]


def unseen(position: ThrottlePosition) -> Moves:
    return (HIDDEN_DEAL,) if position.dealing else ()


def fault_in(position: ThrottlePosition) -> str | None:
    if position.cards[position.turn] is None:
        return (
            f"seat {position.turn} is on turn, so its own card must be given, not '{HIDDEN_DEAL}'"
        )
    if len(position.cards_still_out) < position.players:
        return "so many cars are home that someone must have won already"
    return None


def scene(position: ThrottlePosition) -> Scene:
    return {
        "turn": position.turn,
        "ending": position.ending,
        "track": position.track,
        "cars": dict(zip(COLOURS, position.cars, strict=True)),
        "finished": [name for car, name in enumerate(COLOURS) if position.finished(car)],
        "cards": [colour_names(card) if card else None for card in position.cards],
        "face_up": position.open_cards or position.actor is None,
        "dice": colour_names(position.dice),
        "aside": colour_names(position.aside),
        "in_hand": position.dice_in_hand,
    }
