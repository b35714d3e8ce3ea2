"""Computer players."""

from random import Random

from playchest.ai.careless import CARELESS, blind_lots
from playchest.ai.policy import STEADY, policy_of
from playchest.ai.registry import ai_of
from playchest.core.errors import OptionError, either, quote
from playchest.core.game import Game, View, position_of
from playchest.core.move import Move, Moves
from playchest.core.numbers import plain


class Bot:
    """A player that is given views alone and remembers nothing but its random stream."""

    def __init__(self, game: Game, level: str, seed: int | None) -> None:
        require_level(game, level)
        self._game = game
        self._level = level
        self._policy = policy_of(game, level)
        self._rng = Random(checked_seed(seed))

    def choose(self, view: View) -> Move:
        """A move for the seat whose view this is, which must be on turn."""
        moves = self._moves_in(view)
        return self._policy.pick(position_of(view), moves, view.log, self._rng)

    def __repr__(self) -> str:
        return f"<Bot {self._level} for {self._game.name}>"

    def _moves_in(self, view: View) -> Moves:
        require_turn(view)
        if view.game.name != self._game.name:
            raise ValueError(f"this bot plays {self._game.name}, not {view.game.name}")
        return view.moves()


class BotAmongPeople(Bot):
    """A bot that sits with people, and leaves the group's decisions to them."""

    def must_think(self, view: View) -> bool:
        return not self._policy.is_obvious(self._moves_in(view))

    def _moves_in(self, view: View) -> Moves:
        return ai_of(self._game).moves_among_people(position_of(view), super()._moves_in(view))


def bot(game: Game, level: str, seed: int | None = None) -> Bot:
    """A computer player. The same seed and the same views give the same moves."""
    if not isinstance(game, Game):
        raise OptionError(f"a bot needs a game from playchest.load, not {quote(game)}")
    return Bot(game, level, seed)


def checked_seed(seed: object) -> int | None:
    seed = plain(seed)
    if seed is None or type(seed) is int:
        return seed
    raise OptionError(f"seed must be a whole number or None, not {quote(seed)}")


def require_level(game: Game, level: object) -> None:
    if not is_level(game, level):
        raise OptionError(f"there is no bot {quote(level)}; choose {either(all_levels(game))}")


def require_turn(view: View) -> None:
    if not isinstance(view, View):
        raise TypeError("this needs a view, such as state.view(state.actor)")
    if view.actor is None:
        raise ValueError("the game is over, so there is nothing to choose")
    if view.actor != view.seat:
        raise ValueError(f"this is the view of seat {view.seat}, but {view.actor} is on turn")


def default_level(game: Game) -> str:
    """For a seat that nobody has named a bot for."""
    return STEADY if STEADY in levels(game) else "random"


def levels(game: Game) -> list[str]:
    """The game's own bot levels, weakest first."""
    return list(ai_of(game).bots)


def all_levels(game: Game) -> list[str]:
    """With `careless` too, which every game has that has `steady`."""
    ranked = levels(game)
    if STEADY in ranked:
        ranked.insert(ranked.index(STEADY), CARELESS)
    return ranked


def is_level(game: Game, name: object) -> bool:
    """Raises OptionError if it is `careless` with a faulty share."""
    return (name if blind_lots(name) is None else CARELESS) in all_levels(game)
