"""Rate limits, counted in Redis or, without it, in each process's memory."""

import hashlib
import ipaddress
import re
import threading
import time
from collections.abc import Callable
from functools import cache
from typing import TypeVar, cast

import limits
from django.conf import settings
from django.http import HttpRequest
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter
from redis import Redis

from common.optional_redis import shared_redis
from common.problems import RateLimited
from common.rounds import Shared

Result = TypeVar("Result")

_in_memory = FixedWindowRateLimiter(MemoryStorage())
# Left to itself, MemoryStorage can lose the first counts of a window to a race between threads.
_in_memory_lock = threading.Lock()

_COUNT_EACH = """
local counts = {}
for index, counter in ipairs(KEYS) do
    redis.call("SET", counter, 0, "NX", "EX", ARGV[1])
    counts[index] = redis.call("INCR", counter)
end
return counts
"""

_WITH_PORT = re.compile(r"([\d.]+):\d+|\[(.+)\](?::\d+)?")


class RateLimit:
    """A rate such as `10/minute`, counted apart for each subject: an account, an address, a pair of them."""

    def __init__(self, name: str, rate: str) -> None:
        self.name = name
        self.rate = limits.parse(rate)
        self._admit = Shared(self._admit_all)

    def hit(self, *subject: object) -> None:
        """Counts one use, and raises `RateLimited` if it is one too many."""
        if settings.LASTCARD_RATE_LIMITS:
            key = self._key(subject)
            if not self._admit(key):
                raise self._refusal(key)

    def check(self, *subject: object) -> None:
        """Raises `RateLimited` if the allowance is used up, and counts nothing."""
        if settings.LASTCARD_RATE_LIMITS:
            key = self._key(subject)
            if not _with_limiter(lambda limiter: limiter.test(self.rate, key)):
                raise self._refusal(key)

    def clear(self, *subject: object) -> None:
        if settings.LASTCARD_RATE_LIMITS:
            key = self._key(subject)
            _with_limiter(lambda limiter: limiter.clear(self.rate, key))

    def _admit_all(self, keys: list[str]) -> list[bool]:
        counts = shared_redis().attempt(lambda redis: _count_in_redis(redis, self.rate, keys))
        if counts:
            return [count <= self.rate.amount for count in counts]
        with _in_memory_lock:
            return [_in_memory.hit(self.rate, key) for key in keys]

    def _key(self, subject: tuple[object, ...]) -> str:
        # Hashed, so that Redis holds no names or addresses.
        return (
            f"{self.name}:{hashlib.sha256(repr([str(part) for part in subject]).encode()).hexdigest()[:32]}"
        )

    def _refusal(self, key: str) -> RateLimited:
        window = _with_limiter(lambda limiter: limiter.get_window_stats(self.rate, key))
        return RateLimited(
            "Too many requests. Wait a little, then try again.", retry_after=window.reset_time - time.time()
        )


def _with_limiter(use: Callable[[FixedWindowRateLimiter], Result]) -> Result:
    outcome = shared_redis().attempt(lambda redis: (use(FixedWindowRateLimiter(_redis_storage(redis))),))
    if outcome:
        return outcome[0]
    with _in_memory_lock:
        return use(_in_memory)


def _count_in_redis(redis: Redis, rate: limits.RateLimitItem, keys: list[str]) -> list[int]:
    """Raises the library's own counters, of which it could raise only one in a round trip."""
    counters = [_redis_storage(redis).prefixed_key(rate.key_for(key)) for key in keys]
    return cast(list[int], redis.eval(_COUNT_EACH, len(counters), *counters, rate.get_expiry()))


@cache
def _redis_storage(redis: Redis) -> RedisStorage:
    return RedisStorage(shared_redis().url, connection_pool=redis.connection_pool)


def client_address(request: HttpRequest) -> str:
    """Where a request came from. Only the hops that the operator's own proxies added are believed."""
    address: str = request.META.get("REMOTE_ADDR", "")
    proxies: int = settings.LASTCARD_PROXY_COUNT
    hops = request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")
    if 0 < proxies <= len(hops):
        address = hops[-proxies].strip() or address
    # Some proxies add the port, which is new for each connection.
    if match := _WITH_PORT.fullmatch(address):
        address = match[1] or match[2]
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, ipaddress.IPv4Address):
        return str(parsed)
    # One household holds a whole /64, and could otherwise use a new address for each request.
    return str(parsed.ipv4_mapped or ipaddress.ip_network((int(parsed), 64), strict=False))
