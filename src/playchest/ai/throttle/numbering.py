"""Levels, throws and moves by number, for the kernels that play whole races."""

from itertools import product

from playchest.accel.jit import ints
from playchest.ai.throttle.step import CARDS, CARS
from playchest.games.throttle import notation

LEVELS = ("random", "gentle", "steady", "expert")
RANDOM, GENTLE_LEVEL, STEADY_LEVEL, EXPERT, CARELESS = range(len(LEVELS) + 1)

# Every way for one, two or three dice to fall, and the cars that it shows.
ORDERED_THROWS = [
    tuple(sorted(throw)) for dice in (1, 2, 3) for throw in product(range(CARS), repeat=dice)
]
WAYS = (0, CARS, CARS**2, CARS**3)
FIRST_THROW = (0, 0, CARS, CARS + CARS**2)
SHOWN = ints(sum({1 << car for car in throw}) for throw in ORDERED_THROWS)

TIES = 6
"""One, two or three cars can share so many lots evenly."""
_SETS = [[car for car in range(CARS) if cars >> car & 1] or [0] for cars in range(1 << CARS)]
CAR_BY_LOT = ints(cars[lot % len(cars)] for cars in _SETS for lot in range(TIES))

# The moves' numbers, for the trace.
ROLL_NUMBER, FIRST_DEAL = notation.CHOICES.index(notation.ROLL), len(notation.CHOICES)
THROW_NUMBERS = ints(
    FIRST_DEAL + CARDS + [*notation.THROWS.values()].index(throw) for throw in ORDERED_THROWS
)
