"""A rendered check on a running server, beside a Playwright script that starts a browser for each check; and its memory.

python -m benchmarks.rendering [--checks 500]

Each page's script fetches its price. The busy page also keeps a timer going, as most real ones do.
"""

import argparse
import shutil
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from statistics import median

import psutil

from benchmarks.checking import SITE_PORT, Clipwell, run_server

ROUNDS = 15
MEMORY_SAMPLES = 5
REVIEWS = "".join(f"<li>Review {number}: it whistles as promised.</li>" for number in range(20))
CALM_PAGE = f"""<!doctype html><title>Kettle</title><h1>Copper kettle</h1><p>Price: <b id=price></b></p><ul>{REVIEWS}</ul>
<script>fetch("/price").then((answer) => answer.text()).then((text) => (price.textContent = text))</script>"""
PAGES = {"/calm": CALM_PAGE, "/busy": f"{CALM_PAGE}<script>setInterval(() => {{}}, 1000)</script>"}
PEER_SCRIPT = """
import sys
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    page = playwright.chromium.launch(executable_path=sys.argv[1] or None).new_page()
    page.goto(sys.argv[2])
    print(page.wait_for_selector("#price:not(:empty)").inner_text())
"""


class Site(BaseHTTPRequestHandler):
    price = 100

    def do_GET(self):
        body = PAGES.get(self.path, f"${Site.price}").encode()
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def watch(server, url):
    return server.session.post(f"{server.api}/clips", json={"url": url, "keep": ["#price"], "render": True}).json()[
        "id"
    ]


def time_check(server, clip):
    """Change the price, and return the seconds of a check that notices it."""
    Site.price += 1
    start = time.perf_counter()
    state = server.session.post(f"{server.api}/clips/{clip}/refresh").json()
    if not state["changed"]:
        raise SystemExit(f"a check missed a change: {state['reason']}")
    return time.perf_counter() - start


def time_peer(server, url):
    server.wait_until_idle()  # it opens its next tab, which must not slow the script down
    start = time.perf_counter()
    command = [sys.executable, "-c", PEER_SCRIPT, shutil.which("chromium") or "", url]
    if subprocess.check_output(command, text=True).strip() != f"${Site.price}":
        raise SystemExit("the script did not read the price")
    return time.perf_counter() - start


def megabytes(server):
    """Return the memory of the server and its browser. What their processes share counts once."""
    total = 0
    for process in server.process_tree():
        try:
            total += process.memory_full_info().pss
        except psutil.NoSuchProcess:  # a tab's, which has just been closed
            continue
    return total / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--checks", type=int, default=500, help="how many checks the memory is followed over")
    options = parser.parse_args()
    threading.Thread(target=ThreadingHTTPServer(("127.0.0.1", SITE_PORT), Site).serve_forever, daemon=True).start()
    with run_server(Clipwell) as server:
        for path in PAGES:
            url = f"http://127.0.0.1:{SITE_PORT}{path}"
            clip = watch(server, url)
            pairs = [(time_check(server, clip), time_peer(server, url)) for _ in range(ROUNDS)]
            ours, peers = map(median, zip(*pairs, strict=True))
            print(f"{path[1:]} page: {ours:.2f} s, the script {peers:.2f} s, ratio {ours / peers:.2f}", flush=True)
        for sample in range(1, MEMORY_SAMPLES + 1):
            for _ in range(options.checks // MEMORY_SAMPLES):
                time_check(server, clip)
            print(f"after {sample * (options.checks // MEMORY_SAMPLES)} checks: {megabytes(server):.0f} MB", flush=True)


if __name__ == "__main__":
    main()
