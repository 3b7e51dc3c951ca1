"""How fast live clips are refreshed, and boards are served and drawn.

python -m benchmarks.boards CORPUS [board] [refresh]

`board` uses the styled pages that benchmarks.original_look installs. The server's own worker does the refreshing.
"""

import logging
import os
import re
import sys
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
from benchmarks.harness import open_tab, run_server, serve_in_background, wall_milliseconds
from clipwell import Page

PAGES = 200
CLIPS_PER_PAGE = 5
TILES = 30
# The HTML that the site serves at each path, in place of its files.
SERVED_PAGES = {}
# Waits until every frame has loaded, with its pictures and fonts, and the screen has been painted since.
WAIT_UNTIL_DRAWN_JS = """async (count) => {
    const painted = () => new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
    const isDone = ({ contentDocument: shown }) => shown.readyState === "complete" && shown.body.hasChildNodes() && shown.fonts.status === "loaded";
    while ([...document.querySelectorAll("iframe")].filter(isDone).length < count) await painted();
    return await painted(), true;
}"""


class SiteHandler(original_look.QuietHandler):
    def do_GET(self):  # noqa: N802
        if self.path not in SERVED_PAGES:
            super().do_GET()
            return
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        self.wfile.write(SERVED_PAGES[self.path].encode())


def list_block_paths(page):
    """Return the paths of the elements that have a line or a few of text."""
    sizes = page.outline.characters
    return [
        page.tree.path(node)
        for node in page.tree.query("body :is(p, div, ul, table, h1, h2)")
        if 20 < sizes[node] < 1500 and not page.outline.hidden[node]
    ]


def measure_refresh(corpus, origin, session, site):
    """Print how long the worker takes to refresh clips of changed pages, and how long Scrapling takes."""
    clip_ids, peer_records = save_live_clips(corpus, origin, session, site)
    own_seconds = time_worker(clip_ids, page_count=len(peer_records))

    start = time.perf_counter()
    for path, records in peer_records.items():
        page = Selector(requests.get(site + path).text)
        for record in records:
            page.relocate(record)
    peer_seconds = time.perf_counter() - start
    print(f"Scrapling: {peer_seconds:.1f} s; speed over it: {peer_seconds / own_seconds:.1f}")


def save_live_clips(corpus, origin, session, site):
    """Save clips of earlier pages, and serve the later ones.

    Return the clips' ids, and for each served path Scrapling's records of the same elements.
    """
    targets_by_pair = defaultdict(list)
    for row in corpus.rows("changes"):
        if row["source"] != "lookalikes":
            targets_by_pair[row["before"], row["after"]].append(row["target"])

    random = Random(0)
    clip_ids = []
    peer_records = {}
    for (before, after), targets in random.sample(sorted(targets_by_pair.items()), len(targets_by_pair)):
        html = corpus.html(before)
        blocks = list_block_paths(Page(html))
        if len(blocks) < CLIPS_PER_PAGE:
            continue
        path = f"/{len(peer_records)}"
        SERVED_PAGES[path] = corpus.html(after)
        candidates = [*targets, *random.sample(blocks, len(blocks))]
        if records := save_clips_of_page(origin, session, site + path, html, candidates):
            clip_ids += records.keys()
            peer_records[path] = list(records.values())
        if len(peer_records) == PAGES:
            break
    return clip_ids, peer_records


def save_clips_of_page(origin, session, url, html, targets):
    """Save the first few targets that both tools can take, and return Scrapling's record for each clip's id."""
    peer_tree = Selector(html)._root.getroottree()
    records = {}
    for target in targets:
        if len(records) == CLIPS_PER_PAGE:
            break
        if ":" in target:  # XPath would read the tag's prefix as a namespace
            continue
        # The peer's parser builds another tree, so it gets the same element only where the path leads to one.
        elements = peer_tree.xpath(target) or peer_tree.xpath(target.replace("/tbody[1]", ""))
        if not elements:
            continue
        response = session.post(f"{origin}/api/v1/clips", json={"url": url, "html": html, "keep": [target]})
        if response.ok:
            clip_id = response.json()["id"]
            session.patch(f"{origin}/api/v1/clips/{clip_id}/live", json={}).raise_for_status()
            records[clip_id] = _StorageTools.element_to_dict(elements[0])
    return records


