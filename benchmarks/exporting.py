"""What each format keeps of the corpus's selections, whether the EPUB is valid, and the speed of Markdown.

python -m benchmarks.exporting CORPUS [words] [epub] [speed]

It needs Chromium, pdftotext and epubcheck. Every image is a stand-in, and nothing is fetched.
"""

import base64
import io
import json
import re
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from collections import Counter, defaultdict
from html import unescape
from urllib.parse import unquote

import turbohtml
from markdown_it import MarkdownIt
from markdownify import markdownify
from PIL import Image, PngImagePlugin
from playwright.sync_api import sync_playwright

from benchmarks.corpus import Corpus
from clipwell import Page, export, fetch
from clipwell.dom.words import words
from clipwell.page import Asset

# The text of each kept element without what is dropped from it, and the images that are not counters.
SHOWN = """([keep, drop]) => {
    const all = [...document.querySelectorAll("*")], text = [], images = [];
    const marked = new Set([...keep, ...drop].map(node => all[node]));
    for (const top of keep.map(node => all[node]).filter(each => each.checkVisibility())) {
        const inner = [...marked].filter(each => each !== top && top.contains(each));
        const styles = inner.map(each => each.getAttribute("style") ?? "");
        inner.forEach(each => each.style.setProperty("display", "none", "important"));
        text.push(top.innerText ?? "");
        for (const image of [top, ...top.querySelectorAll("img")].filter(each => each.localName === "img"))
            if (image.checkVisibility({visibilityProperty: true}) && !/^[01]$/.test(image.getAttribute("width")))
                images.push([(image.closest("picture") ?? image).outerHTML + (image.parentNode.querySelector("noscript")?.textContent ?? ""), image.alt]);
        inner.forEach((each, place) => each.setAttribute("style", styles[place]));
    }
    return [text.join("\\n"), images];
}"""
BLOCK_EDGE = re.compile(
    r"</?(?:p|div|li|t[dhr]|h\d|br|pre|d[dt]|figcaption|caption|blockquote|aside|table|hr|ul|ol|figure)\b[^>]*>"
)
PDF_CLIPS = 30


def stand_in(address):
    """A picture that carries its own address."""
    (notes := PngImagePlugin.PngInfo()).add_itxt("address", address)
    Image.new("RGB", (60, 40), "gray").save(data := io.BytesIO(), "PNG", pnginfo=notes)
    return Asset("image/png", data.getvalue())


def address_in(data):
    return Image.open(io.BytesIO(data)).info.get("address", "") if data.startswith(b"\x89PNG") else ""


def selections(corpus):
    for row in corpus.rows("sites"):
        selection = Page(corpus.html(row["page"]), row["url"]).select(row["keep"], row["drop"])
        yield export.gather(selection, stand_in).selection


def read(markup):
    """The words and image addresses of some HTML."""
    body = turbohtml.parse(BLOCK_EDGE.sub(r" \g<0> ", markup)).select_one("body")
    return Counter(words(body.text)), [image.attr("src") for image in body.select("img")]


def outputs(selection):
    book = zipfile.ZipFile(io.BytesIO(export.epub(selection, source=False)))
    in_html, inside = read(export.html(selection, export.Layout(source=False)))
    in_epub, names = read(book.read("book/clip-1.xhtml").decode())
    record = json.loads(json.dumps(export.record(selection)))
    return {
        "Markdown": read(MarkdownIt("gfm-like", {"linkify": False}).render(selection.markdown())),
        "HTML": (in_html, [address_in(base64.b64decode(each.partition(",")[2])) for each in inside]),
        "EPUB": (in_epub, [address_in(book.read(f"book/{name}")) for name in names]),
        "JSON parts": (Counter(words("\n".join(part["text"] for part in record["parts"]))), None),
        "original look": (read(export.original_look(selection))[0], None),
    }


def is_among(markup, addresses):
    """Whether an image's markup names one of the addresses."""
    named = unquote(unescape(markup))
    return any((name := unquote(each).rstrip("/").rpartition("/")[2]) and name in named for each in addresses)


def fidelity(corpus):
    kept, wanted, batch = Counter(), Counter(), []

    def count(name, got, gold):
        kept[name] += (got & gold).total()
        wanted[name] += gold.total()

    def print_batch():
        pdf = printer.print(export.html(batch, export.Layout(source=False))).pdf
        text = subprocess.run(
            ["pdftotext", "-raw", "-", "-"], input=pdf, capture_output=True, check=True
        ).stdout.decode()
        count("words of text() in PDF", Counter(words(text)), Counter(words("\n".join(each.text() for each in batch))))
        batch.clear()

    with sync_playwright() as playwright, fetch.Browser() as printer:
        offline = "--host-resolver-rules=MAP * ~NOTFOUND"
        tab = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=[offline]).new_page()
        policy = {"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox allow-scripts"}
        for selection in selections(corpus):
            source = re.sub(r"(?i)http-equiv=.?refresh", "", selection.page.tree.source)
            tab.route(
                "**/*",
                lambda route, _, body=source: route.fulfill(
                    body=body, content_type="text/html; charset=utf-8", headers=policy
                ),
                times=1,
            )
            tab.goto("http://corpus.invalid/")
            shown, images = tab.evaluate(SHOWN, [sorted(selection.marks.keep), sorted(selection.marks.drop)])
            text = Counter(words(selection.text()))
            count("words of Chromium in text()", text, Counter(words(shown)))
            # An image with no address cannot be kept, and an emoji is kept as text.
            images = [
                markup
                for markup, alt in images
                if re.search(r'"(?!data:)[^" ]*/', markup) and not (alt and "emoji" in markup)
            ]
            for name, (got, addresses) in outputs(selection).items():
                count(f"words of text() in {name}", got, text)
                if addresses is not None:
                    kept[f"images in {name}"] += sum(is_among(markup, addresses) for markup in images)
                    wanted[f"images in {name}"] += len(images)
            batch.append(selection)
            if len(batch) == PDF_CLIPS:
                print_batch()
        if batch:
            print_batch()
    for name in sorted(wanted):
        print(f"{name:36}{100 * kept[name] / wanted[name]:7.2f}% of {wanted[name]:,}")


def validity(corpus):
    clips = [each for number, each in enumerate(selections(corpus)) if number % 7 == 0][:200]
    with tempfile.NamedTemporaryFile(suffix=".epub") as file:
        file.write(export.epub(clips))
        file.flush()
        print(f"epubcheck on {len(clips)} clips:", flush=True)
        subprocess.run(["java", "-jar", shutil.which("epubcheck"), file.name], check=False)


def speed(corpus):
    seconds = defaultdict(float)
    ways = {
        "clipwell": lambda html: Page(html, "https://example.com/").select("html").markdown(),
        "markdownify": markdownify,
    }
    for row in corpus.rows("sites")[::3]:
        selection = Page(page := corpus.html(row["page"])).select(row["keep"])
        clip = "".join(selection.page.tree.elements[node].html for node in sorted(selection.marks.keep))
        for size, html in (("whole pages", page), ("kept elements", clip)):
            for name, convert in ways.items():
                start = time.process_time()
                convert(html)
                seconds[size, name] += time.process_time() - start
    for size in ("whole pages", "kept elements"):
        print(f"speed over markdownify, {size}: {seconds[size, 'markdownify'] / seconds[size, 'clipwell']:.1f}")


if __name__ == "__main__":
    jobs = {"words": fidelity, "epub": validity, "speed": speed}
    for job in sys.argv[2:] or jobs:
        jobs[job](Corpus(sys.argv[1]))
