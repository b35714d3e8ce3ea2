"""Take-backs past a bot's turn, and branches: the same cards and dice come again."""

import pytest

from tests.support.games import HIDDEN
from tests.support.tables import ADA, BEN, BOT, REMOTE, Device, on_every_store

TURN = ["dice red blue green", "dice red blue", "dice purple"]
HER_MOVES = ["roll", "move red", "roll", "move blue", "roll", "move purple"]


def take_choice_back(device, version=None):
    body = {"version": device.look()["version"] if version is None else version, "to_choice": True}
    return device.request("POST", "/take-backs", json=body)


@pytest.fixture
def race_after_a_turn(http, dice):
    def start(rival=BOT, **fields):
        dice.script = ["deal red blue", "deal green yellow", *TURN]
        host = Device.open(http, "throttle", [ADA, rival], **fields)
        return host, host.play(*HER_MOVES)

    return start


def test_a_take_back_passes_the_robots_turn_and_the_same_dice_come_again(race_after_a_turn):
    host, played = race_after_a_turn({"bot": "random"})
    assert (played["actor"], played["may_take_back"]) == (0, True)
    assert host.take_back().json()["log"][-1] == "dice purple"
    assert host.take_back().status_code == 403
    assert host.play("move purple")["log"] == played["log"]


@pytest.mark.parametrize("rival", [BOT, BEN])
def test_her_last_choice_lies_before_a_last_die_that_left_none(race_after_a_turn, rival):
    host, played = race_after_a_turn(rival)
    assert played["may_take_choice_back"]
    back = take_choice_back(host).json()
    assert (back["moves"], back["may_take_choice_back"]) == (["move red", "move blue"], False)
    again = host.play("move red", "roll", "move purple")["log"]
    assert [move for move in again if "dice" in move] == [m for m in played["log"] if "dice" in m]


def test_nothing_is_taken_back_once_she_has_thrown_again(race_after_a_turn):
    host, _ = race_after_a_turn()
    rolled = host.play("roll")
    assert (rolled["may_take_back"], rolled["may_take_choice_back"]) == (False, False)
    assert host.take_back().status_code == take_choice_back(host).status_code == 403


def test_a_turn_without_a_choice_offers_none_to_take_back(http, dice):
    dice.script = [*HIDDEN, "card bend", "card ogre", "card ogre", "card ogre"]
    host = Device.open(http, "treasure", [ADA, BOT])
    assert host.play("draw", "place A0 ES")["may_take_choice_back"]
    assert not host.play("draw", "ogre")["may_take_choice_back"]


def test_a_slow_hand_is_in_time_and_a_double_tap_takes_back_once(race_after_a_turn, clock):
    host, played = race_after_a_turn(bot_delay=1)
    clock.now += 2.5
    assert host.look()["version"] > played["version"]
    assert take_choice_back(host, played["version"]).status_code == 200
    assert take_choice_back(host, played["version"]).json()["code"] == "stale"


@on_every_store
def test_the_same_cards_come_after_a_restart(http, dice, tables):
    dice.script = [*HIDDEN, "card bend", "card ogre"]
    host = Device.open(http, "treasure", [ADA, BOT])
    played = host.play("draw", "place A0 ES")
    assert "card ogre" not in host.take_back().text.partition('"steps"')[0]
    dice.script = ["card fork"]
    tables._repository.forget(everything=True)
    assert host.play("place A0 ES")["log"] == played["log"]


@on_every_store
def test_the_host_switches_take_backs_in_a_game_already_begun(race_after_a_turn):
    host, played = race_after_a_turn(take_backs=False)
    assert "switched off" in host.take_back().json()["detail"]
    assert host.request("PUT", "/take-backs", json={"allowed": True}).status_code == 204
    now = host.look()
    assert (now["version"], now["take_backs"], now["may_take_back"]) == (played["version"], 1, 1)


def test_a_guest_does_not_switch_them(http):
    guest = Device.open(http, "throttle", [ADA, REMOTE]).invite(1)
    assert guest.request("PUT", "/take-backs", json={"allowed": False}).status_code == 403


@pytest.mark.parametrize("game", ["throttle", "treasure"])
def test_a_branch_can_keep_the_cards_and_dice_which_it_never_shows(http, game):
    host = Device.open(http, game, [ADA, BOT])
    log = host.finish()["log"]
    outcomes = [move for move in log[12:] if move.startswith(("dice", "card"))]
    body = {"moves": 12, "same_chance": True}
    again = host.admitted(host.request("POST", "/branches", json=body))
    assert "chance" not in again.look()
    later = [move for move in again.finish()["log"][12:] if move.startswith(("dice", "card"))]
    shared = min(len(later), len(outcomes))
    assert shared > 5
    assert later[:shared] == outcomes[:shared]
    assert again.rematch().look()["log"] != log[: len(again.rematch().look()["log"])]
