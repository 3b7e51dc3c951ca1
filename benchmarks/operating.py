"""The server under faults, under load and at scale, with its own processes, PostgreSQL and Redis on loopback.

python -m benchmarks.operating CORPUS [faults] [load] [due] [workers] [importing] [endurance]

The last runs only if it is named.
"""

import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from random import Random

import numpy as np
import psutil

from benchmarks.corpus import Corpus
from tests.support.cluster import Cluster
from tests.support.drill import drill
from tests.support.markup import shop
from tests.support.services import Postgres, Redis, until
from tests.support.web import Web

USERS = 50
LIVE_CLIPS_PER_USER = 4
BOOKMARKS_PER_USER = 20

# Runs on a cluster's database. It copies the first live clip, and times the search for those that are due.
TIME_DUE_SEARCH = """
import time
from datetime import timedelta

import clipwell.server

clipwell.server.prepare()
from django.db import connection
from django.utils import timezone

from clipwell.server.live import schedule
from clipwell.server.live.models import Clip, Host, Live

now = timezone.now()
hour = timedelta(hours=1)
fields = Clip.objects.values().get() | {"id": None}
clips = Clip.objects.bulk_create((Clip(**fields) for _ in range(100_000)), batch_size=2000)
# The first 1,000 clips are due, and the first 100 hosts are busy.
Live.objects.bulk_create(
    (Live(clip=clip, url="", host=f"h{n % 5000}", due=now + hour * (n - 1000) / 1e5) for n, clip in enumerate(clips)),
    batch_size=2000,
)
Host.objects.bulk_create(Host(f"h{n}", now + hour if n < 100 else now) for n in range(5000))

for state, change in {"1% due": {}, "all due": {"due": now - hour}, "all due, on one busy host": {"host": "h1"}}.items():
    if change:
        Live.objects.update(**change)
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")
    times = []
    for _ in range(20):
        start = time.perf_counter()
        list(schedule.due_hosts())
        times.append(1000 * (time.perf_counter() - start))
    times.sort()
    print(f"{connection.vendor}, 100,000 live clips, {state}: {times[10]:.0f} ms, at worst {times[-1]:.0f} ms")
"""


def start_webs(count):
    webs = [Web() for _ in range(count)]
    for web in webs:
        threading.Thread(target=web.serve_forever, args=[5], daemon=True).start()
    return webs


@contextmanager
def run_cluster(database=None, webs=(), **variables):
    hosts = ",".join(f"127.0.0.1:{web.port}" for web in webs)
    with (
        tempfile.TemporaryDirectory() as folder,
        Cluster(folder, database, ALLOW_PRIVATE=hosts, **variables) as cluster,
    ):
        yield cluster


def save_live_clip(origin, call, url, html, keep, interval=3600):
    clip = call(origin, "POST", "/clips", {"url": url, "html": html, "keep": keep}).json()["id"]
    call(origin, "PATCH", f"/clips/{clip}/live", {"interval": interval}).raise_for_status()
    return clip


def send_html(handler, html):
    handler.send_response(200)
    handler.end_headers()
    handler.wfile.write(html.encode())


def measure_faults(_corpus):
    webs = start_webs(10)
    with (
        closing(Postgres()) as postgres,
        closing(Redis()) as redis,
        run_cluster(postgres.new_database(), webs, REDIS_URL=redis.url, HOST_PAUSE=0.1) as cluster,
    ):
        disruptions = [lambda: postgres.control("restart"), redis.empty] * 2
        print("PostgreSQL, 100 kills:", drill(cluster, webs, 100, disruptions))
    with run_cluster(None, webs, HOST_PAUSE=0.1) as cluster:
        print("SQLite, 100 kills:", drill(cluster, webs, 100), cluster.rows("PRAGMA integrity_check"))


