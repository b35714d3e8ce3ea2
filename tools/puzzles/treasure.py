"""The hunt's stages. A puzzle is a tidy path whose last cards are taken off again."""

from collections import Counter
from collections.abc import Callable, Hashable
from functools import partial
from itertools import pairwise
from random import Random
from typing import NamedTuple

from playchest.core.errors import PositionError
from playchest.core.move import Move
from playchest.games import load_untrusted
from playchest.games.treasure.board import (
    CARD_NAMES,
    END,
    HIDING_PLACES,
    SQUARE_NAMES,
    START,
    TURNINGS,
    WIDTH,
    side_names,
    squares_in,
)
from playchest.games.treasure.notation import DISCARD, FEED, PLACEMENTS
from playchest.games.treasure.reachability import hopeless
from playchest.puzzles.puzzle import Line, Puzzle
from playchest.puzzles.treasure import AMPLE_PILE
from tools.puzzles.stage import Stage, Survey, Wish
from tools.puzzles.tidy_paths import beside, cards_along, strand_to_end, wander

_SHAPES = {sides: CARD_NAMES[shape] for shape, ways in TURNINGS.items() for sides in ways}
_MOST_OF_A_SHAPE = 9
"""So that it can be laid with a real box."""


class Layout(NamedTuple):
    laid: dict[int, int]
    to_lay: list[int]
    """Squares, in the order of their cards."""
    shapes: list[str]


