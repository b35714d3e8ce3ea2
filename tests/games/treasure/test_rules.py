from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given, settings

import playchest
from tests.support.games import (
    HIDDEN,
    TO_F6,
    TO_SNACK,
    draw,
    hunt,
    lay,
    ogres,
    play,
    playthrough,
    playthroughs,
)


def scene(state):
    return state.view(None).scene()


def test_four_keys_then_a_snack_are_hidden_on_free_numbered_squares():
    state = playchest.load("treasure").start()
    free = {f"{column}{row}" for column in "ABCDEF" for row in range(1, 7)}
    for move in HIDDEN:
        _, thing, square = move.split()
        assert state.chances() == {f"hide {thing} {at}": Fraction(1, len(free)) for at in free}
        state = state.play(move)
        free.remove(square)
    assert (state.actor, state.moves()) == (0, ("draw",))


def test_the_pile_has_27_path_cards_and_10_ogres_and_is_not_refilled():
    odds = {"card straight": 9, "card bend": 9, "card fork": 9, "card ogre": 10}
    assert hunt().play("draw").chances() == {card: Fraction(n, 37) for card, n in odds.items()}
    assert ogres(hunt(), 1).play("draw").chances()["card ogre"] == Fraction(9, 36)
    assert "card ogre" not in ogres(hunt(ogre_cards=1), 1).play("draw").moves()


def test_each_turn_is_one_card_and_turns_go_round():
    state, actors = hunt(players=3), []
    for card in ("ogre", "A0 EW", "ogre", "B0 EW"):
        actors.append(state.actor)
        state = lay(state, card)
    assert actors == [0, 1, 2, 0]


def test_the_first_path_card_goes_on_start_even_after_an_ogre():
    assert draw(ogres(hunt(), 1), "straight").moves() == ("place A0 NS", "place A0 EW")


def test_several_paths_may_be_going_at_once():
    moves = draw(lay(hunt(), "A0 NES"), "straight").moves()
    assert moves == ("place B0 EW", "place A1 NS")


def test_no_path_card_lies_on_the_ogres_path_or_wraps_round_the_edge():
    across = lay(hunt(), "A0 EW, B0 EW, C0 EW, D0 EW, E0 EW, F0 EW")
    assert draw(across, "fork").moves() == ("discard",)
    assert draw(lay(hunt(), "A0 NS, A1 NW"), "fork").moves() == ("discard",)


def test_a_card_on_a_key_or_the_snack_collects_it():
    now = scene(lay(hunt(), TO_SNACK))
    assert (now["keys_held"], now["keys"]) == (1, ["D3", "F5", "A6"])
    assert (now["snacks_held"], now["snacks"]) == (1, [])


def test_a_spare_key_is_collected_too():
    assert scene(lay(hunt(keys_needed=1), TO_F6))["keys_held"] == 3


def test_the_eighth_ogre_card_lands_on_end():
    seven = ogres(hunt(), 7)
    assert seven.actor is not None
    lost = ogres(seven, 1)
    assert (lost.actor, lost.winners, scene(lost)["ending"]) == (None, frozenset(), "ogre")


def test_fewer_steps_give_the_ogre_a_head_start():
    assert ogres(hunt(ogre_steps=4), 4).actor is None


def test_the_snack_needs_an_ogre_card_and_is_used_once():
    held = lay(hunt(), TO_SNACK)
    assert "feed" not in held.moves()
    before = ogres(held, 2)
    fed = before.play("feed")
    assert (fed.actor, fed.moves()) == (before.actor, ("draw",))
    assert (scene(fed)["ogre"], scene(fed)["pile"]) == (1, scene(before)["pile"])


def test_the_snack_can_be_given_with_any_card_in_hand():
    ready = ogres(lay(hunt(), TO_SNACK), 7)
    assert "feed" in draw(ready, "bend").moves()
    assert play(draw(ready, "ogre"), "feed", "ogre").actor is not None


def test_the_snack_is_never_used_automatically():
    assert ogres(lay(hunt(), TO_SNACK), 8).actor is None


def test_a_path_card_on_end_wins_for_everyone():
    won = lay(hunt(players=4), f"{TO_F6}, F7 NE, END NSW")
    assert (won.winners, scene(won)["ending"]) == ({0, 1, 2, 3}, "treasure")


