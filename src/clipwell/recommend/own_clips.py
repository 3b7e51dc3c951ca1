"""Making sense of one person's clips of a site. Where they disagree, the latest wins."""

from typing import NamedTuple

from clipwell.recommend.consensus import MAX_EXAMPLES_PER_MODEL, Cluster
from clipwell.recommend.examples import TrainingExample
from clipwell.recommend.site_model import SiteModel

# A pick below both this share of an earlier clip and this many characters is a value for a board, such as a price,
# and no change of mind about what to keep.
SMALL_PICK_SHARE = 0.15
SMALL_PICK_SIZE = 200


class OwnExamples(NamedTuple):
    """One person's examples, freed of contradictions. Both lists are latest first."""

    main: list[TrainingExample]
    small_picks: list[TrainingExample]


def fit_own_clusters(examples: list[TrainingExample]) -> list[Cluster]:
    """Fit models to one person's examples, given oldest first. Their small picks are a second cluster, with no vote."""
    own = reconcile_examples(examples)
    clusters = []
    if own.main:
        clusters.append(_fit_cluster(own.main, votes=1))
    if own.small_picks:
        clusters.append(_fit_cluster(own.small_picks, votes=0))
    return clusters


def reconcile_examples(examples: list[TrainingExample]) -> OwnExamples:
    """Split examples, given oldest first, into main clips and small picks, which both come back latest first.

    Within each of the two, a later example corrects the earlier ones where they disagree.
    """
    main: list[TrainingExample] = []
    small_picks: list[TrainingExample] = []
    for example in examples:
        if _is_small_pick(example, main):
            small_picks = [example, *_correct_examples(small_picks, example)]
        else:
            main = [example, *_correct_examples(main, example)]
    return OwnExamples(main, small_picks)


def _is_small_pick(example: TrainingExample, earlier_examples: list[TrainingExample]) -> bool:
    return example.size < SMALL_PICK_SIZE and any(
        example.size < SMALL_PICK_SHARE * earlier.size and example.contradicts(earlier) for earlier in earlier_examples
    )


def _correct_examples(examples: list[TrainingExample], latest: TrainingExample) -> list[TrainingExample]:
    """Correct the examples that are of the latest one's template, and leave out those that then keep nothing."""
    corrected = []
    for example in examples:
        is_comparable = latest.agrees_with(example) is not None
        corrected.append(example.corrected_by(latest) if is_comparable else example)
    return [example for example in corrected if example.size]


def _fit_cluster(examples: list[TrainingExample], votes: int) -> Cluster:
    sample = _sample_examples(examples)
    return Cluster(SiteModel.fit(sample, [1.0] * len(sample)), votes, clip_count=len(examples))


def _sample_examples(examples: list[TrainingExample]) -> list[TrainingExample]:
    """Return as many of the latest examples as a model takes, making room for the latest of each template."""
    if len(examples) <= MAX_EXAMPLES_PER_MODEL:
        return list(dict.fromkeys(examples))
    one_per_template: list[TrainingExample] = []
    for example in examples:
        if not any(example.agrees_with(chosen) for chosen in one_per_template):
            one_per_template.append(example)
    return list(dict.fromkeys(one_per_template + examples))[:MAX_EXAMPLES_PER_MODEL]
