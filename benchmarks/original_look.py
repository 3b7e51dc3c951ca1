"""How like its page a fragment looks on its own, by SSIM.

python -m benchmarks.original_look

It unpacks Debian's documentation packages and npm themes into build/look, and serves them on loopback. Fragments are
drawn at random from the blocks of a tile's size. Each is shown in a frame as wide as it was on its page.
"""

import io
import shutil
import subprocess
import tarfile
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image
from playwright.sync_api import sync_playwright
from skimage.metrics import structural_similarity

from clipwell import export, fetch
from clipwell.dom import Marks
from clipwell.page import Selection

FOLDER = Path("build/look")
DEBIAN = ["python-flask-doc", "postgresql-doc-15", "apache2-doc", "git-doc", "mkdocs-doc", "debian-reference-en"]
NPM = [
    "admin-lte@3.2.0",
    "startbootstrap-sb-admin-2@4.1.4",
    "startbootstrap-clean-blog@6.0.9",
    "startbootstrap-agency@7.0.12",
]
FRAGMENTS = 10
BLOCKS = """() => [...document.querySelectorAll("*")].flatMap((element, node) => {
    const {x, y, width, height} = element.getBoundingClientRect();
    const fits = width >= 200 && width <= 1280 && height >= 80 && height <= 700 && x >= 0 && y >= 0 && x + width <= 1280;
    const shown = element.checkVisibility({opacityProperty: true, visibilityProperty: true});
    return fits && shown && element.innerText?.length > 30 && element.matches("body *:not(a, span, code)") ? [node] : [];
})"""
BOX = "element => { const {x, y, width, height} = element.getBoundingClientRect(); return {x, y, width, height} }"


def install(name):
    folder = FOLDER / name.partition("@")[0]
    if not folder.exists():
        (draft := folder.with_name("draft")).mkdir(parents=True, exist_ok=True)
        if name in NPM:
            subprocess.run(["npm", "pack", "--silent", name], cwd=draft, check=True, capture_output=True)
            with tarfile.open(next(draft.glob("*.tgz"))) as archive:
                archive.extractall(draft, filter="data")
        else:
            subprocess.run(["apt-get", "download", "-qq", name], cwd=draft, check=True, capture_output=True)
            subprocess.run(["dpkg-deb", "--extract", next(draft.glob("*.deb")), draft], check=True)
        draft.rename(folder)
    return folder


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def picture(tab, box):
    return Image.open(io.BytesIO(tab.screenshot(clip=box, full_page=True, animations="disabled"))).convert("L")


def compare(tab, frame, url, gate, random, taken):
    """The SSIM of a fragment of the page, and both pictures. The page's scripts do not run."""
    tab.goto(url)
    if not (nodes := [node for node in tab.evaluate(BLOCKS) if (url, node) not in taken]):
        return None
    taken.add((url, node := random.choice(nodes)))
    box = tab.locator("*").nth(node).evaluate(BOX)
    selection = Selection(fetch.page_of(fetch.download(url, gate, fetch.Limits())), Marks(frozenset([node])))
    selection = export.gather(selection, fetch.loader(gate), styles=True).selection
    start = time.process_time()
    look = export.original_look(selection)
    seconds = time.process_time() - start
    frame.set_viewport_size({"width": round(box["width"]), "height": 800})
    frame.set_content(look)
    frame.evaluate("document.fonts.ready")
    # A margin inside the fragment may push it down in the frame. Its size is not adjusted.
    top = frame.locator("[clipwell-role=top]").evaluate(BOX)["y"]
    original = picture(tab, box)
    ours = picture(frame, box | {"x": 0, "y": top}).crop((0, 0, *original.size))
    return structural_similarity(np.asarray(original), np.asarray(ours)), len(look), seconds, original, ours


def main():
    folders = [install(name) for name in DEBIAN + NPM]
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=FOLDER))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    origin, results = f"http://127.0.0.1:{server.server_port}", []
    gate = fetch.Gate(allow_public=False).with_typed(origin)
    with sync_playwright() as playwright:
        only_ours = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=[only_ours])
        tab, frame = browser.new_page(viewport={"width": 1280, "height": 800}), browser.new_page()
        tab.route(
            "**/*.html",
            lambda route: route.fulfill(
                response=route.fetch(),
                headers={"Content-Security-Policy": "script-src 'none'", "Content-Type": "text/html"},
            ),
        )
        for folder in folders:
            random, scores, taken = Random(folder.name), [], set()
            pages = sorted(
                each for each in folder.rglob("*.html") if each.is_file() and 4000 < each.stat().st_size < 200_000
            )
            while len(scores) < FRAGMENTS:
                path = random.choice(pages).relative_to(FOLDER)
                if result := compare(tab, frame, f"{origin}/{path}", gate, random, taken):
                    scores.append(result[0])
                    results.append((*result, path))
            print(f"{folder.name:32}" + " ".join(f"{score:.3f}" for score in scores), flush=True)
    scores, sizes, seconds, *_ = zip(*results, strict=True)
    print(f"{len(scores)} fragments: mean SSIM {np.mean(scores):.3f}, worst {min(scores):.3f}")
    print(f"medians: {np.median(sizes) / 1000:.0f} kB, {1000 * np.median(seconds):.0f} ms")
    for place, (score, _, _, original, ours, path) in enumerate(sorted(results, key=lambda each: each[0])[:8]):
        pair = Image.new("L", (2 * original.width + 10, original.height))
        pair.paste(original), pair.paste(ours, (original.width + 10, 0))
        pair.save(FOLDER / f"worst-{place}.png")
        print(f"{FOLDER}/worst-{place}.png {score:.3f} {path}")


if __name__ == "__main__":
    main()
