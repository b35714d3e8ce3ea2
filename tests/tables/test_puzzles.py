"""Trying a puzzle, through the API."""

import json

import pytest

from playchest import write_record
from playchest.puzzles.trail import trail_of
from playchest.tables.puzzle_table import Attempt, try_puzzle
from tests.support.games import TO_F6, draw, hunt, lay
from tests.support.tables import OWNER_KEY, Device

PUZZLES = {each["id"]: each for game in ("throttle", "treasure") for each in trail_of(game)}


def task(name):
    return {field: PUZZLES[name][field] for field in ("record", "chance", "goal")}


def tried(puzzle, *moves):
    return try_puzzle(Attempt(puzzle["record"], tuple(puzzle["chance"]), puzzle["goal"], moves))


def test_following_the_hints_solves_every_puzzle_and_any_other_move_is_judged_truly():
    for puzzle in PUZZLES.values():
        moves = []
        while not (now := tried(puzzle, *moves))["over"]:
            assert now["actor"] == 0, "a rival's moves are made for it"
            for other in now["moves"]:
                after = tried(puzzle, *moves, other)
                assert after["over"] == (after["puzzle"]["outcome"] is not None)
                assert after["over"] or after["puzzle"]["solution"]
            moves.append(now["puzzle"]["solution"][0])
        assert now["puzzle"]["outcome"] == "solved", puzzle["id"]


def test_every_solution_counts():
    fork = {"record": write_record(lay(hunt(players=1), "A0 EW, B0 SW")), "goal": "key"}
    fork["chance"] = ["card fork"]
    ways = tried(fork)["moves"]
    assert [tried(fork, way)["puzzle"]["outcome"] for way in ways] == ["solved"] * 3


def test_a_wrong_move_is_played_out_to_the_last_card(http):
    first = http.post("/api/puzzles/tries", json=task("join-4")).json()
    [wrong] = set(first["moves"]) - {first["puzzle"]["solution"][0]}
    after = http.post("/api/puzzles/tries", json=task("join-4") | {"moves": [wrong]}).json()
    assert [step["verb"] for step in after["steps"]] == ["place", "draw", "card", "place"]
    assert (after["puzzle"], after["moves"]) == ({"outcome": "failed", "solution": []}, [])
    assert http.post("/api/shelf", json={"tokens": [OWNER_KEY]}).json()["tables"] == []


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"goal": "fun"}, "there is no goal 'fun'"),
        ({"record": "game: chess"}, "chess"),
        ({"record": "game: treasure"}, "a seat is on turn"),
        ({"record": "game: throttle\ndeal ? ?\ndeal ? ?", "goal": "win"}, "all its cards"),
        ({"chance": ["dice red"]}, "dice"),
        ({"chance": ["card straight", "card \ud800"]}, "card"),
        ({"moves": ["place F7 NE"]}, "cannot play"),
        ({"moves": [*PUZZLES["join-1"]["solution"], "draw"]}, "over"),
        ({"chance": ["card fork"] * 13}, "12"),
        (
            {"chance": ["card fork"] * 7, "goal": "win", "record": write_record(hunt())},
            "too many ways",
        ),
    ],
)
def test_a_faulty_puzzle_is_refused_with_its_cause(http, change, said):
    answer = http.post("/api/puzzles/tries", content=json.dumps(task("join-1") | change))
    assert answer.status_code == 422
    assert said in answer.json()["detail"]


def test_the_trails_are_listed_and_a_tables_slip_is_offered(http):
    assert http.get("/api/puzzles").json()["treasure"] == trail_of("treasure")
    slipped = draw(lay(hunt(), TO_F6), "bend").play("place F7 NW")
    opened = http.post("/api/records", content=write_record(slipped)).json()
    host = Device(http, opened["id"], opened["token"])
    puzzle = host.request("GET", f"/puzzle?move={len(slipped.log) - 1}").json()["puzzle"]
    assert tried(puzzle, "place F7 NE")["puzzle"]["outcome"] == "solved"
    assert host.request("GET", "/puzzle?move=3").json() == {"puzzle": None}
