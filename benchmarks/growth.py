"""How time and memory grow with a page of an awkward shape: at ten times the size, neither may take over 15 times as much.

python -m benchmarks.growth [SHAPE...]

Each size runs in a process of its own. The time is CPU time with parsing included, the least of three runs. The memory is
how far the first run raises the process's peak, after the same work on a tiny page has loaded all that is needed.
"""

import gc
import resource
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context

from clipwell import Crowd, Page, Tracker, export
from clipwell.errors import InputError

URL = "https://example.com/page"
MOST_GROWTH = 15
# The allocator takes memory from the system in steps, so less than this many megabytes is not measured.
LEAST_MEMORY = 4


def spanning_rows(size):
    return "<table>" + "".join(f"<tr><td rowspan={size} colspan=3>Row {row}" for row in range(size)) + "</table>"


def lookalikes(size, day=0):
    values = "".join(
        f"<div class=cell><span class=value>{(place * place + day) % 97}</span></div>" for place in range(3 * size)
    )
    return f"<title>Readings</title><h1>Readings</h1><main>{values}</main>"


def hidden_by_attribute(size):
    rules = "".join(f"article [data-k=z{place}] {{display:none}}" for place in range(0, 2 * size, 2))
    elements = "".join(f"<p data-k=z{place}>Line {place}</p>" for place in range(size))
    return f"<style>{rules}</style><article>{elements}</article>"


def hidden_by_ancestor(size):
    rules = "".join(f"#r{place} > span {{display:none}}" for place in range(size))
    elements = "".join(f"<p id=r{place}>Line {place}<span>Hidden</span></p>" for place in range(size))
    return f"<style>{rules}</style><article>{elements}</article>"


def a_rule_each(size):
    rules = "".join(f"article p.c{place} {{margin:{place}px}}" for place in range(size))
    elements = "".join(f"<p class=c{place}>Line {place}</p>" for place in range(size))
    return f"<style>{rules}</style><article>{elements}</article>"


def used_icons(size):
    symbols = "".join(f"<symbol id=s{place}><circle r={place} /></symbol>" for place in range(size))
    elements = "".join(f"<p><svg><use href=#s{place} /></svg> Line {place}</p>" for place in range(size))
    return f"<svg hidden>{symbols}</svg><article>{elements}</article>"


def long_table(size, day=0):
    rows = "".join(f"<tr><td>Item {row}<td>{row * 7 % 1000 + day}<td>kg" for row in range(size))
    return f"<title>Stock</title><h1>Stock</h1><table><tr><th>Name<th>Amount<th>Unit{rows}</table>"


def to_markdown(make, selector):
    return lambda size: Page(make(size), URL).select(selector).markdown()


def to_look(make):
    return lambda size: export.original_look(Page(make(size), URL).select("article"))


def to_track(make, selector):
    return lambda size: Tracker(Page(make(size), URL).select(selector)).find(Page(make(size, day=1), URL))


def to_recommend(make):
    return lambda size: Crowd().recommend(Page(make(size), URL))


@dataclass(frozen=True)
class Shape:
    work: Callable[[int], object]
    size: int
    """The smaller one."""


SHAPES = {
    "spanning rows, Markdown": Shape(to_markdown(spanning_rows, "table"), 240),
    "every third value, track": Shape(to_track(lookalikes, ".cell:nth-child(3n) .value"), 100),
    "rules by attribute, Markdown": Shape(to_markdown(hidden_by_attribute, "article"), 2000),
    "rules by attribute, look": Shape(to_look(hidden_by_attribute), 2000),
    "rules by ancestor, Markdown": Shape(to_markdown(hidden_by_ancestor, "article"), 2000),
    "rules by ancestor, look": Shape(to_look(hidden_by_ancestor), 2000),
    "a rule each, look": Shape(to_look(a_rule_each), 2000),
    "used icons, look": Shape(to_look(used_icons), 2000),
    "long table, recommend": Shape(to_recommend(long_table), 10_000),
    "long table, track": Shape(to_track(long_table, "tr:nth-child(5) td:nth-child(2)"), 10_000),
}


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float
    refusal: str


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000


def run_once(work, size):
    """Return the seconds taken, and the message if the page was refused."""
    gc.collect()
    start = time.process_time()
    try:
        work(size)
    except InputError as error:
        return time.process_time() - start, str(error)
    return time.process_time() - start, ""


def measure(name, size):
    work = SHAPES[name].work
    work(6)
    before = peak_megabytes()
    seconds, refusal = run_once(work, size)
    megabytes = max(peak_megabytes() - before, LEAST_MEMORY)
    return Cost(min(seconds, *(run_once(work, size)[0] for _ in range(2))), megabytes, refusal)


def measure_apart(name, size):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(measure, name, size).result()


def main():
    too_steep = []
    for name in sys.argv[1:] or SHAPES:
        size = SHAPES[name].size
        small, large = measure_apart(name, size), measure_apart(name, 10 * size)
        growths = (large.seconds / small.seconds, large.megabytes / small.megabytes)
        print(
            f"{name:30} {10 * size:7,}: {large.seconds:6.2f} s, {growths[0]:5.1f}×;"
            f" {large.megabytes:5.0f} MB, {growths[1]:5.1f}×  {large.refusal}",
            flush=True,
        )
        if max(growths) > MOST_GROWTH:
            too_steep.append(name)
    sys.exit(f"These grow too fast: {', '.join(too_steep)}" if too_steep else 0)


if __name__ == "__main__":
    main()
