"""The server's speed, and whether the picker's marks mean the same elements there.

python -m benchmarks.server CORPUS [api] [opening] [picker] [marks]

It starts `clipwell serve` on loopback, in a folder that is thrown away. Nothing else is contacted.
"""

import sys
from collections import Counter
from random import Random

import numpy as np
import requests

from benchmarks.corpus import Corpus
from benchmarks.harness import USER, await_element, open_tab, run_server, wall_milliseconds
from clipwell import Crowd, Page
from clipwell.dom.words import words

# Records in `spent` the time of each of the picker's handlers, and of the drawing that it asks for.
RECORD_TIMES_JS = """() => {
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
# Returns the node of each numbered element in the frame, and the text under it.
READ_ELEMENTS_JS = """() => [...document.querySelector("#page").contentDocument.querySelectorAll("body [data-clipwell-node]")].map((element) => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), pieces = [];
    while (texts.nextNode()) if (!texts.currentNode.parentElement.closest("svg, datalist, [style*='#8883']")) pieces.push(texts.currentNode.data);
    return [Number(element.dataset.clipwellNode), pieces.join(" ")];
})"""


def measure_api(corpus, origin, session):
    """Print how much longer a recommendation takes through the API than in the library."""
    sites = [rows for rows in corpus.by_site("sites").values() if len(rows) >= 8]
    overheads_by_clips = {0: [], 3: []}
    for rows in sites[:25]:
        crowd = Crowd()
        for clip_count, overheads in overheads_by_clips.items():
            for row in rows[:clip_count]:
                html = corpus.html(row["page"])
                crowd.add(Page(html, row["url"]).select(row["keep"], row["drop"]), USER)
                body = {"html": html, "url": row["url"], "keep": row["keep"], "drop": row["drop"]}
                session.post(f"{origin}/api/v1/clips", json=body).raise_for_status()
            for row in rows[3:8]:
                overheads.append(time_api_overhead(origin, session, crowd, corpus.html(row["page"]), row["url"]))
    for clip_count, overheads in overheads_by_clips.items():
        print(
            f"API over the library, {clip_count} earlier clips:"
            f" median {np.median(overheads):.1f} ms, mean {np.mean(overheads):.1f} ms"
        )


def time_api_overhead(origin, session, crowd, html, url):
    request = requests.Request("POST", f"{origin}/api/v1/recommendations", json={"url": url, "html": html})
    prepared = session.prepare_request(request)
    api_ms = wall_milliseconds(lambda: session.send(prepared).raise_for_status())
    library_ms = wall_milliseconds(lambda: crowd.recommend(Page(html, url), user=USER).selection.keep)
    return api_ms - library_ms


def open_picker(tab, origin, session, html, url):
    stored = session.post(f"{origin}/api/v1/pages", json={"html": html, "url": url}).json()
    tab.goto(f"{origin}/pages/{stored['id']}", wait_until="commit")
    await_element(tab, "#stage[aria-busy=false]")


def measure_opening(corpus, origin, session):
    """Print how long the picker takes to open large pages, each time on a server and in a tab that are idle."""
    sources = sorted((corpus.html(row["page"]) for row in corpus.rows("cold")[::4]), key=len)
    middle = len(sources) // 2
    pages = {"the largest page": sources[-1], "ten pages joined": "".join(sources[middle : middle + 10])}
    with open_tab(origin, session) as tab:
        for name, html in pages.items():
            times = []
            for _ in range(5):
                times.append(wall_milliseconds(open_picker, tab, origin, session, html, "https://example.com/"))
                tab.wait_for_timeout(3000)  # the preview and its pictures come afterwards
            size = f"{len(html) // 1000:,} kB and {len(Page(html).tree):,} elements"
            print(f"opening {name}, of {size}: median {np.median(times):.0f} ms")


def measure_picker(_corpus, origin, session):
    """Print how fast the picker opens a large page, and answers the pointer there."""
    cards = "".join(
        f"<div class=card><h3>Item {n}</h3><p>Some words about item {n}, <b>for sale</b>.</p><span>${n}</span></div>"
        for n in range(2000)
    )
    html = f"<h1>Shop</h1><main>{cards}</main>"
    random = Random(0)
    with open_tab(origin, session) as tab:
        opening_ms = wall_milliseconds(open_picker, tab, origin, session, html, "https://example.com/")
        print(f"opening a page of 10,000 elements: {opening_ms:.0f} ms")
        tab.evaluate(RECORD_TIMES_JS)
        measure_pointer(tab, "a few marks", random)

        # Clear the selection, go to a part of one card, and mark all that are like it.
        tab.keyboard.press("c")
        tab.mouse.move(1, 1)
        for key in "ArrowDown ArrowDown ArrowRight ArrowRight Space a".split():
            tab.keyboard.press(key)
        measure_pointer(tab, "2,000 marks", random)


def measure_pointer(tab, state, random):
    for _ in range(60):
        tab.mouse.move(random.randrange(20, 60), random.randrange(160, 700))
        tab.wait_for_timeout(20)
        tab.mouse.down()
        tab.mouse.up()
        tab.wait_for_timeout(40)
    times = tab.evaluate("(() => { const all = spent; spent = {}; return all })()")
    hover, click, drawing = (np.percentile(times[name], 95) for name in ("pointermove", "pointerup", "drawing"))
    print(f"{state}, p95 with drawing: hover {hover + drawing:.1f} ms, click {click + drawing:.1f} ms")


def check_marks(corpus, origin, session):
    """Print how many elements have the same words in the picker's frame as their nodes have on the server."""
    counts = Counter()
    with open_tab(origin, session) as tab:
        for row in corpus.rows("sites")[::15]:
            html = corpus.html(row["page"])
            open_picker(tab, origin, session, html, row["url"])
            outline = Page(html).outline
            elements = tab.evaluate(READ_ELEMENTS_JS)
            different = sum(words(text) != words(outline.text(node)) for node, text in elements)
            counts.update(pages=1, elements=len(elements), same_elements=len(elements) - different)
            if different:
                print(f"  {row['page']}: {different} of {len(elements)} elements differ")
            else:
                counts["same_pages"] += 1
    print(
        f"the same words under {counts['same_elements']:,} of {counts['elements']:,} elements;"
        f" under all on {counts['same_pages']} of {counts['pages']} pages"
    )


def main():
    jobs = {"api": measure_api, "opening": measure_opening, "picker": measure_picker, "marks": check_marks}
    with run_server() as (origin, session):
        for name in sys.argv[2:] or jobs:
            jobs[name](Corpus(sys.argv[1]), origin, session)


if __name__ == "__main__":
    main()
