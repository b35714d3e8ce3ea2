"""The puzzles that come with the package. `tools/puzzles` finds them."""

import json
import pkgutil
from functools import cache

from playchest.core.json_type import Json
from playchest.puzzles.registry import PUZZLE_SPECS


@cache
def trail_of(game: str) -> list[Json]:
    """In order, stage by stage. Everyone shares the list, so never change it."""
    data = pkgutil.get_data("playchest.puzzles", f"{game}.json") if game in PUZZLE_SPECS else None
    puzzles: list[Json] = json.loads(data or "[]")
    return puzzles
