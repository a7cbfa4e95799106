"""Redis as the cache. It holds only warnings and counts of wrong tries, so pages can do without."""

import time
from collections.abc import Callable
from typing import Any

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

RETRY_SECONDS = 10
_stand_in = LocMemCache("without-redis", {})


def _or_in_memory(method: str) -> Callable[..., Any]:
    def call(cache: "RedisOrMemory", *arguments: Any, **options: Any) -> Any:
        if time.monotonic() >= RedisOrMemory.retry_at:
            try:
                return getattr(RedisCache, method)(cache, *arguments, **options)
            except RedisError:
                RedisOrMemory.retry_at = time.monotonic() + RETRY_SECONDS
        return getattr(_stand_in, method)(*arguments, **options)

    return call


class RedisOrMemory(RedisCache):
    """While Redis is down, each process uses its own memory. `has_key` still raises, for health."""

    retry_at = 0.0
    add, get, get_many = map(_or_in_memory, ("add", "get", "get_many"))
    set, incr, delete, clear = map(_or_in_memory, ("set", "incr", "delete", "clear"))
