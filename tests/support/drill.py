"""Killing a cluster's processes while clips are saved and refreshed. The tests do it briefly, and a benchmark at length."""

import itertools
import threading
import time
from collections import Counter
from contextlib import suppress
from random import Random

import requests

from .cluster import is_healthy
from .markup import shop
from .services import until


def drill(cluster, webs, kills, upsets=()):
    """`upsets` are called along the way. Gives counts of what was done, and of what went wrong."""
    origins, call, random = [cluster.serve("--no-worker") for _ in range(2)], cluster.client("ann"), Random(0)
    for _ in range(2):
        cluster.start("worker")
    urls = [web.put(f"/{number}", shop(0)) for web in webs for number in range(3)]
    for url in urls:
        clip = call(origins[0], "POST", "/clips", {"url": url, "keep": [".price"]}).json()["id"]
        call(origins[0], "PATCH", f"/clips/{clip}/live", {"interval": 60, "on_change": True}).raise_for_status()
    # More often than the API allows, so that the workers are never idle.
    cluster.rows("UPDATE live_live SET \"interval\" = 1, due = '2000-01-01 00:00:00'")
    saved, numbers, stopped, price = {}, itertools.count(), threading.Event(), 0

    def save():
        while not stopped.wait(0.1):
            number = next(numbers)
            with suppress(requests.RequestException):
                body = {"url": f"https://example.com/{number}", "html": shop(number), "keep": [".price"]}
                if (response := call(origins[number % 2], "POST", "/clips", body)).status_code == 201:
                    saved[response.json()["id"]] = f"€{number}"

    def publish():
        for web in webs:
            for number in range(3):
                web.put(f"/{number}", shop(price))

    for thread in (savers := [threading.Thread(target=save) for _ in range(4)]):
        thread.start()
    try:
        for price in range(1, kills + 1):
            publish()
            time.sleep(random.uniform(1, 3))
            cluster.kill_and_start(random.choice(list(cluster.processes)))
            for place, upset in enumerate(upsets, 1):
                if price == place * kills // (len(upsets) + 1):
                    upset()
    finally:
        stopped.set()
        for thread in savers:
            thread.join()

    price += 1
    publish()
    until(lambda: all(map(is_healthy, origins)))
    latest = "SELECT text FROM clips_version WHERE id IN (SELECT MAX(id) FROM clips_version GROUP BY clip_id)"
    with suppress(AssertionError):
        until(lambda: time.sleep(0.3) or set(cluster.rows(latest)) == {(f"€{price}",)}, 90)
    versions = cluster.rows("SELECT clip_id, text FROM clips_version")
    return {
        "saves": len(saved),
        "versions": len(versions),
        "lost saves": sum(
            call(origins[0], "GET", f"/clips/{clip}/export?format=text").text.strip() != text
            for clip, text in saved.items()
        ),
        "versions stored twice": sum(count - 1 for count in Counter(versions).values()),
        "versions without just one alert": abs(
            len(versions) - len(urls) - cluster.rows("SELECT COUNT(*) FROM live_alert")[0][0]
        ),
        "clips not refreshed afterwards": sum(text != f"€{price}" for (text,) in cluster.rows(latest)),
    }
