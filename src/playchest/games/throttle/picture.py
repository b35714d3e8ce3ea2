"""The race as text."""

from collections.abc import Iterable, Sequence

from playchest.core.display import Picture, Span
from playchest.core.move import Move
from playchest.games.throttle.notation import COLOURS, DRIVES, colour_names
from playchest.games.throttle.rules import Race


def picture(race: Race, names: Sequence[str]) -> Picture:
    lines = [[Span(" " * 8 + " > " + "   " * (race.track - 1) + "target")]]
    lines += [_lane(race, car) for car in range(len(COLOURS))]
    lines.append([])
    for name, card in zip(names, race.cards, strict=False):
        shown = _chips(card) if card else [Span("face down", "grey")]
        lines.append([Span(f"{name}: "), *shown])
    if race.aside:
        lines.append([Span("Set aside: "), *_chips(race.aside)])
    if race.dice:
        lines.append([Span("Dice: "), *_chips(race.dice)])
    return lines


def gloss(race: Race, move: Move) -> str:
    if move not in DRIVES:
        return "the last die" if race.dice_in_hand == 1 else f"{race.dice_in_hand} dice"
    to_go = race.track - race.cars[DRIVES[move]]
    if to_go == 0:
        return "already finished, so nothing moves"
    return "reaches the target" if to_go == 1 else f"then {to_go - 1} to go"


def _lane(race: Race, car: int) -> list[Span]:
    colour, driven = COLOURS[car], race.cars[car]
    behind = Span(" - " * driven, colour)
    body = Span(f"[{colour[0].upper()}]", colour)
    ahead = "" if race.finished(car) else " . " * (race.track - driven - 1) + " # "
    return [Span(f"{colour:8}", colour), behind, body, Span(ahead, "grey")]


def _chips(colours: Iterable[int]) -> list[Span]:
    return [Span(f"[{name}] ", name) for name in colour_names(colours)]
