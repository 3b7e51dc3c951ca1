"""Every feature through every interface that has it, on a usual page and on one of ten times its size.

python -m benchmarks.sweep CORPUS

The pages are the median one of the corpus, and ten around the median joined. It prints a Markdown table of medians in ms.
"""

import compileall
import io
import json
import os
import subprocess
import sys
import tempfile
import threading
import zlib
from itertools import count
from pathlib import Path

import numpy as np

import clipwell
from benchmarks.corpus import Corpus
from benchmarks.server import browser_tab, milliseconds, serving
from clipwell import export
from tests.support.web import Web

KEEP = "main.all"


def median(work, times=5):
    work()
    return np.median([milliseconds(work) for _ in range(times)])


def in_library(html, url, _changed):
    def selection():
        return clipwell.Page(html, url).select(KEEP)

    crowd, tracker, data = clipwell.Crowd(), clipwell.Tracker(selection()), selection().to_bytes()
    crowd.add(selection(), "me")
    return {
        "Recommend": lambda: crowd.recommend(clipwell.Page(html, url), user="me"),
        "Save and teach": lambda: (selection().to_bytes(), clipwell.Crowd().add(selection())),
        "Markdown": lambda: selection().markdown(),
        "One-file HTML": lambda: export.html(selection()),
        "EPUB": lambda: export.epub([selection()]),
        "Original look": lambda: export.original_look(selection()),
        "Track or refresh": lambda: tracker.find(clipwell.Page(html + "<p>More", url)),
        "Open a clip": lambda: clipwell.Selection.read(io.BytesIO(data)).html(),
    }


def on_command_line(html, url, _changed):
    (file := (folder := Path(tempfile.mkdtemp())) / "a.html").write_text(html)

    def run(*arguments):
        command, environment = (
            [sys.executable, "-m", "clipwell", *arguments],
            os.environ | {"CLIPWELL_HOME": str(folder)},
        )
        return lambda: subprocess.run(command, cwd=folder, env=environment, capture_output=True, check=True)

    clip = ("clip", file, "--url", url, "--keep", KEEP)
    run(*clip, "--save", "a.clip", "--learn")()
    return {
        "Recommend": run("clip", file, "--url", url),
        "Save and teach": run(*clip, "--save", "b.clip", "--learn"),
        "Markdown": run(*clip),
        "One-file HTML": run(*clip, "--format", "html"),
        "EPUB": run(*clip, "-o", "a.epub"),
        "PDF": run(*clip, "-o", "a.pdf"),
        "Track or refresh": run("track", "a.clip", file),
    }


def through_server(html, url, changed, origin, session, tab):
    def call(method, path, body=None):
        (response := session.request(method, f"{origin}/api/v1{path}", data=json.dumps(body))).raise_for_status()
        return response

    def exported(form):
        return lambda: call("GET", f"/clips/{clip}/export?format={form}")

    def shown(path, selector):
        return lambda: (
            tab.goto(origin + path, wait_until="commit"),
            tab.wait_for_selector(selector),
            tab.wait_for_load_state(),
        )

    def pick():
        shown(f"/pages/{call('POST', '/pages', page).json()['id']}", "#stage[aria-busy=false]")()

    page = {"url": url, "html": html}
    clip, board = (
        call("POST", "/clips", page | {"keep": [KEEP]}).json()["id"],
        call("POST", "/boards", {"name": ""}).json()["id"],
    )
    call("POST", f"/boards/{board}/tiles", {"clip": clip})
    call("PATCH", f"/clips/{clip}/live", {"interval": None})
    api = {
        "Recommend": lambda: call("POST", "/recommendations", page),
        "Save and teach": lambda: call("POST", "/clips", page | {"keep": [KEEP]}),
        **{name: exported(form) for name, form in FORMATS.items()},
        "Track or refresh": lambda: (changed(), call("POST", f"/clips/{clip}/refresh")),
        "Open a clip": lambda: call("GET", f"/clips/{clip}"),
        "History": lambda: call("GET", f"/clips/{clip}/versions"),
        "A board": lambda: call("GET", f"/boards/{board}"),
        "Search": lambda: call("GET", "/clips?q=the"),
        "Export everything": lambda: call("GET", "/archive"),
    }
    screens = {
        "Recommend": pick,
        "Open a clip": shown(f"/clips/{clip}", "iframe"),
        "History": shown(f"/clips/{clip}/live", ".list"),
        "A board": shown(f"/boards/{board}", ".tile iframe"),
        "Search": shown("/?q=the", ".list"),
    }
    return api, screens


FORMATS = {"Markdown": "md", "One-file HTML": "html", "EPUB": "epub", "PDF": "pdf", "Original look": "look"}

if __name__ == "__main__":
    compileall.compile_dir(Path(clipwell.__file__).parent, quiet=1)  # as pip does when it installs
    corpus, web, table = Corpus(sys.argv[1]), Web(), {}
    threading.Thread(target=web.serve_forever, daemon=True).start()
    os.environ["CLIPWELL_ALLOW_PRIVATE"] = f"127.0.0.1:{web.port}"
    packed = [len(zlib.compress(corpus.html(row["page"]).encode(), 3)) for row in corpus.rows("cold")]
    print(f"a page is stored in {np.mean(packed) / 1000:.0f} kB on average")
    sources = sorted((corpus.html(row["page"]) for row in corpus.rows("cold")[::4]), key=len)
    with serving() as (origin, session), browser_tab(origin, session) as (tab, _):
        for size in (1, 10):
            html = "<!doctype html><body><main class=all><p>NEWS</p>" + "".join(
                sources[len(sources) // 2 :][:size]
            ).replace("</main>", "")
            url, numbers = web.put(f"/{size}", html), count()
            print(f"{len(html) // 1000} kB, {len(clipwell.Page(html).tree):,} elements")
            given = (
                html,
                url,
                lambda size=size, html=html, numbers=numbers: web.put(
                    f"/{size}", html.replace("NEWS", f"News {next(numbers)}")
                ),
            )
            interfaces = (in_library(*given), on_command_line(*given), *through_server(*given, origin, session, tab))
            for column, features in enumerate(interfaces):
                for name, work in features.items():
                    table.setdefault(name, [[] for _ in interfaces])[column].append(f"{median(work, 3):,.0f}")
            session.post(f"{origin}/clips", {"action": "delete", "clips": range(1, 100)})
    print("| | Library | Command line | API | Page |\n|---|---|---|---|---|")
    for name, cells in table.items():
        print(f"| {name} | {' | '.join(' / '.join(cell) for cell in cells)} |")
