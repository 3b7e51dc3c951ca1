"""The 2012 paper's tables on today's pages, and what a large crowd costs.

python -m benchmarks.recommending CORPUS
"""

import pickle
import sys
import time
from collections import defaultdict
from multiprocessing import Pool
from statistics import median

from benchmarks.corpus import Corpus
from clipwell import Crowd, Page
from clipwell.recommend import METHODS, MiningSettings
from clipwell.recommend.evaluation import WEIGHTS, average, leave_one_out

SUPPORTS = (0.01, 0.1, 0.2, 0.3, 0.4, 0.5)


def clips_of(rows):
    return [
        Page(CORPUS.html(row["page"]), f"https://example.com/{n}").select(row["keep"], row["drop"])
        for n, row in enumerate(rows)
    ]


def site_scores(rows):
    clips, scores = clips_of(rows[:10]), {}
    for method in METHODS:
        scores["by kind", method, rows[0]["kind"]] = scores["by kind", method, "all"] = leave_one_out(clips, method)
    for support in SUPPORTS:
        for method in ("cic", "mfi"):
            scores["by α", method, support] = leave_one_out(
                clips, method, MiningSettings(support, mfi_min_support=support)
            )
    for weight in WEIGHTS:
        scores["by λ", "cic", weight] = leave_one_out(clips, "cic", MiningSettings(occupancy_weight=weight))
    return scores


def tables(sites):
    scores = defaultdict(list)
    with Pool() as pool:
        for each in pool.imap(site_scores, sites):
            for key, some in each.items():
                scores[key] += some
    for key in sorted(scores):
        print(*key, "P {:.1f} R {:.1f} F1 {:.1f}".format(*(100 * value for value in average(scores[key]))))


def milliseconds(work):
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def large_crowd(rows):
    """The site's pages again and again, under new URLs."""
    html, crowd = CORPUS.html(rows[0]["page"]), Crowd()

    def add(number):
        row = rows[1 + number % (len(rows) - 1)]
        page = Page(CORPUS.html(row["page"]), f"https://example.com/{number}")
        crowd.add(page.select(row["keep"], row["drop"]), f"user{number % 1000}")

    def recommend():
        crowd.recommend(Page(html, "https://example.com/")).selection.text()

    added = 0
    for size in (3, 1000, 10_000):
        for number in range(added, size - 1):
            add(number)
        learning, added = milliseconds(lambda size=size: (add(size - 1), recommend())), size
        held = len(pickle.dumps(crowd)) / 1e6
        asking = median(milliseconds(recommend) for _ in range(30))
        print(
            f"{size:6} clips: {held:5.1f} MB held, one more learned in {learning:4.0f} ms, a recommendation {asking:.1f} ms"
        )


if __name__ == "__main__":
    CORPUS = Corpus(sys.argv[1])
    core = [rows for rows in CORPUS.by_site("sites").values() if rows[0]["tier"] == "core"]
    tables(core)
    large_crowd(sorted(core, key=lambda rows: len(CORPUS.html(rows[0]["page"])))[len(core) // 2])
