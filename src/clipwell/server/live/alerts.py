"""Storing alerts, and listing them. `clipwell.changes` decides which there are."""

import secrets
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from clipwell.server.accounts.models import Account
from clipwell.server.clips.models import Clip
from clipwell.server.live import hours, sharing
from clipwell.server.live.models import Alert, Delivery, Feed, Live, Receiver
from clipwell.server.text import storable

MAX_BODY = 3000
RETENTION = timedelta(days=90)


def add(clip: Clip, summary: str, details: str, *, is_about_items: bool = False) -> None:
    """Store an alert, with a delivery for each receiver. Call it in the transaction that stores its cause.

    Others may read it, in a chat or a feed, so it gets no more of the page's address than they may.
    """
    if "://" in summary + details:
        view = sharing.shared_view(clip, shows_sections=is_about_items)
        summary = view.message(summary)
        details = view.message(details)
    body = details if len(details) <= MAX_BODY else f"{details[:MAX_BODY]}…"
    title = f"{clip.title[:150]}: {summary}"
    alert = Alert.objects.create(clip=clip, title=storable(title), body=storable(body))
    receivers = Receiver.objects.filter(owner=clip.owner_id).values_list("pk", flat=True)
    digest_time, time_zone = Live.objects.values_list("digest_time", "time_zone").filter(pk=clip.pk).first() or ("", "")
    due = hours.next_time_of_day(alert.created, digest_time, time_zone) if digest_time else alert.created
    Delivery.objects.bulk_create(
        Delivery(alert=alert, receiver_id=receiver, due=due, in_digest=bool(digest_time)) for receiver in receivers
    )


def alerts_of(account: Account) -> QuerySet[Alert]:
    """Return an account's latest 100 alerts, newest first."""
    return Alert.objects.filter(clip__in=Clip.objects.filter(owner=account, deleted=None)).order_by("-id")[:100]


def feed_key(account: Account) -> str:
    """Return the secret in the URL of an account's feed. The first call makes it."""
    feed, _ = Feed.objects.get_or_create(owner=account, defaults={"key": secrets.token_urlsafe(24)})
    return feed.key


def replace_feed_key(account: Account) -> None:
    """Give an account's feed a new URL, so that the old one no longer works."""
    Feed.objects.filter(owner=account).delete()
    feed_key(account)


def delete_old_alerts() -> bool:
    Alert.objects.filter(created__lt=timezone.now() - RETENTION).delete()
    return False
