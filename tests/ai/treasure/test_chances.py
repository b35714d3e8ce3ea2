"""The hints' chances and the table's "we are stuck", against trying everything."""

import json
import os
import subprocess
import sys
from contextlib import suppress
from functools import cache
from random import Random

import pytest

import playchest
from benchmarks.exact import TooLargeError, TreasureSolver
from benchmarks.house_rules import any_game
from playchest.ai.treasure import solver
from playchest.ai.treasure.bots import rate_moves, root_position
from playchest.ai.treasure.search import new_search
from playchest.core.game import position_of
from playchest.games.treasure.reachability import hopeless
from tests.support.games import TO_F6, TO_SNACK, draw, hunt, lay, ogres, playthrough


def lopsided(key, **options):
    empty = {"straights": 0, "bends": 0, "forks": 0, "ogre_cards": 0}
    return hunt([f"hide key {key}"], players=1, keys=1, snacks=0, **empty | options)


def hint(state):
    return playchest.hint(state.view(state.actor))


@cache
def endgames():
    """The last turns of games under any house rules, each with its exact chances."""
    found = []
    for seed in range(60):
        game, exact = any_game("treasure", Random(seed), players=1), TreasureSolver(300)
        turns = [state for state in playthrough(game, seed, ["careless"]) if state.actor == 0]
        with suppress(TooLargeError):
            for state in reversed(turns):
                found.append((state, exact.chances(position_of(state))))
    return found


@pytest.mark.thorough
def test_small_endgames_are_solved_and_what_is_certain_is_exactly_0_or_1():
    kinds = set()
    for state, exact in endgames():
        advice = hint(state)
        assert advice.moves == pytest.approx(exact, abs=1e-4), playchest.write_record(state)
        for move, chance in exact.items():
            assert (advice.moves[move] in (0, 1)) == (chance in (0, 1))
            kinds.add(chance if chance in (0, 1) else "open")
        assert (advice.code == "lost") == (not any(exact.values()))
    assert kinds == {0, 1, "open"}


def test_before_a_draw_the_table_is_stuck_exactly_when_nothing_can_win():
    before_a_draw = [(position_of(state), exact) for state, exact in endgames() if "draw" in exact]
    assert len(before_a_draw) > 100
    for position, exact in before_a_draw:
        assert hopeless(position) == (exact["draw"] == 0)


@pytest.mark.parametrize("ogre", [1, 2, 3])
@pytest.mark.parametrize("card", ["straight", "bend", "fork"])
def test_a_close_race_with_the_ogre_is_solved(card, ogre):
    pile = {"straights": 7, "bends": 6, "forks": 2, "ogre_cards": 7, "ogre_steps": 4}
    nearly = lay(hunt(players=1, **pile), TO_F6.removesuffix(", F6 NS"))
    state = draw(ogres(nearly, ogre), card)
    exact = TreasureSolver(10_000).chances(position_of(state))
    assert hint(state).moves == pytest.approx(exact, abs=1e-5)
    assert rate_moves(position_of(state), new_search()) == pytest.approx(exact, abs=1e-5)


def test_a_snack_that_still_lies_on_the_way_counts():
    hidden = ["hide key B1", "hide snack F5"]
    pile = {"straights": 8, "bends": 6, "forks": 1, "ogre_cards": 6, "ogre_steps": 4}
    start = hunt(hidden, players=1, keys=1, **pile)
    state = draw(ogres(lay(start, TO_F6.removesuffix(", F4 SW, F5 NS, F6 NS")), 3), "bend")
    exact = TreasureSolver(10_000).chances(position_of(state))
    assert 0 < max(exact.values()) < 1
    assert hint(state).moves == pytest.approx(exact, abs=1e-5)


def test_bends_alone_can_win_for_certain():
    advice = hint(draw(lay(lopsided("C2", bends=16), "A0 ES"), "bend"))
    assert (advice.best, *advice.moves.values()) == ("place B0 SW", 1, 0, 0, 0)


def test_forks_enough_win_for_certain_where_nothing_hurries_and_cards_may_be_put_aside():
    plenty = hunt(ogre_cards=7, free_discard=True, straights=20, bends=20, forks=20)
    assert hint(plenty).moves == {"draw": 1}


@pytest.mark.parametrize(
    "state",
    [
        lay(lopsided("A1", bends=20), "A0 ES, A1 NE, B1 SW, B2 NE, C2 SW"),
        lay(lopsided("A4", straights=20, bends=4, keys_needed=0), "A0 NS, A1 NE, B1 SW, B2 NE"),
    ],
    ids=["bends enter F7 from the wrong side", "one bend too few"],
)
def test_the_wrong_shapes_are_hopeless_and_no_reason_offers_hope(state):
    for then in (state, draw(state, "bend")):
        advice = hint(then)
        assert (set(advice.moves.values()), advice.code) == ({0}, "lost")
        assert then.view(0).scene()["hopeless"]


def test_the_snack_offers_no_hope_once_the_path_is_cut():
    cut = lay(hunt(), f"{TO_SNACK}, D2 NW, D1 SW, C1 NE, C0 SW")
    assert hint(draw(ogres(cut, 7), "ogre")).code == "lost"


def test_a_card_is_warned_of_when_it_uses_up_a_shape_that_is_needed():
    start = lopsided("A4", straights=20, bends=2, keys_needed=0, free_discard=True)
    on_the_way = draw(lay(start, "A0 EW, B0 EW"), "bend").view(0).scene()
    assert not on_the_way["hopeless"]
    assert {fit["move"]: fit["ruins"] for fit in on_the_way["fits"]} == {
        "place C0 SW": False,
        "place C0 NW": True,
    }
    too_soon = draw(lay(start, "A0 NS, A1 NS"), "bend").view(0).scene()
    assert not too_soon["hopeless"]
    assert all(fit["ruins"] for fit in too_soon["fits"])


def test_a_game_too_large_to_solve_is_estimated_and_never_called_certain():
    opening = position_of(hunt())
    endgame = solver.new_solver(10, 7, 1, solver.EFFORT)
    assert solver.solve(endgame, root_position(opening, 7)) == solver.UNSOLVED
    assert 0.5 < hint(hunt()).moves["draw"] < 1


WITHOUT_NUMBA = """
import json, sys, playchest
print(json.dumps(playchest.hint(playchest.read_view(sys.stdin.read())).moves))
"""


@pytest.mark.thorough
def test_a_pile_that_is_short_of_a_shape_is_judged_well_with_and_without_numba():
    hidden = [f"hide key {square}" for square in ("F1", "B6", "E6", "D2", "F4")]
    pile = {"straights": 6, "bends": 17, "forks": 2, "ogre_cards": 2, "ogre_steps": 5}
    start = hunt(hidden, players=1, keys=5, keys_needed=4, snacks=0, **pile)
    path = "A0 ES, A1 NE, B1 SW, B2 NE, B0 SW, C2 NW, C1 NS, C0 ES, D0 SW, D1 NS, D2 NES, E2 EW"
    state = draw(ogres(lay(start, path), 1), "bend")
    # By the solver, with twenty times a hint's work.
    exact = {"place F2 SW": 0.016, "place F2 NW": 0.658, "place D3 NE": 0.663, "place D3 NW": 0.113}
    command, env = [sys.executable, "-c", WITHOUT_NUMBA], os.environ | {"PLAYCHEST_JIT": "off"}
    plain = subprocess.check_output(command, input=playchest.write_record(state).encode(), env=env)
    for chances in (hint(state).moves, json.loads(plain)):
        assert chances == pytest.approx(exact, abs=0.25)
        assert all(0 < chance < 1 for chance in chances.values())
