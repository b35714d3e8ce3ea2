"""Hit the Throttle! and Race to the Treasure!, to play, teach and study.

The names in `__all__` are the public interface. The subpackages are internal.
"""

from playchest.core.bot import Bot, bot
from playchest.core.errors import IllegalMove, OptionError, RecordError
from playchest.core.game import Game, State, View
from playchest.core.move import CHANCE, Move
from playchest.core.record import write_record
from playchest.games import load, read_record

__version__ = "0.1.0"

__all__ = [
    "CHANCE",
    "Bot",
    "Game",
    "IllegalMove",
    "Move",
    "OptionError",
    "RecordError",
    "State",
    "View",
    "bot",
    "load",
    "read_record",
    "write_record",
]
