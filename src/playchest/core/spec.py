"""What each game supplies. Everything else in the package works through this."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic

from playchest.core.display import Display
from playchest.core.move import Move
from playchest.core.notation import Notation
from playchest.core.options import Option, Options
from playchest.core.positions import Positions
from playchest.core.rules import NO_SECRETS, P, Rules, Secrets


@dataclass(frozen=True, eq=False, kw_only=True)
class GameSpec(Generic[P]):
    name: str
    title: str
    other_titles: Sequence[str] = ()
    """In other languages. A record may name the game by any of them."""
    summary: str = ""
    """The rules in a few sentences."""
    options: Sequence[Option]
    """The first is `players`."""
    rules: Rules[P]
    notation: Notation[P]
    secrets: Secrets[P] = NO_SECRETS
    positions: Positions[P] | None = None
    """For starting from anywhere but the opening."""
    display: Display[P] = field(default_factory=Display)
    presets: Mapping[str, Options] = field(default_factory=dict)
    """Named house rules, easiest first, as changes from the default options."""
    is_cooperative: bool = False
    shared_moves: frozenset[Move] = frozenset()
    """Moves that any person at a table may make, whoever is on turn."""
