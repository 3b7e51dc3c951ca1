import uuid

from django.db import models
from django.utils import timezone

from clipwell.recommend import site_of
from clipwell.server.accounts.models import Account


class Blob(models.Model):
    """The compressed bytes of a page or an asset. They are stored once, however many pages have them."""

    digest = models.CharField(max_length=64, primary_key=True)
    data = models.BinaryField()


class SiteLogin(models.Model):
    """What signs an account in to another site. See `site_logins`."""

    owner = models.ForeignKey(Account, models.CASCADE, related_name="site_logins")
    site = models.CharField(max_length=300)
    kind = models.CharField(max_length=10)
    """One of "password" (its steps were recorded), "cookies" and "headers"."""
    secrets = models.TextField()
    """Its `Credentials`, encrypted."""
    steps = models.TextField(default="")
    """The steps that sign in, encrypted. Empty unless they were recorded."""
    saved = models.DateTimeField(default=timezone.now)
    """When its owner last gave it."""
    signing_in_since = models.DateTimeField(null=True)
    problem = models.TextField(default="")
    """Why its steps are not done again."""
    is_problem_told = models.BooleanField(default=False)
    """Whether an alert has asked its owner to sign in again."""

    @property
    def is_recorded(self) -> bool:
        return self.kind == "password"


class StoredPage(models.Model):
    """A page as it was at one time.

    It never changes, but may gain assets. One that nothing refers to is deleted after a day.
    """

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    owner = models.ForeignKey(Account, models.CASCADE)
    source = models.ForeignKey(Blob, models.PROTECT)
    url = models.TextField(null=True)
    """The URL that was given, or that answered after redirects."""
    requested_url = models.TextField(null=True)
    """The URL that was asked for, if the page was fetched."""
    address = models.TextField()
    """Its URL, or else the one that its markup declares, or else empty."""
    address_key = models.CharField(max_length=64, db_index=True)
    """A digest that is the same for links to one page that differ in their tracking parameters."""
    site = models.CharField(max_length=255)
    time = models.DateTimeField()
    status = models.IntegerField(null=True)
    rendered = models.BooleanField(default=False)
    captured = models.BooleanField(default=False)
    """Whether it was captured in its owner's browser, where it may have been behind a login."""
    language = models.CharField(max_length=100, null=True)
    """The `Accept-Language` that it was asked for in."""
    private = models.BooleanField(default=False)
    """Whether it was fetched with credentials. It then teaches no other account."""
    login = models.ForeignKey(SiteLogin, models.SET_NULL, null=True)
    cookies = models.TextField(default="")
    """Those that came with it, encrypted. Its assets may need them."""
    steps = models.ForeignKey(Blob, models.PROTECT, null=True, related_name="pages_after_steps")
    """What was done between opening its address and this. See `stored_steps`."""
    failed_step = models.IntegerField(null=True)
    """How many of those were done, if the next one failed. Nothing can be picked on it then."""
    failure = models.TextField(default="")
    recorded = models.BooleanField(default=False)
    """Whether it was loaded while a person was using the page, and not by a check."""
    stored = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        indexes = [models.Index(fields=["owner", "site", "-stored"], name="pages_of_site")]


class StoredAsset(models.Model):
    page = models.ForeignKey(StoredPage, models.CASCADE, related_name="assets")
    url = models.TextField()
    url_digest = models.CharField(max_length=64)
    media_type = models.CharField(max_length=100)
    size = models.IntegerField()
    blob = models.ForeignKey(Blob, models.PROTECT)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["page", "url_digest"], name="one_asset_for_a_url")]


class StoredSelection(models.Model):
    """A selection on a stored page."""

    owner = models.ForeignKey(Account, models.CASCADE)
    page = models.ForeignKey(StoredPage, models.RESTRICT)
    keep = models.JSONField()
    drop = models.JSONField()
    digest = models.CharField(max_length=64, db_index=True)
    """A digest of the page's source and URL, and the marks."""
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True


