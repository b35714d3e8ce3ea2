"""The puzzles that are shipped, proved through the public rules alone."""

import json
from collections import Counter
from functools import cache
from hashlib import sha256
from itertools import groupby, pairwise
from statistics import fmean

import pytest

import playchest
from playchest.puzzles.trail import trail_of
from tools.puzzles import throttle, treasure
from tools.puzzles.__main__ import find_trail

GAMES = {"throttle": throttle, "treasure": treasure}
RELEASED = {"throttle": (30, "5bd21312320418f8"), "treasure": (64, "51a64fe62fb2ab64")}
"""By game, how many puzzles users may have progress for, and their digest."""

in_both_games = pytest.mark.parametrize("game", GAMES)


def is_reached(puzzle, start, end):
    first, last = (state.view(0).scene() for state in (start, end))
    has_won, is_hopeless = start.actor in end.winners, last.get("hopeless", False)
    if puzzle["goal"] == "key":
        return last["keys_held"] > first["keys_held"] and not is_hopeless
    return has_won or (puzzle["goal"] == "survive" and end.actor is not None and not is_hopeless)


def endings(state, chance, odds=1.0):
    if state.actor is playchest.CHANCE and chance:
        yield from endings(state.play(chance[0]), chance[1:], odds)
    elif state.actor in (None, playchest.CHANCE):
        yield state, odds
    else:
        for move in state.moves():
            yield from endings(state.play(move), chance, odds / len(state.moves()))


@cache
def blind_shares(game):
    shares = []
    for puzzle in trail_of(game):
        start = playchest.read_record(puzzle["record"])
        ends = list(endings(start, puzzle["chance"]))
        shares.append(sum(odds for end, odds in ends if is_reached(puzzle, start, end)))
        assert all(end.view(0).scene().get("obstacle") != "cards" for end, _ in ends), puzzle["id"]
    return shares


@in_both_games
@pytest.mark.filterwarnings("error")
def test_each_solution_reaches_its_goal_with_all_the_cards_or_dice(game):
    for puzzle in trail_of(game):
        state = start = playchest.read_record(puzzle["record"])
        moves = list(puzzle["solution"])
        for outcome in puzzle["chance"]:
            state = state.play({"card": "draw", "dice": "roll"}[outcome[:4]]).play(outcome)
            while (move := moves.pop(0)) == "feed":
                state = state.play(move)
            state = state.play(move)
        assert (moves, is_reached(puzzle, start, state)) == ([], True), puzzle["id"]


@in_both_games
def test_all_but_the_first_few_can_be_failed(game):
    assert min(blind_shares(game)) > 0
    assert max(blind_shares(game)[3:]) < 0.51


@in_both_games
def test_blind_play_solves_fewer_from_stage_to_stage(game):
    pairs = zip(trail_of(game), blind_shares(game), strict=True)
    stages = [list(stage) for _, stage in groupby(pairs, lambda pair: pair[0]["stage"])]
    means = [fmean(share for _, share in stage) for stage in stages]
    assert len(stages) == len({puzzle["stage"] for puzzle in trail_of(game)}) >= 5
    assert all(earlier > later for earlier, later in pairwise(means)), means


def test_the_hunts_puzzles_can_be_laid_with_a_real_box():
    shapes = {"NS": "straight", "EW": "straight"}
    for puzzle in trail_of("treasure"):
        paths = playchest.read_record(puzzle["record"]).view(0).scene()["paths"].values()
        cards = Counter(shapes.get(sides, "fork" if sides[2:] else "bend") for sides in paths)
        cards.update(outcome.split()[1] for outcome in puzzle["chance"])
        assert max(cards.values()) <= 9, puzzle["id"]


@in_both_games
def test_an_id_never_changes_its_puzzle(game):
    count, digest = RELEASED[game]
    tasks = {each["id"]: [each["record"], each["chance"], each["goal"]] for each in trail_of(game)}
    assert len(tasks) == len(trail_of(game)) == count
    assert sha256(json.dumps(tasks, sort_keys=True).encode()).hexdigest()[:16] == digest


@in_both_games
def test_the_generator_finds_the_shipped_puzzles_again(game):
    found = list(find_trail(GAMES[game].STAGES[:2]))
    assert found == trail_of(game)[: len(found)]