def time_worker(clip_ids, page_count):
    """Make the clips due, print what came of their checks, and return the seconds until the last was done."""
    from django.utils import timezone  # noqa: PLC0415

    from clipwell.server.clips.models import Version  # noqa: PLC0415
    from clipwell.server.live.models import Live  # noqa: PLC0415

    live_clips = Live.objects.filter(clip__in=clip_ids)
    versions_before = Version.objects.count()
    start = time.perf_counter()
    live_clips.update(interval=3600, due=timezone.now())
    while live_clips.filter(checked=None).exists():
        time.sleep(0.25)
    seconds = time.perf_counter() - start

    new_versions = Version.objects.count() - versions_before
    statuses = dict(Counter(live_clips.values_list("status", flat=True)))
    print(
        f"{len(clip_ids)} clips of {page_count} pages: {seconds:.1f} s, {new_versions} new versions,",
        statuses,
        flush=True,
    )
    return seconds


def measure_board(_corpus, origin, session, site):
    """Fill a board with tiles of styled pages, and print how fast they are refreshed, served and drawn."""
    random = Random(0)
    folders = original_look.install_all()
    board_id = session.post(f"{origin}/api/v1/boards", json={"name": "Thirty"}).json()["id"]
    refresh_times = []
    while len(refresh_times) < TILES:
        folder = folders[len(refresh_times) % len(folders)]
        files = sorted(file for file in folder.rglob("*.html") if file.is_file() and file.stat().st_size < 200_000)
        if milliseconds := add_changed_tile(origin, session, site, board_id, random.choice(files), random):
            refresh_times.append(milliseconds)
    print(
        "a changed tile in its original look, from fetch to document:"
        f" median {np.median(refresh_times):.0f} ms, worst {max(refresh_times):.0f} ms"
    )

    board_url = f"{origin}/boards/{board_id}"
    times = [wall_milliseconds(session.get, board_url) for _ in range(100)]
    print(f"a board of {TILES} tiles is served in {np.median(times):.0f} ms, p95 {np.percentile(times, 95):.0f} ms")
    measure_drawing(origin, session, board_url)


def add_changed_tile(origin, session, site, board_id, file, random):
    """Add a tile of a block of the file, change its text, and return the milliseconds to refresh and serve it.

    If the block cannot be changed, return None and leave no tile.
    """
    html = file.read_text(errors="replace")
    page = Page(html)
    blocks = list_block_paths(page)
    if not blocks:
        return None
    target = random.choice(blocks)
    path = f"/{file.relative_to(original_look.FOLDER)}"
    SERVED_PAGES[path] = html
    api = f"{origin}/api/v1"
    clip_id = session.post(f"{api}/clips", json={"url": site + path, "keep": [target]}).json()["id"]
    board = session.post(f"{api}/boards/{board_id}/tiles", json={"clip": clip_id, "w": 2, "h": 2}).json()
    tile_id = max(tile["id"] for tile in board["tiles"])

    # Add a word after the block's longest one, wherever that stands in a text and not in a tag.
    longest_word = max(re.findall("[A-Za-z]{3,}", page.select(target).text()), key=len, default="\0")
    SERVED_PAGES[path] = re.sub(rf">[^<]*{longest_word}", r"\g<0> anew", html)
    start = time.perf_counter()
    if not session.post(f"{api}/clips/{clip_id}/refresh").json()["changed"]:
        session.delete(f"{api}/boards/{board_id}/tiles/{tile_id}")
        return None
    session.get(f"{origin}/boards/{board_id}/tiles/{tile_id}").raise_for_status()
    return 1000 * (time.perf_counter() - start)


def measure_drawing(origin, session, board_url):
    def draw(tab):
        tab.goto(board_url, wait_until="commit")
        tab.wait_for_function(WAIT_UNTIL_DRAWN_JS, arg=TILES)

    with open_tab(origin, session) as tab:
        print(f"and drawn, as the first page of a new browser, in {wall_milliseconds(draw, tab):.0f} ms")
    with open_tab(origin, session) as tab:
        tab.goto(f"{origin}/boards", wait_until="networkidle")
        first, *later = (wall_milliseconds(draw, tab) for _ in range(7))
        print(f"from the list of boards, in {first:.0f} ms the first time, and then in {np.median(later):.0f} ms")


def main():
    logging.getLogger("scrapling").setLevel(logging.ERROR)
    handler = partial(SiteHandler, directory=original_look.FOLDER)
    port = serve_in_background(ThreadingHTTPServer(("127.0.0.1", 0), handler)).server_port
    # The peer does not pause between fetches either.
    os.environ.update(CLIPWELL_ALLOW_PRIVATE=f"127.0.0.1:{port}", CLIPWELL_HOST_PAUSE="0")
    jobs = {"board": measure_board, "refresh": measure_refresh}
    with run_server() as (origin, session):
        for name in sys.argv[2:] or jobs:
            jobs[name](Corpus(sys.argv[1]), origin, session, f"http://127.0.0.1:{port}")


if __name__ == "__main__":
    main()
