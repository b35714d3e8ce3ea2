"""Asking the shelf for some of the tables."""

from playchest import write_record
from playchest.tables.shelf import SHELF_PAGE
from tests.support.games import hunt, lay, ogres
from tests.support.tables import ADA, OWNER_KEY, Device, on_every_store

pytestmark = on_every_store


def open_record(http, state, **headers):
    opened = http.post("/api/records", content=write_record(state), headers=headers).json()
    return Device(http, opened["id"], opened["token"])


def shelf(http, *tokens, **selection):
    return http.post("/api/shelf", json={"tokens": tokens, **selection}).json()


def ids(page):
    return [table["id"] for table in page["tables"]]


def test_an_unfinished_game_is_found_behind_any_number_of_finished_ones(http, clock):
    child, others = Device.open(http, "treasure", [ADA]), []
    for _ in range(SHELF_PAGE + 1):
        clock.now += 1
        others.append(open_record(http, ogres(hunt(), 8)))
    for tokens in ([OWNER_KEY], [each.token for each in (child, *others)]):
        unfinished = shelf(http, *tokens, over=False)
        assert (ids(unfinished), unfinished["more"]) == ([child.id], False)
        assert ids(shelf(http, *tokens, over=True, skip=SHELF_PAGE)) == [others[0].id]


def test_a_game_moves_to_the_finished_ones_as_it_ends(http):
    stuck = open_record(http, lay(hunt(), "A0 NW"))
    assert ids(shelf(http, stuck.token, over=False)) == [stuck.id]
    stuck.request("POST", "/resignation", json={"version": stuck.look()["version"]})
    assert [ids(shelf(http, stuck.token, over=over)) for over in (False, True)] == [[], [stuck.id]]


def test_the_owner_can_ask_for_their_own_games(http):
    own, _ = (
        open_record(http, hunt(), Authorization=f"Bearer {OWNER_KEY}"),
        open_record(http, hunt()),
    )
    assert ids(shelf(http, OWNER_KEY, by_owner=True)) == [own.id]


def test_an_opened_record_is_marked_until_it_is_played_on(http, clock):
    opened = open_record(http, hunt())
    branch = opened.admitted(opened.request("POST", "/branches", json={"moves": 5}))

    def marks():
        return [
            shelf(http, each.token)["tables"][0]["unplayed_record"] for each in (opened, branch)
        ]

    assert marks() == [True, False]
    clock.now += 1
    opened.play("draw")
    assert marks() == [False, False]
