"""Pages of which it is known, for each run, how much of it is wanted."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from benchmarks.corpus import may_fit
from benchmarks.manuals import FITTED_MANUALS
from clipwell import Page
from clipwell.dom.words import words
from clipwell.recommend.analysis import PageAnalysis
from clipwell.recommend.template import SiteTemplate, observe_page

# A page's text is aligned with its answer by sequences of this many words.
SHINGLE_LENGTH = 4
PAGES_PER_MANUAL = 14
MANUAL_SOURCE = "manuals"


@dataclass
class LabelledPage:
    row: dict
    """The corpus's row, or one like it with a `source`, a `site` and a `type`."""
    page: Page
    run_labels: np.ndarray
    """For each run, the share of it that is wanted."""
    is_repeated: np.ndarray | None = None
    """For each run, whether the site's other pages have it too. None if there is no other page."""


def list_corpus_rows(corpus):
    """Return the rows whose licence lets us fit on them."""
    site_rows = [row for row in corpus.rows("sites") if row["source"] != "wcxb"]  # the cold rows have that source
    return [row for row in [*corpus.rows("cold"), *site_rows] if may_fit(row)]


def list_manual_rows(folder):
    rows = []
    for manual in FITTED_MANUALS:
        paths = manual.sample(folder, PAGES_PER_MANUAL)
        if not paths:
            raise SystemExit(f"{folder} lacks the manual of Debian's package {manual.package}")
        row = {"source": MANUAL_SOURCE, "site": manual.package, "type": "documentation", "manual": manual}
        rows += [row | {"file": path} for path in paths]
    return rows


def label_site(corpus, rows):
    """Label the pages of one site, and find out what each shares with the others."""
    pages = [label_page(corpus, row) for row in rows]
    template = SiteTemplate(observe_page(labelled.page) for labelled in pages)
    for labelled in pages:
        labelled.is_repeated = template.find_repeated_runs(labelled.page.derived(PageAnalysis))
    return pages


def label_page(corpus, row):
    """Label a page's runs by the row's marks or, if it has none, by its text. The headline is always wanted."""
    page = Page(row["file"].read_bytes() if "file" in row else corpus.html(row["page"]))
    outline = page.outline
    if manual := row.get("manual"):
        is_content = outline.within(page.tree.query(manual.content))
        is_navigation = outline.within(page.tree.query(manual.navigation))
        run_labels = (is_content & ~is_navigation).astype(float)[outline.owners]
    elif "keep" in row:
        is_selected = page.select(row["keep"], row["drop"]).marks.selected(page.tree)
        run_labels = np.array(is_selected, float)[outline.owners]
    else:
        answer = row.get("text", "")
        words_by_run = [words(run) for run in outline.runs]
        run_labels = np.maximum(align_shingles(words_by_run, answer), align_whole_lines(words_by_run, answer))
    if headline := page.derived(PageAnalysis).headline:
        run_labels[outline.first_runs[headline] : outline.end_runs[headline]] = 1
    return LabelledPage(row, page, run_labels)


def align_shingles(words_by_run, answer):
    """For each run, return the share of its words that are in the answer. What the page repeats shares the credit."""
    page_words = [word for run in words_by_run for word in run]
    page_shingles = list_shingles(page_words)
    page_counts = Counter(page_shingles)
    answer_counts = Counter(list_shingles(words(answer)))
    word_credits = np.zeros(len(page_words))
    for start, shingle in enumerate(page_shingles):
        if shingle in answer_counts:
            span = slice(start, start + SHINGLE_LENGTH)
            credit = min(answer_counts[shingle] / page_counts[shingle], 1)
            word_credits[span] = np.maximum(word_credits[span], credit)
    run_lengths = np.array([len(run) for run in words_by_run], int)
    run_of_word = np.arange(len(words_by_run)).repeat(run_lengths)
    return np.bincount(run_of_word, word_credits, len(words_by_run)) / np.maximum(run_lengths, 1)


def list_shingles(sequence):
    return [tuple(sequence[start : start + SHINGLE_LENGTH]) for start in range(len(sequence))]


def align_whole_lines(words_by_run, answer):
    """For each run, return its credit for being a whole line of the answer. This finds runs too short for a shingle."""
    runs = [tuple(run) for run in words_by_run]
    page_counts = Counter(runs)
    answer_counts = Counter(tuple(words(line)) for line in answer.splitlines())
    return [min(answer_counts[run] / page_counts[run], 1) if run else 0 for run in runs]
