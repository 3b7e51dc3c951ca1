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
from random import Random

import numpy as np
import psutil

from benchmarks.corpus import Corpus
from tests.support.cluster import Cluster
from tests.support.drill import drill
from tests.support.markup import shop
from tests.support.services import Postgres, Redis, until
from tests.support.web import Web

# Runs on a cluster's database. It copies the first live clip, and times the search for those that are due.
DUE = """
import time, datetime, clipwell.server; clipwell.server.prepare()
from django.db import connection; from django.utils import timezone
from clipwell.server.live import schedule; from clipwell.server.live.models import Clip, Host, Live
model, now, hour = Clip.objects.values().get(), timezone.now(), datetime.timedelta(hours=1)
clips = Clip.objects.bulk_create((Clip(**model | {"id": None}) for _ in range(100_000)), batch_size=2000)
Live.objects.bulk_create((Live(clip=clip, url="", host=f"h{n % 5000}", due=now + hour * (n - 1000) / 1e5) for n, clip in enumerate(clips)), batch_size=2000)
Host.objects.bulk_create(Host(f"h{n}", now + hour * (n < 100)) for n in range(5000))
for state, change in {"1% due": {}, "all due": {"due": now - hour}, "all due, on one busy host": {"host": "h1"}}.items():
    change and Live.objects.update(**change)
    connection.cursor().execute("VACUUM ANALYZE" if connection.vendor == "postgresql" else "SELECT 1")
    times = sorted(-time.perf_counter() + (list(schedule.due_hosts()), time.perf_counter())[1] for _ in range(20))
    print(f"{connection.vendor}, 100,000 live clips, {state}: {1000 * times[10]:.0f} ms, at worst {1000 * times[-1]:.0f} ms")
"""


def start_webs(count):
    webs = [Web() for _ in range(count)]
    for web in webs:
        threading.Thread(target=web.serve_forever, args=[5], daemon=True).start()
    return webs


@contextmanager
def cluster_on(database=None, webs=(), **variables):
    hosts = ",".join(f"127.0.0.1:{web.port}" for web in webs)
    with (
        tempfile.TemporaryDirectory() as folder,
        Cluster(folder, database, ALLOW_PRIVATE=hosts, **variables) as cluster,
    ):
        yield cluster


def make_live(origin, call, url, html, keep, interval=3600):
    clip = call(origin, "POST", "/clips", {"url": url, "html": html, "keep": keep}).json()["id"]
    call(origin, "PATCH", f"/clips/{clip}/live", {"interval": interval}).raise_for_status()
    return clip


def faults(_corpus):
    webs = start_webs(8)
    with (
        closing(Postgres()) as postgres,
        closing(Redis()) as redis,
        cluster_on(postgres.new_database(), webs, REDIS_URL=redis.url, HOST_PAUSE=0.1) as cluster,
    ):
        upsets = [lambda: postgres.control("restart"), redis.empty] * 2
        print("PostgreSQL, 100 kills:", drill(cluster, webs, 100, upsets))
    with cluster_on(None, webs, HOST_PAUSE=0.1) as cluster:
        print("SQLite, 100 kills:", drill(cluster, webs, 100), cluster.rows("PRAGMA integrity_check"))


