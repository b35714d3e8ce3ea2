"""Hit the Throttle! and Race to the Treasure!, to play, teach and study.

The names in `__all__` are the public interface. The subpackages are internal.
"""

from playchest.ai.bot import Bot, bot
from playchest.ai.hint import Hint, hint
from playchest.ai.moments import Moment, Swing
from playchest.ai.review import Review, review
from playchest.core.errors import IllegalMove, OptionError, RecordError
from playchest.core.game import Game, State, View
from playchest.core.move import CHANCE, Move
from playchest.core.record import write_record
from playchest.games import load, read_record, read_view

__version__ = "0.1.0"

__all__ = [
    "CHANCE",
    "Bot",
    "Game",
    "Hint",
    "IllegalMove",
    "Moment",
    "Move",
    "OptionError",
    "RecordError",
    "Review",
    "State",
    "Swing",
    "View",
    "bot",
    "hint",
    "load",
    "read_record",
    "read_view",
    "review",
    "write_record",
]
