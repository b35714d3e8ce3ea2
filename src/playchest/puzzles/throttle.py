"""The race's part in puzzles."""

from playchest.core.game import Game, State, replay
from playchest.games import load_untrusted
from playchest.games.throttle.notation import DEALS
from playchest.games.throttle.position import write
from playchest.games.throttle.rules import ThrottlePosition
from playchest.puzzles.spec import PuzzleSpec

_DEAL_OF = {card: deal for deal, card in DEALS.items()}


def _start_at(game: Game, position: ThrottlePosition) -> State:
    lines = {**write(position, position), "turn": "0"}
    cards = (*position.cards[position.turn :], *position.cards[: position.turn])
    face_up = load_untrusted(game.name, {**game.options, "open_cards": True}, lines)
    return replay(face_up, [_DEAL_OF[card] for card in cards if card])


def _progress(position: ThrottlePosition) -> tuple[int, ...]:
    return -len(position.winners), sum(position.cars[car] for car in position.cards[0] or ())


SPEC = PuzzleSpec(start_at=_start_at, progress=_progress)
