"""Storing what a live clip holds."""

from contextlib import suppress
from typing import Any, NamedTuple, cast
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import F, QuerySet

from clipwell.changes import Change, Snapshot, compare
from clipwell.page import Amount, Selection
from clipwell.pipeline.snapshots import take_snapshot
from clipwell.server.clips import pages, search
from clipwell.server.clips.models import Clip, Rendering, StoredPage, Version
from clipwell.server.live.models import PRODUCT_METHOD, Live, VersionLook
from clipwell.server.text import storable, storable_json
from clipwell.track import Tracker
from clipwell.track.intent import Follow

# Besides the original: how many versions a clip keeps, and how many earlier ones can be seen as they looked.
MAX_VERSIONS = 500
MAX_LOOKS = 10


def newest_first(clip: Clip) -> QuerySet[Version]:
    return clip.versions.order_by("-id")


def build_version(
    clip: Clip, selection: Selection, snapshot: Snapshot, confidence: float = 1, *, picked: bool = False
) -> Version:
    """Return an unsaved version."""
    return Version(
        clip=clip,
        **selection.mark_paths(),
        fields=storable_json(selection.field_paths()),
        picked=picked,
        withheld=False if picked else None,
        confidence=confidence,
        text=storable(snapshot.text if selection.fields else selection.text()),
        number=snapshot.amount,
        snapshot=storable_json(snapshot.to_json()),
    )


def latest_of(clip: Clip) -> Version:
    """Return the latest version of a live clip, without its text."""
    version = newest_first(clip).defer("text")[0]
    version.clip = clip
    return version


def latest_picked(clip: Clip) -> Version:
    """Return the latest version that a person picked. It always has its page."""
    version = (
        newest_first(clip).filter(picked=True, page__isnull=False).select_related("page").defer("text", "snapshot")[0]
    )
    version.clip = clip
    return version


def selection_of(version: Version) -> Selection:
    """Return a version's selection. The version must still have its page."""
    return pages.selection_on(version.page or version.clip.page, version, version.clip.width)


def snapshot_of(version: Version) -> Snapshot:
    """Return a version's snapshot. One that it lacks is made from its page, and kept with the number that it gives."""
    if snapshot := Snapshot.from_json(version.snapshot):
        return snapshot
    selection = selection_of(version)
    if not version.picked and version.clip.live.method != PRODUCT_METHOD:
        # An earlier release may have taken more or less of this page than would be taken now. That is no change.
        picked = selection_of(latest_picked(version.clip))
        live = version.clip.live
        match = Tracker(picked, live.method, follow=cast(Follow, live.follow)).find(selection.page, selection.assets)
        selection = match.selection if match.status == "found" and match.selection else selection
    snapshot = take_snapshot(selection)
    if not version.clip.assets_due:  # stylesheets that are yet to come may hide some of it
        rewrite(version, selection, snapshot, version.page)
    return snapshot


def rewrite(version: Version, selection: Selection, snapshot: Snapshot, stored: StoredPage | None) -> None:
    """Store another reading of the same content in a version."""
    rebuilt = build_version(version.clip, selection, snapshot)
    fields = {
        name: getattr(rebuilt, name)
        for name in ("keep", "drop", "fields", "text", "number", "snapshot", "visible_snapshot")
    }
    Version.objects.filter(pk=version.pk).update(**fields, page=stored)
    Rendering.objects.filter(version=version).delete()
    vars(version).update(fields)


def last_amount(clip: Clip) -> Amount | None:
    """Return the last number that the present selection has shown."""
    version = newest_first(clip).filter(pk__gte=latest_picked(clip).pk, number__isnull=False).defer("text").first()
    if version is None or version.number is None:
        return None
    snapshot = Snapshot.from_json(version.snapshot)
    return snapshot.amount if snapshot else Amount(version.number, describe_values(version)["unit"])


