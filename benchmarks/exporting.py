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
from collections import Counter
from html import unescape
from typing import NamedTuple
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

# Returns the text of each kept element without what is dropped from it, and the images that are not counters.
READ_SHOWN_JS = """([keep, drop]) => {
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
# A tag at which words end, such as "<td class=x>" or "</p>".
BLOCK_EDGE = re.compile(
    r"</?(?:p|div|li|t[dhr]|h\d|br|pre|d[dt]|figcaption|caption|blockquote|aside|table|hr|ul|ol|figure)\b[^>]*>"
)
# A quoted address that has a path and is not a data URL, such as "/img/a.png".
QUOTED_ADDRESS = re.compile(r'"(?!data:)[^" ]*/')
CLIPS_PER_PDF = 30


class Contents(NamedTuple):
    words: Counter
    image_addresses: list[str] | None
    """None for a format whose images are not counted."""


class Recall:
    """How much of what was wanted has been kept, for each named figure."""

    def __init__(self):
        self._kept = Counter()
        self._wanted = Counter()

    def add(self, name, kept, wanted):
        self._kept[name] += kept
        self._wanted[name] += wanted

    def add_words(self, name, kept, wanted):
        self.add(name, (kept & wanted).total(), wanted.total())

    def print(self):
        for name, wanted in sorted(self._wanted.items()):
            print(f"{name:36}{100 * self._kept[name] / wanted:7.2f}% of {wanted:,}")


def make_stand_in(address):
    """Return a picture that carries its own address."""
    metadata = PngImagePlugin.PngInfo()
    metadata.add_itxt("address", address)
    png = io.BytesIO()
    Image.new("RGB", (60, 40), "gray").save(png, "PNG", pnginfo=metadata)
    return Asset("image/png", png.getvalue())


def read_stand_in_address(data):
    if not data.startswith(b"\x89PNG"):
        return ""
    return Image.open(io.BytesIO(data)).info.get("address", "")


def load_selections(corpus):
    for row in corpus.rows("sites"):
        selection = Page(corpus.html(row["page"]), row["url"]).select(row["keep"], row["drop"])
        yield export.gather(selection, make_stand_in).selection


def count_words(text):
    return Counter(words(text))


def read_markup(markup):
    body = turbohtml.parse(BLOCK_EDGE.sub(r" \g<0> ", markup)).select_one("body")
    return Contents(count_words(body.text), [image.attr("src") for image in body.select("img")])


def read_html_export(selection):
    word_counts, data_urls = read_markup(export.html(selection, export.Layout(source=False)))
    images = [base64.b64decode(url.partition(",")[2]) for url in data_urls]
    return Contents(word_counts, list(map(read_stand_in_address, images)))


def read_epub_export(selection):
    book = zipfile.ZipFile(io.BytesIO(export.epub(selection, source=False)))
    word_counts, file_names = read_markup(book.read("book/clip-1.xhtml").decode())
    return Contents(word_counts, [read_stand_in_address(book.read(f"book/{name}")) for name in file_names])


def read_exports(selection):
    """Export the selection in each format, and return what a reader of that gets."""
    record = json.loads(json.dumps(export.record(selection)))
    return {
        "Markdown": read_markup(MarkdownIt("gfm-like", {"linkify": False}).render(selection.markdown())),
        "HTML": read_html_export(selection),
        "EPUB": read_epub_export(selection),
        "JSON parts": Contents(count_words("\n".join(part["text"] for part in record["parts"])), None),
        "original look": Contents(read_markup(export.original_look(selection)).words, None),
    }


def names_any_address(image_markup, addresses):
    markup = unquote(unescape(image_markup))
    file_names = [unquote(address).rstrip("/").rpartition("/")[2] for address in addresses]
    return any(name and name in markup for name in file_names)


def read_in_browser(tab, selection):
    """Return the text that Chromium shows of the selection, and the markup of the images that an export should have."""
    source = re.sub(r"(?i)http-equiv=.?refresh", "", selection.page.tree.source)
    policy = {"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox allow-scripts"}

    def serve_source(route):
        route.fulfill(body=source, content_type="text/html; charset=utf-8", headers=policy)

    tab.route("**/*", serve_source, times=1)
    tab.goto("http://corpus.invalid/")
    text, images = tab.evaluate(READ_SHOWN_JS, [sorted(selection.marks.keep), sorted(selection.marks.drop)])
    # An image with no address cannot be kept, and an emoji is kept as text.
    return text, [markup for markup, alt in images if QUOTED_ADDRESS.search(markup) and not (alt and "emoji" in markup)]


def score_exports(recall, tab, selection):
    shown_text, images = read_in_browser(tab, selection)
    text_words = count_words(selection.text())
    recall.add_words("words of Chromium in text()", text_words, count_words(shown_text))
    for name, contents in read_exports(selection).items():
        recall.add_words(f"words of text() in {name}", contents.words, text_words)
        if contents.image_addresses is not None:
            kept = sum(names_any_address(markup, contents.image_addresses) for markup in images)
            recall.add(f"images in {name}", kept, len(images))


def score_pdf(recall, printer, selections):
    pdf = printer.print(export.html(selections, export.Layout(source=False))).pdf
    printed = subprocess.run(["pdftotext", "-raw", "-", "-"], input=pdf, capture_output=True, check=True).stdout
    text = "\n".join(selection.text() for selection in selections)
    recall.add_words("words of text() in PDF", count_words(printed.decode()), count_words(text))


def measure_fidelity(corpus):
    recall = Recall()
    batch = []
    with sync_playwright() as playwright, fetch.Browser() as printer:
        offline = "--host-resolver-rules=MAP * ~NOTFOUND"
        tab = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=[offline]).new_page()
        for selection in load_selections(corpus):
            score_exports(recall, tab, selection)
            batch.append(selection)
            if len(batch) == CLIPS_PER_PDF:
                score_pdf(recall, printer, batch)
                batch = []
        if batch:
            score_pdf(recall, printer, batch)
    recall.print()


def validate_epub(corpus):
    clips = [selection for number, selection in enumerate(load_selections(corpus)) if number % 7 == 0][:200]
    with tempfile.NamedTemporaryFile(suffix=".epub") as file:
        file.write(export.epub(clips))
        file.flush()
        print(f"epubcheck on {len(clips)} clips:", flush=True)
        subprocess.run(["java", "-jar", shutil.which("epubcheck"), file.name], check=False)


def convert_with_clipwell(html):
    return Page(html, "https://example.com/").select("html").markdown()


def measure_speed(corpus):
    seconds = Counter()
    converters = {"clipwell": convert_with_clipwell, "markdownify": markdownify}
    for row in corpus.rows("sites")[::3]:
        page_html = corpus.html(row["page"])
        selection = Page(page_html).select(row["keep"])
        kept_html = "".join(selection.page.tree.elements[node].html for node in sorted(selection.marks.keep))
        for scope, html in {"whole pages": page_html, "kept elements": kept_html}.items():
            for name, convert in converters.items():
                start = time.process_time()
                convert(html)
                seconds[scope, name] += time.process_time() - start
    for scope in ("whole pages", "kept elements"):
        print(f"speed over markdownify, {scope}: {seconds[scope, 'markdownify'] / seconds[scope, 'clipwell']:.1f}")


def main():
    jobs = {"words": measure_fidelity, "epub": validate_epub, "speed": measure_speed}
    for name in sys.argv[2:] or jobs:
        jobs[name](Corpus(sys.argv[1]))


if __name__ == "__main__":
    main()
