"""The server's CPU time for one check of a watch, and its memory, beside changedetection.io's.

python -m benchmarks.checking CORPUS [--peer PROGRAM]

Each server watches one element on each of 150 real pages, which this process serves. The peer is installed from PyPI
into a folder of its own. Everything runs in a network namespace that has only loopback, which takes root.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from random import Random
from statistics import median

import psutil
import requests
from platformdirs import user_cache_path

from benchmarks.corpus import Corpus
from clipwell import Page

PAGES = 150
ROUNDS = 3
MIN_NOTICED_SHARE = 0.95
# With a later soupsieve, every check that has a CSS filter fails.
PEER_REQUIREMENTS = ["changedetection.io==0.60.10", "soupsieve<3"]
SITE_PORT = 8471
CLIPWELL_PORT = 8472
PEER_PORT = 8473
INSIDE = "INSIDE-MARK"
OUTSIDE = "OUTSIDE-MARK"
IN_NAMESPACE = "CLIPWELL_BENCHMARK_IN_NAMESPACE"


@dataclass(frozen=True)
class WatchedPage:
    html: str
    """With a mark in the watched element, and another in some other text."""
    selector: str


class Site(BaseHTTPRequestHandler):
    """Serves each page with the present numbers in place of its marks."""

    pages = ()
    inside = 0
    outside = 0
    served = 0

    def do_GET(self):
        if not re.fullmatch(r"/page-\d+", self.path):
            return self.send_error(404)
        html = self.pages[int(self.path.rpartition("-")[2])].html
        body = html.replace(INSIDE, f"edition {Site.inside}").replace(OUTSIDE, f"visit {Site.outside}").encode()
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        Site.served += 1
        return self.wfile.write(body)

    def log_message(self, *_):
        pass


def choose_pages(corpus):
    """Return one page of each of some sites, with an element and another text chosen at random."""
    random = Random(0)
    sites = sorted(corpus.by_site("sites").items())
    chosen = []
    for _, rows in random.sample(sites, len(sites)):
        page = Page(corpus.html(rows[0]["page"]))
        if selectors := find_unique_selectors(page):
            node = random.choice(list(selectors))
            chosen.append(WatchedPage(insert_marks(page, node, random), selectors[node]))
        if len(chosen) == PAGES:
            return chosen
    raise SystemExit("the corpus has too few pages")


def find_unique_selectors(page):
    """Return a selector such as "p.price" for the node of each short, visible block that it alone matches."""
    tree = page.tree
    selectors = {}
    for node in tree.query("body :is(p, div, li, h1, h2)[class]"):
        if not 20 < page.outline.characters[node] < 600 or page.outline.hidden[node]:
            continue
        first_class = (tree.elements[node].attr("class") or "").partition(" ")[0]
        selector = f"{tree.tags[node]}.{first_class}"
        if re.fullmatch(r"[a-zA-Z][\w-]*", first_class) and len(tree.query(selector)) == 1:
            selectors[node] = selector
    return selectors


def insert_marks(page, node, random):
    """Return the page's HTML with one mark in the node, and another in a text that is apart from it."""
    tree = page.tree
    owners = page.outline.owners.tolist()
    other = random.choice([owner for owner in owners if not tree.holds(node, owner) and not tree.holds(owner, node)])
    tree.elements[node].insert_adjacent_html("beforeend", f" {INSIDE}")
    tree.elements[other].insert_adjacent_html("beforeend", f" {OUTSIDE}")
    return tree.document.serialize()


def wait_for(condition):
    deadline = time.monotonic() + 300
    while time.monotonic() < deadline:
        with suppress(requests.ConnectionError, OSError):
            if result := condition():
                return result
        time.sleep(0.2)
    raise SystemExit("a server did not get there in five minutes")


