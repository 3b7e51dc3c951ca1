"""How many requests one account may make."""

import time

from django.conf import settings
from django.core.cache import cache
from redis import RedisError

from clipwell.server.accounts.models import Account
from clipwell.server.errors import TooOftenError


def count_request(account: Account) -> None:
    if _count(f"requests {account.pk}") > settings.RATE:
        raise TooOftenError(f"an account may make {settings.RATE:,} requests a minute; wait, and try again")


def can_count() -> bool:
    return _count("status") > 0


def _count(name: str) -> int:
    """In this minute. Nothing counts while Redis is away, so that the server goes on without it."""
    key = f"{name} {time.time() // 60:.0f}".replace(" ", ":")
    try:
        return 1 if cache.add(key, 1, 120) else cache.incr(key)
    except (RedisError, ValueError):  # which is for a key that has just been lost
        return 0
