"""How much of the disk one account's pages and assets may take."""

from django.conf import settings
from django.db.models import F, Sum
from django.db.models.functions import Length

from clipwell.errors import InputError
from clipwell.server.accounts.models import Account
from clipwell.server.clips.models import Blob, StoredAsset, StoredPage


def reserve_space(account_id: int, size: int) -> None:
    """Count `size` more bytes against an account's quota, or raise an InputError. Call it within a transaction.

    The running total only grows, so it is counted anew before anything is refused.
    """
    account = Account.objects.filter(pk=account_id)
    limit = settings.QUOTA_MB * 1_000_000
    if account.filter(stored__lte=limit - size).update(stored=F("stored") + size):
        return
    total = used_bytes(account_id) + size
    if total > limit:
        raise InputError(
            f"the account is full, at {settings.QUOTA_MB:,} MB; delete some clips, and erase the deleted ones"
        )
    account.update(stored=total)


def used_bytes(account_id: int) -> int:
    """Return the compressed size of an account's pages and assets. A blob counts once."""
    sources = StoredPage.objects.filter(owner=account_id).values("source")
    assets = StoredAsset.objects.filter(page__owner=account_id).values("blob")
    steps = StoredPage.objects.filter(owner=account_id, steps__isnull=False).values("steps")
    blobs = Blob.objects.filter(pk__in=sources.union(assets, steps))
    return int(blobs.aggregate(size=Sum(Length("data"), default=0))["size"])
