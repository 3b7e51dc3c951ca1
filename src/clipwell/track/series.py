"""A series is a part that stands for a whole column or list: *all like it*, however many there are now."""

from operator import eq

import numpy as np

from clipwell.dom.arrays import Flags, Floats
from clipwell.track.comparison import PageComparison
from clipwell.track.features.target import EPSILON
from clipwell.track.finding import Finding
from clipwell.track.labels import Labels
from clipwell.track.page_index import PageIndex
from clipwell.track.parts import MAX_GUESSES, SingleElement, choose_in_chain
from clipwell.track.records import RoleGroup, Roles, find_roles, record_names, unpicked_members

# How much each similarity counts, in log odds. A label that is still there outweighs all the others together.
WEIGHTS = {"label": 16, "shape": 5, "size": 4, "names": 3, "share": 3, "position": 2, "tag": 2, "repeats": 2}
SIZE_MEASURES = ("characters", "runs", "run_length", "images")
# Below this similarity of shapes, and with no label to go by, even the best column is another one.
MIN_SHAPE_SIMILARITY = 0.1
# A label has surely gone, and was not just reworded with the rest, if two others or more are all still there.
LABEL_SURELY_LOST = 0.6
# Whoever picks this share of a column means all of it, less the exceptions, and not just today's rows.
NEARLY_ALL = 0.95
# Members are looked for up to this many positions on, to tell whether they have moved along.
MAX_SHIFT = 12


class Series:
    """Marked nodes that have one role in the records of a container.

    The container is found as any element is. Then each role in it is compared with the old members.
    """

    def __init__(self, index: PageIndex, group: RoleGroup, container: int) -> None:
        self.nodes = group.picked
        self.container = container
        self.takes_new_members = len(group.picked) >= NEARLY_ALL * len(group.members)
        self._members = np.array(group.members)
        self._container_part = SingleElement(index, container)

        self._labels = Labels(index, group.picked[-1])
        self._labels.keep_shared(Labels(index, group.picked[0]))

        characters = index.outline.characters
        self._share_of_text = characters[group.members].sum() / (characters[container] + EPSILON)

        self._unwanted_names: set[str] = set()
        """If it takes new members: the names of the records that were left out."""
        self._wanted_by_name: dict[str, int] = {}
        """If it takes none: the picked members, by their records' names."""
        if self.takes_new_members:
            self._unwanted_names = set(record_names(index, unpicked_members(index, group), container))
        else:
            self._wanted_by_name = dict(zip(record_names(index, group.picked, container), group.picked, strict=True))

    def find(self, pages: PageComparison, within: Flags) -> Finding:
        new = pages.new
        # The container may be the very part that this one is inside, so the parents are searched too.
        search_mask = within.copy()
        search_mask[new.outline.parents[within].clip(0)] = True
        ranking = self._container_part.rank(pages, search_mask)
        if not len(ranking.nodes):
            return Finding([], chance=0.0, gone_chance=1.0)

        labels = self._labels.follow(new)
        if labels.lost_chance >= LABEL_SURELY_LOST:
            return Finding([], chance=0.0, gone_chance=max(ranking.gone_chance, 0.5 + labels.lost_chance / 2))

        container = int(ranking.nodes[0])
        roles = find_roles(new, container)
        if not len(roles.heads):
            return Finding([], chance=0.0, gone_chance=ranking.gone_chance)

        similarities = self._compare_roles(pages, roles, container, labels.scopes)
        scores = np.sum([WEIGHTS[name] * values for name, values in similarities.items()], axis=0)
        best_roles = np.argsort(-scores, kind="stable")[:MAX_GUESSES]
        guesses = [
            [choose_in_chain(pages, self.nodes[0], head) for head in roles.heads[roles.ids == role].tolist()]
            for role in best_roles
        ]
        guesses[0], missing = self._choose_members(pages, guesses[0], container)

        # Containers that differ only in how much around the records they take in agree about the records.
        agrees = [new.tree.holds(head, container) or new.tree.holds(container, head) for head in ranking.nodes.tolist()]
        # The chance of the container, times the best role's share in a softmax of the scores.
        chance = ranking.chances[agrees].sum() / np.exp(scores - scores.max()).sum()
        best_role = best_roles[0]
        if similarities["shape"][best_role] < MIN_SHAPE_SIMILARITY and not similarities["label"][best_role]:
            chance /= 3
        return Finding(guesses, float(chance), ranking.gone_chance, missing)

    def _choose_members(
        self, pages: PageComparison, members: list[int], container: int
    ) -> tuple[list[int], tuple[int, ...]]:
        """Return those of the new members that are wanted, and the picked nodes that have no counterpart."""
        if self.takes_new_members and not self._unwanted_names:
            return members, ()
        names = record_names(pages.new, members, container)
        named_members = zip(members, names, strict=True)
        if self.takes_new_members:
            return [node for node, name in named_members if name not in self._unwanted_names], ()
        wanted = self._wanted_by_name
        missing = tuple(wanted[name] for name in wanted.keys() - names)
        return [node for node, name in named_members if name in wanted], missing

    def _compare_roles(
        self, pages: PageComparison, roles: Roles, container: int, label_scopes: list[Flags]
    ) -> dict[str, Floats]:
        """Return each similarity in `WEIGHTS`: for each new role, how like the old members it is, from 0 to 1."""
        old, new = pages.old, pages.new
        old_heads = old.heads[self._members]
        role_sizes = np.bincount(roles.ids)

        def mean_by_role(node_values: Floats | Flags) -> Floats:
            return np.bincount(roles.ids, node_values[roles.heads]) / role_sizes

        # A role is labelled if it reaches into the scope of every label, such as the column's header.
        is_labelled = np.full(len(role_sizes), bool(label_scopes))
        for scope in label_scopes:
            is_labelled &= mean_by_role(new.sum_over_chain(scope) > 0) > 0

        is_old_head = np.zeros(old.outline.size, bool)
        is_old_head[old_heads] = True
        name_scores = mean_by_role(self._score_names(pages, is_old_head))

        # Both have the axes (measure, role), where the old members are one role.
        old_sizes = np.stack([old.measures[name] for name in SIZE_MEASURES])[:, old_heads].mean(axis=1, keepdims=True)
        new_sizes = np.array([mean_by_role(new.measures[name]) for name in SIZE_MEASURES])

        characters = new.outline.characters
        shares = np.bincount(roles.ids, characters[roles.heads]) / (characters[container] + EPSILON)
        has_old_tag = new.outline.is_a({old.tree.tags[self._members[0]]})
        return {
            "label": is_labelled * 1.0,
            "shape": mean_by_role(_score_shapes(pages, is_old_head)),
            "size": np.exp(-2 * abs(new_sizes - old_sizes).sum(axis=0)),
            "names": name_scores / (name_scores.max() + EPSILON),
            "share": np.minimum(shares, self._share_of_text) / (np.maximum(shares, self._share_of_text) + EPSILON),
            "position": mean_by_role(np.isin(new.sibling_positions, old.sibling_positions[old_heads])),
            "tag": mean_by_role(new.sum_over_chain(has_old_tag) > 0),
            "repeats": np.log(role_sizes + 1) / np.log(role_sizes.max() + 1),
        }

    def _score_names(self, pages: PageComparison, is_old_head: Flags) -> Floats:
        """Score each new chain by the classes and ids that it shares with the old members. Rare ones count most."""
        old, new = pages.old, pages.new
        share_of_members = old.names.weighted_bag(is_old_head[old.heads] / len(self._members)).clip(0, 1)
        weights = pages.names.translate(share_of_members * old.names.rarity)
        return new.sum_over_chain(new.names.sum_by_position(weights))