def load(corpus, minutes=10, pause=3):
    """50 people, who each act about every `pause` seconds, and 200 live clips whose pages change at every check."""
    webs, rows = start_webs(10), corpus.rows("sites")
    with cluster_on(None, webs, HOST_PAUSE=0.2) as cluster:
        origin, [process] = cluster.serve(), cluster.processes
        with ThreadPoolExecutor(2) as pool:
            people = list(pool.map(cluster.client, (f"user{number}" for number in range(50))))
        boards, filler = [], corpus.html(rows[0]["page"])

        def changing(handler):
            handler.send_response(200), handler.end_headers()
            handler.wfile.write((shop(int(time.time())) + filler).encode())

        for number, call in enumerate(people):
            boards.append(board := call(origin, "POST", "/boards", {"name": "Mine"}).json()["id"])
            for each in range(4):
                url = webs[number % 10].script(f"/{number}/{each}", changing)
                clip = make_live(origin, call, url, shop(0) + filler, ["b.price"], 60)
                call(origin, "POST", f"/boards/{board}/tiles", {"clip": clip})
        end, statuses = time.monotonic() + 60 * minutes, Counter()

        def act(number):
            call, random, clips = people[number], Random(number), [4 * number + 1]
            while time.monotonic() < end:
                time.sleep(random.expovariate(1 / pause))
                page = {"url": (row := random.choice(rows))["url"], "html": corpus.html(row["page"])}
                actions = {
                    "recommend": ("POST", "/recommendations", page),
                    "save": ("POST", "/clips", page | {"keep": row["keep"], "drop": row["drop"]}),
                    "search": ("GET", "/clips?q=the"),
                    "export": ("GET", f"/clips/{random.choice(clips)}/export?format=html"),
                    "board": ("GET", f"/boards/{boards[number]}"),
                }
                response = call(origin, *random.choices(list(actions.values()), [2, 1, 2, 1, 4])[0])
                statuses[response.status_code if response.ok else response.text] += 1
                clips += [response.json()["id"]] if response.status_code == 201 else []

        with ThreadPoolExecutor(50) as pool:
            acting, memory = [pool.submit(act, number) for number in range(50)], []
            for _ in range(minutes):
                time.sleep(60)
                memory.append(psutil.Process(process.pid).memory_info().rss // 10**6)
            [each.result() for each in acting]
        print(f"answers {dict(statuses)}; errors logged {cluster.log().count('ERROR')}; MB by minute {memory}")
        print(
            "versions",
            cluster.rows("SELECT COUNT(*) FROM clips_version"),
            cluster.rows("SELECT status, COUNT(*) FROM live_live GROUP BY 1"),
        )


def endurance(corpus):
    """Long and fast enough to fill every cache."""
    load(corpus, minutes=35, pause=1.5)


def due(_corpus):
    with closing(Postgres()) as postgres:
        for database in (None, postgres.new_database()):
            with cluster_on(database) as cluster:
                cluster.client("ann")(
                    cluster.serve("--no-worker"), "POST", "/clips", {"html": "<p>Text", "keep": ["p"]}
                )
                subprocess.run([sys.executable, "-c", DUE], env=cluster.environment(), check=True)


def slow(seconds, fetched):
    def respond(handler):
        fetched.append((handler.server.port, handler.path))
        time.sleep(seconds)
        handler.send_response(200), handler.end_headers()
        handler.wfile.write(shop(len(fetched)).encode())

    return respond


def workers(_corpus):
    webs, fetched, seconds = start_webs(384), [], []
    with closing(Postgres()) as postgres, cluster_on(postgres.new_database(), webs) as cluster:
        origin, call = cluster.serve("--no-worker"), cluster.client("ann")
        for web in webs:
            make_live(origin, call, web.script("/", slow(5, fetched)), shop(0), [".price"])
        for count in (1, 2):
            cluster.start("worker")
            until(lambda count=count: len(cluster.rows("SELECT * FROM operating_heartbeat")) == count)
            time.sleep(2), fetched.clear()
            start = time.perf_counter()
            cluster.rows("UPDATE live_live SET due = now(), checked = NULL")
            until(
                lambda: time.sleep(0.2) or cluster.rows("SELECT COUNT(checked) FROM live_live") == [(len(webs),)], 300
            )
            seconds.append(time.perf_counter() - start)
            print(
                f"{count} workers, {len(webs)} hosts that take 5 s: {seconds[-1]:.1f} s, {len(fetched) - len(set(fetched))} fetched twice"
            )
    print(f"two over one: {seconds[0] / seconds[1]:.2f}")


def importing(corpus):
    """How long live clips of the very same hosts wait, before and during an import of real pages."""
    webs, fetched, rows = start_webs(20), [], corpus.rows("sites")
    with cluster_on(None, webs) as cluster:
        origin, call = cluster.serve(), cluster.client("ann")
        for web in webs:
            make_live(origin, call, web.script("/", slow(0, fetched)), shop(0), [".price"])

        def wait():
            time.sleep(3)
            start = time.perf_counter()
            cluster.rows("UPDATE live_live SET due = '2000-01-01 00:00:00', checked = NULL")
            until(lambda: cluster.rows("SELECT COUNT(checked) FROM live_live") == [(len(webs),)], 300)
            return time.perf_counter() - start

        print(f"20 live clips are refreshed in {np.median([wait() for _ in range(5)]):.1f} s")
        urls = [webs[number % 20].put(f"/{number}", corpus.html(rows[number % 300]["page"])) for number in range(5000)]
        start = time.perf_counter()
        call(origin, "POST", "/imports", files={"file": "\n".join(urls)}).raise_for_status()
        print(f"5,000 bookmarks are accepted in {time.perf_counter() - start:.1f} s")
        print(f"during the import, in {np.median([wait() for _ in range(5)]):.1f} s")
        print(
            f"{call(origin, 'GET', '/imports').json()[0]['clipped'] / (time.perf_counter() - start):.1f} bookmarks are clipped a second"
        )


if __name__ == "__main__":
    jobs = {job.__name__: job for job in (faults, load, due, workers, importing)}
    for name in sys.argv[2:] or jobs:
        (jobs | {"endurance": endurance})[name](Corpus(sys.argv[1]))
