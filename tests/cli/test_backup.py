from contextlib import closing

from playchest.store.database import Database
from playchest.store.location import locate
from tests.support.tables import ADA, Device


def test_the_key_comes_along_and_the_wrong_folder_makes_no_empty_backup(run, tmp_path, data_dir):
    refused = run("backup", "games.zip")
    assert (refused.returncode, "there is no database" in refused.stderr) == (2, True)
    assert not (tmp_path / "games.zip").exists()

    with closing(Database(locate(data_dir / "playchest.db"))):
        assert "Saved 0 games" in run("backup", "games.zip").stdout
    assert "is no backup" in run("backup", data_dir / "playchest.db").stderr
    other = tmp_path / "other"
    assert "Restored 0 games" in run("restore", "games.zip", PLAYCHEST_DATA_DIR=str(other)).stdout
    assert (other / "owner.key").read_bytes() == (data_dir / "owner.key").read_bytes()


def test_a_server_may_run_during_a_backup_but_not_during_a_restore(run, launch):
    server = launch("serve", "--no-browser", "--port", "0")
    Device.open(server.http, "treasure", [ADA])
    assert "Saved 1 game and" in run("backup", "games.zip").stdout
    refused = run("restore", "games.zip", "--replace")
    assert (refused.returncode, "playchest is running" in refused.stderr) == (2, True)
    server.kill()
    assert "Restored 1 game to" in run("restore", "games.zip", "--replace").stdout