def measure_load(corpus, minutes=10, pause=3):
    """Run 50 users, who each act about every `pause` seconds, and 200 live clips whose pages change at every check.

    Each change is sent to a receiver. Meanwhile, every user has bookmarks imported and more pages watched.
    """
    webs = start_webs(10)
    rows = corpus.rows("sites")
    filler = corpus.html(rows[0]["page"])
    with run_cluster(None, webs, HOST_PAUSE=0.2) as cluster:
        origin = cluster.serve()
        [process] = cluster.processes
        with ThreadPoolExecutor(2) as pool:
            clients = list(pool.map(cluster.client, (f"user{number}" for number in range(USERS))))
        boards = [make_board(origin, call, webs[user % 10], user, filler) for user, call in enumerate(clients)]
        for user, call in enumerate(clients):
            queue_background_work(origin, call, webs[user % 10], user, corpus)
        deadline = time.monotonic() + 60 * minutes
        statuses = Counter()

        def act_as_user(user):
            random = Random(user)
            clip_ids = [LIVE_CLIPS_PER_USER * user + 1]
            while time.monotonic() < deadline:
                time.sleep(random.expovariate(1 / pause))
                request = choose_request(corpus, random.choice(rows), clip_ids, boards[user], random)
                response = clients[user](origin, *request)
                statuses[response.status_code if response.ok else response.text] += 1
                if response.status_code == 201:
                    clip_ids.append(response.json()["id"])

        megabytes = []
        with ThreadPoolExecutor(USERS) as pool:
            futures = [pool.submit(act_as_user, user) for user in range(USERS)]
            for _ in range(minutes):
                time.sleep(60)
                megabytes.append(psutil.Process(process.pid).memory_info().rss // 10**6)
            for future in futures:
                future.result()
        print(f"answers {dict(statuses)}; errors logged {cluster.log().count('ERROR')}; MB by minute {megabytes}")
        versions = cluster.rows("SELECT COUNT(*) FROM clips_version")
        print("versions", versions, cluster.rows("SELECT status, COUNT(*) FROM live_live GROUP BY 1"))
        print("bookmarks", cluster.rows("SELECT outcome, COUNT(*) FROM transfer_bookmark GROUP BY 1"))
        print("addresses not watched", cluster.rows("SELECT problem, COUNT(*) FROM live_pendingwatch GROUP BY 1"))
        print(
            "alerts; undelivered", [cluster.rows(f"SELECT COUNT(*) FROM live_{name}") for name in ("alert", "delivery")]
        )


def make_board(origin, call, web, user, filler):
    """Give a user a board of live clips whose price changes every second, and return its id."""

    def send_changing_page(handler):
        send_html(handler, shop(int(time.time())) + filler)

    board = call(origin, "POST", "/boards", {"name": "Mine"}).json()["id"]
    for number in range(LIVE_CLIPS_PER_USER):
        url = web.script(f"/{user}/{number}", send_changing_page)
        clip = save_live_clip(origin, call, url, shop(0) + filler, ["b.price"], 60)
        call(origin, "POST", f"/boards/{board}/tiles", {"clip": clip})
    return board


def queue_background_work(origin, call, web, user, corpus):
    """Give a user a receiver for every change, a digest that is due soon, an import, and one more page to watch."""
    receiver = web.put("/hook").replace("http", "json")
    call(origin, "POST", "/receivers", {"url": receiver}).raise_for_status()
    clips = [watch["id"] for watch in call(origin, "GET", "/watches").json()["items"]]
    for clip in clips:
        call(origin, "PATCH", f"/clips/{clip}/live", {"on_change": True}).raise_for_status()
    digest_time = f"{datetime.now(UTC) + timedelta(minutes=5):%H:%M}"
    call(origin, "PATCH", f"/clips/{clips[0]}/live", {"digest_time": digest_time}).raise_for_status()

    rows = corpus.rows("sites")[user::USERS][:BOOKMARKS_PER_USER]
    urls = [web.put(f"/{user}/bookmarks/{number}", corpus.html(row["page"])) for number, row in enumerate(rows)]
    call(origin, "POST", "/imports", files={"file": "\n".join(urls)}).raise_for_status()
    other_product = web.put(f"/{user}/other", shop(7))
    call(origin, "POST", f"/clips/{clips[1]}/more", {"urls": [other_product]}).raise_for_status()


def choose_request(corpus, row, clip_ids, board, random):
    """Return the method, path and body of a request: to recommend, save, search, export, or list a board or watches."""
    page = {"url": row["url"], "html": corpus.html(row["page"])}
    requests = [
        ("POST", "/recommendations", page),
        ("POST", "/clips", page | {"keep": row["keep"], "drop": row["drop"]}),
        ("GET", "/clips?q=the"),
        ("GET", f"/clips/{random.choice(clip_ids)}/export?format=html"),
        ("GET", f"/boards/{board}"),
        ("GET", "/watches"),
    ]
    return random.choices(requests, weights=[2, 1, 2, 1, 4, 2])[0]


def measure_endurance(corpus):
    """Run the load for long enough, and fast enough, to fill every cache."""
    measure_load(corpus, minutes=35, pause=1.5)


def measure_due_search(_corpus):
    with closing(Postgres()) as postgres:
        for database in (None, postgres.new_database()):
            with run_cluster(database) as cluster:
                call = cluster.client("ann")
                call(cluster.serve("--no-worker"), "POST", "/clips", {"html": "<p>Text", "keep": ["p"]})
                subprocess.run([sys.executable, "-c", TIME_DUE_SEARCH], env=cluster.environment(), check=True)


def watch_each_host(origin, call, webs, delay):
    """Save a live clip on each host, which answers after `delay` seconds. Return the list that logs their fetches."""
    fetches = []

    def respond(handler):
        fetches.append((handler.server.port, handler.path))
        time.sleep(delay)
        send_html(handler, shop(len(fetches)))

    for web in webs:
        save_live_clip(origin, call, web.script("/", respond), shop(0), [".price"])
    return fetches


def time_refresh(cluster, clip_count, due, poll_pause=0):
    """Make every live clip due at the SQL expression `due`, and return the seconds until all have been checked."""

    def are_all_checked():
        time.sleep(poll_pause)
        return cluster.rows("SELECT COUNT(checked) FROM live_live") == [(clip_count,)]

    start = time.perf_counter()
    cluster.rows(f"UPDATE live_live SET due = {due}, checked = NULL")
    until(are_all_checked, 300)
    return time.perf_counter() - start


def measure_workers(_corpus):
    """Print how much faster two workers refresh many slow hosts than one does."""
    webs = start_webs(384)
    seconds = {}
    with closing(Postgres()) as postgres, run_cluster(postgres.new_database(), webs) as cluster:
        fetches = watch_each_host(cluster.serve("--no-worker"), cluster.client("ann"), webs, delay=5)
        for count in (1, 2):
            cluster.start("worker")
            until(lambda count=count: len(cluster.rows("SELECT * FROM operating_heartbeat")) == count)
            time.sleep(2)
            fetches.clear()
            seconds[count] = time_refresh(cluster, len(webs), "now()", poll_pause=0.2)
            repeats = len(fetches) - len(set(fetches))
            print(f"{count} workers, {len(webs)} hosts that take 5 s: {seconds[count]:.1f} s, {repeats} fetched twice")
    print(f"two over one: {seconds[1] / seconds[2]:.2f}")


def measure_import(corpus):
    """Print how long live clips of the very same hosts wait, before and during an import of the corpus's pages."""
    webs = start_webs(20)
    rows = corpus.rows("sites")[:300]
    with run_cluster(None, webs) as cluster:
        origin = cluster.serve()
        call = cluster.client("ann")
        watch_each_host(origin, call, webs, delay=0)

        def median_refresh_seconds():
            times = []
            for _ in range(5):
                time.sleep(3)
                times.append(time_refresh(cluster, len(webs), "'2000-01-01 00:00:00'"))
            return np.median(times)

        print(f"20 live clips are refreshed in {median_refresh_seconds():.1f} s")
        urls = []
        for number in range(5000):
            html = corpus.html(rows[number % len(rows)]["page"])
            urls.append(webs[number % len(webs)].put(f"/{number}", html))
        start = time.perf_counter()
        call(origin, "POST", "/imports", files={"file": "\n".join(urls)}).raise_for_status()
        print(f"5,000 bookmarks are accepted in {time.perf_counter() - start:.1f} s")
        print(f"during the import, in {median_refresh_seconds():.1f} s")
        clipped = call(origin, "GET", "/imports").json()[0]["clipped"]
        print(f"{clipped / (time.perf_counter() - start):.1f} bookmarks are clipped a second")


def main():
    default_jobs = {
        "faults": measure_faults,
        "load": measure_load,
        "due": measure_due_search,
        "workers": measure_workers,
        "importing": measure_import,
    }
    jobs = default_jobs | {"endurance": measure_endurance}
    for name in sys.argv[2:] or default_jobs:
        jobs[name](Corpus(sys.argv[1]))


if __name__ == "__main__":
    main()
