"""Bots that users wrote."""

import importlib
import inspect
import pkgutil
import re
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from playchest.core.errors import IllegalMove, quote
from playchest.core.game import Game, State, View
from playchest.core.record import write_record

_REFERENCE = re.compile(r"(?!\d)\w+(\.\w+)*:(?!\d)\w+(\.\w+)*")
_NOT_THEIRS = (str(Path(__file__).parents[1]), pkgutil.__file__, importlib.__file__, "<frozen")
_SHAPES = "a function of (view) or (view, rng), or a class or an object with choose(view)"


class BotError(ValueError):
    """A user's bot could not be loaded, raised an error, or made a move that is not legal.

    `record` is the game up to that moment, if there is one.
    """

    def __init__(self, message: str, record: str | None = None) -> None:
        super().__init__(message)
        self.record = record


class OwnBot:
    """Given as `module:name`, which each worker imports for itself, or as the thing itself."""

    def __init__(self, source: Any) -> None:
        self._source = source
        named = source if hasattr(source, "__name__") else type(source)
        self.name: str = source if isinstance(source, str) else named.__name__

    def load(self) -> Any:
        thing = self._import() if isinstance(self._source, str) else self._source
        if not hasattr(thing, "choose") and (inspect.isclass(thing) or not callable(thing)):
            raise BotError(f"the bot {quote(self.name)} must be {_SHAPES}")
        return thing

    def seat(self, game: Game, seed: int) -> Callable[[State, View], State]:
        """The bot, new for one game: it gives the state after its move in the view."""
        thing = self.load()
        try:
            choose = _chooser(thing, game, seed)
        except Exception as error:
            raise BotError(f"{self.name} could not start: {_describe(error)}") from error

        def play(state: State, view: View) -> State:
            try:
                move = choose(view)
            except Exception as error:
                raise self._failure(state, f"raised {_describe(error)}") from error
            try:
                return state.play(move)
            except IllegalMove as error:
                raise self._failure(state, f"chose badly: {error}") from None

        return play

    def _failure(self, state: State, cause: str) -> BotError:
        return BotError(f"{self.name} in seat {state.actor} {cause}", write_record(state))

    def _import(self) -> Any:
        if not _REFERENCE.fullmatch(self.name):
            raise BotError(f"write your own bot as module:name, not {quote(self.name)}")
        try:
            return pkgutil.resolve_name(self.name)
        except Exception as error:
            hint = ". Leave out '.py'" if self.name.partition(":")[0].endswith(".py") else ""
            raise BotError(f"cannot load {self.name}: {_describe(error)}{hint}") from error


def _chooser(thing: Any, game: Game, seed: int) -> Callable[[View], Any]:
    """Hand over those of `game`, `seed` and `rng` that it has parameters for."""
    if inspect.isclass(thing):
        offered = {"game": game, "seed": seed, "rng": Random(seed)}
        wanted = inspect.signature(thing).parameters
        thing = thing(**{name: value for name, value in offered.items() if name in wanted})
    choose: Callable[..., Any] = getattr(thing, "choose", thing)
    takes_rng = "rng" in inspect.signature(choose).parameters
    return partial(choose, rng=Random(seed)) if takes_rng else choose


def _describe(error: Exception) -> str:
    """The error, and the last line of the user's own code that led to it."""
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not frame.filename.startswith(_NOT_THEIRS)]
    place = f" ({theirs[-1].filename}, line {theirs[-1].lineno})" if theirs else ""
    return f"{type(error).__name__}: {error}{place}"
