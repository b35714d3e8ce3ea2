"""What is certain, the end of an open race, and everyone's chance in hindsight."""

from itertools import permutations
from random import Random
from statistics import fmean

import pytest

import playchest
from benchmarks.exact import ThrottleSolver
from benchmarks.house_rules import any_game
from playchest.accel.jit import ints
from playchest.ai.throttle import beliefs, solver
from playchest.ai.throttle.hindsight import chances_in_hindsight
from playchest.ai.throttle.step import CARD_NUMBERS
from playchest.core.game import position_of
from playchest.games.throttle.notation import DEALS
from playchest.games.throttle.rules import apply
from tests.support.games import drive, play, playthrough, race


def hint_for(state, dice):
    return playchest.hint(play(state, "roll", f"dice {dice}").view(state.actor))


def possible_results(view, move):
    """Over every order in which the cars can finish, and every deal that may have been."""
    before, seat = position_of(view), view.seat
    home = {car for car in range(6) if before.finished(car)}
    driven = {car for car in range(6) if apply(before, move).finished(car)} - home
    seen = [card for card in before.cards if card]
    unseen = [card for card in DEALS.values() if card not in seen and not set(card) <= home]
    results = set()
    for order in permutations(set(range(6)) - home - driven):
        time = dict.fromkeys(home, -1) | {car: at for at, car in enumerate((*driven, *order))}
        own = max(map(time.get, before.cards[seat]))
        is_sooner = {card: max(map(time.get, card)) < own for card in seen + unseen}
        face_down = before.cards.count(None)
        if any(is_sooner[card] for card in seen + (unseen if face_down else [])):
            results.add(0)
        if (
            not any(map(is_sooner.get, seen))
            and [*map(is_sooner.get, unseen)].count(False) >= face_down
        ):
            results.add(1)
    return results


def test_a_chance_is_0_or_1_exactly_when_it_is_certain():
    seen = set()
    for seed in range(60):
        states = playthrough(any_game("throttle", Random(seed), track=3), seed)
        for view in [state.view(state.actor) for state in states if isinstance(state.actor, int)][
            -6:
        ]:
            advice = playchest.hint(view)
            for move, chance in advice.moves.items():
                results = possible_results(view, move)
                assert results == ({chance} if chance in (0, 1) else {0, 1})
                seen.add(frozenset(results))
            assert (advice.code == "lost") == (not any(advice.moves.values()))
    assert len(seen) == 3


def test_a_seat_wins_for_certain_when_every_rival_needs_its_last_car():
    cards = ("green purple", "red green", "blue green")
    state = drive(
        race(*cards, track=3, open_cards=True), "purple " * 3 + "yellow " * 3 + "red " * 3
    )
    advice = hint_for(state, "red blue orange")
    assert (set(advice.moves.values()), advice.code) == ({1}, "sure")


def test_a_seat_loses_for_certain_when_each_of_its_cars_ends_a_rivals_race():
    cards = ("red blue", "red green", "blue green")
    state = drive(race(*cards, track=3, open_cards=True), "green " * 9)
    advice = hint_for(state, "red blue orange")
    assert (set(advice.moves.values()), advice.code) == ({0}, "lost")


@pytest.mark.parametrize(
    "cards", [("red blue", "green yellow"), ("red blue", "red green", "yellow purple")]
)
def test_the_end_of_an_open_race_is_solved(cards, monkeypatch):
    driven = "purple " * 3 + "orange " * 3 + "red blue green yellow " * 2 + "orange " * 4
    state = play(
        drive(race(*cards, track=4, open_cards=True), f"purple orange {driven[:-14]}"), "roll"
    )
    state = state.play("dice red blue green")
    position = position_of(state)
    exact = ThrottleSolver(position.turn, 1000).chances(position)

    guesses, numbers = beliefs.new_beliefs(len(cards)), ints(map(CARD_NUMBERS.get, position.cards))
    for seat, card in enumerate(numbers):  # steady, but for its slips
        guesses[seat * beliefs.PER_SEAT + card * beliefs.STYLES] = 1 / (1 - beliefs.SLIPS[0])
    endgame = solver.solve(position.turn, numbers, guesses, position.to_go)
    for move, chance in exact.items():
        after = apply(position, move)
        assert solver.chance_in(endgame, after.to_go, after.dice_used) == pytest.approx(
            chance, abs=1e-5
        )

    solved = playchest.hint(state.view(state.actor)).moves
    assert solved == pytest.approx(exact, abs=0.03)
    monkeypatch.setattr(solver, "MAX_VALUES", 0)
    assert playchest.hint(state.view(state.actor)).moves != pytest.approx(solved, abs=1e-4)


def test_in_hindsight_a_duel_starts_as_the_exact_figures_say():
    deals = [race(*(deal[5:] for deal in pair)) for pair in permutations(DEALS, 2)]
    first, second = map(
        fmean, zip(*(chances_in_hindsight(position_of(each)) for each in deals), strict=True)
    )
    assert first == pytest.approx(0.5393, abs=0.01)
    assert (first + second) / 2 == pytest.approx(0.52233, abs=0.01)


def test_in_hindsight_the_chances_add_up_to_one_unless_a_win_can_be_shared():
    for seed in range(12):
        for state in playthrough(any_game("throttle", Random(seed), track=4), seed):
            if isinstance(state.actor, int):
                position = position_of(state)
                cars = [
                    car for card in position.cards for car in card if not position.finished(car)
                ]
                total = sum(chances_in_hindsight(position))
                assert total > 0.999
                assert total < 1.001 or len(set(cars)) < len(cars)
