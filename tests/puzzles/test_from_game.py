"""Puzzles out of a child's own game."""

from playchest.puzzles.from_game import Choice, puzzle_from
from tests.support.games import TO_F6, drive, hunt, lay, play, race


def of_last_move(state):
    return puzzle_from(Choice(state, len(state.log) - 1))


def test_a_dead_end_becomes_a_puzzle_for_one_player_with_the_same_card():
    puzzle = of_last_move(lay(hunt(players=3), f"{TO_F6}, F7 NW"))
    assert "players: 1\n" in puzzle["record"]
    assert puzzle["chance"] == ["card bend"]
    assert (puzzle["goal"], puzzle["solution"]) == ("survive", ["place F7 NE"])


def test_it_takes_as_many_of_the_games_cards_as_show_the_fault():
    end = lay(hunt(), "A0 EW, B0 SW, B1 NS, B2 NE, C2 EW, D2 NW, D1 NS")
    puzzle = puzzle_from(Choice(end, end.log.index("place D2 NW")))
    assert (puzzle["chance"], puzzle["goal"]) == (["card bend", "card straight"], "key")
    assert puzzle["solution"] == ["place D2 SW", "place D3 NS"]


def test_in_a_race_the_cards_are_turned_up_and_the_child_sits_first():
    nearly = drive(race(track=3), "red red red blue blue")
    nearly = play(drive(nearly, "purple"), "roll", "dice blue orange purple")
    assert nearly.actor == 0
    puzzle = of_last_move(play(nearly, "move orange"))
    assert "open_cards: true" in puzzle["record"]
    assert (puzzle["goal"], puzzle["solution"]) == ("win", ["move blue"])


def test_a_sound_move_or_no_choice_gives_none():
    end = lay(hunt(), f"{TO_F6}, F7 NE")
    assert [puzzle_from(Choice(end, at)) for at in (-1, 0, 5, 6, 10**6)] == [None] * 5
    assert of_last_move(end) is None
