"""What people other than its owner get of a clip. Tiles, links, feeds and alerts all go through `shared_view`."""

import re

from django.db import transaction

from clipwell.changes import Snapshot, compare
from clipwell.changes.alerts import AlertMessage, AlertState
from clipwell.changes.item_rules import find_item_news
from clipwell.changes.returning import added_lines, layout_of, may_have_returned
from clipwell.changes.rules import describe_change
from clipwell.export.look import visible_part
from clipwell.export.sharing import SharedView
from clipwell.page import Selection
from clipwell.pipeline.stylesheets import stylesheets_of
from clipwell.server.clips.models import Clip, Version
from clipwell.server.live import items, versions
from clipwell.server.live.models import Live
from clipwell.server.text import storable_json

# What others are told of a status. The owner's own reason may name the address, or other parts of the page.
REASONS = {
    "unsure": "it may have moved on its page",
    "gone": "it is no longer on its page",
    "blocked": "the site did not give the page",
    "unreachable": "the site could not be reached",
    "withheld": "its owner has yet to look at a newer version",
}
WITHHELD_DETAILS = "The change is shown only in the clip's history, since a part that you left out may have come back."
HIDDEN_DETAILS = "The change is shown only in the clip's history, since it is in a part that the page hides."
# As in "“Baker” is new".
ITEM_TITLE = re.compile(r"^“.*”(?= is new$| has changed$)", re.DOTALL)


def shared_view(clip: Clip, *, shows_address: bool = False, shows_sections: bool = False) -> SharedView:
    """Return what builds all that others get of a clip."""
    addresses = {clip.address, clip.page.address, clip.page.requested_url}
    for pair in clip.versions.filter(page__isnull=False).values_list("page__address", "page__requested_url"):
        addresses.update(pair)
    return SharedView(filter(None, addresses), shows_address=shows_address, shows_sections=shows_sections)


def shared_reason(status: str, reason: str = "") -> str:
    """Return why a clip is out of date, with nothing of the owner's reason but an HTTP status."""
    answer = re.match(r"the server answered (HTTP \d{3})", reason)
    return f"the site answered {answer[1]}" if answer else REASONS.get(status, "")


def shared_version(clip: Clip) -> Version | None:
    """Return the latest version that others may see, or None for a clip that was never live."""
    with_page = versions.newest_first(clip).filter(page__isnull=False).select_related("page").defer("text", "snapshot")
    for version in with_page:
        version.clip = clip
        if not is_withheld(version):
            return version
    return None


def is_withheld(version: Version) -> bool:
    """Whether others may not see a version that has its page. That is decided once, when it is first asked."""
    if version.withheld is None:
        picked = versions.latest_picked(version.clip)
        is_suspect = not version.picked and bool(picked.drop)
        version.withheld = is_suspect and _shows_too_much(version.clip, picked, versions.selection_of(version))
        Version.objects.filter(pk=version.pk, withheld=None).update(withheld=version.withheld)
    return version.withheld


def must_withhold(live: Live, latest: Version, found: Selection) -> bool:
    """Whether a new version may show what its owner has dropped, or what a stylesheet that is missing now has hidden."""
    may_lack_stylesheet = live.failures > 0
    picks = live.clip.versions.filter(picked=True, page__isnull=False).order_by("-id")
    if not (is_withheld(latest) or may_lack_stylesheet or picks.values_list("drop", flat=True)[0]):
        return False
    return _shows_too_much(live.clip, shared_version(live.clip) or versions.latest_picked(live.clip), found)


def note_visible_part(version: Version, selection: Selection) -> None:
    """Give a version the snapshot of what its page shows of it, if that is not all."""
    visible = visible_part(selection)
    version.visible_snapshot = {} if visible is selection else storable_json(Snapshot.of(visible).to_json())
    if version.visible_snapshot and version.snapshot and not selection.fields:  # guessed rows have nothing hidden
        version.visible_snapshot |= {
            name: version.snapshot[name] for name in ("rows", "is_list") if name in version.snapshot
        }


