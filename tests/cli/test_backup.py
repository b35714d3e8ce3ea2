from contextlib import closing

from playchest.store.data_folder import owner_key
from playchest.store.database import Database
from playchest.store.location import locate
from tests.support.tables import ADA, Device


def test_the_key_comes_along_and_the_wrong_folder_makes_no_empty_backup(run, tmp_path, data_dir):
    refused = run("backup", "games.zip")
    assert (refused.returncode, "there is no database" in refused.stderr) == (2, True)
    assert not (tmp_path / "games.zip").exists()

    owner_key(data_dir, print)
    with closing(Database(locate(data_dir / "playchest.db"))):
        assert "Saved 0 games and the owner's key" in run("backup", "games.zip").stdout
    assert "is no backup" in run("backup", data_dir / "playchest.db").stderr
    other = tmp_path / "other"
    assert "Restored 0 games" in run("restore", "games.zip", PLAYCHEST_DATA_DIR=str(other)).stdout
    assert (other / "owner.key").read_bytes() == (data_dir / "owner.key").read_bytes()


def test_without_a_key_none_is_made_up_and_a_restore_keeps_its_own(run, tmp_path, data_dir):
    Database(locate(tmp_path / "games.db")).close()
    saved = run("backup", "games.zip", "--db", "games.db")
    assert "Saved 0 games in" in saved.stdout
    assert "has no owner's key" in saved.stderr
    assert list(data_dir.iterdir()) == []

    key = owner_key(data_dir, print)
    assert "key" not in run("restore", "games.zip").stdout.rpartition("playchest.db")[2]
    assert owner_key(data_dir, print) == key


def test_a_server_may_run_during_a_backup_but_not_during_a_restore(run, launch, tmp_path, data_dir):
    server = launch("serve", "--no-browser", "--port", "0")
    Device.open(server.http, "treasure", [ADA])
    assert "Saved 1 game and" in run("backup", "games.zip").stdout
    options, elsewhere = ("--replace", "--db", data_dir / "playchest.db"), str(tmp_path / "other")
    refused = run("restore", "games.zip", *options, PLAYCHEST_DATA_DIR=elsewhere)
    assert (refused.returncode, "playchest is running" in refused.stderr) == (2, True)
    server.kill()
    assert "Restored 1 game to" in run("restore", "games.zip", "--replace").stdout
