"""Remembering the items that a watched list has had."""

from django.db.models import QuerySet
from django.utils import timezone

from clipwell.changes import Snapshot
from clipwell.changes.items import KeyColumns, ListItem, match_items
from clipwell.changes.rules import MAX_SEEN_ITEMS
from clipwell.server.clips.models import Clip, Version
from clipwell.server.live.models import Item
from clipwell.server.text import storable

BATCH_SIZE = 500
MAX_TITLE = 300
MAX_TEXT = 3000


def seen_keys(clip: Clip) -> tuple[str, ...]:
    return tuple(clip.items.values_list("key", flat=True))


def newest_first(clip: Clip) -> QuerySet[Item]:
    """Return the items for the feed. Those of an earlier selection are only remembered."""
    return clip.items.exclude(title="", url="").order_by("-created", "id")


def record(version: Version, earlier: Snapshot | None = None) -> None:
    """Store the items of a version that others may see. `earlier` is the snapshot that it follows.

    Call it in the transaction that stores the version, after any alert has been decided.
    """
    snapshot = Snapshot.from_json(version.snapshot)
    if snapshot is None or not snapshot.is_list or version.withheld:
        return
    clip = version.clip
    visible = Snapshot.from_json(version.visible_snapshot) or snapshot
    columns = KeyColumns.choose(snapshot)
    ids_by_key = dict(clip.items.values_list("key", "pk"))
    blank_keys = set(clip.items.filter(title="", url="").values_list("key", flat=True))
    present_ids = []
    added: list[Item] = []
    rewritten: list[Item] = []
    pairs = match_items(earlier or Snapshot(()), snapshot)
    # An item that is now known by something else keeps its entry, and its old key is free for another.
    moved_ids = {
        item.key: ids_by_key.pop(before.key)
        for item, before in pairs
        if before and before.key in ids_by_key and item.key not in ids_by_key
    }
    for item, _ in pairs:
        if item.key in ids_by_key and item.key not in blank_keys:
            present_ids.append(ids_by_key[item.key])
            continue
        row = visible.rows[item.position] if len(visible.rows) == len(snapshot.rows) else {}
        stored = _build_item(version, ListItem(item.key, columns.title_of(row), item.url, row, item.position))
        stored.pk = moved_ids.get(item.key) or ids_by_key.get(item.key)
        (rewritten if stored.pk else added).append(stored)

    now = timezone.now()
    for start in range(0, len(present_ids), BATCH_SIZE):
        Item.objects.filter(pk__in=present_ids[start : start + BATCH_SIZE]).update(seen=now)
    for stored in rewritten:  # one by one, since one may take the key that the one before it had
        stored.save(update_fields=["key", "title", "url", "text", "seen"])
    Item.objects.bulk_create(added, BATCH_SIZE, ignore_conflicts=True)
    if clip.items.count() > MAX_SEEN_ITEMS:
        oldest_kept = clip.items.order_by("-seen").values_list("seen", flat=True)[MAX_SEEN_ITEMS - 1]
        clip.items.filter(seen__lt=oldest_kept).delete()


def _build_item(version: Version, item: ListItem) -> Item:
    return Item(
        clip=version.clip,
        key=item.key,
        title=storable(item.title)[:MAX_TITLE],
        url=storable(item.url or ""),
        text=storable("\n".join(item.describe_values()))[:MAX_TEXT],
        created=version.created,
    )


def record_pick(version: Version, earlier: Snapshot) -> None:
    """Store the items of a selection that a person has just changed. What it leaves out now leaves the feed too."""
    version.clip.items.update(title="", text="", url="")
    record(version, earlier)
