"""Killing a cluster's processes in the midst of all its kinds of work. The tests do it briefly, and a benchmark at length."""

import itertools
import json
import threading
import time
from collections import Counter
from contextlib import contextmanager, suppress
from random import Random

import requests

from .cluster import is_healthy
from .markup import shop
from .services import until

LONG_AGO = "'2000-01-01 00:00:00'"
# How many bookmarks, and how many addresses to watch, are queued for each kill.
QUEUED_PER_KILL = 4


def drill(cluster, webs, kills, upsets=()):
    """Kill a random process `kills` times under load, and return counts of what was done and of what went wrong.

    `webs` are three or more web servers. The functions in `upsets` are called at even distances along the way.
    """
    origins = [cluster.serve("--no-worker") for _ in range(2)]
    call = cluster.client("ann")
    for _ in range(2):
        cluster.start("worker")
    bookmarks_web, copies_web, *shop_webs = webs
    watches = Watches(cluster, origins[0], call, shop_webs)
    queues = Queues(cluster, origins[0], bookmarks_web, copies_web, QUEUED_PER_KILL * kills)

    random = Random(0)
    with keep_saving(call, origins) as saved:
        for kill in range(1, kills + 1):
            watches.change_price(kill)
            time.sleep(random.uniform(1, 3))  # a kill at an arbitrary moment is what is tested
            cluster.kill_and_start(random.choice(list(cluster.processes)))
            for position, upset in enumerate(upsets, 1):
                if kill == position * kills // (len(upsets) + 1):
                    upset()

    watches.change_price(kills + 1)
    until(lambda: all(map(is_healthy, origins)))
    with suppress(AssertionError):  # what lags is counted below
        until(lambda: watches.have_caught_up() and queues.are_empty(), seconds=90, interval=0.3)

    def read_text(clip):
        return call(origins[0], "GET", f"/clips/{clip}/export?format=text").text.strip()

    lost_saves = sum(read_text(clip) != text for clip, text in saved.items())
    return {"saves": len(saved), "lost saves": lost_saves, **watches.count_outcomes(), **queues.count_outcomes()}


class Watches:
    """Watches of changing prices, which alert a receiver. Most do so in a digest, since it gets only a message or two a second."""

    def __init__(self, cluster, origin, call, webs):
        self._cluster = cluster
        self._webs = webs
        self._price = 0
        self._messages = []
        hook = webs[0].script("/hook", self._receive)
        call(origin, "POST", "/receivers", {"url": hook.replace("http", "json")}).raise_for_status()
        self._clips = []
        for number, url in enumerate(publish_price(webs, self._price)):
            body = {"url": url, "keep": [".price"], "title": f"Watch {number}"}
            clip = call(origin, "POST", "/clips", body).json()["id"]
            settings = {"interval": 60, "on_change": True, "digest_time": "08:00" if number % 8 else ""}
            call(origin, "PATCH", f"/clips/{clip}/live", settings).raise_for_status()
            self._clips.append(clip)
        # More often than the API allows, so that the workers are never idle.
        cluster.rows(f'UPDATE live_live SET "interval" = 1, due = {LONG_AGO}')

    def _receive(self, handler):
        message = json.loads(handler.rfile.read(int(handler.headers["Content-Length"])))
        self._messages.append(f"{message['title']}\n{message['message']}\n")
        handler.send_response(200)
        handler.end_headers()

    def change_price(self, price):
        self._price = price
        publish_price(self._webs, price)
        self._cluster.rows(f"UPDATE live_delivery SET due = {LONG_AGO} WHERE in_digest")

    def have_caught_up(self):
        # A dead worker's deliveries would be due again in two minutes, and a digest in the morning.
        self._cluster.rows(f"UPDATE live_delivery SET due = {LONG_AGO}")
        return not self._count_stale() and not self._cluster.rows("SELECT id FROM live_delivery")

    def _list_versions(self):
        versions = self._cluster.rows("SELECT clip_id, text FROM clips_version ORDER BY id")
        return [(clip, text) for clip, text in versions if clip in self._clips]

    def _count_stale(self):
        latest_text_by_clip = dict(self._list_versions())
        return sum(text != f"€{self._price}" for text in latest_text_by_clip.values())

    def count_outcomes(self):
        versions = self._list_versions()
        alerts = self._cluster.rows("SELECT title, body FROM live_alert")
        received = "".join(self._messages)
        return {
            "versions": len(versions),
            "versions stored twice": len(versions) - len(set(versions)),
            "versions without just one alert": abs(len(versions) - len(self._clips) - len(alerts)),
            "alerts not delivered": sum(f"{title}\n{body}\n" not in received for title, body in alerts),
            "clips not refreshed afterwards": self._count_stale(),
        }


class Queues:
    """Another account's import of bookmarks, and its list of addresses to watch like an example."""

    def __init__(self, cluster, origin, bookmarks_web, copies_web, size):
        self._cluster = cluster
        call = cluster.client("bob")
        bookmarks = [bookmarks_web.script(f"/{number}", answer_slowly(number)) for number in range(size)]
        copies = [copies_web.script(f"/{number}", answer_slowly(number)) for number in range(size)]
        self._urls = bookmarks + copies
        body = {"url": copies_web.put("/example", shop(7)), "keep": [".price"]}
        example = call(origin, "POST", "/clips", body).json()["id"]
        call(origin, "PATCH", f"/clips/{example}/live", {"interval": 86400}).raise_for_status()
        call(origin, "POST", f"/clips/{example}/more", {"urls": copies}).raise_for_status()
        call(origin, "POST", "/imports", files={"file": "\n".join(bookmarks)}).raise_for_status()

    def _count_clips_by_url(self):
        rows = self._cluster.rows("SELECT url FROM clips_clip JOIN clips_storedpage page ON page.id = page_id")
        return Counter(url for (url,) in rows)

    def are_empty(self):
        return self._count_clips_by_url().keys() >= set(self._urls)

    def count_outcomes(self):
        clips_by_url = self._count_clips_by_url()
        return {
            "queued addresses": len(self._urls),
            "queued addresses without just one clip": sum(clips_by_url[url] != 1 for url in self._urls),
        }


def answer_slowly(number):
    """Return a responder with a page of its own. It takes its time, so that kills meet work on it."""

    def respond(handler):
        time.sleep(0.1)
        handler.send_response(200)
        handler.send_header("Content-Type", "text/html; charset=utf-8")
        handler.end_headers()
        handler.wfile.write(shop(number + 100).encode())

    return respond


def publish_price(webs, price):
    """Serve three pages with this price on each web server, and return their URLs."""
    return [web.put(f"/{number}", shop(price)) for web in webs for number in range(3)]


@contextmanager
def keep_saving(call, origins):
    """Save clips from four threads. Yield the text of each clip whose save was confirmed, by its id."""
    saved = {}
    numbers = itertools.count()
    stopped = threading.Event()

    def save():
        while not stopped.wait(0.1):  # the pace of the load
            number = next(numbers)
            body = {"url": f"https://example.com/{number}", "html": shop(number), "keep": [".price"]}
            with suppress(requests.RequestException):
                response = call(origins[number % 2], "POST", "/clips", body)
                if response.status_code == 201:
                    saved[response.json()["id"]] = f"€{number}"

    threads = [threading.Thread(target=save) for _ in range(4)]
    for thread in threads:
        thread.start()
    try:
        yield saved
    finally:
        stopped.set()
        for thread in threads:
            thread.join()
