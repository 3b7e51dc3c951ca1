"""The extension on real pages: how soon the suggestion is lit, and whether what is lit is what is saved.

python -m benchmarks.extension CORPUS
"""

import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from random import Random

import numpy as np
from playwright.sync_api import sync_playwright

from benchmarks.corpus import Corpus
from benchmarks.harness import PASSWORD, USER, run_server, serve_in_background
from clipwell.dom.words import words
from clipwell.server.extension import package
from tests.support.extension import Chromium
from tests.support.web import Web

# Runs in the frame of the glass, and records the time of the first painting after the suggestion has come.
RECORD_PAINT_JS = """if (window !== top && location.href === "about:blank") new MutationObserver(() => {
    if (!/suggestion/.test(document.querySelector("[aria-live]")?.textContent)) return;
    top.glass = document.querySelector("canvas");
    requestAnimationFrame(() => setTimeout(() => (top.lit ??= Date.now())));
}).observe(document, { childList: true, subtree: true })"""
# Returns the texts that are drawn where the glass is clear, from scrolling through the page.
READ_LIT_TEXT_JS = """async () => {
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
# Returns the texts that are drawn in the elements at some paths, which holds where a page was parsed and not built.
READ_MARKED_TEXT_JS = """({ keep, drop }) => {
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
# A page whose script builds a random tree, with nesting that a parser would not allow and with shadow roots.
BUILT_PAGE = """<!doctype html><body><script>let seed = SEED, count = 0;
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


def count_letters(text):
    """Count the letters of the text's words. The words themselves may be split otherwise where elements meet."""
    return Counter("".join(words(text)))


def start_picker(chromium, url):
    """Start the extension on the page, and return the milliseconds until its suggestion is lit."""
    chromium.page.goto(url, wait_until="domcontentloaded")
    chromium.page.wait_for_timeout(300)
    chromium.start()
    return chromium.page.evaluate("lit") - 1000 * chromium.pressed


def click_and_save(chromium, random):
    for _ in range(3):
        chromium.page.mouse.click(random.randrange(10, 300), random.randrange(10, 880))
    chromium.press("Save")
    chromium.panel.locator("#outcome:not([hidden]), #problem:not([hidden])").wait_for(timeout=30_000)
    if chromium.panel.locator("#problem").is_visible():  # the clicks have removed every word
        for _ in range(3):
            chromium.press("Undo")
        chromium.save()


def compare_texts(shown_text, saved_text):
    """Return the counts of letters that were shown, lost and added, and 1 or 0 for whether none differ."""
    shown = count_letters(shown_text)
    saved = count_letters(saved_text)
    return {
        "letters": shown.total(),
        "lost": (shown - saved).total(),
        "added": (saved - shown).total(),
        "pages with just the same": int(shown == saved),
    }


def print_difference(label, counts, shown_text, saved_text):
    shown = Counter(words(shown_text))
    saved = Counter(words(saved_text))
    lost_words = " ".join(shown - saved)[:100]
    added_words = " ".join(saved - shown)[:100]
    print(f"  {label}: lost {counts['lost']} ({lost_words}), added {counts['added']} ({added_words})")


def measure(name, pages, scripts, chromium, web, session, origin):
    """Clip each labelled page, and compare the saved text with what each of the named scripts reads in the tab."""
    times = []
    totals = defaultdict(Counter)
    for number, (label, html) in enumerate(pages):
        web.put(f"/{name}", html)
        times.append(start_picker(chromium, f"http://{name}{number}.test:{web.port}/{name}"))
        click_and_save(chromium, Random(label))
        clip = session.get(f"{origin}/api/v1/clips").json()["items"][0]
        saved_text = session.get(f"{origin}/api/v1/clips/{clip['id']}/export?format=text").text
        for kind, script in scripts.items():
            shown_text = chromium.page.evaluate(script, clip)
            counts = compare_texts(shown_text, saved_text)
            totals[kind].update(counts)
            if kind == "marked" and (counts["lost"] or counts["added"]):
                print_difference(label, counts, shown_text, saved_text)
    print(f"{len(times)} {name} pages: lit in {np.median(times):.0f} ms, p95 {np.percentile(times, 95):.0f} ms")
    for kind, counts in totals.items():
        print(f"  {kind} against saved: {dict(counts)}")


def launch_with_extension(playwright, folder, origin):
    source = folder / "extension"
    source.mkdir()
    for file, data in package.files_for(origin).items():
        (source / file).write_bytes(data)
    chromium = Chromium(playwright, source, folder / "profile")
    chromium.connect(USER, PASSWORD)
    chromium.page.add_init_script(RECORD_PAINT_JS)
    return chromium


def main():
    corpus = Corpus(sys.argv[1])
    corpus_pages = [(row["page"], corpus.html(row["page"])) for row in corpus.rows("sites")[::15]]
    built_pages = [(seed, BUILT_PAGE.replace("SEED", str(seed * 7919))) for seed in range(1, 31)]
    web = serve_in_background(Web())
    with run_server() as (origin, session), tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        chromium = launch_with_extension(playwright, Path(folder), origin)
        measure("built", built_pages, {"lit": READ_LIT_TEXT_JS}, chromium, web, session, origin)
        both_scripts = {"lit": READ_LIT_TEXT_JS, "marked": READ_MARKED_TEXT_JS}
        measure("corpus", corpus_pages, both_scripts, chromium, web, session, origin)


if __name__ == "__main__":
    main()
