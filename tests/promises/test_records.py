"""The second promise, for the records that a release wrote."""

from pathlib import Path

import pytest

from tests.support.tables import Device

FILES = sorted(Path(__file__).parent.glob("*/record.txt"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.parent.name)
def test_a_downloaded_record_opens_with_its_position_players_and_date(http, file):
    opened = http.post("/api/records", content=file.read_bytes()).json()
    again = Device(http, opened["id"], opened["token"]).request("GET", "/record?players=1")
    assert again.text == file.read_text("utf-8")