def _score_shapes(pages: PageComparison, is_old_head: Flags) -> Floats:
    """Score each new node, from 0 to 1, by how common the shapes of its runs were in the old members."""
    old, new = pages.old, pages.new
    shape_counts = old.shapes.weighted_bag(old.outline.sum_above(is_old_head)[old.outline.owners])
    weights = pages.shapes.translate(np.sqrt(shape_counts / (shape_counts.max(initial=0) + EPSILON)))
    return np.asarray(new.sum_over_runs(new.shapes.sum_by_position(weights)) / np.maximum(new.run_counts, 1))


class NamelessSeries(Series):
    """Many picks among members that nothing names. They are found by their positions, unless the members have moved."""

    def _choose_members(
        self, pages: PageComparison, members: list[int], container: int
    ) -> tuple[list[int], tuple[int, ...]]:
        """Choose the new members by position. If the positions cannot be trusted, report every pick as missing."""
        was_picked = np.isin(self._members, pages.old.heads[self.nodes])
        if self.takes_new_members:
            unwanted = set(np.flatnonzero(~was_picked).tolist())
            chosen = [node for position, node in enumerate(members) if position not in unwanted]
            last_position = max(unwanted, default=0)
        else:
            wanted = set(np.flatnonzero(was_picked).tolist())
            chosen = [node for position, node in enumerate(members) if position in wanted]
            last_position = max(wanted, default=0)

        has_all_positions = last_position < len(members)
        if has_all_positions and self._are_in_place(pages, members):
            return chosen, ()
        return chosen, tuple(self.nodes)

    def _are_in_place(self, pages: PageComparison, members: list[int]) -> bool:
        """Whether the new members have the positions that they had, as far as their texts show."""
        old_texts = [pages.old.outline.text(node) for node in self._members.tolist()]
        new_texts = [pages.new.outline.text(node) for node in members]
        unchanged_count = _count_equal(old_texts, new_texts)
        shifted_count = max(
            max(_count_equal(old_texts[shift:], new_texts), _count_equal(new_texts[shift:], old_texts))
            for shift in range(1, MAX_SHIFT + 1)
        )
        if shifted_count > unchanged_count and 2 * shifted_count > len(old_texts):
            return False
        # With more or fewer members, only their words can show that none was put in or taken out before the last pick.
        return len(new_texts) == len(old_texts) or unchanged_count == min(len(old_texts), len(new_texts))


def _count_equal(texts: list[str], other_texts: list[str]) -> int:
    """Count the positions at which two lists have the same text."""
    return sum(map(eq, texts, other_texts))