def describe_values(version: Version) -> dict[str, Any]:
    """Return the `unit` of a version's number, and the texts of its named `values` unless it is a list.

    An imported version without its page has just these in place of a snapshot.
    """
    snapshot = Snapshot.from_json(version.snapshot)
    if snapshot is None:
        stored = version.snapshot or {}
        return {"unit": stored.get("unit"), "values": stored.get("values", {})}
    row = snapshot.rows[0] if snapshot.rows and not snapshot.is_list else {}
    return {
        "unit": None if snapshot.amount is None else snapshot.amount.unit,
        "values": {name: value and value.shown_text for name, value in row.items()},
    }


def change_between(old: Version | None, new: Version) -> Change:
    """Compare two versions, by their plain text unless both have a snapshot."""
    before = Snapshot.from_json(old.snapshot) if old else Snapshot(())
    after = Snapshot.from_json(new.snapshot)
    if before is None or after is None:
        return compare(Snapshot.of_text(old.text if old else ""), Snapshot.of_text(new.text))
    return compare(before, after)


class _EarlierVersion(NamedTuple):
    pk: int
    page: UUID | None
    picked: bool
    withheld: bool | None


def add(version: Version, stored: StoredPage) -> None:
    """Store a version, within a transaction. Earlier ones keep their text, and give up what only the latest needs."""
    clip = version.clip
    version.page = stored
    version.save()
    _note_change(version)
    rows = newest_first(clip).exclude(pk=version.pk).values_list("pk", "page", "picked", "withheld")
    earlier = [_EarlierVersion(*row) for row in rows]
    if not earlier:
        return
    with_page = [each for each in earlier if each.page]
    needed_ids = _ids_still_needed(version, with_page)
    retired = Version.objects.filter(pk__in=[each.pk for each in with_page if each.pk not in needed_ids])
    _keep_looks(clip, [each for each in with_page if each.pk not in needed_ids], earlier[-1].pk)
    retired.update(page=None, fields=None)
    _forget_rows(retired)
    Rendering.objects.filter(version__in=[each.pk for each in with_page]).delete()
    beyond_limit = earlier[MAX_VERSIONS - 1 : -1]  # the last is the original
    if surplus_ids := [each.pk for each in beyond_limit if each.pk not in needed_ids]:
        Version.objects.filter(pk__in=surplus_ids).delete()
    search.update(clip, version.text)


def _keep_looks(clip: Clip, retired: list[_EarlierVersion], original_id: int) -> None:
    """Hold on to the pages that versions give up, and let the oldest of those go."""
    VersionLook.objects.bulk_create(VersionLook(version_id=each.pk, page_id=each.page) for each in retired if each.page)
    later_looks = VersionLook.objects.filter(version__clip=clip).exclude(pk=original_id)
    later_looks.exclude(pk__in=later_looks.order_by("-pk").values("pk")[:MAX_LOOKS]).delete()


def _note_change(version: Version) -> None:
    """A person has seen what they have picked, but not what a check has found."""
    unseen_changes = 0 if version.picked else F("unseen_changes") + 1
    Live.objects.filter(pk=version.clip_id).update(changed=version.created, unseen_changes=unseen_changes)


def _forget_rows(retired: QuerySet[Version]) -> None:
    """Take the rows out of old versions of a list. They are several times the size of its lines, which stay."""
    for version in retired.filter(snapshot__is_list=True).only("snapshot", "visible_snapshot"):
        for snapshot in filter(None, (version.snapshot, version.visible_snapshot)):
            snapshot.update(rows=[], is_list=False)
        version.save(update_fields=["snapshot", "visible_snapshot"])


def _ids_still_needed(new: Version, earlier: list[_EarlierVersion]) -> list[int]:
    """Return the latest picked and the latest shared of the earlier versions, unless the new one takes their place."""
    ids = []
    if not new.picked:
        ids += [each.pk for each in earlier if each.picked][:1]
    if new.withheld:
        ids += [each.pk for each in earlier if each.withheld is False][:1]
    return ids


def store_rendering(rendering: Rendering) -> None:
    """Store a rendering, unless another request has just done so, or its version has just been deleted."""
    with suppress(IntegrityError), transaction.atomic():
        rendering.save()
