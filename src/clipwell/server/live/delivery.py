"""Sending alerts to an account's receivers."""

from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import Min, QuerySet
from django.utils import timezone

from clipwell.errors import FetchError, InputError
from clipwell.fetch import notifications
from clipwell.server.accounts.models import Account
from clipwell.server.database import release_connection
from clipwell.server.live.models import Delivery, Receiver

MAX_RECEIVERS = 10
DELIVERIES_AT_ONCE = 8
# The wait after a failure doubles each time, from the first to the longest.
FIRST_WAIT = timedelta(seconds=15)
LONGEST_WAIT = timedelta(hours=1)
# A delivery whose worker has died is due again after this long.
LEASE = timedelta(minutes=2)


def pending_deliveries() -> QuerySet[Delivery]:
    """Return the deliveries that are to be made. Those of a disabled account are not."""
    return Delivery.objects.filter(receiver__owner__is_active=True)


def deliver_due() -> bool:
    """Send the deliveries that are due, and return whether there were any.

    One that fails is tried again for as long as its alert is kept.
    """
    deliveries = _lease_due_deliveries()
    release_connection()
    with ThreadPoolExecutor() as pool:
        problems = list(pool.map(_send, deliveries))
    for delivery, problem in zip(deliveries, problems, strict=True):
        _record_attempt(delivery, problem)
    return bool(deliveries)


def _lease_due_deliveries() -> list[Delivery]:
    """Take only each receiver's oldest delivery, so that its alerts arrive in order."""
    now = timezone.now()
    oldest = Delivery.objects.values("receiver").annotate(first=Min("id")).values("first")
    due = pending_deliveries().filter(pk__in=oldest, due__lte=now).select_related("alert", "receiver")
    return [delivery for delivery in due[:DELIVERIES_AT_ONCE] if _acquire_lease(delivery, now)]


def _acquire_lease(delivery: Delivery, now: datetime) -> bool:
    """Put off a delivery's due time. Return False if another worker has just done so."""
    return Delivery.objects.filter(pk=delivery.pk, due=delivery.due).update(due=now + LEASE) > 0


def _record_attempt(delivery: Delivery, problem: str) -> None:
    Receiver.objects.filter(pk=delivery.receiver_id).update(problem=problem)
    row = Delivery.objects.filter(pk=delivery.pk)
    if problem:
        wait = min(FIRST_WAIT * 2 ** min(delivery.failures, 10), LONGEST_WAIT)
        row.update(due=timezone.now() + wait, failures=delivery.failures + 1)
    else:
        row.delete()


def _send(delivery: Delivery) -> str:
    """Send an alert to a receiver. Return why that failed, or "" if it did not."""
    alert = delivery.alert
    # The link comes first, since a service cuts a long message at its end.
    link = f"{settings.PUBLIC_URL}/clips/{alert.clip_id}/live\n\n" if settings.PUBLIC_URL else ""
    try:
        notifications.notify(delivery.receiver.url, alert.title, link + (alert.body or alert.title))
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
