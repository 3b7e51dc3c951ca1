"""The 2012 paper's tables on today's pages, and what a large crowd costs.

python -m benchmarks.recommending CORPUS
"""

import pickle
import sys
import time
from collections import defaultdict
from functools import partial
from multiprocessing import Pool
from statistics import median

from benchmarks.corpus import Corpus
from clipwell import Crowd, Page
from clipwell.recommend import METHODS, MiningSettings
from clipwell.recommend.evaluation import OCCUPANCY_WEIGHTS, average, leave_one_out

SUPPORTS = (0.01, 0.1, 0.2, 0.3, 0.4, 0.5)
PAGES_PER_SITE = 10
CROWD_SIZES = (3, 1000, 10_000)


def load_clip(corpus, row, number):
    """Return the row's selection, on a page whose URL is made from the number."""
    page = Page(corpus.html(row["page"]), f"https://example.com/{number}")
    return page.select(row["keep"], row["drop"])


def score_site(corpus, rows):
    """Return the site's leave-one-out scores, keyed by table, method and setting."""
    clips = [load_clip(corpus, row, number) for number, row in enumerate(rows[:PAGES_PER_SITE])]
    scores = {}
    for method in METHODS:
        method_scores = leave_one_out(clips, method)
        scores["by kind", method, rows[0]["kind"]] = method_scores
        scores["by kind", method, "all"] = method_scores
    for support in SUPPORTS:
        settings = MiningSettings(support, mfi_min_support=support)
        for method in ("cic", "mfi"):
            scores["by α", method, support] = leave_one_out(clips, method, settings)
    for weight in OCCUPANCY_WEIGHTS:
        scores["by λ", "cic", weight] = leave_one_out(clips, "cic", MiningSettings(occupancy_weight=weight))
    return scores


def print_tables(corpus, sites):
    scores = defaultdict(list)
    with Pool() as pool:
        for site_scores in pool.imap(partial(score_site, corpus), sites):
            for key, page_scores in site_scores.items():
                scores[key] += page_scores
    for key in sorted(scores):
        precision, recall, f1 = average(scores[key])
        print(*key, f"P {100 * precision:.1f} R {100 * recall:.1f} F1 {100 * f1:.1f}")


def cpu_milliseconds(function, *arguments):
    start = time.process_time()
    function(*arguments)
    return 1000 * (time.process_time() - start)


def measure_large_crowd(corpus, rows):
    """Teach a crowd the site's pages again and again under new URLs, and print what it costs at each size."""
    asked, *taught = rows
    html = corpus.html(asked["page"])
    crowd = Crowd()

    def add_clip(number):
        crowd.add(load_clip(corpus, taught[number % len(taught)], number), f"user{number % 1000}")

    def recommend():
        crowd.recommend(Page(html, "https://example.com/")).selection.text()

    added = 0
    for size in CROWD_SIZES:
        for number in range(added, size - 1):
            add_clip(number)
        # The first recommendation after a clip does the fitting, so it counts as learning.
        learning_ms = cpu_milliseconds(add_clip, size - 1) + cpu_milliseconds(recommend)
        added = size
        megabytes = len(pickle.dumps(crowd)) / 1e6
        recommending_ms = median(cpu_milliseconds(recommend) for _ in range(30))
        print(
            f"{size:6} clips: {megabytes:5.1f} MB held, one more learned in {learning_ms:4.0f} ms,"
            f" a recommendation {recommending_ms:.1f} ms"
        )


def main():
    corpus = Corpus(sys.argv[1])
    core_sites = [rows for rows in corpus.by_site("sites").values() if rows[0]["tier"] == "core"]
    print_tables(corpus, core_sites)
    by_page_size = sorted(core_sites, key=lambda rows: len(corpus.html(rows[0]["page"])))
    measure_large_crowd(corpus, by_page_size[len(by_page_size) // 2])


if __name__ == "__main__":
    main()
