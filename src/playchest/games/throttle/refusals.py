"""Why a move is not allowed."""

from playchest.core.move import CHANCE, Move
from playchest.games.throttle.notation import DEALS, HIDDEN_DEAL
from playchest.games.throttle.rules import ThrottlePosition

REASONS = {
    "deal_first": "everyone needs a card first",
    "card_unnamed": "both colours of the card are needed here",
    "card_dealt": "someone already has that card",
    "card_home": "both cars on that card are home, so the race would be won already",
    "all_dealt": "everyone already has a card",
    "dice_rolling": "the dice have not landed yet",
    "dice_count": "that is not the number of dice that were thrown",
    "roll_first": "roll the dice first",
    "choose_die": "choose one of the dice first",
    "colour_not_shown": "no die shows that colour",
}


def why_not(position: ThrottlePosition, move: Move) -> str:
    if position.dealing:
        if move.verb != "deal":
            return "deal_first"
        if move == HIDDEN_DEAL:
            return "card_unnamed"
        return "card_dealt" if DEALS[move] in position.cards else "card_home"
    if move.verb == "deal":
        return "all_dealt"
    if position.actor is CHANCE:
        return "dice_count" if move.verb == "dice" else "dice_rolling"
    if not position.dice:
        return "roll_first"
    return "colour_not_shown" if move.verb == "move" else "choose_die"
