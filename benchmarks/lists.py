"""How long the server takes to give each list, in an account of 50,000 clips of which 5,000 are watched.

python -m benchmarks.lists CORPUS

It prints a Markdown table of wall times. With CLIPWELL_DATABASE_URL, it fills that database, which must be empty.
"""

import sys
from datetime import date, timedelta
from random import Random

import numpy as np

from benchmarks.corpus import Corpus
from benchmarks.harness import run_server, wall_milliseconds
from clipwell.dom.words import words

CLIP_COUNT = 50_000
CLIPS_PER_WATCH = 10
VERSIONS_PER_WATCH = 20
TAG_COUNT = 100
SITE_COUNT = 2000
REQUESTS = 100
LIBRARY = ("/", "/api/v1/clips")
WATCHING = ("/watching", "/api/v1/watches")


class Queries:
    """Random query strings of each kind that a list takes."""

    def __init__(self, texts, random):
        self._random = random
        # Common words are drawn as often as they occur.
        self._vocabulary = [word for text in texts[::9] for word in words(text)]

    def page(self):
        page = self._random.choice([1, 1, 2, 30, 90])
        return {"page": page, "offset": 30 * (page - 1)}

    def tag(self):
        return {"tag": random_tag(self._random)}

    def site(self):
        return {"site": random_site(self._random)}

    def kind(self):
        return {"kind": self._random.choice(["static", "live", "failing", "table"])}

    def dates(self):
        since = date.today() - timedelta(days=self._random.randrange(2000))
        return {"since": since, "until": since + timedelta(days=self._random.choice([1, 30, 365]))}

    def search(self):
        return {"q": " ".join(self._random.sample(self._vocabulary, self._random.randint(1, 3)))}

    def search_for_site(self):
        return {"q": f"www.{random_site(self._random)}"}

    def search_with_filter(self):
        return self.search() | self._random.choice([self.tag, self.site, self.kind, self.dates])()

    def state_and_order(self):
        show = self._random.choice(["all", "broken", "unseen", "paused"])
        return {"show": show, "sort": self._random.choice(["attention", "changed", "title", "site", "added"])}


def random_tag(random):
    return f"tag{random.randrange(TAG_COUNT)}"


def random_site(random):
    """Return a site. A few of them have most of the clips."""
    return f"site{int(SITE_COUNT ** random.random())}.com"


def add_clips(original, texts, random):
    """Write copies of a clip straight into the database, each with one of the texts, a tag and a lesson."""
    from django.utils import timezone  # noqa: PLC0415

    from clipwell.server.clips import search  # noqa: PLC0415
    from clipwell.server.clips.models import Clip, Lesson, Tag, Terms  # noqa: PLC0415

    terms = [" ".join(search.terms_of(text)) for text in texts]
    shared = {"owner_id": original.owner_id, "page_id": original.page_id, "keep": original.keep, "drop": []}

    def copy_clip(number):
        return Clip(
            title=f"Clip {number}",
            excerpt=texts[number % len(texts)][:240],
            created=timezone.now() - timedelta(hours=number),
            indexed_site=random_site(random),
            **shared,
        )

    def index_clip(number, clip):
        position = number % len(texts)
        return Terms(clip=clip, text=terms[position], content=texts[position][: search.MAX_CONTENT_LENGTH])

    clips = Clip.objects.bulk_create(map(copy_clip, range(CLIP_COUNT)), batch_size=500)
    Terms.objects.bulk_create((index_clip(number, clip) for number, clip in enumerate(clips)), batch_size=500)
    tags = (Tag(clip=clip, owner_id=original.owner_id, name=random_tag(random)) for clip in clips)
    Tag.objects.bulk_create(tags, batch_size=500)
    lessons = (Lesson(clip=clip, site=clip.indexed_site, corrected=True, **shared) for clip in clips)
    Lesson.objects.bulk_create(lessons, batch_size=500)
    return clips


def watch_clips(clips, random):
    """Make clips live, each with a history of prices and an alert for each change. None is ever due."""
    from clipwell.server.clips.models import Version  # noqa: PLC0415
    from clipwell.server.live.models import Alert, Live  # noqa: PLC0415

    def make_watch(clip):
        return Live(
            clip=clip,
            url=f"https://{clip.indexed_site}/{clip.pk}",
            host=clip.indexed_site,
            interval=random.choice([3600] * 9 + [None]),
            status=random.choice(["found"] * 19 + ["blocked"]),
            unseen_changes=random.choice([0, 0, 0, 2]),
            changed=clip.created,
        )

    def make_version(clip, is_picked):
        price = random.randrange(20, 90)
        marks = {"keep": clip.keep, "drop": [], "picked": is_picked}
        return Version(clip=clip, confidence=1, text=f"€{price}", number=price, **marks)

    Live.objects.bulk_create(map(make_watch, clips), batch_size=500)
    for number in range(VERSIONS_PER_WATCH):
        Version.objects.bulk_create((make_version(clip, number == 0) for clip in clips), batch_size=500)
        alerts = (Alert(clip=clip, title=f"{clip.title}: it has changed", body="- €38\n+ €29") for clip in clips)
        Alert.objects.bulk_create(alerts, batch_size=500)


def fill_account(origin, session, texts, random):
    from django.db import connection, transaction  # noqa: PLC0415

    from clipwell.server.clips.models import Clip  # noqa: PLC0415

    response = session.post(f"{origin}/api/v1/clips", json={"html": "<p>Text", "keep": ["p"]})
    original = Clip.objects.get(pk=response.json()["id"])
    with transaction.atomic():
        clips = add_clips(original, texts, random)
        watch_clips(clips[::CLIPS_PER_WATCH], random)
    if connection.vendor == "postgresql":  # as its own daemon would have done, over the years that this takes
        connection.cursor().execute("VACUUM ANALYZE")


def main():
    texts = [row["text"] for row in Corpus(sys.argv[1]).rows("cold")]
    random = Random(0)
    queries = Queries(texts, random)
    cases = {
        "Library": (LIBRARY, queries.page),
        "by tag": (LIBRARY, queries.tag),
        "by site": (LIBRARY, queries.site),
        "by kind": (LIBRARY, queries.kind),
        "by dates": (LIBRARY, queries.dates),
        "a search for up to three words": (LIBRARY, queries.search),
        "a search for a site": (LIBRARY, queries.search_for_site),
        "a search with a filter": (LIBRARY, queries.search_with_filter),
        "Watching": (WATCHING, queries.page),
        "in any state and order": (WATCHING, queries.state_and_order),
        "with a tag": (WATCHING, queries.tag),
        "with a search": (WATCHING, queries.search),
        "Alerts": (("/alerts", "/api/v1/alerts"), dict),
        "Learned": (("/learned", "/api/v1/learned"), dict),
        "Deleted": (("/deleted", "/api/v1/clips?deleted=true"), dict),
    }
    with run_server() as (origin, session):
        fill_account(origin, session, texts, random)

        def get(path, query):
            session.get(origin + path, params=query).raise_for_status()

        def describe_times(path, choose_query):
            times = [wall_milliseconds(get, path, choose_query()) for _ in range(REQUESTS)]
            return f"{np.median(times):.0f}; {np.percentile(times, 95):.0f}"

        print("| ms: median; p95 | Web app | API |\n|---|---|---|")
        for name, (paths, choose_query) in cases.items():
            print(f"| {name} | {' | '.join(describe_times(path, choose_query) for path in paths)} |", flush=True)


if __name__ == "__main__":
    main()
