"""At a table that follows a real game: entries out of turn or cut short, and taking them back."""

import pytest

from tests.support.games import TO_SNACK, hunt, lay, ogres
from tests.support.tables import ADA, BEN, BOT, Device, on_every_store


@pytest.fixture
def race(http):
    host = Device.open(http, "throttle", [ADA, BEN], entered_by_hand=True)
    host.play("deal red blue", "deal ? ?")
    return host


def reveal(device, index, move):
    body = {"version": device.look()["version"], "index": index, "move": move}
    return device.request("POST", "/reveals", json=body)


@pytest.mark.parametrize("seats", [[ADA, BEN], [ADA, BOT], [BOT, ADA]])
def test_a_snack_is_given_before_anyones_draw_and_taken_back_alone(http, seats):
    host = Device.open(http, "treasure", seats, entered_by_hand=True, bot_delay=60)
    log = ogres(lay(hunt(), TO_SNACK), 1).log
    opened = http.post("/api/records", content=host.request("GET", "/record").text + "\n".join(log))
    host = Device(http, opened.json()["id"], opened.json()["token"])
    before = host.look()
    assert (before["awaits_chance"], before["moves"][-1]) == (True, "feed")
    fed = host.play("feed")
    assert (fed["log"][-2:], fed["view"]["ogre"], fed["actor"]) == (["feed", "draw"], 0, 0)
    assert "feed" not in fed["moves"]
    assert host.take_back().json()["log"] == before["log"]


@on_every_store
def test_a_car_can_be_entered_without_its_throw_but_that_game_has_no_review(race):
    driven = race.play("move red", "move green", "move red")
    assert (driven["view"]["cars"]["red"], driven["actor"]) == (2, 1)
    assert driven["throws_left_out"]
    assert "was not entered" in race.request("GET", "/record").text
    assert race.request("GET", "/review").json()["code"] == "throws_left_out"
    for _ in range(3):
        back = race.take_back().json()
    assert (back["log"][2:], back["throws_left_out"]) == (["roll"], False)


@on_every_store
def test_throws_that_were_left_out_stay_so_in_a_reopened_record(http, race):
    race.play("move red", "move green", "move red")
    opened = http.post("/api/records", content=race.request("GET", "/record").text).json()
    again = Device(http, opened["id"], opened["token"])
    assert again.look()["throws_left_out"]
    assert again.request("GET", "/review").json()["code"] == "throws_left_out"


def test_a_take_back_undoes_the_card_that_was_entered_last(race):
    race.play("dice red red green")
    assert reveal(race, 1, "deal green yellow").json()["unseen"] == []
    race.play("move red")
    assert race.take_back().json()["unseen"] == []
    back = race.take_back().json()
    assert (back["unseen"], back["log"][-1]) == ([1], "dice red red green")
    assert race.take_back().json()["log"][-1] == "roll"


@pytest.mark.parametrize("index", [-1, -3, -99, 2, 10**9])
def test_a_place_that_holds_no_card_is_refused(race, index):
    assert reveal(race, index, "deal green yellow").status_code == 422
