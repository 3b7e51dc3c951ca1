"""What the benchmarks of the server share: a running server, a browser that is logged in to it, and a stopwatch."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager

import requests
from playwright.sync_api import sync_playwright

from clipwell import server

USER = "me"
PASSWORD = "only for a benchmark"
AWAIT_ELEMENT_JS = """async (selector) => {
    const deadline = Date.now() + 30_000;
    while (!document.querySelector(selector)) {
        if (Date.now() > deadline) throw new Error(`there is no ${selector}`);
        await new Promise((resolve) => setTimeout(resolve, 10));
    }
}"""


def wall_milliseconds(function, *arguments, **options):
    start = time.perf_counter()
    function(*arguments, **options)
    return 1000 * (time.perf_counter() - start)


def await_element(tab, selector):
    """Wait for an element, and notice it at once. Playwright's own wait looks only twice a second after a while."""
    tab.evaluate(AWAIT_ELEMENT_JS, selector)


def serve_in_background(http_server):
    threading.Thread(target=http_server.serve_forever, daemon=True).start()
    return http_server


@contextmanager
def run_server():
    """Run `clipwell serve` in a folder that is thrown away, and yield its origin and a session that is logged in.

    Django is set up in this process too, on the same database.
    """
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(CLIPWELL_HOME=home, CLIPWELL_ALLOW_PUBLIC="0", OPENBLAS_NUM_THREADS="1")
        server.prepare()
        from clipwell.server.accounts import people  # noqa: PLC0415

        people.add_account(USER, PASSWORD, is_admin=True)
        command = [sys.executable, "-m", "clipwell", "serve", "--port", "0"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
            try:
                origin = _read_origin(process.stderr)
                yield origin, _log_in(origin)
            finally:
                process.terminate()


def _read_origin(log):
    for line in log:
        if match := re.search(r"http://\S+", line):
            return match[0]
    raise SystemExit("the server did not start")


def _log_in(origin):
    session = requests.Session()
    session.get(f"{origin}/login")
    form = {"name": USER, "password": PASSWORD, "csrfmiddlewaretoken": session.cookies["clipwell_csrf"]}
    session.post(f"{origin}/login", form)
    session.headers["X-CSRFToken"] = session.cookies["clipwell_csrf"]
    return session


def launch_chromium(playwright):
    """Launch a Chromium that can reach nothing but loopback."""
    only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(executable_path=shutil.which("chromium"), args=[only_loopback])


@contextmanager
def open_tab(origin, session):
    """Yield a tab of a new browser, which has the session's cookies and accepts every dialog."""
    with sync_playwright() as playwright:
        context = launch_chromium(playwright).new_context()
        context.add_cookies([{"name": name, "value": value, "url": origin} for name, value in session.cookies.items()])
        tab = context.new_page()
        tab.on("dialog", lambda dialog: dialog.accept())
        yield tab
