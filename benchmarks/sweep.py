"""Every feature through every interface that has it, on a usual page and on one of ten times its size.

python -m benchmarks.sweep CORPUS

The pages are the median one of the corpus, and ten around the median joined. Rows are taken from the median and the
largest of its lists. It prints a Markdown table of medians in ms.
"""

import compileall
import io
import json
import os
import subprocess
import sys
import tempfile
import zlib
from collections import defaultdict
from itertools import count
from pathlib import Path

import numpy as np

import clipwell
from benchmarks.corpus import Corpus
from benchmarks.harness import await_element, open_tab, run_server, serve_in_background, wall_milliseconds
from clipwell import export
from tests.support.web import Web

KEEP = "main.all"
INTERFACES = ["Library", "Command line", "API", "Page"]
EXPORT_FORMATS = {"Markdown": "md", "One-file HTML": "html", "EPUB": "epub", "PDF": "pdf", "Original look": "look"}


class ServedPage:
    """Some pages joined into one, which the local site serves; and a page with a list."""

    def __init__(self, web, sources, list_html):
        self.list_html = list_html
        content = "".join(sources).replace("</main>", "")
        self.html = f"<!doctype html><body><main class=all><p>NEWS</p>{content}"
        self._web = web
        self._path = f"/{len(sources)}"
        self._editions = count()
        self.url = web.put(self._path, self.html)

    def change(self):
        self._web.put(self._path, self.html.replace("NEWS", f"News {next(self._editions)}"))


def median_milliseconds(action):
    action()  # the first run fills the caches
    return np.median([wall_milliseconds(action) for _ in range(3)])


def prepare_library_actions(page):
    def select():
        return clipwell.Page(page.html, page.url).select(KEEP)

    def save_and_teach():
        select().to_bytes()
        clipwell.Crowd().add(select())

    crowd = clipwell.Crowd()
    crowd.add(select(), "me")
    tracker = clipwell.Tracker(select())
    clip_file = select().to_bytes()
    changed_html = page.html.replace("NEWS", "Other news")
    return {
        "Recommend": lambda: crowd.recommend(clipwell.Page(page.html, page.url), user="me"),
        "Save and teach": save_and_teach,
        "Markdown": lambda: select().markdown(),
        "One-file HTML": lambda: export.html(select()),
        "EPUB": lambda: export.epub([select()]),
        "Original look": lambda: export.original_look(select()),
        "Track or refresh": lambda: tracker.find(clipwell.Page(page.html + "<p>More", page.url)),
        "Compare, or watch": lambda: clipwell.compare(select(), clipwell.Page(changed_html, page.url).select(KEEP)),
        "Rows, with no example": lambda: clipwell.Extractor().extract(clipwell.Page(page.list_html, page.url)),
        "Open a clip": lambda: clipwell.Selection.read(io.BytesIO(clip_file)).html(),
    }


def prepare_command_line_actions(page):
    folder = Path(tempfile.mkdtemp())
    file = folder / "a.html"
    file.write_text(page.html)
    (folder / "list.html").write_text(page.list_html)

    def run(*arguments):
        command = [sys.executable, "-m", "clipwell", *arguments]
        environment = os.environ | {"CLIPWELL_HOME": str(folder)}
        subprocess.run(command, cwd=folder, env=environment, capture_output=True, check=True)

    def clip(*options):
        run("clip", file, "--url", page.url, "--keep", KEEP, *options)

    def watch():
        page.change()
        run("watch", "a.clip")

    clip("--save", "a.clip", "--learn")
    return {
        "Recommend": lambda: run("clip", file, "--url", page.url),
        "Save and teach": lambda: clip("--save", "b.clip", "--learn"),
        "Markdown": clip,
        "One-file HTML": lambda: clip("--format", "html"),
        "EPUB": lambda: clip("-o", "a.epub"),
        "PDF": lambda: clip("-o", "a.pdf"),
        "Track or refresh": lambda: run("track", "a.clip", file),
        "Compare, or watch": watch,
        "Rows, with no example": lambda: run("extract", "list.html", "--url", page.url),
    }


