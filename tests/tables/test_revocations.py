"""Why a token or a code stopped working."""

import pytest

from playchest.tables.party_storage import REVOCATION_SECONDS
from tests.support.tables import ADA, BOT, REMOTE, Device, on_both_databases

pytestmark = on_both_databases

CHANGES = {"replaced": REMOTE, "robot": BOT, "host": {}, "deleted": None}


def change(host, cause):
    sitter = CHANGES[cause]
    answer = (
        host.request("DELETE") if sitter is None else host.request("PUT", "/seats/1", json=sitter)
    )
    answer.raise_for_status()


def refusal(answer):
    return answer.status_code, answer.json()["code"], answer.json().get("cause")


@pytest.mark.parametrize("cause", CHANGES)
def test_a_guests_token_and_link_give_the_cause(http, cause):
    host = Device.open(http, "treasure", [ADA, REMOTE])
    link, guest = {"code": host.invites["1"]}, host.invite(1)
    assert refusal(http.post("/api/join", json=link)) == (404, "no_invitation", "used")
    change(host, cause)
    assert refusal(guest.request("GET")) == (401, "unknown_token", cause)
    assert refusal(http.post("/api/join", json=link)) == (404, "no_invitation", cause)


@pytest.mark.parametrize("cause", CHANGES)
def test_a_guest_who_follows_a_rematch_late_gets_the_cause(http, cause):
    host = Device.open(http, "treasure", [ADA, REMOTE])
    guest = host.invite(1)
    change(host.rematch(), cause)
    expected = (401, "unknown_token") if cause == "replaced" else (404, "no_invitation")
    assert refusal(guest.request("POST", "/rematch")) == (*expected, cause)


def test_the_cause_is_the_one_that_holds_now(http):
    host = Device.open(http, "treasure", [ADA, REMOTE])
    guest = host.invite(1)
    for cause in ("robot", "host", "replaced"):
        change(host, cause)
        assert refusal(guest.request("GET"))[2] == cause


def test_a_cause_is_dropped_in_time_and_a_strange_token_has_none(http, clock):
    old, new = (Device.open(http, "treasure", [ADA]) for _ in range(2))
    change(old, "deleted")
    clock.now += REVOCATION_SECONDS + 1
    change(new, "deleted")
    causes = [refusal(each.request("GET"))[2] for each in (old, new, Device(http, new.id, "x"))]
    assert causes == [None, "deleted", None]
