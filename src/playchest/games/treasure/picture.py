"""The hunt as text."""

from collections.abc import Sequence

from playchest.core.display import Picture, Span
from playchest.core.move import Move
from playchest.games.treasure.board import (
    CARD_NAMES,
    COLUMNS,
    END,
    ROWS,
    START,
    WIDTH,
    E,
    N,
    S,
    W,
)
from playchest.games.treasure.notation import DISCARD, DRAW, FEED, LAY_OGRE, PLACEMENTS
from playchest.games.treasure.reachability import hopeless
from playchest.games.treasure.rules import TreasurePosition
from playchest.games.treasure.view import ruins

_JOINTS = {
    N | S: "│",
    E | W: "─",
    N | E: "└",
    E | S: "┌",
    S | W: "┐",
    N | W: "┘",
    N | E | S: "├",
    E | S | W: "┬",
    N | S | W: "┤",
    N | E | W: "┴",
}


def picture(position: TreasurePosition, names: Sequence[str]) -> Picture:
    lines = [[Span("  " + "".join(f" {letter} " for letter in COLUMNS) + "Ogre")]]
    for row in range(ROWS):
        squares = (_square(position, row * WIDTH + column) for column in range(len(COLUMNS)))
        lines.append([Span(f"{row} "), *squares, _ogre_space(position, row)])
    held = f"Keys (K): {position.keys_held} of {position.house.keys_needed}"
    pile = ", ".join(
        f"{count} {name}" for count, name in zip(position.pile, CARD_NAMES, strict=True)
    )
    lines += [
        [],
        [Span(held, "yellow"), Span(f"   Snacks (*): {position.snacks_held}", "purple")],
        [Span(f"Pile: {pile}", "grey")],
    ]
    if position.drawn is not None:
        lines.append([Span(f"Drawn: {CARD_NAMES[position.drawn]}")])
    if not position.ending and hopeless(position):
        lines.append([Span("There is no way left to the keys and the treasure.", "red")])
    return lines


def gloss(position: TreasurePosition, move: Move) -> str:
    if move == DRAW:
        return "take a card"
    if move == FEED:
        return "the snack sends the Ogre one space back"
    if move == LAY_OGRE:
        return "the Ogre reaches the treasure" if position.ogre_arriving else "he takes a step"
    if move == DISCARD:
        notes = ["put the card aside"]
    else:
        square, sides = PLACEMENTS[move]
        notes = [_path(sides)]
        if position.keys >> square & 1:
            notes.append("collects a key")
        if position.snacks >> square & 1:
            notes.append("collects a snack")
    if ruins(position, move):
        notes.append("(winning becomes impossible)")
    return " ".join(notes)


def _path(sides: int) -> str:
    return ("─" if sides & W else " ") + _JOINTS[sides] + ("─" if sides & E else " ")


def _square(position: TreasurePosition, square: int) -> Span:
    if sides := position.paths.sides_at(square):
        return Span(_path(sides), "orange")
    if position.keys >> square & 1:
        return Span(" K ", "yellow")
    if position.snacks >> square & 1:
        return Span(" * ", "purple")
    if square == START:
        return Span(" S ", "blue")
    return Span(" o ", "blue") if position.paths.open_ends >> square & 1 else Span(" . ", "green")


def _ogre_space(position: TreasurePosition, row: int) -> Span:
    step = row - (ROWS - position.house.ogre_steps)
    if 0 <= step < position.ogre:
        return Span(" @ ", "red")
    if row == ROWS - 1:
        return _square(position, END) if position.paths.sides_at(END) else Span("END", "yellow")
    return Span(" : " if step >= 0 else "", "grey")
