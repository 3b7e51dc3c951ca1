from django.db import models
from django.utils import timezone

from clipwell.server.accounts.models import Account
from clipwell.server.clips.models import Clip


class Batch(models.Model):
    """One file of bookmarks, or one list."""

    owner = models.ForeignKey(Account, models.CASCADE)
    name = models.CharField(max_length=200)
    created = models.DateTimeField(default=timezone.now)


class Bookmark(models.Model):
    batch = models.ForeignKey(Batch, models.CASCADE, related_name="bookmarks")
    position = models.IntegerField()
    url = models.TextField()
    host = models.CharField(max_length=300)
    title = models.TextField()
    tags = models.JSONField()
    added = models.DateTimeField(null=True)
    outcome = models.CharField(max_length=10, default="waiting")
    """One of "waiting", "clipped", "present" (it had a clip already) and "failed"."""
    reason = models.TextField(default="")
    attempts = models.IntegerField(default=0)
    clip = models.ForeignKey(Clip, models.SET_NULL, null=True)

    class Meta:
        indexes = [
            models.Index(fields=["outcome", "position", "host"], name="waiting"),
            models.Index(fields=["host", "outcome", "position"], name="waiting_of_host"),
        ]
