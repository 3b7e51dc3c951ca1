"""The extension on real pages: how soon the suggestion is lit, and whether what is lit is what is saved.

python -m benchmarks.extension CORPUS
"""

import sys
import tempfile
import threading
from collections import Counter, defaultdict
from pathlib import Path
from random import Random

import numpy as np
from playwright.sync_api import sync_playwright

from benchmarks.corpus import Corpus
from benchmarks.server import PASSWORD, serving
from clipwell.dom.words import words
from clipwell.server.extension import package
from tests.support.extension import Chromium
from tests.support.web import Web

# In the frame of the glass: the time of the first painting after the suggestion has come.
WATCH = """if (window !== top && location.href === "about:blank") new MutationObserver(() => {
    if (!/suggestion/.test(document.querySelector("[aria-live]")?.textContent)) return;
    top.glass = document.querySelector("canvas");
    requestAnimationFrame(() => setTimeout(() => (top.lit ??= Date.now())));
}).observe(document, { childList: true, subtree: true })"""
# The texts that are drawn where the glass is clear, from scrolling through the page.
LIT = """async () => {
    const texts = [], lit = new Map();
    const visit = (node) => {
        if (node.nodeType === Node.TEXT_NODE) texts.push(node);
        else if (!node.matches?.("svg, select, textarea")) for (const child of [...(node.shadowRoot?.childNodes ?? []), ...node.childNodes]) visit(child);
    };
    visit(document.body);
    const boxOf = (text, range = new Range()) => (range.selectNodeContents(text), [...range.getClientRects()].find((box) => box.width > 1));
    const shown = texts.filter((text) => text.data.trim() && boxOf(text) && (text.parentElement?.checkVisibility() ?? true));
    for (let next; (next = shown.find((text) => !lit.has(text))); lit.set(next, lit.get(next) ?? false)) {
        scrollBy({ left: boxOf(next).x - 600, top: boxOf(next).y - 20, behavior: "instant" });
        for (const _ of "123") await new Promise(requestAnimationFrame);
        const { data, width, height } = glass.getContext("2d").getImageData(0, 0, glass.width, glass.height);
        for (const text of shown.filter((each) => !lit.has(each))) {
            const box = boxOf(text), [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.floor);
            const isClear = (step) => data[4 * ((y + step) * width + x + step) + 3] < 100; // one may be on an outline
            if (x >= 0 && x < width - 3 && y >= 0 && y < height - 3) lit.set(text, [0, 3].some(isClear));
        }
    }
    return shown.filter((text) => lit.get(text)).map((text) => text.data).join(" ");
}"""
# The texts that are drawn in the elements at some paths, which holds where a page was parsed and not built.
MARKED = """({ keep, drop }) => {
    const childrenOf = (element) => [...((tagOf(element) === "div" && element.contentDocument?.body) || element).childNodes];
    const isFrame = (node) => node.clientHeight > 1 && node.clientWidth > 1 && node.contentDocument?.body?.childNodes.length;
    const tagOf = (node) => (isFrame(node) || node.matches?.("p:has(table)") ? "div" : node.localName); // as a capture names them
    const step = (parent, [, tag, place]) => parent && childrenOf(parent).filter((child) => tagOf(child) === tag)[place - 1];
    const at = (path) => [...path.matchAll(/\\/([^/]+)\\[(\\d+)]/g)].reduce(step, document);
    const marks = new Map([...keep.map((path) => [at(path), true]), ...drop.map((path) => [at(path), false])]);
    const isDrawn = (text, range = new Range()) => (range.selectNodeContents(text), range.getClientRects().length
        ? getComputedStyle(text.parentElement).visibility === "visible" && !text.parentElement.closest("details:not([open]) > :not(summary)")
        : text.parentElement.selected && text.parentElement.closest("select")?.checkVisibility());
    const textOf = (node, isKept) => node.nodeType === Node.TEXT_NODE ? (isKept && isDrawn(node) ? node.data : "")
        : node.matches?.("svg") ? "" : childrenOf(node).map((child) => textOf(child, marks.get(child) ?? isKept)).join(" ");
    return textOf(document, false);
}"""
BUILT = """<!doctype html><body><script>let seed = SEED, count = 0;
const random = (some) => some[(seed = (seed * 48271) % 2147483647) % some.length];
const tags = "p p div div a b h2 ul li dl dd table tr td form section x-host x-host".split(" ");
const grow = (parent, depth) => { for (const _ of Array(depth ? random([1, 2, 3]) : 0)) {
    const made = parent.appendChild(document.createElement(random(tags)));
    if (made.localName === "x-host") grow(made.attachShadow({ mode: "open" }), 2), made.shadowRoot.append(document.createElement("slot"));
    if (made.localName === "x-host") made.style.display = "block";
    if (/^(a|b)$/.test(made.localName)) made.style.display = "inline-block";
    made.append(` Some words of number${count++}. `), grow(made, depth - 1);
} };
for (const _ of "123") grow(document.body, 4);</script>"""


