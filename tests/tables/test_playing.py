from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import pytest

import playchest
from playchest.games import GAMES
from playchest.store.database import Database
from playchest.store.location import locate
from playchest.store.sql import SqlStore
from playchest.tables.setup import Seat, Setup
from tests.support.games import HIDDEN, TO_SNACK, drive, hunt, lay, ogres, race, sensible_bot
from tests.support.tables import ADA, BEN, BOT, REMOTE, Device, on_both_databases, on_every_store


@pytest.mark.parametrize("game", GAMES)
def test_a_table_plays_to_the_end_and_its_record_agrees(http, game):
    host = Device.open(http, game, [{"bot": sensible_bot(game)}, ADA, {"bot": "random"}])
    end = host.finish()
    state = playchest.read_record(host.request("GET", "/record").text)
    assert (end["actor"], end["moves"]) == (None, [])
    assert (end["log"], end["winners"]) == (list(state.log), sorted(state.winners))
    assert host.send("roll").json()["code"] == "game_over"
    assert host.take_back().status_code == 403


def test_chance_moves_are_made_before_the_answer(http, dice):
    dice.script = ["deal red blue", "deal green yellow", "dice red red green"]
    after = Device.open(http, "throttle", [ADA, BOT]).play(" ROLL ")
    assert after["log"] == ["deal red blue", "deal ? ?", "roll", "dice red red green"]
    assert (after["version"], after["actor"]) == (4, 0)
    assert after["moves"] == ["move red", "move green"]
    assert [(step["version"], step["by"], step["verb"]) for step in after["steps"]] == [
        (3, 0, "roll"),
        (4, None, "dice"),
    ]
    assert after["steps"][-1]["view"] == after["view"]


@on_both_databases
def test_a_move_sent_many_times_at_once_is_played_once(http):
    host = Device.open(http, "throttle", [ADA, BEN])
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: host.send("roll", 2).status_code, range(8)))
    assert sorted(answers) == [200] + [409] * 7
    assert host.look()["version"] == 4


@on_both_databases
def test_a_move_that_loses_the_race_to_the_store_is_stale(http, store, location, monkeypatch):
    host = Device.open(http, "throttle", [ADA, BEN])
    append = store.append

    def rival_first(*args):
        monkeypatch.setattr(store, "append", append)
        with closing(Database(locate(location))) as another_process:
            SqlStore(another_process).append(*args)
        append(*args)

    monkeypatch.setattr(store, "append", rival_first)
    assert host.send("roll").json()["code"] == "stale"
    assert host.look()["log"].count("roll") == 1


def test_one_jobs_fault_neither_stops_nor_repeats_the_others(tables, store):
    setup = Setup(playchest.load("throttle"), (Seat(), Seat()))
    opened = tables.hosting.open(setup, kept=False)
    ticket = tables.auth.admit(opened["token"], opened["id"])
    roll = partial(tables.playing.move, ticket, 2, "roll")
    (rolled, faulty, again), changed = tables.run([roll, lambda: 1 / 0, roll])
    assert (type(faulty.error), again.error.code) == (ZeroDivisionError, "stale")
    assert [event.text for event in store.load(opened["id"]).events[2:]] == rolled.value["log"][2:]
    assert changed == {opened["id"]}


def test_a_bots_choice_is_dropped_if_the_table_moved_on_while_it_thought(tables, dice):
    dice.script = ["deal red blue", "deal green yellow", "dice red blue green"]
    setup = Setup(playchest.load("throttle"), (Seat(bot="steady"), Seat()))
    opened = tables.hosting.open(setup, kept=False)
    ticket = tables.auth.admit(opened["token"], opened["id"])
    turn = tables.playing.bot_turn(ticket.table_id)
    assert turn.view.log[:2] == ("deal red blue", "deal ? ?")
    tables.hosting.reseat(ticket, 0, Seat())
    assert tables.playing.bot_chose(ticket.table_id, turn, turn.choose()) is None
    assert tables.playing.look(ticket)["version"] == 4


def test_a_bot_waits_its_delay_before_each_move(http, clock):
    host = Device.open(http, "throttle", [BOT, ADA], bot_delay=2)
    waiting = host.look()
    assert (waiting["actor"], waiting["moves"], waiting["bot_due_in"]) == (0, [], 2)
    clock.now += 1.5
    assert (host.look()["version"], host.look()["bot_due_in"]) == (2, 0.5)
    clock.now += 0.5
    assert host.look()["log"][2] == "roll"
    clock.now += 4
    assert [move.split()[0] for move in host.look()["log"][4:]] == ["move", "roll", "dice"]
    clock.now += 100
    assert (host.look()["actor"], host.look()["bot_due_in"]) == (1, None)


def test_a_clock_set_back_strands_no_bot(http, clock):
    host = Device.open(http, "throttle", [BOT, ADA], bot_delay=2)
    clock.now -= 3600
    assert host.look()["version"] == 4


