"""Saving, changing, finding and deleting clips."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import chain

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from clipwell.errors import InputError
from clipwell.page import Selection
from clipwell.server.accounts.models import Account
from clipwell.server.clips import blobs, learning, pages, search
from clipwell.server.clips.models import Blob, Clip, Lesson, StoredAsset, StoredPage, Tag, Version
from clipwell.server.errors import ConflictError
from clipwell.server.text import one_line, storable, storable_json

TRASH_RETENTION = timedelta(days=30)
UNUSED_PAGE_RETENTION = timedelta(days=1)
MAX_TITLE = 500
MAX_NOTES = 100_000
MAX_TAGS = 50
MAX_TAG_LENGTH = 60
# How many pages or blobs one statement deletes.
BATCH_SIZE = 500


@dataclass(frozen=True)
class Details:
    """What a person writes about a clip. None leaves it as it is."""

    title: str | None = None
    notes: str | None = None
    tags: Iterable[str] | None = None


def add(
    stored: StoredPage, selection: Selection, details: Details, *, created: datetime | None = None, teaches: bool = True
) -> Clip:
    """Save a selection as a clip.

    Saving the same selection of a stored or captured page again, as a repeated request does, gives the same clip.
    """
    # Each request stores its capture anew, so the page's id would not match.
    is_capture = stored.captured and not created
    same_page = Q(owner=stored.owner_id, page__captured=True) if is_capture else Q(page=stored)
    duplicates = Clip.objects.filter(same_page, digest=pages.digest_of(selection), deleted=None)
    pages.require_usable(stored)
    pages.require_content(selection)  # it cleans the selection, which the transaction then need not wait for
    with transaction.atomic():
        StoredPage.objects.select_for_update().get(pk=stored.pk)  # a repeated request waits here for the first
        clip = duplicates.first() or Clip(owner_id=stored.owner_id, page=stored, created=created or timezone.now())
        return change(clip, details, selection, teaches=teaches)


def change(
    clip: Clip,
    details: Details,
    selection: Selection | None = None,
    *,
    teaches: bool = True,
    before: Details | None = None,
) -> Clip:
    """Store what is given. All else stays as it is in the database, whoever has changed it since the clip was read.

    `before` has the values that the person has edited. If one of those has changed meanwhile, nothing is stored.
    """
    if len(details.title or "") > MAX_TITLE:
        raise InputError(f"a title may have up to {MAX_TITLE} characters")
    if len(details.notes or "") > MAX_NOTES:
        raise InputError(f"notes may have up to {MAX_NOTES:,} characters")
    tag_names = None if details.tags is None else parse_tags(details.tags)
    if selection:
        pages.require_content(selection)
    content = selection or pages.current_selection(clip)
    text = content.text()

    with transaction.atomic():
        if clip.pk:
            clip.refresh_from_db(from_queryset=Clip.objects.select_for_update())
        if before:
            _check_unchanged(clip, before)
        if details.title is not None or not clip.pk:
            title = one_line(details.title or "") or storable(content.page.short_title) or clip.page.site
            clip.title = title[:MAX_TITLE]
        if details.notes is not None:
            clip.notes = storable(details.notes)
        if selection:
            _set_selection(clip, selection)
        clip.excerpt = search.excerpt_of(text, clip.title)
        clip.save()
        if tag_names is not None:
            clip.tags.all().delete()
            Tag.objects.bulk_create(Tag(clip=clip, owner_id=clip.owner_id, name=name) for name in tag_names)
        search.index(clip, text)
        if selection and teaches:
            learning.teach(clip.page, selection, clip)
    return clip


def _check_unchanged(clip: Clip, before: Details) -> None:
    """Raise a ConflictError unless the clip still has each value that `before` gives."""
    is_same_title = before.title in (None, clip.title)
    # A browser's field gives every line break as a line feed.
    are_same_notes = before.notes is None or before.notes.splitlines() == clip.notes.splitlines()
    are_same_tags = before.tags is None or set(parse_tags(before.tags)) == {tag.name for tag in clip.tags.all()}
    if not (is_same_title and are_same_notes and are_same_tags):
        raise ConflictError("that has been changed elsewhere meanwhile, so nothing was saved")


def _set_selection(clip: Clip, selection: Selection) -> None:
    clip.keep = selection.keep
    clip.drop = selection.drop
    clip.fields = storable_json(selection.field_paths())
    clip.digest = pages.digest_of(selection)
    clip.width = selection.width
    clip.assets_due = timezone.now()


def parse_tags(texts: Iterable[str]) -> list[str]:
    """Return the sorted tag names in typed texts. For example, "#Soup, winter" has "soup" and "winter".

    Too many names, or one that is too long, raise an InputError.
    """
    names = set()
    for text in texts:
        for part in re.split("[,;、]", unicodedata.normalize("NFKC", storable(text))):
            if name := " ".join(part.split()).lstrip("#").lower():
                names.add(name)
    if len(names) > MAX_TAGS or any(len(name) > MAX_TAG_LENGTH for name in names):
        raise InputError(
            f"a clip may have {MAX_TAGS} tags of up to {MAX_TAG_LENGTH} characters; put commas between them"
        )
    return sorted(names)


def find(clips: QuerySet[Clip], query: str = "", tag: str = "") -> QuerySet[Clip]:
    """Return the clips that match a search and have a tag, newest first."""
    for name in parse_tags([tag]):
        clips = clips.filter(Exists(Tag.objects.filter(clip=OuterRef("pk"), name=name)))
    return search.filter_by_query(clips, query).order_by("-created", "-id")


def load_slice(clips: QuerySet[Clip], start: int, count: int) -> list[Clip]:
    """Return `count` clips from `start`, with their pages and tags. Of the other rows, only ids are read."""
    ids = list(clips.values_list("pk", flat=True)[start : start + count])
    clips_by_id = Clip.objects.select_related("page", "live").prefetch_related("tags").in_bulk(ids)
    return [clips_by_id[clip_id] for clip_id in ids if clip_id in clips_by_id]


def tags_of(account: Account) -> list[str]:
    deleted = Clip.objects.filter(owner=account, deleted__isnull=False).values("pk")
    return list(Tag.objects.filter(owner=account).exclude(clip__in=deleted).values_list("name", flat=True).distinct())


def clips_of_url(account: Account, address: str | None) -> QuerySet[Clip]:
    """Return the account's clips of a page, newest first."""
    same_url_pages = StoredPage.objects.filter(address_key=pages.address_key(storable(address or "")), owner=account)
    return Clip.objects.filter(page__in=same_url_pages, deleted=None).order_by("-created")


