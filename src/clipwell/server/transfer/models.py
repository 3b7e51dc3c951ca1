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


class Extraction(models.Model):
    """A job that applies a clip's columns to a list of addresses."""

    clip = models.ForeignKey(Clip, models.CASCADE, related_name="extractions")
    names = models.JSONField()
    """The clip's columns when the job began."""
    max_pages = models.IntegerField()
    """For each address, the first page included."""
    created = models.DateTimeField(default=timezone.now, db_index=True)


class ExtractionSource(models.Model):
    """One address of an extraction, with the rows that it and its next pages gave."""

    extraction = models.ForeignKey(Extraction, models.CASCADE, related_name="sources")
    position = models.IntegerField()
    url = models.TextField()
    host = models.CharField(max_length=300)
    """Empty if `url` is no usable address."""
    outcome = models.CharField(max_length=10, default="waiting")
    """One of "waiting", "done", "failed" and "stopped". One that failed on a later page still has rows."""
    reason = models.TextField(default="")
    attempts = models.IntegerField(default=0)
    page_count = models.IntegerField(default=0)
    """How many pages gave its rows."""
    current_page = models.IntegerField(default=0)
    """Which of its pages is being read, while it waits. 0 before the first."""
    has_more_pages = models.BooleanField(default=False)
    row_count = models.IntegerField(default=0)
    size = models.IntegerField(default=0)
    """The length of `rows`."""
    rows = models.TextField(default="[]")
    """A JSON array of what `row_to_json` writes."""

    class Meta:
        indexes = [
            models.Index(fields=["outcome", "position", "host"], name="waiting_sources"),
            models.Index(fields=["host", "outcome", "position"], name="waiting_sources_of_host"),
        ]
