from django.db import models
from django.utils import timezone

from clipwell.server.accounts.models import Account
from clipwell.server.clips.models import Clip


class Batch(models.Model):
    """One file of bookmarks, or one list."""

    owner = models.ForeignKey(Account, models.CASCADE)
    name = models.CharField(max_length=200)
    created = models.DateTimeField(default=timezone.now)
    source = models.CharField(max_length=100, default="")
    """What kind of file it was."""
    started = models.BooleanField(default=True)
    """False while its owner looks at what was understood."""
    losses = models.JSONField(default=list)
    """A sentence for each thing in the file that is not carried over, and concerns no single bookmark."""
    secrets = models.TextField(default="")
    """Its receivers and its URLs with passwords, encrypted, until it is started."""


class Bookmark(models.Model):
    batch = models.ForeignKey(Batch, models.CASCADE, related_name="bookmarks")
    position = models.IntegerField()
    url = models.TextField()
    host = models.CharField(max_length=300)
    title = models.TextField()
    tags = models.JSONField()
    added = models.DateTimeField(null=True)
    notes = models.TextField(default="")
    copy = models.BinaryField(default=b"")
    """The page as the other tool had stored it, compressed with zlib, until it has a clip."""
    keeps_link = models.BooleanField(default=False)
    """Whether it becomes a clip of its link alone if its page is dead."""
    watch = models.TextField(default="")
    """Its whole URL and its `ParsedWatch`, encrypted, until it has a clip. Empty for a plain bookmark."""
    description = models.TextField(default="")
    """What its watch does, in words."""
    losses = models.JSONField(default=list)
    """A sentence for each part of it that is not carried over."""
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


class ImportedWatch(models.Model):
    """Which of another tool's watches a clip was made from. It outlasts the import's list."""

    clip = models.OneToOneField(Clip, models.CASCADE, primary_key=True)
    key = models.CharField(max_length=200, db_index=True)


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
