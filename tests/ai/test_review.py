"""Was it luck? Games whose answer is plain."""

from statistics import fmean

import pytest

import playchest
from playchest.ai.hint import as_percent
from playchest.ai.moments import Moment
from playchest.ai.verdict import verdict_on_loss, verdict_on_win
from tests.support.games import TO_F6, drive, hunt, lay, ogres, play, playthrough, race

NEARLY = "red red red green green green blue blue yellow yellow purple"


def test_the_last_throw_is_what_mattered_most_to_both_drivers():
    end = drive(race(track=3), f"{NEARLY} yellow")
    loser, winner = playchest.review(end)
    assert (loser.verdict, winner.verdict) == ("You lost by bad luck.", "You won by luck.")
    swing = loser.key_moment
    assert (end.log[swing.index], swing.cause, swing.after) == ("dice yellow", "chance", 0)
    assert winner.key_moment.index == swing.index
    assert swing.before + winner.key_moment.before == pytest.approx(1)


def test_a_move_is_blamed_only_if_its_player_could_know_better():
    def loser(**options):
        nearly = drive(race(track=3, **options), "green green green yellow yellow purple")
        nearly = drive(nearly, "green green red blue red green blue" + " green" * 5)
        end = play(nearly, "roll", "dice yellow orange purple", "move yellow")
        side = playchest.review(end)[0]
        assert side.key_moment.index == len(end.log) - 1
        return side

    assert loser(open_cards=True).key_moment.cause == "choice"
    assert loser(open_cards=True).verdict_code == "lost_by_both"
    hidden = loser()
    assert (hidden.key_moment.cause, hidden.verdict_code) == ("fair_choice", "lost_by_luck")
    assert hidden.turning_points == ()


def test_a_card_can_be_what_mattered_most():
    end = ogres(lay(hunt(), f"{TO_F6}, F7 NS"), 8)
    (side,) = playchest.review(end)
    assert (end.log[side.key_moment.index], side.key_moment.after) == ("card straight", 0)
    assert side.key_moment.cause == "chance"


def test_each_seat_of_a_team_is_praised_for_a_choice_of_its_own():
    (side,) = playchest.review(playthrough(playchest.load("treasure"), 1, ["steady"] * 2)[-1])
    assert [moment.seat for moment in side.best_choices] == [0, 1]
    assert all(moment.move == moment.best and moment.reason for moment in side.best_choices)


def test_a_game_that_was_never_to_be_won_blames_neither_luck_nor_choices():
    (side,) = playchest.review(lay(hunt(straights=2, bends=2, forks=2), "A0 EW"))
    assert (side.verdict_code, side.key_moment, side.cost) == ("lost_from_start", None, 0)


def test_an_open_game_has_no_verdict_yet():
    (side,) = playchest.review(lay(hunt(), TO_F6))
    assert (side.verdict_code, side.result) == ("unfinished", side.chances[-1])


def test_both_drivers_of_a_duel_do_not_start_as_favourites():
    game = playchest.load("throttle")
    openings = (playthrough(game, seed)[12] for seed in range(30))
    sums = [sum(side.start for side in playchest.review(state)) for state in openings]
    assert 1 <= fmean(sums) <= 1.12


def moments(*figures):
    return [Moment(0, 0, "a", "b", "", 0.9, 0.9 - cost, gain) for cost, gain in figures]


@pytest.mark.parametrize(
    ("verdict", "start", "costs_and_gains", "code"),
    [
        (verdict_on_loss, 0.5, [(0.019, 0)] * 30, "lost_by_luck"),
        (verdict_on_loss, 0.5, [(0.2, 0)], "lost_by_both"),
        (verdict_on_loss, 0.5, [(0.2, 0), (0.3, 0)], "lost_by_choice"),
        (verdict_on_win, 0.5, [(0, 0.1), (0.2, -0.1)], "won_by_luck"),
        (verdict_on_win, 0.5, [(0, 0.3)], "won_by_both"),
        (verdict_on_win, 0.9, [(0, 0.3)], "won_by_choice"),
    ],
)
def test_a_verdict_counts_only_clear_mistakes(verdict, start, costs_and_gains, code):
    assert verdict(start, moments(*costs_and_gains)) == code


def test_what_only_rounds_to_certainty_says_so():
    assert list(map(as_percent, (0, 0.004, 0.5, 0.996, 1))) == ["0%", "<1%", "50%", ">99%", "100%"]
