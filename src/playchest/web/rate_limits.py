"""Holding each address to its share of the server."""

import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache
from http import HTTPStatus
from ipaddress import IPv6Address, IPv6Network, ip_address

from starlette.requests import HTTPConnection

from playchest.tables.errors import Refusal
from playchest.web.settings import Limits

_BURST_SECONDS = 4
_MAX_ADDRESSES = 20_000
_ADVICE = 1000
_ADVICE_PER_ADDRESS = 60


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


class _Places:
    """Something of which only so many can be held at once, in all and by one address."""

    def __init__(self, name: str, in_all: int, per_address: int) -> None:
        self._name, self._in_all, self._per_address = name, in_all, per_address
        self._free = in_all
        self._held: Counter[str] = Counter()

    @contextmanager
    def held_by(self, address: str) -> Iterator[None]:
        if not self._free:
            detail = f"this server has its {self._in_all} {self._name}; try again later"
            raise Refusal(HTTPStatus.TOO_MANY_REQUESTS, "too_many", detail)
        if self._held[address] >= self._per_address:
            raise _too_many(f"{self._per_address} {self._name}")
        self._held[address] += 1
        self._free -= 1
        try:
            yield
        finally:
            self._free += 1
            self._held[address] -= 1
            if not self._held[address]:
                del self._held[address]


class RateLimits:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        per_second, per_minute = limits.requests_per_second, limits.tables_per_minute
        self._requests = Buckets(per_second, per_second * _BURST_SECONDS)
        self._tables = Buckets(per_minute / 60, per_minute)
        live, advice = limits.live_per_address, _ADVICE_PER_ADDRESS
        if not limits.per_address:
            live, advice = limits.live, _ADVICE
        self._live = _Places("live connections", limits.live, live)
        self._advice = _Places("hints and reviews under way", _ADVICE, advice)

    def count_request(self, client: HTTPConnection) -> None:
        if self._limits.per_address and not self._requests.take(address_of(client)):
            raise _too_many(f"{self._limits.requests_per_second} requests a second")

    def count_table(self, client: HTTPConnection) -> None:
        if self._limits.per_address and not self._tables.take(address_of(client)):
            raise _too_many(f"{self._limits.tables_per_minute} new tables a minute")

    def live_connection(self, client: HTTPConnection) -> AbstractContextManager[None]:
        return self._live.held_by(address_of(client))

    def advice(self, client: HTTPConnection) -> AbstractContextManager[None]:
        return self._advice.held_by(address_of(client))


def _too_many(limit: str) -> Refusal:
    return Refusal(HTTPStatus.TOO_MANY_REQUESTS, "too_many", f"one address may have {limit}")


def address_of(client: HTTPConnection) -> str:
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