def table_with_the_snack(http, dice, seats):
    """Seat 1 is on turn, with the snack held and the Ogre on his way."""
    log = ogres(lay(hunt(), TO_SNACK), 2).log
    dice.script = [move for move in log if move.verb in ("hide", "card")]
    host = Device.open(http, "treasure", seats)
    devices = [host, host.invite(1)]
    for index, move in enumerate(m for m in log if m.verb not in ("hide", "card")):
        devices[index // 2 % 2].play(move)
    return devices


def test_anyone_may_feed_but_nothing_else_off_turn(http, dice):
    host, guest = table_with_the_snack(http, dice, [ADA, REMOTE])
    assert (host.look()["moves"], guest.look()["moves"]) == (["feed"], ["draw", "feed"])
    assert host.send("draw").status_code == 403
    fed = host.play("Feed")
    assert (fed["actor"], fed["view"]["ogre"]) == (1, 1)
    assert host.send("feed").status_code == 422
    assert guest.take_back().status_code == 403
    assert host.take_back().json()["view"]["snacks_held"] == 1


def test_a_choice_can_be_taken_back_until_the_next_draw(http, dice):
    dice.script = [*HIDDEN, "card bend"]
    host = Device.open(http, "treasure", [ADA, BEN])
    assert host.take_back().status_code == 403
    drawn = host.play("draw")
    assert not drawn["may_take_back"]
    assert host.play("place A0 NW")["may_take_back"]
    back = host.take_back().json()
    assert (back["log"], back["view"]) == (drawn["log"], drawn["view"])
    assert back["version"] == drawn["version"] + 2
    assert host.take_back().status_code == 403
    host.play("place A0 ES", "draw")
    assert host.take_back().status_code == 403
    assert "A0 NW" not in host.request("GET", "/record").text


def test_a_record_opens_as_a_table_where_it_stops(http):
    waiting_for_dice = race().play("roll")
    opened = http.post("/api/records", content=playchest.write_record(waiting_for_dice)).json()
    snapshot = Device(http, opened["id"], opened["token"]).look()
    assert (snapshot["held"], snapshot["log"][:3]) == ([0, 1], ["deal ? ?", "deal ? ?", "roll"])
    assert snapshot["log"][3].startswith("dice")


@pytest.mark.parametrize(
    ("record", "status", "cause"),
    [
        ("game: throttle\nroll", 422, "line 2"),
        (playchest.write_record(drive(race(), "red " * 400)), 422, "1000 moves at most"),
        ("#" * 1_000_001, 413, "1,000,000 bytes"),
    ],
    ids=["faulty", "long", "large"],
)
def test_a_record_that_cannot_be_opened_says_why(http, record, status, cause):
    answer = http.post("/api/records", content=record)
    assert answer.status_code == status
    assert cause in answer.json()["detail"]


def resign(device):
    return device.request("POST", "/resignation", json={"version": device.look()["version"]})


@on_both_databases
def test_a_game_that_cannot_be_won_can_be_resigned_and_its_record_stays(http, dice, clock):
    dice.script = [*HIDDEN, "card bend"]
    host = Device.open(http, "treasure", [ADA, BOT], bot_delay=5)
    assert resign(host).json()["code"] == "not_hopeless"
    cut = host.play("draw", "place A0 NW")
    record = host.request("GET", "/record").text
    assert resign(host.onlooker()).json()["code"] == "not_your_seat"

    [step] = resign(host).json()["steps"]
    assert (step["verb"], step["by"], step["version"]) == ("resign", 0, cut["version"] + 1)
    clock.now += 60
    end = host.look()
    assert (end["over"], end["ending"], end["winners"]) == (True, "resigned", [])
    assert (end["actor"], end["moves"], end["bot_due_in"]) == (None, [], None)
    assert (end["log"], host.request("GET", "/record").text) == (cut["log"], record)
    assert http.post("/api/shelf", json={"tokens": [host.token]}).json()["tables"][0]["over"]
    assert {resign(host).json()["code"], host.send("draw").json()["code"]} == {"game_over"}
    assert host.take_back().status_code == 403


def test_the_review_of_a_game_that_cannot_be_won_counts_it_as_lost():
    too_few_cards = hunt(straights=0, bends=0, forks=13)
    assert [side.result for side in playchest.review(too_few_cards)] == [0.0]


def test_a_careless_bot_can_sit_at_a_table(http):
    assert Device.open(http, "throttle", [ADA, {"bot": "careless:0.4"}]).finish()["over"]


@on_every_store
def test_a_game_that_was_given_up_comes_back_from_its_record_so_and_keeps_its_date(
    http, dice, clock
):
    dice.script = [*HIDDEN, "card bend"]
    host = Device.open(http, "treasure", [ADA])
    began, clock.now = clock.now, clock.now + 500
    host.play("draw", "place A0 NW")
    resign(host)
    record = host.request("GET", "/record", params={"players": 1}).text
    opened = host.admitted(http.post("/api/records", content=record)).look()
    assert (opened["ending"], opened["started_at"]) == ("resigned", began)
    hopeful = "# resigned: yes\ngame: treasure\n"
    assert not host.admitted(http.post("/api/records", content=hopeful)).look()["over"]
