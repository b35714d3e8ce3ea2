from fractions import Fraction
from itertools import permutations

import pytest

import playchest
from tests.support.games import drive, play, race


@pytest.mark.parametrize(
    ("driven", "dice", "choices"),
    [
        ("red red green", "red green purple", {"red"}),
        ("red green green", "red blue green", {"blue"}),
        ("green green yellow", "red blue green", {"red", "blue"}),
        ("purple purple purple red red green", "red green purple", {"red"}),
        ("purple purple purple green green orange", "green yellow purple", {"purple"}),
        ("red red red green green orange", "red yellow purple", {"red"}),
        ("green green orange", "green orange orange", {"orange"}),
        ("green green orange", "green yellow purple", {"yellow", "purple"}),
    ],
)
def test_steady_follows_its_definition(driven, dice, choices):
    state = drive(race(track=3), driven)
    if state.actor == 1:
        state = drive(race("green yellow", "red blue", track=3), driven)
    view = play(state, "roll", f"dice {dice}").view(state.actor)
    chosen = {playchest.bot(state.game, "steady", seed).choose(view) for seed in range(30)}
    assert chosen == {f"move {colour}" for colour in choices}


def test_two_random_players_win_25_in_42():
    """Random play favours no colour, so every finishing order is as likely as any other."""
    start = playchest.load("throttle", track=3).start()
    colours = ["red", "blue", "green", "yellow", "orange", "purple"]
    wins = []
    for deal in start.play("deal red blue").moves():
        dealt = play(start, "deal red blue", deal)
        for order in permutations(colours):
            state = dealt
            for colour in order:
                if state.actor is not None:
                    state = play(state, *_whole_turn(colour))
            wins.append(0 in state.winners)
    assert Fraction(sum(wins), len(wins)) == Fraction(25, 42)


def _whole_turn(colour):
    for dice in (3, 2, 1):
        yield from ("roll", "dice" + f" {colour}" * dice, f"move {colour}")
