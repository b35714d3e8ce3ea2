"""A hunt from any position."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from playchest.core.errors import IllegalMove, PositionError
from playchest.core.move import CHANCE
from playchest.core.positions import PositionLines, Positions, items_in, number_in, unreadable
from playchest.games.treasure.board import (
    CARD_NAMES,
    END,
    HIDING_PLACES,
    OGRE,
    SQUARE_NAMES,
    START,
    TURNINGS,
    Paths,
    side_names,
    square_names,
    squares_in,
)
from playchest.games.treasure.notation import HIDINGS, PLACEMENTS, join_squares, parse
from playchest.games.treasure.rules import TreasurePosition

_ON_THE_MAP = ("paths", "keys_at", "snacks_at")
_SHAPES = {sides: shape for shape, turnings in TURNINGS.items() for sides in turnings}
_ASIDE = re.compile(rf"([0-9]{{1,2}})? ?({'|'.join(CARD_NAMES)})s? ?([0-9]{{1,2}})?")

FAULTS = {
    "twice": "{text} is given twice",
    "on_end": "a card on END has ended the game already",
    "no_start": "the first path card lies on START, which is A0",
    "detached": "the card on {square} is not joined to the path from START",
    "no_hiding_place": "nothing is hidden on {square}: the dice only show A1 to F6",
    "under_card": "a path card lies on {square}, so it has picked up what lay there",
    "too_many_keys": "there are more keys than the {most} of this game",
    "too_many_snacks": "there are more snacks than the {most} of this game",
    "not_picked_up": "the path cannot have picked up all the keys and snacks that are not on the "
    "map; say where they lie, in keys_at and snacks_at",
    "too_many_cards": "that takes {used} {card} cards, but the box holds {most}",
    "ogre_arrived": "the Ogre has reached END, so the game is over already",
    "pile_empty": "no card is left in the pile, so the game is over already",
    "keys_unreached": "more keys are held ({held}) than path cards lie where a key can be hidden "
    "({cards}); say where the others lie, in keys_at",
    "snack_unreached": "a snack is not on the map, but no path card can have picked it up; say "
    "where it lies, in snacks_at",
    "ogre_aside": "an Ogre card is never put aside; count it in ogre if it lies on his path",
}


def _fault(line: str, code: str, **facts: str | int) -> PositionError:
    return PositionError(FAULTS[code], line, code, **facts)


def read(opening: TreasurePosition, lines: PositionLines) -> TreasurePosition:
    """Without a line about the map, the keys and snacks are still to be hidden."""
    house = opening.house
    position = replace(
        opening,
        turn=number_in("turn", lines.get("turn", "0"), 0, house.players - 1),
        ogre=number_in("ogre", lines.get("ogre", "0"), 0, house.ogre_steps),
        snacks_held=number_in("snacks_held", lines.get("snacks_held", "0"), 0, house.snacks),
    )
    if position.ogre == house.ogre_steps:
        raise _fault("ogre", "ogre_arrived")
    if any(name in lines for name in _ON_THE_MAP):
        position = _with_map(position, lines)
    elif position.snacks_held:
        raise _fault("snacks_held", "not_picked_up")
    return replace(position, pile=_pile_left(position, lines))


def _with_map(position: TreasurePosition, lines: PositionLines) -> TreasurePosition:
    paths, house = _paths_in(lines), position.house
    keys = _things_in(lines, "keys_at", paths, 0)
    snacks = _things_in(lines, "snacks_at", paths, keys)
    if keys.bit_count() > house.keys:
        raise _fault("keys_at", "too_many_keys", most=house.keys)
    if snacks.bit_count() + position.snacks_held > house.snacks:
        raise _fault("snacks_at", "too_many_snacks", most=house.snacks)
    picked_up = house.keys + house.snacks - (keys | snacks).bit_count()
    # Any card counts here, since stored records must open. `doubts` is stricter.
    if picked_up > paths.laid.bit_count():
        raise _fault("keys_at", "not_picked_up")
    held = house.keys - keys.bit_count()
    return replace(
        position,
        paths=paths,
        keys=keys,
        snacks=snacks,
        keys_held=held,
        unhidden=0,
        actor=position.turn,
    )


def _paths_in(lines: PositionLines) -> Paths:
    cards: dict[int, int] = {}
    for item in items_in(lines, "paths"):
        try:
            square, sides = PLACEMENTS[parse(["place", *item.split()])]
        except IllegalMove:
            raise unreadable("paths", item, "A0 ES, B0 EW") from None
        if square in cards:
            raise _fault("paths", "twice", text=SQUARE_NAMES[square])
        cards[square] = sides
    if END in cards:
        raise _fault("paths", "on_end")
    if cards and START not in cards:
        raise _fault("paths", "no_start")
    paths = Paths()
    while joined := [at for at, entrances in paths.entrances() if cards.get(at, 0) & entrances]:
        for square in joined:
            paths = paths.with_card(square, cards.pop(square))
    if cards:
        raise _fault("paths", "detached", square=SQUARE_NAMES[min(cards)])
    return paths


def _things_in(lines: PositionLines, name: str, paths: Paths, taken: int) -> int:
    squares = 0
    for item in join_squares(" ".join(items_in(lines, name)).split()):
        try:
            _, square = HIDINGS[parse(["hide", "key", item])]
        except IllegalMove:
            raise unreadable(name, item, "C5, E2") from None
        here, named = 1 << square, SQUARE_NAMES[square]
        if not here & HIDING_PLACES:
            raise _fault(name, "no_hiding_place", square=named)
        if here & paths.laid:
            raise _fault(name, "under_card", square=named)
        if here & (squares | taken):
            raise _fault(name, "twice", text=named)
        squares |= here
    return squares


def _pile_left(position: TreasurePosition, lines: PositionLines) -> tuple[int, ...]:
    """`hunt` still has the whole pile."""
    used = _on_the_table(position)
    for item in items_in(lines, "put_aside"):
        if not (found := _ASIDE.fullmatch(item)):
            raise unreadable("put_aside", item, "bend, 2 forks")
        used[CARD_NAMES.index(found[2])] += int(found[1] or found[3] or 1)
    for card, most in enumerate(position.pile):
        if used[card] > most:
            line = "ogre" if card == OGRE else "paths"
            line = line if _on_the_table(position)[card] > most else "put_aside"
            raise _fault(line, "too_many_cards", used=used[card], card=CARD_NAMES[card], most=most)
    if used.total() == sum(position.pile):
        raise _fault("paths", "pile_empty")
    return tuple(most - used[card] for card, most in enumerate(position.pile))


def _on_the_table(position: TreasurePosition) -> Counter[int]:
    """A snack that is neither on the map nor held has been given, and took an Ogre card along."""
    used = Counter(_SHAPES[position.paths.sides_at(at)] for at in squares_in(position.paths.laid))
    given = (
        0
        if position.unhidden
        else position.house.snacks - position.snacks.bit_count() - position.snacks_held
    )
    used[OGRE] = position.ogre + given
    return used


def doubts(opening: TreasurePosition, position: TreasurePosition) -> Iterator[PositionError]:
    cards = (position.paths.laid & HIDING_PLACES).bit_count()
    snacks_gone = 0 if position.unhidden else position.house.snacks - position.snacks.bit_count()
    if position.keys_held > cards:
        yield _fault("keys_at", "keys_unreached", held=position.keys_held, cards=cards)
    if snacks_gone > max(0, cards - position.keys_held):
        yield _fault("snacks_at", "snack_unreached")
    if _on_the_table(position)[OGRE] + position.pile[OGRE] < opening.pile[OGRE]:
        yield _fault("put_aside", "ogre_aside")


def write(opening: TreasurePosition, position: TreasurePosition) -> PositionLines:
    used = _on_the_table(position)
    aside = [
        name
        for card, name in enumerate(CARD_NAMES)
        for _ in range(opening.pile[card] - used[card] - position.pile[card])
    ]
    paths = [
        f"{SQUARE_NAMES[at]} {side_names(position.paths.sides_at(at))}"
        for at in squares_in(position.paths.laid)
    ]
    on_the_map = zip(
        _ON_THE_MAP,
        (paths, square_names(position.keys), square_names(position.snacks)),
        strict=True,
    )
    return (
        {} if position.actor is CHANCE else {name: _listed(items) for name, items in on_the_map}
    ) | {
        "snacks_held": str(position.snacks_held),
        "ogre": str(position.ogre),
        "put_aside": _listed(aside),
        "turn": str(position.turn),
    }


def _listed(items: list[str]) -> str:
    return ", ".join(items) or "none"


POSITIONS = Positions(
    names=(*_ON_THE_MAP, "snacks_held", "ogre", "put_aside", "turn"),
    read=read,
    write=write,
    doubts=doubts,
)
