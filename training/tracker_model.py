"""The tracker's ranker in PyTorch, and how it is fitted. `clipwell.track.ranker` runs the same model in NumPy."""

from typing import NamedTuple

import numpy as np
import torch
from torch import nn

from clipwell.track.ranker import SHORTLIST_SIZE

# How much an example counts, by its origin. Real changes are few and matter most.
IMPORTANCE = {"recorded": 3.0, "reversed": 1.5, "deleted": 0.5, "keyed": 0.5, "updated": 0.5, "generated": 0.6}
BATCH_SIZE = 128
LEARNING_RATE = 0.008
# A score that gets no share of a softmax.
EXCLUDED = -1e4

# The linear score, which picks the shortlist.
ROUGH_ROUNDS = 3
ROUGH_EPOCHS = 2
ROUGH_CANDIDATES = 64
ROUGH_WEIGHT_DECAY = 1.0

# The networks, which rank the shortlist.
NETWORK_COUNT = 5
WIDTH = 64
EPOCHS = 18
DROPOUT = 0.22
WEIGHT_DECAY = 0.05


class Shortlists(NamedTuple):
    """The best candidates of many examples. The first axis of each tensor is the example."""

    features: torch.Tensor
    """The axes are (example, candidate, feature)."""
    rough_scores: torch.Tensor
    """The axes are (example, candidate). Padding has minus infinity."""
    page_features: torch.Tensor
    is_right: torch.Tensor
    """The axes are (example, answer)."""
    importance: torch.Tensor

    def take(self, rows):
        return Shortlists(*(tensor[rows] for tensor in self))


class RoughScorer(nn.Module):
    """A linear score of a candidate's features, whose coefficients are a linear function of the page's features."""

    def __init__(self, node_feature_count, page_feature_count):
        super().__init__()
        self.linear = nn.Linear(page_feature_count, node_feature_count)
        nn.init.zeros_(self.linear.weight)

    def forward(self, shortlists):
        coefficients = self.linear(shortlists.page_features)
        scores = (shortlists.features @ coefficients[..., None])[..., 0]
        return scores.masked_fill(shortlists.rough_scores.isinf(), EXCLUDED)

    def score_all(self, example):
        """Return the score of every chain of an example's new page, in NumPy."""
        weight = self.linear.weight.detach().numpy()
        bias = self.linear.bias.detach().numpy()
        return example.node_features.astype(np.float32) @ (weight @ example.page_features + bias)


class Network(nn.Module):
    """One of the networks of `clipwell.track.ranker`, which explains the layers. The weights get their names."""

    def __init__(self, node_feature_count, page_feature_count):
        super().__init__()
        self.page = nn.Linear(page_feature_count, WIDTH)
        self.alone = nn.Linear(2 * node_feature_count + 1, WIDTH)
        self.compared = nn.Linear(WIDTH, WIDTH)
        self.field = nn.Linear(2 * WIDTH, WIDTH)
        self.score = nn.Linear(WIDTH, 1)
        self.none = nn.Linear(2 * WIDTH, 1)

    def forward(self, shortlists):
        """Return the score of each candidate and, last, that of "none of these". The axes are (example, answer)."""
        features, rough_scores = shortlists.features, shortlists.rough_scores
        shortfalls = features - features.amax(dim=1, keepdim=True)
        rough_odds = ((rough_scores - rough_scores[:, :1]) / 2).exp()
        inputs = torch.cat([features, shortfalls, rough_odds[..., None]], dim=2)

        page = self.page(self._dropout(shortlists.page_features[:, None]))
        alone = self._dropout((self.alone(self._dropout(inputs)) + page).relu())
        field = torch.cat([alone.amax(dim=1, keepdim=True), page.relu()], dim=2)
        compared = (self.compared(alone) + self.field(field)).relu()

        candidate_scores = self.score(compared)[..., 0].masked_fill(rough_scores.isinf(), EXCLUDED)
        return torch.cat([candidate_scores, self.none(field)[:, 0]], dim=1)

    def _dropout(self, values):
        """Drop the same features or units for all the candidates of an example."""
        return nn.functional.dropout1d(values.transpose(1, 2), DROPOUT, self.training).transpose(1, 2)


