"""The race's stages: the end of a short race against one rival, with the cards face up."""

from collections.abc import Callable, Hashable
from random import Random

from playchest.core.game import replay
from playchest.core.move import Move
from playchest.games import load_untrusted
from playchest.games.throttle.notation import COLOURS, DICE_PER_TURN, DRIVES, THROWS
from playchest.puzzles.puzzle import Puzzle
from tools.puzzles.stage import Stage, Survey, Wish

_TRACK = 6


def _throw(faces: list[int]) -> Move:
    return Move(" ".join(["dice", *(COLOURS[car] for car in sorted(faces))]))


def _propose(wish: Wish, rng: Random) -> Puzzle | None:
    """`wish.extra` may ask for "one throw", for a "finished" car, or for a "near" rival."""
    order = rng.sample(range(len(COLOURS)), len(COLOURS))
    own, rivals, others = order[:2], order[2:4], order[4:]
    to_go = {car: rng.randint(2, _TRACK) for car in order}
    if wish.goal == "win":
        to_go |= {car: rng.randint(0, 3) for car in own}
    if "near" in wish.extra:
        to_go |= {car: rng.randint(0, 2) for car in rivals}
    if "finished" in wish.extra:
        to_go[rng.choice(others)] = 0
    if not all(any(to_go[car] for car in pair) for pair in (own, rivals)):
        return None

    def throws(dice: int) -> list[Move]:
        likely = [*order, *(own if wish.goal == "win" else rivals) * 2]
        return [_throw(rng.choices(likely, k=count)) for count in range(dice, 0, -1)]

    if wish.length > DICE_PER_TURN:
        dice, car = wish.length - DICE_PER_TURN, rng.choice(order)
        forced = [_throw([car] * count) for count in range(DICE_PER_TURN, 0, -1)]
        chance = [*throws(dice), *forced, *throws(DICE_PER_TURN)]
    else:
        dice, chance = wish.length, throws(wish.length)
    cars = ", ".join(f"{COLOURS[car]} {_TRACK - left}" for car, left in to_go.items())
    options = {"track": _TRACK, "open_cards": True}
    game = load_untrusted("throttle", options, {"cars": cars, "dice_left": str(dice)})
    deals = [f"deal {COLOURS[one]} {COLOURS[other]}" for one, other in (own, rivals)]
    given = chance[:1] if "one throw" in wish.extra else chance
    return Puzzle(replay(game, deals), tuple(given), wish.goal)


def _is_sound(survey: Survey) -> bool:
    """Every solution takes all the throws."""
    return all(len(line.moves) == len(survey.puzzle.chance) for line in survey.solutions)


def _first_cars(survey: Survey) -> set[int]:
    return {DRIVES[line.moves[0]] for line in survey.solutions}


def _offers_one_own_car(survey: Survey) -> bool:
    own, first = survey.first.cards[0], survey.first
    shown = [set(THROWS[throw]) & set(own) for throw in survey.puzzle.chance]
    return all(len(cars) == 1 and not first.finished(min(cars)) for cars in shown)


def _offers_both_own_cars(survey: Survey) -> bool:
    own, first = set(survey.first.cards[0]), survey.first
    is_open = own <= set(THROWS[survey.puzzle.chance[0]]) and not any(map(first.finished, own))
    behind, ahead = sorted(own, key=first.cars.__getitem__)
    return is_open and first.cars[behind] < first.cars[ahead] and _first_cars(survey) == {behind}


def _needs_a_finished_car(survey: Survey) -> bool:
    return all(map(survey.first.finished, _first_cars(survey)))


def _tempts_to_help_the_rival(survey: Survey) -> bool:
    """It is no matter of passing alone."""
    loses = any(1 in line.end.winners for line in survey.failures)
    return loses and not _needs_a_finished_car(survey)


def _chooses_in_both_turns(survey: Survey) -> bool:
    chance = survey.puzzle.chance
    first = THROWS[chance[0]]
    return len(set(THROWS[chance[-3]])) > 1 and len(set(first)) == len(first) > 1


def _looks(stage: str, survey: Survey) -> list[Hashable]:
    own, rivals = survey.first.cards
    roles = {car: (car in own, car in rivals, survey.first.to_go[car]) for car in (*own, *rivals)}
    throws = tuple(
        tuple(sorted(roles.get(car, ()) for car in THROWS[throw])) for throw in survey.puzzle.chance
    )
    return [(stage, own), (survey.puzzle.goal, throws)]


def _stage(name: str, idea: Callable[[Survey], bool], wishes: list[Wish]) -> Stage:
    return Stage(name, wishes, _propose, lambda survey: _is_sound(survey) and idea(survey), _looks)


STAGES = [
    _stage(
        "colour",
        _offers_one_own_car,
        [
            Wish("win", 1, 1),
            Wish("win", 2, 0.5, "one throw"),
            Wish("win", 3, 0.4, "one throw"),
            Wish("win", 2, 0.5),
            Wish("win", 3, 0.5),
            Wish("win", 3, 0.4),
        ],
    ),
    _stage(
        "needs",
        _offers_both_own_cars,
        [
            Wish("win", 3, 0.9),
            Wish("win", 3, 0.9),
            Wish("win", 3, 0.5),
            Wish("win", 3, 0.4),
            Wish("win", 3, 0.4),
            Wish("win", 3, 0.25),
        ],
    ),
    _stage(
        "pass",
        _needs_a_finished_car,
        [
            Wish("survive", 2, 0.5, "near, finished, one throw"),
            Wish("survive", 2, 0.5, "near, finished"),
            Wish("survive", 3, 0.4, "near, finished"),
            Wish("survive", 3, 0.25, "near, finished"),
            Wish("survive", 3, 0.25, "near, finished"),
            Wish("survive", 3, 0.25, "near, finished"),
        ],
    ),
    _stage(
        "rival",
        _tempts_to_help_the_rival,
        [
            Wish("survive", 2, 0.5, "near"),
            Wish("survive", 3, 0.4, "near"),
            Wish("survive", 3, 0.25, "near"),
            Wish("win", 3, 0.2, "near"),
            Wish("survive", 3, 0.25, "near"),
            Wish("win", 3, 0.2, "near"),
        ],
    ),
    _stage(
        "plan",
        _chooses_in_both_turns,
        [
            Wish("win", 5, 0.26),
            Wish("win", 5, 0.25, "near"),
            Wish("win", 5, 0.2),
            Wish("win", 5, 0.13, "near"),
            Wish("win", 5, 0.1),
            Wish("win", 5, 0.1, "near"),
        ],
    ),
]
