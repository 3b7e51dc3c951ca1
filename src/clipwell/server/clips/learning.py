"""Storing lessons, and recommending from them.

Each request asks the database which lessons count, so a permission that is withdrawn ends at once.
"""

from collections import Counter
from functools import lru_cache, partial
from typing import Any

from django.db.models import Count, Max, Q, QuerySet

from clipwell.home import home
from clipwell.page import Page, Selection
from clipwell.recommend import MiningSettings, Recommendation, auto, history, site_of, teaches
from clipwell.recommend.consensus import Cluster
from clipwell.recommend.store import ClipStore
from clipwell.server.accounts import tuning
from clipwell.server.accounts.models import Account
from clipwell.server.clips import pages
from clipwell.server.clips.models import Clip, Lesson, StoredPage
from clipwell.server.clips.site_templates import load_template
from clipwell.server.text import storable

# A recommendation reads a site's latest lessons, up to these limits.
MAX_OWN_LESSONS = 48
MAX_CROWD_LESSONS = 120
MAX_LESSONS_PER_VOTER = 8
# How many of the latest rows are scanned to fill the crowd's share.
MAX_SCANNED_LESSONS = 5000

# A lesson's id and digest, by which what is derived from it is cached.
LessonKey = tuple[int, str]


def recommend(account: Account, page: Page) -> Recommendation:
    """Recommend a selection from the account's lessons, the crowd's, the site rules or the page itself."""
    site = site_of(storable(page.address or ""))[:255]
    site_lessons = _active_lessons().filter(corrected=True, site=site).order_by("-id")
    mining = tuning.current().mining

    def own_clusters() -> list[Cluster]:
        keys = site_lessons.filter(owner=account).values_list("id", "digest")[:MAX_OWN_LESSONS]
        return _build_clusters(tuple(keys), mining, voter=str(account.pk))

    def crowd_clusters() -> list[Cluster]:
        return _build_clusters(_choose_crowd_lessons(site_lessons), mining)

    sources: auto.Sources = {"own": own_clusters, "crowd": crowd_clusters}
    return auto.recommend(page, sources, ClipStore(home()).rules, partial(load_template, account, page, site))


def _choose_crowd_lessons(site_lessons: QuerySet[Lesson]) -> tuple[LessonKey, ...]:
    """Return the latest lessons that their owners share, with only a few from each owner."""
    # A page with no address belongs to no site that others could know.
    shared = site_lessons.filter(owner__shares=True, owner__is_active=True, page__private=False).exclude(
        page__address=""
    )
    count_by_owner: Counter[int] = Counter()
    keys: list[LessonKey] = []
    for owner_id, lesson_id, digest in shared.values_list("owner", "id", "digest")[:MAX_SCANNED_LESSONS]:
        count_by_owner[owner_id] += 1
        if count_by_owner[owner_id] <= MAX_LESSONS_PER_VOTER and len(keys) < MAX_CROWD_LESSONS:
            keys.append((lesson_id, digest))
    return tuple(keys)


def teach(stored: StoredPage, selection: Selection, clip: Clip | None = None) -> None:
    """Store a lesson, in place of what the same page or the same clip taught before.

    One on a clip's page belongs to that clip even if it is not saved, so that it ends when the clip is deleted.
    """
    clip = clip or _clip_with_page(stored)
    same_url_pages = StoredPage.objects.filter(owner=stored.owner_id, address_key=stored.address_key)
    superseded = Lesson.objects.filter(Q(page__in=same_url_pages, clip=None) | (Q(clip=clip) if clip else Q()))
    digest = pages.digest_of(selection)
    # What was corrected and printed is recommended from then on, and is still a correction when it is saved.
    corrected = teaches(selection) or superseded.filter(digest=digest, corrected=True).exists()
    superseded.delete()
    Lesson.objects.create(
        owner_id=stored.owner_id,
        page=stored,
        **selection.mark_paths(),
        digest=digest,
        clip=clip,
        site=stored.site,
        corrected=corrected,
    )


def _clip_with_page(stored: StoredPage) -> Clip | None:
    """Return the latest clip that has this as its original page, as a version's, or as the one to be repaired on."""
    for lookup in ("page", "versions__page", "live__latest_page"):
        if clip := Clip.objects.filter(**{lookup: stored}).order_by("-id").first():
            return clip
    return None


def lessons_of(account: Account) -> QuerySet[Lesson]:
    """Return an account's lessons, but those of deleted clips. Few are deleted, so that is faster than a join."""
    deleted_clips = Clip.objects.filter(owner=account, deleted__isnull=False)
    return Lesson.objects.filter(owner=account).exclude(clip__in=deleted_clips)


def list_site_names(lessons: QuerySet[Lesson], start: int, count: int) -> list[str]:
    """Return a slice of the sites that some lessons are about, in alphabetical order."""
    return list(lessons.values_list("site", flat=True).order_by("site").distinct()[start : start + count])


def count_by_site(lessons: QuerySet[Lesson]) -> list[dict[str, Any]]:
    """Return each site that some lessons are about, with its counts of lessons and corrections, and the latest time."""
    sites = lessons.values("site").order_by("site")
    counted = sites.annotate(
        lessons=Count("id"), corrections=Count("id", filter=Q(corrected=True)), latest=Max("created")
    )
    return list(map(dict, counted))


def forget(account: Account, site: str) -> None:
    """Delete the account's lessons for a site. Its clips stay."""
    Lesson.objects.filter(owner=account, site=storable(site)).delete()


def _active_lessons() -> QuerySet[Lesson]:
    """Return all lessons but those of deleted clips."""
    return Lesson.objects.filter(clip__deleted=None)


@lru_cache(maxsize=128)
def _build_clusters(keys: tuple[LessonKey, ...], mining: MiningSettings, voter: str | None = None) -> list[Cluster]:
    """Cluster lessons, given latest first: as one voter's own, or else as the crowd's."""
    clip_history = history.History(mining)
    for lesson_id, digest in reversed(keys):
        if learned_clip := _load_lesson(lesson_id, digest):
            clip_history.add(learned_clip)
    return clip_history.own_clusters(voter) if voter else clip_history.crowd_clusters()


@lru_cache(maxsize=1024)
def _load_lesson(lesson_id: int, digest: str) -> history.LearnedClip | None:
    lesson = Lesson.objects.select_related("page").filter(pk=lesson_id, digest=digest).first()
    if lesson is None:
        return None
    return history.LearnedClip.of(pages.selection_of(lesson), str(lesson.owner_id))
