import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from playchest.web import ports


class Impostor(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(b'{"app": "playchest", "proof": "trust me"}')

    def log_message(self, *_):
        pass


@pytest.fixture
def taken_port():
    with HTTPServer((ports.LOOPBACK, 0), Impostor) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server.server_port
        server.shutdown()


def test_it_keeps_to_its_home_port(monkeypatch):
    with socket.create_server((ports.LOOPBACK, 0)) as probe:
        free = probe.getsockname()[1]
    monkeypatch.setattr(ports, "HOME_PORT", free)
    found = ports.find_port(None, "secret")
    with found.listener:
        assert found.listener.getsockname() == (ports.LOOPBACK, free)


def test_it_steps_aside_for_another_program(monkeypatch, taken_port):
    monkeypatch.setattr(ports, "HOME_PORT", taken_port)
    monkeypatch.setattr(ports, "_PORTS_TO_TRY", 1)
    found = ports.find_port(None, "secret")
    with found.listener:
        assert found.number != taken_port


def test_a_port_asked_for_by_number_is_not_swapped_for_another(taken_port):
    with pytest.raises(ports.PortError, match="another program is using it"):
        ports.find_port(taken_port, "secret")


def test_a_folder_that_was_served_before_does_not_step_aside(monkeypatch, taken_port, tmp_path):
    monkeypatch.setattr(ports, "HOME_PORT", taken_port)
    assert ports.last_port(tmp_path) is None
    (tmp_path / "playchest.db").touch()
    with pytest.raises(ports.PortError, match=f"children, word lists.*--port {taken_port + 1}"):
        ports.find_port(None, "secret", ports.last_port(tmp_path))
