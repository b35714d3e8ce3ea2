"""Tables that follow a game on a real board, or start from a position."""

import pytest

import playchest
from playchest.tables.repository import table_from
from playchest.tables.storage import Event, StoredTable
from tests.support.games import HIDDEN, drive, race
from tests.support.tables import ADA, BEN, BOT, REMOTE, Device, on_both_databases, on_every_store

NEARLY = {"cars": "red 8, blue 9, green 9, yellow 8"}


def follow(http, game, seats=(ADA, BEN), **fields):
    return Device.open(http, game, list(seats), entered_by_hand=True, **fields)


def reveal(device, index, move):
    body = {"version": device.look()["version"], "index": index, "move": move}
    return device.request("POST", "/reveals", json=body)


def reopened(http, record):
    opened = http.post("/api/records", content=record).raise_for_status().json()
    return Device(http, opened["id"], opened["token"])


def test_people_enter_the_dice_and_what_offers_no_choice_needs_no_entry(http):
    table = follow(http, "throttle")
    assert (table.look()["awaits_chance"], table.look()["moves"][-1]) == (True, "deal ? ?")
    now = table.play("deal red blue", "deal ? ?", "dice green green green")
    assert [step["verb"] for step in now["steps"]] == ["dice", "move", "roll"]
    assert (now["entered_by_hand"], now["unseen"], now["actor"]) == (True, [1], 0)
    assert table.send("dice red red red").json()["code"] == "dice_count"
    assert table.play("dice red green")["moves"] == ["move red", "move green"]
    assert table.request("GET", "/hint").json()["best"] == "move red"
    table.play("move red", "dice red", "dice red blue green")
    assert table.request("GET", "/hint").json()["code"] == "card_needed"


@pytest.mark.parametrize(
    ("game", "move"),
    [("throttle", "dice red red red"), ("throttle", "deal ? ?"), ("treasure", "card bend")],
)
def test_no_ordinary_table_accepts_a_chance_move(http, game, move):
    table = Device.open(http, game, [ADA, BEN])
    before = table.look()
    assert table.send(move).status_code == 422
    assert reveal(table, 0, move).status_code == 403
    assert table.look() == before


@on_every_store
def test_a_robot_makes_its_moves_and_a_correction_takes_them_back_too(http):
    table = follow(http, "treasure", [BOT, ADA])
    set_up = table.play(*HIDDEN)
    assert set_up["log"][-1] == "draw"
    table.play("card bend")
    now = table.look()
    assert (now["log"][-2].split()[:2], now["actor"]) == (["place", "A0"], 1)
    assert table.take_back().json()["log"] == set_up["log"]
    assert table.take_back().json()["log"] == HIDDEN[:-1]
    for _ in HIDDEN[:-1]:
        last = table.take_back().json()
    assert (last["log"], last["may_take_back"], table.take_back().status_code) == ([], False, 403)


@on_every_store
def test_the_winners_card_is_entered_at_the_end_and_can_be_corrected(http):
    table = follow(http, "throttle", position=NEARLY)
    table.play("deal red blue", "deal ? ?", "dice yellow yellow orange", "move yellow")
    assert not table.look()["over"]
    end = reveal(table, 1, "deal yellow green").json()
    assert (end["over"], end["winners"], end["log"][-1], end["unseen"]) == (
        True,
        [1],
        "move yellow",
        [],
    )
    assert [side["result"] for side in table.request("GET", "/review").json()["sides"]] == [0, 1]
    again = reveal(table, 1, "deal ? ?").json()
    assert (again["over"], again["log"][-1], again["unseen"]) == (False, "roll", [1])


@pytest.mark.parametrize(
    ("index", "move", "code"),
    [
        (1, "deal green yellow", "over_earlier"),
        (1, "deal red blue", "card_dealt"),
        (1, "deal blue green", "card_home"),
        (1, "dice red", "deal_first"),
        (1, "nonsense", "unreadable"),
        (3, "dice red red red", "no_secret"),
        (999, "deal red green", "no_secret"),
    ],
)
def test_a_card_that_does_not_fit_the_game_is_refused_and_loses_nothing(http, index, move, code):
    table = follow(http, "throttle", position=NEARLY)
    table.play("deal red blue", "deal ? ?", "dice yellow yellow yellow", "dice orange orange")
    before = table.look()
    assert (reveal(table, index, move).json()["code"], table.look()) == (code, before)


def test_a_race_with_a_card_that_stays_unknown_is_reviewed_for_the_others_and_can_be_corrected(
    http,
):
    table = follow(http, "throttle", position=NEARLY)
    assert table.play("deal red blue", "deal ? ?", "dice red orange purple", "move red")["over"]
    (side,) = table.request("GET", "/review").json()["sides"]
    assert (side["seats"], side["result"]) == ([0], 1)
    branch = table.admitted(table.request("POST", "/branches", json={"moves": 3}))
    assert branch.look()["entered_by_hand"]
    assert table.take_back().json()["moves"] == ["move red", "move orange", "move purple"]


def test_a_robot_waits_until_its_card_is_entered(http):
    table = follow(http, "throttle", [BOT, ADA])
    now = table.play("deal ? ?", "deal red blue", "dice red green yellow")
    assert (now["log"][-1], now["bot_due_in"]) == ("dice red green yellow", None)
    reveal(table, 0, "deal green purple")
    assert table.look()["log"][-2:] == ["move green", "roll"]


def test_it_stays_at_one_device(http):
    body = {"game": "throttle", "seats": [ADA, REMOTE], "entered_by_hand": True}
    assert "one device" in http.post("/api/tables", json=body).json()["detail"]
    table = follow(http, "throttle")
    assert (
        table.reseat(1, remote=True).status_code
        == table.request("POST", "/onlookers").status_code
        == 409
    )


