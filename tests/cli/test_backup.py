from contextlib import closing

from playchest.store.database import Database
from playchest.store.location import locate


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
