"""The registry of games."""

import copyreg
from collections.abc import Mapping
from typing import Any

from playchest.core import record
from playchest.core.errors import OptionError, either, quote
from playchest.core.game import Game, State, View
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
    """With the options that a `preset` among them stands for. The others change those."""
    others = {key: value for key, value in options.items() if key != "preset"}
    if (preset := options.get("preset")) is None:
        return others
    presets = _spec_named(name).presets
    if not isinstance(preset, str) or preset.lower() not in presets:
        choices = f"choose {either(presets)}" if presets else f"{name} has none"
        raise OptionError(f"there is no preset {quote(preset)}; {choices}", "preset")
    return {**presets[preset.lower()], **others}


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
    """The state where a game record stops. Raises RecordError with the line and the cause."""
    return record.read_record(data, GAMES)


def read_with_unseen(data: str | bytes) -> State:
    """Like `read_record`, for a game at a real table, where cards may be `deal ? ?`."""
    return record.read_record(data, GAMES, allow_unseen=True)


def read_view(data: str | bytes) -> View:
    """The view of the seat on turn where a record stops. Other seats' cards may be `deal ? ?`."""
    return record.read_view(data, GAMES)
