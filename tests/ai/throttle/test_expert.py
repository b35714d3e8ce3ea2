"""The kernels against the plain rules, and what the hints say."""

from itertools import product

import pytest
from hypothesis import given, settings

import playchest
from playchest.accel.jit import ints
from playchest.ai.throttle import beliefs, evaluation, step
from playchest.ai.throttle.bots import steady
from playchest.ai.throttle.expert import Analysis
from playchest.core.game import position_of
from playchest.games.throttle.notation import COLOURS, DEALS, DRIVES
from tests.support.games import drive, play, playthrough, playthroughs, race

CARDS = list(DEALS.values())


@settings(max_examples=30)
@given(playthroughs("throttle"))
def test_the_kernels_know_the_rules_and_steady_as_the_plain_code_does(states):
    for state in states:
        position = position_of(state)
        if not position.dice:
            continue
        to_go = ints(position.track - driven for driven in position.cars)
        card, shown = CARDS.index(position.cards[state.actor]), sum({1 << c for c in position.dice})
        liked = sum(1 << DRIVES[move] for move in steady(position, state.moves(), state.log))
        assert beliefs.favourites(beliefs.STEADY, card, to_go, shown) == liked
        for move in state.moves():
            wins = state.actor in state.play(move).winners
            assert step.wins_at_once(to_go, card, DRIVES[move]) == wins


@pytest.mark.parametrize("dice", [1, 2, 3])
def test_a_throw_is_worth_the_mean_of_its_best_dice(dice):
    evaluator = evaluation.new_evaluator()
    evaluator.to_go[:] = [3, 1, 0, 4, 4, 2]
    beliefs.assume(evaluator.beliefs, 1, beliefs.UNKNOWN, 0, 0.2)
    values = [evaluation.value_after(evaluator, 2, 0, 0, dice - 1, car) for car in range(6)]
    mean = sum(map(max, product(values, repeat=dice))) / 6**dice
    assert evaluation.expected_value(evaluator, 2, 0, 0, dice) == pytest.approx(mean, abs=1e-5)


def hint_for(state, dice):
    return playchest.hint(play(state, "roll", f"dice {dice}").view(state.actor))


def after_the_rival_chose(first, second):
    state = drive(race(), "red blue red")
    for _ in range(2):
        state = play(state, "roll", f"dice {first} purple orange", f"move {first}")
        state = play(state, "roll", f"dice {second} orange", f"move {second}")
        state = drive(state, "orange purple purple blue")
    return drive(state, "orange orange purple")


def test_it_reads_a_rivals_card_from_their_choices_and_helps_another_car():
    state = after_the_rival_chose("green", "yellow")
    view = state.view(0)
    analysis = Analysis(position_of(view), view.log)
    wanted = sorted(COLOURS, key=lambda colour: -analysis.demand_for(COLOURS.index(colour)))
    assert set(wanted[:2]) == {"green", "yellow"}
    advice = hint_for(state, "green yellow orange")
    assert (advice.best, advice.code) == ("move orange", "least_wanted")


def test_a_hint_is_the_same_whatever_card_the_rival_holds():
    theirs = ("green yellow", "red purple", "blue orange")
    hints = [
        hint_for(drive(race("red blue", card), "red " * 6), "red green yellow") for card in theirs
    ]
    assert hints[0] == hints[1] == hints[2]


def test_with_open_cards_it_never_finishes_the_rivals_pair():
    state = drive(race(track=3, open_cards=True), "green green green yellow yellow red")
    assert hint_for(state, "yellow purple purple").moves["move yellow"] == 0


@pytest.mark.parametrize(
    ("driven", "dice", "best", "code"),
    [
        ("red red red red purple orange", "red blue green", "blue", "own_behind"),
        ("blue blue red orange purple green", "blue green yellow", "blue", "own"),
        (
            "red red red red red blue blue blue blue green green green",
            "blue green red",
            "blue",
            "wins",
        ),
        ("green green green green green yellow", "green yellow yellow", "green", "pass"),
        ("red red red blue blue blue", "green green green", "green", "only"),
    ],
)
def test_a_hint_gives_a_true_reason(driven, dice, best, code):
    advice = hint_for(drive(race(track=5), driven), dice)
    assert (advice.best, advice.code) == (f"move {best}", code)


def test_gentle_shuns_its_own_cars_and_loses_most_races_to_blind_play():
    state = play(
        drive(race(), "green green yellow purple purple purple"), "roll", "dice red green yellow"
    )
    assert playchest.bot(state.game, "gentle").choose(state.view(0)) == "move green"
    ends = [playthrough(state.game, seed, ["gentle", "random"])[-1] for seed in range(40)]
    assert sum(1 in end.winners for end in ends) >= 30


def test_a_wary_expert_is_quicker_to_see_through_a_bluff():
    state = race(track=15)
    for liked in ["green"] * 3 + ["yellow"] * 3 + ["orange"] * 2:
        state = drive(state, "red blue purple")
        for others in (" blue purple", " red", ""):
            state = play(state, "roll", f"dice {liked}{others}", f"move {liked}")
    view, orange = state.view(0), COLOURS.index("orange")
    trusting, wary = (Analysis(position_of(view), view.log, wary) for wary in (False, True))
    assert wary.demand_for(orange) > trusting.demand_for(orange)


@pytest.mark.parametrize(("is_open", "code"), [(True, "shared"), (False, "maybe_shared")])
def test_a_hint_to_leave_an_own_car_standing_names_it_and_what_the_other_has_to_go(is_open, code):
    game, said = playchest.load("throttle", open_cards=is_open), 0
    for state in (each for seed in range(12) for each in playthrough(game, seed, ["steady"] * 2)):
        position = position_of(state)
        if not position.dice:
            continue
        advice = playchest.hint(state.view(state.actor))
        own = {COLOURS[car]: position.to_go[car] for car in position.cards[state.actor]}
        on_the_dice = {move.args[0] for move in state.moves() if own.get(move.args[0])}
        if (
            on_the_dice
            and advice.best.args[0] not in on_the_dice
            and 0 < advice.moves[advice.best] < 1
        ):
            said += 1
            car, count = advice.facts["car"], advice.facts["count"]
            assert (advice.code, car in on_the_dice) == (code, True)
            assert count == sum(own.values()) - own[car]
            assert f"your {car} car" in advice.reason
    assert said > 3
