"""Fits the tracker's ranker, or scores it on what it was not fitted on.

python -m training.tracker CORPUS            writes src/clipwell/track/ranker.npz
python -m training.tracker CORPUS --by site  cross-validates; also --by source
"""

import argparse
import pickle
from collections import defaultdict
from dataclasses import dataclass, replace
from multiprocessing import Pool
from pathlib import Path

import numpy as np
import torch
from torch import nn

from benchmarks.corpus import Corpus, fold_of, may_fit
from clipwell import Page
from clipwell.track import ranker
from clipwell.track.comparison import Comparison
from clipwell.track.features import Target
from clipwell.track.finding import FOUND, GONE
from clipwell.track.index import Index
from training import tracker_cases

# Real changes are few and matter most.
IMPORTANCE = {"recorded": 3.0, "reversed": 1.5, "deleted": 0.5, "keyed": 0.5, "updated": 0.5, "generated": 0.6}
NETWORKS, WIDTH, EPOCHS, BATCH, DROPOUT, DECAY = 5, 64, 18, 128, 0.22, 0.05
FOLDS = 5


@dataclass
class Example:
    of_nodes: np.ndarray
    """A row for each chain of the new page."""
    of_page: np.ndarray
    right: np.ndarray
    gone: bool
    origin: str
    site: str
    source: str
    name: str


def examples_of(job):
    found = []
    for case in job[0](*job[1:]):
        old, new = Index(Page(case.before).outline), Index(Page(case.after).outline)
        target = Target(old, old.tree.at(case.target))
        of_nodes, of_page = target.evidence(Comparison(old, new), target.labels.follow(new))
        right = np.isin(new.candidates, new.heads[[new.tree.at(path) for path in case.accepted]])
        rows = of_nodes[:, new.candidates].T.astype(np.float16)
        found.append(Example(rows, of_page, right, not case.accepted, case.origin, case.site, case.source, case.name))
    return found


class Ranker(nn.Module):
    """One of the networks of `clipwell.track.ranker.rank`."""

    def __init__(self, kinds, page_kinds):
        super().__init__()
        self.page, self.alone = nn.Linear(page_kinds, WIDTH), nn.Linear(2 * kinds + 1, WIDTH)
        self.compared, self.field = nn.Linear(WIDTH, WIDTH), nn.Linear(2 * WIDTH, WIDTH)
        self.score, self.none = nn.Linear(WIDTH, 1), nn.Linear(2 * WIDTH, 1)

    def forward(self, shortlist, rough, of_page):
        def thin(values):
            return nn.functional.dropout1d(values.transpose(1, 2), DROPOUT, self.training).transpose(1, 2)

        absent = rough.isinf()
        inputs = torch.cat(
            [shortlist, shortlist - shortlist.amax(1, True), ((rough - rough[:, :1]) / 2).exp()[..., None]], 2
        )
        page = self.page(thin(of_page[:, None]))
        alone = thin((self.alone(thin(inputs)) + page).relu())
        field = torch.cat([alone.amax(1, True), page.relu()], 2)
        compared = (self.compared(alone) + self.field(field)).relu()
        return torch.cat([self.score(compared)[..., 0].masked_fill(absent, -1e4), self.none(field)[:, 0]], 1)


def train(model, scores_of, tensors, epochs, rate, decay):
    """Maximizes the probability that goes to the right answers. The last two tensors are those, and the weights."""
    batches = len(tensors[0]) // BATCH + 1
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=decay)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, rate, total_steps=epochs * batches)
    for _ in range(epochs):
        for batch in torch.randperm(len(tensors[0])).tensor_split(batches):
            *inputs, right, weights = (tensor[batch] for tensor in tensors)
            scores = scores_of(*inputs)
            loss = (weights * (scores.logsumexp(1) - scores.masked_fill(~right, -1e4).logsumexp(1))).mean()
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            schedule.step()
    return model.eval()


def shortlisted(examples, weigh, size, *, with_right=False):
    """Tensors of each example's best candidates by a linear score. A short list is padded with its first."""
    columns = []
    for example in examples:
        rough = example.of_nodes.astype(np.float32) @ weigh(example.of_page)
        best = np.argsort(-(rough + 1e3 * example.right * with_right), kind="stable")[:size]
        absent = np.arange(size) >= len(best)
        best = np.append(best, [best[0]] * absent.sum()).astype(int)
        right = example.right[best] & ~absent
        columns.append(
            (
                example.of_nodes[best],
                np.where(absent, -np.inf, rough[best]),
                example.of_page,
                right,
                IMPORTANCE[example.origin],
            )
        )
    tensors = [torch.from_numpy(np.array(column)) for column in zip(*columns, strict=True)]
    return [tensor if tensor.dtype == torch.bool else tensor.float() for tensor in tensors]


