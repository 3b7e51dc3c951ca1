"""Fit the cold model, or score it on sites that it was not fitted on.

python -m training.cold CORPUS                    writes src/clipwell/recommend/cold.npz
python -m training.cold CORPUS --cross-validate   prints scores, and leaves them in build/ for training.confidence

Neither reads the shipped weights, so both work while those are stale.
"""

import argparse
import json
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

import numpy as np
import torch
from torch import nn

from benchmarks.corpus import Corpus, fold_of, may_fit
from clipwell import Crowd, Page, Selection
from clipwell.dom.words import words
from clipwell.neural import save_model
from clipwell.recommend import cold, confidence
from clipwell.recommend.analysis import PageAnalysis
from clipwell.recommend.evaluation import score_by_words, score_word_counts
from training.cold_network import Batch, ColdNetwork
from training.confidence import COLD_SCORES_PATH

EPOCHS = 24
PAGES_PER_BATCH = 6
FOLDS = 4
# A token must be on this many sites to get a vector, so that no site is learned by heart. In a corpus with fewer
# sites, it must be on all of them.
MIN_SITES_PER_TOKEN = 12
# How much a page counts, by its source; any other counts 1. News articles are few here and common in use. The recipes'
# answers hold only title, ingredients and steps.
SOURCE_WEIGHTS = {"wcxb": 1.0, "zyte": 3.5, "recipe-py": 0.5, "fundus": 1.2}
# Pages with more blocks, or with fewer wanted words, are not fitted on.
MAX_BLOCKS = 4000
MIN_WANTED_WORDS = 10
# A page's text is aligned with its answer by sequences of this many words.
SHINGLE_LENGTH = 4
HIDDEN_WORD_WEIGHT = 0.5


@dataclass
class LabelledPage:
    row: dict
    """The corpus's row."""
    inputs: cold.ColdInputs
    labels: np.ndarray
    """For each block, the share of the words directly in it that are wanted."""
    word_counts: np.ndarray
    """For each block, how many words are directly in it. Hidden ones count less."""


class PageScore(NamedTuple):
    row: dict
    f1: float
    confidence_features: list[float]


class FoldScores(NamedTuple):
    cold: list[PageScore]
    after_one_clip: list[float]


def load_pages(corpus):
    """Label each page of the corpus whose licence lets us fit on it."""
    site_rows = [row for row in corpus.rows("sites") if row["source"] != "wcxb"]  # the cold rows have that source
    return [label_page(corpus, row) for row in [*corpus.rows("cold"), *site_rows] if may_fit(row)]


def label_page(corpus, row):
    """Label a page's blocks by the row's marks or, if it has none, by its text. The headline is always wanted."""
    page = Page(corpus.html(row["page"]))
    outline = page.outline
    analysis = PageAnalysis(outline)
    words_by_run = [words(run) for run in outline.runs]
    if "keep" in row:
        is_selected = page.select(row["keep"], row["drop"]).marks.selected(page.tree)
        run_labels = np.array(is_selected, float)[outline.owners]
    else:
        answer = row.get("text", "")
        run_labels = np.maximum(align_shingles(words_by_run, answer), align_whole_lines(words_by_run, answer))
    if analysis.headline:
        run_labels[outline.first_runs[analysis.headline] : outline.end_runs[analysis.headline]] = 1

    word_weights = np.where(outline.hidden[outline.owners], HIDDEN_WORD_WEIGHT, 1)
    run_word_counts = np.array([len(run) for run in words_by_run], int) * word_weights
    word_counts = analysis.skeleton.sum_by_block(run_word_counts)
    wanted_counts = analysis.skeleton.sum_by_block(run_labels * run_word_counts)
    labels = wanted_counts / np.maximum(word_counts, HIDDEN_WORD_WEIGHT)
    return LabelledPage(row, cold.ColdInputs.of(analysis.skeleton, analysis.headline), labels, word_counts)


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


def is_trainable(page):
    return len(page.labels) <= MAX_BLOCKS and page.labels @ page.word_counts >= MIN_WANTED_WORDS


def build_vocabulary(pages):
    """Return the sorted hashes of the tokens that are on enough sites."""
    tokens_by_site = defaultdict(set)
    for page in pages:
        tokens_by_site[page.row["site"]].update(page.inputs.tokens.hashes.tolist())
    site_counts = Counter(token for tokens in tokens_by_site.values() for token in tokens)
    min_sites = min(MIN_SITES_PER_TOKEN, len(tokens_by_site))
    return torch.tensor(sorted(token for token, count in site_counts.items() if count >= min_sites))


def compute_loss(network, vocabulary, pages):
    """Return the mean over some pages of the cross-entropy by words, plus 1 minus a differentiable F1."""
    batch = Batch.of([page.inputs for page in pages], vocabulary)
    log_odds = network(batch)
    labels = torch.from_numpy(np.concatenate([page.labels for page in pages])).float()
    word_counts = torch.from_numpy(np.concatenate([page.word_counts for page in pages])).float()

    def sum_by_page(block_values):
        return torch.zeros(len(pages)).index_add(0, batch.page_of, block_values * word_counts)

    cross_entropy = sum_by_page(nn.functional.binary_cross_entropy_with_logits(log_odds, labels, reduction="none"))
    f1 = 2 * sum_by_page(log_odds.sigmoid() * labels) / (sum_by_page(log_odds.sigmoid() + labels) + 1)
    # The cross-entropy is divided by a page's size, mostly that of its wanted text, so that long pages do not dominate.
    page_sizes = sum_by_page(0.3 + labels) + 20
    losses = cross_entropy / page_sizes + 1 - f1
    source_weights = torch.tensor([SOURCE_WEIGHTS.get(page.row["source"], 1.0) for page in pages])
    return (losses * source_weights).mean()


