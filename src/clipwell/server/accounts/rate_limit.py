"""How many requests one account may make."""

import time

from django.conf import settings
from django.core.cache import cache
from redis import RedisError

from clipwell.server.accounts.models import Account
from clipwell.server.errors import RateLimitError


def count_request(account: Account) -> None:
    """Count a request, and raise a RateLimitError if the account has made too many in this minute."""
    if _increment(f"requests {account.pk}") > settings.RATE:
        raise RateLimitError(f"an account may make {settings.RATE:,} requests a minute; wait, and try again")


def can_count() -> bool:
    """Whether the cache that holds the counts can be reached."""
    return _increment("status") > 0


def _increment(name: str) -> int:
    """Add one to this minute's counter, and return it. Return 0 while Redis is down, so that the server goes on."""
    key = f"{name} {time.time() // 60:.0f}".replace(" ", ":")
    try:
        return 1 if cache.add(key, 1, 120) else cache.incr(key)
    except (RedisError, ValueError):  # ValueError is for a key that has just been lost
        return 0
