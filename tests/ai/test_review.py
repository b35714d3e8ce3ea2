"""Would it have gone otherwise? Games whose answer is plain, and rules that every review keeps."""

from statistics import fmean

import pytest

import playchest
from benchmarks.reviews import broken_rules, seeded_game
from playchest.ai.hint import as_percent
from playchest.ai.moments import Course, Moment
from playchest.ai.replays import levels_in_replays
from playchest.ai.verdict import Shares, verdict_on_loss, verdict_on_win
from playchest.core.unseen import states_of
from tests.support.games import TO_F6, drive, hunt, lay, ogres, play, playthrough, race

NEARLY = "red red red green green green blue blue yellow yellow purple"


@pytest.mark.parametrize("name", ["throttle", "treasure"])
@pytest.mark.parametrize("seed", range(8))
def test_a_review_keeps_its_rules(name, seed):
    end, levels, _ = seeded_game(name, seed)
    assert [broken_rules(end, side) for side in playchest.review(end, levels)] == [[]] * (
        end.game.players if name == "throttle" else 1
    )


def test_dice_that_leave_no_choice_decide_every_replay():
    end = drive(race(track=3), f"{NEARLY} yellow")
    loser, winner = playchest.review(end)
    assert (loser.careful_wins, loser.careless_wins) == (0, 0)
    assert (winner.careful_wins, winner.careless_wins, winner.verdict_code) == (1, 1, "won_easily")
    assert loser.verdict == (
        "You lost by bad luck: with these dice, even careful play loses 10 of 10 games."
    )
    assert loser.key_moment.index < len(end.log) - 2


def test_a_move_is_blamed_only_if_its_player_could_know_better():
    def loser(**options):
        nearly = drive(race(track=3, **options), "green green green yellow yellow purple")
        nearly = drive(nearly, "green green red blue red green blue" + " green" * 5)
        end = play(nearly, "roll", "dice yellow orange purple", "move yellow")
        return end, playchest.review(end)[0]

    end, side = loser(open_cards=True)
    assert side.moments[-1].cost > 0.05
    assert all(each.index == len(end.log) - 1 for each in side.turning_points)
    _, hidden = loser()
    assert (hidden.turning_points, hidden.verdict_code[:5]) == ((), "lost_")
    assert hidden.moments[-1] not in hidden.best_choices


def test_a_game_thrown_away_points_at_that_move():
    end = lay(hunt(free_discard=True), f"{TO_F6}, F7 NW")
    (side,) = playchest.review(end)
    assert (side.verdict_code, side.key_moment.cause) == ("lost_by_choice", "choice")
    assert end.log[side.key_moment.index] == "place F7 NW"
    assert side.verdict.startswith("You could have won: with these cards, careful play wins")


def test_nobody_is_blamed_when_the_ogre_was_too_quick_for_anyone():
    end = ogres(lay(hunt(), "A0 NW"), 8)
    (side,) = playchest.review(end)
    assert side.cost > 0.05
    assert (side.verdict_code, side.turning_points) == ("lost_by_luck", ())


def test_a_loss_to_the_ogre_turns_before_his_last_card():
    end = ogres(lay(hunt(), "A0 EW, B0 SW"), 8)
    (side,) = playchest.review(end)
    assert (side.key_moment.cause, end.log[side.key_moment.index]) == ("chance", "card ogre")
    assert 0 < side.key_moment.after < side.key_moment.before


def test_a_shared_win_is_called_shared():
    end = drive(race("red blue", "red green", track=3), "blue " * 3 + "green " * 3 + "red " * 3)
    assert [side.verdict_code for side in playchest.review(end)] == ["won_shared"] * 2


def test_rivals_play_as_they_were_seated():
    end = playthrough(playchest.load("throttle"), 2, ["careless", "gentle"])[-1]
    sleepy, expert, steady = (
        playchest.review(end, levels=[None, rival])[0] for rival in ("gentle", "expert", "steady")
    )
    assert (sleepy.verdict_code, sleepy.careful_wins) == ("won_against_gentle", 1)
    assert (expert.stand_ins, steady.stand_ins) == ((1,), ())
    assert (expert.careful_wins, expert.careless_wins) == (
        steady.careful_wins,
        steady.careless_wins,
    )
    assert steady.careless_wins < sleepy.careless_wins


@pytest.mark.parametrize("level", ["gentle", "steady"])
def test_a_person_is_played_by_the_level_that_fits_her_moves(level):
    end = playthrough(playchest.load("throttle"), 1, [level, "random"])[-1]
    fitted = levels_in_replays(states_of(end), [None, None])
    assert fitted[0] == level
    assert fitted[1] in ("random", "careless:0.75")


@pytest.mark.parametrize("levels", ["steady", [None], [None, "clever"], [None, 3], 2])
def test_levels_that_do_not_fit_the_seats_are_refused(levels):
    with pytest.raises(playchest.OptionError):
        playchest.review(race(), levels=levels)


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


def test_an_obvious_move_is_praised_only_if_there_is_no_other():
    subtle, winning = (Moment(at, 0, "a", "a", "", 0.9, 0.9, 0.1 + 0.5 * at) for at in (0, 1))
    assert Course([subtle, winning], [0.9] * 3, [], [1]).best_choice_of(0) == subtle
    assert Course([winning], [0.9] * 3, [], [1]).best_choice_of(0) == winning


def course(cost, suggested=False, on_steady=0.0):
    moment = Moment(0, 0, "a", "b", "", 0.9, 0.9 - cost, 0, "", {}, suggested, on_steady)
    return Course([moment], [0.9, 0.9 - cost], [])


@pytest.mark.parametrize(
    ("verdict", "shares", "played", "code"),
    [
        (verdict_on_loss, (0.5, 0), course(0.5), "lost_by_luck"),
        (verdict_on_loss, (0.6, 0), course(0.06), "lost_by_choice"),
        (verdict_on_loss, (0.6, 0), course(0.04), "lost_by_both"),
        (verdict_on_loss, (0.6, 0), course(0.3, suggested=True), "lost_despite_good_choices"),
        (verdict_on_win, (0.2, 0.5), course(0), "won_easily"),
        (verdict_on_win, (1, 0.7), course(0), "won_easily"),
        (verdict_on_win, (1, 0.3), course(0), "won_by_choice"),
        (verdict_on_win, (1, 0.3), course(0.2), "won_by_both"),
        (verdict_on_win, (0.2, 0.1), course(0), "won_by_luck"),
        (verdict_on_win, (0.2, 0.1), course(0, on_steady=0.1), "won_by_better_play"),
    ],
)
def test_a_verdict_follows_from_the_replays_and_the_clear_mistakes(verdict, shares, played, code):
    assert verdict(Shares(*shares), played) == code


def test_what_only_rounds_to_certainty_says_so():
    assert list(map(as_percent, (0, 0.004, 0.5, 0.996, 1))) == ["0%", "<1%", "50%", ">99%", "100%"]
