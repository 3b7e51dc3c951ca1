"""What people other than its owner get of a clip. Tiles, links, feeds and alerts all go through `shared_view`."""

import re

from django.db import transaction

from clipwell.changes import Snapshot
from clipwell.changes.returning import added_lines, layout_of, may_have_returned
from clipwell.export.sharing import SharedView
from clipwell.page import Selection
from clipwell.pipeline.stylesheets import stylesheets_of
from clipwell.server.clips import pages
from clipwell.server.clips.models import Clip, Version
from clipwell.server.live import versions
from clipwell.server.live.models import Live

# What others are told of a status. The owner's own reason may name the address, or other parts of the page.
REASONS = {
    "unsure": "it may have moved on its page",
    "gone": "it is no longer on its page",
    "blocked": "the site did not give the page",
    "unreachable": "the site could not be reached",
    "withheld": "its owner has yet to look at a newer version",
}
WITHHELD_DETAILS = (
    "The change is not shown here, since a part that you left out may have come back. See it in clipwell."
)


def shared_view(clip: Clip, *, shows_address: bool = False) -> SharedView:
    """Return what builds all that others get of a clip."""
    addresses = {clip.address, clip.page.address, clip.page.requested_url}
    for pair in clip.versions.filter(page__isnull=False).values_list("page__address", "page__requested_url"):
        addresses.update(pair)
    return SharedView(filter(None, addresses), shows_address=shows_address)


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
    if not (is_withheld(latest) or may_lack_stylesheet or versions.latest_picked(live.clip).drop):
        return False
    return _shows_too_much(live.clip, shared_version(live.clip) or versions.latest_picked(live.clip), found)


@transaction.atomic
def approve(clip: Clip, version_id: int) -> None:
    """Show others a version that the owner has looked at, and later ones for as long as they are laid out like it."""
    version = clip.versions.filter(pk=version_id, page__isnull=False).select_related("page").first()
    if version and (live := clip.live.lock()):
        layout = layout_of(versions.selection_of(version)).union(live.approved_layout or ())
        Live.objects.filter(pk=live.pk).update(approved_layout=sorted(layout))
        Version.objects.filter(pk=version_id).update(withheld=False)


def _shows_too_much(clip: Clip, last_shared: Version, found: Selection) -> bool:
    picked = versions.selection_of(versions.latest_picked(clip))
    earlier = versions.snapshot_of(last_shared)
    if may_have_returned(picked, earlier, found, clip.live.approved_layout):
        return True
    has_fewer_stylesheets = len(stylesheets_of(found)) < len(stylesheets_of(versions.selection_of(last_shared)))
    return has_fewer_stylesheets and pages.lacks_stylesheets(found) and bool(added_lines(earlier, Snapshot.of(found)))
