"""Wall time of `clipwell clip` beside trafilatura's command line, start-up included.

python -m benchmarks.command_line CORPUS

The folders have 1,000 pages: some of the corpus, and some of PostgreSQL's manual.
"""

import compileall
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

import clipwell
from benchmarks.corpus import Corpus
from benchmarks.whole_sites import find_postgres_manual

CLIPWELL = Path(sys.executable).parent / "clipwell"
TRAFILATURA = Path(sys.executable).parent / "trafilatura"
FOLDER_SIZE = 1000
MIN_WRITTEN_SHARE = 0.9


class Race(NamedTuple):
    """The seconds that each program took for the same work."""

    clipwell: float
    trafilatura: float


def time_command(*command, stdin=os.devnull):
    with open(stdin, "rb") as source:
        start = time.perf_counter()
        subprocess.run(command, stdin=source, capture_output=True, check=False)
        return time.perf_counter() - start


def race_on_page(path, *options):
    return Race(time_command(CLIPWELL, "clip", path, *options), time_command(TRAFILATURA, "--markdown", stdin=path))


def race_on_folder(folder):
    """Each program writes a file for each page, into an empty folder, with two processes."""
    with tempfile.TemporaryDirectory() as own, tempfile.TemporaryDirectory() as peers:
        race = Race(
            time_command(CLIPWELL, "clip", folder, "-o", own),
            time_command(TRAFILATURA, "--markdown", "--parallel", "2", "--input-dir", folder, "-o", peers),
        )
        # Only our files are counted, since trafilatura writes none for a page with little text.
        if len(os.listdir(own)) < MIN_WRITTEN_SHARE * len(os.listdir(folder)):
            raise SystemExit("clipwell left out many pages, so its time is not that of the whole work")
    return race


def print_medians(name, races):
    own_ms = 1000 * median(race.clipwell for race in races)
    peer_ms = 1000 * median(race.trafilatura for race in races)
    print(f"{name:34} clipwell {own_ms:6.0f} ms   trafilatura {peer_ms:6.0f} ms   {peer_ms / own_ms:.2f}x")


def measure_without_clips(corpus, scratch):
    rows = corpus.rows("cold")
    folder = scratch / "pages"
    folder.mkdir()
    for number, row in enumerate(Random(0).sample(rows, min(len(rows), FOLDER_SIZE))):
        (folder / f"{number}.html").write_text(corpus.html(row["page"]))
    print_medians("one page (median of 25 pages)", [race_on_page(path) for path in sorted(folder.iterdir())[:25]])
    print_medians("varied pages (median of 3 runs)", [race_on_folder(folder) for _ in range(3)])


def measure_on_one_site(scratch):
    folder = scratch / "manual"
    folder.mkdir()
    for path in sorted(find_postgres_manual().glob("*.html"))[:FOLDER_SIZE]:
        shutil.copy(path, folder)
    print_medians("one site (median of 3 runs)", [race_on_folder(folder) for _ in range(3)])


def measure_after_learning(corpus, scratch):
    asked, *taught = max(corpus.by_site("sites").values(), key=len)
    page = scratch / "page.html"
    for number in range(20):
        row = taught[number % len(taught)]
        page.write_text(corpus.html(row["page"]))
        marks = [f"--{kind}={path}" for kind in ("keep", "drop") for path in row[kind]]
        time_command(CLIPWELL, "clip", page, "--url", f"https://example.com/{number}", "--learn", *marks)
    page.write_text(corpus.html(asked["page"]))
    races = [race_on_page(page, "--url", "https://example.com/") for _ in range(15)]
    print_medians("one page, 20 clips learned", races)


def main():
    corpus = Corpus(sys.argv[1])
    compileall.compile_dir(Path(clipwell.__file__).parent, quiet=1)  # as pip does when it installs
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        os.environ["CLIPWELL_HOME"] = str(scratch / "home")
        measure_without_clips(corpus, scratch)
        measure_on_one_site(scratch)
        measure_after_learning(corpus, scratch)


if __name__ == "__main__":
    main()
