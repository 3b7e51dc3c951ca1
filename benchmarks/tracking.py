"""The 2011 paper's experiment on real pages, and how the tracker's cost grows.

python -m benchmarks.tracking CORPUS     also draws docs/updates.png
"""

import sys
import time
import tracemalloc
from collections import defaultdict
from multiprocessing import Pool
from random import Random
from statistics import mean

from matplotlib import pyplot

from benchmarks import updates
from benchmarks.corpus import Corpus, may_fit
from clipwell import Page, Tracker
from clipwell.track import METHODS

SHARES = range(10, 100, 10)
PLACES = {
    "anywhere": "Updates anywhere",
    "outside": "Outside the selection only",
    "inside": "Inside the selection only",
}


def covered(selection):
    selected = selection.marks.selected(selection.page.tree)
    return [run for run, owner in enumerate(selection.page.outline.owners) if selected[owner]]


def trials(html):
    """One clip of a page, through every kind and amount of update."""
    random, page, outcomes = Random(html), Page(html), []
    for node in random.sample(clips := updates.clips_of(page), min(1, len(clips))):
        path = page.tree.path(node)
        trackers = {method: Tracker(page.select(path), method) for method in METHODS}
        for where, share in ((where, share) for where in PLACES for share in SHARES):
            changed, expected = updates.update(html, path, share / 100, where, random)
            later = Page(changed)
            for method, tracker in trackers.items():
                match = tracker.find(later)
                right = match.status == "found" and covered(match.selection) == covered(later.select(expected))
                outcomes.append(((where, method, share), right))
    return outcomes


def experiment(corpus):
    """On one page of each site that nothing was fitted on."""
    pages = [corpus.html(rows[0]["page"]) for rows in corpus.by_site("sites").values() if not may_fit(rows[0])]
    results = defaultdict(list)
    with Pool() as pool:
        for key, right in (outcome for outcomes in pool.imap(trials, pages) for outcome in outcomes):
            results[key].append(100 * right)
    figure, panels = pyplot.subplots(1, 3, figsize=(11, 3.4), sharey=True, layout="constrained")
    for panel, (where, title) in zip(panels, PLACES.items(), strict=True):
        for method in METHODS:
            rights = [mean(results[where, method, share]) for share in SHARES]
            print(f"{where:9}{method:5}", *(f"{right:5.1f}" for right in rights))
            panel.plot(SHARES, rights, marker="o", label=method)
        panel.set(title=title, xlabel="Segments updated, %", ylim=(0, 102))
        panel.grid(alpha=0.3)
    panels[0].set_ylabel("Found and right, %")
    panels[0].legend(loc="lower left")
    figure.savefig("docs/updates.png", dpi=90)
    print(len(results["anywhere", "auto", 10]), "clips on", len(pages), "pages")


def table(rows, seed):
    random = Random(seed)
    names = [f"{updates.made_up_word(Random(row))} {updates.made_up_word(Random(-row))}" for row in range(rows)]
    random.shuffle(names)
    cells = "".join(f"<tr><td>{name}<td>{random.random():.3f}<td>{random.randrange(999)} kg" for name in names)
    return f"<h1>Stock</h1><table><tr><th>Name<th>Price<th>Weight{cells}</table>"


def cost(before, selector, after):
    """CPU seconds and peak bytes to learn and to find."""

    def work():
        start = time.process_time()
        assert Tracker(Page(before).select(selector)).find(Page(after)).status == "found"
        return time.process_time() - start

    seconds = min(work() for _ in range(5))
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak


def growth(corpus):
    bodies = [
        Page(corpus.html(row["page"])).tree.document.select_one("body").inner_html
        for row in corpus.rows("cold")[:200:4]
    ]

    def pages(count):
        filler = "".join(f"<section>{body}</section>" for body in bodies[:count])
        return (
            table(20, 1).replace("<table", "<table id=ours") + filler,
            "#ours tr:nth-child(5) > td:nth-child(2)",
            table(20, 2) + filler,
        )

    jobs = {
        "real pages joined": (pages(5), pages(50)),
        "a column of 500 and 5,000 cells": [
            (table(rows, 1), "td:nth-child(2)", table(rows, 2)) for rows in (500, 5000)
        ],
        "one cell among 500 and 5,000 rows": [
            (table(rows, 1), "tr:nth-child(9) > td:nth-child(2)", table(rows, 2)) for rows in (500, 5000)
        ],
    }
    for name, (small, large) in jobs.items():
        (seconds, peak), (more_seconds, higher_peak) = cost(*small), cost(*large)
        size = len(Page(large[0]).tree) / len(Page(small[0]).tree)
        print(
            f"{name}: {size:.1f}x the elements, {more_seconds / seconds:.1f}x the time ({more_seconds:.2f} s), {higher_peak / peak:.1f}x the memory"
        )


if __name__ == "__main__":
    growth(Corpus(sys.argv[1]))
    experiment(Corpus(sys.argv[1]))
