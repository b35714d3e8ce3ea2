"""The hosting page's nginx configuration, in a real nginx."""

import re
import ssl
import subprocess
from contextlib import suppress
from pathlib import Path

import httpx2
import pytest

from tests.support.programs import free_port, need, wait_until
from tests.support.tables import ADA, REMOTE, Device, Live

PAGE = Path(__file__).parents[2] / "docs" / "hosting.md"


@pytest.fixture
def nginx(tmp_path):
    program, processes = need("nginx", "/usr/sbin"), []
    certify = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=t"
    command = [need("openssl"), *certify.split(), "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)

    def start(port, upstream):
        site = re.search(r"```nginx\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)[1]
        site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace(
            ":8642", f":{upstream}"
        )
        site = site.replace("/etc/ssl/games.example", str(tmp_path))
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        scratch = " ".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (tmp_path / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}"
            f"http {{ access_log access.log; {scratch} {site} }}"
        )
        processes.append(subprocess.Popen([program, "-p", tmp_path, "-c", "nginx.conf"]))

    yield start
    for process in processes:
        process.kill()
        process.wait()


def test_a_game_is_played_live_through_tls_under_a_sub_path(serve, nginx, tmp_path):
    port = free_port()
    origin = f"https://games.example:{port}"
    nginx(port, serve("--public-url", f"{origin}/play/").port)
    trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
    as_browser = {"Host": f"games.example:{port}", "Origin": origin}
    url = f"https://127.0.0.1:{port}/play/"
    with httpx2.Client(base_url=url, headers=as_browser, verify=trust, trust_env=False) as http:

        def page():
            with suppress(httpx2.ConnectError):
                return http.get("")

        assert "main.js" in wait_until(page).text
        assert http.get("api/network").json()["urls"] == [f"{origin}/play/"]
        assert http.get("api/games", headers={"Host": "other.example"}).status_code == 400
        host = Device.open(http, "throttle", [ADA, REMOTE])
        guest = host.invite(1)
        with Live(guest, {}, ssl=trust, origin=origin) as live:
            live.next("snapshot")
            live.next("snapshot", version=host.play("roll")["version"])

    log = (tmp_path / "access.log").read_text()
    assert host.id in log
    assert not any(secret in log for secret in (host.token, guest.token, host.invites["1"]))