def prepare_server_actions(page, origin, session, tab):
    """Save the page as a live clip on a board, and return the actions of the API and those of the browser."""

    def call(method, path, body=None):
        response = session.request(method, f"{origin}/api/v1{path}", data=json.dumps(body))
        response.raise_for_status()
        return response

    def visit(path, selector):
        tab.goto(origin + path, wait_until="commit")
        await_element(tab, selector)
        tab.wait_for_load_state()

    page_body = {"url": page.url, "html": page.html}
    clip_body = page_body | {"keep": [KEEP]}
    clip_id = call("POST", "/clips", clip_body).json()["id"]
    board_id = call("POST", "/boards", {"name": ""}).json()["id"]
    call("POST", f"/boards/{board_id}/tiles", {"clip": clip_id})
    call("PATCH", f"/clips/{clip_id}/live", {"interval": None})

    def make_export_action(export_format):
        return lambda: call("GET", f"/clips/{clip_id}/export?format={export_format}")

    def refresh():
        page.change()
        call("POST", f"/clips/{clip_id}/refresh")

    def guess_rows():
        call("POST", "/captures/columns", {"url": page.url, "html": page.list_html, "edit": {"type": "guess"}})

    def open_picker():
        page_id = call("POST", "/pages", page_body).json()["id"]
        visit(f"/pages/{page_id}", "#stage[aria-busy=false]")

    api_actions = {
        "Recommend": lambda: call("POST", "/recommendations", page_body),
        "Save and teach": lambda: call("POST", "/clips", clip_body),
        **{name: make_export_action(export_format) for name, export_format in EXPORT_FORMATS.items()},
        "Track or refresh": refresh,
        "Rows, with no example": guess_rows,
        "Open a clip": lambda: call("GET", f"/clips/{clip_id}"),
        "History": lambda: call("GET", f"/clips/{clip_id}/versions"),
        "A board": lambda: call("GET", f"/boards/{board_id}"),
        "Search": lambda: call("GET", "/clips?q=the"),
        "Watching": lambda: call("GET", "/watches"),
        "A zip of notes": lambda: call("POST", "/exports", {"clips": [clip_id], "format": "zip"}),
        "Export everything": lambda: call("GET", "/archive"),
    }
    browser_actions = {
        "Recommend": open_picker,
        "Open a clip": lambda: visit(f"/clips/{clip_id}", "iframe"),
        "History": lambda: visit(f"/clips/{clip_id}/live", ".list"),
        "A board": lambda: visit(f"/boards/{board_id}", ".tile iframe"),
        "Search": lambda: visit("/?q=the", ".list"),
        "Watching": lambda: visit("/watching", "main li"),
    }
    return api_actions, browser_actions


def print_table(times):
    """Print a row for each feature, from its times by interface."""
    print(f"| | {' | '.join(INTERFACES)} |")
    print("|---|---|---|---|---|")
    for feature, by_interface in times.items():
        cells = [" / ".join(f"{ms:,.0f}" for ms in by_interface[interface]) for interface in INTERFACES]
        print(f"| {feature} | {' | '.join(cells)} |")


def main():
    compileall.compile_dir(Path(clipwell.__file__).parent, quiet=1)  # as pip does when it installs
    corpus = Corpus(sys.argv[1])
    web = serve_in_background(Web())
    os.environ["CLIPWELL_ALLOW_PRIVATE"] = f"127.0.0.1:{web.port}"
    stored_sizes = [len(zlib.compress(corpus.html(row["page"]).encode(), 3)) for row in corpus.rows("cold")]
    print(f"a page is stored in {np.mean(stored_sizes) / 1000:.0f} kB on average")

    sources = sorted((corpus.html(row["page"]) for row in corpus.rows("cold")[::4]), key=len)
    middle = len(sources) // 2
    lists = sorted((corpus.html(row["page"]) for row in corpus.rows("rows")), key=len)
    times = defaultdict(lambda: defaultdict(list))
    with run_server() as (origin, session), open_tab(origin, session) as tab:
        for size, list_html in ((1, lists[len(lists) // 2]), (10, lists[-1])):
            page = ServedPage(web, sources[middle : middle + size], list_html)
            print(
                f"{len(page.html) // 1000} kB, {len(clipwell.Page(page.html).tree):,} elements; a list of {len(list_html) // 1000} kB"
            )
            all_actions = [
                prepare_library_actions(page),
                prepare_command_line_actions(page),
                *prepare_server_actions(page, origin, session, tab),
            ]
            for interface, actions in zip(INTERFACES, all_actions, strict=True):
                for feature, action in actions.items():
                    times[feature][interface].append(median_milliseconds(action))
            session.post(f"{origin}/clips", {"action": "delete", "clips": range(1, 100)})
    print_table(times)


if __name__ == "__main__":
    main()
