"""Sending alerts to an account's receivers."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import Min, Q, QuerySet
from django.utils import timezone

from clipwell.errors import FetchError, InputError
from clipwell.fetch import notifications
from clipwell.server.accounts.models import Account
from clipwell.server.database import release_connection
from clipwell.server.live.models import Alert, Delivery, Receiver

MAX_RECEIVERS = 10
DELIVERIES_AT_ONCE = 8
# The wait after a failure doubles each time, from the first to the longest.
FIRST_WAIT = timedelta(seconds=15)
LONGEST_WAIT = timedelta(hours=1)
# A delivery whose worker has died is due again after this long.
LEASE = timedelta(minutes=2)
# In characters. Chat services cut a message at 2,000, so a longer digest goes on in another message.
MAX_DIGEST = 1800
MAX_DIGEST_DETAILS = 200
MAX_DIGEST_ALERTS = 100


@dataclass(frozen=True)
class _Message:
    """One alert or a digest, for one receiver."""

    deliveries: list[Delivery]
    title: str
    body: str


def pending_deliveries() -> QuerySet[Delivery]:
    """Return the deliveries that are to be made. Those of a disabled account are not, nor those of a later digest."""
    is_for_later = Q(in_digest=True, failures=0, due__gt=timezone.now())
    return Delivery.objects.filter(receiver__owner__is_active=True).exclude(is_for_later)


def deliver_due() -> bool:
    """Send the deliveries that are due, and return whether there were any.

    One that fails is tried again for as long as its alert is kept.
    """
    messages = [*map(_write_alert, _lease_due_deliveries()), *_lease_due_digests()]
    release_connection()
    with ThreadPoolExecutor() as pool:
        problems = list(pool.map(_send, messages))
    for message, problem in zip(messages, problems, strict=True):
        _record_attempt(message.deliveries, problem)
    return bool(messages)


def _lease_due_deliveries() -> list[Delivery]:
    """Take only each receiver's oldest delivery, so that its alerts arrive in order."""
    now = timezone.now()
    oldest = Delivery.objects.filter(in_digest=False).values("receiver").annotate(first=Min("id")).values("first")
    due = pending_deliveries().filter(pk__in=oldest, due__lte=now).select_related("alert", "receiver")
    return [delivery for delivery in due[:DELIVERIES_AT_ONCE] if _acquire_lease(delivery, now)]


def _lease_due_digests() -> list[_Message]:
    """Return a message for each receiver whose digest is due, with as many of its alerts as fit."""
    now = timezone.now()
    due = pending_deliveries().filter(in_digest=True, due__lte=now)
    digests = []
    for receiver_id in list(due.values_list("receiver", flat=True).distinct()[:DELIVERIES_AT_ONCE]):
        waiting = due.filter(receiver=receiver_id).select_related("alert", "receiver").order_by("id")
        leased: list[Delivery] = []
        body = _link_to("/alerts")
        for delivery in waiting[:MAX_DIGEST_ALERTS]:
            entry = _write_digest_entry(delivery.alert)
            if leased and len(body) + len(entry) > MAX_DIGEST:
                break
            if _acquire_lease(delivery, now):
                leased.append(delivery)
                body += entry
        if leased:
            title = f"Daily digest: {len(leased)} alert{'s' if len(leased) > 1 else ''}"
            digests.append(_Message(leased, title, body.strip()))
    return digests


def _write_digest_entry(alert: Alert) -> str:
    details = alert.body if len(alert.body) <= MAX_DIGEST_DETAILS else f"{alert.body[:MAX_DIGEST_DETAILS]}…"
    return f"{alert.title}\n{details}".strip() + "\n\n"


def _write_alert(delivery: Delivery) -> _Message:
    alert = delivery.alert
    return _Message([delivery], alert.title, _link_to(f"/clips/{alert.clip_id}/live") + (alert.body or alert.title))


def _link_to(path: str) -> str:
    """Return a message's first paragraph. The link comes first, since a service cuts a long message at its end."""
    return f"{settings.PUBLIC_URL}{path}\n\n" if settings.PUBLIC_URL else ""


def _acquire_lease(delivery: Delivery, now: datetime) -> bool:
    """Put off a delivery's due time. Return False if another worker has just done so."""
    return Delivery.objects.filter(pk=delivery.pk, due=delivery.due).update(due=now + LEASE) > 0


def _record_attempt(deliveries: list[Delivery], problem: str) -> None:
    """Record how the sending of one message went. Its deliveries are tried again together."""
    delivery = deliveries[0]
    Receiver.objects.filter(pk=delivery.receiver_id).update(problem=problem)
    rows = Delivery.objects.filter(pk__in=[each.pk for each in deliveries])
    if problem:
        wait = min(FIRST_WAIT * 2 ** min(delivery.failures, 10), LONGEST_WAIT)
        rows.update(due=timezone.now() + wait, failures=delivery.failures + 1)
    else:
        rows.delete()


def _send(message: _Message) -> str:
    """Send a message to its receiver. Return why that failed, or "" if it did not."""
    try:
        notifications.notify(message.deliveries[0].receiver.url, message.title, message.body)
    except FetchError as error:
        return str(error)
    return ""


def add_receiver(account: Account, url: str) -> Receiver:
    """Add a receiver by its apprise URL, or return the one that the account has with that URL."""
    if account.receivers.count() >= MAX_RECEIVERS or len(url) > 2000 or not url.isprintable():
        raise InputError(f"you may have {MAX_RECEIVERS} receivers, each with an address of up to 2,000 characters")
    url = url.strip()
    notifications.check_receiver(url)
    return account.receivers.filter(url=url).first() or account.receivers.create(url=url)


def try_receiver(receiver: Receiver) -> None:
    """Send a test message. If that works, the receiver's failed deliveries are due again at once."""
    release_connection()
    notifications.notify(receiver.url, "clipwell", "Alerts will arrive here.")
    Receiver.objects.filter(pk=receiver.pk).update(problem="")
    Delivery.objects.filter(receiver=receiver, failures__gt=0).update(due=timezone.now())
