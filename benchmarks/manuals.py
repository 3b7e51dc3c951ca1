"""Score suggestions on Debian's HTML manuals, whose content is in known containers.

Each page is scored untaught, after observing the pages before it, and after one clip of another page's container.
The cold model is fitted on other manuals, which are listed here too.
"""

import argparse
from collections import Counter
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from clipwell import Crowd, Page, Selection

DEFAULT_FOLDER = Path("/usr/share/doc")
UNITS = "pre, tr, h1, h2, h3, h4, h5, h6"
DOCBOOK_CONTENT = "body > div:not(.navheader, .navfooter)"


class Manual(NamedTuple):
    package: str
    files: str
    """A glob, below the folder of documentation."""
    content: str
    """A selector."""
    navigation: str = "nav"
    """A selector for what is not content, also where that is inside the content's container."""

    def sample(self, folder: Path, count: int) -> list[Path]:
        """Return some of its pages, and always the same ones."""
        paths = sorted(path for path in folder.glob(self.files) if not path.is_symlink())
        return Random(0).sample(paths, min(count, len(paths)))


# Nothing is fitted on these. Each comes with the page that is clipped to teach it.
SCORED_MANUALS = {
    Manual(
        "postgresql-doc-15", "postgresql-doc-15/html/*.html", DOCBOOK_CONTENT, ".navheader, .navfooter"
    ): "postgresql-doc-15/html/sql-createindex.html",
    Manual(
        "python3.11-doc", "python3.11/html/*/*.html", "div.body", ".related, .sphinxsidebar, .mobile-nav, .footer"
    ): "python3.11/html/library/shutil.html",
}
FITTED_MANUALS = [
    Manual("apache2-doc", "apache2-doc/manual/*/*/*.html", "#page-content", "#quickview, .toplang, .top"),
    Manual("libx11-doc", "libx11-dev/**/*.html", DOCBOOK_CONTENT, ".navheader, .navfooter"),
    Manual("mkdocs-doc", "mkdocs/html/*/*.html", "[role=main]"),
    Manual("nodejs-doc", "nodejs/api/*.html", "#apicontent"),
    Manual("python-django-doc", "python-django-doc/html/[rth]*/**/*.html", "#yui-main"),
    Manual("python-flask-doc", "python-flask-doc/html/**/*.html", "div.body"),
    Manual("sqlite3-doc", "sqlite3/*.html", "body", "body > .nosearch"),
]


def load_page(path: Path) -> Page:
    return Page(path.read_bytes(), f"https://manual.example/{path.name}")


def find_faults(manual: Manual, selection: Selection) -> list[str]:
    outline = selection.page.outline

    def runs_within(selector: str) -> np.ndarray:
        return outline.within(outline.tree.query(selector))[outline.owners]

    is_selected = np.frombuffer(selection.marks.selected(outline.tree), bool)[outline.owners]
    is_navigation = runs_within(manual.navigation)
    is_wanted = runs_within(manual.content) & ~is_navigation & ~outline.hidden[outline.owners]
    is_lost = is_wanted & ~is_selected
    faults = {
        "lose a listing, row or heading": (is_lost & runs_within(UNITS)).any(),
        "lose a tenth of their text": outline.run_lengths @ is_lost > outline.run_lengths @ is_wanted / 10,
        "keep some navigation": (is_navigation & is_selected).any(),
    }
    return [fault for fault, is_present in faults.items() if is_present]


def score_manual(manual: Manual, example: Path, paths: list[Path]) -> None:
    crowds = {"untaught": Crowd(), "observed": Crowd(), "taught": Crowd()}
    crowds["taught"].add(load_page(example).select(manual.content))
    counts = {name: Counter[str]() for name in crowds}
    for path in paths:
        page = load_page(path)
        for name, crowd in crowds.items():
            counts[name].update(find_faults(manual, crowd.recommend(page).selection))
        crowds["observed"].observe(page)
    for name, faults in counts.items():
        described = ", ".join(f"{count} {fault}" for fault, count in sorted(faults.items()))
        print(f"{manual.package}, {name}: of {len(paths)} pages, {described or 'none has a fault'}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.manuals", description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=DEFAULT_FOLDER, help="%(default)s by default")
    parser.add_argument("--pages", type=int, default=2000, metavar="N", help="score at most N pages of each")
    options = parser.parse_args()
    for manual, example in SCORED_MANUALS.items():
        paths = manual.sample(options.folder, options.pages)
        if not paths:
            parser.error(f"{options.folder} lacks the manual of Debian's package {manual.package}")
        score_manual(manual, options.folder / example, paths)


if __name__ == "__main__":
    main()
