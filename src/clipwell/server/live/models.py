from datetime import datetime, timedelta
from typing import Literal

from django.db import models
from django.utils import timezone

from clipwell.server.accounts.models import Account
from clipwell.server.clips.models import Clip, StoredPage

Outcome = Literal["found", "unsure", "gone", "blocked", "unreachable"]


class Live(models.Model):
    """How a clip is refreshed, and how that last went."""

    clip = models.OneToOneField(Clip, models.CASCADE, primary_key=True)
    url = models.TextField()
    host = models.CharField(max_length=300)
    interval = models.IntegerField(null=True)
    """In seconds. Null is on demand only."""
    method = models.CharField(max_length=10, default="auto")
    render = models.BooleanField(default=False)
    by_browser = models.BooleanField(default=False)
    """Whether its owner's browser sends the page. The server then never fetches it."""
    due = models.DateTimeField(null=True)

    status = models.CharField(max_length=12, default="found")
    reason = models.TextField(default="")
    checked = models.DateTimeField(null=True)
    failures = models.IntegerField(default=0)
    broken = models.DateTimeField(null=True)
    """Since when it has not been found."""
    told_broken = models.BooleanField(default=False)
    validators = models.JSONField(default=dict)
    """The headers of a conditional request. They are kept only while the clip is found."""
    latest_page = models.ForeignKey(StoredPage, models.SET_NULL, null=True)
    """On which it was not found, with the nodes of the best guess."""
    guess = models.JSONField(null=True)

    on_change = models.BooleanField(default=False)
    on_reorder = models.BooleanField(default=False)
    phrase = models.CharField(max_length=200, default="")
    threshold = models.FloatField(null=True)
    withheld = models.JSONField(null=True)
    """The alert of a flip, which is raised only if that lasts."""

    class Meta:
        indexes = [
            models.Index(fields=["due", "host"], name="due"),
            models.Index(fields=["host", "due"], name="due_of_host"),
        ]

    def lock(self) -> "Live | None":
        """Until the transaction ends. Whoever adds a version or an outcome does this first. Gives the row as it now is."""
        return Live.objects.select_for_update().filter(pk=self.pk).first()

    def due_after(self, time: datetime, wait: timedelta | None = None) -> datetime | None:
        return time + (wait or timedelta(seconds=self.interval)) if self.interval and not self.by_browser else None


class Host(models.Model):
    name = models.CharField(max_length=300, primary_key=True)
    free = models.DateTimeField(default=timezone.now, db_index=True)
    """Until then it is being fetched from, or is to be left alone."""
    holder = models.CharField(max_length=16, default="")


class Receiver(models.Model):
    owner = models.ForeignKey(Account, models.CASCADE, related_name="receivers")
    url = models.TextField()
    problem = models.TextField(default="")

    @property
    def label(self) -> str:
        """The rest of the address may be a password."""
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
    failures = models.IntegerField(default=0)
