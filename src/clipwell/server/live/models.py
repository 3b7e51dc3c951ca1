from datetime import datetime, timedelta
from typing import Any, cast

from django.db import models
from django.utils import timezone

from clipwell.changes.alerts import AlertState
from clipwell.changes.item_rules import ItemRules
from clipwell.changes.rules import AlertRules, Direction
from clipwell.page import Selection
from clipwell.server.accounts.models import Account
from clipwell.server.clips.models import Blob, Clip, SiteLogin, StoredPage, Version
from clipwell.server.clips.pages import StoredMarks
from clipwell.server.live.hours import CheckHours
from clipwell.server.text import storable_json

# A stylesheet may change while its address and the page's markup stay the same.
STYLESHEET_MAX_AGE = timedelta(days=1)
# Beside the trackers' methods: the product on the page is read anew at each check.
PRODUCT_METHOD = "product"


class Live(models.Model):
    """How a clip is refreshed, and how that last went."""

    clip = models.OneToOneField(Clip, models.CASCADE, primary_key=True)
    url = models.TextField()
    """The address that is asked for. It may redirect."""
    host = models.CharField(max_length=300)
    interval = models.IntegerField(null=True)
    """The seconds between checks. Null is on demand only."""
    paused_interval = models.IntegerField(null=True)
    """The interval that it had when it was last paused."""
    check_days = models.JSONField(default=list)
    check_from = models.CharField(max_length=5, default="")
    check_until = models.CharField(max_length=5, default="")
    time_zone = models.CharField(max_length=64, default="UTC")
    """That of its `hours` and of its `digest_time`."""
    method = models.CharField(max_length=10, default="auto")
    follow = models.CharField(max_length=10, default="auto")
    follows = models.TextField(default="")
    """What it follows, in words. Empty until that is first asked for."""
    render = models.BooleanField(default=False)
    language = models.CharField(max_length=100, null=True)
    """The `Accept-Language` that its page is asked for in."""
    steps = models.ForeignKey(Blob, models.PROTECT, null=True, related_name="watches")
    step_memory = models.TextField(default="")
    """The cookies and storage that its steps have left, encrypted. Empty if those do not spare the steps."""
    step_memory_saved = models.DateTimeField(null=True)
    needs_login = models.BooleanField(default=False)
    """Whether it was picked when signed in. It is then never fetched as a guest, also if its login is forgotten."""
    login = models.ForeignKey(SiteLogin, models.SET_NULL, null=True, related_name="watches")
    session_signs = models.JSONField(null=True)
    """The `fetch.sign_in.session_signs` of its page when one is signed in."""
    by_browser = models.BooleanField(default=False)
    """Whether its owner's browser sends the page. The server then never fetches it."""
    due = models.DateTimeField(null=True)
    revision = models.IntegerField(default=0)
    """Counts what changes the row, but for a check that finds nothing new. A check that began at another is dropped."""

    status = models.CharField(max_length=12, default="found")
    reason = models.TextField(default="")
    checked = models.DateTimeField(null=True)
    changed = models.DateTimeField(default=timezone.now)
    """The time of its latest version, for sorting."""
    unseen_changes = models.IntegerField(default=0)
    """How many versions checks have added since its owner last looked at its history."""
    failures = models.IntegerField(default=0)
    broken = models.DateTimeField(null=True)
    """Since when it has not been found."""
    told_broken = models.BooleanField(default=False)
    awaits_sign_in = models.BooleanField(default=False)
    """Whether the last check failed for want of a login."""
    validators = models.JSONField(default=dict)
    """The headers of a conditional request. They are kept only while the clip is found."""
    latest_page = models.ForeignKey(StoredPage, models.SET_NULL, null=True)
    """The page on which it was last not found. `guess` has the nodes of the best guess there."""
    guess = models.JSONField(null=True)

    fingerprint = models.JSONField(null=True)
    """A `track.fingerprint.Fingerprint` of the latest version."""
    stylesheets_loaded = models.DateTimeField(default=timezone.now)
    """When all of the page's stylesheets were last asked for."""
    reference_page = models.ForeignKey(StoredPage, models.SET_NULL, null=True, related_name="live_references")
    """The latest page on which it was surely found, with the marks there. The tracker learns redesigns from it."""
    reference_keep = models.JSONField(default=list)
    reference_drop = models.JSONField(default=list)
    reference_fields = models.JSONField(null=True)

    approved_layout = models.JSONField(null=True)
    """The kinds of element in the withheld versions that its owner has let others see, since it was last picked."""

    on_change = models.BooleanField(default=False)
    on_reorder = models.BooleanField(default=False)
    phrase = models.CharField(max_length=200, default="")
    threshold = models.FloatField(null=True)
    threshold_direction = models.CharField(max_length=10, default="either")
    drop_percent = models.FloatField(null=True)
    ignore = models.JSONField(default=list)
    on_stock = models.BooleanField(default=False)
    on_new_item = models.BooleanField(default=False)
    on_item_change = models.BooleanField(default=False)
    changed_field = models.CharField(max_length=60, default="")
    item_words = models.CharField(max_length=200, default="")
    item_field = models.CharField(max_length=60, default="")
    item_min = models.FloatField(null=True)
    item_max = models.FloatField(null=True)
    digest_time = models.CharField(max_length=5, default="")
    """The time of day until which its alerts are gathered. Empty sends each at once."""
    alert_state = models.JSONField(default=dict)
    """A `changes.alerts.AlertState`."""
    feed_key = models.CharField(max_length=64, null=True, unique=True)
    """The secret in the URLs of its feed and its values. Null until those are first asked for."""

    class Meta:
        indexes = [
            models.Index(fields=["due", "host"], name="due"),
            models.Index(fields=["host", "due"], name="due_of_host"),
            # The rows are wide, so the list of watches is counted and sorted from this alone.
            models.Index(
                fields=["changed", "status", "interval", "by_browser", "unseen_changes", "clip"], name="watch_list"
            ),
        ]

    @property
    def hours(self) -> CheckHours:
        return CheckHours(self.check_days, self.check_from, self.check_until, self.time_zone)

    @property
    def rules(self) -> AlertRules:
        return AlertRules(
            on_change=self.on_change,
            on_reorder=self.on_reorder,
            phrase=self.phrase,
            threshold=self.threshold,
            direction=cast(Direction, self.threshold_direction),
            drop_percent=self.drop_percent,
            on_stock=self.on_stock,
            items=ItemRules(
                on_new=self.on_new_item,
                on_changed=self.on_item_change,
                changed_field=self.changed_field,
                words=self.item_words,
                field=self.item_field,
                minimum=self.item_min,
                maximum=self.item_max,
            ),
            ignore=tuple(self.ignore),
        )

    @property
    def is_damped(self) -> bool:
        return AlertState.from_json(self.alert_state).is_damped

    @property
    def reference_marks(self) -> StoredMarks:
        return StoredMarks(self.reference_keep, self.reference_drop, self.reference_fields)

    @staticmethod
    def reference_values(stored: StoredPage, selection: Selection) -> dict[str, Any]:
        """Return the values of the row's fields that make a selection its reference."""
        return {
            "reference_page": stored,
            "reference_keep": selection.keep,
            "reference_drop": selection.drop,
            "reference_fields": storable_json(selection.field_paths()),
        }

    @property
    def are_stylesheets_due(self) -> bool:
        return timezone.now() - self.stylesheets_loaded >= STYLESHEET_MAX_AGE

    def lock(self) -> "Live | None":
        """Lock the row until the transaction ends, and return it as it now is."""
        return Live.objects.select_for_update().filter(pk=self.pk).first()

    def forget_fingerprint(self) -> None:
        """Make the next check read the page in full, and drop any check that is under way."""
        Live.objects.filter(pk=self.pk).update(fingerprint=None, validators={}, revision=models.F("revision") + 1)

    def due_after(self, time: datetime, wait: timedelta | None = None) -> datetime | None:
        """Return when the check after one at `time` is due, or None if the server does not schedule this clip."""
        if not self.interval or self.by_browser:
            return None
        due = time + (wait or timedelta(seconds=self.interval))
        return self.hours.next_allowed(max(due, timezone.now()))


