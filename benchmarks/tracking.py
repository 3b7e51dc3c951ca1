"""The 2011 paper's experiment on real pages, and how the tracker's cost grows.

python -m benchmarks.tracking CORPUS     also draws docs/updates.png
"""

import sys
import time
import tracemalloc
from collections import defaultdict
from itertools import product
from multiprocessing import Pool
from random import Random
from statistics import mean
from typing import NamedTuple

from matplotlib import pyplot

from benchmarks import updates
from benchmarks.corpus import Corpus, may_fit
from clipwell import Page, Tracker
from clipwell.track import METHODS

PERCENTAGES = range(10, 100, 10)
PANEL_TITLES = {
    "anywhere": "Updates anywhere",
    "outside": "Outside the selection only",
    "inside": "Inside the selection only",
}


class Change(NamedTuple):
    before: str
    selector: str
    after: str


class Cost(NamedTuple):
    seconds: float
    peak_bytes: int


def list_selected_runs(selection):
    selected = selection.marks.selected(selection.page.tree)
    return [run for run, owner in enumerate(selection.page.outline.owners) if selected[owner]]


def run_trials(html):
    """Track one clip of the page through every kind and amount of update.

    Return whether it was found rightly, keyed by where the updates were, the method and the percentage updated.
    """
    random = Random(html)
    page = Page(html)
    nodes = updates.clips_of(page)
    if not nodes:
        return {}
    path = page.tree.path(random.choice(nodes))
    trackers = {method: Tracker(page.select(path), method) for method in METHODS}
    outcomes = {}
    for where, percentage in product(PANEL_TITLES, PERCENTAGES):
        changed, expected = updates.update(html, path, percentage / 100, where, random)
        later = Page(changed)
        for method, tracker in trackers.items():
            match = tracker.find(later)
            is_right = match.status == "found" and (
                list_selected_runs(match.selection) == list_selected_runs(later.select(expected))
            )
            outcomes[where, method, percentage] = is_right
    return outcomes


def run_experiment(corpus):
    """Run the trials on one page of each site that nothing was fitted on."""
    pages = [corpus.html(rows[0]["page"]) for rows in corpus.by_site("sites").values() if not may_fit(rows[0])]
    results = defaultdict(list)
    with Pool() as pool:
        for outcomes in pool.imap(run_trials, pages):
            for key, is_right in outcomes.items():
                results[key].append(is_right)
    print_and_plot(results)
    print(len(results["anywhere", "auto", 10]), "clips on", len(pages), "pages")


def print_and_plot(results):
    figure, panels = pyplot.subplots(1, 3, figsize=(11, 3.4), sharey=True, layout="constrained")
    for panel, (where, title) in zip(panels, PANEL_TITLES.items(), strict=True):
        for method in METHODS:
            accuracies = [100 * mean(results[where, method, percentage]) for percentage in PERCENTAGES]
            print(f"{where:9}{method:5}", *(f"{accuracy:5.1f}" for accuracy in accuracies))
            panel.plot(PERCENTAGES, accuracies, marker="o", label=method)
        panel.set(title=title, xlabel="Segments updated, %", ylim=(0, 102))
        panel.grid(alpha=0.3)
    panels[0].set_ylabel("Found and right, %")
    panels[0].legend(loc="lower left")
    figure.savefig("docs/updates.png", dpi=90)


def write_table(rows, seed):
    """Return a table whose names are the same for every seed, in another order and with other values."""
    random = Random(seed)
    names = [f"{updates.made_up_word(Random(row))} {updates.made_up_word(Random(-row))}" for row in range(rows)]
    random.shuffle(names)
    cells = "".join(f"<tr><td>{name}<td>{random.random():.3f}<td>{random.randrange(999)} kg" for name in names)
    return f"<h1>Stock</h1><table><tr><th>Name<th>Price<th>Weight{cells}</table>"


def change_table(rows, selector):
    return Change(write_table(rows, 1), selector, write_table(rows, 2))


def change_table_among(bodies):
    """Return a change of a small table, on a page that is filled with the bodies of other pages."""
    filler = "".join(f"<section>{body}</section>" for body in bodies)
    before = write_table(20, 1).replace("<table", "<table id=ours") + filler
    return Change(before, "#ours tr:nth-child(5) > td:nth-child(2)", write_table(20, 2) + filler)


def measure_cost(change):
    """Return what it costs to learn the selection and to find it."""

    def time_tracking():
        start = time.process_time()
        tracker = Tracker(Page(change.before).select(change.selector))
        assert tracker.find(Page(change.after)).status == "found"
        return time.process_time() - start

    seconds = min(time_tracking() for _ in range(5))
    tracemalloc.start()
    time_tracking()
    _, peak_bytes = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return Cost(seconds, peak_bytes)


def print_growth(name, small, large):
    small_cost = measure_cost(small)
    large_cost = measure_cost(large)
    size_ratio = len(Page(large.before).tree) / len(Page(small.before).tree)
    time_ratio = large_cost.seconds / small_cost.seconds
    memory_ratio = large_cost.peak_bytes / small_cost.peak_bytes
    print(
        f"{name}: {size_ratio:.1f}x the elements, {time_ratio:.1f}x the time ({large_cost.seconds:.2f} s),"
        f" {memory_ratio:.1f}x the memory"
    )


def measure_growth(corpus):
    pages = [Page(corpus.html(row["page"])) for row in corpus.rows("cold")[:200:4]]
    bodies = [page.tree.document.select_one("body").inner_html for page in pages]
    print_growth("real pages joined", change_table_among(bodies[:5]), change_table_among(bodies[:50]))
    column = "td:nth-child(2)"
    print_growth("a column of 500 and 5,000 cells", change_table(500, column), change_table(5000, column))
    cell = "tr:nth-child(9) > td:nth-child(2)"
    print_growth("one cell among 500 and 5,000 rows", change_table(500, cell), change_table(5000, cell))


def main():
    corpus = Corpus(sys.argv[1])
    measure_growth(corpus)
    run_experiment(corpus)


if __name__ == "__main__":
    main()
