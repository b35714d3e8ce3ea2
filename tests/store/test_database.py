import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from playchest.store import schema
from playchest.store.database import Database, database_file
from playchest.store.folder import owner_key
from playchest.tables.stored import MOVE, Conflict, Event, StoredTable, StoreError, Ticket

ROLL = Event(MOVE, 0, "roll", 2.0)
TABLE = StoredTable("t", {"name": "Zoë'); --"}, "secret", 1.0, [ROLL])


def run_sql(file, statement):
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute(statement)


def test_the_migrations_make_todays_schema(tmp_path):
    with (
        closing(Database(tmp_path / "100% new" / "a?b.db")) as database,
        database.reading() as link,
    ):
        context = MigrationContext.configure(link)
        assert context.get_current_revision() == schema.REVISION
        assert compare_metadata(context, schema.metadata) == []


def test_a_table_comes_back_as_it_was_stored(store):
    ticket = Ticket("t", (0, 2), host=True, token_hash="hash")
    store.create(TABLE, [ticket])
    assert store.load("t") == TABLE
    assert store.ticket("hash") == store.host_ticket("t") == ticket
    assert store.load("other") is store.ticket("other") is None


def test_events_are_stored_all_or_none(store):
    store.create(TABLE, [Ticket("t", (0,))])
    store.append("t", 2, [ROLL])
    with pytest.raises(Conflict):
        store.append("t", 1, [ROLL, ROLL])
    assert len(store.load("t").events) == 2


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("UPDATE alembic_version SET version_num = '9999'", "newer playchest"),
        ("DROP TABLE tickets", "another program"),
    ],
)
def test_a_database_that_is_not_ours_is_refused_untouched(tmp_path, statement, cause):
    file = tmp_path / "other.db"
    Database(file).close()
    run_sql(file, statement)
    before = file.read_bytes()
    with pytest.raises(StoreError, match=cause):
        Database(file)
    assert file.read_bytes() == before


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    file = tmp_path / "letter.txt"
    file.write_text("Dear Grandpa, " * 20)
    with pytest.raises(StoreError, match="not a database"):
        Database(file)
    assert file.read_text() == "Dear Grandpa, " * 20


def test_a_location_is_a_path_or_an_sqlite_url(tmp_path):
    file = tmp_path / "a.db"
    assert database_file(str(file)) == database_file(f"sqlite:///{file}") == file.resolve()
    for location in ("sqlite://", ":memory:", "mysql://user:hunter2@localhost/db", "://"):
        with pytest.raises(StoreError) as refusal:
            database_file(location)
        assert "hunter2" not in str(refusal.value)


def test_the_owner_key_lasts_and_a_damaged_one_is_replaced(tmp_path):
    key = owner_key(tmp_path)
    assert owner_key(tmp_path) == key
    (tmp_path / "owner.key").write_bytes(b"\xff")
    assert len(owner_key(tmp_path)) == len(key)
