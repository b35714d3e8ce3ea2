"""Bots that users wrote."""

import contextlib
import importlib
import inspect
import os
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

    def __reduce__(self) -> tuple[Any, ...]:
        return BotError, (str(self), self.record)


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

    def _import(self) -> Any:
        if not REFERENCE.fullmatch(self.name):
            raise BotError(f"write your own bot as module:name, not {quote(self.name)}")
        hint = ". Leave out '.py'" if self.name.partition(":")[0].endswith(".py") else ""
        with _blaming(f"cannot load {self.name}:", hint):
            return pkgutil.resolve_name(self.name)


class SeatedBot:
    """A user's bot, new for one game. It copies and pickles if the bot itself does."""

    def __init__(self, bot: OwnBot, game: Game, seed: int) -> None:
        self._name, thing = bot.name, bot.load()
        with _blaming(f"{bot.name} could not start:"):
            self._choose = _chooser(thing, game, seed)

    def answer(self, view: View) -> str:
        """A text, which may not be a legal move."""
        who = as_player(self._name, view.seat)
        with _blaming(f"{who} raised"):
            move = self._choose(view)
        if not isinstance(move, str):
            kind = "None" if move is None else f"a value of type {type(move).__name__}"
            raise BotError(f"{who} chose badly: it gave {kind}, and not a move. {_FOR_ACTIONS}")
        return str(move)

    def choose(self, state: State, view: View) -> Move:
        """Only a legal move. Its errors have the game so far."""
        try:
            return checked_move(self._name, state, self.answer(view))
        except BotError as error:
            error.record = write_record(state)
            raise


def seconds_for_a_move() -> float | None:
    """As the user has limited them."""
    if not (text := os.environ.get("PLAYCHEST_BOT_SECONDS")):
        return None
    if not text.replace(".", "", 1).isdecimal() or not 0 < float(text) <= 86_400:
        raise OptionError(
            f"PLAYCHEST_BOT_SECONDS must be above 0 and up to 86400, not {quote(text)}"
        )
    return float(text)


def as_player(name: str, seat: Any) -> str:
    """For people, who count from 1."""
    return f"{name} as player {seat + 1}"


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
        return SeatedBot(bot, game, seed).choose
    return partial(_ask, Bot(game, bot, seed))


def _ask(bot: Bot, state: State, view: View) -> Move:
    return bot.choose(view)


def checked_move(name: str, state: State, text: str) -> Move:
    try:
        return legal_move(state, text)
    except IllegalMove as error:
        raise BotError(f"{as_player(name, state.actor)} chose badly: {error}") from None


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