def letters(text):
    """Words may be split otherwise where elements meet."""
    return Counter("".join(words(text)))


def measure(name, pages, chromium, web, session, origin):
    times, sums = [], defaultdict(Counter)
    for number, (label, html) in enumerate(pages):
        web.put(f"/{name}", html)
        chromium.page.goto(f"http://{name}{number}.test:{web.port}/{name}", wait_until="domcontentloaded")
        chromium.page.wait_for_timeout(300)
        chromium.start()
        times.append(chromium.page.evaluate("lit") - 1000 * chromium.pressed)
        random = Random(label)
        for _ in range(3):
            chromium.page.mouse.click(random.randrange(10, 300), random.randrange(10, 880))
        chromium.press("Save")
        chromium.panel.locator("#outcome:not([hidden]), #problem:not([hidden])").wait_for(timeout=30_000)
        if chromium.panel.locator("#problem").is_visible():  # the clicks have removed every word
            for _ in range(3):
                chromium.press("Undo")
            chromium.save()
        clip = session.get(f"{origin}/api/v1/clips").json()["items"][0]
        text = session.get(f"{origin}/api/v1/clips/{clip['id']}/export?format=text").text
        for kind, script in {"lit": LIT, "marked": MARKED}.items() if name == "corpus" else [("lit", LIT)]:
            seen, saved = letters(shown := chromium.page.evaluate(script, clip)), letters(text)
            sums[kind].update(letters=seen.total(), lost=(seen - saved).total(), added=(saved - seen).total())
            sums[kind]["pages with just the same"] += seen == saved
            if seen != saved and kind == "marked":
                one, other = Counter(words(shown)), Counter(words(text))
                lost, added = (" ".join(each)[:100] for each in (one - other, other - one))
                print(f"  {label}: lost {(seen - saved).total()} ({lost}), added {(saved - seen).total()} ({added})")
    print(f"{len(times)} {name} pages: lit in {np.median(times):.0f} ms, p95 {np.percentile(times, 95):.0f} ms")
    for kind, counts in sums.items():
        print(f"  {kind} against saved: {dict(counts)}")


if __name__ == "__main__":
    corpus, web = Corpus(sys.argv[1]), Web()
    threading.Thread(target=web.serve_forever, daemon=True).start()
    with serving() as (origin, session), tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        (source := Path(folder) / "extension").mkdir()
        for file, data in package.files_for(origin).items():
            (source / file).write_bytes(data)
        chromium = Chromium(playwright, source, Path(folder) / "profile")
        chromium.connect("me", PASSWORD)
        chromium.page.add_init_script(WATCH)
        real = [(row["page"], corpus.html(row["page"])) for row in corpus.rows("sites")[::15]]
        built = [(seed, BUILT.replace("SEED", str(seed * 7919))) for seed in range(1, 31)]
        for name, pages in (("built", built), ("corpus", real)):
            measure(name, pages, chromium, web, session, origin)
