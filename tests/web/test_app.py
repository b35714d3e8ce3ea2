import mimetypes

import pytest

from playchest.tables.storage import StoreError
from playchest.web.client_files import CLIENT, MEDIA_TYPES, client_routes, for_the_browser
from playchest.web.rate_limits import Buckets
from tests.support.tables import ADA, Device
from tools import client_api


def test_every_client_file_is_served_with_a_type_of_our_own(http, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))
    files = [file for file in CLIENT.rglob("*") if file.is_file() and file.suffix != ".ts"]
    assert any(file.suffix == ".js" for file in files)
    for file in files:
        answer = http.get(file.relative_to(CLIENT).as_posix())
        assert answer.headers["Content-Type"] == MEDIA_TYPES[file.suffix]
        assert answer.content == for_the_browser(file.read_bytes(), file.suffix)


def test_the_page_is_revalidated_and_has_a_strict_policy(http):
    page = http.get("/")
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert page.headers["Cache-Control"] == "no-cache"
    for known in (page.headers["ETag"], f"W/{page.headers['ETag']}"):  # a proxy may weaken it
        assert http.get("/", headers={"If-None-Match": known}).status_code == 304
    assert http.get("/", headers={"If-None-Match": '"older"'}).status_code == 200


@pytest.mark.parametrize(
    ("host", "sources"),
    [
        ("192.168.1.5:8642", "'self' ws://192.168.1.5:8642 wss://192.168.1.5:8642"),
        ("localhost:1; script-src *", "'self'"),
    ],
)
def test_the_policy_names_the_live_connection_for_older_safaris(http, host, sources):
    page = http.get("/", headers={"Host": host})
    assert f"connect-src {sources};" in page.headers["Content-Security-Policy"]
    assert "connect-src" not in page.text


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "127.0.0.1:8642", "Origin": "http://127.0.0.1:8642"}, 200),
        ({"Host": "[::1]:8642"}, 200),
        ({"Host": "rebound.example"}, 400),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_other_sites_are_kept_out(http, headers, status):
    assert http.get("/api/games", headers=headers).status_code == status


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"", 422),
        (b"\xff", 422),
        (b"[" * 60_000, 422),
        (b'{"game": "\\ud800", "seats": [{}]}', 422),
        (b'{"game": "treasure", "seats": [{}], "bot_delay": NaN}', 422),
        (b'{"game": "treasure", "seats": [{}]}'.ljust(64 * 1024), 201),
        (b" " * 2_000_000, 413),
    ],
    ids=lambda value: str(value)[:20],
)
def test_odd_bodies(http, body, status):
    assert http.post("/api/tables", content=body).status_code == status


def test_a_bad_query_is_malformed(http):
    host = Device.open(http, "treasure", [ADA])
    assert host.request("GET", params={"since": "-1"}).json()["code"] == "malformed"


def test_a_move_that_cannot_be_stored_is_refused_and_can_be_sent_again(http, store, monkeypatch):
    host = Device.open(http, "treasure", [ADA])

    def full(*_):
        raise StoreError("the disk of db.internal is full", "the disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(store, "append", full)
        refused = host.send("draw", 5)
    assert refused.status_code == 503
    assert refused.json()["detail"].endswith(": the disk is full")
    assert host.send("draw", 5).status_code == 200


def test_the_description_lists_every_route_of_the_api(http):
    paths = http.get("/openapi.json").json()["paths"]
    described = {(method.upper(), path) for path in paths for method in paths[path]}
    files = {route.path for route in client_routes()}
    routes = [route for route in http.app.routes if route.path not in files]
    served = {(method, each.path) for each in routes for method in getattr(each, "methods", ())}
    assert described == {route for route in served if route[0] != "HEAD"}


def test_a_bucket_refills_at_its_rate_and_for_each_key_alone(clock):
    buckets = Buckets(rate=2, burst=3, clock=clock)
    assert [buckets.take("a") for _ in range(4)] == [True, True, True, False]
    assert buckets.take("b")
    clock.now += 1
    assert [buckets.take("a") for _ in range(3)] == [True, True, False]


def test_the_clients_routes_and_types_are_those_of_the_table_of_operations():
    written = {name: (client_api.FOLDER / name).read_text("utf-8") for name in client_api.files()}
    assert written == client_api.files(), "run make format"


def test_answers_are_the_same_without_orjson(http, monkeypatch):
    usual = http.get("/api/games").json()
    monkeypatch.setattr("playchest.web.json_io.orjson", None)
    assert http.get("/api/games").json() == usual
