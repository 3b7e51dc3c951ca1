"""What lessons teach. The database says whose count at each request, so a permission that is withdrawn ends at once."""

from collections import Counter
from functools import lru_cache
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
from clipwell.server.text import storable

# Of a site's lessons, the latest are read: this many of one's own, and of the crowd's, and of each voter's.
OWN, CROWD, EACH = 48, 120, 8
LOOKED_AT = 5000


def recommend(account: Account, page: Page) -> Recommendation:
    of_site, mining = (
        _in_force().filter(corrected=True, site=site_of(storable(page.address or ""))[:255]).order_by("-id"),
        tuning.current().mining,
    )

    def own() -> list[Cluster]:
        lessons = of_site.filter(owner=account).values_list("id", "digest")[:OWN]
        return _clusters(tuple(lessons), mining, own=str(account.pk))

    def crowd() -> list[Cluster]:
        taken, lessons = Counter[int](), list[tuple[int, str]]()
        # A page with no address belongs to no site that others could know.
        shared = of_site.filter(owner__shares=True, owner__is_active=True).exclude(page__address="")
        for owner, key, digest in shared.values_list("owner", "id", "digest")[:LOOKED_AT]:
            taken[owner] += 1
            if taken[owner] <= EACH and len(lessons) < CROWD:
                lessons.append((key, digest))
        return _clusters(tuple(lessons), mining)

    return auto.recommend(page, {"own": own, "crowd": crowd}, ClipStore(home()).rules)


def teach(stored: StoredPage, selection: Selection, clip: Clip | None = None) -> None:
    """Store a lesson, in place of what the same page or the same clip taught before.

    One on a clip's page belongs to that clip even if it is not saved, so that it ends when the clip is deleted.
    """
    clip = clip or _clip_with_page(stored)
    same = StoredPage.objects.filter(owner=stored.owner_id, address_key=stored.address_key)
    earlier = Lesson.objects.filter(Q(page__in=same, clip=None) | (Q(clip=clip) if clip else Q()))
    digest = pages.digest_of(selection)
    # What was corrected and printed is recommended from then on, and is still a correction when it is saved.
    corrected = teaches(selection) or earlier.filter(digest=digest, corrected=True).exists()
    earlier.delete()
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
    lookups = ("page", "versions__page", "live__latest_page")
    return next(
        filter(None, (Clip.objects.filter(**{lookup: stored}).order_by("-id").first() for lookup in lookups)), None
    )


def lessons_of(account: Account) -> QuerySet[Lesson]:
    return _in_force().filter(owner=account)


def sites_of(account: Account) -> list[dict[str, Any]]:
    sites = lessons_of(account).values("site").order_by("site")
    counted = sites.annotate(
        lessons=Count("id"), corrections=Count("id", filter=Q(corrected=True)), latest=Max("created")
    )
    return list(map(dict, counted))


def forget(account: Account, site: str) -> None:
    """The clips stay."""
    Lesson.objects.filter(owner=account, site=storable(site)).delete()


def _in_force() -> QuerySet[Lesson]:
    return Lesson.objects.filter(clip__deleted=None)


@lru_cache(maxsize=128)
def _clusters(lessons: tuple[tuple[int, str], ...], mining: MiningSettings, own: str | None = None) -> list[Cluster]:
    """From lessons, latest first: the crowd's, or one person's own."""
    made = history.History(mining)
    for clip in filter(None, (_learned(*lesson) for lesson in reversed(lessons))):
        made.add(clip)
    return made.own_clusters(own) if own else made.crowd_clusters()


@lru_cache(maxsize=1024)
def _learned(lesson_id: int, digest: str) -> history.LearnedClip | None:
    if not (lesson := Lesson.objects.select_related("page").filter(pk=lesson_id, digest=digest).first()):
        return None
    return history.LearnedClip.of(pages.selection_of(lesson), str(lesson.owner_id))
