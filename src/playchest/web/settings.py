"""What an operator can set."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from urllib.parse import urlsplit

import idna

from playchest.ai.bot_process import BotProcess
from playchest.core.errors import quote
from playchest.tables.limits import MAX_NAME_LENGTH

_HOST = re.compile(r"[\w.:-]+")


class SettingError(Exception):
    """A flag or an environment variable cannot be used."""


@dataclass(frozen=True)
class Limits:
    """Each number is read from the environment, as PLAYCHEST_MAX_ and its name."""

    body_bytes: int = 128 * 1024
    name_length: int = MAX_NAME_LENGTH
    requests_per_second: int = 500
    tables_per_minute: int = 300
    live_per_address: int = 300
    live: int = 5000
    per_address: bool = True
    """Whether the limits on one address apply."""

    @classmethod
    def from_environment(cls) -> "Limits":
        switch = os.environ.get("PLAYCHEST_RATE_LIMITS") or "on"
        if switch.lower() not in ("on", "off"):
            raise SettingError(f"PLAYCHEST_RATE_LIMITS must be on or off, not {quote(switch)}")
        numbers = {}
        for name in (each.name for each in fields(cls) if each.type is int):
            variable = f"PLAYCHEST_MAX_{name.upper()}"
            if text := os.environ.get(variable):
                if not (text.isascii() and text.isdigit() and len(text) < 12 and int(text)):
                    raise SettingError(f"{variable} must be a number from 1 up, not {quote(text)}")
                numbers[name] = int(text)
        return cls(**numbers, per_address=switch.lower() == "on")


@dataclass(frozen=True)
class Settings:
    identity: str
    """A secret by which a launcher knows its own server; see `web.ports`."""
    public_url: str | None = None
    expire_days: float | None = None
    limits: Limits = field(default_factory=Limits)
    own_bots: Mapping[str, BotProcess] = field(default_factory=dict)
    """By the name that a seat asks for."""


def read_public_url(text: str) -> str:
    """As a browser would write it, ending in a slash."""
    try:
        url = urlsplit(text.strip())
        host, port = url.hostname or "", url.port
        # Python's own codec has the old rules, by which "straße" becomes another domain.
        host = (host.encode("idna") if host.isascii() else idna.encode(host, uts46=True)).decode()
    except ValueError:
        url, host, port = urlsplit(""), "", None
    usual_port = {"http": 80, "https": 443}.get(url.scheme)
    is_plain = not (url.query or url.fragment or "@" in url.netloc or url.path.startswith("//"))
    if not (usual_port and _HOST.fullmatch(host) and port != 0 and is_plain):
        raise SettingError(f"--public-url must be like https://games.example/, not {quote(text)}")
    host = f"[{host}]" if ":" in host else host
    place = host if port in (None, usual_port) else f"{host}:{port}"
    return f"{url.scheme}://{place}{url.path.rstrip('/')}/"
