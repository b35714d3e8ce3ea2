import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.support.tables import ADA, BOT, REMOTE, Device

TABLE = {"game": "treasure", "seats": [ADA]}


@pytest.mark.thorough
def test_a_classroom_of_thirty_fits_behind_one_address(serve):
    http = serve().http
    with ExitStack() as stack:
        for _ in range(30):
            for path in ("/", "/api/games", "/api/network"):
                http.get(path).raise_for_status()
            first = Device.open(http, "throttle", [ADA, REMOTE, BOT])
            guest = first.invite(1)
            for child in (first, guest, first.rematch(), guest.rematch()):
                stack.enter_context(child.live()).next("snapshot")
            first.play(first.play("roll")["moves"][0])


def test_an_operator_sets_the_limits_and_each_is_refused_by_name(serve):
    limits = {"MAX_TABLES_PER_MINUTE": 2, "MAX_LIVE_PER_ADDRESS": 1, "MAX_BODY_BYTES": 100}
    http = serve(**limits).http
    host = Device.open(http, "treasure", [ADA])
    too_large = http.post("/api/join", content=" " * 101)
    assert (too_large.status_code, "100 bytes" in too_large.json()["detail"]) == (413, True)
    refused = [http.post("/api/tables", json=TABLE) for _ in range(6)][-1]
    assert (refused.status_code, refused.headers["Retry-After"]) == (429, "1")
    assert "2 new tables a minute" in refused.json()["detail"]
    with host.live() as first:
        first.next("snapshot")
        with host.live() as second:
            assert second.next("refused")["status"] == 429

    http = serve(MAX_REQUESTS_PER_SECOND=1).http
    assert 429 in [http.get("/api/games").status_code for _ in range(50)]
    assert http.get("/healthz").status_code == 200


def test_rate_limits_can_be_lifted_but_the_servers_own_stays(serve):
    http = serve(
        RATE_LIMITS="off", MAX_REQUESTS_PER_SECOND=1, MAX_TABLES_PER_MINUTE=1, MAX_LIVE=1
    ).http
    host = [Device.open(http, "treasure", [ADA]) for _ in range(20)][-1]
    with host.live() as first:
        first.next("snapshot")
        with host.live() as second:
            assert "this server" in second.next("refused")["detail"]


@pytest.mark.thorough
def test_schemathesis_finds_no_fault(serve, tmp_path):
    server = serve(RATE_LIMITS="off")
    host = Device.open(server.http, "throttle", [ADA, ADA, REMOTE])
    (tmp_path / "schemathesis.toml").write_text(f"""
        [dictionaries.tables]
        values = ["{host.id}"]
        [parameters]
        "path.table_id" = {{ dictionary = "tables", probability = 0.8 }}
    """)
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"]
    command += ["--header", f"Authorization: Bearer {host.token}", "--checks", "all"]
    # The schema cannot say which options, moves and versions a table takes at that moment.
    command += ["--exclude-checks", "positive_data_acceptance"]
    command += ["--seed", "1", "--max-examples", "25", "--generation-database", "none"]
    command += ["--phases", "coverage,fuzzing", "--suppress-health-check", "all", "--no-color"]
    # Deleting comes last, or every other route would find no table.
    for only in ("--exclude-method", "--include-method"):
        run = subprocess.run(
            [*command, only, "DELETE"], cwd=tmp_path, capture_output=True, text=True, timeout=300
        )
        assert run.returncode == 0, run.stdout + run.stderr
    assert "Traceback" not in server.kill()