def fit(examples):
    torch.manual_seed(0)
    kinds, page_kinds = examples[0].of_nodes.shape[1], len(examples[0].of_page)
    rough = nn.Linear(page_kinds, kinds)
    nn.init.zeros_(rough.weight)

    def weigh(of_page):
        return rough.weight.detach().numpy() @ of_page + rough.bias.detach().numpy()

    def rough_scores(shortlist, before, of_page):
        return (shortlist @ rough(of_page)[..., None])[..., 0].masked_fill(before.isinf(), -1e4)

    present = [example for example in examples if example.right.any()]
    for _ in range(3):  # each round meets the candidates that fooled the one before
        train(rough, rough_scores, shortlisted(present, weigh, 64, with_right=True), 2, 0.008, 1.0)

    *inputs, right, importance = shortlisted(examples, weigh, ranker.SHORTLIST)
    gone = torch.tensor([example.gone for example in examples])
    right = torch.cat([right, gone[:, None]], 1)
    tensors = [tensor[right.any(1)] for tensor in (*inputs, right, importance)]
    networks = [Ranker(kinds, page_kinds) for _ in range(NETWORKS)]
    for network in networks:
        train(network, network, tensors, EPOCHS, 0.008, DECAY)

    weights = {"rough.weight": rough.weight.T, "rough.bias": rough.bias}
    for name in networks[0].state_dict():
        stacked = torch.stack([network.state_dict()[name] for network in networks])
        weights[name] = stacked.transpose(1, 2) if name.endswith("weight") else stacked[:, None]
    return {name: tensor.detach().numpy().astype(np.float16) for name, tensor in weights.items()}


def answers(weights, examples):
    weights = {name: array.astype(np.float32) for name, array in weights.items()}
    for example in examples:
        nodes, chances, none = ranker.rank(
            weights, example.of_nodes.T.astype(np.float32), example.of_page, np.arange(len(example.right))
        )
        yield example, bool(example.right[nodes[0]]), float(chances[0]), none


def report(results):
    figures = defaultdict(list)
    for example, right, chance, none in results:
        real = example.origin == "recorded" and example.source != "lookalikes"
        if real and chance >= FOUND:
            band = "confidence " + next(
                name
                for name, top in (("0.5-0.7", 0.7), ("0.7-0.85", 0.85), ("0.85-0.95", 0.95), ("0.95-1", 2))
                if chance < top
            )
            figures[band, "stated"].append(chance)
            figures[band, "right"].append(right)
        for group in (
            ["real", example.source]
            if real
            else [example.source if example.origin == "recorded" else example.name or example.origin]
        ):
            if example.gone:
                figures[group, "gone noticed"].append(chance < FOUND)
                figures[group, "gone said"].append(none >= GONE)
            else:
                figures[group, "right"].append(chance >= FOUND and right)
                figures[group, "wrong"].append(chance >= FOUND and not right)
                figures[group, "said gone but there"].append(none >= GONE)
    for group in sorted({group for group, _ in figures}):
        print(
            f"{group:12}",
            *(f"{name} {100 * np.mean(values):5.1f} " for (of, name), values in sorted(figures.items()) if of == group),
        )


def held_out(task):
    torch.set_num_threads(1)
    by, part = task
    key = (lambda example: fold_of(example.site, FOLDS)) if by == "site" else (lambda example: example.source)
    weights = fit([example for example in EXAMPLES if fittable(example) and key(example) != part])
    found = list(answers(weights, [example for example in EXAMPLES if key(example) == part]))
    return [(replace(example, of_nodes=None), *rest) for example, *rest in found]


def fittable(example):
    return example.source == "generated" or may_fit({"source": example.source})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", type=Corpus)
    parser.add_argument("--by", choices=["site", "source"])
    parser.add_argument("--cache", type=Path, help="a file to keep the evidence in between runs (2 GB)")
    options = parser.parse_args()
    if options.cache and options.cache.exists():
        EXAMPLES = pickle.loads(options.cache.read_bytes())
    else:
        with Pool() as pool:
            EXAMPLES = [
                example for some in pool.imap(examples_of, tracker_cases.jobs(options.corpus), 8) for example in some
            ]
        if options.cache:
            options.cache.write_bytes(pickle.dumps(EXAMPLES))
    if options.by:
        parts = range(FOLDS) if options.by == "site" else ["recipes", "courts", "figures", "lookalikes"]
        with Pool() as pool:
            results = [each for some in pool.map(held_out, [(options.by, part) for part in parts], 1) for each in some]
        report(results)
    else:
        torch.set_num_threads(1)
        np.savez_compressed(ranker.WEIGHTS, **fit(list(filter(fittable, EXAMPLES))))
