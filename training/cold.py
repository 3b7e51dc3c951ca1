"""Fit the cold model, or score it on sites that it was not fitted on.

python -m training.cold CORPUS                    writes src/clipwell/recommend/cold.npz
python -m training.cold CORPUS --cross-validate   prints scores, and leaves them in build/ for training.confidence

Neither reads the shipped weights, so both work while those are stale.
"""

import argparse
import json
from collections import Counter, defaultdict
from dataclasses import dataclass, field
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

from benchmarks.corpus import Corpus, fold_of
from clipwell import Crowd, Page, Selection
from clipwell.dom.words import words
from clipwell.neural import save_model
from clipwell.recommend import cold, confidence
from clipwell.recommend.analysis import PageAnalysis
from clipwell.recommend.cold_selection import select_content
from clipwell.recommend.evaluation import score_by_words, score_word_counts
from training.cold_network import Batch, ColdNetwork
from training.confidence import COLD_SCORES_PATH
from training.labelled_pages import label_site, list_corpus_rows, list_manual_rows
from training.variants import find_clutter, is_article, make_variant, read_body

EPOCHS = 60
PAGES_PER_BATCH = 6
FOLDS = 4
VARIANTS_PER_PAGE = 8
# The chance that a page is shown as it is in an epoch, and not as one of its variants.
ORIGINAL_SHARE = 0.5
# The chance that a variant comes with what its site's other pages repeat.
TEMPLATE_SHARE = 0.45
# A token must be on this many sites to get a vector, so that no site is learned by heart. In a corpus with fewer
# sites, it must be on all of them.
MIN_SITES_PER_TOKEN = 12
# How much a page counts, by its source; any other counts 1. News articles are few here and common in use. The recipes'
# answers hold only title, ingredients and steps.
SOURCE_WEIGHTS = {"zyte": 2.0, "recipe-py": 0.35, "manuals": 0.7}
# Pages with more blocks, or with fewer wanted words, are not fitted on.
MAX_BLOCKS = 4000
MIN_WANTED_WORDS = 10
HIDDEN_WORD_WEIGHT = 0.5


@dataclass
class Example:
    """A page as the network is fitted to it."""

    row: dict
    inputs: cold.ColdInputs
    labels: np.ndarray
    """For each block, the share of the words directly in it that are wanted."""
    word_counts: np.ndarray
    """For each block, how many words are directly in it. Hidden ones count less."""
    variants: list["Example"] = field(default_factory=list)

    @classmethod
    def of(cls, labelled, with_template=False):
        outline = labelled.page.outline
        analysis = labelled.page.derived(PageAnalysis)
        word_weights = np.where(outline.hidden[outline.owners], HIDDEN_WORD_WEIGHT, 1)
        run_word_counts = np.array([len(words(run)) for run in outline.runs], int) * word_weights
        word_counts = analysis.skeleton.sum_by_block(run_word_counts)
        wanted_counts = analysis.skeleton.sum_by_block(labelled.run_labels * run_word_counts)
        labels = wanted_counts / np.maximum(word_counts, HIDDEN_WORD_WEIGHT)
        is_repeated = labelled.is_repeated if with_template else None
        inputs = cold.ColdInputs.of(analysis.skeleton, analysis.headline, is_repeated)
        return cls(labelled.row, inputs, labels, word_counts)


class PageScore(NamedTuple):
    row: dict
    f1: float
    confidence_features: list[float]


class FoldScores(NamedTuple):
    cold: list[PageScore]
    after_one_clip: list[float]


def load_pages(corpus, manuals_folder):
    """Return an example, with its variants, of each page that may be fitted on."""
    rows = list_corpus_rows(corpus) + (list_manual_rows(manuals_folder) if manuals_folder else [])
    # A page gets clutter only from its own fold, so that nothing of a site that is held out is fitted on.
    rows_by_fold = [[row for row in rows if fold_of(row["site"], FOLDS) == fold] for fold in range(FOLDS)]
    with Pool() as pool:
        return [page for pages in pool.map(partial(make_examples, corpus), rows_by_fold) for page in pages]


def make_examples(corpus, rows):
    rows_by_site = defaultdict(list)
    for row in rows:
        rows_by_site[row["site"]].append(row)
    pages = [page for site_rows in rows_by_site.values() for page in label_site(corpus, site_rows)]
    bodies = [read_body(page) for page in pages]
    # Only around an article is it sure that what its answer leaves out would be unwanted on any page.
    article_bodies = [body for page, body in zip(pages, bodies, strict=True) if is_article(page.row)]
    clutter = [piece for body in article_bodies for piece in find_clutter(body)]

    random = Random(0)
    examples = [Example.of(page) for page in pages]
    for example, page, body in zip(examples, pages, bodies, strict=True):
        for _ in range(VARIANTS_PER_PAGE if is_trainable(example) else 0):
            if variant := make_variant(page, body, clutter, random):
                example.variants.append(Example.of(variant, with_template=random.random() < TEMPLATE_SHARE))
    return examples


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


def choose_version(page, random):
    """Return the page as it is, or one of its variants."""
    return random.choice(page.variants) if page.variants and random.random() > ORIGINAL_SHARE else page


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
        shown = [choose_version(page, random) for page in pages]
        random.shuffle(shown)
        for batch_number in range(batch_count):
            optimizer.zero_grad()
            compute_loss(network, vocabulary, shown[batch_number::batch_count]).backward()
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
    content = select_content(analysis, analysis.probabilities)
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
    parser.add_argument("--manuals", type=Path, metavar="FOLDER", help="fit also on Debian's, as in /usr/share/doc")
    parser.add_argument("--epochs", type=int, default=EPOCHS, metavar="N", help="passes over the pages (%(default)s)")
    parser.add_argument(
        "--output", type=Path, default=cold.WEIGHTS_PATH, metavar="FILE", help="an .npz in place of the shipped one"
    )
    options = parser.parse_args()
    if options.epochs < 1:
        parser.error("--epochs must be at least 1")
    pages = load_pages(options.corpus, options.manuals)
    if not any(map(is_trainable, pages)):
        parser.error("the corpus has no page to fit on")
    if options.cross_validate:
        cross_validate(options.corpus, pages, options.epochs)
    else:
        fit_and_save(pages, options.epochs, options.output)


if __name__ == "__main__":
    main()
