"""A game's review, as text."""

from math import ceil

from playchest.ai.hint import as_percent
from playchest.ai.moments import Moment, Swing
from playchest.ai.registry import ai_of
from playchest.ai.review import Review, review
from playchest.cli.lineup import Lineup
from playchest.cli.terminal import Terminal
from playchest.core.game import State, View, spec_of
from playchest.core.unseen import states_of

_BAR = 40
_METHOD = (
    "The game was played again with the same {noun}: carefully, as the bot steady plays, and "
    "carelessly, with one choice in four made blindly. The chances suppose careful play by all."
)


def tell_review(terminal: Terminal, state: State, lineup: Lineup) -> None:
    teller = _Teller(terminal, states_of(state), lineup.names)
    for side in review(state, lineup.levels):
        teller.tell(side)
    terminal.say()
    terminal.say(_METHOD.format(noun=ai_of(state.game).chance_noun), "grey58")


class _Teller:
    def __init__(self, terminal: Terminal, states: list[State], names: list[str]) -> None:
        self._terminal = terminal
        self._states = states
        self._names = names

    def tell(self, side: Review) -> None:
        say, key = self._terminal.say, side.key_moment
        self._heading(f"Review for {' and '.join(self._names[seat] for seat in side.seats)}")
        say(side.verdict)
        if side.stand_ins:
            say("In those games, steady stands in for the expert.")
        if key:
            self._heading(f"What mattered most: {self._turn_at(key.index)}")
            self._tell_key_moment(side, key)
        for moment in side.turning_points:
            if not key or moment.index != key.index:
                self._heading(f"Another costly choice: {self._turn_at(moment.index)}")
                self._tell_choice(side, moment)
        say()
        for moment in side.best_choices:
            why = f": {moment.reason}" if moment.move == moment.best else ""
            place = f"{moment.move}, in round {self._round_at(moment.index)}"
            say(f"{self._names[moment.seat]} did well to play {place}{why}.")
        self._tell_chances(side)

    def _heading(self, text: str) -> None:
        self._terminal.say()
        self._terminal.say(text, "bold")

    def _round_at(self, index: int) -> int:
        after = self._states[index + 1]
        return max(1, ceil(ai_of(after.game).statistics.turns_in(after) / after.game.players))

    def _mover_at(self, index: int) -> str:
        actors = [each.actor for each in self._states[: index + 1]]
        return self._names[next((each for each in reversed(actors) if isinstance(each, int)), 0)]

    def _turn_at(self, index: int) -> str:
        return f"{self._mover_at(index)}'s turn in round {self._round_at(index)}"

    def _tell_key_moment(self, side: Review, swing: Swing) -> None:
        if swing.cause == "choice":
            moment = next(each for each in side.moments if each.index == swing.index)
            self._tell_choice(side, moment)
            return
        after, say = self._states[swing.index + 1], self._terminal.say
        self._terminal.draw(View(after.game, None, after.log), self._names)
        event = f"{self._mover_at(swing.index)} {'got' if swing.cause == 'chance' else 'played'}"
        if swing.cause == "good_choice":
            say(f"{event} {after.log[-1]}, which was a good choice.")
        else:
            say(f"{event} {after.log[-1]}: {_change(side, swing.index)}.")
        if swing.cause == "fair_choice":
            say("From what could be known then, it was a fair choice.")

    def _tell_choice(self, side: Review, moment: Moment) -> None:
        say, name = self._terminal.say, self._names[moment.seat]
        self._terminal.draw(self._states[moment.index].view(moment.seat), self._names)
        say(f"{name} played {moment.move}: {_change(side, moment.index)}.")
        say(f"Better was {moment.best}: {moment.reason}.")

    def _tell_chances(self, side: Review) -> None:
        """One bar for each real choice."""
        self._terminal.say()
        self._terminal.say(f"round  {'after':16} chance of winning")
        shared = spec_of(self._states[0].game).shared_moves
        self._terminal.say(_row("", "the set-up", side.start))
        for moment in side.moments:
            if len(set(self._states[moment.index].moves()) - shared) > 1 or moment.cost:
                number, chance = self._round_at(moment.index), side.chances[moment.index + 1]
                self._terminal.say(_row(str(number), moment.move, chance))
        self._terminal.say(_row("", "the last move", side.result))


def _change(side: Review, index: int) -> str:
    before, after = map(as_percent, side.chances[index : index + 2])
    return f"from {before} to {after}"


def _row(number: str, label: str, chance: float) -> str:
    return f"{number:>5}  {label:16} {as_percent(chance):>4} {'#' * round(_BAR * chance)}"
