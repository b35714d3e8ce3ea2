"""The games that have puzzles."""

from collections.abc import Mapping
from typing import Any

from playchest.puzzles import throttle, treasure
from playchest.puzzles.spec import PuzzleSpec

PUZZLE_SPECS: Mapping[str, PuzzleSpec[Any]] = {
    "throttle": throttle.SPEC,
    "treasure": treasure.SPEC,
}
