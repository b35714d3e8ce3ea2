"""One game's house rules, its bots and a seed, and playing any stretch of its games."""

import random
import sys
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Any

from playchest.accel.cache import has_compiled
from playchest.ai.batch import MAX_SEATS, Batch, BatchOrder
from playchest.ai.own_bots import OwnBot, chooser_for, read_bot
from playchest.ai.policy import EXPERT
from playchest.ai.registry import ai_of
from playchest.core.errors import OptionError, quote
from playchest.core.game import Game, State, View, position_of, spec_of, view_after
from playchest.core.move import CHANCE
from playchest.core.numbers import plain
from playchest.core.rules import NO_SECRETS
from playchest.games import load_untrusted, with_preset
from playchest.lab.stuck_bots import noting_thought
from playchest.lab.tally import Outcomes, Tally

_GLOBAL_STREAMS = threading.RLock()
"""A user's bot may itself ask for playouts."""


@dataclass(frozen=True)
class Match:
    """Game `n` depends on the seed and `n` alone."""

    game: Game
    bots: tuple[str | OwnBot, ...]
    seed: int
    is_paired: bool = False
    """Whether the dice and cards must be those that any other bots would get."""
    may_use_kernel: bool = True
    start: State | None = None
    """From there the bots keep their seats. From the opening they take turns to start."""

    @classmethod
    def arrange(
        cls, name: object, bots: Sequence[object], options: Mapping[str, object], seed: int
    ) -> "Match":
        """From anyone's input."""
        options = with_preset(name, {key: plain(value) for key, value in options.items()})
        if type(players := options.get("players")) is int and players != len(bots):
            cause = f"players is {quote(players)}, but there are {len(bots)} bots"
            raise OptionError(cause, "players")
        try:
            game = load_untrusted(name, {"players": len(bots), **options})
        except OptionError as error:
            hint = "; give one bot for each player" if error.option == "players" else ""
            raise OptionError(f"{error}{hint}", error.option) from None
        return cls(game, tuple(read_bot(game, each) for each in bots), seed)

    @classmethod
    def playing_on(cls, state: State, bots: Sequence[object], seed: int) -> "Match":
        if len(bots) != state.game.players:
            wanted = f"one bot for each of the {state.game.players} seats"
            raise OptionError(f"this game needs {wanted}, not {len(bots)}", "players")
        return cls(
            state.game, tuple(read_bot(state.game, each) for each in bots), seed, start=state
        )

    def first_bot(self, number: int) -> int:
        """The one in seat 0 of that game."""
        return 0 if self.start else number % self.game.players

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(each if isinstance(each, str) else each.name for each in self.bots)

    @property
    def runs_in_kernel(self) -> bool:
        is_built_in = all(isinstance(each, str) for each in self.bots)
        has_kernel = ai_of(self.game).play_out is not None
        return self.may_use_kernel and is_built_in and has_kernel and self._suits_kernel

    @property
    def _suits_kernel(self) -> bool:
        """A kernel knows no log. So it finishes no deal, and its expert has no past to go by."""
        if not (self.start and (log := self.start.log)):
            return True
        spec = spec_of(self.game)
        if self.start.actor is None or (
            self.start.actor is CHANCE and log[-1] in spec.notation.outcomes
        ):
            return False
        return EXPERT not in self.bots or spec.secrets is NO_SECRETS

    def prepare(self) -> None:
        """Import and compile what the games need, so that the clock times only their play."""
        for each in self.bots:
            if isinstance(each, OwnBot):
                each.load()
        built_in = tuple(each if isinstance(each, str) else "random" for each in self.bots)
        _compile(self.game, built_in, self.runs_in_kernel)

    def play(self, first: int, games: int) -> tuple[Tally, float]:
        """The counts of these games, and the seconds that they took."""
        self.prepare()
        began = time.perf_counter()
        if self.runs_in_kernel:
            tally = self._tally_of_batch(self.play_in_kernel(first, games))
        else:
            tally = self._list_plainly(first, games).tally
        return self._labelled(tally), time.perf_counter() - began

    def play_each(self, first: int, games: int) -> tuple[Outcomes, float]:
        """Like `play`, with how each game went."""
        self.prepare()
        began = time.perf_counter()
        outcomes = (self._list_in_kernel if self.runs_in_kernel else self._list_plainly)(
            first, games
        )
        self._labelled(outcomes.tally)
        return outcomes, time.perf_counter() - began

    def play_in_kernel(
        self, first: int, games: int, traced_moves: int = 0, lists_outcomes: bool = False
    ) -> Batch:
        play_out, key = ai_of(self.game).play_out, Random(str(self.seed)).getrandbits(60)
        assert play_out is not None
        order = BatchOrder(
            key, first, games, traced_moves, lists_outcomes, self.is_paired, rotates=not self.start
        )
        return play_out(position_of(self.start or self.game.start()), self.names, order)

    def play_plainly(self, number: int) -> State:
        """One game to its end, through the plain rules."""
        rng, players = Random(f"{self.seed} {number}"), self.game.players
        state, first_bot = self.start or self.game.start(), self.first_bot(number)
        views: dict[int, View] = {}
        with _seeded_globally(rng.getrandbits(32)):
            seated = [self.bots[(first_bot + seat) % players] for seat in range(players)]
            choosers = [chooser_for(each, self.game, rng.getrandbits(32)) for each in seated]
            while (actor := state.actor) is not None:
                if actor is CHANCE:
                    state = state.play(state.sample(rng))
                elif len(state.moves()) == 1:
                    state = state.play(state.moves()[0])
                else:
                    views[actor] = view_after(views.get(actor), state, actor)
                    with noting_thought(seated[actor], state):
                        state = state.play(choosers[actor](state, views[actor]))
        return state

    def _labelled(self, tally: Tally) -> Tally:
        tally.compiled_expert = has_compiled() if EXPERT in self.bots else None
        return tally

    def _tally_of_batch(self, batch: Batch) -> Tally:
        seats = range(self.game.players)
        tally, endings = Tally(int(batch.steps[0])), list(ai_of(self.game).statistics.endings)
        for index, count in _counted(batch.winners):
            winners = frozenset(seat for seat in seats if index >> seat & 1)
            tally.winners[index >> MAX_SEATS, winners] = count
        tally.endings.update({endings[index]: count for index, count in _counted(batch.endings)})
        tally.turns.update(dict(_counted(batch.turns)))
        return tally

    def _list_in_kernel(self, first: int, games: int) -> Outcomes:
        batch = self.play_in_kernel(first, games, lists_outcomes=True)
        listed: Any = batch.outcomes
        numbers = listed if isinstance(listed, list) else listed.tolist()
        winners, endings, turns, steps = (numbers[at::4] for at in range(1, 5))
        names = list(map(list(ai_of(self.game).statistics.endings).__getitem__, endings))
        return Outcomes(self._tally_of_batch(batch), winners, names, turns, steps)

    def _list_plainly(self, first: int, games: int) -> Outcomes:
        total, rows = Tally(), []
        for number in range(first, first + games):
            end = self.play_plainly(number)
            total.add(tally := tally_of(end, self.first_bot(number), self.start))
            winners = sum(1 << seat for seat in end.winners)
            rows.append((winners, *tally.endings, *tally.turns, tally.steps))
        return Outcomes(total, *zip(*rows, strict=True))


