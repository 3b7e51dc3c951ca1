"""Fits the tracker's ranker, or scores it on what it was not fitted on.

python -m training.tracker CORPUS                                 writes src/clipwell/track/ranker.npz
python -m training.tracker CORPUS --epochs 1 --output trial.npz   a trial run, which leaves those weights alone
python -m training.tracker CORPUS --by site                       cross-validates; also --by source
"""

import argparse
import pickle
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

from benchmarks.corpus import Corpus, fold_of, may_fit
from clipwell import Page
from clipwell.neural import save_model
from clipwell.track import ranker
from clipwell.track.comparison import PageComparison
from clipwell.track.features import Target, compute_features
from clipwell.track.finding import FOUND, GONE
from clipwell.track.labels import Labels
from clipwell.track.page_index import PageIndex
from training import tracker_cases, tracker_model

FOLDS = 5
HELD_OUT_SOURCES = ("recipes", "courts", "figures", "lookalikes")
# The name of each band of confidence in the report, and the confidence at which the next begins.
CONFIDENCE_BANDS = {"0.5-0.7": 0.7, "0.7-0.85": 0.85, "0.85-0.95": 0.95, "0.95-1": float("inf")}

# The examples, in a process that cross-validates. They are too large to send along with each task.
_worker_examples = []


@dataclass
class Example:
    """A `tracker_cases.Case`, with features in the place of its pages."""

    node_features: np.ndarray
    """The axes are (chain of the new page, feature)."""
    page_features: np.ndarray
    is_right: np.ndarray
    """For each chain, whether it is an accepted answer."""
    is_gone: bool
    origin: str
    site: str
    source: str
    name: str


class Outcome(NamedTuple):
    """What the ranker made of an example."""

    example: Example
    is_right: bool
    chance: float
    gone_chance: float


def features_of(old, node, new):
    return compute_features(Target(old, node), PageComparison(old, new), Labels(old, node).follow(new))


def current_feature_names():
    """Return the names of the features that the code computes now. They are the same for any page."""
    index = PageIndex(Page("<p>Text</p>").outline)
    return features_of(index, index.tree.body, index).names


def make_example(case):
    old = PageIndex(Page(case.before).outline)
    new = PageIndex(Page(case.after).outline)
    features = features_of(old, old.tree.at(case.target), new)
    accepted_heads = new.heads[[new.tree.at(path) for path in case.accepted]]
    return Example(
        node_features=features.of_nodes[:, new.distinct_heads].T.astype(np.float16),
        page_features=features.of_page,
        is_right=np.isin(new.distinct_heads, accepted_heads),
        is_gone=not case.accepted,
        origin=case.origin,
        site=case.site,
        source=case.source,
        name=case.name,
    )


def run_job(job):
    return [make_example(case) for case in job()]


def load_examples(corpus, seed_count, cache_file):
    """Compute the examples, or read them from the cache if that was made with the same features and seeds."""
    cache_key = (current_feature_names(), seed_count)
    if cache_file and cache_file.exists():
        stored_key, examples = pickle.loads(cache_file.read_bytes())
        if stored_key == cache_key:
            return examples
    with Pool() as pool:
        batches = pool.imap(run_job, tracker_cases.list_jobs(corpus, seed_count), chunksize=8)
        examples = [example for batch in batches for example in batch]
    if cache_file:
        cache_file.write_bytes(pickle.dumps((cache_key, examples)))
    return examples


def may_fit_on(example):
    return example.source == "generated" or may_fit({"source": example.source})


def cross_validate(examples, split_by, epochs):
    """Return the outcome of each example under weights that were fitted without its site, or without its source."""
    folds = range(FOLDS) if split_by == "site" else HELD_OUT_SOURCES
    with Pool(initializer=_start_worker, initargs=(examples,)) as pool:
        outcomes_by_fold = pool.map(partial(_score_fold, split_by, epochs), folds, chunksize=1)
    return [outcome for outcomes in outcomes_by_fold for outcome in outcomes]