def fit_and_save(pages, epochs, path):
    """Fit the network to those of the pages that are trainable, and write its weights."""
    torch.set_num_threads(1)
    torch.manual_seed(0)
    random = Random(0)
    pages = [page for page in pages if is_trainable(page)]
    vocabulary = build_vocabulary(pages)
    feature_names = pages[0].inputs.features.names
    network = ColdNetwork(len(feature_names), len(vocabulary))

    batch_count = max(len(pages) // PAGES_PER_BATCH, 1)
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.25)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 0.006, total_steps=epochs * batch_count, pct_start=0.15)
    for _ in range(epochs):
        random.shuffle(pages)
        for batch_number in range(batch_count):
            optimizer.zero_grad()
            compute_loss(network, vocabulary, pages[batch_number::batch_count]).backward()
            nn.utils.clip_grad_norm_(network.parameters(), 1)
            optimizer.step()
            schedule.step()
    save_model(path, network.export_weights() | {"vocabulary": vocabulary.numpy()}, feature_names)


def score_fold(corpus, pages, epochs, fold):
    """Fit a model to the sites outside a fold, and score it on those inside."""
    training_pages = [page for page in pages if fold_of(page.row["site"], FOLDS) != fold]
    test_rows = [page.row for page in pages if fold_of(page.row["site"], FOLDS) == fold and "text" in page.row]
    test_sites = [rows for site, rows in corpus.by_site("sites").items() if fold_of(site, FOLDS) == fold]
    if not any(map(is_trainable, training_pages)):  # a small corpus may have all its sites in one fold
        return FoldScores([], [])
    with TemporaryDirectory() as folder:
        weights_path = Path(folder, "cold.npz")
        fit_and_save(training_pages, epochs, weights_path)
        # The confidence model is fitted to these scores, so it may be stale now. Nothing here needs its estimates.
        with patch.object(cold, "WEIGHTS_PATH", weights_path), patch.object(confidence, "estimate", return_value=0.0):
            return FoldScores(
                [score_cold_selection(corpus, row) for row in test_rows],
                [f1 for rows in test_sites if rows[0]["tier"] == "few" for f1 in score_after_one_clip(corpus, rows)],
            )


def score_cold_selection(corpus, row):
    page = Page(corpus.html(row["page"]))
    analysis = PageAnalysis(page.outline)
    content = analysis.select_content()
    selected_words = Counter(words(Selection(page, content.marks).text()))
    expected_words = Counter(words(row["text"]))
    if row["source"] == "zyte":  # its answers leave out the headline, so that is not held against a selection
        longest_h1 = max((words(page.outline.text(node)) for node in page.tree.query("h1")), key=len, default=[])
        selected_words -= (selected_words - expected_words) & Counter(longest_h1)
    f1 = score_word_counts(selected_words, expected_words).f1
    return PageScore(row, f1, confidence.compute_page_features(analysis, content))


def score_after_one_clip(corpus, rows):
    """Return the F1 on each of a site's pages, given the next one's clip. The site model leans on the cold one."""
    clips = [Page(corpus.html(row["page"]), row["url"]).select(row["keep"], row["drop"]) for row in rows]
    scores = []
    for clip, next_clip in zip(clips, clips[1:] + clips[:1], strict=True):
        crowd = Crowd()
        crowd.add(next_clip)
        scores.append(score_by_words(crowd.recommend(clip.page).selection, clip).f1)
    return scores


def cross_validate(corpus, pages, epochs):
    with Pool() as pool:
        folds = pool.map(partial(score_fold, corpus, pages, epochs), range(FOLDS), chunksize=1)
    cold_scores = [score for fold in folds for score in fold.cold]
    COLD_SCORES_PATH.parent.mkdir(exist_ok=True)
    COLD_SCORES_PATH.write_text(json.dumps([[score.f1, *score.confidence_features] for score in cold_scores]))

    print_mean_f1("few, after one clip", [f1 for fold in folds for f1 in fold.after_one_clip])
    f1_by_group = defaultdict(list)
    for score in cold_scores:
        source = score.row["source"]
        f1_by_group[source].append(score.f1)
        f1_by_group[f"{source} {score.row['type']}"].append(score.f1)
    for group, scores in sorted(f1_by_group.items()):
        print_mean_f1(group, scores)


def print_mean_f1(name, scores):
    if scores:
        print(f"F1 {name:22}{100 * np.mean(scores):6.1f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", type=Corpus)
    parser.add_argument("--cross-validate", action="store_true", help="score the model, and write no weights")
    parser.add_argument("--epochs", type=int, default=EPOCHS, metavar="N", help="passes over the pages (%(default)s)")
    parser.add_argument(
        "--output", type=Path, default=cold.WEIGHTS_PATH, metavar="FILE", help="an .npz in place of the shipped one"
    )
    options = parser.parse_args()
    if options.epochs < 1:
        parser.error("--epochs must be at least 1")
    pages = load_pages(options.corpus)
    if not any(map(is_trainable, pages)):
        parser.error("the corpus has no page to fit on")
    if options.cross_validate:
        cross_validate(options.corpus, pages, options.epochs)
    else:
        fit_and_save(pages, options.epochs, options.output)


if __name__ == "__main__":
    main()