class VersionLook(models.Model):
    """The page of a version that needs it no longer, for showing how the version looked."""

    version = models.OneToOneField(Version, models.CASCADE, primary_key=True, related_name="look")
    page = models.ForeignKey(StoredPage, models.CASCADE, related_name="looks")


class PendingWatch(models.Model):
    """An address that is to be watched like an example. The row goes when its watch has been made."""

    example = models.ForeignKey(Clip, models.CASCADE, related_name="pending_watches")
    url = models.TextField()
    host = models.CharField(max_length=300, db_index=True)
    problem = models.TextField(default="")
    """Why no watch could be made. Empty while it waits."""
    created = models.DateTimeField(default=timezone.now)


class Item(models.Model):
    """A record that a watched list has had. It is remembered after it has gone, so that it is not new if it returns."""

    clip = models.ForeignKey(Clip, models.CASCADE, related_name="items")
    key = models.CharField(max_length=32)
    """See `changes.items.ListItem`."""
    title = models.TextField()
    url = models.TextField(default="")
    text = models.TextField()
    """Its other values when it was first seen, one on each line."""
    created = models.DateTimeField(default=timezone.now)
    seen = models.DateTimeField(default=timezone.now)
    """The time of the latest version that has it."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["clip", "key"], name="one_item_for_a_key")]


class Host(models.Model):
    """The lease on a host. See `hosts.HostPool`."""

    name = models.CharField(max_length=300, primary_key=True)
    free = models.DateTimeField(default=timezone.now, db_index=True)
    """Until then it is being fetched from, or is to be left alone."""
    holder = models.CharField(max_length=16, default="")


class Receiver(models.Model):
    """An apprise URL to which an account's alerts are sent."""

    owner = models.ForeignKey(Account, models.CASCADE, related_name="receivers")
    url = models.TextField()
    problem = models.TextField(default="")

    @property
    def label(self) -> str:
        """The URL's scheme and last few characters, for display. The rest may be a password."""
        return f"{self.url.partition(':')[0]}://…{self.url.partition('?')[0][-4:]}"


class Feed(models.Model):
    owner = models.OneToOneField(Account, models.CASCADE)
    key = models.CharField(max_length=64, unique=True)


class Alert(models.Model):
    clip = models.ForeignKey(Clip, models.CASCADE, related_name="alerts")
    title = models.TextField()
    body = models.TextField()
    created = models.DateTimeField(default=timezone.now)


class Delivery(models.Model):
    """An alert that a receiver has yet to get."""

    alert = models.ForeignKey(Alert, models.CASCADE)
    receiver = models.ForeignKey(Receiver, models.CASCADE)
    due = models.DateTimeField(default=timezone.now, db_index=True)
    in_digest = models.BooleanField(default=False)
    """Whether it is sent in one message with the receiver's other such alerts that are due."""
    failures = models.IntegerField(default=0)
