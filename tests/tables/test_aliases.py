"""Seats whose names stay on the host's device."""

from playchest.tables.repository import table_from
from tests.support.tables import BEN, REMOTE, Device, on_both_databases

ZELDA = {"name": "Zelda", "picture": "fox"}


def give_alias(device, seat):
    return device.request("PUT", f"/seats/{seat}/alias", json={"alias": "c1"})


@on_both_databases
def test_a_name_is_erased_and_nothing_else_changes(http, store, clock):
    host = Device.open(http, "treasure", [ZELDA, BEN, REMOTE])
    host.play("draw")
    host.reseat(1, bot="steady")
    guest, before = host.invite(2), host.look()
    clock.now += 100
    assert [give_alias(*each).status_code for each in ((guest, 0), (host, 3))] == [403, 422]
    assert give_alias(host, 0).status_code == 204
    before["seats"][0] |= {"name": "", "alias": "c1"}
    assert host.look() == before
    assert "Zelda" not in repr(store.load(host.id))
    assert table_from(store.load(host.id)).setup.as_json["seats"] == before["seats"]


def test_an_erased_name_is_in_no_byte_of_the_file(http, store, location):
    give_alias(Device.open(http, "treasure", [ZELDA]), 0)
    store.database.checkpoint()
    assert b"Zelda" not in store.database.file.read_bytes()


def test_a_guests_name_is_erased_from_the_party_too_which_then_knows_her_alias(http):
    host = Device.open(http, "treasure", [BEN, ZELDA | REMOTE])
    assert [(each["name"], each["alias"]) for each in host.party()["guests"]] == [("Zelda", "")]
    give_alias(host, 1)
    assert [(each["name"], each["alias"]) for each in host.party()["guests"]] == [("", "c1")]


def test_an_alias_follows_its_seat_to_a_rematch_and_through_a_record(http):
    host = Device.open(http, "treasure", [{"alias": "c1"}, REMOTE])
    record = host.request("GET", "/record?players=1").text
    reopened = host.admitted(http.post("/api/records", content=record))
    assert [each.look()["seats"][0]["alias"] for each in (host.rematch(), reopened)] == ["c1"] * 2
