from contextlib import closing, nullcontext
from pathlib import Path

import pytest
from sqlalchemy import text

from playchest.store.data_folder import owner_key, write_whole
from playchest.store.database import Database
from playchest.store.engines import make_engine
from playchest.store.location import describe, locate
from playchest.store.sql import SqlStore
from playchest.tables.storage import StoredTable, StoreError, Ticket
from tests.support.programs import free_port


def test_a_database_can_have_any_path(tmp_path):
    file = tmp_path / "100% new" / "a#b.db"
    with closing(Database(locate(file))):
        assert file.exists()


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    file = tmp_path / "letter.txt"
    file.write_text("Dear Grandpa, " * 20)
    with pytest.raises(StoreError, match="not a database"):
        Database(locate(file))
    assert file.read_text() == "Dear Grandpa, " * 20


def test_a_location_is_a_path_or_a_url_whose_password_is_never_shown(tmp_path):
    file = tmp_path / "a.db"
    assert describe(locate(file)) == describe(locate(f"sqlite:///{file}")) == str(file.resolve())
    nobody_home = f"postgres://user:hunter2@127.0.0.1:{free_port()}/db?password=hunter2"
    for location in ("sqlite://", ":memory:", "mysql://u:hunter2@localhost/db", "://", nobody_home):
        with pytest.raises(StoreError) as refusal:
            Database(locate(location))
        assert "hunter2" not in str(refusal.value)


def test_the_owner_key_lasts_and_a_damaged_one_is_kept_and_replaced(tmp_path):
    told = []
    key = owner_key(tmp_path, told.append)
    assert (owner_key(tmp_path, told.append), told) == (key, [])
    for number, damage in enumerate((b"\xff", key[:20].encode(), b""), start=1):
        (tmp_path / "owner.key").write_bytes(damage)
        assert len(owner_key(tmp_path, told.append)) == len(key)
        assert (tmp_path / f"owner.key.damaged-{number}").read_bytes() == damage
        assert f"is kept as owner.key.damaged-{number}" in told.pop()


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[:-1000],
        lambda data: data[:-1024],
        lambda data: data[:-4096],
        lambda data: data[:1],
        lambda data: data[:-8192] + bytes(4096) + data[-4096:],
    ],
    ids=["1000 short", "1024 short", "a page short", "one byte", "a blank page"],
)
def test_a_damaged_database_is_refused_untouched(tmp_path, damage):
    file = tmp_path / "a.db"
    with closing(Database(locate(file))) as database:
        for name in map(str, range(30)):
            table = StoredTable(name, {"name": "Ada" * 100}, "secret", 1.0, [])
            SqlStore(database).create(table, [Ticket(name, (0,), token_hash=name)])
    file.write_bytes(damaged := damage(file.read_bytes()))
    with pytest.raises(StoreError, match=r"is damaged.*playchest restore FILE"):
        Database(locate(file))
    assert file.read_bytes() == damaged


def test_a_log_that_has_lost_its_database_is_kept(tmp_path):
    (log := tmp_path / "a.db-wal").write_bytes(b"the newest games")
    with pytest.raises(StoreError, match="only its -wal file is left"):
        Database(locate(tmp_path / "a.db"))
    assert log.read_bytes() == b"the newest games"


