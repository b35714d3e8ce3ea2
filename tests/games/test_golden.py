"""Whole games with every seat's view at every step. `pytest --update-golden` rewrites them."""

import json
from pathlib import Path

import pytest

import playchest
from tests.support.games import playthrough

GOLDEN = Path(__file__).with_name("golden")
PLAYTHROUGHS = {
    "throttle": ("throttle", {"players": 3, "track": 3}, "steady"),
    "throttle-open": ("throttle", {"track": 3, "open_cards": True}, "random"),
    "treasure": ("treasure", {}, "steady"),
    "treasure-lost": ("treasure", {"ogre_steps": 4, "free_discard": True}, "random"),
}


def transcript(last):
    """Each move, then what it changed in each view. Seats that see the same share a line."""
    seats = [*range(last.game.players), None]
    state, seen, lines = last.game.start(), dict.fromkeys(seats, ()), []
    for move in last.log:
        lines.append(f"{move}  # by {state.actor}, one of {len(state.moves())}")
        if state.chances():
            lines[-1] += f", at {state.chances()[move]}"
        state = state.play(move)
        viewers = {}
        for seat in seats:
            view = state.view(seat)
            now = list({"saw": view.log[-1], **view.scene()}.items())
            changes = json.dumps(dict(item for item in now if item not in seen[seat]))
            viewers.setdefault(changes, []).append(seat)
            seen[seat] = now
        lines += [f"    # {who} {changes}" for changes, who in viewers.items()]
    header = playchest.write_record(last.game.start())
    return header + "\n".join([*lines, f"# winners {sorted(last.winners)}"]) + "\n"


@pytest.mark.parametrize("title", PLAYTHROUGHS)
def test_golden_playthrough(title, request):
    file = GOLDEN / f"{title}.txt"
    if request.config.getoption("--update-golden"):
        name, options, level = PLAYTHROUGHS[title]
        game = playchest.load(name, **options)
        file.write_text(transcript(playthrough(game, 3, [level] * game.players)[-1]), "utf-8")
    text = file.read_text("utf-8")
    assert transcript(playchest.read_record(text)) == text
