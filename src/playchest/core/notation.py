"""How a game's moves are written and read."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic

from playchest.core.errors import IllegalMove, quote
from playchest.core.move import Move, Moves
from playchest.core.rules import P
from playchest.core.text import words


@dataclass(frozen=True, kw_only=True)
class Notation(Generic[P]):
    choices: Moves
    """Every move that a seat can make. Trained agents know one by its index, so only append."""
    outcomes: Moves
    """The same for chance."""
    parse: Callable[[Sequence[str]], Move] | None = None
    """Read a move from its lower-case words, or raise IllegalMove. Without it, they must match."""
    lead_ins: Mapping[str, Move] = field(default_factory=dict)
    """For the verb of a chance outcome, the move before it that a record may leave out."""
    implied: Callable[[P, Move], Move | None] = lambda position, move: None
    """Any other move that a record may leave out before this one, since it leaves no doubt."""
    why_not: Callable[[P, Move], str] = lambda position, move: "not_now"
    """The reason code for a readable move that is not legal, in a game that is not over."""
    reasons: Mapping[str, str] = field(
        default_factory=lambda: {"not_now": "it is not possible now"}
    )
    """Each reason code in a player's words."""

    @cached_property
    def known_moves(self) -> frozenset[Move]:
        """All but the censored ones."""
        return frozenset((*self.choices, *self.outcomes))

    @cached_property
    def verbs(self) -> frozenset[str]:
        return frozenset(move.verb for move in self.known_moves)

    def read_move(self, text: object) -> Move:
        """As a person might type it, whether or not it is legal. An error quotes it."""
        if not isinstance(text, str):
            raise IllegalMove(f"cannot read {quote(text)}: a move is text", "unreadable")
        try:
            return self.read(text)
        except IllegalMove as error:
            raise IllegalMove(f"cannot read {quote(text)}: {error}", "unreadable") from None

    def read(self, text: str) -> Move:
        typed = words(text)
        if self.parse:
            return self.parse(typed)
        for move in (*self.choices, *self.outcomes):
            if words(move) == typed:
                return move
        raise IllegalMove("there is no such move")