def test_a_libpq_string_names_a_postgresql_database(postgres, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    url = locate(postgres.new_database())
    words = f"host=127.0.0.1 port={url.query['port']} user=test dbname = {url.database}"
    location = locate(f"{words} password='a://b hunter2' sslmode=disable")
    assert (
        describe(location)
        == describe(url)
        == f"postgresql://test@127.0.0.1:{url.query['port']}/{url.database}"
    )
    with closing(Database(location)) as database:
        assert database.file is None
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("rest", ["colour=red", "port=high", "dbname='open"])
def test_a_faulty_libpq_string_is_refused_without_its_password(rest):
    with pytest.raises(StoreError, match="connection string") as refusal:
        locate(f"password=hunter2 {rest}")
    assert "hunter2" not in str(refusal.value)


def test_a_file_that_is_named_like_a_libpq_string_still_opens(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (file := tmp_path / "host=here dbname=games").touch()
    assert describe(locate(file.name)) == str(file.resolve())


def test_only_a_migration_may_keep_postgresql_waiting_for_long(postgres, monkeypatch):
    names, limits = ("idle_in_transaction_session_timeout", "lock_timeout"), []

    def note_limits(connection):
        limits.append([connection.scalar(text(f"SHOW {name}")) for name in names])

    monkeypatch.setattr("playchest.store.database.upgrade", note_limits)
    with closing(Database(locate(postgres.new_database()))) as database:
        limits.append([database.plain(f"SHOW {name}")[0][0] for name in names])
    assert limits == [["5min", "5min"], ["5s", "10s"]]


def test_a_commit_waits_for_the_drive_itself(tmp_path):
    with closing(Database(locate(tmp_path / "a.db"))) as database:
        assert database.plain("PRAGMA synchronous") == [(2,)]
        assert database.plain("PRAGMA fullfsync") == [(1,)]


@pytest.mark.parametrize(("refusals", "kept"), [(3, "new"), (100, "old")])
def test_a_file_that_a_scanner_holds_is_replaced_once_it_is_free(
    tmp_path, monkeypatch, refusals, kept
):
    (file := tmp_path / "game.txt").write_text("old")
    replace, held = Path.replace, iter(range(refusals))

    def replace_unless_held(draft, target):
        if next(held, None) is not None:
            raise PermissionError
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", replace_unless_held)
    monkeypatch.setattr("time.sleep", lambda _: None)
    with pytest.raises(PermissionError) if kept == "old" else nullcontext():
        write_whole(file, b"new")
    assert [each.read_text() for each in tmp_path.iterdir()] == [kept]


@pytest.mark.parametrize(
    "password", ["p@TAIL", "p@TAIL/x", "p@x:TAIL", "p@TAIL?a=b", "@@TAIL#", "p/TAIL"]
)
def test_a_password_with_an_at_sign_or_a_slash_is_never_taken_for_the_host(password):
    with pytest.raises(StoreError, match="write @ as %40") as refusal:
        locate(f"postgresql://ada:{password}@127.0.0.1:9/games")
    assert "TAIL" not in str(refusal.value)


@pytest.mark.parametrize(
    ("address", "meant"),
    [
        (
            "ada%40school:p%40ss@[::1]:5/games",
            {"user": "ada@school", "password": "p@ss", "host": "::1", "port": "5"},
        ),
        (
            "one:5,two:6/games?sslmode=require",
            {"host": "one,two", "port": "5,6", "sslmode": "require"},
        ),
        ("one,two/games", {"host": "one,two"}),
        ("%2Fvar%2Frun%2Fpostgresql/games", {"host": "/var/run/postgresql"}),
        ("/games?host=/tmp", {"host": "/tmp"}),
    ],
)
@pytest.mark.parametrize("scheme", ["postgres", "postgresql+psycopg"])
def test_a_url_means_what_it_does_to_libpq(scheme, address, meant):
    url = locate(f"{scheme}://{address}")
    given = {"user": url.username, "password": url.password, **url.query}
    assert ({key: given[key] for key in meant}, url.database) == (meant, "games")


@pytest.mark.parametrize("ports", ["{dead},{alive}", "{alive}"])
def test_of_two_hosts_the_one_that_answers_is_taken(postgres, ports):
    url = locate(postgres.new_database())
    ports = ports.format(dead=free_port(), alive=url.query["port"])
    location = locate(f"postgresql://test@/{url.database}?host=127.0.0.1,127.0.0.1&port={ports}")
    with closing(Database(location)) as database:
        assert database.plain("SELECT current_database()") == [(url.database,)]


@pytest.mark.parametrize("start", ["postgresql:", "postgres:/", "postgresql//"])
def test_a_mistyped_url_does_not_become_a_file_that_is_named_after_its_password(start):
    with pytest.raises(StoreError, match="cannot be read"):
        locate(f"{start}ada:hunter2@127.0.0.1/games")


@pytest.mark.parametrize("location", ["postgresql"], indirect=True)
@pytest.mark.parametrize("where", ["nowhere", "url", "environment", "service"])
def test_the_users_own_connect_timeout_stands(location, where, tmp_path, monkeypatch):
    (tmp_path / "services").write_text("[own]\nconnect_timeout=77\n")
    monkeypatch.setenv("PGSERVICEFILE", str(tmp_path / "services"))
    if where == "environment":
        monkeypatch.setenv("PGCONNECT_TIMEOUT", "77")
    query = {"url": "?connect_timeout=77", "service": "?service=own"}.get(where, "")
    with make_engine(locate(location + query)).connect() as link:
        used = {each.keyword: each.val for each in link.connection.pgconn.info}
    assert used[b"connect_timeout"] == (b"5" if where == "nowhere" else b"77")
