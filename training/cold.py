"""Fits the cold model, or scores it on sites that it was not fitted on.

python -m training.cold CORPUS                    writes src/clipwell/recommend/cold.npz
python -m training.cold CORPUS --cross-validate
"""

import argparse
import json
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import chain
from multiprocessing import Pool
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np
import torch
from torch import nn

from benchmarks.corpus import Corpus, fold_of, may_fit
from clipwell import Crowd, Page, Selection
from clipwell.dom.words import words
from clipwell.recommend import cold
from clipwell.recommend.analysis import PageAnalysis
from clipwell.recommend.evaluation import by_words, word_scores
from training.confidence import COLD_SCORES

WIDTH, VECTOR, EPOCHS, PAGES_AT_ONCE, DROPOUT, TOKEN_DROPOUT = 32, 16, 24, 6, 0.15, 0.4
# A token must be on this many sites to get a vector, so that no site is learned by heart.
SITES = 12
# News articles are few here and common in use. The recipes' answers hold only title, ingredients and steps.
IMPORTANCE = {"wcxb": 1.0, "zyte": 3.5, "recipe-py": 0.5, "fundus": 1.2}
LARGEST = 4000
SHINGLE = 4
FOLDS = 4


@dataclass
class Example:
    row: dict
    inputs: cold.Inputs
    labels: np.ndarray
    sizes: np.ndarray


def aligned(runs, text):
    """For each run, the share of it that is in the text. Words that the page repeats share the credit."""
    each = [words(run) for run in runs]
    page, gold = [word for run in each for word in run], words(text)
    shingles = [tuple(page[start : start + SHINGLE]) for start in range(len(page))]
    wanted, offered = Counter(tuple(gold[start : start + SHINGLE]) for start in range(len(gold))), Counter(shingles)
    credit = np.zeros(len(page))
    for start, shingle in enumerate(shingles):
        if shingle in wanted:
            credit[start : start + SHINGLE] = np.maximum(
                credit[start : start + SHINGLE], min(wanted[shingle] / offered[shingle], 1)
            )
    lengths = np.array([len(run) for run in each], int)
    shares = np.bincount(np.arange(len(each)).repeat(lengths), credit, len(each)) / np.maximum(lengths, 1)
    lines, offered = Counter(tuple(words(line)) for line in text.splitlines()), Counter(map(tuple, each))
    whole_lines = [min(lines[tuple(run)] / offered[tuple(run)], 1) * bool(run) for run in each]
    return np.maximum(shares, whole_lines), lengths


def example_of(row):
    page = Page(CORPUS.html(row["page"]))
    reading, outline = PageAnalysis(page.outline), page.outline
    shares, lengths = aligned(outline.runs, row.get("text", ""))
    if "keep" in row:
        shares = np.array(page.select(row["keep"], row["drop"]).marks.selected(page.tree), float)[outline.owners]
    if reading.headline:
        shares[outline.first_runs[reading.headline] : outline.end_runs[reading.headline]] = 1
    lengths = lengths * np.where(outline.hidden[outline.owners], 0.5, 1)
    sizes = reading.skeleton.by_block(lengths)
    labels = reading.skeleton.by_block(shares * lengths) / np.maximum(sizes, 0.5)
    return Example(row, cold.Inputs.of(reading.skeleton, reading.headline), labels, sizes)


