"""Holding each address to its share of the server."""

import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from http import HTTPStatus
from ipaddress import IPv6Address, IPv6Network, ip_address

from starlette.requests import HTTPConnection

from playchest.tables.errors import Refusal
from playchest.web.settings import Limits

_BURST_SECONDS = 4
_MAX_ADDRESSES = 20_000


class Buckets:
    """A token bucket for each key: `rate` a second, and `burst` at once after a rest."""

    def __init__(
        self, rate: float, burst: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._rate, self._burst, self._clock = rate, burst, clock
        self._levels: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def take(self, key: str) -> bool:
        now = self._clock()
        level, then = self._levels.pop(key, (self._burst, now))
        level = min(self._burst, level + (now - then) * self._rate)
        self._levels[key] = (level - 1 if level >= 1 else level, now)
        if len(self._levels) > _MAX_ADDRESSES:
            self._levels.popitem(last=False)
        return level >= 1


class RateLimits:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        per_second, per_minute = limits.requests_per_second, limits.tables_per_minute
        self._requests = Buckets(per_second, per_second * _BURST_SECONDS)
        self._tables = Buckets(per_minute / 60, per_minute)
        self._live: Counter[str] = Counter()
        self._all_live = 0

    def count_request(self, client: HTTPConnection) -> None:
        if self._limits.per_address and not self._requests.take(_address(client)):
            raise _too_many(f"{self._limits.requests_per_second} requests a second")

    def count_table(self, client: HTTPConnection) -> None:
        if self._limits.per_address and not self._tables.take(_address(client)):
            raise _too_many(f"{self._limits.tables_per_minute} new tables a minute")

    @contextmanager
    def live_connection(self, client: HTTPConnection) -> Iterator[None]:
        limits, address = self._limits, _address(client)
        if limits.per_address and self._live[address] >= limits.live_per_address:
            raise _too_many(f"{limits.live_per_address} live connections")
        if self._all_live >= limits.live:
            detail = f"this server has its {limits.live} live connections; try again later"
            raise Refusal(HTTPStatus.TOO_MANY_REQUESTS, "too_many", detail)
        self._live[address] += 1
        self._all_live += 1
        try:
            yield
        finally:
            self._all_live -= 1
            self._live[address] -= 1
            if not self._live[address]:
                del self._live[address]


def _too_many(limit: str) -> Refusal:
    return Refusal(HTTPStatus.TOO_MANY_REQUESTS, "too_many", f"one address may have {limit}")


def _address(client: HTTPConnection) -> str:
    return _rate_limit_key(client.client.host) if client.client else ""


@lru_cache(maxsize=1024)
def _rate_limit_key(host: str) -> str:
    """One IPv6 customer has a whole /64 to choose from."""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host
