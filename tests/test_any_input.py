"""Whatever a reader is given, it gives a result that can be used, or a clear refusal."""

import io
import re
import sqlite3
import warnings
from contextlib import closing, suppress
from pathlib import Path
from zipfile import ZipFile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from playchest import RecordError, load, read_record, write_record
from playchest.games import GAMES
from playchest.store.backup import games_in, make_backup, opened_backup, restore
from playchest.store.location import locate
from playchest.tables.storage import StoreError
from playchest.web.settings import Limits, Settings
from tests.support.games import playthrough
from tests.support.tables import ADA, OWNER_KEY, REMOTE, Device

POSITIONS = {
    "throttle": {"cars": "red 4, blue 2, green 8", "turn": "1", "dice_left": "2"},
    "treasure": {
        "paths": "A0 ES, B0 ESW, B1 NS",
        "keys_at": "C5, E2, F6",
        "snacks_at": "B2",
        "snacks_held": "0",
        "ogre": "2",
        "put_aside": "bend, 2 forks",
        "turn": "0",
    },
}
AFTERWARDS = {"throttle": "deal ? ?\ndeal red blue\ndice red green", "treasure": "card fork"}
RECORDS = [
    *(file.read_text("utf-8") for file in Path(__file__).parent.glob("promises/*/record.txt")),
    *(write_record(playthrough(load(name), 1)[at]) for name in GAMES for at in (12, -1)),
    *(
        "\n".join([f"game: {name}", *map(": ".join, lines.items()), AFTERWARDS[name]])
        for name, lines in POSITIONS.items()
    ),
]


def tokens_of(text):
    return re.findall(r"\w+|\W", text)


ODD = ["", "?", "none", "0", "-1", "99", "9" * 5000, "1e999", "NaN", "null", "\0", "\u00b2", "A7"]
TOKENS = st.sampled_from(ODD + sorted(set(tokens_of("".join(RECORDS))))) | st.text(max_size=3)


@st.composite
def spoilt(draw, whole):
    """Text from nothing seldom gets past a reader's first line, so a few places are changed."""
    pieces = whole.splitlines(keepends=True) if draw(st.booleans()) else tokens_of(whole)
    for _ in range(draw(st.integers(0, 3))):
        places = st.integers(0, len(pieces) - 1)
        pieces[draw(places)] = draw(TOKENS | places.map(pieces.__getitem__))
    return "".join(pieces)


def spoilt_bytes(draw, whole):
    at = draw(st.integers(0, len(whole)))
    patch = draw(st.binary(min_size=1, max_size=4))
    return whole[:at] + (b"" if draw(st.booleans()) else patch + whole[at + len(patch) :])


thoroughly = settings(
    max_examples=3 * settings.default.max_examples,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)


@thoroughly
@given(st.sampled_from(RECORDS).flatmap(spoilt))
def test_a_record_that_opens_is_written_and_read_as_the_same_game(text):
    with warnings.catch_warnings(action="ignore"):
        try:
            state = read_record(text)
        except RecordError as error:
            message = str(error)
        else:
            assert read_record(write_record(state)) == state
            return
    assert message.isprintable()
    assert len(message) < 500


@pytest.fixture
def server_settings():
    return Settings("identity", limits=Limits(per_address=False))


def try_out(http, answer):
    if answer.status_code != 201:
        assert (answer.status_code, len(answer.json()["detail"]) < 500) == (422, True)
        return
    host = Device(http, answer.json()["id"], answer.json()["token"])
    for path in ("", "/record", "/suggestion"):
        assert host.request("GET", path).status_code in (200, 403, 409)
    assert http.post("/api/shelf", json={"tokens": [host.token]}).status_code == 200


@thoroughly
@given(text=st.sampled_from(RECORDS).flatmap(spoilt))
def test_a_record_gives_a_table_or_422(http, text):
    try_out(http, http.post("/api/records", content=text.encode()))


@pytest.mark.parametrize("game", POSITIONS)
@thoroughly
@given(data=st.data())
def test_a_position_gives_a_table_or_422(http, game, data):
    lines = {name: st.just(line) | spoilt(line) for name, line in POSITIONS[game].items()}
    position = data.draw(st.fixed_dictionaries({}, optional=lines))
    table = {"game": game, "seats": [ADA, ADA], "position": position}
    table["entered_by_hand"] = data.draw(st.booleans())
    try_out(http, http.post("/api/tables", json=table))


@pytest.fixture
def backup_parts(http, location):
    Device.open(http, "throttle", [ADA, REMOTE])
    with ZipFile(io.BytesIO(make_backup(locate(location), OWNER_KEY)[0])) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(parts):
    with ZipFile(content := io.BytesIO(), "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return content.getvalue()


SCHEMA_CHANGES = [
    "DROP TABLE events",
    "DROP TABLE alembic_version",
    "DELETE FROM tables",
    "DELETE FROM alembic_version",
    "UPDATE alembic_version SET version_num = '0001'",
    "UPDATE alembic_version SET version_num = '9999'",
    "UPDATE tables SET kept = 'often', changed_at = 'once'",
]


def altered(games, statement):
    with closing(sqlite3.connect(":memory:")) as copy:
        copy.deserialize(games[:18] + b"\1\1" + games[20:])  # marked as a file with no log
        copy.executescript(statement)
        return copy.serialize()


def spoilt_backup(draw, parts):
    whole, games, manifest = zipped(parts), parts["games.db"], parts["manifest.json"].decode()
    match draw(st.sampled_from(["archive", "directory", "manifest", "games", "schema"])):
        case "archive":
            return spoilt_bytes(draw, whole)
        case "directory":  # which no checksum guards
            start = whole.index(b"PK\1\2")
            return whole[:start] + spoilt_bytes(draw, whole[start:])
        case "manifest":
            return zipped(parts | {"manifest.json": draw(spoilt(manifest))})
        case "games":
            return zipped(parts | {"games.db": spoilt_bytes(draw, games)})
    return zipped(parts | {"games.db": altered(games, draw(st.sampled_from(SCHEMA_CHANGES)))})


@thoroughly
@given(data=st.data())
def test_a_backup_is_restored_whole_or_changes_nothing(backup_parts, store, tmp_path, data):
    (file := tmp_path / "games.zip").write_bytes(spoilt_backup(data.draw, backup_parts))
    with suppress(StoreError), opened_backup(file) as backup:
        restore(backup, store.database, may_replace=True)
    assert games_in(store.database) == 1
