"""Many games between bots, under any house rules. The names in `__all__` are public."""

from playchest.ai.own_bots import BotError
from playchest.lab.comparison import Comparison, compare
from playchest.lab.estimates import Difference, Length, Rate
from playchest.lab.exact_odds import exact
from playchest.lab.game_rows import each_game
from playchest.lab.results import Results
from playchest.lab.simulation import playouts, simulate
from playchest.lab.sweeps import Sweep, sweep

__all__ = [
    "BotError",
    "Comparison",
    "Difference",
    "Length",
    "Rate",
    "Results",
    "Sweep",
    "compare",
    "each_game",
    "exact",
    "playouts",
    "simulate",
    "sweep",
]
