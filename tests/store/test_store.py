"""The store's promises, on both kinds of database."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import MetaData, create_engine, text

from playchest.store import schema
from playchest.store.database import Database
from playchest.store.location import locate
from playchest.store.upgrade import upgrade
from playchest.tables.storage import MOVE, Conflict, Event, StoredTable, StoreError, Ticket
from tests.support.tables import Device, as_far_as, on_both_databases

pytestmark = on_both_databases

ROLL = Event(MOVE, 0, "roll", 2.0)
TABLE = StoredTable("t", {"name": "Zoë'); --"}, "secret", 1.0, [ROLL])
STORED = Path(__file__).with_name("stored")
REVISIONS = [f"{number:04}" for number in range(1, int(schema.REVISION) + 1)]
SAMPLES = [STORED / f"{revision}.sql" for revision in REVISIONS]
SAMPLES += sorted(Path(__file__).parents[1].glob("promises/*/database.sql"))


@pytest.fixture
def sql(location):
    engine = create_engine(locate(location))
    with engine.connect() as connection:
        yield connection
    engine.dispose()


def test_the_migrations_make_todays_schema(store, sql):
    context = MigrationContext.configure(sql)
    assert context.get_current_revision() == schema.REVISION
    assert compare_metadata(context, schema.metadata) == []


def test_processes_that_start_together_migrate_once(location):
    with ThreadPoolExecutor(2) as pool:
        databases = list(pool.map(Database, [locate(location)] * 2))
    for database in databases:
        with closing(database):
            assert database.read(text("SELECT * FROM alembic_version")) == [(schema.REVISION,)]


def test_a_table_comes_back_as_it_was_stored(store):
    ticket = Ticket("t", (0, 2), host=True, token_hash="hash")
    store.create(TABLE, [ticket])
    assert store.load("t") == TABLE
    assert [store.ticket("hash")] == store.tickets_at("t") == [ticket]
    assert store.load("other") is store.ticket("other") is None


def test_events_are_stored_all_or_none(store):
    store.create(TABLE, [Ticket("t", (0,))])
    store.append("t", 2, [ROLL], False)
    with pytest.raises(Conflict):
        store.append("t", 1, [ROLL, ROLL], False)
    assert len(store.load("t").events) == 2


def test_a_batch_is_stored_all_or_none(store):
    def create_twice():
        with store.batch():
            store.create(TABLE, [])
            store.create(TABLE, [])

    with pytest.raises(Conflict):
        create_twice()
    assert store.load("t") is None


def test_deleting_a_table_leaves_nothing_behind(store):
    store.create(TABLE, [Ticket("t", (0,), token_hash="hash")])
    store.delete("t")
    assert (store.load("t"), store.events_from("t", 0), store.ticket("hash")) == (None, [], None)


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("UPDATE alembic_version SET version_num = '9999'", "newer playchest"),
        ("DROP TABLE tickets", "another program"),
    ],
)
def test_a_database_that_is_not_ours_is_refused_untouched(location, sql, statement, cause):
    def contents():
        found = MetaData()
        found.reflect(sql)
        return {name: sql.execute(table.select()).all() for name, table in found.tables.items()}

    Database(locate(location)).close()
    sql.execute(text(statement))
    sql.commit()
    before = contents()
    with pytest.raises(StoreError, match=cause):
        Database(locate(location))
    assert contents() == before


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_a_database_of_each_version_opens_whole(request, location, sql, sample):
    """The .sql was dumped from that version's SQLite file, and the .json is what it answered."""
    http = restore(sample, request, location, sql)
    expected = json.loads(sample.with_suffix(".json").read_text("utf-8"))
    for then in expected["devices"]:
        token = then.pop("token")
        now = Device(http, then["id"], token).look()
        assert as_far_as(now, then) == then
        for over in (True, False):
            shelf = http.post("/api/shelf", json={"tokens": [token], "over": over}).json()
            assert [each["id"] for each in shelf["tables"]].count(then["id"]) == (
                over == then["over"]
            )
    assert http.post("/api/join", json={"code": expected["unused_code"]}).status_code == 200
    assert request.getfixturevalue("tables").hosting.expire(-1) == 0


def test_a_released_chain_of_rematches_becomes_a_party(request, location, sql):
    """Of four games the second was deleted, and in it one guest's seat had gone to a newcomer."""
    sample = Path(__file__).parents[1] / "promises/8d19e2d/rematches.sql"
    http = restore(sample, request, location, sql)
    then = json.loads(sample.with_suffix(".json").read_text("utf-8"))
    last = then["last"]
    seats = {token: [0] for token in then["hosts"]} | {token: [1] for token in then["oma"]}
    seats |= {then["opa"]: [2], then["newcomer"]: [4], then["onlooker"]: []}
    for token, held in seats.items():
        device = Device(http, last, token)
        assert (device.party()["table"], device.look()["held"]) == (last, held)
    assert Device(http, last, then["replaced"]).request("GET").status_code == 404
    assert Device(http, then["first"], then["replaced"]).look()["held"] == [4]
    assert Device(http, *then["alone"]).look()["host"]

    links = (then["omas_link"], then["onlookers_link"], {"code": then["unused_code"]})
    joined = [device.admitted(http.post("/api/join", json=link)) for link in links]
    assert [(each.id, each.look()["held"]) for each in joined] == [
        (last, s) for s in ([1], [], [3])
    ]
    guests = Device(http, last, then["hosts"][0]).party()["guests"]
    assert [each["picture"] for each in guests if each["name"] == "Oma"] == ["owl"]


def restore(sample, request, location, sql):
    """Gives a client of the server that then starts on it."""
    is_file = "://" not in location
    with closing(sqlite3.connect(location if is_file else ":memory:")) as dump:
        dump.executescript(sample.read_text("utf-8"))
        if not is_file:
            copy_into_postgres(dump, sql)
    return request.getfixturevalue("http")


def copy_into_postgres(dump, sql):
    [(revision,)] = dump.execute("SELECT version_num FROM alembic_version")
    upgrade(sql, revision)
    then = MetaData()
    then.reflect(sql, only=lambda name, _: name in schema.metadata.tables)
    dump.row_factory = sqlite3.Row
    for table in then.sorted_tables:
        for row in dump.execute(f"SELECT * FROM {table}"):
            sql.execute(table.insert(), dict(row))
        if table.name in ("tickets", "credentials"):  # their counters, as a real dump has them
            sql.execute(text(f"SELECT setval('{table}_id_seq', 1000)"))
    sql.commit()