def delete(clips: QuerySet[Clip]) -> int:
    """Move clips to the trash, and return how many."""
    return clips.update(deleted=timezone.now())


def restore(clips: QuerySet[Clip]) -> int:
    """Take clips out of the trash, and return how many."""
    return clips.update(deleted=None)


def erase(clips: QuerySet[Clip]) -> None:
    """Delete clips for good, with the pages that nothing else needs."""
    with transaction.atomic():
        _lock_clips(clips)
        rows = clips.values_list("page", "versions__page", "live__latest_page", "live__reference_page")
        page_ids = list(set(chain(*rows)) - {None})
        clips.delete()
        for start in range(0, len(page_ids), BATCH_SIZE):
            _erase_unused(StoredPage.objects.filter(pk__in=page_ids[start : start + BATCH_SIZE]))


def _lock_clips(clips: QuerySet[Clip]) -> None:
    """Lock clips, so that a check or an edit that is under way finishes first, or finds its clip gone."""
    # The live rows come first, since a check locks them in that order.
    live_clips = clips.filter(live__isnull=False).select_related("live").only("live__revision")
    list(live_clips.select_for_update(of=["live"]))
    list(clips.select_for_update(of=["self"]).values_list("pk"))


def erase_expired() -> bool:
    """Erase expired clips from the trash, and a batch of unused pages. Return whether there may be more."""
    now = timezone.now()
    erase(Clip.objects.filter(deleted__lt=now - TRASH_RETENTION))
    # They are looked for outside the transaction, which holds up other writers.
    old_pages = StoredPage.objects.filter(stored__lt=now - UNUSED_PAGE_RETENTION)
    unused_ids = list(_filter_unused(old_pages).values_list("pk", flat=True)[:BATCH_SIZE])
    _erase_unused(StoredPage.objects.filter(pk__in=unused_ids))
    return bool(unused_ids)


def _filter_unused(stored: QuerySet[StoredPage]) -> QuerySet[StoredPage]:
    return stored.filter(
        *(~Exists(model.objects.filter(page=OuterRef("pk"))) for model in (Clip, Lesson, Version)),
        live=None,
        live_references=None,
    )


@transaction.atomic
def _erase_unused(stored: QuerySet[StoredPage]) -> None:
    """Delete those of some pages that nothing refers to, and then the blobs that only they had."""
    unused = StoredPage.objects.filter(pk__in=list(_filter_unused(stored).values_list("pk", flat=True)))
    asset_digests = StoredAsset.objects.filter(page__in=unused).values_list("blob", flat=True)
    digests = [*filter(None, chain(*unused.values_list("source", "steps"))), *asset_digests]
    unused.delete()
    for start in range(0, len(digests), BATCH_SIZE):
        batch = digests[start : start + BATCH_SIZE]
        blobs.lock(batch)
        unreferenced = {"storedpage": None, "storedasset": None, "pages_after_steps": None, "watches": None}
        Blob.objects.filter(pk__in=batch, **unreferenced).only("pk").delete()
