"""A server's backup, between both kinds of database."""

import time
from contextlib import closing
from itertools import count
from random import Random

import pytest
from sqlalchemy import select

from playchest.store import backup as backups
from playchest.store.backup import games_in, make_backup, opened_backup, restore
from playchest.store.database import Database
from playchest.store.location import locate
from playchest.store.schema import metadata
from playchest.store.sql import SqlStore
from playchest.tables.service import Tables
from playchest.tables.setup import Setup
from playchest.tables.storage import StoreError
from tests.support.tables import ADA, REMOTE, on_both_databases

KEY = "k" * 32


def open_table(database, seed):
    tables = Tables(SqlStore(database), time.time, Random(seed), KEY)
    setup = Setup.from_request({"game": "throttle", "seats": [ADA, REMOTE]}, {})
    return tables.hosting.open(setup, kept=True)


def look(database, opened):
    tables = Tables(SqlStore(database), time.time, Random(1), KEY)
    return tables.playing.look(tables.auth.admit(opened["token"], opened["id"]))


def saved(url, file):
    file.write_bytes(make_backup(url, KEY)[0])
    return file


@on_both_databases
def test_games_and_guests_go_there_and_back_and_none_is_given_up_unasked(location, tmp_path):
    url, other = locate(location), locate(tmp_path / "other.db")
    with closing(Database(url)) as first, closing(Database(other)) as second:
        opened = open_table(first, 1)
        with opened_backup(saved(url, tmp_path / "1.zip")) as backup:
            assert (backup.games, backup.owner_key) == (1, KEY)
            restore(backup, second, may_replace=False)
        assert look(second, opened) == look(first, opened)

        open_table(first, 2)
        with opened_backup(saved(other, tmp_path / "2.zip")) as backup:
            with pytest.raises(StoreError, match="--replace"):
                restore(backup, first, may_replace=False)
            assert games_in(first) == 2
            restore(backup, first, may_replace=True)
        assert look(first, opened) == look(second, opened)
        open_table(first, 3)
        assert games_in(first) == 2
        guests = Tables(SqlStore(first), time.time, Random(4), KEY).auth
        assert guests.join(opened["invites"]["1"])["id"] == opened["id"]


@on_both_databases
def test_a_backup_holds_one_moment_though_games_go_on(location, tmp_path, monkeypatch):
    def rows_of(database):
        return [sorted(map(repr, database.read(select(each)))) for each in metadata.sorted_tables]

    def copy_while_others_play(*given):
        open_table(database, next(seeds))
        copy_rows(*given)

    copy_rows, seeds = backups._copy_rows, count()
    monkeypatch.setattr(backups, "_copy_rows", copy_while_others_play)
    monkeypatch.setattr(backups, "_ROWS_AT_ONCE", 2)
    with closing(Database(url := locate(location))) as database:
        for _ in range(3):
            open_table(database, next(seeds))
        before = rows_of(database)
        with opened_backup(saved(url, tmp_path / "games.zip")) as backup:
            assert (backup.games, rows_of(backup.database)) == (3, before)
        assert games_in(database) > 3


@on_both_databases
def test_nothing_is_restored_while_another_has_the_database_open(location, tmp_path):
    with closing(Database(url := locate(location))) as servers, closing(Database(url)) as own:
        file = saved(url, tmp_path / "empty.zip")
        open_table(servers, 1)
        with opened_backup(file) as backup:
            with pytest.raises(StoreError, match="playchest is running"):
                restore(backup, own, may_replace=True)
            open_table(servers, 2)
            assert games_in(servers) == 2
            servers.close()
            restore(backup, own, may_replace=True)
        assert games_in(servers) == 0


def test_a_file_that_is_cut_or_spoilt_anywhere_is_refused(tmp_path):
    with closing(Database(url := locate(tmp_path / "games.db"))) as database:
        open_table(database, 1)
    whole, file = make_backup(url, KEY)[0], tmp_path / "spoilt.zip"
    middle = len(whole) // 2
    for content in (
        b"",
        b"game: throttle",
        whole[:middle],
        whole[:-30],
        whole[:middle] + bytes(40) + whole[middle + 40 :],
    ):
        file.write_bytes(content)
        with pytest.raises(StoreError, match="no backup"), opened_backup(file):
            pass
