"""How like its page a fragment looks on its own, by SSIM.

python -m benchmarks.original_look

It unpacks Debian's documentation packages and npm themes into build/look, and serves them on loopback. Fragments are
drawn at random from the blocks of a tile's size. Each is shown in a frame as wide as it was on its page.
"""

import io
import subprocess
import tarfile
import time
from dataclasses import dataclass
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image
from playwright.sync_api import sync_playwright
from skimage.metrics import structural_similarity

from benchmarks.harness import launch_chromium, serve_in_background
from clipwell import export, fetch
from clipwell.dom import Marks
from clipwell.page import Selection

FOLDER = Path("build/look")
DEBIAN_PACKAGES = [
    "python-flask-doc",
    "postgresql-doc-15",
    "apache2-doc",
    "git-doc",
    "mkdocs-doc",
    "debian-reference-en",
]
NPM_PACKAGES = [
    "admin-lte@3.2.0",
    "startbootstrap-sb-admin-2@4.1.4",
    "startbootstrap-clean-blog@6.0.9",
    "startbootstrap-agency@7.0.12",
]
FRAGMENTS_PER_PACKAGE = 10
# Returns the nodes of the visible blocks that have some text, and about the size of a tile.
LIST_BLOCKS_JS = """() => [...document.querySelectorAll("*")].flatMap((element, node) => {
    const {x, y, width, height} = element.getBoundingClientRect();
    const fits = width >= 200 && width <= 1280 && height >= 80 && height <= 700 && x >= 0 && y >= 0 && x + width <= 1280;
    const shown = element.checkVisibility({opacityProperty: true, visibilityProperty: true});
    return fits && shown && element.innerText?.length > 30 && element.matches("body *:not(a, span, code)") ? [node] : [];
})"""
READ_BOX_JS = (
    "element => { const {x, y, width, height} = element.getBoundingClientRect(); return {x, y, width, height} }"
)


@dataclass(frozen=True)
class Comparison:
    """One fragment, on its page and on its own."""

    url: str
    ssim: float
    characters: int
    seconds: float
    on_page: Image.Image
    alone: Image.Image


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def install_all():
    """Unpack each package that is not there yet, and return all their folders."""
    return [install(name) for name in DEBIAN_PACKAGES + NPM_PACKAGES]


def install(name):
    folder = FOLDER / name.partition("@")[0]
    if folder.exists():
        return folder
    draft = folder.with_name("draft")
    draft.mkdir(parents=True, exist_ok=True)
    if name in NPM_PACKAGES:
        subprocess.run(["npm", "pack", "--silent", name], cwd=draft, check=True, capture_output=True)
        with tarfile.open(next(draft.glob("*.tgz"))) as archive:
            archive.extractall(draft, filter="data")
    else:
        subprocess.run(["apt-get", "download", "-qq", name], cwd=draft, check=True, capture_output=True)
        subprocess.run(["dpkg-deb", "--extract", next(draft.glob("*.deb")), draft], check=True)
    draft.rename(folder)
    return folder


def serve_without_scripts(route):
    headers = {"Content-Security-Policy": "script-src 'none'", "Content-Type": "text/html"}
    route.fulfill(response=route.fetch(), headers=headers)


def take_screenshot(tab, box):
    png = tab.screenshot(clip=box, full_page=True, animations="disabled")
    return Image.open(io.BytesIO(png)).convert("L")


def compare_fragment(tab, frame, node, url, gate):
    """Compare a node of the page that is open in `tab` with its export, which is shown in the tab `frame`."""
    box = tab.locator("*").nth(node).evaluate(READ_BOX_JS)
    page = fetch.page_of(fetch.download(fetch.Request(url), gate, fetch.Limits()))
    selection = export.gather(Selection(page, Marks(frozenset([node]))), fetch.loader(gate), styles=True).selection
    start = time.process_time()
    html = export.original_look(selection)
    seconds = time.process_time() - start

    frame.set_viewport_size({"width": round(box["width"]), "height": 800})
    frame.set_content(html)
    frame.evaluate("document.fonts.ready")
    # A margin inside the fragment may push it down in the frame. Its size is not adjusted.
    top = frame.locator("[clipwell-role=top]").evaluate(READ_BOX_JS)["y"]
    on_page = take_screenshot(tab, box)
    alone = take_screenshot(frame, box | {"x": 0, "y": top}).crop((0, 0, *on_page.size))
    ssim = structural_similarity(np.asarray(on_page), np.asarray(alone))
    return Comparison(url, ssim, len(html), seconds, on_page, alone)


def compare_package(tab, frame, folder, origin):
    """Return the comparisons of some different fragments of the package's pages."""
    gate = fetch.Gate(allow_public=False).with_user_url(origin)
    random = Random(folder.name)
    files = sorted(file for file in folder.rglob("*.html") if file.is_file() and 4000 < file.stat().st_size < 200_000)
    comparisons = {}
    while len(comparisons) < FRAGMENTS_PER_PACKAGE:
        url = f"{origin}/{random.choice(files).relative_to(FOLDER)}"
        tab.goto(url)
        if nodes := [node for node in tab.evaluate(LIST_BLOCKS_JS) if (url, node) not in comparisons]:
            node = random.choice(nodes)
            comparisons[url, node] = compare_fragment(tab, frame, node, url, gate)
    return list(comparisons.values())


def print_summary(comparisons):
    scores = [comparison.ssim for comparison in comparisons]
    kilobytes = np.median([comparison.characters for comparison in comparisons]) / 1000
    milliseconds = np.median([comparison.seconds for comparison in comparisons]) * 1000
    print(f"{len(scores)} fragments: mean SSIM {np.mean(scores):.3f}, worst {min(scores):.3f}")
    print(f"medians: {kilobytes:.0f} kB, {milliseconds:.0f} ms")


def save_worst(comparisons, origin):
    """Save both pictures of each of the worst fragments, side by side."""
    for rank, comparison in enumerate(sorted(comparisons, key=lambda each: each.ssim)[:8]):
        width, height = comparison.on_page.size
        pair = Image.new("L", (2 * width + 10, height))
        pair.paste(comparison.on_page)
        pair.paste(comparison.alone, (width + 10, 0))
        file = FOLDER / f"worst-{rank}.png"
        pair.save(file)
        print(f"{file} {comparison.ssim:.3f} {comparison.url.removeprefix(f'{origin}/')}")


def main():
    folders = install_all()
    server = serve_in_background(ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=FOLDER)))
    origin = f"http://127.0.0.1:{server.server_port}"
    comparisons = []
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        tab = browser.new_page(viewport={"width": 1280, "height": 800})
        tab.route("**/*.html", serve_without_scripts)
        frame = browser.new_page()
        for folder in folders:
            of_package = compare_package(tab, frame, folder, origin)
            print(f"{folder.name:32}" + " ".join(f"{each.ssim:.3f}" for each in of_package), flush=True)
            comparisons += of_package
    print_summary(comparisons)
    save_worst(comparisons, origin)


if __name__ == "__main__":
    main()