class Network(nn.Module):
    """The network of `clipwell.recommend.cold.chances`, for several pages laid end to end."""

    def __init__(self, measures, tokens):
        super().__init__()
        self.vectors, self.enter = nn.Parameter(torch.randn(tokens, VECTOR) * 0.05), nn.Linear(measures + VECTOR, WIDTH)
        self.rounds = nn.ModuleList(nn.Linear(6 * WIDTH, WIDTH) for _ in range(cold.ROUNDS))
        self.pages = nn.ModuleList(nn.Linear(WIDTH, WIDTH) for _ in range(cold.ROUNDS))
        self.leave = nn.Linear(WIDTH, 1)

    def forward(self, measures, masses, token_blocks, tokens, parents, ends, page_of, page_starts):
        def at(values, places):
            return values.index_select(0, places)

        # A site never seen has other names, so each step forgets some names altogether.
        vectors = self.vectors * (torch.rand(len(self.vectors), 1) > TOKEN_DROPOUT) / (1 - TOKEN_DROPOUT)
        embedded = torch.zeros(len(ends), VECTOR).index_add(0, token_blocks, at(vectors, tokens)).tanh()
        kept = (torch.rand(len(page_starts), measures.shape[1]) > DROPOUT) / (1 - DROPOUT)
        state = self.enter(torch.cat([measures * at(kept, page_of), embedded], 1)).relu()
        before = torch.maximum(torch.arange(len(ends)) - cold.NEAR, page_starts[page_of])
        after = torch.minimum(ends + cold.NEAR, page_starts[page_of + 1])
        mass = torch.cat([torch.zeros(1, 1), masses.cumsum(0)])
        for heard_layer, page_layer in zip(self.rounds, self.pages, strict=True):
            state = state * at((torch.rand(len(page_starts), WIDTH) > DROPOUT) / (1 - DROPOUT), page_of)
            sums = torch.cat([torch.zeros(1, WIDTH), (state * masses).T.contiguous().cumsum(1).T])
            start, end, inherited, above = sums[:-1], at(sums, ends), state, parents
            for _ in range(4):
                inherited, above = inherited + (at(inherited, above) - inherited).relu(), above[above]
            heard = [state, at(state, parents), inherited, (end - start) / (mass[ends] - mass[:-1])]
            heard.append((start - at(sums, before)) / (mass[:-1] - mass[before] + 1))
            heard.append((at(sums, after) - end) / (mass[after] - mass[ends] + 1))
            page = page_layer(at(sums, page_starts).diff(dim=0) / mass[page_starts].diff(dim=0))
            state = (state + heard_layer(torch.cat(heard, 1)) + at(page, page_of)).relu()
        return self.leave(state)[:, 0]


def loss_of(network, vocabulary, examples):
    starts = np.cumsum([0, *(len(each.labels) for each in examples)])

    def joined(part, dtype=torch.long):
        return torch.from_numpy(
            np.concatenate([part(each, start) for each, start in zip(examples, starts, strict=False)])
        ).to(dtype)

    tokens = joined(lambda each, _: each.inputs.tokens)
    places = torch.searchsorted(vocabulary[:-1], tokens)
    known, page_of = (
        vocabulary[places] == tokens,
        torch.arange(len(examples)).repeat_interleave(torch.tensor(np.diff(starts))),
    )
    odds = network(
        joined(lambda each, _: each.inputs.measures, torch.float),
        joined(lambda each, _: each.inputs.masses, torch.float),
        joined(lambda each, start: each.inputs.token_blocks + start)[known],
        places[known],
        joined(lambda each, start: each.inputs.parents + start),
        joined(lambda each, start: each.inputs.ends + start),
        page_of,
        torch.tensor(starts),
    )
    labels, sizes = joined(lambda each, _: each.labels, torch.float), joined(lambda each, _: each.sizes, torch.float)

    def by_page(values):
        return torch.zeros(len(examples)).index_add(0, page_of, values * sizes)

    errors = by_page(nn.functional.binary_cross_entropy_with_logits(odds, labels, reduction="none"))
    f1 = 2 * by_page(odds.sigmoid() * labels) / (by_page(odds.sigmoid() + labels) + 1)
    losses = errors / (by_page(0.3 + labels) + 20) + 1 - f1
    return (losses * torch.tensor([IMPORTANCE[each.row["source"]] for each in examples])).mean()