def visible_snapshot_of(version: Version) -> Snapshot:
    """Return the snapshot of what the page shows of a version, which must still have its page."""
    if version.visible_snapshot is None:
        versions.snapshot_of(version)
        note_visible_part(version, versions.selection_of(version))
        if not version.clip.assets_due:
            Version.objects.filter(pk=version.pk).update(visible_snapshot=version.visible_snapshot)
    return Snapshot.from_json(version.visible_snapshot) or versions.snapshot_of(version)


def shared_history(clip: Clip, shared: Version, count: int) -> list[tuple[Version, Snapshot]]:
    """Return the latest version that others may see and those before it, newest first, each with its visible snapshot.

    It goes back no further than the last pick, since what was selected before may since have been dropped.
    """
    history = [(shared, visible_snapshot_of(shared))]
    earlier = versions.newest_first(clip).filter(
        pk__lt=shared.pk, pk__gte=versions.latest_picked(clip).pk, withheld=False, visible_snapshot__isnull=False
    )
    latest = earlier.defer("text", "keep", "drop", "fields")[: count - 1]
    snapshots = ((version, Snapshot.from_json(version.visible_snapshot or version.snapshot)) for version in latest)
    return history + [(version, snapshot) for version, snapshot in snapshots if snapshot]


def lacks_stylesheets(version: Version) -> bool:
    return bool(versions.selection_of(version).missing_stylesheets())


def shared_alert(
    live: Live, alert: AlertMessage, latest: Version, new: Version | None, state: AlertState
) -> AlertMessage:
    """Return what others may read of an alert about the `new` version, or else about the latest.

    `state` is the one in which the alert was decided.
    """
    # After damping, the details may have lines of any earlier version.
    has_earlier_withheld = state.is_damped and live.clip.versions.filter(withheld=True).exists()
    if is_withheld(latest) or (new and new.withheld) or has_earlier_withheld:
        return AlertMessage(_without_titles(alert.causes), WITHHELD_DETAILS)
    before = visible_snapshot_of(latest)
    if not (latest.visible_snapshot or (new and new.visible_snapshot)):
        return alert
    if new is None:
        return AlertMessage(_without_titles(alert.causes), before.text)
    change = compare(before, visible_snapshot_of(new), live.ignore)
    news = find_item_news(live.rules.items, change, set(state.baseline.seen_items), live.ignore)
    causes = alert.causes if set(news.causes) >= _with_titles(alert.causes) else _without_titles(alert.causes)
    return AlertMessage(causes, describe_change(live.rules, change, state.baseline) or HIDDEN_DETAILS)


def _with_titles(causes: tuple[str, ...]) -> set[str]:
    return {cause for cause in causes if ITEM_TITLE.match(cause)}


def _without_titles(causes: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(ITEM_TITLE.sub("an item", cause) for cause in causes)


@transaction.atomic
def approve(clip: Clip, version_id: int) -> None:
    """Show others a version that the owner has looked at, and later ones for as long as they are laid out like it."""
    version = clip.versions.filter(pk=version_id, page__isnull=False).select_related("page").first()
    if version and (live := clip.live.lock()):
        layout = layout_of(versions.selection_of(version)).union(live.approved_layout or ())
        Live.objects.filter(pk=live.pk).update(approved_layout=sorted(layout))
        Version.objects.filter(pk=version_id).update(withheld=False)
        version.clip = clip
        version.withheld = False
        visible_snapshot_of(version)
        items.record(version)


def _shows_too_much(clip: Clip, last_shared: Version, found: Selection) -> bool:
    picked = versions.selection_of(versions.latest_picked(clip))
    earlier = versions.snapshot_of(last_shared)
    if may_have_returned(picked, earlier, found, clip.live.approved_layout):
        return True
    has_fewer_stylesheets = len(stylesheets_of(found)) < len(stylesheets_of(versions.selection_of(last_shared)))
    return bool(has_fewer_stylesheets and found.missing_stylesheets() and added_lines(earlier, Snapshot.of(found)))