def _layout(wish: Wish, rng: Random) -> Layout | None:
    """`wish.extra` may ask for "two ends", for a "fork" among the cards, or to begin at "start"."""
    on_branch = rng.randint(1, max(1, wish.length // 2 - 1)) if "fork" in wish.extra else 0
    on_strand = wish.length - on_branch
    if wish.goal == "win":
        strand = strand_to_end(17, rng)
    else:
        laid = 0 if "start" in wish.extra else rng.randint(2, 11)
        strand = wander([START], laid + on_strand, [], rng)
    if not strand:
        return None
    squares = strand if wish.goal == "win" else strand[:-1]
    strands, to_lay, off = [strand], squares[-on_strand:], [strand[-1]]
    if on_branch:
        fork_at = rng.randrange(max(1, on_strand - 1))
        if not (branch := wander([to_lay[fork_at]], on_branch + 1, strand, rng)):
            return None
        turn = rng.randint(fork_at + 1, on_strand - 1)
        strands, off = [*strands, branch], [*off, branch[-1]]
        to_lay = [*to_lay[:turn], *branch[1:-1], *to_lay[turn:]]
    if "two ends" in wish.extra:
        root = rng.choice(squares[:-on_strand][-5:])
        if not (branch := wander([root], rng.randint(1, 2), strand, rng)):
            return None
        strands, off = [*strands, branch], [*off, branch[-1]]
    cards = cards_along(strands)
    shapes = [_SHAPES.get(cards[at]) or rng.choice(["straight", "bend"]) for at in to_lay]
    laid_cards = {at: sides for at, sides in cards.items() if at not in (*to_lay, *off)}
    is_whole = all(sides in _SHAPES for sides in laid_cards.values())
    return Layout(laid_cards, to_lay, shapes) if is_whole else None


def _detour_layout(wish: Wish, rng: Random) -> Layout | None:
    """END is nearer than the cards are many, and a key lies beside the way."""
    extra = wish.extra.replace("fork", "")
    if not (short := _layout(wish._replace(length=rng.randint(2, 4), extra=extra), rng)):
        return None
    shapes = rng.choices(["straight", "bend", "bend"], k=wish.length)
    if "fork" in wish.extra:
        shapes[rng.randrange(3)] = "fork"
    key = rng.choice(beside(rng.choice(short.to_lay[:-1])))
    return Layout(short.laid, [key, END], shapes)


def _can_hide(square: int) -> bool:
    return bool(HIDING_PLACES >> square & 1)


def _distance(one: int, other: int) -> int:
    return abs(one // WIDTH - other // WIDTH) + abs(one % WIDTH - other % WIDTH)


def _keys_for(wish: Wish, layout: Layout, rng: Random) -> list[int]:
    first, last = layout.to_lay[0], layout.to_lay[-1]
    if wish.goal != "key":
        return [rng.choice(layout.to_lay[:-1])] if wish.extra.startswith(("key", "detour")) else []
    farther = [
        at
        for at in squares_in(HIDING_PLACES)
        if at not in layout.laid
        and _distance(at, first) - _distance(last, first) in (1, 2)
        and _distance(at, last) >= 4
    ]
    wanted = rng.randint(1, 2) if "more keys" in wish.extra else 0
    return [last, *rng.sample(farther, min(wanted, len(farther)))]


def _propose(wish: Wish, rng: Random, only: str = "") -> Puzzle | None:
    if not (layout := (_detour_layout if "detour" in wish.extra else _layout)(wish, rng)):
        return None
    counts = Counter([*layout.shapes, *(_SHAPES[sides] for sides in layout.laid.values())])
    keys, cards = _keys_for(wish, layout, rng), list(layout.shapes)
    snacks, ogre = [], rng.randint(0, min(5, len(layout.laid) // 2))
    if "snack" in wish.extra:
        reached = rng.randrange(1, len(cards) - (wish.goal != "survive"))
        snacks, ogre = [layout.to_lay[reached]], 7
        cards.insert(reached + 1, "ogre")
    elif "ogre" in wish.extra:
        cards.insert(len(cards) - 1, "ogre")
    if max(counts.values()) > _MOST_OF_A_SHAPE or (only and set(layout.shapes) != {only}):
        return None
    held = min(rng.randint(0 if keys else 1, 2 if keys else 3), sum(map(_can_hide, layout.laid)))
    options = {"keys": held + len(keys), "keys_needed": held + bool(keys), "snacks": len(snacks)}
    lines = {
        "paths": ", ".join(f"{SQUARE_NAMES[at]} {side_names(s)}" for at, s in layout.laid.items()),
        "keys_at": ", ".join(SQUARE_NAMES[at] for at in keys),
        "snacks_at": ", ".join(SQUARE_NAMES[at] for at in snacks),
        "ogre": str(ogre),
    }
    try:
        game = options["keys"] and load_untrusted(
            "treasure", {"players": 1, **options, **AMPLE_PILE}, lines
        )
    except PositionError:
        return None
    chance = tuple(Move(f"card {card}") for card in cards)
    return Puzzle(game.start(), chance, wish.goal) if game else None


def _squares_of(line: Line) -> list[int]:
    return [PLACEMENTS[move][0] for move in line.moves if move in PLACEMENTS]


def _is_sound(survey: Survey) -> bool:
    """Every solution takes all the cards, and gets to its goal with the last one."""
    first, goal = survey.first, survey.puzzle.goal
    paths = sum(card != "card ogre" for card in survey.puzzle.chance)
    for line in survey.solutions:
        squares = _squares_of(line)
        early_keys = any(first.keys >> at & 1 for at in squares[:-1])
        if DISCARD in line.moves or len(squares) < paths or (goal == "key" and early_keys):
            return False
    return not hopeless(first)


def _is_plain(survey: Survey) -> bool:
    """Before dead ends are taught, to reach the key is enough."""
    held = survey.first.keys_held
    return survey.puzzle.goal != "key" or all(
        line.end.keys_held == held for line in survey.failures
    )


def _turns_a_bend(survey: Survey) -> bool:
    return _is_plain(survey) and survey.puzzle.chance[0] == "card bend"


def _has_both_shapes(survey: Survey) -> bool:
    return _is_plain(survey) and {"card bend", "card straight"} <= set(survey.puzzle.chance)


def _needs_the_snack(survey: Survey) -> bool:
    return all(FEED in line.moves for line in survey.solutions)


def _uses_the_fork(survey: Survey) -> bool:
    """Some card does not go on from the one before it."""

    def branches(squares: list[int]) -> bool:
        return any(later not in beside(one) for one, later in pairwise(squares))

    return _is_plain(survey) and all(branches(_squares_of(line)) for line in survey.solutions)


def _takes_the_nearer(survey: Survey) -> bool:
    first = survey.first
    ends = list(squares_in(first.paths.open_ends))
    away = {key: min(_distance(key, end) for end in ends) for key in squares_in(first.keys)}
    nearest, *others = sorted(away, key=away.__getitem__)
    is_clear = bool(others) and away[nearest] < away[others[0]]
    return is_clear and all(_squares_of(line)[-1] == nearest for line in survey.solutions)


def _end_tempts(survey: Survey) -> bool:
    return any(line.end.ending == "too_few_keys" for line in survey.failures)


def _looks(stage: str, survey: Survey) -> list[Hashable]:
    squares, first = _squares_of(survey.solutions[0]), survey.first
    shape = tuple(at - squares[0] for at in squares)
    ends = tuple(end - squares[0] for end in squares_in(first.paths.open_ends))
    place = (stage, squares[0]) if squares[-1] != END else (stage, tuple(squares), ends)
    sides = PLACEMENTS[survey.solutions[0].moves[0]][1]
    return [first.paths, place, (survey.puzzle.goal, survey.puzzle.chance, shape, ends, sides)]


def _stage(name: str, idea: Callable[[Survey], bool], wishes: list[Wish], only: str = "") -> Stage:
    def has_idea(survey: Survey) -> bool:
        return _is_sound(survey) and idea(survey)

    return Stage(name, wishes, partial(_propose, only=only), has_idea, _looks)


STAGES = [
    _stage(
        "join",
        _is_plain,
        [
            Wish("key", 1, 1),
            Wish("win", 1, 1),
            Wish("key", 2, 1, "ogre"),
            Wish("key", 2, 0.5, "start"),
            Wish("key", 1, 0.5, "two ends"),
            Wish("win", 1, 0.5, "two ends"),
            Wish("key", 1, 0.5, "two ends"),
            Wish("key", 2, 0.4, "two ends"),
        ],
        only="straight",
    ),
    _stage(
        "bend",
        _turns_a_bend,
        [
            Wish("key", 2, 0.5),
            Wish("key", 2, 0.5),
            Wish("win", 2, 0.5),
            Wish("key", 2, 0.5, "ogre"),
            Wish("key", 2, 0.5),
            Wish("key", 3, 0.5),
            Wish("win", 3, 0.3),
            Wish("key", 3, 0.2, "two ends"),
        ],
    ),
    _stage(
        "key",
        _has_both_shapes,
        [
            Wish("key", 3, 0.5),
            Wish("key", 3, 0.5),
            Wish("key", 3, 0.3),
            Wish("key", 3, 0.3, "ogre"),
            Wish("key", 3, 0.3),
            Wish("key", 4, 0.3),
            Wish("key", 4, 0.3),
            Wish("key", 3, 0.2, "two ends"),
        ],
    ),
    _stage(
        "open",
        lambda survey: True,
        [
            Wish("survive", 1, 0.5),
            Wish("survive", 2, 0.3),
            Wish("survive", 2, 0.3),
            Wish("survive", 3, 0.3),
            Wish("survive", 3, 0.3),
            Wish("survive", 4, 0.3),
            Wish("survive", 4, 0.2),
            Wish("survive", 4, 0.2),
        ],
    ),
    _stage(
        "feed",
        _needs_the_snack,
        [
            Wish("survive", 2, 0.4, "snack"),
            Wish("survive", 3, 0.2, "snack"),
            Wish("key", 3, 0.2, "snack"),
            Wish("win", 4, 0.2, "snack"),
            Wish("key", 4, 0.2, "snack"),
            Wish("survive", 3, 0.12, "snack, two ends"),
            Wish("win", 5, 0.12, "snack"),
            Wish("key", 4, 0.12, "snack"),
        ],
    ),
    _stage(
        "fork",
        _uses_the_fork,
        [
            Wish("key", 4, 0.2, "fork"),
            Wish("key", 4, 0.2, "fork"),
            Wish("win", 4, 0.12, "key, fork"),
            Wish("key", 4, 0.12, "fork"),
            Wish("key", 4, 0.12, "fork"),
            Wish("key", 5, 0.1, "fork"),
            Wish("win", 5, 0.05, "key, fork"),
            Wish("key", 5, 0.05, "fork"),
        ],
    ),
    _stage(
        "nearer",
        _takes_the_nearer,
        [
            Wish("key", 3, 0.13, "more keys, two ends"),
            Wish("key", 4, 0.13, "more keys"),
            Wish("key", 4, 0.07, "more keys, two ends"),
            Wish("key", 5, 0.07, "more keys"),
            Wish("key", 4, 0.05, "more keys, two ends"),
            Wish("key", 5, 0.07, "more keys"),
            Wish("key", 4, 0.04, "more keys, two ends"),
            Wish("key", 5, 0.03, "more keys, two ends"),
        ],
    ),
    _stage(
        "detour",
        _end_tempts,
        [
            Wish("win", 4, 0.13, "detour, fork"),
            Wish("win", 4, 0.1, "detour, fork"),
            Wish("win", 4, 0.07, "detour, fork"),
            Wish("win", 4, 0.07, "detour, fork"),
            Wish("win", 5, 0.04, "detour, fork"),
            Wish("win", 5, 0.04, "detour, two ends"),
            Wish("win", 5, 0.02, "detour, fork"),
            Wish("win", 5, 0.02, "detour, fork"),
        ],
    ),
]
