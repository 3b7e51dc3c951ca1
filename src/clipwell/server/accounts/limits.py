"""What one account may take of the server."""

import time

from django.conf import settings
from django.core.cache import cache
from django.db.models import F, Sum
from django.db.models.functions import Length
from redis import RedisError

from clipwell.errors import InputError
from clipwell.server.accounts.models import Account
from clipwell.server.clips.models import Blob, StoredAsset, StoredPage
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


def take_room(account_id: int, size: int) -> None:
    """Within a transaction. The running sum only grows, so it is counted anew before anything is refused."""
    account, room = Account.objects.filter(pk=account_id), settings.QUOTA_MB * 1_000_000
    if account.filter(stored__lte=room - size).update(stored=F("stored") + size):
        return
    if (used := room_used(account_id) + size) > room:
        raise InputError(
            f"the account is full, at {settings.QUOTA_MB:,} MB; delete some clips, and erase the deleted ones"
        )
    account.update(stored=used)


def room_used(account_id: int) -> int:
    sources = StoredPage.objects.filter(owner=account_id).values("source")
    assets = StoredAsset.objects.filter(page__owner=account_id).values("blob")
    return int(Blob.objects.filter(pk__in=sources.union(assets)).aggregate(size=Sum(Length("data"), default=0))["size"])