def test_end_with_too_few_keys_is_legal_and_loses():
    beside = draw(lay(hunt(keys_needed=4), f"{TO_F6}, F7 NEW"), "straight")
    assert {fit["square"]: fit["ruins"] for fit in scene(beside)["fits"]} == {
        "E7": False,
        "END": True,
    }
    lost = beside.play("place END EW")
    assert (lost.actor, lost.winners, scene(lost)["ending"]) == (None, frozenset(), "too_few_keys")


def test_the_game_ends_when_a_turn_leaves_the_pile_empty():
    last = draw(lay(hunt(straights=2, bends=0, forks=0, ogre_cards=0), "A0 EW"), "straight")
    assert last.actor == 1
    assert scene(last.play("place B0 EW"))["ending"] == "pile_empty"


def test_the_last_card_of_the_pile_can_still_win():
    exact = hunt(straights=8, bends=6, forks=0, ogre_cards=0)
    before = lay(exact, f"{TO_F6}, F7 NE")
    assert not scene(before)["hopeless"]
    assert lay(before, "END EW").winners == {0, 1}


def test_a_cut_path_is_hopeless_but_the_game_goes_on():
    cut = lay(hunt(), "A0 NW")
    assert scene(cut)["hopeless"]
    assert draw(cut, "bend").play("discard").actor == 0


def test_the_view_warns_of_a_forced_card_that_ruins_the_path():
    forced = draw(lay(hunt(), TO_F6), "straight")
    assert not scene(forced)["hopeless"]
    assert [(fit["move"], fit["ruins"]) for fit in scene(forced)["fits"]] == [("place F7 NS", True)]


def test_too_few_cards_to_reach_end_is_hopeless():
    assert not scene(hunt(straights=0, bends=0, forks=14))["hopeless"]
    assert scene(hunt(straights=0, bends=0, forks=13))["hopeless"]


@given(playthroughs("treasure"))
def test_cards_keys_and_snacks_are_conserved(states):
    options = states[0].game.options
    path_cards = options["straights"] + options["bends"] + options["forks"]
    for state in states[options["keys"] + options["snacks"] :: 3]:
        now, done = scene(state), Counter(state.log)
        on_table = len(now["paths"]) + now["ogre"] + done["discard"] + done["feed"]
        in_play = sum(now["pile"].values()) + bool(now["drawn"]) + on_table
        assert in_play == path_cards + options["ogre_cards"]
        assert len(now["keys"]) + now["keys_held"] == options["keys"]
        assert len(now["snacks"]) + now["snacks_held"] + done["feed"] == options["snacks"]


STEPS = {"N": (0, -1, "S"), "E": (1, 0, "W"), "S": (0, 1, "N"), "W": (-1, 0, "E")}
SHAPES = {"straight": "NS EW", "bend": "NE ES SW NW", "fork": "NES ESW NSW NEW"}
PLACES = {f"{c}{y}": (x, y) for x, c in enumerate("ABCDEF") for y in range(8)} | {"END": (6, 7)}


@settings(max_examples=150)
@given(playthroughs("treasure"))
def test_placements_agree_with_a_plain_reading_of_the_rule(states):
    for state in states:
        now = scene(state)
        if now["drawn"] not in SHAPES:
            continue
        laid = {PLACES[name]: sides for name, sides in now["paths"].items()}
        expected = {
            f"place {name} {sides}"
            for name, (x, y) in PLACES.items()
            for sides in SHAPES[now["drawn"]].split()
            for dx, dy, facing in map(STEPS.get, sides)
            if (x, y) not in laid
            and (facing in laid.get((x + dx, y + dy), "") if laid else name == "A0")
        }
        assert {move for move in state.moves() if move.verb == "place"} == expected
        assert ("discard" in state.moves()) == (state.game.options["free_discard"] or not expected)


START = playchest.load("treasure").start()
BEND = draw(lay(hunt(), "A0 EW"), "bend")


