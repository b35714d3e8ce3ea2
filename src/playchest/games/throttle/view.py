"""What a seat may know, and the same as data to draw."""

from typing import TypedDict

from playchest.core.move import Moves
from playchest.games.throttle.notation import COLOURS, HIDDEN_DEAL, colour_names
from playchest.games.throttle.rules import Race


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


def censor(race: Race, log: Moves, seat: int | None) -> Moves:
    if race.open_cards or race.actor is None:
        return log
    dealt = len(race.cards)
    deals = tuple([log[owner] if owner == seat else HIDDEN_DEAL for owner in range(dealt)])
    return deals + log[dealt:]


def unseen(race: Race) -> Moves:
    return (HIDDEN_DEAL,) if race.dealing else ()


def fault_in(race: Race) -> str | None:
    if race.cards[race.turn] is None:
        return f"seat {race.turn} is on turn, so its own card must be given, not '{HIDDEN_DEAL}'"
    if len(race.cards_still_out) < race.players:
        return "so many cars are home that someone must have won already"
    return None


def scene(race: Race) -> Scene:
    return {
        "turn": race.turn,
        "ending": race.ending,
        "track": race.track,
        "cars": dict(zip(COLOURS, race.cars, strict=True)),
        "finished": [name for car, name in enumerate(COLOURS) if race.finished(car)],
        "cards": [colour_names(card) if card else None for card in race.cards],
        "face_up": race.open_cards or race.actor is None,
        "dice": colour_names(race.dice),
        "aside": colour_names(race.aside),
        "in_hand": race.dice_in_hand,
    }
