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

from clipwell import Crowd, Extractor, Page, Tracker, export
from clipwell.errors import InputError

URL = "https://example.com/page"
MAX_GROWTH = 15
# The allocator takes memory from the system in steps, so less than this many megabytes is not measured.
MIN_MEGABYTES = 4


def write_spanning_rows(size):
    return "<table>" + "".join(f"<tr><td rowspan={size} colspan=3>Row {row}" for row in range(size)) + "</table>"


def write_lookalikes(size, day=0):
    values = "".join(
        f"<div class=cell><span class=value>{(place * place + day) % 97}</span></div>" for place in range(3 * size)
    )
    return f"<title>Readings</title><h1>Readings</h1><main>{values}</main>"


def write_hidden_by_attribute(size):
    rules = "".join(f"article [data-k=z{place}] {{display:none}}" for place in range(0, 2 * size, 2))
    elements = "".join(f"<p data-k=z{place}>Line {place}</p>" for place in range(size))
    return f"<style>{rules}</style><article>{elements}</article>"


def write_hidden_by_ancestor(size):
    rules = "".join(f"#r{place} > span {{display:none}}" for place in range(size))
    elements = "".join(f"<p id=r{place}>Line {place}<span>Hidden</span></p>" for place in range(size))
    return f"<style>{rules}</style><article>{elements}</article>"


def write_a_rule_each(size):
    rules = "".join(f"article p.c{place} {{margin:{place}px}}" for place in range(size))
    elements = "".join(f"<p class=c{place}>Line {place}</p>" for place in range(size))
    return f"<style>{rules}</style><article>{elements}</article>"


def write_used_icons(size):
    symbols = "".join(f"<symbol id=s{place}><circle r={place} /></symbol>" for place in range(size))
    elements = "".join(f"<p><svg><use href=#s{place} /></svg> Line {place}</p>" for place in range(size))
    return f"<svg hidden>{symbols}</svg><article>{elements}</article>"


def write_long_table(size, day=0):
    rows = "".join(f"<tr><td>Item {row}<td>{row * 7 % 1000 + day}<td>kg" for row in range(size))
    return f"<title>Stock</title><h1>Stock</h1><table><tr><th>Name<th>Amount<th>Unit{rows}</table>"


def write_cards(size):
    """Return cards whose town is optional, and of which every tenth is on sale."""
    cards = []
    for row in range(size):
        town = f"<span>Town {row % 50}</span>" if row % 3 != 2 else ""
        price = f"<s>${row + 9}</s> <b>${row + 5}</b>" if row % 10 == 9 else f"<b>${row + 5}</b>"
        cards.append(
            f"<div class=card><h2><a href=/{row}>Item {row}</a></h2><span>Maker</span>{town}<p>{price}</p></div>"
        )
    return f"<title>Items</title><h1>Items</h1><main>{''.join(cards)}</main>"


def write_grouped_terms(size):
    """Return records of two siblings, ten to a section."""
    terms = [f"<dt>Term {row}</dt><dd>Meaning {row}</dd>" for row in range(size)]
    sections = (
        f"<section><h2>Group {row}</h2><dl>{''.join(terms[row : row + 10])}</dl></section>"
        for row in range(0, size, 10)
    )
    return f"<title>Terms</title><main>{''.join(sections)}</main>"


def rows_work(write_page, fields=None):
    def work(size):
        page = Page(write_page(size), URL)
        rows = Extractor([page.select(fields=fields)] if fields else [], many=True).extract(page)
        if len(rows) != size:
            raise AssertionError(f"{len(rows)} rows were found of {size}")

    return work


def markdown_work(write_page, selector):
    return lambda size: Page(write_page(size), URL).select(selector).markdown()


def look_work(write_page):
    return lambda size: export.original_look(Page(write_page(size), URL).select("article"))


def tracking_work(write_page, selector):
    return lambda size: Tracker(Page(write_page(size), URL).select(selector)).find(Page(write_page(size, day=1), URL))


def recommending_work(write_page):
    return lambda size: Crowd().recommend(Page(write_page(size), URL))


@dataclass(frozen=True)
class Shape:
    work: Callable[[int], object]
    size: int
    """The smaller of the two sizes that are measured."""


SHAPES = {
    "spanning rows, Markdown": Shape(markdown_work(write_spanning_rows, "table"), 240),
    "every third value, track": Shape(tracking_work(write_lookalikes, ".cell:nth-child(3n) .value"), 100),
    "rules by attribute, Markdown": Shape(markdown_work(write_hidden_by_attribute, "article"), 2000),
    "rules by attribute, look": Shape(look_work(write_hidden_by_attribute), 2000),
    "rules by ancestor, Markdown": Shape(markdown_work(write_hidden_by_ancestor, "article"), 2000),
    "rules by ancestor, look": Shape(look_work(write_hidden_by_ancestor), 2000),
    "a rule each, look": Shape(look_work(write_a_rule_each), 2000),
    "used icons, look": Shape(look_work(write_used_icons), 2000),
    "long table, recommend": Shape(recommending_work(write_long_table), 10_000),
    "long table, track": Shape(tracking_work(write_long_table, "tr:nth-child(5) td:nth-child(2)"), 10_000),
    "table, rows": Shape(rows_work(write_long_table, {"name": "td", "amount": "td + td"}), 1000),
    "cards, rows": Shape(rows_work(write_cards, {"name": "h2 a", "town": "span + span", "price": "b"}), 1000),
    "cards, guessed rows": Shape(rows_work(write_cards), 1000),
    "grouped terms, rows": Shape(rows_work(write_grouped_terms, {"group": "h2", "term": "dt", "meaning": "dd"}), 1000),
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
    megabytes = max(peak_megabytes() - before, MIN_MEGABYTES)
    return Cost(min(seconds, *(run_once(work, size)[0] for _ in range(2))), megabytes, refusal)


def measure_in_new_process(name, size):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(measure, name, size).result()


def main():
    too_steep = []
    for name in sys.argv[1:] or SHAPES:
        size = SHAPES[name].size
        small = measure_in_new_process(name, size)
        large = measure_in_new_process(name, 10 * size)
        time_growth = large.seconds / small.seconds
        memory_growth = large.megabytes / small.megabytes
        print(
            f"{name:30} {10 * size:7,}: {large.seconds:6.2f} s, {time_growth:5.1f}×;"
            f" {large.megabytes:5.0f} MB, {memory_growth:5.1f}×  {large.refusal}",
            flush=True,
        )
        if max(time_growth, memory_growth) > MAX_GROWTH:
            too_steep.append(name)
    sys.exit(f"These grow too fast: {', '.join(too_steep)}" if too_steep else 0)


if __name__ == "__main__":
    main()