def fit(examples):
    torch.set_num_threads(1)
    torch.manual_seed(0)
    examples = [each for each in examples if len(each.labels) <= LARGEST and each.labels @ each.sizes >= 10]
    sites = defaultdict(set)
    for example in examples:
        sites[example.row["site"]].update(example.inputs.tokens.tolist())
    counts = Counter(token for tokens in sites.values() for token in tokens)
    vocabulary = torch.tensor(sorted(token for token, count in counts.items() if count >= SITES))
    network, random, steps = (
        Network(examples[0].inputs.measures.shape[1], len(vocabulary)),
        Random(0),
        len(examples) // PAGES_AT_ONCE,
    )
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.25)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 0.006, total_steps=EPOCHS * steps, pct_start=0.15)
    for _ in range(EPOCHS):
        random.shuffle(examples)
        for step in range(steps):
            optimizer.zero_grad()
            loss_of(network, vocabulary, examples[step::steps]).backward()
            nn.utils.clip_grad_norm_(network.parameters(), 1)
            optimizer.step()
            schedule.step()
    state = {name: tensor.T if name.endswith("weight") else tensor for name, tensor in network.state_dict().items()}
    return {name: tensor.contiguous().numpy() for name, tensor in state.items()} | {"vocabulary": vocabulary.numpy()}


def held_out(fold):
    weights = fit([each for each in EXAMPLES if fold_of(each.row["site"], FOLDS) != fold])
    scores = []
    for example in (each for each in EXAMPLES if fold_of(each.row["site"], FOLDS) == fold and "text" in each.row):
        page, gold = Page(CORPUS.html(example.row["page"])), Counter(words(example.row["text"]))
        reading = PageAnalysis(page.outline)
        marks, expected = reading.select(reading.judged(cold.chances(weights, example.inputs).astype(float)))
        got = Counter(words(Selection(page, marks).text()))
        if example.row["source"] == "zyte":  # whose answers leave out the headline
            got -= (got - gold) & Counter(
                max((words(page.outline.text(node)) for node in page.tree.query("h1")), key=len, default=[])
            )
        scores.append((example.row, word_scores(got, gold).f1, expected))
    return scores, after_one_clip(fold, weights)


def after_one_clip(fold, weights):
    """The site model leans on the cold one, so it too is scored on sites that the weights never saw."""
    scores = []
    with TemporaryDirectory() as folder:
        cold.WEIGHTS = Path(folder, "cold.npz")
        np.savez(cold.WEIGHTS, **weights)
        for site, rows in CORPUS.by_site("sites").items():
            if rows[0]["tier"] == "few" and fold_of(site, FOLDS) == fold:
                clips = [Page(CORPUS.html(row["page"]), row["url"]).select(row["keep"], row["drop"]) for row in rows]
                for clip, earlier in zip(clips, clips[1:] + clips[:1], strict=True):
                    (crowd := Crowd()).add(earlier)
                    scores.append(by_words(crowd.recommend(clip.page).selection, clip).f1)
    return scores


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", type=Corpus)
    parser.add_argument("--cross-validate", action="store_true")
    options = parser.parse_args()
    CORPUS = options.corpus
    rows = [*CORPUS.rows("cold"), *(row for row in CORPUS.rows("sites") if row["source"] != "wcxb")]
    EXAMPLES = [example_of(row) for row in rows if may_fit(row)]
    if options.cross_validate:
        with Pool() as pool:
            scores, taught = (list(chain(*each)) for each in zip(*pool.map(held_out, range(FOLDS), 1), strict=True))
        print(f"F1 {'few, after one clip':22}{100 * np.mean(taught):6.1f}")
        COLD_SCORES.parent.mkdir(exist_ok=True)
        COLD_SCORES.write_text(json.dumps([score[1:] for score in scores]))
        figures = defaultdict(list)
        for row, f1, _ in scores:
            for name in (row["source"], f"{row['source']} {row['type']}"):
                figures[name].append(100 * f1)
        for name, values in sorted(figures.items()):
            print(f"F1 {name:22}{np.mean(values):6.1f}")
    else:
        np.savez_compressed(cold.WEIGHTS, **fit(EXAMPLES))
