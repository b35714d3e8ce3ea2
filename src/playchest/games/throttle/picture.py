"""The race as text."""

from collections.abc import Iterable, Sequence

from playchest.core.display import Picture, Span
from playchest.core.move import Move
from playchest.games.throttle.notation import COLOURS, DRIVES, colour_names
from playchest.games.throttle.rules import ThrottlePosition


def picture(position: ThrottlePosition, names: Sequence[str]) -> Picture:
    lines = [[Span(" " * 8 + " > " + "   " * (position.track - 1) + "target")]]
    lines += [_lane(position, car) for car in range(len(COLOURS))]
    lines.append([])
    for name, card in zip(names, position.cards, strict=False):
        shown = _chips(card) if card else [Span("face down", "grey")]
        lines.append([Span(f"{name}: "), *shown])
    if position.aside:
        lines.append([Span("Set aside: "), *_chips(position.aside)])
    if position.dice:
        lines.append([Span("Dice: "), *_chips(position.dice)])
    return lines


def gloss(position: ThrottlePosition, move: Move) -> str:
    if move not in DRIVES:
        return "the last die" if position.dice_in_hand == 1 else f"{position.dice_in_hand} dice"
    to_go = position.track - position.cars[DRIVES[move]]
    if to_go == 0:
        return "already finished, so nothing moves"
    return "reaches the target" if to_go == 1 else f"then {to_go - 1} to go"


def _lane(position: ThrottlePosition, car: int) -> list[Span]:
    colour, driven = COLOURS[car], position.cars[car]
    behind = Span(" - " * driven, colour)
    body = Span(f"[{colour[0].upper()}]", colour)
    ahead = "" if position.finished(car) else " . " * (position.track - driven - 1) + " # "
    return [Span(f"{colour:8}", colour), behind, body, Span(ahead, "grey")]


def _chips(colours: Iterable[int]) -> list[Span]:
    return [Span(f"[{name}] ", name) for name in colour_names(colours)]