class Server:
    """A server's process, whose CPU time and memory include its children's."""

    def __init__(self, command, variables):
        self.process = psutil.Popen(
            command, env=os.environ | variables, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        self.session = requests.Session()

    def process_tree(self):
        return [self.process, *self.process.children(recursive=True)]

    def cpu_seconds(self):
        seconds = 0
        for process in self.process_tree():
            with suppress(psutil.NoSuchProcess):  # a tab's, which has just been closed
                seconds += sum(process.cpu_times()[:4])
        return seconds

    def megabytes(self):
        return sum(each.memory_info().rss for each in self.process_tree()) / 1e6

    def wait_until_idle(self):
        before = -1
        while (now := self.cpu_seconds()) - before > 0.03:
            before = now
            time.sleep(0.5)


class Clipwell(Server):
    name = "clipwell"
    api = f"http://127.0.0.1:{CLIPWELL_PORT}/api/v1"

    def __init__(self, folder):
        variables = {
            "CLIPWELL_HOME": folder,
            "CLIPWELL_ALLOW_PUBLIC": "0",
            "CLIPWELL_ALLOW_PRIVATE": f"127.0.0.1:{SITE_PORT}",
        }
        command = [sys.executable, "-m", "clipwell"]
        added = subprocess.check_output(
            [*command, "user", "add", "ann", "--token"],
            env=os.environ | variables,
            text=True,
            stderr=subprocess.DEVNULL,
        )
        super().__init__([*command, "serve", "--port", str(CLIPWELL_PORT)], variables)
        self.session.headers["Authorization"] = f"Bearer {added.split()[-1]}"
        self.clips = []
        wait_for(lambda: self.session.get(f"{self.api}/clips").ok)

    def watch(self, url, selector):
        clip = self.session.post(f"{self.api}/clips", json={"url": url, "keep": [selector]}).json()["id"]
        self.session.patch(f"{self.api}/clips/{clip}/live", json={"on_change": True}).raise_for_status()
        self.clips.append(clip)

    def check_all(self):
        for clip in self.clips:
            self.session.post(f"{self.api}/clips/{clip}/refresh").raise_for_status()

    def count_versions(self):
        return sum(len(self.session.get(f"{self.api}/clips/{clip}/versions").json()) for clip in self.clips)


class Peer(Server):
    name = "changedetection.io"
    api = f"http://127.0.0.1:{PEER_PORT}/api/v1"

    def __init__(self, folder, program):
        variables = {"DISABLE_VERSION_CHECK": "true", "ALLOW_IANA_RESTRICTED_ADDRESSES": "true"}
        # With no -u it starts with watches of real sites. Its default log level costs it time.
        options = ["-d", folder, "-h", "127.0.0.1", "-p", str(PEER_PORT), "-l", "ERROR", "-u", page_url(0)]
        super().__init__([program, *options], variables)
        wait_for(lambda: self.session.get(f"{self.api}/systeminfo") is not None)
        settings = wait_for(lambda: json.loads(Path(folder, "changedetection.json").read_text()))
        self.session.headers["x-api-key"] = settings["settings"]["application"]["api_access_token"]
        for watch in self.session.get(f"{self.api}/watch").json():
            self.session.delete(f"{self.api}/watch/{watch}").raise_for_status()
        self.watches = []

    def watch(self, url, selector):
        body = {"url": url, "include_filters": [selector], "fetch_backend": "html_requests"}
        self.watches.append(self.session.post(f"{self.api}/watch", json=body).json()["uuid"])

    def check_all(self):
        """Check all with one request, so the peer is spared the 150 that clipwell answers."""
        self.session.get(f"{self.api}/watch", params={"recheck_all": 1}).raise_for_status()

    def count_versions(self):
        return sum(len(self.session.get(f"{self.api}/watch/{watch}/history").json()) for watch in self.watches)


def page_url(number):
    return f"http://127.0.0.1:{SITE_PORT}/page-{number}"


def measure(server):
    """Return the milliseconds of CPU time for a check in each kind of round, and the megabytes held afterwards."""

    def run_round():
        served = Site.served
        start = server.cpu_seconds()
        server.check_all()
        wait_for(lambda: Site.served >= served + PAGES)
        server.wait_until_idle()
        return 1000 * (server.cpu_seconds() - start) / PAGES

    served = Site.served
    for number, page in enumerate(Site.pages):
        server.watch(page_url(number), page.selector)
    wait_for(lambda: Site.served >= served + PAGES)
    server.wait_until_idle()

    figures = {}
    for name, changes_selection in (("only the page changed", False), ("the selection changed", True)):
        versions = server.count_versions()
        times = []
        for _ in range(ROUNDS):
            Site.outside += 1
            if changes_selection:
                Site.inside += 1
            times.append(run_round())
        figures[name] = median(times)
        added = server.count_versions() - versions
        print(
            f"{server.name}, {name}: {figures[name]:.1f} ms; {added} new versions in {ROUNDS * PAGES} checks",
            flush=True,
        )
        if changes_selection and added < MIN_NOTICED_SHARE * ROUNDS * PAGES:
            raise SystemExit(f"{server.name} missed changes, so its times are not those of working checks")
    print(f"{server.name} holds {server.megabytes():.0f} MB", flush=True)
    return figures


@contextmanager
def run_server(server_class, *arguments):
    with tempfile.TemporaryDirectory() as folder:
        server = server_class(folder, *arguments)
        try:
            yield server
        finally:
            for process in reversed(server.process_tree()):
                with suppress(psutil.NoSuchProcess):  # a browser's processes end together
                    process.terminate()
            server.process.wait(30)


def install_peer():
    folder = user_cache_path("clipwell-benchmarks") / "changedetection"
    program = folder / "bin" / "changedetection.io"
    if not program.exists():
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        subprocess.run([folder / "bin" / "pip", "install", "--quiet", *PEER_REQUIREMENTS], check=True)
    return program


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", type=Corpus)
    parser.add_argument("--peer", help="changedetection.io, if it is installed already")
    options = parser.parse_args()
    if IN_NAMESPACE not in os.environ:
        peer = [] if options.peer else ["--peer", install_peer()]
        command = ["unshare", "-n", sys.executable, "-m", __spec__.name, *sys.argv[1:], *peer]
        sys.exit(subprocess.run(command, env=os.environ | {IN_NAMESPACE: "1"}, check=False).returncode)

    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    Site.pages = choose_pages(options.corpus)
    print(f"{PAGES} pages, of {sum(len(page.html) for page in Site.pages) // PAGES // 1000} kB on average")
    threading.Thread(target=ThreadingHTTPServer(("127.0.0.1", SITE_PORT), Site).serve_forever, daemon=True).start()
    with run_server(Clipwell) as server:
        own_times = measure(server)
    with run_server(Peer, options.peer) as server:
        peer_times = measure(server)
    for name in own_times:
        print(f"speed over the peer, {name}: {peer_times[name] / own_times[name]:.2f}")


if __name__ == "__main__":
    main()
