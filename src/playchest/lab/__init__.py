"""Many games between bots, under any house rules. The names in `__all__` are public."""

from playchest.lab.own_bots import BotError
from playchest.lab.results import Length, Rate, Results
from playchest.lab.simulation import simulate
from playchest.lab.sweeps import Sweep, sweep

__all__ = ["BotError", "Length", "Rate", "Results", "Sweep", "simulate", "sweep"]
