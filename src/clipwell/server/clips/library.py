"""Saving, changing, finding and deleting clips."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import chain

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from clipwell.errors import InputError
from clipwell.page import Selection
from clipwell.server.accounts.models import Account
from clipwell.server.clips import blobs, learning, pages, search
from clipwell.server.clips.models import Blob, Clip, Lesson, StoredAsset, StoredPage, Tag, Version
from clipwell.server.errors import ConflictError
from clipwell.server.text import one_line, storable

UNDO_FOR, DRAFT_LIFE = timedelta(days=30), timedelta(days=1)
MAX_TITLE, MAX_NOTES, MAX_TAGS, MAX_TAG = 500, 100_000, 50, 60


@dataclass(frozen=True)
class Details:
    """What a person writes about a clip. None leaves it as it is."""

    title: str | None = None
    notes: str | None = None
    tags: Iterable[str] | None = None


def add(
    stored: StoredPage, selection: Selection, details: Details, *, created: datetime | None = None, teaches: bool = True
) -> Clip:
    """Saving the same selection of a stored or captured page again, as a repeated request does, gives the same clip."""
    of_page = (
        {"owner": stored.owner_id, "page__captured": True} if stored.captured and not created else {"page": stored}
    )
    same = Clip.objects.filter(**of_page, digest=pages.digest_of(selection), deleted=None)
    pages.refuse_empty(selection)  # it cleans the selection, which the transaction then need not wait for
    with transaction.atomic():
        StoredPage.objects.select_for_update().get(pk=stored.pk)  # a repeated request waits here for the first
        clip = same.first() or Clip(owner_id=stored.owner_id, page=stored, created=created or timezone.now())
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
    names = None if details.tags is None else tag_names(details.tags)
    if selection:
        pages.refuse_empty(selection)
    shown = selection or pages.latest(clip)[1]
    text = shown.text()

    with transaction.atomic():
        if clip.pk:
            clip.refresh_from_db(from_queryset=Clip.objects.select_for_update())
        if before:
            _check_unchanged(clip, before)
        if details.title is not None or not clip.pk:
            clip.title = (one_line(details.title or "") or storable(shown.page.title) or clip.page.site)[:MAX_TITLE]
        if details.notes is not None:
            clip.notes = storable(details.notes)
        if selection:
            _set_selection(clip, selection)
        clip.excerpt = search.excerpt_of(text, clip.title)
        clip.save()
        if names is not None:
            clip.tags.all().delete()
            Tag.objects.bulk_create(Tag(clip=clip, owner_id=clip.owner_id, name=name) for name in names)
        search.index(clip, text)
        if selection and teaches:
            learning.teach(clip.page, selection, clip)
    return clip


def _check_unchanged(clip: Clip, before: Details) -> None:
    # A browser's field gives every line break as a line feed.
    has_notes = before.notes is None or before.notes.splitlines() == clip.notes.splitlines()
    has_tags = before.tags is None or set(tag_names(before.tags)) == {tag.name for tag in clip.tags.all()}
    if not (before.title in (None, clip.title) and has_notes and has_tags):
        raise ConflictError("that has been changed elsewhere meanwhile, so nothing was saved")


def _set_selection(clip: Clip, selection: Selection) -> None:
    clip.keep = selection.keep
    clip.drop = selection.drop
    clip.digest = pages.digest_of(selection)
    clip.width = selection.width
    clip.assets_due = timezone.now()


def tag_names(typed: Iterable[str]) -> list[str]:
    parts = (part for each in typed for part in re.split("[,;、]", unicodedata.normalize("NFKC", storable(each))))
    names = sorted({name for part in parts if (name := " ".join(part.split()).lstrip("#").lower())})
    if len(names) > MAX_TAGS or any(len(name) > MAX_TAG for name in names):
        raise InputError(f"a clip may have {MAX_TAGS} tags of up to {MAX_TAG} characters; put commas between them")
    return names


def find(clips: QuerySet[Clip], query: str = "", tag: str = "") -> QuerySet[Clip]:
    """Newest first."""
    for name in tag_names([tag]):
        clips = clips.filter(Exists(Tag.objects.filter(clip=OuterRef("pk"), name=name)))
    return search.matching(clips, query).order_by("-created", "-id")


def listed(clips: QuerySet[Clip], start: int, count: int) -> list[Clip]:
    """Only those that are shown are read whole."""
    chosen = list(clips.values_list("pk", flat=True)[start : start + count])
    rows = Clip.objects.select_related("page", "live").prefetch_related("tags").in_bulk(chosen)
    return [rows[key] for key in chosen if key in rows]


def tags_of(account: Account) -> list[str]:
    deleted = Clip.objects.filter(owner=account, deleted__isnull=False).values("pk")
    return list(Tag.objects.filter(owner=account).exclude(clip__in=deleted).values_list("name", flat=True).distinct())


def earlier(account: Account, address: str | None) -> QuerySet[Clip]:
    """The account's clips of that page."""
    same = StoredPage.objects.filter(address_key=pages.address_key(storable(address or "")), owner=account)
    return Clip.objects.filter(page__in=same, deleted=None).order_by("-created")


def delete(clips: QuerySet[Clip]) -> int:
    return clips.update(deleted=timezone.now())


def restore(clips: QuerySet[Clip]) -> int:
    return clips.update(deleted=None)


def erase(clips: QuerySet[Clip]) -> None:
    """For good, with the pages that nothing else needs."""
    with transaction.atomic():
        # A check or an edit that is under way finishes first, or finds the clip gone. A check locks its live row first.
        list(
            clips.filter(live__isnull=False)
            .select_related("live")
            .only("live__revision")
            .select_for_update(of=["live"])
        )
        list(clips.select_for_update(of=["self"]).values_list("pk"))
        stored = list(
            set(chain(*clips.values_list("page", "versions__page", "live__latest_page", "live__reference_page")))
            - {None}
        )
        clips.delete()
        for start in range(0, len(stored), 500):
            _erase_unused(StoredPage.objects.filter(pk__in=stored[start : start + 500]))


def clear_away() -> bool:
    now = timezone.now()
    erase(Clip.objects.filter(deleted__lt=now - UNDO_FOR))
    # They are looked for outside the transaction, which holds up other writers.
    unused = list(_unused(StoredPage.objects.filter(stored__lt=now - DRAFT_LIFE)).values_list("pk", flat=True)[:500])
    _erase_unused(StoredPage.objects.filter(pk__in=unused))
    return bool(unused)


def _unused(stored: QuerySet[StoredPage]) -> QuerySet[StoredPage]:
    return stored.filter(
        *(~Exists(model.objects.filter(page=OuterRef("pk"))) for model in (Clip, Lesson, Version)),
        live=None,
        live_references=None,
    )


@transaction.atomic
def _erase_unused(stored: QuerySet[StoredPage]) -> None:
    unused = dict(_unused(stored).values_list("pk", "source"))
    digests = [*unused.values(), *StoredAsset.objects.filter(page__in=unused).values_list("blob", flat=True)]
    StoredPage.objects.filter(pk__in=unused).delete()
    for start in range(0, len(digests), 500):
        blobs.lock(some := digests[start : start + 500])
        Blob.objects.filter(pk__in=some, storedpage=None, storedasset=None).only("pk").delete()
