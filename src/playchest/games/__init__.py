"""The registry of games."""

import copyreg
from collections.abc import Mapping
from typing import Any

from playchest.core import record
from playchest.core.bot import EXPERT, bot
from playchest.core.errors import OptionError, either, quote
from playchest.core.game import Game, State, View
from playchest.core.kernel_cache import mark_warm
from playchest.core.review import review
from playchest.core.rules import Rules
from playchest.games import throttle, treasure

_ALL: tuple[Rules[Any], ...] = (throttle.RULES, treasure.RULES)

GAMES = {rules.name: rules for rules in _ALL}


def _rules_named(name: str) -> Rules[Any]:
    return GAMES[name]


# By name, which keeps a pickled state small and true to the installed rules.
copyreg.pickle(Rules, lambda rules: (_rules_named, (rules.name,)))


def load(name: str, /, **options: int) -> Game:
    """A game by name, with any of its options."""
    return load_untrusted(name, options)


def load_untrusted(name: object, options: Mapping[str, object]) -> Game:
    """Like `load`, for a name and options of any type, as they come from a file or a request."""
    if not isinstance(name, str) or name not in GAMES:
        raise OptionError(f"there is no game {quote(name)}; choose {either(GAMES)}")
    return Game(GAMES[name], options)


def read_record(data: str | bytes) -> State:
    """The state where a game record stops. Raises RecordError with the line and the cause."""
    return record.read_record(data, load_untrusted)


def read_view(data: str | bytes) -> View:
    """The view of the seat on turn where a record stops. Other seats' cards may be `deal ? ?`."""
    return record.read_view(data, load_untrusted)


def warm_up() -> None:
    """Have all that experts, hints and reviews use compiled and cached, by playing an opening."""
    for name in GAMES:
        state = load(name).start()
        expert = bot(state.game, EXPERT, seed=0)
        for _ in range(20):
            seat, move = state.actor, state.moves()[-1]
            state = state.play(expert.choose(state.view(seat)) if isinstance(seat, int) else move)
        review(state)
    mark_warm()
