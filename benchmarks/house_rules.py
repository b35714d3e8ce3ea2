"""Games under house rules from the whole range of options."""

from collections.abc import Callable
from random import Random

import playchest
from playchest import Game
from playchest.games import GAMES


def game_by(pick: Callable[[int, int], int], name: str, fixed: dict[str, int]) -> Game:
    """`pick` gives a whole number between two others."""
    options: dict[str, int] = {}
    for option in GAMES[name].options:
        high = options[option.at_most] if option.at_most else option.high
        options[option.name] = bool(pick(0, 1)) if option.is_switch else pick(option.low, high)
    options |= fixed
    if name == "treasure" and not options["straights"] + options["bends"] + options["forks"]:
        options["forks"] = 1
    return playchest.load(name, **options)


def any_game(name: str, rng: Random, **fixed: int) -> Game:
    """The game under house rules drawn at random. Half of Treasure's piles are short of a shape."""
    if name == "treasure" and rng.random() < 0.5:
        scarce = rng.sample(["straights", "bends", "forks"], rng.choice([1, 1, 2]))
        fixed = {shape: rng.randint(0, 2) for shape in scarce} | fixed
    return game_by(rng.randint, name, fixed)
