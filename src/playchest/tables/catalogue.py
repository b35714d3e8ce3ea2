"""The games on offer, for a set-up screen that names none of them."""

from dataclasses import asdict

from playchest.core.bot import levels
from playchest.core.rules import Json
from playchest.games import GAMES, load
from playchest.tables.setup import LONGEST_NAME


def catalogue(longest_name: int = LONGEST_NAME) -> Json:
    games = [
        {
            "name": name,
            "title": rules.title,
            "options": [asdict(option) for option in rules.options],
            "presets": {title: each.changes for title, each in rules.presets.items()},
            "measured": {
                title: {"careful": each.careful, "blind": each.blind, "turns": each.turns}
                for title, each in rules.presets.items()
            },
            "bots": levels(load(name)),
        }
        for name, rules in GAMES.items()
    ]
    return {"games": games, "longest_name": longest_name}
