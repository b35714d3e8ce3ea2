from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import playchest
from tests.support.games import drive, play, playthroughs, race

COLOURS = ["red", "blue", "green", "yellow", "orange", "purple"]


def cars(state):
    return state.view(None).scene()["cars"]


def test_six_cars_start_on_the_arrow():
    assert cars(race()) == dict.fromkeys(COLOURS, 0)


def test_each_player_is_dealt_one_of_fifteen_cards():
    state = playchest.load("throttle", players=3).start()
    for left in (15, 14, 13):
        assert set(state.chances().values()) == {Fraction(1, left)}
        state = state.play(state.moves()[0])
    assert state.log == ("deal red blue", "deal red green", "deal red yellow")
    assert (state.actor, state.moves()) == (0, ("roll",))


@pytest.mark.parametrize(
    ("done", "dice", "outcomes"), [("", 3, 56), ("red", 2, 21), ("red red", 1, 6)]
)
def test_three_dice_then_two_then_one_at_true_odds(done, dice, outcomes):
    throws = Counter(
        "dice " + " ".join(sorted(faces, key=COLOURS.index))
        for faces in product(COLOURS, repeat=dice)
    )
    chances = drive(race(), done).play("roll").chances()
    assert len(chances) == outcomes
    assert chances == {throw: Fraction(ways, 6**dice) for throw, ways in throws.items()}


def test_any_colour_shown_may_move_one_square():
    state = play(race(), "roll", "dice purple purple green")
    assert state.moves() == ("move green", "move purple")
    assert cars(state.play("move purple")) == dict.fromkeys(COLOURS, 0) | {"purple": 1}


def test_the_last_die_needs_its_move_too():
    state = play(drive(race(), "red red"), "roll", "dice blue")
    assert (state.actor, state.moves()) == (0, ("move blue",))


def test_the_dice_pass_up_the_seats_and_round_again():
    state, actors = race("red blue", "red green", "red yellow"), []
    for colour in COLOURS * 2:
        actors.append(state.actor)
        state = drive(state, colour)
    assert actors == [0, 0, 0, 1, 1, 1, 2, 2, 2, 0, 0, 0]


def test_a_finished_cars_die_is_used_up_and_nothing_moves():
    before = drive(race(track=3), "red red red")
    after = play(before, "roll", "dice red blue green", "move red")
    assert cars(after) == cars(before)
    assert len(after.play("roll").moves()) == 21


def test_the_box_track_takes_nine_moves_for_each_car():
    state = drive(race(), "red " * 9 + "blue " * 8)
    assert state.actor is not None
    assert drive(state, "blue").winners == {0}


def test_a_card_nobody_holds_completes_nothing():
    assert drive(race(track=3), "orange purple " * 3 + "red green " * 3).actor == 0


def test_a_seat_sees_its_own_card_only_until_the_end():
    state = race(track=3)
    assert state.view(0).log == ("deal red blue", "deal ? ?")
    assert state.view(1).scene()["cards"] == [None, ["green", "yellow"]]
    assert state.view(None).scene()["cards"] == [None, None]
    over = drive(state, "red blue " * 3)
    assert over.view(None).log == over.log
    assert over.view(1).scene()["cards"] == [["red", "blue"], ["green", "yellow"]]


def test_open_cards_lie_face_up():
    assert race(open_cards=True).view(None).log == ("deal red blue", "deal green yellow")


@given(playthroughs("throttle"), st.data())
def test_a_view_is_unchanged_when_anothers_card_is_swapped(states, data):
    state = data.draw(st.sampled_from(states[states[0].game.players : -1]))
    game, log = state.game, list(state.log)
    owner = data.draw(st.integers(0, game.players - 1))
    log[owner] = data.draw(st.sampled_from([m for m in game.start().moves() if m not in log]))
    swapped = game.start()
    for move in log:
        if (after := swapped.play(move)).actor is None:
            break  # the new card wins here, which everyone would notice
        swapped = after
    original = states[len(swapped.log)]
    for seat in [*range(game.players), None]:
        blind = seat != owner and not game.options["open_cards"]
        assert (swapped.view(seat) == original.view(seat)) == blind
        assert (swapped.view(seat).scene() == original.view(seat).scene()) == blind


@given(playthroughs("throttle"))
def test_no_card_is_dealt_twice_and_the_winners_are_those_with_both_cars_home(states):
    scene = states[-1].view(None).scene()
    assert len({tuple(card) for card in scene["cards"]}) == states[0].game.players
    home = {s for s, card in enumerate(scene["cards"]) if set(card) <= set(scene["finished"])}
    assert states[-1].winners == home != set()


@pytest.mark.parametrize(
    ("before", "move", "code"),
    [
        ([], "roll", "deal_first"),
        ([], "deal ? ?", "card_unnamed"),
        ([], "deal blue red", "card_dealt"),
        (["deal red green"], "deal red purple", "all_dealt"),
        (["deal red green"], "move red", "roll_first"),
        (["deal red green", "roll"], "move red", "dice_rolling"),
        (["deal red green", "roll"], "dice red red", "dice_count"),
        (["deal red green", "roll", "dice red red red"], "roll", "choose_die"),
        (["deal red green", "roll", "dice red red red"], "move blue", "colour_not_shown"),
        *[
            ([], text, "unreadable")
            for text in ("", "deal red red", "move pink", "roll 3", None, 3)
        ],
    ],
)
def test_refusals(before, move, code):
    state = play(playchest.load("throttle").start(), "deal red blue", *before)
    with pytest.raises(playchest.IllegalMove) as refusal:
        state.play(move)
    assert refusal.value.code == code
