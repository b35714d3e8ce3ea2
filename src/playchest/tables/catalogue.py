"""The games on offer, for a set-up screen that names none of them."""

from dataclasses import asdict
from math import ceil
from typing import Any

from playchest.ai.registry import ai_named
from playchest.core.json_type import Json
from playchest.core.spec import GameSpec
from playchest.games import GAMES
from playchest.tables.limits import MAX_NAME_LENGTH
from playchest.tables.setup import OwnBots


def catalogue(longest_name: int = MAX_NAME_LENGTH, own_bots: OwnBots | None = None) -> Json:
    games = [
        _entry(spec) | {"own_bots": list((own_bots or {}).get(name, ()))}
        for name, spec in GAMES.items()
    ]
    return {"games": games, "longest_name": longest_name}


def _entry(spec: GameSpec[Any]) -> Json:
    ai = ai_named(spec.name)
    return {
        "name": spec.name,
        "title": spec.title,
        "options": [_without_meaning(asdict(option)) for option in spec.options],
        "presets": dict(spec.presets),
        "measured": {
            preset: each._asdict() | {"minutes": ceil(each.turns * ai.seconds_per_turn / 60)}
            for preset, each in ai.difficulty.items()
        },
        "bots": list(ai.bots),
        "ladder": list(ai.ladder),
        "geometry": spec.display.geometry,
    }


def _without_meaning(option: Json) -> Json:
    """The page has its own words for it, in every language."""
    return {name: value for name, value in option.items() if name != "meaning"}
