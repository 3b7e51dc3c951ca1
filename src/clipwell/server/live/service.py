"""Making a clip live, changing its settings and its selection, and reporting its state."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, cast

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from clipwell.changes import Snapshot
from clipwell.changes.alerts import AlertState
from clipwell.changes.items import KeyColumns, match_items
from clipwell.changes.rules import Baseline, stock_of
from clipwell.errors import InputError
from clipwell.page import Amount, Selection
from clipwell.pipeline.snapshots import take_snapshot
from clipwell.server.clips import assets, learning, pages, recording, search, site_logins, stored_steps
from clipwell.server.clips.models import Clip, StoredPage, Version
from clipwell.server.live import checks, items, outcomes, schedule, sharing, validation, versions, watch_logins
from clipwell.server.live.models import PRODUCT_METHOD, Live
from clipwell.server.text import storable, storable_json
from clipwell.track import Tracker
from clipwell.track.fingerprint import Fingerprint
from clipwell.track.intent import Follow, describe_intent

DEFAULT_INTERVAL = 3600  # seconds
STATE_FIELDS = """url interval method follow render language needs_login awaits_sign_in by_browser status reason checked due on_change on_reorder phrase
    threshold threshold_direction drop_percent on_stock on_new_item on_item_change changed_field item_words
    item_field item_min item_max ignore follows guess check_days check_from check_until time_zone digest_time""".split()
SCHEDULE_SETTINGS = {"interval", "by_browser", "check_days", "check_from", "check_until", "time_zone"}
NO_REFERENCE: dict[str, Any] = {
    "reference_page": None,
    "reference_keep": [],
    "reference_drop": [],
    "reference_fields": None,
}


def can_refresh(clip: Clip) -> bool:
    return clip.page.address.lower().startswith(("http://", "https://"))


def live_of(clip: Clip) -> Live:
    """Return the clip's live state. The first call makes the clip, as it was saved, its original version."""
    if hasattr(clip, "live"):
        return clip.live
    if not can_refresh(clip):
        raise InputError("this clip is of a saved page with no address, so it cannot be refreshed")
    selection = pages.selection_of(clip)
    original = versions.build_version(clip, selection, take_snapshot(selection), picked=True)
    original.created = clip.page.time
    defaults = validation.url_fields(clip.page.requested_url or clip.page.address) | _derive_fields(selection, "auto")
    defaults |= {"render": clip.page.rendered, "by_browser": clip.page.captured}
    defaults |= watch_logins.fields_from_page(clip.page, selection.page)
    if clip.assets_due:  # its stylesheets are yet to come, and may hide some of it
        original.snapshot = None
        defaults["fingerprint"] = None
    with transaction.atomic():
        live, is_new = Live.objects.get_or_create(clip=clip, defaults=defaults)
        if is_new:
            versions.add(original, clip.page)
    clip.live = live
    return live


@contextmanager
def viewing(clip: Clip) -> Iterator[Live]:
    """Give a clip's live state for reading. A clip that is not live gets what it would start with, and stays as it is."""
    if hasattr(clip, "live"):
        yield clip.live
        return
    with transaction.atomic():
        yield live_of(clip)
        transaction.set_rollback(True)


def keep_live(clip: Clip) -> None:
    """Check a clip from now on: by the server, unless only its owner's browser can see it."""
    live = live_of(clip)
    if live.interval:
        return
    access = _find_own_access(live) if live.by_browser else {}
    live = configure(clip, {"interval": live.paused_interval or DEFAULT_INTERVAL} | access)
    if "login" in access:  # a check learns how the page looks when signed in, before the session can expire
        check_now(live)


def _find_own_access(live: Live) -> dict[str, Any]:
    """Return the settings with which the server sees what its owner's browser has sent, if there are any."""
    if checks.shows_same_words(live, None):
        return {"by_browser": False}
    login = site_logins.logins_for(live.clip.owner_id, live.url).first()
    return {"by_browser": False, "login": login.pk} if login and checks.shows_same_words(live, login) else {}


def start_watching(clip: Clip) -> None:
    """Keep a clip live and, unless its owner has chosen other alerts, turn on those that suit it."""
    keep_live(clip)
    if not live_of(clip).rules.is_any_on:
        configure(clip, _choose_alerts(clip))


def _choose_alerts(clip: Clip) -> dict[str, Any]:
    """Choose the alerts that suit a clip.

    A notice that something is sold out is told when that is back. Rows that link to something are told when they are
    new or have another price. All else is, on any change.
    """
    snapshot = versions.snapshot_of(versions.latest_of(clip))
    if stock_of(snapshot) is False and len(snapshot.lines) == 1 and snapshot.amount is None:
        return {"on_stock": True, "on_change": True}  # the page may say that it is back in words that are not known
    if not (pages.field_names(clip) and snapshot.is_list and KeyColumns.choose(snapshot).link):
        return {"on_change": True}
    values = ((name, value.value) for row in snapshot.rows for name, value in row.items() if value)
    price_field = next((name for name, value in values if isinstance(value, Amount) and value.currency), "")
    return {"on_new_item": True, "on_item_change": bool(price_field), "changed_field": price_field}


