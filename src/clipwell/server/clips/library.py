"""Saving, changing, tagging and deleting clips."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import chain

from django.db import transaction
from django.db.models import Count, Exists, OuterRef, Q, QuerySet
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
# When many clips are tagged, this many get their search terms at once. The worker does the rest.
MAX_INDEXED_AT_ONCE = 100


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
        clip.indexed_site = clip.site[: search.MAX_HOST_LENGTH]
        clip.is_index_due = False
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
    clip.is_thumbnail_due = bool(clip.thumbnail_key or selection.images())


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


def add_tags(clips: QuerySet[Clip], texts: Iterable[str]) -> int:
    """Give each clip the tags that it lacks, and return how many clips have changed."""
    names = _require_tags(texts)
    changed_ids: list[int] = []
    batches = _batch_ids(clips)
    for batch in batches:
        other_tags = (
            Tag.objects.filter(clip__in=batch).exclude(name__in=names).values("clip").annotate(count=Count("pk"))
        )
        if other_tags.filter(count__gt=MAX_TAGS - len(names)).exists():
            raise InputError(f"a clip may have {MAX_TAGS} tags, and some of these would have more")
    for batch in batches:
        with transaction.atomic():
            owners = Clip.objects.filter(pk__in=batch).order_by("pk").select_for_update().values_list("pk", "owner")
            wanted = [(clip_id, owner_id, name) for clip_id, owner_id in owners for name in names]
            present = set(Tag.objects.filter(clip__in=batch, name__in=names).values_list("clip", "owner", "name"))
            lacking = [row for row in wanted if row not in present]
            Tag.objects.bulk_create(Tag(clip_id=clip_id, owner_id=owner, name=name) for clip_id, owner, name in lacking)
            changed_ids += _mark_index_due({clip_id for clip_id, _, _ in lacking})
    _index_newest(changed_ids)
    return len(changed_ids)


def remove_tags(clips: QuerySet[Clip], texts: Iterable[str]) -> int:
    """Take tags off the clips that have them, and return how many clips have changed."""
    names = _require_tags(texts)
    changed_ids: list[int] = []
    for batch in _batch_ids(clips):
        tags = Tag.objects.filter(clip__in=batch, name__in=names)
        with transaction.atomic():
            changed_ids += _mark_index_due(set(tags.values_list("clip", flat=True)))
            tags.delete()
    _index_newest(changed_ids)
    return len(changed_ids)


def _require_tags(texts: Iterable[str]) -> list[str]:
    if not (names := parse_tags(texts)):
        raise InputError("type a tag first")
    return names


def _batch_ids(clips: QuerySet[Clip]) -> list[list[int]]:
    """Return the clips' ids in batches. Each gets a transaction of its own, so that other writers do not wait long."""
    ids = list(clips.values_list("pk", flat=True))
    return [ids[start : start + BATCH_SIZE] for start in range(0, len(ids), BATCH_SIZE)]


def _mark_index_due(clip_ids: set[int]) -> set[int]:
    Clip.objects.filter(pk__in=clip_ids).update(is_index_due=True)
    return clip_ids


def _index_newest(clip_ids: list[int]) -> None:
    for clip_id in sorted(clip_ids)[-MAX_INDEXED_AT_ONCE:]:
        search.index_if_due(clip_id)


def tags_of(account: Account) -> list[str]:
    deleted = Clip.objects.filter(owner=account, deleted__isnull=False).values("pk")
    return list(Tag.objects.filter(owner=account).exclude(clip__in=deleted).values_list("name", flat=True).distinct())


def clips_of_url(account: Account, address: str | None) -> QuerySet[Clip]:
    """Return the account's clips of a page, newest first."""
    same_url_pages = StoredPage.objects.filter(address_key=pages.address_key(storable(address or "")), owner=account)
    return Clip.objects.filter(page__in=same_url_pages, deleted=None).order_by("-created")


def delete(clips: QuerySet[Clip], time: datetime | None = None) -> int:
    """Move clips to the trash, and return how many. They all get one `time`, by which they can be found again."""
    return clips.update(deleted=time or timezone.now())


def restore(clips: QuerySet[Clip]) -> int:
    """Take clips out of the trash, and return how many."""
    return clips.update(deleted=None)


def erase(clips: QuerySet[Clip]) -> None:
    """Delete clips for good, with the pages that nothing else needs."""
    with transaction.atomic():
        _lock_clips(clips)
        rows = clips.values_list(
            "page", "versions__page", "versions__look__page", "live__latest_page", "live__reference_page"
        )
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
        looks=None,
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
