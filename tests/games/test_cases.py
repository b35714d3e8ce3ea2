"""Records whose comments state a result: the move counts, the legal moves, or the winners."""

import json
import re
from pathlib import Path

import pytest

import playchest
from playchest import write_record
from tests.support.games import TO_F6, TO_SNACK, draw, drive, hunt, lay, ogres, play, race

SHARED_CASES = Path(__file__).parents[3] / "shared" / "cases"

TWO_KEYS = ["hide key B1", "hide key D3", "hide key A5", "hide key A6", "hide snack B6"]
OWN_CASES = {
    "throttle-counts": (race(), "Counts: [1, 56, 126, 126, 2646, 4536, 4536]"),
    "throttle-finished-die": (
        play(drive(race(track=3), "red red red"), "roll", "dice red blue green"),
        "Legal next: move blue, move green, move red",
    ),
    "throttle-shared-win": (
        drive(race("red blue", "red green", track=3), "blue " * 3 + "green " * 3 + "red " * 3),
        "Over. Winners: [0, 1]",
    ),
    "throttle-won-by-the-other": (
        drive(race(track=3), "red red blue green blue blue green orange orange orange red"),
        "Over. Winners: [0]",
    ),
    "treasure-counts": (hunt(), "Counts: [1, 4, 11, 11, 44, 96, 96, 384, 931, 931]"),
    "treasure-end-too-few-keys": (
        lay(hunt(TWO_KEYS), f"{TO_F6}, F7 NE, END EW"),
        "Over. Winners: []",
    ),
    "treasure-first-card": (
        draw(hunt(), "bend"),
        "Legal next: place A0 ES, place A0 NE, place A0 NW, place A0 SW",
    ),
    "treasure-keys-alone": (lay(hunt(), TO_F6), "Legal next: draw"),
    "treasure-ninth-ogre": (
        ogres(ogres(lay(hunt(), TO_SNACK), 7).play("feed"), 2),
        "Over. Winners: []",
    ),
    "treasure-no-open-end": (draw(lay(hunt(), "A0 NW"), "fork"), "Legal next: discard"),
    "treasure-other-sides-free": (
        draw(lay(hunt(), "A0 ES, B0 SW, B1 NE"), "bend"),
        "Legal next: place A1 NE, place A1 NW, place C1 NW, place C1 SW",
    ),
    "treasure-snack-last-moment": (
        draw(ogres(lay(hunt(), TO_SNACK), 7), "ogre"),
        "Legal next: feed, ogre",
    ),
    "treasure-straight-beside-end": (
        draw(lay(hunt(), TO_F6), "straight"),
        "Legal next: place F7 NS",
    ),
    "treasure-straight-put-aside": (
        draw(lay(hunt(free_discard=True), TO_F6), "straight"),
        "Legal next: discard, place F7 NS",
    ),
    "treasure-win": (lay(hunt(), f"{TO_F6}, F7 NE, END EW"), "Over. Winners: [0, 1]"),
}


def records():
    for name, (state, result) in OWN_CASES.items():
        yield pytest.param(f"# {result}\n{write_record(state)}", id=name)
    # A folder of cases beside the checkout is checked too, where there is one.
    for file in sorted(SHARED_CASES.glob("*.txt")):
        yield pytest.param(file.read_text("utf-8"), id=f"shared/{file.stem}")


def count_sequences(state, depth):
    states = [state]
    for _ in range(depth):
        states = [each.play(move) for each in states for move in each.moves()]
        yield len(states)


@pytest.mark.parametrize("record", list(records()))
def test_the_record_has_its_stated_result(record):
    kind, result = re.search(r"# (Counts|Legal next|Over\. Winners): (.*)", record).groups()
    state = playchest.read_record(record)
    if kind == "Counts":
        counts = json.loads(result)
        assert list(count_sequences(state, len(counts))) == counts
    elif kind == "Legal next":
        assert ", ".join(sorted(state.moves())) == result
    else:
        assert (state.actor, sorted(state.winners)) == (None, json.loads(result))
