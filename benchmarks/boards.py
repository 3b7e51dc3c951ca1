"""How fast live clips are refreshed, and boards are served and drawn.

python -m benchmarks.boards CORPUS [board] [refresh]

`board` uses the styled pages that benchmarks.original_look installs. The server's own worker does the refreshing.
"""

import logging
import os
import re
import sys
import threading
import time
from collections import Counter, defaultdict
from functools import partial
from http.server import ThreadingHTTPServer
from random import Random

import numpy as np
import requests
from scrapling.core.utils import _StorageTools
from scrapling.parser import Selector

from benchmarks import original_look
from benchmarks.corpus import Corpus
from benchmarks.server import browser_tab, milliseconds, serving
from clipwell import Page

PAGES, CLIPS_EACH, TILES = 200, 5, 30
SERVED = {}
# Every frame has loaded, with its pictures and fonts, and the screen has been painted since.
DRAWN = """async (count) => {
    const painted = () => new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
    const isDone = ({ contentDocument: shown }) => shown.readyState === "complete" && shown.body.hasChildNodes() && shown.fonts.status === "loaded";
    while ([...document.querySelectorAll("iframe")].filter(isDone).length < count) await painted();
    return await painted(), true;
}"""


class Site(original_look.Quiet):
    def do_GET(self):  # noqa: N802
        if self.path not in SERVED:
            return super().do_GET()
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        return self.wfile.write(SERVED[self.path].encode())


def blocks_of(page):
    """Paths of the elements that have a line or a few of text."""
    sizes = page.outline.characters
    return [
        page.tree.path(node)
        for node in page.tree.query("body :is(p, div, ul, table, h1, h2)")
        if 20 < sizes[node] < 1500 and not page.outline.hidden[node]
    ]


def refresh(corpus, origin, session, site):
    from django.utils import timezone  # noqa: PLC0415

    from clipwell.server.clips.models import Version  # noqa: PLC0415
    from clipwell.server.live.models import Live  # noqa: PLC0415

    pairs, random, saved, ids = defaultdict(list), Random(0), defaultdict(list), []
    for row in corpus.rows("changes"):
        if row["source"] != "lookalikes":
            pairs[row["before"], row["after"]].append(row["target"])
    for (before, after), targets in random.sample(sorted(pairs.items()), len(pairs)):
        page = Page(html := corpus.html(before))
        if len(saved) == PAGES or len(blocks := blocks_of(page)) < CLIPS_EACH:
            continue
        SERVED[path := f"/{len(saved)}"] = corpus.html(after)
        old = Selector(html)._root.getroottree()
        for target in [*targets, *random.sample(blocks, len(blocks))]:
            # The peer's parser builds another tree, so it gets the same element only where the path leads to one.
            if (
                len(saved[path]) < CLIPS_EACH
                and not re.search("[:]", target)
                and (found := old.xpath(target) or old.xpath(target.replace("/tbody[1]", "")))
            ):
                answer = session.post(
                    f"{origin}/api/v1/clips", json={"url": site + path, "html": html, "keep": [target]}
                )
                if answer.ok:
                    session.get(f"{origin}/api/v1/clips/{answer.json()['id']}/live")
                    ids.append(answer.json()["id"])
                    saved[path].append(_StorageTools.element_to_dict(found[0]))
        if not saved[path]:
            del saved[path]
    ours, versions, start = Live.objects.filter(clip__in=ids), Version.objects.count(), time.perf_counter()
    ours.update(interval=3600, due=timezone.now())
    while ours.filter(checked=None).exists():
        time.sleep(0.25)
    seconds, start = time.perf_counter() - start, time.perf_counter()
    print(
        f"{len(ids)} clips of {len(saved)} pages: {seconds:.1f} s, {Version.objects.count() - versions} new versions,",
        dict(Counter(ours.values_list("status", flat=True))),
        flush=True,
    )
    for path, elements in saved.items():
        page = Selector(requests.get(site + path).text)
        for element in elements:
            page.relocate(element)
    print(f"Scrapling: {(theirs := time.perf_counter() - start):.1f} s; speed over it: {theirs / seconds:.1f}")


def board(_corpus, origin, session, site):
    api, random, costs = f"{origin}/api/v1", Random(0), []
    folders = [original_look.install(name) for name in original_look.DEBIAN + original_look.NPM]
    key = session.post(f"{api}/boards", json={"name": "Thirty"}).json()["id"]
    while len(costs) < TILES:
        file = random.choice(
            sorted(
                each
                for each in folders[len(costs) % len(folders)].rglob("*.html")
                if each.is_file() and each.stat().st_size < 200_000
            )
        )
        page, path = Page(html := file.read_text(errors="replace")), f"/{file.relative_to(original_look.FOLDER)}"
        if not (blocks := blocks_of(page)):
            continue
        SERVED[path], target = html, random.choice(blocks)
        clip = session.post(f"{api}/clips", json={"url": site + path, "keep": [target]}).json()["id"]
        tile = max(
            each["id"]
            for each in session.post(f"{api}/boards/{key}/tiles", json={"clip": clip, "w": 2, "h": 2}).json()["tiles"]
        )
        word = max(re.findall("[A-Za-z]{3,}", page.select(target).text()), key=len, default="\0")
        SERVED[path] = re.sub(rf">[^<]*{word}", r"\g<0> anew", html)
        start = time.perf_counter()
        if session.post(f"{api}/clips/{clip}/refresh").json()["changed"]:
            session.get(f"{origin}/boards/{key}/tiles/{tile}").raise_for_status()
            costs.append(1000 * (time.perf_counter() - start))
        else:
            session.delete(f"{api}/boards/{key}/tiles/{tile}")
    print(
        f"a changed tile in its original look, from fetch to document: median {np.median(costs):.0f} ms, worst {max(costs):.0f} ms"
    )
    times = [milliseconds(session.get, f"{origin}/boards/{key}") for _ in range(100)]
    print(f"a board of {TILES} tiles is served in {np.median(times):.0f} ms, p95 {np.percentile(times, 95):.0f} ms")

    def draw(tab):
        tab.goto(f"{origin}/boards/{key}", wait_until="commit")
        tab.wait_for_function(DRAWN, arg=TILES)

    with browser_tab(origin, session) as (tab, _):
        print(f"and drawn, as the first page of a new browser, in {milliseconds(draw, tab):.0f} ms")
    with browser_tab(origin, session) as (tab, _):
        tab.goto(f"{origin}/boards", wait_until="networkidle")
        first, *later = (milliseconds(draw, tab) for _ in range(7))
        print(f"from the list of boards, in {first:.0f} ms the first time, and then in {np.median(later):.0f} ms")


if __name__ == "__main__":
    logging.getLogger("scrapling").setLevel(logging.ERROR)
    web = ThreadingHTTPServer(("127.0.0.1", 0), partial(Site, directory=original_look.FOLDER))
    threading.Thread(target=web.serve_forever, daemon=True).start()
    # The peer does not pause between fetches either.
    os.environ.update(CLIPWELL_ALLOW_PRIVATE=f"127.0.0.1:{web.server_port}", CLIPWELL_HOST_PAUSE="0")
    jobs = {job.__name__: job for job in (board, refresh)}
    with serving() as started:
        for name in sys.argv[2:] or jobs:
            jobs[name](Corpus(sys.argv[1]), *started, f"http://127.0.0.1:{web.server_port}")