class Clip(StoredSelection):
    title = models.CharField(max_length=500)
    notes = models.TextField(default="")
    excerpt = models.CharField(max_length=300)
    width = models.IntegerField(null=True)
    fields = models.JSONField(null=True)
    """The names of its kept parts, as `FieldMarks.as_paths` writes them."""
    assets_due = models.DateTimeField(null=True, db_index=True)
    """When its images and styles are to be fetched. Null once they have been."""
    missing = models.JSONField(default=dict)
    """The images that could not be fetched, and why."""
    retry_due = models.DateTimeField(null=True, db_index=True)
    """When the images and styles that failed for the moment are tried again."""
    retries = models.IntegerField(default=0)
    deleted = models.DateTimeField(null=True)
    """When its owner deleted it. It can be restored until the worker removes it."""
    indexed_site = models.CharField(max_length=255, default="")
    """A copy of `site`, for the library's filter. It is written along with the search terms."""
    is_index_due = models.BooleanField(default=False)
    """Whether the worker is to make its search terms again."""
    is_thumbnail_due = models.BooleanField(default=False)
    thumbnail_key = models.CharField(max_length=12, default="")
    """A digest of its thumbnail, for the URL by which browsers cache that. Empty if it has none."""

    class Meta:
        indexes = [
            models.Index(fields=["owner", "deleted", "-created", "-id"], name="library"),
            models.Index(fields=["owner", "deleted", "indexed_site", "-created", "-id"], name="clips_of_site"),
            models.Index(fields=["owner", "deleted", "id"], condition=models.Q(fields__isnull=False), name="tables"),
            models.Index(fields=["id"], condition=models.Q(is_index_due=True), name="index_due"),
            models.Index(fields=["id"], condition=models.Q(is_thumbnail_due=True), name="thumbnail_due"),
        ]

    @property
    def address(self) -> str:
        """Where its page is now: at the address that is checked, if it is live."""
        return str(self.live.url if hasattr(self, "live") else self.page.address)

    @property
    def site(self) -> str:
        has_moved = self.address not in (self.page.address, self.page.requested_url)
        return site_of(self.address) if has_moved else self.page.site


class Tag(models.Model):
    clip = models.ForeignKey(Clip, models.CASCADE, related_name="tags")
    owner = models.ForeignKey(Account, models.CASCADE)
    name = models.CharField(max_length=60)

    class Meta:
        ordering = ["name"]
        indexes = [
            models.Index(fields=["owner", "name", "clip"], name="tags"),
            models.Index(fields=["name", "clip"], name="clips_of_tag"),
        ]


class Terms(models.Model):
    """The search terms of a clip. A migration gives the table each database's own full-text index."""

    clip = models.OneToOneField(Clip, models.CASCADE, primary_key=True)
    text = models.TextField()
    content = models.TextField(null=True)
    """The start of the clip's text, from which a search shows the passage that matched."""


class Thumbnail(models.Model):
    """A small WebP copy of one of a clip's stored pictures."""

    clip = models.OneToOneField(Clip, models.CASCADE, primary_key=True)
    data = models.BinaryField()


class Lesson(StoredSelection):
    """A selection that teaches. It has no clip if it was only printed, copied or downloaded. It never changes."""

    clip = models.ForeignKey(Clip, models.CASCADE, null=True, related_name="lessons")
    site = models.CharField(max_length=255)
    corrected = models.BooleanField()
    """Whether `recommend.teaches` held for it. If not, it is listed, but recommendations do not use it."""

    class Meta:
        indexes = [
            models.Index(fields=["site", "owner", "-id"], name="lessons"),
            # An account's sites are listed and counted from this alone.
            models.Index(fields=["owner", "site", "clip", "corrected", "created"], name="lessons_of_owner"),
        ]


class Version(models.Model):
    """What a live clip held at one time. Three keep their page: the latest, the latest picked, and the latest shared."""

    clip = models.ForeignKey(Clip, models.CASCADE, related_name="versions")
    page = models.ForeignKey(StoredPage, models.RESTRICT, null=True)
    keep = models.JSONField()
    drop = models.JSONField()
    fields = models.JSONField(null=True)
    """Only a version with its page has them. The values themselves are in the snapshot."""
    picked = models.BooleanField()
    confidence = models.FloatField()
    text = models.TextField()
    number = models.FloatField(null=True)
    snapshot = models.JSONField(null=True)
    """A `changes.Snapshot`. Where it is null or of another format, it is made from the page or else the text."""
    visible_snapshot = models.JSONField(null=True)
    """The snapshot of its visible part, for alerts. Empty if all of it is visible, and null until first needed."""
    withheld = models.BooleanField(null=True)
    """Whether others may not see it, since it may show what its owner left out. Null until that is first asked."""
    created = models.DateTimeField(default=timezone.now)


class Rendering(models.Model):
    """A version as a tile shows it. It can be made again."""

    version = models.ForeignKey(Version, models.CASCADE, related_name="renderings")
    look = models.CharField(max_length=20)
    """The look, and whom it is for."""
    html = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["version", "look"], name="one_rendering")]
