"""A whole manual as a folder and as a book, and the memory for a small and a large WARC file.

python -m benchmarks.whole_sites CORPUS

It needs Debian's postgresql-doc and epubcheck.
"""

import io
import os
import re
import subprocess
import sys
import tempfile
import threading
import time
import zipfile
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import cycle, islice
from pathlib import Path
from urllib.parse import unquote

import psutil
from markdown_it import MarkdownIt
from warcio.statusandheaders import StatusAndHeaders
from warcio.warcwriter import WARCWriter

from benchmarks.corpus import Corpus
from clipwell import Page

CLIPWELL = [sys.executable, "-m", "clipwell", "clip"]
ARCHIVE_SIZES = (1000, 20_000)
SAMPLE_SECONDS = 0.2


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def find_postgres_manual():
    for folder in sorted(Path("/usr/share/doc").glob("postgresql-doc-*/html")):
        return folder
    raise SystemExit("install Debian's postgresql-doc")


def run(*arguments):
    """Run `clipwell clip`, and print its summary, with the most memory that its processes held together."""
    start = time.perf_counter()
    peak = 0
    with tempfile.TemporaryFile("w+") as log:
        process = psutil.Popen([*CLIPWELL, *map(str, arguments)], stderr=log)
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, sum(each.memory_full_info().pss for each in [process, *process.children()]))
            time.sleep(SAMPLE_SECONDS)
        log.seek(0)
        summary = next(line for line in log if line.startswith("took")).strip()
    print(f"  {summary}, in {time.perf_counter() - start:.0f} s and {peak / 1e6:.0f} MB", flush=True)


def check_folder(folder, origin):
    """Count the links of the Markdown files that lead to no file, to no heading, or back to the site."""
    pages = {
        path.resolve(): Page(MarkdownIt("gfm-like", {"linkify": False}).render(path.read_text()))
        for path in folder.rglob("*.md")
    }
    anchors = {
        path: {slug_of(each.text) for each in page.tree.document.select("h1, h2, h3, h4, h5, h6")}
        for path, page in pages.items()
    }
    hrefs = [(path, link.attr("href")) for path, page in pages.items() for link in page.tree.document.select("a[href]")]
    relative = [(path, href) for path, href in hrefs if ":" not in href]
    broken = 0
    for path, href in relative:
        name, _, anchor = map(unquote, href.partition("#"))
        target = (path.parent / name).resolve() if name else path
        broken += target not in pages or bool(anchor and not {anchor, re.sub(r"-\d+$", "", anchor)} & anchors[target])
    to_site = sum(href.startswith(origin) for _, href in hrefs)
    print(
        f"  {len(pages):,} files; of {len(relative):,} relative links {broken} are broken; {to_site} lead to the site"
    )


def slug_of(heading):
    return re.sub(r"[^\w -]", "", heading.strip().lower()).replace(" ", "-")


def check_book(book, manual):
    """Compare the order of the chapters with that of the manual's own "next" links, and run epubcheck."""
    names = ["index.html"]
    while following := re.search(r'<link rel="next" href="([^"#]+)', (manual / names[-1]).read_text()):
        names.append(following[1])
    with zipfile.ZipFile(book) as archive:
        count = sum(name.startswith("book/clip-") for name in archive.namelist())
        chapters = (archive.read(f"book/clip-{number}.xhtml").decode() for number in range(1, count + 1))
        sources = [re.findall(r"[^/]+\.html(?=</p>)", chapter)[-1] for chapter in chapters]
    is_in_order = [name for name in sources if name in names] == names
    print(
        f"  {len(set(sources)):,} pages in {count:,} chapters; the {len(names):,} that have a next are in order: {is_in_order}"
    )
    report = subprocess.run(["java", "-jar", "/usr/bin/epubcheck", book], capture_output=True, text=True, check=False)
    print(f"  epubcheck: {re.search('Messages: (.*)', report.stdout)[1]}", *report.stderr.splitlines()[:5], sep="\n")


def measure_manual(scratch):
    manual = find_postgres_manual()
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=manual))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    origin = f"http://127.0.0.1:{server.server_address[1]}"
    crawl = [f"{origin}/index.html", "--crawl", "--delay", "0", "-o"]
    print(f"PostgreSQL's manual has {len(list(manual.glob('*.html'))):,} pages. As a folder, twice:")
    for _ in range(2):
        run(*crawl, f"{scratch}/manual/")
    check_folder(scratch / "manual", origin)
    print("As a book:")
    run(*crawl, scratch / "manual.epub")
    check_book(scratch / "manual.epub", manual)


def measure_archives(corpus, scratch):
    """The larger archive has the same pages again and again, at other addresses."""
    pages = [corpus.html(row["page"]).encode() for row in corpus.rows("cold")[: ARCHIVE_SIZES[0]]]
    headers = StatusAndHeaders("200 OK", [("Content-Type", "text/html; charset=utf-8")], "HTTP/1.1")
    for size in ARCHIVE_SIZES:
        with (scratch / "pages.warc").open("wb") as file:
            writer = WARCWriter(file, gzip=False)
            for number, data in enumerate(islice(cycle(pages), size)):
                url = f"https://site{number % len(pages)}.example/{number}"
                writer.write_record(
                    writer.create_warc_record(url, "response", io.BytesIO(data), len(data), http_headers=headers)
                )
        print(f"An archive of {size:,} pages:")
        run(scratch / "pages.warc", "-o", f"{scratch}/{size}/")


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(CLIPWELL_HOME=f"{folder}/home", CLIPWELL_ALLOW_PUBLIC="0")
        measure_manual(Path(folder))
        measure_archives(Corpus(sys.argv[1]), Path(folder))


if __name__ == "__main__":
    main()