def tally_of(end: State, first_bot: int, start: State | None = None) -> Tally:
    statistics, log = ai_of(end.game).statistics, end.log[len(start.log) if start else 0 :]
    tally = Tally(
        steps=len(log) - sum(map(log.count, spec_of(end.game).notation.lead_ins.values()))
    )
    tally.winners[first_bot % end.game.players, end.winners] = 1
    tally.endings[statistics.ending_of(position_of(end))] = 1
    tally.turns[statistics.turns_in(end) - (_turns_over(start) if start else 0)] = 1
    return tally


def _turns_over(state: State) -> int:
    """Without the one that is under way."""
    turns_in, first_moves = ai_of(state.game).statistics.turns_in, state.moves()[:1]
    ahead = state.play(first_moves[0]) if first_moves else state
    return max(0, turns_in(ahead) - bool(first_moves))


@lru_cache(maxsize=64)
def _compile(game: Game, bots: tuple[str, ...], for_kernel: bool) -> None:
    match = Match(game, bots, seed=0)
    if for_kernel:
        match.play_in_kernel(0, 0)
    else:
        match.play_plainly(0)


def _counted(counts: Sequence[int]) -> Iterator[tuple[int, int]]:
    return ((index, int(count)) for index, count in enumerate(counts) if count)


@contextmanager
def _seeded_globally(seed: int) -> Iterator[None]:
    """So that a bot which uses `random` or `numpy.random` itself repeats its games too."""
    numpy_random = sys.modules.get("numpy.random")
    with _GLOBAL_STREAMS:
        before = random.getstate(), numpy_random and numpy_random.get_state()
        random.seed(seed)
        if numpy_random:
            numpy_random.seed(seed)
        try:
            yield
        finally:
            random.setstate(before[0])
            if numpy_random:
                numpy_random.set_state(before[1])