def fit(examples, epochs=EPOCHS):
    """Fit the linear score and then the networks. Return their weights as `clipwell.track.ranker.rank` takes them."""
    torch.manual_seed(0)
    node_feature_count = examples[0].node_features.shape[1]
    page_feature_count = len(examples[0].page_features)

    scorer = RoughScorer(node_feature_count, page_feature_count)
    answerable = [example for example in examples if example.is_right.any()]
    for _ in range(ROUGH_ROUNDS):  # each round meets the candidates that fooled the one before
        shortlists = make_shortlists(answerable, scorer, ROUGH_CANDIDATES, include_right=True)
        train(scorer, shortlists, ROUGH_EPOCHS, ROUGH_WEIGHT_DECAY)

    # "None of these" is right where the target is gone. A shortlist that has missed its target teaches nothing.
    shortlists = make_shortlists(examples, scorer, SHORTLIST_SIZE)
    is_gone = torch.tensor([example.is_gone for example in examples])
    is_right = torch.cat([shortlists.is_right, is_gone[:, None]], dim=1)
    shortlists = shortlists._replace(is_right=is_right).take(is_right.any(dim=1))

    networks = [Network(node_feature_count, page_feature_count) for _ in range(NETWORK_COUNT)]
    for network in networks:
        train(network, shortlists, epochs, WEIGHT_DECAY)
    return export_weights(scorer, networks)


def make_shortlists(examples, scorer, size, *, include_right=False):
    """Take each example's best candidates by the linear score. A list that is too short is padded with its first."""
    rows = []
    for example in examples:
        scores = scorer.score_all(example)
        bonus = 1e3 if include_right else 0.0
        best = np.argsort(-(scores + bonus * example.is_right), kind="stable")[:size]
        is_padding = np.arange(size) >= len(best)
        best = np.pad(best, (0, size - len(best)), constant_values=best[0])
        row = Shortlists(
            features=example.node_features[best],
            rough_scores=np.where(is_padding, -np.inf, scores[best]),
            page_features=example.page_features,
            is_right=example.is_right[best] & ~is_padding,
            importance=IMPORTANCE[example.origin],
        )
        rows.append(row)
    return Shortlists(*(_to_tensor(column) for column in zip(*rows, strict=True)))


def _to_tensor(values):
    tensor = torch.from_numpy(np.array(values))
    return tensor if tensor.dtype == torch.bool else tensor.float()


def train(model, shortlists, epochs, weight_decay):
    """Maximize the probability that the model gives to all the right answers of an example together."""
    example_count = len(shortlists.features)
    batch_count = example_count // BATCH_SIZE + 1
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=weight_decay)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, LEARNING_RATE, total_steps=epochs * batch_count)
    for _ in range(epochs):
        for rows in torch.randperm(example_count).tensor_split(batch_count):
            batch = shortlists.take(rows)
            scores = model(batch)
            losses = scores.logsumexp(dim=1) - scores.masked_fill(~batch.is_right, EXCLUDED).logsumexp(dim=1)
            optimizer.zero_grad()
            (batch.importance * losses).mean().backward()
            optimizer.step()
            schedule.step()


def export_weights(scorer, networks):
    """Stack the networks: a matrix gets the axes (network, input, output), and a bias (network, 1, output)."""
    tensors = {"rough.weight": scorer.linear.weight.T, "rough.bias": scorer.linear.bias}
    for name in networks[0].state_dict():
        stacked = torch.stack([network.state_dict()[name] for network in networks])
        tensors[name] = stacked.transpose(1, 2) if name.endswith("weight") else stacked[:, None]
    return {name: tensor.detach().numpy().astype(np.float16) for name, tensor in tensors.items()}
