"""Deciding what is worth an alert, and delivering it."""

import secrets
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from itertools import pairwise

from django.conf import settings
from django.db import transaction
from django.db.models import Min, QuerySet
from django.utils import timezone

from clipwell.errors import FetchError, InputError
from clipwell.fetch import notifying
from clipwell.server.accounts.models import Account
from clipwell.server.clips.models import Version
from clipwell.server.database import let_go
from clipwell.server.live import changes, versions
from clipwell.server.live.changes import Content
from clipwell.server.live.models import Alert, Delivery, Feed, Live, Receiver

# A clip has stayed broken after this many failures in a row, over this long.
FAILURES, BROKEN_FOR = 3, timedelta(minutes=30)
# The same step between two contents is a flip, if it was made within this many versions and this long, or as many checks.
FLIP_VERSIONS, FLIP_TIME = 10, timedelta(days=1)
# It has lasted if it has stayed for this long, and for this many intervals.
LASTED, LASTED_CHECKS = timedelta(minutes=30), 4
MAX_BODY, MAX_RECEIVERS, KEPT_FOR = 3000, 10, timedelta(days=90)
LONGEST_WAIT, LEASE = timedelta(hours=1), timedelta(minutes=2)


def on_version(live: Live, old: Version, new: Version) -> None:
    before, after, causes = Content(*old.digests), Content(*new.digests), []
    if before.words == after.words:
        return
    was, now = ("".join(live.phrase.casefold().split()) in "".join(each.text.casefold().split()) for each in (old, new))
    if was != now:
        causes.append(f"“{live.phrase}” has {'appeared' if now else 'vanished'}")
    if live.threshold is not None and new.number is not None:
        earlier = (
            versions.newest_first(live.clip)
            .filter(pk__lt=new.pk, number__isnull=False)
            .values_list("number", flat=True)
            .first()
        )
        if earlier is not None and (earlier >= live.threshold) != (is_above := new.number >= live.threshold):
            causes.append(f"it has {'reached' if is_above else 'fallen below'} {live.threshold:g}")
    if live.on_reorder if before.unordered == after.unordered else live.on_change:
        causes.append("its order has changed" if before.unordered == after.unordered else "it has changed")
    withheld = None
    if causes and not _is_flip(live, old, new):
        _raise(live, causes[0], _difference(old, new))
    elif causes and not live.withheld:  # otherwise it is back at what its owner was last told
        withheld = {"cause": causes[0], "body": _difference(old, new), "since": timezone.now().isoformat()}
    live.withheld = withheld
    Live.objects.filter(pk=live.pk).update(withheld=withheld)


def on_success(live: Live) -> None:
    """A flip that has lasted is a change after all."""
    lasted = max(LASTED, timedelta(seconds=LASTED_CHECKS * (live.interval or 0)))
    if live.withheld and timezone.now() - datetime.fromisoformat(live.withheld["since"]) >= lasted:
        with transaction.atomic():
            if Live.objects.filter(pk=live.pk, withheld__isnull=False).update(withheld=None):
                _raise(live, live.withheld["cause"], live.withheld["body"])


def _difference(old: Version, new: Version) -> str:
    return changes.as_text(changes.difference(old.text, new.text))[: MAX_BODY + 1]


def _is_flip(live: Live, old: Version, new: Version) -> bool:
    since = timezone.now() - max(FLIP_TIME, timedelta(seconds=FLIP_VERSIONS * (live.interval or 0)))
    recent = versions.newest_first(live.clip).filter(pk__lte=old.pk).values_list("digests", "created")[:FLIP_VERSIONS]
    step = [Content(*each.digests).words for each in (new, old)]
    return any(
        [Content(*later).words, Content(*earlier).words] == step and when > since
        for (later, when), (earlier, _) in pairwise(recent)
    )


def on_failure(live: Live) -> bool:
    """Whether its owner has now been told."""
    is_lasting = live.failures >= FAILURES and live.broken is not None and timezone.now() - live.broken >= BROKEN_FOR
    if is_lasting and not live.told_broken:
        _raise(live, "it cannot be refreshed", f"The last good version is kept. The cause: {live.reason}.")
    return is_lasting or live.told_broken


def _raise(live: Live, cause: str, body: str) -> None:
    body = body if len(body) <= MAX_BODY else f"{body[:MAX_BODY]}…"
    alert = Alert.objects.create(clip=live.clip, title=f"{live.clip.title[:150]}: {cause}", body=body)
    Delivery.objects.bulk_create(
        Delivery(alert=alert, receiver=each) for each in Receiver.objects.filter(owner=live.clip.owner_id)
    )


def deliver_due() -> bool:
    """Each receiver's oldest, so that they arrive in order. One that fails is tried again for as long as its alert is kept."""
    now = timezone.now()
    oldest = Delivery.objects.values("receiver").annotate(first=Min("id")).values("first")
    due = Delivery.objects.filter(pk__in=oldest, due__lte=now).select_related("alert", "receiver")[:8]
    taken = [each for each in due if Delivery.objects.filter(pk=each.pk, due=each.due).update(due=now + LEASE)]
    let_go()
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
        notifying.notify(delivery.receiver.url, alert.title, link + (alert.body or alert.title))
    except FetchError as error:
        return str(error)
    return ""


def add_receiver(account: Account, url: str) -> Receiver:
    if account.receivers.count() >= MAX_RECEIVERS or len(url) > 2000 or not url.isprintable():
        raise InputError(f"you may have {MAX_RECEIVERS} receivers, each with an address of up to 2,000 characters")
    notifying.check_receiver(url.strip())
    return Receiver.objects.create(owner=account, url=url.strip())


def try_receiver(receiver: Receiver) -> None:
    let_go()
    notifying.notify(receiver.url, "clipwell", "Alerts will arrive here.")
    Receiver.objects.filter(pk=receiver.pk).update(problem="")
    Delivery.objects.filter(receiver=receiver, failures__gt=0).update(due=timezone.now())


def alerts_of(account: Account) -> QuerySet[Alert]:
    return Alert.objects.filter(clip__owner=account, clip__deleted=None).order_by("-id")[:100]


def feed_key(account: Account, *, anew: bool = False) -> str:
    if anew:
        Feed.objects.filter(owner=account).delete()
    return Feed.objects.get_or_create(owner=account, defaults={"key": secrets.token_urlsafe(24)})[0].key


def clear_away() -> bool:
    Alert.objects.filter(created__lt=timezone.now() - KEPT_FOR).delete()
    return False
