"""How much of the disk one account's pages and assets may take."""

from django.conf import settings
from django.db.models import F, Sum
from django.db.models.functions import Length

from clipwell.errors import InputError
from clipwell.server.accounts.models import Account
from clipwell.server.clips.models import Blob, StoredAsset, StoredPage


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