def _start_worker(examples):
    torch.set_num_threads(1)
    _worker_examples.extend(examples)


def _score_fold(split_by, epochs, fold):
    def is_held_out(example):
        return fold == (fold_of(example.site, FOLDS) if split_by == "site" else example.source)

    test_examples = [example for example in _worker_examples if is_held_out(example)]
    if not test_examples:
        return []
    training_examples = [example for example in _worker_examples if may_fit_on(example) and not is_held_out(example)]
    fitted = tracker_model.fit(training_examples, epochs)
    weights = {name: array.astype(np.float32) for name, array in fitted.items()}
    return [_rank_example(weights, example) for example in test_examples]


def _rank_example(weights, example):
    chains = np.arange(len(example.is_right))
    ranking = ranker.rank(weights, example.node_features.T.astype(np.float32), example.page_features, chains)
    return Outcome(
        # The features are not needed again, and would be slow to send back to the main process.
        replace(example, node_features=None),
        is_right=bool(example.is_right[ranking.nodes[0]]),
        chance=float(ranking.chances[0]),
        gone_chance=ranking.gone_chance,
    )


def print_report(outcomes):
    """Print a line of percentages for each group of examples, and for each band of confidence."""
    samples = defaultdict(lambda: defaultdict(list))
    for outcome in outcomes:
        if _is_real(outcome.example) and outcome.chance >= FOUND:
            band = next(name for name, limit in CONFIDENCE_BANDS.items() if outcome.chance < limit)
            samples[f"confidence {band}"]["stated"].append(outcome.chance)
            samples[f"confidence {band}"]["right"].append(outcome.is_right)
        for group in _report_groups(outcome.example):
            for metric, value in _metrics(outcome).items():
                samples[group][metric].append(value)
    for group, metrics in sorted(samples.items()):
        print(f"{group:12}", *(f"{metric} {100 * np.mean(values):5.1f} " for metric, values in sorted(metrics.items())))


def _is_real(example):
    return example.origin == "recorded" and example.source != "lookalikes"


def _report_groups(example):
    if _is_real(example):
        return ["real", example.source]
    if example.origin == "recorded":
        return [example.source]
    return [example.name or example.origin]


def _metrics(outcome):
    says_found = outcome.chance >= FOUND
    says_gone = outcome.gone_chance >= GONE
    if outcome.example.is_gone:
        return {"gone noticed": not says_found, "gone said": says_gone}
    return {
        "right": says_found and outcome.is_right,
        "wrong": says_found and not outcome.is_right,
        "said gone but there": says_gone,
    }


def parse_options():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", type=Corpus)
    parser.add_argument("--by", choices=["site", "source"], help="cross-validate, and write no weights")
    parser.add_argument("--cache", type=Path, metavar="FILE", help="a file to keep the features in between runs (2 GB)")
    parser.add_argument(
        "--output",
        type=Path,
        default=ranker.WEIGHTS_FILE,
        metavar="FILE",
        help="the .npz file to write (default: the shipped weights)",
    )
    parser.add_argument(
        "--epochs",
        type=int,
        default=tracker_model.EPOCHS,
        metavar="N",
        help="passes over the examples for each network (default: %(default)s)",
    )
    parser.add_argument(
        "--seeds",
        type=int,
        default=tracker_cases.SEED_COUNT,
        metavar="N",
        help="seeds for generated pages, each of which adds 16 examples to the corpus's (default: %(default)s)",
    )
    options = parser.parse_args()
    if options.epochs < 1 or options.seeds < 1:
        parser.error("--epochs and --seeds must be at least 1")
    return options


def main():
    options = parse_options()
    examples = load_examples(options.corpus, options.seeds, options.cache)
    if options.by:
        print_report(cross_validate(examples, options.by, options.epochs))
    else:
        torch.set_num_threads(1)
        weights = tracker_model.fit([example for example in examples if may_fit_on(example)], options.epochs)
        save_model(options.output, weights, current_feature_names())
        print(f"Wrote {options.output}")


if __name__ == "__main__":
    main()