@pytest.mark.parametrize(
    ("state", "move", "code"),
    [
        (START, "draw", "hide_first"),
        (START, "hide snack A1", "key_first"),
        (START, "hide key A7", "no_hiding_place"),
        (START.play("hide key A1"), "hide key A1", "square_taken"),
        (hunt(HIDDEN[:4]), "hide key A1", "keys_hidden"),
        (hunt(), "hide key A1", "all_hidden"),
        (hunt(), "ogre", "draw_first"),
        (hunt(), "feed", "no_snack"),
        (lay(hunt(), TO_SNACK), "feed", "no_ogre"),
        (hunt().play("draw"), "ogre", "card_unseen"),
        (hunt(forks=0).play("draw"), "card fork", "none_left"),
        (draw(hunt(), "ogre"), "place A0 NS", "ogre_drawn"),
        (draw(hunt(), "bend"), "place B0 NE", "start_first"),
        (BEND, "draw", "play_card_first"),
        (BEND, "ogre", "path_drawn"),
        (BEND, "discard", "card_fits"),
        (BEND, "place start ES", "square_taken"),
        (BEND, "place D4 NE", "no_path"),
        (BEND, "place B0 EW", "wrong_shape"),
        (BEND, "place B0 NE", "not_joined"),
        *[
            (BEND, text, "unreadable")
            for text in ("place G3 NE", "place B0", "place B0 W", "place B0 NESW", "place B0 WW")
        ],
    ],
)
def test_refusals(state, move, code):
    with pytest.raises(playchest.IllegalMove) as refusal:
        state.play(move)
    assert refusal.value.code == code


def test_a_refusal_says_why_and_what_would_be_right():
    with pytest.raises(playchest.IllegalMove) as refusal:
        BEND.play("place D4 NE")
    assert str(refusal.value) == (
        "cannot play 'place D4 NE': no path leads there yet. "
        "Possible now: place B0 SW or place B0 NW"
    )


def first_turning(state, square):
    ways = [fit for fit in scene(state)["fits"] if fit["square"] == square]
    return min(ways, key=lambda fit: fit["rank"])["sides"]


@pytest.mark.parametrize(
    ("laid", "card", "square", "sides"),
    [
        ("A0 ES", "bend", "B0", "SW"),
        ("A0 ES", "fork", "B0", "ESW"),
        ("A0 ES", "bend", "A1", "NE"),
        ("A0 EW, B0 SW, B1 NS", "bend", "B2", "NE"),
        ("A0 EW, B0 SW, B1 NS, B2 NE, C2 EW, D2 SW, D3 NS, D4 NE, E4 EW", "bend", "F4", "SW"),
    ],
)
def test_the_first_turning_heads_for_what_is_wanted(laid, card, square, sides):
    assert first_turning(draw(lay(hunt(), laid), card), square) == sides


def test_the_first_turning_leaves_the_map_only_if_every_turning_does():
    def sides_off_the_map(square, sides):
        column, row = square
        edges = {"N": row == "0", "S": row == "7", "W": column == "A"}
        edges["E"] = column == "F" and row != "7"
        return sum(edges[side] for side in sides)

    checked = 0
    for seed in range(20):
        for state in playthrough(playchest.load("treasure"), seed):
            fits = [fit for fit in scene(state)["fits"] if fit["square"] != "END"]
            for fit in fits:
                first = first_turning(state, fit["square"])
                checked += sides_off_the_map(fit["square"], fit["sides"]) > 0
                assert sides_off_the_map(fit["square"], first) <= sides_off_the_map(
                    fit["square"], fit["sides"]
                )
    assert checked > 50


TWO_KEYS_SHORT = (
    "A0 EW, B0 EW, C0 EW, D0 EW, E0 EW, F0 SW, F1 NS, F2 NS, F3 NS, F4 NS, F5 NS, F6 NS"
)


@pytest.mark.parametrize(
    ("cards", "options", "cause"),
    [
        ("A0 ES", {}, None),
        ("A0 NW", {}, "dead_end"),
        (f"{TO_F6.replace('F6 NS', 'F6 NSW')}, F7 NS", {}, "treasure"),
        (f"{TWO_KEYS_SHORT}, F7 NE", {"straights": 20}, "keys"),
        (TO_F6, {"bends": 5, "forks": 0}, "cards"),
    ],
)
def test_a_stuck_game_names_its_true_cause(cards, options, cause):
    assert lay(hunt(**options), cards).view(0).scene()["obstacle"] == cause