def check_now(live: Live) -> bool:
    """Check a clip, and return whether it has changed, also if a check beside this one was the first to see that."""
    last_checked = live.checked
    has_changed = schedule.refresh_now(live)
    if live.checked != last_checked:
        return has_changed
    # It was overtaken, and has recorded nothing.
    live.refresh_from_db(fields=[field.attname for field in Live._meta.concrete_fields if not field.primary_key])
    return live.clip.versions.filter(created__gt=last_checked or live.clip.page.time, picked=False).exists()


def apply_settings(clip: Clip, changes: dict[str, Any]) -> Live:
    """Change the settings as a person asks. A new address or login is checked at once."""
    old = live_of(clip)
    validation.check_fit(old, changes)
    live = configure(clip, changes)
    if live.url != old.url:
        search.update(clip, versions.latest_of(clip).text)
    if (live.url, live.login_id) != (old.url, old.login_id) and not live.by_browser:
        check_now(live)
    return live


def configure(clip: Clip, changes: dict[str, Any]) -> Live:
    """Store the given settings, and leave the others as they are."""
    changes = validation.clean_settings(changes)
    live = live_of(clip)
    changes = _with_access(live, changes)
    if changes.get("interval") and not live.interval:
        validation.check_quota(clip.owner_id)
    with transaction.atomic():
        current = live.lock() or live
        current.clip = clip
        changes |= _dependent_changes(current, changes)
        Live.objects.filter(pk=live.pk).update(**changes, validators={}, revision=F("revision") + 1)
    if current.interval and "interval" in changes and changes["interval"] is None:
        outcomes.release_held_alert(live)
    return _reload_live(clip)


def _with_access(live: Live, changes: dict[str, Any]) -> dict[str, Any]:
    """Return settings with the fields that a new login or address brings. A password in the address becomes a login."""
    changes = dict(changes)
    url, given_login = site_logins.take_password(live.clip.owner_id, changes.get("url", live.url))
    if "url" in changes:
        changes["url"] = url
    if site_logins.site_key(url) != site_logins.site_key(live.url):
        changes |= {"steps": None} | watch_logins.fields_for_login(live, url, None)
    if "login" in changes or given_login:
        chosen_id = changes.pop("login", None)
        changes |= watch_logins.fields_for_login(live, url, given_login.pk if given_login else chosen_id)
    return changes


@transaction.atomic
def add_ignored(clip: Clip, phrase: str) -> None:
    """Ignore one more phrase, beside those that are stored at this moment."""
    live = live_of(clip)
    configure(clip, {"ignore": [*(live.lock() or live).ignore, phrase]})


def open_for_steps(clip: Clip) -> StoredPage:
    """Render a watch's page as it is now, with its login and through its steps, for those to be changed."""
    live = live_of(clip)
    return recording.begin(clip.owner, live.url, live.language, live.login, stored_steps.from_blob(live.steps))


def open_to_sign_in(clip: Clip) -> StoredPage:
    """Render a watch's page as a guest gets it."""
    live = live_of(clip)
    return recording.begin(clip.owner, live.url, live.language)


def is_for_repair(clip: Clip | None, stored: StoredPage) -> bool:
    """Whether a watch is to be picked anew on a page: the one where it was not found, or one after new steps."""
    if clip is None or not hasattr(clip, "live"):
        return False
    is_newly_recorded = stored.recorded and stored.stored > pages.latest_page(clip).stored
    return clip.live.latest_page_id == stored.pk or is_newly_recorded


def guess_on(live: Live, stored: StoredPage) -> dict[str, list[int]] | None:
    """Return the nodes of the best guess on a page that `is_for_repair`."""
    if live.latest_page_id == stored.pk:
        return cast(dict[str, list[int]] | None, live.guess)
    picked = versions.selection_of(versions.latest_picked(live.clip))
    match = Tracker(picked, follow=cast(Follow, live.follow)).find(pages.parse_stored(stored))
    return match.selection.marks.as_nodes() if match.selection else None


def find_on_latest_page(clip: Clip, selection: Selection) -> Selection:
    """Carry a selection of a live clip's original page over to its last good one."""
    stored = pages.latest_page(clip)
    if stored == clip.page:
        return selection
    match = Tracker(selection).find(pages.parse_stored(stored), pages.Assets(stored))
    if match.status != "found" or match.selection is None or not match.selection.marks.keep:
        raise InputError("that part is not on the clip's latest page; pick it there, with repair")
    return match.selection