def test_a_record_with_an_unknown_card_opens_as_a_real_game_and_says_so(http):
    table = reopened(http, "game: throttle\ndeal red blue\ndeal ? ?\ndice red green green")
    assert table.look()["entered_by_hand"]
    reveal(table, 1, "deal green yellow")
    record = table.request("GET", "/record").text
    assert "# entered_by_hand: yes" in record
    assert reopened(http, record).look()["entered_by_hand"]


@on_both_databases
def test_an_ordinary_table_starts_from_a_position_and_its_rematch_from_the_opening(http):
    table = Device.open(http, "throttle", [ADA, BOT], position={"cars": "Red 4", "dice_left": "1"})
    assert table.look()["position"]["cars"].startswith("red 4, blue 0")
    assert table.play("roll")["view"]["in_hand"] == 1
    table.finish()
    assert "format: 2" in table.request("GET", "/record").text
    assert set(table.rematch().look()["view"]["cars"].values()) == {0}


@pytest.mark.parametrize(
    ("position", "code"),
    [
        ({"cars": "red 99"}, "bad_position"),
        ({"laps": "2"}, "bad_option"),
        ({"turn": 1}, "malformed"),
    ],
)
def test_a_faulty_position_is_refused(http, position, code):
    answer = http.post(
        "/api/tables", json={"game": "throttle", "seats": [ADA, BEN], "position": position}
    )
    assert (answer.status_code, answer.json()["code"]) == (422, code)


def test_a_downloaded_record_keeps_its_players_and_its_date(http):
    zoe = {"name": 'Zo\u00eb, "steady"\u2028move red # 1', "picture": "cat"}
    table = Device.open(http, "throttle", [zoe, BOT], options={"track": 3})
    end = table.finish()
    plain = table.request("GET", "/record").text
    assert plain == playchest.write_record(playchest.read_record(plain))
    record = table.request("GET", "/record", params={"players": 1}).text
    again = reopened(http, record)
    now = again.look()
    assert (now["seats"], now["log"], now["played_at"]) == (
        end["seats"],
        end["log"],
        int(end["changed_at"]),
    )
    assert again.request("GET", "/record", params={"players": 1}).text == record


@pytest.mark.parametrize(
    ("note", "bots"),
    [
        ("seats: Ada, Steady", [None, "steady"]),
        ("seats: steady, steady", [None, None]),
        ("seats: Ada, careless:7", [None, None]),
        ('players: [{}, {"bot": "expret"}]', [None, None]),
        ('players: [{"bot": "steady"}]', [None, None]),
        ('players: [{"name": 7}, {"bot": "steady"}]', [None, None]),
        ("players: " + "[" * 5000, [None, None]),
        ("date: the day after\n# robot_pause: nan", [None, None]),
        ("date: 0001-01-01", [None, None]),
    ],
    ids=lambda value: str(value)[:30],
)
def test_the_terminals_note_is_read_too_and_a_faulty_one_seats_people(http, note, bots):
    now = reopened(http, f"# {note}\n{playchest.write_record(race())}").look()
    assert ([seat["bot"] for seat in now["seats"]], now["played_at"], now["bot_delay"]) == (
        bots,
        None,
        0,
    )


def test_a_faulty_move_comes_with_the_board_where_it_stood(http):
    record = playchest.write_record(drive(race(), "red")) + "dice red blue\nmove green"
    fault = http.post("/api/records", content=record).json()["fault"]
    assert (fault["code"], fault["line"], fault["facts"]["move"]) == (
        "colour_not_shown",
        13,
        "move green",
    )
    assert (fault["game"], fault["view"]["dice"]) == ("throttle", ["red", "blue"])


def test_a_stored_real_game_keeps_opening():
    """These are the stored shapes of a position, a robot that adapts, and a reveal."""
    setup = {
        "game": "throttle",
        "options": {"players": 2, "track": 9, "open_cards": False},
        "position": {
            "cars": "red 0, blue 0, green 9, yellow 8, orange 0, purple 0",
            "turn": "0",
            "dice_left": "1",
        },
        "seats": [
            {"name": "Ada", "picture": "cat", "bot": None, "remote": False},
            {"name": "", "picture": "", "bot": "careless:0.7", "remote": False, "adapts": True},
        ],
        "bot_delay": 0.6,
        "take_backs": True,
        "entered_by_hand": True,
        "played_at": 5.0,
    }
    moves = [
        (None, "deal red blue"),
        (None, "deal ? ?"),
        (0, "roll"),
        (None, "dice yellow"),
        (0, "move yellow"),
    ]
    events = [
        *(Event("move", seat, move, 9.0) for seat, move in moves),
        Event("reveal", None, "1 deal green yellow", 9.0),
    ]
    table = table_from(StoredTable("id", setup, "secret", 9.0, events))
    assert (table.setup.as_json, table.state.winners, table.played_at) == (setup, {1}, 5.0)


def test_a_doubtful_record_or_position_opens_with_warnings(http):
    opened = http.post("/api/records", content="Our hunt\ngame: treasure\nput_aside: ogre").json()
    found = [(each["line"], each["code"]) for each in opened["warnings"]]
    assert found == [(1, "left_out"), (3, "ogre_aside")]
    body = {"game": "treasure", "seats": [{}], "position": {"put_aside": "ogre"}}
    assert http.post("/api/tables", json=body).json()["warnings"][0]["code"] == "ogre_aside"
    plain = http.post("/api/records", content="Hit the Throttle:\ntrack: 5")
    assert (plain.status_code, "warnings" in plain.json()) == (201, False)
