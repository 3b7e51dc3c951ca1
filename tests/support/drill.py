"""Killing a cluster's processes while clips are saved and refreshed. The tests do it briefly, and a benchmark at length."""

import itertools
import threading
import time
from collections import Counter
from contextlib import contextmanager, suppress
from random import Random

import requests

from .cluster import is_healthy
from .markup import shop
from .services import until

LATEST_TEXTS = "SELECT text FROM clips_version WHERE id IN (SELECT MAX(id) FROM clips_version GROUP BY clip_id)"


def drill(cluster, webs, kills, upsets=()):
    """Kill a random process `kills` times under load, and return counts of what was done and of what went wrong.

    The functions in `upsets` are called at even distances along the way.
    """
    origins = [cluster.serve("--no-worker") for _ in range(2)]
    call = cluster.client("ann")
    for _ in range(2):
        cluster.start("worker")
    urls = publish_price(webs, 0)
    for url in urls:
        clip = call(origins[0], "POST", "/clips", {"url": url, "keep": [".price"]}).json()["id"]
        call(origins[0], "PATCH", f"/clips/{clip}/live", {"interval": 60, "on_change": True}).raise_for_status()
    # More often than the API allows, so that the workers are never idle.
    cluster.rows("UPDATE live_live SET \"interval\" = 1, due = '2000-01-01 00:00:00'")

    random = Random(0)
    with keep_saving(call, origins) as saved:
        for kill in range(1, kills + 1):
            publish_price(webs, kill)
            time.sleep(random.uniform(1, 3))  # a kill at an arbitrary moment is what is tested
            cluster.kill_and_start(random.choice(list(cluster.processes)))
            for position, upset in enumerate(upsets, 1):
                if kill == position * kills // (len(upsets) + 1):
                    upset()

    last_price = kills + 1
    publish_price(webs, last_price)
    until(lambda: all(map(is_healthy, origins)))
    with suppress(AssertionError):  # the clips that lag are counted below
        until(lambda: set(cluster.rows(LATEST_TEXTS)) == {(f"€{last_price}",)}, seconds=90, interval=0.3)

    def read_text(clip):
        return call(origins[0], "GET", f"/clips/{clip}/export?format=text").text.strip()

    versions = cluster.rows("SELECT clip_id, text FROM clips_version")
    [(alert_count,)] = cluster.rows("SELECT COUNT(*) FROM live_alert")
    return {
        "saves": len(saved),
        "versions": len(versions),
        "lost saves": sum(read_text(clip) != text for clip, text in saved.items()),
        "versions stored twice": sum(count - 1 for count in Counter(versions).values()),
        "versions without just one alert": abs(len(versions) - len(urls) - alert_count),
        "clips not refreshed afterwards": sum(text != f"€{last_price}" for (text,) in cluster.rows(LATEST_TEXTS)),
    }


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
