"""Wall time of `clipwell clip` beside trafilatura's command line, start-up included.

python -m benchmarks.command_line CORPUS
"""

import compileall
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import clipwell
from benchmarks.corpus import Corpus

BIN = Path(sys.executable).parent


def seconds(*command, stdin=os.devnull):
    with open(stdin, "rb") as source:
        start = time.perf_counter()
        subprocess.run(command, stdin=source, capture_output=True, check=False)
        return time.perf_counter() - start


def race(name, pairs):
    ours, theirs = (median(times) for times in zip(*pairs, strict=True))
    print(f"{name:34} clipwell {ours * 1000:6.0f} ms   trafilatura {theirs * 1000:6.0f} ms   {theirs / ours:.2f}x")


def one_page(path, *options):
    return seconds(BIN / "clipwell", "clip", path, *options), seconds(BIN / "trafilatura", "--markdown", stdin=path)


def main(corpus, scratch):
    compileall.compile_dir(Path(clipwell.__file__).parent, quiet=1)  # as pip does when it installs
    os.environ["CLIPWELL_HOME"] = str(scratch / "home")
    (folder := scratch / "pages").mkdir()
    for number, row in enumerate(random.Random(0).sample(corpus.rows("cold"), 100)):
        (folder / f"{number}.html").write_text(corpus.html(row["page"]))
    pages = sorted(folder.iterdir())
    race("one page (median of 25 pages)", [one_page(path) for path in pages[:25]])
    ours = [BIN / "clipwell", "clip", *pages, "-o", scratch / "all.md"]
    theirs = [BIN / "trafilatura", "--markdown", "--input-dir", folder, "-o", scratch / "out"]
    race("100 pages (median of 5 runs)", [(seconds(*ours), seconds(*theirs)) for _ in range(5)])

    rows = max(corpus.by_site("sites").values(), key=len)
    page = scratch / "page.html"
    for number in range(20):
        row = rows[1 + number % (len(rows) - 1)]
        page.write_text(corpus.html(row["page"]))
        marks = [f"--{kind}={path}" for kind in ("keep", "drop") for path in row[kind]]
        seconds(BIN / "clipwell", "clip", page, "--url", f"https://example.com/{number}", "--learn", *marks)
    page.write_text(corpus.html(rows[0]["page"]))
    race("one page, 20 clips learned", [one_page(page, "--url", "https://example.com/") for _ in range(15)])


with tempfile.TemporaryDirectory() as scratch:
    main(Corpus(sys.argv[1]), Path(scratch))
