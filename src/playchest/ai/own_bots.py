"""Bots that users wrote."""

import contextlib
import importlib
import inspect
import pkgutil
import re
import traceback
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from playchest.ai.bot import Bot, all_levels, is_level
from playchest.core.errors import IllegalMove, OptionError, either, quote
from playchest.core.game import Game, State, View, legal_move
from playchest.core.move import Move
from playchest.core.record import write_record

REFERENCE = re.compile(r"(?!\d)\w+(\.\w+)*:(?!\d)\w+(\.\w+)*")
_NOT_THEIRS = (
    str(Path(__file__).parents[1]),
    pkgutil.__file__,
    importlib.__file__,
    contextlib.__file__,
    "<frozen",
)
_SHAPES = "a function of (view) or (view, rng), or a class or an object with choose(view)"
_FOR_ACTIONS = "For a policy that gives action numbers, use playchest.adapters.policy.PolicyBot"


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

    def start(self, game: Game, seed: int) -> Callable[[View], str]:
        """The bot, new for one game. It gives a text, which may not be a legal move."""
        thing = self.load()
        with _blaming(f"{self.name} could not start:"):
            choose = _chooser(thing, game, seed)

        def answer(view: View) -> str:
            who = f"{self.name} in seat {view.seat}"
            with _blaming(f"{who} raised"):
                move = choose(view)
            if not isinstance(move, str):
                kind = "None" if move is None else f"a value of type {type(move).__name__}"
                raise BotError(f"{who} chose badly: it gave {kind}, and not a move. {_FOR_ACTIONS}")
            return str(move)

        return answer

    def seat(self, game: Game, seed: int) -> Callable[[State, View], Move]:
        """Like `start`, but it gives only legal moves, and its errors have the game so far."""
        answer = self.start(game, seed)

        def choose(state: State, view: View) -> Move:
            try:
                return checked_move(self.name, state, answer(view))
            except BotError as error:
                error.record = write_record(state)
                raise

        return choose

    def _import(self) -> Any:
        if not REFERENCE.fullmatch(self.name):
            raise BotError(f"write your own bot as module:name, not {quote(self.name)}")
        hint = ". Leave out '.py'" if self.name.partition(":")[0].endswith(".py") else ""
        with _blaming(f"cannot load {self.name}:", hint):
            return pkgutil.resolve_name(self.name)


def read_bot(game: Game, given: object) -> str | OwnBot:
    """One of the game's levels, or a user's bot that has been found to load."""
    if not isinstance(given, str) or (":" in given and not is_level(game, given)):
        bot = OwnBot(given)
        bot.load()
        return bot
    if not is_level(game, given):
        choices = either([*all_levels(game), "your own, as module:name"])
        raise OptionError(f"there is no bot {quote(given)}; choose {choices}")
    return given


def chooser_for(bot: str | OwnBot, game: Game, seed: int) -> Callable[[State, View], Move]:
    """A bot of either kind, new for one game."""
    if isinstance(bot, OwnBot):
        return bot.seat(game, seed)
    return partial(_ask, Bot(game, bot, seed))


def _ask(bot: Bot, state: State, view: View) -> Move:
    return bot.choose(view)


def checked_move(name: str, state: State, text: str) -> Move:
    try:
        return legal_move(state, text)
    except IllegalMove as error:
        raise BotError(f"{name} in seat {state.actor} chose badly: {error}") from None


@contextlib.contextmanager
def _blaming(before: str, after: str = "") -> Iterator[None]:
    """Whatever the user's code raises, `sys.exit` included, is the bot's fault. Ctrl-C is not."""
    try:
        yield
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise BotError(f"{before} {_describe(error)}{after}") from error


def _chooser(thing: Any, game: Game, seed: int) -> Callable[[View], Any]:
    """Hand over those of `game`, `seed` and `rng` that it has parameters for."""
    if inspect.isclass(thing):
        offered = {"game": game, "seed": seed, "rng": Random(seed)}
        wanted = inspect.signature(thing).parameters
        thing = thing(**{name: value for name, value in offered.items() if name in wanted})
    choose: Callable[..., Any] = getattr(thing, "choose", thing)
    takes_rng = "rng" in inspect.signature(choose).parameters
    return partial(choose, rng=Random(seed)) if takes_rng else choose


def _describe(error: BaseException) -> str:
    """The error, and the last line of the user's own code that led to it."""
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not frame.filename.startswith(_NOT_THEIRS)]
    place = f" ({theirs[-1].filename}, line {theirs[-1].lineno})" if theirs else ""
    return f"{type(error).__name__}: {error}{place}"
