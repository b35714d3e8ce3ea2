"""The prompts of a game on a real board: people type what the dice and cards did."""

import re
from collections.abc import Sequence

from playchest.ai.hint import hint
from playchest.cli.hint import tell_hint
from playchest.cli.prompts import Prompts, spelt_out
from playchest.cli.terminal_table import NOW
from playchest.core.errors import IllegalMove
from playchest.core.game import View, legal_move, position_of, spec_of
from playchest.tables.followed_table import FollowedTable
from playchest.tables.step import Step
from playchest.tables.storage import MOVE, TAKE_BACK

_REVEAL = re.compile(r"reveal ([0-9]{1,2}) (.*)")
_IF_THE_BOX_HAS_MORE = (
    "If your box has more, stop with q, and give their number in the saved file, "
    "as in 'bends: 12' below its 'game:' line. Then go on."
)
_COMMANDS = {
    "red green, bend, C5": "Type what was thrown or drawn, and then the move that was made.",
    "? ?": "Stands for a card that stays secret.",
    "reveal 2 red blue": "Enters the second player's card, such as when it has won.",
    "h, hint": "Shows the best move, for a player whose card is entered.",
    "u, undo": "Takes back the last entry.",
    "q, quit": "Stops. The game is saved.",
}


class FollowPrompts(Prompts):
    table_class = FollowedTable
    nothing_to_take_back = "There is no entry to take back."

    def shared_view(self, step: Step | None = None) -> View:
        return self.table.view(None, step)

    def tell(self, steps: Sequence[Step]) -> None:
        # A snack between turns takes back the draw that was made by itself, which is no news.
        is_entry = any(step.event.kind == MOVE for step in steps)
        for step in steps:
            if step.event.kind == TAKE_BACK and not is_entry:
                self.terminal.say(f"Taken back: {step.event.text}")
            elif step.event.kind == MOVE:
                self.terminal.say(f"{self._who(step)}{step.event.text}")

    def _show_question(self) -> str:
        moves = self.table.state.moves()
        if isinstance(seat := self.table.actor, int):
            self._show_choices()
            return f"{self._names[seat]} (1-{len(moves)}"
        self.terminal.draw(self.shared_view(), self._names)
        return f"What came (as in '{moves[0]}'"

    def _commands(self) -> dict[str, str]:
        return _COMMANDS

    def _give_hint(self) -> None:
        state = self.table.state
        if not isinstance(seat := state.actor, int):
            raise IllegalMove("Type what came first.")
        if spec_of(state.game).secrets.fault_in(position_of(state)):
            raise IllegalMove(
                f"A hint needs this player's card: type reveal {seat + 1} and the card."
            )
        tell_hint(self.terminal, hint(state.view(seat)), self._names[seat])

    def _obey(self, answer: str) -> None:
        table = self.table
        if found := _REVEAL.fullmatch(answer):
            self._reveal(int(found[1]) - 1, found[2])
        elif isinstance(seat := table.actor, int):
            self._choose(seat, answer)
        else:
            entries, notation = table.moves_for(()), spec_of(table.setup.game).notation
            # What is not possible now is spelt out too, so that its refusal names the cause.
            stem = entries[0].split()[:-1]
            alike = [each for each in notation.outcomes if each.split()[:-1] == stem]
            entry = notation.read_move(spelt_out(spelt_out(answer, entries), alike))
            # A record could not tell a throw that was left out from a real one.
            table.play(None, entry if entry in entries else self._legal(entry), NOW, self._rng)

    def _legal(self, entry: str) -> str:
        try:
            return legal_move(self.table.state, entry)
        except IllegalMove as error:
            if error.code != "none_left":
                raise
            raise IllegalMove(f"{error}. {_IF_THE_BOX_HAS_MORE}", error.code) from None

    def _reveal(self, seat: int, card: str) -> None:
        """The log begins with each seat's secret."""
        log = self.table.state.log
        if not 0 <= seat < min(len(self._names), len(log)):
            raise IllegalMove(f"There is no card of a player {seat + 1}.")
        self.table.reveal(seat, f"{log[seat].verb} {card}", NOW, self._rng)
