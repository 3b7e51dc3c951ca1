"""Sending alerts to an account's receivers."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

from django.conf import settings
from django.db.models import Min, QuerySet
from django.utils import timezone

from clipwell.errors import FetchError, InputError
from clipwell.fetch import notifications
from clipwell.server.accounts.models import Account
from clipwell.server.database import release_connection
from clipwell.server.live.models import Delivery, Receiver

MAX_RECEIVERS = 10
LONGEST_WAIT, LEASE = timedelta(hours=1), timedelta(minutes=2)


def waiting() -> QuerySet[Delivery]:
    """Return the deliveries that are to be made. Those of a disabled account are not."""
    return Delivery.objects.filter(receiver__owner__is_active=True)


def deliver_due() -> bool:
    """Each receiver's oldest, so that they arrive in order. One that fails is tried again for as long as its alert is kept."""
    now = timezone.now()
    oldest = Delivery.objects.values("receiver").annotate(first=Min("id")).values("first")
    due = waiting().filter(pk__in=oldest, due__lte=now).select_related("alert", "receiver")[:8]
    taken = [each for each in due if Delivery.objects.filter(pk=each.pk, due=each.due).update(due=now + LEASE)]
    release_connection()
    with ThreadPoolExecutor() as pool:
        problems = list(pool.map(_attempt, taken))
    for delivery, problem in zip(taken, problems, strict=True):
        Receiver.objects.filter(pk=delivery.receiver_id).update(problem=problem)
        ours, wait = (
            Delivery.objects.filter(pk=delivery.pk),
            min(timedelta(seconds=15 * 2 ** min(delivery.failures, 10)), LONGEST_WAIT),
        )
        if problem:
            ours.update(due=timezone.now() + wait, failures=delivery.failures + 1)
        else:
            ours.delete()
    return bool(taken)


def _attempt(delivery: Delivery) -> str:
    alert = delivery.alert
    # First, since a service cuts a long message at its end.
    link = f"{settings.PUBLIC_URL}/clips/{alert.clip_id}/live\n\n" if settings.PUBLIC_URL else ""
    try:
        notifications.notify(delivery.receiver.url, alert.title, link + (alert.body or alert.title))
    except FetchError as error:
        return str(error)
    return ""


def add_receiver(account: Account, url: str) -> Receiver:
    if account.receivers.count() >= MAX_RECEIVERS or len(url) > 2000 or not url.isprintable():
        raise InputError(f"you may have {MAX_RECEIVERS} receivers, each with an address of up to 2,000 characters")
    notifications.check_receiver(url.strip())
    return account.receivers.filter(url=url.strip()).first() or account.receivers.create(url=url.strip())


def try_receiver(receiver: Receiver) -> None:
    release_connection()
    notifications.notify(receiver.url, "clipwell", "Alerts will arrive here.")
    Receiver.objects.filter(pk=receiver.pk).update(problem="")
    Delivery.objects.filter(receiver=receiver, failures__gt=0).update(due=timezone.now())