def reselect(clip: Clip, stored: StoredPage, selection: Selection) -> Live:
    """Store a person's new pick as the clip's latest version, and look for that from now on.

    Only a pick on a newer page than the last good one mends a broken clip. Otherwise a check follows at once.
    """
    pages.require_usable(stored)
    pages.require_content(selection)
    live = live_of(clip)
    last_good, current = pages.latest_page_and_selection(clip)
    if stored == last_good and selection.marks == current.marks and selection.fields == current.fields:
        return live
    is_newer_page = stored.stored > last_good.stored
    fetched = assets.with_assets(stored, selection, styles=True)
    selection = fetched.selection
    version = versions.build_version(clip, selection, take_snapshot(selection), picked=True)
    changes = _derive_fields(selection, cast(Follow, live.follow)) | NO_REFERENCE
    changes.update(validators={}, alert_state={}, approved_layout=None)
    if live.method == PRODUCT_METHOD:  # what the person has picked counts from now on
        changes["method"] = "auto"
    sharing.note_visible_part(version, selection)
    earlier = versions.snapshot_of(versions.latest_of(clip))
    if is_newer_page:
        changes |= outcomes.HEALTHY_STATE | {"due": live.due_after(timezone.now()), "checked": stored.time}
    if is_newer_page and not stored.captured:
        changes |= watch_logins.fields_from_page(stored, selection.page) | {"render": live.render or stored.rendered}
    picked = versions.snapshot_of(version)
    changes |= _follow_renamed_columns(live, earlier, picked)
    outcomes.release_held_alert(live)
    with transaction.atomic():
        Live.objects.filter(pk=live.pk).update(**changes, revision=F("revision") + 1)
        versions.add(version, stored)
        items.record_pick(version, earlier)
        Clip.objects.filter(pk=clip.pk).update(**assets.outcome_fields(fetched))
        learning.teach(stored, selection, clip)
    live = _reload_live(clip)
    if not is_newer_page and not live.by_browser:
        # What differs now may have changed long ago, while it was not part of the clip.
        # The items of a list that only has other columns now were all part of it.
        is_same_list = any(before for _, before in match_items(earlier, picked))
        schedule.refresh_now(live, may_alert=is_same_list and live.rules.items.is_any_on)
        live = _reload_live(clip)
    return live


def _follow_renamed_columns(live: Live, old: Snapshot, new: Snapshot) -> dict[str, Any]:
    """Return the settings that must change, since a column that they name has another name or has gone."""

    def texts_of(snapshot: Snapshot, name: str) -> set[str]:
        return {value.text for row in snapshot.rows if (value := row.get(name))}

    names = list(new.rows[0]) if new.rows else []
    changes: dict[str, Any] = {}
    for setting in ("item_field", "changed_field"):
        name = getattr(live, setting)
        if name and name not in names:
            texts = texts_of(old, name)
            changes[setting] = next((each for each in names if 2 * len(texts & texts_of(new, each)) > len(texts)), "")
    if changes.get("item_field") == "":
        changes.update(item_min=None, item_max=None)
    return changes


def state_of(live: Live) -> dict[str, Any]:
    """Return what the API and the screens say of a live clip."""
    if not live.follows:
        picked = versions.selection_of(versions.latest_picked(live.clip))
        live.follows = storable(describe_intent(picked, cast(Follow, live.follow)))
        Live.objects.filter(pk=live.pk, revision=live.revision).update(follows=live.follows)
    version, last_changed, withheld = versions.newest_first(live.clip).values_list("id", "created", "withheld")[0]
    return {name: getattr(live, name) for name in STATE_FIELDS} | {
        "follows": "the product on its page" if live.method == PRODUCT_METHOD else live.follows,
        "login": live.login_id,
        "steps": [step.describe() for step in stored_steps.from_blob(live.steps)],
        "version": version,
        "last_changed": last_changed,
        "is_withheld": sharing.is_withheld(versions.latest_of(live.clip)) if withheld is None else withheld,
        "latest_page": live.latest_page_id,
        "is_damped": live.is_damped,
    }


def _reload_live(clip: Clip) -> Live:
    clip.live = Live.objects.get(pk=clip.pk)
    return clip.live


def _derive_fields(picked: Selection, follow: Follow) -> dict[str, Any]:
    """Return the fields that are worked out from what was picked."""
    return {
        "fingerprint": storable_json(Fingerprint.of(picked, follow).to_json()),
        "follows": storable(describe_intent(picked, follow)),
    }


def _dependent_changes(live: Live, changes: dict[str, Any]) -> dict[str, Any]:
    """Return the other fields that must change with these settings."""
    altered = {name for name, value in changes.items() if getattr(live, name) != value}
    dependent: dict[str, Any] = {}
    if "interval" in altered and changes["interval"] is None:
        dependent["paused_interval"] = live.interval
    if altered & SCHEDULE_SETTINGS:
        scheduled = Live(**{name: changes.get(name, getattr(live, name)) for name in SCHEDULE_SETTINGS})
        dependent["due"] = scheduled.due_after(live.checked or live.clip.page.time)
    if altered & {"ignore", "method", "follow"}:
        dependent["fingerprint"] = None
    if altered & {"threshold", "drop_percent"}:
        state = replace(AlertState.from_json(live.alert_state), baseline=Baseline())
        dependent["alert_state"] = storable_json(state.to_json())
    if "follow" in altered:
        dependent |= NO_REFERENCE | {"follows": ""}
        # The item or position that is meant is the one that the person sees now.
        latest = versions.latest_of(live.clip)
        if latest.keep and (live.fingerprint or {}).get("may_change", True) and not sharing.is_withheld(latest):
            Version.objects.filter(pk=latest.pk).update(picked=True)
    return dependent
