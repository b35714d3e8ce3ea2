"""The registry of games."""

import copyreg
import warnings
from collections.abc import Mapping
from typing import Any

from playchest.core import record
from playchest.core.errors import OptionError, either, quote
from playchest.core.game import Game, State, View
from playchest.core.options import apply_preset
from playchest.core.positions import PositionLines
from playchest.core.spec import GameSpec
from playchest.games import throttle, treasure

_SPECS: list[GameSpec[Any]] = [throttle.SPEC, treasure.SPEC]

GAMES = {spec.name: spec for spec in _SPECS}


def _rules_named(name: str) -> GameSpec[Any]:
    """Released pickles call this by its name."""
    return GAMES[name]


# By name, which keeps a pickled state small and true to the installed rules.
copyreg.pickle(GameSpec, lambda spec: (_rules_named, (spec.name,)))


def load(name: str, /, **options: int | str) -> Game:
    """A game by name, with any of its options. `preset` names a set of them."""
    return load_untrusted(name, with_preset(name, options))


def with_preset(name: object, options: Mapping[str, object]) -> dict[str, object]:
    return apply_preset(_spec_named(name).presets, options)


def _spec_named(name: object) -> GameSpec[Any]:
    if not isinstance(name, str) or name not in GAMES:
        raise OptionError(f"there is no game {quote(name)}; choose {either(GAMES)}")
    return GAMES[name]


def load_untrusted(
    name: object, options: Mapping[str, object], position: PositionLines | None = None
) -> Game:
    """Like `load`, for a name and options of any type, as they come from a file or a request."""
    return Game(_spec_named(name), options, position)


def read_record(data: str | bytes) -> State:
    """The state where a game record stops. Raises RecordError with the line and the cause.

    A line that is left out, or a position that cannot arise, gives a warning.
    """
    return _with_warnings(record.read(data, GAMES)).state


def read_view(data: str | bytes) -> View:
    """The view of the seat on turn where a record stops. Other seats' cards may be `deal ? ?`."""
    return _with_warnings(record.read(data, GAMES, allow_unseen=True)).view_on_turn()


def _with_warnings(reading: record.Reading) -> record.Reading:
    for warning in reading.warnings:
        warnings.warn(warning, stacklevel=3)
    return reading
