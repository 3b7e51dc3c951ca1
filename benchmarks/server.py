"""The server's speed, and whether the picker's marks mean the same elements there.

python -m benchmarks.server CORPUS [api] [library] [picker] [marks]

It starts `clipwell serve` on loopback, in a folder that is thrown away. Nothing else is contacted.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import contextmanager
from datetime import timedelta
from random import Random

import numpy as np
import requests
from playwright.sync_api import sync_playwright

from benchmarks.corpus import Corpus
from clipwell import Crowd, Page, server
from clipwell.dom.words import words

PASSWORD, CLIPS = "only for a benchmark", 50_000
# Each of the picker's handlers, with the drawing that it asks for.
TIMING = """() => {
    window.spent = {};
    const note = (name, start) => (spent[name] ??= []).push(performance.now() - start);
    for (const name of ["pointermove", "pointerup"]) {
        let start;
        addEventListener(name, () => (start = performance.now()), true);
        addEventListener(name, () => note(name, start));
    }
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => request(() => {
        const start = performance.now();
        draw();
        if (`${draw}`.includes("glass")) note("drawing", start);
    });
}"""
# The words under each of some elements in the frame, and their nodes.
UNDER = """() => [...document.querySelector("#page").contentDocument.querySelectorAll("body [data-clipwell-node]")].map((element) => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), said = [];
    while (texts.nextNode()) if (!texts.currentNode.parentElement.closest("svg, datalist, [style*='#8883']")) said.push(texts.currentNode.data);
    return [Number(element.dataset.clipwellNode), said.join(" ")];
})"""


def milliseconds(call, *arguments, **options):
    start = time.perf_counter()
    call(*arguments, **options)
    return 1000 * (time.perf_counter() - start)


def api(corpus, origin, session):
    added = {0: [], 3: []}
    for rows in [rows for rows in corpus.by_site("sites").values() if len(rows) >= 8][:25]:
        crowd, sources = Crowd(), [corpus.html(row["page"]) for row in rows[:8]]

        def recommend(html, url, crowd=crowd):
            return crowd.recommend(Page(html, url), user="me").selection.keep

        for taught, differences in added.items():
            for row, html in list(zip(rows, sources, strict=False))[:taught]:
                crowd.add(Page(html, row["url"]).select(row["keep"], row["drop"]), "me")
                session.post(
                    f"{origin}/api/v1/clips", json={"html": html, **{key: row[key] for key in ("url", "keep", "drop")}}
                ).raise_for_status()
            for row, html in list(zip(rows, sources, strict=False))[3:]:
                request = session.prepare_request(
                    requests.Request("POST", f"{origin}/api/v1/recommendations", json={"url": row["url"], "html": html})
                )
                differences.append(
                    milliseconds(lambda request=request: session.send(request).raise_for_status())
                    - milliseconds(recommend, html, row["url"])
                )
    for taught, differences in added.items():
        print(
            f"API over the library, {taught} earlier clips: median {np.median(differences):.1f} ms, mean {np.mean(differences):.1f} ms"
        )


def library(corpus, origin, session):
    from django.db import transaction  # noqa: PLC0415
    from django.utils import timezone  # noqa: PLC0415

    from clipwell.server.clips import search  # noqa: PLC0415
    from clipwell.server.clips.models import Clip, Tag, Terms  # noqa: PLC0415

    texts, random = [row["text"] for row in corpus.rows("cold")], Random(0)
    terms = [" ".join(search.terms_of(text)) for text in texts]
    model = Clip.objects.get(
        pk=session.post(f"{origin}/api/v1/clips", json={"html": "<p>Text", "keep": ["p"]}).json()["id"]
    )
    shared = {"owner_id": model.owner_id, "page_id": model.page_id, "keep": model.keep, "drop": []}
    with transaction.atomic():
        clips = Clip.objects.bulk_create(
            Clip(
                title=f"Clip {n}",
                excerpt=texts[n % len(texts)][:240],
                created=timezone.now() - timedelta(hours=n),
                **shared,
            )
            for n in range(CLIPS)
        )
        Terms.objects.bulk_create(
            (Terms(clip=clip, text=terms[n % len(texts)]) for n, clip in enumerate(clips)), batch_size=500
        )
        Tag.objects.bulk_create(
            Tag(clip=clip, owner_id=model.owner_id, name=f"tag{random.randrange(100)}") for clip in clips
        )
    spoken = [word for text in texts[::9] for word in words(text)]  # common words are drawn as often as they occur
    kinds = {
        "list": lambda: {"page": (page := random.choice([1, 1, 2, 30, 1000])), "offset": 30 * (page - 1)},
        "tag": lambda: {"tag": f"tag{random.randrange(100)}"},
        "search": lambda: {"q": " ".join(random.sample(spoken, random.randint(1, 3)))},
    }
    for name, query in kinds.items():
        for interface, path in (("page", "/"), ("API", "/api/v1/clips")):
            times = [
                milliseconds(
                    lambda path=path, query=query: session.get(origin + path, params=query()).raise_for_status()
                )
                for _ in range(100)
            ]
            print(
                f"{CLIPS:,} clips, {name}, {interface}: median {np.median(times):.0f} ms, p95 {np.percentile(times, 95):.0f} ms"
            )


@contextmanager
def browser_tab(origin, session):
    with sync_playwright() as playwright:
        only_ours = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        context = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=[only_ours]).new_context()
        context.add_cookies([{"name": name, "value": value, "url": origin} for name, value in session.cookies.items()])
        tab = context.new_page()
        tab.on("dialog", lambda dialog: dialog.accept())

        def show(html, url):
            stored = session.post(f"{origin}/api/v1/pages", json={"html": html, "url": url}).json()
            tab.goto(f"{origin}/pages/{stored['id']}", wait_until="commit")
            tab.wait_for_selector("#stage[aria-busy=false]")

        yield tab, show


def picker(_corpus, origin, session):
    cards = "".join(
        f"<div class=card><h3>Item {n}</h3><p>Some words about item {n}, <b>for sale</b>.</p><span>${n}</span></div>"
        for n in range(2000)
    )
    with browser_tab(origin, session) as (tab, show):
        print(
            f"opening a page of 10,000 elements: {milliseconds(show, f'<h1>Shop</h1><main>{cards}</main>', 'https://example.com/'):.0f} ms"
        )
        tab.evaluate(TIMING)
        random = Random(0)
        for state in ("a few marks", "2,000 marks"):
            for _ in range(60):
                tab.mouse.move(random.randrange(20, 60), random.randrange(160, 700))
                tab.wait_for_timeout(20)
                tab.mouse.down(), tab.mouse.up()
                tab.wait_for_timeout(40)
            spent = tab.evaluate("(() => { const all = spent; spent = {}; return all })()")
            hover, click, drawing = (np.percentile(spent[name], 95) for name in ("pointermove", "pointerup", "drawing"))
            print(f"{state}, p95 with drawing: hover {hover + drawing:.1f} ms, click {click + drawing:.1f} ms")
            for key in "c ArrowDown ArrowDown ArrowRight ArrowRight Space a".split():
                tab.keyboard.press(key)
                if key == "c":
                    tab.mouse.move(1, 1)


def marks(corpus, origin, session):
    same = Counter()
    with browser_tab(origin, session) as (tab, show):
        for row in corpus.rows("sites")[::15]:
            show(html := corpus.html(row["page"]), row["url"])
            outline = Page(html).outline
            agree = [words(text) == words(outline.text(node)) for node, text in tab.evaluate(UNDER)]
            same.update(agree)
            same["pages"] += 1
            same["whole pages"] += all(agree)
            if not all(agree):
                print(f"  {row['page']}: {agree.count(False)} of {len(agree)} elements differ")
    print(
        f"the same words under {same[True]:,} of {same[True] + same[False]:,} elements; under all on {same['whole pages']} of {same['pages']} pages"
    )


@contextmanager
def serving():
    """The server's origin, and a session that is logged in."""
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(CLIPWELL_HOME=home, CLIPWELL_ALLOW_PUBLIC="0", OPENBLAS_NUM_THREADS="1")
        server.prepare()
        from clipwell.server.accounts import people  # noqa: PLC0415

        people.add_account("me", PASSWORD, is_admin=True)
        with subprocess.Popen(
            [sys.executable, "-m", "clipwell", "serve", "--port", "0"], stderr=subprocess.PIPE, text=True
        ) as process:
            try:
                origin = next(filter(None, (re.search(r"http://\S+", line) for line in process.stderr)))[0]
                (session := requests.Session()).get(f"{origin}/login")
                session.post(
                    f"{origin}/login",
                    {"name": "me", "password": PASSWORD, "csrfmiddlewaretoken": session.cookies["clipwell_csrf"]},
                )
                session.headers["X-CSRFToken"] = session.cookies["clipwell_csrf"]
                yield origin, session
            finally:
                process.terminate()


if __name__ == "__main__":
    jobs = {job.__name__: job for job in (api, picker, marks, library)}
    with serving() as started:
        for name in sys.argv[2:] or jobs:
            jobs[name](Corpus(sys.argv[1]), *started)
